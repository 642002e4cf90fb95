"""The menu of a game in progress."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from rally_desktop.content.newfile import write_new
from rally_desktop.content.textfile import write_safely
from rally_desktop.folders import user_data
from rally_desktop.table import HotSeat, savefile
from rally_desktop.table.setup import RACES
from rally_desktop.ui.app import App
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import abreast
from rally_desktop.ui.paint.glyphs import glyph
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.scene import Size
from rally_desktop.ui.scenes.almanac import open_almanac
from rally_desktop.ui.scenes.change_seats import Seating
from rally_desktop.ui.scenes.dice_page import DicePage
from rally_desktop.ui.scenes.joining import PHONES_TIP, USE_PHONES, open_phones
from rally_desktop.ui.scenes.log import open_log
from rally_desktop.ui.scenes.points import PointsSheet
from rally_desktop.ui.scenes.result import show_result
from rally_desktop.ui.scenes.review import leaving_label
from rally_desktop.ui.scenes.rewinding import Rewinding
from rally_desktop.ui.scenes.rules import open_rules
from rally_desktop.ui.scenes.seat_widgets import marker
from rally_desktop.ui.scenes.settings import open_settings
from rally_desktop.ui.widgets import (
    Decor,
    Label,
    NotedButton,
    Option,
    Sheet,
    choose_file,
    columns,
    cut_bottom,
    cut_top,
    message,
    prompt,
    show_keys,
)

_ROW, _GAP = 54, 10
_REDEALT = (
    "This game is still in play, so the copy has its hidden cards shuffled and other dice to come."
    " A finished game or a friendly table is copied exactly."
)
_NO_POINTS = "The copy is a single race: only this game counts for the championship."
_LOOKS = {
    "Full log": ("list", "Every move so far."),
    "Dice rolled": ("bars", "Who has been lucky."),
    "Result": ("flag", "The podium, the machines and the statistics."),
    "Championship": ("flag", "The points so far."),
    "Change seats": ("swap", "Take over a bot, hand a seat to one, or change a name."),
    USE_PHONES: ("phone", PHONES_TIP),
    "Rewind": ("rewind", "Go back to the start of an earlier phase."),
    "Name this game": ("pencil", "To find it among the saved games."),
    "Save a copy": ("save", "To keep this moment, or to send the game to someone."),
    "Copy position": ("copy", "This moment as text, to share as a puzzle or in a bug report."),
    "Rules": ("book", "Search the rules."),
    "Almanac": ("search", "Every card, inventor and Challenge."),
    "Keys": ("keys", "What each key does."),
    "Settings": ("sliders", "Size, speed, sound and tips."),
}


class GameMenu(Sheet):
    """Over the table's scene, which must be on top."""

    def __init__(self, app: App, client: HotSeat, keys: Sequence[tuple[str, str]]) -> None:
        super().__init__(app, "")
        self.client, self.table = client, client.table
        self.keys, self._table_scene = keys, app.scene
        self._stage: object = None

    def _groups(self) -> dict[str, list[Option]]:
        app, table = self.app, self.table
        lesson = "Not in a lesson, or when trying a card." if table.autosave is None else None
        cards = table.adapter.cards(table.record.game)
        points = Option("Championship", lambda: app.push(PointsSheet(app, table)))
        return {
            "The game": [
                *[points] * bool(table.setup.race_number),
                Option("Full log", lambda: open_log(app, table)),
                Option("Dice rolled", lambda: app.push(DicePage(app, table))),
                Option("Result", self._result, reason=lesson)
                if table.over
                else Option("Change seats", self._change_seats, reason=lesson),
                Option(USE_PHONES, self._phones, reason=lesson),
                Option("Rewind", self._rewind, reason=lesson or table.why_no_rewind()),
            ],
            "Saving": [
                Option("Name this game", self._name, reason=lesson),
                Option("Save a copy", self._save_copy, reason=lesson),
                Option("Copy position", self._copy_position),
            ],
            "The app": [
                Option("Rules", lambda: open_rules(app, table.adapter.key)),
                *([Option("Almanac", lambda: open_almanac(app, cards))] if cards else []),
                Option("Keys", lambda: show_keys(app, self.keys)),
                Option("Settings", lambda: open_settings(app)),
            ],
        }

    def layout(self, size: Size) -> None:
        px, add, table = self.app.px, self.form.add, self.table
        self.title = table.record.name or table.adapter.title
        groups = self._groups()
        room = self.frame(size, px(880), px(max(map(len, groups.values())) * (_ROW + _GAP) + 210))
        pawns = [marker(player, seat, px(56)) for seat, player in enumerate(table.players)]
        stage = "Round {}, {}".format(*table.adapter.stage(self.client.showing))
        stage = "The game is over" if table.over else stage
        if race := table.setup.race_number:
            stage = f"Race {race} of {RACES}" + ("" if table.over else f". {stage}")
        words = line(stage, px(26), face="italic")
        standing = abreast([abreast(pawns, px(4)), words], px(20))
        add(Decor.of(cut_top(room, px(56), px(18)), standing))
        resume = Option("Resume", style="primary")
        foot = room.copy()
        leave = Option(leaving_label(self.app, self._table_scene), self._leave)
        buttons = self.button_row(room, [leave, resume])
        self.form.focus(buttons[-1])
        foot = cut_bottom(foot, buttons[0].rect.height).move_to(width=buttons[0].rect.x - foot.x)
        if table.autosave:
            trouble = table.autosave.trouble
            saved = "This game is not saved." if trouble else "Saved after every move."
            seed = (
                "" if table.record.guarded else f" Seed {table.setup.seed}."
            )  # It tells every roll.
            add(Label(foot, saved + seed, 21, palette.BAD if trouble else palette.MUTED))
        for lane, heading in zip(columns(room, len(groups), px(24)), groups, strict=True):
            add(Label(cut_top(lane, px(36), px(8)), heading, 23, palette.BRASS, "title", "centre"))
            for option in groups[heading]:
                place = cut_top(lane, px(_ROW), px(_GAP))
                button = NotedButton(place, option.label, option.action or self.dismiss)
                drawing, button.tip = _LOOKS[option.label]
                button.reason, button.icon = option.reason, glyph(drawing, px(30))
                add(button)

    def update(self, dt: float) -> None:
        """Bots play on meanwhile."""
        if self._stage != (stage := self.table.adapter.stage(self.client.showing)):
            self._stage = stage
            self.refresh()

    def resume(self) -> None:
        self.refresh()

    def _result(self) -> None:
        self.dismiss()
        show_result(self.app, self.table)

    def _phones(self) -> None:
        self.dismiss()
        open_phones(self.app, self.client)

    def _change_seats(self) -> None:
        """In place of the menu, so that a bot which takes over is seen to play."""
        self.app.replace(Seating(self.app, self.client))

    def _rewind(self) -> None:
        self.app.replace(Rewinding(self.app, self.client))

    def _name(self) -> None:
        prompt(self.app, "Name this game", self.table.record.name, self.table.rename, "Name it")

    def _save_copy(self) -> None:
        def save(path: Path) -> None:
            try:
                write_safely(path, savefile.encode(self.table.saved().shareable()))
            except OSError as error:
                message(self.app, "The copy was not saved", f"{path}: {error.strerror}")
            else:
                said = [f"It is in {path}", *[_REDEALT] * self.table.record.guarded]
                said += [_NO_POINTS] * bool(self.table.setup.race_number)
                message(self.app, "The copy is saved", "\n\n".join(said))

        choose_file(self.app, "Save a copy", Path.home(), (".json",), save, "rally-game.json")

    def _copy_position(self) -> None:
        text = self.table.saved().shareable().record.position_text()
        path = user_data() / "positions" / f"position-{datetime.now():%Y%m%d-%H%M%S}.yaml"
        said = ["This moment is on the clipboard."] if self.app.copy(text) else []
        try:
            path = write_new(path, text.encode())
        except OSError as error:
            said.append(f"{path} could not be written: {error.strerror}.")
        else:
            said.append(f"It is in this file, which “rally play --position” opens:\n{path}")
        message(
            self.app, "Copy position", "\n\n".join([*said, *[_REDEALT] * self.table.record.guarded])
        )

    def _leave(self) -> None:
        def leave() -> None:
            self.dismiss()
            self.app.remove(self._table_scene)

        self.app.leave([self._table_scene], leave)
