"""One screen's view of a game. By itself it shows what it is given, as a replay needs."""

from typing import Any

from rally_desktop.table.access import TableAccess
from rally_desktop.table.adapter import Line
from rally_desktop.table.feed import News
from rally_desktop.table.record import Record
from rally_desktop.table.seats import Status
from rally_desktop.table.setup import Player


class Client(TableAccess):
    def __init__(self, record: Record) -> None:
        super().__init__(record.adapter)
        self.track, self._players = record.track, record.setup.players
        self.mouse: int | None = None
        """The person who holds it."""
        self.recap: list[Line] = []
        """What the others did since the holder last moved."""
        self.on_phones: frozenset[int] = frozenset()
        """The people who play from elsewhere. Nothing secret of theirs is shown here."""
        self._changes = 0
        self._game, self._log = record.adapter.view(record.start, None), list[Line]()
        self._news = News([], 0, False)
        self._focus: int | None = None
        self._coming: Any = None

    def show(self, game: Any, log: list[Line], news: News, focus: int | None, coming: Any) -> None:
        self._game, self._log, self._news = game, log, news
        self._focus, self._coming = focus, coming
        self._changes += 1

    @property
    def focus(self) -> int | None:
        """The seat to look at, if there is one."""
        return self._focus

    @property
    def coming(self) -> Any:
        """That seat's next move, if it is to be pointed out."""
        return self._coming

    @property
    def version(self) -> int:
        return self._changes

    @property
    def players(self) -> tuple[Player, ...]:
        return self._players

    @property
    def showing(self) -> Any:
        """The view to draw."""
        return self._game

    def view(self, seat: int | None) -> Any:
        return self.showing

    @property
    def log(self) -> list[Line]:
        return self._log

    @property
    def viewer(self) -> int | None:
        """The person whose secrets are showing."""
        return None

    @property
    def alone(self) -> bool:
        """Whether one person plays here, and nobody anywhere else."""
        return bool(self.people) and not self.shared

    @property
    def free(self) -> bool:
        """Whether several people can all see their own things, and move when they like."""
        return False

    @property
    def curtain(self) -> bool:
        return self.mouse is not None and self.viewer is None

    @property
    def playing(self) -> int | None:
        """The person who may move now."""
        return self.mouse if self.mouse is not None and self.can_act(self.mouse) else None

    @property
    def leaving(self) -> bool:
        """Whether the holder has finished, and the mouse is about to go on."""
        waiting = self.mouse is not None and self.playing is None
        return waiting and not (self.curtain or self.free)

    @property
    def slowest_phase(self) -> str:
        """The earliest that a person is still playing, who may be ahead of the table."""
        return ""

    def take_news(self) -> News:
        news, self._news = self._news, News([], 0, False)
        return news

    def status(self, seat: int) -> Status | None:
        return None

    def may_take_mouse(self, seat: int) -> bool:
        return False

    def take_mouse(self, seat: int) -> None:
        """Nobody can, here."""
