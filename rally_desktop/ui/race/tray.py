"""The tray: the hand or the plays on offer, the drop zones, the buttons, and a move to confirm."""

from collections.abc import Sequence
from functools import partial

import pygame

from rally_desktop.controls.race.pending import Confirm, HeldCard
from rally_desktop.rules.cards import Card
from rally_desktop.rules.state import Phase
from rally_desktop.table import Status
from rally_desktop.ui.paint import cards, icons, palette
from rally_desktop.ui.paint.text import line, paragraph, width_of
from rally_desktop.ui.race.areas import HAND
from rally_desktop.ui.race.station import FAINT_INK, Station
from rally_desktop.ui.widgets import Button, columns, cut_bottom, cut_right, rows

_BUTTON = 250


def lay(station: Station) -> None:
    targets, area, px = station.panel.targets, station.areas.action.copy(), station.px
    if station.game.phase is Phase.DRAFT and station.seat.hand:
        _lay_hand(station, station.areas.hand)
    else:
        _lay_plays(station, station.areas.hand)
    if "bin" in targets:
        station.zone("bin", area, icons.icon("damage", px(40)))
    elif ("scrap", "dice") in targets:
        _lay_scrap(station, area)
    elif not station.scene.client.can_act(station.index):
        # The result screen has buttons where a late click on the lowest row would fall.
        above = area.move_to(centery=station.areas.hand.centery)
        _lay_commands(station, above if station.game.winners else area)
    else:
        last = cut_right(area, min(px(_BUTTON), area.width * 11 // 20), px(8))
        if "finish" in targets:
            station.button("finish", last, 25)
        if station.game.phase is not Phase.DRAFT:
            lay_challenge(station, area)


def lay_challenge(station: Station, room: pygame.Rect) -> None:
    if target := station.panel.targets.get("challenge"):
        place = cut_right(room, min(room.width, station.px(220)), station.px(4))
        icon = icons.icon(target.topic, station.px(40))
        station.offer("challenge", place, icon, dim=target.style != "primary")


def lay_confirm(station: Station, confirm: Confirm) -> None:
    """It takes the whole tray. The safest answer lies where a repeated click would fall."""
    px, targets = station.px, station.panel.targets
    room = station.areas.tray.inflate(-px(16), -px(24)).move(0, px(4))
    row = cut_bottom(room, px(58), px(8))
    for key in reversed(station.panel.answers):
        width = min(room.width, max(px(150), width_of(targets[key].label, px(23), "bold") + px(30)))
        row = row if width <= row.width else cut_bottom(room, px(58), px(8))
        station.button(key, cut_right(row, width, px(8)), 23)
    for size in (26, 21, 18):
        words = paragraph(confirm.sentence, px(size), room.width - px(16), centred=True)
        if words.height <= room.height:
            break
    station.caption(words, words.get_rect(center=room.center))


def _lay_hand(station: Station, area: pygame.Rect) -> None:
    hand, held, px = station.seat.hand, station.panel.held, station.px
    count = max(HAND, len(hand))
    area = area.move_to(width=min(area.width, count * (area.height + px(16))), center=area.center)
    for number, (card, lane) in enumerate(zip(hand, columns(area, count), strict=False)):
        size = min(lane.width - px(4), lane.height)
        rect = pygame.Rect(0, 0, size, size).move_to(center=lane.center)
        if isinstance(held, HeldCard) and (held.source, held.number) == ("hand", number):
            station.gap(rect)
            continue
        station.painters.append(partial(_draw_hand_card, station, card, number, rect))
        if ("hand", number) in station.panel.targets:
            station.spot(("hand", number), rect, stop=held is None)


def _draw_hand_card(
    station: Station, card: Card, number: int, rect: pygame.Rect, surface: pygame.Surface
) -> None:
    spot = station.under
    if spot and spot.key == ("hand", number) and spot.lift:
        rect = rect.move(0, -station.px(8))
    face = cards.card_with_valves(card, rect.width, corner=True)
    surface.blit(face, station.slide(("hand", number), rect))


def _lay_plays(station: Station, area: pygame.Rect) -> None:
    """The note on finishing has the room that they leave."""
    px, plays = station.px, station.panel.of_kind("play")
    upper, lower = rows(area, 2, px(4))
    for key, place in zip(
        plays, [*columns(upper, 2, px(4)), *columns(lower, 2, px(4))], strict=False
    ):
        station.offer(key, place)
    finish, room = station.panel.targets.get("finish"), lower if plays else area
    if finish and len(plays) <= 2:
        colour = palette.WARNING if finish.mark else palette.PARCHMENT
        words = paragraph(finish.note, px(21), room.width, colour, centred=True)
        if words.height <= room.height:
            station.caption(words, words.get_rect(center=room.center))


def _lay_scrap(station: Station, area: pygame.Rect) -> None:
    held, px = station.panel.held, station.px
    tokens: dict[str, Sequence[str]] = {"dice": ["any"], "cogs": ["cog"]}
    if isinstance(held, HeldCard) and held.source == "hand":
        tokens = {"dice": held.card.scrap.dice, "cogs": ["cog"] * held.card.scrap.cogs}
    for gain, rect in zip(tokens, columns(area, 2, px(6)), strict=True):
        station.zone(("scrap", gain), rect, _row(tokens[gain], px(36), rect.width - px(108)))


def _row(tokens: Sequence[str], size: int, most: int) -> pygame.Surface:
    size = max(size * 2 // 3, min(size, most // max(1, len(tokens))))
    pitch = max(0, min(size, (most - size) // max(1, len(tokens) - 1)))
    row = pygame.Surface((size + pitch * max(0, len(tokens) - 1), size), pygame.SRCALPHA)
    row.blits([(icons.icon(token, size), (n * pitch, 0)) for n, token in enumerate(tokens)])
    return row


def _lay_commands(station: Station, area: pygame.Rect) -> None:
    px, scene = station.px, station.scene
    commands = scene.host.commands()[::-1] if station.live else []
    if not commands and scene.client.free:
        early = scene.client.status(station.index) is Status.SEALED
        said = "Done, ahead of the others" if early else "Done"
        words = line(said, px(23), FAINT_INK, "bold", area.width)
        station.caption(words, words.get_rect(center=area.center))
    width = min(px(_BUTTON), (area.width - px(8)) // max(1, len(commands)))
    first = area.move_to(width=width, right=area.right)
    for command in commands:
        place, tip = cut_right(area, width, px(8)), command.tip or None
        spot = station.command(Button(place, command.label, command.press, command.style, tip=tip))
        if command.style == "primary":
            scene.pointer.focus(spot.key)

    def paint_fuse(surface: pygame.Surface) -> None:
        """A line under the button burns down to the moment when it presses itself."""
        if left := round((width - px(16)) * scene.host.fuse() * station.live):
            surface.fill(palette.BRASS_LIT, (first.left + px(8), first.bottom + px(1), left, px(5)))

    station.painters.append(paint_fuse)
