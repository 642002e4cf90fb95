"""Which of a first game's tips apply. Their words are in art/tips.toml."""

from rally_desktop.controls.race.state import RaceState
from rally_desktop.rules import legal_moves
from rally_desktop.rules.challenges import STOPS, challenge_here
from rally_desktop.rules.moves import Store
from rally_desktop.rules.questions import Ask
from rally_desktop.rules.state import Phase


def subjects(c: RaceState) -> list[str]:
    """The most pressing comes first."""
    game, seat = c.game, c.me
    phase, ask = game.phase, c.asked and c.asked.ask
    slotted = any(fitted.dice for fitted in seat.machine)
    now = {
        "fork": ask is Ask.BRANCH,
        "slash": ask is Ask.GROUP,
        "order": ask is Ask.ORDER,
        "loose": bool(c.loose),
        "shed": phase is Phase.DAMAGE and seat.gauge < 0,
        "store": phase is Phase.DAMAGE and Store in map(type, legal_moves(game, seat.index)),
        "last-round": game.last_round is not None,
        "goal": phase is Phase.DRAFT,
        "draft": phase is Phase.DRAFT,
        "scrap": phase is Phase.DRAFT and len(seat.hand) < 4,
        "clogged": phase is Phase.DRAFT and slotted,
        "vent": phase is Phase.VENT and slotted,
        "race": phase is Phase.RACE,
        "blocked": phase is Phase.RACE and slotted,
        "gauge": seat.gauge < 0,
        "challenge": (here := challenge_here(game, seat)) is not None and here.site in STOPS,
        "boost": bool(seat.stash),
        "sweep": phase is Phase.RACE and game.round > 2,
    }
    return [subject for subject in now if now[subject]]
