"""From the set-up options of `play` and `simulate` to a game's set-up."""

from argparse import Namespace

from rally_desktop.table.setup import Setup, seated_as


def setup_from(args: Namespace) -> Setup:
    cards = None if args.cards is None else str(args.cards)
    players = seated_as(args.seats, args.inventor or ())
    rules = args.rules, args.upright, args.seed
    return Setup(args.game, players, args.track, cards, *rules, packs=tuple(map(str, args.pack)))
