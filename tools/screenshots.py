"""Makes the pictures in docs/pictures from seeded games: python tools/screenshots.py"""

import os
import tempfile
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path

import pygame

from rally_desktop import bots, rules
from rally_desktop.rules.layouts import rows
from rally_desktop.rules.state import Phase
from rally_desktop.table import HotSeat, Player, Setup, Table
from rally_desktop.ui.app import App
from rally_desktop.ui.race.scene import RaceScene
from rally_desktop.ui.rig.scene import RigScene
from rally_desktop.ui.scenes.playing import Playing
from rally_desktop.ui.show.scene import ShowScene

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
SIZE = (1600, 900)
_INTO_THE_SHOW = 230
"""Frames."""


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", RALLY_HOME=home)
        app = App(SIZE)
        app.change_settings(tips=False, animation_speed=0)
        for name, arrange in SCENES.items():
            arrange(app)
            if not isinstance(app.scene, ShowScene):
                _rest(app)
            pygame.image.save(app.surface, PICTURES / f"{name}.png")
        app.close()


def _rest(app: App) -> None:
    app.frame([], 1)
    while app.scene.animating:
        app.frame([], 1)
    app.frame([], 1)


def _moments(side: str) -> Iterator[HotSeat]:
    """Game after game, with a bot playing the person's seat."""
    players = (Player("Ada", inventor="Ada Lovelace"), *[Player(bot="normal")] * 3)
    for seed in count():
        yield from _played(Setup(players=players, track=side, seed=seed))


def _played(setup: Setup) -> Iterator[HotSeat]:
    screen = HotSeat(Table.new(setup, saving=False))
    screen.settle()
    while not screen.table.over:
        screen.take_news()
        yield screen
        screen.submit(0, screen.adapter.bot("normal", 0).decide(screen.showing, 0))
        screen.settle()


def _race_at(app: App, side: str, wanted: Callable[[rules.Game], bool]) -> RaceScene:
    """The first such moment in the middle of a race, with a machine of a handsome size."""

    def handsome(game: rules.Game) -> bool:
        machine = game.seats[0].machine
        return game.round > 1 and not game.last_round and len(machine) >= 5 and rows(machine) == 2

    screen = next(at for at in _moments(side) if handsome(at.showing) and wanted(at.showing))
    scene = RaceScene(app, screen, Playing(app, screen))
    app.only(scene)
    _rest(app)
    return scene


def _point(app: App, rect: pygame.Rect) -> None:
    motion = pygame.Event(pygame.MOUSEMOTION, pos=rect.center, rel=(0, 0), buttons=(0, 0, 0))
    app.frame([motion], 1)


def _has_dice(game: rules.Game) -> bool:
    me = game.seats[0]
    return game.phase is Phase.RACE and len(me.pool) >= 4 and not me.tasks


def _race(app: App) -> None:
    """Pointing at the part that would drive furthest."""
    scene = _race_at(app, "alps", _has_dice)

    def reach(rect: pygame.Rect) -> int:
        _point(app, rect)
        return len(scene.pointed.path)

    _point(app, max((scene.bench.rect(part.cell) for part in scene.machine), key=reach))


def _draft(app: App) -> None:
    """Holding a card where it fits."""
    scene = _race_at(app, "hoverdrome", lambda game: len(game.seats[0].hand) == 4)
    moves = rules.legal_moves(scene.game, 0)
    builds = (move for move in moves if isinstance(move, rules.moves.Build))
    build = max(builds, key=lambda move: move.cell)
    card = scene.pointer.find(("hand", [card.name for card in scene.seat.hand].index(build.card)))
    assert card is not None and card.lift is not None
    card.lift()
    _point(app, scene.bench.rect(build.cell))


def _rig(app: App) -> None:
    setup = Setup("rig", (Player("Ada"), Player(bot="normal")), seed=5)
    screen = next(at for at in _played(setup) if at.showing.round >= 4)
    app.only(RigScene(app, screen, Playing(app, screen)))


def _four_people(app: App) -> HotSeat:
    """At the first pick of a round in the middle of a race."""
    players = tuple(Player(name, "normal") for name in ("Ada", "Ben", "Cat", "Dev"))
    table = Table.new(Setup(players=players, seed=3, secret_hands=False), saving=False)
    while table.record.game.round < 4:
        table.tick(0)
    for seat in range(len(players)):
        table.change_seat(seat, None)
    screen = HotSeat(table)
    screen.take_news()
    app.only(RaceScene(app, screen, Playing(app, screen)))
    return screen


def _show(app: App) -> None:
    table, bot = _four_people(app).table, bots.make_bot("normal")
    app.change_settings(animation_speed=1)
    while not isinstance(app.scene, ShowScene):
        for seat in filter(table.can_act, table.people):
            table.submit(seat, bot.decide(table.view(seat), seat))
        app.frame([], 0.1)
    for _ in range(_INTO_THE_SHOW):
        app.frame([], 1 / 60)


SCENES: dict[str, Callable[[App], object]] = {
    "rig": _rig,
    "race": _race,
    "draft": _draft,
    "four": _four_people,
    "show": _show,
}

if __name__ == "__main__":
    main()
