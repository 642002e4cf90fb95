"""Where parts go, which to lose, and what to store."""

from collections.abc import Iterator

from rally_desktop.bots.valuation import USUAL_PACE, Option, Outlook, ranked
from rally_desktop.rules import layouts, moves
from rally_desktop.rules.cards import Part
from rally_desktop.rules.challenges import CROWD_PURSE, crowd_pay
from rally_desktop.rules.course import Site
from rally_desktop.rules.machine import Cell, Machine, facing, fits, grid, laid_out, turned
from rally_desktop.rules.questions import spare_parts

_TIDY_BEAM = 2


def build(outlook: Outlook, card: Part) -> moves.Build | None:
    """Near the cockpit and with its valves put to use; if need be, after rearranging."""
    me, turning = outlook.me, outlook.game.turning
    if places := fits(me.machine, card, turning):
        cells, (left, top) = grid(me.machine), me.machine[0].cell

        def rank(place: tuple[Cell, int]) -> tuple[int, int]:
            (x, y), turn = place
            joints = (turned(card.valves, turn) & facing(cells, (x, y))).bit_count()
            return -joints, abs(x - left) + 2 * abs(y - top)

        return moves.Build(me.index, card.name, *min(places, key=rank))
    room = layouts.make_room(me.machine, card, turning)
    return moves.Build(me.index, card.name, *room) if room else None


def sheds(outlook: Outlook, still_owed: int) -> Iterator[Option]:
    """The cheapest parts first, rearranged so that nothing else falls off."""
    me = outlook.me
    worths = {
        part.id: holding.worth + 0.02 * part.card.valves.bit_count()
        for part, holding in zip(me.machine[1:], outlook.holdings[1:], strict=True)
    }
    found = False
    for part in sorted(worths, key=worths.__getitem__):
        layout = layouts.keep_rest(me.machine, part, outlook.game.turning)
        if layout is not None:
            found = True
            yield Option(-worths[part], moves.Shed(me.index, part, layout))
    if not found:
        yield Option(0, moves.Shed(me.index, spare_parts(me, still_owed)[-1]))


def stores(outlook: Outlook) -> list[Option]:
    """Dice for which the machine has most room come first."""
    me = outlook.me
    free = [colour for part in me.machine for colour in part.free]
    return ranked(
        [
            Option(1 + free.count(die.colour), moves.Store(me.index, part.id, die))
            for die in dict.fromkeys(me.pool)
            for part in me.machine
            if part.stored and part.storage_for(die.colour) is not None
        ]
    )


def tidying(outlook: Outlook) -> moves.Arrange | None:
    """A layout that Crowds within reach would pay more for."""
    game, me = outlook.game, outlook.me
    if _fewest_open_valves(me.machine) >= CROWD_PURSE or not any(
        (found := game.course.space(at).challenge) and found.site is Site.CROWD
        for way in outlook.road.ways(me.at, USUAL_PACE + 2)
        for at in way
    ):
        return None
    layout = layouts.tidy(me.machine, game.turning, _TIDY_BEAM)
    if layout and crowd_pay(laid_out(me.machine, layout)) > crowd_pay(me.machine):
        return moves.Arrange(me.index, layout)
    return None


def _fewest_open_valves(machine: Machine) -> int:
    """At best a machine is two rows of squares, and a square has one joint to spare."""
    most_joints = len(machine) - 1 + max(0, len(machine) - 2) // 2
    return sum(part.card.valves.bit_count() for part in machine) - 2 * most_joints
