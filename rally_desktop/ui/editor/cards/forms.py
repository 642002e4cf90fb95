"""The right-hand sidebar: all that can be set on a card, in sections of labelled rows."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, TypeVar

import pygame

from rally_desktop.content import cards as limits
from rally_desktop.content.editing import designs
from rally_desktop.content.editing.designs import Design
from rally_desktop.content.notation import MOST_SCRAP_DICE
from rally_desktop.content.packs import Pack
from rally_desktop.core.phrases import counted
from rally_desktop.rules.cards import BULB, STAR, Boost, Card, Deck, Inventor, Part, When
from rally_desktop.rules.dice import Colour
from rally_desktop.ui.editor.cards.selection import OwnCard, Selection
from rally_desktop.ui.editor.cards.widgets import Bare, IconButton, Number
from rally_desktop.ui.form import Widget
from rally_desktop.ui.paint import dice, icons
from rally_desktop.ui.paint.blocks import abreast
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.widgets import Button, Choice, TextField, columns, cut_left, cut_right

D = TypeVar("D", bound=Colour | None)


class Row(NamedTuple):
    label: str
    widgets: Callable[[pygame.Rect], Sequence[Widget]]


_DECKS: dict[Deck | None, str] = {deck: deck.title() for deck in Deck if deck is not Deck.BOOST}
_WHEN = {when: when.title() for when in When}
_OWN: dict[OwnCard, str] = {"cockpit": "The cockpit", "part": "The part"}
_FIRES: dict[Any, str] = {int: "Pips", STAR: "Star", BULB: "Bulb", None: "Never"}
_FIRES_TIPS: dict[Any, str] = {
    int: "Once for every so many pips placed together.",
    STAR: "Once each time that dice are placed, whatever their pips.",
    BULB: "When the bulb is flipped. Such a card has no slots.",
    None: "It only stores dice, or joins other parts.",
}


def pack_rows(at: Selection) -> Iterator[Row]:
    pack = at.pack
    yield _field(at, "Name", "The pack's name", pack.name, lambda new: replace(pack, name=new))
    yield _about(at, pack)


def card_rows(at: Selection, card: Card) -> Iterator[Row]:
    if isinstance(one := at.design, Inventor):
        yield _field(at, "Inventor", "Full name", one.name, partial(designs.with_name, one))
        short = "" if one.short == designs.usual_short(one.name) else one.short
        yield _field(at, "Short", "What the log says", short, partial(designs.with_short, one))
        yield _about(at, one)
        yield Row("Card", lambda row: [Choice(row, _OWN, at.own, at.point_at, name="own")])
    yield _field(at, "Name", "The card's name", card.name, at.named)
    if isinstance(card, Boost):
        when = partial(at.change, "when")
        yield Row("Played in", lambda row: [Choice(row, _WHEN, card.when, when, name="when")])
    elif card.deck:
        deck = partial(at.change, "deck")
        yield Row("Deck", lambda row: [Choice(row, _DECKS, card.deck, deck, name="deck")])
    if card.deck:
        yield from _deck_rows(at, card)


def dice_rows(at: Selection, part: Part) -> Iterator[Row]:
    def set_slots(slots: tuple[Colour, ...]) -> None:
        at.set_card(designs.with_slots(part, slots))

    def set_per(per: Any) -> None:
        at.set_card(
            designs.with_per(part, designs.USUAL_PER if per is int else per),
            "per" if isinstance(per, int) else None,
        )

    def fires(row: pygame.Rect) -> list[Widget]:
        px, per = at.app.px, part.per
        place = cut_right(row, min(px(170), row.width // 4), px(6))
        choice = Choice(row, _FIRES, int if isinstance(per, int) else per, set_per, _FIRES_TIPS)
        choice.name = "fires"
        if not isinstance(per, int):
            return [choice]
        words = (lambda n: counted(n, "pip")) if place.width > px(120) else str
        return [choice, Number(place, "per", range(1, limits.MOST_PER + 1), per, set_per, words)]

    slots = partial(_dice, at, "slot", part.slots, [*Colour], limits.MOST_SLOTS, set_slots)
    yield Row("Slots", partial(slots, dice.socket))
    yield Row("Fires on", fires)
    store = partial(at.change, "storage")
    stores: list[Colour | None] = [*Colour, None]
    storage = partial(_dice, at, "storage", part.storage, stores, limits.MOST_STORAGE, store)
    yield Row("Storage", partial(storage, partial(dice.socket, storage=True)))


def button_row(at: Selection, label: str, actions: Mapping[str, Callable[[], object]]) -> Row:
    def buttons(row: pygame.Rect) -> list[Widget]:
        places = zip(columns(row, len(actions), at.app.px(8)), actions, strict=True)
        return [Button(place, name, actions[name], size=22) for place, name in places]

    return Row(label, buttons)


def _deck_rows(at: Selection, card: Card) -> Iterator[Row]:
    def scrap(field: str, value: Any) -> None:
        changed = replace(card, scrap=card.scrap._replace(**{field: value}))
        at.set_card(changed, field if field == "cogs" else None)

    def copies(row: pygame.Rect) -> list[Widget]:
        span, change = range(limits.MOST_COPIES + 1), partial(at.change, "copies")
        return [Number(row, "copies", span, card.copies, change, "{} in the deck".format)]

    def cogs(row: pygame.Rect) -> list[Widget]:
        span, change = range(limits.MOST_AMOUNT + 1), partial(scrap, "cogs")
        return [Number(row, "cogs", span, card.scrap.cogs, change, lambda n: counted(n, "Cog"))]

    yield Row("Copies", copies)
    change = partial(scrap, "dice")
    held = partial(_dice, at, "scrap die", card.scrap.dice, [*Colour], MOST_SCRAP_DICE, change)
    yield Row("Scraps for", partial(held, icons.icon))
    yield Row("or for", cogs)


def _field(
    at: Selection,
    label: str,
    prompt: str,
    words: str,
    change: Callable[[str], Design | Pack],
    most: int = limits.LONGEST_NAME,
) -> Row:
    shown, typed = at.typed.get(prompt, words), partial(at.type, prompt, change)
    return Row(label, lambda row: [TextField(row, shown, typed, None, prompt, most)])


def _about(at: Selection, thing: Inventor | Pack) -> Row:
    prompt, most = "A line or two", limits.LONGEST_ABOUT
    return _field(at, "About", prompt, thing.about, lambda new: replace(thing, about=new), most)


def _dice(
    at: Selection,
    noun: str,
    held: tuple[D, ...],
    colours: list[D],
    most: int,
    change: Callable[[tuple[D, ...]], object],
    paint: Callable[[D, int], pygame.Surface],
    row: pygame.Rect,
) -> list[Widget]:
    """Those that the card has, which a click removes, and a button to add each colour."""
    px, found = at.app.px, list[Widget]()
    width = min(px(64), row.width // 7)
    adders = columns(cut_right(row, width * len(colours), px(8)), len(colours), px(4))
    side = min(row.height, row.width // max(1, len(held)))
    for number, colour in enumerate(held):
        less = partial(change, (*held[:number], *held[number + 1 :]))
        chip = Bare(cut_left(row, side), f"Remove {noun} {number + 1}", less, tip="Take it off")
        chip.icon, chip.removes = paint(colour, side - px(3)), True
        found.append(chip)
    for place, colour in zip(adders, colours, strict=True):
        name = f"Add {str(colour).title() if colour else 'any'} {noun}"
        icon = paint(colour, min(place.width - px(20), place.height - px(12)))
        button = IconButton(place, name, partial(change, (*held, colour)))
        button.icon = abreast([line("+", px(22), face="bold"), icon], px(1))
        button.reason = f"{most} is the most." if len(held) == most else None
        found.append(button)
    return found
