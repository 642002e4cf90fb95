import json
import os
import random
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

import pytest

from rally_desktop.core.refusal import Refused
from rally_desktop.table import BadSave, Table, envelope, savefile, saves
from tests.table.tables import play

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
        lambda text: json.dumps(json.loads(unicodedata.normalize("NFD", text))).encode(),
        lambda text: json.dumps(json.loads(text, parse_int=str)).encode(),
        lambda text: json.dumps(json.loads(text, parse_int=small_float)).encode(),
        lambda text: re.sub(
            '"(rig|red|take|normal)"', lambda w: f'" {w[1].upper()}"', text
        ).encode(),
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


@pytest.mark.parametrize("number", [str, float])
def test_a_race_is_as_forgiving(number, tmp_path):
    text = json.dumps(json.loads((KEPT / "rally.json").read_bytes(), parse_int=number))
    path = tmp_path / "race.json"
    path.write_text(text.replace('"heat"', '"Heat "').replace('"draft"', '"DRAFT"'))
    read, clean = saves.read_save(path), saves.read_save(KEPT / "rally.json")
    assert (read.game, read.moves) == (clean.game, clean.moves)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "the file is empty"),
        (b"\x89PNG\r\n\0\0\0\xff\x81", "not a text file"),
        (b"parts: []", "not a saved game"),
        (b'{"type": "map"}', "not a saved game"),
        (b'{"app": "rally-desktop", "format": 1}', "`summary` is missing"),
        (b'{"app": "rally-desktop",\n "format" 1}', "line 2: .* at column 1[12]"),
        (b'{"app": "rally-de', "stops before its end"),
        (b"{" + b"[]," * envelope.MOST_VALUES, "more than the limit of 3,000,000 values"),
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
        file.truncate(envelope.MOST_BYTES + 1)
    for name, cause in {"none": "no such file", "": "a folder", "huge.json": "64 MB"}.items():
        with pytest.raises(BadSave, match=cause):
            Table.open(tmp_path / name)


def reported(data, path):
    """Each mistake's cause, with the text of the line that it names."""
    text = json.dumps(data, indent=1, ensure_ascii=False)
    path.write_text(text, "utf-8")
    with pytest.raises(BadSave) as refusal:
        savefile.read(path)
    lines = text.split("\n")
    return {problem.cause: lines[problem.line - 1].strip() for problem in refusal.value.problems}


def has(found, words, line):
    return any(words in cause and text.startswith(line) for cause, text in found.items())


def test_every_mistake_of_a_save_is_told_at_once_with_its_line(tmp_path):
    data = json.loads((KEPT / "rally.json").read_bytes())
    data["summary"]["name"] = 'Zoë, "the" [1st]: {ever}'
    data["summary"]["round"] = "soon"
    data["start"]["seats"][1]["name"] = 77
    data["state"]["phase"] = "rcae"
    data["state"]["seats"][0]["gauge"] = 44
    data["state"]["seats"][1]["cgos"] = data["state"]["seats"][1].pop("cogs")
    data["moves"][3]["do"] = "biuld"
    data["moves"][-1]["seat"] = "me"
    data["cards"]["parts"][2]["valves"] = ["lfet"]
    data["track"]["side"] = "alsp"
    data["rols"] = data.pop("rolls")
    found = reported(data, tmp_path / "odd.json")
    assert len(found) == 10
    assert has(found, "`summary.round`", '"round": "soon"')
    assert has(found, "`start.seats[1].name`", '"name": 77')
    assert has(found, "did you mean `race`?", '"phase": "rcae"')
    assert has(found, "`state.seats[0].gauge`", '"gauge": 44')
    assert has(found, "did you mean `cogs`?", '"cgos"')
    assert has(found, "did you mean `build`?", "{")
    assert has(found, ".seat`", '"seat": "me"')
    assert has(found, "did you mean `left`?", '"lfet"')
    assert has(found, "did you mean `alps`?", '"side": "alsp"')
    assert has(found, "did you mean `rolls`?", '"rols"')


def test_every_unknown_card_of_a_save_is_told(tmp_path):
    data = json.loads((KEPT / "rally.json").read_bytes())
    data["state"]["seats"][1]["stash"] = ["Faraday Cgae"]
    data["start"]["piles"]["gold"][0][:2] = ["Wand", "Broom"]
    found = reported(data, tmp_path / "odd.json")
    assert sorted(found.values()) == ['"Broom",', '"Faraday Cgae"', '"Wand",']


def test_a_save_that_is_all_mistakes_is_not_read_to_its_end(tmp_path):
    data = json.loads((KEPT / "rig.json").read_bytes()) | {"log": [[]] * 5000}
    (path := tmp_path / "odd.json").write_text(json.dumps(data))
    with pytest.raises(BadSave, match=r"reading stopped after 200 mistakes$") as refusal:
        savefile.read(path)
    assert refusal.value.in_short.split("\n")[2:] == ["`rally check` lists the rest."]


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


@pytest.mark.parametrize("game", ["rally", "rig"])
def test_a_spoilt_save_is_either_refused_or_playable(game, tmp_path):
    path, refused = tmp_path / "spoilt.json", 0
    for seed in range(FUZZ_CASES):
        data = json.loads((KEPT / f"{game}.json").read_bytes())
        place = spoil(data, random.Random(seed))
        path.write_text(json.dumps(data))
        try:
            with suppress(BadSave):
                assert savefile.read_summary(path).title is not None
            table = Table.from_saved(savefile.read(path), saving=False)
            if place[0] in ("table", "moves", "phases", "start"):
                assert len(table.replay()) and table.standings()
                with suppress(Refused):
                    table.undo()
            play(table, 25).save_to(path)
            table.close()
            savefile.read(path)
        except BadSave:
            refused += 1
        except Exception as error:
            pytest.fail(f"seed {seed}, at {place}: {error!r}")
    assert 0 < refused < FUZZ_CASES
