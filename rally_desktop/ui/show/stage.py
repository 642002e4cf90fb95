"""A round acted out on its backdrop: each moment of the timeline, as a sight and a sound."""

from collections import deque
from math import inf, sin

import pygame

from rally_desktop.content.track.assembly import Track
from rally_desktop.core.phrases import clipped, listed, short_name
from rally_desktop.rules.standings import tie_break
from rally_desktop.ui import sound
from rally_desktop.ui.paint import cards, palette, posters
from rally_desktop.ui.paint.blocks import put, tag
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.show import standings
from rally_desktop.ui.show.backdrop import SHAKE, Backdrop
from rally_desktop.ui.show.effects import Effects
from rally_desktop.ui.show.headline import headline
from rally_desktop.ui.show.racers import Racer, Racers
from rally_desktop.ui.show.timeline import Kind, Moment, Timeline, eased
from rally_desktop.ui.track import markers
from rally_desktop.ui.track.projection import Pixel
from rally_desktop.ui.widgets import cut_bottom, cut_top

_TOP = 96
_CHUFF, _QUAKE, _LEAD, _LONG = 0.11, 0.35, 1.3, 3.0
"""Seconds."""
_NAMED = 3
"""The parts of one machine that are named as they break off. The summary has the rest."""
_WRECK: palette.Rgb = (140, 40, 28)


