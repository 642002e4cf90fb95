"""Boosts: stashing them, looking at them, and playing them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rally_desktop.controls.panel import Preview
from rally_desktop.controls.race.pending import HeldCard
from rally_desktop.controls.race.preview import of_move
from rally_desktop.controls.race.state import RaceState
from rally_desktop.controls.seat import Touch, saying
from rally_desktop.core.phrases import counted
from rally_desktop.rules import check
from rally_desktop.rules import moves as m
from rally_desktop.rules.cards import Boost, Deck
from rally_desktop.rules.tasks import Shortage

_SHUT = "A stash opens on its owner’s turn."
_EMPTY = "The purple cards are Boosts. Drop one here in the Draft, and play it when it suits you."


def touches(c: RaceState) -> Iterator[Touch]:
    if isinstance(c.held, HeldCard) and isinstance(c.held.card, Boost):
        yield from _drops(c, c.held)
        return
    yield _pile(c)
    giving_back = c.asked is not None and c.asked.task == Shortage(Deck.BOOST)
    if c.takes_input and (c.pending.stash_open or (giving_back and not c.watched)):
        yield from (_boost(c, number, giving_back) for number in range(len(c.me.stash)))


def _pile(c: RaceState) -> Touch:
    stash = c.me.stash
    label = counted(len(stash), "Boost") if stash else "Empty stash"
    touch = Touch("stash", label, topic="boost-phase")
    if c.held:
        return touch
    if not (stash and c.takes_input):
        return replace(touch, preview=saying(_SHUT if stash else _EMPTY, title=label))
    touch.press = partial(_toggle, c)
    if not c.pending.stash_open:
        says = "Click to read or play a Boost (S), or press and slide to it to play it."
        says += " Hold to peek." * c.watched
        touch.preview = saying(says, title="Your stash")
    ready = sum(check(c.game, m.Play(c.seat, card.name)) is None for card in stash)
    if ready and not c.watched:  # With others looking on, even this would give something away.
        touch.label = f"{ready} of {len(stash)} ready" if stash[ready:] else f"{ready} to play"
        touch.mark = "lit"
    return touch


def _toggle(c: RaceState) -> None:
    c.pending.stash_open, c.pending.marked = not c.pending.stash_open, None


def _boost(c: RaceState, number: int, giving_back: bool) -> Touch:
    card = c.me.stash[number]
    move = (m.ChooseCard if giving_back else m.Play)(c.seat, card.name)

    def preview() -> Preview:
        title = f"{'Discard' if giving_back else 'Play'} {card.name}"
        return replace(of_move(c.game, move, title), card=card, stashed=True)

    return Touch(
        ("boost", number),
        card.name,
        preview,
        press=partial(c.submit, move),
        lift=None if giving_back else partial(c.hold, HeldCard(card, "boost", number)),
        topic="boost-phase",
        mark="" if check(c.game, move) else "lit",
        likely=number == 0,
    )


def _drops(c: RaceState, thing: HeldCard) -> Iterator[Touch]:
    """The whole bench takes a Boost: one from the hand is stashed, one from the stash played."""
    name, drafted = thing.card.name, thing.source == "hand"
    move = m.Stash(c.seat, name) if drafted else m.Play(c.seat, name)
    notes = ["It is kept secret until you play it."] * drafted
    tip = c.preview_of(move, f"{'Stash' if drafted else 'Play'} {name}", notes)
    yield Touch("bench", preview=tip, drop=partial(c.submit, move))
    if drafted:
        drop = partial(c.submit, move)
        yield Touch("stash", "Stash it", tip, drop=drop, topic="draft", likely=True)
