"""The end of a round at the table: its show, and then its summary over the track."""

from functools import partial

import pygame

from rally_desktop.controls.lessons import Coach
from rally_desktop.controls.panel import Preview
from rally_desktop.table import HotSeat
from rally_desktop.ui.race.base import RaceTable
from rally_desktop.ui.show import summary
from rally_desktop.ui.show.rounds import Round, Rounds
from rally_desktop.ui.show.scene import ShowScene
from rally_desktop.ui.show.timeline import Timeline
from rally_desktop.ui.tabletop.pointer import Spot
from rally_desktop.ui.track.label_placement import covered

_SUMMARY_SECONDS, _SECONDS_A_SEAT = 6.0, 1.0
_BETWEEN_SHOWS = 3.0
"""Seconds for which a table of bots waits, so that its summary can be read."""
_UNTIL_IT_ENDS = 3600.0
_CORNERS = ("topright", "topleft", "bottomright", "bottomleft", "midtop", "midbottom")


def has_shows(scene: RaceTable) -> bool:
    """Not a replay, nor a scripted lesson, whose words go with each move as it is made."""
    playing = isinstance(scene.client, HotSeat) and not isinstance(scene.client, Coach)
    return playing and scene.app.duration(1) > 0


class RoundEnd:
    def __init__(self, scene: RaceTable) -> None:
        self._scene, client = scene, scene.client
        self._table = client.table if isinstance(client, HotSeat) else None
        self._rounds = self._table and Rounds(self._table.view(None), client.history)
        self._due: Timeline | None = None
        self.told: Round | None = None
        """The round whose summary is up."""
        self._picture, self._painted_for = pygame.Surface((0, 0)), pygame.Rect()
        self._until: float | None = None
        self.place: pygame.Rect | None = None

    @property
    def busy(self) -> bool:
        """Whether a show is about to begin."""
        return self._due is not None

    def sync(self) -> None:
        scene, table = self._scene, self._table
        if not (table and self._rounds):
            return
        game = table.view(None)
        if ended := self._rounds.follow(game, scene.client.history):
            timeline = Timeline(ended) if has_shows(scene) else None
            self._due = timeline if timeline and timeline.eventful else None
            self.dismiss()
            self.told = ended
        elif self.told and self.told.number != game.round - (not game.winners):
            self._due = None  # The table has gone back.
            self.dismiss()

    def advance(self) -> None:
        scene, app = self._scene, self._scene.app
        if self._due and app.scene is scene:
            timeline, self._due = self._due, None
            seated = scene.client.people or scene.client.on_phones
            wait = 0 if seated or scene.game.winners else app.duration(_BETWEEN_SHOWS)
            then = partial(self._go_on, wait)
            scene.host.changed(_UNTIL_IT_ENDS)
            app.push(ShowScene(app, scene.track, timeline, scene.strip.turn, then))
        elif self._until is not None and app.time >= self._until and not self._being_read:
            self.dismiss()

    def _go_on(self, wait: float) -> None:
        self._scene.skip()
        self._scene.strip.cut()
        self._scene.host.changed(wait)
        self._scene.host.update()

    def dismiss(self) -> None:
        self.told = self.place = self._until = None
        self._painted_for = pygame.Rect()
        self._scene.refresh()

    def lay(self) -> None:
        scene, told = self._scene, self.told
        waiting = self._due or scene.app.scene is not scene
        if told is None or waiting or scene.expanded or scene.panel.of_kind("branch"):
            self.place = None
            return
        room = scene.strip.rect.inflate(-scene.app.px(12), -scene.app.px(12))
        if room != self._painted_for or self.place is None:
            self._picture = summary.summary_picture(told, room.size, scene.app.scale)
            self._painted_for, self.place = room, self._clearest(room)
        lines = [row.sentence for row in summary.rows_of(told)]
        tip = partial(Preview, told.title, [*lines, "Click to put this away."])
        if not scene.holding:
            scene.pointer.add(Spot("summary", self.place, self.dismiss, tip, stop=False))
        scene.painters.append(partial(self._draw, place=self.place, seats=len(lines)))

    @property
    def _being_read(self) -> bool:
        return self.place is not None and self.place.collidepoint(self._scene.app.mouse)

    def _clearest(self, room: pygame.Rect) -> pygame.Rect:
        """The corner that hides least of the racers, and then of the road ahead of them."""
        racers, road = self._scene.strip.coming_view()
        places = [self._picture.get_rect(**{name: getattr(room, name)}) for name in _CORNERS]
        return min(places, key=lambda box: 20 * covered(box, racers) + covered(box, road))

    def _draw(self, surface: pygame.Surface, place: pygame.Rect, seats: int) -> None:
        """Its time runs from when it is first seen, which may be after a curtain."""
        app = self._scene.app
        surface.blit(self._picture, place)
        if self._until is None and not self._scene.client.curtain:
            seconds = _SUMMARY_SECONDS + _SECONDS_A_SEAT * seats
            self._until = app.time + seconds
            app.after(seconds)