class Stage:
    def __init__(
        self,
        track: Track,
        timeline: Timeline,
        size: Pixel,
        scale: float,
        turn: int,
        *,
        lively: bool,
    ) -> None:
        self._timeline, self._scale, self._lively = timeline, scale, lively
        self._area = pygame.Rect((0, 0), size)
        foot = cut_bottom(self._area, round(standings.HEIGHT * scale))
        self._top = cut_top(self._area, round(_TOP * scale))
        self._standings = standings.Standings(timeline, foot)
        self._backdrop = Backdrop(track, timeline, size, self._area, scale, turn, drifting=lively)
        self.racers = Racers(track, timeline, self._backdrop, scale)
        self._effects = Effects(self.racers.size, lively=lively)
        self._steam = Effects(self.racers.size, lively=lively)
        self._coming = deque(timeline.moments)
        self._headlines: dict[Moment, pygame.Surface] = {}
        self._told: Moment | None = None
        self._lead: tuple[pygame.Surface, float] | None = None
        """The words for the last change of leader, and its time."""
        self._corners: tuple[pygame.Surface, ...] = ()
        self._named = [0] * len(self.racers.all)
        self._blown_at = -inf
        self.time = 0.0

    def preparing(self) -> Steps:
        scale = self._scale
        yield from self._backdrop.painting()
        yield from self.racers.preparing(self._area)
        yield from self._effects.preparing()
        yield from self._steam.preparing("puff")
        for moment in self._timeline.moments:
            if said := self._words_for(moment):
                who = self._timeline.round.runs[moment.seat].seat
                self._headlines[moment] = headline(who, *said, scale)
                yield
            if moment.kind is Kind.WIN:
                posters.trophy(self.racers.size)
                yield
        self.racers.update(0, 0)
        self._standings.update(0, inf)
        yield from self._standings.preparing()
        self._corners = (
            tag(self._timeline.round.title, round(32 * scale), palette.NIGHT, palette.BRASS_LIT),
            tag("Any key skips", round(22 * scale), palette.NIGHT, palette.MUTED),
        )
        yield
        self.draw(pygame.Surface((1, 1), 0, 32))
        yield

    def advance(self, dt: float) -> None:
        dt *= self._timeline.pace(self.time) if self._lively else 1
        chuffing = (self.time + dt) // _CHUFF > self.time // _CHUFF
        self.time += dt
        self.racers.update(self.time, dt)
        self._standings.update(self.time, dt if self._lively else inf)
        self._effects.update(self.time)
        self._steam.update(self.time)
        for racer in self.racers.all:
            if chuffing and racer.place.moving and not racer.place.flying:
                self._steam.cloud("puff", pygame.Vector2(racer.box.topleft) + racer.outline.funnel)
                sound.play("chuff")
        while self._coming and self._coming[0].time <= self.time:
            self._act(self._coming.popleft())

    def draw(self, surface: pygame.Surface) -> None:
        x, y = self._backdrop.corner(self.time)
        quake = self._lively * max(0, 1 - (self.time - self._blown_at) / _QUAKE) * SHAKE
        corner = round(x + quake * sin(self.time * 90)), round(y + quake * sin(self.time * 67))
        surface.blit(self._backdrop.picture, (-corner[0], -corner[1]))
        self._steam.draw(surface, corner)
        self.racers.draw(surface, corner, self.time, lively=self._lively)
        self._effects.draw(surface, corner)
        self._standings.draw(surface)
        self._draw_top(surface)

    def _draw_top(self, surface: pygame.Surface) -> None:
        scale, told = self._scale, self._told
        bar = self._top.inflate(-48 * scale, 0)
        title, hint = self._corners
        put(surface, title, midleft=bar.midleft)
        put(surface, hint, midright=bar.midright)
        if told:
            picture = self._headlines[told]
            down = eased((self.time - told.time) / 0.12) if self._lively else 1
            put(surface, picture, midbottom=(bar.centerx, (picture.height + 14 * scale) * down))
        elif self._lead and self.time < self._lead[1] + _LEAD:
            put(surface, self._lead[0], center=bar.center)

    def _words_for(self, moment: Moment) -> tuple[str, str] | None:
        """A headline, and a line under it."""
        game = self._timeline.round.game
        name = short_name(game.seats[moment.seat].name)
        if moment.kind is Kind.WIN and game.winners[1:]:
            names = listed(short_name(game.seats[seat].name) for seat in game.winners)
            return "A dead heat!", f"{names} share the win"
        if moment.kind is Kind.WIN:
            return f"{name} wins!", tie_break(game)
        if moment.kind is Kind.CROSSING and moment.amount:
            return f"{name} is first over the line!", "One more round, and the furthest wins"
        return None

    def _act(self, moment: Moment) -> None:
        racer, effects = self.racers.all[moment.seat], self._effects
        box, size = racer.box, round(24 * self._scale)
        self._told = moment if moment in self._headlines else self._told
        match moment.kind:
            case Kind.START:
                sound.play("whistle")
            case Kind.DAMAGE:
                sound.play("damage")
                racer.jolted_at = self.time
                effects.sparks(box.midbottom, 10 + 6 * min(4, moment.amount))
                hurt = markers.tag(str(moment.amount), "damage", size * 3 // 2, palette.BAD)
                self._say(hurt, (box.centerx, box.bottom + 2 * size), 0.7)
            case Kind.LOSS:
                self._break_off(racer, moment)
            case Kind.EXPLOSION:
                sound.play("explode")
                self._blown_at, self._named[moment.seat] = self.time, _NAMED
                effects.cloud("smoke", box.center, 6, 2.2)
                effects.cloud("blast", box.center, 2, 0.6)
                effects.cloud("flame", box.center, 8, 3.5)
                effects.sparks(box.center, 30)
                words = f"{short_name(racer.run.seat.name)} explodes!"
                self._say(tag(words, size * 3 // 2, _WRECK), self._over(racer), 1.6)
            case Kind.OVERTAKE:
                sound.play("overtake")
                effects.cloud("star", box.midleft, 3, 1.5)
                if moment.amount == 1:
                    words = f"{short_name(racer.run.seat.name)} takes the lead!"
                    self._lead = (
                        tag(words, size * 7 // 4, palette.BRASS_LIT, palette.INK),
                        self.time,
                    )
            case Kind.CROSSING:
                sound.play("cheer" if moment.amount else "cog")
                effects.confetti(racer.ground, 130 if moment.amount else 24)
            case Kind.WIN:
                sound.play("win")
                view = self._area.move(self._backdrop.corner(self.time))
                for nth in range(1, 6):
                    effects.confetti((view.left + view.width * nth // 6, view.centery), 50)
                effects.hush()
                self._say(posters.trophy(self.racers.size), self._over(racer), _LONG)

    def _break_off(self, racer: Racer, moment: Moment) -> None:
        box, blown = racer.box, self.time == self._blown_at
        for fitted, rect in zip(racer.machine, racer.outline.cards, strict=True):
            if fitted.id == moment.part:
                card = cards.mini_card(fitted.card, racer.card)
                self._effects.wreckage(card, rect.move(box.topleft).center, 7 if blown else 4.5)
        racer.lose(moment.part or 0)
        if not blown:
            sound.play("shed")
            racer.jolted_at = self.time
            self._effects.bits(box.center)
            self._effects.cloud("smoke", box.center)
        self._named[moment.seat] += 1
        if self._named[moment.seat] <= _NAMED:
            name = tag(clipped(moment.card, 24), round(22 * self._scale), _WRECK)
            self._say(name, self._over(racer), 1.3)

    def _over(self, racer: Racer) -> Pixel:
        return racer.box.move(0, -racer.flag.height - 2).midtop

    def _say(self, picture: pygame.Surface, at: Pixel, seconds: float) -> None:
        self._effects.say(picture, at, seconds, self._area.move(self._backdrop.corner(self.time)))
