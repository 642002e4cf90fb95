"""The rules reference: a list of topics to search, beside the open page."""

from contextlib import suppress

import pygame

from rally_desktop.content.cards import shipped_box
from rally_desktop.content.problems import BadFile
from rally_desktop.content.reference import RULING, Paragraph, Topic, find_topic, search, topics
from rally_desktop.content.track.assembly import Placed
from rally_desktop.content.track.maps import read_tile
from rally_desktop.folders import TRACKS
from rally_desktop.rig.pieces import TOKENS
from rally_desktop.rules.cards import Deck, Effect, Kind
from rally_desktop.ui.app import App
from rally_desktop.ui.paint import icons, palette
from rally_desktop.ui.paint.blocks import (
    FADED_INK,
    RED_INK,
    abreast,
    blank,
    centred,
    put,
    stacked,
    tag,
)
from rally_desktop.ui.paint.cache import PICTURES, kept_in
from rally_desktop.ui.paint.cards import card_back, card_with_valves
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.text import line, paragraph
from rally_desktop.ui.rig.art import token_face
from rally_desktop.ui.scene import Size
from rally_desktop.ui.scenes.search_page import SearchPage
from rally_desktop.ui.track.layout import Layout
from rally_desktop.ui.track.painter import paint
from rally_desktop.ui.track.projection import Projection
from rally_desktop.ui.widgets import Label, ScrollList, add_page, cut_left, cut_top

_NOTE_PAPER = (231, 214, 176)
_LIST, _LONGEST_LINE = 520, 1180
_GAP, _LEAST_FIGURE = 13, 180


def open_rules(app: App, topic: str = "") -> None:
    """At the page for a refusal's code, an effect, a Challenge, a phase, an icon or a page's id."""
    app.push(RulesScene(app, find_topic(topic) or topics()[0]))


def topic_icon(name: str, size: int) -> pygame.Surface:
    if "/" in name:
        return token_face(TOKENS[name.rpartition("/")[2].title()], size)
    if name == Kind.DISCARD:
        return icons.effect_icon(Effect(Kind.DISCARD), size)
    return card_back(Deck(name), size) if name in tuple(Deck) else icons.icon(name, size)


@kept_in(PICTURES)
def figure(name: str, size: int) -> pygame.Surface:
    """One of the things that a topic `shows`."""
    side, _, tile = name.partition("/")
    if not tile:
        return card_with_valves(shipped_box().by_name[name], size, corner=True)
    picture, found = pygame.Surface((size, size), 0, 32), read_tile(TRACKS / side / f"{tile}.tmx")
    paint(
        picture, Layout(found.side, [Placed(found)], surround=False), Projection(size), words=False
    )
    draw_panel(picture, picture.get_rect(), None, palette.BRASS_DARK, 0, max(2, size // 90))
    return picture


class RulesScene(SearchPage):
    def __init__(self, app: App, topic: Topic) -> None:
        super().__init__(app, "Rules")
        self.topic = topic
        self.found = list(topics())
        self._opening = True

    def searched(self) -> None:
        self.found = search(self.query)
        if self.found and self.query.strip():
            self.topic = self.found[0]

    def layout(self, size: Size) -> None:
        px, add = self.app.px, self.form.add
        room = self.frame(size)
        room.inflate_ip(min(0, px(_LIST + _LONGEST_LINE) - room.width), 0)
        side = self.panel(cut_left(room, px(_LIST), px(24)))
        self.search_box(cut_top(side, px(52), px(12)))
        chosen = self.found.index(self.topic) if self.topic in self.found else None
        listing = ScrollList(
            side,
            self.found,
            px(56),
            self._paint_row,
            self._open,
            label=lambda topic: topic.title,
            selected=chosen,
        )
        self.form.focus(add(listing))
        if not self.found:
            add(Label(cut_top(side, px(90)), "No page has those words.", 23, align="centre"))
        sheet = self.parchment(room)
        add_page(self.form, sheet, self._page(*sheet.size), px(_GAP), self.topic.id)

    def draw_above(self, surface: pygame.Surface) -> None:
        if self._opening:  # The words come first, and the pictures a frame later.
            self._opening = False
            self.app.soon(self.refresh)

    def _open(self, topic: Topic) -> None:
        self.topic = topic
        self.refresh()

    def _paint_row(
        self, surface: pygame.Surface, row: pygame.Rect, topic: Topic, lit: bool
    ) -> None:
        px, y = self.app.px, row.centery
        put(surface, topic_icon(topic.icon, px(34)), midleft=(row.left + px(12), y))
        right = row.right - px(12)
        place = self.found.index(topic)
        if place == 0 or self.found[place - 1].section != topic.section:
            section = line(topic.section, px(21), palette.MUTED, "italic")
            right = put(surface, section, midright=(right, y)).left
        left, colour = row.left + px(58), palette.BRASS_LIT if lit else palette.PARCHMENT
        put(surface, line(topic.title, px(23), colour, width=right - left), midleft=(left, y))

    def _page(self, width: int, height: int) -> list[pygame.Surface]:
        px, topic = self.app.px, self.topic
        names = [
            line(topic.section, px(23), FADED_INK, "italic"),
            line(topic.title, px(40), palette.INK, "title", width - px(110)),
        ]
        heading = abreast([topic_icon(topic.icon, px(84)), stacked(names)], px(22))
        rule = blank(width, px(8))
        rule.fill(palette.BRASS_DARK, (0, px(3), width, max(1, px(2))))
        blocks = [heading, rule, *(self._block(each, width) for each in topic.paragraphs)]
        if topic.shows and not self._opening:
            gap = px(24)
            side = min(px(340 if "/" in topic.shows[0] else 240), width // len(topic.shows) - gap)
            left = height - sum(block.height + px(_GAP) for block in blocks) - px(_GAP) - px(6)
            if px(_LEAST_FIGURE) <= left < side:  # Smaller and whole, rather than cut by the foot.
                side = left
            with suppress(BadFile, KeyError):  # The rules stay readable if the box is edited.
                figures = abreast([figure(name, side) for name in topic.shows], gap)
                blocks += [blank(1, px(6)), centred(figures, width)]
        return blocks

    def _block(self, said: Paragraph, width: int) -> pygame.Surface:
        px = self.app.px
        if said.icon:
            words = paragraph(said.words, px(26), width - px(84), palette.INK)
            return abreast([blank(px(4), 1), topic_icon(said.icon, px(44)), words], px(16))
        if not said.mark:
            return paragraph(said.words, px(26), width, palette.INK)
        mark = tag(said.mark, px(21), RED_INK if said.mark == RULING else palette.BLUEPRINT)
        words = paragraph(said.words, px(24), width - mark.width - px(44), palette.INK)
        inside = abreast([mark, words], px(16), level=False)
        note = blank(width, inside.height + px(20))
        draw_panel(note, note.get_rect(), _NOTE_PAPER, None, px(10))
        note.blit(inside, (px(14), px(10)))
        return note
