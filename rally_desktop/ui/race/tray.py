"""The tray: the hand and its drop zones, the bin, and the button that ends the phase."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Literal, NamedTuple

import pygame

from rally_desktop.core.phrases import counted
from rally_desktop.rules import check
from rally_desktop.rules import moves as m
from rally_desktop.rules.advice import STASHED, must_lose_part
from rally_desktop.rules.cards import HIDDEN, Boost, Card
from rally_desktop.rules.reminders import (
    LAST_SHEDDING,
    SPARE_DICE,
    left_undone,
    sheds_for_you,
    worth_noting,
)
from rally_desktop.rules.state import Phase
from rally_desktop.ui.paint import cards, icons, palette
from rally_desktop.ui.paint.text import paragraph
from rally_desktop.ui.race import losses, picks, zones
from rally_desktop.ui.race.forecast import Forecast, forecast, zoom
from rally_desktop.ui.race.work import HeldCard
from rally_desktop.ui.race.zoom import topic_of
from rally_desktop.ui.tabletop import controls
from rally_desktop.ui.tabletop.marks import dashed
from rally_desktop.ui.tabletop.spots import Action, Spot
from rally_desktop.ui.widgets import Option, ask, columns, cut_left, cut_right
from rally_desktop.ui.widgets.theme import Style

if TYPE_CHECKING:
    from rally_desktop.ui.race.scene import RaceScene

_FINISH = {Phase.VENT: "Roll the dice", Phase.RACE: "Finish racing", Phase.DAMAGE: "End the round"}
_HAND = 4
_KEEPING = "Drag it to your stash to keep it."


class Tray(NamedTuple):
    stash: pygame.Rect
    pool: pygame.Rect
    hand: pygame.Rect
    """Empty outside the Draft."""
    action: pygame.Rect

    @classmethod
    def of(cls, scene: RaceScene) -> Tray:
        px = scene.app.px
        room = scene.areas.tray.inflate(-px(28), -px(22)).move(0, px(2))
        stash = cut_left(room, px(128), px(14))
        if scene.game.phase is not Phase.DRAFT:
            action = cut_right(room, px(260), px(20))
            return cls(stash, room, pygame.Rect(), action)
        action = cut_right(room, min(px(340), room.width * 26 // 100), px(14))
        hand = cut_right(room, min(_HAND * (room.height + px(10)), room.width * 76 // 100), px(14))
        return cls(stash, room, hand, action)


def lay(scene: RaceScene) -> None:
    if scene.work.offer:
        return
    tray, thing = Tray.of(scene), scene.work.held
    if tray.hand:
        _lay_hand(scene, tray.hand)
    if isinstance(thing, HeldCard) and thing.source == "part":
        _lay_bin(scene, tray.action, thing.number)
    elif scene.asked:
        return
    elif scene.game.phase is Phase.DRAFT:
        if scene.acting:
            _lay_scrap(scene, tray.action)
        elif picks.is_pausing(scene):
            picks.lay(scene, tray.action)
    elif scene.acting:
        if not scene.holding:
            _lay_finish(scene, tray.action)
    elif not scene.watching:
        _lay_waiting(scene, tray.action)


def action_button(scene: RaceScene, area: pygame.Rect) -> pygame.Rect:
    return area.move_to(height=scene.app.px(62)).move_to(bottom=area.bottom - scene.app.px(14))


def finish_label(scene: RaceScene) -> str:
    """Among several people, one person's finishing rolls no dice and ends no round."""
    if scene.people > 1 and scene.game.phase is not Phase.RACE:
        return "Done: pass on"
    return _FINISH.get(scene.game.phase, "")


def finish(scene: RaceScene) -> None:
    done = m.Done(scene.shown)
    warnings = [] if scene.lesson and scene.lesson.scripted else left_undone(scene.game, scene.seat)
    if warnings:
        anyway = Option(finish_label(scene), partial(scene.submit, done))
        options = [anyway, Option("Go back", style="primary")]
        ask(scene.app, "Before you go on", "\n".join(warnings), options)
    else:
        scene.submit(done)


def _lay_hand(scene: RaceScene, area: pygame.Rect) -> None:
    thing = scene.work.held
    for number, (card, lane) in enumerate(
        zip(scene.seat.hand, columns(area, max(_HAND, len(scene.seat.hand))), strict=False)
    ):
        size = min(lane.width - scene.app.px(10), lane.height)
        rect = pygame.Rect(0, 0, size, size).move_to(center=lane.center)
        if isinstance(thing, HeldCard) and (thing.source, thing.number) == ("hand", number):
            zones.picture(scene, dashed(rect.size, (122, 104, 84), scene.app.scale, 0), rect)
            continue
        scene.painters.append(partial(_draw_hand_card, scene, card, number, rect))
        if card != HIDDEN:
            spot = Spot(("hand", number), rect, tip=partial(zoom, card), topic=topic_of(card))
            if scene.free_to_move and not scene.holding:
                if isinstance(card, Boost):
                    spot.tip = partial(Forecast, "", [_KEEPING], card=card)
                spot.lift = partial(_lift, scene, card, number)
            spot.stop = not scene.holding
            scene.pointer.add(spot)


