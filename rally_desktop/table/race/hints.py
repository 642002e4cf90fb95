"""A move in words, for a hint."""

from rally_desktop.core.phrases import counted, listed
from rally_desktop.rules import Game, preview, question
from rally_desktop.rules import moves as m
from rally_desktop.rules.challenges import challenge_here
from rally_desktop.rules.events import Did
from rally_desktop.rules.questions import Ask
from rally_desktop.rules.state import Seat
from rally_desktop.rules.tasks import Slash
from rally_desktop.rules.words import dice_words, effect_words, group_words
from rally_desktop.table.race.log import results


def instruction(game: Game, move: m.Move) -> str:
    seat = game.seats[move.seat]
    words = _answer(game, seat, move) or _with_a_card(seat, move) or _with_dice(game, seat, move)
    moved = len(getattr(move, "layout", ()))
    if moved and not isinstance(move, m.Arrange):
        words += f", moving {counted(moved, 'other part')}"
    return words


def result(game: Game, move: m.Move) -> str:
    """What the move gives at once, as a sentence, if it gives anything."""
    if isinstance(move, m.Scrap | m.Vent | m.Reroll | m.Raise | m.Shed | m.Drop | m.ChooseDie):
        return ""
    events = preview(game, move).events
    unsaid = (Did.ROLLED, Did.CHALLENGED)
    own = [event for event in events if event.seat == move.seat and event.did not in unsaid]
    gains = results(own)
    return f"Result: {', '.join(gains)}." if gains else ""


def _name(seat: Seat, part: int) -> str:
    return seat.part(part).card.name


def _with_a_card(seat: Seat, move: m.Move) -> str:
    match move:
        case m.Build(_, card):
            return f"Build {card}"
        case m.Scrap(_, card, gain):
            corner = next(held for held in seat.hand if held.name == card).scrap
            what = counted(corner.cogs, "Cog") if gain == "cogs" else dice_words(corner.dice)
            return f"Scrap {card} for {what or 'nothing'}"
        case m.Stash(_, card):
            return f"Stash {card}"
        case m.Play(_, card):
            return f"Play {card}"
        case m.Arrange():
            return "Rearrange your machine"
        case m.Drop(_, part):
            return f"Give up {_name(seat, part)}"
        case m.Shed(_, part):
            return f"Shed {_name(seat, part)}"
    return ""


def _with_dice(game: Game, seat: Seat, move: m.Move) -> str:
    match move:
        case m.Vent(_, dice):
            return f"Vent {listed(f'{die} on {_name(seat, part)}' for part, die in dice)}"
        case m.Place(_, part, dice):
            return f"Place {listed(map(str, dice))} on {_name(seat, part)}"
        case m.Bulb():
            return "Flip the bulb"
        case m.Reroll(_, die):
            return f"Reroll {die}"
        case m.Raise(_, die):
            return f"Raise {die} to {die.pips + 1}"
        case m.Store(_, part, die):
            return f"Store {die} on {_name(seat, part)}"
        case m.UseChallenge(_, die) if challenge := challenge_here(game, seat):
            return f"Use the {challenge.site.label}, paying {die or 'a Cog'}"
    return f"Finish the {game.phase.label} Phase"


def _answer(game: Game, seat: Seat, move: m.Move) -> str:
    asked = question(game, seat.index)
    if asked is None:
        return ""
    match move, asked.task:
        case m.ChooseGroup(_, group), Slash(groups=groups):
            return f"Choose to {group_words(groups[group])}"
        case m.ChooseFirst(_, effect, None), _ if effect:
            return f"Begin with {effect_words(effect, brief=True).replace('1 ', '')}"
        case m.ChooseFirst(), _:
            names = {f.id: f.card.name for f in getattr(asked.task, "parts", ())}
            return f"Fire {names[move.part]} first"
        case m.ChooseBranch(_, space), _:
            terrain = game.course.space(space).terrain
            road = f"Terrain {terrain}" if terrain else "clear road"
            return f"Take the branch that begins with {road}"
        case m.ChooseDie(_, die, None), _:
            return f"Pay {die}" if asked.ask is Ask.GLACIER else f"Choose {die}"
        case m.ChooseDie(_, die, int(part)), _:
            return f"Discard {die} from {_name(seat, part)}"
        case m.ChooseCard(_, card), _:
            return f"Give back {card}"
        case m.Pass(), _:
            return "Drive on" if asked.ask in (Ask.GLACIER, Ask.PAUSE) else "Keep your dice"
    return ""
