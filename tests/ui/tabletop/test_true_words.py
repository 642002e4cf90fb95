"""What the table says is so."""

import re

import pytest

from rally_desktop.rules import moves as m
from rally_desktop.ui.tabletop import log_panel
from tests.controls.person import like_a_bot
from tests.controls.workshop import heat
from tests.table.tables import new_screen, screen_at, sensible_move, submit
from tests.ui.race.players import seated, table
from tests.ui.rig.tables import sit_down


@pytest.fixture
def sidebar(monkeypatch):
    """The lines last laid in the sidebar."""
    lines, lay = [], log_panel.LogPanel._lay_log

    def noting(self, room, log, recap):
        lines[:] = [line.text for line in recap or log]
        lay(self, room, log, recap)

    monkeypatch.setattr(log_panel.LogPanel, "_lay_log", noting)
    return lines


def test_the_log_returns_once_bots_have_every_seat(sidebar):
    player = seated(new_screen("Ada normal").table)
    player.make(like_a_bot(player.scene.game, 0))
    player.wait_for_turn()
    assert sidebar != [line.text for line in player.table.log]
    player.client.change_seat(0, "normal")
    player.driver.wait(1)
    assert sidebar == [line.text for line in player.table.log]


def test_rigs_log_gives_a_roll_only_once_the_dice_have_landed(sidebar):
    driver = sit_down(1, animated=True)
    table, rolling = driver.scene.client, 0
    while table.showing.round < 2:
        if table.playing is not None and not driver.scene.busy:
            submit(table, sensible_move(table))
        driver.frame(0.1)
        if driver.scene.prompt() == "The dice are rolling…":
            rolling += 1
            assert " rolled " not in sidebar[-1] and "goes first" not in sidebar[-1]
            assert sidebar != [line.text for line in table.log]
    driver.settle()
    assert rolling and sidebar


@pytest.mark.parametrize(("pool", "urged"), [("heat 3", True), ("electricity 3", False)])
def test_a_die_is_worth_changing_only_if_some_slot_could_take_it(pool, urged):
    player = table(f"pool: [{pool}], cogs: 1, bulb: spent")
    assert ("change a die" in player.scene.prompt()) == urged


@pytest.mark.parametrize(("gauge", "urged"), [(-1, True), (-2, False)])
def test_cogs_are_not_urged_for_a_firing_that_would_blow_the_machine_up(gauge, urged):
    rough = "track: {spaces: {1: {terrain: 1}}}"
    player = table(f"pool: [heat 3], cogs: 1, bulb: spent, gauge: {gauge}", more=rough)
    assert ("would fire Motor" in player.panel.targets["finish"].note) == urged


def test_the_races_log_gives_a_roll_only_once_the_dice_have_landed(sidebar):
    player = table("pool: [heat 3], cogs: 1")
    player.driver.app.change_settings(animation_speed=1)
    player.make(m.Reroll(0, *heat(3)))
    assert sidebar == []
    player.driver.settle()
    assert sidebar[-1].startswith("Ada rerolled Heat 3")


def test_the_log_suits_a_name_in_the_plural():
    table = screen_at(
        """
phase: vent
seats:
  The Wrights: {machine: [Cab], stash: [Faraday Cage], at: 3}
  Bob: {machine: [Cab], stash: [Jab]}
""",
        {"name": "Jab", "when": "vent", "effects": "damage", "to": "rivals"},
    )
    submit(table, m.Play(0, "Faraday Cage"), m.Done(0))
    table.settle()
    submit(table, m.Play(1, "Jab"))
    (line,) = [line.text for line in table.log if line.seat == 0 and "Jab" in line.text]
    assert not re.search(r"Wrights (was|is|has)\b", line)


@pytest.mark.parametrize("onward", ["", ", next: [2, 3]"])
def test_motion_after_a_breakage_has_a_line_of_its_own(onward):
    table = screen_at(f"""
track: {{length: 30, finish: 24, spaces: {{1: {{terrain: 1{onward}}}}}}}
seats:
  Ada: {{machine: [Cab, Rocket, Motor], pool: [heat 6], gauge: -7}}
  Bob: {{machine: [Cab], player: easy}}
""")
    submit(table, m.Place(0, 1, heat(6)), m.Shed(0, 2), *[m.ChooseBranch(0, 2)] * bool(onward))
    assert table.log[1].text == "Ada shed Motor."
    assert table.log[2].text.startswith("Ada went on: ") and "Motion" in table.log[2].text
