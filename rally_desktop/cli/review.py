"""`rally review`: the chances to win, the dice and the costliest decisions of a saved race."""

import argparse
import json
import os
from typing import Any

from rich.console import Console
from rich.progress import Progress

from rally_desktop.cli import CommandError
from rally_desktop.content.problems import printable
from rally_desktop.table.review import NO_MISTAKE, Findings, NoReview, Review, points
from rally_desktop.table.saves import read_save

_MOST_WORKERS = 4


def run(args: argparse.Namespace) -> int:
    try:
        review = Review(read_save(args.save))
    except NoReview as error:
        raise CommandError(printable(f"{args.save}: {error}")) from None
    console, told = Console(stderr=True), bool(args.json)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bars:
        bar = bars.add_task("Reviewing", total=1)
        for found in review.findings(min(_MOST_WORKERS, os.cpu_count() or 1)):
            bars.update(bar, completed=found.share)
            if found.dice and not told:
                bars.stop()
                print(_chances(review, found), flush=True)
                bars.start()
                told = True
    print(json.dumps(_data(review, found), indent=2) if args.json else _mistakes(review, found))
    return 0


def _chances(review: Review, found: Findings) -> str:
    heads = ["Start", *(str(each.round) for each in found.chances[1:]), "Dice", "Rest"]
    if not review.record.over:
        heads[-3] = "Now"
    lines = [
        "Chance to win after each round, and what the dice and the rest (play, cards) added",
        "".join(head.rjust(6) for head in heads),
    ]
    for seat, player in enumerate(review.record.setup.players):
        cells = [f"{each.scores[seat]:.0%}" for each in found.chances]
        cells += points(found.dice[seat]), points(found.rest(seat))
        lines.append("".join(cell.rjust(6) for cell in cells) + f"  {printable(player.name)}")
    return "\n".join(lines)


def _mistakes(review: Review, found: Findings) -> str:
    lines = []
    for seat in review.seats:
        lines += ["", f"Costliest decisions: {review.record.setup.players[seat].name}"]
        for one in found.costliest(seat):
            lines += [f"  {one.heading}", f"    Played: {one.played}", f"    Better: {one.better}"]
            lines.append(f"    Why: {one.why}")
        lines += [f"  {NO_MISTAKE}"] * (not found.costliest(seat))
    return "\n".join(map(printable, lines))


def _data(review: Review, found: Findings) -> dict[str, Any]:
    def of_seat(seat: int, name: str) -> dict[str, Any]:
        mistakes = [
            one._asdict() | {"moves": [*map(str, one.moves)]} for one in found.costliest(seat)
        ]
        return {
            "name": name,
            "chances": [each.scores[seat] for each in found.chances],
            "dice": found.dice[seat],
            "rest": found.rest(seat),
            "mistakes": mistakes if seat in review.seats else None,
        }

    players = review.record.setup.players
    return {
        "rounds": [each.round for each in found.chances],
        "seats": [of_seat(seat, player.name) for seat, player in enumerate(players)],
    }