def _lift(scene: RaceScene, card: Card, number: int) -> None:
    scene.pointer.focus(("hand", number))
    scene.hold(HeldCard(card, "hand", number))


def _draw_hand_card(
    scene: RaceScene, card: Card, number: int, rect: pygame.Rect, surface: pygame.Surface
) -> None:
    spot = scene.pointer.spot
    if spot and spot.key == ("hand", number) and spot.lift:
        rect = rect.move(0, -scene.app.px(8))
    face = cards.card_with_valves(card, rect.width, corner=True)
    surface.blit(face, scene.glides.at(("hand", number), rect))


def _lay_scrap(scene: RaceScene, area: pygame.Rect) -> None:
    thing, px = scene.work.held, scene.app.px
    card = thing.card if isinstance(thing, HeldCard) and thing.source == "hand" else None
    corner = card.scrap if card else None
    gains: dict[Literal["dice", "cogs"], tuple[str, Sequence[str]]] = {
        "dice": (counted(len(corner.dice), "die", "dice"), corner.dice)
        if corner
        else ("dice", ["any"]),
        "cogs": (counted(corner.cogs, "Cog"), ["cog"] * corner.cogs)
        if corner
        else ("Cogs", ["cog"]),
    }
    for (gain, (words, tokens)), rect in zip(gains.items(), columns(area, 2, px(6)), strict=True):
        press: Action | None = None
        tip = partial(Forecast, "", [f"Drop a card here for the {words} on its dark tag."])
        if isinstance(thing, HeldCard) and thing.source == "boost":
            tip = partial(Forecast, "", [STASHED], "bad")
        elif card:
            move = m.Scrap(scene.shown, card.name, gain)
            press = partial(drop, scene, move)
            tip = partial(forecast, scene.game, move, f"Scrap {card.name}")
        picture, label = _row(tokens, px(50), rect.width - px(24)), f"Scrap for\n{words}"
        zones.zone(scene, ("scrap", gain), rect, label, picture, press, tip, "draft")


def _row(tokens: Sequence[str], size: int, most: int) -> pygame.Surface:
    size = max(size * 2 // 3, min(size, most // max(1, len(tokens))))
    pitch = min(size, (most - size) // max(1, len(tokens) - 1))
    row = pygame.Surface((size + pitch * max(0, len(tokens) - 1), size), pygame.SRCALPHA)
    row.blits([(icons.icon(token, size), (n * pitch, 0)) for n, token in enumerate(tokens)])
    return row


def drop(scene: RaceScene, move: m.Move) -> None:
    """Let go of what is held, to make this move."""
    scene.put_back()
    picks.make(scene, move)


def _lay_bin(scene: RaceScene, area: pygame.Rect, part: int) -> None:
    fitted = scene.seat.part(part)
    label = "Lose this part" if must_lose_part(scene.game, scene.seat) else "Discard this part"
    picture, press = icons.icon("damage", scene.app.px(52)), partial(losses.lose, scene, part)

    def tip() -> Forecast:
        return replace(losses.loss_tip(scene, fitted), card=None)

    zones.zone(scene, "bin", area, label, picture, press, tip, "damage")


def _lay_finish(scene: RaceScene, area: pygame.Rect) -> None:
    game, seat, px = scene.game, scene.seat, scene.app.px
    refusal, warnings = check(game, m.Done(scene.shown)), left_undone(game, seat)
    reason = refusal.sentence if refusal else None
    if scene.work.staged:
        reason = "Join the loose parts up first, or put them back."
    place = action_button(scene, area)
    notes = warnings[:-1]  # The last one stands over the button.
    if game.phase is Phase.RACE:
        notes += [SPARE_DICE] * bool(seat.pool) + [LAST_SHEDDING] * sheds_for_you(game, seat)
    tip = partial(Forecast, "", notes, "warning")
    style: Style = "plain" if warnings else "primary"
    press = partial(finish, scene)
    zones.button(scene, place, finish_label(scene), press, tip, style, reason, 27)
    said = reason or (warnings[-1] if warnings else worth_noting(game, seat))
    colour = palette.WARNING if warnings and not reason else palette.PARCHMENT
    words = paragraph(said, px(21), area.width, colour, centred=True)
    if words.height <= place.top - area.top:
        zones.caption(scene, words, words.get_rect(midbottom=(area.centerx, place.top - px(6))))


def _lay_waiting(scene: RaceScene, area: pygame.Rect) -> None:
    place = action_button(scene, area)
    if scene.table.over:
        result = partial(controls.show_result, scene)
        zones.button(scene, place, "See the result", result, style="primary", size=27)
    elif scene.table.mouse is None:
        tip = partial(Forecast, "", ["Space does the same."])
        zones.button(scene, place, "Skip ahead", scene.hurry, tip, size=27)
