"""Nothing done in one's own turn, or at the menu, shows a rival's cards or a roll to come."""

import random
import re
from collections import Counter

import pygame
import pytest

from rally_desktop.content.position import read_positions
from rally_desktop.rules import moves as m
from rally_desktop.table import Replay, Table, saves
from tests.controls.workshop import CARDS
from tests.table.tables import new_screen, play
from tests.ui.race.players import KeyPlayer, MousePlayer, at_position, seated


def new_table(*details, **options):
    return new_screen(*details, **options).table


def after_adas_pick(kind=MousePlayer, picks="pause"):
    player = seated(new_table("Ada Bob normal"), kind)
    player.driver.app.change_settings(picks=picks)
    player.wait_for_turn()
    player.drag(("hand", 0), ("scrap", "cogs"))
    return player


def is_curtained(player):
    return "Show my hand" in player.driver.labels()


@pytest.mark.parametrize(("kind", "key"), [(MousePlayer, "space"), (KeyPlayer, "return")])
@pytest.mark.parametrize(("late", "apart"), [(0, 0), (0, 0.5), (2.7, 0.3), (5, 2)])
def test_no_repeated_or_late_key_lifts_the_curtain(kind, key, late, apart):
    player = after_adas_pick(kind)
    player.driver.wait(late)
    for _ in range(5):
        player.driver.key(key)
        player.driver.wait(apart)
    assert is_curtained(player)
    player.wait_for_turn()
    assert player.seat.name == "Bob"


def test_no_click_where_the_mouse_was_left_lifts_the_curtain():
    player = seated(new_table("Ada Bob normal"))
    usual = player.driver.place("Show my hand")
    player.wait_for_turn()
    player.drag(("hand", 0), ("scrap", "cogs"))
    player.driver.move(usual)
    for _ in range(4):
        player.driver.wait(1.5)
        player.driver.click(usual)
    assert is_curtained(player)


def test_secret_hands_stay_secret_when_a_third_person_joins():
    table = new_table("Ada Bob normal")
    table.change_seat(2, None)
    assert table.setup.curtained


def mid_draft(**options):
    screen = play(new_screen("Ada Bob normal", saving=True, **options), 120)
    while not screen.curtain or len(screen.showing.seats[0].hand) != 4:
        play(screen, 1)
    return screen.table, saves.read_save(screen.table.save_now()).game


def secrets(game):
    hands = [seat.hand for seat in game.seats]
    return [*hands, *(seat.chance for seat in game.seats), *(p.deck for p in game.piles.values())]


def cards(game):
    piles = [card for pile in game.piles.values() for card in (*pile.deck, *pile.discards)]
    return Counter([*piles, *(card for seat in game.seats for card in seat.cards())])


def copied_position(table, folder):
    driver = seated(table).driver
    driver.wait(1)
    driver.click_button("Menu")
    driver.click_button("Copy position")
    (path,) = saves.saves_folder().with_name("positions").iterdir()
    return read_positions(path)[0].game


def saved_copy(table, folder):
    driver = seated(table).driver
    driver.wait(1)
    driver.click_button("Menu")
    driver.click_button("Save a copy")
    driver.type(str(folder / "copy"))
    driver.key("return")
    saves.check_save(folder / "copy.json")
    return saves.read_save(folder / "copy.json").game


def played_on_from_a_replay(table, folder):
    replay = Replay.open(table.autosave.path)
    with table, replay.play_on(len(replay)) as copy:
        return saves.read_save(copy.save_now()).game


def opened_twice(table, folder):
    with table, Table.open(table.autosave.path) as second:
        return saves.read_save(second.save_now()).game


@pytest.mark.parametrize("friendly", [False, True])
@pytest.mark.parametrize(
    "copy_of", [copied_position, saved_copy, played_on_from_a_replay, opened_twice]
)
def test_a_copy_holds_the_secrets_only_of_a_friendly_table(copy_of, friendly, tmp_path):
    table, real = mid_draft(friendly=friendly)
    copy = copy_of(table, tmp_path)
    same = [one == other for one, other in zip(secrets(real), secrets(copy), strict=True)]
    assert set(same) == {friendly}
    assert cards(copy) == cards(real)
    assert [seat.machine for seat in copy.seats] == [seat.machine for seat in real.seats]


