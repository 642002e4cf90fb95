"""The road ahead of a racer, and the rivals on it."""

from collections.abc import Iterator

from rally_desktop.core.phrases import counted, listed, ordinal, signed
from rally_desktop.phone.panels.shared import Json, Picture
from rally_desktop.rules.advice import branch
from rally_desktop.rules.standings import running_places
from rally_desktop.rules.state import Game, Seat
from rally_desktop.rules.travel import terrain_for
from rally_desktop.rules.words import challenge_words

_SIGHT = 20
"""How many spaces ahead are shown."""


def of_road(game: Game, me: Seat, picture: Picture, in_words: bool = False) -> list[list[Json]]:
    """Column by column. Between a fork and its join, a column has a space of each branch."""
    columns = []
    for distance, column in zip(range(_SIGHT + 1), _columns(game, me.at), strict=False):
        spaces = [{} if at is None else _space(game, me, at, picture) for at in column]
        for lane, (at, space) in enumerate(zip(column, spaces, strict=True)):
            if in_words and at is not None:
                side = f", branch {lane + 1}" * (len(column) > 1)
                where = f"{distance} ahead{side}" if distance else "Here"
                space |= _words(game, me, at, where)
        columns.append(spaces)
    return columns


def of_racers(game: Game, picture: Picture) -> list[Json]:
    """The leader first."""
    places = running_places(game)
    return [
        {
            "key": ("racer", seat.index),
            "label": seat.name,
            "picture": _pawn(seat, picture),
            "place": f"{'Tied ' * (places.count(places[seat.index]) > 1)}"
            + ordinal(places[seat.index]),
            "way": _way(game, seat),
            "facts": f"Gauge {signed(seat.gauge)} · {counted(seat.cogs, 'Cog')}"
            f" · {counted(len(seat.stash), 'Boost')}",
        }
        for seat in sorted(game.seats, key=lambda seat: places[seat.index])
    ]


def _columns(game: Game, at: int) -> Iterator[list[int | None]]:
    """A shorter branch has gaps at its end."""
    course = game.course
    while True:
        yield [at]
        ways = course.space(at).next
        lanes = [branch(course, at, first) for first in ways] if ways[1:] else [[]]
        for step in range(max(map(len, lanes))):
            yield [lane[step] if step < len(lane) else None for lane in lanes]
        at = course.space(lanes[0][-1]).next[0] if lanes[0] else ways[0]


def _space(game: Game, me: Seat, at: int, picture: Picture) -> Json:
    here = sorted((seat for seat in game.seats if seat.at == at), key=lambda seat: seat is me)
    badge = "space", terrain_for(game, me, at), game.course.space(at).challenge
    space: Json = {"at": at, "picture": picture(badge)}
    if here:
        space["pawns"] = [_pawn(seat, picture) for seat in here]
    if at == game.course.finish:
        space["finish"] = True
    return space


def _words(game: Game, me: Seat, at: int, where: str) -> Json:
    """Nothing for clear road."""
    space, terrain = game.course.space(at), terrain_for(game, me, at)
    said = []
    if at == game.course.finish:
        said.append(("Finish", "The first space past the line."))
    if space.challenge:
        said.append((space.challenge.site.label, challenge_words(space.challenge)))
    if terrain:
        said.append((f"Terrain {terrain}", f"{terrain} damage, unless by Smooth Motion."))
    if space.next[1:]:
        said.append(("Fork", "The road divides here, and you choose the way."))
    if names := [seat.name for seat in game.seats if seat.at == at]:
        said.append((listed(names), ""))
    if not said:
        return {}
    titles, lines = zip(*said, strict=True)
    return {"title": f"{where}: {' · '.join(titles)}", "lines": [*filter(None, lines)]}


def _pawn(seat: Seat, picture: Picture) -> str:
    return picture(("pawn", seat.inventor, seat.index))


def _way(game: Game, seat: Seat) -> str:
    left = -game.course.progress(seat.at)
    return f"{counted(left, 'space')} to go" if left > 0 else f"{1 - left} past the line"
