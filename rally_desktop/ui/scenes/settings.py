"""The settings. Each takes effect, and is kept, as soon as it is changed."""

from collections.abc import Callable
from typing import Any

import pygame

from rally_desktop.ui import sound
from rally_desktop.ui.app import App
from rally_desktop.ui.paint import palette
from rally_desktop.ui.scene import Size
from rally_desktop.ui.widgets import (
    Button,
    Choice,
    Label,
    Option,
    Sheet,
    Slider,
    Toggle,
    cut_left,
    cut_right,
    cut_top,
)

_SCALES = {scale: f"{scale:.0%}" for scale in (0.8, 0.9, 1.0, 1.1, 1.2, 1.35, 1.5)}
_SPEEDS = {0.5: "Slow", 1.0: "Normal", 2.0: "Fast", 4.0: "Fastest", 0.0: "None"}
HANDS = {"auto": "Automatic", "open": "Open", "secret": "Secret"}
HANDS_TIPS = {
    "auto": "The cards that people draft from are open if three or more play, and else secret.",
    "open": "Everyone may see each hand. It is quicker when people share the screen.",
    "secret": "A curtain hides each hand while the mouse is passed.",
}
_PICKS = {"instant": "Pass at once", "pause": "Pause", "confirm": "Wait for me"}
_PICKS_TIPS = {
    "instant": "A pick is final as soon as you drop the card.",
    "pause": "You have a moment to take a pick back before the hand passes on.",
    "confirm": "The hand passes on only when you say so.",
}
_ROWS, _ROW, _GAP = 9, 52, 16


def open_settings(app: App) -> None:
    app.push(SettingsSheet(app, "Settings"))


class SettingsSheet(Sheet):
    def layout(self, size: Size) -> None:
        px, add, now = self.app.px, self.form.add, self.app.settings
        room = self.frame(size, px(860), px(_ROWS * (_ROW + _GAP) + 70))
        pitch = (room.height - px(70)) // _ROWS
        height = min(px(_ROW), pitch - px(6))

        def row(label: str) -> pygame.Rect:
            place = cut_top(room, height, pitch - height)
            add(Label(cut_left(place, px(230)), label, 24, palette.BRASS_LIT, "bold"))
            return place

        scale = add(Choice(row("Interface size"), _SCALES, now.ui_scale, self._set("ui_scale")))
        scale.tip = "In a small window, text is never made smaller than can be read."
        add(Toggle(row("Window"), "Full screen", now.full_screen, self._set("full_screen"), "F11"))
        add(Choice(row("Animation"), _SPEEDS, now.animation_speed, self._set("animation_speed")))
        calm = "Things change in place, and the camera cuts."
        add(
            Toggle(row(""), "Reduced motion", now.reduced_motion, self._set("reduced_motion"), calm)
        )
        steady = "The view is never turned between rounds to fit more of the road."
        add(Toggle(row("Track"), "Keep north up", now.north_up, self._set("north_up"), steady))
        place = row("Sound")
        loudness = f"{now.volume:.0%}" if now.volume else "Off"
        add(Label(cut_right(place, px(70)), loudness, 23, align="right"))
        add(Slider(place, now.volume, self._set_volume))
        add(Choice(row("Hands"), HANDS, now.hands, self._set("hands"), HANDS_TIPS))
        add(Choice(row("After a pick"), _PICKS, now.picks, self._set("picks"), _PICKS_TIPS))
        place = row("Tips")
        again = cut_right(place, px(250), px(12))
        add(Toggle(place, "Explain each new thing", now.tips, self._set("tips")))
        unseen = None if now.tips_seen else "No tip has been shown yet."
        add(Button(again, "Show them all again", self._forget_tips, reason=unseen, size=22))
        self.button_row(room, [Option("Done", style="primary")])
        self.form.focus(scale)

    def _set(self, name: str) -> Callable[[Any], None]:
        def change(value: Any) -> None:
            self.app.change_settings(**{name: value})
            self.refresh()

        return change

    def _set_volume(self, volume: float) -> None:
        self._set("volume")(volume)
        sound.play("cog")

    def _forget_tips(self) -> None:
        self.app.change_settings(tips=True, tips_seen=())
        self.refresh()
