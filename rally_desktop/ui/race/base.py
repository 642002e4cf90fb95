"""What the parts of the race table share: its plan, the track and the stations."""

import pygame

from rally_desktop.controls.race.state import RacePanel
from rally_desktop.rules.machine import Machine
from rally_desktop.rules.state import Game, Seat
from rally_desktop.table import Client
from rally_desktop.ui.app import App
from rally_desktop.ui.race import plan
from rally_desktop.ui.race.areas import Areas
from rally_desktop.ui.race.bench import Bench
from rally_desktop.ui.race.station import Painter, Station
from rally_desktop.ui.tabletop.host import Host
from rally_desktop.ui.tabletop.scene import TableScene
from rally_desktop.ui.track.view import TrackView


class RaceTable(TableScene[RacePanel]):
    def __init__(self, app: App, client: Client, host: Host) -> None:
        super().__init__(app, client, host)
        assert client.track is not None
        self.track, self.strip = client.track, TrackView(client.track)
        self.expanded = False
        """Whether one station is spread over the track."""
        self.plan = plan.enlarged(app.rect, app.px)
        self.stations = [Station(self, seat) for seat in range(len(client.players))]
        self.placed: dict[int, pygame.Rect] = {}
        """Where the stations lie that are on the table, by seat."""
        self.painters: list[Painter] = []
        """Draw what was laid outside the stations."""

    @property
    def station(self) -> Station:
        """The live one."""
        return self.stations[self.shown]

    @property
    def game(self) -> Game:
        return self.panel.game

    @property
    def seat(self) -> Seat:
        return self.panel.me

    @property
    def areas(self) -> Areas:
        return self.station.areas

    @property
    def bench(self) -> Bench:
        return self.station.bench

    @property
    def machine(self) -> Machine:
        return self.station.machine

    @property
    def curtained(self) -> pygame.Rect:
        """People on phones go on watching the track."""
        stations = self.plan.stations if self.client.on_phones else ()
        return stations[0].unionall(stations) if stations else self.board

    def seats_in_view(self) -> list[int]:
        return [*self.client.people] if self.client.free and len(self.placed) > 1 else [self.shown]

    def take(self, seat: int) -> None:
        if self.panel.stash_open:  # Nobody leaves their Boosts face up.
            self.put_back()
        super().take(seat)

    def expand(self) -> None:
        self.expanded = not self.expanded
        self.refresh()
