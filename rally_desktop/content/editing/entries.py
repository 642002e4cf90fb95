"""A pack as a list of entries, and changes to it. One that its reader would refuse is not made."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any, Literal, NamedTuple

from rally_desktop.content.cards import LONGEST_NAME, SECTIONS, shipped_box, why_too_large
from rally_desktop.content.editing.designs import Design, unnumbered
from rally_desktop.content.nodes import from_data
from rally_desktop.content.packs import Pack, Packed
from rally_desktop.content.packs.data import MOST_TRACKS, pack_in, pack_to_data
from rally_desktop.content.packs.own_tracks import with_own_tracks
from rally_desktop.content.problems import BadFile, CannotEdit
from rally_desktop.content.textfile import fold
from rally_desktop.content.track.tile import Tile
from rally_desktop.core.phrases import capital
from rally_desktop.rules.cards import Boost, Box, Card, Inventor, Part

Section = Literal["parts", "boosts", "inventors", "leave_out", "tiles", "courses"]
Thing = Design | str | Packed[Any]
"""Text is the name of what is left out."""

_SECTIONS: tuple[Section, ...] = ("parts", "boosts", "inventors", "leave_out", "tiles", "courses")


class Place(NamedTuple):
    section: Section
    number: int


def entries(pack: Pack) -> dict[Place, Thing]:
    return {
        Place(section, number): thing
        for section in _SECTIONS
        for number, thing in enumerate(_held(pack, section))
    }


def designs_of(box: Box) -> list[Design]:
    return [*box.parts, *box.boosts, *box.inventors]


def cards_of(design: Design) -> tuple[Card, ...]:
    return (design.cockpit, design.part) if isinstance(design, Inventor) else (design,)


def in_the_box(name: str) -> Design | None:
    """What a design of this name replaces, or what leaving it out removes."""
    return _box_by_name().get(fold(name))


@cache
def _box_by_name() -> dict[str, Design]:
    box = shipped_box()
    known: list[Design] = [*box.inventors, *box.by_name.values()]
    return {fold(one.name): one for one in known}


def place_for(pack: Pack, thing: Thing) -> Place:
    """At the end of its section. A tile or a course takes the place of its older self."""
    section: Section = "leave_out"
    if isinstance(thing, Packed):
        section = "tiles" if isinstance(thing.item, Tile) else "courses"
        files = [one.file for one in _held(pack, section)]
        return Place(section, [*files, thing.file].index(thing.file))
    if isinstance(thing, str):
        return Place(section, [*map(fold, pack.leave_out), fold(thing)].index(fold(thing)))
    section = {Part: _SECTIONS[0], Boost: _SECTIONS[1], Inventor: _SECTIONS[2]}[type(thing)]
    return Place(section, len(_held(pack, section)))


def with_entry(pack: Pack, place: Place, thing: Thing | None) -> Pack:
    """None removes the entry. Raises CannotEdit, in the reader's words."""
    old = _held(pack, place.section)
    new = (*old[: place.number], *([] if thing is None else [thing]), *old[place.number + 1 :])
    changed = _with_section(pack, place.section, new)
    try:
        if isinstance(thing, Packed):
            changed = in_one_version(changed)
            if len(new) > MOST_TRACKS:
                raise CannotEdit(f"A pack holds at most {MOST_TRACKS} {place.section}.")
        elif thing is not None:
            _read_back(changed, _names(thing))
    except BadFile as error:
        raise CannotEdit(f"{capital(error.problems[0].cause).rstrip('.?')}.") from None
    if reason := why_too_large(changed.cards):
        raise CannotEdit(f"{capital(reason)}.")
    return changed


def in_one_version(pack: Pack) -> Pack:
    """A tile that was changed is changed in the courses that use it too. Raises BadFile."""
    try:
        pack_to_data(pack)
    except BadFile:
        pack_to_data(pack := with_own_tracks(pack))
    return pack


def sound_entries(draft: Pack) -> tuple[Pack, list[str]]:
    """Without the entries that its reader would refuse, and with their names."""
    pack, refused, taken = draft, [], set[str]()
    for section in _SECTIONS[:4]:
        kept = []
        for thing in _held(draft, section):
            names = _names(thing)
            with suppress(BadFile):
                _read_back(_with_section(Pack(), section, (thing,)), names)
                if not names & taken:
                    taken |= names
                    kept.append(thing)
                    continue
            refused.append(getattr(thing, "name", thing))
        pack = _with_section(pack, section, tuple(kept))
    tiles = {one.file: one for one in pack.tiles}
    courses = {one.file: one for one in pack.courses}
    pack = replace(pack, tiles=(*tiles.values(),), courses=(*courses.values(),))
    return pack, [*filter(None, refused)]


def with_free_names(pack: Pack, design: Design) -> Design:
    """A name that the pack or the box has gets a number."""
    known = [*designs_of(shipped_box()), *designs_of(pack.cards), *pack.leave_out]
    taken = {name for thing in known for name in _names(thing)}

    def free(name: str) -> str:
        return next(one for one in _numbered(name) if fold(one) not in taken)

    if not isinstance(design, Inventor):
        return replace(design, name=free(design.name))
    cockpit, part = (replace(one, name=free(one.name)) for one in (design.cockpit, design.part))
    return replace(design, name=free(design.name), cockpit=cockpit, part=part)


def _numbered(name: str) -> Iterator[str]:
    yield name
    stem = unnumbered(name)[: LONGEST_NAME - 6].strip()
    yield from (f"{stem} {number}" for number in count(2))


def _held(pack: Pack, section: Section) -> tuple[Any, ...]:
    held: tuple[Any, ...] = getattr(pack.cards if section in SECTIONS else pack, section)
    return held


def _with_section(pack: Pack, section: Section, held: tuple[Any, ...]) -> Pack:
    change: dict[str, Any] = {section: held}
    if section in SECTIONS:
        change = {"cards": replace(pack.cards, **change)}
    return replace(pack, **change)


def _names(thing: Design | str) -> set[str]:
    if isinstance(thing, str):
        return {fold(thing)}
    return {fold(thing.name), *(fold(card.name) for card in cards_of(thing))}


def _read_back(pack: Pack, names: set[str]) -> None:
    """Only what has one of these names, so that a large pack is as quick to edit as a small one."""
    kept: list[Any] = [
        tuple(one for one in _held(pack, section) if _names(one) & names)
        for section in _SECTIONS[:4]
    ]
    data, files = pack_to_data(Pack("Pack", Box(*kept[:3]), kept[3]))
    # What is empty is written out, since the reader then has more to say than "missing".
    cards = [*data.get("parts", ()), *data.get("boosts", ())]
    cards += [one[key] for one in data.get("inventors", ()) for key in ("cockpit", "part")]
    for card in cards:
        card.setdefault("name", " ")
        if "steps" not in card:
            card.setdefault("valves", [])
        if card.get("picture") in files:  # It was checked when it was read.
            del card["picture"]
    for inventor in data.get("inventors", ()):
        inventor.setdefault("name", " ")
    pack_in(from_data(data, "pack"), Path("pack"))
