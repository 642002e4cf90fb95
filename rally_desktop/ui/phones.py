"""The app's one server for phones. It follows the table from game to game, and ends with it.

No socket is opened until phones are asked for, or a game that they were playing goes on.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rally_desktop.phone import Phones
    from rally_desktop.table import Table
    from rally_desktop.ui.app import App


def at(app: App, table: Table) -> Phones | None:
    return app.phones if app.phones and app.phones.table is table else None


def start(app: App, table: Table, host: str | None = None, port: int | None = None) -> Phones:
    """On the home network, unless told. Raises OSError, and then an earlier server goes on."""
    from rally_desktop.phone import Phones, addresses
    from rally_desktop.ui.phone_pictures import paint

    started = Phones(host or addresses()[0], port, app.wake, paint)
    stop(app)
    started.attach(table)
    return _serving(app, started)


def follow(app: App, table: Table) -> None:
    """To the next game; or, after a restart, back to the one that phones were playing."""
    if app.phones:
        app.phones.attach(table)
    elif table.autosave is not None:
        from rally_desktop.phone import Phones
        from rally_desktop.ui.phone_pictures import paint

        if resumed := Phones.resume(table, app.wake, paint):
            _serving(app, resumed)


def stop(app: App) -> None:
    if app.phones:
        app.phones.close()
    app.phones = None


def _serving(app: App, phones: Phones) -> Phones:
    app.phones = phones
    print(phones.link, flush=True)
    return phones
