import random
from contextlib import suppress
from dataclasses import replace

import pytest

from rally_desktop import folders
from rally_desktop.content.editing.opening import rescued_work
from rally_desktop.content.problems import CannotEdit
from rally_desktop.content.track import catalogue, generated_scenery
from rally_desktop.content.track.assembly import assemble
from rally_desktop.content.track.editing import ground, plans, sides, spaces, storage
from rally_desktop.content.track.editing.draft import Draft
from rally_desktop.content.track.editing.work import CourseWork, TileWork
from rally_desktop.content.track.faults import faults
from rally_desktop.content.track.plan import Lay
from rally_desktop.content.track.road import road
from rally_desktop.content.track.tile import Edge, Role, Side
from rally_desktop.rules.course import Site
from tests.content.track import samples

ALPS, HOVERDROME = Side


def rounded(spots):
    return sorted(spot._replace(at=tuple(round(n, 4) for n in spot.at)) for spot in spots)


@pytest.mark.parametrize("way_out", [Edge.UP, Edge.RIGHT, Edge.DOWN])
def test_a_new_tile_is_finished_on_both_sides(way_out):
    for side, draft in sides.new_sides(way_out, way_out):
        tile = draft.tile
        assert (tile.side, tile.exit, faults(tile), draft.reading.problems) == (
            side,
            way_out,
            (),
            (),
        )
        assert sum(not stamp.upright for stamp in tile.scenery) > generated_scenery.CELLS**2
        assert len(draft.props) >= 8
        assert not any(
            generated_scenery.in_the_way(p, generated_scenery.road_points(tile))
            for p in draft.props.values()
        )


def test_whatever_is_done_to_the_road_is_what_the_map_then_says(tmp_path):
    dice, state = random.Random(1), sides.load_sides(samples.write_map(tmp_path))
    for _ in range(80):
        draft = state[ALPS]
        spots, at = draft.tile.spots, (dice.randint(1, 9) / 10, dice.randint(1, 9) / 10)
        one, other = dice.choice(spots), dice.choice(spots)
        challenge = dice.choice([None, *map(spaces.usual_challenge, Site)])
        with suppress(CannotEdit):
            match dice.randrange(5):
                case 0:
                    spots = spaces.added(spots, draft.next_id, at, one.id)
                case 1:
                    spots = spaces.inserted(spots, draft.next_id, at, dice.choice(road(draft.tile)))
                case 2:
                    spots = spaces.linked(spots, one.id, other.id)
                case 3 if len(spots) > 2:
                    spots = spaces.removed(spots, one.id)
                case _:
                    new = one._replace(at=at, terrain=dice.randrange(3), challenge=challenge)
                    spots = spaces.changed(spots, new)
        state = sides.with_roads(state, ALPS, spots, both=False)
        assert rounded(state[ALPS].tile.spots) == rounded(spots)
        assert state[ALPS].reading.problems == ()


def test_removing_a_space_closes_the_road():
    spots = spaces.removed(spaces.plain_road(Edge.RIGHT), 3)
    assert spaces.spot_of(spots, 2).next == (4,)


def test_a_road_copied_to_the_other_side_keeps_that_sides_scenery():
    state = sides.load_sides(folders.TRACKS / "alps/divide.tmx")
    taken = next(iter(state[HOVERDROME].props))
    spots = (*state[ALPS].tile.spots, state[ALPS].tile.spots[0]._replace(id=taken, next=()))
    spots = tuple({spot.id: spot for spot in spots}.values())
    copied = sides.with_roads(state, ALPS, spots, both=True)
    assert sides.same_road(copied)
    assert not copied[HOVERDROME].props.keys() & {spot.id for spot in spots}
    assert len(copied[HOVERDROME].props) > len(state[HOVERDROME].props) / 2


def test_props_step_aside_for_a_new_branch():
    state = dict(sides.new_sides(Edge.RIGHT, 5))
    under = max(state[ALPS].props.values(), key=lambda prop: abs(prop.foot[1] - 0.5))
    spots = spaces.linked(spaces.added(state[ALPS].tile.spots, 500, under.foot, 2), 500, 8)
    draft = sides.with_roads(state, ALPS, spots, both=False)[ALPS]
    points = generated_scenery.road_points(draft.tile)
    assert not any(generated_scenery.in_the_way(prop, points) for prop in draft.props.values())
    assert len(draft.props) >= len(state[ALPS].props) - 3


