"""The page in real Chromium, worked by touch."""

from random import Random

import pygame
import pytest

from rally_desktop import rig
from rally_desktop.controls.seat import Touch
from rally_desktop.rules import moves as m
from rally_desktop.rules.machine import Placement
from rally_desktop.table import Player, Setup, Table
from tests.controls.person import like_a_bot, position_table
from tests.controls.workshop import LOOM, MINE, MOTOR, heat, text
from tests.phone.browser import LANDSCAPE, PORTRAIT, Room, chromium, selector_of

MARKUP = "<b>Bob</b> & <img>"


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def room_for(browser):
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    rooms = []

    def make(table):
        rooms.append(Room(browser, table))
        return rooms[-1]

    yield make
    for room in rooms:
        room.close()


@pytest.fixture
def at(room_for):
    """Ada's phone, in a position of the workshop."""
    return lambda *details, **more: room_for(position_table(text(*details, **more))).seat(0, "Ada")


def race_of(people):
    return Table.new(Setup(players=(Player(),) * people, track="sprint", seed=1), saving=False)


def test_three_phones_play_a_round_through_a_reload_and_a_dropped_connection(room_for):
    room = room_for(race_of(3))
    table = room.table
    phones = [room.seat(0, "Ada"), room.seat(1, MARKUP, LANDSCAPE), room.seat(2, "Cy")]
    ada, bob, cy = phones
    cy.drags = True

    ada.tap(("hand", 0))
    ada.page.reload()
    ada.wait_for(f"{selector_of(('hand', 0))}.held")
    ada.tap("back")

    bob.tap(("hand", 0))
    bob.tap(("scrap", "cogs"))
    place = bob.place_of(selector_of(("scrap", "cogs")))
    bob.page.context.set_offline(True)
    bob.page.touchscreen.tap(*place)
    bob.wait_for(".offline")
    bob.page.context.set_offline(False)
    room.until(lambda: bob.made, "the move that was made with no network")
    assert [type(move) for move in bob.made] == [m.Scrap]

    while room.until(lambda: table.view(None)).round == 1:
        for seat, phone in enumerate(phones):
            if table.can_act(seat) and table.view(None).round == 1:
                phone.make(like_a_bot(phone.panel.game, seat))
    for seat, phone in enumerate(phones):
        assert "round 2" in phone.text(".round").lower()
        picks = [move for move in table.record.moves if move.seat == seat]
        assert sum(isinstance(move, m.Build | m.Scrap | m.Stash) for move in picks) == 4
    assert any(isinstance(move, m.Place) for move in table.record.moves)

    ada.touch("[data-kind=menu]")
    assert MARKUP in ada.text(".standings")
    assert ada.text(".standings [aria-current]").startswith("Ada (you)")


def test_the_first_load_at_a_full_table_is_under_500_kb(room_for):
    room = room_for(race_of(8))
    phone = room.seat(0, "Ada")
    drawn = "document.fonts.status === 'loaded' && [...document.images].every(i => i.naturalWidth)"
    room.until(lambda: phone.page.evaluate(drawn), "the pictures")
    sizes = phone.page.evaluate("performance.getEntries().map(one => one.transferSize ?? 0)")
    assert 200_000 < sum(sizes) < 500_000


def test_two_phones_play_rig(room_for):
    room = room_for(Table.new(Setup("rig", (Player(),) * 2, seed=1), saving=False))
    table, chance = room.table, Random(1)
    phones = [room.seat(0, "Ada", PORTRAIT), room.seat(1, "Bob", LANDSCAPE)]
    ada = phones[0]
    token = next(key for key, target in ada.panel.targets.items() if target.mark == "lit")
    ada.tap(token)
    ada.turn()
    ada.tap(token)
    assert [move.token.action for move in ada.made] == [True]
    assert (ada.text(".turn"), ada.text(".stage")) == ("Next turn", "")
    while room.until(lambda: table.view(None)).round < 2:
        seat = chance.choice(rig.waiting(table.view(None)))
        phones[seat].drags = chance.random() < 0.5
        phones[seat].make_in_rig(chance.choice([*rig.legal_moves(table.view(seat), seat)]))
    assert "round 2" in ada.text(".round").lower()
    bot = table.adapter.bot("normal", 0)
    while table.settle() or not table.over:
        seat = rig.waiting(table.view(None))[0]
        table.submit(seat, bot.decide(table.view(seat), seat))
    assert phones[table.record.winners[0]].text(".verdict").lower() == "you win!"


