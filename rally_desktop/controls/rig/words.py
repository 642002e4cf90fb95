"""What Rig's table says: the line at the top, and the previews."""

from rally_desktop import rig
from rally_desktop.controls.panel import Preview
from rally_desktop.controls.rig.held import Held
from rally_desktop.controls.rig.places import Place
from rally_desktop.core.phrases import counted, does, in_mid_sentence, listed, short_name, whose
from rally_desktop.rig import Event, Game, Move, words
from rally_desktop.rig import events as ev
from rally_desktop.rig.events import Zone
from rally_desktop.rig.pieces import BOOST, BOOST_BONUS, Fate, Token
from rally_desktop.rig.questions import Question, on_offer, question
from rally_desktop.rig.state import rival

_TURN_IT = "R, the wheel or a right click turns it"
_WHY_CANCELLED = "After Round Zero, your dice and your rival's of one colour cancel, pair by pair."
_SIGN = "Its sign counts towards who goes first."


def short_names(game: Game) -> list[str]:
    return [short_name(player.name) for player in game.players]


def caption(game: Game, event: Event) -> str:
    """The line for an event as it is shown."""
    names = short_names(game)
    match event:
        case ev.RoundBegan() | ev.Rolled():
            return "The dice are rolling…"
        case ev.TurnBegan(seat, popped):
            return f"{does(names[seat], 'plays', 'play')} {listed(map(str, popped)) or 'next'}."
        case ev.Discarded(_, token, caught=False):
            return f"{token} goes back to the pile."
    return rig.narrate(event, names)


def prompt(game: Game, seat: int | None, held: Held | None) -> str:
    if game.over:
        return caption(game, ev.Ended(next(iter(game.winners), None)))
    asked, names = None if seat is None else question(game, seat), short_names(game)
    if seat is None or asked is None:
        first, *other = (names[each] for each in rig.waiting(game))
        return f"{listed([first, *map(in_mid_sentence, other)])} to play."
    if held and held.paying:
        return "Click the die that you give up for it."
    if held:
        return f"Drop it in your queue. {_TURN_IT} over."
    if asked is not Question.COLLECT:
        return {
            Question.CANCEL: "Click which of your matching dice cancels.",
            Question.CATCH: "Drag what your Magnet caught into your queue.",
            Question.FLIP: "Click a die or a queued token to Flip, on either side.",
            Question.EXTRA: "Drag any token from the pile as your Extra.",
            Question.STEAL: f"Drag a token from {names[rival(seat)]}'s Rig into your queue.",
        }[asked]
    if owed := on_offer(game, seat):
        return f"Drag {listed(owed)} from the pile into your queue."
    if game.collected(seat):
        return "Turn or reorder your new tokens, or end your turn."
    return "There is nothing to collect. End your turn."


def of_move(game: Game, move: Move) -> Preview:
    if refusal := rig.check(game, move):
        return Preview("", [refusal.sentence], "bad")
    return Preview(words.advise(game, move), words.foresee(game, move), "good")


def of_drop(game: Game, held: Held, slot: int) -> Preview:
    lines = words.outlook(held.pictured(game, slot), held.seat, held.token, slot)
    return Preview(f"Queue {held.token}", [*lines, f"{_TURN_IT} to {held.token.turned()}."], "good")


def of_token(game: Game, place: Place, token: Token, seat: int | None) -> Preview:
    player = game.players[place.seat]
    lines = [words.effect(token)]
    if place.zone is Zone.QUEUE:
        lines = words.outlook(game, place.seat, token, place.number)
    elif place.zone is Zone.PILE:
        if seat is not None:
            lines = words.outlook(game, seat, token, len(game.players[seat].queue))[:1]
        lines.append(f"{counted(game.pile[token.colour], f'{token.colour} token')} in the pile.")
    elif place.zone is Zone.RIG:
        count = player.rig.count(token.colour)
        spares = counted(count - 1, "spare") if count > 1 else "no spare"
        has, needs = does(player.name, "has", "have"), does(player.name, "needs", "need")
        lines = [f"{has} it, with {spares}." if count else f"{needs} it."]
    elif place.zone is Zone.CAUGHT:
        lines = [f"Caught by {whose(player.name)} Magnet, to be queued with either face up."]
    return Preview(str(token), lines)


def of_die(game: Game, seat: int, place: int) -> Preview:
    die = game.players[seat].dice[place]
    about = _WHY_CANCELLED if die.fate is Fate.CANCELLED else _SIGN
    other_side = f"Its opposite face is {die.flipped().colour}."
    return Preview(str(die).capitalize(), [words.haul(game, seat, die), about, other_side])


def of_score(game: Game, seat: int) -> Preview:
    player = game.players[seat]
    lines = [f"The signs on the uncancelled dice, and {BOOST_BONUS} for each {BOOST} in force."]
    lines.append("The higher score goes first. A tie goes to last round's second player.")
    return Preview(f"{whose(player.name, True)} score", lines)


def of_stage() -> Preview:
    return Preview(
        "In play", ["A turn's two tokens come here from the queue, and resolve in order."]
    )
