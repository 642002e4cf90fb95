"""A column of buttons beside a part: the sides of a slash, an order, or the ways to vent."""

import pygame

from rally_desktop.rules.tasks import Bulbs, Ordering, Slash
from rally_desktop.ui.paint import cards, icons, palette
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.text import line, paragraph
from rally_desktop.ui.race.base import RaceTable
from rally_desktop.ui.tabletop.marks import clear_place
from rally_desktop.ui.tabletop.pointer import Spot
from rally_desktop.ui.widgets import cut_top

_ROW, _GAP, _ICON = 52, 8, 34
_TABLE_WORTH, _DIE_WORTH = 8, 400
"""The choices stay, unlike a tip, so what they hide counts many times: a die to click most."""


class Choices:
    def __init__(self, scene: RaceTable) -> None:
        self._scene = scene
        self._last = pygame.Rect()

    def lay(self) -> None:
        scene, px, asked = self._scene, self._scene.app.px, self._scene.panel.asked
        choices = [scene.panel.targets[key] for key in scene.panel.of_kind("choice")]
        if not choices:
            return
        width = max(line(choice.label, px(22), face="bold").width for choice in choices)
        width += px(48 + (_ICON + _GAP) * bool(asked))
        notes = {
            choice.key: paragraph(choice.note, px(21), width - 4 * px(_GAP), centred=True)
            for choice in choices
            if choice.note
        }
        height = len(choices) * px(_ROW + _GAP) + px(_GAP)
        height += sum(note.height + px(_GAP) for note in notes.values())
        frame = self._last = self._place((width, height), stays=bool(asked and notes))
        scene.pointer.add(Spot("choices", frame, stop=False))
        scene.painters.append(
            lambda s: draw_panel(s, frame, palette.NIGHT, palette.BRASS, px(12), 2)
        )
        room = frame.inflate(-2 * px(_GAP), -2 * px(_GAP))
        for key in scene.panel.of_kind("choice"):
            scene.button(key, cut_top(room, px(_ROW), px(_GAP))).icon = self._icon(key[1])
            if note := notes.get(key):
                place = cut_top(room, note.height, px(_GAP))
                scene.caption(note, note.get_rect(center=place.center))

    def _place(self, size: tuple[int, int], stays: bool) -> pygame.Rect:
        """On whichever side of the part hides least, or where the first choice was made."""
        scene, targets = self._scene, self._scene.panel.targets
        within = scene.areas.bench.union(scene.areas.tray)
        if stays and self._last:
            return pygame.Rect((0, 0), size).move_to(midtop=self._last.midtop).clamp(within)
        subjects = (one for one in scene.machine if targets["part", one.id].mark == "asked")
        beside = scene.bench.rect(next(subjects, scene.machine[0]).cell)
        dice = [spot.rect for spot in scene.pointer.spots if spot.kind == "slot"]
        avoid = [*[*scene.arrow_avoids()] * _TABLE_WORTH, *dice * _DIE_WORTH]
        return clear_place(size, beside, avoid, within, scene.app.px(18))

    def _icon(self, number: object) -> pygame.Surface | None:
        if not isinstance(number, int):
            return None
        size, asked = self._scene.app.px(_ICON), self._scene.panel.asked
        match asked and asked.task:
            case Bulbs(parts):
                return cards.mini_card(parts[number].card, size)
            case Slash(groups=groups):
                return icons.effect_icon(groups[number][0]._replace(times=1), size)
            case Ordering(effects=effects):
                return icons.effect_icon(effects[number]._replace(times=1), size)
        return None
