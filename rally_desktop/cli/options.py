"""The commands and their options. Nothing heavy is imported here, so `--help` is instant."""

import argparse
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from rally_desktop import __version__
from rally_desktop.content.problems import did_you_mean
from rally_desktop.core.levels import HUMAN, SITTERS
from rally_desktop.core.paper import CARD_MM, LARGEST_CARD_MM, PAPERS, SMALLEST_CARD_MM

BENCH_PARTS = ("rules", "bots", "rig", "saves", "flow", "screen", "phones")
_FEWEST_SEATS, _MOST_SEATS, _RIG_SEATS = 2, 8, 2
_RALLY_ONLY = ("track", "cards", "pack", "inventor", "rules", "upright")
_SET_UP = ("game", "seats", "seed", *_RALLY_ONLY)


class _Once(argparse.Action):
    """Stores an option's value. Left to itself, argparse would drop the first of two."""

    def __call__(
        self, parser: argparse.ArgumentParser, args: Any, value: Any, option: str | None = None
    ) -> None:
        given = vars(args).setdefault("given", set())
        if self.dest in given:
            advice = ": to add cards to a set, use --pack" if self.dest == "cards" else ""
            parser.error(f"{option} is given twice{advice}")
        given.add(self.dest)
        setattr(args, self.dest, value)


def parse(argv: Sequence[str] | None = None) -> argparse.Namespace:
    """The options with their defaults filled in. Bad usage exits with status 2."""
    parser = argparse.ArgumentParser(
        prog="rally",
        description="Steampunk Rally at one screen. With no command, opens the title screen.",
        epilog="`rally COMMAND --help` lists its options. `rally FILE` opens a file.",
    )
    parser.add_argument("--version", action="version", version=f"rally {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")
    for name, (job, add_options) in _COMMANDS.items():
        command = commands.add_parser(name, help=job, description=job)
        command.register("action", None, _Once)
        add_options(command)
    words = [*(sys.argv[1:] if argv is None else argv)]
    # As a desktop starts the program when a file is opened with it.
    if words and all(Path(word).suffix and not word.startswith("-") for word in words):
        return argparse.Namespace(command=None, opens=[*map(Path, words)])
    args = parser.parse_args(words, argparse.Namespace(opens=[]))
    if args.command == "render" and args.output.suffix.lower() != ".pdf":
        for name in filter(vars(args).get, ("paper", "card_size")):
            commands.choices["render"].error(f"--{name.replace('_', '-')} is for a .pdf")
    if args.command in ("play", "simulate"):
        if clash := _clash(args):
            commands.choices[args.command].error(clash)
        _fill_in_set_up(args)
        if args.seats and len(args.inventor or ()) > len(args.seats):
            commands.choices[args.command].error(
                "--inventor is given more often than there are seats"
            )
    return args


def _play(parser: argparse.ArgumentParser) -> None:
    start = parser.add_mutually_exclusive_group()
    start.add_argument("save", nargs="?", type=Path, metavar="SAVE", help="a save to continue")
    start.add_argument("--position", type=Path, metavar="FILE", help="start from a position file")
    parser.add_argument("--phones", action="store_true", help="let people play from their phones")
    parser.add_argument(
        "--listen", type=_address, metavar="HOST:PORT", help="where phones join (implies --phones)"
    )
    _set_up(parser)


def _edit(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="the file to open")


