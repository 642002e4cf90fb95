"""Card faces, built up from cached layers. They are square, and all the surfaces are shared."""

import math
from functools import partial

import pygame

from rally_desktop.rules.cards import BULB, HIDDEN, STAR, Boost, Card, Corner, Deck, Part
from rally_desktop.ui.paint import dice, icons, kit, signs, text
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.boost_face import boost_foot, draw_steps
from rally_desktop.ui.paint.cache import PICTURES, kept_in
from rally_desktop.ui.paint.card_layout import LARGEST_SIGN, PICTURED, layout, scaled
from rally_desktop.ui.paint.illustrations import draw_illustration
from rally_desktop.ui.paint.palette import BRASS, BRASS_LIT, INK, NIGHT, PARCHMENT
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.valves import REACH, draw_pipes, draw_valves

_NARROWEST = 0.8
"""How far a long name may be squeezed before it takes a second line."""
_TIGHTEST = 0.6
"""And how far a line may be squeezed before it is cut short."""
_NAME_WIDTH = 0.86
_LEAST_LAYER = 240
_PAPER = (251, 243, 221)
_TINTS = {
    Deck.GOLD: "#fbe7a6",
    Deck.SILVER: "#e2ebf2",
    Deck.COPPER: "#f8d9bd",
    Deck.BOOST: "#e6dbf5",
    None: "#d3eee0",
}
"""The ground of a small card, whose frame alone is too thin to tell its deck."""


def slot_rects(part: Part, size: int) -> tuple[pygame.Rect, ...]:
    """Where each slotted die goes, from the card's top left."""
    return tuple(rect.copy() for rect in layout(part, size).slots)


def storage_rects(part: Part, size: int) -> tuple[pygame.Rect, ...]:
    return tuple(rect.copy() for rect in layout(part, size).storage)


def card_back(deck: Deck | None, size: int) -> pygame.Surface:
    return _layer("back", deck, size)


@kept_in(PICTURES)
def card_face(card: Card, size: int, *, pipes: int = 0) -> pygame.Surface:
    """The card without valves or dice.

    `pipes` are the edges, as valve bits, to which pipework runs from the picture.
    """
    return _painted(card, size, False, pipes)


def _painted(card: Card, size: int, corner: bool, pipes: int) -> pygame.Surface:
    if card == HIDDEN:
        return card_back(Deck.BOOST, size)
    if size < PICTURED:
        face = _small_ground(card, size)
    else:
        face = _layer("backdrop", card.deck, size).copy()
        draw_pipes(face, face.get_rect(), pipes)
        foot = layout(card, size).panel if isinstance(card, Part) else boost_foot(card, size)
        head = _draw_head(face, card, foot, corner)
        if corner:
            _draw_corner(face, card.scrap, head)
    if isinstance(card, Part):
        _draw_workings(face, card)
    else:
        draw_steps(face, card)
    face.blit(_layer("frame", card.deck, size))
    return face


@kept_in(PICTURES)
def card_with_valves(card: Card, size: int, *, corner: bool = False) -> pygame.Surface:
    """A loose card, with its valves open. `corner` shows what it scraps for."""
    if isinstance(card, Boost):
        return _painted(card, size, corner, 0)
    face = _painted(card, size, corner, card.valves)
    draw_valves(face, face.get_rect(), card.valves)
    return face


