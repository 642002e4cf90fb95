"""A hint: the whole play that a bot's move begins, in words."""

from collections.abc import Callable, Sequence

from rally_desktop.core.phrases import capital, counted, listed
from rally_desktop.rules import Game, View, question, view, waiting
from rally_desktop.rules import moves as m
from rally_desktop.rules.cards import Effect
from rally_desktop.rules.challenges import challenge_here
from rally_desktop.rules.events import Did
from rally_desktop.rules.firing import totals
from rally_desktop.rules.needless import needless_answer
from rally_desktop.rules.play import make
from rally_desktop.rules.play_words import steps
from rally_desktop.rules.prediction import foresee
from rally_desktop.rules.questions import Ask
from rally_desktop.rules.state import Phase, Seat
from rally_desktop.rules.tasks import Slash
from rally_desktop.rules.travel import terrain_for
from rally_desktop.rules.words import dice_words, effect_words, group_words
from rally_desktop.table.race.hint_reasons import reason
from rally_desktop.table.race.log import results

_FOLLOWING: dict[type, tuple[type, ...]] = {
    m.Raise: (m.Raise, m.Place),
    m.Vent: (m.Vent,),
    m.Shed: (m.Shed,),
}
_ANSWERS = m.ChooseGroup, m.ChooseDie, m.ChooseFirst


def whole_play(game: Game, first: m.Move, decide: Callable[[View, int], m.Move]) -> list[m.Move]:
    """The move, and the bot's next ones while they belong with it and nothing is rolled."""
    seat, play, needless = first.seat, [first], list[m.Move]()
    known = view(game, seat)
    events = make(known, first)
    while not any(event.did is Did.ROLLED for event in events) and seat in waiting(known):
        if answer := needless_answer(known, seat):
            needless.append(answer)
            events = make(known, answer)
            continue
        asked = question(known, seat)
        if asked is None and (needless or type(play[-1]) not in _FOLLOWING):
            break
        if asked and asked.ask not in (Ask.GROUP, Ask.SLOTTED_DIE, Ask.ORDER):
            break
        move = decide(view(known, seat), seat)
        if not _belongs(play[-1], move):
            break
        play, needless, events = [*play, *needless, move], [], make(known, move)
    return play


def _belongs(last: m.Move, move: m.Move) -> bool:
    if isinstance(last, m.Raise) and isinstance(move, m.Place):
        return last.die._replace(pips=last.die.pips + 1) in move.dice
    return isinstance(move, _FOLLOWING.get(type(last), _ANSWERS))


def advice(game: Game, play: Sequence[m.Move]) -> tuple[str, str]:
    """What to do; and what it gives, with a reason."""
    known, first = view(game, play[0].seat), play[0]
    said = steps(game, play) if play[1:] and type(first) in _FOLLOWING else []
    why, sides = "", list[Effect]()
    for move in play:
        tasks = known.seats[move.seat].tasks
        ordering = isinstance(move, m.ChooseFirst) and not needless_answer(known, move.seat)
        if isinstance(move, m.ChooseGroup) and isinstance(tasks[-1], Slash):
            sides += tasks[-1].groups[move.group]
        elif isinstance(move, m.ChooseDie) or ordering or (move is first and not said):
            said.append(instruction(known, move))
        if move is first or isinstance(move, m.Place):
            why = reason(known, move)
        make(known, move)
    if isinstance(first, m.Shed) and play[1:]:
        why = "They are the parts that you would miss least."
    said += [f"choose to {group_words(totals(sides))}"] * bool(sides)
    words = ", then ".join(step[:1].lower() + step[1:] for step in said)
    return f"{capital(words)}.", f"{result(game, play)} {why}".strip()


def instruction(game: Game, move: m.Move) -> str:
    seat = game.seats[move.seat]
    words = _answer(game, seat, move) or _with_a_card(seat, move) or _with_dice(game, seat, move)
    moved = len(getattr(move, "layout", ()))
    if moved and not isinstance(move, m.Arrange):
        words += f", moving {counted(moved, 'other part')}"
    return words


def result(game: Game, play: Sequence[m.Move]) -> str:
    """What the play gives at once, as a sentence, if it gives anything."""
    quiet = m.Scrap | m.Vent | m.Reroll | m.Raise | m.Shed | m.Drop | m.ChooseDie
    if all(isinstance(move, quiet) for move in play):
        return ""
    move = next(move for move in play if not isinstance(move, m.Raise))
    foreseen = foresee(game, *play)
    events = foreseen.events[2 * play.index(move) :]  # Past each raise and its Cog.
    unsaid = (Did.ROLLED, Did.CHALLENGED)
    own = [event for event in events if event.seat == move.seat and event.did not in unsaid]
    gains = results(own)
    so_far = " so far" * bool(question(foreseen.after, move.seat))
    return f"Result{so_far}: {', '.join(gains)}." if gains else ""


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
    return f"Finish the {game.phase.label} Phase" + " and roll" * (game.phase is Phase.VENT)


def _answer(game: Game, seat: Seat, move: m.Move) -> str:
    asked = question(game, seat.index)
    if asked is None:
        return ""
    match move, asked.task:
        case m.ChooseFirst(_, effect, None), _ if effect:
            words = effect_words(effect, brief=True)
            return f"Begin with {words.replace('1 ', '').removesuffix(' 1')}"
        case m.ChooseFirst(), _:
            names = {f.id: f.card.name for f in getattr(asked.task, "parts", ())}
            return f"Fire {names[move.part]} first"
        case m.ChooseBranch(_, space), _:
            terrain = terrain_for(game, seat, space)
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
