"""Who sits in a seat: the words and the widgets that every screen with seats shares."""

from collections.abc import Callable

import pygame

from rally_desktop.table import Player
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.pawns import pawn
from rally_desktop.ui.widgets import Button, Form, Stepper, TextField

LONGEST_NAME = 40
SITTERS: dict[str | None, str] = {
    None: "Person",
    "easy": "Easy bot",
    "normal": "Normal bot",
    "hard": "Hard bot",
    "expert": "Expert bot",
    "random": "Random bot",
}
_SITTER_TIPS: dict[str | None, str] = {
    None: "Someone at this screen.",
    "easy": "Plays simply, and makes mistakes.",
    "normal": "Plays a sensible game.",
    "hard": "Takes a moment to look ahead.",
    "expert": "Learned from its own races, and plans for the whole game.",
    "random": "Makes any legal move.",
}


def sitter_stepper(
    place: pygame.Rect,
    seat: int,
    bot: str | None,
    on_change: Callable[[str | None], object],
    game: str = "rally",
) -> Stepper[str | None]:
    offered = {key: word for key, word in SITTERS.items() if (game, key) != ("rig", "expert")}
    return Stepper(place, offered, bot, on_change, _SITTER_TIPS, f"seat {seat + 1}")


def name_field(
    form: Form, place: pygame.Rect, name: str, unnamed: str, on_change: Callable[[str], object]
) -> TextField:
    """Enter goes on to the next name, and from the last to the form's main button."""

    def go_on(_: str) -> None:
        later = form.widgets[form.widgets.index(field) + 1 :]
        names = [each for each in later if each.name == field.name]
        main = [each for each in later if isinstance(each, Button) and each.style == "primary"]
        form.focus([*names, *main, field][0])

    field = form.add(TextField(place, name, on_change, go_on, unnamed, LONGEST_NAME))
    field.name = "name"
    return field


def marker(player: Player, seat: int, height: int) -> pygame.Surface:
    """The seat's pawn. Without an inventor, it is a driver in goggles."""
    return pawn(player.inventor or f"seat {seat}", palette.SEATS[seat], height)
