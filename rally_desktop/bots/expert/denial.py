"""What a pick leaves in the hand: for the next rivals, and for the seat if the hand returns."""

from rally_desktop.bots.expert.choices import Choice, judged
from rally_desktop.bots.expert.evaluation import Judge
from rally_desktop.bots.expert.plays import pick_plays
from rally_desktop.rules import Game, moves

DENIAL, RETURN = 0.7, 0.6
"""How much each counts, since every seat will have picked again by then."""
_PICKS = moves.Build | moves.Scrap | moves.Stash


def with_denial(judge: Judge, game: Game, listed: list[Choice]) -> list[Choice]:
    """Each seat in turn is expected to take the card that it could use best now."""
    me = taker = game.seats[judge.seat]
    takers, worths = [], {me.index: _by_card(listed)}
    for _ in me.hand[1:] if worths[me.index] else ():
        taker = game.next_seat(taker)
        takers.append(taker.index)
        if taker.index not in worths:
            offered = game.copy()
            rival = offered.seats[taker.index]
            rival.hand, rival.picked, rival.tasks = me.hand, False, ()
            theirs = Judge(judge.model, offered, rival.index)
            worths[rival.index] = _by_card([judged(theirs, offered, p) for p in pick_plays(rival)])

    def follows(picked: str) -> float:
        left, total = [card.name for card in me.hand], 0.0
        left.remove(picked)
        for seat in takers:
            card = max(left, key=worths[seat].__getitem__)
            left.remove(card)
            weight = RETURN if seat == me.index else -DENIAL / (len(game.seats) - 1)
            total += weight * worths[seat][card]
        return total

    shifts = {card: follows(card) for card in worths[me.index]}
    usual = max(shifts.values(), default=0.0)
    return [
        choice._replace(score=choice.score + shifts[move.card] - usual)
        if isinstance(move := choice.play[0], _PICKS)
        else choice
        for choice in listed
    ]


def _by_card(listed: list[Choice]) -> dict[str, float]:
    """The score of each card's best use."""
    best: dict[str, float] = {}
    for choice in listed:
        if isinstance(move := choice.play[0], _PICKS):
            best[move.card] = max(choice.score, best.get(move.card, choice.score))
    return best
