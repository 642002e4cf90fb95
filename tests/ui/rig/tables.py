"""Rig's table for tests, and moves made on it as a player makes them."""

from pathlib import Path

from rally_desktop.content.position import parse_positions
from rally_desktop.table import Player, Setup, Table
from rally_desktop.ui.rig.scene import RigScene
from rally_desktop.ui.scenes.starting import table_scene
from tests.driver import Driver


def sit_down(seed, bot="normal", **options):
    table = Table.new(Setup("rig", (Player("Ada"), Player("Bob", bot)), seed=seed), saving=False)
    return _open(table, **options)


def sit_at(position, **options):
    game = parse_positions(f"game: rig\n{position}", Path("rig.yaml"))[0].game
    players = (Player("Ada"), Player("Bob", "easy"))
    return _open(Table.from_game("rig", game, players, scripted=True, saving=False), **options)


def _open(table, **options):
    driver = Driver(lambda app: table_scene(app, table), **options)
    wait_for_turn(driver)
    return driver


def wait_for_turn(driver):
    """Until a person can move, or something else covers the table."""
    for _ in range(2000):
        driver.frame(0.1)
        scene = driver.scene
        if not isinstance(scene, RigScene) or (scene.client.playing is not None and not scene.busy):
            return
    raise AssertionError("nobody is ever asked to move")


def rect(driver, key):
    return driver.scene.pointer.find(key).rect


def by_mouse(driver, move):
    scene = driver.scene
    first, *rest = scene.controls.keys_for(move)
    if not rest:
        driver.click(rect(driver, first))
        return
    driver.press(rect(driver, first))
    driver.move(scene.plan.felt)
    if scene.held.token != move.token:
        driver.wheel(1)
    driver.release(rect(driver, rest[0]))
    if scene.holding:
        driver.click(rect(driver, rest[1]))


def by_keys(driver, move):
    scene = driver.scene
    for step, key in enumerate(scene.controls.keys_for(move)):
        if step and not scene.holding:
            return
        if scene.holding and scene.held.token != move.token:
            driver.key("r")
        for _ in range(len(scene.pointer.spots) + 1):
            if scene.pointer.by_keys and scene.pointer.spot.key == key:
                break
            driver.key("tab")
        assert scene.pointer.spot.key == key, f"Tab never reaches {key}, for {move}"
        driver.key("return")
