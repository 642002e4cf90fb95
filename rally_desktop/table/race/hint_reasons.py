"""What a hinted move is good for, from facts that the player can check on the table."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from rally_desktop.core.phrases import counted, how_often, listed
from rally_desktop.rules import Game, check, preview
from rally_desktop.rules import moves as m
from rally_desktop.rules.advice import branch, cogs_to_clear, parts_at_stake, proposed_dice
from rally_desktop.rules.cards import BULB, Boost, Kind, Part, Target
from rally_desktop.rules.checks import named
from rally_desktop.rules.dice import Colour, Die
from rally_desktop.rules.firing import firings, power, power_bonus
from rally_desktop.rules.legal import activations
from rally_desktop.rules.machine import Fitted
from rally_desktop.rules.state import Phase, Seat
from rally_desktop.rules.tasks import GlacierOffer
from rally_desktop.rules.travel import terrain_for
from rally_desktop.rules.words import card_words, dice_words

_MOST_NAMES = 2
_GIVES = {
    Kind.MOTION: "Motion",
    Kind.SMOOTH: "Smooth Motion",
    Kind.COG: "Cogs",
    Kind.REINFORCE: "Reinforce",
}


def reason(game: Game, move: m.Move) -> str:
    """Sentences; or none, where the move's result speaks for itself."""
    seat = game.seats[move.seat]
    return _of_a_card(seat, move) or _of_a_die(game, seat, move) or _of_the_road(game, seat, move)


def _of_a_card(seat: Seat, move: m.Move) -> str:
    match move:
        case m.Build(card=name) if isinstance(card := named(seat.hand, name), Part):
            return " ".join(filter(None, (_job(card), _clears(card), _fit(seat, card))))
        case m.Scrap(card=name, gain="dice") if scrapped := named(seat.hand, name):
            return _outlets(seat, scrapped.scrap.dice) or "Dice are fuel for the parts to come."
        case m.Scrap():
            blocked = sum(len(fitted.dice) for fitted in seat.machine)
            vents = f"vent the {counted(blocked, 'die', 'dice')} in your slots, and " * bool(
                blocked
            )
            return f"Cogs {vents}improve poor rolls. They keep from round to round."
        case m.Stash(card=name) if isinstance(boost := named(seat.hand, name), Boost):
            return f"It keeps until you need it: “{' '.join(card_words(boost, corner=False))}”"
        case m.Play(card=name) if boost := named(seat.stash, name):
            plain = all(step.to is Target.SELF and not step.rule for step in boost.steps)
            words = " ".join(card_words(boost, corner=False)[1:])
            return "" if plain else f"The card says: “{words}”"
        case m.Shed(part=part) | m.Drop(part=part):
            return _spare(seat, seat.part(part))
    return ""


def _of_a_die(game: Game, seat: Seat, move: m.Move) -> str:
    more_rounds = game.round != game.last_round
    match move:
        case m.Vent(dice=slotted):
            colour = slotted[0].die.colour
            held = sum(die.colour is colour for die in seat.pool)
            waiting = f" You have {dice_words([colour] * held)} to roll." * bool(held)
            return f"A slot takes no new die until the old one is gone.{waiting}"
        case m.Place(part=part):
            return _outlets(seat, _made(seat.part(part).card)) or _worth_the_damage(game, move)
        case m.Raise(die=die):
            return _raised(game, seat, die)
        case m.Reroll(die=die) if takers := _takers(seat, [die.colour]):
            return f"A higher roll would do more in {takers}."
        case m.ChooseDie(die=die, part=int()) if more_rounds:
            return f"Venting it would cost {counted(cogs_to_clear([die]), 'Cog')}."
        case m.ChooseDie() if GlacierOffer() in seat.tasks[-1:]:
            return "Then this tile’s Terrain does you no damage this round."
        case m.Store():
            return "Dice left in your pool are lost when the round ends."
        case m.Bulb():
            return f"It costs no die{', and lights again next round' * more_rounds}."
    return ""


def _of_the_road(game: Game, seat: Seat, move: m.Move) -> str:
    if isinstance(move, m.ChooseBranch):
        spaces = branch(game.course, seat.at, move.space)
        damage = sum(terrain_for(game, seat, space) for space in spaces)
        length = counted(len(spaces), "space")
        return f"The branch is {length} long, with {damage or 'no'} damage in all."
    if not isinstance(move, m.Done):
        return ""
    if game.phase is Phase.VENT and seat.cogs and any(fitted.dice for fitted in seat.machine):
        return "Your Cogs are worth more kept than spent on venting now."
    if game.phase is Phase.RACE and any(activations(game, seat, each) for each in seat.machine):
        return "The expert sees no firing that is worth its damage or its blocked slots."
    if game.phase is Phase.RACE and check(game, m.Bulb(seat.index)) is None:
        return "The bulb would cost more than it gains this round."
    if game.phase is Phase.RACE and seat.cogs and _takers(seat, [die.colour for die in seat.pool]):
        return "No part can fire unless you spend Cogs, and that would gain too little."
    if game.phase is Phase.RACE and seat.pool:
        return "No part can fire with the dice that you have left."
    return ""


