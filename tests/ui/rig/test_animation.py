from rally_desktop import rig
from rally_desktop.controls.rig.places import loose_tokens
from rally_desktop.ui.rig.animation import retell
from tests.rig.games import moments


def test_the_events_of_any_move_lead_to_the_game_that_it_leaves():
    for seed in range(6):
        for game in moments(seed):
            for seat in rig.waiting(game):
                after = game.copy()
                events = rig.apply(after, next(rig.legal_moves(game, seat)))
                beats = retell(game, events, after)
                assert [beat.event for beat in beats] == events
                for beat in beats:
                    for flight in beat.flights:
                        assert loose_tokens(beat.before).get(flight.start, flight.was) == flight.was
                        assert (
                            loose_tokens(beat.after).get(flight.end, flight.token) == flight.token
                        )


def test_events_from_elsewhere_in_the_game_are_not_retold():
    start, *_, last, end = (game.copy() for game in moments(1))
    seat = rig.waiting(last)[0]
    assert retell(start, rig.apply(last, next(rig.legal_moves(last, seat))), end) == []
