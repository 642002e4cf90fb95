"""The gauge, lost parts and explosions."""

from collections.abc import Sequence

from rally_desktop.rules.cards import Rule
from rally_desktop.rules.events import Did, Event, Loss, tell
from rally_desktop.rules.machine import Fitted, Layout, Machine, besides, cut_off, laid_out, without
from rally_desktop.rules.state import BEST_GAUGE, DAMAGE, WORST_GAUGE, Game, Seat
from rally_desktop.rules.supply import discard, gain_cogs
from rally_desktop.rules.tasks import Breakage


def owed(game: Game, seat: Seat) -> int:
    """Parts that the seat must still shed in this Damage Phase."""
    return -seat.gauge if seat.gauge < 0 and game.phase is DAMAGE else 0


def will_explode(seat: Seat) -> bool:
    """Whether the gauge shows more than the machine could pay in a Damage Phase."""
    return -seat.gauge >= len(seat.machine)


def reinforce(seat: Seat, part: int | None, events: list[Event]) -> None:
    if seat.gauge < BEST_GAUGE:
        seat.gauge += 1
        tell(events, Did.GAUGE, seat.index, 1, part)
    else:
        tell(events, Did.GAUGE, seat.index, 1, part, detail="beyond")
        gain_cogs(seat, 1, part, events)


def take_damage(game: Game, seat: Seat, part: int | None, events: list[Event]) -> None:
    """One point."""
    beyond = seat.gauge == WORST_GAUGE
    if not beyond:
        seat.gauge -= 1
    tell(events, Did.GAUGE, seat.index, -1, part, detail="beyond" if beyond else "")
    if owed(game, seat) + beyond >= len(seat.machine):
        explode(game, [seat], events)
    elif beyond:
        seat.push(Breakage())


def shed(game: Game, seat: Seat, part: int, layout: Layout, events: list[Event]) -> None:
    """Pay for a breakage if one is open, and otherwise for a point on the gauge."""
    if seat.tasks:
        seat.tasks = seat.tasks[:-1]
    else:
        seat.gauge += 1
    remove_part(game, seat, part, layout, Loss.SHED, events)
    gain_cogs(seat, sum(game.lasting(seat, Rule.SALVAGE)), None, events)


def remove_part(
    game: Game, seat: Seat, part: int, layout: Layout, why: Loss, events: list[Event]
) -> None:
    _lose(game, seat, seat.part(part), why, events)
    rebuild(game, seat, laid_out(without(seat.machine, part), layout), events)


def rebuild(game: Game, seat: Seat, machine: Machine, events: list[Event]) -> None:
    """Give the seat this machine, less whatever no longer reaches the cockpit."""
    loose = cut_off(machine)
    for fitted in loose:
        _lose(game, seat, fitted, Loss.CUT_OFF, events)
    seat.machine = besides(machine, loose) if loose else machine


def explode(game: Game, seats: Sequence[Seat], events: list[Event]) -> None:
    """They go off together: each lands by where the pawns stood before any of them."""
    landings = [_landing(game, seat) for seat in seats]
    for seat, (at, route) in zip(seats, landings, strict=True):
        tell(events, Did.EXPLODED, seat.index, space=at)
        for fitted in seat.machine[1:]:
            _lose(game, seat, fitted, Loss.EXPLODED, events)
        seat.machine, seat.gauge, seat.tasks = seat.machine[:1], 0, ()
        seat.at, seat.route = at, route


def one_back(game: Game, seat: Seat) -> tuple[int, tuple[int, ...]]:
    """The space behind a pawn on its own route, and the route that led there."""
    return seat.route[-1] if seat.route else game.course.back(seat.at), seat.route[:-1]


def _landing(game: Game, seat: Seat) -> tuple[int, tuple[int, ...]]:
    # The seat is listed first, so that it counts as last when it is level with the last.
    last = min((seat, *game.seats), key=lambda pawn: game.course.progress(pawn.at))
    return one_back(game, last)


def _lose(game: Game, seat: Seat, fitted: Fitted, why: Loss, events: list[Event]) -> None:
    discard(game, seat, fitted.card)
    tell(events, Did.LOST, seat.index, part=fitted.id, card=fitted.card.name, detail=why)
