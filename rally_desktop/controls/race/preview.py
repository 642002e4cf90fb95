"""What a move will do, or why it cannot be made."""

from collections.abc import Sequence

from rally_desktop.controls.panel import Preview, Tone
from rally_desktop.core.phrases import counted, how_often, listed, signed
from rally_desktop.core.refusal import Refused
from rally_desktop.rules import moves as m
from rally_desktop.rules import prediction
from rally_desktop.rules.advice import EXPLOSION, machine_after, parts_at_stake, touched_by
from rally_desktop.rules.cards import STAR, Boost, Card, Effect
from rally_desktop.rules.challenges import STOPS
from rally_desktop.rules.damage import will_explode
from rally_desktop.rules.events import Did, Event, Loss
from rally_desktop.rules.firing import firings, power, power_bonus
from rally_desktop.rules.questions import Ask, Question
from rally_desktop.rules.state import Game, Seat
from rally_desktop.rules.tasks import Doing, Slash
from rally_desktop.rules.travel import on_jump, terrain_for
from rally_desktop.rules.words import choice_words, dice_words, effect_words

_MOST_CHANGES = _MOST_NAMES = 3


def topic_of(card: Card) -> str:
    """The page of the rules on how such a card works."""
    if isinstance(card, Boost):
        return "boost-phase"
    if isinstance(card.per, str):
        return card.per
    return "power" if card.slots else "no-storage" if card.storage else "no-valve"


def doomed_names(seat: Seat, move: m.Move, besides: int | None = None) -> list[str]:
    doomed = machine_after(seat, move)[1] - {besides}
    return [fitted.card.name for fitted in seat.machine if fitted.id in doomed]


def of_move(game: Game, move: m.Move, title: str = "", notes: Sequence[str] = ()) -> Preview:
    return of_play(game, (move,), title, notes)


def of_play(
    game: Game, play: Sequence[m.Move], title: str = "", notes: Sequence[str] = ()
) -> Preview:
    move = play[0]
    try:
        coming = prediction.foresee(game, *play)
    except Refused as refused:
        return Preview("", [refused.refusal.sentence, *notes], "bad", blamed=refused.refusal.things)
    mine = [event for event in coming.events if event.seat == move.seat]
    seat, after = game.seats[move.seat], coming.after.seats[move.seat]
    lines = [*_travel(coming, mine, after), *_gains(mine), *_harm(mine, seat, after)]
    first = [asked for asked in coming.asks if _is_put_first(move, asked)]
    later = [asked for asked in coming.asks if asked not in first]
    lines = [*(_then(asked).replace("Then", "First", 1) for asked in first), *lines]
    lines += [*_changes(mine, len(play) > 1), *_rivals(coming), *map(_then, later)]
    doomed = tuple(event.part for event in mine if event.did is Did.LOST and event.part is not None)
    tone: Tone = "warning" if doomed or coming.explodes(move.seat) else "good"
    return Preview(
        title or (power_words(game, move) if isinstance(move, m.Place) else ""),
        [*dict.fromkeys(lines), *notes],
        tone,
        path=tuple(e.space for e in mine if e.did is Did.STEPPED and e.space is not None),
        damage=sum(event.did is Did.GAUGE and event.amount < 0 for event in mine),
        gauge=after.gauge,
        doomed=doomed,
    )


def power_words(game: Game, move: m.Place) -> str:
    """`5 + 3 = 8 pips: fires twice`."""
    seat = game.seats[move.seat]
    card, bonus = seat.part(move.part).card, power_bonus(game, seat)
    if card.per == STAR:
        return "Fires once, whatever the pips"
    made = power(move.dice, bonus)
    terms = " + ".join(str(die.pips) for die in move.dice)
    terms += f" {signed(bonus)[0]} {abs(bonus)} from Boosts" if bonus else ""
    total = counted(made, "pip") if terms == str(made) else f"{terms} = {counted(made, 'pip')}"
    times = firings(card, made)
    return f"{total}: fires {how_often(times) if times else 'not yet'}"


def parts_words(names: Sequence[str]) -> str:
    """Many are only counted, since the bench marks them."""
    return listed(names) if len(names) <= _MOST_NAMES else counted(len(names), "other part")


def _of(events: Sequence[Event], did: Did) -> list[Event]:
    return [event for event in events if event.did is did]


