"""The colours of buttons, from art/theme.json."""

import json
from functools import cache
from typing import Literal, NamedTuple

import pygame

from rally_desktop.folders import ART
from rally_desktop.ui.paint.palette import Rgb

Style = Literal["plain", "primary", "danger", "quiet"]
State = Literal["normal", "hovered", "active", "selected", "disabled"]


class ButtonLook(NamedTuple):
    text: Rgb
    face: tuple[Rgb, Rgb, Rgb] | None
    """The top, the bottom and the edge; or none, for bare lettering."""


@cache
def button_look(style: Style, state: State) -> ButtonLook:
    """A style looks plain in any state that it does not list."""
    theme = json.loads((ART / "theme.json").read_bytes())
    look = (theme["plain"] | theme[style])[state]
    colours = (pygame.Color(look[key]) for key in ("text", "top", "bottom", "edge") if key in look)
    text, *face = ((colour.r, colour.g, colour.b) for colour in colours)
    return ButtonLook(text, (face[0], face[1], face[2]) if face else None)
