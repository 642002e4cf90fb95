"""Who is ahead of whom."""

from rally_desktop.core.ranks import ranks
from rally_desktop.rules.state import Edition, Game, Phase, Seat


def is_ahead(game: Game, seat: Seat, rival: Seat) -> bool:
    """Whether `seat` is ahead of `rival`, as Boosts understand it."""
    course = game.course
    if course.leads_to(rival.at, seat.at):
        return True
    if game.edition is Edition.REVISED or course.leads_to(seat.at, rival.at):
        return False
    return course.progress(seat.at) > course.progress(rival.at)


def ahead_of(game: Game, seat: Seat) -> list[Seat]:
    return [rival for rival in game.seats if is_ahead(game, rival, seat)]


def behind(game: Game, seat: Seat) -> list[Seat]:
    return [rival for rival in game.seats if is_ahead(game, seat, rival)]


def running_places(game: Game) -> list[int]:
    """By the pawns alone until the race is over, since parts only break the final tie."""
    if game.phase is Phase.OVER:
        return places(game)
    return ranks([game.course.progress(seat.at) for seat in game.seats])


def places(game: Game) -> list[int]:
    """Each seat's place, from 1, if the game ended now: furthest, then most parts, then shared."""
    return ranks([(game.course.progress(seat.at), len(seat.machine)) for seat in game.seats])


def winners(game: Game) -> tuple[int, ...]:
    return tuple(seat for seat, place in enumerate(places(game)) if place == 1)


def tie_break(game: Game) -> str:
    """Why the winner beat a pawn that went as far, if there is one."""
    order, progress = places(game), game.course.progress
    first, *others = sorted(game.seats, key=lambda seat: order[seat.index])
    beaten = next((seat for seat in others if order[seat.index] > 1), None)
    if beaten is None or progress(beaten.at) != progress(first.at):
        return ""
    most, fewer = len(first.machine), len(beaten.machine)
    return f"Level on distance, so the most parts win: {most} to {fewer}"
