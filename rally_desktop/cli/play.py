"""`rally` opens the title screen, and `rally play` the table."""

import argparse
import gc
from contextlib import suppress
from functools import partial
from pathlib import Path

from rally_desktop.cli import CommandError
from rally_desktop.ui.app import App
from rally_desktop.ui.scene import Scene
from rally_desktop.ui.scenes import launch
from rally_desktop.ui.scenes.title import first_title
from rally_desktop.ui.window import has_display


def run(args: argparse.Namespace) -> int:
    return launch.run(partial(_title, args.opens)) if args.command is None else _play(args)


def _title(files: list[Path], app: App) -> Scene:
    for path in files:
        app.soon(partial(app.open_file, path))
    return first_title(app)


def _play(args: argparse.Namespace) -> int:
    # Imported here, so that the title screen does not wait for the rules.
    from rally_desktop.cli.setups import setup_from
    from rally_desktop.content.position import read_positions
    from rally_desktop.table import CannotStart, Table
    from rally_desktop.table.saves import delete_save
    from rally_desktop.table.setup import seated_as
    from rally_desktop.ui.scenes.starting import invite_phones, table_scene

    gc.freeze()  # As the title screen would: a collection through the modules stalls a frame.
    phones = args.phones or args.listen
    # Before the window opens, so that a bad file is reported with or without a display.
    try:
        if args.save:
            table = Table.open(args.save)
        elif args.position:
            position = read_positions(args.position)[0]
            table = Table.from_position(position, seated_as(args.seats or ()))
        else:
            setup = setup_from(args)
            table = Table.new(setup.for_phones() if phones else setup)
    except CannotStart as error:
        raise CommandError(str(error)) from error
    if not has_display():
        unplayed = None if args.save or not table.autosave else table.autosave.path
        table.close()
        if unplayed:
            with suppress(OSError):
                delete_save(unplayed)

    def first(app: App) -> Scene:
        scene = table_scene(app, table)
        if phones:
            invite_phones(scene, *args.listen or ())
        return scene

    return launch.run(first)
