"""The moves of a script. Files name parts, and the rules want their ids."""

from collections.abc import Callable

from rally_desktop.content.nodes import Fields, Node
from rally_desktop.content.notation import read_dice, read_die, read_effect
from rally_desktop.content.position.dialect import Verb
from rally_desktop.content.position.rally.machines import MOST_PARTS, read_cell
from rally_desktop.content.position.rally.names import Names
from rally_desktop.content.position.rally.seats import LAST_SPACE
from rally_desktop.rules import moves as m
from rally_desktop.rules.cards import Kind
from rally_desktop.rules.dice import Colour, Die
from rally_desktop.rules.machine import Layout, Placement
from rally_desktop.rules.state import Game, Seat
from rally_desktop.rules.tasks import Bulbs, Ordering

_ANSWERS = ("group", "space", "die", "card", "first")
VERBS = {
    "build": Verb(("card", "cell"), ("turn", "layout")),
    "scrap": Verb(("card", "for")),
    "stash": Verb(("card",)),
    "arrange": Verb(("layout",)),
    "drop": Verb(("part",), ("layout",)),
    "play": Verb(("card",)),
    "vent": Verb(("dice",)),
    "place": Verb(("part", "dice")),
    "bulb": Verb(),
    "reroll": Verb(("die",)),
    "raise": Verb(("die",)),
    "challenge": Verb((), ("die",)),
    "shed": Verb(("part",), ("layout",)),
    "store": Verb(("part", "die")),
    "choose": Verb((), (*_ANSWERS, "part", "layout")),
    "pass": Verb(),
    "done": Verb(),
}

_Making = Callable[[Seat], m.Move]


def read_move(seat: int, do: str, keys: Fields, names: Names) -> Callable[[Game], m.Move]:
    if do == "choose":
        making = _answer(keys, names)
    elif "part" in keys:
        making = _with_part(do, keys, names)
    elif "layout" in keys or do == "vent":
        making = _with_parts(do, keys, names)
    else:
        move = _plain(seat, do, keys, names)
        return lambda _: move
    return lambda game: making(game.seats[seat])


def _plain(seat: int, do: str, keys: Fields, names: Names) -> m.Move:
    match do:
        case "scrap":
            for_dice = keys["for"].choice(("dice", "cogs")) == "dice"
            return m.Scrap(seat, _card(keys["card"], names), "dice" if for_dice else "cogs")
        case "stash":
            return m.Stash(seat, _card(keys["card"], names))
        case "play":
            return m.Play(seat, _card(keys["card"], names))
        case "reroll":
            return m.Reroll(seat, _die(keys["die"]))
        case "raise":
            return m.Raise(seat, _die(keys["die"]))
        case "challenge":
            return m.UseChallenge(seat, read_die(keys["die"]))
        case "bulb":
            return m.Bulb(seat)
    return m.Pass(seat) if do == "pass" else m.Done(seat)


def _with_part(do: str, keys: Fields, names: Names) -> _Making:
    part = names.part_name(keys["part"])
    if do == "place":
        dice = read_dice(keys["dice"])
        return lambda seat: m.Place(seat.index, part.id(seat.machine), dice)
    if do == "store":
        die = _die(keys["die"])
        return lambda seat: m.Store(seat.index, part.id(seat.machine), _in_pool(die, seat))
    layout, losing = _layout(keys["layout"], names), m.Drop if do == "drop" else m.Shed
    return lambda seat: losing(seat.index, part.id(seat.machine), layout(seat))


def _with_parts(do: str, keys: Fields, names: Names) -> _Making:
    if do == "vent":
        entries = [one.fields(("part", "die"), ("part", "die")) for one in keys["dice"].items(8)]
        dice = [(names.part_name(one["part"]), _die(one["die"])) for one in entries]
        return lambda seat: m.Vent(
            seat.index, tuple(m.Slotted(part.id(seat.machine), die) for part, die in dice)
        )
    layout = _layout(keys["layout"], names)
    if do == "arrange":
        return lambda seat: m.Arrange(seat.index, layout(seat))
    card, cell = _card(keys["card"], names), read_cell(keys["cell"]) or (0, 0)
    turn = _turn(keys["turn"])
    return lambda seat: m.Build(seat.index, card, cell, turn, layout(seat))


def _answer(keys: Fields, names: Names) -> _Making:
    given = [key for key in _ANSWERS if keys[key].given]
    if len(given) != 1:
        keys["do"].complain("`choose` takes one of `group`, `space`, `die`, `card` and `first`")
    for extra, needs in (("part", "die"), ("layout", "card")):
        if keys[extra].given and needs not in given:
            keys[extra].complain(f"`{extra}` means nothing without `{needs}`")
    if "group" in given:
        group = keys["group"].whole(1, 99) - 1
        return lambda seat: m.ChooseGroup(seat.index, group)
    if "space" in given:
        space = keys["space"].whole(0, LAST_SPACE)
        return lambda seat: m.ChooseBranch(seat.index, space)
    if "die" in given:
        die = _die(keys["die"])
        part = names.part_name(keys["part"]) if keys["part"].given else None
        return lambda seat: m.ChooseDie(seat.index, die, part and part.id(seat.machine))
    if "card" in given:
        return _giving_back(keys, names)
    return _first(keys["first"], names)


def _giving_back(keys: Fields, names: Names) -> _Making:
    name, layout = names.part_name(keys["card"]), _layout(keys["layout"], names)

    def making(seat: Seat) -> m.Move:
        fitted = name.among(seat.machine)
        return m.ChooseCard(seat.index, name.card, fitted and fitted.id, layout(seat))

    return making


def _first(node: Node, names: Names) -> _Making:
    part = names.known(node)
    effect = None if part else read_effect(node)

    def making(seat: Seat) -> m.Move:
        task = seat.tasks[-1] if seat.tasks else None
        if part:
            # A bulb part that has been lost still fires, and is no longer in the machine.
            waiting = task.parts if isinstance(task, Bulbs) else ()
            fitted = part.among(seat.machine)
            return m.ChooseFirst(seat.index, part=fitted.id if fitted else part.id(waiting))
        wanted = effect
        if effect and effect.kind is Kind.DISCARD and not effect.colour:
            pending = task.effects if isinstance(task, Ordering) else ()
            wanted = next((one for one in pending if one.kind is Kind.DISCARD), effect)
        return m.ChooseFirst(seat.index, wanted and wanted._replace(times=1))

    return making


def _layout(node: Node, names: Names) -> Callable[[Seat], Layout]:
    places = []
    for name, value in node.pairs(MOST_PARTS):
        keys = value.fields(("cell", "turn"))
        places.append((names.part_name(name), read_cell(keys["cell"]), _turn(keys["turn"])))

    def layout(seat: Seat) -> Layout:
        found = [(name.among(seat.machine), name, cell, turn) for name, cell, turn in places]
        return tuple(
            Placement(name.id(seat.machine), cell or (now.cell if now else (0, 0)), turn)
            for now, name, cell, turn in found
        )

    return layout


def _card(node: Node, names: Names) -> str:
    card = names.card(node)
    return card.name if card else ""


def _die(node: Node) -> Die:
    return read_die(node) or Die(Colour.STEAM)


def _in_pool(die: Die, seat: Seat) -> Die:
    """A die to store may be named by its colour alone, as its pips no longer matter."""
    if die.pips or die in seat.pool:
        return die
    return next((one for one in seat.pool if one.colour is die.colour), die)


def _turn(node: Node) -> int:
    return node.whole(-360, 360) % 360
