"""The buttons and keys that every table has, and the note that stands over the log."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

import pygame

from rally_desktop.core.refusal import Refused
from rally_desktop.ui.form import is_key
from rally_desktop.ui.paint.tooltip import Tooltip
from rally_desktop.ui.scenes import result, rules
from rally_desktop.ui.scenes.game_menu import open_menu
from rally_desktop.ui.scenes.log import open_log
from rally_desktop.ui.tabletop.journal import Note
from rally_desktop.ui.tabletop.spots import Spot
from rally_desktop.ui.widgets import Button, cut_right, show_keys

if TYPE_CHECKING:
    from rally_desktop.ui.tabletop.scene import TableScene

    AnyScene = TableScene[Any, Any, Any]

_KEYS = (
    ("Arrows, Tab", "Point at the next thing"),
    ("Enter", "Click what is pointed at"),
    ("Esc", "Put back, or open the menu"),
    ("Space", "Go on, or skip the others' moves"),
    ("Ctrl+Z, Ctrl+Y", "Undo and redo"),
    ("H", "Ask for a hint"),
    ("?, right click", "The rule for what is pointed at"),
    ("L", "The whole log"),
    ("F1", "This list"),
)


def lay_buttons(scene: AnyScene, bar: pygame.Rect) -> None:
    """The bar shrinks by them."""
    px, table = scene.app.px, scene.table
    scripted = "Lessons go step by step." if scene.lesson and scene.lesson.scripted else None
    no_hint = "A hint comes when it is your move." if scene.me is None else None
    undo: Callable[[], object] = partial(_retrace, scene, table.undo)
    no_undo = scripted or table.why_no_undo()
    if scene.move_waits or scene.begun:
        undo, no_undo = scene.put_back, None
    if scene.move_waits:
        no_hint = "Take your move back first."
    buttons: list[tuple[str, Callable[[], object], str | None, str]] = [
        ("Undo", undo, no_undo, "Ctrl+Z"),
        ("Redo", partial(_retrace, scene, table.redo), scripted or table.why_no_redo(), "Ctrl+Y"),
        ("Hint", partial(_ask_hint, scene), scripted or no_hint, "What a hard bot would do (H)"),
        ("Rules", partial(open_rules, scene, ""), None, "Or right-click anything on the table"),
        ("Menu", partial(_open_menu, scene), None, "Esc. F1 lists the keys."),
    ]
    cut_right(bar, px(6))
    for label, action, reason, tip in buttons[::-1]:
        place = cut_right(bar, px(92)).inflate(-px(8), -px(18))
        scene.form.add(Button(place, label, action, reason=reason, tip=tip, size=22))
    if table.unsaved:
        place = cut_right(bar, px(130)).inflate(-px(8), -px(18))
        again = scene.unsaved.save_now
        scene.form.add(Button(place, "Not saved", again, "danger", tip=table.unsaved, size=22))


def add_button_spots(scene: AnyScene) -> None:
    """The form works its buttons by mouse; these let the keyboard reach them."""
    for button in scene.form.widgets:
        key = ("button", button.name)
        if isinstance(button, Button) and not scene.pointer.find(key):
            press = None if button.reason else button.on_press
            scene.pointer.add(Spot(key, button.rect, press, partial(_button_tip, scene, button)))


def note(scene: AnyScene) -> Note | None:
    table, lesson, scene.tip_showing = scene.table, scene.lesson, None
    if scene.watching:
        return None
    if lesson and lesson.scripted:
        return Note("Not yet. First:" if scene.refusal else lesson.heading, lesson.words)
    if scene.refusal and scene.refusal.code:
        topic = f"{scene.topic}:{scene.refusal.code}".lstrip(":")
        why = ("Show the rule", partial(open_rules, scene, topic))
        return Note("Not allowed", scene.refusal.sentence, [why])
    if table.hinting:
        return Note("Hint", "Thinking…")
    if hint := table.hint:
        follow = ("Do it", partial(scene.submit, hint.move))
        return Note("Hint", f"{hint.text} {hint.result}".strip(), [follow])
    if notice := scene.notice():
        return notice
    if scene.app.settings.tips and scene.me is not None and (tip := scene.first_tip()):
        scene.tip_showing, told = tip
        buttons = [
            ("Got it", partial(dismiss_tip, scene)),
            ("No more tips", partial(_change_settings, scene, tips=False)),
        ]
        return told._replace(buttons=buttons)
    return None


def dismiss_tip(scene: AnyScene) -> None:
    """A move dismisses the tip too, so that the next one can have its turn."""
    if key := scene.tip_showing:
        scene.tip_showing = None
        _change_settings(scene, tips_seen=(*scene.app.settings.tips_seen, key))


def handle(scene: AnyScene, event: pygame.Event) -> None:
    right_click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT
    if scene.holding and (right_click or is_key(event, pygame.K_r)):
        scene.turn(-1 if scene.app.shift else 1)
    elif event.type == pygame.MOUSEWHEEL and event.y:
        _wheel(scene, event.y)
    elif right_click or (event.type == pygame.KEYDOWN and event.unicode == "?"):
        if (spot := scene.pointer.spot) and spot.topic:
            open_rules(scene, spot.topic)
    elif event.type == pygame.MOUSEBUTTONDOWN or is_key(event, pygame.K_SPACE):
        if scene.me is None:
            scene.hurry()
    elif event.type == pygame.KEYDOWN and not scene.watching:
        _key(scene, event.key)


def press(scene: AnyScene, label: str) -> None:
    """Press a button, or say why it cannot be pressed."""
    for button in scene.form.widgets:
        if isinstance(button, Button) and button.name == label:
            if button.reason:
                scene.app.toast(button.reason)
            else:
                button.on_press()
            return


def open_rules(scene: AnyScene, topic: str) -> None:
    rules.open_rules(scene.app, topic or scene.topic or scene.heading()[1].lower())


def show_result(scene: AnyScene) -> None:
    result.show_result(scene.app, scene.table)


def _key(scene: AnyScene, key: int) -> None:
    if key == pygame.K_ESCAPE:
        if not scene.put_back():
            _open_menu(scene)
    elif scene.app.ctrl and key in (pygame.K_z, pygame.K_y):
        if key == pygame.K_y or scene.app.shift:
            press(scene, "Redo")
        elif not scene.put_back():
            press(scene, "Undo")
    elif key == pygame.K_h:
        press(scene, "Hint")
    elif key == pygame.K_l:
        open_log(scene.app, scene.table)
    elif key == pygame.K_F1:
        show_keys(scene.app, [*scene.keys, *_KEYS])


def _wheel(scene: AnyScene, steps: int) -> None:
    if scene.holding:
        scene.turn(-1 if steps > 0 else 1)
    elif scene.journal.rect.collidepoint(scene.app.mouse):
        scene.journal.skipped += steps
        scene.refresh()


def _retrace(scene: AnyScene, step: Callable[[], None]) -> None:
    """Only trying shows whether a game that was saved under other rules can be retraced."""
    scene.skip()
    try:
        step()
    except Refused as refused:
        scene.app.toast(str(refused), "warning")
        scene.refresh()


def _ask_hint(scene: AnyScene) -> None:
    scene.table.ask_hint()
    scene.refusal = None
    scene.refresh()


def _open_menu(scene: AnyScene) -> None:
    open_menu(scene.app, scene.table, [*scene.keys, *_KEYS])


def _change_settings(scene: AnyScene, **changes: Any) -> None:
    scene.app.change_settings(**changes)
    scene.refresh()


def _button_tip(scene: AnyScene, button: Button) -> Tooltip | None:
    tip = button.tooltip() if scene.pointer.by_keys else None
    return Tooltip("", [tip]) if isinstance(tip, str) else tip
