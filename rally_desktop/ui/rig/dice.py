"""Both players' dice on the felt: tumbling, cancelling, and what they score."""

import math

import pygame

from rally_desktop.core.phrases import signed
from rally_desktop.rig import events as ev
from rally_desktop.rig.pieces import COLOURS, DICE_PER_PLAYER, Die, Fate, die_showing
from rally_desktop.rig.state import SEATS
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.icons import numeral
from rally_desktop.ui.rig import art
from rally_desktop.ui.rig.frame_state import Moment, eased, turning
from rally_desktop.ui.rig.layout import outward
from rally_desktop.ui.rig.sparks import burst

_CLASH = 0.42
"""How far through a cancelling the two dice meet."""


def draw_dice(moment: Moment) -> None:
    plan = moment.plan
    for seat in SEATS:
        _draw_score(moment, seat)
    dice = [(s, p, die) for s in SEATS for p, die in enumerate(moment.game.players[s].dice)]
    for seat, place, die in sorted(dice, key=lambda each: _clashing(moment, *each[:2])):
        _draw_die(moment, seat, place, die)
    if isinstance(moment.event, ev.Cancelled):
        burst(moment, "spark", plan.felt.center, 110, moment.span(_CLASH, 0.85))


def _face(die: Die, size: int) -> pygame.Surface:
    face = art.die_face(die.colour, die.value, size)
    return face if die.fate is Fate.LIVE else art.used_die(face, die.fate)


def _clashing(moment: Moment, seat: int, place: int) -> bool:
    return isinstance(moment.event, ev.Cancelled) and moment.event.places[seat] == place


def _draw_die(moment: Moment, seat: int, place: int, die: Die) -> None:
    rect = moment.plan.die(seat, place)
    face = _face(die, rect.width)
    before = moment.beat.before.players[seat].dice if moment.beat else ()
    was = _face(before[place], rect.width) if before else face
    if isinstance(moment.event, ev.Rolled):
        if moment.calm:
            moment.put(face, rect.center, moment.span(0, 0.5))
        else:
            _tumble(moment, seat, place, face)
    elif was is face:
        moment.put(face, rect.center)
    elif _clashing(moment, seat, place) and not moment.calm:
        meeting = pygame.Vector2(moment.plan.felt.center)
        meeting.x += outward(seat) * rect.width * 0.46
        there = moment.span(0, _CLASH) ** 2 - eased(moment.span(_CLASH + 0.12, 1))
        centre = pygame.Vector2(rect.center).lerp(meeting, there)
        centre.y -= moment.plan.px(30) * math.sin(math.pi * there)
        moment.put(was if moment.progress < _CLASH + 0.12 else face, centre)
    elif isinstance(moment.event, ev.DieFlipped) and not moment.calm:
        moment.put(turning(was, face, moment.progress), rect.center)
    else:
        moment.put(face, rect.center)
        moment.put(was, rect.center, 1 - moment.progress)


def _tumble(moment: Moment, seat: int, place: int, face: pygame.Surface) -> None:
    """Thrown from its player's side, it bounces and shows other faces until it slows."""
    rect, px = moment.plan.die(seat, place), moment.plan.px
    lag = 0.07 * (place if seat else DICE_PER_PLAYER - 1 - place)  # The furthest is thrown first.
    share = moment.span(lag, 0.72 + lag)
    left = (1 - share) ** 2
    if (turns := int(left * 9)) > 0:
        passing = COLOURS[(turns * 5 + place * 2 + seat + moment.game.round) % len(COLOURS)]
        face = _face(die_showing(place, passing), rect.width)
    height = abs(math.cos(2.5 * math.pi * share)) * (1 - share)
    if share < 1:
        spin = outward(seat) * -left * (500 + 70 * place)
        face = pygame.transform.rotozoom(face, spin, 1 + 0.25 * height)
    centre = rect.centerx + outward(seat) * px(230) * left, rect.centery - px(64) * height
    moment.put(face, centre, share * 8)


def _draw_score(moment: Moment, seat: int) -> None:
    if not moment.words:
        return
    game, rect = moment.game, moment.plan.score(seat)
    lit = game.scores is not None and game.first == seat
    moment.put(art.medal(rect.width, lit), rect.center)
    if isinstance(moment.event, ev.Rolled) or not game.players[seat].dice:
        return
    score = game.score(seat)
    ink = palette.INK if lit else palette.PARCHMENT
    size = moment.plan.px(30 if abs(score) < 10 else 22)
    moment.letter(numeral(signed(score), size, ink), center=rect.center)
    if game.scores:
        below = rect.centerx, rect.bottom + moment.plan.px(13)
        colour = palette.BRASS_LIT if lit else palette.MUTED
        moment.write("First" if lit else "Second", 21, below, colour, "bold")
    if lit and isinstance(moment.event, ev.WentFirst):
        burst(moment, "star", rect.center, 70, moment.span(0, 0.8))
