"""The words on cards, in tooltips and beside Challenges, all made from the data they describe."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from rally_desktop.core.phrases import capital, counted, listed
from rally_desktop.rules.cards import (
    BULB,
    STAR,
    Boost,
    Card,
    Corner,
    Effect,
    Group,
    Kind,
    Part,
    Rule,
    Step,
    Tally,
    Target,
    When,
)
from rally_desktop.rules.challenges import CROWD_PURSE
from rally_desktop.rules.course import SELLS, Challenge, Site
from rally_desktop.rules.dice import Colour
from rally_desktop.rules.state import Phase

PHASE_GISTS = {
    Phase.DRAFT: "Pick four cards, one from each hand that comes round. Build, scrap or keep each.",
    Phase.VENT: "Spend Cogs to clear old dice out of your slots. Round 1 has none to clear.",
    Phase.RACE: "Your dice are rolled. Put them in slots to fire your parts, and move.",
    Phase.DAMAGE: "Lose a part for each point that your gauge is below 0. Store dice if you can.",
}
_GAINS = (Kind.MOTION, Kind.SMOOTH, Kind.COG, Kind.DIE)
_MEANINGS = {
    Kind.SMOOTH: "Smooth Motion takes no damage from Terrain.",
    Kind.REINFORCE: "Each Reinforce cancels 1 damage, now or later.",
    Kind.DISCARD: "A discard frees a slot on any part, even one that was just filled.",
    Kind.DAMAGE: "Each damage costs a part as the round ends, unless Reinforce cancels it.",
}
# Each table gives the full words, then the brief ones for a card's face.
_WHOM = {
    Target.SELF: ("you", "you"),
    Target.AHEAD: ("rivals ahead of you", "rivals ahead"),
    Target.BEHIND: ("rivals behind you", "rivals behind"),
    Target.LEADERS: ("rivals in the lead", "leaders"),
    Target.RIVALS: ("all rivals", "rivals"),
    Target.EVERYONE: ("all players", "all"),
}
_TALLIES = {
    Tally.COGS: ("Cog{s} you hold", "Cog{s} held"),
    Tally.PARTS: ("part{s} in your machine", "part{s}"),
    Tally.AHEAD: ("rival{s} ahead of you", "rival{s} ahead"),
    Tally.BEHIND: ("rival{s} behind you", "rival{s} behind"),
    Tally.GAP: ("space{s} you are behind the leader", "space{s} behind"),
    Tally.DAMAGE: ("point{s} your gauge is below 0", "damage"),
    Tally.POOL: ("{dice} in your pool", "pool {dice}"),
    Tally.SLOTTED: ("{dice} in your slots", "slotted {dice}"),
    Tally.JOINTS: ("complete valve{s} in your machine", "joined valve{s}"),
}
_RULES = {
    Rule.WEATHER: (
        "spaces without Terrain have Terrain {n} for {whom}",
        "clear spaces have Terrain {n}",
    ),
    Rule.ROUGH: ("printed Terrain is {n} more for {whom}", "Terrain +{n}"),
    Rule.GRIP: ("Terrain is {n} less for {whom}", "Terrain −{n}"),
    Rule.OVERDRIVE: ("dice placed together count {pips} more for {whom}", "pips +{n}"),
    Rule.DRAG: ("dice placed together count {pips} less for {whom}, down to 1", "pips −{n}"),
    Rule.SALVAGE: ("{whom} gain {cogs} for each part shed to damage", "{cogs} per part shed"),
    Rule.SHIELD: ("no Boost has any effect on {whom}", "ignore Boosts"),
}


def _dice(count: int, colour: Colour | None, kind: str = "") -> str:
    """`2 slotted Heat dice`."""
    words = (str(count), kind, colour.label if colour else "", "die" if count == 1 else "dice")
    return " ".join(filter(None, words))


def _a_die(colour: Colour | None) -> str:
    if colour is None:
        return "a die"
    return f"{'an' if colour is Colour.ELECTRICITY else 'a'} {colour.label} die"


@lru_cache(maxsize=256)
def effect_words(effect: Effect, *, brief: bool = False) -> str:
    """`2 Motion` for what is gained; for the rest, what to do: `discard 1 slotted Heat die`."""
    kind, n, colour = effect
    pips, shade = counted(n, "pip"), f"{colour.label} " if colour else ""
    full, short = {
        Kind.MOTION: (f"{n} Motion", ""),
        Kind.SMOOTH: (f"{n} Smooth Motion", f"{n} Smooth"),
        Kind.COG: (counted(n, "Cog"), ""),
        Kind.DIE: (_dice(n, colour), f"{n} {shade}".strip()),
        Kind.REINFORCE: (f"Reinforce {n}", ""),
        Kind.DAMAGE: (f"take {n} damage", f"{n} damage"),
        Kind.DISCARD: (
            f"discard {_dice(n, colour, 'slotted')}",
            f"free {counted(n, shade + 'slot')}",
        ),
        Kind.BACK: (f"move back {counted(n, 'space')}", f"back {n}"),
        Kind.TOLL: (f"lose {counted(n, 'Cog')}", ""),
        Kind.COOL: (f"take {pips} off every slotted {shade}die", f"slotted {shade}dice −{n}"),
        Kind.CLOG: (f"add {pips} to every slotted {shade}die", f"slotted {shade}dice +{n}"),
        Kind.RAISE: (f"add {pips} to every {shade}die in the pool", f"pool {shade}dice +{n}"),
        Kind.REROLL: (f"reroll up to {_dice(n, None)}", f"reroll {_dice(n, None)}"),
        Kind.FLIP: (f"turn up to {_dice(n, None)} to the opposite face", f"flip {_dice(n, None)}"),
        Kind.RELIGHT: ("light the bulb again", "relight the bulb"),
    }[kind]
    return (short or full) if brief else full


def group_words(group: Group, *, brief: bool = False) -> str:
    """`gain 2 Motion and discard 1 slotted Heat die`; briefly, `2 Motion, discard 1 Heat die`."""
    if brief:
        return ", ".join(effect_words(effect, brief=True) for effect in group)
    words, gaining = [], False
    for effect in group:
        is_gain = effect.kind in _GAINS
        words.append(("gain " if is_gain and not gaining else "") + effect_words(effect))
        gaining = is_gain
    return listed(words)


def choice_words(groups: tuple[Group, ...], *, brief: bool = False) -> str:
    """Groups parted by slashes: `Reinforce 1, or gain 2 Cogs`."""
    return (" / " if brief else ", or ").join(group_words(one, brief=brief) for one in groups)


def dice_words(colours: Iterable[Colour]) -> str:
    """`2 Heat dice and 1 Steam die`."""
    return listed(_dice(count, colour) for colour, count in Counter(colours).items())


def corner_words(corner: Corner) -> str:
    """`2 Heat dice or 2 Cogs`."""
    ways = [dice_words(corner.dice), counted(corner.cogs, "Cog") if corner.cogs else ""]
    return (", or " if len(set(corner.dice)) > 1 else " or ").join(filter(None, ways)) or "nothing"


def kind_words(card: Card) -> str:
    """`Gold part`, `Inventor's card`, `Vent Boost`."""
    if isinstance(card, Boost):
        return "Boost" if card.when is When.ANY else f"{card.when.value.capitalize()} Boost"
    return f"{card.deck.value.capitalize()} part" if card.deck else "Inventor's card"


def _tally_words(step: Step, tally: Tally, brief: bool) -> str:
    many = step.every > 1
    things = _TALLIES[tally][brief].format(s="s" * many, dice="dice" if many else "die")
    things = f"{step.every} {things}" if many else things
    if brief:
        return f" per {things}" + (f" (max {step.most}×)" if step.most else "")
    limit = "" if step.most is None else "once" if step.most == 1 else f"{step.most} times"
    return f" for every {things}" + (f", at most {limit}" if limit else "")


def _step_words(step: Step, lasts: str, brief: bool) -> str:
    whom, mine = _WHOM[step.to][brief], step.to is Target.SELF
    if step.rule:
        cogs, pips = counted(step.amount, "Cog"), counted(step.amount, "pip")
        rule = _RULES[step.rule][brief].format(n=step.amount, cogs=cogs, pips=pips, whom=whom)
        if brief:
            return f"{rule} this {lasts}" if mine else f"{whom}: {rule} this {lasts}"
        return f"for the rest of the {lasts}, {rule}"
    words = choice_words(step.effects, brief=brief)
    words += _tally_words(step, step.tally, brief) if step.tally else ""
    return words if mine else f"{whom}{':' if brief else ' each'} {words}"


def boost_face(boost: Boost) -> list[str]:
    """One brief line for each step."""
    return [capital(_step_words(step, boost.lasts, brief=True)) for step in boost.steps]


def boost_on_rivals(boost: Boost, player: str) -> str:
    """What it does to others, told to one of them: the card's "you" is named."""
    steps = (step for step in boost.steps if step.to is not Target.SELF)
    said = " ".join(f"{capital(_step_words(step, boost.lasts, brief=False))}." for step in steps)
    named = {"you hold": " holds", "you are": " is", "your": "’s", "you": ""}
    return re.sub(rf"\b({'|'.join(named)})\b", lambda found: player + named[found[0]], said)


