"""The one line that says what to do next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rally_desktop.core.phrases import clipped, counted, listed
from rally_desktop.rules import check, legal_moves
from rally_desktop.rules import moves as m
from rally_desktop.rules.advice import better_dice_would_fire, pick_number
from rally_desktop.rules.cards import Boost
from rally_desktop.rules.checks import may_vent
from rally_desktop.rules.damage import owed
from rally_desktop.rules.questions import Ask, Question
from rally_desktop.rules.state import Phase
from rally_desktop.rules.tasks import Doing
from rally_desktop.ui.race import losses, picks
from rally_desktop.ui.race.work import HeldCard, HeldCog, HeldDice
from rally_desktop.ui.tabletop.journal import LONGEST_NAME

if TYPE_CHECKING:
    from rally_desktop.ui.race.scene import RaceScene


def prompt(scene: RaceScene) -> str:
    game, table = scene.game, scene.table
    if game.phase is Phase.OVER:
        names = [_short(game.seats[seat].name) for seat in game.winners]
        return f"{listed(names)} won the race!"
    if scene.watching:
        return f"{_short(scene.seat.name)}’s machine."
    if table.curtain:
        return "The next hand is secret. Click the button, or press Tab and then Enter."
    if table.leaving and table.early:
        return "Your moves are sealed, and are made once the others have caught up."
    if picks.is_pausing(scene):
        return _picked(scene)
    if table.leaving:
        return "Done." if table.why_no_undo() else "Done. Undo now, if that was a slip."
    if scene.me is None:
        if game.phase is Phase.RACE and table.players[scene.shown].bot:
            return f"Now racing: {_short(scene.seat.name)}. Click or press Space to skip."
        return "The others are playing…"
    said = _begun(scene) or (_question(scene.asked) if scene.asked else _of_phase(scene))
    return f"{_short(scene.seat.name)} · {said}" if scene.people > 1 else said


def _picked(scene: RaceScene) -> str:
    if scene.app.settings.picks == "confirm":
        return "Your pick is final once you pass the hand on."
    return "The hand passes on in a moment, unless you take your pick back."


def _short(name: str) -> str:
    return clipped(name, LONGEST_NAME)


def _question(asked: Question) -> str:
    dice = asked.ask in (Ask.SLOTTED_DIE, Ask.POOL_DIE)
    if dice and isinstance(asked.task, Doing) and (left := asked.task.effect.times) > 1:
        return f"{asked.sentence} Up to {left}, one at a time."
    return asked.sentence


def _begun(scene: RaceScene) -> str:
    work = scene.work
    match work.held:
        case HeldCard(card=Boost(), source="hand"):
            return "Drop it on your stash to keep it, or scrap it."
        case HeldCard(source="hand"):
            return "Drop it on a dashed place, or scrap it."
        case HeldCard(card=card, source="boost"):
            refusal = check(scene.game, m.Play(scene.shown, card.name))
            return refusal.sentence if refusal else "Drop it on your machine to play it."
        case HeldCard():
            return "Put it anywhere, or on another part to swap them. Esc puts it back."
        case HeldDice() if scene.game.phase is Phase.DAMAGE:
            return "Drop it on a lit part with a crate, to keep it."
        case HeldDice():
            return "Drop on a lit part, or click more dice to lift them too."
        case HeldCog():
            return "Click the die to spend the Cog on."
    if picks.is_unmade(scene):
        return _picked(scene)
    if work.offer:
        return _offered(scene)
    if work.marked:
        several = sum(len(fitted.dice) for fitted in scene.machine) > 1
        pair = ", or click a second die to take 1 pip off each"
        return f"Choose how far to vent{pair * several}."
    if work.seated:
        return _seated(scene)
    if scene.loose and not scene.asked:
        return "Grey parts lie loose. Move cards until every part joins the cockpit."
    return ""


def _seated(scene: RaceScene) -> str:
    work = scene.work
    moves = (m.Place(scene.shown, part, work.dice(places)) for part, places in work.seated.items())
    if all(check(scene.game, move) for move in moves):
        return "Too few pips so far: add another die, or Undo to take them back."
    return "Click the part to fire it, add dice if it has slots, or Undo to take them back."


def _offered(scene: RaceScene) -> str:
    marks = losses.marked(scene.work.offer)
    if not marks:
        return "This is a preview. Point at an answer below to see its result."
    if not scene.asked and (more := owed(scene.game, scene.seat) - len(marks)):
        return f"Mark {counted(more, 'more part')}, or shed what is marked first."
    return "Shed them, or change the marks." if marks[1:] else "Click it again to shed it."


def _of_phase(scene: RaceScene) -> str:
    game, seat = scene.game, scene.seat
    if game.phase is Phase.DRAFT:
        if len(seat.hand) == 1:
            onto = "stash" if isinstance(seat.hand[0], Boost) else "machine"
            return f"The last card must be used: drag it to your {onto}, or scrap it."
        rival = _short(game.next_seat(seat).name)
        pick, of = pick_number(seat)
        uses = "build, stash" if any(isinstance(card, Boost) for card in seat.hand) else "build"
        return f"Pick {pick} of {of}. Drag a card to {uses} or scrap it. The rest go to {rival}."
    if debt := owed(game, seat):
        return f"Damage costs you {counted(debt, 'part')}: click what you will shed."
    open_to_me = {type(move) for move in legal_moves(game, seat.index)}
    if scene.people > 1:  # Onlookers must not learn when a face-down Boost can be played.
        open_to_me.discard(m.Play)
    if game.phase is Phase.VENT:
        if m.Vent in open_to_me:
            return "Spend Cogs to clear dice from your slots: double-click a die."
        slotted = any(fitted.dice for fitted in seat.machine)
        why = "No Cogs left to vent with" if slotted else "Nothing to vent"
        why = why if may_vent(game) else "Nobody vents in the first round"
        return f"{why}. {'Play a Boost, or go' if m.Play in open_to_me else 'Go'} on to the race."
    if game.phase is Phase.DAMAGE:
        store = m.Store in open_to_me
        return "Drop dice on storage to keep them." if store else "Nothing is owed: end the round."
    ways = ["drop dice on a part"] * (m.Place in open_to_me)
    ways += ["flip the bulb"] * (m.Bulb in open_to_me)
    if not ways:
        ways += ["play a Boost"] * (m.Play in open_to_me)
        ways += ["use the Challenge"] * (m.UseChallenge in open_to_me)
        ways += ["change a die"] * (m.Reroll in open_to_me and better_dice_would_fire(game, seat))
        return f"No part can fire: {listed([*ways, 'finish racing'], 'or')}."
    return f"{', or '.join(ways).capitalize()}."
