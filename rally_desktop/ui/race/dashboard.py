"""The top of a station: whose it is, its buttons, the gauge, the Cogs and the bulb."""

import pygame

from rally_desktop.controls.panel import Key
from rally_desktop.core.phrases import counted, ordinal, signed
from rally_desktop.rules.standings import running_places
from rally_desktop.rules.state import Game, Seat
from rally_desktop.ui.paint import icons, palette, sprites
from rally_desktop.ui.paint.blocks import draw_centred, put
from rally_desktop.ui.paint.gauge import gauge
from rally_desktop.ui.paint.pawns import pawn
from rally_desktop.ui.paint.text import line, paragraph, width_of
from rally_desktop.ui.race.animation import Animation
from rally_desktop.ui.race.base import RaceTable
from rally_desktop.ui.race.station import Station
from rally_desktop.ui.tabletop.host import UNDO_TIPS
from rally_desktop.ui.widgets import Button, cut_left, cut_right

_INKS = {"": palette.MUTED, "lit": palette.GOOD, "asked": palette.WARNING, "short": palette.BAD}
_LEAST_NAME, _ROOMY = 150, 700


def lay(scene: RaceTable, station: Station, animation: Animation) -> None:
    px, head, room = station.px, station.areas.head.copy(), station.areas.dashboard.copy()
    _lay_buttons(scene, station, head)
    _lay_name(station, head)
    _lay_bulb(station, cut_right(room, room.height, px(8)))
    _lay_cogs(station, cut_right(room, px(84), px(4)))
    _lay_gauge(station, animation, room)


def standing(game: Game, seat: Seat) -> str:
    left = -game.course.progress(seat.at)
    way = f"{counted(left, 'space')} to go" if left > 0 else f"{1 - left} past the line"
    return f"{place(game, seat.index)} · {way}"


def place(game: Game, seat: int) -> str:
    order = running_places(game)
    return f"{'Tied ' * (order.count(order[seat]) > 1)}{ordinal(order[seat])}"


def _lay_buttons(scene: RaceTable, station: Station, room: pygame.Rect) -> None:
    """From the right. In a narrow station, the tools for loose parts crowd the others out."""
    px, targets = station.px, station.panel.targets
    pad = px(30 if room.width > px(_ROOMY) else 14)

    def slot(label: str) -> pygame.Rect | None:
        width = width_of(label, px(20), "bold") + pad
        return cut_right(room, width, px(4)) if room.width - width > px(_LEAST_NAME) else None

    keys: list[Key] = [*UNDO_TIPS] if station.index in scene.client.people else []
    tools = station.panel.of_kind("tool")
    for key in [*tools, *keys] if tools[1:] else [*keys, *tools]:
        if rect := slot(targets[key].label):
            station.button(key, rect, 20, UNDO_TIPS.get(str(key), ""))
    label = "Show track" if scene.expanded else "Enlarge"
    if station.panel.held is None and (rect := slot(label)):
        tip = "Spread the bench over the track, or put it back (E)."
        station.command(Button(rect, label, scene.expand, tip=tip, size=20))


def _lay_name(station: Station, room: pygame.Rect) -> None:
    seat, px = station.seat, station.px
    figure = pawn(seat.inventor, palette.SEATS[seat.index], room.height)
    station.picture(figure, cut_left(room, figure.width, px(8)))
    grand = width_of(seat.name, px(25), "title") <= room.width
    name = line(
        seat.name, px(25 if grand else 23), palette.BRASS, "title" if grand else "bold", room.width
    )
    station.caption(name, name.get_rect(midleft=cut_left(room, name.width, px(14)).midleft))
    said = line(_who(station), px(21), palette.MUTED)
    if said.width <= room.width:
        station.caption(said, said.get_rect(midleft=room.midleft))


def _who(station: Station) -> str:
    seat, client = station.seat, station.scene.client
    if bot := client.players[station.index].bot:
        return f"{bot.capitalize()} bot"
    inventor = station.game.box.inventor(seat.inventor)
    named_after = seat.name in seat.inventor or (inventor and seat.name == inventor.short)
    return "Your machine" if client.alone and named_after else seat.inventor


def _lay_gauge(station: Station, animation: Animation, room: pygame.Rect) -> None:
    px, target, seat = station.px, station.panel.targets["gauge"], station.seat
    dial, figure = cut_left(room, room.height, px(4)), cut_left(room, px(46), px(6))
    station.spot("gauge", dial.union(figure))
    warning, where = (
        line(target.label, px(21), _INKS[target.mark], "bold"),
        standing(station.game, seat),
    )
    if warning.width + px(30) + width_of(where, px(21)) <= room.width:
        station.caption(warning, warning.get_rect(midleft=room.midleft))
        said = line(where, px(21), palette.MUTED)
        station.caption(said, said.get_rect(midright=room.move(-px(16), 0).midright))
    else:
        pressing = target.mark in ("asked", "short")
        ink = _INKS[target.mark if pressing else ""]
        said = paragraph(target.label if pressing else where, px(20), room.width, ink)
        station.caption(said, said.get_rect(midleft=room.midleft))

    def paint(surface: pygame.Surface) -> None:
        coming, value = station.pointed.gauge, seat.gauge
        surface.blit(gauge(animation.needle if station.live else value, dial.width, coming), dial)
        put(surface, icons.numeral(signed(value), px(24), _ink(value)), center=figure.center)
        if coming is not None and coming != value:
            surface.fill(palette.NIGHT, room)
            words = line(f"Would be {signed(coming)}", px(21), _ink(coming), "bold", room.width)
            put(surface, words, midleft=room.midleft)

    station.painters.append(paint)


def _ink(gauge: int) -> palette.Rgb:
    return palette.BAD if gauge < 0 else palette.GOOD if gauge else palette.PARCHMENT


def _lay_cogs(station: Station, rect: pygame.Rect) -> None:
    px, count = station.px, station.seat.cogs
    cog = icons.icon("cog", px(38))
    station.picture(cog, cog.get_rect(midleft=rect.midleft))
    figure = icons.numeral(str(count), px(26 if count < 100 else 18), palette.PARCHMENT)
    station.picture(figure, figure.get_rect(midleft=(rect.left + px(43), rect.centery)))
    station.spot("cogs", rect)


def _lay_bulb(station: Station, rect: pygame.Rect) -> None:
    if station.panel.targets["bulb"].mark:
        glow = sprites.sprite("glow", rect.width * 5 // 4)
        station.painters.append(lambda surface: draw_centred(surface, glow, rect.center))
        station.ring(rect, palette.BRASS_LIT)
    bulb = icons.icon("bulb-lit" if station.seat.bulb_lit else "bulb-spent", rect.width * 7 // 8)
    station.picture(bulb, bulb.get_rect(center=rect.center))
    station.spot("bulb", rect)
