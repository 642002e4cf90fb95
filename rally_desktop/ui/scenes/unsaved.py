"""The question that stands between a game that is not on disk and its end."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from rally_desktop.table import Table
from rally_desktop.ui.app import App
from rally_desktop.ui.widgets import Option, ask, choose_file, message
from rally_desktop.ui.widgets.dialogs import Dialog


class UnsavedGame:
    def __init__(self, app: App, table: Table) -> None:
        self._app, self._table = app, table
        self._settled = False
        self._dialog: Dialog | None = None

    def may_leave(self, then: Callable[[], object]) -> bool:
        """Try once more to save. If that fails, ask, and call `then` unless the user goes back."""
        if self._settled or self._is_saved():
            return True
        options = [
            Option("Lose it", partial(self._go_on, then), "danger"),
            Option("Try again", then),
            Option("Save elsewhere…", partial(self._choose_place, then), "primary"),
        ]
        if self._dialog:  # The window may be closed twice.
            self._app.remove(self._dialog)
        self._dialog = Dialog(self._app, "Not saved", self._words(), [Option("Cancel"), *options])
        self._app.push(self._dialog)
        return False

    def save_now(self) -> None:
        """For a game that goes on."""
        if not self._is_saved():
            elsewhere = Option("Save elsewhere…", partial(self._choose_place, lambda: None))
            ask(
                self._app,
                "Not saved",
                self._words(),
                [elsewhere, Option("Play on", style="primary")],
            )

    def _is_saved(self) -> bool:
        return self._table.autosave is None or self._table.autosave.finish()

    def _words(self) -> str:
        assert self._table.autosave is not None
        return (
            f"This game could not be saved in {self._table.autosave.trouble}.\n\n"
            "Make room there, or save it somewhere else."
        )

    def _choose_place(self, then: Callable[[], object]) -> None:
        def save(path: Path) -> None:
            try:
                self._table.save_to(path)
            except OSError as error:
                message(self._app, "Still not saved", f"{path}: {error.strerror or error}")
            else:
                self._app.toast(f"Saved as {path}", "good")
                self._go_on(then)

        choose_file(self._app, "Save the game", Path.home(), (".json",), save, "rally-game.json")

    def _go_on(self, then: Callable[[], object]) -> None:
        self._settled = True
        then()
        self._settled = False
