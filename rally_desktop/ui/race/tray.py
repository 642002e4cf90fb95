"""The tray: the hand and its drop zones, the buttons, and a move that waits for a yes."""

from collections.abc import Sequence
from functools import partial

import pygame

from rally_desktop.controls.race.pending import Confirm, HeldCard
from rally_desktop.rules.cards import Card
from rally_desktop.ui.paint import cards, icons, palette
from rally_desktop.ui.paint.text import line, paragraph
from rally_desktop.ui.race.areas import HAND
from rally_desktop.ui.race.base import RaceTable
from rally_desktop.ui.widgets import Button, columns, cut_bottom, cut_right


def lay(scene: RaceTable) -> None:
    targets, area, px = scene.panel.targets, scene.areas.action, scene.app.px
    if scene.areas.hand:
        _lay_hand(scene, scene.areas.hand)
    if "bin" in targets:
        scene.zone("bin", area, icons.icon("damage", px(52)))
    elif ("scrap", "dice") in targets:
        _lay_scrap(scene, area)
    elif "finish" in targets:
        _lay_finish(scene, area)
    elif not scene.client.can_act(scene.shown):
        _lay_commands(scene, area)


def lay_confirm(scene: RaceTable, confirm: Confirm) -> None:
    """It takes the whole tray. The safest answer lies where a repeated click would fall."""
    px, targets = scene.app.px, scene.panel.targets
    room = scene.areas.tray.inflate(-px(60), -px(30))
    for key in sorted(scene.panel.of_kind("way"), key=lambda key: targets[key].style != "primary"):
        width = max(px(150), line(targets[key].label, px(24), face="bold").width + px(44))
        place = cut_right(room, width, px(14))
        scene.button(key, place.move_to(height=px(62)).move_to(centery=room.centery), 24)
    words = paragraph(confirm.sentence, px(26), room.width - px(20))
    if words.height > room.height:
        words = paragraph(confirm.sentence, px(21), room.width - px(20))
    words = words.subsurface(words.get_bounding_rect())
    scene.picture(words, words.get_rect(midright=room.move(-px(20), 0).midright))


def _lay_hand(scene: RaceTable, area: pygame.Rect) -> None:
    hand, held = scene.seat.hand, scene.panel.held
    lanes = columns(area, max(HAND, len(hand)))
    for number, (card, lane) in enumerate(zip(hand, lanes, strict=False)):
        size = min(lane.width - scene.app.px(10), lane.height)
        rect = pygame.Rect(0, 0, size, size).move_to(center=lane.center)
        if isinstance(held, HeldCard) and (held.source, held.number) == ("hand", number):
            scene.gap(rect)
            continue
        scene.painters.append(partial(_draw_hand_card, scene, card, number, rect))
        if ("hand", number) in scene.panel.targets:
            scene.spot(("hand", number), rect, stop=not scene.holding)


def _draw_hand_card(
    scene: RaceTable, card: Card, number: int, rect: pygame.Rect, surface: pygame.Surface
) -> None:
    spot = scene.pointer.spot
    if spot and spot.key == ("hand", number) and spot.lift:
        rect = rect.move(0, -scene.app.px(8))
    face = cards.card_with_valves(card, rect.width, corner=True)
    surface.blit(face, scene.tweens.at(("hand", number), rect))


def _lay_scrap(scene: RaceTable, area: pygame.Rect) -> None:
    held, px = scene.panel.held, scene.app.px
    tokens: dict[str, Sequence[str]] = {"dice": ["any"], "cogs": ["cog"]}
    if isinstance(held, HeldCard) and held.source == "hand":
        tokens = {"dice": held.card.scrap.dice, "cogs": ["cog"] * held.card.scrap.cogs}
    for gain, rect in zip(tokens, columns(area, 2, px(6)), strict=True):
        scene.zone(("scrap", gain), rect, _row(tokens[gain], px(50), rect.width - px(24)))


def _row(tokens: Sequence[str], size: int, most: int) -> pygame.Surface:
    size = max(size * 2 // 3, min(size, most // max(1, len(tokens))))
    pitch = min(size, (most - size) // max(1, len(tokens) - 1))
    row = pygame.Surface((size + pitch * max(0, len(tokens) - 1), size), pygame.SRCALPHA)
    row.blits([(icons.icon(token, size), (n * pitch, 0)) for n, token in enumerate(tokens)])
    return row


def _lay_finish(scene: RaceTable, area: pygame.Rect) -> None:
    px, target = scene.app.px, scene.panel.targets["finish"]
    place = cut_bottom(area.move(0, -px(14)), px(62))
    scene.button("finish", place, 27)
    colour = palette.WARNING if target.mark else palette.PARCHMENT
    words = paragraph(target.note, px(21), area.width, colour, centred=True)
    if words.height <= place.top - area.top:
        scene.caption(words, words.get_rect(midbottom=(area.centerx, place.top - px(6))))


def _lay_commands(scene: RaceTable, area: pygame.Rect) -> None:
    px, room = scene.app.px, area.move(0, -scene.app.px(14))
    places = [cut_bottom(room, px(62), px(18)), cut_bottom(room, px(56))]
    for place, command in zip(places, scene.host.commands()[::-1], strict=False):
        button = Button(place, command.label, command.press, command.style, tip=command.tip or None)
        button.size = 27 if place is places[0] else 24
        spot = scene.command(button)
        if command.style == "primary":
            scene.pointer.focus(spot.key)

    def paint_fuse(surface: pygame.Surface) -> None:
        """A line under the button burns down to the moment when it presses itself."""
        if width := round((area.width - px(16)) * scene.host.fuse()):
            surface.fill(
                palette.BRASS_LIT, (area.left + px(8), places[0].bottom + px(4), width, px(5))
            )

    scene.painters.append(paint_fuse)
