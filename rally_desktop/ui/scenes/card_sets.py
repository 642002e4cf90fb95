"""Choosing the cards to race with: the box's, or a file of the user's."""

from dataclasses import dataclass
from pathlib import Path

import pygame

from rally_desktop.content.card_warnings import box_warnings
from rally_desktop.content.cards import read_cards, shipped_box
from rally_desktop.content.problems import BadFile
from rally_desktop.content.yamlfile import YAML_ENDINGS
from rally_desktop.core.phrases import counted
from rally_desktop.folders import user_data
from rally_desktop.rules.cards import Box, Deck
from rally_desktop.ui.app import App
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.cards import card_back
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.scene import Size
from rally_desktop.ui.scenes.almanac import open_almanac
from rally_desktop.ui.scenes.race_choices import RaceChoices
from rally_desktop.ui.widgets import (
    Label,
    Option,
    ScrollList,
    Sheet,
    choose_file,
    cut_bottom,
    message,
)


@dataclass(frozen=True)
class _CardSet:
    path: Path | None
    box: Box | None
    about: str

    @property
    def name(self) -> str:
        return self.path.name if self.path else "Standard"


def _folder() -> Path:
    return user_data() / "cards"


def _read(path: Path | None) -> _CardSet:
    try:
        box = read_cards(path) if path else shipped_box()
    except BadFile as error:
        return _CardSet(path, None, error.problems[0].brief)
    cards = counted(sum(len(box.deck(deck)) for deck in Deck), "card")
    return _CardSet(path, box, f"{cards} and {counted(len(box.inventors), 'inventor')}")


class CardSets(Sheet):
    def __init__(self, app: App, choices: RaceChoices) -> None:
        super().__init__(app, "Card set")
        self.choices = choices
        now = Path(choices.setup.cards) if choices.setup.cards else None
        own = sorted(
            path for path in _folder().glob("[!.]*") if path.suffix.lower() in YAML_ENDINGS
        )
        self.sets = [_read(path) for path in dict.fromkeys([None, *own, now])]
        self.chosen = next(each for each in self.sets if each.path == now)

    def layout(self, size: Size) -> None:
        px, add = self.app.px, self.form.add
        room = self.frame(size, px(860), px(84 * min(5, len(self.sets)) + 160))
        box = self.chosen.box
        unreadable = None if box and box.by_name else "This set has no cards to show."
        options = [
            Option("Open a file…", self._browse),
            Option("See the cards", lambda: open_almanac(self.app, box), reason=unreadable),
            Option("Cancel"),
            Option("Use this set", lambda: self._use(self.chosen.path), "primary"),
        ]
        self.button_row(room, options)
        hint = f"Card files of your own are listed from {_folder()}"
        add(Label(cut_bottom(room, px(60), px(12)), hint, 21, palette.MUTED, wrap=True))
        listing = ScrollList(
            room,
            self.sets,
            px(84),
            self._paint,
            self._show,
            lambda each: self._use(each.path),
            label=lambda each: each.name,
            selected=self.sets.index(self.chosen),
        )
        self.form.focus(add(listing))

    def _show(self, chosen: _CardSet) -> None:
        self.chosen = chosen
        self.refresh()

    def _browse(self) -> None:
        choose_file(self.app, "Open a card file", _folder(), YAML_ENDINGS, self._use)

    def _use(self, path: Path | None) -> None:
        try:
            self.choices.choose_cards(path)
        except BadFile as error:
            message(self.app, "These cards cannot be used", str(error))
            return
        self.dismiss()
        if path and (warnings := box_warnings(self.choices.box)):
            message(self.app, "About these cards", "\n".join(f"• {each}" for each in warnings))

    def _paint(self, surface: pygame.Surface, row: pygame.Rect, each: _CardSet, _: bool) -> None:
        px = self.app.px
        back = card_back(Deck.GOLD if each.box else None, px(60))
        left = put(surface, back, midleft=(row.left + px(12), row.centery)).right + px(16)
        width = row.right - left - px(12)
        name = line(each.name, px(25), face="bold", width=width)
        about = line(each.about, px(21), palette.MUTED if each.box else palette.BAD, width=width)
        put(surface, name, bottomleft=(left, row.centery + px(2)))
        put(surface, about, topleft=(left, row.centery + px(2)))
