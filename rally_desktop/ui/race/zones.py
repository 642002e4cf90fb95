"""Dashed boxes that take what is held, and buttons that make a move."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import cache, partial
from typing import TYPE_CHECKING

import pygame

from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import draw_centred, put
from rally_desktop.ui.paint.text import paragraph
from rally_desktop.ui.paint.tooltip import Tooltip
from rally_desktop.ui.race.bench import veil
from rally_desktop.ui.tabletop.marks import dashed, draw_ring
from rally_desktop.ui.tabletop.spots import Action, Spot
from rally_desktop.ui.widgets import Button
from rally_desktop.ui.widgets.theme import Style

if TYPE_CHECKING:
    from rally_desktop.ui.race.scene import RaceScene

Tip = Callable[[], Tooltip | None]


def zone(
    scene: RaceScene,
    key: Hashable,
    rect: pygame.Rect,
    label: str,
    picture: pygame.Surface,
    press: Action | None,
    tip: Tip,
    topic: str,
) -> None:
    """It is dim while it has no `press`."""
    spot = scene.pointer.add(Spot(key, rect, press, tip, topic=topic, stop=press is not None))
    px, scale = scene.app.px, scene.app.scale
    colour = palette.BRASS if press else (122, 104, 84)
    ink = palette.PARCHMENT if press else (176, 160, 138)
    words = paragraph(label, px(22), rect.width - px(16), ink, centred=True)

    def paint(surface: pygame.Surface) -> None:
        lit = press is not None and scene.pointer.spot is spot
        surface.blit(dashed(rect.size, palette.GOOD if lit else colour, scale), rect)
        top = rect.centery - (picture.height + px(8) + words.height) // 2
        draw_centred(surface, picture, (rect.centerx, top + picture.height // 2))
        put(surface, words, midtop=(rect.centerx, top + picture.height + px(8)))

    scene.painters.append(paint)


def button(
    scene: RaceScene,
    rect: pygame.Rect,
    label: str,
    press: Action,
    tip: Tip | None = None,
    style: Style = "plain",
    reason: str | None = None,
    size: int = 22,
    icon: pygame.Surface | None = None,
) -> Spot:
    """A button whose tip shows at once, and may be a forecast."""
    scene.form.add(Button(rect, label, press, style, reason, size=size, icon=icon))
    if reason:
        tip = partial(Tooltip, "", [reason]) if scene.pointer.by_keys else None
    spot = Spot(("button", label), rect, None if reason else press, tip)
    return scene.pointer.add(spot)


def ring(scene: RaceScene, rect: pygame.Rect, colour: palette.Rgb = palette.GOOD) -> None:
    scene.painters.append(lambda surface: draw_ring(surface, rect, colour, scene.app.scale))


def dim(scene: RaceScene, part: pygame.Rect) -> None:
    """For a part that has nothing to do with the choice at hand."""
    picture(scene, veil(part.width, (*palette.BLUEPRINT, 130)), part)


def picture(scene: RaceScene, image: pygame.Surface, rect: pygame.Rect) -> None:
    scene.painters.append(lambda surface: surface.blit(image, rect))


def caption(scene: RaceScene, words: pygame.Surface, rect: pygame.Rect) -> None:
    """A picture that tips and arrows keep off."""
    picture(scene, words, rect)
    scene.captions.append(words.get_bounding_rect().move(rect.topleft))


def slow_picture(scene: RaceScene, paint: Callable[[], pygame.Surface], rect: pygame.Rect) -> None:
    """Painted when it is first drawn, so that a rehearsal can pause before it."""
    image = cache(paint)
    scene.painters.append(lambda surface: surface.blit(image(), rect))
