"""Bad maps and courses: every mistake at once, limits, and noise."""

import base64
import json
import random
import re
import zlib
from contextlib import suppress

import pytest
from PIL import Image

from rally_desktop import folders
from rally_desktop.content.problems import BadFile
from rally_desktop.content.track import catalogue, limits
from rally_desktop.content.track.courses import read_course
from rally_desktop.content.track.editing import ground, sides
from rally_desktop.content.track.editing.draft import Draft
from rally_desktop.content.track.faults import faults
from rally_desktop.content.track.maps import read_tile
from rally_desktop.content.track.stored import track_from_data, track_to_data
from tests.content.track import samples
from tests.content.track.layers import DRAWINGS, POSTS, STRANGE
from tests.content.track.samples import (
    CSV,
    FORK,
    GROUND,
    check_tile,
    map_text,
    prop,
    road,
    write_map,
)

FUZZ = 100


def problems(read, path):
    with pytest.raises(BadFile) as refused:
        read(path)
    return refused.value.problems


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (map_text(objects=road(FORK | {3: ()})), {(1, "Does not rejoin"), (3, "Dead end")}),
        (map_text(objects=road(FORK | {3: (1, 4)})), {(1, "Loop")}),
        (map_text(objects=road(FORK | {5: (4,)})), {(5, "Unreachable")}),
        (map_text(objects=road(FORK | {2: (4, 77)})), {(2, "Broken link")}),
        (map_text(role="finish"), {(None, "No finish line")}),
        (
            map_text(objects=road(more={2: prop("finish", "true")}), role="finish"),
            {(2, "Line on a branch")},
        ),
        (map_text(objects=road(more={3: prop("challenge", "glacier")})), {(3, "No price")}),
        (map_text().replace('type="exit"', ""), {(None, "No exit")}),
    ],
    ids=lambda value: "" if isinstance(value, str) else max(brief for _, brief in value),
)
def test_each_fault_is_found_on_its_spot(tmp_path, text, expected):
    found = faults(Draft.load(write_map(tmp_path, text)).tile)
    assert {(fault.spot, fault.brief) for fault in found} == expected


def test_every_mistake_of_a_map_is_told_at_once_with_its_line(tmp_path):
    more = {
        1: prop("terain", 1),
        2: prop("challenge", "rails") + prop("die", "electricty") + prop("amount", 2),
        3: prop("terrain", "lots"),
    }
    text = map_text(objects=road(FORK | {5: ()}, more), role="midle")
    told = [
        (text.splitlines()[problem.line - 1], problem.cause)
        for problem in problems(read_tile, write_map(tmp_path, text))
    ]
    expected = {
        "midle": "did you mean `middle`?",
        "terain": "did you mean `terrain`?",
        "electricty": "did you mean `electricity`?",
        "lots": "whole number",
        'id="5"': "unreachable",
    }
    assert len(told) == len(expected)
    for (line, cause), (written, words) in zip(told, expected.items(), strict=True):
        assert written in line
        assert words in cause


def test_every_mistake_of_a_course_is_told_at_once(tmp_path):
    (path := tmp_path / "bad.yaml").write_text(
        "side: alps\nside: alps\nnmae: x\ntiles: [start, divde, finish, end]\n"
        "challenges:\n- {challenge: poney, tile: 1, space: 1}\n"
        "- {challenge: rails, tile: 1, space: 999}"
    )
    found = problems(read_course, path)
    assert [problem.line for problem in found] == [2, 3, 4, 6, 7]
    assert all(f"`{word}`?" in str(found) for word in ("name", "divide", "pony"))


def test_the_two_sides_must_agree(tmp_path):
    write_map(tmp_path / "hoverdrome", map_text().replace('x="128" y="64"', 'x="64" y="0"'))
    (problem,) = problems(check_tile, write_map(tmp_path / "alps"))
    assert "the exit must be the same" in problem.cause


def bomb():
    packed = base64.b64encode(zlib.compress(bytes(20_000_000))).decode()
    return map_text().replace(CSV, f'<data encoding="base64" compression="zlib">{packed}</data>')


def spaces(count):
    many = (f'<object id="{n + 1}" type="space" x="1" y="1"/>' for n in range(count))
    return map_text(objects=f"<objectgroup>{''.join(many)}</objectgroup>")


TOO_MUCH = {
    "limit of 4 MB": lambda: map_text() + " " * limits.MAP_BYTES,
    "nests deeper": lambda: map_text("<group>" * 5000 + "</group>" * 5000),
    "nests too deeply": lambda: '{"layers":' + "[" * 100_000,
    "50,000 elements": lambda: map_text("<a/>" * limits.ELEMENTS),
    "entities": lambda: '<!DOCTYPE map [<!ENTITY a "aaaa">]><map>&a;</map>',
    "more than its 16 cells": bomb,
    "100,000 cells": lambda: bomb().replace('"Ground" width="4"', '"Ground" width="1250000"'),
    "2,000 chunks": lambda: map_text().replace(CSV, f"<data>{'<chunk/>' * 2001}</data>"),
    "5,000 objects": lambda: spaces(5001),
    "200 layers": lambda: map_text(GROUND * 201),
    "200 spaces": lambda: spaces(201),
    "64 tilesets": lambda: map_text(tilesets=samples.LINKED * 65),
}


