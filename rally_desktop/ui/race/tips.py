"""Tips for a first game, each shown when its subject first comes up."""

from __future__ import annotations

import tomllib
from functools import cache
from typing import TYPE_CHECKING

from rally_desktop.folders import ART
from rally_desktop.rules import legal_moves
from rally_desktop.rules.challenges import STOPS, challenge_here
from rally_desktop.rules.moves import Store
from rally_desktop.rules.questions import Ask
from rally_desktop.rules.state import Phase
from rally_desktop.ui.tabletop.journal import Note

if TYPE_CHECKING:
    from rally_desktop.ui.race.scene import RaceScene


@cache
def tips() -> dict[str, Note]:
    told = tomllib.loads((ART / "tips.toml").read_text(encoding="utf-8"))
    return {key: Note(tip["title"], tip["words"]) for key, tip in told.items()}


def first_tip(scene: RaceScene) -> tuple[str, Note] | None:
    seen = scene.app.settings.tips_seen
    key = next((key for key, now in _subjects(scene).items() if now and key not in seen), None)
    return (key, tips()[key]) if key else None


def _subjects(scene: RaceScene) -> dict[str, bool]:
    """The most pressing comes first."""
    game, seat = scene.game, scene.seat
    phase, ask = game.phase, scene.asked and scene.asked.ask
    slotted = any(fitted.dice for fitted in seat.machine)
    return {
        "fork": ask is Ask.BRANCH,
        "slash": ask is Ask.GROUP,
        "order": ask is Ask.ORDER,
        "loose": bool(scene.loose),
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
    }
