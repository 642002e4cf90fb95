"""A file that is dropped on the window, or that a desktop starts the program with."""

from contextlib import suppress
from pathlib import Path

from rally_desktop.content.any_file import is_pack
from rally_desktop.content.editing.opening import read_work
from rally_desktop.content.problems import BadFile
from rally_desktop.content.track.editing.exports import read_export
from rally_desktop.table.saves import is_save
from rally_desktop.ui.app import App
from rally_desktop.ui.editor.pack_actions import import_pack
from rally_desktop.ui.scenes.editor import editor_scene
from rally_desktop.ui.scenes.starting import continue_game
from rally_desktop.ui.scenes.title import TitleScene
from rally_desktop.ui.widgets import message


def open_file(app: App, path: Path) -> None:
    """A pack is imported, a save goes on, and a course or a tile opens in its editor."""
    try:
        if is_pack(path) or (path.suffix.lower() == ".zip" and not _is_a_course(path)):
            import_pack(app, path, lambda _: app.toast("Switch it on in New race."))
        elif is_save(path):
            leaving = (scene for scene in app.scenes if not isinstance(scene, TitleScene))
            continue_game(app, path, *leaving)
        else:
            app.push(editor_scene(app, read_work(path)))
    except (BadFile, OSError) as error:
        words = f"A save, a pack, a course or a tile can be opened here.\n\n{error}"
        message(app, "That file cannot be opened", words)


def _is_a_course(archive: Path) -> bool:
    with suppress(BadFile):
        return bool(read_export(archive))
    return False
