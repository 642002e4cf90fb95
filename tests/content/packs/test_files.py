"""A pack's three forms, and what a stranger's pack may not do."""

import io
import shutil
import zipfile
from contextlib import suppress
from dataclasses import replace

import pytest

from rally_desktop.content import archives, card_pictures
from rally_desktop.content.any_file import is_pack
from rally_desktop.content.cards import shipped_box
from rally_desktop.content.packs import (
    Pack,
    pack_bytes,
    pack_from_bytes,
    read_pack,
    with_packs,
    write_pack,
)
from rally_desktop.content.problems import BadFile
from rally_desktop.rules.cards import Box
from tests.content.packs.making import ALPINE, COURSE, full_pack, image_file, sent_pack
from tests.content.track import samples

ENDINGS = (".yaml", ".csv", ".rallypack")
URN = "parts: [{name: Urn, deck: gold, valves: up, picture: '%s'}]"


def refusal(read, *given):
    with pytest.raises(BadFile) as caught:
        read(*given)
    return str(caught.value)


def pack_of(folder, text, name="mine"):
    (path := folder / f"{name}.yaml").write_text(text, "utf-8")
    return read_pack(path)


def test_a_pack_goes_through_every_form_without_loss(tmp_path):
    first = pack = read_pack(full_pack(tmp_path / "made"))
    assert first.summary == "4 parts, 1 Boost, 1 inventor, 2 tiles, 1 course and 1 left out"
    assert first.cards.by_name["Fondue Pot"].picture == "copper-kettle"
    for number, ending in enumerate(ENDINGS):
        shutil.rmtree(pack.path.parent)
        write_pack(pack, path := tmp_path / str(number) / f"Copy of it{ending}")
        pack = read_pack(path)
        assert pack == first
    assert samples.essence(pack.courses[0].item.lays[1].tile) == samples.essence(
        first.tiles[0].item
    )
    assert pack_bytes(pack) == pack_bytes(first)


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("pack", [Pack(), Pack(cards=shipped_box())], ids=["empty", "the box"])
def test_every_card_of_the_box_and_no_card_at_all_read_back(pack, ending, tmp_path):
    write_pack(pack, path := tmp_path / f"my-cards{ending}")
    assert (read_pack(path), read_pack(path).label, is_pack(path)) == (pack, "My Cards", True)


def test_a_folder_zipped_by_hand_is_a_pack(tmp_path):
    (tmp_path / "made/routes").mkdir(parents=True)
    path = full_pack(tmp_path / "made")
    (tmp_path / "made/pass.yaml").rename(tmp_path / "made/routes/pass.yaml")
    path.write_text(path.read_text("utf-8").replace("pass.yaml", "routes/pass.yaml"), "utf-8")
    shutil.make_archive(tmp_path / "gift", "zip", tmp_path, "made")
    assert read_pack(tmp_path / "gift.zip") == read_pack(path)


@pytest.mark.parametrize("link", ["../private.jpg", "..\\private.jpg", "{}", "link.jpg"])
def test_a_picture_outside_the_folder_is_not_read(link, tmp_path):
    (private := tmp_path / "private.jpg").write_bytes(image_file())
    (folder := tmp_path / "pack").mkdir()
    if link == "link.jpg":
        with suppress(OSError):
            (folder / link).symlink_to(private)
        if not (folder / link).is_symlink():
            pytest.skip("this user cannot make symbolic links")
    assert "outside this file's folder" in refusal(pack_of, folder, URN % link.format(private))


@pytest.mark.parametrize("text", ["tiles: alps/sample.tmx", "courses: pass.yaml"])
def test_a_tile_cannot_show_an_image_outside_the_folder(text, tmp_path):
    full_pack(folder := tmp_path / "pack")
    (folder / "hoverdrome/sheet.png").rename(private := tmp_path / "private.png")
    sheet = folder / "hoverdrome/sheet.tsx"
    sheet.write_text(sheet.read_text().replace("sheet.png", str(private)))
    assert "private.png, which is outside the pack's folder" in refusal(pack_of, folder, text)


