"""A track as JSON data that needs no file of the user's, for saves."""

import base64
from functools import lru_cache
from pathlib import PurePosixPath
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from rally_desktop.content.track import limits
from rally_desktop.content.track.assembly import Track, assemble
from rally_desktop.content.track.generated_track import track_for
from rally_desktop.content.track.pictures import Picture, own_picture
from rally_desktop.content.track.plan import ChallengeTile, Lay, Plan
from rally_desktop.content.track.tile import Edge, Role, Side, Spot, Stamp, Tile
from rally_desktop.rules.course import Challenge, Course, Site, Space
from rally_desktop.rules.dice import Colour

FORMAT = 1

_Index = Annotated[int, Meta(ge=0, le=10_000_000)]
_Pixels = Annotated[int, Meta(ge=0, le=limits.PICTURE_SIDE)]
_Length = Annotated[float, Meta(ge=-1e9, le=1e9)]
_Size = Annotated[float, Meta(ge=0, le=1e4)]
_Words = Annotated[str, Meta(max_length=400)]
_Challenge = tuple[Site, Colour | None, _Index, bool]
_Links = Annotated[tuple[_Index, ...], Meta(max_length=2)]
_Spot = tuple[_Index, _Length, _Length, _Links, _Index, _Challenge | None, bool]
_Space = tuple[_Links, _Index, _Challenge | None, _Index]
_Angle = Annotated[float, Meta(ge=0, le=360)]
_Opacity = Annotated[float, Meta(ge=0, le=1)]
_Look = tuple[
    _Index, _Pixels, _Pixels, _Pixels, _Pixels, _Size, _Size, bool, _Angle, _Opacity, bool
]
"""A stamp without its place: the picture's index, crop, size, flip, angle, opacity, uprightness."""


class _Picture(Struct, omit_defaults=True):
    name: _Words
    size: tuple[_Pixels, _Pixels]
    data: str | None = None


class _Tile(Struct, omit_defaults=True):
    name: _Words
    title: _Words
    about: _Words
    role: Role
    entry: Edge | None
    exit: Edge | None
    pixels: Annotated[int, Meta(ge=1)]
    spots: Annotated[list[_Spot], Meta(max_length=limits.SPACES)]
    scenery: Annotated[list[_Length], Meta(max_length=3 * limits.STAMPS)]
    """For each stamp the index of its look, then x and y."""
    side: Side | None = None
    """If it is not the track's."""


class _Track(Struct, omit_defaults=True):
    format: Annotated[int, Meta(ge=FORMAT, le=FORMAT)]
    side: Side
    name: _Words = ""
    about: _Words = ""
    pictures: tuple[_Picture, ...] = ()
    looks: tuple[_Look, ...] = ()
    tiles: Annotated[tuple[_Tile, ...], Meta(max_length=2 * limits.COURSE_TILES)] = ()
    lays: Annotated[tuple[tuple[_Index, bool], ...], Meta(max_length=limits.COURSE_TILES)] = ()
    challenges: Annotated[tuple[tuple[Site, _Index, _Index], ...], Meta(max_length=6)] = ()
    spares: Annotated[tuple[_Index, ...], Meta(max_length=limits.COURSE_TILES)] = ()
    # A sketched track has these in place of tiles.
    spaces: Annotated[tuple[_Space, ...], Meta(max_length=10_000)] = ()
    finish: _Index = 0


def track_to_data(track: Track) -> dict[str, Any]:
    data: dict[str, Any] = msgspec.json.decode(_encoded(track))
    return data


def track_from_data(data: object) -> Track:
    """Raises ValueError."""
    stored = msgspec.convert(data, _Track, strict=False)
    try:
        return _restore(stored)
    except IndexError:
        raise ValueError("it names a tile or a picture that it does not hold") from None


def _flat(challenge: Challenge | None) -> _Challenge | None:
    if challenge is None:
        return None
    return (challenge.site, challenge.die, challenge.amount, challenge.smooth)


def _whole(challenge: _Challenge | None) -> Challenge | None:
    return Challenge(*challenge) if challenge else None


