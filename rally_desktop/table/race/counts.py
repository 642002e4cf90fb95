"""What only Steampunk Rally has to count: inventors, cards, branches and damage."""

from collections.abc import Iterable

from rally_desktop.content.track.assembly import Track
from rally_desktop.rules import Game
from rally_desktop.rules.events import Audience, Did, Event, Loss
from rally_desktop.table.counts import Counts
from rally_desktop.table.race.branch_names import named_branches

_PICKS = (Did.BUILT, Did.SCRAPPED, Did.STASHED)
_USES = (Did.BUILT, Did.PLAYED)
_COUNTED = {*_PICKS, *_USES, Did.ROUND, Did.LOST, Did.EXPLODED, Did.BRANCHED}


def race_counts(game: Game, track: Track, events: Iterable[Event], won: dict[int, int]) -> Counts:
    branches = _branches(track)
    # Zeros too, so that the report lists a card or a branch that nobody wanted.
    counts = Counts({("branch", *branch): 0 for branch in branches.values()})
    counts.update({("picked", name): 0 for name, card in game.box.by_name.items() if card.deck})
    builders, breakages, round = set(), set(), 1
    for event in events:
        if event.did not in _COUNTED or event.audience is Audience.OTHERS:
            continue  # A pick is told twice.
        if event.did in _PICKS:
            counts["picked", event.card] += 1
        if event.did in _USES:
            counts["used", event.card] += 1
            builders.add((event.card, event.seat or 0))
        elif event.did is Did.ROUND:
            round = event.amount
        elif event.did is Did.LOST and event.detail == Loss.SHED:
            breakages.add((round, event.seat))
        elif event.did is Did.EXPLODED:
            counts["explosions",] += 1
        elif event.did is Did.BRANCHED and event.space in branches:
            counts["branch", *branches[event.space]] += 1
    for card, builder in builders:
        counts["builders", card] += 1
        counts["builders won", card] += won.get(builder, 0)
    for seat in game.seats:
        counts["inventor played", seat.inventor] += 1
        counts["inventor won", seat.inventor] += won.get(seat.index, 0)
    counts["rounds with a breakage",] = len({round for round, _ in breakages})
    counts["machines broken in a round",] = len(breakages)
    return counts


def _branches(track: Track) -> dict[int, tuple[str | int, ...]]:
    """By the first space of each branch: its tile, the Tiled ids of its two spaces, and names."""
    branches: dict[int, tuple[str | int, ...]] = {}
    for one in named_branches(track):
        (tile, fork), (_, to) = track.spots[one.fork], track.spots[one.first]
        label = track.placed[tile].tile.label
        branches[one.first] = label, fork, to, one.place, one.way, one.measures
    return branches
