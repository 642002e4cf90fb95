"""Small maps and images of the tests' own, and Tiled's programs."""

import os
import subprocess
from xml.etree import ElementTree

import pygame

from rally_desktop.content.track.catalogue import check_back
from rally_desktop.content.track.maps import read_tile
from tests.programs import need

CELLS = [1, 2, 3, 4, 2, 0, 1, 3, 3, 4, 0, 1, 4, 1, 2, 3]
CSV = f'<data encoding="csv">{",".join(map(str, CELLS))}</data>'
GROUND = f'<layer id="1" name="Ground" width="4" height="4">{CSV}</layer>'
TILESET = """name="sheet" tilewidth="32" tileheight="32" tilecount="4" columns="2">
 <image source="sheet.png" width="64" height="64"/>
</tileset>"""
LINKED = '<tileset firstgid="1" source="sheet.tsx"/>'
FORK = {1: (2, 3), 2: (4,), 3: (4,), 4: ()}
PLACES = {1: (16, 64), 2: (64, 32), 3: (64, 96), 4: (112, 64), 5: (96, 16), 6: (32, 112)}
GATES = """<object id="20" type="entry" x="0" y="64"><point/></object>
<object id="21" type="exit" x="128" y="64"><point/></object>"""


def prop(name, value, kind="string"):
    return f'<property name="{name}" type="{kind}" value="{value}"/>'


def space(own, onward=(), more=""):
    x, y = PLACES[own]
    links = (prop(name, to, "object") for name, to in zip(("next", "next2"), onward, strict=False))
    return (
        f'<object id="{own}" type="space" x="{x - 4}" y="{y - 4}" width="8" height="8">'
        f"<properties>{''.join(links)}{more}</properties><ellipse/></object>"
    )


def road(links=FORK, more=None):
    """One space a line."""
    spaces = (space(own, onward, (more or {}).get(own, "")) for own, onward in links.items())
    return "\n".join(['<objectgroup id="9" name="Road">', *spaces, GATES, "</objectgroup>"])


def map_text(layers=GROUND, objects=None, tilesets=LINKED, role="middle", more=""):
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="4" height="4"
 tilewidth="32" tileheight="32" infinite="0" nextlayerid="30" nextobjectid="50">
<properties>{prop("role", role)}{more}</properties>
{tilesets}
{layers}
{objects or road()}
</map>
"""


def image(path, size):
    """No turn or flip of any part of it looks like another."""
    drawn = pygame.Surface(size)
    for x in range(0, size[0], 4):
        for y in range(0, size[1], 4):
            drawn.fill((x * 4 % 256, y * 4 % 256, (x * 7 + y * y) % 256), (x, y, 4, 4))
    pygame.image.save(drawn, path)


def write_map(folder, text=None, name="sample.tmx"):
    """With its tileset beside it."""
    folder.mkdir(parents=True, exist_ok=True)
    image(folder / "sheet.png", (64, 64))
    image(folder / "post.png", (24, 48))
    (folder / "sheet.tsx").write_text(f"<tileset {TILESET}")
    (folder / name).write_text(text or map_text(), encoding="utf-8")
    return folder / name


def forks(tile):
    return any(len(spot.next) > 1 for spot in tile.spots)


def bends(tile):
    return tile.entry % 2 != tile.exit % 2


def check_tile(path):
    check_back(tile := read_tile(path))
    return tile


def essence(tile):
    """All that a player could notice, to a fraction of a pixel."""
    spots = [spot._replace(at=tuple(round(n, 4) for n in spot.at)) for spot in tile.spots]
    scenery = [s._replace(at=tuple(round(n, 4) for n in s.at)) for s in tile.scenery]
    return tile.role, tile.entry, tile.exit, tile.title, spots, scenery


def run(program, *arguments, folder):
    """Tiled keeps its settings in the folder."""
    places = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"), str(folder))
    environment = os.environ | places | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run([need(program), *arguments], env=environment, check=True, capture_output=True)


def through_tiled(source, target, *options):
    kind = "json" if target.suffix in (".tmj", ".json") else "tmx"
    run("tiled", *options, "--export-map", kind, source, target, folder=source.parent)
    return target


def outline(path):
    """Every element of a map with its attributes, as text."""
    elements = ElementTree.parse(path).iter()
    return [f"{e.tag} {sorted(e.attrib.items())} {(e.text or '').split()}" for e in elements]
