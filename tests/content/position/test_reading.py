"""Reading positions: what goes without saying, odd spellings, and mistakes."""

import pytest

from rally_desktop.content import yamlfile
from rally_desktop.content.position import parse_positions, read_positions, run
from rally_desktop.content.problems import BadFile
from rally_desktop.content.track.catalogue import find_track
from rally_desktop.rules import waiting
from rally_desktop.rules.cards import Deck
from rally_desktop.rules.dice import Colour, Die
from rally_desktop.rules.state import Phase
from tests.rules.moments import CASES, moment

CLEAN = """\
cards: cards/test.yaml
track: {length: 12, finish: 9, spaces: {1: {terrain: 2}}}
seats:
  Zoë:
    machine: [Marconi's Cockpit, {card: Motor, dice: [heat 3]}]
    pool: [heat 5, steam 2]
    gauge: -1
  Bob: {machine: [Cab]}
moves:
  - {seat: Zoë, do: place, part: Motor, dice: [heat 5], say: Put the five here.}
  - expect: {phase: race, Zoë: {at: 1}}
"""


def read(text):
    return parse_positions(text, CASES / "mine.yaml")[0]


def mistakes(text):
    with pytest.raises(BadFile) as error:
        read(text)
    return [(problem.line, problem.cause) for problem in error.value.problems]


def test_what_goes_without_saying():
    game = moment("machine: [Cab, Flywheel], stash: [Pit Stop]")
    assert (game.round, game.phase, game.clockwise, game.token) == (2, Phase.RACE, True, 0)
    assert (len(game.course.spaces), game.course.finish, waiting(game)) == (30, 24, [0, 1])
    assert len(game.piles[Deck.COPPER].deck) == len(game.box.deck(Deck.COPPER)) - 1
    assert game.seats[0].inventor == "Test Pilot"


def test_the_seed_decides_the_dice_once_the_rolls_are_used():
    pools = [
        moment("machine: [Cab], pool: [heat, heat, heat, steam]", f"rolls: [6]\nseed: {seed}")
        .seats[0]
        .pool
        for seed in (1, 1, 2)
    ]
    assert pools[0] == pools[1] != pools[2]
    assert pools[2][0] == Die(Colour.STEAM, 6)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Marconi's Cockpit", "marconi’s  cockpit"),
        ("seat: Zoë, do: place", "Seat: ZOE\u0308, Do: Place"),
        ("gauge: -1", 'gauge: "−1"'),
        ("[heat 5, steam 2]", "Heat 5, steam2"),
        ("cards/test.yaml", "cards\\test.yaml"),
        ("{1: {terrain: 2}}", "{'1': {Terrain: '2'}}"),
    ],
)
def test_an_odd_spelling_reads_like_a_clean_one(old, new):
    odd, clean = run(read(CLEAN.replace(old, new))), run(read(CLEAN))
    assert odd == clean
    assert not odd.failures


