"""`rally check`: validate packs, cards, tiles, courses, positions and saves."""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from rally_desktop import folders
from rally_desktop.content import position
from rally_desktop.content.any_file import read_any
from rally_desktop.content.card_data import box_to_data
from rally_desktop.content.card_warnings import box_warnings
from rally_desktop.content.cards import shipped_box
from rally_desktop.content.packs import Pack, pack_warnings, read_pack
from rally_desktop.content.packs.mixing import check_clashes
from rally_desktop.content.position.script import Expectation
from rally_desktop.content.problems import BadFile, printable
from rally_desktop.content.textfile import fold
from rally_desktop.content.track import locations
from rally_desktop.content.track.catalogue import check_back, read_each
from rally_desktop.content.track.normal_form import course_form, tile_form
from rally_desktop.content.track.plan import Plan, advice
from rally_desktop.content.track.tile import Side, Tile
from rally_desktop.core.phrases import counted, listed
from rally_desktop.rules.cards import Box, Deck
from rally_desktop.table.saves import check_save, is_save


class _Checked(NamedTuple):
    kind: str
    summary: str
    form: dict[str, Any]
    """What was read, however it was written and wherever the file lies."""
    warnings: Sequence[str] = ()


def run(args: argparse.Namespace) -> int:
    """Every file is checked, whatever is wrong with the others. Warnings do not fail."""
    given = [*args.files, *args.pack]
    paths = given or _shipped()
    forms, bad = [], 0
    for path in paths:
        try:
            checked = _packs(args.pack, path) if path in args.pack else _check(path)
        except BadFile as error:
            print(error, file=sys.stderr)
            bad += 1
            continue
        forms.append({"kind": checked.kind, **checked.form, "warnings": checked.warnings})
        shown = printable(path if given else path.relative_to(folders.BOX))
        if not args.json:
            print(f"{shown}: {checked.summary}", flush=True)
        for warning in checked.warnings:
            print(f"{shown}: warning: {warning}", file=sys.stderr)
    if args.json:
        print(json.dumps({"ok": not bad, "files": forms}, indent=1, sort_keys=True))
    elif len(paths) > 1:
        print(f"{counted(len(paths), 'file')} checked, {bad} with mistakes")
    return 1 if bad else 0


def _shipped() -> list[Path]:
    maps = [path for side in Side for path in locations.maps_in(folders.TRACKS / side)]
    return [folders.CARDS, *maps, *locations.courses_in(folders.TRACKS / "courses")]


def _check(path: Path) -> _Checked:
    if is_save(path):
        return _Checked("save", "a save that replays to where it stands", check_save(path))
    match read_any(path):
        case Tile() as tile:
            check_back(tile)
            summary = f"{tile.role.label} tile, {counted(len(tile.spots), 'space')}"
            return _Checked("tile", summary, tile_form(tile))
        case Plan() as plan:
            summary = f"{plan.side.label} course, {counted(len(plan.lays), 'tile')}"
            return _Checked("course", "\n  ".join([summary, *advice(plan)]), course_form(plan))
        case Box() as box:
            counts = (
                counted(sum(part.copies for part in box.parts), "part"),
                counted(len(box.deck(Deck.BOOST)), "Boost"),
                counted(len(box.inventors), "inventor"),
            )
            return _Checked("cards", listed(counts), box_to_data(box), box_warnings(box))
        case Pack() as pack:
            return _pack(pack)
        case positions:
            return _positions(positions)


def _packs(paths: list[Path], path: Path) -> _Checked:
    """One of several packs, which must not clash with the sound ones before it."""
    earlier = [each.item for each in read_each(paths[: paths.index(path)], read_pack) if each.item]
    checked = _pack(pack := read_pack(path))
    check_clashes([*earlier, pack])
    return checked


def _pack(pack: Pack) -> _Checked:
    own = {fold(name) for name in shipped_box().by_name}
    replaced = [name for name in pack.cards.by_name if fold(name) in own]
    summary = f"a pack of {pack.summary}" + (
        f"\n  It replaces {listed(replaced)}." if replaced else ""
    )
    more = {
        "name": pack.name,
        "about": pack.about,
        "leave_out": pack.leave_out,
        "tiles": [tile_form(tile.item) for tile in pack.tiles],
        "courses": [course_form(course.item) for course in pack.courses],
    }
    form = box_to_data(pack.cards) | {key: value for key, value in more.items() if value}
    return _Checked("cards", summary, form, pack_warnings(pack))


def _positions(positions: list[position.Position]) -> _Checked:
    """A script that goes wrong is only a warning here: a bug report is meant to."""
    forms, warnings = [], []
    for one in positions:
        result = position.run(one)
        warnings += [f"line {failure.line}: {failure.cause}" for failure in result.failures]
        moves = [
            {"do": type(move).__name__, **msgspec.to_builtins(move), "say": say}
            for move, say, *_ in result.played
        ]
        claims = [entry.claim[:2] for entry in one.script if isinstance(entry, Expectation)]
        words = {"title": one.title, "intro": one.intro, "outro": one.outro}
        start = {"game": one.kind, "players": one.players, **one.data()}
        forms.append({**words, "start": start, "moves": moves, "expected": sorted(claims, key=str)})
    return _Checked("positions", counted(len(forms), "position"), {"positions": forms}, warnings)
