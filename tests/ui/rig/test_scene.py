"""Rig's table, worked by input events."""

import random
from dataclasses import replace

import pygame
import pytest

from rally_desktop import rig
from rally_desktop.controls.lessons import lessons
from rally_desktop.controls.rig.places import Place, in_pile, in_rig
from rally_desktop.rig.bots import Bot
from rally_desktop.rig.events import Zone
from rally_desktop.rig.pieces import EXTRA, FLIP, SABOTAGE, Colour, Token
from rally_desktop.ui.app import WAKE
from rally_desktop.ui.rig.scene import RigScene
from rally_desktop.ui.scenes.teaching import lesson_scene
from tests.driver import Driver
from tests.ui.rig.tables import by_keys, by_mouse, rect, sit_at, sit_down, wait_for_turn

ROTOR, GEAR, GYRO, FRAME = (Token(Colour(name)) for name in ("red", "purple", "black", "green"))
COLLECTING = """phase: collect
seats: {Ada: {dice: [red, black, green cancelled], queue: [Gear]}, Bob: {queue: [Frame]}}"""


def queue(driver, seat=0):
    return list(driver.scene.game.players[seat].queue)


def tip(driver):
    box = driver.scene.pointer.tip
    return " ".join((box.title, *box.lines))


@pytest.mark.parametrize(("hands", "seed", "bot"), [(by_mouse, 3, "normal"), (by_keys, 8, None)])
def test_a_whole_game_makes_exactly_the_moves_meant(hands, seed, bot):
    driver = sit_down(seed, bot, drawing=False)
    scene, made = driver.scene, []
    submit = scene.client.table.submit
    scene.client.table.submit = lambda seat, *moves: (made.extend(moves), submit(seat, *moves))
    while not scene.client.table.over:
        move = Bot("easy", seed).decide(scene.game, scene.client.playing)
        hands(driver, move)
        assert made == [move]
        made.clear()
        wait_for_turn(driver)
    assert scene.client.table.record.winners
    assert driver.scene is not scene, "the result is shown"


def test_a_token_is_dragged_turned_and_dropped_ahead_of_another_as_one_step():
    driver = sit_at(COLLECTING)
    driver.drag(rect(driver, in_pile(ROTOR)), driver.scene.plan.queue(0))
    driver.click(rect(driver, in_pile(GYRO)))
    driver.move(rect(driver, ("slot", 1)))
    assert "still needs" in tip(driver)
    driver.click(rect(driver, ("slot", 1)), button=3)
    assert "Queue Extra" in tip(driver) and "next turn" in tip(driver)
    driver.click(rect(driver, ("slot", 1)))
    assert queue(driver) == [GEAR, EXTRA, ROTOR]
    driver.key("ctrl+z")
    assert queue(driver) == [GEAR, ROTOR]


def test_only_new_tokens_can_be_turned_and_reordered():
    driver = sit_at(COLLECTING)
    driver.double_click(rect(driver, in_pile(ROTOR)))
    driver.key("shift+3", "return")
    old, first, second = (rect(driver, Place(Zone.QUEUE, 0, number)) for number in range(3))
    driver.click(first, button=3)
    assert queue(driver) == [GEAR, SABOTAGE, EXTRA]
    driver.drag(second, first)
    assert queue(driver) == [GEAR, EXTRA, SABOTAGE]
    driver.click(old)
    assert "collected this turn" in driver.scene.refusal.sentence
    assert not driver.scene.holding


def test_reasons_show_before_the_click_and_a_stray_drop_changes_nothing():
    driver = sit_at(COLLECTING)
    scene, before = driver.scene, driver.scene.game.copy()
    driver.move(rect(driver, in_pile(FRAME)))
    assert "Your green die was cancelled." in tip(driver)
    assert "take red and black first" in driver.widget("End turn").reason
    for stray in (scene.plan.queue(1), scene.plan.sky):
        driver.drag(rect(driver, in_pile(ROTOR)), stray)
        assert not scene.holding
    for leave in (lambda: driver.key("escape"), driver.blur, lambda: driver.resize((1400, 800))):
        driver.click(rect(driver, in_pile(ROTOR)))
        assert scene.holding
        leave()
        assert not scene.holding
    assert scene.game == before


def test_a_cancel_is_previewed_by_who_would_go_first():
    driver = sit_at("rolls: [red, blue, red, blue, red, gold, gold, gold]\nseats: {Ada: , Bob: }")
    driver.move(rect(driver, ("die", 0, 0)))
    assert "You will go first, with +1 against 0." in tip(driver)
    driver.move(rect(driver, ("die", 0, 2)))
    assert "You will go second" in tip(driver)


def test_a_steal_asks_for_its_die_and_can_be_called_off():
    driver = sit_at("seats: {Ada: {dice: [red, blue], queue: [Steal]}, Bob: {rig: [Gear]}}")
    loot = rect(driver, in_rig(1, Colour.PURPLE))
    driver.drag(loot, driver.scene.plan.queue(0))
    assert "give up" in driver.scene.prompt()
    driver.key("escape")
    assert driver.scene.game.players[1].rig == (Colour.PURPLE,)
    driver.drag(loot, driver.scene.plan.queue(0))
    driver.key("r")
    driver.click(rect(driver, ("die", 0, 1)))
    assert queue(driver) == [FLIP]
    assert driver.scene.game.players[0].live() == [0]