@pytest.mark.parametrize("words", TOO_MUCH)
def test_past_a_limit_a_map_is_refused(tmp_path, words):
    assert words in str(problems(read_tile, write_map(tmp_path, TOO_MUCH[words]())))


def test_a_huge_image_is_refused_by_its_header(tmp_path):
    path = write_map(tmp_path)
    Image.new("1", (9**5, 9)).save(sheet := tmp_path / "sheet.png")
    sheet.write_bytes(sheet.read_bytes()[:50])
    assert "the most is 4096 a side" in str(problems(read_tile, path))


ODD = [
    "",
    "0",
    "-1",
    "1e999",
    "nan",
    "4294967296",
    "9999999",
    "0.5",
    "x",
    "..",
    "1,2",
    "²",
    "9" * 5000,
]
ODD_JSON = [
    None,
    True,
    -1,
    0,
    1e308,
    2**70,
    0.5,
    "",
    "x",
    "\0",
    "\ud800",
    [],
    [[]],
    [1],
    {},
    {"a": 1},
]
JSON_MAP = {
    "type": "map", "width": 2, "height": 2, "tilewidth": 32, "tileheight": 32,
    "properties": [{"name": "role", "type": "string", "value": "end"}],
    "tilesets": [{"firstgid": 1, "tilewidth": 32, "tileheight": 32, "image": "sheet.png"}],
    "layers": [
        {"type": "tilelayer", "width": 2, "height": 2, "data": [1, 2, 3, 4]},
        {"type": "objectgroup", "objects": [
            {"id": 1, "type": "space", "x": 9, "y": 9, "polygon": [{"x": 0, "y": 1}]},
            {"id": 2, "type": "entry", "x": 0, "y": 32, "point": True},
            {"id": 3, "gid": 1, "x": 0, "y": 32, "text": {"text": "a"}},
        ]},
    ],
}  # fmt: skip


def garbled(text, dice):
    for _ in range(dice.randint(1, 3)):
        found = dice.choice(
            list(re.finditer(r'(?<==")[^"]*|\b\d+\b| \w+="[^"]*"|<\w+[^<>]*/>', text))
        )
        whole = found[0][:1] in (" ", "<")
        text = text[: found.start()] + ("" if whole else dice.choice(ODD)) + text[found.end() :]
    return text


def scrambled(data, dice):
    """A copy with one value replaced."""
    if not isinstance(data, dict | list) or not data or dice.random() < 0.12:
        return dice.choice(ODD_JSON)
    key = dice.choice(list(data) if isinstance(data, dict) else range(len(data)))
    copy = data.copy()
    copy[key] = scrambled(data[key], dice)
    return copy


def outcomes(read, seeds, refusal=BadFile):
    """Whether some were read and some refused. Any other error fails the test."""
    found = set()
    for seed in range(seeds):
        try:
            read(random.Random(seed))
        except refusal as error:
            assert str(error)
            found.add("refused")
        else:
            found.add("read")
    return found


def test_a_garbled_map_is_read_or_refused_and_can_be_edited(tmp_path):
    layers = GROUND + STRANGE + DRAWINGS["collection"] + DRAWINGS["turned object"]
    text = map_text(layers, tilesets=samples.LINKED + POSTS)
    path = write_map(tmp_path, text)

    def read(dice):
        path.write_text(garbled(text, dice), encoding="utf-8")
        with suppress(BadFile):
            draft = Draft.load(path)
            ground.painted(draft, next(iter(ground.kit_for(draft).ground), None), [(0.5, 0.5)], 0.1)
            sides.with_roads({"alps": draft}, "alps", draft.tile.spots[1:], both=False)
        read_tile(path)

    assert outcomes(read, FUZZ) == {"read", "refused"}


def test_a_scrambled_json_map_is_read_or_refused(tmp_path):
    path = write_map(tmp_path, name="sample.tmj")

    def read(dice):
        path.write_text(json.dumps(scrambled(JSON_MAP, dice)))
        read_tile(path)

    assert outcomes(read, 2 * FUZZ) == {"read", "refused"}


def test_a_json_map_may_write_its_whole_numbers_with_a_point(tmp_path):
    text = json.dumps(JSON_MAP)
    plain, pointed = (
        read_tile(write_map(tmp_path, one, "sample.tmj"))
        for one in (text, re.sub(r"\d+", r"\g<0>.0", text))
    )
    assert samples.essence(pointed) == samples.essence(plain)


def test_a_garbled_course_is_read_or_refused(tmp_path):
    words = re.split(r"(\W)", (folders.TRACKS / "courses/winter-tour.yaml").read_text())

    def read(dice):
        changed = words.copy()
        changed[dice.randrange(len(words))] = dice.choice([*ODD, *words, "[]", "{}", "*a", "&a "])
        (path := tmp_path / "course.yaml").write_text("".join(changed), encoding="utf-8")
        catalogue.find_track(path)

    assert outcomes(read, FUZZ) == {"read", "refused"}


def test_a_scrambled_stored_track_is_read_or_refused(tmp_path):
    data = track_to_data(catalogue.find_track(write_map(tmp_path)))
    found = outcomes(lambda dice: track_from_data(scrambled(data, dice)), FUZZ, ValueError)
    assert found == {"read", "refused"}
