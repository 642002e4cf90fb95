import pytest

from rally_desktop import rig
from rally_desktop.core.levels import LEVELS
from rally_desktop.rig import pieces
from rally_desktop.rig.bots import Bot
from rally_desktop.rig.moves import FlipToken, Steal
from rally_desktop.rig.pieces import COLOURS, Colour, Token, die_showing
from rally_desktop.rig.state import Game, Phase, Player
from tests.rig.games import NAMES, moments


def wins(level, rival, seed):
    game, _ = rig.new_game(NAMES, seed)
    bots = {seed % 2: Bot(level, seed), 1 - seed % 2: Bot(rival, seed)}
    while not game.over:
        seat = rig.waiting(game)[0]
        rig.apply(game, bots[seat].decide(rig.view(game, seat), seat))
    return seed % 2 in game.winners


@pytest.mark.parametrize("level", LEVELS)
def test_a_decision_is_legal_repeatable_and_leaves_the_view_alone(level):
    for game in moments(5):
        for seat in rig.waiting(game):
            view = rig.view(game, seat)
            move = Bot(level, 7).decide(view, seat)
            assert rig.check(game, move) is None
            assert view == rig.view(game, seat)
            assert move == Bot(level, 7).decide(view, seat)


@pytest.mark.parametrize(
    ("level", "rival", "games"),
    [("easy", "random", 40), ("normal", "easy", 40), ("hard", "easy", 12)],
)
def test_a_higher_level_wins_three_games_in_five(level, rival, games):
    assert sum(wins(level, rival, seed) for seed in range(games)) >= 0.6 * games


def about_to_lose(action):
    """Bob plays next, with his last component at the front of his queue."""
    dice = tuple(die_showing(place, Colour.BLUE) for place in range(4))
    ada = Player("Ada", dice)
    bob = Player("Bob", dice, queue=(Token(Colour.RED),), rig=(*COLOURS[1:], *COLOURS[2:]))
    return Game((ada, bob), round=4, phase=Phase.RESOLVE, popped=(action,))


def test_hard_flips_the_token_that_would_end_the_game():
    assert Bot("hard").decide(about_to_lose(pieces.FLIP), 0) == FlipToken(0, 1, 0)


def test_hard_steals_the_one_component_that_has_no_spare():
    move = Bot("hard").decide(about_to_lose(pieces.STEAL), 0)
    assert isinstance(move, Steal)
    assert move.token.colour is Colour.PURPLE


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="no 'master' bot"):
        Bot("master")
