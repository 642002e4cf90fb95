"""The tokens: in the pile, the queues and the Rigs, and on their way between them."""

import math

import pygame

from rally_desktop.controls.rig.places import Place, in_pile, in_rig, loose_tokens
from rally_desktop.controls.rig.words import short_names
from rally_desktop.core.phrases import whose
from rally_desktop.rig import events as ev
from rally_desktop.rig.events import Zone
from rally_desktop.rig.pieces import COLOURS, FACES, TOKENS_PER_COLOUR, TOKENS_PER_TURN, Token
from rally_desktop.rig.state import SEATS, rival
from rally_desktop.rig.words import turn_name
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.icons import numeral
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.rig import art
from rally_desktop.ui.rig.animation import Flight
from rally_desktop.ui.rig.frame_state import Moment, eased, turning
from rally_desktop.ui.rig.sparks import burst, flash

_SOCKET = (88, 122, 146)
_TURN = (19, 42, 60)
_ON_WOOD = (196, 172, 140)
_ON_FELT = (150, 186, 166)
LANDED = 0.5
"""How far through a fitting the token reaches the Rig."""


def draw_tokens(moment: Moment) -> None:
    flights = _flights(moment)
    if isinstance(moment.event, ev.Fitted) and moment.progress >= LANDED:
        flights = ()
    awaited = {flight.end for flight in flights}
    _draw_pile(moment, awaited)
    for seat in SEATS:
        _draw_queue(moment, seat)
        _draw_in_force(moment, seat)
    _draw_stage(moment)
    for ring in moment.rings:  # Under the tokens, whose names and counts they would cross.
        moment.put(*ring)
    for seat in SEATS:
        _draw_rig(moment, seat, awaited)
    for place, token in loose_tokens(moment.game).items():
        if place not in awaited:
            _draw_loose(moment, place, token)
    for flight in flights:
        _draw_flight(moment, flight)
    if isinstance(event := moment.event, ev.Sabotaged):
        for number in range(len(event.tokens)):
            hit = moment.plan.token(moment.game, Place(Zone.QUEUE, rival(event.seat), number))
            burst(moment, "smoke", hit.center, 100, moment.span(0.2, 1))
            flash(moment, "blast", hit.center, 170, moment.span(0, 0.7))
    elif isinstance(event, ev.Fizzled):
        dud = moment.plan.token(moment.game, Place(Zone.POPPED, event.seat, 0))
        burst(moment, "puff", dud.center, 70, moment.progress)


def _draw_pile(moment: Moment, awaited: set[Place]) -> None:
    plan = moment.plan
    corner = plan.bin(COLOURS[0]).left + plan.px(6), plan.tray.top + plan.px(9)
    moment.letter(line("Salvage pile", plan.px(23), palette.BRASS, "title"), topleft=corner)
    for colour in COLOURS:
        left = moment.game.pile[colour] - any(in_pile(face) in awaited for face in FACES[colour])
        for token in FACES[colour]:
            rect = plan.token(moment.game, in_pile(token))
            face = art.token_face(token, rect.width)
            idle = moment.offered is not None and colour not in moment.offered
            if idle or not left:
                face = art.pale(face, 0.4 if left else 0.12)
            moment.put(face, rect.center)
            ink = _ON_WOOD if idle or not left else palette.PARCHMENT
            moment.write(str(token), 21, (rect.centerx, rect.bottom + plan.px(15)), ink)
        tub = plan.bin(colour)
        if colour in (moment.offered or ()):
            draw_panel(moment.surface, tub, None, palette.GOOD, plan.px(16), max(2, plan.px(3)))
        for number in range(TOKENS_PER_COLOUR):
            centre = tub.centerx + plan.px(26) * (number - 2), tub.bottom - plan.px(19)
            moment.put(art.coin(colour, plan.px(20), number < left), centre)


def _draw_rig(moment: Moment, seat: int, awaited: set[Place]) -> None:
    px = moment.plan.px
    for colour in COLOURS:
        place = in_rig(seat, colour)
        rect = moment.plan.token(moment.game, place)
        count = moment.game.players[seat].rig.count(colour) - (place in awaited)
        face = art.token_face(Token(colour), rect.width)
        moment.put(face if count else art.hollow(colour, rect.width), rect.center)
        if count > 1 and moment.words:
            badge = rect.right - px(9), rect.bottom - px(9)
            moment.put(art.medal(px(34), True), badge)
            moment.put(numeral(str(count), px(17)), badge)


