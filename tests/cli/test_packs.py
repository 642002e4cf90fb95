"""Packs on the command line."""

import json

import pytest
from PIL import PdfParser

from rally_desktop.cli import main
from rally_desktop.content.packs import read_pack
from rally_desktop.table.saves import load
from tests.content.packs.making import ALPINE, ALPINE_CSV, image_file

URN = "parts: [{name: Urn, deck: gold, valves: up, copies: %d, picture: urn.png}]"


@pytest.fixture
def rally(capsys):
    return lambda *words: (main([str(word) for word in words]), *capsys.readouterr())


@pytest.fixture
def urn(tmp_path):
    (tmp_path / "urn.png").write_bytes(image_file(kind="PNG"))
    (tmp_path / "urn.yaml").write_text(URN % 7)
    return tmp_path / "urn.yaml"


def test_a_simulation_plays_with_every_pack(rally, urn, tmp_path):
    options = "--games", 1, "--seats", "easy,easy", "--track", "sprint", "--seed", 1
    assert (
        rally("simulate", *options, "--pack", ALPINE, "--pack", urn, "--save-to", tmp_path)[0] == 0
    )
    (save,) = tmp_path.glob("*.json")
    assert {"Tea Urn", "Urn", "Flywheel"} < load(save).record.game.box.by_name.keys()


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("play --cards a --cards b", "--cards is given twice: to add cards to a set, use --pack"),
        ("simulate --games 1 --games 2", "--games is given twice"),
        ("render a -o b.png --output c.png", "--output is given twice"),
        ("render a -o b.png --paper a4", "--paper is for a .pdf"),
        ("play --position a --pack b", "leave out --pack"),
        ("play a --pack b", "leave out --pack"),
        ("play --game rig --pack b", "Rig has no use for --pack"),
    ],
)
def test_no_option_is_silently_dropped(rally, words, told):
    status, _, err = rally(*words.split())
    assert (status, told in err) == (2, True)


def test_check_takes_packs_alone_or_together(rally):
    status, out, err = rally("check", ALPINE, ALPINE_CSV, "--json")
    as_yaml, as_csv = json.loads(out)["files"]
    assert (status, err, as_yaml["parts"]) == (0, "", as_csv["parts"])
    status, _, err = rally("check", "--pack", ALPINE, "--pack", ALPINE_CSV)
    assert (status, f"Alpine ({ALPINE}) and Alpine ({ALPINE_CSV}) clash" in err) == (1, True)


def test_convert_replaces_a_file_only_if_forced(rally, urn, tmp_path):
    assert rally("convert", ALPINE, "-o", out := tmp_path / "out.csv")[0] == 0
    assert (rally("convert", urn, "-o", out)[0], read_pack(out)) == (1, read_pack(ALPINE))
    assert (rally("convert", urn, "-o", out, "--force")[0], read_pack(out)) == (0, read_pack(urn))


def test_render_does_not_draw_over_a_cards_picture(rally, urn):
    status, _, err = rally("render", urn, "-o", urn.with_suffix(".png"))
    assert (status, "is drawn from this file" in err) == (1, True)


def test_a_pdf_has_a_page_of_backs_for_each_of_fronts(rally, urn, tmp_path):
    pdf = tmp_path / "urn.pdf"
    assert rally("render", urn, "-o", pdf, "--paper", "Letter")[0] == 0
    with PdfParser.PdfParser(str(pdf)) as parser:
        sizes = [parser.read_indirect(page)[b"MediaBox"] for page in parser.pages]
    assert sizes == [[0, 0, 612, 792]] * 4


def test_a_workbook_is_refused_with_what_to_do(rally, tmp_path):
    (path := tmp_path / "cards.xlsx").write_bytes(b"PK\3\4")
    status, out, err = rally("check", path)
    assert (status, "save its sheet as CSV" in out + err) == (1, True)


def test_render_names_a_card_too_crowded_to_read(rally, tmp_path):
    effects = " / ".join(["2 cog, 2 heat, 2 steam"] * 4)
    card = f"{{name: Busy, deck: gold, valves: left, per: bulb, effects: '{effects}'}}"
    (path := tmp_path / "busy.yaml").write_text(f"parts: [{card}]")
    status, _, err = rally("render", path, "-o", tmp_path / "busy.png")
    assert (status, "warning: Busy has too many effects" in err) == (0, True)
