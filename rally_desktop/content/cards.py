"""Card files: cards.yaml, a user's own set, and the copy inside a save."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Literal

from rally_desktop import folders
from rally_desktop.content.card_pictures import MOST_PICTURES, TOO_MANY, picture_in, why_too_many
from rally_desktop.content.nodes import Fields, Node, keyword, quoted
from rally_desktop.content.notation import read_colours, read_effects
from rally_desktop.content.problems import bad_file
from rally_desktop.content.textfile import fold
from rally_desktop.content.yamlfile import read_document
from rally_desktop.rules.cards import (
    BULB,
    SIDES,
    STAR,
    Boost,
    Box,
    Corner,
    Deck,
    Inventor,
    Part,
    Rule,
    Step,
    Tally,
    Target,
    When,
)
from rally_desktop.rules.dice import Colour

FORMAT = 1
MOST_DESIGNS = 5000
MOST_INVENTORS = 500
MOST_COPIES = 200
MOST_CARDS = 20_000
MOST_SLOTS = 8
MOST_STORAGE = 6
MOST_PER = 48
MOST_STEPS = 8
MOST_AMOUNT = 20
MOST_REPEATS = 99
LONGEST_NAME = 60
LONGEST_ABOUT = 1000

SECTIONS = ("parts", "boosts", "inventors")
_OWN_KEYS = ("name", "valves", "slots", "per", "effects", "storage", "picture")
_PART_KEYS = (*_OWN_KEYS, "deck", "copies", "scrap")
_STEP_KEYS = ("effects", "to", "tally", "every", "most", "rule", "amount")
_BOOST_KEYS = ("name", "when", "lasts", "copies", "scrap", "picture", "steps", *_STEP_KEYS)
_INVENTOR_KEYS = ("name", "short", "about", "cockpit", "part")


def read_cards(path: Path) -> Box:
    """Raises BadFile. The file may hold less than a whole box."""
    return cards_in(read_document(path), path.parent)


@cache
def shipped_box() -> Box:
    return read_cards(folders.CARDS)


def cards_in(document: Node, folder: Path | None = None) -> Box:
    """As `read_cards`, for a file that has been parsed."""
    if not document.given:
        document.complain("there are no cards")
    box = read_box(document, folder)
    document.report.close()
    return box


def read_box(node: Node, folder: Path | None = None) -> Box:
    """A card set within any document. Mistakes go to the node's report."""
    return box_in(node, node.fields(("format", *SECTIONS)), folder)


def box_in(node: Node, keys: Fields, folder: Path | None) -> Box:
    """From a mapping that may have other keys too. Pictures' files are looked for in `folder`."""
    if (version := keys["format"].whole(1, 999, FORMAT)) != FORMAT:
        keys["format"].complain(f"format {version} needs a newer version of Rally Desktop")
    parts = keys["parts"].items(MOST_DESIGNS)
    boosts = keys["boosts"].items(MOST_DESIGNS)
    inventors = keys["inventors"].items(MOST_INVENTORS)
    own = [one.get(key) for one in inventors for key in ("cockpit", "part")]
    _distinct([*parts, *boosts, *own])
    _distinct(inventors)
    pictures = [card.get("picture").value for card in (*parts, *boosts, *own)]
    if sum("." in str(picture) for picture in pictures) > MOST_PICTURES:  # Before any is opened.
        raise bad_file(node.report.file, node.line, TOO_MANY)
    box = Box(
        tuple(_part(one, folder) for one in parts),
        tuple(_boost(one, folder) for one in boosts),
        tuple(_inventor(one, folder) for one in inventors),
    )
    if reason := why_too_large(box):
        node.complain(reason)
    return box


def why_too_large(box: Box) -> str | None:
    if (count := sum(card.copies for card in box.by_name.values())) > MOST_CARDS:
        return f"with their copies these are {count:,} cards; the limit is {MOST_CARDS:,}"
    if max(len(box.parts), len(box.boosts)) > MOST_DESIGNS or len(box.inventors) > MOST_INVENTORS:
        return f"the limit is {MOST_DESIGNS:,} parts, as many Boosts and {MOST_INVENTORS} inventors"
    return why_too_many(box)


def _distinct(things: Iterable[Node]) -> None:
    seen: dict[str, Node] = {}
    for name in sorted((thing.get("name") for thing in things), key=lambda name: name.line or 0):
        if isinstance(name.value, str):
            first = seen.setdefault(fold(name.value), name)
            if first is not name:
                name.repeats(first)


def _corner(node: Node) -> Corner:
    keys = node.fields(("dice", "cogs"))
    return Corner(read_colours(keys["dice"]), keys["cogs"].whole(0, MOST_AMOUNT))


def _part(node: Node, folder: Path | None) -> Part:
    keys = node.fields(_PART_KEYS, required=("name", "deck", "valves"))
    return replace(
        _face(keys, folder),
        deck=keys["deck"].choice((Deck.GOLD, Deck.SILVER, Deck.COPPER), Deck.GOLD),
        scrap=_corner(keys["scrap"]),
        copies=keys["copies"].whole(0, MOST_COPIES, 1),
    )


def _face(keys: Fields, folder: Path | None) -> Part:
    """What the parts of the decks and an inventor's own cards have alike."""
    report = keys["name"].report
    before = report.count
    slots = [slot.choice(Colour) for slot in keys["slots"].words(MOST_SLOTS)]
    per = _per(keys["per"])
    effects = read_effects(keys["effects"], on_part=True)
    if report.count == before:
        _check_working(keys, per, bool(slots), bool(effects))
    stores = [one.choice((*Colour, "any"), "any") for one in keys["storage"].words(MOST_STORAGE)]
    return Part(
        name=keys["name"].name(LONGEST_NAME),
        deck=None,
        valves=_valves(keys["valves"]),
        slots=tuple(slot for slot in slots if slot),
        per=per,
        effects=effects,
        storage=tuple(None if store == "any" else Colour(store) for store in stores),
        picture=picture_in(keys["picture"], folder),
    )


