"""Undo and redo, over states that are never changed in place."""

from typing import Generic, TypeVar

T = TypeVar("T")

_STEPS = 300


class History(Generic[T]):
    def __init__(self, state: T) -> None:
        self._states, self._at = [state], 0
        self._saved: int | None = 0
        self._gesture: object = None

    @property
    def state(self) -> T:
        return self._states[self._at]

    @property
    def unsaved(self) -> bool:
        return self._at != self._saved

    @property
    def can_undo(self) -> bool:
        return self._at > 0

    @property
    def can_redo(self) -> bool:
        return self._at + 1 < len(self._states)

    def change(self, state: T, gesture: object = None) -> None:
        """Changes in a row with the same `gesture`, as in typing or a brush stroke, undo as one."""
        if state == self.state:
            return
        if gesture is None or gesture != self._gesture or not self.unsaved:
            self._at += 1
        if self._saved is not None and self._saved >= self._at:
            self._saved = None
        self._states[self._at :], self._gesture = [state], gesture
        if self._at > _STEPS:
            del self._states[0]
            self._at, self._saved = self._at - 1, self._saved - 1 if self._saved else None

    def step(self, by: int) -> None:
        """Undo with -1, redo with 1."""
        self._at, self._gesture = min(max(0, self._at + by), len(self._states) - 1), None
