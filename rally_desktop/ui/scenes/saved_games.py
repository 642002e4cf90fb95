"""The saved games: to continue, replay, name or delete."""

from collections.abc import Callable
from datetime import date, datetime
from pathlib import Path

import pygame

from rally_desktop.core.phrases import in_mid_sentence, listed
from rally_desktop.table import BadSave, Replay
from rally_desktop.table.saves import (
    Listed,
    Summary,
    delete_save,
    list_saves,
    read_save,
    rename_save,
)
from rally_desktop.table.setup import RACES
from rally_desktop.ui.app import App
from rally_desktop.ui.input import DELETE
from rally_desktop.ui.loading_overlay import LoadingOverlay, entering
from rally_desktop.ui.paint import icons, palette, posters, svg
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.stand_ins import readable
from rally_desktop.ui.paint.steps import Steps, in_a_thread
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.scene import Size
from rally_desktop.ui.scenes.games import GAMES
from rally_desktop.ui.scenes.page import Page
from rally_desktop.ui.scenes.replay import ReplayScene
from rally_desktop.ui.scenes.seat_widgets import SITTERS, marker
from rally_desktop.ui.scenes.starting import continue_game, explain_bad_save
from rally_desktop.ui.widgets import (
    Button,
    Decor,
    Label,
    Painting,
    ScrollList,
    choose_file,
    columns,
    confirm,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    is_key,
    message,
    prompt,
    rows,
)


def _when(saved: datetime) -> str:
    local = saved.astimezone()
    days = {0: "Today", 1: "Yesterday"}
    day = days.get((date.today() - local.date()).days, f"{local.day} {local:%B %Y}")
    return f"{day}, {local:%H:%M}"


def _stage(game: Summary) -> str:
    where = f"Championship, race {game.race} of {RACES}" if game.race else game.course or "Rig"
    if not game.over:
        return f"{where}. Round {game.round}, {game.phase}"
    if game.race:
        return "A finished championship" if game.finished else f"{where} is over"
    names = listed(in_mid_sentence(game.players[seat].name) for seat in game.winners)
    won = f"Won by {readable(names, game.players)} in round {game.round}"
    return f"{where}. {won if names else 'Drawn'}"


def _name(save: Listed) -> str:
    return readable(save.summary.title, save.summary.players) if save.summary else save.path.name


def _emblem(game: Summary, size: int) -> pygame.Surface:
    return icons.icon("flag", size) if game.course else svg.picture("rig/marks/rotor", size)


