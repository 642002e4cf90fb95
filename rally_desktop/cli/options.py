"""The commands and their options. Nothing heavy is imported here, so `--help` is instant."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from rally_desktop import __version__
from rally_desktop.content.problems import did_you_mean
from rally_desktop.core.levels import HUMAN, SITTERS

BENCH_PARTS = ("rules", "bots", "rig", "saves", "flow", "screen", "phones")
_FEWEST_SEATS, _MOST_SEATS, _RIG_SEATS = 2, 8, 2
_RALLY_ONLY = ("track", "cards", "rules", "upright")
_SET_UP = ("game", "seats", "seed", *_RALLY_ONLY)


def parse(argv: Sequence[str] | None = None) -> argparse.Namespace:
    """The options with their defaults filled in. Bad usage exits with status 2."""
    parser = argparse.ArgumentParser(
        prog="rally",
        description="Steampunk Rally at one screen. With no command, opens the title screen.",
        epilog="`rally COMMAND --help` lists a command's options.",
    )
    parser.add_argument("--version", action="version", version=f"rally {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")
    for name, (job, add_options) in _COMMANDS.items():
        add_options(commands.add_parser(name, help=job, description=job))
    args = parser.parse_args(argv)
    if args.command in ("play", "simulate"):
        if clash := _clash(args):
            commands.choices[args.command].error(clash)
        _fill_in_set_up(args)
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


def _check(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help="default: the shipped box"
    )
    parser.add_argument("--json", action="store_true", help="print what was read, as JSON")


def _verify(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="position files")


def _render(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="what to draw")
    parser.add_argument(
        "-o", "--output", required=True, type=Path, metavar="OUT.png", help="the picture to write"
    )


def _simulate(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--games", required=True, type=_count, metavar="N", help="how many games to play")
    add("--jobs", default=1, type=_count, metavar="N", help="worker processes (default: 1)")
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
    "edit": ("Open the track editor", _edit),
    "replay": ("Step through a saved game", _replay),
    "check": ("Validate cards, tiles, courses, positions or saves", _check),
    "verify": ("Run position files", _verify),
    "render": ("Draw a course, tile, card file, position or save", _render),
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
    if args.command == "simulate" and HUMAN in (args.seats or ()):
        return "only bots play in a simulation: leave `human` out of --seats"
    if args.game == "rig":
        if args.seats and len(args.seats) != _RIG_SEATS:
            return f"Rig has exactly {_RIG_SEATS} seats, not {len(args.seats)}"
        if misplaced := [name for name in typed if name in _RALLY_ONLY]:
            return f"Rig has no use for --{misplaced[0]}"
    return None


def _fill_in_set_up(args: argparse.Namespace) -> None:
    args.game = args.game or "rally"
    args.track = args.track or "alps"
    args.rules = args.rules or "revised"
    args.upright = bool(args.upright)
    seated_by_file = args.command == "play" and (args.save or args.position)
    if args.seats is None and not seated_by_file:
        first = HUMAN if args.command == "play" else "normal"
        args.seats = (first, *["normal"] * (1 if args.game == "rig" else 3))