def _draw_queue(moment: Moment, seat: int) -> None:
    game, plan, px = moment.game, moment.plan, moment.plan.px
    panel, length = plan.queue(seat), len(game.players[seat].queue)
    playing = game.scores is not None and game.turn == seat and not game.over
    edge, width = (palette.BRASS, px(3)) if playing else (palette.EDGE, px(1.5))
    draw_panel(moment.surface, panel, palette.PANEL, edge, px(16), max(1, width))
    words = f"{whose(short_names(game)[seat], True)} queue"
    ink = palette.BRASS if playing else palette.MUTED
    title = line(words, px(23), ink, "title", panel.width - px(24))
    moment.letter(title, bottomleft=(panel.left + px(12), panel.top))
    turns = plan.turns(seat, length)
    for turn, box in enumerate(turns):
        draw_panel(moment.surface, box, _TURN, None, px(12))
        if plan.roomy(box) or not turn:
            colour = palette.MUTED if turn else palette.BRASS_LIT
            words = turn_name(turn).capitalize()
            moment.write(words, 21, (box.centerx, panel.top + px(25)), colour, "bold")
    for number in range(length, len(turns) * TOKENS_PER_TURN):
        slot = plan.slot(seat, number, length)
        moment.put(art.ring(slot.width, _SOCKET, dashed=True), slot.center)


def _draw_in_force(moment: Moment, seat: int) -> None:
    player, rect = moment.game.players[seat], moment.plan.in_force(seat)
    if not player.active and not player.caught:
        centre = rect.centerx, rect.centery - moment.plan.px(14)
        moment.put(art.ring(moment.plan.px(64), (74, 112, 94), dashed=True), centre)
    words = "Caught" if player.caught else "In force"
    colour = palette.PARCHMENT if player.active or player.caught else _ON_FELT
    moment.write(words, 21, (rect.centerx, rect.bottom - moment.plan.px(20)), colour)


def _draw_stage(moment: Moment) -> None:
    if not moment.game.popped:
        stage, px = moment.plan.stage, moment.plan.px
        for side in (-1, 1):
            centre = stage.centerx + side * px(52), stage.centery
            moment.put(art.ring(px(88), (130, 100, 66), dashed=True), centre)


def _flights(moment: Moment) -> tuple[Flight, ...]:
    return moment.beat.flights if moment.beat else ()


def _draw_loose(moment: Moment, place: Place, token: Token) -> None:
    plan = moment.plan
    rect = plan.token(moment.game, place)
    centre = pygame.Vector2(rect.center)
    if moment.beat and not moment.calm:
        was = plan.token(moment.beat.before, _earlier(moment, place))
        centre = pygame.Vector2(was.center).lerp(centre, eased(moment.span(0, LANDED + 0.3)))
    face = art.token_face(token, rect.width)
    moment.put(art.pale(face, 0.5) if place == moment.ghost else face, centre)
    length = len(moment.game.players[place.seat].queue)
    if place.zone is Zone.QUEUE and plan.roomy(turn := plan.turns(place.seat, length)[0]):
        name = line(str(token), plan.px(21), width=turn.width // TOKENS_PER_TURN)
        moment.letter(name, center=(centre.x, rect.bottom + plan.px(21)))


def _earlier(moment: Moment, place: Place) -> Place:
    """Where a token lay before those ahead of it left its row."""
    gone = [f.start for f in _flights(moment) if f.start[:2] == place[:2] != f.end[:2]]
    number = place.number
    for start in gone:
        number += start.number <= number
    return place._replace(number=number)


def _draw_flight(moment: Moment, flight: Flight) -> None:
    assert moment.beat
    plan = moment.plan
    start, end = plan.token(moment.beat.before, flight.start), plan.token(moment.game, flight.end)
    share = moment.span(0, LANDED if isinstance(moment.event, ev.Fitted) else 0.9)
    if moment.calm:
        moment.put(art.token_face(flight.was, start.width), start.center, 1 - share)
        moment.put(art.token_face(flight.token, end.width), end.center, share)
        return
    face = art.token_face(flight.token, max(start.width, end.width))
    if flight.was != flight.token:
        face = turning(art.token_face(flight.was, face.width), face, share)
    lift = math.sin(math.pi * share)
    size = pygame.math.lerp(start.width, end.width, share) * (1 + 0.2 * lift)
    centre = pygame.Vector2(start.center).lerp(end.center, eased(share))
    centre.y -= plan.px(24) * lift
    moment.put(pygame.transform.smoothscale_by(face, size / face.height), centre)