@pytest.mark.parametrize("friendly", [False, True])
def test_the_menu_tells_the_seed_only_at_a_friendly_table(friendly):
    driver = seated(new_table("Ada normal", seed=987654, saving=True, friendly=friendly)).driver
    driver.click_button("Menu")
    assert driver.says("987654") == friendly


def watched_with(boost, phase):
    seats = f"Ada: {{machine: [Cab], bulb: spent, stash: [{boost}]}}, Bob: {{machine: [Cab]}}"
    player = at_position(f"{CARDS}\nphase: {phase}\nseats: {{{seats}}}")
    player.wait_for_turn()
    player.driver.settle()
    return player


@pytest.mark.parametrize(
    ("phase", "boosts"), [("race", ("Purse", "Hook")), ("vent", ("Hook", "Second Thoughts"))]
)
def test_the_shared_screen_is_the_same_whatever_a_face_down_boost_is(phase, boosts):
    def seen_with(boost):
        player = watched_with(boost, phase)
        return player.scene.prompt(), pygame.image.tobytes(player.driver.app.surface, "RGB")

    assert seen_with(boosts[0]) == seen_with(boosts[1])


def test_a_hint_that_others_can_read_names_no_stashed_boost(prompt_thinking):
    player = at_position(f"""{CARDS}
phase: race
seats:
  Ada: {{machine: [Cab, Motor], bulb: spent, pool: [heat 3], stash: [Purse]}}
  Bob: {{machine: [Cab]}}
""")
    player.button("Hint")
    player.driver.settle()
    player.button("Do it")
    assert not isinstance(player.made[0], m.Play)


def test_a_short_deck_does_not_open_a_stash_in_front_of_others():
    player = at_position(f"""{CARDS}
phase: draft
between: true
seats:
  Ada:
    machine: [Cab]
    stash: [Purse, Hook, Hook, Hook, Hook]
    pending: [{{task: shortage, deck: boost}}]
  Bob: {{machine: [Cab]}}
""")
    assert re.search("deck is short", player.scene.prompt())
    assert not player.scene.pointer.find(("boost", 0))
    player.make(m.ChooseCard(0, "Purse"))


@pytest.mark.parametrize("seed", range(6))
def test_the_curtain_names_the_person_whose_hand_it_hides(seed):
    chance = random.Random(seed)
    player = seated(new_table("Ada Bob Cy normal", secret_hands=True))
    scene, client = player.driver.scene, player.driver.scene.client
    for _ in range(40):
        seat = chance.randrange(4)
        if chance.random() < 0.4 and client.may_take_mouse(seat):
            client.take_mouse(seat)
        elif chance.random() < 0.3:
            stays = seat not in client.people or len(client.people) <= 2
            client.change_seat(seat, None if stays else "easy")
        elif client.curtain:
            client.lift_curtain()
        elif client.playing is not None:
            legal = client.adapter.legal_moves(client.showing, client.playing)
            client.submit(client.playing, chance.choice([*legal]))
        player.driver.wait(chance.choice([0, 3]))
        assert client.mouse in (None, scene.shown)


@pytest.mark.parametrize("how", ["one click", "two clicks", "hold", "slide"])
def test_one_stray_click_on_a_rivals_stash_shows_nothing(how):
    player = at_position(f"""{CARDS}
seats:
  Ada: {{machine: [Cab], pool: [heat 1]}}
  Bob: {{machine: [Cab], pool: [heat 1], stash: [Difference Engine]}}
""")
    player.reach_for(1)
    driver, pile = player.driver, player.spot("stash").rect
    driver.press(pile)
    assert not player.panel.stash_open
    if how == "hold":
        driver.wait(0.5)
    elif how == "slide":
        driver.move(player.scene.areas.pool)
    else:
        driver.release()
        driver.wait(1)
    if how == "two clicks":
        driver.click(pile)
    assert player.panel.stash_open == (how != "one click")


def test_the_curtain_has_a_way_back_for_someone_else():
    player = seated(new_table("Ada Bob normal"))
    player.wait_for_turn()
    player.click(("station", 1))
    player.driver.wait(1)
    player.button("I am Ada")
    assert (player.client.mouse, player.client.curtain) == (0, True)
