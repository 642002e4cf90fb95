"""A racer's bench as JSON."""

from itertools import groupby

from rally_desktop.controls.panel import Key, Preview, Target
from rally_desktop.controls.race.controls import RaceControls
from rally_desktop.controls.race.pending import HeldCard, HeldDice, in_order
from rally_desktop.controls.race.state import RacePanel
from rally_desktop.core.phrases import signed
from rally_desktop.phone.panels import sweep
from rally_desktop.phone.panels.cards import face, of_card, of_die, of_machine
from rally_desktop.phone.panels.road import of_racers, of_road
from rally_desktop.phone.panels.shared import (
    Json,
    Picture,
    kind_of,
    of_panel,
    of_preview,
    of_target,
)
from rally_desktop.rules.cards import HIDDEN
from rally_desktop.rules.dice import Die
from rally_desktop.rules.machine import Machine, find
from rally_desktop.rules.moves import Done
from rally_desktop.rules.standings import tie_break
from rally_desktop.rules.state import Phase

_ICONS = {("tinker", "reroll"): "reroll", ("tinker", "raise"): "raise", ("scrap", "cogs"): "cog"}
_ICONS |= {("scrap", "dice"): "any"}


def describe(controls: RaceControls, picture: Picture) -> Json:
    panel = controls.panel()
    game, me = panel.game, panel.me
    pool = _pool(controls, picture)
    told = of_panel(controls, (_target(controls, one, picture) for one in _offered(panel, pool)))
    if confirm := panel.confirm:
        finishing = isinstance(confirm.ways[0].moves[-1], Done)
        lines = [*confirm.sentence.splitlines(), panel.prompt * finishing]
        lines += [f"The bench shows “{confirm.ways[0].label}”."] * (len(confirm.ways) > 1)
        told["notice"] = of_preview(Preview("", lines, "warning"))
    proposed = (panel.confirm and controls.preview(("way", 0))) or Preview()
    told |= {
        "game": "race",
        "round": f"Round {game.round}",
        "phase": game.phase.label,
        "ending": _ending(panel),
        "me": ("racer", me.index),
        "held": _held(panel, picture),
        "machine": _machine(panel, proposed.machine or panel.machine, picture),
        "doomed": [("part", part) for part in proposed.doomed],
        "cards": _cards(panel, picture),
        "pool": pool,
        "slotted": _slotted(panel, picture),
        "gauge": _gauge(me.gauge, None, picture),
        "cogs": {"key": "cogs", "picture": picture(("icon", "cog")), "count": str(me.cogs)},
        "bulb": {
            "key": "bulb",
            "picture": picture(("icon", "bulb-lit" if me.bulb_lit else "bulb-spent")),
        },
        "stash": {"key": "stash", "picture": picture(("stash",)), "count": str(len(me.stash))},
        "joint": picture(("joint",)),
        "road": of_road(game, me, picture),
        "racers": of_racers(game, picture),
        "lasting": [
            {"key": ("lasting", owner.index, number), "label": f"{boost.card.name} ({owner.name})"}
            for owner in game.seats
            for number, boost in enumerate(owner.in_play)
        ],
        "result": {"note": tie_break(game)} if game.phase is Phase.OVER else None,
    }
    return sweep.by_taps(told, controls, picture) if panel.sweeping else told


def describe_preview(controls: RaceControls, key: Key, picture: Picture) -> Json | None:
    panel = controls.panel()
    preview = controls.preview(key) or _looked_at(panel, key)
    if preview is None:
        return None
    told: Json = {
        **of_preview(preview),
        "path": preview.path,
        "doomed": [("part", part) for part in preview.doomed],
        "blamed": [("part", part) for part in preview.blamed],
        "lit": [("pool", place) for place in preview.dice],
    }
    if preview.card:
        told["card"] = of_card(preview.card, picture, preview.stashed)
    if preview.machine:
        told["machine"] = of_machine(preview.machine, picture)
    if preview.gauge not in (None, panel.me.gauge):
        told["gauge"] = _gauge(panel.me.gauge, preview.gauge, picture)
    if preview.turn is not None and isinstance(panel.held, HeldCard):
        told["ghost"] = face(panel.held.card, picture, preview.turn)
    match key:
        case "road":
            told["road"] = of_road(panel.game, panel.me, picture, in_words=True)
        case ("racer", int(seat)):
            pool = in_order(panel.game.seats[seat].pool)
            told["pool"] = [of_die(None, die, picture) for die in pool]
            for part in told["machine"]:
                part["key"] = "racer", seat, part["key"][1]
        case ("slot" | "seated", *_, part, _):
            told["lit"].append(("part", part))
    return told


def _looked_at(panel: RacePanel, key: Key) -> Preview | None:
    """What a phone can look at besides its targets."""
    seats = dict(enumerate(panel.game.seats))
    match key:
        case "road":
            return Preview("The road ahead")
        case ("racer", int(seat)) if seat in seats:
            return Preview(seats[seat].name, [seats[seat].inventor], machine=seats[seat].machine)
        case ("racer", int(seat), int(part)) if seat in seats:
            return Preview(card=fitted) if (fitted := find(seats[seat].machine, part)) else None
        case ("lasting", int(seat), int(at)) if seat in seats:
            boost = dict(enumerate(seats[seat].in_play)).get(at)
            whose = f"“You” on this card is {seats[seat].name}, who played it."
            return Preview("", [whose], card=boost.card, stashed=True) if boost else None
    return None


