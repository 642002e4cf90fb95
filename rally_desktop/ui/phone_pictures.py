"""The pictures that phones show, by the table's own painters."""

from collections.abc import Hashable, Iterable
from io import BytesIO

import pygame

from rally_desktop.rig import pieces
from rally_desktop.rules.cards import Boost, Card, Deck, Part
from rally_desktop.rules.course import Challenge
from rally_desktop.rules.dice import Die
from rally_desktop.rules.machine import Fitted
from rally_desktop.ui.paint import cards, icons, kit, palette
from rally_desktop.ui.paint.dice import die_face
from rally_desktop.ui.paint.gauge import gauge
from rally_desktop.ui.paint.pawns import pawn
from rally_desktop.ui.paint.valves import draw_valves
from rally_desktop.ui.race.bench import draw_dice
from rally_desktop.ui.rig import art
from rally_desktop.ui.track.badges import space_badge

# About twice the size that they are shown, for dense screens. A card over 360 has no print,
# and is slow to paint.
_CARD, _LARGE_CARD, _PIECE, _SMALL, _CRAFT = 200, 360, 88, 56, 112


def paint(spec: Hashable) -> tuple[bytes, str]:
    """The file and its media type. A card is a JPEG, at a fifth of a PNG's bytes."""
    file = BytesIO()
    match spec:
        case ("card", Part() | Boost() as card, int() | None as valves, bool(large)):
            pygame.image.save(_card(card, valves, _LARGE_CARD if large else _CARD), file, "jpg")
            return file.getvalue(), "image/jpeg"
    pygame.image.save(_of_the_race(spec) or _of_rig(spec), file, "png")
    return file.getvalue(), "image/png"


def _of_the_race(spec: Hashable) -> pygame.Surface | None:
    match spec:
        case ("slots", Fitted() as fitted, tuple(seated), tuple(ringed)):
            return _slots(fitted, seated, ringed)
        case ("die", Die() as die):
            return die_face(die, _PIECE)
        case ("icon", str(name)):
            return icons.icon(name, _SMALL)
        case ("gauge", int(value), int() | None as coming):
            return gauge(value, _PIECE, coming)
        case ("space", int(terrain), Challenge() | None as challenge):
            return space_badge(terrain, challenge, _SMALL)
        case ("pawn", str(inventor), int(seat)):
            return pawn(inventor, palette.SEATS[seat], _SMALL)
        case ("stash",):
            return cards.card_back(Deck.BOOST, _SMALL)
        case ("joint",):
            return kit.piece("valve-wheel", _SMALL // 2)
    return None


def _of_rig(spec: Hashable) -> pygame.Surface:
    match spec:
        case ("token", pieces.Token() as token):
            return art.token_face(token, _PIECE)
        case ("rig die", pieces.Die(colour, value, fate)):
            face = art.die_face(colour, value, _PIECE)
            return face if fate is pieces.Fate.LIVE else art.used_die(face, fate)
        case ("craft", frozenset(fitted)):
            return art.craft(fitted, _CRAFT)
    raise ValueError(f"no picture of {spec!r}")


def _card(card: Card, valves: int | None, size: int) -> pygame.Surface:
    """With no `valves` it is a loose card."""
    face = pygame.Surface((size, size))
    face.fill(palette.NIGHT)
    if valves is None:
        face.blit(cards.card_with_valves(card, size, corner=True))
    else:
        face.blit(cards.card_face(card, size, pipes=valves))
        draw_valves(face, face.get_rect(), valves)
    return face


def _slots(
    fitted: Fitted, seated: Iterable[tuple[int, Die]], ringed: Iterable[int]
) -> pygame.Surface:
    """What lies on a card, to be laid over its picture."""
    layer, rects = (
        pygame.Surface((_CARD, _CARD), pygame.SRCALPHA),
        cards.slot_rects(fitted.card, _CARD),
    )
    draw_dice(layer, fitted, layer.get_rect())
    for slot, die in seated:
        layer.blit(die_face(die, rects[slot].width), rects[slot].move(0, -rects[slot].height // 8))
    for slot in ringed:
        pygame.draw.rect(layer, palette.GOOD, rects[slot].inflate(6, 6), 5, border_radius=12)
    return layer
