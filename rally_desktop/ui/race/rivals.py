"""The panels in the sidebar, one for each rival."""

from functools import lru_cache, partial
from typing import NamedTuple

import pygame

from rally_desktop.controls.panel import Preview
from rally_desktop.controls.race.pending import in_order
from rally_desktop.core.phrases import counted, signed
from rally_desktop.rules.advice import about_places
from rally_desktop.rules.cards import Deck
from rally_desktop.rules.dice import Die
from rally_desktop.rules.machine import Machine
from rally_desktop.table import Status
from rally_desktop.ui.paint import cards, icons, palette
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.pawns import pawn
from rally_desktop.ui.paint.text import SMALLEST, line
from rally_desktop.ui.race.base import RaceTable
from rally_desktop.ui.race.bench import draw_pool
from rally_desktop.ui.race.dashboard import place, standing
from rally_desktop.ui.race.inspection import Inspection
from rally_desktop.ui.tabletop.pointer import Spot
from rally_desktop.ui.widgets import cut_left, cut_right, cut_top

_TALLEST, _GAP, _MACHINE = 128, 8, 112
_STATUS = {
    Status.PLAYING: "Playing",
    Status.THINKING: "Thinking…",
    Status.WAITING: "To play",
    Status.SEALED: "Sealed",
    Status.DONE: "Done",
}


class _Panel(NamedTuple):
    seat: int
    name: str
    bot: str | None
    inventor: str
    status: str
    cogs: int
    gauge: int
    boosts: int
    pool: tuple[Die, ...]
    machine: Machine
    lit: bool


def height(scene: RaceTable, most: int) -> int:
    return min(most, len(_listed(scene)) * scene.app.px(_TALLEST + _GAP) + scene.app.px(_GAP))


