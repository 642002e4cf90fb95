"""Cards into the machine: the hand, the cells, scrapping, turning and rearranging."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Literal

from rally_desktop import rules
from rally_desktop.controls.panel import Preview
from rally_desktop.controls.race.pending import HeldCard, Way
from rally_desktop.controls.race.preview import doomed_names, of_move, parts_words, topic_of
from rally_desktop.controls.race.state import RaceState
from rally_desktop.controls.seat import Touch, reason, refuse, saying
from rally_desktop.core.phrases import counted
from rally_desktop.rules import layouts
from rally_desktop.rules import moves as m
from rally_desktop.rules.advice import STASHED, machine_after
from rally_desktop.rules.building import why_not_turn
from rally_desktop.rules.cards import HIDDEN, Boost, Part
from rally_desktop.rules.machine import (
    TURNS,
    Cell,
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
from rally_desktop.rules.state import Phase

_REACH = 3
"""How many cells from the machine a card can be put down."""
_GAINS: tuple[Literal["dice", "cogs"], ...] = ("dice", "cogs")
_TURNING = "The mouse wheel or R turns the card."
_KEEPING = "Drag it to your stash to keep it."


def touches(c: RaceState) -> Iterator[Touch]:
    yield from _hand(c)
    if isinstance(c.held, HeldCard) and isinstance(c.held.card, Part):
        yield from _cells(c, c.held, c.held.card)
    moving = isinstance(c.held, HeldCard) and c.held.source == "part"
    if c.free_to_move and c.game.phase is Phase.DRAFT and not moving:
        yield from (_scrap(c, gain) for gain in _GAINS)
    if c.free_to_move and not c.held:
        yield from _tools(c)
    if c.may_arrange and c.pending.staged and not c.held:
        says = saying("Return every card to where it was (Esc).")
        yield Touch(("tool", "back"), "Put back", says, press=c.put_back)


def _hand(c: RaceState) -> Iterator[Touch]:
    for number, card in enumerate(c.me.hand):
        thing = HeldCard(card, "hand", number)
        if card == HIDDEN or (isinstance(c.held, HeldCard) and c.held[:3] == thing[:3]):
            continue
        free = c.free_to_move and not c.held
        tip = partial(Preview, "", [_KEEPING] * (free and isinstance(card, Boost)), card=card)
        lift = partial(c.hold, thing) if free else None
        yield Touch(("hand", number), card.name, tip, lift=lift, topic=topic_of(card))


def _scrap(c: RaceState, gain: Literal["dice", "cogs"]) -> Touch:
    key, thing = ("scrap", gain), c.held
    if not isinstance(thing, HeldCard) or thing.source != "hand":
        words = "dice" if gain == "dice" else "Cogs"
        tip = saying(f"Drop a card here for the {words} on its dark tag.")
        if isinstance(thing, HeldCard):
            tip = partial(Preview, "", [STASHED], "bad")
        return Touch(key, f"Scrap for\n{words}", tip, topic="draft")
    card, move = thing.card, m.Scrap(c.seat, thing.card.name, gain)
    dice, cogs = counted(len(card.scrap.dice), "die", "dice"), counted(card.scrap.cogs, "Cog")
    label, tip = (
        f"Scrap for\n{dice if gain == 'dice' else cogs}",
        c.preview_of(move, f"Scrap {card.name}"),
    )
    return Touch(key, label, tip, drop=partial(c.submit, move), topic="draft")


def _cells(c: RaceState, thing: HeldCard, card: Part) -> Iterator[Touch]:
    machine, moving = c.machine, thing.source == "part"
    good = {cell for cell, _ in fits(_rest(c, thing), card, c.game.turning)}
    if moving:
        likely = next(fitted.cell for fitted in machine if fitted.id == thing.number)
    else:
        good = {cell for cell in good if not rules.check(c.game, _build(c, thing, cell))}
        likely = max(good, key=lambda cell: (-abs(cell[1]), cell[0]), default=(0, 0))
    drop, tip = (_move_part, _move_preview) if moving else (_drop_card, _build_preview)
    xs, ys = zip(*(fitted.cell for fitted in machine), strict=True)
    across, down = (range(min(each) - _REACH, max(each) + _REACH + 1) for each in (xs, ys))
    for cell in product(across, down):
        yield Touch(
            ("cell", *cell),
            preview=partial(tip, c, thing, cell),
            drop=partial(drop, c, thing, cell),
            turn=partial(_turn, c, thing, cell, 1),
            turn_back=partial(_turn, c, thing, cell, -1),
            mark="lit" if cell in good else "",
            likely=cell == likely and (moving or cell in good),
        )
    turn, back = (partial(_turn, c, thing, None, steps) for steps in (1, -1))
    yield Touch("held", card.name, turn=turn, turn_back=back)
    if not good and not moving:
        yield _make_room(c, card)


def _rest(c: RaceState, thing: HeldCard) -> Machine:
    return without(c.machine, thing.number) if thing.source == "part" else c.machine


def _turn(c: RaceState, thing: HeldCard, cell: Cell | None, steps: int) -> None:
    wanted = ((_turn_at(c, thing, cell) if cell else thing.turn) + 90 * steps) % 360
    refuse(why_not_turn(c.game, wanted))
    c.held = thing._replace(turn=wanted, turned=True)


def _turn_at(c: RaceState, thing: HeldCard, cell: Cell) -> int:
    """Unless the person has turned it, a card takes the turn that closes most valves."""
    card = thing.card
    if thing.turned or not c.game.turning or not isinstance(card, Part):
        return thing.turn
    sides = facing(grid(_rest(c, thing)), cell)
    return max((thing.turn, *TURNS), key=lambda way: (turned(card.valves, way) & sides).bit_count())


def _build(c: RaceState, thing: HeldCard, cell: Cell) -> m.Build:
    return m.Build(c.seat, thing.card.name, cell, _turn_at(c, thing, cell), c.pending.layout)


def _build_preview(c: RaceState, thing: HeldCard, cell: Cell) -> Preview:
    move = _build(c, thing, cell)
    told = of_move(c.game, move, f"Build {thing.card.name}", [_TURNING] * c.game.turning)
    valves = [] if told.tone == "bad" else [_valves_left(machine_after(c.me, move)[0])]
    return replace(told, lines=[*valves, *told.lines], turn=move.turn)


def _valves_left(machine: Machine) -> str:
    return f"That leaves {counted(open_valves(machine), 'open valve')} to build on."


def _drop_card(c: RaceState, thing: HeldCard, cell: Cell) -> None:
    """The pick may be the one that passes the hands, so it asks before parts fall off."""
    move = _build(c, thing, cell)
    if rules.check(c.game, move) is None and (names := doomed_names(c.me, move)):
        sentence = f"{parts_words(names)} would not connect, and would be discarded."
        c.propose(sentence, Way("Discard", (move,), "danger"))
    else:
        c.submit(move)


def _staged(c: RaceState, thing: HeldCard, cell: Cell) -> dict[int, Placement]:
    """The staged layout with the held part in that cell. A part that lies there swaps with it."""
    staged = dict(c.pending.staged)
    staged[thing.number] = Placement(thing.number, cell, _turn_at(c, thing, cell))
    origin = next(fitted.cell for fitted in c.machine if fitted.id == thing.number)
    for other in _rest(c, thing):
        if other.cell == cell:
            staged[other.id] = Placement(other.id, origin, other.turn)
    before = {Placement(fitted.id, fitted.cell, fitted.turn) for fitted in c.me.machine}
    return {part: place for part, place in staged.items() if place not in before}


def _move_preview(c: RaceState, thing: HeldCard, cell: Cell) -> Preview:
    machine = laid_out(c.me.machine, tuple(_staged(c, thing, cell).values()))
    notes, turn = [_TURNING] * c.game.turning, _turn_at(c, thing, cell)
    if loose := cut_off(machine):
        title, safe = f"{counted(len(loose), 'part')} would lie loose", "Nothing is lost"
        return Preview(title, [f"{safe}: join them up afterwards.", *notes], "warning", turn=turn)
    return Preview("Everything connects", [_valves_left(machine), *notes], "good", turn=turn)


def _move_part(c: RaceState, thing: HeldCard, cell: Cell) -> None:
    staged, c.pending.seated = _staged(c, thing, cell), {}
    layout = tuple(staged.values())
    if staged and c.asked is None and not cut_off(laid_out(c.me.machine, layout)):
        c.pending.staged = {}
        c.submit(m.Arrange(c.seat, layout))
    else:
        c.pending.staged = staged


def _make_room(c: RaceState, card: Part) -> Touch:
    """For a card that fits only after rearranging."""
    found = layouts.make_room(c.machine, card, c.game.turning)
    if not found:
        says = saying("No layout was found with room for it: scrap it.")
        return Touch("make-room", "It cannot fit", says, topic="no-valve")
    cell, turn, layout = found
    move = m.Build(c.seat, card.name, cell, turn, c.pending.layout_then(layout))
    note = f"{counted(len(layout), 'other part')} will move to make room."
    told = c.preview_of(move, f"Build {card.name}", [note])
    drop = partial(c.submit, move)
    return Touch("make-room", "Rearrange to fit", told, drop=drop, topic="no-valve")


def _tools(c: RaceState) -> Iterator[Touch]:
    if c.loose:
        says = saying("Find places for the loose parts.")
        yield Touch(("tool", "join"), "Join up", says, press=partial(_join_up, c))
        discard = m.Arrange(c.seat, c.pending.layout)
        yield c.making(("tool", "discard"), "Discard", discard, "Give the loose parts up")
    else:
        valves = counted(open_valves(c.machine), "open valve")
        says = saying(f"{valves}. Look for fewer, or fewer rows (T).")
        yield Touch(("tool", "tidy"), "Tidy", says, press=partial(_tidy, c))


def _join_up(c: RaceState) -> None:
    layout = layouts.reconnect(c.machine, c.game.turning)
    if layout is None:
        refuse(reason("No way to join every part was found."))
    else:
        c.submit(m.Arrange(c.seat, c.pending.layout_then(layout)))


def _tidy(c: RaceState) -> None:
    """Fewer open valves please the Crowds, and fewer rows make the cards larger."""
    machine, turning = c.me.machine, c.game.turning
    found = filter(None, (layouts.tidy(machine, turning), layouts.lower(machine, turning)))
    ways: list[Way] = []
    lowest = math.inf
    for layout in sorted(found, key=lambda layout: _measures(laid_out(machine, layout))):
        tidied = laid_out(machine, layout)
        if layouts.rows(tidied) < lowest:
            lowest, move = layouts.rows(tidied), m.Arrange(c.seat, layout)
            ways.append(Way(_shape(tidied), (move,), "plain" if ways else "primary"))
    if not ways:
        refuse(reason("No layout with fewer open valves or rows was found."))
    elif ways[1:]:
        c.propose(f"Yours has {_shape(machine)}. Point at a layout to see it.", *ways)
    else:
        c.submit(*ways[0].moves)


def _measures(machine: Machine) -> tuple[int, int]:
    return open_valves(machine), layouts.rows(machine)


def _shape(machine: Machine) -> str:
    valves, rows = _measures(machine)
    return f"{counted(valves, 'open valve')} in {counted(rows, 'row')}"
