import json
from dataclasses import replace
from itertools import pairwise, permutations, product
from math import dist

import pytest

from rally_desktop.content.problems import BadFile
from rally_desktop.content.track import catalogue, maps, route_lengths
from rally_desktop.content.track.assembly import BadCourse, assemble
from rally_desktop.content.track.courses import course_text, read_course
from rally_desktop.content.track.editing import plans
from rally_desktop.content.track.generated_track import track_for
from rally_desktop.content.track.normal_form import course_form
from rally_desktop.content.track.plan import CHALLENGE_TILES, ChallengeTile, Lay, advice
from rally_desktop.content.track.stored import track_from_data, track_to_data
from rally_desktop.content.track.tile import Role, Side
from rally_desktop.rules.course import Course, Site, Space
from tests.content.track import samples


def middles(side):
    return [entry.item for entry in catalogue.list_tiles(side) if entry.item.role is Role.MIDDLE]


def plan_with(side, lays):
    start, *ends = (plan := plans.new_plan(side)).lays
    return replace(plan, lays=(start, *lays, *ends))


def routes(course, at=0):
    """The spaces entered on every way across the line, by brute force."""
    if at == course.finish:
        return [[]]
    return [[to, *rest] for to in course.spaces[at].next for rest in routes(course, to)]


def test_the_box_has_eight_tiles_that_agree_on_both_sides():
    for side in Side:
        tiles = [samples.check_tile(entry.path) for entry in catalogue.list_tiles(side)]
        assert len(tiles) == 8
        assert sum(samples.forks(tile) for tile in middles(side)) >= 3
        assert {samples.bends(tile) for tile in middles(side)} == {True, False}


@pytest.mark.parametrize("side", Side)
def test_every_choice_and_order_of_three_middles_assembles_or_says_why_not(side):
    refused = 0
    for tiles, flips in product(permutations(middles(side), 3), product((False, True), repeat=3)):
        try:
            track = assemble(plan_with(side, map(Lay, tiles, flips)))
        except BadCourse as refusal:
            assert "would lie on top of" in str(refusal)
            assert all(samples.bends(tile) for tile in tiles)
            refused += 1
            continue
        assert len({one.cell for one in track.placed}) == 6
        for before, after in pairwise(track.placed):
            assert before.point(before.tile.exit.midpoint) == after.point(after.tile.entry.midpoint)
    assert refused


def test_the_shipped_courses_have_unbroken_roads_and_true_figures():
    courses = catalogue.list_courses()
    assert [entry.error for entry in courses] == [None] * len(courses)
    for entry in courses:
        track = catalogue.find_track(entry.name.upper())
        course = track.course
        for at, space in enumerate(course.spaces):
            for to in space.next:
                assert dist(track.path(at, to)[-1], track.position(to)) < 1e-9
                assert dist(track.position(at), track.position(to)) < 0.3
        lengths = [len(route) for route in routes(course)]
        harms = [sum(course.spaces[at].terrain for at in route) for route in routes(course)]
        leg = route_lengths.to_the_line(course)
        assert (leg.spaces, leg.terrain) == ((min(lengths), max(lengths)), (min(harms), max(harms)))


def test_a_fork_is_measured_up_to_where_it_rejoins():
    links = [(1, 2), (4,), (3,), (4,), (5,), (6,)]
    course = Course(tuple(Space(to, terrain=3 * (at == 1)) for at, to in enumerate(links)), 5)
    (fork,) = route_lengths.forks(course)
    assert [(str(leg.spaces), str(leg.terrain)) for leg in fork.branches] == [
        ("1", "3"),
        ("2", "0"),
    ]


@pytest.mark.parametrize("count", [0, 1, 3, 12])
def test_a_seed_gives_one_random_course(count):
    drawn = [catalogue.random_track(Side.HOVERDROME, seed, count) for seed in range(20)]
    assert {track.plan.middles for track in drawn} == {count}
    assert catalogue.random_track(Side.HOVERDROME, 7, count).plan == drawn[7].plan
    assert len({track.plan for track in drawn}) > 1


def test_a_challenge_tile_goes_only_beside_a_space_without_one():
    plan = plan_with(Side.ALPS, map(Lay, middles(Side.ALPS)[:1]))
    for spot in plan.lays[1].tile.spots:
        wanted = replace(plan, challenges=(ChallengeTile(Site.PONY, 1, spot.id),))
        if spot.challenge:
            with pytest.raises(BadCourse, match="has a Challenge already"):
                assemble(wanted)
        else:
            track = assemble(wanted)
            assert (
                track.course.spaces[track.number(1, spot.id)].challenge == CHALLENGE_TILES["pony"]
            )
    assert advice(plan) == ["The printed game has three middle tiles; this course has 1."]


def test_a_course_file_reads_back_as_its_plan(tmp_path):
    for entry in catalogue.list_courses():
        plan = replace(entry.item, name="no: A&B <img src=x> Дарья")
        (path := tmp_path / "copy.yaml").write_text(course_text(plan), encoding="utf-8")
        assert read_course(path) == plan


def test_a_stored_track_needs_none_of_the_users_files(tmp_path):
    track = catalogue.find_track(samples.write_map(tmp_path))
    data = json.loads(json.dumps(track_to_data(track)))
    for file in tmp_path.glob("*.*"):
        file.unlink()
    back = track_from_data(data)
    assert back.course == track.course
    assert course_form(back.plan) == course_form(track.plan)
    assert back.placed[1].tile.scenery[0].picture.read().startswith(b"\x89PNG")


def test_a_bare_course_is_sketched_and_stored():
    spaces = [Space((at + 1,)) for at in range(30)]
    spaces[3], spaces[5] = Space((4, 6)), Space((9,))
    track = track_for(course := Course(tuple(spaces), 24))
    assert len({track.position(at) for at in range(40)}) == 40
    assert track_from_data(track_to_data(track)).course == course


def test_an_unknown_course_gets_a_suggestion():
    with pytest.raises(BadFile, match="did you mean `sprint`"):
        catalogue.find_track("sprnt")


def test_sixty_tiles_read_each_map_once(tmp_path, monkeypatch):
    samples.write_map(tmp_path / "alps")
    (path := tmp_path / "long.yaml").write_text(
        f"side: alps\ntiles: [start, {'sample, ' * 57}finish, end]"
    )
    read, original = [], maps.read_map
    monkeypatch.setattr(
        maps, "read_map", lambda root, at: read.append(at.stem) or original(root, at)
    )
    track = catalogue.find_track(path)
    assert len(track.placed) == 60
    assert read.count("sample") == 1
    assert len(list(route_lengths.forks(track.course))) == 57


def test_one_broken_file_is_listed_and_the_rest_load(rally_home):
    samples.write_map(rally_home / "tracks/alps")
    (rally_home / "tracks/alps/broken.tmx").write_text("<map>")
    tiles = catalogue.list_tiles(Side.ALPS)
    assert [entry.name for entry in tiles if entry.error] == ["Broken"]
    assert sum(entry.item is not None for entry in tiles) == 9
