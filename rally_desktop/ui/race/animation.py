"""Events played out as motion and sound, over a table that already shows their result."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from random import Random

import pygame

from rally_desktop.core.phrases import short_name
from rally_desktop.rules.dice import MOST_PIPS, Die
from rally_desktop.rules.events import Did, Event
from rally_desktop.rules.machine import facing, find, grid
from rally_desktop.rules.state import Phase
from rally_desktop.ui import sound
from rally_desktop.ui.paint import cards, icons
from rally_desktop.ui.paint.dice import die_face
from rally_desktop.ui.race.base import RaceTable
from rally_desktop.ui.race.particles import Flight, Particle, Point, Puff, Wreck
from rally_desktop.ui.race.round_end import has_shows
from rally_desktop.ui.track.pawn_motion import STEP_SECONDS

_FLIGHT, _SHAKE, _TUMBLE, _FALL, _BLAST = 0.5, 0.45, 0.55, 0.8, 1.1
_MOST_PARTICLES = 48
_SOUNDS: dict[Did, sound.Name] = {
    Did.BUILT: "snap",
    Did.ARRANGED: "snap",
    Did.SCRAPPED: "drop",
    Did.STASHED: "drop",
    Did.STORED: "drop",
    Did.PLAYED: "fire",
    Did.FIRED: "fire",
    Did.ROLLED: "roll",
    Did.COGS: "cog",
    Did.CHANGED: "vent",
    Did.CLEARED: "vent",
    Did.LOST: "shed",
    Did.STEPPED: "step",
}


class Animation:
    def __init__(self, scene: RaceTable) -> None:
        self._scene = scene
        self._chance = Random(0)
        self._clock = self._cue = 0.0
        self._cues: list[tuple[float, Callable[[], object]]] = []
        self._particles: list[Particle] = []
        self._shaking: dict[int, float] = {}
        self._tumbling: tuple[Counter[Die], float] = Counter(), 0.0
        self._rolling_until = 0.0
        self._needle: float | None = None
        self._fired: int | None = None
        self._seat = scene.shown
        self._lines = self._lines_before_roll = len(scene.client.log)
        self.wheels = 0.0

    @property
    def busy(self) -> bool:
        until = max(self._rolling_until, self._tumbling[1], *self._shaking.values())
        moving = self._needle not in (None, self._scene.seat.gauge)
        return bool(self._cues or self._particles) or self._clock < until or moving

    @property
    def untold_lines(self) -> int:
        """Those written since the dice began to tumble."""
        tumbling = self._clock < self._tumbling[1] and not self._calm
        return max(0, self._lines - self._lines_before_roll) if tumbling else 0

    @property
    def needle(self) -> float:
        """In thirds of a point, since each position of the needle is painted afresh."""
        self._keep_to_the_seat()
        return self._scene.seat.gauge if self._needle is None else round(self._needle * 3) / 3

    def clear(self) -> None:
        self._cues, self._particles, self._shaking, self._needle = [], [], {}, None
        self._tumbling, self._rolling_until = (Counter(), 0.0), 0.0

    def play(self, events: Sequence[Event]) -> float:
        """Returns how long the events deserve, in seconds. Bots are seen in the show instead."""
        scene, staged = self._scene, has_shows(self._scene)
        self._keep_to_the_seat()
        self._cue, self._fired = 0.0, None
        if staged:
            people = (None, *scene.client.people, *scene.client.on_phones)
            events = [e for e in events if e.seat in people and e.did is not Did.WON]
        for (did, seat), run in groupby(events, lambda event: (event.did, event.seat)):
            alike = list(run)
            if seat is None or did in (Did.CROSSED, Did.WON):
                self._announce(alike[-1])
            elif did in (Did.STEPPED, Did.EXPLODED):
                self._move_pawn(seat, alike)
            elif seat == scene.shown and scene.placed:
                for event in alike:
                    self._on_bench(event)
            if seat == scene.shown and did in _SOUNDS:
                self._at(0, partial(sound.play, _SOUNDS[did]))
        self._lines = len(scene.client.log)
        return scene.app.duration(self._cue)

    def advance(self, dt: float) -> None:
        self._keep_to_the_seat()
        speed = self._scene.app.duration(1)
        dt = dt / speed if speed else math.inf
        self._clock += min(dt, 10)
        due = [cue for when, cue in self._cues if when <= self._clock]
        self._cues = [(when, cue) for when, cue in self._cues if when > self._clock]
        for cue in due:
            cue()
        for particle in self._particles:
            particle.age += dt
        self._particles = [each for each in self._particles if each.age < each.seconds]
        if self._clock < self._rolling_until and not self._calm:
            self.wheels += min(dt, 1) * 1.5
        goal = self._scene.seat.gauge
        now = goal if self._needle is None else self._needle
        self._needle = (
            goal if abs(goal - now) <= dt * 6 else now + math.copysign(dt * 6, goal - now)
        )

    def draw(self, surface: pygame.Surface) -> None:
        surface.set_clip(self._scene.board)
        for particle in self._particles:
            particle.draw(surface)
        surface.set_clip(None)

    @property
    def bounce(self) -> int:
        """How high the machine rides on its chassis."""
        if self._calm or self._clock >= self._rolling_until:
            return 0
        return round(self._scene.bench.size * 0.025 * abs(math.sin(self._clock * 14)))

    def shaken(self, part: int, rect: pygame.Rect) -> pygame.Rect | None:
        left = self._shaking.get(part, 0) - self._clock
        if self._calm or left <= 0:
            return None
        reach = rect.width * 0.04 * left / _SHAKE
        beat = self._clock * 55 + part
        return rect.move(round(reach * math.sin(beat)), round(reach * math.cos(beat * 1.3)))

    def tumbled(self, pool: Sequence[Die], place: int, size: int) -> pygame.Surface:
        """The face that a die of the pool shows just now."""
        die, (rolled, until) = pool[place], self._tumbling
        left = until - self._clock
        if left <= 0 or self._calm or pool[place:].count(die) > rolled[die]:
            return die_face(die, size)
        passing = die._replace(pips=(die.pips + int(left * 14) * 5) % MOST_PIPS + 1)
        face = die_face(passing if left > 0.12 else die, size)
        return pygame.transform.rotate(face, (place % 2 * 2 - 1) * 1300 * left * left)

    @property
    def _calm(self) -> bool:
        return self._scene.app.settings.reduced_motion

    def _keep_to_the_seat(self) -> None:
        """What was playing on one bench must not go on at the next. Things in flight land."""
        if self._seat != self._scene.shown:
            flying, self._seat = self._particles, self._scene.shown
            self.clear()
            self._particles = flying

    def _at(self, seconds: float, cue: Callable[[], object]) -> None:
        """Run it at this point of the animation, and let it last that much longer."""
        self._cues.append((self._clock + self._cue, cue))
        self._cue += seconds

    def _announce(self, event: Event) -> None:
        scene = self._scene
        if event.did is Did.ROUND:
            if event.amount == 1 and scene.client.alone:
                scene.banner(f"You are {scene.seat.inventor}", 2)
        elif event.did is Did.CROSSED and event.seat is not None:
            name = short_name(scene.game.seats[event.seat].name)
            self._at(0.8, partial(scene.banner, f"{name} crossed the line!"))
        elif event.did is Did.WON:
            self._at(1.0, partial(sound.play, "win"))
        elif event.did in (Did.DEALT, Did.PASSED):
            sound.play("deal")
            for number in range(len(scene.seat.hand)):
                scene.tweens.put(
                    ("hand", number), scene.areas.hand.move(scene.areas.hand.width // 2, 0)
                )

    def _move_pawn(self, seat: int, events: list[Event]) -> None:
        """The track moves the pawn. This is what goes with it."""
        scene, seconds = self._scene, STEP_SECONDS * len(events)
        if events[0].did is Did.EXPLODED:
            scene.banner(f"{short_name(scene.game.seats[seat].name)} exploded!")
            self._at(0, partial(sound.play, "explode"))
            self._at(_BLAST, partial(self._blast, seat))
            return
        if seat == scene.shown:
            if self._fired is not None:
                icon = "smooth" if events[0].detail == "smooth" else "motion"
                self._at(0, partial(self._fly, icon, self._fired, "pawn"))
                self._fired = None
            self._rolling_until = self._clock + self._cue + seconds
        self._cue += seconds

    def _on_bench(self, event: Event) -> None:
        part = event.part
        match event.did:
            case Did.FIRED if part is not None:
                self._fired = part
                self._at(0.15, partial(self._fire, part))
            case Did.GAINED:
                for die in event.dice[:6]:
                    self._at(0.07, partial(self._fly, die.colour, part, "pool"))
            case Did.COGS if event.amount > 0:
                for _ in range(min(6, event.amount)):
                    self._at(0.07, partial(self._fly, "cog", part, "cogs"))
            case Did.GAUGE:
                kind: sound.Name = "reinforce" if event.amount > 0 else "damage"
                self._at(0, partial(sound.play, kind))
                source = "pawn" if part is None and event.amount < 0 else part
                self._at(0.08, partial(self._fly, kind, source, "gauge"))
            case Did.ROLLED:
                for key in self._new_dice(event.dice):
                    self._scene.tweens.put(key, self._scene.areas.pool)
                self._lines_before_roll = self._lines
                self._tumbling = Counter(event.dice), self._clock + self._cue + _TUMBLE
            case Did.CHANGED | Did.CLEARED if part is not None:
                self._at(0.05, partial(self._steam, part))
            case Did.BUILT if part is not None:
                self._at(0, partial(self._hiss, part))
            case Did.LOST if part is not None:
                self._break_off(part)

    def _new_dice(self, dice: Sequence[Die]) -> list[tuple[str, Die, int]]:
        """Their keys. Of equal dice, the last count as the new ones."""
        pool = self._scene.seat.pool
        return [
            ("die", die, pool.count(die) - 1 - number)
            for die, count in Counter(dice).items()
            for number in range(count)
        ]

    def _point(self, place: int | str | None) -> Point:
        scene = self._scene
        if place == "pool":
            return scene.areas.pool.center
        if place == "pawn" and not scene.expanded:
            return scene.strip.pawn_point(scene.shown)
        if isinstance(place, int) and (fitted := find(scene.machine, place)):
            return scene.bench.rect(fitted.cell).center
        if spot := scene.pointer.find(place):
            return spot.rect.center
        return (scene.areas.action if scene.game.phase is Phase.DRAFT else scene.bench.area).center

    def _add(self, particle: Particle) -> None:
        if not self._calm and len(self._particles) < _MOST_PARTICLES:
            self._particles.append(particle)

    def _fly(self, icon: str, source: int | str | None, target: str) -> None:
        image = icons.icon(icon, self._scene.app.px(52))
        self._add(Flight(self._point(source), self._point(target), _FLIGHT, image=image))

    def _burst(self, names: Sequence[str], at: Point, size: int, reach: float) -> None:
        for name in names:
            way = pygame.Vector2(0, -reach).rotate(self._chance.uniform(-100, 100))
            way *= self._chance.uniform(0.5, 1)
            end, seconds = (
                (round(at[0] + way.x), round(at[1] + way.y)),
                self._chance.uniform(0.5, 0.8),
            )
            self._add(Puff(at, end, seconds, name=name, size=size))

    def _fire(self, part: int) -> None:
        scene = self._scene
        self._shaking[part] = self._clock + _SHAKE
        fitted = find(scene.machine, part)
        colour = fitted.card.slots[0] if fitted and fitted.card.slots else ""
        name = {"heat": "flame", "steam": "puff"}.get(colour, "spark")
        self._burst(
            [name] * 4 + ["puff"] * 2, self._point(part), scene.app.px(56), scene.bench.size
        )

    def _steam(self, part: int) -> None:
        self._burst(["puff"] * 3, self._point(part), self._scene.app.px(56), self._scene.bench.size)

    def _hiss(self, part: int) -> None:
        scene = self._scene
        if fitted := find(scene.machine, part):
            rect, px = scene.bench.rect(fitted.cell), scene.app.px
            joined = fitted.valves & facing(grid(scene.machine), fitted.cell)
            for side, at in enumerate((rect.midtop, rect.midright, rect.midbottom, rect.midleft)):
                if joined >> side & 1:
                    self._burst(["puff"] * 4, at, px(56), px(70))

    def _break_off(self, part: int) -> None:
        """The bench has not been laid again yet, so the part is still on it."""
        scene = self._scene
        if fitted := find(scene.machine, part):
            rect, way = scene.bench.rect(fitted.cell), self._chance.uniform(-1, 1)
            image = cards.card_face(fitted.card, rect.width, pipes=fitted.valves)
            end = round(rect.centerx + way * 2 * rect.width), scene.board.bottom + rect.height
            self._add(Wreck(rect.center, end, _FALL, image=image, spin=-160 * way))
            self._burst(["bolt", "nut", "smoke"], rect.center, scene.app.px(40), rect.width)
            self._cue += 0.1

    def _blast(self, seat: int) -> None:
        scene, px = self._scene, self._scene.app.px
        if not scene.expanded:
            self._burst(["blast", "smoke"], scene.strip.pawn_point(seat), px(110), px(30))
        if seat == scene.shown:
            at = scene.bench.area.center
            self._burst(["blast"] * 3 + ["smoke"] * 3, at, px(220), px(160))
            self._burst(["flame", "bolt", "nut", "cog"] * 2, at, px(56), px(420))
