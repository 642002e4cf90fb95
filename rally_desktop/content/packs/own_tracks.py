"""A pack holds copies of tiles and courses, and their maker may have changed the originals."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from rally_desktop.content.packs.pack import Pack, Packed, T, packed_course, packed_tile
from rally_desktop.content.problems import BadFile
from rally_desktop.content.track.catalogue import Listed, list_courses, list_tiles
from rally_desktop.content.track.tile import Side
from rally_desktop.core.phrases import listed


def with_own_tracks(pack: Pack) -> Pack:
    """Each tile and course as the user's own of that name now is, if there is one."""
    if pack.tiles:
        tiles = [one for side in Side for one in list_tiles(side)]
        own = _own(pack.tiles, tiles, lambda tile: (tile.side, tile.name), packed_tile)
        pack = replace(pack, tiles=own)
    if pack.courses:
        courses = _own(pack.courses, list_courses(), lambda plan: plan.label, packed_course)
        pack = replace(pack, courses=courses)
    return pack


def stale_tracks(pack: Pack) -> str | None:
    """A sentence that names those which differ from the user's own."""
    own = with_own_tracks(pack)
    copies: list[Packed[Any]] = [*pack.tiles, *pack.courses]
    names = {one.item.label: None for one in copies if one not in (*own.tiles, *own.courses)}
    return f"The pack's copy of {listed(names)} differs from the track editor's." if names else None


def _own(
    copies: tuple[Packed[T], ...],
    files: list[Listed[T]],
    key: Callable[[T], object],
    packed: Callable[[T], Packed[T]],
) -> tuple[Packed[T], ...]:
    originals = {key(one.item): one.item for one in files if one.item and not one.shipped}
    found = list(copies)
    for at, copy in enumerate(copies):
        if original := originals.get(key(copy.item)):
            with suppress(BadFile):
                found[at] = packed(original)
    return tuple(found)
