"""How often each kind of machine wins: python -m tools.machine_kinds DIR.

DIR holds the saves of `rally simulate --save-to`. A machine's kind is whatever moved it more than
half of its way: parts with slots of one colour, or those that need no die. Any other is mixed.
"""

import sys
from collections import Counter, defaultdict
from pathlib import Path

from rally_desktop.rules import Did, Event, Game
from rally_desktop.rules.cards import Part
from rally_desktop.table.saves import read_save


def kinds(game: Game, events: list[Event]) -> list[str]:
    """By seat."""
    steps, source = [Counter[str]() for _ in game.seats], dict[int, str]()
    for event in events:
        if event.seat is None:
            continue
        if event.did is Did.FIRED and isinstance(card := game.box.by_name[event.card], Part):
            colours = {colour.label for colour in card.slots} or {"No dice"}
            source[event.seat] = colours.pop() if len(colours) == 1 else "Mixed"
        elif event.did in (Did.PLAYED, Did.CHALLENGED):
            source[event.seat] = "No dice" if event.did is Did.PLAYED else "Mixed"
        elif event.did is Did.STEPPED and event.amount > 0:
            steps[event.seat][source[event.seat]] += 1
    return [next((k for k, n in own.items() if 2 * n > own.total()), "Mixed") for own in steps]


def main(folder: str) -> None:
    wins = defaultdict[tuple[str, str], list[float]](list)
    for path in Path(folder).glob("*.json"):
        record = read_save(path)
        events = [event for _, happened in record.replayed() for event in happened]
        for seat, kind in enumerate(kinds(record.game, events)):
            won = (seat in record.winners) / max(1, len(record.winners))
            wins[str(record.setup.players[seat].bot), kind].append(won)
    for (level, kind), results in sorted(wins.items()):
        print(f"{level}, {kind}: {len(results)} machines won {sum(results) / len(results):.1%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
