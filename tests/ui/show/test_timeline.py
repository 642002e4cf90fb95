"""What a round's show is made of. Nothing here needs a screen."""

import pytest

from rally_desktop import bots
from rally_desktop.rules import moves as m
from rally_desktop.rules.events import Did
from rally_desktop.table import Player, Setup, Table
from rally_desktop.ui.show.rounds import Rounds
from rally_desktop.ui.show.summary import heading, rows_of
from rally_desktop.ui.show.timeline import Kind, Timeline
from tests.controls.person import position_table
from tests.controls.workshop import heat, text

DRIVE = m.Place(0, 1, heat(6, 6))
"""Three spaces."""


class Watched:
    def __init__(self, table):
        self.table, self.rounds, self.ended = table, Rounds(table.view(None), table.history), []

    def look(self):
        if ended := self.rounds.follow(self.table.view(None), self.table.history):
            self.ended.append(ended)

    def play(self, *moves):
        for move in moves:
            self.table.submit(move.seat, move)
            self.look()

    def play_round(self):
        """The people play as bots would."""
        table, count = self.table, len(self.ended)
        while len(self.ended) == count:
            if not table.tick(0):
                seat = next(filter(table.can_act, table.people))
                table.submit(seat, bots.make_bot("normal").decide(table.view(seat), seat))
            self.look()
        return self.ended[-1]


def raced(seat, *moves, **options):
    watched = Watched(position_table(text(f"bulb: spent, {seat}", **options)))
    watched.play(*moves)
    return watched.play_round()


def moments(round, kind):
    return [moment for moment in Timeline(round).moments if moment.kind is kind]


@pytest.mark.parametrize(("seed", "seats", "track"), [(1, 2, "alps"), (2, 8, "hoverdrome")])
def test_every_round_of_a_game_runs_from_where_it_began_to_where_it_ended(seed, seats, track):
    setup = Setup(players=(Player(bot="easy"),) * seats, track=track, seed=seed)
    watched = Watched(Table.new(setup, saving=False))
    table = watched.table
    while not table.over:
        before, told = [seat.at for seat in table.record.game.seats], len(table.history)
        round = watched.play_round()
        timeline, game = Timeline(round), table.record.game
        assert (round.number, round.whole) == (len(watched.ended), True)
        assert 1 < timeline.seconds < (8 if table.over else 6.5)
        events = [event for _, events in table.history[told:] for event in events]
        for seat, run in zip(game.seats, round.runs, strict=True):
            assert timeline.place(seat.index, 0).left == before[seat.index]
            assert timeline.place(seat.index, timeline.seconds)[:2] == (seat.at, seat.at)
            entered = [e.space for e in events if e.seat == seat.index and e.did in MOVES]
            assert timeline.ways[seat.index][1:] == entered
            lost = {m.part for m in moments(round, Kind.LOSS) if m.seat == seat.index}
            assert {part.id for part in run.machine} - lost == {part.id for part in seat.machine}
    assert [moment.seat for moment in moments(round, Kind.WIN)] == list(game.winners)
    firsts = [m for each in watched.ended for m in moments(each, Kind.CROSSING) if m.amount]
    assert len(firsts) == 1


MOVES = (Did.STEPPED, Did.EXPLODED)


def test_terrain_sparks_where_it_lies_and_a_part_breaks_off_after_the_race():
    round = raced("pool: [heat 6, heat 6]", DRIVE, more="track: {spaces: {2: {terrain: 1}}}")
    timeline, (sparks,), (loss,) = (
        Timeline(round),
        moments(round, Kind.DAMAGE),
        moments(round, Kind.LOSS),
    )
    assert timeline.place(0, sparks.time).entering == 2
    assert loss.time > timeline.racing[1]
    assert rows_of(round)[0].sentence == f"Ada: 3 spaces on, 1st, lost {loss.card}."
    assert len(round.runs[0].machine) == 3


def test_an_overtake_changes_places_and_setting_off_level_does_not():
    round = raced("pool: [heat 6, heat 6]", DRIVE, rival="at: 2, player: easy")
    assert [(each.seat, each.amount) for each in moments(round, Kind.OVERTAKE)] == [(0, 1)]
    assert [(row.seat.name, row.climbed) for row in rows_of(round)] == [("Ada", 1), ("Bob", -1)]
    level = raced("pool: [heat 6, heat 6]", DRIVE)
    assert not moments(level, Kind.OVERTAKE)
    assert [row.climbed for row in rows_of(level)] == [0, 0]


def test_an_exploding_machine_flies_to_the_back():
    round = raced("at: 9, gauge: -4", rival="at: 4, player: easy")
    timeline, (blast,) = Timeline(round), moments(round, Kind.EXPLOSION)
    assert timeline.place(0, blast.time + 0.1).flying
    assert timeline.ways[0] == [9, 3]
    said = "Ada: 6 spaces back, down 1 to 2nd, exploded, lost Motor and Loom."
    assert rows_of(round)[1].sentence == said


def test_the_first_crossing_is_slowed_and_the_last_round_is_announced():
    track = "track: {length: 20, finish: 2}"
    round = raced("pool: [heat 6, heat 6]", DRIVE, more=track)
    timeline, (crossing,) = Timeline(round), moments(round, Kind.CROSSING)
    assert timeline.place(0, crossing.time)[:3] == (1, 2, pytest.approx(0.5))
    assert timeline.pace(crossing.time) < timeline.pace(0)
    assert heading(round) == "The rest of round 2. The next is the last!"


def test_a_move_that_was_undone_is_not_shown():
    watched = Watched(position_table(text("pool: [heat 6, heat 6], cogs: 1")))
    watched.play(DRIVE)
    watched.table.undo(0)
    watched.look()
    watched.play(m.Done(0))
    assert not Timeline(watched.play_round()).eventful


def test_a_game_reopened_in_mid_round_shows_the_rest_of_it(tmp_path):
    table = position_table(text("at: 5, pool: [heat 4, heat 4], cogs: 1"))
    table.submit(0, m.Place(0, 1, heat(4)))
    table.save_to(tmp_path / "game.json")
    with Table.open(tmp_path / "game.json") as reopened:
        reopened.autosave.close()
        reopened.autosave = None
        watched = Watched(reopened)
        watched.play(m.Place(0, 1, heat(4)), m.Done(0))
        round = watched.play_round()
    assert (round.title, Timeline(round).ways) == ("The rest of round 2", [[6, 7], [0]])


def test_going_back_to_an_earlier_round_shows_nothing_until_it_ends_again():
    setup = Setup(players=(Player(), Player(bot="easy")), seed=3, friendly=True)
    watched = Watched(Table.new(setup, saving=False))
    first = [watched.play_round() for _ in range(3)][1]
    watched.table.rewind(next(mark for mark in watched.table.phase_starts if mark.round == 2))
    watched.look()
    assert len(watched.ended) == 3
    assert Timeline(watched.play_round()).ways == Timeline(first).ways
