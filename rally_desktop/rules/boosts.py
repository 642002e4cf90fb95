"""Playing a Boost: whom its steps touch, how often, and for how long."""

from rally_desktop.core.refusal import Refusal
from rally_desktop.core.tuples import less
from rally_desktop.rules.cards import Boost, Rule, Step, Tally, Target, When
from rally_desktop.rules.events import Did, Event, tell
from rally_desktop.rules.firing import queue_groups
from rally_desktop.rules.machine import joints
from rally_desktop.rules.standings import ahead_of, behind
from rally_desktop.rules.state import Game, InPlay, Lasting, Phase, Seat
from rally_desktop.rules.supply import discard

_ANY_TIME = When.ANY
_OF_RIVALS = (Tally.AHEAD, Tally.BEHIND, Tally.GAP)


def in_season(game: Game, boost: Boost) -> bool:
    return boost.when in (_ANY_TIME, game.phase)


def why_not_play(game: Game, seat: Seat, boost: Boost) -> Refusal | None:
    if not in_season(game, boost):
        phase = boost.when.capitalize()
        return Refusal("boost-phase", f"{boost.name} can only be played in the {phase} Phase.")
    if boost.when is When.VENT:
        order = game.play_order()
        earlier = order[: [other.index for other in order].index(seat.index)]
        if first := next((other for other in earlier if not other.done), None):
            return Refusal("boost-order", f"Vent Boosts go in turn: wait for {first.name}.")
        if busy := next((other for other in order if other.tasks), None):
            return Refusal("boost-order", f"{busy.name} must finish resolving effects first.")
    return None


def play(game: Game, seat: Seat, boost: Boost, events: list[Event]) -> None:
    """Targets and tallies are all taken now, before any of the effects."""
    seat.stash = less(seat.stash, boost)
    tell(events, Did.PLAYED, seat.index, card=boost.name)
    shielded = [other.index for other in game.seats if game.lasting(other, Rule.SHIELD)]
    spared: dict[int, Event] = {}
    rules: list[Lasting] = []
    for step in reversed(boost.steps):  # The last task pushed is the first resolved.
        times = repeats(game, seat, step)
        touched = []
        for target in targets(game, seat, step.to) if times else ():
            if target.index in shielded:
                spared[target.index] = Event(Did.SHIELDED, target.index, card=boost.name)
            else:
                touched.append(target.index)
                queue_groups(target, boost.name, None, step.effects, times)
        if step.rule is not None:
            rules.insert(0, Lasting(step.rule, step.amount * times, tuple(touched)))
    events += spared.values()
    if rules:
        seat.in_play += (InPlay(boost, tuple(rules)),)
    else:
        discard(game, seat, boost)


def expire(game: Game, round_over: bool) -> None:
    """Discard the face-up Boosts whose phase or round has ended."""
    for seat in game.seats:
        for boost in seat.in_play:
            if round_over or boost.card.lasts == "phase":
                seat.in_play = less(seat.in_play, boost)
                discard(game, seat, boost.card)


def targets(game: Game, seat: Seat, to: Target) -> list[Seat]:
    match to:
        case Target.SELF:
            return [seat]
        case Target.AHEAD:
            return ahead_of(game, seat)
        case Target.BEHIND:
            return behind(game, seat)
        case Target.LEADERS:
            return [rival for rival in ahead_of(game, seat) if not ahead_of(game, rival)]
        case Target.RIVALS:
            return [rival for rival in game.seats if rival is not seat]
        case Target.EVERYONE:
            return list(game.seats)


def counts_rivals(boost: Boost) -> bool:
    return any(step.tally in _OF_RIVALS for step in boost.steps)


def repeats(game: Game, seat: Seat, step: Step) -> int:
    if step.tally is None:
        return 1
    if step.tally in _OF_RIVALS and game.began_at and game.phase is not Phase.VENT:
        # Seats move at once, and the count must not depend on who was quicker.
        game = game.copy()
        for other, at in zip(game.seats, game.began_at, strict=True):
            other.at = seat.at if other.index == seat.index else at
        seat = game.seats[seat.index]
    times = _count(game, seat, step.tally) // step.every
    return times if step.most is None else min(times, step.most)


def _count(game: Game, seat: Seat, tally: Tally) -> int:
    match tally:
        case Tally.COGS:
            return seat.cogs
        case Tally.PARTS:
            return len(seat.machine)
        case Tally.AHEAD:
            return len(ahead_of(game, seat))
        case Tally.BEHIND:
            return len(behind(game, seat))
        case Tally.GAP:
            progress = game.course.progress
            return max(progress(other.at) for other in game.seats) - progress(seat.at)
        case Tally.DAMAGE:
            return max(0, -seat.gauge)
        case Tally.POOL:
            return len(seat.pool)
        case Tally.SLOTTED:
            return sum(len(fitted.dice) for fitted in seat.machine)
        case Tally.JOINTS:
            return joints(seat.machine)
