"""The running order along the foot of the show. The leader is on the right, as on the road."""

from math import exp

import pygame

from rally_desktop.core.phrases import ordinal, signed
from rally_desktop.core.ranks import ranks
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.show.timeline import Timeline
from rally_desktop.ui.track.machines import token

HEIGHT = 96
_WIDEST = 330


class Standings:
    def __init__(self, timeline: Timeline, rect: pygame.Rect) -> None:
        self._timeline, self._rect, runs = timeline, rect, timeline.round.runs
        self._width = min(rect.width // len(runs), rect.height * _WIDEST // HEIGHT)
        self._order = list(range(len(runs)))[::-1]
        self._plates: list[pygame.Surface] = []
        self._slots = [0.0] * len(runs)
        self._places, self._gains = [1] * len(runs), [0] * len(runs)

    def update(self, time: float, dt: float) -> None:
        timeline, seats = self._timeline, range(len(self._slots))
        reached = [round(timeline.progress(seat, time)) for seat in seats]
        self._gains = [reached[seat] - round(timeline.progress(seat, 0)) for seat in seats]
        resting = all(time >= stretch.end for each in timeline.stretches for stretch in each)
        self._places = timeline.round.places if resting else ranks(reached)
        self._order.sort(key=lambda seat: -self._places[seat])
        for slot, seat in enumerate(self._order):
            self._slots[seat] += (slot - self._slots[seat]) * (1 - exp(-12 * dt))

    def preparing(self) -> Steps:
        unit = self._rect.height / HEIGHT
        size, gap = (self._width - round(8 * unit), round(78 * unit)), round(7 * unit)
        for run in self._timeline.round.runs:
            plate, colour = pygame.Surface(size, 0, 32), palette.SEATS[run.seat.index]
            plate.fill(palette.NIGHT)
            draw_panel(plate, plate.get_rect(), palette.PANEL, colour, 2 * gap, max(2, gap // 2))
            plate.blit(token(run.seat.inventor, colour, plate.height - 2 * gap), (gap, gap))
            room = plate.width - plate.height - gap
            name = line(run.seat.name, round(25 * unit), face="bold", width=room)
            plate.blit(name, (plate.height, gap))
            self._plates.append(plate)
            self._place(run.seat.index + 1)
            yield

    def draw(self, surface: pygame.Surface) -> None:
        rect, gap = self._rect, self._rect.height // 24
        surface.fill(palette.NIGHT, rect)
        surface.fill(palette.BRASS, rect.move_to(height=max(2, gap)))
        for seat in self._order:
            x = rect.centerx + (self._slots[seat] - (len(self._slots) - 1) / 2) * self._width
            box = put(surface, self._plates[seat], center=(x, rect.centery + gap // 2))
            foot = box.bottom - gap // 2
            put(surface, self._place(self._places[seat]), bottomleft=(box.left + box.height, foot))
            if gain := self._gains[seat]:
                figure = self._figure(signed(gain), palette.GOOD if gain > 0 else palette.BAD)
                put(surface, figure, bottomright=(box.right - 3 * gap, foot))

    def _place(self, place: int) -> pygame.Surface:
        return self._figure(ordinal(place), palette.BRASS_LIT if place == 1 else palette.PARCHMENT)

    def _figure(self, words: str, ink: palette.Rgb) -> pygame.Surface:
        return line(words, self._rect.height * 31 // HEIGHT, ink, "bold")
