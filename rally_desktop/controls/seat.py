"""What both games' controls share: targets, holding and dropping, undo and hints."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import Any, Generic, TypeVar, get_args

from rally_desktop.controls.panel import (
    Key,
    Mark,
    Notice,
    Outcome,
    Panel,
    Preview,
    Style,
    Target,
    Verb,
)
from rally_desktop.core.refusal import Refusal, Refused
from rally_desktop.table.access import TableAccess

G = TypeVar("G")
M = TypeVar("M")
H = TypeVar("H")
"""A thing in the hand."""
P = TypeVar("P", bound=Panel)
Action = Callable[[], object]

_VERBS: tuple[Verb, ...] = get_args(Verb)
_STALE = Refusal("", "The table has changed. Look again.")
_NOTHING = Refusal("", "That does nothing just now.")


@dataclass
class Touch:
    """A target, with what each of its verbs does. A `drop` first empties the hand."""

    key: Key
    label: str = ""
    preview: Callable[[], Preview | None] | None = None
    _: KW_ONLY
    press: Action | None = None
    double: Action | None = None
    lift: Action | None = None
    drop: Action | None = None
    turn: Action | None = None
    turn_back: Action | None = None
    remove: Action | None = None
    why_not: Refusal | None = None
    topic: str = ""
    mark: Mark = ""
    style: Style = "plain"
    note: str = ""
    likely: bool = False
    asks_first: bool = False

    def target(self) -> Target:
        verbs = () if self.why_not else tuple(verb for verb in _VERBS if getattr(self, verb))
        looks = self.topic, self.mark, self.style, self.note, self.asks_first
        return Target(self.key, self.label, verbs, self.why_not, *looks)


class SeatControls(ABC, Generic[G, M, H, P]):
    """What a person has begun stays in hand for as long as their own choices are unchanged."""

    def __init__(self, table: TableAccess, seat: int) -> None:
        self.table, self.seat = table, seat
        self.held: H | None = None
        self.game: G = table.view(seat)
        self.acting = False
        """Whether the game waits for this seat's person."""
        self._version = self._revision = -1
        self._touches: dict[Key, Touch] = {}
        self._panel: P | None = None
        self._made: tuple[M, ...] = ()

    # For a screen

    def panel(self) -> P:
        if self._version != self.table.version:
            self._version, self._panel = self.table.version, None
            self.game, self.acting = self.table.view(self.seat), self.table.can_act(self.seat)
            if self._revision != (revision := self.table.revision(self.seat)):
                self._revision, self.held = revision, None
                self.begin_afresh()
        if self._panel is None:
            self._touches = {touch.key: touch for touch in (*self.touches(), *self._shared())}
            self._panel = self.make_panel(
                revision=self._revision,
                game=self.game,
                targets={key: touch.target() for key, touch in self._touches.items()},
                focus=next((key for key, touch in self._touches.items() if touch.likely), None),
                held=self.held,
                notice=self._hint() or self.notice(),
            )
        return self._panel

    def preview(self, key: Key) -> Preview | None:
        self.panel()
        touch = self._touches.get(key)
        try:
            return touch.preview() if touch and touch.preview else None
        except Refused as refused:
            return Preview("", [refused.refusal.sentence], "bad")

    def act(self, verb: Verb, key: Key, revision: int) -> Outcome:
        """`revision` is that of the panel that the person was looking at."""
        if revision != self.panel().revision:
            return Outcome(refusal=_STALE)
        touch = self._touches.get(key) or Touch(key)
        action = None if touch.why_not else getattr(touch, verb)
        self._panel, self._made = None, ()
        self.held = None if verb == "drop" else self.held
        if action is None:
            return Outcome(refusal=touch.why_not or _NOTHING)
        try:
            action()
        except Refused as refused:
            return Outcome(refusal=refused.refusal)
        self.panel()
        return Outcome(self._made)

    @abstractmethod
    def keys_for(self, move: M) -> list[Key]:
        """The targets to use for a move, in order. Some come only once the first is lifted."""

    @staticmethod
    def same_idea(made: M, wanted: M) -> bool:
        """Whether a lesson that wants one move should take the other."""
        return made == wanted

    # For each game

    @abstractmethod
    def touches(self) -> Iterable[Touch]: ...

    @abstractmethod
    def make_panel(self, **shared: Any) -> P: ...

    def begin_afresh(self) -> None:
        """The seat's choices have changed."""

    def notice(self) -> Notice | None:
        return None

    @property
    def begun(self) -> bool:
        """Whether `put_back` has anything to take back."""
        return self.held is not None

    def put_back(self) -> None:
        """Take back the latest thing that was begun."""
        self.held = None

    def hold(self, thing: H) -> None:
        self.held = thing

    def submit(self, *moves: M) -> None:
        self.table.submit(self.seat, *moves)
        self._made = moves

    @property
    def watched(self) -> bool:
        """Whether other people see this seat's screen."""
        return self.table.shared

    @property
    def shows_face_down(self) -> bool:
        return not self.watched

    def _shared(self) -> Iterator[Touch]:
        table, seat = self.table, self.seat
        if self.begun:
            yield Touch("back", "Put back", press=self.put_back)
            yield Touch("undo", "Undo", press=self.put_back)
        else:
            undo = partial(table.undo, seat)
            yield Touch("undo", "Undo", press=undo, why_not=reason(table.why_no_undo(seat)))
        redo = partial(table.redo, seat)
        yield Touch("redo", "Redo", press=redo, why_not=reason(table.why_no_redo(seat)))
        ask = partial(table.ask_hint, seat, self.shows_face_down)
        yield Touch("hint", "Hint", press=ask, why_not=reason(table.why_no_hint(seat)))
        if hint := table.hint(seat):
            yield Touch("follow", "Do it", press=partial(self.submit, *hint.moves))

    def _hint(self) -> Notice | None:
        if hint := self.table.hint(self.seat):
            return Notice("Hint", f"{hint.text} {hint.result}".strip(), "follow")
        return Notice("Hint", "Thinking…") if self.table.is_hinting(self.seat) else None


AnyControls = SeatControls[Any, Any, Any, Any]


def reason(sentence: str | None) -> Refusal | None:
    return Refusal("", sentence) if sentence else None


def refuse(refusal: Refusal | None) -> None:
    if refusal:
        raise Refused(refusal)


def ignore() -> None:
    """For `double`, where a click has acted already and its repetition must not act again."""


def saying(*lines: str, title: str = "") -> Callable[[], Preview]:
    return partial(Preview, title, lines)
