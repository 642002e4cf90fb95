"""A panel for each seat that has no station of its own. A person's shows their hand."""

import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import pygame

from rally_desktop.controls.panel import Preview
from rally_desktop.controls.race.pending import in_order
from rally_desktop.core.phrases import counted, signed
from rally_desktop.rules.advice import about_places
from rally_desktop.rules.cards import HIDDEN, Card, Deck
from rally_desktop.rules.dice import Die
from rally_desktop.rules.machine import Machine
from rally_desktop.table import Status
from rally_desktop.ui.paint import cards, icons, palette
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.dice import die_face
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.pawns import pawn
from rally_desktop.ui.paint.steps import Steps, finish
from rally_desktop.ui.paint.text import SMALLEST, line
from rally_desktop.ui.race.areas import HAND
from rally_desktop.ui.race.base import RaceTable
from rally_desktop.ui.race.bench import Bench, Look, draw_machine, pool_rects
from rally_desktop.ui.race.dashboard import place, standing
from rally_desktop.ui.race.inspection import Inspection
from rally_desktop.ui.tabletop.pointer import Spot
from rally_desktop.ui.widgets import columns, cut_bottom, cut_left, cut_right, cut_top, rows

_TALLEST_BOT, _NARROWEST, _GAP, _READABLE_CARD = 128, 270, 6, 44
_TALL = 260
_STATUS = {
    Status.PLAYING: "Playing",
    Status.THINKING: "Thinking…",
    Status.WAITING: "To play",
    Status.SEALED: "Done",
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
    hand: tuple[Card, ...]
    pool: tuple[Die, ...]
    machine: Machine
    lit: bool


class _Places(NamedTuple):
    """In a panel, from its top left."""

    head: pygame.Rect
    counts: pygame.Rect
    machine: pygame.Rect
    hand: list[pygame.Rect]
    pool: list[pygame.Rect]


class Rivals:
    """The panels are painted into one picture, each when it has changed."""

    def __init__(self, scene: RaceTable) -> None:
        self._scene, self._picture = scene, pygame.Surface((0, 0))
        self._laid: list[tuple[_Panel, pygame.Rect]] = []
        self._painted: dict[int, _Panel] = {}
        """The one that was painted longest ago comes first."""
        self._painted_for: object = None
        self._laid_at = 0.0

    def lay(self) -> None:
        scene, client, room = self._scene, self._scene.client, self._scene.plan.panels
        fixed = scene.placed.keys() if len(scene.placed) == len(client.people) else ()
        seats = [seat for seat in range(len(client.players)) if seat not in fixed]
        rects = _grid(scene, len(seats))
        self._laid = [(_panel(scene, seat), rect) for seat, rect in zip(seats, rects, strict=False)]
        self._laid_at = scene.app.time
        plan = room, seats, [rect for _, rect in self._laid], scene.app.scale, client.on_phones
        if plan != self._painted_for:
            self._picture, self._painted, self._painted_for = pygame.Surface(room.size), {}, plan
            self._picture.fill(palette.SIDEBAR)
        for panel, rect in () if scene.holding else self._laid:
            _lay_spots(scene, panel, rect)

    def painting(self) -> Steps:
        """Phones move at any time, so theirs take a frame each, and not the frame of the move."""
        scene, room = self._scene, self._scene.plan.panels
        ages = {seat: age for age, seat in enumerate(self._painted)}
        may_wait = scene.client.on_phones.intersection(ages) if scene.app.scene is scene else ()
        busy = self._laid_at == scene.app.time
        for panel, rect in sorted(self._laid, key=lambda laid: ages.get(laid[0].seat, -1)):
            if self._painted.get(panel.seat) == panel:
                continue
            if busy and panel.seat in may_wait:
                scene.app.wake()
                continue
            _paint(self._picture.subsurface(rect.move(-room.x, -room.y)), panel, scene.app.scale)
            self._painted.pop(panel.seat, None)
            self._painted[panel.seat], busy = panel, True
            yield

    def draw(self, surface: pygame.Surface) -> None:
        finish(self.painting())
        surface.blit(self._picture, self._scene.plan.panels)


def _panel(scene: RaceTable, index: int) -> _Panel:
    client = scene.client
    seat, on_a_phone = client.view(index).seats[index], index in client.on_phones
    return _Panel(
        seat=index,
        name=seat.name,
        bot=client.players[index].bot,
        inventor=seat.inventor,
        status=_status(scene, index),
        cogs=seat.cogs,
        gauge=seat.gauge,
        boosts=len(seat.stash),
        hand=seat.hand if client.free and HIDDEN not in seat.hand else (),
        pool=tuple(in_order(seat.pool)),
        machine=seat.machine,
        lit=client.status(index) is Status.WAITING if on_a_phone else index in scene.placed,
    )


def _grid(scene: RaceTable, count: int) -> Iterator[pygame.Rect]:
    px, people = scene.app.px, len(scene.client.people) > len(scene.placed)
    room = scene.plan.panels.inflate(-2 * px(_GAP), -2 * px(_GAP))
    wide = room.width >= 2 * px(_NARROWEST)
    across = 2 if wide and (people or count * px(_TALLEST_BOT) * 0.8 > room.height) else 1
    across = across if scene.placed else min(count, 4, room.width // px(_NARROWEST))
    down = max(1, math.ceil(count / across))
    if scene.placed and not people:
        room.height = min(room.height, down * px(_TALLEST_BOT + _GAP))
    for row in rows(room, down, px(_GAP)):
        yield from columns(row, across, px(_GAP))


def _lay_spots(scene: RaceTable, panel: _Panel, rect: pygame.Rect) -> None:
    """A person who touches their own card or die has it in hand, over their own bench."""
    index, add = panel.seat, scene.pointer.add
    tip = partial(_tip, scene, index)
    look = partial(_inspect, scene, index)
    if not scene.client.may_take_mouse(index):
        add(Spot(("rival", index), rect, look, partial(tip, "Click to see the machine.")))
        return
    places = _places(panel, rect.size, scene.app.scale)
    take, machine = partial(scene.take, index), places.machine.move(rect.topleft)
    add(Spot(("mouse", index), rect, take, partial(tip, "Click to bring up this bench.")))
    add(Spot(("rival", index), machine, look, partial(tip, "Click to see the machine.")))
    if not scene.client.can_act(index):
        return
    for number, (card, at) in enumerate(zip(panel.hand, places.hand, strict=True)):
        lift, zoom = partial(_touch, scene, index, number), partial(Preview, card=card)
        add(
            Spot(
                ("theirs", index, "hand", number),
                at.move(rect.topleft),
                None,
                zoom,
                lift,
                stop=False,
            )
        )
    for number, (die, at) in enumerate(zip(panel.pool, places.pool, strict=False)):
        lift = partial(_touch, scene, index, die)
        add(Spot(("theirs", index, "pool", number), at.move(rect.topleft), lift=lift, stop=False))


def _touch(scene: RaceTable, seat: int, thing: int | Die) -> None:
    """`thing` is a die, or a card's place in the hand."""
    scene.take(seat)
    key = ("pool", scene.panel.pool.index(thing)) if isinstance(thing, Die) else ("hand", thing)
    if (target := scene.panel.targets.get(key)) and "lift" in target.verbs:
        scene.act("lift", key)


def _status(scene: RaceTable, seat: int) -> str:
    """A person's part in the phase; for a bot, its distance from a lone person's pawn."""
    game, client = scene.game, scene.client
    doing, said = client.status(seat), place(game, seat)
    if game.winners:
        return said
    if seat in client.on_phones and (trouble := scene.host.phone_trouble(seat)):
        return f"{said} · {trouble}"
    if doing and (doing is Status.THINKING or not client.players[seat].bot):
        return f"{said} · {_STATUS[doing]}"
    if client.shared:
        return said
    own = scene.shown if client.viewer is None else client.viewer
    lead = game.course.progress(game.seats[seat].at) - game.course.progress(game.seats[own].at)
    return said + f" · {abs(lead)} {'ahead' if lead > 0 else 'behind'}" * bool(lead)


def _tip(scene: RaceTable, index: int, click: str) -> Preview:
    game = scene.client.view(index)
    seat = game.seats[index]
    cogs, boosts = counted(seat.cogs, "Cog"), counted(len(seat.stash), "Boost")
    said = [_about(scene, index), standing(game, seat), *about_places(game, seat)]
    said += [f"{cogs}, gauge at {signed(seat.gauge)}, {boosts}.", click]
    return Preview(seat.name, said)


def _about(scene: RaceTable, seat: int) -> str:
    bot, inventor = scene.client.players[seat].bot, scene.game.seats[seat].inventor
    if scene.client.status(seat) is Status.SEALED:
        return f"{inventor}. Their last moves are made once the others have caught up."
    return f"{inventor}, played by the {bot} bot." if bot else f"{inventor}."


def _inspect(scene: RaceTable, seat: int) -> None:
    scene.app.push(Inspection(scene.app, scene.client.view(seat), seat))


def _places(panel: _Panel, size: tuple[int, int], scale: float) -> _Places:
    """The hand comes before the machine, and the machine before the counts."""

    def px(length: float) -> int:
        return round(length * scale)

    room = pygame.Rect((0, 0), size).inflate(-px(14), -px(8))
    row, hand = max(SMALLEST + 3, px(28)), []
    if not panel.hand and room.height > px(_TALL):
        head = cut_top(room, 2 * row)
        counts = cut_bottom(room, row + px(8))
        machine, pool = room, cut_right(counts, counts.width - px(170))
    elif not panel.hand and (panel.bot or room.width < px(400)):
        share = 0.5 if room.height > 5 * row else 0.3 * (room.height > 1.4 * row)
        machine = cut_right(room, round(room.width * share), px(4))
        head = cut_top(room, min(room.height, 2 * row))
        counts = cut_top(room, row * (room.height >= row))
        pool = room if room.height >= row else cut_right(counts, max(0, counts.width - px(130)))
    else:
        head = cut_top(room, row, px(2))
        counts = cut_right(head, min(px(170), head.width * 2 // 5))
        machine = room.copy()
        card = room.width // max(HAND, len(panel.hand))
        if panel.hand and room.height > 1.5 * card:
            row_of_cards = cut_top(machine, card, px(2))
            hand = [cut_left(row_of_cards, card) for _ in panel.hand]
            pool = cut_left(machine, room.width // 2, px(4))
        elif panel.hand:
            pool = cut_bottom(room, min(px(40), room.height // 4), px(2))
            card = min(room.height, room.width * 4 // 5 // max(HAND, len(panel.hand)))
            row_of_cards = cut_left(room, card * max(HAND, len(panel.hand)), px(4))
            hand = [cut_left(row_of_cards, card).move_to(height=card) for _ in panel.hand]
            pool.width = room.left - pool.left
            machine = machine.clip(room.inflate(0, machine.height * 2))
        else:
            pool = cut_left(machine, room.width * 2 // 5, px(4))
    dice = pool_rects(len(panel.pool), pool, px(26 if panel.bot else 48)) if pool else []
    return _Places(head, counts, machine, hand, dice)


def _paint(picture: pygame.Surface, panel: _Panel, scale: float) -> None:
    places = _places(panel, picture.size, scale)
    picture.fill(palette.SIDEBAR)
    fill, edge = (palette.PANEL_LIT, palette.BRASS) if panel.lit else (palette.PANEL, None)
    draw_panel(picture, picture.get_rect(), fill, edge, round(10 * scale), max(1, round(2 * scale)))
    if places.machine:
        _draw_machine(picture, panel.machine, places.machine, scale)
    _draw_head(picture, panel, places.head, scale)
    if places.counts:
        _draw_counts(picture, panel, places.counts, scale)
    for card, rect in zip(panel.hand, places.hand, strict=True):
        picture.blit(cards.card_with_valves(card, rect.width - 2, corner=True), rect)
    for die, rect in zip(panel.pool, places.pool, strict=False):
        picture.blit(die_face(die, rect.width), rect)


def _draw_head(picture: pygame.Surface, panel: _Panel, room: pygame.Rect, scale: float) -> None:
    """The status stands under the name, or else beside it."""
    gap, small = round(8 * scale), round(21 * scale)
    figure = pawn(panel.inventor, palette.SEATS[panel.seat], room.height - 2)
    picture.blit(figure, cut_left(room, figure.width, gap).move(0, 2))
    name = line(panel.name, round(23 * scale), palette.PARCHMENT, "bold", room.width)
    first = cut_top(room, room.height // 2) if room.height > 1.3 * name.height else room
    put(picture, name, midleft=cut_left(first, name.width, gap).midleft)
    awaited = panel.status.endswith(_STATUS[Status.WAITING])
    ink = palette.WARNING if awaited else palette.MUTED
    put(picture, line(panel.status, small, ink, width=room.width), midleft=room.midleft)
    if first is room:
        cut_left(room, line(panel.status, small).width, gap)
    for words in (f"{panel.bot} bot", panel.bot, "bot") if panel.bot else ():
        if (level := line(words, small, palette.MUTED, "italic")).width <= first.width:
            put(picture, level, midright=first.move(-gap * (first is room), 0).midright)
            break


def _draw_counts(picture: pygame.Surface, panel: _Panel, row: pygame.Rect, scale: float) -> None:
    size, shield = round(24 * scale), "damage" if panel.gauge < 0 else "reinforce"
    counts = [(icons.icon("cog", size), str(panel.cogs))]
    counts.append((icons.icon(shield, size), signed(panel.gauge)))
    counts += [(cards.card_back(Deck.BOOST, size - 2), str(panel.boosts))] * bool(panel.boosts)
    for icon, words in counts:
        figure = icons.numeral(words, round(17 * scale), palette.PARCHMENT)
        if icon.width + figure.width <= row.width:
            for image, gap in ((icon, 3), (figure, 10)):
                put(picture, image, center=cut_left(row, image.width, round(gap * scale)).center)


def _draw_machine(
    picture: pygame.Surface, machine: Machine, room: pygame.Rect, scale: float
) -> None:
    """Where there is room its slots show, and otherwise only its pictures."""
    bench, largest = Bench(), round(84 * scale)
    bench.frame(machine, room, largest, largest, 3)
    rects = {fitted.id: bench.rect(fitted.cell) for fitted in machine}
    if bench.size >= _READABLE_CARD:
        draw_machine(picture, machine, rects, Look(chassis=False))
    else:
        picture.blits([(cards.mini_card(one.card, bench.size), rects[one.id]) for one in machine])
