"""The show and the summary at a real table."""

from dataclasses import replace

import pygame
import pytest

from rally_desktop.controls.lessons import lessons
from rally_desktop.rules import moves as m
from rally_desktop.table import Player, Replay, Setup, Table
from rally_desktop.ui.race.round_end import has_shows
from rally_desktop.ui.scenes.replay import ReplayScene
from rally_desktop.ui.scenes.teaching import lesson_scene
from rally_desktop.ui.show.scene import ShowScene
from rally_desktop.ui.show.summary import summary_picture
from tests.controls.person import position_table
from tests.controls.workshop import heat, text
from tests.driver import FRAME, Driver
from tests.ui.race.players import at_position, seated
from tests.ui.show.test_timeline import Watched


def finish_round(more="", rival="at: 2, player: easy", seat="", animated=True, **settings):
    """Ada drives three spaces, and the round ends."""
    position = text(f"pool: [heat 6, heat 6], cogs: 1, {seat}", more=more, rival=rival)
    player = at_position(position, animated=animated)
    app = player.driver.app
    app.settings = replace(app.settings, **settings)
    player.client.submit(0, m.Place(0, 1, heat(6, 6)))
    player.client.submit(0, m.Done(0))
    until(player.driver, lambda: player.table.over or player.table.record.game.round == 3)
    player.driver.frame()
    return player


def until(driver, reached, dt=0.1):
    """Returns the seconds that it took."""
    for frames in range(3000):
        if reached():
            return frames * dt
        driver.frame(dt)
    raise AssertionError("It never happened.")


def showing(driver):
    return isinstance(driver.scene, ShowScene)


def painted(player):
    show = player.driver.scene
    until(player.driver, lambda: show.stage)
    return show


def summary(player):
    player.driver.frame()
    return player.scene.pointer.find("summary")


@pytest.mark.parametrize("speed", [1, 2])
def test_the_show_runs_at_the_chosen_speed_and_leaves_a_summary(speed):
    player = finish_round(animation_speed=speed)
    show = painted(player)
    seconds = until(player.driver, lambda: not showing(player.driver), 2 * FRAME)
    assert seconds * speed == pytest.approx(show.timeline.seconds + 0.25, abs=0.3)
    assert show.stage is None
    assert summary(player).tip().lines[0] == "Ada: 3 spaces on, up 1 to 1st."
    assert player.client.can_act(0)


def test_without_animation_there_is_only_the_summary():
    player = finish_round(animated=False)
    assert player.driver.scene is player.scene
    assert summary(player)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_view_drifts_with_the_racers_unless_motion_is_reduced(reduced_motion):
    player = finish_round(rival="at: 0, player: easy", reduced_motion=reduced_motion)
    show, surface, seen = painted(player), player.driver.app.surface, set()
    for time in (0.6, 1.2, 1.8):
        until(player.driver, lambda time=time: show.stage.time >= time)
        seen.add(pygame.image.tobytes(surface.subsurface(0, 100, 60, 400), "RGB"))
    assert len(seen) == (1 if reduced_motion else 3)


@pytest.mark.parametrize("key", ["escape", "return", "d", None])
def test_any_key_or_click_skips_it_and_does_nothing_else(key):
    player = finish_round()
    driver, moves = player.driver, len(player.table.record.moves)
    painted(player)
    driver.wait(0.6)
    if key:
        driver.key(key)
    else:
        driver.double_click(player.scene.areas.hand)
    assert until(driver, lambda: not showing(driver)) < 0.5
    assert driver.scene is player.scene
    assert (len(player.table.record.moves), player.scene.holding) == (moves, False)
    assert summary(player)


def test_a_key_skips_it_from_its_first_frame():
    driver = finish_round().driver
    assert showing(driver)
    driver.key("space")
    assert not showing(driver)


def test_a_click_meant_for_the_table_does_not_skip_it():
    player = finish_round()
    player.driver.press((600, 600), quickly=True)
    player.driver.release()
    painted(player)
    player.driver.wait(1)
    assert showing(player.driver)


def test_a_resized_window_ends_it():
    player = finish_round()
    painted(player)
    player.driver.resize((1400, 800))
    assert until(player.driver, lambda: not showing(player.driver)) < 0.5


def test_an_explosion_leaves_only_the_cockpit_running():
    player = finish_round(seat="at: 6, gauge: -4")
    show = painted(player)
    ada = show.stage.racers.all[0]
    assert len(ada.machine) == 3
    until(player.driver, lambda: not showing(player.driver))
    assert len(ada.machine) == 1


def test_the_last_round_is_shown_before_the_result():
    player = finish_round("round: 5\nlast_round: 5\ntrack: {length: 20, finish: 2}")
    assert showing(player.driver)
    until(player.driver, lambda: not showing(player.driver))
    assert type(player.driver.scene).__name__ == "ResultScene"


def test_the_summary_hides_no_racer_and_goes_at_a_click_or_by_itself():
    for clicking in (True, False):
        player = finish_round(animated=False)
        player.driver.settle()
        place = summary(player).rect
        assert player.scene.strip.rect.contains(place)
        assert place.collidelist([*player.scene.strip.pawn_boxes.values()]) < 0
        if clicking:
            player.driver.click(place)
        else:
            player.driver.wait(10)
        assert not summary(player)


@pytest.mark.parametrize("room", [(1030, 470), (680, 310), (1290, 240), (860, 160), (460, 310)])
def test_the_summary_of_eight_long_names_fits_any_track(room):
    Driver(lambda app: ReplayScene(app, Replay(position_table(text("")).record)), drawing=False)
    players = tuple(Player("W" * 30 + str(seat), bot="easy") for seat in range(8))
    watched = Watched(Table.new(Setup(players=players, seed=2), saving=False))
    for _ in range(6):
        picture = summary_picture(watched.play_round(), room, 1 if room[0] > 1000 else 2 / 3)
        assert pygame.Rect((0, 0), room).contains(picture.get_rect())


def test_bots_cost_no_time_and_a_table_of_them_waits_for_each_show():
    table = Table.new(Setup(players=(Player(bot="normal"),) * 4, seed=1), saving=False)
    driver = seated(table, animated=True).driver
    seconds = until(driver, lambda: showing(driver), FRAME)
    moves = len(table.record.moves)
    assert seconds <= moves * FRAME
    until(driver, lambda: not showing(driver))
    assert len(table.record.moves) == moves
    until(driver, lambda: showing(driver))
    assert driver.scene.timeline.round.number == 2


def test_a_replay_and_a_scripted_lesson_have_no_show():
    table = Table.new(Setup(players=(Player(bot="easy"),) * 2, seed=1), saving=False)
    table.settle()
    driver = Driver(
        lambda app: ReplayScene(app, Replay(table.record)), animated=True, drawing=False
    )
    driver.settle()
    for _ in range(next(mark.moves for mark in table.record.marks if mark.round == 2) + 1):
        driver.key("right")
        assert not showing(driver)
    scripted = next(lesson for lesson in lessons() if lesson.position.script)
    assert not has_shows(lesson_scene(driver.app, scripted))
