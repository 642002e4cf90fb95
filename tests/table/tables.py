"""Tables for tests, and people who play at random."""

import json
import random
import textwrap
from pathlib import Path

from rally_desktop.content.position import parse_positions
from rally_desktop.table import HotSeat, Player, Setup, Table

CASES = Path(__file__).parent.parent / "cases"
_WEIGHTS = {"Drop": 0.01, "Done": 0.15, "Reroll": 0.2, "Scrap": 2, "Stash": 5}


def new_screen(seats, game="rally", seed=1, saving=False, **options):
    """`seats` is words such as `Ada Bob normal`: a capital makes a person."""
    players = tuple(Player(w) if w.istitle() else Player(bot=w) for w in seats.split())
    return shared(Table.new(Setup(game, players, seed=seed, middles=1, **options), saving=saving))


def shared(table):
    """One screen and one mouse at the table, waiting for a person."""
    screen = HotSeat(table)
    screen.settle()
    return screen


def submit(screen, *moves):
    screen.submit(moves[0].seat, *moves)


def screen_at(position, *boosts, **options):
    """With the cards of the rule cases, and any Boosts given as data."""
    cards = (CASES / "cards" / "test.yaml").read_text("utf-8") + f"boosts: {json.dumps(boosts)}"
    text = f"cards:\n{textwrap.indent(cards, '  ')}\n{position}"
    return shared(Table.from_position(parse_positions(text, Path("position.yaml"))[0], **options))


def weighted(moves, rng):
    """Giving up and finishing are made rare, or no machine would ever run."""
    return rng.choices(moves, [_WEIGHTS.get(type(move).__name__, 1) for move in moves])[0]


def random_move(screen, rng):
    if screen.curtain:
        screen.lift_curtain()
    return weighted(list(screen.adapter.legal_moves(screen.showing, screen.mouse)), rng)


def sensible_move(screen, level="normal"):
    if screen.curtain:
        screen.lift_curtain()
    return screen.adapter.bot(level, 0).decide(screen.showing, screen.mouse)


def advance(screen, rng=None):
    """One step of the table's, or else one move of the holder's: a random one, given `rng`."""
    while not screen.tick(0):
        if not screen.table.busy:
            if not screen.table.over:
                submit(screen, random_move(screen, rng) if rng else sensible_move(screen))
            return


def play(screen, steps, seed=0):
    rng = random.Random(seed)
    for _ in range(steps):
        advance(screen, rng)
    return screen


def everything(screen):
    """All that a table holds, secrets included."""
    record = screen.table.record
    games = [screen.adapter.dump(game) for game in (record.game, screen.showing)]
    return games, screen.mouse, [*record.log], record.dice()
