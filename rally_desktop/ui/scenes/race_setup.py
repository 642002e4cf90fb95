"""Setting up a race: the seats, the course and the house rules, all on one page."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from rally_desktop.content.problems import BadFile
from rally_desktop.content.track.assembly import Track
from rally_desktop.content.track.tile import Side
from rally_desktop.core.phrases import counted
from rally_desktop.rules.state import FEWEST_SEATS, MOST_SEATS, Edition
from rally_desktop.table import Player, Table
from rally_desktop.ui.app import App
from rally_desktop.ui.paint import icons, palette
from rally_desktop.ui.paint.blocks import abreast
from rally_desktop.ui.paint.cards import card_with_valves
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.scene import Scene, Size
from rally_desktop.ui.scenes.card_sets import CardSets
from rally_desktop.ui.scenes.challenge_tiles import ChallengeTiles, challenge_advice
from rally_desktop.ui.scenes.courses import CoursePicker
from rally_desktop.ui.scenes.inventor_picker import InventorPicker
from rally_desktop.ui.scenes.page import Page
from rally_desktop.ui.scenes.race_choices import MINUTES_A_ROUND, RaceChoices
from rally_desktop.ui.scenes.seat_widgets import LONGEST_NAME, marker, sitter_stepper
from rally_desktop.ui.scenes.settings import HANDS, HANDS_TIPS
from rally_desktop.ui.scenes.starting import sit_down
from rally_desktop.ui.track.pictures import draw_course
from rally_desktop.ui.widgets import (
    Button,
    Choice,
    Decor,
    Label,
    NotedButton,
    TextField,
    Toggle,
    Tooltip,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    is_key,
    message,
    rows,
)

_SECRET = {"auto": None, "open": False, "secret": True}
_EDITIONS = {Edition.REVISED.value: "Revised rules", Edition.FIRST.value: "First printing"}
_EDITION_TIPS = {
    Edition.REVISED.value: "The rules of the later printings. If in doubt, play these.",
    Edition.FIRST.value: (
        "The rules as first sold: Cogs can clear dice in round 1, and a Challenge can be used in "
        "mid-move or going backward."
    ),
}
_SIDE_TIPS = dict.fromkeys(Side, "A random course through this landscape.")
_TIPS = {
    "First game": "A set course with one fork, easy bots, and leave to rewind a phase.",
    "Sprint": "A random course with one tile between the start and the finish. No rewinds.",
    "Full race": "A random course with three tiles between start and finish. No rewinds.",
    "course": "The courses that come with the game, and your own.",
    "shuffle": "A course is a chain of tiles. Draw new ones at random.",
    "challenges": "Extras beside the road, such as a Coal Mine, for a racer who stops there.",
    "inventor": "An inventor gives you your first two parts. Click to choose one, or be dealt one.",
    "upright": "On, every card is built the right way up. Off, you may turn one to make it fit.",
    "friendly": "On, the menu can rewind the game to the start of any earlier phase.",
    "cards": "The cards that fill the decks. You can race with a file of your own.",
    "seed": "For this game only: the same number gives the same shuffles and dice again.",
}
_SEED_DIGITS = 9
_EMPTY_SEAT = (20, 32, 41)


def open_setup(app: App, track: Track | None = None) -> None:
    choices, troubles = _last_choices(app)
    if track:
        choices.take_track(track)
    app.push(RaceSetup(app, choices))
    if troubles and not track:
        message(app, "Part of the last set-up is gone", "\n\n".join(troubles))


def rematch(app: App) -> None:
    """Start at once with the last set-up, if all of it is still there."""
    choices, troubles = _last_choices(app)
    if troubles:
        open_setup(app)
    else:
        _start(app, choices)


def _last_choices(app: App) -> tuple[RaceChoices, list[str]]:
    choices = RaceChoices()
    troubles = choices.recall(app.settings.last_setup.get("rally"))
    if "rally" not in app.settings.last_setup:
        choices.first_game()
    choices.change(secret_hands=_SECRET[app.settings.hands])
    return choices, troubles


def _start(app: App, choices: RaceChoices, *leaving: Scene) -> None:
    app.change_settings(last_setup=app.settings.last_setup | {"rally": choices.to_data()})
    sit_down(app, lambda: Table.new(choices.setup, choices.track), *leaving)


class RaceSetup(Page):
    keys = (("Ctrl+Enter", "Start the race"),)

    def __init__(self, app: App, choices: RaceChoices) -> None:
        super().__init__(app, "New race")
        self.choices = choices

    def layout(self, size: Size) -> None:
        px = self.app.px
        room = self.frame(size)
        seats, right = columns(room, 2, px(20))
        start = cut_bottom(right, px(68), px(16))
        house = cut_bottom(right, px(232), px(16))
        self._lay_presets(cut_top(seats, px(76), px(16)))
        self._lay_seats(self.panel(seats))
        self._lay_course(self.panel(right))
        self._lay_house_rules(self.panel(house))
        reason = self.choices.why_not_start()
        go = Button(start, "Start the race", self._start, "primary", reason, size=31)
        self.form.focus(self.form.add(go))

    def resume(self) -> None:
        self.refresh()

    def receive(self, event: pygame.Event) -> None:
        if is_key(event, pygame.K_RETURN) and event.mod & pygame.KMOD_CTRL:
            self._start()
        else:
            super().receive(event)

    def _start(self) -> None:
        _start(self.app, self.choices, self)

    def _then(self, change: Callable[..., object]) -> Callable[..., None]:
        """The change, and then the page laid out anew."""

        def changing(*given: Any) -> None:
            try:
                change(*given)
            except BadFile as error:
                message(self.app, "That file cannot be used", str(error))
            self.refresh()

        return changing

    def _setting(self, name: str) -> Callable[[Any], None]:
        return self._then(lambda value: self.choices.change(**{name: value}))

    def _lay_presets(self, room: pygame.Rect) -> None:
        px, choices = self.app.px, self.choices
        presets = (
            ("First game", "A gentle start", "bulb-lit", choices.first_game),
            ("Sprint", "A short course", "motion", choices.sprint),
            ("Full race", "The usual length", "flag", choices.full_race),
        )
        places = columns(room, len(presets), px(12))
        for place, (label, note, icon, apply) in zip(places, presets, strict=True):
            button = self.form.add(NotedButton(place, label, self._then(apply), size=26))
            button.note, button.icon = note, icons.icon(icon, px(44))
            button.tip, button.selected = _TIPS[label], apply == choices.preset

    # Seats

    def _lay_seats(self, room: pygame.Rect) -> None:
        px, add, choices = self.app.px, self.form.add, self.choices
        taken, head = len(choices.setup.players), cut_top(room, px(40), px(8))
        add(Label(cut_left(head, px(130)), "Racers", 26, palette.BRASS, "title"))
        if choices.setup.people:
            pace = f" ({MINUTES_A_ROUND} per person per round)"
            add(Label(cut_right(head, line(pace, px(21)).width), pace, 21, palette.MUTED))
        length = f"About {choices.rounds} rounds, or {choices.minutes} minutes"
        add(Label(head, length, 21, palette.BRASS_LIT, "bold", "right"))
        places = [place for row in rows(room, 4, px(12)) for place in columns(row, 2, px(12))]
        for seat, place in enumerate(places[:MOST_SEATS]):
            if seat < taken:
                self._lay_seat(seat, place)
            else:
                self._lay_empty_seat(seat, place, seat == taken)

    def _lay_empty_seat(self, seat: int, place: pygame.Rect, is_next: bool) -> None:
        px, add = self.app.px, self.form.add
        ghost = marker(Player(), seat, px(96)).copy()
        ghost.set_alpha(120 if is_next else 26)
        add(Decor(place, lambda on, at: draw_panel(on, at, _EMPTY_SEAT, palette.PANEL, px(12))))
        if is_next:
            join = self._then(self.choices.add_seat)
            add(Button(place, "Add a racer", join, "quiet", size=27, icon=ghost))
        else:
            add(Decor.of(place, ghost))

    def _lay_seat(self, seat: int, place: pygame.Rect) -> None:
        px, add, choices = self.app.px, self.form.add, self.choices
        player, players = choices.setup.players[seat], choices.setup.players
        inventor = choices.box.inventor(player.inventor or "")

        def paint(surface: pygame.Surface, rect: pygame.Rect) -> None:
            draw_panel(surface, rect, palette.PANEL, palette.SEATS[seat], px(12), max(1, px(2)))

        def change(name: str, value: str | None) -> None:
            choices.change_seat(seat, **{name: value})

        add(Decor(place, paint))
        room = place.inflate(-px(20), -max(px(12), place.height - px(166)))
        stand = cut_left(room, room.width // 4, px(10))
        add(Decor.of(stand, marker(player, seat, min(stand.height, stand.width * 4 // 3))))
        top, middle, bottom = rows(room, 3, px(7))
        cross = cut_right(top, px(36), px(4)) if len(players) > FEWEST_SEATS else None
        unnamed = (inventor.short or inventor.name) if inventor else "Name"
        add(TextField(top, player.name, partial(change, "name"), None, unnamed, LONGEST_NAME))
        if cross:
            remove = self._then(partial(choices.remove_seat, seat))
            add(Button(cross, "×", remove, "quiet", tip="Remove this racer", size=34))
        add(sitter_stepper(middle, seat, player.bot, self._then(partial(change, "bot"))))
        label = inventor.name if inventor else "Any inventor"
        pick = add(Button(bottom, label, partial(self._pick_inventor, seat), size=22))
        pick.name, pick.tip = "inventor", _TIPS["inventor"]
        pick.reason = None if choices.box.inventors else "This card set has no inventors."
        if inventor:
            cards = [card_with_valves(card, px(170)) for card in (inventor.cockpit, inventor.part)]
            pick.tip = Tooltip("", picture=abreast(cards, px(8)))

    def _pick_inventor(self, seat: int) -> None:
        self.app.push(InventorPicker(self.app, self.choices, seat))

    # The course

    def _lay_course(self, room: pygame.Rect) -> None:
        px, add, choices = self.app.px, self.form.add, self.choices
        track, plan = choices.track, choices.track.plan
        top = cut_top(room, px(48), px(10))
        sides = {side: side.label for side in Side}
        turn = self._then(lambda side: choices.choose_course(side, choices.setup.middles))
        add(Choice(cut_right(top, px(340), px(12)), sides, track.side, turn, _SIDE_TIPS))
        name = "Random course" if choices.random else track.name
        add(Label(top, name, 26, palette.BRASS, "title"))
        pick, shuffle, tiles = columns(cut_bottom(room, px(48), px(8)), 3, px(10))
        choose = partial(self._push, CoursePicker)
        add(Button(pick, "Choose a course", choose, tip=_TIPS["course"], size=22))
        fixed = None if choices.setup.seed is None else "The seed below chooses the random course."
        again = self._then(choices.shuffle)
        add(
            Button(shuffle, "Shuffle the tiles", again, reason=fixed, tip=_TIPS["shuffle"], size=22)
        )
        label = (
            counted(len(plan.challenges), "Challenge tile")
            if plan.challenges
            else "Add Challenge tiles"
        )
        button = add(Button(tiles, label, lambda: self._push(ChallengeTiles), size=22))
        button.name, button.tip = "challenges", _TIPS["challenges"]
        notes = challenge_advice(plan)
        length = f"{counted(choices.spaces, 'space')} to the line."
        drawn = f"{counted(plan.middles, 'random tile')} between the start and the finish."
        words = notes[0] if notes else f"{length} {drawn if choices.random else plan.about}"
        colour = palette.WARNING if notes else palette.MUTED
        add(Label(cut_bottom(room, px(34), px(6)), words, 21, colour))
        add(
            Decor(room, lambda surface, rect: draw_course(self.form.deferred, surface, rect, track))
        )

    def _push(self, page: Callable[[App, RaceChoices], Scene]) -> None:
        self.app.push(page(self.app, self.choices))

    # House rules

    def _lay_house_rules(self, room: pygame.Rect) -> None:
        px, add, setup = self.app.px, self.form.add, self.choices.setup
        head = cut_top(room, px(34), px(6))
        add(Label(cut_left(head, px(220)), "House rules", 24, palette.BRASS, "title"))
        add(Label(head, "Optional. Point at one to read it.", 21, palette.MUTED, "italic", "right"))
        (edition, hands), (upright, friendly), (cards, seed) = (
            columns(row, 2, px(20)) for row in rows(room, 3, px(10))
        )
        add(Choice(edition, _EDITIONS, setup.edition, self._setting("edition"), _EDITION_TIPS))
        add(Label(cut_left(hands, px(72)), "Hands", 22))
        shown = next(key for key, secret in _SECRET.items() if secret is setup.secret_hands)
        add(Choice(hands, HANDS, shown, self._then(self._choose_hands), HANDS_TIPS))
        words, tip = "Cards cannot be turned", _TIPS["upright"]
        add(Toggle(upright, words, setup.upright, self._setting("upright"), tip))
        words, tip = "Friendly table: allow rewinds", _TIPS["friendly"]
        add(Toggle(friendly, words, setup.friendly, self._setting("friendly"), tip))
        label = f"Card set: {Path(setup.cards).name if setup.cards else 'standard'}"
        button = add(Button(cards, label, lambda: self._push(CardSets), size=22))
        button.name, button.tip = "cards", _TIPS["cards"]
        add(Label(cut_left(seed, px(72)), "Seed", 22))
        typed = "" if setup.seed is None else str(setup.seed)
        field = TextField(seed, typed, self._then(self._type_seed), None, "Random", _SEED_DIGITS)
        add(field).tip = _TIPS["seed"]

    def _choose_hands(self, hands: str) -> None:
        self.choices.change(secret_hands=_SECRET[hands])
        self.app.change_settings(hands=hands)

    def _type_seed(self, typed: str) -> None:
        digits = "".join(letter for letter in typed if letter in "0123456789")
        self.choices.choose_seed(int(digits) if digits else None)
