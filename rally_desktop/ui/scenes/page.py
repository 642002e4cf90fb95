"""What every full-window menu shares: the blueprint, a bar with the way back, and F1."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import ClassVar

import pygame

from rally_desktop.content.problems import BadFile
from rally_desktop.ui.app import App
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.scene import Scene, Size
from rally_desktop.ui.widgets import (
    MENU_KEYS,
    Button,
    Decor,
    Label,
    cut_left,
    cut_right,
    cut_top,
    is_key,
    message,
    show_keys,
)

_BAR, _WIDEST = 68, 2100
_PAPER_EDGE, _WATERMARK = (196, 170, 118), (29, 61, 85)


def _draw_cog(sheet: pygame.Surface, centre: tuple[int, int], radius: int) -> None:
    tooth = ((0, 0.82), (5, 1), (15, 1), (20, 0.82))
    outline = [
        pygame.Vector2(radius * reach, 0).rotate(start + degrees) + centre
        for start in range(0, 360, 30)
        for degrees, reach in tooth
    ]
    pygame.draw.polygon(sheet, _WATERMARK, outline)
    pygame.draw.aalines(sheet, _WATERMARK, True, outline)
    pygame.draw.aacircle(sheet, palette.BLUEPRINT, centre, radius // 2)


@lru_cache(maxsize=1)
def blueprint(size: Size, scale: float) -> pygame.Surface:
    sheet = pygame.Surface(size)
    sheet.fill(palette.BLUEPRINT)
    for corner in ((0, size[1]), (size[0], round(_BAR * 2 * scale))):
        _draw_cog(sheet, corner, round(300 * scale))
    for x in range(0, size[0], round(36 * scale)):
        sheet.fill(palette.GRID, (x, 0, max(1, int(scale)), size[1]))
    for y in range(0, size[1], round(36 * scale)):
        sheet.fill(palette.GRID, (0, y, size[0], max(1, int(scale))))
    return sheet


def then_refresh(scene: Scene, change: Callable[..., object]) -> Callable[..., None]:
    """The change, and then the scene laid out anew."""

    def changing(*given: object) -> None:
        try:
            change(*given)
        except BadFile as error:
            message(scene.app, "That file cannot be used", str(error))
        scene.refresh()

    return changing


def take_dropped_pack(app: App, path: Path, then: Callable[[Path], object]) -> None:
    """Any other file opens as it would elsewhere."""
    # Imported here, so that the title screen does not wait for the readers.
    from rally_desktop.content.any_file import is_pack
    from rally_desktop.ui.editor.pack_actions import import_pack

    if is_pack(path):
        import_pack(app, path, then)
    else:
        app.open_file(path)


class Page(Scene):
    keys: ClassVar[Sequence[tuple[str, str]]] = ()
    """Besides those of every menu."""

    def __init__(self, app: App, title: str) -> None:
        super().__init__(app)
        self.title = title
        self.bar = pygame.Rect()
        """The room that the bar has left for the page's own buttons."""

    def frame(self, size: Size) -> pygame.Rect:
        """Add the bar, and give the room under it."""
        px, add = self.app.px, self.form.add
        room = pygame.Rect((0, 0), size)
        self.bar = cut_top(room, px(_BAR)).inflate(-px(48), -px(22))
        add(Button(cut_left(self.bar, px(120), px(28)), "Back", self.leave, tip="Esc", size=22))
        add(Label(cut_left(self.bar, px(420), px(20)), self.title, 34, palette.BRASS, "title"))
        self.bar_button("Keys", self.show_keys, 100).tip = "F1"
        return room.inflate(-max(px(48), size[0] - px(_WIDEST)), -px(48))

    def bar_button(self, label: str, on_press: Callable[[], object], width: int) -> Button:
        place = cut_right(self.bar, self.app.px(width), self.app.px(12))
        return self.form.add(Button(place, label, on_press, size=22))

    def panel(self, place: pygame.Rect, heading: str = "") -> pygame.Rect:
        """Add a navy panel, and give the room inside it."""
        px = self.app.px

        def paint(surface: pygame.Surface, rect: pygame.Rect) -> None:
            draw_panel(surface, rect, palette.SIDEBAR, palette.EDGE, px(16), max(1, px(1.5)))

        self.form.add(Decor(place, paint))
        room = place.inflate(-px(36), -px(32))
        if heading:
            self.form.add(Label(cut_top(room, px(40), px(8)), heading, 26, palette.BRASS, "title"))
        return room

    def parchment(self, place: pygame.Rect) -> pygame.Rect:
        """Add a sheet of parchment in a brass frame, and give the room inside it."""
        px = self.app.px

        def paint(surface: pygame.Surface, rect: pygame.Rect) -> None:
            draw_panel(surface, rect, palette.PARCHMENT, palette.BRASS_DARK, px(16), px(4))
            draw_panel(surface, rect.inflate(-px(22), -px(22)), None, _PAPER_EDGE, px(8), px(1.2))

        self.form.add(Decor(place, paint))
        return place.inflate(-px(80), -px(64))

    def leave(self) -> None:
        self.app.remove(self)

    def show_keys(self) -> None:
        show_keys(self.app, list((dict(self.keys) | dict(MENU_KEYS) | dict(self.keys)).items()))

    def handle(self, event: pygame.Event) -> None:
        if is_key(event, pygame.K_ESCAPE):
            self.leave()
        elif is_key(event, pygame.K_F1):
            self.show_keys()
        elif event.type == pygame.DROPFILE:
            self.take_file(Path(event.file))

    def take_file(self, path: Path) -> None:
        self.app.open_file(path)

    def draw(self, surface: pygame.Surface) -> None:
        surface.blit(blueprint(surface.size, self.app.scale))
        self.draw_bar(surface)

    def draw_bar(self, surface: pygame.Surface) -> None:
        px = self.app.px
        surface.fill(palette.NIGHT, (0, 0, surface.width, px(_BAR)))
        surface.fill(palette.BRASS_DARK, (0, px(_BAR), surface.width, max(2, px(3))))
