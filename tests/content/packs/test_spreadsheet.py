import csv
import io
import random
import re
from contextlib import suppress
from dataclasses import replace

import pytest

from rally_desktop.content.packs import Pack, pack_warnings, read_pack, write_pack
from rally_desktop.content.problems import BadFile
from rally_desktop.rules.cards import Box
from tests.content.packs.making import ALPINE, ALPINE_CSV

ROWS = [*csv.reader(io.StringIO(ALPINE_CSV.read_text("utf-8")))]
PARTS = read_pack(ALPINE).cards.parts


@pytest.fixture
def read(tmp_path):
    def read(rows, delimiter=",", encoding="utf-8"):
        with (path := tmp_path / "cards.csv").open("w", encoding=encoding, newline="") as file:
            csv.writer(file, delimiter=delimiter).writerows(rows)
        return read_pack(path)

    return read


@pytest.mark.parametrize(
    ("delimiter", "encoding"), [(",", "utf-8-sig"), (";", "cp1252"), ("\t", "utf-16")]
)
def test_a_table_reads_as_a_spreadsheet_saves_it(read, delimiter, encoding):
    header = [f" {cell.title().replace(' ', '_')} " for cell in ROWS[0]]
    rows = [["My cards, née Alpine; name"], [], header, [""] * 9, *ROWS[1:3], [], *ROWS[3:]]
    assert read([["", *row, ""] for row in rows], delimiter, encoding).cards.parts == PARTS


def test_a_column_of_the_designers_own_is_only_remarked_on(read):
    pack = read([[*ROWS[0], "Qty", "# why"], *([*row, "9", "so"] for row in ROWS[1:])])
    assert (pack.cards.parts, pack_warnings(pack)) == (PARTS, ["the column `Qty` is not read"])


def test_a_table_may_be_sorted(read, tmp_path):
    write_pack(alpine := read_pack(ALPINE), path := tmp_path / "alpine.csv")
    header, *rows = csv.reader(io.StringIO(path.read_text("utf-8-sig")))
    cards = read([header, *rows[::-1]]).cards
    assert replace(cards, parts=cards.parts[::-1]) == alpine.cards


@pytest.mark.parametrize(
    ("rows", "told"),
    [
        ([["name", "deck", "valvs"]], "line 1: unknown column `valvs`: did you mean `valves`?"),
        ([["name", "deck", "Deck"]], "line 1: the column `deck` is given twice"),
        ([["name", "valves"], ["Urn", "up", "down"]], "line 2: `down` is under no heading"),
        ([ROWS[0], [], ["Urn", "tin", "1", "up"]], "line 3: `deck` cannot be `tin`"),
        ([["kind", "name"], ["step", "Gale"]], "line 2: there is no row for the Boost `Gale`"),
        ([["kind", "name"], ["cockpit", "Cab"]], "line 2: `inventor` is missing"),
        (ROWS[1:], "no row of headings"),
    ],
)
def test_a_mistake_names_its_row(read, rows, told):
    with pytest.raises(BadFile, match=re.escape(told)):
        read(rows)


def test_no_cell_can_run_as_a_formula_and_each_reads_back(tmp_path):
    names = ["=1+1", "+A1", "-2", "@SUM(A1)", "'=1", "''-1", "'Tis", "a;=1", 'a; "=1', "#1", "＝1"]
    parts = tuple(replace(PARTS[0], name=name) for name in names)
    pack = Pack("=HYPERLINK(1)", Box(parts), ("-x",), about="@a;+b")
    write_pack(pack, path := tmp_path / "cards.csv")
    assert read_pack(path) == pack
    for delimiter in ",;":
        rows = csv.reader(io.StringIO(path.read_text("utf-8-sig")), delimiter=delimiter)
        assert not [cell for row in rows for cell in row if cell.strip().startswith((*"=+-@＝",))]


def test_a_damaged_table_is_refused_or_reads_back_the_same(tmp_path):
    write_pack(read_pack(ALPINE), path := tmp_path / "cards.csv")
    whole, rng, sound = path.read_text("utf-8"), random.Random(1), 0
    for _ in range(150):
        at = rng.randrange(len(whole))
        slip = rng.choice(['"', ",", "\n", "", "=", "step", "'"])
        path.write_text(whole[:at] + slip + whole[at + rng.randrange(9) :], "utf-8")
        with suppress(BadFile):
            write_pack(pack := read_pack(path), again := tmp_path / "again.csv")
            sound += 1
            assert read_pack(again) == pack
    assert sound


@pytest.mark.parametrize("cell", ["2E+00", "2.00E+00", "2,00E+00", "2,0", "2.00", "0.2e1"])
def test_a_count_is_read_in_any_number_format(tmp_path, cell):
    (path := tmp_path / "a.csv").write_text(f"name;deck;valves;copies\nUrn;gold;left;{cell}\n")
    assert read_pack(path).cards.parts[0].copies == 2


@pytest.mark.parametrize("cell", ["2,5", "2E-01", "2,000", "1E+99", "nan"])
def test_a_count_that_is_no_small_whole_number_is_refused(tmp_path, cell):
    (path := tmp_path / "a.csv").write_text(f"name;deck;valves;copies\nUrn;gold;left;{cell}\n")
    with pytest.raises(BadFile, match="line 2: `copies` must be a whole number"):
        read_pack(path)
