"""What a player should know before finishing a phase."""

from rally_desktop.core.phrases import counted
from rally_desktop.rules import moves as m
from rally_desktop.rules.advice import EXPLOSION, parts_at_stake
from rally_desktop.rules.boosts import in_season
from rally_desktop.rules.challenges import challenge_here, uses
from rally_desktop.rules.checks import check
from rally_desktop.rules.course import Site
from rally_desktop.rules.damage import will_explode
from rally_desktop.rules.dice import MOST_PIPS
from rally_desktop.rules.firing import power
from rally_desktop.rules.legal import activations
from rally_desktop.rules.machine import Fitted
from rally_desktop.rules.plays import worth_clearing
from rally_desktop.rules.prediction import preview
from rally_desktop.rules.state import Game, Phase, Seat
from rally_desktop.rules.travel import on_jump

SPARE_DICE = "Dice that are neither used nor stored are lost when the round ends."

LAST_SHEDDING = (
    "In the last round only the number of parts counts, so those you owe are shed for you, unless"
    " you have something else to decide."
)


def left_unused(game: Game, seat: Seat, watched: bool) -> list[str]:
    """What finishing the phase now would waste."""
    if game.phase is Phase.VENT:
        return ["Your Cogs could clear a slot for your dice."] * worth_clearing(game, seat)
    if game.phase is Phase.RACE:
        return _left_in_race(game, seat, watched)
    return ["A die could be stored for the next round."] * _can_store(game, seat)


def dangers(game: Game, seat: Seat) -> list[str]:
    """What will befall a racer who finishes now."""
    if game.phase is not Phase.RACE:
        return []
    said = ["You stand on a Jump, and will fall back."] * on_jump(game, seat)
    if will_explode(seat):
        debt, spare = counted(parts_at_stake(seat), "part"), len(seat.machine) - 1
        said.append(f"You owe {debt}, and have {spare} to lose. {EXPLOSION}")
        said.append("Your machine will explode!")
    return said


def worth_noting(game: Game, seat: Seat) -> str:
    """What comes next, when nothing that could be used is left."""
    if game.phase is Phase.VENT:
        return ""
    if game.phase is Phase.RACE and sheds_for_you(game, seat):
        return "Last round: you need not choose the parts to shed."
    if game.phase is Phase.RACE and _can_store(game, seat):
        return "Next you can store an unused die."
    return f"{counted(len(seat.pool), 'unused die', 'unused dice')} will be lost." * bool(seat.pool)


def sheds_for_you(game: Game, seat: Seat) -> bool:
    """Whether the seat owes parts that it need not choose."""
    return game.round == game.last_round and parts_at_stake(seat) > 0 and not will_explode(seat)


def _can_store(game: Game, seat: Seat) -> bool:
    return game.round != game.last_round and any(
        fitted.storage_for(die.colour) is not None for fitted in seat.machine for die in seat.pool
    )


def _within_reach(game: Game, seat: Seat) -> str:
    """The part that the fewest Cogs would fire, by raising one die."""
    for cogs in range(1, min(seat.cogs, MOST_PIPS) + 1):
        for at, die in enumerate(seat.pool):
            raised = die._replace(pips=min(MOST_PIPS, die.pips + cogs))
            richer = game.copy()
            me = richer.seats[seat.index]
            me.pool = (*seat.pool[:at], raised, *seat.pool[at + 1 :])
            for fitted in seat.machine:
                if die.colour in fitted.free and _gentlest_cost(richer, me, fitted) is not None:
                    return f"{counted(cogs, 'Cog')} for pips would fire {fitted.card.name}."
    return ""


def _left_in_race(game: Game, seat: Seat, watched: bool) -> list[str]:
    said = []
    if check(game, bulb := m.Bulb(seat.index)) is None and _parts_lost(game, bulb) is not None:
        said.append("You have not flipped your bulb.")
    said += _firings_left(game, seat) or filter(None, [_within_reach(game, seat)])
    challenge = challenge_here(game, seat)
    if challenge and challenge.site in (Site.RAILS, Site.PONY) and uses(game, seat):
        said.append(f"You could use the {challenge.site.label}.")
    # Onlookers must not learn whether a face-down Boost can be played.
    boosts = [card for card in seat.stash if watched or in_season(game, card)]
    if boosts and (game.round == game.last_round or dangers(game, seat)):
        said.append("You still hold a Boost.")
    return said


def _firings_left(game: Game, seat: Seat) -> list[str]:
    """Each part is judged by its gentlest firing, and left out if even that is fatal."""
    judged = ((_gentlest_cost(game, seat, fitted), fitted.card.name) for fitted in seat.machine)
    costs = [(cost, name) for cost, name in judged if cost is not None]
    if not costs:
        return []
    cost, name = min(costs)
    parts = counted(len(costs), "part") if costs[1:] else name
    return [f"Your dice could still fire {parts}{', but not without damage' * bool(cost)}."]


def _gentlest_cost(game: Game, seat: Seat, fitted: Fitted) -> int | None:
    dice = min(activations(game, seat, fitted), key=lambda dice: power(dice, 0), default=())
    return _parts_lost(game, m.Place(seat.index, fitted.id, dice)) if dice else None


def _parts_lost(game: Game, move: m.Move) -> int | None:
    """How many more the move would put at stake, or None if it would blow the machine up."""
    coming = preview(game, move)
    before, after = game.seats[move.seat], coming.after.seats[move.seat]
    if coming.explodes(move.seat) and not will_explode(before):
        return None
    return max(0, parts_at_stake(after) - parts_at_stake(before))
