"""Dice stay in the slots where they are seen.

A move names a die by its colour and pips, and the rules take the first such die of the part. So a 6
that is vented past 4 can leave a 4 in its own slot, and empty the slot of a real 4.
"""

from collections import Counter
from collections.abc import Collection

from rally_desktop.rules.machine import Fitted, Machine, find
from rally_desktop.rules.state import Game


class Slots:
    def __init__(self) -> None:
        self._seen: dict[tuple[int, int], Fitted] = {}
        """By seat and part, those whose dice lie otherwise than the rules have them."""
        self._touched: set[tuple[int, int]] = set()

    def touch(self, seat: int, fitted: Fitted, slot: int) -> None:
        """The coming move is meant for the die in this slot."""
        self._seen[seat, fitted.id] = fitted
        self._touched.add((fitted.id, slot))

    def forget_touches(self) -> None:
        self._touched.clear()

    def sync(self, game: Game) -> None:
        for (seat, part), seen in [*self._seen.items()]:
            del self._seen[seat, part]
            now = find(game.seats[seat].machine, part)
            if now and now.card == seen.card:
                touched = {slot for owner, slot in self._touched if owner == part}
                if (pips := _kept(seen, now, touched)) != now.pips:
                    self._seen[seat, part] = now._replace(pips=pips)
        self.forget_touches()

    def shown(self, seat: int, machine: Machine) -> Machine:
        return tuple(
            fitted._replace(pips=self._seen.get((seat, fitted.id), fitted).pips)
            for fitted in machine
        )


def _kept(seen: Fitted, now: Fitted, touched: Collection[int]) -> tuple[int, ...]:
    """The dice of `now`, with each that has not changed in the slot where it was seen."""
    pips = list(seen.pips)
    for colour in set(now.card.slots):
        slots = [slot for slot, takes in enumerate(now.card.slots) if takes is colour]
        left, changed = Counter(now.pips[slot] for slot in slots), []
        for slot in reversed(slots):  # New dice fill the first free slots.
            if slot not in touched and left[pips[slot]]:
                left[pips[slot]] -= 1
            else:
                changed.append(slot)
        changed.sort(key=lambda slot: (slot not in touched, seen.pips[slot], slot))
        for slot, value in zip(changed, sorted(left.elements()), strict=True):
            pips[slot] = value
    return tuple(pips)
