"""What a race asks of four people at one screen: gestures, waits and hand-overs.

They make the moves that `normal` would, with open hands, under the usual settings. The clock is
simulated and nothing is drawn, so the figures are the same on every machine.

Nobody skips anything. The round's show, which any key ends from its first frame, is reported as
`show_s_per_round`. Every other moment in which nobody may play is `forced_wait_s_per_round`.
"""

import os
from collections import Counter
from typing import TYPE_CHECKING

from rally_desktop.cli.bench.gestures import Hand, Route, shortest
from rally_desktop.cli.bench.inputs import motion
from rally_desktop.cli.bench.samples import SEATS
from rally_desktop.controls.panel import Key, Outcome, Verb
from rally_desktop.controls.race.controls import RaceControls
from rally_desktop.rules import moves as m
from rally_desktop.table import Player, Setup, Table

if TYPE_CHECKING:
    from rally_desktop.ui.app import App

GAMES = 10
_SIDES = ("alps", "hoverdrome")
_FRAME, _FRAMES_A_ROUTE = 0.1, 10
"""A person takes a second over each decision, and animations run meanwhile."""
_LONGEST_WAIT = 60
_KINDS: dict[type, str] = {
    **dict.fromkeys((m.Build, m.Scrap, m.Stash), "pick"),
    **dict.fromkeys((m.Place, m.Raise), "fire"),
    **dict.fromkeys((m.ChooseDie, m.ChooseCard, m.ChooseBranch, m.Pass), "other_answer"),
    m.ChooseFirst: "order",
    m.ChooseGroup: "slash",
    m.Play: "boost",
    m.UseChallenge: "challenge",
}


def measure() -> dict[str, float]:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    from rally_desktop.ui.app import App
    from rally_desktop.ui.settings import Settings

    app = App((1920, 1080), Settings(tips=False))
    gestures, rounds, waited, hand_overs = Counter[str](), 0, 0.0, 0
    shown = 0.0
    for seed in range(GAMES):
        screen = Screen(app, seed)
        while (seat := screen.next_player()) is not None:
            for route in shortest(screen.client, seat, screen.table.setup.bot_seed(seat)):
                gestures[_kind(route)] += screen.follow(route)
        rounds += screen.table.record.game.round
        waited, hand_overs = waited + screen.waited, hand_overs + screen.hand_overs
        shown += screen.shown
    app.close()
    return {
        "gestures_per_person_round": gestures.total() / SEATS / rounds,
        "forced_wait_s_per_round": waited / rounds,
        "show_s_per_round": shown / rounds,
        "hand_overs_per_round": hand_overs / rounds,
        **{f"gestures_{kind}": count / SEATS / rounds for kind, count in gestures.most_common()},
    }


def _kind(route: Route) -> str:
    return _KINDS.get(type(route.first), type(route.first).__name__.lower())


class Screen:
    """The real table, its host and its scene. Nobody skips a pause: that would be a gesture."""

    def __init__(self, app: "App", seed: int) -> None:
        from rally_desktop.ui.race.scene import RaceScene
        from rally_desktop.ui.scenes.starting import table_scene

        side = _SIDES[seed % len(_SIDES)]
        setup = Setup(players=(Player(),) * SEATS, track=side, seed=seed, secret_hands=False)
        self.app, self.table = app, Table.new(setup, saving=False)
        scene = table_scene(app, self.table)
        assert isinstance(scene, RaceScene)
        self.scene = scene
        self.client = self.scene.client
        self.waited, self.shown, self.hand_overs = 0.0, 0.0, 0
        self._last = self.client.playing
        app.only(self.scene)

    def next_player(self) -> int | None:
        """Who plays next, once somebody may. None when the game is over."""
        from rally_desktop.ui.show.scene import ShowScene

        self._catch_up()
        self._reach_over()
        until = self.waited + self.shown + _LONGEST_WAIT
        while self.client.playing is None and not self.table.over:
            assert self.waited + self.shown < until, "nobody gets to play"
            if isinstance(self.app.scene, ShowScene):
                self.shown += _FRAME
            else:
                self.waited += _FRAME
            self.app.frame([], _FRAME, drawing=False)
            self._catch_up()
            self._reach_over()
        seat = self.client.playing
        self.hand_overs += seat not in (None, self._last)
        self._last = seat
        return seat

    def _reach_over(self) -> None:
        """Moving the mouse onto a station of one's own is no hand-over. Calling one up is."""
        able = [seat for seat in self.client.people if self.client.can_act(seat)]
        if not able or self.client.playing is not None:
            return
        if place := self.scene.placed.get(able[0]):
            self.app.frame([motion(place.center, dragging=False)], 0, drawing=False)
            self._last = able[0]
        else:
            self.scene.take(able[0])

    def follow(self, route: Route) -> int:
        """The gestures that it took."""
        for _ in range(_FRAMES_A_ROUTE):
            self.app.frame([], _FRAME, drawing=False)
        controls = self.scene.controls
        assert isinstance(controls, RaceControls)
        hand = Hand(controls, self._act)
        route.follow(hand)
        assert hand.made == route.made, f"{route.made} became {hand.made}"
        return hand.gestures

    def _act(self, verb: Verb, key: Key) -> Outcome:
        controls = self.scene.controls
        outcome = controls.act(verb, key, controls.panel().revision)
        self.scene.catch_up()
        return outcome

    def _catch_up(self) -> None:
        """All that the table does with no time passing."""
        version = None
        while version != self.client.version:
            version = self.client.version
            self.app.frame([], 0, drawing=False)
