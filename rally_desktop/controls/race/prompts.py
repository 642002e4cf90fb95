"""The one line that says what to do next."""

from rally_desktop.controls.race.choices import is_split_at_once
from rally_desktop.controls.race.pending import Confirm, HeldCard, HeldCog, HeldDice
from rally_desktop.controls.race.state import RaceState
from rally_desktop.core.phrases import counted, listed, short_name
from rally_desktop.rules import check, legal_moves
from rally_desktop.rules import moves as m
from rally_desktop.rules.advice import better_dice_would_fire, pick_number
from rally_desktop.rules.cards import Boost
from rally_desktop.rules.checks import may_vent
from rally_desktop.rules.damage import owed
from rally_desktop.rules.questions import Ask, Question
from rally_desktop.rules.state import Phase
from rally_desktop.rules.tasks import Doing, Slash


def prompt(c: RaceState) -> str:
    game = c.game
    if game.phase is Phase.OVER:
        return f"{listed(short_name(game.seats[seat].name) for seat in game.winners)} won the race!"
    if not c.acting:
        return ""
    said = _begun(c) or (_question(c.asked) if c.asked else _of_phase(c))
    return f"{short_name(c.me.name)} · {said}" if c.watched else said


def _question(asked: Question) -> str:
    dice = asked.ask in (Ask.SLOTTED_DIE, Ask.POOL_DIE)
    if dice and isinstance(asked.task, Doing) and (left := asked.task.effect.times) > 1:
        return f"{asked.sentence} Up to {left}, one at a time."
    if isinstance(asked.task, Slash) and is_split_at_once(asked.task):
        return f"Choose what {asked.task.card} gives."
    return asked.sentence


def _begun(c: RaceState) -> str:
    work = c.pending
    match c.held:
        case HeldCard(card=Boost(), source="hand"):
            return "Drop it on your stash to keep it, or scrap it."
        case HeldCard(source="hand"):
            return "Drop it on a dashed place, or scrap it."
        case HeldCard(card=card, source="boost"):
            refusal = check(c.game, m.Play(c.seat, card.name))
            return refusal.sentence if refusal else "Drop it on your machine to play it."
        case HeldCard():
            return "Put it anywhere, or on another part to swap them. Esc puts it back."
        case HeldDice() if c.game.phase is Phase.DAMAGE:
            return "Drop it on a lit part with a crate, to keep it."
        case HeldDice():
            return "Drop on a lit part, or click more dice to lift them too."
        case HeldCog(buys=m.Raise):
            return "Drop it on a die, or on a lit part to raise its dice and fire it."
        case HeldCog():
            return "Drop the Cog on the die to spend it on."
    if work.confirm:
        return _confirming(c, work.confirm)
    if work.sweep is not None:
        return "Cross the rings in turn, and let go on the bench. Esc calls it off."
    if work.marked:
        several = sum(len(fitted.dice) for fitted in c.machine) > 1
        pair = ", or click a second die to take 1 pip off each"
        return f"Choose how far to vent{pair * several}."
    if work.seated:
        return _seated(c)
    if c.loose and not c.asked:
        return "Grey parts lie loose. Move cards until every part joins the cockpit."
    return ""


def _seated(c: RaceState) -> str:
    work = c.pending
    moves = (m.Place(c.seat, part, work.dice(places)) for part, places in work.seated.items())
    if all(check(c.game, move) for move in moves):
        return "Too few pips so far: add another die, or Undo to take them back."
    return "Click the part to fire it, add dice if it has slots, or Undo to take them back."


def _confirming(c: RaceState, confirm: Confirm) -> str:
    if confirm.ways[0].moves[-1] == m.Done(c.seat):
        return "Something is left unused, and going on cannot be undone."
    return "This is a preview. Point at an answer to see its result."


def _of_phase(c: RaceState) -> str:
    game, seat = c.game, c.me
    if game.phase is Phase.DRAFT:
        if len(seat.hand) == 1:
            onto = "stash" if isinstance(seat.hand[0], Boost) else "machine"
            return f"The last card must be used: drag it to your {onto}, or scrap it."
        rival = short_name(game.next_seat(seat).name)
        pick, of = pick_number(seat)
        uses = "build, stash" if any(isinstance(card, Boost) for card in seat.hand) else "build"
        return f"Pick {pick} of {of}. Drag a card to {uses} or scrap it. The rest go to {rival}."
    if debt := owed(game, seat):
        return f"Damage costs you {counted(debt, 'part')}: click what you will shed."
    open_to_me = {type(move) for move in legal_moves(game, seat.index)}
    if c.watched:  # Onlookers must not learn when a face-down Boost can be played.
        open_to_me.discard(m.Play)
    if game.phase is Phase.VENT:
        if m.Vent in open_to_me:
            offer = "take an offer, or " * bool(c.offers)
            return f"Spend Cogs to clear dice from your slots: {offer}click a die."
        slotted = any(fitted.dice for fitted in seat.machine)
        why = "No Cogs left to vent with" if slotted else "Nothing to vent"
        why = why if may_vent(game) else "Nobody vents in the first round"
        if c.watched and seat.stash:
            return f"{why}. Look at your Boosts, or go on to the race."
        return f"{why}. {'Play a Boost, or go' if m.Play in open_to_me else 'Go'} on to the race."
    if game.phase is Phase.DAMAGE:
        store = m.Store in open_to_me and game.round != game.last_round
        return "Drop dice on storage to keep them." if store else "Nothing is owed: end the round."
    ways = ["click a part to fire it"] * (m.Place in open_to_me)
    ways += ["flip the bulb"] * (m.Bulb in open_to_me)
    if not ways:
        ways += ["play a Boost"] * (m.Play in open_to_me)
        ways += ["use the Challenge"] * (m.UseChallenge in open_to_me)
        ways += ["change a die"] * (m.Reroll in open_to_me and better_dice_would_fire(game, seat))
        return f"No part can fire: {listed([*ways, 'finish racing'], 'or')}."
    return f"{', or '.join(ways).capitalize()}."
