"""Boosts: stashing them, peeking at them, and playing them."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame

from rally_desktop.core.phrases import counted
from rally_desktop.rules import check
from rally_desktop.rules import moves as m
from rally_desktop.rules.cards import HIDDEN, Boost, Deck
from rally_desktop.rules.tasks import Shortage
from rally_desktop.ui.paint import cards, palette
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.race import zones
from rally_desktop.ui.race.forecast import Forecast, forecast
from rally_desktop.ui.race.tray import Tray, drop
from rally_desktop.ui.race.work import HeldCard
from rally_desktop.ui.tabletop.marks import dashed
from rally_desktop.ui.tabletop.spots import Spot
from rally_desktop.ui.widgets import cut_left

if TYPE_CHECKING:
    from rally_desktop.ui.race.scene import RaceScene

_PEEK = 0.45
"""A press this long is a peek, and its release hides the Boosts again."""
_CARD = 176
_SHUT = "A stash opens on its owner’s turn."
_EMPTY = "The purple cards are Boosts. Drop one here in the Draft, and play it when it suits you."


def lay(scene: RaceScene) -> None:
    thing = scene.work.held
    if scene.work.offer:
        return
    if isinstance(thing, HeldCard) and isinstance(thing.card, Boost):
        _lay_drop(scene, thing)
        return
    _lay_pile(scene, Tray.of(scene).stash)
    giving_back = scene.asked is not None and scene.asked.task == Shortage(Deck.BOOST)
    if (
        scene.acting
        and scene.seat.stash
        and (scene.work.stash_open or (giving_back and scene.people == 1))
    ):
        _lay_fan(scene, giving_back)


def handle(scene: RaceScene, event: pygame.Event) -> bool:
    """The pile opens on the press, so that holding it peeks. A press elsewhere closes it."""
    if event.type not in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) or scene.holding:
        return False
    spot, work = scene.pointer.spot, scene.work
    on_pile = spot is not None and spot.key == "stash" and spot.press is not None
    if event.button != pygame.BUTTON_LEFT or not (on_pile or work.stash_open):
        return False
    if event.type == pygame.MOUSEBUTTONUP:
        if on_pile and work.stash_open and scene.app.time - work.opened_at > _PEEK:
            toggle(scene)
    elif on_pile or not (spot and spot.kind == "boost"):
        toggle(scene)
    return on_pile


def toggle(scene: RaceScene) -> None:
    work = scene.work
    work.stash_open, work.opened_at = not work.stash_open, scene.app.time
    work.marked, scene.refusal = None, None  # A refusal may name a Boost.
    scene.pointer.focus(("boost", 0) if work.stash_open else "stash")
    scene.refresh()


def _lay_pile(scene: RaceScene, area: pygame.Rect) -> None:
    def is_ready(card: Boost) -> bool:
        return check(scene.game, m.Play(scene.shown, card.name)) is None

    stash, px = sorted(scene.seat.stash, key=is_ready), scene.app.px
    rect = pygame.Rect(0, 0, px(126), px(126)).move_to(midtop=(area.centerx, area.top + px(8)))
    if not stash:
        zones.picture(scene, dashed(rect.size, (122, 104, 84), scene.app.scale, 0), rect)
    for depth in range(min(3, len(stash)), 0, -1):
        shift = px(4) * (depth - 1)
        # A lone person has nobody to hide them from.
        face_up = scene.people == 1 or scene.watching
        face = cards.card_face(stash[-depth] if face_up else HIDDEN, rect.width)
        zones.picture(scene, face, rect.move(-shift, -shift))
    words, colour = counted(len(stash), "Boost") if stash else "Empty stash", palette.PARCHMENT
    spot = Spot("stash", area, topic="boost-phase", stop=False)
    if not scene.holding and not (stash and scene.acting):
        spot.tip = partial(Forecast, words, [_SHUT if stash else _EMPTY])
    if stash and scene.acting and not scene.holding:
        spot.press, spot.stop = partial(toggle, scene), True
        if not scene.work.stash_open:
            says = "Click to read or play a Boost (S)." + " Hold to peek." * (scene.people > 1)
            spot.tip = partial(Forecast, "Your stash", [says])
        playable = sum(map(is_ready, stash))
        # With others looking on, even this would give something away.
        if playable and scene.people == 1:
            share = f"{playable} of {len(stash)} ready"
            words, colour = share if stash[playable:] else f"{playable} to play", palette.GOOD
            zones.ring(scene, rect, palette.BRASS_LIT)
    label = line(words, px(22), colour if stash else (176, 160, 138), "bold")
    zones.picture(scene, label, label.get_rect(midbottom=(area.centerx, area.bottom - px(4))))
    scene.pointer.add(spot)


def _lay_fan(scene: RaceScene, giving_back: bool) -> None:
    stash, px, tray = scene.seat.stash, scene.app.px, scene.areas.tray.copy()
    cut_left(tray, scene.areas.dashboard.width)
    size, pad = px(_CARD), px(12)
    pitch = min(size + pad, (tray.width - size - 4 * pad) // max(1, len(stash) - 1))
    panel = pygame.Rect(0, 0, pitch * (len(stash) - 1) + size + 2 * pad, size + 2 * pad)
    panel.bottomleft = tray.left + pad, tray.top - pad // 2
    scene.painters.append(lambda s: draw_panel(s, panel, palette.NIGHT, palette.BRASS, pad, 2))
    scene.pointer.add(Spot(("boost", "fan"), panel, stop=False))
    for number, card in enumerate(stash):
        rect = pygame.Rect(panel.left + pad + number * pitch, panel.top + pad, size, size)
        move = (m.ChooseCard if giving_back else m.Play)(scene.shown, card.name)
        zones.picture(scene, cards.card_face(card, size), rect)
        if check(scene.game, move) is None:
            zones.ring(scene, rect)
        title = f"{'Discard' if giving_back else 'Play'} {card.name}"
        spot = Spot(("boost", number), rect, partial(scene.submit, move), topic="boost-phase")
        spot.tip = partial(_tip, scene, card, move, title)
        if not giving_back and card != HIDDEN:
            spot.lift = partial(scene.hold, HeldCard(card, "boost", number))
        scene.pointer.add(spot)


def _tip(scene: RaceScene, card: Boost, move: m.Move, title: str) -> Forecast:
    return replace(forecast(scene.game, move, title), card=card, stashed=True)


def _lay_drop(scene: RaceScene, thing: HeldCard) -> None:
    """The whole bench takes a Boost: one from the hand is stashed, one from the stash played."""
    name, px = thing.card.name, scene.app.px
    drafted = thing.source == "hand"
    move = m.Stash(scene.shown, name) if drafted else m.Play(scene.shown, name)
    notes = ["It is kept secret until you play it."] * drafted
    tip = partial(forecast, scene.game, move, f"{'Stash' if drafted else 'Play'} {name}", notes)
    press = partial(drop, scene, move)
    scene.pointer.add(Spot("bench", scene.areas.bench, press, tip, stop=not drafted))
    if drafted:
        back = cards.card_back(Deck.BOOST, px(64))
        zones.zone(scene, "stash", Tray.of(scene).stash, "Stash it", back, press, tip, "draft")
        if scene.pointer.focused_key == ("hand", thing.number):
            scene.pointer.focus("stash")
