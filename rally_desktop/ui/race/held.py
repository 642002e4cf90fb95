"""What is in the player's hand, as it follows the pointer."""

from functools import lru_cache

import pygame

from rally_desktop.controls.race.pending import HeldCard, HeldDice
from rally_desktop.rules.cards import Part
from rally_desktop.rules.machine import Cell, facing, grid, turned, without
from rally_desktop.ui.paint import cards, icons, palette
from rally_desktop.ui.paint.blocks import draw_centred
from rally_desktop.ui.paint.dice import die_face
from rally_desktop.ui.paint.valves import draw_valves
from rally_desktop.ui.race.base import RaceTable
from rally_desktop.ui.race.bench import draw_dice
from rally_desktop.ui.tabletop.marks import draw_ring

_DIE, _FAN, _SMALLEST_CARD = 58, 34, 110


def let_fall(scene: RaceTable, rect: pygame.Rect) -> None:
    """What was held slides on from where it is now."""
    thing = scene.panel.held
    if isinstance(thing, HeldCard):
        scene.tweens.put((thing.source, thing.number), rect)
        scene.pointer.focus((thing.source, thing.number))
    elif isinstance(thing, HeldDice):
        for place in thing.dice:
            scene.tweens.put(scene.station.die_key(place), rect)


def outline(scene: RaceTable) -> pygame.Rect | None:
    thing, px, spot = scene.panel.held, scene.app.px, scene.pointer.spot
    if isinstance(thing, HeldCard):
        if cell := _snapped(scene):
            return scene.bench.rect(cell)
        size = max(scene.bench.size, px(_SMALLEST_CARD))
        rect = pygame.Rect(0, 0, size, size).move_to(center=scene.pointer.pos)
        # It rides above the drop zones, so as not to hide them.
        return rect.move_to(bottom=min(rect.bottom, scene.areas.action.top))
    if thing is None:
        return None
    count = len(thing.dice) if isinstance(thing, HeldDice) else 1
    rect = pygame.Rect(0, 0, px(_DIE + _FAN * (count - 1)), px(_DIE))
    rect.center = scene.pointer.pos
    small = spot is not None and spot.rect.height < scene.areas.hand.height
    return rect.union(spot.rect) if spot and small else rect


def draw(scene: RaceTable, surface: pygame.Surface) -> None:
    thing, px = scene.panel.held, scene.app.px
    x, y = scene.pointer.pos
    if isinstance(thing, HeldCard):
        _draw_card(scene, surface, thing)
    elif isinstance(thing, HeldDice):
        left = x - px(_FAN) * (len(thing.dice) - 1) // 2
        for number, place in enumerate(thing.dice):
            die = scene.panel.pool[place]
            face = _tilted(die_face(die, px(_DIE)), 9 if number % 2 else -9)
            draw_centred(surface, face, (left + number * px(_FAN), y - px(18)))
    elif thing:
        draw_centred(surface, icons.icon("cog", px(44)), (x + px(20), y - px(24)))


def _snapped(scene: RaceTable) -> Cell | None:
    spot = scene.pointer.spot
    match spot and spot.key:
        case ("cell", int(x), int(y)) if scene.pointed.tone != "bad" or scene.pointer.by_keys:
            return x, y
    return None


def _draw_card(scene: RaceTable, surface: pygame.Surface, thing: HeldCard) -> None:
    rect, cell, card = outline(scene), _snapped(scene), thing.card
    assert rect is not None
    if not isinstance(card, Part):
        surface.blit(cards.card_face(card, rect.width), rect)
        return
    moved = thing.number if thing.source == "part" else -1
    turn = scene.pointed.turn if cell else None
    valves = turned(card.valves, thing.turn if turn is None else turn)
    joined = valves & facing(grid(without(scene.machine, moved)), cell) if cell else 0
    if not cell:
        surface.blit(_shadow(rect.width), rect.move(scene.app.px(8), scene.app.px(12)))
    surface.blit(cards.card_face(card, rect.width, pipes=valves), rect)
    if cell or scene.pointed.tone == "bad":
        colour = palette.GOOD if joined and scene.pointed.tone != "bad" else palette.BAD
        draw_ring(surface, rect, colour, scene.app.scale)
    draw_valves(surface, rect, valves & ~joined, joined)
    if thing.source == "part":
        draw_dice(surface, scene.seat.part(thing.number), rect)


@lru_cache(maxsize=2)
def _shadow(size: int) -> pygame.Surface:
    shadow = pygame.Surface((size, size), pygame.SRCALPHA)
    pygame.draw.rect(shadow, (0, 0, 0, 90), shadow.get_rect(), border_radius=size // 12)
    return shadow


@lru_cache(maxsize=16)
def _tilted(face: pygame.Surface, degrees: int) -> pygame.Surface:
    return pygame.transform.rotozoom(face, degrees, 1)
