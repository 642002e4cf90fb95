"""What lies where on the table, for the painter: a whole course, or any run of tiles."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from rally_desktop.content.track.assembly import Placed, Track
from rally_desktop.content.track.plan import CHALLENGE_TILES, ChallengeTile
from rally_desktop.content.track.tile import Cell, Side, Tile
from rally_desktop.ui.track import filler_tiles
from rally_desktop.ui.track.projection import Projection

RUN_OFF = 24
"""The plain spaces drawn past the End tile, unless a pawn needs more."""
_FILLER_FROM = 40
"""Pixels to a tile. Below this the country is left bare: there is too much, and too small."""


class Plot(NamedTuple):
    """A tile in the pose in which it is seen. It says nothing of where, so it keys caches well."""

    tile: Tile
    turn: int
    mirrored: bool
    loose: tuple[int, ...] = ()
    """The spaces whose Challenge is a Challenge tile."""

    @property
    def placed(self) -> Placed:
        return Placed(self.tile, (0, 0), self.turn, self.mirrored)


class Layout:
    def __init__(
        self,
        side: Side,
        placed: Sequence[Placed],
        challenges: Iterable[ChallengeTile] = (),
        surround: bool = True,
    ) -> None:
        self.side = side
        self.surround = surround
        self._plots: dict[Cell, Plot] = {}
        laid = tuple(challenges)
        for position, one in enumerate(placed):
            added = tuple(extra for extra in laid if extra.tile == position)
            tile = _with_challenges(one.tile, added) if added else one.tile
            loose = tuple(extra.spot for extra in added)
            self._plots[one.cell] = Plot(tile, one.turn, one.mirrored, loose)

    @classmethod
    def of(cls, track: Track, run_off: int = RUN_OFF) -> "Layout":
        *most, last = track.placed
        beyond = filler_tiles.run_off(track, len(track.spots) + run_off - 1)
        placed = [*most, last._replace(tile=_left_open(last.tile)), *beyond]
        return cls(track.side, placed, track.plan.challenges)

    @property
    def cells(self) -> Collection[Cell]:
        """Where tiles were laid."""
        return self._plots.keys()

    def plot(self, cell: Cell, projection: Projection) -> Plot | None:
        found = self._plots.get(cell)
        if found is None and self.surround and projection.unit >= _FILLER_FROM:
            tile, _, turn, mirrored = filler_tiles.wild(self.side, cell)
            found = Plot(tile, turn, mirrored)
        return found and found._replace(turn=(found.turn + projection.turn) % 4)


@lru_cache(maxsize=32)
def _with_challenges(tile: Tile, added: tuple[ChallengeTile, ...]) -> Tile:
    extras = {extra.spot: CHALLENGE_TILES[extra.site] for extra in added}
    spots = (spot._replace(challenge=spot.challenge or extras.get(spot.id)) for spot in tile.spots)
    return replace(tile, spots=tuple(spots))


@lru_cache(maxsize=8)
def _left_open(end: Tile) -> Tile:
    """The road runs straight on from an End tile that marks no exit."""
    if end.exit is None and end.entry is not None:
        return replace(end, exit=end.entry.turned(2))
    return end