def _travel(coming: prediction.Preview, mine: list[Event], after: Seat) -> list[str]:
    steps = sum(event.amount for event in _of(mine, Did.STEPPED))
    if not steps:
        return []
    words = f"Move {'back ' if steps < 0 else ''}{counted(abs(steps), 'space')}"
    if coming.asks and coming.asks[-1].ask is Ask.BRANCH:
        words += ", up to the fork"
    elif _of(mine, Did.CROSSED):
        words += ", over the line: the next round is the last"
    elif on_jump(coming.after, after):
        words += ", onto a Jump: get across, or fall back"
    smooth = [e.space or 0 for e in _of(mine, Did.STEPPED) if e.detail == "smooth"]
    spared = sum(terrain_for(coming.after, after, space) for space in smooth)
    said = [f"Smooth Motion spares you {spared} damage."] * bool(spared)
    return [words + ".", *said, *_stops(coming, mine)]


def _stops(coming: prediction.Preview, mine: list[Event]) -> list[str]:
    """Challenges that serve only a pawn that stands on them."""
    game = coming.after
    *passed, last = (game.course.space(e.space or 0).challenge for e in _of(mine, Did.STEPPED))
    missed = dict.fromkeys(each.site.label for each in passed if each and each.site in STOPS)
    said = [f"pass the {listed(missed)}"] * bool(missed)
    if last and last.site in STOPS and not coming.asks:
        said.append(f"stop at the {last.site.label}")
    return [f"You {', and '.join(said)}."] if said else []


def _gains(mine: list[Event]) -> list[str]:
    colours = [die.colour for event in _of(mine, Did.GAINED) for die in event.dice]
    cogs = sum(event.amount for event in _of(mine, Did.COGS) if event.amount > 0)
    gains = [dice_words(colours)] * bool(colours) + [counted(cogs, "Cog")] * bool(cogs)
    lit = any(event.amount for event in _of(mine, Did.BULB))
    return [f"Gain {listed(gains)}."] * bool(gains) + ["Light the bulb again."] * lit


def _harm(mine: list[Event], seat: Seat, after: Seat) -> list[str]:
    points = [event.amount for event in _of(mine, Did.GAUGE)]
    said = [f"Reinforce {points.count(1)}."] * (1 in points)
    if over := sum(event.amount > 0 and event.detail == "beyond" for event in _of(mine, Did.GAUGE)):
        said.append(f"Your gauge is full, so {over} of it pays a Cog instead.")
    if _of(mine, Did.EXPLODED):
        return [*said, f"Take {points.count(-1)} damage: your machine explodes!", EXPLOSION]
    if -1 in points:
        debt = parts_at_stake(after)
        parts = counted(debt, "part") + " in all" * bool(parts_at_stake(seat))
        cost = f"you will lose {parts} this round" if debt else "your gauge absorbs it"
        said.append(f"Take {points.count(-1)} damage: {cost}.")
    if will_explode(after) and after.gauge < seat.gauge:
        said += ["Unless you Reinforce, your machine will explode!", EXPLOSION]
    if fallen := [event.card for event in _of(mine, Did.LOST) if event.detail == Loss.CUT_OFF]:
        said.append(f"{parts_words(fallen)} would fall off.")
    return said


def _changes(mine: list[Event], of_many: bool) -> list[str]:
    """A whole play tells what its Cogs buy in its own words."""
    said = [f"{event.dice[0]} leaves its slot." for event in _of(mine, Did.CLEARED)]
    for event in _of(mine, Did.CHANGED):
        before, after = event.dice
        gone = "is rolled again" if event.detail == "reroll" else "is cleared"
        if not (of_many and event.detail in ("raise", "vent")):
            said.append(f"{before} {f'becomes a {after.pips}' if after.pips else gone}.")
    return said if len(said) <= _MOST_CHANGES else [f"{len(said)} dice change."]


def _rivals(coming: prediction.Preview) -> list[str]:
    if not _of(coming.events[:1], Did.PLAYED):
        return []
    names = [coming.after.seats[seat].name for seat in touched_by(coming.after, coming.events)]
    return [f"It touches {listed(names)}."] if names else []


def _is_put_first(move: m.Move, asked: Question) -> bool:
    match move, asked.task:
        case m.ChooseFirst(effect=Effect(kind)), Doing(effect=effect):
            return effect.kind is kind
    return False


def _then(asked: Question) -> str:
    if isinstance(asked.task, Slash):
        times = f", {asked.task.firings} times" if asked.task.firings > 1 else ""
        return f"Then choose{times}: {choice_words(asked.task.groups)}."
    if asked.ask in (Ask.SLOTTED_DIE, Ask.POOL_DIE) and isinstance(asked.task, Doing):
        return f"Then {effect_words(asked.task.effect)}."
    return {
        Ask.ORDER: "Then choose which effect comes first.",
        Ask.BRANCH: "Then choose a branch, and the rest of its effects follow.",
        Ask.GLACIER: "You may pay at the Glacier, and take less damage.",
        Ask.PAUSE: "You may stop for a Challenge on the way.",
    }.get(asked.ask, "The gauge is at its limit: a part breaks off at once.")