def _offered(panel: RacePanel, pool: list[Json]) -> list[Target]:
    """Of a stack of dice only the top one, and only the cells beside the machine.

    A part that is put in one of those brings the next ones in reach.
    """
    shown = {die["key"] for die in pool} | {
        ("cell", fitted.cell[0] + across, fitted.cell[1] + down)
        for fitted in panel.machine
        for across in (-1, 0, 1)
        for down in (-1, 0, 1)
    }
    targets = {
        key: one
        for key, one in panel.targets.items()
        if key in shown or kind_of(key) not in ("cell", "pool")
    }
    if panel.confirm and panel.notice:  # The question has the notice's place.
        targets.pop(panel.notice.button, None)
    answers = [targets.pop(key) for key in panel.answers]
    return [*targets.values(), *answers]


def _target(controls: RaceControls, target: Target, picture: Picture) -> Json:
    key, kind, verbs = target.key, kind_of(target.key), target.verbs
    lifts = kind in ("hand", "pool", "cogs", "tinker") and "lift" in verbs
    marks = kind == "slot" and not (controls.asked or controls.pending.marked or controls.held)
    opens = key in ("stash", "read", ("way", "no"), ("tool", "back")) and "press" in verbs
    told = of_target(target, lifts or marks or opens or kind == "seated")
    if key == ("way", 0):
        told["shown"] = True
    if key == "sweep" and controls.pending.sweep is None:
        told["atOnce"] = True
    if key in _ICONS:
        told["icon"] = picture(("icon", _ICONS[key]))
    return told


def _machine(panel: RacePanel, machine: Machine, picture: Picture) -> list[Json]:
    seated = {(part, slot): panel.pool[at] for _, at, part, slot in panel.of_kind("seated")}
    asked = [key[1:] for key in panel.of_kind("slot") if panel.targets[key].mark == "asked"]
    ringed = [*asked, *(key[1:] for key in panel.of_kind("empty"))]
    return of_machine(machine, picture, () if panel.confirm else panel.loose, seated, ringed)


def _cards(panel: RacePanel, picture: Picture) -> list[Json]:
    """The open stash, or else the hand, which gives its room up to a question."""
    held, me = panel.held, panel.me
    stash = panel.of_kind("boost") or (isinstance(held, HeldCard) and held.source == "boost")
    hand = () if panel.asked or panel.confirm else me.hand
    kind, cards = ("boost", me.stash) if stash else ("hand", hand)
    return [
        {"key": (kind, at), "label": card.name, "picture": face(card, picture), "swaps": not stash}
        for at, card in enumerate(cards)
        if card != HIDDEN
    ]


def _pool(controls: RaceControls, picture: Picture) -> list[Json]:
    """Unrolled dice of a colour are all alike, so they lie in one stack."""
    pool, pieces = controls.pending.pool, list[Json]()
    for die, run in groupby(controls.pending.unseated(), pool.__getitem__):
        dice = [of_die(("pool", at), die, picture) for at in run]
        pieces += [dice[0] | {"count": str(len(dice))}] if dice[1:] and not die.pips else dice
    return pieces


def _slotted(panel: RacePanel, picture: Picture) -> list[Json]:
    """Dice on a card are too small for a finger, so those that are targets are laid out again."""
    groups = []
    for fitted in panel.machine:
        dice = [
            of_die(key, Die(fitted.card.slots[key[2]], fitted.pips[key[2]]), picture)
            for key in panel.of_kind("slot")
            if key[1] == fitted.id
        ]
        seated = (key for key in panel.of_kind("seated") if key[2] == fitted.id)
        dice += [of_die(key, panel.pool[key[1]], picture) for key in seated]
        if dice:
            groups.append({"label": fitted.card.name, "dice": dice})
    return groups


def _held(panel: RacePanel, picture: Picture) -> Json | None:
    match held := panel.held:
        case None:
            return None
        case HeldCard(card, source, number, turn):
            shown = face(card, picture, turn if source == "part" or held.turned else None)
            fitted = find(panel.machine, number) if source == "part" else None
            about = of_card(fitted or card, picture)
            return {"from": [(source, number)], "pictures": [shown], "card": about}
        case HeldDice(places):
            faces = [picture(("die", panel.pool[at])) for at in places]
            return {"from": [("pool", at) for at in places], "pictures": faces}
    return {"from": [], "pictures": [picture(("icon", "cog"))]}


def _gauge(value: int, coming: int | None, picture: Picture) -> Json:
    count = signed(value if coming is None else coming)
    return {"key": "gauge", "picture": picture(("gauge", value, coming)), "count": count}


def _ending(panel: RacePanel) -> str:
    game = panel.game
    if game.last_round is None or game.phase is Phase.OVER:
        return ""
    return "Last round" if game.last_round == game.round else "Next round is the last"
