"""What the arrows, Backspace, Ctrl+X and their like do to a line of text, as pygame-gui has it."""

from functools import cache

import pygame
from pygame_gui import UIManager
from pygame_gui.elements import UITextEntryLine

from rally_desktop.ui.paint.runs import stops


class _Entry(UITextEntryLine):
    def rebuild(self) -> None:
        """It is never drawn: it has one font, and fails on letters of no width."""


@cache
def _entry() -> _Entry:
    entry = _Entry((0, 0, 1, 1), UIManager((1, 1), enable_live_theme_updates=False))
    entry.is_focused = True
    return entry


def edited(text: str, anchor: int, caret: int, key: pygame.Event) -> tuple[str, int, int]:
    """The text, anchor and caret after a key. It never parts a letter from its accent."""
    places = stops(text)
    before = max((place for place in places if place < caret), default=caret)
    after = min((place for place in places if place > caret), default=caret)
    if anchor == caret:
        anchor = {pygame.K_BACKSPACE: before, pygame.K_DELETE: after}.get(key.key, anchor)
    entry = _entry()
    entry.text, entry.edit_position, entry.select_range = text, caret, [anchor, caret]
    entry.process_event(key)
    moved, (one, other) = entry.edit_position, entry.select_range
    if entry.text == text and moved not in places:
        moved = before if moved < caret else after
    if one == other:
        return entry.text, moved, moved
    return entry.text, one if other == entry.edit_position else other, moved
