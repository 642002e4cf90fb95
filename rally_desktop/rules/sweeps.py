"""A play put together piece by piece: what each part, die or bulb would add to it."""

from collections.abc import Sequence
from dataclasses import replace

from rally_desktop.rules import layouts
from rally_desktop.rules import moves as m
from rally_desktop.rules.advice import losing, proposed_dice
from rally_desktop.rules.checks import check
from rally_desktop.rules.events import Did
from rally_desktop.rules.machine import Fitted
from rally_desktop.rules.needless import needless_answer
from rally_desktop.rules.play import make
from rally_desktop.rules.plays import Play, one_more_firing
from rally_desktop.rules.secrets import view
from rally_desktop.rules.state import Game, Seat


def firing(game: Game, seat: Seat, fitted: Fitted) -> Play:
    """With the dice that suit the part. Cogs are spent only if it cannot fire without."""
    if dice := proposed_dice(game, seat, fitted, seat.pool):
        return (m.Place(seat.index, fitted.id, dice),)
    return one_more_firing(game, seat, fitted, seat.pool)


def shedding(game: Game, seat: Seat, part: int) -> Play:
    """With a layout that keeps what hangs on the part, if one is found."""
    plain = losing(game, seat, part, ())
    keeping = replace(plain, layout=layouts.keep_rest(seat.machine, part, game.turning) or ())
    return (plain if check(game, keeping) else keeping,)


def known_after(game: Game, seat: int, play: Sequence[m.Move]) -> Game | None:
    """The seat's view then, or None if a die is rolled or it explodes. Raises Refused."""
    known, events = view(game, seat), []
    for move in play:
        events += make(known, move)
        while answer := needless_answer(known, seat):
            events += make(known, answer)
    return None if any(event.did in (Did.ROLLED, Did.EXPLODED) for event in events) else known
