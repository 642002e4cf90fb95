import random

import pytest

from rally_desktop import folders
from rally_desktop.ui.editor.base import Editor

KEYS = "r m f n p v d d e g o 2 return return delete escape tab left ctrl+up ctrl+z ctrl+y + home"
SEED, STEPS = 1, 150
LEAVING = ("Play", "Test race", "Menu", "Close", "Save", "Edit", "New tile…", "Edit a tile…")


@pytest.mark.parametrize("file", ["courses/sprint.yaml", "starter.tmx"])
def test_whatever_is_pressed_and_dragged_can_be_undone(edit, file):
    dice, driver = random.Random(SEED), edit(folders.TRACKS / file)
    editor, held = driver.scene, False
    before = editor.work.state

    def somewhere():
        if dice.random() < 0.6 and (stops := editor.tool.stops()):
            return editor.canvas.rect.clamp((driver.at(dice.choice(stops)), (1, 1)))
        rect = dice.choice([w for w in editor.form.widgets if w.name not in LEAVING]).rect
        return dice.randrange(rect.left, rect.right), dice.randrange(rect.top, rect.bottom)

    for step in range(STEPS):
        if not isinstance(driver.scene, Editor):
            driver.key("escape")
        elif dice.random() < 0.4:
            key, focused = dice.choice(KEYS.split()), editor.form.focused
            driver.key("tab" if key == "return" and focused and focused.name in LEAVING else key)
        else:
            (driver.release if held else driver.press)(somewhere())
            held = not held
        if step % 10 == 0:
            driver.app.draw()
    driver.blur()
    while driver.scene is not editor:
        driver.key("escape")
    assert editor.work.can_undo or editor.work.can_redo
    while editor.work.can_undo:
        editor.work.step(-1)
    assert editor.work.state == before
