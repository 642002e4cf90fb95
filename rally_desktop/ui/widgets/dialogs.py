"""Boxes over a dimmed scene: questions, menus and the list of keys."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import pygame

from rally_desktop.ui.app import App
from rally_desktop.ui.form import is_key
from rally_desktop.ui.input import as_labelled
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.text import line, paragraph
from rally_desktop.ui.scene import Scene, Size
from rally_desktop.ui.widgets.button_colours import Style
from rally_desktop.ui.widgets.buttons import Button
from rally_desktop.ui.widgets.fields import TextField
from rally_desktop.ui.widgets.labels import Label
from rally_desktop.ui.widgets.layout import columns, cut_bottom, cut_right, cut_top
from rally_desktop.ui.widgets.lists import add_page

MENU_KEYS = (
    ("Tab, Shift+Tab", "Go to the next thing, or the one before"),
    ("Arrows", "Move about, or change a choice"),
    ("Enter, Space", "Press a button, or open what is chosen"),
    ("Page Up, Page Down", "Scroll a list or a page"),
    ("Esc", "Go back"),
    ("F11", "Full screen"),
    ("F1", "These keys"),
)
_MARGIN, _HEADING, _BUTTON = 40, 76, 56


@dataclass(frozen=True)
class Option:
    label: str
    action: Callable[[], object] | None = None
    style: Style = "plain"
    reason: str | None = None


def draw_plate(surface: pygame.Surface, rect: pygame.Rect, scale: float) -> None:
    """A navy plate with a brass rim and a rivet in each corner."""
    rim, inset = max(2, round(3 * scale)), round(17 * scale)
    draw_panel(surface, rect.inflate(2 * rim, 2 * rim), None, (7, 11, 15), round(20 * scale), rim)
    draw_panel(surface, rect, palette.SIDEBAR, palette.BRASS_DARK, round(17 * scale), rim)
    rivets = rect.inflate(-2 * inset, -2 * inset)
    for x, y in (rivets.topleft, rivets.topright, rivets.bottomleft, rivets.bottomright):
        pygame.draw.aacircle(surface, palette.BRASS_DARK, (x, y), 5 * scale)
        pygame.draw.aacircle(surface, palette.BRASS_LIT, (x - scale, y - scale), 2 * scale)


def draw_rule(surface: pygame.Surface, left: int, right: int, y: int, scale: float) -> None:
    """A thin brass line with a diamond in its middle."""
    x, reach = (left + right) // 2, round(5 * scale)
    surface.fill((92, 78, 44), (left, y, right - left, max(1, round(scale))))
    diamond = [(x - 2 * reach, y), (x, y - reach), (x + 2 * reach, y), (x, y + reach)]
    pygame.draw.polygon(surface, palette.BRASS, diamond)
    pygame.draw.aalines(surface, palette.BRASS, True, diamond)


class Sheet(Scene):
    """A titled plate in the middle of the window. Escape closes it."""

    overlay = True

    def __init__(self, app: App, title: str) -> None:
        super().__init__(app)
        self.title = title
        self.plate = pygame.Rect()

    def frame(self, size: Size, width: int, height: int) -> pygame.Rect:
        """Size the plate round content of this many pixels, and give the room there is for it."""
        px = self.app.px
        window = pygame.Rect((0, 0), size).inflate(-px(40), -px(40))
        whole = pygame.Rect(0, 0, width + 2 * px(_MARGIN), height + px(_HEADING + _MARGIN + 24))
        self.plate = whole.move_to(center=window.center).clip(window)
        room = self.plate.inflate(-2 * px(_MARGIN), 0)
        heading = cut_top(room, px(_HEADING), px(24)).move(0, px(6))
        self.form.add(Label(heading, self.title, 32, palette.BRASS, "title", "centre"))
        room.height -= px(_MARGIN)
        return room

    def button_row(self, room: pygame.Rect, options: Sequence[Option]) -> list[Button]:
        """Buttons along the foot of the room, to the right. The room shrinks by them."""
        px = self.app.px
        row = cut_bottom(room, px(_BUTTON), px(24))
        widths = [self.button_width(option) for option in options]
        places = [cut_right(row, width, px(14)) for width in widths[::-1]][::-1]
        return list(map(self.add_button, places, options))

    def add_button(self, place: pygame.Rect, option: Option) -> Button:
        action = option.action or self.dismiss
        return self.form.add(Button(place, option.label, action, option.style, option.reason))

    def button_width(self, option: Option) -> int:
        px = self.app.px
        return min(px(420), max(px(150), line(option.label, px(24), face="bold").width + px(48)))

    def dismiss(self) -> None:
        self.app.remove(self)

    def handle(self, event: pygame.Event) -> None:
        if is_key(event, pygame.K_ESCAPE):
            self.dismiss()
        elif is_key(event, pygame.K_F1):
            show_keys(self.app, MENU_KEYS)
        elif event.type == pygame.DROPFILE:
            self.take_file(Path(event.file))

    def take_file(self, path: Path) -> None:
        for below in self.app.scenes[: self.app.scenes.index(self)][-1:]:
            below.take_file(path)

    def draw(self, surface: pygame.Surface) -> None:
        px, plate = self.app.px, self.plate
        draw_plate(surface, plate, self.app.scale)
        left, right = plate.left + px(_MARGIN), plate.right - px(_MARGIN)
        draw_rule(surface, left, right, plate.top + px(_HEADING), self.app.scale)


class Dialog(Sheet):
    """Words and a row of answers. It closes before the answer's action runs."""

    def __init__(
        self,
        app: App,
        title: str,
        words: str,
        options: Sequence[Option],
        on_dismiss: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(app, title)
        self.words, self.options, self.on_dismiss = words, options, on_dismiss

    def answers(self) -> list[Option]:
        return [replace(each, action=partial(self.answer, each.action)) for each in self.options]

    def answer(self, action: Callable[[], object] | None) -> None:
        # A dialog that is the only scene has nothing to go back to.
        if len(self.app.scenes) > 1 or action is None:
            self.app.remove(self)
        if action:
            action()

    def dismiss(self) -> None:
        self.answer(self.on_dismiss)

    def layout(self, size: Size) -> None:
        px = self.app.px
        row = sum(self.button_width(option) + px(14) for option in self.options)
        title = min(px(1000), line(self.title, px(32), face="title").width)
        longest = max(self.words[:6000].split(), key=len, default="")  # Often a file's path.
        unbroken = min(px(1300), line(longest[:200], px(25)).width + px(30))
        width = max(px(900 if len(self.words) > 320 else 620), row, title, unbroken)
        words = paragraph(self.words[:6000], px(25), width)
        room = self.frame(size, width, words.height + px(_BUTTON + 30))
        buttons = self.button_row(room, self.answers())
        add_page(self.form, room, [words], 0)
        self.focus_safest(buttons)

    def focus_safest(self, buttons: list[Button]) -> None:
        """Enter must never be the answer that destroys something."""
        usable = [button for button in buttons if not button.reason and button.style != "danger"]
        usable.sort(key=lambda button: button.style != "primary")
        self.form.focus(usable[0] if usable else None)


class Menu(Dialog):
    def layout(self, size: Size) -> None:
        px = self.app.px
        pitch = px(_BUTTON + 10)
        most = min(10, (size[1] - px(170)) // pitch)
        across = -(-len(self.options) // most) or 1
        down = -(-len(self.options) // across)
        room = self.frame(size, across * px(480), down * pitch - px(10))
        lanes = columns(room, across, px(14))
        places = [cut_top(lane, px(_BUTTON), px(10)) for lane in lanes for _ in range(down)]
        self.focus_safest(list(map(self.add_button, places, self.answers())))

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and not self.plate.collidepoint(event.pos):
            self.dismiss()
        else:
            super().handle(event)


class Prompt(Sheet):
    def __init__(
        self, app: App, title: str, text: str, on_text: Callable[[str], object], yes: str
    ) -> None:
        super().__init__(app, title)
        self.text, self.on_text, self.yes = text, on_text, yes

    def layout(self, size: Size) -> None:
        px = self.app.px
        room = self.frame(size, px(620), px(2 * _BUTTON + 30))
        field = TextField(
            cut_top(room, px(_BUTTON)), self.text, self._typed, lambda _: self._done()
        )
        self.form.focus(self.form.add(field))
        self.button_row(room, [Option("Cancel"), Option(self.yes, self._done, "primary")])

    def _typed(self, text: str) -> None:
        self.text = text

    def _done(self) -> None:
        self.dismiss()
        self.on_text(self.text.strip())


class KeyHelp(Sheet):
    def __init__(self, app: App, keys: Sequence[tuple[str, str]]) -> None:
        super().__init__(app, "Keys")
        self.keys = keys

    def layout(self, size: Size) -> None:
        px = self.app.px
        across = 1 if len(self.keys) <= 10 else 2
        pitch = min(px(710), (size[0] - px(40 + 2 * _MARGIN)) // across)
        rows = [self._row(key, does, pitch - px(20)) for key, does in self.keys]
        down = -(-len(rows) // across)
        blocks = []
        for number in range(down):
            pair = rows[number::down]
            block = pygame.Surface(
                (pitch * across, max(row.height for row in pair)), pygame.SRCALPHA
            )
            block.blits([(row, (lane * pitch, 0)) for lane, row in enumerate(pair)])
            blocks.append(block)
        height = sum(block.height + px(8) for block in blocks)
        room = self.frame(size, pitch * across, height + px(_BUTTON + 24))
        (close,) = self.button_row(room, [Option("Close", style="primary")])
        add_page(self.form, room, blocks, px(8))
        self.form.focus(close)

    def _row(self, key: str, does: str, width: int) -> pygame.Surface:
        px = self.app.px
        words = paragraph(does, px(23), width - px(250))
        name = line(as_labelled(key), px(21), palette.BRASS_LIT, "bold", px(212))
        row = pygame.Surface((width, max(px(38), words.height + px(8))), pygame.SRCALPHA)
        cap = pygame.Rect(0, 0, max(px(38), name.width + px(20)), px(38)).move_to(right=px(232))
        draw_panel(row, cap, palette.PANEL, palette.EDGE, px(8), max(1, px(2)))
        put(row, name, center=cap.center)
        row.blit(words, (px(250), px(5)))
        return row

    def handle(self, event: pygame.Event) -> None:
        if is_key(event, pygame.K_ESCAPE, pygame.K_F1):
            self.dismiss()


def ask(app: App, title: str, words: str, options: Sequence[Option]) -> None:
    app.push(Dialog(app, title, words, options))


def message(app: App, title: str, words: str) -> None:
    ask(app, title, words, [Option("OK", style="primary")])


def confirm(
    app: App,
    title: str,
    words: str,
    yes_label: str,
    on_yes: Callable[[], object],
    danger: bool = False,
    no: str = "Cancel",
) -> None:
    yes = Option(yes_label, on_yes, "danger" if danger else "primary")
    ask(app, title, words, [Option(no), yes])


def menu(app: App, title: str, options: Sequence[Option]) -> None:
    app.push(Menu(app, title, "", options))


def prompt(
    app: App, title: str, text: str, on_text: Callable[[str], object], yes: str = "OK"
) -> None:
    app.push(Prompt(app, title, text, on_text, yes))


def show_keys(app: App, keys: Sequence[tuple[str, str]]) -> None:
    app.push(KeyHelp(app, keys))
