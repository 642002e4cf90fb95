"""The shared kit of art/kit/: paints, icons and pieces that any drawing may name by id.

resvg follows no link to another file, so the pieces that a drawing names are copied into it.
Copying only those keeps a small drawing quick to parse.
"""

import re
import unicodedata
from functools import cache
from xml.etree import ElementTree

import pygame

from rally_desktop.folders import ART
from rally_desktop.ui.paint.cache import MASTERS, PICTURES, kept_in
from rally_desktop.ui.paint.palette import INK, Rgb
from rally_desktop.ui.paint.svg import rasterise

Frame = tuple[float, float, float, float]
CENTRED: Frame = (-50, -50, 100, 100)
SQUARE: Frame = (0, 0, 100, 100)

_XMLNS = 'xmlns="http://www.w3.org/2000/svg"'
_REFERENCE = re.compile(r'(?:href="|url\()#([\w-]+)')
_ROOT = re.compile(r"<svg\b")


@cache
def pieces() -> dict[str, str]:
    """The SVG text of everything in the kit, by id."""
    found = {}
    for sheet in sorted((ART / "kit").glob("*.svg")):
        # Without the namespace, ElementTree writes tags back as they were.
        root = ElementTree.fromstring(sheet.read_text(encoding="utf-8").replace(_XMLNS, ""))
        for element in root.iterfind("defs/*"):
            found[element.attrib["id"]] = ElementTree.tostring(element, encoding="unicode")
    return found


def family(kind: str) -> list[str]:
    """The NAME of every piece whose id is KIND-NAME."""
    return [name.removeprefix(f"{kind}-") for name in pieces() if name.startswith(f"{kind}-")]


def with_kit(source: str) -> str:
    """The SVG text, made whole. Raises KeyError for an id that neither it nor the kit has."""
    needed: dict[str, str] = {}
    unread = [source]
    while unread:
        for name in _REFERENCE.findall(unread.pop()):
            if name not in needed and f'id="{name}"' not in source:
                needed[name] = pieces()[name]
                unread.append(needed[name])
    body, end, _ = source.rpartition("</svg>")
    return f"{body}<defs>{''.join(needed.values())}</defs>{end}"


def sketch(body: str, width: int, height: int, frame: Frame = CENTRED) -> pygame.Surface:
    """SVG elements, outlined in ink, with `frame` stretched over the size."""
    width, height = max(1, width), max(1, height)
    source = (
        f'<svg {_XMLNS} width="{width}" height="{height}" viewBox="{" ".join(map(str, frame))}"'
        f' preserveAspectRatio="none" stroke="{css(INK)}" stroke-linejoin="round"'
        f' stroke-linecap="round">{body}</svg>'
    )
    return rasterise(with_kit(source), width, height)


def master_size(size: int, least: int) -> int:
    """The size to rasterise at and shrink from. There are few, so a new size seldom needs one."""
    while least < size:
        least = least * 3 // 2
    return least


@kept_in(MASTERS)
def _master(body: str, frame: Frame, height: int) -> pygame.Surface:
    return sketch(body, round(height * frame[2] / frame[3]), height, frame)


@kept_in(PICTURES)
def shrunk(
    body: str, width: int, height: int, frame: Frame = CENTRED, least: int = 96
) -> pygame.Surface:
    """`sketch` for what is shown at many sizes: shrinking is ten times as quick as rasterising.

    The surface is shared.
    """
    master = _master(body, frame, master_size(height, least))
    return pygame.transform.smoothscale(master, (max(1, width), max(1, height)))


def piece(name: str, size: int, frame: Frame = CENTRED, least: int = 96) -> pygame.Surface:
    """One square piece of the kit. The surface is shared."""
    return shrunk(f'<use href="#{name}"/>', size, size, frame, least)


def draw_file(name: str, width: int, height: int) -> pygame.Surface:
    """art/NAME.svg, covering the size, and cropped to it if its shape differs."""
    width, height = max(1, width), max(1, height)
    source = (ART / f"{name}.svg").read_text(encoding="utf-8")
    sized = f'<svg width="{width}" height="{height}" preserveAspectRatio="xMidYMid slice"'
    return rasterise(with_kit(_ROOT.sub(sized, source, count=1)), width, height)


def css(colour: Rgb) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def slug(name: str) -> str:
    """What art calls a card or an inventor: `Curie's Cockpit` is `curies-cockpit`."""
    plain = re.sub(r"['’\u0300-\u036f]", "", unicodedata.normalize("NFKD", name.casefold()))
    return "-".join(re.findall(r"\w+", plain))
