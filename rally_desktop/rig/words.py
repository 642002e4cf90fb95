"""Rig in plain words: what tokens do, what happened, and what a move would be."""

from collections.abc import Sequence

from rally_desktop.core.phrases import YOU, does, listed, signed, whose
from rally_desktop.rig import events as ev
from rally_desktop.rig import pieces
from rally_desktop.rig.checks import USED
from rally_desktop.rig.events import Event, Zone
from rally_desktop.rig.moves import Arrange, Cancel, Done, FlipDie, FlipToken, Move, Steal, Take
from rally_desktop.rig.pieces import COMPONENTS, FACES, Die, Fate, Token
from rally_desktop.rig.play import preview
from rally_desktop.rig.state import Game, rival

EFFECTS: dict[Token, str] = {
    pieces.SABOTAGE: "Your rival discards the front two tokens of their queue.",
    pieces.FLIP: "Turn over any queued token or uncancelled die, yours or your rival's.",
    pieces.EXTRA: "Queue one more token, of any colour, from the pile.",
    pieces.STEAL: "Give up a die to queue a token from your rival's Rig.",
    pieces.BOOST: f"Your next roll counts {pieces.BOOST_BONUS} more towards going first.",
    pieces.MAGNET: "Until your rival's next turn ends, you queue whatever they discard.",
}
PHASE_GISTS = {
    "Roll": "Both roll four dice. Like colours cancel, and the higher score goes first.",
    "Resolve": "The front two tokens of the queue are fitted, or act.",
    "Collect": "Each die that is left fetches a token of its colour for the queue.",
}
GISTS: dict[Token, str] = {
    pieces.SABOTAGE: "Rival loses their front two tokens",
    pieces.FLIP: "Turn over a die or a queued token",
    pieces.EXTRA: "Take any one token from the pile",
    pieces.STEAL: "Trade a die for part of their Rig",
    pieces.BOOST: f"+{pieces.BOOST_BONUS} towards going first next round",
    pieces.MAGNET: "Catch whatever they discard",
}


def effect(token: Token) -> str:
    """What the face does on leaving the queue."""
    return EFFECTS.get(token, "A component: it joins your Rig when it leaves the queue.")


def turn_name(turn: int) -> str:
    """When a pair leaves its queue, counting pairs from 0."""
    return f"in {turn + 1} turns" if turn else "next turn"


def narrate(event: Event, names: Sequence[str]) -> str:
    """A line for the log, or nothing for an event that the lines around it already tell."""
    return _of_the_round(event, names) or _of_a_token(event, names) or _of_a_choice(event, names)


def _of_the_round(event: Event, names: Sequence[str]) -> str:
    match event:
        case ev.RoundBegan(number):
            return f"Round {number or 'Zero'}"
        case ev.Rolled(dice):
            rolls = zip(names, dice, strict=True)
            return " ".join(f"{name} rolled {listed(map(str, roll))}." for name, roll in rolls)
        case ev.Tied(score):
            return f"Both scored {signed(score)}, and roll again."
        case ev.Cancelled(colour):
            return f"Two {colour} dice cancelled."
        case ev.WentFirst(seat, scores):
            first = does(names[seat], "goes first", "go first")
            if scores[0] == scores[1]:
                return f"{first}: a tie goes to last round's second player."
            return f"{first}, {signed(max(scores))} to {signed(min(scores))}."
        case ev.Missed(seat, die):
            return f"{names[seat]} found no {die.colour} token in the pile."
        case ev.Ended(winner):
            if winner is None:
                return "Neither Rig can ever be finished: the game is drawn."
            if names[winner] == YOU:
                return "You have all six components, and escape!"
            return f"{names[winner]} has all six components, and escapes!"
    return ""


def _of_a_token(event: Event, names: Sequence[str]) -> str:
    match event:
        case ev.Fitted(seat, token, spare):
            return f"{names[seat]} fitted the {token}{', as a spare' if spare else ''}."
        case ev.Readied(seat, token):
            return f"{names[seat]} readied a {token}."
        case ev.Sabotaged(seat, tokens):
            theirs = whose(names[rival(seat)])
            return f"{names[seat]} sabotaged {theirs} {listed(map(str, tokens))}."
        case ev.Fizzled(seat, token):
            return f"{whose(names[seat], True)} {token} had nothing to act on."
        case ev.Discarded(seat, token, caught=True):
            return f"{whose(names[rival(seat)], True)} Magnet caught {whose(names[seat])} {token}."
        case ev.Discarded(seat, token, Zone.ACTIVE):
            return f"{whose(names[seat], True)} {token} went back to the pile."
    return ""


