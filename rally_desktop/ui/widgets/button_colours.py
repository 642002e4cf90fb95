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


def _rgb(name: str) -> Rgb:
    red, green, blue, _ = pygame.Color(name)
    return red, green, blue


@cache
def button_look(style: Style, state: State) -> ButtonLook:
    """A style looks plain in any state that it does not list."""
    theme = json.loads((ART / "theme.json").read_bytes())
    look = (theme["plain"] | theme[style])[state]
    face = (_rgb(look["top"]), _rgb(look["bottom"]), _rgb(look["edge"])) if "top" in look else None
    return ButtonLook(_rgb(look["text"]), face)
