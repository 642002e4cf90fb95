import random
from math import dist

import pygame
import pytest

from rally_desktop.content.track.assembly import assemble
from rally_desktop.content.track.catalogue import find_track, list_courses
from rally_desktop.content.track.generated_track import track_for
from rally_desktop.rules.course import Course, Site, Space
from rally_desktop.ui.paint.palette import GOOD
from rally_desktop.ui.track.overlays import WAY_BACK
from rally_desktop.ui.track.view import space_tooltip
from tests.ui.track.strip import COURSES, FRAME, SCALE, STRIP, Strip


@pytest.mark.parametrize("course", COURSES)
def test_the_road_ahead_shows_from_every_space(course):
    strip = Strip(track=find_track(course))
    strip.view.reduced_motion = True
    spaces = strip.track.course
    for at in range(len(spaces.spaces)):
        strip.stand(at)
        strip.view.settle()
        front = {at}
        for _ in range(6):
            assert all(map(strip.shows, front)), (at, front)
            front = {to for space in front for to in spaces.space(space).next}


@pytest.mark.parametrize(("start", "end"), [(0, 4), (4, 0)])
def test_a_pawn_enters_each_space_of_its_trip_in_turn(start, end):
    strip = Strip((9, start))
    view, passed = strip.view, []
    view.frame(range(10))  # A cut would come at a moment that depends on the clock.
    strip.rest()
    strip.stand(9, end, pace=1)
    while view.busy:
        passed.append(min(range(6), key=lambda at: dist(view.point_of(at), view.pawn_point(1))))
        strip.frame()
    assert passed == sorted(passed, reverse=start > end)
    assert set(passed) >= {1, 2, 3}
    assert len(passed) == pytest.approx(0.8 / FRAME, abs=1)


def test_skipping_ends_where_the_animation_would():
    pictures = []
    for skipping in (False, True):
        strip = Strip((2, 3))
        strip.stand(4, 0, pace=1)
        assert strip.view.busy
        if skipping:
            strip.view.skip()
            assert not strip.view.busy
        strip.run()
        pictures.append([strip.view.pawn_point(seat) for seat in (0, 1)])
    assert pictures[0] == pictures[1]


def test_a_tab_leads_to_its_pawn_and_back():
    strip = Strip((0, 70))
    for seat, space in ((1, 70), (0, 0)):
        assert not strip.shows(space)
        marker = strip.view.pawn_point(seat)
        assert strip.view.pawn_at(marker) == seat
        assert strip.drag(marker)[0]
        strip.run()
        assert strip.shows(space)


def test_a_drag_pans_but_a_click_is_left_to_the_table():
    strip = Strip()
    x, y = strip.view.point_of(6)
    assert strip.drag((x, y), (x + 2, y)) == [False, False, False]
    assert strip.drag((x, y), (x - 90, y + 20)) == [False, True, True]
    strip.run()
    assert strip.view.point_of(6) == (x - 90, y + 20)
    strip.view.follow(0)
    strip.run()
    assert strip.view.point_of(6) == (x, y)


def test_the_wheel_zooms_about_the_pointer():
    strip = Strip()
    view = strip.view
    at, gap = view.point_of(5), dist(view.point_of(5), view.point_of(6))
    strip.post(pygame.MOUSEMOTION, pos=at, buttons=(0, 0, 0))
    assert strip.post(pygame.MOUSEWHEEL, x=0, y=1)
    strip.run()
    assert dist(view.point_of(5), at) <= 2
    assert dist(view.point_of(5), view.point_of(6)) > gap * 1.15
    strip.post(pygame.MOUSEMOTION, pos=(5, 390), buttons=(0, 0, 0))
    assert not strip.post(pygame.MOUSEWHEEL, x=0, y=1)


def test_the_ribbon_moves_the_camera_and_a_button_brings_it_back():
    strip = Strip()
    assert all(strip.drag((300, STRIP.bottom - 9), (STRIP.right - 170, STRIP.bottom - 9)))
    strip.run()
    assert strip.shows(strip.track.course.finish)
    assert strip.drag(strip.view.labels[WAY_BACK].center)[0]
    strip.run()
    assert strip.shows(0)
    assert WAY_BACK not in strip.view.labels


def on_the_ribbon(view):
    """The seats under a pointer that runs along it."""
    under = (view.pawn_at((x, STRIP.bottom - 12)) for x in range(STRIP.width))
    return list(dict.fromkeys(seat for seat in under if seat is not None))


def test_the_ribbon_has_every_pawn_in_the_order_of_the_race():
    assert on_the_ribbon(Strip((30, 2, 200, 0, 57, 56)).view) == [3, 1, 0, 5, 4, 2]
    assert sorted(on_the_ribbon(Strip([0] * 8).view)) == list(range(8))


