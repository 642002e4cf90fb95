"""From a menu to the table, or to a plain reason why not."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from rally_desktop.content.problems import BadFile
from rally_desktop.table import BadSave, CannotStart, HotSeat, Table
from rally_desktop.ui.app import App
from rally_desktop.ui.loading_overlay import LoadingOverlay, entering
from rally_desktop.ui.paint.steps import Steps, in_a_thread
from rally_desktop.ui.scene import Scene
from rally_desktop.ui.scenes.games import GAMES
from rally_desktop.ui.scenes.joining import open_phones
from rally_desktop.ui.tabletop.scene import TableScene
from rally_desktop.ui.widgets import Option, ask, message


def table_scene(app: App, table: Table) -> TableScene[Any]:
    from rally_desktop.ui.scenes.playing import Playing  # Its result screen starts games too.

    client = HotSeat(table)
    return GAMES[table.adapter.key].scene(app, client, Playing(app, client))


def sit_down(app: App, start: Callable[[], Table], *leaving: Scene, phones: bool = False) -> None:
    """Open a table in place of some scenes. If it cannot be opened they stay, and we say why."""
    steps = _sitting_down(app, start, leaving, phones)
    app.leave(leaving, lambda: app.push(LoadingOverlay(app, steps)))


def _sitting_down(
    app: App, start: Callable[[], Table], leaving: tuple[Scene, ...], phones: bool
) -> Steps:
    try:
        table = yield from in_a_thread(start)
    except BadSave as error:
        explain_bad_save(app, error, *leaving)
    except (BadFile, CannotStart) as error:
        message(app, "This game cannot start", str(error))
    else:
        yield from entering(scene := table_scene(app, table), *leaving)
        if phones:
            invite_phones(scene)


def invite_phones(scene: TableScene[Any], host: str | None = None, port: int | None = None) -> None:
    """In the next frame, when the table is on top."""
    if isinstance(client := scene.client, HotSeat):
        scene.app.soon(lambda: open_phones(scene.app, client, host, port))


def continue_game(app: App, path: Path, *leaving: Scene) -> None:
    sit_down(app, lambda: Table.open(path), *leaving)


def explain_bad_save(app: App, error: BadSave, *leaving: Scene) -> None:
    words = f"{error.in_short}\n\nThe file has been left as it is."
    if backup := error.backup:
        words += " Its backup, from a move earlier, can be opened."
        use = Option("Open the backup", lambda: continue_game(app, backup, *leaving), "primary")
        ask(app, "This save is damaged", words, [Option("Cancel"), use])
    else:
        message(app, "This save cannot be opened", words)
