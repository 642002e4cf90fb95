"""One line of typing."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress

import pygame

from rally_desktop.ui.form import Widget, is_key
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.runs import stops
from rally_desktop.ui.paint.text import line, stretches, typed_line

_SIZE, _MARGIN = 24, 14
_FAINT, _SELECTED = (122, 140, 152), (158, 116, 34)
_KEYS_FOR_THE_FORM = (pygame.K_TAB, pygame.K_ESCAPE, pygame.K_UP, pygame.K_DOWN, pygame.K_F1)
_NOT_TYPABLE = ("Cc", "Cs", "Zl", "Zp")
"""Controls, lone surrogates and line breaks."""


class TextField(Widget):
    """What lies between the anchor and the caret is selected."""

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
        self.text, self.on_change, self.on_enter = text, on_change, on_enter
        self.placeholder, self.limit = placeholder, max(limit, len(text))
        self._anchor = self._caret = self._scroll = 0
        self._composing = ""
        """What an input method, as for Chinese, has not yet handed over."""

    def take_focus(self) -> None:
        self._anchor, self._caret, self._composing = 0, len(self.text), ""

    def succeed(self, earlier: Widget) -> None:
        if isinstance(earlier, TextField):
            self._anchor, self._caret = earlier._anchor, earlier._caret
            self._scroll, self._composing = earlier._scroll, earlier._composing

    def mouse(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONUP:
            return
        x = event.pos[0] - self.rect.left - self.app.px(_MARGIN) + self._scroll
        self._caret = min(stops(self.text), key=lambda stop: abs(self._x_of(self.text, stop) - x))
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._anchor = self._caret
            for word in re.finditer(r"[\w']+", self.text) if event.clicks > 1 else ():
                if word.start() <= self._caret <= word.end():
                    self._anchor, self._caret = word.span()

    def key(self, event: pygame.Event) -> bool:
        if is_key(event, *_KEYS_FOR_THE_FORM):
            return False
        if is_key(event, pygame.K_RETURN):
            if self.on_enter:
                self.on_enter(self.text)
            return self.on_enter is not None
        before = self.text
        self._anchor, self._caret = (min(at, len(before)) for at in (self._anchor, self._caret))
        if event.type == pygame.TEXTEDITING:
            self._composing = event.text
        elif event.type == pygame.TEXTINPUT:
            self._insert(event.text)
        else:
            with suppress(pygame.error, UnicodeError):  # The clipboard has no text, or takes none.
                self._edit(event)
        if self.text != before and self.on_change:
            self.on_change(self.text)
        return True

    def _insert(self, typed: str) -> None:
        first, last = sorted((self._anchor, self._caret))
        typed = "".join(each for each in typed if unicodedata.category(each) not in _NOT_TYPABLE)
        if typed := typed[: max(0, self.limit - len(self.text) + last - first)]:
            self.text = self.text[:first] + typed + self.text[last:]
            self._anchor = self._caret = first + len(typed)
        self._composing = ""

    def _edit(self, key: pygame.Event) -> None:
        if key.key == pygame.K_v and self.app.ctrl:
            # pygame-gui refuses a whole paste for one line break, or for being too long.
            self._insert(pygame.scrap.get_text())
            return
        from rally_desktop.ui.widgets.editing_keys import edited  # It is slow to import.

        self.text, self._anchor, self._caret = edited(self.text, self._anchor, self._caret, key)

    def _x_of(self, text: str, place: int) -> int:
        return next(stretches(text, self.app.px(_SIZE), place, place))[0]

    def draw(self, surface: pygame.Surface) -> None:
        px = self.app.px
        edge = palette.BRASS if self.focused else palette.MUTED if self.hovered else palette.EDGE
        width = max(1, px(2.5 if self.focused else 1.4))
        draw_panel(surface, self.rect, palette.NIGHT, edge, px(10), width)
        room = self.rect.inflate(-2 * px(_MARGIN), 0)
        if not self.text + self._composing:
            words = line(self.placeholder, px(_SIZE), _FAINT, "regular", room.width)
            put(surface, words, midleft=(room.left + px(6) * self.focused, self.midline))
        clip = surface.get_clip()
        surface.set_clip(room.inflate(px(6), 0).clip(clip))
        if self.focused:
            self._draw_typing(surface, room)
        else:
            colour = _FAINT if self.reason else palette.PARCHMENT
            words = typed_line(self.text, px(_SIZE), colour, room.width)
            put(surface, words, midleft=(room.left, self.midline))
        surface.set_clip(clip)

    def _draw_typing(self, surface: pygame.Surface, room: pygame.Rect) -> None:
        px, text, caret = self.app.px, self.text, min(self._caret, len(self.text))
        first, last = sorted((self._anchor, caret))
        if self._composing:
            text = text[:first] + self._composing + text[last:]
            last = caret = first + len(self._composing)
        words, x = typed_line(text, px(_SIZE), palette.PARCHMENT), self._x_of(text, caret)
        self._scroll = max(0, x - room.width, min(self._scroll, x, words.width - room.width))
        origin, top = room.left - self._scroll, room.centery - px(14)
        for left, right in stretches(text, px(_SIZE), first, last):
            lit = pygame.Rect(origin + left, top, right - left, px(28))
            surface.fill(_SELECTED, lit.clip(room))
        put(surface, words, midleft=(origin, self.midline))
        surface.fill(palette.PARCHMENT, (origin + x, top, max(1, px(2)), px(28)))
