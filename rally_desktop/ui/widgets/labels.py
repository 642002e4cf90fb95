"""Widgets that are only looked at."""

from collections.abc import Callable
from functools import lru_cache
from typing import Literal

import pygame

from rally_desktop.ui.deferred_paint import Painter
from rally_desktop.ui.form import Widget
from rally_desktop.ui.paint.palette import PARCHMENT, Rgb
from rally_desktop.ui.paint.stand_ins import readable
from rally_desktop.ui.paint.text import line, paragraph
from rally_desktop.ui.paint.typefaces import Face


def excerpt(
    words: str,
    size: int,
    room: pygame.Rect,
    colour: Rgb = PARCHMENT,
    face: Face = "regular",
    centred: bool = False,
) -> pygame.Surface:
    """As much of a paragraph as fits the room, with an ellipsis if that is not all."""
    return _excerpt(readable(words[:2000]), size, room.size, colour, face, centred)


@lru_cache(maxsize=32)
def _excerpt(
    words: str, size: int, room: tuple[int, int], colour: Rgb, face: Face, centred: bool
) -> pygame.Surface:
    drawn = paragraph(words, size, room[0], colour, face, centred)
    while drawn.height > room[1] and words:
        kept = words[: min(len(words) - 1, len(words) * (room[1] + size) // drawn.height)]
        words = kept.rpartition(" ")[0] or kept
        drawn = paragraph(words.rstrip(" ,.:;") + "…", size, room[0], colour, face, centred)
    return drawn


class Decor(Widget):
    """Something to look at, drawn in its turn among the widgets."""

    focusable = False

    def __init__(
        self, rect: pygame.Rect, paint: Callable[[pygame.Surface, pygame.Rect], object]
    ) -> None:
        super().__init__(rect)
        self.paint = paint

    @classmethod
    def of(cls, rect: pygame.Rect, picture: pygame.Surface) -> "Decor":
        """A picture in the middle of a place."""
        place = picture.get_rect(center=rect.center)
        return cls(place, lambda surface, _: surface.blit(picture, place))

    def draw(self, surface: pygame.Surface) -> None:
        self.paint(surface, self.rect)


class Painting(Widget):
    """A Decor that is slow to paint, and appears when it is whole."""

    focusable = False

    def __init__(
        self, rect: pygame.Rect, name: str, paint: Painter, subject: object = None
    ) -> None:
        """It is painted again only for another size or `subject`."""
        super().__init__(rect, name)
        self.paint, self.subject = paint, subject

    def draw(self, surface: pygame.Surface) -> None:
        self.deferred.draw(surface, self.rect, self.name, self.paint, self.subject)


class Label(Widget):
    focusable = False

    def __init__(
        self,
        rect: pygame.Rect,
        words: str,
        size: int = 24,
        colour: Rgb = PARCHMENT,
        face: Face = "regular",
        align: Literal["left", "centre", "right"] = "left",
        wrap: bool = False,
    ) -> None:
        super().__init__(rect)
        self.words, self.size, self.colour, self.align, self.wrap = words, size, colour, align, wrap
        self.face: Face = face

    def draw(self, surface: pygame.Surface) -> None:
        size, rect = self.app.px(self.size), self.rect
        if self.wrap:
            centred = self.align == "centre"
            words = excerpt(self.words, size, rect, self.colour, self.face, centred)
            place = words.get_rect(topleft=rect.topleft)
            place.height = min(place.height, rect.height)
        else:
            words = line(self.words, size, self.colour, self.face, rect.width)
            y = rect.centery if self.face == "title" else self.midline
            place = words.get_rect(midleft=(rect.left, y))
        if self.align == "centre":
            place.centerx = rect.centerx
        elif self.align == "right":
            place.right = rect.right
        surface.blit(words, place, ((0, 0), place.size))
