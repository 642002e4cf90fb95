"""One seat of a position."""

from itertools import pairwise

from rally_desktop.content.nodes import Fields, Node, quoted
from rally_desktop.content.notation import read_dice
from rally_desktop.content.position.rally.machines import LARGEST_ID, read_machine
from rally_desktop.content.position.rally.names import Names
from rally_desktop.content.position.rally.pending import read_events, read_tasks
from rally_desktop.rules.boosts import targets
from rally_desktop.rules.cards import Rule
from rally_desktop.rules.damage import owed
from rally_desktop.rules.state import BEST_GAUGE, WORST_GAUGE, Game, InPlay, Lasting, Phase, Seat
from rally_desktop.rules.tasks import Breakage

LAST_SPACE = 9999
MOST_COGS = 9999
MOST_HELD = 500
LARGEST_STREAM = 2**64 - 1

_OWN_KEYS = (
    *("machine", "at", "gauge", "cogs", "bulb", "pool", "hand", "stash", "inventor", "route"),
    *("in_play", "rails_used", "glaciers_paid", "pony_used", "next_part", "chance"),
)
KEYS = (*_OWN_KEYS, "done", "pending", "picked", "before", "face_down", "unseen")


def read_seat(index: int, name: str, keys: Fields, names: Names, game: Game) -> Seat:
    """All but `in_play` and `before`, which wait for `finish_seat`."""
    seat = _own(index, name, keys, names, game)
    seat.done, seat.picked = keys["done"].flag(), keys["picked"].flag(keys["before"].given)
    seat.face_down = names.cards(keys["face_down"])
    seat.unseen = read_events(keys["unseen"], index, names)
    read_tasks(keys["pending"], seat, names)
    if seat.done and game.phase is Phase.DRAFT:
        keys["done"].complain("nobody is `done` in the Draft: use `picked`")
    if seat.done and owed(game, seat):
        keys["done"].complain("a seat that owes parts to damage cannot be `done`")
    for key in ("hand", "picked", "before", "face_down", "unseen"):
        if getattr(seat, key) and game.phase is not Phase.DRAFT:
            keys[key].complain(f"`{key}` needs `phase: draft`")
    if keys["before"].given and not seat.picked:
        keys["before"].complain("`before` is for a seat that has `picked`")
    if Breakage() in seat.tasks and len(seat.machine) < 2 + owed(game, seat):
        keys["pending"].complain("the machine has no part to spare for a `breakage`")
    return seat


def finish_seat(seat: Seat, keys: Fields, names: Names, game: Game) -> None:
    """Reads what depends on the other seats, and on the streams of chance."""
    _finish(seat, keys, names, game)
    if keys["before"].given:
        earlier = keys["before"].fields(_OWN_KEYS)
        seat.before = _own(seat.index, seat.name, earlier, names, game)
        _finish(seat.before, earlier, names, game)


def _own(index: int, name: str, keys: Fields, names: Names, game: Game) -> Seat:
    machine = read_machine(keys["machine"], names, game.turning)
    inventors = {one.name: one for one in names.box.inventors}
    inventor = keys["inventor"].named(inventors, "inventor") if names.sound else None
    if inventor is None and machine:
        inventor = next((one for one in inventors.values() if one.cockpit is machine[0].card), None)
    unused = 1 + max((fitted.id for fitted in machine), default=0)
    next_part = keys["next_part"].whole(unused, LARGEST_ID + 1, unused)
    seat = Seat(index, name, inventor.name if inventor else "", machine, next_part)
    seat.at = keys["at"].whole(0, LAST_SPACE)
    seat.route = _route(keys["route"], seat.at, game)
    seat.gauge = keys["gauge"].whole(WORST_GAUGE, BEST_GAUGE)
    seat.cogs = keys["cogs"].whole(0, MOST_COGS)
    seat.bulb_lit = keys["bulb"].choice(("lit", "spent"), "lit") == "lit"
    seat.pool = read_dice(keys["pool"])
    seat.hand = tuple(filter(None, map(names.card, keys["hand"].items(MOST_HELD))))
    seat.stash = tuple(filter(None, map(names.boost, keys["stash"].items(MOST_HELD))))
    seat.rails_used = _spaces(keys["rails_used"])
    seat.glaciers_paid = tuple(
        one.whole(1, LAST_SPACE) - 1 for one in keys["glaciers_paid"].words()
    )
    seat.pony_used = keys["pony_used"].flag()
    return seat


def _finish(seat: Seat, keys: Fields, names: Names, game: Game) -> None:
    seat.chance = keys["chance"].whole(0, LARGEST_STREAM, seat.chance)
    boosts = (_in_play(one, seat, names, game) for one in keys["in_play"].items(MOST_HELD))
    seat.in_play = tuple(filter(None, boosts))


def _spaces(node: Node) -> tuple[int, ...]:
    return tuple(one.whole(0, LAST_SPACE) for one in node.words(LAST_SPACE))


def _route(node: Node, at: int, game: Game) -> tuple[int, ...]:
    before = node.report.count
    route = _spaces(node)
    for start, end in pairwise((*route, at)):
        if end not in game.course.space(start).next and node.report.count == before:
            node.complain(f"`route` must lead up to `at`, and space {start} does not lead to {end}")
    return route


def _in_play(node: Node, seat: Seat, names: Names, game: Game) -> InPlay | None:
    """Without `rules`, the Boost bears on whom it would if it were played now."""
    keys = node.or_key("card").fields(("card", "rules"), required=("card",))
    boost = names.boost(keys["card"])
    rules = [_lasting(one, names) for one in keys["rules"].items(MOST_HELD)]
    if boost is None:
        return None
    rules = rules or [
        Lasting(step.rule, step.amount, tuple(one.index for one in targets(game, seat, step.to)))
        for step in boost.steps
        if step.rule
    ]
    if not rules:
        node.complain(f"{quoted(boost.name)} has no lasting rule, so it never stays in play")
    return InPlay(boost, tuple(rules))


def _lasting(node: Node, names: Names) -> Lasting:
    keys = node.fields(("rule", "amount", "seats"), required=("rule",))
    seats = tuple(map(names.seat, keys["seats"].items(MOST_HELD)))
    return Lasting(keys["rule"].choice(Rule, Rule.SHIELD), keys["amount"].whole(1, 99, 1), seats)
