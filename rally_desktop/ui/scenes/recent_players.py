"""The people who have played lately, and a row of buttons that seats them."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

import pygame

from rally_desktop.core.phrases import short_name
from rally_desktop.core.tuples import replaced
from rally_desktop.table import Player
from rally_desktop.table.record import plain_name
from rally_desktop.ui.app import App
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.widgets import Button, Form, Label, cut_left

Players = tuple[Player, ...]

_MOST = 12
_TYPE = "Type a name to give that seat to a person. Enter goes to the next."


def remember_people(app: App, players: Iterable[Player]) -> None:
    names = [*(one.name for one in players if one.bot is None), *app.settings.recent_players]
    app.change_settings(recent_players=_distinct(names))


def lay_recent_players(
    form: Form,
    row: pygame.Rect,
    players: Callable[[], Players],
    most: int,
    on_change: Callable[[Players], object],
) -> None:
    """As many as fit. Those who are seated are lit, and a click gives their seat to a bot."""
    px, names = form.app.px, _distinct(form.app.settings.recent_players)
    if not names:
        form.add(Label(row, _TYPE, 21, palette.MUTED, "italic"))
        return

    def press(name: str) -> None:
        now, seat = players(), _seat_of(players(), name)
        on_change(_seated(now, name) if seat is None else _vacated(now, seat))

    form.add(Label(cut_left(row, px(76)), "Recent", 21, palette.MUTED))
    full = len(players()) >= most and all(one.name and not one.bot for one in players())
    for name in names:
        width = max(px(64), line(short_name(name), px(22), face="bold").width + px(28))
        if width > row.width:
            break
        place = cut_left(row, width, px(8))
        button = form.add(Button(place, short_name(name), partial(press, name), size=22))
        button.selected = _seat_of(players(), name) is not None
        button.tip = "Give up this seat." if button.selected else "Take a seat."
        button.reason = "Every seat is taken." if full and not button.selected else None


def _distinct(names: Iterable[str]) -> tuple[str, ...]:
    found: dict[str, str] = {}
    for name in filter(None, map(plain_name, names)):
        found.setdefault(name.casefold(), name)
    return tuple(found.values())[:_MOST]


def _seat_of(players: Players, name: str) -> int | None:
    people = [None if one.bot else plain_name(one.name).casefold() for one in players]
    return people.index(name.casefold()) if name.casefold() in people else None


def _seated(players: Players, name: str) -> Players:
    """In the first person's seat that has no name, or else the first bot's, or else a new one."""
    free = [seat for seat, one in enumerate(players) if one.bot or not one.name]
    if not free:
        return *players, Player(name)
    seat = min(free, key=lambda seat: (players[seat].name != name, bool(players[seat].bot)))
    return replaced(players, seat, replace(players[seat], name=name, bot=None))


def _vacated(players: Players, seat: int) -> Players:
    """The last person's seat is left for another person."""
    level = next((one.bot for one in players if one.bot), "normal")
    alone = sum(one.bot is None for one in players) == 1
    return replaced(players, seat, Player(bot=None if alone else level))
