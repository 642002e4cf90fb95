"""The whole plays on offer. Each is one step of undo."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rally_desktop.controls.panel import Preview
from rally_desktop.controls.race.preview import of_play
from rally_desktop.controls.race.state import RaceState
from rally_desktop.controls.seat import Touch
from rally_desktop.core.phrases import capital
from rally_desktop.core.refusal import Refused
from rally_desktop.rules import Game
from rally_desktop.rules import moves as m
from rally_desktop.rules.damage import will_explode
from rally_desktop.rules.play_words import label, steps
from rally_desktop.rules.plays import Play, whole_plays
from rally_desktop.rules.prediction import foresee

MOST = 4


def touches(c: RaceState) -> Iterator[Touch]:
    work = c.pending
    if not c.free_to_move or c.held or work.seated or work.staged or work.marked:
        return
    if c.offers is None:
        c.offers = offers(c.game, c.seat)
    for number, (words, play) in enumerate(c.offers.items()):
        tip, press = partial(preview, c, play), partial(c.submit, *play)
        yield Touch(("play", number), words, tip, press=press)


def preview(c: RaceState, play: Play) -> Preview:
    told = of_play(c.game, play)
    said = [f"{capital('then ' * bool(n) + step)}." for n, step in enumerate(steps(c.game, play))]
    lines = [*said, *told.lines]
    return replace(told, title="", lines=lines, dice=_spent(c, play))


def _spent(c: RaceState, play: Play) -> tuple[int, ...]:
    """Where in the pool the dice lie that the play places."""
    pool, spent = dict(enumerate(c.pending.pool)), []
    for move in play:
        for die in move.dice if isinstance(move, m.Place) else ():
            spent.append(next(at for at in reversed(pool) if pool[at] == die))
            del pool[spent[-1]]
        if isinstance(move, m.Raise):
            place = next(at for at in reversed(pool) if pool[at] == move.die)
            pool[place] = pool.pop(place)._replace(pips=move.die.pips + 1)
    return tuple(spent)


def offers(game: Game, seat: int) -> dict[str, Play]:
    """By their labels. None blows up a machine that would otherwise last."""
    found: dict[str, Play] = {}
    for play in whole_plays(game, game.seats[seat]):
        try:
            coming = foresee(game, *play)
        except Refused:  # A question comes between its moves.
            continue
        if will_explode(game.seats[seat]) or not coming.explodes(seat):
            found.setdefault(label(game, play, coming), play)
        if len(found) == MOST:
            break
    return found
