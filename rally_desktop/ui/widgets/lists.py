"""Things that scroll: a list or grid to choose from, and a page to read."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

import pygame

from rally_desktop.ui.form import ACTIVATE, ARROWS, Form, Widget, is_key
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.paint.text import line

T = TypeVar("T")

_BAR = 20
_NOTCH = 90
_PAGING = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}
_ENDS = {pygame.K_HOME: -1, pygame.K_END: 1}


class _Scroller(Widget):
    def __init__(self, rect: pygame.Rect, name: str, content_height: int) -> None:
        super().__init__(rect, name)
        self.content_height = content_height
        self.top = 0
        self._grip: int | None = None

    @property
    def overflow(self) -> int:
        return max(0, self.content_height - self.rect.height)

    @property
    def view(self) -> pygame.Rect:
        """The part beside the scroll bar."""
        bar = self.app.px(_BAR) if self.overflow else 0
        return self.rect.move_to(width=self.rect.width - bar)

    def scroll_to(self, top: float) -> None:
        self.top = max(0, min(self.overflow, round(top)))

    def succeed(self, earlier: Widget) -> None:
        if isinstance(earlier, _Scroller):
            self.scroll_to(earlier.top)
            self._grip = earlier._grip

    def wheel(self, event: pygame.Event) -> bool:
        self.scroll_to(self.top - event.precise_y * self.app.px(_NOTCH))
        return True

    def mouse(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and event.pos[0] >= self.view.right:
            thumb = self._thumb()
            on_it = thumb.top <= event.pos[1] < thumb.bottom
            self._grip = event.pos[1] - thumb.top if on_it else thumb.height // 2
        if self._grip is not None:
            travel = max(1, self.rect.height - self._thumb().height)
            self.scroll_to((event.pos[1] - self._grip - self.rect.top) / travel * self.overflow)
        if event.type == pygame.MOUSEBUTTONUP:
            self.let_go()

    def let_go(self) -> None:
        self._grip = None

    def draw(self, surface: pygame.Surface) -> None:
        clip = surface.get_clip()
        surface.set_clip(self.view.clip(clip))
        self.draw_content(surface)
        surface.set_clip(clip)
        if self.overflow:
            thumb = self._thumb()
            rail = thumb.move_to(top=self.rect.top, height=self.rect.height)
            draw_panel(surface, rail, palette.EDGE, None, thumb.width, alpha=90)
            colour = palette.BRASS_DARK if self._grip is None else palette.BRASS
            draw_panel(surface, thumb, colour, None, thumb.width)

    def draw_content(self, surface: pygame.Surface) -> None:
        raise NotImplementedError

    def _thumb(self) -> pygame.Rect:
        px, rect = self.app.px, self.rect
        height = max(px(40), rect.height * rect.height // max(1, self.content_height))
        top = rect.top + (rect.height - height) * self.top // max(1, self.overflow)
        return pygame.Rect(rect.right - px(10), top, px(10), height)


class ScrollList(_Scroller, Generic[T]):
    """A click or the arrows select; a double click or Enter opens."""

    def __init__(
        self,
        rect: pygame.Rect,
        items: Sequence[T],
        row_height: int,
        paint: Callable[[pygame.Surface, pygame.Rect, T, bool], Steps | None] | None = None,
        on_select: Callable[[T], object] | None = None,
        on_open: Callable[[T], object] | None = None,
        columns: int = 1,
        label: Callable[[T], str] = str,
        selected: int | None = None,
        name: str = "list",
    ) -> None:
        super().__init__(rect, name, -(-len(items) // columns) * row_height)
        self.items, self.row_height, self.columns = items, row_height, columns
        self.paint, self.label = paint or self._paint_label, label
        self.on_select, self.on_open = on_select, on_open
        self.selected = selected if selected is not None and selected < len(items) else None
        self.reveal()

    def cell(self, index: int) -> pygame.Rect:
        row, column = divmod(index, self.columns)
        width = self.view.width // self.columns
        top = self.rect.top + row * self.row_height - self.top
        return pygame.Rect(self.rect.left + column * width, top, width, self.row_height)

    def index_at(self, pos: tuple[int, int]) -> int | None:
        if not self.view.collidepoint(pos):
            return None
        return next((n for n in self._in_view() if self.cell(n).collidepoint(pos)), None)

    @property
    def pointed(self) -> int | None:
        return self.index_at(self.app.mouse) if self.hovered else None

    def select(self, index: int) -> None:
        self.selected = index
        self.reveal()
        if self.on_select:
            self.on_select(self.items[index])

    def succeed(self, earlier: Widget) -> None:
        super().succeed(earlier)
        if isinstance(earlier, ScrollList) and earlier.selected != self.selected:
            self.reveal()

    def mouse(self, event: pygame.Event) -> None:
        super().mouse(event)
        if event.type == pygame.MOUSEBUTTONDOWN and (index := self.index_at(event.pos)) is not None:
            if event.clicks > 1 and index == self.selected and self.on_open:
                self.on_open(self.items[index])
            else:
                self.select(index)

    def key(self, event: pygame.Event) -> bool:
        if event.type != pygame.KEYDOWN or not self.items:
            return False
        if is_key(event, *ACTIVATE) and self.selected is not None:
            action = self.on_open or self.on_select
            if action:
                action(self.items[self.selected])
            return action is not None
        index = self._moved_by(event.key)
        if index is None or index == self.selected:
            return False
        self.select(index)
        return True

    def draw_content(self, surface: pygame.Surface) -> None:
        px, pointed = self.app.px, self.pointed
        for index in self._in_view():
            cell = self.cell(index).inflate(0 if self.columns == 1 else -px(4), -px(4))
            if index == self.selected:
                rim = max(1, px(2 if self.columns == 1 else 4))  # Pictures crowd a grid's cell.
                draw_panel(surface, cell, palette.PANEL_LIT, palette.BRASS_LIT, px(10), rim)
            elif index == pointed:
                draw_panel(surface, cell, palette.PANEL_LIT, None, px(10))
            self._draw_cell(surface, cell, index)

    def _draw_cell(self, surface: pygame.Surface, cell: pygame.Rect, index: int) -> None:
        self.paint(surface, cell, self.items[index], index == self.selected)

    def _moved_by(self, key: int) -> int | None:
        last, here = len(self.items) - 1, self.selected
        if key in _ENDS:
            return 0 if _ENDS[key] < 0 else last
        if key in _PAGING:
            page = self.rect.height // self.row_height * self.columns
            return max(0, min(last, (here or 0) + _PAGING[key] * page))
        if key not in ARROWS:
            return None
        dx, dy = ARROWS[key]
        if here is None:
            return 0 if dy else None
        row, column = divmod(here, self.columns)
        if 0 <= column + dx < self.columns and 0 <= row + dy <= last // self.columns:
            return min(last, here + dx + dy * self.columns)
        return None

    def _in_view(self) -> range:
        first = self.top // self.row_height
        past = (self.top + self.rect.height) // self.row_height + 1
        return range(first * self.columns, min(len(self.items), past * self.columns))

    def reveal(self) -> None:
        if self.selected is not None:
            top = self.selected // self.columns * self.row_height
            self.scroll_to(min(top, max(self.top, top + self.row_height - self.rect.height)))

    def _paint_label(self, surface: pygame.Surface, rect: pygame.Rect, item: T, lit: bool) -> None:
        px = self.app.px
        colour = palette.BRASS_LIT if lit else palette.PARCHMENT
        words = line(self.label(item), px(23), colour, "regular", rect.width - px(28))
        put(surface, words, midleft=(rect.left + px(14), rect.centery + px(1.5)))


class Gallery(ScrollList[T]):
    """For cells that are slow to paint: each is painted once, later, and never lit.

    Its `paint` may return steps.
    """

    def _draw_cell(self, surface: pygame.Surface, cell: pygame.Rect, index: int) -> None:
        item = self.items[index]
        self.deferred.draw(
            surface, cell, item, lambda on: self.paint(on, on.get_rect(), item, False)
        )


class ScrollPage(_Scroller):
    """Blocks of drawn text, one under another."""

    def __init__(
        self, rect: pygame.Rect, blocks: Sequence[pygame.Surface], gap: int, name: str = "page"
    ) -> None:
        super().__init__(rect, name, sum(block.height + gap for block in blocks) - gap)
        self.blocks, self.gap = blocks, gap
        self.focusable = self.overflow > 0

    def key(self, event: pygame.Event) -> bool:
        before = self.top
        if is_key(event, pygame.K_UP, pygame.K_DOWN):
            self.scroll_to(self.top + ARROWS[event.key][1] * self.app.px(_NOTCH))
        elif is_key(event, *_PAGING):
            self.scroll_to(self.top + _PAGING[event.key] * self.rect.height * 0.9)
        elif is_key(event, *_ENDS):
            self.scroll_to(_ENDS[event.key] * self.overflow)
        return self.top != before

    def draw_content(self, surface: pygame.Surface) -> None:
        y = self.rect.top - self.top
        for block in self.blocks:
            surface.blit(block, (self.rect.left, y))
            y += block.height + self.gap


def add_page(
    form: Form, room: pygame.Rect, blocks: Sequence[pygame.Surface], gap: int, name: str = "page"
) -> None:
    """The blocks may be as wide as the room: a scroll bar hangs in the margin to its right."""
    form.add(ScrollPage(room.move_to(width=room.width + form.app.px(_BAR)), blocks, gap, name))
