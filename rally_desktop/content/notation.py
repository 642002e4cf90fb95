"""The short phrases that files use for effects and dice: `2 motion, discard heat`, `heat 5`."""

import re
from itertools import groupby

from rally_desktop.content.nodes import Node, hint, quoted
from rally_desktop.content.textfile import fold
from rally_desktop.rules.cards import Effect, Group, Kind
from rally_desktop.rules.dice import MOST_PIPS, Colour, Die

MOST_TIMES = 20
MOST_GROUPS = 6
MOST_IN_GROUP = 8
MOST_SCRAP_DICE = 12
MOST_DICE = 2000

ON_PARTS = (Kind.MOTION, Kind.SMOOTH, Kind.COG, Kind.REINFORCE, Kind.DAMAGE, Kind.DISCARD)
TAKE_A_COLOUR = (Kind.DISCARD, Kind.COOL, Kind.CLOG, Kind.RAISE)
_COLOURS = {colour.value: colour for colour in Colour}
_KINDS = {kind.value: kind for kind in Kind if kind is not Kind.DIE}
_FILLERS = ("x", "a", "an", "die", "dice", "gain")


def _singular(word: str) -> str:
    known = _COLOURS.keys() | _KINDS.keys()
    forms = (word, word.removesuffix("s"), word.removesuffix("ies") + "y")
    return next((form for form in forms if form in known), word)


def _split(text: str) -> tuple[list[str], list[str]]:
    """The numbers and the words of a phrase."""
    tokens = re.findall(r"[-+]?[0-9][0-9.]*|[^\s0-9]+", fold(text).replace("×", " ").strip('"'))
    numbers = [token for token in tokens if token[-1] in "0123456789." and token != "."]
    words = [_singular(token) for token in tokens if token not in (*numbers, *_FILLERS)]
    return numbers, words


def _number(node: Node, numbers: list[str], what: str, most: int) -> int:
    """1 if none is given."""
    if len(numbers) > 1:
        node.complain(f"{quoted(str(node.value))} has more than one number; is a comma missing?")
    elif numbers and re.fullmatch(r"\+?\d{1,9}", numbers[0]) and 1 <= int(numbers[0]) <= most:
        return int(numbers[0])
    elif numbers:
        node.complain(f"{what} in {quoted(str(node.value))} must be from 1 to {most}")
    return 1


def _colour(node: Node, word: str) -> Colour | None:
    if word not in _COLOURS:
        node.complain(f"unknown colour {quoted(word)}{hint(word, _COLOURS)}")
    return _COLOURS.get(word)


def _effect(node: Node, on_part: bool, most: int = MOST_TIMES) -> Effect | None:
    text = str(node.value)
    numbers, words = _split(text)
    times = _number(node, numbers, "the count", most)
    word, *rest = ["smooth"] if words == ["smooth", "motion"] else words or [""]
    kind = _KINDS.get(word)
    if not word:
        node.complain(f"an effect is missing{f' in {quoted(text)}' if text.strip() else ''}")
    elif kind is None and word not in _COLOURS:
        known = [*(ON_PARTS if on_part else _KINDS), *_COLOURS]
        node.complain(f"unknown effect {quoted(word)}{hint(word, known)}")
    elif len(rest) > (kind in TAKE_A_COLOUR):
        node.complain(f"{quoted(text)} is not one effect; is a comma or a slash missing?")
    elif kind is None:
        return Effect(Kind.DIE, times, _COLOURS[word])
    elif on_part and kind not in ON_PARTS:
        node.complain(f"only a Boost can have the effect `{kind}`")
    elif on_part and kind is Kind.DISCARD and not rest:
        node.complain("on a part, `discard` needs a colour, as in `discard heat`")
    else:
        return Effect(kind, times, _colour(node, rest[0]) if rest else None)
    return None


def read_effect(node: Node, most: int = MOST_TIMES) -> Effect | None:
    """One effect of any kind."""
    return _effect(node, False, most) if node.text() else None


def read_effects(node: Node, *, on_part: bool) -> tuple[Group, ...]:
    """Commas join a group and slashes part groups. A YAML list reads as if joined by commas."""
    text = ", ".join(item.text(most=400) for item in node.items(MOST_GROUPS * MOST_IN_GROUP))
    if not text.strip(", "):
        return ()
    groups = [group.strip(", ").split(",") for group in text.split("/")]
    if len(groups) > MOST_GROUPS or max(map(len, groups)) > MOST_IN_GROUP:
        node.complain(f"the limit is {MOST_GROUPS} groups of {MOST_IN_GROUP} effects each")
        return ()
    read = [[_effect(node.piece(one), on_part) for one in group] for group in groups]
    return tuple(tuple(effect for effect in group if effect) for group in read)


def effects_text(groups: tuple[Group, ...]) -> str:
    """What `read_effects` reads back."""

    def one(effect: Effect) -> str:
        times = str(effect.times) if effect.times > 1 else None
        kind = None if effect.kind is Kind.DIE else effect.kind
        return " ".join(word for word in (times, kind, effect.colour) if word)

    return " / ".join(", ".join(map(one, group)) for group in groups)


def _coloured(node: Node, what: str, most: int, example: str) -> tuple[Colour | None, int | None]:
    """A colour, and the number beside it if there is one."""
    if not (text := node.text()):
        return None, None
    numbers, words = _split(text)
    number = _number(node, numbers, what, most) if numbers else None
    if len(words) != 1:
        node.complain(f"{quoted(text)} must name one colour, as in `{example}`")
        return None, None
    return _colour(node, words[0]), number


def read_colours(node: Node) -> tuple[Colour, ...]:
    """`2 heat, steam`."""
    dice: list[Colour] = []
    for piece in node.words(MOST_SCRAP_DICE):
        colour, count = _coloured(piece, "the count", MOST_SCRAP_DICE, "2 heat")
        dice += [colour] * (count or 1) if colour else []
    if len(dice) > MOST_SCRAP_DICE:
        node.complain(f"{len(dice)} dice are past the limit of {MOST_SCRAP_DICE}")
    return tuple(dice)


def colours_text(dice: tuple[Colour, ...]) -> str:
    runs = [(len(list(run)), colour) for colour, run in groupby(dice)]
    return ", ".join(f"{count} {colour}" if count > 1 else colour.value for count, colour in runs)


def read_die(node: Node) -> Die | None:
    """`heat 5`, or `heat` for a die that is not rolled."""
    colour, pips = _coloured(node, "the pips", MOST_PIPS, "heat 5")
    return Die(colour, pips or 0) if colour else None


def read_dice(node: Node) -> tuple[Die, ...]:
    return tuple(filter(None, map(read_die, node.words(MOST_DICE))))


def die_text(die: Die) -> str:
    return str(die).lower()
