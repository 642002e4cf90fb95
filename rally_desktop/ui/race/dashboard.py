"""The left of the bench: whose machine it is, the gauge, the Cogs and the bulb."""

import pygame

from rally_desktop.core.phrases import counted, ordinal
from rally_desktop.rules.standings import running_places
from rally_desktop.rules.state import Game, Seat
from rally_desktop.ui.paint import icons, palette, sprites
from rally_desktop.ui.paint.blocks import draw_centred
from rally_desktop.ui.paint.gauge import gauge
from rally_desktop.ui.paint.pawns import pawn
from rally_desktop.ui.paint.text import line, width_of
from rally_desktop.ui.race.animation import Animation
from rally_desktop.ui.race.base import RaceTable
from rally_desktop.ui.widgets import columns, cut_bottom, cut_left, cut_top

_INKS = {"": palette.MUTED, "lit": palette.GOOD, "asked": palette.WARNING, "short": palette.BAD}


def lay(scene: RaceTable, animation: Animation) -> None:
    px = scene.app.px
    room = scene.areas.dashboard.inflate(-px(24), -px(14)).move(px(6), px(2))
    room.height = min(room.height, px(470))
    _lay_name(scene, cut_top(room, px(112), px(6)))
    cogs, bulb = columns(cut_bottom(room, px(76), px(6)), 2)
    _lay_gauge(scene, animation, room)
    _lay_cogs(scene, cogs)
    _lay_bulb(scene, bulb)


def standing(game: Game, seat: Seat) -> str:
    left = -game.course.progress(seat.at)
    way = f"{counted(left, 'space')} to go" if left > 0 else f"{1 - left} past the line"
    return f"{place(game, seat.index)} · {way}"


def place(game: Game, seat: int) -> str:
    order = running_places(game)
    return f"{'Tied ' * (order.count(order[seat]) > 1)}{ordinal(order[seat])}"


def _lay_name(scene: RaceTable, room: pygame.Rect) -> None:
    seat, px = scene.seat, scene.app.px
    for words, ink in ((standing(scene.game, seat), palette.MUTED), (_who(scene), None)):
        said = line(words, px(21), ink or palette.PARCHMENT, width=room.width + px(20))
        scene.caption(said, cut_bottom(room, said.height))
    figure = pawn(seat.inventor, palette.SEATS[seat.index], room.height)
    scene.picture(figure, cut_left(room, figure.width, px(10)))
    grand = width_of(seat.name, px(27), "title") <= room.width
    name = line(
        seat.name,
        px(27 if grand else 24),
        palette.BRASS,
        "title" if grand else "bold",
        room.width + px(20),
    )
    scene.caption(name, name.get_rect(midleft=room.midleft))


def _who(scene: RaceTable) -> str:
    seat, bot = scene.seat, scene.client.players[scene.shown].bot
    if bot:
        return f"{bot.capitalize()} bot"
    alone = len(scene.client.people) == 1
    inventor = scene.game.box.inventor(seat.inventor)
    named_after = seat.name in seat.inventor or (inventor and seat.name == inventor.short)
    return "Your machine" if alone and named_after else seat.inventor


def _lay_gauge(scene: RaceTable, animation: Animation, room: pygame.Rect) -> None:
    px, target = scene.app.px, scene.panel.targets["gauge"]
    caption = line(target.label, px(22), _INKS[target.mark], "bold", room.width + px(24))
    foot = cut_bottom(room, caption.height)
    scene.caption(caption, caption.get_rect(center=foot.center))
    size = min(room.width, room.height, px(200))
    rect = pygame.Rect(0, 0, size, size).move_to(midbottom=room.midbottom)
    scene.spot("gauge", rect)

    def paint(surface: pygame.Surface) -> None:
        surface.blit(gauge(animation.needle, size, scene.pointed.gauge), rect)

    scene.painters.append(paint)


def _lay_cogs(scene: RaceTable, rect: pygame.Rect) -> None:
    px, count = scene.app.px, scene.seat.cogs
    cog = icons.icon("cog", px(56))
    scene.picture(cog, cog.get_rect(midleft=rect.midleft))
    figure = icons.numeral(str(count), px(34 if count < 100 else 24), palette.PARCHMENT)
    scene.picture(figure, figure.get_rect(midleft=(rect.left + px(64), rect.centery)))
    scene.spot("cogs", rect)


def _lay_bulb(scene: RaceTable, area: pygame.Rect) -> None:
    rect = pygame.Rect(0, 0, area.height, area.height).move_to(center=area.center)
    if scene.panel.targets["bulb"].mark:
        glow = sprites.sprite("glow", rect.width * 3 // 2)
        scene.painters.append(lambda surface: draw_centred(surface, glow, rect.center))
        scene.ring(rect, palette.BRASS_LIT)
    bulb = icons.icon("bulb-lit" if scene.seat.bulb_lit else "bulb-spent", rect.width * 7 // 8)
    scene.picture(bulb, bulb.get_rect(center=rect.center))
    scene.spot("bulb", rect)
