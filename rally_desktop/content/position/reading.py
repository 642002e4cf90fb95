"""Reading and writing position files, for either game."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rally_desktop.content.nodes import Fields, Node
from rally_desktop.content.position.dialect import Dialect
from rally_desktop.content.position.linked_files import Neighbours
from rally_desktop.content.position.rally import RallyDialect
from rally_desktop.content.position.rig import RigDialect
from rally_desktop.content.position.script import LONGEST_TEXT, Entry, read_script
from rally_desktop.content.track.assembly import Track
from rally_desktop.content.yamlfile import parse_documents, read_documents, to_yaml
from rally_desktop.core.levels import SITTERS

MOST_POSITIONS = 500
MOST_IN_ALL = {"spaces": 40_000, "cards": 120_000}
LONGEST_NAME = 100

_DIALECTS: dict[str, type[Dialect[Any, Any]]] = {"rally": RallyDialect, "rig": RigDialect}
_KEYS = ("game", "title", "intro", "outro", "seats", "moves")


@dataclass(frozen=True, eq=False)
class Position:
    kind: str
    """`rally` or `rig`."""
    title: str
    intro: str
    outro: str
    game: Any
    """Before the script. Copy it to play on."""
    players: tuple[str, ...]
    """For each seat `human` or a bot's level, or empty if the file does not say."""
    script: tuple[Entry, ...]
    dialect: Dialect[Any, Any]
    file: str
    line: int | None

    @property
    def track(self) -> Track | None:
        return self.dialect.track()

    def data(self) -> dict[str, Any]:
        """The start in one normal form, however the file wrote it."""
        return self.dialect.data(self.game, None) or {}


def read_positions(path: Path) -> list[Position]:
    """There is at least one. Raises BadFile with the mistakes of them all."""
    return positions_in(read_documents(path), path)


def parse_positions(text: str, path: Path) -> list[Position]:
    """As `read_positions`, for the text of a file that would lie at `path`."""
    return positions_in(parse_documents(text, str(path)), path)


def positions_in(documents: list[Node], path: Path) -> list[Position]:
    """As `read_positions`, for a file that has been parsed."""
    for extra in documents[MOST_POSITIONS : MOST_POSITIONS + 1]:
        extra.complain(f"the file is past the limit of {MOST_POSITIONS} positions")
        extra.report.close()
    load: Counter[str] = Counter()
    files = Neighbours(path)
    positions = [_position(document, files, load) for document in documents]
    documents[0].report.close()
    return [position for position in positions if position]


def position_text(
    game: object, track: Track | None = None, title: str = "", players: Sequence[str] = ()
) -> str:
    """A position file that reads back as this game, open questions and all."""
    for kind, dialect in _DIALECTS.items():
        if (data := dialect.data(game, track)) is not None:
            for seat, player in zip(data["seats"].values(), players, strict=False):
                seat["player"] = player
            return to_yaml({**({"title": title} if title else {}), "game": kind, **data})
    raise TypeError(f"{type(game).__name__} is not a game")


def _position(document: Node, files: Neighbours, load: Counter[str]) -> Position | None:
    report = document.report
    before = report.count
    kind = document.get("game").choice(_DIALECTS, "rally")
    if report.count > before:
        return None
    reader = _DIALECTS[kind]
    keys = document.fields((*_KEYS, *reader.KEYS), required=("seats",))
    seats = _seats(keys["seats"], reader)
    dialect = reader(keys, seats, files)
    _add_up(load, dialect, document)
    script = read_script(keys["moves"], dialect) if seats else ()
    title = keys["title"].text()
    intro, outro = (keys[key].text(most=LONGEST_TEXT) for key in ("intro", "outro"))
    players = tuple(seat["player"].choice(SITTERS, "") for seat in seats.values())
    if report.count > before:
        return None
    game, place = dialect.start(), (report.file, document.line)
    return Position(kind, title, intro, outro, game, players, script, dialect, *place)


def _add_up(load: Counter[str], dialect: Dialect[Any, Any], document: Node) -> None:
    """A line or two can ask for a long track or a large box, and a file could do so 500 times."""
    load.update(dialect.load())
    for what, most in MOST_IN_ALL.items():
        if load[what] > most:
            document.complain(f"the file's positions pass the limit of {most:,} {what} in all")
            document.report.close()


def _seats(node: Node, reader: type[Dialect[Any, Any]]) -> dict[str, Fields]:
    fewest, most = reader.SEATS
    pairs = node.pairs(most)
    if isinstance(node.value, tuple) and len(node.value) < fewest:
        node.complain(f"a game needs at least {fewest} seats")
    seats = {}
    for key, value in pairs:
        name = key.name(LONGEST_NAME)
        seats[name] = value.fields(("player", *reader.SEAT_KEYS))
    return seats
