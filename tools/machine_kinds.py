"""How often each kind of machine wins: python -m tools.machine_kinds DIR.

DIR holds the saves of `rally simulate --save-to`. A machine's kind is the colour of the dice that
moved it furthest, or "No dice" if bulbs and Boosts did more.
"""

import sys
from collections import defaultdict
from pathlib import Path

from rally_desktop.rules import Did, Event, Game
from rally_desktop.table.saves import read_save


def kinds(game: Game, events: list[Event]) -> list[str]:
    """By seat."""
    steps = [defaultdict[str, float](float) for _ in game.seats]
    fuel: dict[int, list[str]] = {}
    for event in events:
        if event.seat is None:
            continue
        if event.did in (Did.FIRED, Did.PLAYED, Did.CHALLENGED):
            fuel[event.seat] = [die.colour.label for die in event.dice] or ["No dice"]
        elif event.did is Did.STEPPED and event.amount > 0:
            for colour in fuel[event.seat]:
                steps[event.seat][colour] += 1 / len(fuel[event.seat])
    return [max(own, key=own.__getitem__) for own in steps]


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