@kept_in(PICTURES)
def mini_card(part: Part, size: int) -> pygame.Surface:
    """Only the deck's plate and the middle of the picture."""
    face = kit.piece(f"plate-{_style(part.deck)}", size, kit.SQUARE).copy()
    face.set_clip(face.get_rect().inflate(-2 * (size // 14 + 1), 0))
    draw_illustration(face, part, round(size * 0.72), (size // 2, round(size * 0.86)))
    face.set_clip(None)
    return face


def _style(deck: Deck | None) -> str:
    return deck or "inventor"


def _layer(name: str, deck: Deck | None, size: int) -> pygame.Surface:
    return kit.piece(f"{name}-{_style(deck)}", size, kit.SQUARE, _LEAST_LAYER)


def _ground(deck: Deck | None, size: int, fill: str) -> pygame.Surface:
    """The whole of the frame's window, in one paint."""
    body = f'<path d="M0 0H100V100H0Z" fill="{fill}" clip-path="url(#window-{_style(deck)})"/>'
    return kit.shrunk(body, size, size, kit.SQUARE, _LEAST_LAYER)


def _draw_bands(face: pygame.Surface, ground: pygame.Surface, head: int, foot: int) -> None:
    """Covers the picture above `head` and below `foot`."""
    size = face.width
    face.blit(ground, (0, 0), (0, 0, size, head))
    face.blit(ground, (0, foot), (0, foot, size, size - foot))
    for edge in filter(None, (head, foot)):
        rule = scaled(size, 0.03, 0, 0.94, 0.007)
        face.fill(INK, (rule.left, edge - rule.height // 2, rule.width, max(1, rule.height)))


def _small_ground(card: Card, size: int) -> pygame.Surface:
    """Bare, unless the card has no dice to show: so a cockpit can still be found."""
    ground = _ground(card.deck, size, _TINTS[card.deck])
    if isinstance(card, Boost) or card.slots or card.storage:
        return ground.copy()
    face, foot = _layer("backdrop", card.deck, size).copy(), layout(card, size).panel
    draw_illustration(face, card, round(size * 0.5), (size // 2, foot))
    _draw_bands(face, ground, 0, foot)
    if card.per == BULB:
        face.blit(icons.icon("bulb-lit", round(size * 0.3)), (size // 30, size // 14))
    return face


def _draw_head(face: pygame.Surface, card: Card, foot: int, corner: bool) -> int:
    """Draws the picture and the name, and returns where the name's band ends."""
    size = face.width
    lines = _name_lines(card.name, size)
    lettering = max(text.SMALLEST, round(size * 0.1))
    top, step = round(size * (REACH + 0.008)) + 2, round(lettering * 0.9)
    head = top + len(lines) * step + size // 70
    # The picture gives way to the corner above it, and to a tab on its right.
    room = foot - head - (size // 16 if corner and any(card.scrap) else 0)
    height = min(round(size * 0.5), round(room * 1.04))
    aside = size // 16 if isinstance(card, Part) and layout(card, size).tab else 0
    draw_illustration(face, card, height, (size // 2 - aside, foot + round(size * 0.012)))
    _draw_bands(face, _ground(card.deck, size, "url(#card-paper)"), head, foot)
    for at, line in enumerate(lines):
        put(face, line, center=(size // 2, top + at * step + step // 2))
    return head


def _name_lines(name: str, size: int) -> list[pygame.Surface]:
    room = round(size * _NAME_WIDTH)
    lettering = max(text.SMALLEST, round(size * 0.105))
    measure = partial(text.width_of, size=lettering, face="bold")
    lines = [name]
    if measure(name) * _NARROWEST > room and " " in name:
        spaces = [at for at, letter in enumerate(name) if letter == " "]
        middle = min(spaces, key=lambda at: abs(at - len(name) / 2))
        lines = [name[:middle], name[middle + 1 :]]
    widths = [min(max(room, measure(line)), round(room / _TIGHTEST)) for line in lines]
    drawn = [
        text.line(line, lettering, INK, "bold", width)
        for line, width in zip(lines, widths, strict=True)
    ]
    return [
        line if line.width <= room else pygame.transform.smoothscale(line, (room, line.height))
        for line in drawn
    ]


def _draw_corner(face: pygame.Surface, corner: Corner, head: int) -> None:
    """A dark strip that hangs from the name: the dice or the Cogs that the card scraps for."""
    choices = signs.of_corner(corner)
    if not choices:
        return
    size = face.width
    rim, left = max(2, size // 64), round(size * 0.03)
    either = text.line("or", round(size * 0.08), BRASS_LIT, "bold")
    gap = (either.width + 3 * rim) * (len(choices) - 1)
    icons_wide = sum(signs.width([row]) for row in choices)
    sign = min(max(13, round(size * 0.095)), int((size - 2 * left - 3 * rim - gap) / icons_wide))
    tag = pygame.Rect(left, head, round(icons_wide * sign) + gap + 3 * rim, sign + 2 * rim)
    pygame.draw.rect(face, NIGHT, tag, border_bottom_right_radius=2 * rim)
    pygame.draw.rect(face, BRASS, tag, max(1, size // 200), border_bottom_right_radius=2 * rim)
    x = tag.left + 2 * rim
    for at, row in enumerate(choices):
        if at:
            x = put(face, either, midleft=(x + rim, tag.centery - 1)).right + 2 * rim
        place = tag.move_to(left=x).move_to(width=math.ceil(signs.width([row]) * sign))
        signs.draw(face, [row], place, sign, PARCHMENT)
        x = place.right


def _draw_workings(face: pygame.Surface, part: Part) -> None:
    size = face.width
    places = layout(part, size)
    if places.tab:
        _draw_tab(face, places.effects, places.panel)
    if not (part.effects or part.slots or part.storage):
        blank = scaled(size, 0.2, 0.7, 0.6, 0.18)
        face.blit(kit.shrunk('<use href="#blank-plate"/>', *blank.size, (0, 0, 60, 18)), blank)
    for colour, rect in zip(part.slots, places.slots, strict=True):
        face.blit(dice.socket(colour, rect.width), rect)
    for stored, rect in zip(part.storage, places.storage, strict=True):
        face.blit(dice.socket(stored, rect.width, storage=True), rect)
    if places.trigger:
        trigger = _trigger(str(part.per), min(places.trigger.size), places.tab or size < PICTURED)
        put(face, trigger, center=places.trigger.center)
    largest = size * (LARGEST_SIGN if size >= PICTURED else 0.36)
    signs.draw(face, places.rows, places.effects, largest)


def _draw_tab(face: pygame.Surface, effects: pygame.Rect, panel: int) -> None:
    size = face.width
    tab = effects.inflate(2 * (size // 50), 2 * (size // 80))
    face.set_clip((0, 0, size, panel + 1 + size // 200))
    tab.height *= 2
    draw_panel(face, tab, _PAPER, INK, size // 25, max(1, round(size * 0.007)))
    face.set_clip(None)


def _trigger(per: str, width: int, upward: bool) -> pygame.Surface:
    """The pips that one firing needs, or the star, on a pointer from the slots to the effects."""
    if per == STAR:
        mark = '<use href="#icon-star" transform="translate(-6 0) scale(.86)"/>'
    else:
        squeeze = 0.86 if len(per) == 1 else 1.2 / len(per)
        figures = icons.figures(per, BRASS_LIT)
        mark = f'<g transform="translate(-9 0) scale({squeeze} .86)">{figures}</g>'
    outline = "M-44 54V-24L0-56 44-24V54Z" if upward else "M-44-54H16L44 0 16 54H-44Z"
    mark = f'<g transform="translate(8 10) scale(.9)">{mark}</g>' if upward else mark
    body = f'<path d="{outline}" fill="#2b1f14" stroke-width="8"/>{mark}'
    return kit.shrunk(body, width, round(width * 1.2), (-50, -60, 100, 120))