def _of_a_choice(event: Event, names: Sequence[str]) -> str:
    match event:
        case ev.Queued(seat, token, Zone.RIG):
            loot = f"{whose(names[rival(seat)])} {COMPONENTS[token.colour]}"
            return f"{names[seat]} stole {loot}{f', as {token}' if token.action else ''}."
        case ev.Queued(seat, token, Zone.PILE, None):
            return f"{names[seat]} used Extra to queue {token}."
        case ev.Queued(seat, token):
            return f"{names[seat]} queued {token}."
        case ev.DieFlipped(seat, owner, _, die):
            return f"{_flipped(names, seat, owner)} {die.flipped().colour} die to {die.colour}."
        case ev.TokenFlipped(seat, owner, _, token):
            return f"{_flipped(names, seat, owner)} {token.turned()} to {token}."
        case ev.Arranged(seat, tokens):
            return f"{names[seat]} made that {listed(map(str, tokens), 'then')}."
    return ""


def _flipped(names: Sequence[str], seat: int, owner: int) -> str:
    own = "your own" if names[seat] == YOU else "their own"
    return f"{names[seat]} flipped {own if owner == seat else whose(names[owner])}"


def advise(game: Game, move: Move) -> str:
    """A legal move as an instruction to its player: the words of a hint or a preview."""
    dice = game.players[move.seat].dice

    def owned_by(owner: int) -> str:
        return whose(YOU if owner == move.seat else game.players[owner].name)

    match move:
        case Cancel(_, place):
            return f"Cancel your {dice[place]}"
        case Take(_, token):
            return f"Queue {token.colour} as {token}"
        case Steal(_, token, place):
            face = f" as {token}" if token.action else ""
            return f"Steal the {COMPONENTS[token.colour]}{face} for your {dice[place].colour} die"
        case FlipDie(_, owner, place):
            die = game.players[owner].dice[place]
            return f"Flip {owned_by(owner)} {die.colour} die to {die.flipped().colour}"
        case FlipToken(_, owner, place):
            token = game.players[owner].queue[place]
            return f"Flip {owned_by(owner)} {token} to {token.turned()}"
        case Arrange(_, tokens):
            return f"Make it {listed(map(str, tokens), 'then')}"
        case Done():
            return "End your turn"


def outlook(game: Game, seat: int, token: Token, place: int) -> list[str]:
    """What a token at this place in the seat's queue will do, and when."""
    player = game.players[seat]
    if token.action:
        what = effect(token)
    elif token.colour in player.rig:
        what = "A spare: it only guards against a Steal."
    elif token in player.queue[:place]:
        what = "A spare, if the one ahead of it in the queue arrives."
    elif all(Token(colour) in (*player.queue[:place], token) for colour in player.lacks()):
        what = "The last component: it finishes the Rig!"
    else:
        what = "A component that the Rig still needs."
    return [what, f"Leaves the queue {turn_name(place // pieces.TOKENS_PER_TURN)}."]


def foresee(game: Game, move: Move) -> list[str]:
    """What would come of a legal move, for its player."""
    player, other = game.players[move.seat], game.players[rival(move.seat)]
    back = len(player.queue)
    match move:
        case Cancel(seat, place):
            for event in preview(game, move):
                if isinstance(event, ev.WentFirst):
                    order = "first" if event.seat == seat else "second"
                    mine, theirs = event.scores[seat], event.scores[rival(seat)]
                    return [f"You will go {order}, with {signed(mine)} against {signed(theirs)}."]
            return [f"That makes your score {signed(player.score() - player.dice[place].value)}."]
        case Take(seat, token):
            return outlook(game, seat, token, back)
        case Steal(seat, token):
            spare = other.rig.count(token.colour) > 1
            loss = f"{other.name} has {'a spare' if spare else 'no other'}."
            return [loss, *outlook(game, seat, token, back)]
        case FlipDie(_, owner, place):
            return [haul(game, owner, game.players[owner].dice[place].flipped())]
        case FlipToken(_, owner, place):
            return outlook(game, owner, game.players[owner].queue[place].turned(), place)
        case Done(seat) if seat != game.first:
            return ["The dice are rolled next, which cannot be undone."]
        case Done():
            story = preview(game, move)
            if ev.Ended(rival(move.seat)) in story:
                return [f"{other.name} will finish their Rig, and win."]
            popped = [t for event in story if isinstance(event, ev.TurnBegan) for t in event.popped]
            return [f"{other.name} plays {listed(map(str, popped)) or 'next'}."]
    return []


def haul(game: Game, seat: int, die: Die) -> str:
    """What one of the seat's dice will collect this round."""
    if die.fate is not Fate.LIVE:
        return USED[die.fate]
    if game.scores is not None and seat == game.first != game.turn:
        return "Its turn is over: it collects nothing."
    if not game.pile[die.colour]:
        return f"The pile has no {die.colour} token for it to collect."
    return f"It collects {listed(map(str, FACES[die.colour]), 'or')}."
