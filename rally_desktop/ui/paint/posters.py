"""The large pictures of the title screen, the podium and Rig. The surfaces are shared."""

import math
from functools import lru_cache

import pygame

from rally_desktop.ui.paint import icons, kit
from rally_desktop.ui.paint.cache import PICTURES, kept_in
from rally_desktop.ui.paint.palette import INK

_TALLEST_STEP = 140
_POSTER, _SKY = (1920, 1080), (1920, 576)
_METALS = {1: ("brass", "#cfa03a"), 2: ("steel", "#aebbc5"), 3: ("copper", "#c47039")}


def title_picture(size: tuple[int, int]) -> pygame.Surface:
    """Opaque. Its left is calm and dark, to take the name and the menu."""
    return _poster("title", *size)


def podium_picture(size: tuple[int, int]) -> pygame.Surface:
    """Opaque: an empty stage, whose floor is the bottom fifth."""
    return _poster("podium", *size)


@lru_cache(maxsize=1)
def sky_picture(size: tuple[int, int]) -> pygame.Surface:
    """Opaque: the falling city over Rig's table."""
    return _cut("rig/sky", _SKY, *size)


@lru_cache(maxsize=1)
def _poster(name: str, width: int, height: int) -> pygame.Surface:
    return _cut(name, _POSTER, width, height)


def _cut(name: str, printed: tuple[int, int], width: int, height: int) -> pygame.Surface:
    """From the middle of the print, or of the one twice its size."""
    times = 1 if width <= printed[0] and height <= printed[1] else 2
    whole = kit.draw_file(name, printed[0] * times, printed[1] * times)
    size = max(1, width), max(1, height)
    if whole.get_flags() & pygame.SRCALPHA:
        whole = whole.convert(pygame.Surface((1, 1), 0, 32))
    if whole.size == size:
        return whole
    middle = pygame.Rect((0, 0), size).fit(whole.get_rect())
    return pygame.transform.smoothscale(whole.subsurface(middle), size)


@kept_in(PICTURES)
def podium_step(place: int, width: int, height: int) -> pygame.Surface:
    """A pedestal with its number near the top, and a dark panel for words below."""
    metal, side = _METALS.get(place, ("iron", "#5b6570"))
    tall = max(_TALLEST_STEP, math.ceil(100 * height / max(1, width)))
    body = (
        f'<rect x="4" y="3" width="92" height="{tall}" fill="{side}"/>'
        f'<rect x="10" y="12" width="80" height="{tall - 20}" rx="3" fill="#1b2a35"/>'
        f'<path d="M7 12V{tall - 6}M93 12V{tall - 6}" stroke-width="1.7" stroke-dasharray="0 7"/>'
        f'<rect x=".5" y=".5" width="99" height="7" rx="2" fill="url(#{metal})"/>'
        f'<rect x=".5" y="{tall - 5}" width="99" height="4.5" rx="1" fill="url(#{metal})"/>'
        '<g transform="translate(50 16) scale(.43)" stroke-width="1.6">'
        f'<use href="#cog-large" fill="url(#{metal}-plate)"/><circle r="21" fill="url(#paper)"/>'
        f'<g transform="scale(.3)">{icons.figures(str(place), INK)}</g></g>'
    )
    body = f'<g stroke-width=".7">{body}</g>'
    whole = kit.shrunk(body, width, math.ceil(width * tall / 100), (0, 0, 100, tall), least=500)
    # Every step is cut from a tall one, which is printed: its top, on its foot.
    step, foot = whole.subsurface((0, 0, whole.width, height)).copy(), round(width * 0.1)
    step.blit(whole, (0, height - foot), (0, whole.height - foot, width, foot))
    return step


def trophy(size: int) -> pygame.Surface:
    return kit.piece("trophy", size, least=360)


def laurel(size: int) -> pygame.Surface:
    """A wreath, to go behind a portrait of 0.68 of its size."""
    return kit.piece("laurel", size, least=360)


def emblem(size: int) -> pygame.Surface:
    """The winged cog, `size` wide and half as high."""
    return kit.shrunk('<use href="#emblem"/>', size, size // 2, (-100, -50, 200, 100), 128)
