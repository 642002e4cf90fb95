"""Whether what a card does can still be read on its face."""

from rally_desktop.rules.cards import Boost, Card
from rally_desktop.ui.paint import signs
from rally_desktop.ui.paint.boost_face import step_signs
from rally_desktop.ui.paint.card_layout import layout

_SIZE = 400
_LEAST_SIGN = 0.09
"""Of the card's size: 6 mm in print, and 9 pixels on a laptop's bench."""


def why_illegible(card: Card) -> str | None:
    if isinstance(card, Boost):
        said, rows, room = step_signs(card, _SIZE)
        if said:
            return None
    else:
        rows, room = [*layout(card, _SIZE).rows], layout(card, _SIZE).effects
    if signs.width(rows) and signs.height(rows, room.size, _SIZE) < _LEAST_SIGN * _SIZE:
        return f"{card.name} has too many effects to be read on its card"
    return None
