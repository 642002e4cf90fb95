"""The card editor's scene."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from rally_desktop.content.editing.designs import Design
from rally_desktop.content.editing.entries import in_one_version
from rally_desktop.content.editing.pack_work import PackWork
from rally_desktop.content.packs import Pack, pack_warnings, read_picture
from rally_desktop.content.packs.own_tracks import stale_tracks, with_own_tracks
from rally_desktop.content.problems import BadFile
from rally_desktop.core.phrases import capital
from rally_desktop.rules.cards import Boost, Box, Effect, Part
from rally_desktop.ui.app import App
from rally_desktop.ui.editor.card_test import CardTest
from rally_desktop.ui.editor.cards import choosers, contents, effects, forms
from rally_desktop.ui.editor.cards.forms import Row
from rally_desktop.ui.editor.cards.selection import Selection
from rally_desktop.ui.editor.cards.table import Note, lay_table
from rally_desktop.ui.editor.cards.widgets import Word
from rally_desktop.ui.editor.choosers import choose_own_picture, is_picture
from rally_desktop.ui.editor.pack_actions import export_pack, print_pack
from rally_desktop.ui.editor.saving import Errand, attempt
from rally_desktop.ui.editor.work_editor import Exits, WorkEditor
from rally_desktop.ui.form import is_key
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.legibility import why_illegible
from rally_desktop.ui.paint.steps import Steps, in_a_thread
from rally_desktop.ui.scene import Size
from rally_desktop.ui.widgets import (
    Button,
    Choice,
    Label,
    Option,
    columns,
    confirm,
    cut_left,
    cut_right,
    cut_top,
    draw_focus,
    rows,
)

_PITCH, _ROOM_FOR_ALL = 56, 780
"""In less room, the sidebar shows one section at a time."""
_KEYS = [
    ("Tab, Arrows", "Go to the next control; each edge of the card is one"),
    ("Enter, Space", "Press it"),
    ("Wheel", "Change the number under the pointer"),
    ("Delete", "Remove the selected effect"),
    ("Ctrl+D", "Duplicate the card"),
    ("F4, F5, F6", "Try it, test the pack, and race"),
    ("Esc", "Stop typing, or open the menu"),
]


class PackExits(NamedTuple):
    """Where the card editor leads, as told by whoever opens it."""

    bench: Callable[[App, Box, Design], object]
    race: Callable[[App, Path], object]


class CardEditor(WorkEditor[Pack]):
    heading = "Card editor"

    def __init__(self, app: App, work: PackWork, exits: Exits, onward: PackExits) -> None:
        super().__init__(app, work, exits)
        self._onward = onward
        self.at = Selection(self)
        self.trouble: str | None = None
        """Why the pack cannot be added to the box."""
        self.warnings: list[str] = []
        self._checked: Pack | None = None
        self._checking: Steps | None = None
        self._section = 0
        self._shown = self.at.place, self.at.groups
        if stale := stale_tracks(work.state):
            update = partial(self.edit, lambda: in_one_version(with_own_tracks(work.state)))
            words = f"{stale} Put yours in the pack?"
            app.soon(lambda: confirm(app, "Changed tracks", words, "Update", update, no="Leave it"))

    # Changes

    def changed(self) -> None:
        self.at.catch_up()
        super().changed()

    def put_back(self) -> None:
        self.form.let_go()

    def update(self, dt: float) -> None:
        if self._checking is None and self._checked is not self.work.state:
            self._checking = self._check(self.work.state)
        if self._checking and self.app.work_on(self._checking):
            self._checking = None
            self.app.wake()

    def _check(self, pack: Pack) -> Steps:
        """Looking for endless loops takes longer than a frame."""
        before = self.trouble, self.warnings
        try:
            self.warnings = yield from in_a_thread(partial(pack_warnings, pack))
            self.trouble = None
        except BadFile as error:
            self.trouble, self.warnings = f"{capital(error.problems[0].cause)}.", []
        self._checked = pack
        if before != (self.trouble, self.warnings):
            self.refresh()

    def _choose_picture(self) -> None:
        if card := self.at.card:
            choosers.choose_picture(self.app, card, self._set_picture, self._take_picture)

    def _take_picture(self, path: Path) -> None:
        if self.at.card:
            attempt(self.app, "Not added", lambda: self._set_picture(read_picture(path)))
        else:
            self.refuse("Select a card first, and then drop its picture.")

    def _set_picture(self, picture: str | bytes) -> None:
        assert self.at.card
        self.at.set_card(replace(self.at.card, picture=picture))

    def _group_at(self, pos: tuple[int, int]) -> tuple[int, pygame.Rect] | None:
        """Where an effect that is dropped here would go: in that row, or else the selected one."""
        right, table = self._areas["right"], self._areas["table"]
        starts = [one.rect for one in self.form.widgets if one.name == effects.GROUP]
        for group, start in enumerate(starts):
            if (row := start.move_to(width=right.right - start.x - self.app.px(20))).collidepoint(
                pos
            ):
                return group, row
        return (self.at.group, table) if table.union(right).collidepoint(pos) else None

    def _drop_effect(self, effect: Effect, pos: tuple[int, int]) -> None:
        if found := self._group_at(pos):
            self.at.append_effect(effect, found[0])

    # Input

    def commands(self) -> dict[int, Errand]:
        if self.app.ctrl:
            return super().commands() | {pygame.K_d: partial(contents.duplicate, self.at)}
        actions = {pygame.K_F4: "Try it", pygame.K_F5: "Test", pygame.K_F6: "Race"}
        return super().commands() | {key: partial(self._do, name) for key, name in actions.items()}

    def all_keys(self) -> list[tuple[str, str]]:
        return _KEYS

    def handle(self, event: pygame.Event) -> None:
        if is_key(event, pygame.K_ESCAPE):
            if self.form.typing:
                self.form.focus(None)
            elif self.form.held:
                self.put_back()
            else:
                self.open_menu()
        elif is_key(event, pygame.K_DELETE, pygame.K_BACKSPACE) and self.at.effect:
            self.at.set_effect(None)
        elif event.type == pygame.DROPFILE:
            path = Path(event.file)
            (self._take_picture if is_picture(path) else self.open_file)(path)

    # What is done with the pack

    def choose_file(self) -> None:
        choosers.choose_pack(self.app, self.open_file)

    def menu_options(self) -> list[Option]:
        return [Option("New pack", self._begin_anew)]

    def _begin_anew(self) -> None:
        self.open_work(PackWork(Pack()))

    def _actions(self) -> dict[str, tuple[Errand, str | None, str]]:
        """Each with why it cannot be done, and its tip."""
        app, pack, design = self.app, self.work.state, self.at.design
        empty = None if self.at.entries else "The pack is empty."
        no_cards = None if pack.cards.by_name else "The pack has no cards."
        return {
            "Try it": (
                lambda: design and self._onward.bench(app, pack.cards, design),
                self.trouble if design else "Select a card first.",
                "A bench with this card, and dice to fire it (F4)",
            ),
            "Test": (
                self._test,
                no_cards or self.trouble,
                "Bots race with the pack, and say which cards are fair (F5)",
            ),
            "Export": (partial(export_pack, app, pack), empty, "For a friend, or a spreadsheet"),
            "Print": (partial(print_pack, app, pack), no_cards, "A PDF to print and cut out"),
            "Race": (self._race, empty or self.trouble, "Set up a race with this pack (F6)"),
        }

    def _do(self, name: str) -> None:
        action, reason, _ = self._actions()[name]
        if reason:
            self.refuse(reason)
        else:
            self.work.keep_rescue_copy()
            action()

    def _test(self) -> None:
        self.app.push(CardTest(self.app, self.work.state, self.at.select_named))

    def _race(self) -> None:
        """A set-up names a pack by its file."""
        if self.work.unsaved or self.work.path is None:
            self.saving.save(self._race)
        else:
            self._onward.race(self.app, self.work.path)

    # The screen

    def layout(self, size: Size) -> None:
        px, add, at, (room, felt) = self.app.px, self.form.add, self.at, self.frame(size)
        left = cut_left(room, px(320 if self._narrow else 380))
        right = cut_right(room, px(520 if self._narrow else 660))
        buttons = cut_right(felt, px(330 if self._narrow else 470), px(14))
        self._areas |= {"left": left, "right": right, "table": room}
        contents.lay_contents(at, self.form, left.inflate(-px(32), -px(28)))
        lay_table(
            at, self.form, room.inflate(-px(44), -px(20)), self._notes(), self._choose_picture
        )
        self._lay_sections(right.inflate(-px(40), -px(28)))
        felt = felt.inflate(-px(20), -px(20))
        if at.card:
            for word in effects.vocabulary(at, at.card, felt, self._drop_effect):
                add(word)
        else:
            words = "With a card selected, its effects lie here."
            add(Label(felt, words, 24, palette.MUTED, "italic", "centre"))
        *lanes, last = columns(buttons, 3, px(8))
        places = [*(place for lane in lanes for place in rows(lane, 2, px(8))), last]
        for place, (name, (_, reason, tip)) in zip(places, self._actions().items(), strict=True):
            button = add(Button(place, name, partial(self._do, name), reason=reason, tip=tip))
        button.style, button.size = "primary", 30
        self.add_bar()

    def _notes(self) -> list[Note]:
        mistakes = [(words, palette.BAD) for words in (self.at.mistake, self.trouble) if words]
        crowded = why_illegible(self.at.card) if self.at.card else None
        warnings = filter(None, [crowded, *self.warnings])
        return [*mistakes, *((f"{capital(words)}.", palette.WARNING) for words in warnings)]

    def _sections(self) -> dict[str, list[Row]]:
        at, card = self.at, self.at.card
        if card is None:
            files = {"Open a pack…": self.choose_file, "New pack": self._begin_anew}
            return {"Pack": [*forms.pack_rows(at), forms.button_row(at, "", files)]}
        own = partial(choose_own_picture, self.app, self._take_picture)
        pictures: dict[str, Errand] = {"A drawing…": self._choose_picture, "Your own…": own}
        found = {"Card": [*forms.card_rows(at, card), forms.button_row(at, "Picture", pictures)]}
        if isinstance(card, Part):
            return found | {
                "Dice": [*forms.dice_rows(at, card)],
                "Effects": [*effects.effect_rows(at)],
            }
        assert isinstance(card, Boost) and at.step
        return found | {"Steps": [*effects.step_rows(at, card, at.step)]}

    def _lay_sections(self, room: pygame.Rect) -> None:
        px, add, sections = self.app.px, self.form.add, self._sections()
        tabbed = room.height < px(_ROOM_FOR_ALL) and len(sections) > 1
        (place, groups), self._shown = self._shown, (self.at.place, self.at.groups)
        if place != self.at.place:
            self._section = 0
        elif self.at.effect and groups != self.at.groups:
            self._section = len(sections) - 1
        if tabbed:
            names = dict(enumerate(sections))
            self._section = min(self._section, len(names) - 1)
            add(Choice(cut_top(room, px(46), px(8)), names, self._section, self._show, name="tab"))
            sections = {"": sections[names[self._section]]}
        lines = sum(len(held) + 0.85 * bool(name) for name, held in sections.items())
        pitch = min(px(_PITCH), int(room.height / lines))
        for name, held in sections.items():
            if name:
                add(Label(cut_top(room, int(pitch * 0.85)), name, 26, palette.BRASS, "title"))
            for label, widgets in held:
                row = cut_top(room, pitch - pitch // 8, pitch // 8)
                if label:
                    add(Label(cut_left(row, px(104)), label, 22, palette.MUTED))
                for widget in widgets(row):
                    add(widget)

    def _show(self, section: int) -> None:
        self._section = section
        self.refresh()

    def draw(self, surface: pygame.Surface) -> None:
        table, pitch = self._areas["table"], self.app.px(36)
        surface.fill(palette.BLUEPRINT, table)
        for x in range(table.left + pitch, table.right, pitch):
            surface.fill(palette.GRID, (x, table.top, 1, table.height))
        for y in range(table.top + pitch, table.bottom, pitch):
            surface.fill(palette.GRID, (table.left, y, table.width, 1))
        self.draw_frame(surface)

    def draw_above(self, surface: pygame.Surface) -> None:
        if isinstance(word := self.form.held, Word) and word.carried and word.on_drop:
            if found := self._group_at(self.app.mouse):
                draw_focus(surface, found[1], self.app.scale)
            word.draw_carried(surface)