def test_a_typed_code_seats_a_player_who_can_leave_again(room_for):
    room = room_for(race_of(2))
    phone = room.scan(link=f"http://{room.phones.address}/")
    for code, then in (("wrong", ".problem"), (room.phones.code, ".seats")):
        phone.wait_for("[name=code]")
        phone.page.fill("[name=code]", code)
        phone.touch("form .primary")
        phone.wait_for(then)
    phone.sit(1, "Bob")
    assert (room.phones.seats, room.table.players[1].name) == ({1}, "Bob")
    for button in ("[data-kind=menu]", "[data-kind=leave]", "[data-do=leave]"):
        phone.touch(button)
    phone.wait_for(".seats")
    assert not room.phones.seats


def test_the_first_tap_shows_and_the_second_does_and_it_can_be_undone(at):
    ada = at("pool: [heat 5, steam 1]")
    ada.tap(MOTOR)
    assert "Move 1 space" in ada.text()
    assert ada.has(".space.path") and not ada.made
    ada.tap(MOTOR)
    assert ada.made == [m.Place(0, 1, heat(5))]
    ada.tap("undo")
    assert ada.seat.at == 0
    ada.tap("redo")
    assert ada.seat.at == 1
    ada.click(LOOM)
    assert ada.refusal.sentence in ada.text()


def test_a_hint_is_followed_and_finishing_early_is_confirmed(at):
    ada = at("pool: [heat 5]")
    ada.tap("finish")
    assert ada.panel.confirm.sentence.splitlines()[0] in ada.text()
    assert ada.text(".actions").split("\n") == ["Go back", "Finish racing"]
    ada.tap(("way", "no"))
    ada.tap("hint")
    ada.wait_for(".hinted")
    ada.tap("follow")
    assert ada.made and not isinstance(ada.made[0], m.Done)


def test_two_taps_finish_early_and_the_next_hand_waits_for_the_show_unless_it_is_skipped(at):
    ada = at("pool: [heat 5]")
    ada.room.phones.rounds_shown = 1
    ada.room.until(lambda: ada.page.evaluate("[...document.images].every(one => one.complete)"))
    ada.tap("finish")
    ada.touch(selector_of(("way", 0)))
    ada.room.until(lambda: ada.panel.game.round == 3)
    ada.wait_for(".watch")
    assert not ada.has(".card")
    ada.page.reload(wait_until="commit")
    ada.room.until(lambda: ada.page.is_visible("[data-do=skip]"))
    assert not ada.has(".table")
    ada.touch("[data-do=skip]")
    assert "round 3" in ada.text(".round").lower() and not ada.has(".watch")


def test_several_things_are_chosen_by_a_tap_each_and_played_as_one(at):
    ada = at("pool: [heat 5]")
    ada.tap("sweep")
    assert "Tap lit parts in turn" in ada.text()
    for key in (("swept", *MOTOR), ("swept", "bulb")):
        ada.tap(key)
    assert (ada.text(".part .count"), ada.text(".bulb"), ada.text(".actions")) == (
        "1",
        "2",
        "Do it",
    )
    ada.click("sweep")
    assert ada.made == [m.Place(0, 1, heat(5)), m.Bulb(0)]


