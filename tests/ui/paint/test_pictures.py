import random

import pygame
import pytest

from rally_desktop.content.cards import shipped_box
from rally_desktop.rules.dice import Colour, Die
from rally_desktop.ui.paint import chassis, dice, kit, pawns, posters, sprites
from rally_desktop.ui.paint.cache import kept_in, surface_cache
from rally_desktop.ui.paint.gauge import gauge
from rally_desktop.ui.paint.palette import SEATS
from rally_desktop.ui.paint.tooltip import Tooltip, tooltip_box


def distinct(surfaces):
    return len({pygame.image.tobytes(surface, "RGBA") for surface in surfaces})


def test_each_inventor_has_a_portrait_and_a_pawn_and_so_has_a_stranger():
    names = [one.name for one in shipped_box().inventors]
    assert not any("stranger" in pawns.likeness(name) for name in names)
    names.append('Дарья "<b>')
    assert distinct(pawns.portrait(name, 48) for name in names) == len(names)
    assert distinct(pawns.pawn(name, SEATS[0], 48) for name in names) == len(names)


def test_dice_differ_by_outline_and_by_pips():
    faces = [dice.die_face(Die(colour, 6), 64) for colour in Colour]
    assert distinct(pygame.mask.from_surface(face).to_surface() for face in faces) == 3
    assert distinct(dice.die_face(Die(Colour.HEAT, pips), 24) for pips in range(7)) == 7


def test_the_gauge_shows_each_value_and_stops_at_its_ends():
    assert distinct(gauge(value, 90) for value in range(-9, 6)) == len(range(-7, 4))
    assert distinct([gauge(0, 90), gauge(0, 90, 0), gauge(0, 90, -2)]) == 2


def test_the_kit_has_every_piece_that_it_names():
    for name in kit.pieces():
        assert f'id="{name}"' in kit.with_kit(f'<svg><use href="#{name}"/></svg>')


@pytest.mark.parametrize("size", [(1280, 720), (1280, 1024), (1900, 720)])
def test_a_poster_covers_a_window_of_any_shape(size):
    poster = posters.title_picture(size)
    assert poster.size == size
    assert pygame.mask.from_surface(poster).count() == size[0] * size[1]


def test_sprites_turn_and_fade():
    assert distinct(sprites.sprite(name, 32) for name in sprites.names()) == len(sprites.names())
    assert distinct(sprites.posed("bolt", 32, angle) for angle in (0, 2, 360, 90)) == 2
    assert [sprites.posed("bolt", 32, 0, alpha).get_alpha() for alpha in (-9, 300)] == [0, 255]


def chassis_of(cells, phase, size=50):
    surface = pygame.Surface((1100, 1100), pygame.SRCALPHA)
    rects = [pygame.Rect(500 + x * size, 500 + y * size, size, size) for x, y in cells]
    chassis.draw_chassis(surface, rects, size, phase)
    return surface, rects[0].unionall(rects)


@pytest.mark.parametrize("seed", range(12))
def test_the_chassis_keeps_within_its_margin_and_its_wheels_turn(seed):
    chance, cells = random.Random(seed), [(0, 0)]
    while len(cells) < 1 + 2 * seed:
        (x, y), (dx, dy) = chance.choice(cells), chance.choice([(1, 0), (-1, 0), (0, 1), (0, -1)])
        cells += {(x + dx, y + dy)} - set(cells)
    for shape in (cells, [(x, 0) for x in range(seed % 6 + 1)]):
        surface, bounds = chassis_of(shape, 0)
        reach = 2 * (round(chassis.MARGIN * 50) + 1)
        assert bounds.inflate(reach, reach).contains(surface.get_bounding_rect(64))
        assert distinct([surface, chassis_of(shape, 0.04)[0]]) == 2


def test_a_cache_forgets_the_least_recently_used_when_it_is_full():
    painted = []

    @kept_in(surface_cache(0.1))
    def square(name, side=100):
        painted.append(name)
        return pygame.Surface((side, side))

    for name in "abacab":
        square(name)
    assert painted == list("abcb")
    assert square("huge", 500) is square("huge", 500)


@pytest.mark.parametrize("size", [(220, 100), (330, 330), (90, 400)])
def test_each_place_has_its_own_step_of_the_size_asked_for(size):
    steps = [posters.podium_step(place, *size) for place in range(1, 5)]
    assert {step.size for step in steps} == {size}
    assert distinct(steps) == len(steps)


def test_a_refusal_differs_from_a_forecast_by_more_than_its_colour():
    good, bad = (tooltip_box(Tooltip("", ["Here."], tone), 1) for tone in ("good", "bad"))
    assert bad.width > good.width
