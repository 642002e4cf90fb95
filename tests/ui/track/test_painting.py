from dataclasses import replace

import pygame
import pytest

from rally_desktop.content.track.assembly import Placed, assemble
from rally_desktop.content.track.catalogue import find_track, list_courses, list_tiles
from rally_desktop.content.track.generated_track import track_for
from rally_desktop.content.track.pictures import Picture
from rally_desktop.content.track.tile import Edge, Role, Side, Spot, Stamp, Tile
from rally_desktop.rules.course import Challenge, Course, Site, Space
from rally_desktop.ui.paint.steps import finish
from rally_desktop.ui.track.badges import SPACE_RADIUS
from rally_desktop.ui.track.landscape_cache import LandscapeCache
from rally_desktop.ui.track.layout import Layout, Plot
from rally_desktop.ui.track.painter import BARE, paint, painting
from rally_desktop.ui.track.pictures import tile_picture, track_lens, track_picture
from rally_desktop.ui.track.projection import Projection
from rally_desktop.ui.track.scenery_images import piece_image
from rally_desktop.ui.track.signposts import signposts

POSES = [(turn, mirrored) for turn in range(4) for mirrored in (False, True)]


def tiles(side):
    return [entry.item for entry in list_tiles(side)]


def differing(one, other, tolerance=24):
    alike = pygame.mask.from_threshold(one, (0, 0, 0), (*[tolerance] * 3, 255), other)
    return 1 - alike.count() / (one.width * one.height)


def is_pale(colour):
    return min(colour[:3]) > 130 and colour.r > 190


def is_red(colour):
    return colour.r > 100 and colour.g < colour.r / 2


@pytest.mark.parametrize("turn", range(4))
def test_a_lens_finds_its_own_points_again(turn):
    projection = Projection(200, (37, -90), turn)
    assert projection.table(projection.point((1.25, -2.5))) == pytest.approx((1.25, -2.5))
    assert projection.square((1, -3)).collidepoint(projection.point((1.25, -2.5)))
    assert (1, -3) in projection.cells(pygame.Rect(projection.point((1.25, -2.5)), (1, 1)))


def test_every_course_shows_each_space_where_its_lens_says():
    size = (900, 560)
    for entry in list_courses():
        track = assemble(entry.item)
        picture, projection = track_picture(track, size, words=False), track_lens(track, size)
        for number, space in enumerate(track.course.spaces):
            x, y = projection.point(track.position(number))
            if space.terrain:
                # Beside the numeral, in the triangle's corner.
                reach = round(0.62 * SPACE_RADIUS * projection.unit)
                assert is_red(picture.get_at((x - reach, y + reach))), (entry.name, number)
            elif not space.challenge:
                assert is_pale(picture.get_at((x, y))), (entry.name, number)


@pytest.mark.parametrize(("turn", "mirrored"), POSES)
def test_the_ground_turns_with_its_tile(turn, mirrored):
    tile = next(tile for tile in tiles(Side.ALPS) if tile.name == "sweep")
    flat = tuple(stamp for stamp in tile.scenery if not stamp.upright)
    ground = replace(tile, spots=(), scenery=flat, entry=None)
    flipped = pygame.transform.flip(tile_picture(ground, 320), mirrored, False)
    expected = pygame.transform.rotate(flipped, -90 * turn)
    assert differing(tile_picture(ground, 320, turn=turn, mirrored=mirrored), expected, 1) == 0


@pytest.mark.parametrize(("turn", "mirrored"), POSES)
def test_a_prop_stays_upright(turn, mirrored):
    chapel = Picture("tilesets/alps/chapel.png", (118, 136))
    prop = Stamp(chapel, (0, 0, 118, 136), (0.5, 0.5), (0.4, 0.5), upright=True)
    tile = Tile("chapel", Side.ALPS, Role.MIDDLE, None, None, (), (prop,))
    posed = tile_picture(tile, 200, turn=turn, mirrored=mirrored)
    assert posed.get_at((100, 120))[:3] != BARE[Side.ALPS]
    assert differing(posed, tile_picture(tile, 200), 4) == 0


@pytest.mark.parametrize("side", Side)
@pytest.mark.parametrize("unit", [288, 512])
def test_no_sign_covers_a_space_or_another_sign(side, unit):
    for tile in tiles(side):
        for turn, mirrored in POSES:
            plot = Plot(tile, turn, mirrored)
            side_length = 1.6 * SPACE_RADIUS * unit
            centres = [Projection(unit).point(plot.placed.point(spot.at)) for spot in tile.spots]
            taken = [pygame.Rect(at, (0, 0)).inflate(side_length, side_length) for at in centres]
            posts = signposts(plot, unit)
            assert len(posts) >= len({spot.challenge for spot in tile.spots} - {None})
            for post in posts:
                assert post.places[0].collidelist(taken) < 0, (tile.name, turn, mirrored)
                taken.append(post.places[0])


