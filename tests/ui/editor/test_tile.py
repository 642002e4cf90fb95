import pytest

from rally_desktop import folders
from rally_desktop.content.track.editing import storage
from rally_desktop.content.track.faults import faults
from rally_desktop.content.track.tile import Edge, Side
from rally_desktop.rules.course import Challenge, Site
from rally_desktop.rules.dice import Colour
from tests.content.track import samples

STARTER = folders.TRACKS / "starter.tmx"


def new_tile(driver, shape):
    driver.click_button("New tile…")
    driver.click_button(shape)
    driver.settle()
    return driver.scene


def briefs(editor):
    return {fault.brief for fault in faults(editor.tile)}


def choose_challenge(driver, name):
    driver.click(next(w for w in driver.scene.form.widgets if w.name == name).rect)


def test_a_two_sided_forked_tile_is_made_with_the_mouse_and_joins_the_palette(edit):
    driver = edit(drawing=True)
    editor = new_tile(driver, "A straight")
    spots = editor.tile.spots
    driver.click_button("Draw road")
    driver.click_at(spots[1].at, (0.3, 0.7), (0.6, 0.75))
    assert briefs(editor) == {"Dead end", "Does not rejoin"}
    assert "cannot be raced" in driver.widget("Play").reason
    driver.click_at(spots[7].at)
    assert not briefs(editor)

    driver.click_button("Select")
    driver.click_at((0.3, 0.7))
    choose_challenge(driver, "Rails")
    driver.click_button("Electricity")
    driver.click_button("Smooth Motion")
    driver.click_button("Hoverdrome")
    driver.key("4")
    driver.save_as("Zoë")
    alps, hoverdrome = (samples.check_tile(storage.tile_path(side, "zoë")) for side in Side)
    assert samples.forks(alps)
    assert samples.forks(hoverdrome)
    assert alps.spots[9].challenge == Challenge(Site.RAILS, Colour.ELECTRICITY, 2, smooth=True)
    assert (alps.spots[9].terrain, hoverdrome.spots[9].terrain) == (0, 4)
    driver.click_button("Close")
    assert "Zoë" in driver.labels()


def test_a_road_is_drawn_from_nothing_with_the_keyboard_alone(edit):
    driver = edit()
    editor = new_tile(driver, "No road yet")
    assert briefs(editor) == {"No spaces"}
    while editor.form.focused is not editor.canvas:
        driver.key("tab")
    driver.key(*["left"] * 8, "return", *(["right"] * 8 + ["return"]) * 2, "escape", "v")
    driver.key("p", "return", "3", "ctrl+up", "ctrl+up")
    first, second, third = editor.tile.spots
    assert (first.next, second.next, second.terrain) == ((second.id,), (third.id,), 3)
    assert second.at[1] == pytest.approx(first.at[1] - 0.02, abs=1e-4)
    assert editor.track


def test_spaces_are_moved_inserted_unlinked_linked_and_removed(edit):
    driver = edit(STARTER, drawing=True)
    editor = driver.scene
    driver.drag(driver.at(editor.tile.spots[4].at), driver.at((0.5, 0.2)))
    assert editor.tile.spots[4].at == pytest.approx((0.5, 0.2), abs=0.01)
    between = (0.435, 0.33)
    driver.key("e")
    driver.click_at(between)
    assert briefs(editor) == {"Dead end", "Unreachable"}
    driver.key("d")
    driver.drag(*(driver.at(spot.at) for spot in editor.tile.spots[3:5]))
    driver.click_at(between)
    assert (len(editor.tile.spots), briefs(editor)) == (10, set())
    driver.key("delete")
    assert (len(editor.tile.spots), briefs(editor)) == (9, set())


def test_the_exit_is_dragged_to_another_edge_on_both_sides(edit):
    driver = edit(folders.TRACKS / "alps/divide.tmx")
    driver.drag(driver.at((1.035, 0.5)), driver.at((0.5, 1.02)))
    assert {draft.tile.exit for draft in driver.scene.work.state.values()} == {Edge.DOWN}


def test_a_finish_tile_asks_for_its_line(edit):
    driver = edit(STARTER)
    driver.click(next(w for w in driver.scene.form.widgets if w.name == "role").rect)
    assert briefs(driver.scene) == {"No finish line"}
    driver.click_at(driver.scene.tile.spots[3].at)
    driver.click_button("First past the finish line")
    assert driver.scene.track


def test_a_brush_stroke_is_one_step_and_props_are_placed_and_moved(edit):
    driver = edit(STARTER, drawing=True)
    editor, before = driver.scene, driver.scene.work.state
    driver.click_button("Ground")
    driver.click_button("Water")
    driver.drag(driver.at((0.2, 0.8)), driver.at((0.6, 0.8)))
    assert 'name="Water"' in editor.draft.text
    driver.key("ctrl+z")
    assert editor.work.state == before

    driver.click_button("Props")
    driver.click_at((0.08, 0.2))
    own = editor.selected.id
    assert editor.draft.props[own].foot == pytest.approx((0.08, 0.2), abs=0.01)
    driver.click_button("Mirror")
    driver.click_button("Select")
    driver.drag(driver.at((0.08, 0.19)), driver.at((0.18, 0.29)))
    assert editor.draft.props[own].foot == pytest.approx((0.18, 0.3), abs=0.01)
    assert editor.draft.props[own].flipped


def test_typing_a_name_triggers_no_shortcut_and_undoes_at_once(edit):
    driver = edit(STARTER)
    editor = driver.scene
    driver.click_button("A line about it")
    for letter in "fed up":
        driver.key("space" if letter == " " else letter)
        driver.type(letter)
    assert (editor.tile.about, editor.side, editor.tool.label) == ("fed up", Side.ALPS, "Select")
    driver.key("ctrl+z")
    assert not editor.work.unsaved


def test_a_missing_side_is_made_with_the_same_road(edit):
    driver = edit(STARTER)
    driver.click_button("Hoverdrome")
    assert (driver.scene.tile.side, driver.scene.together) == (Side.HOVERDROME, True)
    driver.click_button("Undo")
    assert driver.scene.side is Side.ALPS
