"""Saving, leaving and reloading, with the questions that keep work from being lost."""

from collections.abc import Callable
from functools import partial
from typing import Any

from rally_desktop.content.editing.work import ChangedOnDisk, Work
from rally_desktop.content.problems import BadFile
from rally_desktop.content.textfile import tidy
from rally_desktop.ui.app import App
from rally_desktop.ui.editor.file_watcher import Watcher
from rally_desktop.ui.widgets import Option, ask, confirm, message, prompt

Errand = Callable[[], object]

_RESCUE_AFTER = 1.0


def attempt(app: App, failure: str, errand: Errand) -> bool:
    """Does something with files, or says why it could not be done."""
    try:
        errand()
    except BadFile as error:
        message(app, failure, str(error))
    except OSError as error:
        message(app, failure, f"{error.filename or 'The file'}: {error.strerror or error}")
    else:
        return True
    return False


class Saving:
    def __init__(self, app: App, work: Work[Any], on_change: Errand) -> None:
        self._app, self._work, self._on_change = app, work, on_change
        self._rescue_due = False
        self.watcher = Watcher(app, self._changed_on_disk)
        self.watcher.watch(work.files())

    def save(self, then: Errand | None = None) -> None:
        if not self._work.has_home:
            self.save_as(then)
            return
        try:
            self._write(self._work.save, then)
        except ChangedOnDisk:
            self._ask_which_goes_where(then)

    def save_as(self, then: Errand | None = None) -> None:
        work = self._work
        title = work.title or f"My {work.noun}"
        prompt(self._app, f"Name this {work.noun}", title, partial(self._named, then), "Save")

    def when_safe(self, then: Errand) -> None:
        """Go on once the work is saved, or given up."""
        work = self._work
        if not work.unsaved:
            then()
            return

        def give_up() -> None:
            work.give_up()
            self._on_change()
            then()

        options = [
            Option("Discard", give_up, "danger"),
            Option("Keep editing"),
            Option("Save", partial(self.save, then), "primary"),
        ]
        words = f"{work.title or f'This {work.noun}'} has changes that are not saved."
        ask(self._app, "Unsaved work", words, options)

    def note_change(self) -> None:
        """A copy is kept shortly after, in case the app or the machine should stop."""
        if not self._rescue_due:
            self._rescue_due = True
            self._app.after(_RESCUE_AFTER, self._keep_copy)

    def close(self) -> None:
        """Unless the work was saved or given up, its rescue copy stays."""
        self._rescue_due = False
        self._work.keep_rescue_copy()
        self._work.rescue_copy.release()
        self.watcher.stop()

    def _keep_copy(self) -> None:
        if self._rescue_due:
            self._rescue_due = False
            self._work.keep_rescue_copy()

    def _named(self, then: Errand | None, typed: str) -> None:
        work = self._work
        title = tidy(typed) or f"My {work.noun}"
        namesake = work.namesake(title)
        write = partial(self._write, partial(work.save_as, title, namesake), then)
        if namesake:
            words = f"You have a {work.noun} called {title} already. Replace it?"
            confirm(self._app, f"Replace {work.noun}", words, "Replace", write, danger=True)
        else:
            write()

    def _ask_which_goes_where(self, then: Errand | None) -> None:
        work = self._work
        as_copy = partial(work.save_as, f"Copy of {work.title}")
        options = [
            Option("Cancel"),
            Option("Save in its place", partial(self._write, work.save_over, then)),
            Option("Save as a copy", partial(self._write, as_copy, then), "primary"),
        ]
        words = (
            f"The file of this {work.noun} may have changed since you began. Both versions are "
            "kept: if you save in its place, the other gets a number after its file's name."
        )
        ask(self._app, "Two versions", words, options)

    def _write(self, write: Errand, then: Errand | None) -> None:
        saved = attempt(self._app, "Not saved", write)
        self.watcher.watch(self._work.files())
        if saved:
            self._app.toast(f"Saved as {self._work.path}", "good")
            self._on_change()
            if then:
                then()

    def _changed_on_disk(self) -> None:
        if self._work.unsaved:
            words = f"Another program has changed this {self._work.noun}, and so have you. "
            words += "If you reload it, Undo brings your own changes back."
            confirm(self._app, "Changed on disk", words, "Reload", self._reload, no="Keep mine")
        else:
            self._reload()

    def _reload(self) -> None:
        try:
            self._work.reload()
        except BadFile as error:
            self._app.toast(f"Not reloaded. {error.problems[0]}", "bad")
        else:
            self._app.toast("Reloaded: the file changed on disk.")
            self.watcher.watch(self._work.files())
            self._on_change()
