"""The stash: its pile, and the Boosts fanned out over the hand, clear of the machine and dice."""

import pygame

from rally_desktop.core.phrases import short_name
from rally_desktop.rules.boosts import in_season
from rally_desktop.rules.cards import HIDDEN, Deck
from rally_desktop.ui.paint import cards, palette
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.text import paragraph
from rally_desktop.ui.race.base import RaceTable
from rally_desktop.ui.race.station import FAINT_INK, Station
from rally_desktop.ui.tabletop.pointer import Spot
from rally_desktop.ui.widgets import cut_left

_PEEK = 0.45
"""A press this long is a peek, and its release hides the Boosts again."""
_HOLD = 0.3


class Peek:
    def __init__(self, scene: RaceTable) -> None:
        self._scene = scene
        self._pressed_at: float | None = None
        """While the press that opened the pile lasts."""
        self._waiting = self._warned = False
        """Among several people one stray click must show nothing: a hold, a slide or two do."""

    def handle(self, event: pygame.Event) -> bool:
        """The pile opens on the press, and a release on a Boost plays it. Another press shuts."""
        scene, kinds = self._scene, (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        if event.type == pygame.MOUSEMOTION and not self._on_pile:
            self._warned = False
            self._open_if_waiting()
        if event.type not in kinds or event.button != pygame.BUTTON_LEFT or scene.holding:
            return False
        spot, is_open, on_pile = scene.pointer.spot, scene.panel.stash_open, self._on_pile
        if event.type == pygame.MOUSEBUTTONUP:
            if self._waiting:
                self._waiting, self._warned = False, True
                name = short_name(scene.seat.name)
                scene.app.toast(f"Everyone but {name}: look away. Click again to show the Boosts.")
            since, self._pressed_at = self._pressed_at, None
            if since is None or not is_open:
                return on_pile
            if spot and spot.kind == "boost" and spot.press:
                spot.press()
            elif scene.app.time - since > _PEEK or (scene.client.shared and not self._warned):
                scene.act("press", "stash", quietly=True)
            return True
        self._pressed_at = scene.app.time if on_pile and not is_open else None
        if on_pile and not is_open and scene.client.shared and not self._warned:
            self._waiting, since = True, self._pressed_at
            scene.app.after(_HOLD, lambda: since == self._pressed_at and self._open_if_waiting())
        elif on_pile or (is_open and not (spot and spot.kind == "boost")):
            scene.act("press", "stash", quietly=True)
        return on_pile

    @property
    def _on_pile(self) -> bool:
        spot = self._scene.pointer.spot
        return spot is not None and spot.key == "stash" and spot.press is not None

    def _open_if_waiting(self) -> bool:
        waiting, self._waiting = self._waiting and self._scene.app.scene is self._scene, False
        if waiting:
            self._scene.act("press", "stash", quietly=True)
        return waiting


def lay(station: Station) -> None:
    target, area = station.panel.targets.get("stash"), station.areas.stash
    if target and "drop" in target.verbs:
        station.zone("stash", area, cards.card_back(Deck.BOOST, station.px(30)))
    elif target:
        _lay_pile(station, area)
    if station.panel.of_kind("boost"):
        _lay_fan(station, station.areas.hand)


def _lay_pile(station: Station, area: pygame.Rect) -> None:
    px, target, room = station.px, station.panel.targets["stash"], area.copy()
    stash = sorted(station.seat.stash, key=lambda boost: in_season(station.game, boost))
    size = min(room.height - px(6), room.width * 2 // 5)
    rect = cut_left(room, size + px(6), px(4))
    rect = pygame.Rect(0, 0, size, size).move_to(midright=rect.midright)
    if not stash:
        station.gap(rect)
    for depth in range(min(3, len(stash)), 0, -1):
        face = cards.card_face(HIDDEN if station.scene.client.shared else stash[-depth], size)
        station.picture(face, rect.move(-px(3) * (depth - 1), -px(3) * (depth - 1)))
    station.ring(rect, palette.BRASS_LIT if target.mark else None)
    colour = palette.GOOD if target.mark else palette.PARCHMENT if stash else FAINT_INK
    label = paragraph(target.label, px(20), room.width + px(8), colour)
    station.picture(label, label.get_rect(midleft=room.midleft))
    station.spot("stash", area)


def _lay_fan(station: Station, area: pygame.Rect) -> None:
    stash, pad, size = station.seat.stash, station.px(6), area.height
    pitch = min(size + pad, (area.width - size) // max(1, len(stash) - 1))
    fan = area.inflate(2 * pad, 2 * pad)
    station.painters.append(lambda s: draw_panel(s, fan, palette.NIGHT, palette.BRASS, pad, 2))
    station.add(Spot(("boost", "fan"), fan, stop=False))
    for number, card in enumerate(stash):
        rect = pygame.Rect(area.left + number * pitch, area.top, size, size)
        station.picture(cards.card_face(card, size), rect)
        station.ring_if_marked(("boost", number), rect)
        station.spot(("boost", number), rect)
