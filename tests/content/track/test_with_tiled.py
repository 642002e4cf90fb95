"""Tiled itself as the judge: of what we write, and of how we draw."""

import json
import shutil
from xml.etree import ElementTree

import pygame
import pytest

from rally_desktop import folders
from rally_desktop.content.track import maps
from rally_desktop.content.track.editing import sides, spaces, storage
from rally_desktop.content.track.editing.work import TileWork
from rally_desktop.content.track.maps import read_tile
from rally_desktop.content.track.tile import Edge, Role, Side
from rally_desktop.content.track.tiled import files
from rally_desktop.rules.course import Site
from rally_desktop.rules.dice import Colour
from rally_desktop.ui.paint.steps import finish
from rally_desktop.ui.track.scenery_images import stamp_box, stamping
from tests.content.track import samples
from tests.content.track.layers import DRAWINGS, POSTS, STRANGE
from tests.content.track.samples import GROUND, LINKED, essence, outline, prop, through_tiled


def share_that_differs(path, folder, *options):
    """Of the pixels, between our drawing of the flat scenery and tmxrasterizer's."""
    tile, out = read_tile(path), folder / "theirs.png"
    samples.run("tmxrasterizer", "--no-smoothing", *options, path, out, folder=folder)
    ours, theirs = (pygame.Surface((tile.pixels, tile.pixels), 0, 32) for _ in range(2))
    boxed = [(stamp, stamp_box(stamp, tile.pixels)) for stamp in tile.scenery if not stamp.upright]
    finish(stamping(ours, boxed, tile.pixels))
    drawn = pygame.image.load(out)
    # It widens its picture by the layers' offsets; ours go right and up.
    theirs.blit(drawn, (0, tile.pixels - drawn.height if 'offsety="-' in path.read_text() else 0))
    assert pygame.transform.average_color(theirs)[:3] != (0, 0, 0)
    alike = pygame.mask.from_threshold(ours, (0, 0, 0), (6, 6, 6, 255), theirs)
    return 1 - alike.count() / tile.pixels**2


@pytest.mark.parametrize("name", DRAWINGS)
def test_we_draw_layers_as_tiled_does(tmp_path, name):
    path = samples.write_map(tmp_path, samples.map_text(DRAWINGS[name], tilesets=LINKED + POSTS))
    assert share_that_differs(path, tmp_path, "--hide-layer", "Road") == 0


@pytest.mark.parametrize("side", Side)
def test_we_draw_the_boxs_ground_as_tiled_does(tmp_path, side):
    hidden = ("--hide-layer", "Road", "--hide-layer", "Props")
    assert share_that_differs(folders.TRACKS / side / "divide.tmx", tmp_path, *hidden) == 0


def test_a_tile_made_in_the_app_comes_back_from_tiled_the_same():
    state = dict(sides.new_sides(Edge.UP, 3))
    spots = state[Side.ALPS].tile.spots
    spots = spaces.linked(spaces.added(spots, 90, (0.5, 0.6), 2), 90, 6)
    spots = spaces.changed(spots, spots[3]._replace(challenge=spaces.usual_challenge(Site.RAILS)))
    work = TileWork(sides.with_roads(state, Side.ALPS, spots, both=True))
    work.save_as("Zoë & <b>")
    for side in Side:
        path = storage.tile_path(side, work.path.stem)
        before = essence(read_tile(path))
        assert essence(read_tile(through_tiled(path, path))) == before
        assert samples.forks(read_tile(path))


def test_what_we_do_not_know_survives_editing_in_both(tmp_path):
    objects = samples.road(more={2: prop("author", "me") + prop("odds", "0.25", "float")})
    text = samples.map_text(GROUND + STRANGE, objects, more=prop("weather", "foul"))
    path = samples.write_map(storage.tile_path(Side.ALPS, "sample").parent, text)
    before = outline(through_tiled(path, path))

    work = TileWork.open(path)
    spots = work.state[Side.ALPS].tile.spots
    spots = spaces.changed(spots, spots[1]._replace(terrain=3))
    work.change(sides.with_roads(work.state, Side.ALPS, spots, both=False))
    work.save()
    after = outline(through_tiled(path, path))

    (added,) = (one for one in after if one not in before)
    assert "'terrain'" in added
    assert [one for one in after if one != added] == before
    assert all(
        word in str(after) for word in ("weather", "Дарья", "lines", "gap", "odds", "Sketch")
    )


def test_a_copy_saved_in_the_users_folder_still_finds_its_files(tmp_path):
    path = samples.write_map(tmp_path / "elsewhere", samples.map_text(GROUND + STRANGE))
    work = TileWork.open(path)
    work.save_as("Moved")
    links = [e.get(name) for e, name in files.links(files.load(work.path, "map"))]
    found = [(work.path.parent / link).resolve() for link in links]
    assert found == [path.with_name(name).resolve() for name in ("sheet.tsx", "post.png")]


def test_the_project_has_our_words():
    project = json.loads((folders.TRACKS / storage.TILED_PROJECT).read_text())
    kinds = {kind["name"]: kind for kind in project["propertyTypes"]}
    assert kinds["Role"]["values"] == [*Role]
    assert kinds["Challenge"]["values"] == [maps.NONE, *Site]
    assert kinds["Die"]["values"] == [maps.NONE, *Colour]
    older = ElementTree.parse(folders.TRACKS / project["objectTypesFile"])
    for names in (kinds["space"]["members"], older.iterfind("objecttype[@name='space']/property")):
        assert {member.get("name") for member in names} == set(maps.SPACE_PROPERTIES)


def test_the_starter_tile_can_be_raced_after_a_trip_through_tiled(rally_home):
    storage.copy_tilesets()
    starter = rally_home / "tracks/starter.tmx"
    (rally_home / "tracks/alps").mkdir()
    mine = through_tiled(starter, storage.tile_path(Side.ALPS, "mine"))
    shutil.rmtree(rally_home / "tracks/tilesets")
    assert essence(read_tile(mine)) == essence(read_tile(folders.TRACKS / "starter.tmx"))
