"""`rally simulate`: games between bots."""

import argparse
import json
import os
from concurrent.futures import BrokenExecutor
from dataclasses import asdict, replace
from functools import partial

from rich.console import Console
from rich.progress import Progress

from rally_desktop.cli import CommandError
from rally_desktop.cli.setups import setup_from
from rally_desktop.cli.simulate import chart, tables, verdicts
from rally_desktop.rules.cards import Inventor
from rally_desktop.table import CannotStart
from rally_desktop.table.race.packs import box_of, packs_of
from rally_desktop.table.setup import seated_as
from rally_desktop.table.simulation import Report, simulate
from rally_desktop.table.simulation.verdicts import MOST_GAMES, Finding, judge, subjects_of


def run(args: argparse.Namespace) -> int:
    if args.plot:
        chart.check_path(args.plot)  # Before the games, which may take an hour.
    console = Console(stderr=True)
    try:
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bars:
            report, findings = _play(args, bars)
    except CannotStart as error:
        raise CommandError(error) from None
    except BrokenExecutor:
        raise CommandError("A worker process was stopped: try fewer --jobs.") from None
    if args.json:
        data = asdict(report)
        if findings:
            verdicts.add_to(data, findings)
        print(json.dumps(data, indent=2))
    else:
        print(tables.written(report, findings), end="")
    if args.plot:
        chart.write(report, args.plot)
    return 0


def _play(args: argparse.Namespace, bars: Progress) -> tuple[Report, list[Finding]]:
    setup, games = setup_from(args), args.games or MOST_GAMES
    packs = packs_of(setup)
    subjects = subjects_of(packs, box_of(setup, packs)) if packs else []
    newcomers = [one.name for one in subjects if isinstance(one, Inventor)]
    if not args.inventor and len(newcomers) <= len(args.seats):
        setup = replace(setup, players=seated_as(args.seats, newcomers))
    jobs = args.jobs or (os.cpu_count() if packs else None) or 1

    on_game = partial(bars.advance, bars.add_task(f"Playing {games} games", total=games))
    report = simulate(setup, games, jobs, rotate=args.rotate, save_to=args.save_to, on_game=on_game)
    findings = [Finding(one) for one in subjects]
    if findings:
        bar = bars.add_task("Testing each card", total=1)
        for progress in judge(findings, report.seed, jobs if jobs > 1 else 0, games):
            bars.update(bar, completed=progress.share)
        findings = progress.findings
    return report, findings
