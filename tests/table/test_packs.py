"""A game keeps its packs, though their files have gone."""

import json

import pytest

from rally_desktop.content.packs import read_pack
from rally_desktop.content.packs.tracks import track_with
from rally_desktop.content.position import parse_positions, position_text
from rally_desktop.table import Player, Setup, Table
from rally_desktop.table.championship import next_race
from rally_desktop.table.saves import check_save
from tests.content.packs.making import sent_pack

PLAYERS = (Player(bot="easy", inventor="Sarah Guppy"), Player(bot="easy"))


@pytest.fixture
def gift(tmp_path):
    return sent_pack(tmp_path)


def test_a_save_carries_the_packs_to_a_replay_a_rematch_and_the_next_race(gift, tmp_path):
    setup = Setup(players=PLAYERS, track="high pass", seed=1, championship=(), packs=(str(gift),))
    with Table.new(setup) as table:
        box, urn = table.record.game.box, read_pack(gift).cards.by_name["Tea Urn"]
        gift.unlink()
        table.settle()
        path = table.save_now()
    assert (box.by_name["Tea Urn"], "Flywheel" in box.by_name) == (urn, False)
    assert gift.name not in path.read_text("utf-8")
    assert check_save(path)
    with Table.open(path) as table, table.rematch() as again, next_race(table) as following:
        assert (table.track.name, table.players[0].inventor) == ("High Pass", "Sarah Guppy")
        assert [each.record.game.box for each in (table, again, following)] == [box] * 3
        spares = [(tile.name, tile.side) for tile in following.track.plan.spares]
        assert spares == [("sample", "alps"), ("sample", "hoverdrome")]
        text = position_text(table.record.start, table.track)
    assert parse_positions(text, tmp_path / "copied.yaml")[0].game.box == box


def test_a_packs_middle_tiles_join_random_courses_and_each_has_a_course(gift):
    packs = [read_pack(gift)]
    tile = packs[0].tiles[0].item
    drawn = [tile in dict(track_with(packs, "alps", seed).plan.lays) for seed in range(8)]
    assert {*drawn} == {True, False}
    assert track_with(packs, tile.label).plan.lays[1].tile is tile
    assert track_with(packs, "Sample, Hoverdrome").side == "hoverdrome"


def test_a_save_without_packs_has_nothing_of_them():
    with Table.new(Setup(players=(Player(),) * 2, seed=1, championship=())) as table:
        saved = json.loads(table.save_now().read_bytes())
    assert "picture" not in json.dumps(saved["cards"])
    assert "spares" not in saved["track"]
    assert not any("side" in tile for tile in saved["track"]["tiles"])
