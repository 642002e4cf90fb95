"""Measure the box's own cards, whose range a pack's cards are judged by.

Run it after changing cards.yaml. It plays only the cards that have
changed, and can be stopped and run again. Add `--all` if the bots, the tiles or most of a deck
have changed.
"""

import argparse
import json
import os
from collections import deque
from collections.abc import Iterator

from rally_desktop.content.cards import shipped_box
from rally_desktop.content.textfile import write_safely
from rally_desktop.table.simulation import box_range
from rally_desktop.table.simulation.box_range import Measured, designs, digest, kind_of, range_of
from rally_desktop.table.simulation.paired_games import Deal, Sample, play_deal
from rally_desktop.table.workers import results

SEED = 18
STEP, DEALS_AT_THE_ENDS = 6, 48


def unsettled(found: dict[str, Measured]) -> list[str]:
    """Those not played yet, and then whichever are at the ends of a range, until they are sure."""
    if new := [name for name, one in found.items() if not one.sample.deals]:
        return new[:8]
    ends = [name for one in ranges(found).values() for name in (one.weakest, one.strongest)]
    return [name for name in dict.fromkeys(ends) if found[name].sample.deals < DEALS_AT_THE_ENDS]


def ranges(found: dict[str, Measured]) -> dict[str, box_range.BoxRange]:
    return {
        kind: range_of({name: one.sample for name, one in found.items() if one.kind == kind})
        for kind in dict.fromkeys(one.kind for one in found.values())
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true", help="measure every card afresh")
    known = {} if parser.parse_args().all else box_range.stored()
    subjects = {one.name: one for one in designs(shipped_box())}
    found = {name: Measured(kind_of(one), digest(one), Sample()) for name, one in subjects.items()}
    found |= {n: old for n, old in known.items() if n in found and old.digest == found[n].digest}

    def next_deals() -> Iterator[Deal]:
        lines = [f"{json.dumps(name)}: {json.dumps(one)}" for name, one in found.items()]
        write_safely(box_range.FILE, ("{\n" + ",\n".join(lines) + "\n}\n").encode())
        for name in unsettled(found):
            played = found[name].sample.deals
            yield from (Deal(subjects[name], SEED, played + more) for more in range(STEP))

    queue = deque(next_deals())
    owed = len(queue)
    for deal, sample in results(
        play_deal, lambda: queue.popleft() if queue else None, os.cpu_count() or 1
    ):
        one = found[deal.subject.name]
        found[deal.subject.name] = one._replace(sample=one.sample.plus(sample))
        if not (owed := owed - 1):
            queue.extend(next_deals())
            owed = len(queue)
    for kind, box in ranges(found).items():
        print(f"{kind}: {box.low:+.1f} ({box.weakest}) to {box.high:+.1f} ({box.strongest})")


if __name__ == "__main__":
    main()
