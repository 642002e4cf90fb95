"""A seat in mid-move: the effects that are still to come, and what its rivals have yet to see."""

from typing import Any

from rally_desktop.content.nodes import Fields, Node
from rally_desktop.content.notation import (
    die_text,
    effects_text,
    read_dice,
    read_effect,
    read_effects,
)
from rally_desktop.content.position.dialect import Verb
from rally_desktop.content.position.rally.machines import (
    LARGEST_ID,
    MOST_PARTS,
    parts_data,
    read_parts,
)
from rally_desktop.content.position.rally.names import Names
from rally_desktop.rules import tasks
from rally_desktop.rules.cards import Deck, Group
from rally_desktop.rules.course import Site
from rally_desktop.rules.events import Did, Event, Loss
from rally_desktop.rules.firing import queue_effects
from rally_desktop.rules.state import Seat

MOST_TASKS = 50
MOST_TIMES = 2000
MOST_EVENTS = 2000

_TASKS = {
    "effects": Verb(("effects",), ("part",)),
    "slash": Verb(("card", "effects"), ("part", "firings", "chosen")),
    "bulbs": Verb(("parts",)),
    "shortage": Verb(("deck",)),
    **dict.fromkeys(tasks.BARE, Verb()),
}
_EVENT_KEYS = ("did", "amount", "part", "card", "dice", "space", "detail")
_OF_THE_TABLE = (Did.ROUND, Did.PHASE, Did.DEALT, Did.PASSED, Did.SHUFFLED, Did.WON, Did.FINISHED)
_EVENT_NEEDS = {
    **dict.fromkeys((Did.BUILT, Did.SCRAPPED, Did.PLAYED, Did.SHIELDED, Did.FIRED), ("card",)),
    **dict.fromkeys((Did.STEPPED, Did.BRANCHED, Did.EXPLODED), ("space",)),
    **dict.fromkeys((Did.GAINED, Did.ROLLED, Did.CLEARED, Did.STORED), ("dice",)),
    Did.LOST: ("card", "detail"),
    Did.CHALLENGED: ("space", "detail"),
}
_DETAILS: dict[Did | None, tuple[str, ...]] = {
    Did.LOST: tuple(Loss),
    Did.CHALLENGED: tuple(Site),
    Did.GAUGE: ("beyond",),
    Did.STEPPED: ("smooth", "fall"),
    Did.CHANGED: ("vent", "raise", "reroll", "flip", "cool", "clog"),
}


def read_tasks(node: Node, seat: Seat, names: Names) -> None:
    """The file lists first what happens first."""
    entries = [entry.or_key("task") for entry in node.items(MOST_TASKS)]
    for entry in reversed(entries):
        kind = entry.get("task").choice(_TASKS)
        if kind:
            required, optional = _TASKS[kind]
            _push(seat, kind, entry.fields(("task", *required, *optional), required), names)
        elif not entry.get("task").given:
            entry.complain("`task` is missing")
        if kind == "breakage" and entry is not entries[0]:
            entry.complain("a `breakage` can only be the first task")


def _push(seat: Seat, kind: str, keys: Fields, names: Names) -> None:
    if kind == "effects":
        queue_effects(seat, _id(keys["part"]), _group(keys["effects"]))
    elif kind == "slash":
        card, groups = names.card(keys["card"]), read_effects(keys["effects"], on_part=False)
        firings, chosen = keys["firings"].whole(1, MOST_TIMES, 1), _group(keys["chosen"])
        seat.push(
            tasks.Slash(card.name if card else "", _id(keys["part"]), groups, firings, chosen)
        )
    elif kind == "bulbs":
        seat.push(tasks.Bulbs(read_parts(keys["parts"].items(MOST_PARTS), names)))
    elif kind == "shortage":
        seat.push(tasks.Shortage(keys["deck"].choice(Deck, Deck.GOLD)))
    else:
        seat.push(tasks.BARE[kind])


def _id(node: Node) -> int | None:
    return node.whole(0, LARGEST_ID) if node.given else None


def _group(node: Node) -> Group:
    effects = tuple(filter(None, (read_effect(one, MOST_TIMES) for one in node.words(MOST_TIMES))))
    if sum(effect.times for effect in effects) > MOST_TIMES:
        node.complain(f"these effects add up to more than the limit of {MOST_TIMES:,}")
    return effects


def task_data(task: tasks.Task) -> dict[str, Any]:
    data: dict[str, Any]
    match task:
        case tasks.Doing(part, effect):
            data = {"task": "effects", "effects": effects_text(((effect,),)), "part": part}
        case tasks.Ordering(part, effects):
            data = {"task": "effects", "effects": effects_text((effects,)), "part": part}
        case tasks.Slash(card, part, groups, firings, chosen):
            data = {"task": "slash", "card": card, "part": part, "effects": effects_text(groups)}
            data |= {"firings": firings, "chosen": effects_text((chosen,)) or None}
        case tasks.Bulbs(parts):
            data = {"task": "bulbs", "parts": parts_data(parts)}
        case tasks.Shortage(deck):
            data = {"task": "shortage", "deck": deck.value}
        case _:
            data = {"task": next(name for name, bare in tasks.BARE.items() if bare == task)}
    return {key: value for key, value in data.items() if value is not None}


def read_events(node: Node, seat: int, names: Names) -> tuple[Event, ...]:
    events = []
    for entry in node.items(MOST_EVENTS):
        did = entry.get("did").choice(one for one in Did if one not in _OF_THE_TABLE)
        keys = entry.fields(_EVENT_KEYS, ("did", *(_EVENT_NEEDS.get(did, ()) if did else ())))
        card, dice = names.card(keys["card"]), read_dice(keys["dice"])
        if did is Did.CHANGED and len(dice) != 2:
            keys["dice"].complain("`changed` needs two `dice`: before and after")
        amount = keys["amount"].whole(-LARGEST_ID, LARGEST_ID)
        detail = keys["detail"].choice(_DETAILS.get(did, ()), "")
        if did:
            name, part, space = card.name if card else "", _id(keys["part"]), _id(keys["space"])
            events.append(Event(did, seat, amount, part, name, dice, space, detail))
    return tuple(events)


def event_data(event: Event) -> dict[str, Any]:
    data = {
        "did": event.did.value,
        "amount": event.amount or None,
        "part": event.part,
        "card": event.card or None,
        "dice": [die_text(die) for die in event.dice] or None,
        "space": event.space,
        "detail": str(event.detail) or None,
    }
    return {key: value for key, value in data.items() if value is not None}
