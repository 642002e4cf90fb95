"""Card files: as people really save them, with mistakes, and past the limits."""

import json
import unicodedata

import pytest

from rally_desktop.content.card_data import box_to_data
from rally_desktop.content.card_warnings import box_warnings
from rally_desktop.content.cards import cards_in, read_cards, shipped_box
from rally_desktop.content.nodes import from_data
from rally_desktop.content.problems import BadFile

CLEAN = """\
format: 1
parts:
  - name: Zoë's Motor
    deck: gold
    copies: 2
    valves: [left, right]
    slots: [electricity, heat]
    per: 5
    effects: 2 motion, discard heat / cog
    scrap: {dice: 2 electricity, cogs: 2}
boosts:
  - name: no
    when: vent
    effects: 4 cog
"""


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "mine.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_cards(path)

    return read


@pytest.fixture
def mistakes(read):
    def mistakes(content):
        with pytest.raises(BadFile) as error:
            read(content)
        assert all(problem.file.endswith("mine.yaml") for problem in error.value.problems)
        return [(problem.line, problem.cause) for problem in error.value.problems]

    return mistakes


ODD = {
    "mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 without a mark": CLEAN.encode("utf-16-be"),
    "windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "decomposed": unicodedata.normalize("NFD", CLEAN),
    "capitals": CLEAN.replace("deck: gold", "Deck: GOLD").replace("heat", "Heat"),
    "spaces": CLEAN.replace(": ", " :   ").replace("\n", "  \n").replace("2 m", "2\xa0 m"),
    "quoted numbers": CLEAN.replace("per: 5", 'per: "5"').replace("copies: 2", "copies: '2'"),
    "plurals": CLEAN.replace("4 cog", "4 Cogs").replace("2 electricity", "2 electricity dice"),
    "no brackets": CLEAN.replace("[left, right]", "right, left"),
    "tabs": CLEAN.replace("  ", "\t"),
    "one tab": CLEAN.replace("  - name: Z", "\t- name: Z"),
    "fenced": f"```yaml\n{CLEAN}```\n",
    "aliases": CLEAN.replace("copies: 2", "copies: &two 2").replace("cogs: 2", "cogs: *two"),
}


@pytest.mark.parametrize("how", ODD)
def test_an_odd_file_reads_like_a_clean_one(how, read):
    box = read(ODD[how])
    assert box == read(CLEAN)
    assert list(box.by_name) == ["Zoë's Motor", "no"]


def test_every_mistake_is_found_in_one_pass(mistakes):
    text = CLEAN.replace("[electricity,", "[electricty,").replace("copies", "copys")
    text = text.replace("2 motion", "2 motoin").replace("    when: vent", "    when: vent\n" * 2)
    assert mistakes(text) == [
        (5, "unknown key `copys`: did you mean `copies`?"),
        (7, "`slots` cannot be `electricty`: did you mean `electricity`?"),
        (9, "unknown effect `motoin`: did you mean `motion`?"),
        (14, "`when` is given twice; the first is on line 13"),
    ]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("format: 1", "format: 2", 1, "needs a newer version"),
        ("name: no", "name: ZOË’S MOTOR", 12, "given twice; the first is on line 3"),
        ("    deck: gold\n", "", 3, "`deck` is missing"),
        ("[left, right]", "[]", 6, "at least one valve"),
        ("[left, right]", "[left, left]", 6, "given twice"),
        ("[left, right]", "[left, right", 7, "left open on line 6"),
        ("per: 5", "per: 0", 8, "from 1 to 48"),
        ("per: 5", "per: 2.5", 8, "whole number"),
        ("per: 5", "per: bulb", 7, "has no slots"),
        ("    per: 5\n", "", 3, "`per` is missing"),
        ("2 motion,", "2 motion", 9, "is a comma or a slash missing?"),
        ("2 motion", "2 back", 9, "only a Boost"),
        ("discard heat", "discard", 9, "needs a colour"),
        ("when: vent", "to: ahead", 13, "needs `when: vent`"),
        ("when: vent", "every: 3", 13, "without `tally`"),
        ("when: vent", "rule: grip", 14, "need a step each"),
        ("effects: 4 cog", "steps: []", 14, "at least one step"),
    ],
)
def test_one_mistake_gives_one_message(old, new, line, cause, mistakes):
    ((found_line, found),) = mistakes(CLEAN.replace(old, new))
    assert cause in found
    assert found_line == line


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 30))
PAST_A_LIMIT = {
    "2 MB": CLEAN + "#" * 2**21,
    "32 levels": "parts: " + "[" * 50_000,
    "250,000 values": BOMB,
    "5,000": "parts: [" + "{}," * 5001 + "]",
    "60 letters": CLEAN.replace("Zoë's", "x" * 100),
}


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_a_file_past_a_limit_is_refused_and_the_limit_named(limit, mistakes):
    ((_, cause),) = mistakes(PAST_A_LIMIT[limit])
    assert f"limit of {limit}" in cause


def test_a_flood_of_mistakes_is_cut_short(mistakes):
    found = mistakes("".join(f"key{n}: 1\n" for n in range(1000)))
    assert len(found) < 210
    assert "stopped after 200" in found[-1][1]


def test_two_thousand_designs_load_and_a_loop_among_them_is_found(read):
    part = "- {{name: {}, deck: gold, valves: [up], slots: [heat], per: {}, effects: '{}'}}\n"
    text = "".join(
        part.format(f"Part {n}", 1 + n % 48, f"{1 + n % 19} motion") for n in range(2000)
    )
    box = read("parts:\n" + text + part.format("Ember", "star", "heat, discard heat"))
    assert len(box.parts) == 2001
    assert [one for one in box_warnings(box) if "loop" in one] == [
        "Ember could loop for ever, whatever the dice roll"
    ]


def test_the_normal_form_is_json_that_reads_back(read):
    data = box_to_data(shipped_box())
    assert cards_in(from_data(json.loads(json.dumps(data)), "save")) == shipped_box()
    assert read(json.dumps(data)) == shipped_box()
