"""Choosing the packs to race with."""

from pathlib import Path

import pygame

from rally_desktop.content.card_warnings import box_warnings
from rally_desktop.content.packs import ENDINGS, Pack, list_packs, read_pack, user_packs
from rally_desktop.content.packs.own_tracks import stale_tracks
from rally_desktop.content.problems import BadFile
from rally_desktop.content.track.catalogue import Listed
from rally_desktop.core.phrases import capital
from rally_desktop.rules.cards import Deck
from rally_desktop.ui.app import App
from rally_desktop.ui.editor.pack_actions import print_pack
from rally_desktop.ui.editor.saving import attempt
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.cards import card_back, card_with_valves
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.scene import Size
from rally_desktop.ui.scenes.almanac import open_almanac
from rally_desktop.ui.scenes.page import take_dropped_pack
from rally_desktop.ui.scenes.race_choices import RaceChoices
from rally_desktop.ui.widgets import (
    Label,
    Option,
    ScrollList,
    Sheet,
    choose_file,
    confirm,
    cut_bottom,
    message,
)

_ROW, _MOST_ROWS, _SWITCH = 96, 5, 130
_NONE_YET = "You have no packs yet. Import a friend's, or make one in the card editor."
_HINT = "Any number can be on at once. To import a pack, drop its file on this window."


def switch_on(app: App, choices: RaceChoices, path: Path) -> None:
    """Or read it again, if it is on. Says why not, or what it will spoil."""
    before = box_warnings(choices.box)
    if _choose(app, choices, [*dict.fromkeys([*choices.setup.packs, str(path.absolute())])]):
        fresh = [f"• {each}" for each in box_warnings(choices.box) if each not in before]
        if stale := stale_tracks(read_pack(path)):
            fresh.append(f"• {stale} The card editor can update it.")
        if fresh:
            message(app, "With this pack", "\n".join(fresh))


def _choose(app: App, choices: RaceChoices, files: list[str]) -> bool:
    try:
        choices.choose_packs(files)
    except BadFile as error:
        message(app, "This pack cannot be used", str(error))
        return False
    return True


class _Switches(ScrollList[Listed[Pack]]):
    """One click on the switch at the end of a row opens it."""

    def mouse(self, event: pygame.Event) -> None:
        pressed = event.type == pygame.MOUSEBUTTONDOWN
        index = self.index_at(event.pos) if pressed else None
        if index is None or event.pos[0] < self.view.right - self.app.px(_SWITCH):
            super().mouse(event)
        elif self.on_open:
            self.on_open(self.items[index])


class PackChoice(Sheet):
    def __init__(self, app: App, choices: RaceChoices) -> None:
        super().__init__(app, "Packs")
        self.choices = choices
        self._list(None)

    def _list(self, shown: Path | None) -> None:
        self.packs = list_packs(*map(Path, self.choices.setup.packs))
        self.shown = next((at for at, each in enumerate(self.packs) if each.path == shown), 0)

    def layout(self, size: Size) -> None:
        px, add = self.app.px, self.form.add
        rows = max(1, min(_MOST_ROWS, len(self.packs)))
        room = self.frame(size, px(980), px(_ROW * rows + 130))
        pack = (self.packs[self.shown].item if self.packs else None) or Pack()
        bare = None if pack.cards.by_name else "Choose a pack that has cards."
        is_own = self.packs and self.packs[self.shown].path.parent == user_packs()
        options = [
            Option(
                "Delete…", self._ask_to_delete, reason=None if is_own else "Choose a pack of yours."
            ),
            Option("Import…", self._browse),
            Option("See the cards", lambda: open_almanac(self.app, pack.cards), reason=bare),
            Option("Print…", lambda: print_pack(self.app, pack), reason=bare),
            Option("Done", style="primary"),
        ]
        self.form.focus(self.button_row(room, options)[-1])
        add(Label(cut_bottom(room, px(34), px(10)), _HINT, 21, palette.MUTED))
        if not self.packs:
            add(Label(room, _NONE_YET, 23, palette.MUTED, "italic", "centre"))
            return
        listing = _Switches(
            room,
            self.packs,
            px(_ROW),
            self._paint,
            self._show,
            self._switch,
            label=lambda each: each.name,
            selected=self.shown,
        )
        self.form.focus(add(listing))

    def take_file(self, path: Path) -> None:
        take_dropped_pack(self.app, path, self._imported)

    def _show(self, each: Listed[Pack]) -> None:
        self.shown = self.packs.index(each)
        self.refresh()

    def _switch(self, each: Listed[Pack]) -> None:
        files = self.choices.setup.packs
        if str(each.path) in files:
            _choose(self.app, self.choices, [file for file in files if file != str(each.path)])
        else:
            switch_on(self.app, self.choices, each.path)
        self._show(each)

    def _ask_to_delete(self) -> None:
        each = self.packs[self.shown]

        def delete() -> None:
            others = [file for file in self.choices.setup.packs if file != str(each.path)]
            if _choose(self.app, self.choices, others):
                attempt(self.app, "Not deleted", each.path.unlink)
            self._list(None)
            self.refresh()

        words = f"{each.path.name} will be gone for good. Saved games with {each.name} still open."
        confirm(self.app, "Delete this pack?", words, "Delete", delete, danger=True)

    def _browse(self) -> None:
        choose_file(self.app, "Import a pack", Path.home(), ENDINGS, self.take_file)

    def _imported(self, path: Path) -> None:
        switch_on(self.app, self.choices, path)
        self._list(path)
        self.refresh()

    def _paint(
        self, surface: pygame.Surface, row: pygame.Rect, each: Listed[Pack], _: bool
    ) -> None:
        px, pack = self.app.px, each.item
        first = next(iter(pack.cards.by_name.values()), None) if pack else None
        back = card_back(Deck.GOLD if pack else None, px(76))
        face = card_with_valves(first, px(76)) if first else back
        left = put(surface, face, midleft=(row.left + px(12), row.centery)).right + px(16)
        on = str(each.path) in self.choices.setup.packs
        switch = pygame.Rect(0, 0, px(84), px(44)).move_to(
            midright=(row.right - px(16), row.centery)
        )
        draw_panel(surface, switch, palette.BRASS if on else palette.NIGHT, palette.EDGE, px(22), 1)
        word = line("On" if on else "Off", px(23), palette.INK if on else palette.MUTED, "bold")
        put(surface, word, center=switch.center)
        width = switch.left - left - px(12)
        twins = sum(other.name == each.name for other in self.packs) > 1
        name = f"{each.name} ({each.path.name})" if twins else each.name
        facts = f"{capital(pack.summary)}. {pack.about}" if pack else ""
        about = each.error.problems[0].brief if each.error else facts
        colour = palette.MUTED if pack else palette.BAD
        put(
            surface,
            line(name, px(25), face="bold", width=width),
            bottomleft=(left, row.centery + px(2)),
        )
        put(surface, line(about, px(21), colour, width=width), topleft=(left, row.centery + px(2)))
