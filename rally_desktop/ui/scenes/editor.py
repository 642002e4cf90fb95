"""Opening the right editor for some work, and offering back work that was never saved."""

from typing import Any

from rally_desktop.content.editing.opening import rescued_work
from rally_desktop.content.editing.pack_work import PackWork
from rally_desktop.content.editing.work import Work
from rally_desktop.content.packs import Pack
from rally_desktop.content.track.editing import plans, storage
from rally_desktop.content.track.editing.work import CourseWork, TileWork
from rally_desktop.content.track.tile import Side
from rally_desktop.ui.app import App
from rally_desktop.ui.editor.cards.editor import CardEditor, PackExits
from rally_desktop.ui.editor.course import CourseEditor
from rally_desktop.ui.editor.tile import TileEditor
from rally_desktop.ui.editor.work_editor import Exits, WorkEditor
from rally_desktop.ui.scenes.bench import open_bench
from rally_desktop.ui.scenes.race_setup import open_setup
from rally_desktop.ui.widgets import Option, message
from rally_desktop.ui.widgets.dialogs import Dialog


def editor_scene(app: App, work: Work[Any] | None = None) -> WorkEditor[Any]:
    """For the caller to push. Without work, it has a new course."""
    storage.mend_tilesets()
    editor = _editor(app, work or CourseWork(plans.new_plan(Side.ALPS)))
    if rescued := rescued_work():
        app.soon(lambda: _offer(editor, rescued))
    return editor


def open_editor(app: App) -> None:
    app.push(editor_scene(app))


def open_card_editor(app: App) -> None:
    app.push(editor_scene(app, PackWork(Pack())))


def _editor(app: App, work: Work[Any]) -> WorkEditor[Any]:
    if mistakes := work.left_out:
        words = "What could not be read is left out, or has a default. The file is untouched."
        title = f"The {work.noun} has mistakes"
        app.soon(lambda: message(app, title, f"{words}\n\n{mistakes}"))
    exits = Exits(_show, open_setup)
    if isinstance(work, PackWork):
        onward = PackExits(open_bench, lambda app, path: open_setup(app, pack=path))
        return CardEditor(app, work, exits, onward)
    if isinstance(work, CourseWork):
        return CourseEditor(app, work, exits)
    assert isinstance(work, TileWork)
    return TileEditor(app, work, exits)


def _show(editor: WorkEditor[Any], work: Work[Any]) -> None:
    """A tile opens above a course, to which its editor returns."""
    app = editor.app

    def take_its_place() -> None:
        app.push(_editor(app, work))
        app.remove(editor)

    if isinstance(editor, CourseEditor) and isinstance(work, TileWork):
        app.push(_editor(app, work))
    else:
        editor.saving.when_safe(take_its_place)


def _offer(editor: WorkEditor[Any], work: Work[Any]) -> None:
    name = f"the {work.noun} {work.title}" if work.title else f"a new {work.noun}"
    leave = work.rescue_copy.release
    options = [
        Option("Discard", work.give_up, "danger"),
        Option("Not now", leave),
        Option("Recover", lambda: _show(editor, work), "primary"),
    ]
    words = f"The editor closed before your changes to {name} were saved."
    editor.app.push(Dialog(editor.app, "Recover your work?", words, options, leave))
