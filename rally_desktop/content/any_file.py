"""Reading a file of whatever kind, which is told even when its keys are misspelt."""

from difflib import get_close_matches
from pathlib import Path
from typing import Literal

from rally_desktop.content.cards import cards_in
from rally_desktop.content.nodes import Node, keyword
from rally_desktop.content.position import Position, positions_in
from rally_desktop.content.problems import bad_file
from rally_desktop.content.track.courses import course_in
from rally_desktop.content.track.editing import exports
from rally_desktop.content.track.maps import is_map, read_tile
from rally_desktop.content.track.plan import Plan
from rally_desktop.content.track.tile import Tile
from rally_desktop.content.yamlfile import only, read_documents
from rally_desktop.rules.cards import Box

Holds = Literal["cards", "course", "position"]

_TELLING_KEYS: dict[str, Holds] = {
    **dict.fromkeys(("seats", "moves"), "position"),
    **dict.fromkeys(("parts", "boosts", "inventors"), "cards"),
    **dict.fromkeys(("tiles", "side", "challenges"), "course"),
    **dict.fromkeys(("game", "title", "phase", "track"), "position"),
}
_MOST_KEYS = 50


def read_any(path: Path) -> Box | Tile | Plan | list[Position]:
    """Anything but a save. Raises BadFile."""
    if exports.is_export(path):
        return exports.read_export(path)
    if is_map(path):
        return read_tile(path)
    documents = read_documents(path)
    match _what_it_holds(documents[0]):
        case "cards":
            return cards_in(only(documents), path.parent)
        case "position":
            return positions_in(documents, path)
        case "course":
            return course_in(only(documents), path)


def _what_it_holds(document: Node) -> Holds:
    """Raises BadFile if it looks like none of them."""
    pairs = document.value[:_MOST_KEYS] if isinstance(document.value, tuple) else ()
    keys = [keyword(key.value[:40]) for key, _ in pairs if isinstance(key.value, str)]
    near = [match for key in keys for match in get_close_matches(key, _TELLING_KEYS, 1, 0.75)]
    for found in (keys, near):
        for key, holds in _TELLING_KEYS.items():
            if key in found:
                return holds
    if keys == ["format"]:
        return "cards"
    cause = (
        "this is not a card file (with `parts`, `boosts` or `inventors`), a course (with `tiles`),"
        " a position (with `seats`), a Tiled map or a save"
    )
    raise bad_file(document.report.file, document.line, cause)
