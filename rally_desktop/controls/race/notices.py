"""What befalls a person, perhaps while they look away, waits in a notice until it is read."""

from collections.abc import Iterator, Sequence

from rally_desktop.controls.panel import Notice
from rally_desktop.controls.race.reminders import LAST_SHEDDING
from rally_desktop.core.phrases import short_name
from rally_desktop.rules.advice import EXPLOSION, touched_by
from rally_desktop.rules.cards import Boost, When
from rally_desktop.rules.events import Did, Event, Loss
from rally_desktop.rules.state import Game, Phase
from rally_desktop.rules.words import boost_on_rivals
from rally_desktop.table.access import TableAccess

READ = "read"
_EXPLODED = Notice(
    "You exploded",
    f"You owed more parts than you had. {EXPLOSION} You keep your Cogs and Boosts, and race on.",
    READ,
)
_FELL = Notice("You fell short", "The phase ended with your pawn on a Jump, so it fell back.", READ)


def befallen(table: TableAccess, game: Game, seat: int) -> list[tuple[int, Notice]]:
    """Since the seat last finished racing, each with the number of the move that brought it."""
    found: list[tuple[int, Notice]] = []
    for number, events in reversed(table.history):
        found[:0] = [(number, notice) for notice in dict.fromkeys(_notices(game, events, seat))]
        if events[:1] == [Event(Did.FINISHED, seat, detail=Phase.RACE)]:
            break
    return found


def of_the_end(table: TableAccess, game: Game) -> Notice | None:
    """Why a person lost parts without choosing them."""
    for _, events in reversed(table.history if game.winners else ()):
        if any(event.detail == Loss.SHED and event.seat in table.people for event in events):
            return Notice("The last Damage Phase", LAST_SHEDDING)
        if any(event.did is Did.PHASE and event.detail == Phase.DAMAGE for event in events):
            break
    return None


def _notices(game: Game, events: Sequence[Event], seat: int) -> Iterator[Notice]:
    for event in events:
        if event.seat == seat and (event.did is Did.EXPLODED or event.detail == "fall"):
            yield _EXPLODED if event.did is Did.EXPLODED else _FELL
    match events:
        case [Event(Did.PLAYED, int(player), card=name), *_]:
            boost, who = game.box.by_name[name], short_name(game.seats[player].name)
            assert isinstance(boost, Boost)
            if boost.when is When.VENT and seat in touched_by(game, events):
                words = f"{who} played {name}. {boost_on_rivals(boost, who)}"
                yield Notice("A Boost hit you", words, READ)
