"""Where everything lies on Rig's table: sky above, then the benches, then the salvage pile."""

from dataclasses import dataclass
from functools import cached_property

from pygame import Rect

from rally_desktop.controls.rig.places import Place
from rally_desktop.rig.events import Zone
from rally_desktop.rig.pieces import COLOURS, TOKENS_PER_TURN, Colour
from rally_desktop.rig.state import Game
from rally_desktop.ui.rig.art import CRAFT_SHAPE

_WIDTH, _HEIGHT = 1500, 1010
_BENCH, _TRAY = 458, 204
_FEWEST_TURNS, _TURNS_IN_A_ROW = 3, 4


@dataclass(frozen=True)
class Plan:
    """Lengths are designed for a table of 1500 by 1010, and measured from its middle."""

    left: int
    top: int
    width: int
    height: int

    @property
    def area(self) -> Rect:
        return Rect(self.left, self.top, self.width, self.height)

    @cached_property
    def _unit(self) -> float:
        return min(self.width / _WIDTH, self.height / _HEIGHT)

    def px(self, length: float) -> int:
        return round(length * self._unit)

    @cached_property
    def sky(self) -> Rect:
        return Rect(self.left, self.top, self.width, self.height - self.px(_BENCH + _TRAY))

    @property
    def bench(self) -> Rect:
        return Rect(self.left, self.sky.bottom, self.width, self.px(_BENCH))

    @property
    def tray(self) -> Rect:
        top = self.bench.bottom
        return Rect(self.left, top, self.width, self.top + self.height - top)

    def _box(self, x: float, y: float, width: float, height: float | None = None) -> Rect:
        """By its centre: `x` from the middle, `y` from the horizon."""
        box = Rect(0, 0, self.px(width), self.px(width if height is None else height))
        box.center = self.left + self.width // 2 + self.px(x), self.sky.bottom + self.px(y)
        return box

    def craft(self, seat: int) -> Rect:
        return self._box(outward(seat) * 478, -174, 254 * CRAFT_SHAPE, 254)

    def name_plate(self, seat: int) -> Rect:
        plate = self._box(outward(seat) * 478, 0, 504, 44)
        plate.top = max(self.top + self.px(8), self.craft(seat).top - self.px(90))
        return plate

    def rail(self, seat: int) -> Rect:
        return self._box(outward(seat) * 478, 0, 504, 92)

    @property
    def stage(self) -> Rect:
        """Where tokens wait between leaving a queue and resolving."""
        return self._box(0, 0, 232, 112)

    @property
    def felt(self) -> Rect:
        return self._box(0, 138, 1460, 132)

    def score(self, seat: int) -> Rect:
        return self._box(outward(seat) * 60, 130, 80)

    def die(self, seat: int, place: int) -> Rect:
        return self._box(outward(seat) * 326 + (place - 1.5) * 104, 138, 92)

    def in_force(self, seat: int) -> Rect:
        return self._box(outward(seat) * 634, 138, 176, 116)

    def queue(self, seat: int) -> Rect:
        return self._box(outward(seat) * 370, 346, 720, 196)

    def turns(self, seat: int, length: int) -> list[Rect]:
        """A box for each pair of a queue this long, with room for one more token."""
        count = max(_FEWEST_TURNS, length // TOKENS_PER_TURN + 1)
        rows = 1 if count <= _TURNS_IN_A_ROW else 2
        across = -(-count // rows)
        inner = self.queue(seat).inflate(-self.px(16), -self.px(16))
        inner.top, inner.height = inner.top + self.px(34), inner.height - self.px(34)
        width, height, gap = inner.width // across, inner.height // rows, self.px(8)
        return [
            Rect(
                inner.left + turn % across * width,
                inner.top + turn // across * height,
                width,
                height,
            ).inflate(-gap, -gap)
            for turn in range(count)
        ]

    def roomy(self, turn: Rect) -> bool:
        """Whether the tokens in this box have room for their names."""
        return turn.height > self.px(100)

    def slot(self, seat: int, number: int, length: int) -> Rect:
        turn = self.turns(seat, max(length, number))[number // TOKENS_PER_TURN]
        pitch = turn.width // TOKENS_PER_TURN
        height = turn.height - self.px(38 if self.roomy(turn) else 4)
        size = min(pitch - self.px(4), height, self.px(92))
        slot = Rect(0, 0, size, size)
        slot.centerx = turn.left + pitch * (number % TOKENS_PER_TURN) + pitch // 2
        slot.centery = turn.top + self.px(8 if self.roomy(turn) else 2) + height // 2
        return slot

    def bin(self, colour: Colour) -> Rect:
        return self._box(-632 + COLOURS.index(colour) * 204, _BENCH + 118, 196, 154)

    @property
    def button(self) -> Rect:
        return self._box(616, _BENCH + 118, 224, 76)

    def token(self, game: Game, place: Place) -> Rect:
        """Rows close up as they grow, so a token's place depends on the game."""
        zone, seat, number, action = place
        player = game.players[seat]
        if zone is Zone.QUEUE:
            return self.slot(seat, number, len(player.queue))
        if zone is Zone.PILE:
            return self._box(-632 + number * 204 + (46 if action else -46), _BENCH + 91, 80)
        if zone is Zone.RIG:
            return self._box(outward(seat) * 478 + (number - 2.5) * 80, 0, 70)
        if zone is Zone.POPPED:
            return self._box((number - (len(game.popped) - 1) / 2) * 104, 0, 92)
        count = len(player.active) + len(player.caught)
        number += len(player.active) * (zone is Zone.CAUGHT)
        pitch = min(76, 110 / max(1, count - 1))
        return self._box(outward(seat) * 634 + (number - (count - 1) / 2) * pitch, 124, 70)


def outward(seat: int) -> int:
    """The first seat has the left of the table, and the second the right."""
    return 1 if seat else -1
