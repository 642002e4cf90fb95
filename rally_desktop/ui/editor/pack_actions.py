"""Importing, exporting and printing a pack: what the editor and the menus both offer."""

from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from rally_desktop.content.packs import ENDING, Pack, library, read_pack, write_pack
from rally_desktop.content.problems import BadFile
from rally_desktop.content.track.editing import storage
from rally_desktop.ui.app import App
from rally_desktop.ui.paint.print_and_play import write_pdf
from rally_desktop.ui.widgets import Option, ask, choose_file, menu, message

_FORMS = {
    ENDING: "One file to send (.rallypack)",
    ".csv": "A spreadsheet (.csv)",
    ".yaml": "Text (.yaml)",
}


def import_pack(app: App, path: Path, then: Callable[[Path], object] = lambda _: None) -> None:
    """Copies it to the user's packs, and gives `then` the copy."""
    try:
        pack = read_pack(path)
    except BadFile as error:
        message(app, "This pack cannot be imported", str(error))
        return

    def keep(copy: Path) -> None:
        if _written(app, "Not imported", pack, copy):
            app.toast(f"Imported {pack.label}: {pack.summary}.", "good")
            for remark in pack.remarks[:3]:
                app.toast(f"In {path.name}, {remark}.", "warning")
            then(copy)

    if copy := library.copy_of(pack):
        app.toast(f"{pack.label} is among your packs already.")
        then(copy)
    elif namesake := library.namesake_of(pack):
        options = [
            Option("Cancel"),
            Option("Replace it", lambda: keep(namesake), "danger"),
            Option("Keep both", lambda: keep(library.free_path(pack)), "primary"),
        ]
        words = f"You have a different pack in {namesake.name}. The new one has {pack.summary}."
        ask(app, "A pack of that name", words, options)
    else:
        keep(library.free_path(pack))


def export_pack(app: App, pack: Pack) -> None:
    def write(path: Path) -> None:
        if _written(app, "Not exported", replace(pack, name=pack.label), path):
            app.toast(f"Exported to {path}", "good")

    where = partial(_ask_where, app, "Export the pack", pack, write)
    forms = [Option(words, partial(where, ending)) for ending, words in _FORMS.items()]
    menu(app, "Export as", [*forms, Option("Cancel")])


def print_pack(app: App, pack: Pack) -> None:
    def on(paper: str) -> Callable[[], None]:
        begin = partial(_print, app, pack, paper)
        return partial(_ask_where, app, "Save the PDF", pack, begin, ".pdf")

    words = "A PDF of every copy of its cards, with backs and cut marks. Which paper do you have?"
    options = [Option("Cancel"), Option("Letter", on("letter")), Option("A4", on("a4"), "primary")]
    ask(app, "Print and play", words, options)


def _print(app: App, pack: Pack, paper: str, path: Path) -> None:
    """In a process of its own: the painters' caches are for one thread, and for screen sizes."""

    def tell(job: Future[None]) -> None:
        if error := job.exception():
            app.soon(lambda: message(app, "No PDF was made", _cause(error, path)))
        else:
            app.toast(f"Ready to print: {path}", "good")

    worker = ProcessPoolExecutor(1, get_context("spawn"))
    worker.submit(write_pdf, pack, path, paper).add_done_callback(tell)
    worker.shutdown(wait=False)
    app.toast(f"Making {path.name}…")


def _ask_where(
    app: App, title: str, pack: Pack, on_path: Callable[[Path], object], ending: str
) -> None:
    choose_file(app, title, Path.home(), [ending], on_path, storage.file_name(pack.label) + ending)


def _written(app: App, failure: str, pack: Pack, path: Path) -> bool:
    try:
        write_pack(pack, path)
    except (BadFile, OSError) as error:
        message(app, failure, _cause(error, path))
        return False
    return True


def _cause(error: BaseException, path: Path) -> str:
    return f"{path}: {error.strerror}" if isinstance(error, OSError) else str(error)