def test_ending_a_turn_warns_that_the_rival_will_win():
    bob = "{rig: [Rotor, Gear, Gyro, Pipes, Boiler], queue: [Frame]}"
    driver = sit_at(f"phase: collect\nseats: {{Ada: , Bob: {bob}}}")
    driver.move(driver.place("End turn"))
    assert tip(driver).endswith("Bob will finish their Rig, and win.")


@pytest.mark.parametrize("calm", [False, True])
def test_a_game_plays_out_on_screen_and_comes_to_rest(calm):
    driver = sit_down(11, animated=True)
    scene = driver.scene
    driver.app.settings = replace(driver.app.settings, reduced_motion=calm, animation_speed=4)
    while not scene.client.table.over:
        scene.client.submit(0, Bot("normal").decide(scene.game, 0))
        wait_for_turn(driver)
    driver.key("escape")
    driver.settle()
    assert driver.scene is scene
    assert "escapes!" in scene.prompt()


def test_an_animation_never_holds_up_a_move():
    driver = sit_at(COLLECTING, animated=True)
    driver.double_click(rect(driver, in_pile(ROTOR)))
    assert driver.scene.busy
    driver.drag(rect(driver, in_pile(GYRO)), driver.scene.plan.queue(0))
    assert queue(driver) == [GEAR, ROTOR, GYRO]


@pytest.mark.parametrize("size", [(1280, 720), (1280, 1024), (2560, 1080)])
def test_the_longest_queue_fits_and_nothing_overlaps(size):
    long = ", ".join(["Rotor", "Gear", "Gyro", "Pipes", "Boiler", "Frame"] * 5)
    driver = sit_at(f"phase: collect\nseats: {{Ada: {{queue: [{long}]}}, Bob: }}", size=size)
    places = [spot.rect for spot in driver.scene.pointer.spots if isinstance(spot.key, Place)]
    assert len(places) > 50
    assert all(driver.scene.board.contains(place) for place in places)
    assert all(len(place.collidelistall(places)) == 1 for place in places)


def test_the_lesson_is_played_to_its_end():
    (lesson,) = (each for each in lessons() if each.game == "rig")
    driver = Driver(lambda app: lesson_scene(app, lesson))
    driver.click_button("Begin")
    wait_for_turn(driver)
    scene = driver.scene
    driver.click(rect(driver, ("die", 0, 2)))
    assert scene.refusal, "the other red die is not what the lesson asks for"
    while driver.scene is scene:
        by_mouse(driver, scene.client.coming)
        wait_for_turn(driver)
    assert scene.client.table.record.winners == (0,)
    assert lesson.key in driver.app.settings.lessons_done


@pytest.mark.parametrize("seed", [1, 2])
def test_a_monkey_breaks_nothing(seed, prompt_thinking):
    driver, luck = sit_down(seed, "easy", animated=seed == 1, drawing=False), random.Random(seed)
    scene = driver.scene
    keys = ["tab", "left", "up", "return", "return", "space", "r", "e", "escape", "h", "ctrl+z"]
    keys += ["ctrl+y", *"123456", "shift+4"]

    def somewhere():
        lit = {key for key, target in scene.panel.targets.items() if target.mark}
        answers = [spot for spot in scene.pointer.spots if spot.key in lit]
        spots = luck.choice([answers, answers, scene.pointer.spots])
        return luck.choice(spots).rect if spots else scene.plan.button

    deeds = [
        lambda: driver.click(somewhere(), luck.choice([1, 1, 1, 3])),
        lambda: driver.double_click(somewhere()),
        lambda: driver.drag(somewhere(), scene.plan.queue(luck.choice([0, 0, 1]))),
        lambda: driver.press(somewhere()),
        lambda: driver.key(luck.choice(keys)),
        lambda: driver.wheel(1, somewhere()),
        lambda: driver.wait(0.5),
    ]
    for step in range(320):
        luck.choice(deeds)()
        while not isinstance(driver.scene, RigScene):
            driver.app.pop()
        if step % 5 == 0:
            scene.paint(pygame.Surface(driver.app.size))
        assert not scene.held or scene.held.seat in rig.waiting(scene.game)
    assert scene.game.round > 0


def test_the_result_appears_by_itself_when_slow_frames_delay_the_ending():
    bob = "{rig: [Rotor, Gear, Gyro, Pipes, Boiler], queue: [Frame]}"
    driver = sit_at(f"phase: collect\nseats: {{Ada: , Bob: {bob}}}", animated=True, drawing=False)
    scene = driver.scene
    driver.key("e")
    while driver.scene is scene and (scene.animating or pygame.event.peek(WAKE)):
        driver.frame(0.5)
    assert driver.scene is not scene


def test_the_line_at_the_top_keeps_up_with_what_is_shown():
    driver = sit_down(3, animated=True, drawing=False)
    scene, said = driver.scene, set()
    while scene.game.round < 2:
        by_mouse(driver, Bot("normal", 0).decide(scene.game, 0))
        while scene.busy or scene.client.playing is None:
            driver.frame(0.1)
            assert scene._prompt == scene.prompt()
            said.add(scene._prompt)
    assert any("fitted" in line for line in said)


def test_two_people_are_told_whose_move_it_is():
    scene = sit_down(8, None, drawing=False).scene
    assert scene.prompt().startswith(f"{scene.game.players[scene.client.playing].name}: ")