def _part_words(part: Part) -> list[str]:
    said = []
    does = choice_words(part.effects)
    if part.slots:
        slots = listed(f"{n} {colour.label}" for colour, n in Counter(part.slots).items())
        said.append(f"{'Slot' if len(part.slots) == 1 else 'Slots'} for {slots}.")
    if part.per == BULB:
        said.append(f"When you flip the bulb, {does}.")
    elif part.per == STAR:
        said.append(f"Once each time you place dice here, whatever the pips, {does}.")
    elif isinstance(part.per, int):
        pips = "pip" if part.per == 1 else f"{part.per} pips"
        said.append(f"For every {pips} placed together, {does}.")
    if part.storage:
        stores = listed(
            _dice(count, colour) + ("" if colour else " of any colour")
            for colour, count in Counter(part.storage).items()
        )
        said.append(f"Stores {stores} for the next round.")
    return said or ["Joins other parts, and does nothing else."]


def card_words(card: Card, *, corner: bool = True) -> list[str]:
    """Everything that the card does, as sentences."""
    if isinstance(card, Part):
        said = _part_words(card)
    elif not card.steps:
        return ["A face-down card."]
    else:
        when = "at any time" if card.when is When.ANY else f"in the {card.when.capitalize()} Phase"
        steps = (_step_words(step, card.lasts, brief=False) for step in card.steps)
        said = [f"Play {when}.", *(f"{capital(words)}." for words in steps)]
    if corner and card.deck:
        said.append(f"Scraps for {corner_words(card.scrap)}.")
    return said


def glossary(card: Card) -> list[str]:
    """What the card's less obvious words mean."""
    steps = [card] if isinstance(card, Part) else card.steps
    kinds = {effect.kind for step in steps for group in step.effects for effect in group}
    return [meaning for kind, meaning in _MEANINGS.items() if kind in kinds]


def challenge_words(challenge: Challenge) -> str:
    """What the Challenge offers, as sentences. `challenge.site.label` is its name."""
    site, pay = challenge.site, f"discard {_a_die(challenge.die)} from your pool"
    if site in SELLS:
        return f"If you stop here, pay 1 Cog for {_a_die(SELLS[site])}, as often as you like."
    if site is Site.RAILS:
        return f"If you stop here, {pay} to gain {effect_words(challenge.motion)}, once a round."
    if site is Site.PONY:
        return f"If you stop here, {pay} to gain {counted(challenge.amount, 'Cog')}, once a game."
    if site is Site.GLACIER:
        return f"As you enter, you may {pay} to ignore this tile's Terrain for the round."
    if site is Site.JUMP:
        return "If you are here when the Race Phase ends, you fall back to before the Jump."
    return (
        f"As you enter, gain {CROWD_PURSE} Cogs, less 1 for each open half-valve in your machine."
    )
