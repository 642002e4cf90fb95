"""A pawn's steps, one space at a time."""

from rally_desktop.rules.cards import Rule
from rally_desktop.rules.challenges import STOPS, challenge_here, greet_crowd
from rally_desktop.rules.course import START, Site
from rally_desktop.rules.damage import one_back
from rally_desktop.rules.events import Did, Event, tell
from rally_desktop.rules.state import Edition, Game, Seat
from rally_desktop.rules.tasks import GlacierOffer, Pause, Terrain


def terrain_for(game: Game, seat: Seat, at: int) -> int:
    """The damage that this seat would take from entering that space now."""
    space = game.course.space(at)
    if space.tile in seat.glaciers_paid:
        return 0
    if space.terrain:
        terrain = space.terrain + sum(game.lasting(seat, Rule.ROUGH))
    else:
        terrain = max(game.lasting(seat, Rule.WEATHER), default=0)
    return terrain and max(0, terrain - sum(game.lasting(seat, Rule.GRIP)))


def on_jump(game: Game, seat: Seat) -> bool:
    challenge = challenge_here(game, seat)
    return challenge is not None and challenge.site is Site.JUMP and seat.at != START


def step_forward(
    game: Game, seat: Seat, to: int, smooth: bool, going_on: bool, events: list[Event]
) -> None:
    seat.route += (seat.at,)
    seat.at = to
    tell(events, Did.STEPPED, seat.index, 1, space=to, detail="smooth" if smooth else "")
    if game.last_round is None and game.course.progress(to) >= 0:
        game.last_round = game.round + 1
        tell(events, Did.CROSSED, seat.index, game.last_round)
    _arrive(game, seat, not smooth, going_on, events)


def step_back(game: Game, seat: Seat, falling: bool, going_on: bool, events: list[Event]) -> None:
    if seat.at == START:
        return
    seat.at, seat.route = one_back(game, seat)
    detail = "fall" if falling else ""
    tell(events, Did.STEPPED, seat.index, -1, space=seat.at, detail=detail)
    if game.edition is Edition.FIRST:
        _arrive(game, seat, False, going_on, events)


def _arrive(game: Game, seat: Seat, rough: bool, going_on: bool, events: list[Event]) -> None:
    """Tasks are pushed in reverse: a Glacier comes first, then Terrain, then any pause."""
    challenge = challenge_here(game, seat)
    site = challenge.site if challenge else None
    if going_on and game.edition is Edition.FIRST and site in STOPS:
        seat.push(Pause())
    if rough:
        seat.push(Terrain())
    if site is Site.CROWD:
        greet_crowd(seat, events)
    elif site is Site.GLACIER and game.course.space(seat.at).tile not in seat.glaciers_paid:
        seat.push(GlacierOffer())
