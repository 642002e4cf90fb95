"""The Challenges beside the track."""

from rally_desktop.core.refusal import Refusal
from rally_desktop.core.tuples import less
from rally_desktop.rules.course import SELLS, Challenge, Site
from rally_desktop.rules.dice import Colour, Die
from rally_desktop.rules.events import Did, Event, tell
from rally_desktop.rules.machine import Machine, open_valves
from rally_desktop.rules.moves import UseChallenge
from rally_desktop.rules.state import Game, Seat
from rally_desktop.rules.supply import gain_cogs, gain_dice
from rally_desktop.rules.tasks import Doing

CROWD_PURSE = 5
STOPS = (*SELLS, Site.RAILS, Site.PONY)
"""The Challenges that a pawn stops to use."""


def challenge_here(game: Game, seat: Seat) -> Challenge | None:
    return game.course.space(seat.at).challenge


def dice_of(seat: Seat, colour: Colour | None) -> list[Die]:
    """The pool's dice of that colour, or of any, with equal ones listed once."""
    return [die for die in dict.fromkeys(seat.pool) if colour in (None, die.colour)]


def why_not_use(game: Game, seat: Seat, die: Die | None) -> Refusal | None:
    challenge = challenge_here(game, seat)
    if challenge is None or challenge.site not in STOPS:
        return Refusal("no-challenge", "There is no Challenge to use on this space.")
    name = challenge.site.label
    if challenge.site in SELLS:
        if die is not None:
            return Refusal("challenge-price", f"The {name} takes a Cog, not a die.")
        return None if seat.cogs else Refusal("no-cogs", f"The {name} costs a Cog; you have none.")
    if challenge.site is Site.RAILS and seat.at in seat.rails_used:
        return Refusal("challenge-used", "These Rails have already carried you this round.")
    if challenge.site is Site.PONY and seat.pony_used:
        return Refusal("challenge-used", "You have had your one ride on the Steam Pony.")
    if die is None or challenge.die not in (None, die.colour):
        price = f"one {challenge.die.label} die" if challenge.die else "a die"
        return Refusal("challenge-price", f"The price of the {name} is {price}.")
    return None if die in seat.pool else Refusal("no-die", f"Your pool has no {die}.")


def uses(game: Game, seat: Seat) -> list[UseChallenge]:
    """Every way in which the seat can use the Challenge where it stands."""
    challenge = challenge_here(game, seat)
    if challenge is None or challenge.site not in STOPS:
        return []
    prices: list[Die | None] = (
        [None] if challenge.site in SELLS else [*dice_of(seat, challenge.die)]
    )
    return [UseChallenge(seat.index, die) for die in prices if not why_not_use(game, seat, die)]


def use(game: Game, seat: Seat, die: Die | None, events: list[Event]) -> None:
    """Pay for the Challenge where the pawn stands, a Glacier included, and take what it gives."""
    space = game.course.space(seat.at)
    challenge = space.challenge
    assert challenge is not None
    paid = () if die is None else (die,)
    tell(events, Did.CHALLENGED, seat.index, dice=paid, space=seat.at, detail=challenge.site)
    if die is None:
        gain_cogs(seat, -1, None, events)
        gain_dice(game, seat, (SELLS[challenge.site],), None, events)
        return
    seat.pool = less(seat.pool, die)
    if challenge.site is Site.GLACIER:
        seat.glaciers_paid += (space.tile,)
    elif challenge.site is Site.PONY:
        seat.pony_used = True
        gain_cogs(seat, challenge.amount, None, events)
    else:
        seat.rails_used += (seat.at,)
        if challenge.amount:
            seat.push(Doing(None, challenge.motion))


def crowd_pay(machine: Machine) -> int:
    return max(0, CROWD_PURSE - open_valves(machine))


def greet_crowd(seat: Seat, events: list[Event]) -> None:
    tell(events, Did.CHALLENGED, seat.index, space=seat.at, detail=Site.CROWD)
    gain_cogs(seat, crowd_pay(seat.machine), None, events)
