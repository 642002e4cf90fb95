"""A game in progress: its seats, history, saves and bots."""

from rally_desktop.table.adapter import GameAdapter, Hint, Line
from rally_desktop.table.adapters import adapter_named
from rally_desktop.table.bot_loop import play
from rally_desktop.table.client import Client
from rally_desktop.table.hot_seat import HotSeat
from rally_desktop.table.record import DiceTally, Mark, Standing
from rally_desktop.table.replay import Moment, Replay
from rally_desktop.table.save_errors import BadSave
from rally_desktop.table.seats import Status
from rally_desktop.table.setup import CannotStart, Player, Setup
from rally_desktop.table.table import Table

__all__ = [
    "BadSave",
    "CannotStart",
    "Client",
    "DiceTally",
    "GameAdapter",
    "Hint",
    "HotSeat",
    "Line",
    "Mark",
    "Moment",
    "Player",
    "Replay",
    "Setup",
    "Standing",
    "Status",
    "Table",
    "adapter_named",
    "play",
]
