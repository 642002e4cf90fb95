"""Choosing a file to open, or a name to save under."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import pygame

from rally_desktop.folders import user_data
from rally_desktop.ui.app import App
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.glyphs import glyph
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.scene import Size
from rally_desktop.ui.widgets.buttons import Button
from rally_desktop.ui.widgets.dialogs import Option, Sheet, confirm
from rally_desktop.ui.widgets.fields import TextField
from rally_desktop.ui.widgets.labels import Label
from rally_desktop.ui.widgets.layout import cut_bottom, cut_left, cut_right, cut_top
from rally_desktop.ui.widgets.lists import ScrollList


@dataclass(frozen=True, order=True)
class _Entry:
    is_file: bool
    sort_name: str
    name: str


def _nearest_folder(path: Path) -> Path:
    path = path.absolute()
    return next((each for each in (path, *path.parents) if os.access(each, os.F_OK)), Path.home())


class FileChooser(Sheet):
    def __init__(
        self,
        app: App,
        title: str,
        folder: Path,
        suffixes: Sequence[str],
        on_path: Callable[[Path], object],
        save_as: str | None,
    ) -> None:
        super().__init__(app, title)
        self.suffixes = tuple(suffix.lower() for suffix in suffixes)
        self.on_path, self.saving = on_path, save_as is not None
        self.typed = save_as or ""
        self._visit(folder if self.saving else _nearest_folder(folder))

    def layout(self, size: Size) -> None:
        px, add = self.app.px, self.form.add
        room = self.frame(size, px(980), px(660))
        bar = cut_top(room, px(48), px(12))
        add(Button(cut_left(bar, px(90), px(14)), "Up", lambda: self._visit(self.folder.parent)))
        add(Button(cut_right(bar, px(150), px(10)), "My content", lambda: self._visit(user_data())))
        add(Button(cut_right(bar, px(110), px(14)), "Home", lambda: self._visit(Path.home())))
        where = str(self.folder)
        add(Label(bar, where if len(where) < 56 else "…" + where[-54:], 22, palette.MUTED))
        foot = cut_bottom(room, px(136), px(12))
        self._well = room
        listing = ScrollList(
            room.inflate(-px(12), -px(12)),
            self.entries,
            px(46),
            self._paint,
            self._select,
            lambda entry: self._accept(entry.name),
            name=where,
        )
        add(listing)
        if not self.entries:
            add(Label(room, self.trouble, 23, palette.MUTED, "italic", "centre"))
        hint = "A name, or a whole path"
        field = TextField(cut_top(foot, px(54)), self.typed, self._type, self._accept, hint, 1000)
        self._field = add(field)
        go = Option("Save" if self.saving else "Open", lambda: self._accept(self.typed), "primary")
        self.button_row(foot, [Option("Cancel"), go])
        self.form.focus(field if self.saving else listing)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px = self.app.px
        draw_panel(surface, self._well, palette.NIGHT, palette.EDGE, px(12), px(1.2))

    def _paint(self, surface: pygame.Surface, rect: pygame.Rect, entry: _Entry, _: bool) -> None:
        px = self.app.px
        mark = glyph("file" if entry.is_file else "folder", px(30))
        put(surface, mark, center=(rect.left + px(28), rect.centery))
        words = line(entry.name, px(23), width=rect.width - px(70))
        put(surface, words, midleft=(rect.left + px(56), rect.centery))

    def _visit(self, folder: Path) -> None:
        self.folder = Path(os.path.normpath(folder.absolute()))
        self.entries: list[_Entry] = []
        self.trouble = f"No {' or '.join(self.suffixes)} files here."
        try:
            with os.scandir(self.folder) as found:
                self.entries = sorted(
                    _Entry(not each.is_dir(), each.name.casefold(), each.name)
                    for each in found
                    if not each.name.startswith(".") and (each.is_dir() or self._fits(each.name))
                )
        except FileNotFoundError:
            pass
        except OSError as error:
            self.trouble = f"This folder cannot be read: {error.strerror}."
        self.refresh()

    def _fits(self, name: str) -> bool:
        return not self.suffixes or name.lower().endswith(self.suffixes)

    def _type(self, text: str) -> None:
        self.typed = text

    def _select(self, entry: _Entry) -> None:
        if entry.is_file or not self.saving:
            self._field.text = self.typed = entry.name

    def _accept(self, name: str) -> None:
        name = name.strip().strip('"')
        if name:
            try:
                self._take(self.folder / Path(name).expanduser(), name)
            except (OSError, RuntimeError, ValueError):
                self.app.toast("That is not a name that a file can have on every system.", "bad")

    def _take(self, path: Path, name: str) -> None:
        if path.is_dir():
            if self.typed.strip() == name or not self.saving:
                self.typed = ""
            self._visit(path)
            return
        if self.saving and not self._fits(path.name):
            path = path.with_name(path.name + self.suffixes[0])
        if self.saving:  # Windows would write CON.csv to the console, and a:b.csv out of sight.
            from pathvalidate import validate_filename  # The title screen need not wait for it.

            # To Windows, `a:b` is a file in some folder of drive A.
            validate_filename(path.name if path.is_absolute() else name, "universal")
        if self.saving and path.exists():
            words = f"{path.name} is there already. Replace it?"
            confirm(
                self.app, "Replace file", words, "Replace", lambda: self._done(path), danger=True
            )
        elif self.saving or path.exists():
            self.app.soon(lambda: self._done(path))
        else:
            self.app.toast(f"There is no file {path}", "bad")

    def _done(self, path: Path) -> None:
        if self in self.app.scenes:
            self.dismiss()
            self.on_path(path)


def choose_file(
    app: App,
    title: str,
    folder: Path,
    suffixes: Sequence[str],
    on_path: Callable[[Path], object],
    save_as: str | None = None,
) -> None:
    """With `save_as`, a suggested name, the file need not exist, and nor need its folder."""
    app.push(FileChooser(app, title, folder, suffixes, on_path, save_as))
