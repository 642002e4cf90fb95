"""Nothing on the strip is cut off or covered: signs, tags, tabs and pawns."""

import random
from itertools import combinations
from math import dist

import pygame
import pytest

from rally_desktop.content.track.catalogue import find_track
from rally_desktop.ui.track.label_placement import Room, nearest
from tests.ui.race.players import at_position
from tests.ui.track.strip import COURSES, LOW_STRIP, STRIP, Strip


def kinds(view):
    return [key[0] for key in view.labels]


def on_the_road(view, seats):
    away = {seat for tab in view.tabs for seat in tab.faces}
    return [view.pawn_boxes[seat] for seat in range(seats) if seat not in away]


def assert_all_clear(view, seats, covered=()):
    labels = list(view.labels.values())
    for number, label in enumerate(labels):
        assert view.rect.contains(label)
        assert label.collidelist([*labels[:number], *on_the_road(view, seats), *covered]) < 0


@pytest.mark.parametrize("rect", [STRIP, LOW_STRIP])
@pytest.mark.parametrize("course", COURSES)
def test_labels_are_whole_and_clear_all_along_a_course(course, rect):
    dice, strip = random.Random(course), Strip([0] * 8, find_track(course), rect)
    view, spaces, signs = strip.view, strip.track.course, 0
    button = pygame.Rect(8, view.rect.bottom - 40, 200, 35)
    view.keep_clear([button])
    for at in range(0, len(spaces.spaces), 2):
        strip.stand(at, *(max(0, at + dice.randint(-18, 18)) for _ in range(7)))
        step = spaces.space(at).next[0]
        view.ghost(0, [step, spaces.space(step).next[0]], 3)
        strip.rest()
        assert_all_clear(view, 8, [button])
        assert kinds(view).count("tag") == kinds(view).count("flag") == 1
        assert [view.pawn_at(view.pawn_point(seat)) for seat in range(8)] == list(range(8))
        assert not any(0 in tab.faces for tab in view.tabs)
        signs += kinds(view).count("sign")
    assert signs > len(spaces.spaces) / 3


@pytest.mark.parametrize("rect", [STRIP, LOW_STRIP])
@pytest.mark.parametrize("course", COURSES)
def test_both_ways_of_every_fork_are_labelled_in_a_crowd(course, rect):
    strip = Strip([0] * 4, find_track(course), rect)
    for at, space in enumerate(strip.track.course.spaces):
        if len(space.next) > 1:
            strip.stand(at, at, *space.next)
            strip.view.offer(space.next, ["10 spaces, no Terrain"] * 2)
            strip.rest()
            assert_all_clear(strip.view, 4)
            rings = [strip.view.point_of(way) for way in space.next]
            for number, ring in enumerate(rings):
                label = strip.view.labels["tag", number]
                assert min(rings, key=lambda to: dist(to, nearest(label, to))) == ring
                assert not any(box.collidepoint(ring) for box in on_the_road(strip.view, 4))


def test_labels_stay_whole_and_clear_while_things_move():
    strip = Strip((0, 5, 40), find_track("daredevil"))
    strip.stand(7, 5, 40, pace=1.5)
    while strip.view.busy:
        strip.frame()
        assert_all_clear(strip.view, 3)


def test_no_label_lies_on_the_post_of_another():
    far, between, aside = (pygame.Rect(*at, 60, 20) for at in ((70, 120), (70, 60), (150, 60)))
    for order in (("far", "near"), ("near", "far")):
        room = Room(pygame.Rect(0, 0, 300, 200))
        wishes = {"far": ([far, aside], (100, 20)), "near": ([between, aside], (160, 20))}
        got = [room.claim(key, wishes[key][0], about=wishes[key][1]) for key in order]
        assert got == [wishes[order[0]][0][0], aside]


def test_a_sign_makes_way_for_what_would_cover_it():
    strip = Strip()
    key, place = next(iter(strip.view.labels.items()))
    strip.view.keep_clear([place])
    strip.rest()
    assert not strip.view.labels[key].colliderect(place)


@pytest.mark.parametrize("rect", [STRIP, LOW_STRIP])
@pytest.mark.parametrize("course", ["three-passes", "daredevil"])
@pytest.mark.parametrize("spread", [1, 2])
def test_eight_pawns_together_can_each_be_seen_whole_and_picked(course, rect, spread):
    strip = Strip([0] * 8, find_track(course), rect, parts=8)
    view, spaces = strip.view, strip.track.course
    for at in range(len(spaces.spaces)):
        strip.stand(*[at, spaces.space(at).next[0]][:spread] * (8 // spread))
        strip.rest()
        boxes = on_the_road(view, 8)
        assert [view.pawn_at(box.center) for box in boxes] == list(range(8)), at
        assert not any(one.colliderect(other) for one, other in combinations(boxes, 2)), at
        assert all(map(view.rect.contains, boxes))
        assert not any(box.collidepoint(view.point_of(at)) for box in boxes), at


def test_tabs_say_how_far_and_hang_on_that_side():
    view = Strip((40, 2, 2, 46 + 100), find_track("sprint"), STRIP.move_to(width=600)).view
    progress = view.track.course.progress
    behind, ahead = view.tabs
    assert (behind.words, list(behind.faces)) == (f"{progress(40) - progress(2)} behind", [1, 2])
    assert (ahead.words, list(ahead.faces)) == ("106 ahead", [3])
    assert behind.place.left < 10 < view.rect.right - 10 < ahead.place.right


def test_the_furthest_of_many_rivals_share_a_tab():
    view = Strip((0, *range(100, 107)), find_track("sprint")).view
    lead = view.track.course.progress(100) - view.track.course.progress(0)
    words = [f"{lead + 2} to {lead + 6} ahead", f"{lead + 1} ahead", f"{lead} ahead"]
    assert [tab.words for tab in view.tabs] == words


def test_pointing_at_a_sign_explains_its_challenge():
    track = "{length: 20, finish: 15, spaces: {4: {challenge: coal-mine}}}"
    seats = "{A: {machine: [Bell's Cockpit]}, B: {machine: [Bell's Cockpit]}}"
    player = at_position(f"phase: race\ntrack: {track}\nseats: {seats}")
    player.driver.settle()
    sign = max(player.scene.strip.labels.values(), key=lambda label: label.width)
    player.driver.move(sign.inflate(-8, -8).bottomleft)
    assert player.tip.startswith("Coal Mine")


def test_boosts_in_play_lie_beside_the_ribbon_however_many():
    seat = "{machine: [Bell's Cockpit], in_play: [Faraday Cage]}"
    seats = "".join(f"\n  {letter * 30}: {seat}" for letter in "ABCD")
    scene = at_position(f"phase: race\nseats:{seats}").scene
    tags = [spot for spot in scene.pointer.spots if spot.kind == "lasting"]
    assert all(scene.plan.track.contains(tag.rect) for tag in tags)
    assert not any(scene.strip.rect.colliderect(tag.rect) for tag in tags)
    assert len(tags) - 1 + len(tags[-1].tip().lines) == 4