def test_painted_ground_blends_and_plain_takes_it_off():
    bare = ground.painted(dict(sides.new_sides(None, 1))[ALPS], None, [(0.5, 0.5)], 0.3)
    water = ground.kit_for(bare).terrains[-1]
    pond = ground.painted(bare, water, [(0.5, 0.5)], 0)
    added = set(pond.tile.scenery) - set(bare.tile.scenery)
    assert len({stamp.crop for stamp in added}) == len(added) == 4
    assert ground.painted(pond, None, [(0.5, 0.5)], 0).tile.scenery == bare.tile.scenery


def test_a_prop_grows_from_its_foot():
    draft = Draft.load(folders.TRACKS / "starter.tmx")
    own, before = next(iter(draft.props.items()))
    after = sides.with_prop_scaled(draft, own, 2).props[own]
    assert after.foot == pytest.approx(before.foot, abs=1e-4)
    assert after.size[0] == pytest.approx(2 * before.size[0], abs=1e-4)


def test_the_role_and_edges_change_on_both_sides():
    state = sides.with_shape(dict(sides.new_sides(Edge.RIGHT, 1)), Role.END, Edge.UP, Edge.DOWN)
    shapes = {(d.tile.role, d.tile.entry, d.tile.exit) for d in state.values()}
    assert shapes == {(Role.END, Edge.UP, Edge.DOWN)}


def test_challenge_tiles_travel_with_their_tile_and_turn_over_with_it():
    plan = catalogue.find_track("winter tour").plan
    (placed,) = plan.challenges
    moved = plans.with_tile(plan, plan.lays[placed.tile], 3, placed.tile)
    assert moved.challenges == (placed._replace(tile=3),)
    assert plans.without_tile(plan, placed.tile).challenges == ()
    back = assemble(plans.flipped(plan))
    assert (back.side, len(back.plan.challenges)) == (HOVERDROME, 1)


def test_a_one_sided_tile_keeps_a_course_from_turning_over(rally_home):
    tile = Draft.load(samples.write_map(rally_home / "tracks/alps")).tile
    with pytest.raises(CannotEdit, match="Sample has no Hoverdrome side"):
        plans.flipped(plans.with_tile(plans.new_plan(ALPS), Lay(tile), 1))


def test_history_knows_what_is_saved():
    work = CourseWork(plans.new_plan(ALPS))
    for name in ("a", "ab", "abc"):
        work.change(replace(work.state, name=name), "typing")
    work.save_as("abc")
    work.change(replace(work.state, name="abcd"), "typing")
    seen = []
    for step in (-1, -1, -1, 1):
        work.step(step)
        seen.append((work.state.name, work.unsaved))
    assert seen == [("abc", False), ("", True), ("", True), ("abc", False)]
    work.step(-1)
    work.change(replace(work.state, name="other"))
    assert work.unsaved
    assert not work.can_redo


@pytest.mark.parametrize("title", ["../../up", "C:\\x", "con", "???", "divide", "Дарья", "é" * 60])
def test_any_title_saves_inside_the_users_folder_and_hides_no_tile(rally_home, title):
    work = TileWork.open(folders.TRACKS / "starter.tmx")
    assert not work.has_home
    work.save_as(title)
    assert work.path.parent == rally_home / "tracks/alps"
    assert storage.file_name(work.path.stem) == work.path.stem != "con"
    assert [entry.name for entry in catalogue.list_tiles(ALPS)][8:] == [title]


def test_unsaved_work_is_rescued_until_it_is_saved(rally_home):
    work = TileWork(dict(sides.new_sides(Edge.UP, 1)))
    work.change({side: sides.with_property(d, "title", "Lost") for side, d in work.state.items()})
    work.keep_rescue_copy()
    work.rescue_copy.release()
    (rally_home / "unsaved/damaged.json").write_text("{")
    back = rescued_work()
    assert (back.state, back.unsaved) == (work.state, True)
    back.save_as("Found")
    assert rescued_work() is None
