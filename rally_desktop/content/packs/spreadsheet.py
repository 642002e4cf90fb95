"""A pack as CSV, one row for each thing. It is turned into the data of a YAML pack, and back."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice, zip_longest
from typing import Any, NamedTuple

from rally_desktop.content.card_data import Data
from rally_desktop.content.nodes import Node, Report, hint, keyword, quoted
from rally_desktop.content.problems import bad_file
from rally_desktop.content.textfile import fold, tidy

MOST_ROWS = 20_000
COLUMNS = (
    *("kind", "name", "deck", "copies", "valves", "slots", "per", "effects", "storage"),
    *("scrap dice", "scrap cogs", "picture", "when", "lasts", "to", "tally", "every", "most"),
    *("rule", "amount", "inventor", "short", "about"),
)

_KINDS = ("part", "boost", "step", "inventor", "cockpit", "leave out", "tile", "course", "pack")
_NAMES_ONLY = {"leave out": "leave_out", "tile": "tiles", "course": "courses"}
_STEP = ("effects", "to", "tally", "every", "most", "rule", "amount")
_NOTES = ("note", "notes", "comment", "comments")
_KNOWN = {keyword(column).replace("_", ""): column for column in COLUMNS}
_TITLE_ROWS = 50
# After a semicolon too: a spreadsheet that expects semicolons begins a cell there.
_FORMULA = """(?=['" ]*[-=+@＝＋－＠])"""
_TO_GUARD, _GUARDED = re.compile(f"(^|;){_FORMULA}"), re.compile(f"(^|;)'{_FORMULA}")


class _Row(NamedTuple):
    line: int
    cells: dict[str, str]
    """Those that are filled in, by column."""


def to_csv(data: Data) -> bytes:
    """With the mark by which Excel knows UTF-8."""
    file = io.StringIO()
    writer = csv.DictWriter(file, COLUMNS)
    writer.writeheader()
    writer.writerows({key: _cell(value) for key, value in row.items()} for row in _rows_of(data))
    return file.getvalue().encode("utf-8-sig")


def _cell(value: object) -> str:
    return _TO_GUARD.sub(r"\1'", ", ".join(value) if isinstance(value, list) else str(value))


def _rows_of(data: Data) -> Iterator[Data]:
    if "name" in data or "about" in data:
        yield {"kind": "pack", "name": data.get("name", ""), "about": data.get("about", "")}
    yield from ({"kind": "part", **_flat(part)} for part in data.get("parts", ()))
    for boost in map(_flat, data.get("boosts", ())):
        first, *others = boost.pop("steps")
        yield {"kind": "boost", **boost, **first}
        yield from ({"kind": "step", "name": boost["name"], **step} for step in others)
    for one in map(dict, data.get("inventors", ())):
        cards = {kind: one.pop(kind) for kind in ("cockpit", "part")}
        yield {"kind": "inventor", **one}
        yield from ({"kind": kind, "inventor": one["name"], **card} for kind, card in cards.items())
    for kind, key in _NAMES_ONLY.items():
        yield from ({"kind": kind, "name": name} for name in data.get(key, ()))


def _flat(card: Data) -> Data:
    scrap = {f"scrap {key}": value for key, value in card.get("scrap", {}).items()}
    return {key: value for key, value in card.items() if key != "scrap"} | scrap


def from_csv(text: str, file: str) -> Node:
    """Mistakes of the table's own go to the node's report. Raises BadFile."""
    report = Report(file)
    rows: dict[str, list[_Row]] = {kind: [] for kind in _KINDS}
    for row in _rows_in(text, report):
        if keyword(row.cells.get("deck", "")) == "boost":
            row.cells.setdefault("kind", "boost")
            del row.cells["deck"]
        if kind := Node(report, row.line, row.cells.pop("kind", "part"), "kind").choice(_KINDS):
            rows[kind].append(row)
    own = {"cockpit": rows["cockpit"], "part": [r for r in rows["part"] if "inventor" in r.cells]}
    parts = [row for row in rows["part"] if "inventor" not in row.cells]
    pack: dict[str, Any] = {
        "parts": [_card(report, row) for row in parts],
        "boosts": [*_boosts(report, rows["boost"], rows["step"])],
        "inventors": [*_inventors(report, rows["inventor"], own)],
    }
    for kind, key in _NAMES_ONLY.items():
        pack[key] = [
            _mapping(report, *row).fields(["name"], ["name"])["name"] for row in rows[kind]
        ]
    for row in rows["pack"][1:]:
        report.add(row.line, "only one row can be of the kind `pack`")
    for row in rows["pack"][:1]:
        pack |= _mapping(report, *row).fields(("name", "about"))
    return _mapping(report, None, pack)


def _mapping(report: Report, line: int | None, values: dict[str, Any]) -> Node:
    def node(value: Any) -> Node:
        return value if isinstance(value, Node) else Node(report, line, value)

    return Node(report, line, tuple((node(key), node(value)) for key, value in values.items()))


def _taken(row: _Row, *columns: str) -> dict[str, str]:
    return {column: row.cells.pop(column) for column in columns if column in row.cells}


def _card(report: Report, row: _Row, **more: object) -> Node:
    if scrap := _taken(row, "scrap dice", "scrap cogs"):
        corner = {column.removeprefix("scrap "): cell for column, cell in scrap.items()}
        more["scrap"] = _mapping(report, row.line, corner)
    return _mapping(report, row.line, row.cells | more)


def _by_owner(
    report: Report, rows: list[_Row], column: str, owners: list[_Row], what: str
) -> dict[str, list[_Row]]:
    """Rows name their owner, so that the table can be sorted."""
    found: dict[str, list[_Row]] = {fold(one.cells.get("name", "")): [] for one in owners}
    for row in rows:
        if not (name := row.cells.pop(column, "")):
            report.add(row.line, f"`{column}` is missing: which {what} is this row for?")
        elif fold(name) in found:
            found[fold(name)].append(row)
        else:
            report.add(row.line, f"there is no row for the {what} {quoted(name)}")
    return found


def _boosts(report: Report, boosts: list[_Row], steps: list[_Row]) -> Iterator[Node]:
    later = _by_owner(report, steps, "name", boosts, "Boost")
    for row in boosts:
        own = later[fold(row.cells.get("name", ""))]
        if (first := _taken(row, *_STEP)) or not own:
            own = [_Row(row.line, first), *own]
        yield _card(report, row, steps=[_mapping(report, *step) for step in own])


def _inventors(report: Report, inventors: list[_Row], own: dict[str, list[_Row]]) -> Iterator[Node]:
    owned = {kind: _by_owner(report, own[kind], "inventor", inventors, "inventor") for kind in own}
    for row in inventors:
        name, cards = fold(row.cells.get("name", "")), {}
        for kind in own:
            for card in owned[kind][name]:
                if kind in cards:
                    report.add(card.line, f"this inventor has a {kind} already")
                cards[kind] = _card(report, card)
        yield _mapping(report, row.line, row.cells | cards)


def _rows_in(text: str, report: Report) -> Iterator[_Row]:
    if text.count("\n") > MOST_ROWS:
        raise bad_file(report.file, None, f"the file is past the limit of {MOST_ROWS:,} rows")
    delimiter, at, header = _header(text, report.file)
    columns = [*map(_column, header)]
    for place, (cell, column) in enumerate(zip(header, columns, strict=True)):
        if column and column in columns[:place]:
            report.add(at, f"the column `{column}` is given twice")
        elif cell and not column and keyword(cell) not in _NOTES and not cell.startswith("#"):
            advice = hint(cell, COLUMNS) or ": begin its name with `#` if it is for your own notes"
            report.add(at, f"unknown column {quoted(cell)}{advice}")
    report.close()
    for line, cells in _records(text, delimiter, report.file):
        is_note = not any(cells[1:]) and "".join(cells).startswith("#")
        if line <= at or is_note or cells == header:
            continue
        if stray := next((c for c, title in zip_longest(cells, header) if c and not title), None):
            cause = f"{quoted(stray)} is under no heading; does a cell need quotes round it?"
            report.add(line, cause)
        elif filled := {
            k: _GUARDED.sub(r"\1", c) for k, c in zip(columns, cells, strict=False) if k and c
        }:
            yield _Row(line, filled)


def _column(heading: str) -> str | None:
    return _KNOWN.get(keyword(heading[:40]).replace("_", ""))


def _header(text: str, file: str) -> tuple[str, int, list[str]]:
    """The delimiter, and the first row that it splits into `name` and another of our columns."""
    for delimiter in ",;\t|":
        for line, cells in islice(_records(text, delimiter, file, strict=False), _TITLE_ROWS):
            columns = {*map(_column, cells[:200])} - {None}
            if "name" in columns and len(columns) > 1:
                return delimiter, line, cells
    raise bad_file(file, None, "no row heads the columns, as in `name,deck,valves`")


def _records(
    text: str, delimiter: str, file: str, strict: bool = True
) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(
        io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict
    )
    line = 1
    try:
        for cells in reader:
            yield line, [*map(tidy, cells)]
            line = reader.line_num + 1
    except csv.Error as error:
        raise bad_file(file, line, f"this is not valid CSV: {error}; check its quotes") from None
