"""The track at the table: the racers, branches to choose, and lasting Boosts."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import starmap
from typing import NamedTuple

import pygame

from rally_desktop.controls.panel import Preview
from rally_desktop.core.phrases import listed
from rally_desktop.rules.advice import WINNING, about_places
from rally_desktop.rules.state import Phase
from rally_desktop.rules.travel import terrain_for
from rally_desktop.table import Status
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.race.base import RaceTable
from rally_desktop.ui.race.dashboard import standing
from rally_desktop.ui.race.round_end import RoundEnd, has_shows
from rally_desktop.ui.tabletop.marks import draw_tag
from rally_desktop.ui.tabletop.pointer import Spot
from rally_desktop.ui.track.machines import parts_of
from rally_desktop.ui.track.overview_bar import draw_shelf
from rally_desktop.ui.track.view import Pawn, space_tooltip
from rally_desktop.ui.widgets import cut_left

_TAGS_SHARE = 0.5
"""The most of the strip's width that tags may take from the ribbon."""


class _Tag(NamedTuple):
    words: str
    tip: Callable[[], Preview]


class _Under(NamedTuple):
    """What the mouse is on."""

    pawn: int | None = None
    space: int | None = None
    label: pygame.Rect | None = None


class Road:
    def __init__(self, scene: RaceTable) -> None:
        self._scene, self._track, self.strip = scene, scene.track, scene.strip
        self.strip.terrain = lambda space: terrain_for(scene.game, scene.seat, space)
        self._branches: dict[int, Spot] = {}
        self._hovered = _Under()
        self._ghost: tuple[tuple[int, ...], int] = ((), 0)
        self._pawns: dict[int, Pawn] = {}
        self._round = scene.game.round
        self.round_end = RoundEnd(scene)

    @property
    def busy(self) -> bool:
        """After the last show, the result does not wait for the track to be painted."""
        over = self._scene.game.winners and has_shows(self._scene)
        return self.round_end.busy or not (over or self._scene.expanded or self.strip.settled)

    def follow(self, seat: int) -> None:
        """Tabs count from this seat. Unless people are playing, the camera keeps it in view."""
        client = self._scene.client
        self.strip.seat([*client.people, *client.on_phones] or [seat], seat)

    def sync(self) -> None:
        scene = self._scene
        self.round_end.sync()
        if self._round != scene.game.round:
            self._round = scene.game.round
            self.strip.follow(None)
        self._pawns = {seat: self._pawn(seat) for seat in range(len(scene.game.seats))}
        self.strip.set_pawns(self._pawns.values(), scene.app.duration(1))
        ways = scene.panel.of_kind("branch")
        self.strip.offer([at for _, at in ways], [scene.panel.targets[key].label for key in ways])

    def handle(self, event: pygame.Event) -> bool:
        scene = self._scene
        if scene.expanded or scene.holding:
            return False
        if event.type == pygame.MOUSEMOTION and (under := self._under()) != self._hovered:
            self._hovered = under
            scene.refresh()
        spot = scene.pointer.spot
        if event.type == pygame.MOUSEBUTTONDOWN and spot and spot.press:
            return False
        return self.strip.handle(event)

    def advance(self, dt: float) -> None:
        scene, strip = self._scene, self.strip
        told, pointed = scene.pointed, scene.log_panel.pointed
        if (told.path, told.damage) != self._ghost:
            self._ghost = told.path, told.damage
            strip.ghost(scene.shown if told.path else None, told.path, told.damage)
        strip.highlight(pointed and pointed.space)
        strip.reduced_motion = scene.app.settings.reduced_motion or not scene.app.duration(1)
        if scene.expanded:
            strip.skip()
        elif not self.round_end.busy:
            strip.update(dt)
            if scene.game.winners and not strip.settled:
                scene.app.wake()
        self.round_end.advance()
        for space, spot in self._branches.items():
            scene.pointer.move(spot, self._branch_rect(space))

    def lay(self) -> None:
        scene, self._branches = self._scene, {}
        self.strip.keep_north_up(scene.app.settings.north_up)
        if not scene.expanded:
            self._lay_strip()
            self._lay_hovered()
        self.round_end.lay()
        for key in scene.panel.of_kind("branch"):
            self._branches[key[1]] = scene.spot(key, self._branch_rect(key[1]))
        self.strip.keep_clear(filter(None, [self.round_end.place]))

    def _branch_rect(self, space: int) -> pygame.Rect:
        """It never reaches another branch's, however far out the view is."""
        scene, (x, y) = self._scene, self.strip.point_of(space)
        others = (self.strip.point_of(at) for _, at in scene.panel.of_kind("branch") if at != space)
        side = min([scene.app.px(72), *(max(abs(a - x), abs(b - y), 4) for a, b in others)])
        return pygame.Rect(0, 0, side, side).move_to(center=(x, y))

    def rects_of(self, spaces: Sequence[int]) -> list[pygame.Rect]:
        """With room for a pawn on each."""
        px = self._scene.app.px
        rect = pygame.Rect(0, 0, px(70), px(120))
        return [rect.move_to(center=self.strip.point_of(at)).move(0, -px(26)) for at in spaces]

    def _pawn(self, index: int) -> Pawn:
        """A person's shows their own picks and sealed moves."""
        scene, people = self._scene, self._scene.client.people
        bot = scene.client.players[index].bot
        if bot and index in self._pawns and self._saved_for_the_show:
            return self._pawns[index]
        seat = (scene.client.view(index) if index in people else scene.game).seats[index]
        flag = "You" if scene.client.alone and not bot else seat.name * (not bot or not people)
        colour, parts = palette.SEATS[index], parts_of(seat.machine)
        return Pawn(index, seat.at, seat.inventor, colour, parts, seat.route, flag)

    @property
    def _saved_for_the_show(self) -> bool:
        """Whether the bots' moves wait to be seen. They never do while a person must decide."""
        scene, client = self._scene, self._scene.client
        racing = scene.game.phase in (Phase.RACE, Phase.DAMAGE)
        awaited = (client.status(seat) for seat in (*client.people, *client.on_phones))
        return racing and has_shows(scene) and not {Status.PLAYING, Status.WAITING} & {*awaited}

    def _under(self) -> _Under:
        pos, strip = self._scene.app.mouse, self.strip
        if not self._scene.plan.track.collidepoint(pos):
            return _Under()
        label = next((rect for rect in strip.labels.values() if rect.collidepoint(pos)), None)
        return _Under(strip.pawn_at(pos), strip.space_at(pos), label)

    def _lay_hovered(self) -> None:
        scene, (pawn, space, label) = self._scene, self._hovered
        rect = pygame.Rect(0, 0, scene.app.px(90), scene.app.px(90))
        if pawn is not None and space is None and not scene.holding:
            seat = scene.game.seats[pawn]
            beside = [one.name for one in scene.game.seats if one.at == seat.at and one is not seat]
            shared = [f"On the same space as {listed(beside)}."] if beside else []
            said = [standing(scene.game, seat), *shared, *about_places(scene.game, seat)]
            who = partial(Preview, seat.name, said)
            place = label or rect.move_to(center=scene.app.mouse)
            scene.pointer.add(Spot("pawn", place, tip=who, stop=False))
        if space is None or scene.holding:
            return
        challenge = scene.game.course.space(space).challenge
        terrain = terrain_for(scene.game, scene.seat, space)
        tip = partial(space_tooltip, self._track, space, terrain)
        place = label or rect.move_to(center=self.strip.point_of(space))
        spot = Spot("space", place, tip=tip, stop=False)
        plain = "winning" if space == scene.game.course.finish else "terrain"
        spot.topic = challenge.site if challenge else plain
        scene.pointer.add(spot)

    def _lasting(self) -> list[_Tag]:
        """Whatever holds for a while: the coming end, and Boosts in play."""
        game = self._scene.game
        ending = game.last_round == game.round + 1
        boosts = {
            f"{boost.card.name} ({owner.name})": partial(
                Preview,
                "",
                [f"“You” on this card is {owner.name}, who played it."],
                card=boost.card,
            )
            for owner in game.seats
            for boost in owner.in_play
        }
        end = _Tag("The next round is the last", partial(Preview, "The finish", [WINNING]))
        return [end] * ending + [*starmap(_Tag, boosts.items())]

    def _lay_strip(self) -> None:
        """With tags for what lasts beside the ribbon, where they hide nothing."""
        scene, px, area = self._scene, self._scene.app.px, self._scene.plan.track

        def width(tag: _Tag) -> int:
            return line(tag.words, px(21), face="bold", width=px(360)).width + px(30)

        tags = whole = self._lasting()
        for shown in reversed(range(len(whole))):
            if sum(map(width, tags)) > area.width * _TAGS_SHARE:
                rest = [tag.words for tag in whole[shown:]]
                more = _Tag(f"{len(rest)} more in play", partial(Preview, "In play", rest))
                tags = [*whole[:shown], more]
        shelf = self.strip.place(area, scene.app.scale, sum(map(width, tags)))
        scene.painters.append(partial(draw_shelf, rect=shelf.copy()))
        for number, tag in enumerate(tags):
            rect = cut_left(shelf, width(tag))
            scene.pointer.add(Spot(("lasting", number), rect, tip=tag.tip))
            paint = partial(draw_tag, words=tag.words, centre=rect.center, colour=palette.WARNING)
            scene.painters.append(partial(paint, scale=scene.app.scale))
