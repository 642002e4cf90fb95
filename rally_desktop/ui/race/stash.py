"""The stash: its pile, and the Boosts fanned out."""

import pygame

from rally_desktop.rules.boosts import in_season
from rally_desktop.rules.cards import HIDDEN, Deck
from rally_desktop.ui.paint import cards, palette
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.race.base import FAINT_INK, RaceTable
from rally_desktop.ui.tabletop.pointer import Spot
from rally_desktop.ui.widgets import cut_left

_PEEK = 0.45
"""A press this long is a peek, and its release hides the Boosts again."""
_CARD = 176


class Stash:
    def __init__(self, scene: RaceTable) -> None:
        self._scene = scene
        self._pressed_at = 0.0

    def lay(self) -> None:
        scene = self._scene
        target = scene.panel.targets.get("stash")
        if target and "drop" in target.verbs:
            scene.zone("stash", scene.areas.stash, cards.card_back(Deck.BOOST, scene.app.px(64)))
        elif target:
            self._lay_pile(scene.areas.stash)
        if scene.panel.of_kind("boost"):
            self._lay_fan()

    def handle(self, event: pygame.Event) -> bool:
        """The pile opens on the press, so that holding it peeks. A press elsewhere closes it."""
        scene, kinds = self._scene, (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        if event.type not in kinds or event.button != pygame.BUTTON_LEFT or scene.holding:
            return False
        spot, is_open = scene.pointer.spot, scene.panel.stash_open
        on_pile = spot is not None and spot.key == "stash" and spot.press is not None
        if event.type == pygame.MOUSEBUTTONUP:
            if on_pile and is_open and scene.app.time - self._pressed_at > _PEEK:
                scene.act("press", "stash", quietly=True)
        elif on_pile or (is_open and not (spot and spot.kind == "boost")):
            self._pressed_at = scene.app.time
            scene.act("press", "stash", quietly=True)
        return on_pile

    def _lay_pile(self, area: pygame.Rect) -> None:
        scene, px = self._scene, self._scene.app.px
        stash = sorted(scene.seat.stash, key=lambda boost: in_season(scene.game, boost))
        rect = pygame.Rect(0, 0, px(126), px(126)).move_to(midtop=(area.centerx, area.top + px(8)))
        if not stash:
            scene.gap(rect)
        for depth in range(min(3, len(stash)), 0, -1):
            face = cards.card_face(HIDDEN if scene.client.shared else stash[-depth], rect.width)
            scene.picture(face, rect.move(-px(4) * (depth - 1), -px(4) * (depth - 1)))
        target = scene.panel.targets["stash"]
        scene.ring(rect, palette.BRASS_LIT if target.mark else None)
        colour = palette.GOOD if target.mark else palette.PARCHMENT if stash else FAINT_INK
        label = line(target.label, px(22), colour, "bold")
        scene.picture(label, label.get_rect(midbottom=(area.centerx, area.bottom - px(4))))
        scene.spot("stash", area)

    def _lay_fan(self) -> None:
        scene = self._scene
        stash, px, tray = scene.seat.stash, scene.app.px, scene.areas.tray.copy()
        cut_left(tray, scene.areas.dashboard.width)
        size, pad = px(_CARD), px(12)
        pitch = min(size + pad, (tray.width - size - 4 * pad) // max(1, len(stash) - 1))
        fan = pygame.Rect(0, 0, pitch * (len(stash) - 1) + size + 2 * pad, size + 2 * pad)
        fan.bottomleft = tray.left + pad, tray.top - pad // 2
        scene.painters.append(lambda s: draw_panel(s, fan, palette.NIGHT, palette.BRASS, pad, 2))
        scene.pointer.add(Spot(("boost", "fan"), fan, stop=False))
        for number, card in enumerate(stash):
            rect = pygame.Rect(fan.left + pad + number * pitch, fan.top + pad, size, size)
            scene.picture(cards.card_face(card, size), rect)
            scene.ring_if_marked(("boost", number), rect)
            scene.spot(("boost", number), rect)
