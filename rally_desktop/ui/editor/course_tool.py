"""The course editor's pointer: lifting tiles and Challenge tiles, and laying them down."""

from __future__ import annotations

from collections.abc import Sequence
from math import dist
from typing import TYPE_CHECKING, NamedTuple

import pygame

from rally_desktop.content.problems import CannotEdit
from rally_desktop.content.track.assembly import Placed, end_to_end
from rally_desktop.content.track.editing import plans
from rally_desktop.content.track.plan import CHALLENGE_TILES, ChallengeTile, Lay, Plan
from rally_desktop.content.track.tile import Point, Role
from rally_desktop.rules.course import Site
from rally_desktop.rules.words import challenge_words
from rally_desktop.ui import sound
from rally_desktop.ui.editor.canvas import Tool
from rally_desktop.ui.paint import icons, palette
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.track.pictures import tile_picture
from rally_desktop.ui.widgets import Tooltip

if TYPE_CHECKING:
    from rally_desktop.ui.editor.course import CourseEditor

_ON_A_SPACE, _NEAR_A_SPACE = 0.05, 0.12


class Lifted(NamedTuple):
    lay: Lay
    position: int | None = None
    """Where it was in the course, if it was."""


class Outcome(NamedTuple):
    """What a drop would do: the plan to show, and why it would be refused."""

    plan: Plan
    position: int | None = None
    refusal: str | None = None


def _middle(one: Placed) -> Point:
    return one.point((0.5, 0.5))


class Laying(Tool):
    def __init__(self, editor: CourseEditor) -> None:
        self._editor = editor
        self.held: Lifted | Site | None = None
        self._under: Lifted | Site | None = None

    @property
    def hint(self) -> str:
        if isinstance(self.held, Lifted):
            return "Drop it where it should go in the course. R or a right click mirrors it."
        if self.held:
            return "Drop it on a space that has no Challenge."
        return "Drag tiles from the left onto the course, and Challenge tiles onto its spaces."

    @property
    def _plan(self) -> Plan:
        return self._editor.work.state

    def lift(self, thing: Lifted | Site) -> None:
        self.held = thing
        sound.play("lift")

    def mirror(self) -> None:
        if isinstance(self.held, Lifted):
            lay = self.held.lay
            self.held = self.held._replace(lay=lay._replace(mirrored=not lay.mirrored))

    def outcome(self, at: Point | None) -> Outcome:
        plan, held = self._plan, self.held
        if at is None or held is None:
            return Outcome(plan)
        try:
            if isinstance(held, Lifted):
                position = self._position(held, at)
                new = plans.with_tile(plan, held.lay, position, held.position)
                return Outcome(new, position, plans.why_worse(plan, new))
            if space := self._space(at, _NEAR_A_SPACE):
                return Outcome(plans.with_challenge(plan, ChallengeTile(held, *space)))
            return Outcome(plan, refusal="A Challenge tile goes beside a space.")
        except CannotEdit as refusal:
            return Outcome(plan, refusal=str(refusal))

    def drop(self, at: Point | None) -> None:
        """Off the blueprint, what came from the course is taken out of it."""
        editor, held, outcome = self._editor, self.held, self.outcome(at)
        self.held = None
        if outcome.refusal:
            editor.refuse(outcome.refusal)
        elif at is not None:
            editor.selected = outcome.position
            editor.edit(lambda: outcome.plan)
            sound.play("snap")
        elif isinstance(held, Site):
            editor.edit(lambda: plans.without_challenge(self._plan, held))
        elif held and held.position is not None:
            editor.remove(held.position)

    def press(self, at: Point) -> bool:
        if self.held is None:
            tile, site = self._tile(at), self._challenge(at)
            self._under = site or (None if tile is None else Lifted(self._plan.lays[tile], tile))
            self._editor.select(tile)
        return bool(self.held or self._under)

    def drag(self, at: Point) -> None:
        if self._under:
            self.lift(self._under)
        self._under = None

    def release(self, at: Point) -> None:
        self._under = None
        if self.held:
            self.drop(self._editor.canvas.pointed)

    def cancel(self) -> bool:
        held, self.held, self._under = self.held, None, None
        return held is not None

    def stops(self) -> Sequence[Point]:
        laid = end_to_end(self._plan.lays)
        if isinstance(self.held, Site):
            return [one.point(s.at) for one in laid for s in one.tile.spots if not s.challenge]
        return [_middle(one) for one in laid]

    def draw(self, surface: pygame.Surface, at: Point) -> None:
        editor, outcome = self._editor, self.outcome(at)
        pen, projection, laid = (
            editor.pen(surface),
            editor.canvas.projection,
            end_to_end(outcome.plan.lays),
        )
        colour = palette.BAD if outcome.refusal else palette.GOOD
        if outcome.refusal:
            editor.remark(Tooltip("It does not fit", [outcome.refusal], "bad"))
        if outcome.position is not None:
            pen.box(projection.square(laid[outcome.position].cell), colour)
        elif space := self._space(at, _NEAR_A_SPACE if self.held else _ON_A_SPACE):
            spot = next(spot for spot in laid[space[0]].tile.spots if spot.id == space[1])
            site = self._challenge(at)
            if self.held:
                pen.ring(projection.point(laid[space[0]].point(spot.at)), colour)
            elif challenge := spot.challenge or (site and CHALLENGE_TILES[site]):
                editor.remark(Tooltip(challenge.site.label, [challenge_words(challenge)]))

    def draw_held(self, surface: pygame.Surface) -> None:
        """Under the pointer, until it snaps into the course."""
        canvas, px = self._editor.canvas, self._editor.app.px
        if isinstance(self.held, Site):
            picture = icons.icon(self.held, px(52))
            put(surface, picture, bottomright=canvas.pointer)
        elif self.held and canvas.pointed is None:
            picture = tile_picture(self.held.lay.tile, px(140), mirrored=self.held.lay.mirrored)
            place = surface.blit(picture, picture.get_rect(center=canvas.pointer))
            self._editor.pen(surface).box(place, palette.BRASS_LIT)

    def _position(self, held: Lifted, at: Point) -> int:
        """A middle tile takes the place of the nearest one, which moves on."""
        laid = end_to_end(self._plan.lays)
        roles = [one.tile.role for n, one in enumerate(laid) if n != held.position]
        role = held.lay.tile.role
        first = sum([*Role].index(other) < [*Role].index(role) for other in roles)
        places = range(first, min(len(laid), first + roles.count(role) + 1))
        if role is not Role.MIDDLE or not places:
            return first
        return min(places, key=lambda n: dist(_middle(laid[n]), at))

    def _tile(self, at: Point) -> int | None:
        cells = {one.cell: position for position, one in enumerate(end_to_end(self._plan.lays))}
        return cells.get((int(at[0] // 1), int(at[1] // 1)))

    def _space(self, at: Point, reach: float) -> tuple[int, int] | None:
        """The nearest one's tile and id."""
        near = [
            (dist(one.point(spot.at), at), position, spot.id)
            for position, one in enumerate(end_to_end(self._plan.lays))
            if dist(_middle(one), at) < 1
            for spot in one.tile.spots
        ]
        return min(near)[1:] if near and min(near)[0] <= reach else None

    def _challenge(self, at: Point) -> Site | None:
        space = self._space(at, _ON_A_SPACE)
        return next((one.site for one in self._plan.challenges if one[1:] == space), None)
