"""Random input through whole games. For a long run: python -m tests.ui.race.test_monkey 200000"""

import os
import sys
import tempfile
from random import Random

import pygame

from rally_desktop.table import Player, Setup, Table
from tests.controls.person import like_a_bot
from tests.ui.race.players import seated

KEYS = [*"rrdgmbscftehl+=?123", "return", "return", "space", "tab", "shift+tab", "escape", "delete"]
KEYS += ["left", "right", "up", "down", "home", "end", "page up", "ctrl+z", "ctrl+y", "ctrl+left"]
INPUT = {pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL}
INPUT |= {pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT, pygame.WINDOWFOCUSLOST}


def new_game(chance, track):
    seats = chance.choice((2, 2, 3, 4, 8))
    bots = [None, *(chance.choice((None, "normal", "normal")) for _ in range(seats - 2)), "normal"]
    setup = Setup(
        players=tuple(Player(bot=bot) for bot in bots),
        track=track or chance.choice(("alps", "hoverdrome", "sprint")),
        edition=chance.choice(("revised", "first")),
        upright=chance.random() < 0.3,
        secret_hands=chance.random() < 0.5,
        seed=chance.randrange(1000),
    )
    return seated(Table.new(setup, saving=False), animated=chance.random() < 0.5)


def fumble(player, chance):
    driver = player.driver

    def place():
        things = [spot.rect for spot in player.scene.pointer.spots if spot.press or spot.lift]
        if driver.scene is not player.scene:
            things = [widget.rect for widget in driver.scene.form.widgets]
        rect = chance.choice(things) if things and chance.random() < 0.9 else driver.app.rect
        return chance.randint(rect.left, rect.right), chance.randint(rect.top, rect.bottom)

    match chance.choices(range(9), (30, 25, 5, 25, 4, 2, 4, 0.2, 0.5))[0]:
        case 0:
            driver.click(place())
        case 1:
            driver.press(place())
            driver.move(place())
            driver.release(place())
        case 2:
            driver.double_click(place())
        case 3:
            driver.key(chance.choice(KEYS))
        case 4:
            driver.wheel(chance.choice((-1, 1, 3)), place())
        case 5:
            driver.click(place(), button=chance.choice((2, 3)))
        case 6:
            driver.press(place())
        case 7:
            driver.resize((chance.randrange(1280, 1700), chance.randrange(720, 1100)))
        case _:
            driver.blur()


def recover(player):
    """Whatever the monkey has left on the screen, Escape clears it and a move can be made."""
    driver, scene = player.driver, player.scene
    driver.release((0, 0))
    for _ in range(12):
        covered = driver.scene is not scene and not player.table.over
        if covered or "back" in scene.panel.targets:
            driver.key("escape")
    driver.key("space")  # Someone who took the mouse back passes it on.
    player.wait_for_turn()
    while driver.scene is scene and "back" in scene.panel.targets:  # At the next person's station.
        driver.key("escape")
    if not player.table.over:
        scene.road.follow(scene.shown)
        player.wait_for_turn()
        player.make(like_a_bot(scene.game, player.client.playing))


def run_monkey(seed, events, track=None):
    """Whole games, until there has been that much input. Returns how many of each there were."""
    chance, games, count = Random(seed), 0, 0
    while count < events:
        player = new_game(chance, track)
        app, frame = player.driver.app, player.driver.app.frame

        def counting(arrived, dt, drawing, frame=frame):
            nonlocal count
            count += sum(event.type in INPUT for event in arrived)
            frame(arrived, dt, drawing=chance.random() < 0.1)

        app.frame = counting
        while not player.table.over:
            for _ in range(chance.choice((0, 3, 10))):
                # The menu has its own monkey, and could end this game.
                if type(app.scene).__module__.endswith(("game_menu", "result")):
                    break
                fumble(player, chance)
            recover(player)
        games += 1
    return games, count


def test_a_monkey_finishes_a_race_without_an_error_or_a_stuck_screen(prompt_thinking):
    games, events = run_monkey(seed=1, events=500, track="sprint")
    assert games >= 1
    assert events >= 500


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", RALLY_HOME=home)
        seed = int(sys.argv[2]) if len(sys.argv) > 2 else 1
        print("{} games, {} events".format(*run_monkey(seed, int(sys.argv[1]))))
