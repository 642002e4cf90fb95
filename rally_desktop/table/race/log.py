"""The race in plain words: one line for each deed, with what came of it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rally_desktop.core.phrases import counted, how_often, listed
from rally_desktop.rules import Game
from rally_desktop.rules.cards import Boost
from rally_desktop.rules.course import Site
from rally_desktop.rules.dice import Die
from rally_desktop.rules.events import Did, Event, Loss
from rally_desktop.rules.machine import find
from rally_desktop.rules.words import boost_face, dice_words
from rally_desktop.table.adapter import Line

_UNTOLD = (Did.PHASE, Did.DEALT, Did.PASSED, Did.FINISHED, Did.BRANCHED)
_PAID_FOR = ("vent", "raise", "reroll")
_SPENDING = {"vent": "vented", "raise": "raised"}
_LOSSES = {
    Loss.DROPPED: "gave up {}",
    Loss.SHED: "shed {}",
    Loss.SHORTAGE: "gave back {}, as its deck ran short",
}
_WENT_ON = "went on"
"""A breakage interrupts a move, and the rest of that move is no result of the shedding."""
_RESULTS = ": "
_LONGEST = 400
"""A line is not carried on beyond this."""


def write(log: list[Line], game: Game, events: Sequence[Event], round: int) -> None:
    """An answer has results but no deed of its own, so they join the line that raised it."""
    cause = ""
    for number, (deed, run) in enumerate(_deeds(game, events)):
        first = run[0]
        if first.did is Did.PLAYED:
            cause = f", through {first.card}"
        if first.seat is None:
            round = first.amount if first.did is Did.ROUND else round
            log.append(_of_the_table(first, round))
            continue
        name = game.seats[first.seat].name
        gains = ", ".join(results(run[1:] if deed else run))
        if first.did is Did.CHALLENGED and gains.startswith("paid"):
            gains = gains.replace(",", " for", 1)
        spaces = [event.space for event in run if event.space is not None]
        space = spaces[-1] if spaces else None
        last = log[-1] if log and number == 0 and not deed else None
        if last and last.text.startswith(f"{name} {_LOSSES[Loss.SHED].format(last.card)}"):
            last, deed = None, _WENT_ON * bool(gains)
        if gains and last and last.seat == first.seat and len(last.text) < _LONGEST:
            joint = ", " if _RESULTS in last.text.removeprefix(name) else _RESULTS
            text = f"{last.text.removesuffix('.')}{joint}{gains}."
            log[-1] = last._replace(text=text, space=last.space if space is None else space)
        elif number == 0 and log and not gains and (merged := _carried_on(log[-1], game, first)):
            log[-1] = merged
        elif deed or gains:
            doing = f" {deed}" if deed else cause
            text = f"{name}{doing}{gains and _RESULTS}{gains}."
            log.append(Line(round, text, first.seat, _card_of(game, first), space))


def _carried_on(last: Line, game: Game, event: Event) -> Line | None:
    """The last line with a new ending, if the event spends another Cog on the same die."""
    if event.did is not Did.CHANGED or event.seat is None or event.seat != last.seat:
        return None
    before, after = event.dice
    start = f"{game.seats[event.seat].name} {_SPENDING.get(event.detail)} {before.colour.label} "
    if not last.text.startswith(start) or not last.text.endswith(f" to {before.pips}."):
        return None
    first = before._replace(pips=int(last.text[len(start)]))
    deed = _tinkering(game, event._replace(dice=(first, after)))
    text = f"{game.seats[event.seat].name} {deed}."
    return last._replace(text=text) if last.card == _card_of(game, event) else None


def results(events: Sequence[Event]) -> list[str]:
    """`3 Motion`, `1 damage`: sums, in the order that each first happened."""
    sums: Counter[str] = Counter()
    things: dict[str, list[Die]] = {}
    lost = [event.card for event in events if event.did is Did.LOST]
    for event in events:
        word, amount = _measure(event)
        if word:
            sums[word] += amount
            things.setdefault(word, []).extend(event.dice)
    said = {word: _sum_words(word, amount, things[word]) for word, amount in sums.items() if amount}
    if Did.GAINED in said and Did.ROLLED in said:
        said[Did.GAINED] += f" ({said.pop(Did.ROLLED)})"
    words = [*said.values()]
    if lost:
        words.append(f"lost {listed(lost) if len(lost) <= 3 else counted(len(lost), 'part')}")
    return words


def recap(game: Game, events: Sequence[Event], seat: int) -> list[Line]:
    """One line for each rival that did anything worth knowing."""
    lines = []
    for rival in game.seats:
        theirs = [event for event in events if event.seat == rival.index]
        if rival.index != seat and (deeds := _highlights(theirs, rival.gauge)):
            cards = [e.card for e in theirs if e.did in (Did.BUILT, Did.PLAYED)] or [""]
            space = rival.at if any(event.space is not None for event in theirs) else None
            text = f"{rival.name} {listed(deeds)}."
            lines.append(Line(game.round, text, rival.index, cards[-1], space))
    return lines


def _highlights(events: Sequence[Event], gauge: int) -> list[str]:
    def of(did: Did) -> list[Event]:
        return [event for event in events if event.did is did]

    moved = sum(event.amount for event in of(Did.STEPPED))
    hurt = sum(event.amount < 0 for event in of(Did.GAUGE))
    exploded, lost = of(Did.EXPLODED), of(Did.LOST)
    unharmed = gauge >= 0 and not lost and not exploded
    built, played = ([event.card for event in of(did)] for did in (Did.BUILT, Did.PLAYED))
    deeds = (
        built and f"built {listed(built)}",
        of(Did.SCRAPPED) and f"scrapped {counted(len(of(Did.SCRAPPED)), 'card')}",
        of(Did.STASHED) and f"stashed {counted(len(of(Did.STASHED)), 'Boost')}",
        played and f"played {listed(played)}",
        moved and f"{'moved' if moved > 0 else 'fell back'} {counted(abs(moved), 'space')}",
        of(Did.CROSSED) and "crossed the line",
        hurt and f"took {hurt} damage{' (cancelled by Reinforce)' * unharmed}",
        "exploded" if exploded else lost and f"lost {counted(len(lost), 'part')}",
    )
    return [deed for deed in deeds if isinstance(deed, str)]


def _deeds(game: Game, events: Sequence[Event]) -> Iterator[tuple[str, list[Event]]]:
    """Runs of one seat's events, each with the words for the deed that begins it, if any."""
    deed, run = "", list[Event]()
    paid = pools = False
    for number, event in enumerate(events):
        pools = pools or event.did is Did.PHASE
        if event.did in _UNTOLD:
            continue
        if _is_payment(events[number : number + 2]):
            paid = True
            continue
        tinkers = paid or event.detail == "vent"
        begins = _tinkering(game, event) if tinkers else _deed(event, pools) + _lasting(game, event)
        if event.detail == "vent" and event.did is Did.CHANGED and not paid:
            begins += " with the same Cog"
        paid = False
        if run and run[0].detail == event.detail == "fall" and run[0].seat == event.seat:
            begins = ""
        if run and run[0].detail == Loss.SHED and event.did not in (Did.LOST, Did.COGS):
            begins = begins or _WENT_ON
        if run and (begins or event.seat is None or event.seat != run[0].seat):
            yield deed, run
            run = []
        if not run:
            deed = begins
        run.append(event)
    if run:
        yield deed, run