def _replay(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("save", type=Path, metavar="SAVE", help="a saved game")


def _review(parser: argparse.ArgumentParser) -> None:
    _replay(parser)
    parser.add_argument("--json", action="store_true", help="print the review as JSON")


def _check(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help="default: the shipped box"
    )
    parser.add_argument(
        "--pack",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help="a pack; several are checked against each other too",
    )
    parser.add_argument("--json", action="store_true", help="print what was read, as JSON")


def _verify(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="position files")


def _render(parser: argparse.ArgumentParser) -> None:
    add, source = parser.add_argument, parser.add_mutually_exclusive_group(required=True)
    source.add_argument("file", nargs="?", type=Path, metavar="FILE", help="what to draw")
    source.add_argument("--pack", type=Path, metavar="FILE", help="the same, for a pack")
    add("-o", "--output", required=True, type=Path, metavar="OUT", help=".png, or .pdf to print")
    add("--paper", choices=PAPERS, type=str.lower, help="of a PDF (default: a4)")
    add("--card-size", type=_card_size, metavar="MM", help=f"in a PDF (default: {CARD_MM})")


def _convert(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="PACK", help="the pack to read")
    add("-o", "--output", required=True, type=Path, metavar="OUT", help="its ending gives the form")
    add("--force", action="store_true", help="replace OUT if it is there")


def _simulate(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--games", type=_count, metavar="N", help="how many games to play (default: 200)")
    add("--jobs", type=_count, metavar="N", help="processes (default: 1; with --pack, every core)")
    add("--rotate", action="store_true", help="play each deal with the bots in every seat")
    add("--save-to", type=Path, metavar="DIR", help="write each game's save into this folder")
    add("--plot", type=Path, metavar="FILE", help="draw the results, as .png or .svg")
    add("--json", action="store_true", help="print the results as JSON")
    _set_up(parser)


def _bench(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    parser.add_argument("--only", choices=BENCH_PARTS, help="measure this part alone")


_COMMANDS = {
    "play": ("Go straight to the table", _play),
    "edit": ("Open the editor for a pack, a course or a tile", _edit),
    "replay": ("Step through a saved game", _replay),
    "review": ("Show a saved race's chances, luck and costliest decisions", _review),
    "check": ("Validate packs, cards, tiles, courses, positions or saves", _check),
    "verify": ("Run position files", _verify),
    "render": ("Draw a pack, card file, tile, course, position or save", _render),
    "convert": ("Write a pack as .yaml, .csv or .rallypack", _convert),
    "simulate": ("Play games between bots", _simulate),
    "bench": ("Measure speed and memory", _bench),
}


def _set_up(parser: argparse.ArgumentParser) -> None:
    """Defaults wait for `_fill_in_set_up`, so that None still means "not typed"."""
    add = parser.add_argument_group("set-up").add_argument
    add("--game", choices=("rally", "rig"), help="default: rally")
    add("--seats", type=_seats, metavar="KIND,KIND...", help=f"2 to 8 of {', '.join(SITTERS)}")
    add("--track", metavar="alps|hoverdrome|FILE", help="or a course's name (default: alps)")
    add("--cards", type=Path, metavar="FILE", help="a card file to use in place of the box's")
    add("--pack", action="append", type=Path, metavar="FILE", help="a pack to add; may be repeated")
    add("--inventor", action="append", metavar="NAME", help="for the next seat; may be repeated")
    add("--rules", choices=("revised", "first"), help="which printing (default: revised)")
    add("--upright", action="store_true", default=None, help="parts may not be turned")
    add("--seed", type=int, metavar="N", help="one seed gives one game (default: a fresh one)")


def _count(typed: str) -> int:
    try:
        count = int(typed)
    except ValueError:
        count = 0
    if count < 1:
        raise argparse.ArgumentTypeError(f"`{typed}` is not a whole number of 1 or more")
    return count


def _card_size(typed: str) -> float:
    with suppress(ValueError):
        if SMALLEST_CARD_MM <= float(typed) <= LARGEST_CARD_MM:
            return float(typed)
    raise argparse.ArgumentTypeError(
        f"`{typed}` is not a number from {SMALLEST_CARD_MM} to {LARGEST_CARD_MM}"
    )


def _seats(typed: str) -> tuple[str, ...]:
    seats = tuple(word.strip().lower() for word in typed.split(",") if word.strip())
    for seat in seats:
        if seat not in SITTERS:
            hint = did_you_mean(seat, SITTERS) or f": choose from {', '.join(SITTERS)}"
            raise argparse.ArgumentTypeError(f"`{seat}` is not a kind of seat{hint}")
    if not _FEWEST_SEATS <= len(seats) <= _MOST_SEATS:
        raise argparse.ArgumentTypeError(
            f"a game has {_FEWEST_SEATS} to {_MOST_SEATS} seats, not {len(seats)}"
        )
    return seats


def _address(typed: str) -> tuple[str, int]:
    host, _, port = typed.rpartition(":")
    if not (host and port.isdecimal() and int(port) < 2**16):
        raise argparse.ArgumentTypeError(f"`{typed}` is not HOST:PORT, such as 192.168.1.20:8000")
    return host.strip("[]"), int(port)


def _clash(args: argparse.Namespace) -> str | None:
    """Why the options do not go together, if they do not."""
    typed = [name for name in _SET_UP if getattr(args, name) is not None]
    if args.command == "play" and args.save and typed:
        return f"a save has its own set-up: leave out --{typed[0]}"
    if args.command == "play" and args.position and args.pack:
        return "a position has its own cards: leave out --pack"
    if args.command == "simulate" and HUMAN in (args.seats or ()):
        return "only bots play in a simulation: leave `human` out of --seats"
    if args.game == "rig":
        if args.seats and len(args.seats) != _RIG_SEATS:
            return f"Rig has exactly {_RIG_SEATS} seats, not {len(args.seats)}"
        if misplaced := [name for name in typed if name in _RALLY_ONLY]:
            return f"Rig has no use for --{misplaced[0]}"
    return None


def _fill_in_set_up(args: argparse.Namespace) -> None:
    for name in _SET_UP if args.command == "play" and args.position else ():
        if name != "seats" and getattr(args, name) is not None:
            print(f"warning: a position has its own set-up, so --{name} is unused", file=sys.stderr)
    args.game = args.game or "rally"
    args.track = args.track or "alps"
    args.rules = args.rules or "revised"
    args.pack = [*dict.fromkeys(args.pack or ())]
    args.upright = bool(args.upright)
    seated_by_file = args.command == "play" and (args.save or args.position)
    if args.seats is None and not seated_by_file:
        first = HUMAN if args.command == "play" else "normal"
        args.seats = (first, *["normal"] * (1 if args.game == "rig" else 3))
