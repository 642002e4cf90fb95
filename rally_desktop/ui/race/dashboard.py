"""The left of the bench: whose machine it is, the gauge, the Cogs and the bulb."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame

from rally_desktop.core.phrases import counted, ordinal, signed
from rally_desktop.rules import check
from rally_desktop.rules import moves as m
from rally_desktop.rules.advice import EXPLOSION, cogs_to_clear, explosion_point, parts_at_stake
from rally_desktop.rules.damage import will_explode
from rally_desktop.rules.play import PIPS_PER_COG
from rally_desktop.rules.standings import running_places
from rally_desktop.rules.state import Game, Seat
from rally_desktop.ui.paint import icons, palette, sprites
from rally_desktop.ui.paint.blocks import draw_centred
from rally_desktop.ui.paint.gauge import gauge
from rally_desktop.ui.paint.pawns import pawn
from rally_desktop.ui.paint.text import line, width_of
from rally_desktop.ui.race import zones
from rally_desktop.ui.race.forecast import Forecast, forecast
from rally_desktop.ui.tabletop.spots import Spot
from rally_desktop.ui.widgets import columns, cut_bottom, cut_left, cut_top

if TYPE_CHECKING:
    from rally_desktop.ui.race.scene import RaceScene

_COGS = "Cogs clear used dice out of your slots before you roll, and improve poor rolls after."
_KEEPING = "What you do not spend, you keep from round to round."


def lay(scene: RaceScene) -> None:
    px = scene.app.px
    room = scene.areas.dashboard.inflate(-px(24), -px(14)).move(px(6), px(2))
    room.height = min(room.height, px(470))
    _lay_name(scene, cut_top(room, px(112), px(6)))
    cogs, bulb = columns(cut_bottom(room, px(76), px(6)), 2)
    _lay_gauge(scene, room)
    _lay_cogs(scene, cogs)
    _lay_bulb(scene, bulb)


def standing(game: Game, seat: Seat) -> str:
    left = -game.course.progress(seat.at)
    way = f"{counted(left, 'space')} to go" if left > 0 else f"{1 - left} past the line"
    return f"{place(game, seat.index)} · {way}"


def place(game: Game, seat: int) -> str:
    order = running_places(game)
    return f"{'Tied ' * (order.count(order[seat]) > 1)}{ordinal(order[seat])}"


def _lay_name(scene: RaceScene, room: pygame.Rect) -> None:
    seat, px = scene.seat, scene.app.px
    for words, ink in ((standing(scene.game, seat), palette.MUTED), (_who(scene), None)):
        said = line(words, px(21), ink or palette.PARCHMENT, width=room.width + px(20))
        zones.caption(scene, said, cut_bottom(room, said.height))
    figure = pawn(seat.inventor, palette.SEATS[seat.index], room.height)
    zones.picture(scene, figure, cut_left(room, figure.width, px(10)))
    grand = width_of(seat.name, px(27), "title") <= room.width
    name = line(
        seat.name,
        px(27 if grand else 24),
        palette.BRASS,
        "title" if grand else "bold",
        room.width + px(20),
    )
    zones.caption(scene, name, name.get_rect(midleft=room.midleft))


def _who(scene: RaceScene) -> str:
    seat, bot = scene.seat, scene.table.players[scene.shown].bot
    if bot:
        return f"{bot.capitalize()} bot"
    alone = scene.people == 1 and not scene.watching
    inventor = scene.game.box.inventor(seat.inventor)
    named_after = seat.name in seat.inventor or (inventor and seat.name == inventor.short)
    return "Your machine" if alone and named_after else seat.inventor


def _lay_gauge(scene: RaceScene, room: pygame.Rect) -> None:
    seat, px = scene.seat, scene.app.px
    debt = parts_at_stake(seat)
    words, colour = "No damage", palette.MUTED
    if will_explode(seat):
        words, colour = "About to explode!", palette.BAD
    elif debt and will_explode(replace(seat, gauge=seat.gauge - 1)):
        words, colour = "1 more, and you explode!", palette.BAD
    elif debt:
        words, colour = f"Damage: lose {counted(debt, 'part')}", palette.WARNING
    elif seat.gauge:
        words, colour = f"Absorbs {seat.gauge} damage", palette.GOOD
    caption = line(words, px(22), colour, "bold", room.width + px(24))
    foot = cut_bottom(room, caption.height)
    zones.caption(scene, caption, caption.get_rect(center=foot.center))
    size = min(room.width, room.height, px(200))
    rect = pygame.Rect(0, 0, size, size).move_to(midbottom=room.midbottom)
    says = (
        "Each point below 0 costs a part in the Damage Phase, which brings the needle back to 0."
        " Reinforce moves it up, and points above 0 are kept."
    )
    limit = explosion_point(seat)
    tip = partial(Forecast, f"Damage Gauge: {signed(seat.gauge)}", [says, limit, EXPLOSION])
    scene.pointer.add(Spot("gauge", rect, tip=tip, topic="damage", stop=False))

    def paint(surface: pygame.Surface) -> None:
        surface.blit(gauge(scene.show_of_events.needle, size, scene.forecast.gauge), rect)

    scene.painters.append(paint)


def _lay_cogs(scene: RaceScene, rect: pygame.Rect) -> None:
    px, count = scene.app.px, scene.seat.cogs
    cog = icons.icon("cog", px(56))
    zones.picture(scene, cog, cog.get_rect(midleft=rect.midleft))
    figure = icons.numeral(str(count), px(34 if count < 100 else 24), palette.PARCHMENT)
    zones.picture(scene, figure, figure.get_rect(midleft=(rect.left + px(64), rect.centery)))
    said = [_COGS, _KEEPING]
    if cost := cogs_to_clear(die for fitted in scene.seat.machine for die in fitted.dice):
        said.append(f"One takes {PIPS_PER_COG} pips off. Clearing every slot would take {cost}.")
    tip = partial(Forecast, counted(count, "Cog"), said)
    scene.pointer.add(Spot("cogs", rect, tip=tip, topic="cog", stop=False))


def _lay_bulb(scene: RaceScene, area: pygame.Rect) -> None:
    move, lit = m.Bulb(scene.shown), scene.seat.bulb_lit
    rect = pygame.Rect(0, 0, area.height, area.height).move_to(center=area.center)
    ready = scene.acting and not scene.holding and check(scene.game, move) is None
    if ready:
        glow = sprites.sprite("glow", rect.width * 3 // 2)
        scene.painters.append(lambda surface: draw_centred(surface, glow, rect.center))
        zones.ring(scene, rect, palette.BRASS_LIT)
    bulb = icons.icon("bulb-lit" if lit else "bulb-spent", rect.width * 7 // 8)
    zones.picture(scene, bulb, bulb.get_rect(center=rect.center))
    says = "Once a round, in the Race Phase, it fires every part that shows a bulb."
    spot = Spot("bulb", rect, tip=partial(Forecast, "The bulb", [says]), topic="bulb", stop=ready)
    if scene.acting and not scene.holding:
        spot.press = partial(scene.submit, move)
    if ready:
        spot.tip = partial(forecast, scene.game, move, "Flip the bulb (B)")
    scene.pointer.add(spot)
