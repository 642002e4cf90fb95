import json
import os
import random
import unicodedata
from contextlib import suppress
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest

from rally_desktop.core.refusal import Refused
from rally_desktop.table import BadSave, Replay, Table, save_sections, savefile, saves
from tests.table.tables import play, shared

KEPT = Path(__file__).parents[1] / "stored/format-1"
FUZZ_CASES = int(os.environ.get("RALLY_FUZZ", 20))
ODD_VALUES = (None, -1, 0, 1, 2, 7, 99, 10**30, 0.5, True, "", "x", "race", "over", [], [[]], {})


def small_float(digits):
    return float(digits) if len(digits) < 9 else int(digits)


def pretty(text):
    return json.dumps(dict(reversed(json.loads(text).items())), indent=2, ensure_ascii=False)


@pytest.mark.parametrize(
    "resaved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: unicodedata.normalize("NFD", text).encode(),
        lambda text: json.dumps(json.loads(text, parse_int=str)).encode(),
        lambda text: json.dumps(json.loads(text, parse_int=small_float)).encode(),
        lambda text: text.replace("−", "-").encode("cp1252"),
        lambda text: pretty(text).replace("\n", "\r\n").encode(),
        lambda text: json.dumps(json.loads(text), sort_keys=True).encode(),
    ],
)
def test_a_save_reads_the_same_however_an_editor_wrote_it(resaved, tmp_path):
    path = tmp_path / "Zoë's game.JSON"
    path.write_bytes(resaved((KEPT / "rig.json").read_text("utf-8")))
    assert saves.is_save(path)
    assert saves.check_save(path) == saves.check_save(KEPT / "rig.json")


def test_a_race_with_quoted_numbers_reads_the_same(tmp_path):
    text = json.dumps(json.loads((KEPT / "rally.json").read_bytes(), parse_int=str))
    path = tmp_path / "race.json"
    path.write_text(text)
    read, clean = saves.read_save(path), saves.read_save(KEPT / "rally.json")
    assert (read.game, read.moves) == (clean.game, clean.moves)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "the file is empty"),
        (b"\x89PNG\r\n\0\0\0\xff\x81", "not a text file"),
        (b"parts: []", "not a saved game"),
        (b'{"type": "map"}', "not a saved game"),
        (b'{"app": "rally-desktop", "format": 1}', "at `summary`: Expected `object`"),
        (b'{"app": "rally-desktop",\n "format" 1}', "line 2: .* at column 1[12]"),
        (b'{"app": "rally-de', "stops before its end"),
        (b"{" + b"[]," * save_sections.MOST_VALUES, "more than the limit of 3,000,000 values"),
        (b'{"app": ' + b"[" * 2_000_000, "nested too deeply"),
    ],
    ids=range(9),
)
def test_other_files_are_refused_with_the_cause(content, cause, tmp_path):
    path = tmp_path / "odd.json"
    path.write_bytes(content)
    with pytest.raises(BadSave, match=f"odd.json.*{cause}"):
        Table.open(path)


def test_a_missing_file_a_folder_and_a_huge_file_are_refused(tmp_path):
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(save_sections.MOST_BYTES + 1)
    for name, cause in {"none": "no such file", "": "a folder", "huge.json": "64 MB"}.items():
        with pytest.raises(BadSave, match=cause):
            Table.open(tmp_path / name)


@pytest.mark.parametrize(
    ("place", "value", "told"),
    [
        (["summary", "round"], "soon", "`summary.round`: Expected `int`, got `str`"),
        (["start", "seats", 1, "name"], 77, "`start.seats[1].name`: Expected `str`"),
        (["state", "phase"], "rcae", "`state.phase`: Invalid enum value 'rcae'"),
        (["state", "seats", 0, "gauge"], 44, "`state.seats[0].gauge`: Expected `int` <= 3"),
        (["state", "seats", 1, "stash"], ["Wand"], "`state`: there is no card called `Wand`"),
        (["moves", 3, "do"], "biuld", "`moves[3]`: `biuld` is not a move"),
        (["moves", 5, "seat"], "me", "`moves[5].seat`: Expected `int`"),
        (["cards", "parts", 2, "valves"], ["lfet"], "did you mean `left`?"),
        (["track", "side"], "alsp", "`track.side`: Invalid enum value 'alsp'"),
        (["log"], [[]] * 5000, "`log[0]`: Expected `array` of length 6"),
    ],
)
def test_a_mistake_is_told_with_its_file_and_its_place(place, value, told, tmp_path):
    data = json.loads((KEPT / "rally.json").read_bytes())
    reduce(getitem, place[:-1], data)[place[-1]] = value
    (path := tmp_path / "odd.json").write_text(json.dumps(data))
    with pytest.raises(BadSave) as refusal:
        savefile.read(path)
    assert str(refusal.value).startswith(f"{path}: the save is damaged at ")
    assert told in str(refusal.value)


def spoil(data, rng):
    """Change one value, and say where."""
    place = [rng.choice([*data, "state", "state", "state", "table", "moves"])]
    while isinstance(inner := data[place[-1]], dict | list) and inner and rng.random() < 0.93:
        data = inner
        place.append(rng.choice([*inner] if isinstance(inner, dict) else range(len(inner))))
    how = rng.random()
    if how < 0.15:
        del data[place[-1]]
    elif how < 0.6 and isinstance(inner, int):
        data[place[-1]] = not inner if isinstance(inner, bool) else rng.randrange(-1, 9)
    else:
        data[place[-1]] = rng.choice(ODD_VALUES)
    return place


@pytest.mark.parametrize("resaved", [False, True])
@pytest.mark.parametrize("game", ["sealed-vent", "rig"])
def test_a_spoilt_save_is_either_refused_or_playable(game, resaved, tmp_path):
    path, refused, sound = tmp_path / "spoilt.json", 0, (KEPT / f"{game}.json").read_bytes()
    if resaved:
        sound = savefile.encode(savefile.read(KEPT / f"{game}.json"))
    for seed in range(FUZZ_CASES):
        data = json.loads(sound)
        place = spoil(data, random.Random(seed))
        path.write_text(json.dumps(data))
        try:
            with suppress(BadSave):
                assert savefile.read_summary(path).title is not None
            table = Table.from_saved(savefile.read(path), saving=False)
            if place[0] in ("table", "moves", "phases", "start"):
                assert len(Replay(table.record)) and table.record.standings()
                with suppress(Refused):
                    table.undo(table.people[-1])
            play(shared(table), 25).table.save_to(path)
            table.close()
            savefile.read(path)
        except BadSave:
            refused += 1
        except Exception as error:
            pytest.fail(f"seed {seed}, at {place}: {error!r}")
    assert 0 < refused < FUZZ_CASES