def test_a_challenge_tile_changes_the_picture_only_near_its_space():
    track = find_track("winter-tour")
    bare = assemble(replace(track.plan, challenges=()))
    size = (900, 500)
    ((_, tile, spot),) = track.plan.challenges
    at = track_lens(track, size).point(track.position(track.number(tile, spot)))
    near = pygame.Rect(at, (0, 0)).inflate(14, 14)
    one, other = (track_picture(each, size, words=False) for each in (track, bare))
    assert differing(one.subsurface(near), other.subsurface(near)) > 0.2
    assert differing(one, other) < 0.001


@pytest.mark.parametrize("course", ["three-passes", "daredevil"])
def test_chunks_join_into_the_picture_that_is_painted_whole(course):
    layout, projection = Layout.of(find_track(course)), Projection(352, (500, -300), 3)
    projection = projection.showing((2.2, 0.7), (350, 200))
    whole, joined = (pygame.Surface((700, 400), 0, 32) for _ in range(2))
    finish(painting(whole, layout, projection))
    backdrop = LandscapeCache(layout)
    backdrop.make_room(joined.get_rect())
    while not backdrop.prepare([(projection, joined.get_rect())], 0):
        pass
    backdrop.draw(joined, projection, joined.get_rect())
    assert differing(whole, joined) < 0.002


def test_a_bare_course_has_country_all_round_and_road_past_its_end():
    track = track_for(Course(tuple(Space((at + 1,)) for at in range(6)), 4))
    surface = pygame.Surface((600, 600), 0, 32)
    projection = Projection(300).showing(track.position(20), (300, 300))
    paint(surface, Layout.of(track), projection)
    assert is_pale(surface.get_at((300, 300)))
    assert not pygame.mask.from_threshold(surface, (0, 0, 0), (2, 2, 2, 255)).count()
    assert len({tuple(surface.get_at((x, 20))) for x in range(600)}) > 20


@pytest.mark.parametrize("jumps", [{2}, {3, 4}, {5, 6, 7}])
@pytest.mark.parametrize("turn", [0, 1])
def test_a_jump_in_the_alps_crosses_a_gorge(jumps, turn):
    def grassless_beside(track, space):
        x, y = track.position(space)
        surface = pygame.Surface((400, 400), 0, 32)
        projection = Projection(400, turn=turn).showing((x, y), (200, 200))
        paint(surface, Layout.of(track), projection, words=False)
        beside = (
            surface.get_at(projection.point((x, y + side))) for side in (-0.1, -0.08, 0.08, 0.1)
        )
        return all(colour.g < colour.b + 16 for colour in beside)

    spaces = (
        Space((at + 1,), 0, Challenge(Site.JUMP) if at in jumps else None) for at in range(12)
    )
    track = track_for(Course(tuple(spaces), 10))
    assert all(grassless_beside(track, space) for space in jumps)
    assert not grassless_beside(track, 0)


def test_a_tile_with_faults_and_a_lost_image_is_still_painted():
    lost = Stamp(Picture("gone.png", (8, 8)), (0, 0, 8, 8), (0.5, 0.2), (0.2, 0.2))
    spots = (Spot(1, (0.5, 0.5), (2, 9)), Spot(2, (0.5, 0.5), (1,)), Spot(3, (0.8, 0.8)))
    tile = Tile("knot", Side.HOVERDROME, Role.MIDDLE, Edge.LEFT, Edge.UP, spots, (lost,))
    surface = pygame.Surface((300, 300), 0, 32)
    paint(surface, Layout(tile.side, [Placed(tile)], surround=False), Projection(300))
    assert is_pale(surface.get_at((240, 240)))


def test_an_enlarged_piece_comes_from_the_vector_art():
    pine, crop, size = Picture("tilesets/alps/pine.png", (48, 74)), (0, 0, 48, 74), (288, 444)
    own = Picture("own", pine.size, pine.read())

    def soft_edge(image):
        return (
            pygame.mask.from_surface(image, 80).count()
            - pygame.mask.from_surface(image, 240).count()
        )

    assert (
        0 < soft_edge(piece_image(pine, crop, size)) < soft_edge(piece_image(own, crop, size)) / 3
    )
