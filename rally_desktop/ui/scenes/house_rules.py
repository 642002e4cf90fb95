"""The race's optional rules: on the set-up page, or on a sheet where that has no room."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import pygame

from rally_desktop.rules.state import Edition
from rally_desktop.ui.app import App
from rally_desktop.ui.scene import Scene, Size
from rally_desktop.ui.scenes.card_sets import CardSets
from rally_desktop.ui.scenes.page import then_refresh
from rally_desktop.ui.scenes.race_choices import RaceChoices
from rally_desktop.ui.scenes.settings import HANDS, HANDS_TIPS
from rally_desktop.ui.widgets import (
    Button,
    Choice,
    Label,
    Option,
    Sheet,
    TextField,
    Toggle,
    columns,
    cut_left,
    rows,
)

SECRET_HANDS = {"auto": None, "open": False, "secret": True}
_EDITIONS = {Edition.REVISED.value: "Revised rules", Edition.FIRST.value: "First printing"}
_EDITION_TIPS = {
    Edition.REVISED.value: "The rules of the later printings. If in doubt, play these.",
    Edition.FIRST.value: (
        "The rules as first sold: Cogs can clear dice in round 1, and a Challenge can be used in "
        "mid-move or going backward."
    ),
}
_TIPS = {
    "upright": "On, every card is built the right way up. Off, you may turn one to make it fit.",
    "friendly": "On, the menu can rewind the game to the start of any earlier phase.",
    "cards": "The cards that fill the decks. You can race with a file of your own.",
    "seed": "For this game only: the same number gives the same shuffles and dice again.",
}
_SEED_DIGITS = 9


def lay_house_rules(scene: Scene, room: pygame.Rect, choices: RaceChoices) -> None:
    app, px, add, setup = scene.app, scene.app.px, scene.form.add, choices.setup

    def setting(name: str) -> Callable[[Any], None]:
        return then_refresh(scene, lambda value: choices.change(**{name: value}))

    def choose_hands(hands: str) -> None:
        setting("secret_hands")(SECRET_HANDS[hands])
        app.change_settings(hands=hands)

    def type_seed(typed: str) -> None:
        digits = "".join(letter for letter in typed if letter in "0123456789")
        choices.choose_seed(int(digits) if digits else None)

    (edition, hands), (upright, friendly), (cards, seed) = (
        columns(row, 2, px(20)) for row in rows(room, 3, px(10))
    )
    add(Choice(edition, _EDITIONS, setup.edition, setting("edition"), _EDITION_TIPS))
    add(Label(cut_left(hands, px(72)), "Hands", 22))
    shown = next(key for key, secret in SECRET_HANDS.items() if secret is setup.secret_hands)
    add(Choice(hands, HANDS, shown, choose_hands, HANDS_TIPS))
    words, tip = "Cards cannot be turned", _TIPS["upright"]
    add(Toggle(upright, words, setup.upright, setting("upright"), tip))
    words, tip = "Friendly table: allow rewinds", _TIPS["friendly"]
    add(Toggle(friendly, words, setup.friendly, setting("friendly"), tip))
    label = f"Card set: {Path(setup.cards).name if setup.cards else 'standard'}"
    button = add(Button(cards, label, lambda: app.push(CardSets(app, choices)), size=22))
    button.name, button.tip = "cards", _TIPS["cards"]
    add(Label(cut_left(seed, px(72)), "Seed", 22))
    typed = "" if setup.seed is None else str(setup.seed)
    field = TextField(seed, typed, then_refresh(scene, type_seed), None, "Random", _SEED_DIGITS)
    add(field).tip = _TIPS["seed"]


class HouseRules(Sheet):
    def __init__(self, app: App, choices: RaceChoices) -> None:
        super().__init__(app, "House rules")
        self.choices = choices

    def layout(self, size: Size) -> None:
        room = self.frame(size, self.app.px(860), self.app.px(256))
        self.form.focus(self.button_row(room, [Option("Done", style="primary")])[0])
        lay_house_rules(self, room, self.choices)

    def resume(self) -> None:
        self.refresh()
