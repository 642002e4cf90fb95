"""The title screen. What it leads to is imported on the way there, so that it opens at once."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

import pygame

from rally_desktop import __version__
from rally_desktop.content.problems import BadFile
from rally_desktop.ui.app import App
from rally_desktop.ui.paint import icons, palette, posters, svg
from rally_desktop.ui.paint.blocks import blank, centred, put, stacked
from rally_desktop.ui.paint.stand_ins import readable
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.scene import Scene, Size
from rally_desktop.ui.scenes.loading import lettering, loading
from rally_desktop.ui.scenes.page import blueprint
from rally_desktop.ui.widgets import (
    MENU_KEYS,
    Button,
    Decor,
    Label,
    NotedButton,
    columns,
    cut_right,
    cut_top,
    is_key,
    message,
    show_keys,
)

_COLUMN, _MENU, _TALL, _SHORT, _GAP = 560, 494, 78, 50, 10
_ROOM_FOR_EMBLEM = 880


@lru_cache(maxsize=2)
def _brass_letters(words: str, size: int) -> pygame.Surface:
    """Polished from the top down, over a shadow."""
    letters = line(words, size, (255, 255, 255), "title").copy()
    shadow = letters.copy()
    shadow.fill((0, 0, 0, 170), special_flags=pygame.BLEND_RGBA_MULT)
    for y in range(letters.height):
        shade = min(1.0, max(0.0, 2 * y / letters.height - 0.5))
        tint = pygame.Color(255, 240, 184).lerp((190, 134, 40), shade)
        letters.fill(tint, (0, y, letters.width, 1), pygame.BLEND_RGBA_MULT)
    drop = size // 24
    whole = blank(letters.width + drop, letters.height + drop)
    whole.blits([(shadow, (drop, drop)), (letters, (0, 0))])
    return whole.subsurface(whole.get_bounding_rect())


def _logo(app: App) -> tuple[pygame.Surface, pygame.Rect]:
    """The name, and its place at the head of the menu."""
    px, (width, height) = app.px, app.size
    rows = (
        posters.emblem(px(210)),
        _brass_letters("RALLY", px(132)),
        _brass_letters("D E S K T O P", px(44)),
        line("An unofficial table for Steampunk Rally", px(24), face="italic"),
    )
    shown = rows if height >= px(_ROOM_FOR_EMBLEM) else rows[1:]
    logo = stacked([centred(row, px(_COLUMN)) for row in shown], px(12))
    left = max(px(50), width // 5 - logo.width // 2)
    return logo, logo.get_rect(topleft=(left, (height - logo.height - px(_MENU)) // 2))


def _game_to_continue() -> tuple[Path, str] | None:
    from rally_desktop.table import BadSave
    from rally_desktop.table.savefile import read_summary
    from rally_desktop.table.saves import latest_save
    from rally_desktop.table.setup import RACES

    if (path := latest_save()) is None:
        return None
    try:
        game = read_summary(path)
    except BadSave:
        return path, "From the last game's backup"
    if game.over:
        stage = f"After race {game.race} of {RACES}"
    else:
        stage = f"Race {game.race}, round {game.round}" if game.race else f"Round {game.round}"
    return path, f"{stage}: {readable(game.title, game.players)}"


def first_title(app: App) -> Scene:
    """Shows the picture and the name at once, since looking for saves loads both games' rules."""
    put(app.surface, posters.title_picture(app.size))
    app.surface.blit(*_logo(app))
    pygame.event.pump()
    app.window.present()
    return TitleScene(app)


class TitleScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._latest = _game_to_continue()

    def resume(self) -> None:
        before, self._latest = self._latest, _game_to_continue()
        if self._latest != before:
            self.form.focus(None)
        self.refresh()

    def layout(self, size: Size) -> None:
        px, add = self.app.px, self.form.add
        logo, head = _logo(self.app)
        add(Decor.of(head, logo))
        room = head.move_to(top=head.bottom + px(22), height=px(_MENU))
        room.width -= (room.width + px(_GAP)) % 12  # So that three or four end where one does.
        self._lay_games([cut_top(room, px(_TALL), px(_GAP)) for _ in range(4)])
        cut_top(room, px(10))
        places = [
            place
            for across in (3, 4)
            for place in columns(cut_top(room, px(_SHORT), px(_GAP)), across, px(_GAP))
        ]
        rest = {
            "Saved games": self._saved_games,
            "Card editor": self._card_editor,
            "Track editor": self._editor,
            "Almanac": self._almanac,
            "Rules": self._rules,
            "Settings": self._settings,
            "Credits": self._credits,
        }
        for place, (label, action) in zip(places, rest.items(), strict=True):
            add(Button(place, label, action, size=23))
        foot = pygame.Rect(px(24), size[1] - px(60), size[0] - px(48), px(44))
        keys, leave = columns(cut_right(foot, px(210)), 2, px(_GAP))
        add(Button(keys, "Keys", self._keys, tip="F1", size=22))
        add(Button(leave, "Quit", self.app.quit, size=22))
        version = foot.move_to(top=px(4), right=leave.right)
        add(Label(version, f"Version {__version__}", 21, palette.MUTED, align="right"))

    def _lay_games(self, places: list[pygame.Rect]) -> None:
        """Each keeps its place. The likeliest wish is in brass: to go on, to learn, or to race."""
        px, add, settings = self.app.px, self.form.add, self.app.settings
        latest = self._latest[1] if self._latest else "No game is in progress"
        games: list[tuple[str, str, str, Callable[[], None]]] = [
            ("Continue", latest, "motion", self._continue),
            ("New race", "One race, or a championship", "flag", self._race),
            ("Learn to play", "Short lessons, played at the table", "bulb-lit", self._lessons),
            ("Rig", "A five-minute dice game for two", "", self._rig),
        ]
        been_here = settings.lessons_done or settings.last_setup
        likeliest = "Continue" if self._latest else "New race" if been_here else "Learn to play"
        again = Button(cut_right(places[1], px(150), px(_GAP)), "Rematch", self._rematch, size=23)
        again.tip = "Start at once, with the last set-up."
        again.reason = None if "rally" in settings.last_setup else "No race has been set up yet."
        for place, (label, note, icon, action) in zip(places, games, strict=True):
            picture = icons.icon(icon, px(48)) if icon else svg.picture("rig/marks/rotor", px(48))
            button = add(NotedButton(place, label, action, size=29))
            button.icon, button.note = picture, note
            if label == likeliest:
                button.style = "primary"
                self.form.focus(button)
            if label == "Continue" and not self._latest:
                button.reason = "A game that you leave unfinished waits here."
            if label == "New race":
                add(again)

    def update(self, dt: float) -> None:
        if self.app.work_on(loading()) and self.app.work_on(lettering(self.app.scale)):
            blueprint(self.app.size, self.app.scale)  # The next page's paper.

    def draw(self, surface: pygame.Surface) -> None:
        put(surface, posters.title_picture(surface.size))

    def receive(self, event: pygame.Event) -> None:
        try:
            super().receive(event)
        except BadFile as error:
            message(self.app, "A file in the box has a mistake", str(error))

    def handle(self, event: pygame.Event) -> None:
        if is_key(event, pygame.K_F1):
            self._keys()
        elif event.type == pygame.DROPFILE:
            self.take_file(Path(event.file))

    def take_file(self, path: Path) -> None:
        self.app.open_file(path)

    def _keys(self) -> None:
        show_keys(self.app, MENU_KEYS)

    def _continue(self) -> None:
        from rally_desktop.ui.scenes.starting import continue_game

        assert self._latest
        continue_game(self.app, self._latest[0])

    def _race(self) -> None:
        from rally_desktop.ui.scenes.race_setup import open_setup

        open_setup(self.app)

    def _rematch(self) -> None:
        from rally_desktop.ui.scenes.race_setup import rematch

        rematch(self.app)

    def _rig(self) -> None:
        from rally_desktop.ui.scenes.rig_setup import RigSetup

        self.app.push(RigSetup(self.app))

    def _lessons(self) -> None:
        from rally_desktop.ui.scenes.lessons import LessonsScene

        self.app.push(LessonsScene(self.app))

    def _saved_games(self) -> None:
        from rally_desktop.ui.scenes.saved_games import SavedGames

        self.app.push(SavedGames(self.app))

    def _card_editor(self) -> None:
        from rally_desktop.ui.scenes.editor import open_card_editor

        open_card_editor(self.app)

    def _editor(self) -> None:
        from rally_desktop.ui.scenes.editor import open_editor

        open_editor(self.app)

    def _almanac(self) -> None:
        from rally_desktop.ui.scenes.almanac import open_almanac

        open_almanac(self.app)

    def _rules(self) -> None:
        from rally_desktop.ui.scenes.rules import open_rules

        open_rules(self.app)

    def _settings(self) -> None:
        from rally_desktop.ui.scenes.settings import open_settings

        open_settings(self.app)

    def _credits(self) -> None:
        from rally_desktop.ui.scenes.credits import open_credits

        open_credits(self.app)
