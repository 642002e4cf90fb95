"""What each play of one decision is worth, for a review of the game."""

from collections.abc import Sequence
from typing import NamedTuple

from rally_desktop.bots.expert.chances import chances_from, standings
from rally_desktop.bots.expert.choices import Choice, choices, first_move, judged, vented
from rally_desktop.bots.expert.deciding import within_reach
from rally_desktop.bots.expert.denial import with_denial
from rally_desktop.bots.expert.evaluation import Judge, shipped_model
from rally_desktop.bots.expert.playouts import Playouts
from rally_desktop.rules import Game, Move, View
from rally_desktop.rules.state import Phase

_PLAYED_OUT = 5


class Appraisal(NamedTuple):
    play: tuple[Move, ...]
    """Legal moves, to be made in order."""
    spaces: float
    """The seat's score after it. Only the differences within one decision mean anything."""
    chance: float
    """To win."""
    after: Game
    """Only to be looked at: dice that the play would roll are unrolled, and the layout is rough."""


def appraise(known: View, seat: int, made: Sequence[Move] = (), seed: int = 0) -> list[Appraisal]:
    """The expert's plays, best first, with `made` among them. Empty if it leaves this to habit."""
    model = shipped_model()
    judge = Judge(model, known, seat)
    listed = choices(judge, known) if within_reach(known, known.seats[seat]) else []
    if not listed:
        return []
    racing = known.phase is Phase.RACE and not known.between
    own = [judged(judge, known, tuple(made), exactly=True)] if made else []
    listed = own + listed[: _PLAYED_OUT if racing else None]
    if racing:
        listed = Playouts(judge, known, seed).rescored(listed, pruning=False)
    elif known.phase is Phase.DRAFT:
        listed = with_denial(judge, known, listed)
    elif known.phase is Phase.VENT:
        # Its own vents end with finishing the phase, which it does only if no other vent pays.
        listed = own + [
            judged(judge, known, one.play[:-1] or one.play) for one in listed[len(own) :]
        ]
        listed = [one._replace(score=vented(judge, one)) for one in listed]
    field, found = standings(model, known), {}
    for number, choice in enumerate(listed):
        play = choice.play if number < len(own) else _laid_out(known, choice)
        if play and play not in found:
            field[seat] = standings(model, choice.game)[seat]._replace(score=choice.score)
            found[play] = Appraisal(
                play, choice.score, chances_from(model, field)[seat], choice.game
            )
    return sorted(found.values(), key=lambda appraisal: -appraisal.spaces)


def _laid_out(known: View, choice: Choice) -> tuple[Move, ...]:
    move, taken = first_move(known, choice.play[0].seat, [choice])
    return (move, *choice.play[1:]) if taken else ()