def test_on_the_ribbon_those_who_share_a_space_stand_closer_than_neighbours():
    view = Strip((30, 30, 29, 31)).view
    under = [view.pawn_at((x, STRIP.bottom - 12)) for x in range(STRIP.width)]
    middles = {seat: under.index(seat) + under.count(seat) / 2 for seat in range(4)}
    assert 0 < middles[0] - middles[1] < min(middles[1] - middles[2], middles[3] - middles[0])


def test_the_whole_course_can_be_framed():
    strip = Strip()
    strip.view.frame(())
    strip.run()
    assert all(STRIP.inflate(-4, -4).collidepoint(strip.view.point_of(at)) for at in range(70))


def test_only_the_ways_on_offer_can_be_clicked_and_they_come_into_view():
    strip = Strip((7, 0))
    ways = strip.track.course.space(7).next
    strip.view.pan(2000, 0)
    strip.view.offer(ways)
    strip.run()
    assert [strip.view.offered(strip.view.point_of(at)) for at in (*ways, 7)] == [*ways, None]


def test_each_mark_shows_and_leaves_no_trace():
    strip = Strip()
    view, plain = strip.view, strip.run()
    marks = [
        (lambda: view.ghost(0, [1, 2, 3, 4], 1), lambda: view.ghost(None)),
        (lambda: view.offer([1, 2]), lambda: view.offer(())),
        (lambda: view.highlight(3), lambda: view.highlight(None)),
        (lambda: setattr(view, "terrain", lambda _: 1), lambda: setattr(view, "terrain", None)),
    ]
    for mark, clear in marks:
        mark()
        assert strip.run() != plain
        clear()
        assert strip.run() == plain


def test_a_preview_is_one_unbroken_trail_however_long_the_steps():
    strip = Strip([0], track_for(Course(tuple(Space((at + 1,)) for at in range(3)), 2)))
    strip.view.ghost(0, [1])
    strip.rest()
    trail = pygame.mask.from_threshold(strip.window, GOOD, (2, 2, 2, 255))
    assert len(trail.connected_components(20)) == 1
    assert trail.count() > 10 * dist(*map(strip.view.point_of, (0, 1)))


def test_the_landing_of_a_long_preview_is_shown():
    strip = Strip()
    path = [0]
    for _ in range(30):
        path.append(strip.track.course.space(path[-1]).next[0])
    strip.view.ghost(0, path[1:], 9)
    strip.run()
    assert strip.shows(path[-1])


def test_there_is_road_however_far_a_pawn_goes():
    strip = Strip()
    far = len(strip.track.spots) + 90
    strip.stand(far)
    strip.run()
    assert strip.shows(far + 3)
    assert min(strip.window.get_at(strip.view.point_of(far + 3))[:3]) > 130


def test_a_tooltip_tells_the_challenge_the_terrain_and_the_way_to_go():
    track = find_track("three-passes")
    spaces = track.course.spaces
    ice = next(
        n for n, at in enumerate(spaces) if at.challenge and at.challenge.site is Site.GLACIER
    )
    tip = space_tooltip(track, ice)
    assert tip.title == f"Glacier · Terrain {spaces[ice].terrain}"
    assert "Heat die" in tip.lines[0]
    assert "no Terrain" in space_tooltip(track, 1, terrain=1).lines[1]
    assert (
        space_tooltip(track, track.course.finish - 1)
        .lines[-1]
        .endswith("1 space to cross the line.")
    )
    assert space_tooltip(track, 500).lines[-1].endswith("spaces past the line.")


@pytest.mark.parametrize("seed", range(2))
def test_anything_in_any_order_keeps_to_the_strip_and_comes_to_rest(seed):
    dice = random.Random(seed)
    strip = Strip([0] * 8, assemble(dice.choice(list_courses()).item))
    view = strip.view

    def pixel():
        return dice.randrange(-50, 1100), dice.randrange(300)

    def spaces():
        return [dice.randrange(90) for _ in range(dice.randrange(4))]

    deeds = [
        lambda: strip.drag(pixel(), pixel()),
        lambda: strip.post(pygame.MOUSEWHEEL, x=dice.randint(-2, 2), y=dice.randint(-2, 2)),
        lambda: strip.stand(*spaces(), 0, pace=dice.choice([0, 0.2])),
        lambda: view.keep_north_up(dice.random() < 0.5),
        view.cut,
        lambda: view.ghost(dice.randrange(8), spaces(), dice.randrange(12)),
        lambda: view.offer(spaces()),
        lambda: view.follow(dice.choice([None, 0, 1])),
        lambda: view.frame(spaces()),
        lambda: view.place(STRIP.move_to(height=dice.choice([0, 30, 216])), SCALE),
        view.skip,
    ]
    for _ in range(150):
        dice.choice(deeds)()
        strip.frame()
    strip.run()
    outside = strip.window.copy()
    outside.fill("black", STRIP)
    assert not any(pygame.image.tobytes(outside, "RGB"))
