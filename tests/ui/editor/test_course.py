import pygame

from rally_desktop import folders
from rally_desktop.content.track.catalogue import find_track
from rally_desktop.content.track.tile import Side
from rally_desktop.ui.editor import trial_races
from rally_desktop.ui.paint.text import line

SPRINT = folders.TRACKS / "courses/sprint.yaml"
SECOND = (1.5, 0.5)


def names(driver):
    return [lay.tile.name for lay in driver.scene.work.state.lays]


def title(driver, name):
    listing = next(w for w in driver.scene.form.widgets if w.name == "list")
    return next(entry.name for entry in listing.items if entry.path.stem == name)


def lay(driver, name, at=SECOND):
    driver.drag(driver.place_of(title(driver, name)), driver.at(at))


def test_a_course_is_made_with_the_mouse_saved_and_found_again(edit):
    driver = edit(drawing=True)
    lay(driver, "slalom")
    lay(driver, "divide", (2.5, 0.5))
    driver.click(driver.place_of(title(driver, "elbow")))
    driver.click(driver.at(SECOND), button=3)
    driver.click_at(SECOND)
    assert names(driver) == ["start", "elbow", "slalom", "divide", "finish", "end"]
    assert driver.scene.work.state.lays[1].mirrored

    driver.drag(driver.place_of("Steam Pony"), driver.at(driver.scene.track.position(2)))
    driver.click_button("Hoverdrome")
    driver.save_as("A&B <img src=x>")
    track = find_track("A&B <img src=x>")
    assert (track.side, track.course) == (Side.HOVERDROME, driver.scene.track.course)
    assert [one.site for one in track.plan.challenges] == ["pony"]


def test_a_course_is_made_with_the_keyboard_alone(edit):
    driver = edit()
    driver.key("tab", "down", "return", "r", "return")
    assert names(driver) == ["start", "divide", "finish", "end"]
    assert driver.scene.work.state.lays[1].mirrored
    driver.tab_to("Rails")
    driver.key("return", "n", "n", "return")
    assert driver.scene.track.course.spaces[2].challenge.site == "rails"
    driver.key("n", "n", "return", "delete")
    assert names(driver) == ["start", "finish", "end"]


def test_tiles_refuse_to_overlap_and_say_why(edit):
    driver = edit()
    for _ in range(3):
        lay(driver, "elbow")
    assert names(driver).count("elbow") == 2
    assert "would lie on top of" in driver.toasts()


def test_a_challenge_tile_is_refused_where_there_is_a_challenge(edit):
    driver = edit(SPRINT)
    track = driver.scene.track
    taken = next(at for at, space in enumerate(track.course.spaces) if space.challenge)
    driver.drag(driver.place_of("Crowds"), driver.at(track.position(taken)))
    assert "has a Challenge already" in driver.toasts()
    assert not driver.scene.work.unsaved


def test_tiles_are_reordered_removed_and_brought_back(edit):
    driver = edit(SPRINT)
    lay(driver, "slalom")
    driver.drag(driver.at(SECOND), driver.at((2.5, 0.5)))
    assert names(driver)[1:3] == ["divide", "slalom"]
    driver.drag(driver.at(SECOND), (100, 300))
    assert "divide" not in names(driver)
    driver.key("ctrl+z", "ctrl+z", "ctrl+y")
    assert names(driver)[1:3] == ["divide", "slalom"]


def test_what_is_held_goes_back_on_escape_or_when_the_window_is_left(edit):
    driver = edit()
    for interrupt in (lambda: driver.key("escape"), driver.blur):
        driver.press(driver.place_of(title(driver, "divide")))
        driver.move(driver.at(SECOND))
        interrupt()
        driver.release()
        assert len(names(driver)) == 3


def test_the_view_zooms_about_the_pointer_pans_and_fits_again(edit):
    driver = edit(SPRINT, drawing=True)
    canvas, pixel = driver.scene.canvas, driver.at(SECOND)
    fitted = canvas.projection
    driver.wheel(3, pixel)
    assert canvas.projection.unit > fitted.unit
    assert pygame.Vector2(driver.at(SECOND)).distance_to(pixel) < 3
    driver.drag(pixel, (pixel[0] + 60, pixel[1]), button=3)
    assert abs(driver.at(SECOND)[0] - pixel[0] - 60) < 4
    driver.key("home")
    assert canvas.projection == fitted


def test_a_test_race_runs_in_the_background_until_the_course_changes(edit, monkeypatch):
    monkeypatch.setattr(trial_races, "RACES", 1)
    driver = edit(SPRINT)
    driver.click_button("Test race")
    trial = driver.scene.trial
    assert trial.running
    for _ in range(1200):
        if trial.running:
            pygame.time.wait(50)
            driver.frame()
    assert trial.findings.rounds
    assert trial.findings.branches
    driver.app.draw()
    lay(driver, "slalom")
    assert driver.scene.trial is None


def test_play_offers_a_game_on_the_unsaved_course(edit):
    driver = edit()
    lay(driver, "divide")
    course = driver.scene.track.course
    driver.click_button("Play")
    driver.click_button("Start the race")
    assert driver.scene.client.table.track.course == course


def test_a_long_name_leaves_room_to_say_that_the_work_is_not_saved(edit):
    driver = edit()
    driver.click_button("Name")
    driver.type("W" * 40)
    (label,) = (w for w in driver.scene.form.widgets if "not saved" in getattr(w, "words", ""))
    assert line(label.words, driver.app.px(label.size), face=label.face).width <= label.rect.width
