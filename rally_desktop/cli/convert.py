"""`rally convert`: write a pack again as YAML, CSV or a .rallypack."""

import argparse
import sys

from rally_desktop.cli import CommandError
from rally_desktop.content.packs import read_pack, write_pack
from rally_desktop.content.problems import printable


def run(args: argparse.Namespace) -> int:
    pack, output = read_pack(args.file), printable(args.output)
    if args.output.exists() and not args.force:
        raise CommandError(f"{output}: this file is there already; --force replaces it")
    for remark in pack.remarks:
        print(f"{printable(args.file)}: warning: {remark}", file=sys.stderr)
    write_pack(pack, args.output)
    print(f"Wrote {output}: {pack.summary}")
    return 0
