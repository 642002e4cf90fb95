"""A position's track: numbered spaces written in place, or a course of tiles."""

from bisect import bisect_right
from pathlib import Path
from typing import Any

from rally_desktop import folders
from rally_desktop.content.nodes import Fields, Node, keyword
from rally_desktop.content.position.linked_files import Neighbours
from rally_desktop.content.track import limits, locations
from rally_desktop.content.track.assembly import BadCourse, Track, assemble
from rally_desktop.content.track.catalogue import find_track, random_track
from rally_desktop.content.track.courses import course_text, read_draft
from rally_desktop.content.track.faults import HAS_AN_AMOUNT, PAID_WITH_A_DIE
from rally_desktop.content.track.maps import SPACE_PROPERTIES
from rally_desktop.content.track.tile import Side
from rally_desktop.content.yamlfile import parse_documents, plain
from rally_desktop.rules.course import Challenge, Course, Site, Space
from rally_desktop.rules.dice import Colour

MOST_SPACES = 2000

_LENGTH, _FINISH = 30, 24
_PLAIN = Course(tuple(Space((at + 1,)) for at in range(_LENGTH)), _FINISH)


def read_track(keys: Fields, files: Neighbours, seed: int) -> tuple[Course, Track | None]:
    """The track is None for numbered spaces, which are drawn only if someone asks."""
    node = keys["track"]
    if keys["course"].given and node.given:
        node.complain("give `track` or `course`, not both")
    if keys["course"].given:
        track = _laid(keys["course"], files.path)
    elif node.is_text:
        track = _found(node, files, seed)
    else:
        return _numbered(node), None
    return track.course if track else _PLAIN, track


def track_data(course: Course, track: Track | None) -> dict[str, Any]:
    """By its tiles if anyone could lay this course again, and otherwise space by space."""
    if track and not track.sketched and (_of_the_box(track) or len(course.spaces) > MOST_SPACES):
        written = parse_documents(course_text(track.plan), "")[0]
        again = _laid(written, Path("position.yaml"))
        if again and again.course == course:
            return {"course": plain(written)}
    spaces = course.spaces
    data: dict[str, Any] = {"length": len(spaces), "finish": course.finish}
    if firsts := [at for at in range(1, len(spaces)) if spaces[at].tile != spaces[at - 1].tile]:
        data["tiles"] = [0, *firsts]
    if special := {at: one for at, space in enumerate(spaces) if (one := _space_data(at, space))}:
        data["spaces"] = special
    return {**({"side": track.side.value} if track else {}), "track": data}


def _of_the_box(track: Track) -> bool:
    """A saved game's tiles have no files, so they are told by name."""
    shipped = {path.stem for path in locations.maps_in(folders.TRACKS / track.side)}
    return all(lay.tile.name in shipped for lay in track.plan.lays)


def _space_data(at: int, space: Space) -> dict[str, Any]:
    data: dict[str, Any] = {"terrain": space.terrain}
    if challenge := space.challenge:
        data |= {"challenge": challenge.site.value, "die": challenge.die and challenge.die.value}
        data |= {"amount": challenge.amount, "smooth": challenge.smooth}
    data["next"] = None if space.next == (at + 1,) else list(space.next)
    return {key: value for key, value in data.items() if value}


def _laid(node: Node, path: Path) -> Track | None:
    before = node.report.count
    plan, _ = read_draft(node, path)
    try:
        return assemble(plan) if node.report.count == before else None
    except BadCourse as refusal:
        node.complain(str(refusal))
        return None


def _found(node: Node, files: Neighbours, seed: int) -> Track | None:
    name = node.text()
    if (side := keyword(name)) in tuple(Side):
        return random_track(Side(side), seed)
    beside = files.find(name)
    found = files.read(beside if beside.suffix else name, find_track)
    if isinstance(found, Track):
        return found
    for problem in found.problems:
        node.complain(f"the track cannot be used: {problem}")
    return None


def _numbered(node: Node) -> Course:
    before = node.report.count
    keys = node.fields(("length", "finish", "tiles", "spaces"))
    finish = keys["finish"].whole(1, MOST_SPACES - 1, _FINISH)
    length = max(keys["length"].whole(2, MOST_SPACES, _LENGTH), finish + 1)
    firsts = sorted({0, *(one.whole(0, length - 1) for one in keys["tiles"].words(MOST_SPACES))})
    spaces = [Space((at + 1,), tile=bisect_right(firsts, at) - 1) for at in range(length)]
    for number, value in keys["spaces"].pairs(MOST_SPACES):
        at = number.whole(0, length - 1)
        given = value.fields(SPACE_PROPERTIES)
        links = [*given["next"].words(2), *given["next2"].items(1)]
        ways = tuple(dict.fromkeys(link.whole(0, length) for link in links))
        if len(ways) > 2:
            value.complain("a space leads to one other, or to two at a fork")
        if not given["next"].given:
            ways = tuple(dict.fromkeys((at + 1, *ways)))
        terrain = given["terrain"].whole(0, limits.TERRAIN)
        spaces[at] = Space(ways, terrain, _challenge(given), spaces[at].tile)
        finish = at if given["finish"].flag() else finish
    try:
        return Course(tuple(spaces), finish)
    except ValueError as error:
        if node.report.count == before:
            node.complain(str(error))
        return _PLAIN


def _challenge(keys: Fields) -> Challenge | None:
    site = keys["challenge"].choice(Site)
    die, amount = keys["die"].choice(Colour), keys["amount"].whole(1, limits.AMOUNT)
    smooth = keys["smooth"].flag()
    if site is None:
        return None
    for key, sites in (("die", PAID_WITH_A_DIE), ("amount", HAS_AN_AMOUNT)):
        if site in sites and not keys[key].given:
            keys[key].complain(f"`challenge: {site}` needs `{key}`")
    return Challenge(site, die, amount, smooth)
