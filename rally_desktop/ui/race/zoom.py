"""The card under the pointer, enlarged over the sidebar, where it hides nothing in play."""

from functools import lru_cache

import pygame

from rally_desktop.core.phrases import counted, listed
from rally_desktop.rules.advice import STASHED, cogs_to_clear
from rally_desktop.rules.cards import Card
from rally_desktop.rules.machine import Fitted
from rally_desktop.rules.words import card_words, glossary, kind_words
from rally_desktop.ui.paint import cards, palette
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.text import line, paragraph
from rally_desktop.ui.paint.tooltip import Tooltip
from rally_desktop.ui.race.base import RaceTable
from rally_desktop.ui.race.bench import draw_part

_DELAY = 0.3
_SIZES = (300, 230, 170)


def card_tooltip(card: Card, scale: float) -> Tooltip:
    picture = cards.card_with_valves(card, round(220 * scale), corner=True)
    return Tooltip(card.name, [kind_words(card), *card_words(card)], picture=picture)


class Zoom:
    def __init__(self, scene: RaceTable) -> None:
        self._scene = scene
        self._due: float | None = None

    def advance(self) -> None:
        """It waits a moment, so that it does not flicker as the pointer crosses the bench."""
        app = self._scene.app
        if self._scene.pointed.card is None:
            self._due = None
        elif self._due is None:
            self._due = app.time + _DELAY
            app.after(_DELAY)

    def draw(self, surface: pygame.Surface) -> None:
        scene, log = self._scene, self._scene.log_panel
        card = scene.pointed.card
        if card is None or self._due is None or scene.app.time < self._due:
            return
        gap = scene.app.px(10)
        room = log.over_note.inflate(-2 * gap, -2 * gap)
        panel = _enlarged(card, scene.pointed.stashed, room.size, scene.app.scale)
        place = panel.get_rect(midbottom=room.midbottom)
        place.top = max(place.top, scene.side.top + gap)
        # What it would half hide goes whole: the log, and then each rival's panel.
        panels = [spot.rect for spot in scene.pointer.spots if spot.kind == "rival"]
        cover = place.inflate(2 * gap, gap)
        hidden = cover.collideobjectsall([*panels, log.log_rect])
        surface.fill(palette.SIDEBAR, cover.unionall(hidden))
        surface.blit(panel, place)


@lru_cache(maxsize=4)
def _enlarged(
    shown: Card | Fitted, stashed: bool, room: tuple[int, int], scale: float
) -> pygame.Surface:
    """The card shrinks, if the panel then fits the room."""
    pad, width = round(16 * scale), room[0]
    card = shown.card if isinstance(shown, Fitted) else shown
    said = [*card_words(card, corner=card is shown and not stashed), *glossary(card)]
    said += [STASHED] * stashed
    if isinstance(shown, Fitted) and shown.dice:
        cost = counted(cogs_to_clear(shown.dice), "Cog")
        said.append(f"Venting {listed(map(str, shown.dice))} out of it takes {cost}.")
    kind = line(kind_words(card), round(22 * scale), palette.BRASS, "bold")
    words = paragraph("\n".join(said), round(22 * scale), width - 2 * pad)
    below = kind.height + words.height + 3 * pad
    sizes = [round(size * scale) for size in _SIZES]
    size = next((size for size in sizes if size + below <= room[1]), sizes[1])
    if isinstance(shown, Fitted):
        face = pygame.Surface((size, size), pygame.SRCALPHA)
        draw_part(face, shown, face.get_rect())
    else:
        face = cards.card_with_valves(shown, size, corner=not stashed)
    panel = pygame.Surface((width, face.height + below), pygame.SRCALPHA)
    draw_panel(panel, panel.get_rect(), palette.NIGHT, palette.BRASS_DARK, pad, round(2 * scale))
    put(panel, face, midtop=(width // 2, pad))
    panel.blit(kind, (pad, face.height + 2 * pad))
    panel.blit(words, (pad, face.height + kind.height + 2 * pad))
    return panel