def _is_payment(pair: Sequence[Event]) -> bool:
    """A Cog spent on a die, which the deed's words make plain."""
    cog, then = pair[0], pair[-1]
    spent = cog.did is Did.COGS and cog.amount == -1 and cog.seat == then.seat
    return spent and then.did is Did.CHANGED and then.detail in _PAID_FOR


def _tinkering(game: Game, event: Event) -> str:
    before, after = event.dice
    if event.detail == "reroll":
        return f"rerolled {before}"
    if event.detail == "raise":
        return f"raised {before} to {after.pips}"
    part = _card_of(game, event) or "a part"
    if after.pips:
        return f"vented {before} on {part} down to {after.pips}"
    return f"vented {before} out of {part}"


def _deed(event: Event, pools: bool) -> str:
    dice = listed(map(str, event.dice))
    match event:
        case Event(Did.FIRED, amount=times):
            often = "" if times == 1 else f" {how_often(times)}"
            return f"fired {event.card}{often} with {dice or 'the bulb'}"
        case Event(Did.ROLLED) if pools:
            return f"rolled {_roll_words(event.dice)}"
        case Event(Did.LOST, detail=why) if why in _LOSSES:
            return _LOSSES[Loss(why)].format(event.card)
        case Event(Did.CHALLENGED, detail=site) if site != Site.CROWD:
            return f"used the {Site(site).label}{dice and ' for '}{dice}"
        case Event(Did.STEPPED, detail="fall"):
            return "fell short at the Jump"
    return {
        Did.BUILT: f"built {event.card}",
        Did.SCRAPPED: f"scrapped {event.card}",
        Did.STASHED: "stashed a Boost",
        Did.ARRANGED: "rearranged their machine",
        Did.PLAYED: f"played {event.card}",
        Did.SHIELDED: f"shrugged off {event.card}",
        Did.STORED: f"stored {dice_words(die.colour for die in event.dice)}",
        Did.EXPLODED: "exploded",
        Did.WON: "won the race",
    }.get(event.did, "")


