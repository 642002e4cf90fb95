"""One line of typing."""

from collections.abc import Callable

import pygame
from pygame_gui.elements import UITextEntryLine

from rally_desktop.ui.form import ENTER, Widget, is_key
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.widgets.theme import manager
from rally_desktop.ui.window import repeat_keys

_SIZE, _CARET = 24, 2
_KEYS_FOR_THE_FORM = (pygame.K_TAB, pygame.K_ESCAPE, pygame.K_UP, pygame.K_DOWN, pygame.K_F1)


def _typable(text: str) -> str:
    return "".join(letter for letter in text if letter.isprintable())


class TextField(Widget):
    """pygame-gui does the editing, in an element that exists while the field has the focus."""

    takes_text = True

    def __init__(
        self,
        rect: pygame.Rect,
        text: str = "",
        on_change: Callable[[str], object] | None = None,
        on_enter: Callable[[str], object] | None = None,
        placeholder: str = "",
        limit: int = 60,
    ) -> None:
        super().__init__(rect, placeholder)
        self.on_change, self.on_enter = on_change, on_enter
        self.placeholder, self.limit = placeholder, max(limit, len(text))
        self._text = text
        self._entry: UITextEntryLine | None = None
        self._cursor: int | None = None

    @property
    def text(self) -> str:
        return self._text

    @text.setter
    def text(self, text: str) -> None:
        self._text = text
        if self._entry:
            self._entry.set_text(_typable(text)[: self.limit])

    def set_focused(self, focused: bool) -> None:
        self.focused = focused
        self.discard()
        if focused:
            px = self.app.px
            entry = UITextEntryLine(self.rect.inflate(-px(24), -px(8)), manager(px(_SIZE)))
            entry.set_text_length_limit(self.limit)
            # The constructor's `initial_text` would be translated; `set_text` is not.
            entry.set_text(_typable(self._text))
            entry.focus()
            repeat_keys()
            if self._cursor is None:
                entry.select_range = [0, len(entry.text)]
            else:
                entry.edit_position = min(self._cursor, len(entry.text))
            entry.cursor_has_moved_recently = True
            self._entry, self._cursor = entry, None

    def succeed(self, earlier: Widget) -> None:
        if isinstance(earlier, TextField) and earlier._entry:
            self._cursor = earlier._entry.edit_position
            if self.focused:
                self.set_focused(True)

    def discard(self) -> None:
        if self._entry:
            self._entry.kill()
        self._entry = None

    def mouse(self, event: pygame.Event) -> None:
        if self._entry:
            inside = pygame.Rect(event.pos, (1, 1)).clamp(self._entry.rect.inflate(-2, -2)).topleft
            manager(self.app.px(_SIZE)).mouse_position = inside
            self._entry.process_event(pygame.Event(event.type, event.dict | {"pos": inside}))

    def key(self, event: pygame.Event) -> bool:
        if self._entry is None or is_key(event, *_KEYS_FOR_THE_FORM):
            return False
        if is_key(event, *ENTER):
            if self.on_enter:
                self.on_enter(self._text)
            return self.on_enter is not None
        if is_key(event, pygame.K_v) and self.app.ctrl:
            # pygame-gui refuses a whole paste for one line break, or for being too long.
            pasted = _typable(pygame.scrap.get_text())[: self.limit]
            event = pygame.Event(pygame.TEXTINPUT, text=pasted)
        elif event.type == pygame.TEXTINPUT:
            event = pygame.Event(pygame.TEXTINPUT, text=_typable(event.text))
        self._entry.process_event(event)
        if self._entry.get_text() != self._text:
            self._text = self._entry.get_text()
            if self.on_change:
                self.on_change(self._text)
        return True

    def update(self, dt: float) -> None:
        if self._entry:
            # A steady cursor lets the loop sleep.
            self._entry.cursor_blink_delay_after_moving_acc = 0.0
            self._widen_caret(self._entry)
            self._entry.update(dt)

    def _widen_caret(self, entry: UITextEntryLine) -> None:
        """The theme cannot set its width, and each new layout of the text starts at 1 pixel."""
        if entry.drawable_shape and (layout := entry.drawable_shape.text_box_layout):
            layout.edit_cursor_width = max(1, self.app.px(_CARET))
            for row in layout.layout_rows:
                row.cursor_rect.width = layout.edit_cursor_width

    def draw(self, surface: pygame.Surface) -> None:
        px = self.app.px
        edge = palette.BRASS if self.focused else palette.MUTED if self.hovered else palette.EDGE
        width = max(1, px(2.5 if self.focused else 1.4))
        draw_panel(surface, self.rect, palette.NIGHT, edge, px(10), width)
        if self._entry and not self._text:  # pygame-gui shows no caret until there has been text.
            caret = pygame.Rect(0, 0, max(1, px(_CARET)), px(_SIZE + 4))
            surface.fill(
                palette.PARCHMENT, caret.move_to(midleft=self.rect.midleft).move(px(14), 0)
            )
        elif self._entry and self._entry.image:
            flags = pygame.BLEND_PREMULTIPLIED
            surface.blit(self._entry.image, self._entry.rect, special_flags=flags)
        if self._entry is None or not self._text:
            typed = self._text and not self.reason
            colour = palette.PARCHMENT if typed else (122, 140, 152)
            room = self.rect.width - px(28)
            words = line(self._text or self.placeholder, px(_SIZE), colour, "regular", room)
            left = self.rect.left + px(14 if self._entry is None else 20)
            put(surface, words, midleft=(left, self.midline))
