"""The examples in docs/packs.md read, and its limits are true."""

import re

from rally_desktop import folders
from rally_desktop.content import archives, card_pictures, images, yamlfile
from rally_desktop.content.packs import data, pack_warnings, read_pack, spreadsheet
from rally_desktop.ui.paint import print_and_play
from tests.content.packs.making import COURSE, image_file
from tests.content.track import samples

PAGE = (folders.BOX / "docs/packs.md").read_text("utf-8")


def test_the_examples_are_sound_packs(tmp_path):
    samples.write_map(tmp_path / "alps", name="bridge.tmx")
    (tmp_path / "high-pass.yaml").write_text(COURSE.replace("sample", "bridge"))
    (tmp_path / "urn.jpg").write_bytes(image_file())
    packs = []
    for ending, text in re.findall(r"```(yaml|csv)\n(.*?)```", PAGE, re.DOTALL):
        (path := tmp_path / f"example.{ending}").write_text(text, "utf-8")
        packs.append(read_pack(path))
    assert [(pack.summary, pack_warnings(pack)) for pack in packs] == [
        ("1 part, 1 tile, 1 course and 2 left out", []),
        ("1 part, 1 Boost, 1 inventor and 1 left out", []),
    ]


def test_the_limits_are_those_of_the_code():
    stated = [int(most.replace(",", "")) for most in re.findall(r"\| ([\d,]+) \|\n", PAGE)]
    assert stated == [
        *(archives.MOST_BYTES >> 20, archives.MOST_FILES),
        *(yamlfile.MOST_BYTES >> 20, spreadsheet.MOST_ROWS, data.MOST_TRACKS),
        *(images.MOST_BYTES >> 20, images.MOST_JPEG_PIXELS >> 20, images.MOST_PIXELS >> 20),
        *(card_pictures.MOST_PICTURES, card_pictures.MOST_BYTES >> 20, print_and_play.MOST_CARDS),
    ]
