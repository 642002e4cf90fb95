"""When the view turns at the race table, and the setting that stops it."""

from rally_desktop import rules
from rally_desktop.content.cards import shipped_box
from rally_desktop.content.track.catalogue import find_track
from rally_desktop.table import Player, Table
from rally_desktop.ui.track.compass import TURNED
from tests.controls.person import like_a_bot
from tests.ui.race.players import seated

_PAST_THE_BEND = 13


def racing(at, rival="easy"):
    track = find_track("first-game")
    game = rules.new_game(shipped_box(), track.course, [rules.Entrant(""), rules.Entrant("")], 1)
    game.seats[0].at = at
    table = Table.from_game("rally", game, [Player(), Player(bot=rival)], track, saving=False)
    player = seated(table, drawing=True)
    player.wait_for_turn()
    return player


def test_the_view_turns_only_between_phases_and_says_so_until_the_next_move():
    player = racing(3)
    scene, view = player.scene, player.scene.strip
    heading = view.heading
    while view.heading == heading:
        assert TURNED not in view.labels
        when = scene.game.round, scene.game.phase
        player.make(like_a_bot(scene.game, scene.client.playing))
        player.wait_for_turn()
    assert (scene.game.round, scene.game.phase) != when
    assert TURNED in view.labels
    player.make(like_a_bot(scene.game, scene.client.playing))
    player.wait_for_turn()
    assert TURNED not in view.labels


def test_pointing_at_a_pawn_names_those_who_share_its_space():
    player = racing(0)
    player.driver.move(player.scene.strip.pawn_point(0))
    assert f"On the same space as {player.scene.game.seats[1].name}." in player.tip
