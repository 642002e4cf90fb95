"""What is drawn for a seat whose name no font can show. The name itself is never changed."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from rally_desktop.core.phrases import clipped
from rally_desktop.ui.paint.runs import MARK, runs

if TYPE_CHECKING:
    from rally_desktop.table import Player

_BEFORE, _AFTER = r"(?<![^\s(“\"])", r"(?![^\s.,:;!?'’”\")])"

_stand_ins: dict[str, str] = {}


def _marked(words: str) -> str:
    in_order = sorted(runs(words, "regular"))
    marked = "".join(run.words if run.file else MARK for run in in_order)
    return re.sub(f"{MARK}[ {MARK}]*{MARK}", MARK, marked)


def _unreadable(words: str) -> bool:
    return not all(run.file for run in runs(words, "regular"))


def _stand_ins_for(players: Iterable[Player]) -> dict[str, str]:
    """By each name, whole and however it may be clipped."""
    found: dict[str, str] = {}
    for number, player in enumerate(players, 1):
        name, who = player.name, player.inventor
        if _unreadable(name):
            who = who if who and not _unreadable(who) else f"Player {number}"
            for cut in filter(_unreadable, (clipped(name, n + 1) for n in range(len(name)))):
                found.setdefault(cut, f"{_marked(cut)} {who}")
    return found


def name_seats(players: Iterable[Player]) -> None:
    """From now on, wherever one of these names is drawn, it can be read."""
    _stand_ins.update(_stand_ins_for(players))


def readable(words: str, players: Iterable[Player] | None = None) -> str:
    """With stand-ins for the seats that have been named, or for these `players` of another game."""
    if words.isascii():
        return words
    known = _stand_ins if players is None else _stand_ins_for(players)
    if not (names := sorted((name for name in known if name in words), key=len, reverse=True)):
        return words
    pattern = f"{_BEFORE}({'|'.join(map(re.escape, names))}){_AFTER}"
    return re.sub(pattern, lambda found: known[found[0]], words)
