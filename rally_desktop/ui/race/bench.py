"""A machine drawn as large as its room allows."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from rally_desktop.rules.dice import Die
from rally_desktop.rules.machine import Cell, Fitted, Machine, facing, grid
from rally_desktop.ui.paint import cards, chassis, icons
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.dice import die_face
from rally_desktop.ui.paint.valves import draw_valves

_SPARE_ROWS, _SPARE_COLUMNS = 2 * chassis.MARGIN, 1.4
"""Room round the machine, for the wheels and for the edge of a card that joins it."""
_SIZE_STEP = 1.04
"""Cards come in few sizes, since each is painted afresh."""
_SMALLEST_CARD = 12


class Bench:
    def __init__(self) -> None:
        self.size = 1
        self.area = pygame.Rect()
        self._origin = (0, 0)

    def frame(self, machine: Machine, area: pygame.Rect, largest: int) -> None:
        xs, ys = zip(*(fitted.cell for fitted in machine), strict=True)
        across, down = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
        fits = min(area.width / (across + _SPARE_COLUMNS), area.height / (down + _SPARE_ROWS))
        steps = max(0, math.ceil(math.log(largest / max(1, fits), _SIZE_STEP)))
        self.area, self.size = area, max(_SMALLEST_CARD, int(largest / _SIZE_STEP**steps))
        self._origin = (
            area.centerx - across * self.size // 2 - min(xs) * self.size,
            area.centery - down * self.size // 2 - min(ys) * self.size,
        )

    def rect(self, cell: Cell) -> pygame.Rect:
        x, y = self._origin
        return pygame.Rect(x + cell[0] * self.size, y + cell[1] * self.size, self.size, self.size)

    def cells(self) -> Iterator[Cell]:
        """Those that show, if only in part."""
        x, y = self._origin
        for row in range((self.area.top - y) // self.size, (self.area.bottom - y) // self.size + 1):
            first, last = (self.area.left - x) // self.size, (self.area.right - x) // self.size
            yield from ((column, row) for column in range(first, last + 1))

    def slot(self, fitted: Fitted, number: int) -> pygame.Rect:
        return cards.slot_rects(fitted.card, self.size)[number].move(self.rect(fitted.cell).topleft)


class Look(NamedTuple):
    """How a machine's parts are to be shown."""

    loose: frozenset[int] = frozenset()
    doomed: frozenset[int] = frozenset()


def draw_machine(
    surface: pygame.Surface,
    machine: Machine,
    rects: Mapping[int, pygame.Rect],
    look: Look | None = None,
    wheels: float = 0.0,
    bounce: int = 0,
) -> None:
    """Parts with no rect are left out. `wheels` is how far they have turned."""
    look = look or Look()
    shown = tuple(fitted for fitted in machine if fitted.id in rects)
    if not shown:
        return
    places = [rects[fitted.id] for fitted in shown]
    size = places[0].width
    if fixed := [rects[fitted.id] for fitted in shown if fitted.id not in look.loose]:
        chassis.draw_chassis(surface, fixed, size, wheels)
    whole = places[0].unionall(places)
    corners = tuple((place.x - whole.x, place.y - whole.y) for place in places)
    surface.blit(_body(shown, corners, size, whole.size, look), whole.move(0, -bounce))


def draw_part(surface: pygame.Surface, fitted: Fitted, rect: pygame.Rect) -> None:
    surface.blit(cards.card_face(fitted.card, rect.width, pipes=fitted.valves), rect)
    draw_valves(surface, rect, fitted.valves)
    draw_dice(surface, fitted, rect)


@lru_cache(maxsize=3)
def _body(
    parts: Machine, corners: tuple[Cell, ...], size: int, extent: tuple[int, int], look: Look
) -> pygame.Surface:
    """All the cards as one picture, which is far quicker to draw in every frame."""
    body, cells = pygame.Surface(extent, pygame.SRCALPHA), grid(parts)
    placed = [
        (part, pygame.Rect(at, (size, size))) for part, at in zip(parts, corners, strict=True)
    ]
    for fitted, rect in placed:
        body.blit(cards.card_face(fitted.card, size, pipes=fitted.valves), rect)
    for fitted, rect in placed:
        joined = fitted.valves & facing(cells, fitted.cell)
        draw_valves(body, rect, fitted.valves & ~joined, joined)
    for fitted, rect in placed:
        draw_dice(body, fitted, rect)
        if fitted.id in look.doomed:
            body.blit(veil(size, (150, 24, 12, 140)), rect)
            mark = icons.icon("damage", size // 2)
            put(body, mark, center=rect.center)
        elif fitted.id in look.loose:
            body.blit(veil(size, (60, 68, 76, 165)), rect)
    return body


def draw_dice(surface: pygame.Surface, fitted: Fitted, rect: pygame.Rect) -> None:
    card = fitted.card
    if any(fitted.pips):
        slots = zip(card.slots, fitted.pips, cards.slot_rects(card, rect.width), strict=True)
        for colour, pips, place in slots:
            if pips:
                surface.blit(_spent(Die(colour, pips), place.width), place.move(rect.topleft))
    if any(fitted.stored):
        for kept, place in zip(fitted.stored, cards.storage_rects(card, rect.width), strict=True):
            if kept:
                face = die_face(Die(kept), place.width * 3 // 4)  # The crate shows round it.
                put(surface, face, center=place.move(rect.topleft).center)


def draw_pool(surface: pygame.Surface, pool: Sequence[Die], row: pygame.Rect, size: int) -> None:
    """Dice shrink, and then overlap, to fit."""
    size = max(size * 3 // 4, min(size, row.width // max(1, len(pool))))
    pitch = min(size + 2, (row.width - size) / max(1, len(pool) - 1))
    for number, die in enumerate(pool):
        surface.blit(die_face(die, size), (row.left + number * pitch, row.centery - size // 2))


@lru_cache(maxsize=72)
def _spent(die: Die, size: int) -> pygame.Surface:
    """Sooty but for its pips, to tell it from a fresh die and from an empty slot."""
    fresh = die_face(die, size)
    face = fresh.copy()
    face.fill((196, 192, 188), special_flags=pygame.BLEND_RGB_MULT)
    pips = pygame.mask.from_threshold(fresh, "white", (50, 50, 50))
    return pips.to_surface(face, setsurface=fresh, unsetcolor=None)


@lru_cache(maxsize=8)
def veil(size: int, colour: tuple[int, int, int, int]) -> pygame.Surface:
    cover = pygame.Surface((size, size), pygame.SRCALPHA)
    pygame.draw.rect(cover, colour, cover.get_rect(), border_radius=size // 16)
    return cover
