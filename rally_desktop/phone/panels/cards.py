"""Cards and machines as JSON."""

from collections.abc import Collection, Mapping

from rally_desktop.controls.panel import Key
from rally_desktop.phone.panels.shared import Json, Picture
from rally_desktop.rules.cards import DOWN, RIGHT, Boost, Card
from rally_desktop.rules.dice import Die
from rally_desktop.rules.machine import Fitted, Machine, facing, grid, turned
from rally_desktop.rules.words import card_words, glossary, kind_words


def face(card: Card, picture: Picture, turn: int | None = None, large: bool = False) -> str:
    """With no turn it is a loose card, and shows what it scraps for."""
    valves = None if turn is None or isinstance(card, Boost) else turned(card.valves, turn)
    return picture(("card", card, valves, large))


def of_die(key: Key, die: Die, picture: Picture) -> Json:
    return {"key": key, "label": str(die), "picture": picture(("die", die))}


def of_card(shown: Card | Fitted, picture: Picture, stashed: bool = False) -> Json:
    card, turn = (shown.card, shown.turn) if isinstance(shown, Fitted) else (shown, None)
    return {
        "name": card.name,
        "kind": kind_words(card),
        "rules": card_words(card, corner=card is shown and not stashed),
        "glossary": glossary(card),
        "picture": face(card, picture, turn),
        "large": face(card, picture, turn, large=True),
    }


def of_machine(
    machine: Machine,
    picture: Picture,
    loose: Collection[int] = (),
    seated: Mapping[tuple[int, int], Die] | None = None,
    ringed: Collection[tuple[int, int]] = (),
) -> list[Json]:
    """`seated` dice and `ringed` slots go by part and slot."""
    cells, parts = grid(machine), []
    for fitted in machine:
        waiting = tuple((at[1], die) for at, die in (seated or {}).items() if at[0] == fitted.id)
        rings = tuple(slot for part, slot in ringed if part == fitted.id)
        # Dice are a picture of their own, so that a card is fetched once.
        dice = "slots", fitted._replace(id=0, cell=(0, 0), turn=0), waiting, rings
        bare = not (any(fitted.pips) or any(fitted.stored) or waiting or rings)
        joined = fitted.valves & facing(cells, fitted.cell)
        parts.append(
            {
                "key": ("part", fitted.id),
                "label": fitted.card.name,
                "cell": fitted.cell,
                "picture": face(fitted.card, picture, fitted.turn),
                "dice": None if bare else picture(dice),
                "joints": ["right"] * bool(joined & RIGHT) + ["down"] * bool(joined & DOWN),
                "loose": fitted.id in loose,
            }
        )
    return parts