class SavedGames(Page):
    keys = (("F2", "Name the game"), ("Delete", "Delete the game"))

    def __init__(self, app: App) -> None:
        super().__init__(app, "Saved games")
        self.save: Listed | None = None
        self.resume()

    def resume(self) -> None:
        self.saves = list_saves()
        self._damage: dict[Path, BadSave] = {}
        """What came to light only when a whole file was read."""
        same = [each for each in self.saves if self.save and each.path == self.save.path]
        self.save = next(iter(same or self.saves), None)
        self.refresh()

    def layout(self, size: Size) -> None:
        px, add = self.app.px, self.form.add
        room = self.frame(size)
        browse = self.bar_button("Open a file…", self._browse, 180)
        if self.save is None:
            room = self.panel(room.inflate(px(820) - room.width, px(330) - room.height))
            add(Decor.of(cut_top(room, px(170)), posters.emblem(px(260))))
            add(Label(cut_top(room, px(50)), "No games yet", 32, palette.BRASS, "title", "centre"))
            add(Label(room, "A game is saved here after every move.", 24, align="centre"))
            self.form.focus(browse)
            return
        left, right = columns(room, 2, px(20))
        listing = ScrollList(
            self.panel(left),
            self.saves,
            px(96),
            self._paint_row,
            self._show,
            self._continue,
            label=_name,
            selected=self.saves.index(self.save),
        )
        self.form.focus(add(listing))
        self._lay_detail(self.panel(right), self.save)

    def _lay_detail(self, room: pygame.Rect, save: Listed) -> None:
        px, add, game = self.app.px, self.form.add, save.summary
        add(Label(cut_top(room, px(44), px(8)), _name(save), 28, palette.BRASS, "title"))
        foot = cut_bottom(room, px(58), px(16))
        go = cut_right(foot, px(250), px(12))
        unread = None if game else "This file cannot be read."
        remove, rename, replay = columns(foot, 3, px(12))
        add(Button(remove, "Delete", self._delete, "danger"))
        add(Button(rename, "Name it", self._rename, reason=unread))
        add(Button(replay, "Replay", lambda: self._replay(save), reason=unread))
        label = "Open" if game is None else "See the result" if game.finished else "Continue"
        add(Button(go, label, lambda: self._continue(save), "primary", size=27))
        if error := save.error or self._damage.get(save.path):
            offer = "Open offers its backup." if error.backup else "It has no backup to open."
            words = f"{error.in_short[:600]}\n\nThe file has been left as it is. {offer}"
            add(Decor.of(cut_top(room, room.height // 3), icons.icon("damage", px(140))))
            add(Label(room.inflate(-px(60), 0), words, 24, palette.BAD, align="centre", wrap=True))
        elif game:
            self._lay_game(room, save.path, game)

    def _lay_game(self, room: pygame.Rect, path: Path, game: Summary) -> None:
        px, add = self.app.px, self.form.add
        down = -(-len(game.players) // 2)
        seats = cut_bottom(room, down * px(48), px(14))
        rim = max(2, px(3))

        def paint(surface: pygame.Surface) -> Steps:
            try:
                record = yield from in_a_thread(lambda: read_save(path))
                surface.blit((yield from GAMES[game.game].thumbnail(record, surface.size)))
            except BadSave as damage:
                self._damage[path] = damage
                self.app.soon(self.refresh)

        add(Painting(room.inflate(-rim, -rim), str(path), paint, game.saved))
        add(Decor(room, lambda on, at: draw_panel(on, at, None, palette.BRASS_DARK, 2 * rim, rim)))
        places = [place for row in rows(seats, down) for place in columns(row, 2, px(28))]
        for seat, (place, player) in enumerate(zip(places, game.players, strict=False)):
            add(Decor.of(cut_left(place, px(34), px(10)), marker(player, seat, px(42))))
            sitter = cut_right(place, px(116))
            add(Label(place, readable(player.name, game.players), 23, face="bold"))
            add(Label(sitter, SITTERS[player.bot], 21, palette.MUTED, align="right"))

    def _paint_row(
        self, surface: pygame.Surface, row: pygame.Rect, save: Listed, lit: bool
    ) -> None:
        px, game = self.app.px, save.summary
        room = row.inflate(-px(28), -px(22))
        emblem = cut_left(room, px(56), px(16))
        top, bottom = rows(room, 2)
        if game:
            mark = posters.trophy(px(56)) if game.finished else _emblem(game, px(52))
            date_place = put(
                surface, line(_when(game.saved), px(21), palette.MUTED), midright=top.midright
            )
            top.width -= date_place.width + px(14)
            pinned = game.players if bottom.width > px(560) else ()
            pins = cut_right(bottom, px(22) * len(pinned) + px(8), px(10))
            for seat, player in enumerate(pinned):
                put(
                    surface,
                    marker(player, seat, px(36)),
                    topleft=pins.move(px(22) * seat, 0).topleft,
                )
            words, colour = _stage(game), palette.MUTED
        else:
            mark, colour = icons.icon("damage", px(52)), palette.BAD
            words = "From a newer release" if save.error and save.error.newer else "Damaged"
        put(surface, mark, center=emblem.center)
        ink = palette.BRASS_LIT if lit else palette.PARCHMENT
        put(surface, line(_name(save), px(25), ink, "bold", top.width), midleft=top.midleft)
        put(surface, line(words, px(22), colour, width=bottom.width), midleft=bottom.midleft)

    def handle(self, event: pygame.Event) -> None:
        if is_key(event, *DELETE):
            self._delete()
        elif is_key(event, pygame.K_F2):
            self._rename()
        else:
            super().handle(event)

    def _show(self, save: Listed) -> None:
        self.save = save
        self.refresh()

    def _continue(self, save: Listed) -> None:
        continue_game(self.app, save.path, self)

    def _browse(self) -> None:
        def opened(path: Path) -> None:
            continue_game(self.app, path, self)

        choose_file(self.app, "Open a saved game", Path.cwd(), (".json",), opened)

    def _replay(self, save: Listed) -> None:
        self.app.push(LoadingOverlay(self.app, self._opening_replay(save.path)))

    def _opening_replay(self, path: Path) -> Steps:
        try:
            replay = yield from in_a_thread(lambda: Replay.open(path))
        except BadSave as error:
            explain_bad_save(self.app, error, self)
        else:
            yield from entering(ReplayScene(self.app, replay, self))

    def _rename(self) -> None:
        if (save := self.save) and save.summary:

            def name(text: str) -> None:
                self._change(lambda: rename_save(save.path, text))

            prompt(self.app, "Name this game", save.summary.name, name, "Name it")

    def _delete(self) -> None:
        if save := self.save:

            def delete() -> None:
                self._change(lambda: delete_save(save.path))

            words = f"{_name(save)}\n\nIt cannot be brought back."
            confirm(self.app, "Delete this game?", words, "Delete", delete, danger=True)

    def _change(self, change: Callable[[], object]) -> None:
        try:
            change()
        except BadSave as error:
            message(self.app, "Nothing was changed", error.in_short)
        except OSError as error:
            message(self.app, "Nothing was changed", error.strerror or str(error))
        self.resume()
