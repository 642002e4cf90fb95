"""With open hands everybody's things are on the table, and whoever touches theirs plays."""

import pygame
import pytest

from rally_desktop.cli.bench.samples import crowded
from rally_desktop.rules import moves as m
from rally_desktop.rules.state import Phase
from rally_desktop.table import Player, Table
from rally_desktop.ui.paint.card_layout import PICTURED
from rally_desktop.ui.paint.cards import card_with_valves
from tests.controls.test_cards import CARDS
from tests.table.tables import new_screen
from tests.ui.race.players import KeyPlayer, at_position, seated

NAMES = ("Ada", "Bob", "Cy", "Di", "Eve", "Fay", "Gus", "Hal")


def among(people, size=(1920, 1080), kind=None, bots=0, secret=False):
    seats = " ".join([*NAMES[:people], *["easy"] * bots])
    return seated(new_screen(seats, secret_hands=secret).table, kind, size=size, drawing=True)


def hand(player, seat):
    return player.client.view(seat).seats[seat].hand


def shows(surface, card, rect):
    drawn = surface.subsurface(rect)
    over = drawn.copy()
    over.blit(card_with_valves(card, rect.width, corner=True))
    alike = pygame.mask.from_threshold(drawn, "black", (12, 12, 12), over)
    return alike.count() > 0.95 * rect.width * rect.height


def card_places(player, seat):
    player.reach_for(seat)
    return [player.spot(("hand", number)).rect for number in range(4)]


@pytest.mark.parametrize(("people", "bots"), [(2, 0), (3, 5), (4, 0), (4, 4)])
def test_up_to_four_hands_and_machines_can_be_read_together(people, bots):
    player = among(people, bots=bots)
    places = [card_places(player, seat) for seat in range(people)]
    player.driver.move(player.scene.plan.log)
    for seat in range(people):
        assert player.scene.stations[seat].bench.size >= 96
        for card, rect in zip(hand(player, seat), places[seat], strict=True):
            assert rect.width >= 100 and shows(player.driver.app.surface, card, rect)


def test_a_secret_hand_is_drawn_only_for_its_owner():
    player = among(2, secret=True)
    player.wait_for_turn()
    for seat in (0, 1):
        places = card_places(player, seat)
        cards = player.table.record.game.seats[seat].hand
        player.driver.move(player.scene.plan.log)
        assert player.client.mouse == seat and shows(player.driver.app.surface, cards[0], places[0])
        player.reach_for(1 - seat)
        assert player.client.mouse == seat
        other = places[1].move(player.scene.placed[1 - seat].x - player.scene.placed[seat].x, 0)
        theirs = player.table.record.game.seats[1 - seat].hand
        assert not any(shows(player.driver.app.surface, card, other) for card in theirs)
        player.drag(("hand", 0), ("scrap", "cogs"))
        player.wait_for_turn()


def test_people_pick_in_any_order_and_no_time_need_pass():
    player = among(4)
    for pick, order in enumerate([(2, 0, 3, 1), (1, 3, 2, 0)]):
        for seat in order:
            assert len(hand(player, seat)) == 4 - pick
            player.reach_for(seat)
            player.drag(("hand", 0), ("scrap", "cogs"))
            assert player.made[-1].seat == seat and player.scene.shown == seat
        for _ in range(3):
            player.driver.frame(0)
    assert [len(hand(player, seat)) for seat in range(4)] == [2] * 4


def test_looking_at_a_rival_changes_nothing_and_undo_is_ones_own():
    player = among(3)
    player.drag(("hand", 0), ("scrap", "cogs"))
    player.reach_for(1)
    player.drag(("hand", 0), ("scrap", "cogs"))
    moves = [*player.table.record.moves]
    for seat in (2, 1, 0):
        player.reach_for(seat)
    assert player.table.record.moves == moves
    player.button("Undo")
    assert player.table.record.moves == moves[1:]


def test_a_hint_stays_while_the_mouse_crosses_other_stations_to_follow_it():
    player = among(4)
    player.button("Hint")
    player.table.wait()
    player.reach_for(3)
    player.button("Do it")
    assert [move.seat for move in player.made] == [0]


def test_a_card_carried_over_a_rivals_station_stays_its_owners():
    player = among(3)
    player.reach_for(1)
    theirs = player.spot(("scrap", "cogs")).rect
    player.reach_for(0)
    player.driver.drag(player.spot(("hand", 0)).rect, theirs)
    assert (player.made, player.scene.holding) == ([], False)