def test_every_mistake_of_every_position_is_found_in_one_pass():
    text = CLEAN.replace("gauge", "guage").replace("do: place", "do: plaec")
    text += "---\n" + CLEAN.replace("[Cab]", "[Cabb]").replace("Zoë: {at", "Zoe: {at")
    assert mistakes(text) == [
        (7, "unknown key `guage`: did you mean `gauge`?"),
        (10, "`do` cannot be `plaec`: did you mean `place`?"),
        (20, "there is no card `Cabb`: did you mean `Cab`?"),
        (23, "unknown key or seat `Zoe`: did you mean `Zoë`?"),
    ]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("test.yaml", "none.yaml", 1, "no card file"),
        ("cards: ", "game: chess\ncards: ", 1, "`rally` or `rig`"),
        ("cards: ", "last_round: 1\ncards: ", 1, "cannot come before"),
        ("cards: ", "token: Bbo\ncards: ", 1, "did you mean `Bob`"),
        ("cards: ", "decks: {gold: {top: [Strut]}}\ncards: ", 1, "does not belong"),
        ("{terrain: 2}", "{next: [0]}", 2, "loops"),
        ("{terrain: 2}", "{next: [2, 11]}", 2, "round the finish line"),
        ("{terrain: 2}", "{challenge: rails, amount: 2}", 2, "needs `die`"),
        ("{1: {", "{12: {", 2, "from 0 to 11"),
        ("{length: 12, finish: 9, spaces: {1: {terrain: 2}}}", "sprnt", 2, "did you mean `sprint`"),
        ("  Bob: {machine: [Cab]}\n", "", 4, "at least 2 seats"),
        ("dice: [heat 3]", "cell: [0, 0]", 5, "on top of"),
        ("dice: [heat 3]", "cell: [0, 1]", 5, "no chain of valves"),
        ("dice: [heat 3]", "cell: [1]", 5, "two numbers"),
        ("dice: [heat 3]", "turn: 45", 5, "0, 90, 180 or 270"),
        ("[heat 3]", "[steam 3]", 5, "no room for `steam 3`"),
        ("[heat 3]", "[heat]", 5, "needs its pips"),
        ("card: Motor", "card: Pit Stop", 5, "is a Boost"),
        ("steam 2", "steam 7", 6, "from 1 to 6"),
        ("gauge: -1", "gauge: -8", 7, "from -7 to 3"),
        ("gauge: -1", "stash: [Motor]", 7, "not a Boost"),
        ("gauge: -1", "route: [3]", 7, "does not lead"),
        ("gauge: -1", "in_play: [Pit Stop]", 7, "no lasting rule"),
        ("{machine: [Cab]}", "{at: 1}", 8, "`machine` is missing"),
        ("{machine: [Cab]}", "{machine: [Cab], pending: [breakage]}", 8, "no part to spare"),
        (", dice: [heat 5]", "", 10, "`dice` is missing"),
        ("do: place, ", "", 10, "`do` or `expect` is missing"),
        ("{at: 1}", "{at: far}", 11, "whole number"),
    ],
)
def test_one_mistake_gives_one_message(old, new, line, cause):
    ((found_line, found),) = mistakes(CLEAN.replace(old, new))
    assert cause in found
    assert found_line == line


def test_a_mistake_in_the_cards_is_placed_in_their_own_file(tmp_path):
    (tmp_path / "mine.yaml").write_text("parts:\n  - {name: Cab, deck: tin, valves: [up]}\n")
    (tmp_path / "here.yaml").write_text(CLEAN.replace("cards/test", "mine"), "utf-8")
    with pytest.raises(BadFile) as error:
        read_positions(tmp_path / "here.yaml")
    assert [(one.file, one.line) for one in error.value.problems] == [
        (str(tmp_path / "mine.yaml"), 2)
    ]


def test_numbered_spaces_get_a_track_to_draw_and_a_course_keeps_its_own():
    position = read("side: hoverdrome\n" + CLEAN)
    assert (position.track.course, position.track.side) == (position.game.course, "hoverdrome")
    assert len({position.track.position(space) for space in range(12)}) == 12
    assert moment("machine: [Cab]", "track: Sprint").course == find_track("sprint").course


@pytest.mark.parametrize(
    ("key", "text"), [("cards", "parts: [{name: Cab}]"), ("track", "side: alps\ntiles: [strat]")]
)
def test_a_bad_file_that_many_positions_name_is_read_once(key, text, tmp_path, monkeypatch):
    (tmp_path / "bad.yaml").write_text(text)
    opened, read_text = [], yamlfile.read_text
    monkeypatch.setattr(yamlfile, "read_text", lambda *a: opened.append(a[0]) or read_text(*a))
    seats = "seats: {A: {machine: [Bell's Cockpit]}, B: {machine: [Bell's Cockpit]}}"
    with pytest.raises(BadFile, match=r"bad\.yaml"):
        parse_positions(f"---\n{key}: bad.yaml\n{seats}\n" * 20, tmp_path / "many.yaml")
    assert opened.count(tmp_path / "bad.yaml") == 1
