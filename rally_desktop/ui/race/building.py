"""Cards on the bench: lifting, turning, snapping and rearranging them."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from rally_desktop import rules
from rally_desktop.core.phrases import counted
from rally_desktop.rules import moves as m
from rally_desktop.rules.advice import machine_after, must_lose_part
from rally_desktop.rules.building import why_not_turn
from rally_desktop.rules.cards import Part
from rally_desktop.rules.machine import (
    TURNS,
    Cell,
    Fitted,
    Machine,
    Placement,
    cut_off,
    facing,
    fits,
    grid,
    laid_out,
    open_valves,
    turned,
    without,
)
from rally_desktop.ui import sound
from rally_desktop.ui.paint import palette
from rally_desktop.ui.race import losses, offers, zones
from rally_desktop.ui.race.forecast import Forecast, forecast, zoom
from rally_desktop.ui.race.work import HeldCard
from rally_desktop.ui.race.zoom import topic_of
from rally_desktop.ui.tabletop.marks import dashed
from rally_desktop.ui.tabletop.spots import Action, Spot
from rally_desktop.ui.widgets import cut_top

if TYPE_CHECKING:
    from rally_desktop.ui.race.scene import RaceScene

_SNAP_REACH = 0.35
"""How much larger than its cell the place is where a card snaps."""
_TURNING = "The mouse wheel or R turns the card."


def lay(scene: RaceScene) -> None:
    thing = scene.work.held
    if not isinstance(thing, HeldCard):
        for fitted in scene.machine:
            _lay_part(scene, fitted)
    elif isinstance(thing.card, Part):
        _lay_cells(scene, thing, thing.card)
    _lay_tools(scene)


def may_arrange(scene: RaceScene) -> bool:
    """While a part must go, the others can move in that same move."""
    return scene.free_to_move or (scene.acting and must_lose_part(scene.game, scene.seat))


def lift_part(scene: RaceScene, fitted: Fitted) -> None:
    scene.hold(HeldCard(fitted.card, "part", fitted.id, fitted.turn))
    scene.pointer.focus(("cell", *fitted.cell))


def turn(scene: RaceScene, steps: int) -> None:
    thing, spot = scene.work.held, scene.pointer.spot
    if not isinstance(thing, HeldCard) or not isinstance(thing.card, Part):
        return
    match spot and spot.key:
        case ("cell", int(x), int(y)):
            thing.turn = turn_at(scene, thing, (x, y))
    wanted = (thing.turn + 90 * steps) % 360
    if refusal := why_not_turn(scene.game, wanted):
        scene.app.toast(refusal.sentence)
        return
    thing.turn, thing.turned = wanted, True
    sound.play("click")
    scene.refresh()


def turn_at(scene: RaceScene, thing: HeldCard, cell: Cell) -> int:
    """Unless the player has turned it, a card takes the turn that closes most valves."""
    card = thing.card
    if thing.turned or not scene.game.turning or not isinstance(card, Part):
        return thing.turn
    rest = without(scene.machine, thing.number) if thing.source == "part" else scene.machine
    sides = facing(grid(rest), cell)
    return max((thing.turn, *TURNS), key=lambda way: (turned(card.valves, way) & sides).bit_count())


def _lay_part(scene: RaceScene, fitted: Fitted) -> None:
    spot = Spot(("part", fitted.id), scene.bench.rect(fitted.cell), topic=topic_of(fitted.card))
    spot.tip = partial(zoom, fitted)
    if may_arrange(scene) and not scene.holding:
        spot.lift = partial(lift_part, scene, fitted)
        if must_lose_part(scene.game, scene.seat):
            spot.press = partial(losses.lose, scene, fitted.id)
            spot.tip = partial(losses.loss_tip, scene, fitted)
    scene.pointer.add(spot)


def _lay_cells(scene: RaceScene, thing: HeldCard, card: Part) -> None:
    bench, moving = scene.bench, thing.source == "part"
    rest = without(scene.machine, thing.number) if moving else scene.machine
    if moving:
        good = {cell for cell, _ in fits(rest, card, scene.game.turning)}
    else:
        sockets = {cell for cell, _ in fits(rest, card, scene.game.turning)}
        good = {cell for cell in sockets if not rules.check(scene.game, _build(scene, thing, cell))}
    taken = grid(scene.machine)
    drop, tip = (_move_part, _move_tip) if moving else (_drop_card, _build_tip)

    def add(cell: Cell, reach: int) -> None:
        beside = any((cell[0] + x, cell[1] + y) in taken for x in (-1, 0, 1) for y in (-1, 0, 1))
        rect = bench.rect(cell).inflate(reach, reach)
        rect = rect.clip(scene.board if cell in good else scene.areas.bench)
        if rect:
            spot = Spot(("cell", *cell), rect, partial(drop, scene, thing, cell))
            spot.tip, spot.stop = partial(tip, scene, thing, cell), beside if moving else reach > 0
            spot.outline = bench.rect(cell)
            scene.pointer.add(spot)

    for cell in bench.cells():
        if cell not in good:
            add(cell, 0)
    for cell in sorted(good):
        add(cell, 0 if moving else round(bench.size * _SNAP_REACH))
        if rect := bench.rect(cell).clip(scene.areas.bench.inflate(0, -scene.app.px(8))):
            zones.picture(scene, dashed(rect.size, palette.GOOD, scene.app.scale, 0.16), rect)
    if not moving:
        _focus_a_fit(scene, good)
        if not good:
            offers.lay_make_room(scene, card)


def _focus_a_fit(scene: RaceScene, good: set[Cell]) -> None:
    thing = scene.work.held
    if good and isinstance(thing, HeldCard) and scene.pointer.focused_key == ("hand", thing.number):
        scene.pointer.focus(("cell", *max(good, key=lambda cell: (-abs(cell[1]), cell[0]))))


def _build(scene: RaceScene, thing: HeldCard, cell: Cell) -> m.Build:
    turn = turn_at(scene, thing, cell)
    return m.Build(scene.shown, thing.card.name, cell, turn, scene.work.layout)


def _build_tip(scene: RaceScene, thing: HeldCard, cell: Cell) -> Forecast:
    move = _build(scene, thing, cell)
    told = forecast(scene.game, move, f"Build {thing.card.name}", [_TURNING] * scene.game.turning)
    if told.tone == "bad":
        return told
    return replace(told, lines=[_valves_left(machine_after(scene.seat, move)[0]), *told.lines])


def _valves_left(machine: Machine) -> str:
    return f"That leaves {counted(open_valves(machine), 'open valve')} to build on."


def _drop_card(scene: RaceScene, thing: HeldCard, cell: Cell) -> None:
    move = _build(scene, thing, cell)
    scene.put_back()
    offers.commit(scene, move)


def _staged(scene: RaceScene, thing: HeldCard, cell: Cell) -> dict[int, Placement]:
    """The staged layout with the held part in that cell. A part that lies there swaps with it."""
    staged = dict(scene.work.staged)
    staged[thing.number] = Placement(thing.number, cell, turn_at(scene, thing, cell))
    origin = next(fitted.cell for fitted in scene.machine if fitted.id == thing.number)
    for other in without(scene.machine, thing.number):
        if other.cell == cell:
            staged[other.id] = Placement(other.id, origin, other.turn)
    before = {Placement(fitted.id, fitted.cell, fitted.turn) for fitted in scene.seat.machine}
    return {part: place for part, place in staged.items() if place not in before}


def _move_tip(scene: RaceScene, thing: HeldCard, cell: Cell) -> Forecast:
    machine = laid_out(scene.seat.machine, tuple(_staged(scene, thing, cell).values()))
    notes = [_TURNING] * scene.game.turning
    if loose := cut_off(machine):
        title = f"{counted(len(loose), 'part')} would lie loose"
        return Forecast(title, ["Nothing is lost: join them up afterwards.", *notes], "warning")
    return Forecast("Everything connects", [_valves_left(machine), *notes], "good")


def _move_part(scene: RaceScene, thing: HeldCard, cell: Cell) -> None:
    staged = _staged(scene, thing, cell)
    scene.put_back()
    scene.work.staged, scene.work.seated = staged, {}
    whole = not cut_off(laid_out(scene.seat.machine, scene.work.layout))
    if staged and whole and scene.asked is None:
        if not scene.submit(m.Arrange(scene.shown, scene.work.layout)):
            scene.work.staged = {}
    else:
        sound.play("drop")


def _lay_tools(scene: RaceScene) -> None:
    px, room = scene.app.px, scene.areas.tools.inflate(-scene.app.px(20), -scene.app.px(20))

    def tool(label: str, press: Action, says: str) -> None:
        if not scene.holding:
            place = cut_top(room, px(42), px(8))
            zones.button(scene, place, label, press, partial(Forecast, "", [says]), size=21)

    label = "Show track" if scene.expanded else "Enlarge"
    tool(label, partial(expand, scene), "Spread the bench over the track, or put it back (E).")
    if not may_arrange(scene):
        return
    if scene.work.staged:
        tool("Put back", scene.put_back, "Return every card to where it was (Esc).")
    if scene.free_to_move and scene.loose:
        tool("Join up", partial(offers.join_up, scene), "Find places for the loose parts.")
        loose = m.Arrange(scene.shown, scene.work.layout)
        tool("Discard…", partial(offers.commit, scene, loose), "Give the loose parts up.")
    elif scene.free_to_move:
        count = counted(open_valves(scene.machine), "open valve")
        tool(
            "Tidy",
            partial(offers.tidy, scene),
            f"{count}. Look for fewer, or fewer rows (T).",
        )


def expand(scene: RaceScene) -> None:
    scene.expanded = not scene.expanded
    scene.refresh()
