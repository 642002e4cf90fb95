"""Dice stay in the slots where they are seen.

A move names a die by its colour and pips, and the rules take the first such die of the part. So a 6
that is vented past 4 can leave a 4 in its own slot, and empty the slot of a real 4.
"""

from collections import Counter
from collections.abc import Collection

from rally_desktop.rules.machine import Fitted, Machine


class Slots:
    def __init__(self) -> None:
        self._seen: dict[int, Fitted] = {}
        """By id, the parts whose dice lie otherwise than the rules have them."""
        self._touched: Collection[tuple[int, int]] = ()

    def touch(self, machine: Machine, places: Collection[tuple[int, int]]) -> None:
        """The last move was meant for the dice in these parts and slots."""
        parts = {part for part, _ in places}
        self._seen |= {fitted.id: fitted for fitted in machine if fitted.id in parts}
        self._touched = places

    def sync(self, machine: Machine) -> None:
        earlier, self._seen = self._seen, {}
        for now in machine:
            if (seen := earlier.get(now.id)) and now.card == seen.card:
                touched = {slot for part, slot in self._touched if part == now.id}
                if (pips := _kept(seen, now, touched)) != now.pips:
                    self._seen[now.id] = now._replace(pips=pips)
        self._touched = ()

    def shown(self, machine: Machine) -> Machine:
        if not self._seen:
            return machine
        return tuple(one._replace(pips=self._seen.get(one.id, one).pips) for one in machine)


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
