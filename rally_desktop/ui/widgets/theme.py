"""pygame-gui, set up once with art/theme.json.

pygame-gui translates any text that equals one of its keys, and reads HTML in some elements. So
its elements are never handed a label: the widgets letter themselves, and text stays text.
"""

import json
from base64 import b64encode
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import pygame
import pygame_gui
from pygame_gui.core import ColourGradient, UIFontDictionary

from rally_desktop.folders import ART
from rally_desktop.ui.paint.palette import Rgb
from rally_desktop.ui.paint.text import SMALLEST
from rally_desktop.ui.paint.typefaces import typeface

Style = Literal["plain", "primary", "danger", "quiet"]
State = Literal["normal", "hovered", "active", "selected", "disabled"]

_ANY_WINDOW = (16384, 16384)


@lru_cache(maxsize=4)
def manager(font_size: int = SMALLEST) -> pygame_gui.UIManager:
    """Owns elements and their theme. Forms pass the events on, since it has no keyboard focus."""
    theme = json.loads((ART / "theme.json").read_text(encoding="utf-8"))
    theme["text_entry_line"]["font"] = {"name": "body", "size": str(max(SMALLEST, font_size))}
    pygame.event.set_blocked([pygame_gui.UI_TEXT_ENTRY_CHANGED, pygame_gui.UI_BUTTON_START_PRESS])
    made = pygame_gui.UIManager(_ANY_WINDOW, enable_live_theme_updates=False)
    fonts = made.get_theme().get_font_dictionary()
    assert isinstance(fonts, UIFontDictionary)
    # A theme can only name a file. The dictionary also takes a font from memory, for each style.
    fonts.known_font_paths["body"] = [(b64encode(typeface("regular")), False)] * 4
    made.get_theme().load_theme(theme)
    return made


@dataclass(frozen=True)
class ButtonLook:
    top: Rgb
    bottom: Rgb
    edge: Rgb
    text: Rgb
    bare: bool


@lru_cache
def button_look(style: Style, state: State) -> ButtonLook:
    def colours(part: str) -> tuple[pygame.Color, pygame.Color]:
        theme = manager().get_theme()
        found = theme.get_colour_or_gradient(f"{state}_{part}", [f"#{style}", "button"])
        if isinstance(found, ColourGradient):
            return found.colour_1, found.colour_2
        assert isinstance(found, pygame.Color)
        return found, found

    shown = (*colours("bg"), colours("border")[0], colours("text")[0])
    top, bottom, edge, text = ((colour.r, colour.g, colour.b) for colour in shown)
    return ButtonLook(top, bottom, edge, text, bare=shown[0].a == 0)
