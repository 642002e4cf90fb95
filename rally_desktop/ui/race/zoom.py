"""The card under the pointer, enlarged where it hides least."""

import pygame

from rally_desktop.core.phrases import counted, listed
from rally_desktop.rules.advice import STASHED, cogs_to_clear
from rally_desktop.rules.cards import Card
from rally_desktop.rules.machine import Fitted
from rally_desktop.rules.words import card_words, glossary, kind_words
from rally_desktop.ui.paint import cards, palette
from rally_desktop.ui.paint.cache import PICTURES, kept_in
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.text import line, paragraph
from rally_desktop.ui.paint.tooltip import Tooltip
from rally_desktop.ui.race.base import RaceTable
from rally_desktop.ui.race.bench import draw_part
from rally_desktop.ui.tabletop.marks import hidden

_DELAY = 0.3
_CARD, _WORDS = 236, 350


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
        scene = self._scene
        card = scene.pointed.card
        if card is None or self._due is None or scene.app.time < self._due:
            return
        panel = _enlarged(card, scene.pointed.stashed, scene.app.scale)
        board, plan = scene.board, scene.plan
        places = [
            panel.get_rect(**{corner: getattr(area, corner)}).clamp(board)
            for area in (plan.log, plan.panels, plan.track, *scene.placed.values())
            for corner in ("bottomright", "bottomleft", "topright", "topleft")
        ]
        # What it speaks of counts most, and then what other people are looking at.
        spot, note = scene.pointer.spot, scene.log_panel.note
        subjects = [scene.areas.whole, *([spot.rect] * 20 if spot else [])]
        subjects += [plan.track] * bool(scene.pointed.path)
        others = [*scene.placed.values(), plan.track] * 3 + ([note] if note else [])
        worth = subjects * 8 + others
        place = min(places, key=lambda place: hidden(place, worth))
        if plan.panels.contains(place) and not scene.client.shared:
            surface.fill(palette.SIDEBAR, plan.panels)  # What it would half hide goes whole.
        surface.blit(panel, place)


@kept_in(PICTURES)
def _enlarged(shown: Card | Fitted, stashed: bool, scale: float) -> pygame.Surface:
    pad, size, width = (round(length * scale) for length in (12, _CARD, _WORDS))
    card = shown.card if isinstance(shown, Fitted) else shown
    said = [*card_words(card, corner=card is shown and not stashed), *glossary(card)]
    said += [STASHED] * stashed
    if isinstance(shown, Fitted) and shown.dice:
        cost = counted(cogs_to_clear(shown.dice), "Cog")
        said.append(f"Venting {listed(map(str, shown.dice))} out of it takes {cost}.")
    kind = line(kind_words(card), round(22 * scale), palette.BRASS, "bold")
    words = paragraph("\n".join(said), round(21 * scale), width)
    height = max(size, kind.height + words.height) + 2 * pad
    panel = pygame.Surface((size + width + 3 * pad, height), pygame.SRCALPHA)
    draw_panel(panel, panel.get_rect(), palette.NIGHT, palette.BRASS_DARK, pad, round(2 * scale))
    if isinstance(shown, Fitted):
        draw_part(panel, shown, pygame.Rect(pad, pad, size, size))
    else:
        panel.blit(cards.card_with_valves(shown, size, corner=not stashed), (pad, pad))
    panel.blit(kind, (size + 2 * pad, pad))
    panel.blit(words, (size + 2 * pad, kind.height + pad))
    return panel