@lru_cache(maxsize=4)
def _encoded(track: Track) -> bytes:
    """A game saves itself often, and its track never changes."""
    stored = _Track(FORMAT, track.side, track.name, track.plan.about)
    if track.sketched:
        spaces = track.course.spaces
        stored.spaces = tuple((s.next, s.terrain, _flat(s.challenge), s.tile) for s in spaces)
        stored.finish = track.course.finish
        return msgspec.json.encode(stored)

    pictures: dict[Picture, int] = {}
    looks: dict[_Look, int] = {}
    tiles: dict[Tile, int] = {}

    def store(tile: Tile) -> _Tile:
        scenery: list[float] = []
        for s in tile.scenery:
            picture = pictures.setdefault(s.picture, len(pictures))
            look = (picture, *s.crop, *s.size, s.flipped, s.angle, s.opacity, s.upright)
            scenery += (looks.setdefault(look, len(looks)), *s.at)
        spots = [(s.id, *s.at, s.next, s.terrain, _flat(s.challenge), s.finish) for s in tile.spots]
        edges = tile.entry, tile.exit
        side = None if tile.side is track.side else tile.side
        return _Tile(
            tile.name, tile.title, tile.about, tile.role, *edges, tile.pixels, spots, scenery, side
        )

    stored.lays = tuple((tiles.setdefault(t, len(tiles)), flip) for t, flip in track.plan.lays)
    stored.spares = tuple(tiles.setdefault(tile, len(tiles)) for tile in track.plan.spares)
    stored.challenges = track.plan.challenges
    stored.tiles = tuple(map(store, tiles))
    stored.looks = tuple(looks)
    stored.pictures = tuple(
        _Picture(p.name, p.size, None if p.data is None else base64.b64encode(p.data).decode())
        for p in pictures
    )
    return msgspec.json.encode(stored)


def _restore(stored: _Track) -> Track:
    if stored.spaces:
        spaces = tuple(Space(to, hurt, _whole(c), tile) for to, hurt, c, tile in stored.spaces)
        return track_for(Course(spaces, stored.finish), stored.side)
    pictures = [_restore_picture(picture) for picture in stored.pictures]
    looks = []
    for picture, x, y, width, height, across, down, *manner in stored.looks:
        size = pictures[picture].size
        if not (x < x + width <= size[0] and y < y + height <= size[1]):
            raise ValueError("a piece of scenery lies outside its image")
        looks.append((pictures[picture], (x, y, width, height), ((across, down), *manner)))

    def restore(tile: _Tile) -> Tile:
        numbers = iter(tile.scenery)
        scenery = []
        for look, x, y in zip(numbers, numbers, numbers, strict=True):
            picture, crop, rest = looks[int(look)]
            scenery.append(Stamp._make((picture, crop, (x, y), *rest)))
        spots = tuple(
            Spot(own, (x, y), to, hurt, _whole(challenge), finish)
            for own, x, y, to, hurt, challenge, finish in tile.spots
        )
        if len({spot.id for spot in spots}) < len(spots):
            raise ValueError("two spaces of a tile have one id")
        shape = tile.role, tile.entry, tile.exit, spots, tuple(scenery)
        return Tile(
            tile.name, tile.side or stored.side, *shape, tile.title, tile.about, tile.pixels
        )

    tiles = [restore(tile) for tile in stored.tiles]
    lays = tuple(Lay(tiles[tile], mirrored) for tile, mirrored in stored.lays)
    challenges = tuple(ChallengeTile(*one) for one in stored.challenges)
    spares = tuple(tiles[tile] for tile in stored.spares)
    return assemble(Plan(stored.side, lays, challenges, stored.name, stored.about, spares=spares))


def _restore_picture(stored: _Picture) -> Picture:
    if stored.data is not None:
        try:
            return own_picture(base64.b64decode(stored.data))
        except ValueError as error:
            raise ValueError(f"an image {error}") from None
    name = PurePosixPath(stored.name)
    if name.is_absolute() or ".." in name.parts or not name.name or set(stored.name) & set("\\:\0"):
        raise ValueError("an image's name leads out of the box")
    return Picture(stored.name, stored.size)