def test_a_warning_leaves_ones_own_place_whole_and_an_offer_keeps_its_numbers_units(at):
    ada = at("pool: [heat 5], gauge: -2", more="round: 3\nlast_round: 3")
    assert "to go" in ada.text(".standing > span") and "Last round" in ada.text(".standing")
    ada.page.evaluate("document.querySelector('.standing em').append(' long'.repeat(30))")
    assert ada.page.eval_on_selector(".standing > span", "e => e.scrollWidth <= e.clientWidth")
    assert "1\N{NO-BREAK SPACE}Motion" in ada.page.inner_text(".actions")


def test_parts_are_turned_moved_joined_up_and_discarded(at):
    ada = at("pool: [heat 5]")
    ada.make(m.Arrange(0, (Placement(2, (2, 0), 180),)))
    ada.drags = True
    ada.drag(LOOM, ("cell", 2, 1))
    assert ada.has(".part.loose")
    ada.click(("tool", "join"))
    assert not ada.has(".part.loose")
    ada.drag(LOOM, "bin")
    ada.point(MOTOR)
    ada.touch(".thumb")
    assert "For every 4 pips" in ada.text(".sheet")
    ada.touch("[data-verb=remove]")
    ada.settle()
    assert [fitted.card.name for fitted in ada.seat.machine] == ["Cab"]


def test_a_build_that_cuts_a_part_off_asks_first_with_its_answers_in_sight(room_for):
    table = position_table(text("hand: [Motor, Loom]", "draft", rival="hand: [Motor, Loom]"))
    ada = room_for(table).seat(0, "Ada", LANDSCAPE)
    ada.drag(LOOM, ("cell", 2, 1))
    ada.drag(("hand", 0), ("cell", 2, 0))
    assert ada.text() == "Loom would not connect, and would be discarded." and not ada.made
    assert ada.has(".part.doomed")
    assert ada.page.eval_on_selector(".tray", "e => e.scrollHeight <= e.clientHeight")
    ada.tap(("way", 0))
    assert [fitted.card.name for fitted in ada.seat.machine] == ["Cab", "Motor", "Motor"]


def test_a_die_is_vented_by_a_dragged_cog_and_by_two_taps(at):
    ada, die = at("cogs: 5", phase="vent", motor="heat 6", more="round: 2"), ("slot", 1, 0)
    ada.drags = True
    ada.drag("cogs", die)
    assert ada.seat.part(1).dice == [*heat(4)]
    place = ada.place_of(selector_of(die))
    ada.tap(die)
    assert "2 Cogs to clear" in ada.text()
    assert ada.place_of(selector_of(die)) == place
    ada.tap(die)
    assert (ada.seat.part(1).dice, ada.seat.cogs) == ([], 2)


def test_a_challenge_the_road_and_a_rivals_machine(at):
    ada = at("at: 1, cogs: 2, stash: [Purse]", more=MINE)
    ada.touch(".road")
    assert "Here: Coal Mine" in ada.text(".sheet")
    ada.touch("[data-do=close]")
    for button in ("[data-kind=menu]", ".standings .row:last-child", ".sheet .part"):
        ada.touch(button)
    assert "When you flip the bulb" in ada.text(".sheet")
    for _ in range(3):
        ada.touch("[data-do=close]")
    ada.click("challenge")
    ada.tap("stash")
    ada.drags = True
    ada.drag(("boost", 0), "bench")
    assert (len(ada.seat.pool), ada.seat.cogs) == (1, 5)


def test_a_kind_of_target_that_the_page_does_not_know_gets_a_button(at):
    ada, pressed = at("pool: [heat 5]"), []
    touches = ada.controls.touches
    horn = Touch(("horn", 1), "Sound the horn", press=lambda: pressed.append(1))
    ada.controls.touches = lambda: [*touches(), horn]
    ada.tap(("pool", 0))
    assert ada.text(selector_of(horn.key)) == horn.label
    ada.click(horn.key)
    assert pressed == [1]