@pytest.mark.parametrize(("people", "size"), [(8, (1920, 1080)), (4, (1280, 720))])
def test_without_room_for_all_a_card_is_dragged_straight_from_its_panel(people, size):
    player = among(people, size)
    for seat in range(people - 1, 0, -1):
        card = hand(player, seat)[2]
        player.lift(("theirs", seat, "hand", 2))
        player.drop(("scrap", "cogs"))
        assert player.made[-1] == m.Scrap(seat, card.name, "cogs")
        player.driver.wait(3 * (seat > 1))
        assert player.scene.shown == seat
    player.driver.wait(2)
    assert player.client.playing == 0  # The last one need not ask.


def test_the_keyboard_goes_on_to_the_next_person():
    player = among(4, kind=KeyPlayer)
    for _ in range(4):
        player.wait_for_turn()
        player.drag(("hand", 0), ("scrap", "cogs"))
    assert [move.seat for move in player.made] == [0, 1, 2, 3]


def tower(rows):
    parts = ", ".join(f"{{card: Hub, cell: [1, {row}]}}" for row in range(rows))
    return at_position(
        f"""{CARDS}
phase: draft
seats:
  Ada: {{machine: [Cab, {parts}], hand: [Hub, Hub]}}
  Bob: {{machine: [Cab], hand: [Hub, Hub], player: easy}}
"""
    )


def test_a_hint_scrolls_to_its_part_once():
    hubs = ", ".join(f"{{card: Hub, cell: [1, {row}]}}" for row in range(9))
    player = at_position(
        f"""{CARDS}    - {{name: Motor, deck: gold, valves: [left], slots: [heat], per: 3,
        effects: motion, scrap: {{dice: heat, cogs: 1}}}}
round: 5
last_round: 5
seats:
  Ada: {{machine: [Cab, {hubs}, {{card: Motor, cell: [2, 8]}}], pool: [heat 6], bulb: spent}}
  Bob: {{machine: [Cab], player: easy}}
"""
    )
    bench = player.scene.bench
    assert not bench.area.contains(bench.rect((2, 8)))
    player.button("Hint")
    player.table.wait()
    player.driver.frame()
    assert bench.area.contains(bench.rect((2, 8)))
    player.driver.wheel(5, bench.area)
    assert not bench.area.contains(bench.rect((2, 8)))


def test_five_rows_are_whole_and_named_on_a_laptop():
    bench = tower(5).scene.bench
    assert bench.size >= PICTURED and not bench.scrolls()
    assert bench.area.contains(bench.rect((0, 0)).union(bench.rect((0, 4))))


@pytest.mark.parametrize("by", ["wheel", "arrow", "keys", "held card"])
def test_a_taller_machine_scrolls_and_does_not_shrink(by):
    player = tower(9)
    bench, driver = player.scene.bench, player.driver
    assert bench.size == PICTURED and not bench.area.contains(bench.rect((0, 8)))
    if by == "wheel":
        driver.wheel(-5, bench.area)
    elif by == "keys":
        KeyPlayer(driver).point(("part", 9))
        driver.frame()
    elif by == "arrow":
        player.click(("scroll", 0, 1))
        player.click(("scroll", 0, 1))
    else:
        player.lift(("hand", 0))
        player.point(("scroll", 0, 1))
        driver.wait(2)
    assert bench.area.contains(bench.rect((0, 8)))


@pytest.mark.parametrize("size", [(1280, 720), (1366, 700), (1920, 1080), (2560, 1080)])
@pytest.mark.parametrize("people", [1, 2, 3, 4, 8])
@pytest.mark.parametrize("scale", [1.0, 1.5])
def test_nothing_on_the_table_overlaps(size, people, scale):
    game, track = crowded(6, Phase.DRAFT)
    players = [Player(bot=None if seat < people else "easy") for seat in range(8)]
    player = seated(Table.from_game("rally", game, players, track, saving=False), size=size)
    player.driver.app.change_settings(ui_scale=scale)
    player.driver.frame()
    plan, window = player.scene.plan, player.driver.app.rect
    areas = [*filter(None, (*plan.stations, plan.track, plan.panels, plan.log))]
    assert all(window.contains(area) and len(area.collidelistall(areas)) == 1 for area in areas)
    assert player.scene.bench.area.height >= 3 * PICTURED
    assert {"Undo", "Hint", "Tidy"} <= {*player.driver.labels()}
