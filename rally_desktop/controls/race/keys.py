"""Which targets a move concerns, for hints, lessons and replays to point out."""

from rally_desktop.controls.panel import Key
from rally_desktop.controls.race.choices import key_of_split
from rally_desktop.controls.race.state import RaceState
from rally_desktop.controls.race.venting import slotted_dice
from rally_desktop.rules import check
from rally_desktop.rules import moves as m
from rally_desktop.rules.dice import Die
from rally_desktop.rules.tasks import Slash


def same_idea(made: m.Move, wanted: m.Move) -> bool:
    """A lesson does not mind where a card goes, or in which order dice are named."""
    match made, wanted:
        case m.Build(), m.Build():
            return made.card == wanted.card
        case m.Arrange(), m.Arrange():
            return True
        case m.Shed(), m.Shed():
            return made.part == wanted.part and bool(made.layout) == bool(wanted.layout)
        case m.Place(), m.Place():
            return made.part == wanted.part and sorted(made.dice) == sorted(wanted.dice)
        case m.Vent(), m.Vent():
            return sorted(made.dice) == sorted(wanted.dice)
    return made == wanted


def keys_for(c: RaceState, move: m.Move) -> list[Key]:
    seat, hint = c.me, c.table.hint(c.seat)
    play = hint.moves if hint and hint.move == move else (move,)
    match move:
        case m.ChooseGroup() if c.asked and isinstance(c.asked.task, Slash):
            sides = [each.group for each in play if isinstance(each, m.ChooseGroup)]
            return [key_of_split(c.asked.task, sides)]
        case m.Build(card=name) | m.Scrap(card=name) | m.Stash(card=name):
            return [("hand", [card.name for card in seat.hand].index(name)), *_onto(c, move)]
        case m.Place(part=part, dice=dice):
            return [*_dice(c, *dice), ("part", part)]
        case m.Store(part=part, die=die):
            return [*_dice(c, die), ("part", part)]
        case m.Reroll(die=die) | m.Raise(die=die):
            tool = "reroll" if isinstance(move, m.Reroll) else "raise"
            return [*_dice(c, die), ("tinker", tool)]
        case m.UseChallenge(die=die):
            return [*_dice(c, *filter(None, [die])), "challenge"]
        case m.Vent(dice=slotted):
            return _slots(c, *slotted)
        case m.ChooseDie(die=die, part=part):
            return _dice(c, die) if part is None else _slots(c, m.Slotted(part, die))
        case m.Shed(part=int(part)) | m.Drop(part=int(part)) | m.ChooseCard(part=int(part)):
            return [("part", part)]
        case m.Play(card=name) | m.ChooseCard(card=name):
            return ["stash", ("boost", [card.name for card in seat.stash].index(name))]
        case m.Arrange(layout=layout):
            return [("part", place.part) for place in layout]
    return [_button(c, move)]


def _onto(c: RaceState, move: m.Build | m.Scrap | m.Stash) -> list[Key]:
    if not isinstance(move, m.Build):
        return [("scrap", move.gain) if isinstance(move, m.Scrap) else "stash"]
    return [] if move.layout or check(c.game, move) else [("cell", *move.cell)]


def _button(c: RaceState, move: m.Move) -> Key:
    if isinstance(move, m.ChooseBranch):
        return "branch", move.space
    if isinstance(move, m.ChooseFirst) and c.asked and move in c.asked.answers:
        return "choice", c.asked.answers.index(move)
    return "bulb" if isinstance(move, m.Bulb) else "finish"


def _dice(c: RaceState, *dice: Die) -> list[Key]:
    """Those that are not held or seated already."""
    tray = c.in_tray()
    away = [place for place in range(len(c.pending.pool)) if place not in tray]
    return [("pool", place) for place in c.pending.find(dice, away + tray) if place in tray]


def _slots(c: RaceState, *slotted: m.Slotted) -> list[Key]:
    wanted = list(slotted)
    keys: list[Key] = []
    for place, die in slotted_dice(c).items():
        if die in wanted:
            wanted.remove(die)
            keys.append(("slot", *place))
    return keys