def _valves(node: Node) -> int:
    valves = 0
    for word in node.words(2 * len(SIDES)):
        if side := word.choice(SIDES):
            if valves & SIDES[side]:
                word.complain(f"the valve `{side}` is given twice")
            valves |= SIDES[side]
    if node.value == [] or (node.is_text and not str(node.value).strip(", ")):
        node.complain("a card needs at least one valve, or nothing could join it")
    return valves


def _per(node: Node) -> int | Literal["star", "bulb"] | None:
    if isinstance(node.value, str) and keyword(node.value)[:1].isalpha():
        return STAR if node.choice((STAR, BULB), STAR) == STAR else BULB
    return node.whole(1, MOST_PER, 1) if node.given else None


def _check_working(keys: Fields, per: int | str | None, slots: bool, effects: bool) -> None:
    if per is None and (slots or effects):
        keys["per"].complain("`per` is missing: give a number, `star` or `bulb`")
    if (per is not None or slots) and not effects:
        keys["effects"].complain("`effects` is missing: what does the card do when it fires?")
    if per == BULB and slots:
        keys["slots"].complain("a `bulb` card has no slots")
    if per not in (None, BULB) and not slots:
        keys["per"].complain(f"`per: {per}` needs `slots` to put dice in")


def _inventor(node: Node, folder: Path | None) -> Inventor:
    keys = node.fields(_INVENTOR_KEYS, required=("name", "cockpit", "part"))
    name = keys["name"].name(LONGEST_NAME)
    cockpit, part = (
        _face(keys[key].fields(_OWN_KEYS, required=("name", "valves")), folder)
        for key in ("cockpit", "part")
    )
    short = keys["short"].text(name.rpartition(" ")[2], most=LONGEST_NAME)
    return Inventor(name, cockpit, part, keys["about"].text(most=LONGEST_ABOUT), short)


def _boost(node: Node, folder: Path | None) -> Boost:
    keys = node.fields(_BOOST_KEYS, required=("name",))
    # A misspelt `when` is one mistake; it should not set off the check on rivals too.
    when = keys["when"].choice(When, When.VENT) if keys["when"].given else When.ANY
    if keys["steps"].given:
        for key in (key for key in _STEP_KEYS if keys[key].given):
            keys[key].complain(f"with `steps`, `{key}` belongs inside one of the steps")
        entries = [one.or_key("effects") for one in keys["steps"].items(MOST_STEPS)]
        steps = [_step(one.fields(_STEP_KEYS), when) for one in entries]
        if keys["steps"].value == []:
            keys["steps"].complain("a Boost needs at least one step")
    else:
        steps = [_step(keys, when)] if node.is_mapping else []
    lasts_a_phase = keys["lasts"].choice(("phase", "round")) == "phase"
    return Boost(
        name=keys["name"].name(LONGEST_NAME),
        when=when,
        steps=tuple(steps),
        lasts="phase" if lasts_a_phase else "round",
        scrap=_corner(keys["scrap"]),
        copies=keys["copies"].whole(0, MOST_COPIES, 1),
        picture=picture_in(keys["picture"], folder),
    )


def _step(keys: Fields, when: When) -> Step:
    before = keys["effects"].report.count
    step = Step(
        effects=read_effects(keys["effects"], on_part=False),
        to=keys["to"].choice(Target, Target.SELF),
        tally=keys["tally"].choice(Tally),
        every=keys["every"].whole(1, MOST_AMOUNT, 1),
        most=keys["most"].whole(1, MOST_REPEATS, 1) if keys["most"].given else None,
        rule=keys["rule"].choice(Rule),
        amount=keys["amount"].whole(1, MOST_AMOUNT, 1),
    )
    if keys["effects"].report.count == before and bool(step.effects) == bool(step.rule):
        both = "`effects` and `rule` need a step each: list them under `steps`"
        keys["effects"].complain(both if step.rule else "`effects` or `rule` is missing")
    if step.to is not Target.SELF and when is not When.VENT:
        keys["to"].complain(f"{quoted(f'to: {step.to}')} touches rivals, so it needs `when: vent`")
    needs = {"every": "tally", "most": "tally", "tally": "effects", "amount": "rule"}
    for key, other in needs.items():
        if keys[key].given and not keys[other].given:
            keys[key].complain(f"`{key}` means nothing without `{other}`")
    return step


def merged(box: Box, added: Box) -> Box:
    """The box with more cards. A card or an inventor of the same name is replaced."""
    new = {fold(name): card for name, card in added.by_name.items()}
    new_inventors = {fold(one.name) for one in added.inventors}
    parts = {fold(part.name): part for part in added.parts}
    inventors = []
    for one in box.inventors:
        names = [fold(one.cockpit.name), fold(one.part.name)]
        if fold(one.name) in new_inventors or any(n in new and n not in parts for n in names):
            continue
        # A deck part that takes the name of an inventor's card becomes that card.
        cockpit, part = (
            replace(parts.pop(name), deck=None, scrap=Corner(), copies=1) if name in parts else old
            for name, old in zip(names, (one.cockpit, one.part), strict=True)
        )
        inventors.append(replace(one, cockpit=cockpit, part=part))
    return Box(
        (*(part for part in box.parts if fold(part.name) not in new), *parts.values()),
        (*(boost for boost in box.boosts if fold(boost.name) not in new), *added.boosts),
        (*inventors, *added.inventors),
    )
