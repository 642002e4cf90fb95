"""A pack as CSV, one row for each thing. It is turned into the data of a YAML pack, and back."""

import csv
import io
import re
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import islice, zip_longest
from typing import Any, NamedTuple

from rally_desktop.content.card_data import Data
from rally_desktop.content.nodes import Node, Report, keyword, quoted
from rally_desktop.content.problems import bad_file
from rally_desktop.content.textfile import fold, tidy

MOST_ROWS, MOST_COLUMNS = 20_000, 200
COLUMNS = (
    *("kind", "name", "deck", "copies", "valves", "slots", "per", "effects", "storage"),
    *("scrap dice", "scrap cogs", "picture", "when", "lasts", "to", "tally", "every", "most"),
    *("rule", "amount", "inventor", "short", "about"),
)

_KINDS = ("part", "boost", "step", "inventor", "cockpit", "leave out", "tile", "course", "pack")
_NAMES_ONLY = {"leave out": "leave_out", "tile": "tiles", "course": "courses"}
_STEP = ("effects", "to", "tally", "every", "most", "rule", "amount")
_KNOWN = {keyword(column).replace("_", ""): column for column in COLUMNS}
_TITLE_ROWS = 50
# After a semicolon too: a spreadsheet that expects semicolons begins a cell there.
_FORMULA = """(?=['" ]*[-=+@＝＋－＠])"""
_TO_GUARD, _GUARDED = re.compile(f"(^|;){_FORMULA}"), re.compile(f"(^|;)'{_FORMULA}")


class _Row(NamedTuple):
    line: int
    cells: dict[str, str]
    """Those that are filled in, by column."""


class _Header(NamedTuple):
    delimiter: str
    line: int
    cells: list[str]
    columns: list[str | None]

    @property
    def unread(self) -> tuple[str, ...]:
        pairs = zip(self.cells, self.columns, strict=True)
        return tuple(cell for cell, column in pairs if cell and not column and cell[0] != "#")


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


def from_csv(text: str, file: str) -> tuple[Node, tuple[str, ...]]:
    """With the headings that are not ours. Mistakes go to the node's report. Raises BadFile."""
    report = Report(file)
    header = _header(text, report)
    rows: dict[str, list[_Row]] = {kind: [] for kind in _KINDS}
    for row in _rows_in(text, header, report):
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
    return _mapping(report, None, pack), header.unread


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


def _rows_in(text: str, header: _Header, report: Report) -> Iterator[_Row]:
    for line, cells in _records(text, header.delimiter, report.file):
        is_note = not any(cells[1:]) and "".join(cells).startswith("#")
        if line <= header.line or is_note or cells == header.cells:
            continue
        stray = [cell for cell, heading in zip_longest(cells, header.cells) if cell and not heading]
        placed = zip(header.columns, cells, strict=False)
        filled = {column: _GUARDED.sub(r"\1", cell) for column, cell in placed if column and cell}
        if stray:
            report.add(
                line, f"{quoted(stray[0])} is under no heading; are a cell's quotes missing?"
            )
        elif filled:
            yield _Row(line, filled)


def _header(text: str, report: Report) -> _Header:
    """The first row that some delimiter splits into `name` and another of our columns."""
    if text.count("\n") > MOST_ROWS:
        raise bad_file(report.file, None, f"the file is past the limit of {MOST_ROWS:,} rows")
    for delimiter in ",;\t|":
        for line, cells in islice(_records(text, delimiter, report.file, False), _TITLE_ROWS):
            cells = cells[:MOST_COLUMNS]
            columns = [_KNOWN.get(keyword(cell[:40]).replace("_", "")) for cell in cells]
            if "name" in columns and {*columns} - {"name", None}:
                return _checked(_Header(delimiter, line, cells, columns), report)
    cause = "no row of headings has `name` and the other columns, as in `name,deck,valves`"
    raise bad_file(report.file, None, cause)


def _checked(header: _Header, report: Report) -> _Header:
    """A designer's own column is let be, unless it looks like a misspelling of one of ours."""
    for column in COLUMNS:
        if header.columns.count(column) > 1:
            report.add(header.line, f"the column `{column}` is given twice")
    absent = [column for column in COLUMNS if column not in header.columns]
    for cell in header.unread:
        if near := get_close_matches(fold(cell[:40]), absent, 1, 0.8):
            advice = f"did you mean `{near[0]}`? If it is your own, begin it with `#`"
            report.add(header.line, f"unknown column {quoted(cell)}: {advice}")
    report.close()
    return header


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
