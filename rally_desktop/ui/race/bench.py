"""A machine drawn as large as its room allows."""

import math
from collections.abc import Mapping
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
_LEAST_SPARE = 0.3
"""Without the wheels, there is still that edge."""
_SIZE_STEP = 1.04
"""Cards come in few sizes, since each is painted afresh."""
_SMALLEST_CARD = 12


class Bench:
    def __init__(self) -> None:
        self.size = 1
        self.area = pygame.Rect()
        self.has_margin = True
        """Whether there is room for the chassis."""
        self._centred = self._offset = self._slack = (0, 0)

    def frame(
        self,
        machine: Machine,
        area: pygame.Rect,
        largest: int,
        easy: int = 0,
        least: int = _SMALLEST_CARD,
    ) -> None:
        """The chassis goes before cards are smaller than `easy`. At `least`, the bench scrolls."""
        xs, ys = zip(*(fitted.cell for fitted in machine), strict=True)
        across, down = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1

        def fits(columns: float, rows: float) -> float:
            return float(min(area.width / (across + columns), area.height / (down + rows)))

        bare = min(easy, fits(_LEAST_SPARE, _LEAST_SPARE))
        wanted = max(1, fits(_SPARE_COLUMNS, _SPARE_ROWS), bare)
        steps = max(0, math.ceil(math.log(largest / wanted, _SIZE_STEP)))
        size = max(least, int(largest / _SIZE_STEP**steps))
        self.area, self.size, self.has_margin = area, size, size <= fits(_SPARE_ROWS, _SPARE_ROWS)
        self._centred = (
            area.centerx - across * size // 2 - min(xs) * size,
            area.centery - down * size // 2 - min(ys) * size,
        )

        def slack(cards: int, room: int) -> int:
            """As far as half of the cell beyond."""
            return (cards * size + size - room) // 2 if (cards + 0.1) * size > room else 0

        self._slack = slack(across, area.width), slack(down, area.height)
        self.scroll(0, 0)

    def scroll(self, across: float, down: float) -> bool:
        """By so many cards. False if it is at the end."""
        before, moves = self._offset, zip(self._offset, (across, down), self._slack, strict=True)
        x, y = (max(-most, min(most, round(at + by * self.size))) for at, by, most in moves)
        self._offset = x, y
        return self._offset != before

    def scrolls(self) -> list[tuple[int, int]]:
        """The ways in which there is more to see."""
        (x, y), (across, down) = self._offset, self._slack
        more = {(1, 0): x < across, (-1, 0): x > -across, (0, 1): y < down, (0, -1): y > -down}
        return [way for way, hidden in more.items() if hidden]

    def reveal(self, rect: pygame.Rect) -> bool:
        """Scroll it into view. False if nothing moved."""
        inside = rect.clamp(self.area)
        return self.scroll((rect.x - inside.x) / self.size, (rect.y - inside.y) / self.size)

    def rect(self, cell: Cell) -> pygame.Rect:
        x, y = (at - by for at, by in zip(self._centred, self._offset, strict=True))
        return pygame.Rect(x + cell[0] * self.size, y + cell[1] * self.size, self.size, self.size)

    def slot(self, fitted: Fitted, number: int) -> pygame.Rect:
        return cards.slot_rects(fitted.card, self.size)[number].move(self.rect(fitted.cell).topleft)


class Look(NamedTuple):
    """How a machine's parts are to be shown."""

    loose: frozenset[int] = frozenset()
    doomed: frozenset[int] = frozenset()
    chassis: bool = True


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
    fixed = [rects[fitted.id] for fitted in shown if fitted.id not in look.loose]
    if fixed and look.chassis:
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


def pool_rects(count: int, room: pygame.Rect, largest: int) -> list[pygame.Rect]:
    """In the rows in which the dice are largest."""

    def pitch(rows: int) -> int:
        across = math.ceil(max(1, count) / rows)
        return max(4, min(largest * 9 // 8, room.width // across, room.height // rows))

    rows = max(range(1, 9), key=pitch)
    step, across = pitch(rows), math.ceil(count / rows)
    left, top = room.centerx - across * step // 2, room.centery - rows * step // 2
    return [
        pygame.Rect(left + n % across * step, top + n // across * step, step, step).scale_by(8 / 9)
        for n in range(count)
    ]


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
