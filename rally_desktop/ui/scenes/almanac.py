"""The almanac: every card, inventor and Challenge, to leaf through or search."""

from dataclasses import dataclass

import pygame

from rally_desktop.content.cards import shipped_box
from rally_desktop.content.reference import matches
from rally_desktop.content.track.plan import CHALLENGE_TILES
from rally_desktop.rules.cards import Boost, Box, Card, Deck, Inventor, Part
from rally_desktop.rules.course import Challenge, Site
from rally_desktop.rules.dice import Colour
from rally_desktop.rules.words import card_words, challenge_words, kind_words
from rally_desktop.ui.app import App
from rally_desktop.ui.paint import icons, palette
from rally_desktop.ui.paint.blocks import blank, put
from rally_desktop.ui.paint.cards import card_with_valves
from rally_desktop.ui.paint.pawns import portrait
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.scene import Size
from rally_desktop.ui.scenes import detail_panels
from rally_desktop.ui.scenes.rules import open_rules
from rally_desktop.ui.scenes.search_page import SearchPage
from rally_desktop.ui.widgets import (
    Button,
    Choice,
    Gallery,
    Label,
    add_page,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
)

_ALL, _INVENTORS, _CHALLENGES = "all", "inventors", "challenges"
_SHELVES = {
    _ALL: "All",
    Deck.GOLD: "Gold",
    Deck.SILVER: "Silver",
    Deck.COPPER: "Copper",
    Deck.BOOST: "Boosts",
    _INVENTORS: "Inventors",
    _CHALLENGES: "Challenges",
}
_SQUARE_SHELVES = {_INVENTORS: 4, _CHALLENGES: 3}
"""These hold little, and so fill the page with so many cells each way."""
_EXAMPLES = {
    Site.GLACIER: Challenge(Site.GLACIER, Colour.HEAT),
    Site.JUMP: Challenge(Site.JUMP),
} | CHALLENGE_TILES


@dataclass(frozen=True)
class Entry:
    name: str
    shelf: str
    thing: Card | Inventor | Challenge
    words: str
    """All that a search looks through."""


def entries(box: Box) -> list[Entry]:
    def said(card: Card) -> str:
        storage = "storage" if isinstance(card, Part) and card.storage else ""
        return " ".join((card.name, kind_words(card), *card_words(card), storage))

    cards: list[Card] = [*box.parts, *box.boosts]
    found = [
        Entry(card.name, deck, card, said(card))
        for deck in Deck
        for card in sorted(cards, key=lambda card: card.name)
        if card.deck is deck
    ]
    for one in box.inventors:
        words = " ".join((one.name, one.about, said(one.cockpit), said(one.part)))
        found.append(Entry(one.name, _INVENTORS, one, words))
    for site in Site:
        words = f"{site.label} Challenge {challenge_words(_EXAMPLES[site])}"
        found.append(Entry(site.label, _CHALLENGES, _EXAMPLES[site], words))
    return found


def _medallion(site: Site, side: int) -> pygame.Surface:
    """As on the track: the icon's dark outline would be lost on a panel."""
    disc, radius = blank(side, side), side // 2 - 1
    centre = disc.get_rect().center
    pygame.draw.aacircle(disc, palette.BRASS, centre, radius)
    pygame.draw.aacircle(disc, palette.PARCHMENT, centre, radius * 0.92)
    put(disc, icons.icon(site, side * 5 // 8), center=centre)
    return disc


def open_almanac(app: App, box: Box | None = None) -> None:
    app.push(AlmanacScene(app, box or shipped_box()))


class AlmanacScene(SearchPage):
    def __init__(self, app: App, box: Box) -> None:
        super().__init__(app, "Almanac")
        self._entries = self.found = entries(box)
        self.shelf = _ALL
        self.entry = self.found[0]

    def searched(self) -> None:
        shelved = [each for each in self._entries if self.shelf in (_ALL, each.shelf)]
        self.found = [each for each in shelved if matches(self.query, each.words)]
        self.found.sort(key=lambda each: not matches(self.query, each.name))
        if self.found:
            self.entry = self.found[0]

    def layout(self, size: Size) -> None:
        px, add = self.app.px, self.form.add
        room = self.frame(size)
        detail = cut_right(room, min(px(540), room.width * 2 // 5), px(24))
        room = self.panel(room)
        top = cut_top(room, px(52), px(14))
        if top.width < px(900):
            self.search_box(cut_right(self.bar, px(320)))
        else:
            self.search_box(cut_left(top, max(px(220), top.width - px(860)), px(14)))
        add(Choice(top, _SHELVES, self.shelf, self._shelve))
        across = max(1, room.width // px(196))
        height = (room.width - px(20)) // across
        if self.shelf in _SQUARE_SHELVES:
            across = _SQUARE_SHELVES[self.shelf]
            height = room.height // across
        grid = Gallery(
            room,
            self.found,
            height,
            self._paint_cell,
            self._open,
            columns=across,
            label=lambda entry: entry.name,
            selected=self.found.index(self.entry) if self.entry in self.found else None,
        )
        self.form.focus(add(grid))
        if not self.found:
            add(Label(room, "Nothing here has those words.", 26, align="centre"))
        self._lay_detail(self.parchment(detail))

    def _lay_detail(self, sheet: pygame.Rect) -> None:
        px, thing = self.app.px, self.entry.thing
        foot, width = cut_bottom(sheet, px(48), px(12)), sheet.width
        if isinstance(thing, Inventor):
            blocks, topic = detail_panels.inventor_plate(self.app, thing, width), "setting-up"
        elif isinstance(thing, Challenge):
            blocks, topic = detail_panels.challenge_plate(self.app, thing, width), thing.site.value
        else:
            blocks = detail_panels.card_plate(self.app, thing, width)
            topic = "boosts" if isinstance(thing, Boost) else "firing"
        add_page(self.form, sheet, blocks, px(10), self.entry.name)
        self.form.add(Button(foot, "Read the rule", lambda: open_rules(self.app, topic), size=22))

    def _shelve(self, shelf: str) -> None:
        self.shelf = shelf
        self.searched()
        self.refresh()

    def _open(self, entry: Entry) -> None:
        self.entry = entry
        self.refresh()

    def _paint_cell(
        self, surface: pygame.Surface, cell: pygame.Rect, entry: Entry, _: bool
    ) -> None:
        px, thing = self.app.px, entry.thing
        side = cell.height - px(18)
        if not isinstance(thing, Inventor | Challenge):
            put(surface, card_with_valves(thing, side, corner=True), center=cell.center)
            return
        side -= px(40)
        if isinstance(thing, Inventor):
            picture, name = portrait(thing.name, side), thing.short or thing.name
        else:
            picture, name = _medallion(thing.site, min(side, px(210))), entry.name
        put(surface, picture, midbottom=(cell.centerx, cell.top + px(12) + side))
        words = line(name, px(22), palette.PARCHMENT, "bold", cell.width - px(8))
        put(surface, words, midbottom=(cell.centerx, cell.bottom - px(10)))