def lay(scene: RaceTable) -> None:
    px, client, seats = scene.app.px, scene.client, _listed(scene)
    room = scene.side.inflate(-px(24), -px(_GAP)).move(0, px(_GAP) // 2)
    pitch = room.height // len(seats)
    for index in seats:
        seat, rect = scene.game.seats[index], cut_top(room, pitch - px(_GAP), px(_GAP))
        panel = _Panel(
            seat=index,
            name=seat.name,
            bot=client.players[index].bot,
            inventor=seat.inventor,
            status=_status(scene, index),
            cogs=seat.cogs,
            gauge=seat.gauge,
            boosts=len(seat.stash),
            pool=tuple(in_order(seat.pool)),
            machine=seat.machine,
            lit=index == scene.shown,
        )
        scene.slow_picture(partial(_painted, panel, rect.size, scene.app.scale), rect)
        if scene.holding:
            continue
        look = partial(_inspect, scene, index)
        tip = partial(_tip, scene, index)
        scene.pointer.add(Spot(("rival", index), rect, look, tip))
        if client.may_take_mouse(index):
            left, take = rect.move_to(width=rect.width - px(_MACHINE)), client.take_mouse
            why = "now" if client.status(index) is Status.WAITING else "back, and undo"
            tip = partial(Preview, seat.name, [f"Click to take the mouse {why}."])
            scene.pointer.add(Spot(("mouse", index), left, partial(take, index), tip))


def _status(scene: RaceTable, seat: int) -> str:
    """A person's part in the phase; for a bot, its distance from the last person's pawn."""
    game, client = scene.game, scene.client
    if game.winners:
        return place(game, seat)
    doing = client.status(seat)
    if doing and (doing is Status.THINKING or not client.players[seat].bot):
        return f"{place(game, seat)} · {_STATUS[doing]}"
    own = scene.shown if client.viewer is None else client.viewer
    lead = game.course.progress(game.seats[seat].at) - game.course.progress(game.seats[own].at)
    return place(game, seat) + f" · {abs(lead)} {'ahead' if lead > 0 else 'behind'}" * bool(lead)


def _listed(scene: RaceTable) -> list[int]:
    """A lone person's own state is on the bench. Among several, panels keep their places."""
    alone = len(scene.client.people) == 1
    return [seat for seat, player in enumerate(scene.client.players) if player.bot or not alone]


def _tip(scene: RaceTable, index: int) -> Preview:
    game, seat = scene.game, scene.game.seats[index]
    cogs, boosts = counted(seat.cogs, "Cog"), counted(len(seat.stash), "Boost")
    said = [_about(scene, index), standing(game, seat), *about_places(game, seat)]
    said += [f"{cogs}, gauge at {signed(seat.gauge)}, {boosts}.", "Click to see the machine."]
    return Preview(seat.name, said)


def _about(scene: RaceTable, seat: int) -> str:
    bot, inventor = scene.client.players[seat].bot, scene.game.seats[seat].inventor
    if scene.client.status(seat) is Status.SEALED:
        return f"{inventor}. Their last moves are sealed, and show once the others have caught up."
    return f"{inventor}, played by the {bot} bot." if bot else f"{inventor}."


def _inspect(scene: RaceTable, seat: int) -> None:
    scene.app.push(Inspection(scene.app, scene.game, seat))


@lru_cache(maxsize=16)
def _painted(panel: _Panel, size: tuple[int, int], scale: float) -> pygame.Surface:
    def px(length: float) -> int:
        return round(length * scale)

    picture = pygame.Surface(size)
    picture.fill(palette.SIDEBAR)
    fill, edge = (palette.PANEL_LIT, palette.BRASS) if panel.lit else (palette.PANEL, None)
    draw_panel(picture, picture.get_rect(), fill, edge, px(10), max(1, px(2)))
    room = picture.get_rect().inflate(-px(18), -px(8)).move(0, px(2))
    rows = max(2, min(4, room.height // max(SMALLEST + 2, px(24))))
    wide = px(_MACHINE - (8 if rows == 4 else 14))
    _draw_machine(picture, panel.machine, cut_right(room, wide, px(4)), px(42))
    pitch = min(px(31), room.height // rows)
    head = cut_top(room, 2 * pitch)
    figure = pawn(panel.inventor, palette.SEATS[panel.seat], head.height - px(4))
    picture.blit(figure, cut_left(head, figure.width, px(8)).move(0, px(3)))
    name = line(panel.name, px(24), palette.PARCHMENT, "bold", head.width)
    levels = [
        line(words, px(21), palette.MUTED, "italic")
        for words in (f"{panel.bot} bot", panel.bot or "", "bot")
    ]
    level = next((one for one in levels if name.width + px(8) + one.width <= head.width), None)
    if panel.bot and level:
        put(picture, level, midright=(head.right, head.top + pitch // 2))
    for said in (name, line(panel.status, px(21), palette.MUTED, width=head.width)):
        put(picture, said, midleft=cut_top(head, pitch).midleft)
    if rows == 2:
        return picture
    row = cut_top(room, pitch)
    shield = "damage" if panel.gauge < 0 else "reinforce"
    counts = [(icons.icon("cog", px(24)), str(panel.cogs))]
    counts.append((icons.icon(shield, px(24)), signed(panel.gauge)))
    if panel.boosts and (rows == 4 or not panel.pool):
        counts.append((cards.card_back(Deck.BOOST, px(22)), str(panel.boosts)))
    for icon, words in counts:
        figure = icons.numeral(words, px(17), palette.PARCHMENT)
        for image, gap in ((icon, 3), (figure, 10)):
            put(picture, image, center=cut_left(row, image.width, px(gap)).center)
    draw_pool(picture, panel.pool, room if rows == 4 else row, min(px(26), pitch - px(2)))
    return picture


def _draw_machine(picture: pygame.Surface, machine: Machine, room: pygame.Rect, most: int) -> None:
    xs, ys = zip(*(fitted.cell for fitted in machine), strict=True)
    across, down = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    size = max(3, min(most, room.width // across, room.height // down))
    left, top = room.centerx - across * size // 2, room.centery - down * size // 2
    for fitted in machine:
        x, y = fitted.cell
        corner = left + (x - min(xs)) * size, top + (y - min(ys)) * size
        picture.blit(cards.mini_card(fitted.card, size), corner)
