"""Setting up a race: the seats, the course and the house rules, all on one page."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from rally_desktop.content.track.assembly import Track
from rally_desktop.content.track.tile import Side
from rally_desktop.core.phrases import counted
from rally_desktop.table import Table
from rally_desktop.ui.app import App
from rally_desktop.ui.paint import icons, palette
from rally_desktop.ui.scene import Scene, Size
from rally_desktop.ui.scenes.challenge_tiles import ChallengeTiles, challenge_advice
from rally_desktop.ui.scenes.courses import CoursePicker
from rally_desktop.ui.scenes.house_rules import SECRET_HANDS, HouseRules, lay_house_rules
from rally_desktop.ui.scenes.joining import PHONES_TIP, USE_PHONES
from rally_desktop.ui.scenes.pack_choice import PackChoice, switch_on
from rally_desktop.ui.scenes.page import Page, take_dropped_pack, then_refresh
from rally_desktop.ui.scenes.points import POINTS_RULE
from rally_desktop.ui.scenes.race_choices import RaceChoices
from rally_desktop.ui.scenes.race_seats import RaceSeats
from rally_desktop.ui.scenes.recent_players import remember_people
from rally_desktop.ui.scenes.starting import sit_down
from rally_desktop.ui.track.pictures import draw_course
from rally_desktop.ui.widgets import (
    Button,
    Choice,
    Decor,
    Label,
    NotedButton,
    Toggle,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    is_key,
    message,
    rows,
)

_SIDE_TIPS = dict.fromkeys(Side, "A random course through this landscape.")
_CONTESTS = {False: "One race", True: "Championship"}
_CONTEST_TIPS = {
    False: "The furthest pawn wins.",
    True: f"Three races: this course, and two random ones as long. {POINTS_RULE}",
}
_TIPS = {
    "First game": "A set course with one fork, easy bots, and leave to rewind a phase.",
    "Sprint": "A random course with one tile between the start and the finish. No rewinds.",
    "Full race": "A random course with three tiles between start and finish. No rewinds.",
    "course": "The courses that come with the game, and your own.",
    "shuffle": "A course is a chain of tiles. Draw new ones at random.",
    "challenges": "Extras beside the road, such as a Coal Mine, for a racer who stops there.",
    "packs": "Expansions: more cards, inventors, tiles and courses. Import one here.",
    "house": "The printing, secret hands, turning cards, rewinds, the card set and the seed.",
}
_ROOM_FOR_ALL = (1560, 860)
"""In a smaller window, the house rules are behind a button."""


def open_setup(app: App, track: Track | None = None, pack: Path | None = None) -> None:
    """With a course or a pack from the editor."""
    choices, troubles = _last_choices(app)
    if track:
        choices.take_track(track)
    app.push(scene := RaceSetup(app, choices))
    if pack:
        switch_on(app, choices, pack)
        choices.feature(pack)
        scene.refresh()
    elif troubles and not track:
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
    choices.change(secret_hands=SECRET_HANDS[app.settings.hands])
    return choices, troubles


def _start(app: App, choices: RaceChoices, *leaving: Scene, phones: bool = False) -> None:
    app.change_settings(last_setup=app.settings.last_setup | {"rally": choices.to_data()})
    remember_people(app, choices.setup.players)
    setup = choices.setup.for_phones() if phones else choices.setup
    sit_down(app, lambda: Table.new(setup, choices.track), *leaving, phones=phones)


class RaceSetup(Page):
    keys = (("Ctrl+Enter", "Start the race"),)

    def __init__(self, app: App, choices: RaceChoices) -> None:
        super().__init__(app, "New race")
        self.choices, self._then = choices, partial(then_refresh, self)
        self._phones = False

    def layout(self, size: Size) -> None:
        px = self.app.px
        room = self.frame(size)
        place, choose = cut_right(self.bar, px(200), px(12)), partial(setattr, self, "_phones")
        self.form.add(Toggle(place, USE_PHONES, self._phones, choose, PHONES_TIP))
        self._lay_packs()
        roomy = size[0] >= px(_ROOM_FOR_ALL[0]) and size[1] >= px(_ROOM_FOR_ALL[1])
        seats = cut_left(room, (room.width - px(20)) * (50 if roomy else 56) // 100, px(20))
        foot = cut_bottom(room, px(68 if roomy else 126), px(16))
        house = cut_bottom(room, px(232), px(16)) if roomy else None
        self._lay_presets(cut_top(seats, px(76), px(16)))
        RaceSeats(self, self.choices).lay(self.panel(seats))
        self._lay_course(self.panel(room), roomy)
        if house:
            self._lay_house_rules(self.panel(house))
        contest = cut_left(foot, px(330), px(16)) if roomy else cut_top(foot, px(52), px(10))
        self._lay_start(contest, foot)

    def resume(self) -> None:
        self.refresh()

    def receive(self, event: pygame.Event) -> None:
        if is_key(event, pygame.K_RETURN) and self.app.ctrl:
            self._start()
        else:
            super().receive(event)

    def take_file(self, path: Path) -> None:
        take_dropped_pack(self.app, path, self._then(partial(switch_on, self.app, self.choices)))

    def _lay_packs(self) -> None:
        names = [pack.label for pack in self.choices.packs]
        label = f"Pack: {names[0]}" if len(names) == 1 else f"Packs: {len(names) or 'none'}"
        button = self.bar_button(label, partial(self._push, PackChoice), 260)
        button.name, button.tip, button.selected = "packs", _TIPS["packs"], bool(names)

    def _start(self) -> None:
        _start(self.app, self.choices, self, phones=self._phones)

    def _lay_start(self, contest: pygame.Rect, place: pygame.Rect) -> None:
        add, choices = self.form.add, self.choices
        series = choices.setup.championship is not None
        choose = self._then(lambda wanted: choices.change(championship=() if wanted else None))
        add(Choice(contest, _CONTESTS, series, choose, _CONTEST_TIPS, "contest"))
        label = "Start the championship" if series else "Start the race"
        go = add(Button(place, label, self._start, "primary", choices.why_not_start(), size=31))
        self.form.focus(go)

    def _lay_presets(self, room: pygame.Rect) -> None:
        px, choices = self.app.px, self.choices
        presets = (
            ("First game", "A gentle start", "bulb-lit", choices.first_game),
            ("Sprint", "A short course", "motion", choices.sprint),
            ("Full race", "As in the box", "flag", choices.full_race),
        )
        places = columns(room, len(presets), px(12))
        for place, (label, note, icon, apply) in zip(places, presets, strict=True):
            button = self.form.add(NotedButton(place, label, self._then(apply), size=26))
            button.note, button.icon = note, icons.icon(icon, px(44))
            button.tip, button.selected = _TIPS[label], apply == choices.preset

    def _lay_course(self, room: pygame.Rect, roomy: bool) -> None:
        px, add, choices = self.app.px, self.form.add, self.choices
        track, plan = choices.track, choices.track.plan
        top = cut_top(room, px(48), px(10))
        sides = {side: side.label for side in Side}
        turn = self._then(lambda side: choices.choose_course(side, choices.setup.middles))
        place = cut_right(top, px(340 if roomy else 270), px(12))
        add(Choice(place, sides, track.side, turn, _SIDE_TIPS))
        name = "Random course" if choices.random else track.name
        add(Label(top, name, 26, palette.BRASS, "title"))
        lanes = rows(cut_bottom(room, px(48 if roomy else 102), px(8)), 1 if roomy else 2, px(8))
        pick, shuffle, tiles, *house = (
            place for lane in lanes for place in columns(lane, 3 if roomy else 2, px(10))
        )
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
        for place in house:
            rules = partial(self._push, HouseRules)
            add(Button(place, "House rules", rules, tip=_TIPS["house"], size=22))
        notes = challenge_advice(plan)
        length = f"{counted(choices.spaces, 'space')} to the line."
        drawn = f"{counted(plan.middles, 'random tile')} between the start and the finish."
        words = notes[0] if notes else f"{length} {drawn if choices.random else plan.about}"
        colour = palette.WARNING if notes else palette.MUTED
        caption = cut_bottom(room, px(34 if roomy else 58), px(6))
        add(Label(caption, words, 21, colour, wrap=not roomy))
        add(
            Decor(room, lambda surface, rect: draw_course(self.form.deferred, surface, rect, track))
        )

    def _push(self, page: Callable[[App, RaceChoices], Scene]) -> None:
        self.app.push(page(self.app, self.choices))

    def _lay_house_rules(self, room: pygame.Rect) -> None:
        px, add = self.app.px, self.form.add
        head = cut_top(room, px(34), px(6))
        add(Label(cut_left(head, px(220)), "House rules", 24, palette.BRASS, "title"))
        add(Label(head, "Optional. Point at one to read it.", 21, palette.MUTED, "italic", "right"))
        lay_house_rules(self, room, self.choices)