def test_a_course_cannot_name_a_tile_of_whoever_opens_it(tmp_path, rally_home):
    samples.write_map(rally_home / "tracks/alps")
    (folder := tmp_path / "pack").mkdir()
    (folder / "pass.yaml").write_text(COURSE)
    assert "there is no tile `sample`" in refusal(pack_of, folder, "courses: pass.yaml")


@pytest.mark.parametrize("name", ["../out.txt", "/out.txt", "a/../../out.txt", "..\\out", "C:out"])
def test_nothing_is_unpacked_outside_the_folder(name, tmp_path):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("pack.yaml", "format: 1")
        archive.writestr(name, "out")
    assert "which no export would" in refusal(pack_from_bytes, file.getvalue(), tmp_path / "a")


def test_an_archive_past_a_limit_or_cut_short_is_refused(tmp_path, monkeypatch):
    data = (path := sent_pack(tmp_path)).read_bytes()
    assert "not a pack, or it is damaged" in refusal(pack_from_bytes, data[:-100], path)
    monkeypatch.setattr(archives, "MOST_BYTES", 1000)
    assert "unpacks to more than the limit" in refusal(pack_from_bytes, data, path)
    monkeypatch.setattr(archives, "MOST_FILES", 3)
    assert "more than the limit of 3 files" in refusal(pack_from_bytes, data, path)


def test_a_mistake_in_an_archive_names_the_archive_and_the_line(tmp_path):
    path = tmp_path / "gift.rallypack"
    path.write_bytes(archives.zipped({"pack.yaml": b"\n" + (URN % "flyweel").encode()}, path))
    assert refusal(read_pack, path) == (
        f"{path / 'pack.yaml'}, line 2: the box has no drawing `flyweel`: did you mean `flywheel`?"
    )


def test_packs_add_replace_and_leave_out(tmp_path):
    text = (
        "parts: [{name: COWCATCHER, deck: gold, valves: up}]\nleave_out: [flywheel, nikola tesla]"
    )
    box = with_packs(shipped_box(), [read_pack(ALPINE), mine := pack_of(tmp_path, text)])
    gone = shipped_box().by_name.keys() - box.by_name.keys()
    tesla = shipped_box().inventor("Nikola Tesla")
    assert gone == {"Cowcatcher", "Flywheel", tesla.cockpit.name, tesla.part.name}
    assert box.by_name["COWCATCHER"] == mine.cards.parts[0]
    assert box.inventor("Sarah Guppy") and "Avalanche Horn" in box.by_name


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("boosts: [{name: tea urn, effects: cog}]", "Alpine and Mine clash: each has the card"),
        ("leave_out: Sarah Guppy", "Mine and Alpine clash: the first leaves out `Sarah Guppy`"),
        ("leave_out: Flyweel", "no `Flyweel` to leave out: did you mean `Flywheel`?"),
        ("leave_out: Tesla's Cockpit", "leave out the inventor instead"),
        ("boosts: [{name: Tesla's Cockpit, effects: cog}]", "is the name of Nikola Tesla's own"),
    ],
)
def test_packs_that_do_not_fit_say_why(text, cause, tmp_path):
    assert cause in refusal(with_packs, shipped_box(), [read_pack(ALPINE), pack_of(tmp_path, text)])


def test_the_pictures_of_all_the_packs_count_towards_one_limit(monkeypatch):
    urn, drive, *_ = read_pack(ALPINE).cards.parts
    packs = [Pack("A", Box((replace(part, picture=image_file()),))) for part in (urn, drive)]
    monkeypatch.setattr(card_pictures, "MOST_BYTES", len(image_file()))
    assert "past the limit" in refusal(with_packs, shipped_box(), packs)
