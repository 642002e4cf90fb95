"""Course files: a side, its tiles in order, and Challenge tiles."""

from dataclasses import replace
from pathlib import Path

from rally_desktop.content.linked import check_links
from rally_desktop.content.nodes import Node, Report
from rally_desktop.content.problems import BadFile
from rally_desktop.content.track import limits
from rally_desktop.content.track.assembly import BadCourse, lay_out, out_of_order
from rally_desktop.content.track.locations import other_side, tile_files
from rally_desktop.content.track.maps import read_tile
from rally_desktop.content.track.plan import (
    CHALLENGE_TILES,
    ChallengeTile,
    Lay,
    Plan,
    why_not_challenge,
)
from rally_desktop.content.track.tile import Side, Tile
from rally_desktop.content.track.tiled.files import is_shipped
from rally_desktop.content.yamlfile import read_document, to_yaml

FORMAT = 1


def read_course(path: Path, pack: Path | None = None) -> Plan:
    """A plan that assembles. Raises BadFile with every mistake, its tiles' too.

    `pack` is the folder of the pack that it is in, outside which only the box's files are read.
    """
    return course_in(read_document(path), path, pack)


def course_in(document: Node, path: Path, pack: Path | None = None) -> Plan:
    """As `read_course`, for a file that has been parsed."""
    plan, tiles = read_draft(document, path, pack)
    if len(plan.lays) == len(tiles) and document.is_mapping:
        try:
            if disorder := out_of_order(plan.lays):
                raise disorder
            lay_out(plan.lays)
        except BadCourse as refusal:
            if tiles:
                (tiles[refusal.tile or 0]).complain(str(refusal))
            elif not document.report.count:
                document.get("tiles").complain(str(refusal))
    document.report.close()
    return plan


def read_draft(document: Node, path: Path, pack: Path | None = None) -> tuple[Plan, list[Node]]:
    """Whatever could be read, finished or not, and the entries of `tiles`. Mistakes are noted."""
    keys = ("format", "name", "about", "side", "tiles", "challenges")
    given = document.fields(keys, required=("side", "tiles"))
    if given["format"].whole(1, 1_000_000, FORMAT) > FORMAT:
        given["format"].complain("this course was written by a newer version of Rally Desktop")
    side = given["side"].choice(Side, Side.ALPS)
    known = tile_files(side, path, pack)
    opened: dict[Path, Tile | None] = {}
    entries = given["tiles"].words(limits.COURSE_TILES)
    lays: list[Lay | None] = []
    for entry in entries:
        name, mirrored = entry, False
        if entry.is_mapping:
            fields = entry.fields(("tile", "mirrored"), required=("tile",))
            name, mirrored = fields["tile"], fields["mirrored"].flag()
        file = name.named(known, "tile")
        if file and file not in opened:
            opened[file] = _open(file, document.report, pack)
        tile = opened[file] if file else None
        lays.append(Lay(tile, mirrored) if tile else None)
    name_given, about = (
        given["name"].text(most=limits.TITLE),
        given["about"].text(most=limits.ABOUT),
    )
    plan = Plan(side, tuple(filter(None, lays)), (), name_given, about, path)
    for entry in given["challenges"].items(len(CHALLENGE_TILES)):
        plan = _with_challenge(plan, entry, lays)
    return plan, entries


def course_text(plan: Plan) -> str:
    """The file that reads back as this plan."""
    tiles = [
        {"tile": tile.name, "mirrored": True} if mirrored else tile.name
        for tile, mirrored in plan.lays
    ]
    challenges = [
        {"challenge": site.value, "tile": tile + 1, "space": spot}
        for site, tile, spot in plan.challenges
    ]
    data = {"format": FORMAT, "name": plan.name, "about": plan.about, "side": plan.side.value}
    data |= {"tiles": tiles, "challenges": challenges}
    return to_yaml({key: value for key, value in data.items() if value or key == "tiles"})


def read_pack_tile(file: Path, pack: Path) -> Tile:
    """Neither of its sides may need a file outside that folder and the box. Raises BadFile."""
    check_links(file, pack)
    tile = read_tile(file)
    if back := other_side(file, tile.side):
        check_links(back, pack)
    return tile


def _open(file: Path, report: Report, pack: Path | None) -> Tile | None:
    try:
        return read_pack_tile(file, pack) if pack and not is_shipped(file) else read_tile(file)
    except BadFile as error:
        report.include(*error.problems)
        return None


def _with_challenge(plan: Plan, entry: Node, lays: list[Lay | None]) -> Plan:
    keys = ("challenge", "tile", "space")
    given = entry.fields(keys, required=keys)
    site = given["challenge"].choice(CHALLENGE_TILES)
    position = given["tile"].whole(1, max(1, len(lays)))
    spot = given["space"].whole(1, 10_000_000)
    if not (site and position and spot and lays and lays[position - 1]):
        return plan
    wanted = ChallengeTile(site, sum(map(bool, lays[: position - 1])), spot)
    if reason := why_not_challenge(plan, wanted):
        entry.complain(reason)
        return plan
    return replace(plan, challenges=(*plan.challenges, wanted))