def _lasting(game: Game, event: Event) -> str:
    """A Boost's lasting rules, which no event reports."""
    boost = game.box.by_name.get(event.card) if event.did is Did.PLAYED else None
    if not isinstance(boost, Boost):
        return ""
    rules = [said for step, said in zip(boost.steps, boost_face(boost), strict=True) if step.rule]
    return f" ({'; '.join(rules)})" if rules else ""


def _of_the_table(event: Event, round: int) -> Line:
    if event.did is Did.ROUND:
        return Line(round, f"Round {round}", heading=True)
    return Line(round, f"The {event.detail.capitalize()} deck was shuffled.")


def _card_of(game: Game, event: Event) -> str:
    if event.card or event.seat is None or event.part is None:
        return event.card
    seat = game.seats[event.seat]
    fitted = find((seat.before or seat).machine, event.part)
    return fitted.card.name if fitted else ""


def _measure(event: Event) -> tuple[str, int]:
    """What an event adds to, and how much."""
    match event:
        case Event(Did.STEPPED, amount=1, detail=how):
            return "{} Smooth Motion" if how == "smooth" else "{} Motion", 1
        case Event(Did.STEPPED, detail=""):
            return "back {}", 1
        case Event(Did.GAUGE, amount=-1):
            return "{} damage", 1
        case Event(Did.GAUGE, detail=""):
            return "Reinforce {}", 1
        case Event(Did.GAUGE, amount=1, detail="beyond"):
            return "Reinforce {} past a full gauge", 1
        case Event(Did.BULB, amount=1):
            return "the bulb relit", 1
        case Event(Did.CHALLENGED):
            return "cheers from the Crowds", 1
        case Event(Did.CROSSED, amount=last):
            return "crossed the line (round {} is the last)", last
        case Event(Did.COGS):
            return event.did, event.amount
        case Event(Did.GAINED | Did.ROLLED | Did.CLEARED):
            return event.did, len(event.dice)
        case Event(Did.CHANGED) if event.detail != "reroll":
            return event.did, 1
    return "", 0


def _sum_words(word: str, amount: int, dice: list[Die]) -> str:
    match word:
        case Did.COGS:
            return f"{'paid ' if amount < 0 else ''}{counted(abs(amount), 'Cog')}"
        case Did.GAINED:
            return dice_words(die.colour for die in dice)
        case Did.ROLLED:
            return f"rolled {listed(str(die.pips) for die in dice)}"
        case Did.CLEARED:
            return f"freed the slot{'s' * (amount > 1)} of {listed(map(str, dice))}"
        case Did.CHANGED if amount == 1:
            return f"{dice[0]} {f'became {dice[1].pips}' if dice[1].pips else 'cleared'}"
        case Did.CHANGED:
            return f"{amount} dice changed"
    return word.format(amount)


def _roll_words(dice: Sequence[Die]) -> str:
    """`Steam 2, 5; Heat 6`."""
    colours = dict.fromkeys(die.colour for die in dice)
    return "; ".join(
        f"{colour.label} {', '.join(str(die.pips) for die in dice if die.colour is colour)}"
        for colour in colours
    )