def _job(card: Part) -> str:
    effects = [effect for group in card.effects for effect in group]
    gives = [f"{'more ' * (made in card.slots)}{made.label} dice" for made in _made(card)]
    gives += dict.fromkeys(_GIVES[effect.kind] for effect in effects if effect.kind in _GIVES)
    words = listed(gives, "or" if len(card.effects) > 1 else "and")
    if words and any(effect.kind is Kind.DAMAGE for effect in effects):
        words += ", at the price of some damage"
    if words and card.slots:
        return f"It turns {_colours(card.slots)} dice into {words}."
    if words and card.per == BULB:
        return f"Every round, for no die, it gives {words}."
    if card.storage:
        return "It keeps unused dice for the next round."
    return "" if effects else "It adds valves to build on, and a part to spare for damage."


def _clears(card: Part) -> str:
    effects = [effect for group in card.effects for effect in group if effect.kind is Kind.DISCARD]
    colours = _colours(effect.colour for effect in effects if effect.colour)
    return f"It clears used {colours} dice out of your slots." if colours else ""


def _fit(seat: Seat, card: Part) -> str:
    """How the card would work with what the seat has."""
    feeders = [each for each in seat.machine if set(_made(each.card)) & set(card.slots)]
    if feeders:
        return f"{_names(feeders)} can feed it."
    if held := sum(die.colour in card.slots for die in seat.pool):
        return f"You have {counted(held, 'die', 'dice')} for it."
    if card.slots:
        return "Its dice can come from cards that you scrap, now or in a later round."
    return _outlets(seat, _made(card))


def _spare(seat: Seat, fitted: Fitted) -> str:
    card = fitted.card
    if card.slots and not fitted.free:
        return "It is blocked, and would cost Cogs to clear."
    if not card.effects and not card.storage:
        return "It does nothing but join other parts."
    if card.slots and not any(set(_made(each.card)) & set(card.slots) for each in seat.machine):
        return "No part of yours makes dice for it."
    return "It is the part that you would miss least."


def _worth_the_damage(game: Game, move: m.Move) -> str:
    before, after = game.seats[move.seat], preview(game, move).after.seats[move.seat]
    if parts_at_stake(after) <= parts_at_stake(before) or after.at == before.at:
        return ""
    if game.round == game.last_round:
        return "In the last round, distance comes first: parts only break a tie."
    return "Distance wins the race, and you choose which parts to lose: the next Draft brings more."


def _raised(game: Game, seat: Seat, die: Die) -> str:
    """The first part that this one pip would fire more often."""
    pool = list(seat.pool)
    pool[pool.index(die)] = die._replace(pips=die.pips + 1)
    for fitted in seat.machine:
        times = _most_firings(game, replace(seat, pool=tuple(pool)), fitted)
        if times > _most_firings(game, seat, fitted):
            return f"Then {fitted.card.name} can fire {how_often(times)}."
    takers = _takers(seat, [die.colour])
    return f"It brings {takers} nearer to another firing." if takers else ""


def _most_firings(game: Game, seat: Seat, fitted: Fitted) -> int:
    dice = proposed_dice(game, seat, fitted, seat.pool)
    return firings(fitted.card, power(dice, power_bonus(game, seat))) if dice else 0


def _outlets(seat: Seat, colours: Collection[Colour]) -> str:
    """Of the first colour that has any, since another may have none."""
    for colour in colours:
        if takers := _takers(seat, [colour]):
            return f"{colour.label} dice can go into {takers}."
    for colour in colours:
        if blocked := _names(each for each in seat.machine if colour in each.card.slots):
            return f"{colour.label} dice suit {blocked}, once there is a free slot."
    return ""


def _takers(seat: Seat, colours: Collection[Colour]) -> str:
    return _names(each for each in seat.machine if set(each.free) & set(colours))


def _made(card: Part) -> list[Colour]:
    effects = (effect for group in card.effects for effect in group if effect.kind is Kind.DIE)
    return list(dict.fromkeys(effect.colour for effect in effects if effect.colour))


def _names(parts: Iterable[Fitted]) -> str:
    return listed(list(dict.fromkeys(fitted.card.name for fitted in parts))[:_MOST_NAMES], "or")


def _colours(colours: Iterable[Colour]) -> str:
    return listed(colour.label for colour in dict.fromkeys(colours))
