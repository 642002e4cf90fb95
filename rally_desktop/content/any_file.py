"""Reading a file of whatever kind, which is told even when its keys are misspelt."""

from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Literal

from rally_desktop.content.card_warnings import seats_served
from rally_desktop.content.nodes import Node, keyword
from rally_desktop.content.packs.data import pack_in
from rally_desktop.content.packs.files import ENDING, TABLE_ENDINGS, WORKBOOK_ENDINGS, read_pack
from rally_desktop.content.packs.pack import Pack
from rally_desktop.content.position import Position, positions_in
from rally_desktop.content.problems import BadFile, bad_file
from rally_desktop.content.track.courses import course_in
from rally_desktop.content.track.editing import exports
from rally_desktop.content.track.maps import is_map, read_tile
from rally_desktop.content.track.plan import Plan
from rally_desktop.content.track.tile import Tile
from rally_desktop.content.yamlfile import YAML_ENDINGS, only, read_documents
from rally_desktop.rules.cards import Box
from rally_desktop.rules.state import FEWEST_SEATS

Holds = Literal["cards", "course", "position"]

_TELLING_KEYS: dict[str, Holds] = {
    **dict.fromkeys(("seats", "moves"), "position"),
    **dict.fromkeys(("parts", "boosts", "inventors", "leave_out", "courses"), "cards"),
    **dict.fromkeys(("tiles", "side", "challenges"), "course"),
    **dict.fromkeys(("game", "title", "phase", "track"), "position"),
}
_MOST_KEYS = 50
_PACK_ENDINGS = (ENDING, *TABLE_ENDINGS, *WORKBOOK_ENDINGS)


def read_any(path: Path) -> Box | Pack | Tile | Plan | list[Position]:
    """Anything but a save. Raises BadFile."""
    if path.suffix.lower() in _PACK_ENDINGS:
        return read_pack(path)
    if exports.is_export(path):
        return exports.read_export(path)
    if is_map(path):
        return read_tile(path)
    documents = read_documents(path)
    match _what_it_holds(documents[0]):
        case "cards":
            pack = pack_in(only(documents), path)
            return pack.cards if _is_a_box(pack) else pack
        case "position":
            return positions_in(documents, path)
        case "course":
            return course_in(only(documents), path)


def is_pack(path: Path) -> bool:
    """Whether it is meant as a pack or a card file, whatever mistakes it has."""
    with suppress(BadFile):
        if path.suffix.lower() in YAML_ENDINGS:
            return _what_it_holds(read_documents(path)[0]) == "cards"
    return path.suffix.lower() in _PACK_ENDINGS


def _is_a_box(pack: Pack) -> bool:
    """Whether it is only cards, and enough of them to play with alone."""
    return pack == Pack(cards=pack.cards) and seats_served(pack.cards) >= FEWEST_SEATS


def _what_it_holds(document: Node) -> Holds:
    """Raises BadFile if it looks like none of them."""
    pairs = document.value[:_MOST_KEYS] if isinstance(document.value, tuple) else ()
    keys = [keyword(key.value[:40]) for key, _ in pairs if isinstance(key.value, str)]
    if "side" not in keys and any(map(_names_a_map, document.get("tiles").items())):
        return "cards"
    near = [match for key in keys for match in get_close_matches(key, _TELLING_KEYS, 1, 0.75)]
    for found in (keys, near):
        for key, holds in _TELLING_KEYS.items():
            if key in found:
                return holds
    if keys and {*keys} <= {"format", "name", "about"}:
        return "cards"
    cause = (
        "this is not a card file or a pack (with `parts`, `boosts` or `inventors`), a course (with"
        " `tiles`), a position (with `seats`), a Tiled map or a save"
    )
    raise bad_file(document.report.file, document.line, cause)


def _names_a_map(entry: Node) -> bool:
    """A pack lists its tiles by their files, and a course by their names."""
    return entry.is_text and is_map(Path(str(entry.value)))
