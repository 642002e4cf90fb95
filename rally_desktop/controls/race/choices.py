"""Answers that are not dice or parts: a slash, an order, a branch, a Challenge, and no."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations_with_replacement
from math import comb

from rally_desktop.controls.panel import Key, Preview
from rally_desktop.controls.race.pending import HeldDice
from rally_desktop.controls.race.preview import of_move, of_play
from rally_desktop.controls.race.state import RaceState
from rally_desktop.controls.seat import Touch
from rally_desktop.core.phrases import capital, counted, listed
from rally_desktop.rules import moves as m
from rally_desktop.rules.advice import branch
from rally_desktop.rules.challenges import STOPS, challenge_here, uses
from rally_desktop.rules.firing import totals
from rally_desktop.rules.plays import freeing_the_highest
from rally_desktop.rules.questions import Ask, Question
from rally_desktop.rules.tasks import Bulbs, Ordering, Slash, Task
from rally_desktop.rules.travel import terrain_for
from rally_desktop.rules.words import challenge_words, effect_words, group_words

_MOST_CHOICES = 9
_DECLINE = {
    Ask.SLOTTED_DIE: "Free no slot",
    Ask.POOL_DIE: "Keep them all",
    Ask.GLACIER: "Drive on",
    Ask.PAUSE: "Drive on",
}


def touches(c: RaceState) -> Iterator[Touch]:
    if not c.takes_input:
        return
    yield from _challenge(c)
    if c.asked and c.asked.ask in _DECLINE:
        yield c.making("finish", _DECLINE[c.asked.ask], m.Pass(c.seat))
    elif c.asked and c.asked.ask in (Ask.GROUP, Ask.ORDER) and not c.held:
        yield from _choices(c, c.asked)
    if c.asked and not c.held and len(play := freeing_the_highest(c.game, c.seat)) > 1:
        label, tip = f"Free the {len(play)} highest", partial(of_play, c.game, play)
        yield Touch(("choice", "highest"), label, tip, press=partial(c.submit, *play))
    for number, answer in enumerate(c.asked.answers if c.asked else ()):
        if isinstance(answer, m.ChooseBranch):
            yield replace(_branch(c, answer), likely=not number)


def is_split_at_once(task: Slash) -> bool:
    """Whether each way to share the firings among the sides can have a button."""
    return comb(task.firings + len(task.groups) - 1, task.firings) <= _MOST_CHOICES


def key_of_split(task: Slash, sides: Sequence[int]) -> Key:
    """The button that begins these answers."""
    if is_split_at_once(task) and len(set(sides)) > 1:
        return "choice", "split", *sorted(sides)
    return "choice", sides[0]


def splits(task: Slash) -> Iterator[Sequence[int]]:
    return combinations_with_replacement(range(len(task.groups)), task.firings)


def split_words(task: Slash, sides: Sequence[int]) -> str:
    gives = totals(effect for side in sides for effect in task.groups[side])
    return capital(group_words(gives, brief=True))


def _choices(c: RaceState, asked: Question) -> list[Touch]:
    task, labels = asked.task, _labels(asked.task)
    choices = []
    if isinstance(task, Slash) and is_split_at_once(task):
        choices = [_split(c, task, key_of_split(task, sides), sides) for sides in splits(task)]
    else:
        for number, (label, answer) in enumerate(zip(labels, asked.answers, strict=True)):
            again = labels[: number + 1].count(label)
            words = f"{label} ({again})" if again > 1 else label
            choices.append(c.making(("choice", number), words, answer))
    if isinstance(task, Slash) and not is_split_at_once(task):
        for side in range(len(task.groups)):
            choices.append(_split(c, task, ("choice", side, "all"), [side] * task.firings))
    if isinstance(task, Slash) and task.chosen:
        so_far = group_words(totals(task.chosen), brief=True)
        choices[-1].note = f"So far: {so_far}. It all happens after your last choice."
    choices[0].likely = not choices[-1].note
    return choices


def _split(c: RaceState, task: Slash, key: Key, sides: Sequence[int]) -> Touch:
    play = [m.ChooseGroup(c.seat, side) for side in sides]
    label, tip = split_words(task, sides), partial(of_play, c.game, play)
    return Touch(key, label, tip, press=partial(c.submit, *play))


def _labels(task: Task) -> list[str]:
    if isinstance(task, Slash):
        return [capital(group_words(group, brief=True)) for group in task.groups]
    if isinstance(task, Ordering):
        return [capital(f"{effect_words(effect, brief=True)} first") for effect in task.effects]
    assert isinstance(task, Bulbs)
    return [f"{fitted.card.name} first" for fitted in task.parts]


def _branch(c: RaceState, choice: m.ChooseBranch) -> Touch:
    course = c.game.course
    spaces = branch(course, c.me.at, choice.space)
    terrain = sum(terrain_for(c.game, c.me, space) for space in spaces)
    printed = sum(course.space(space).terrain for space in spaces)
    usually = f" (usually {printed})" * (printed != terrain)
    label = f"{counted(len(spaces), 'space')}, {terrain or 'no'} Terrain{usually}"
    sites = [found.site.label for at in spaces if (found := course.space(at).challenge)]
    notes = [f"On the way: {listed(dict.fromkeys(sites))}."] if sites else []
    tip, press = c.preview_of(choice, f"This branch: {label}", notes), partial(c.submit, choice)
    return Touch(("branch", choice.space), label, tip, press=press, topic="fork")


def _challenge(c: RaceState) -> Iterator[Touch]:
    """A button that also takes a die, since some Challenges cost one."""
    challenge, thing = challenge_here(c.game, c.me), c.held
    busy = (c.asked and c.asked.ask is not Ask.PAUSE) or not isinstance(thing, HeldDice | None)
    if not challenge or challenge.site not in STOPS or busy:
        return
    ways, label = uses(c.game, c.me), f"Use the {challenge.site.label}"
    move = min(ways, key=lambda way: way.die or (), default=m.UseChallenge(c.seat))
    if isinstance(thing, HeldDice):
        move = m.UseChallenge(c.seat, c.pending.pool[thing.dice[0]])

    def preview() -> Preview:
        price = [f"It takes your {move.die}."] if move.die else []
        told = of_move(c.game, move, f"{label} (C)")
        return replace(told, lines=[challenge_words(challenge), *price, *told.lines])

    use = partial(c.submit, move)
    yield Touch(
        "challenge",
        label,
        preview,
        press=None if thing else use,
        drop=use if thing else None,
        topic=challenge.site,
        style="primary" if ways else "plain",
    )
