"""One frame's worth of Rig's table, and the strokes that all its painters use."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import pygame
from pygame.typing import Point

from rally_desktop.controls.rig.places import Place
from rally_desktop.rig.events import Event
from rally_desktop.rig.pieces import Colour
from rally_desktop.rig.state import Game
from rally_desktop.ui.paint.palette import PARCHMENT, Rgb
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.paint.typefaces import Face
from rally_desktop.ui.rig.animation import Beat
from rally_desktop.ui.rig.art import faded
from rally_desktop.ui.rig.layout import Plan


@dataclass
class Moment:
    surface: pygame.Surface
    plan: Plan
    game: Game
    """During a beat, the game as the beat will leave it."""
    beat: Beat | None = None
    progress: float = 1.0
    calm: bool = False
    """Reduced motion: things fade from one place to the next, and nothing flies."""
    offered: Collection[Colour] | None = None
    """The colours in the pile that may be taken, while the pile is in use."""
    ghost: Place | None = None
    """Where a held token would land."""
    rings: Sequence[tuple[pygame.Surface, Point]] = ()
    """Round what can be picked."""
    words: bool = True
    """A picture that will be shrunk has no lettering."""

    @property
    def event(self) -> Event | None:
        return self.beat.event if self.beat else None

    def span(self, start: float, end: float) -> float:
        """How far a stretch of the beat has gone, from 0 to 1."""
        return min(1.0, max(0.0, (self.progress - start) / (end - start)))

    def put(self, picture: pygame.Surface, centre: Point, alpha: float = 1.0) -> None:
        if alpha > 0:
            self.surface.blit(faded(picture, alpha), picture.get_rect(center=centre))

    def write(
        self, words: str, size: int, centre: Point, colour: Rgb = PARCHMENT, face: Face = "regular"
    ) -> None:
        self.letter(line(words, self.plan.px(size), colour, face), center=centre)

    def letter(self, lettering: pygame.Surface, **place: Point) -> None:
        if self.words:
            self.surface.blit(lettering, lettering.get_rect(**place))


def eased(share: float) -> float:
    return pygame.math.smoothstep(0, 1, share)


def turning(was: pygame.Surface, now: pygame.Surface, share: float) -> pygame.Surface:
    """A piece part of the way through turning over."""
    face = was if share < 0.5 else now
    width = round(face.width * abs(1 - 2 * eased(share)))
    return pygame.transform.smoothscale(face, (max(1, width), face.height))
