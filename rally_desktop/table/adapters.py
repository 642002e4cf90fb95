"""The games that the table can hold. Each is imported only when it is wanted."""

from importlib import import_module
from typing import get_args

from rally_desktop.table.adapter import AnyAdapter
from rally_desktop.table.setup import GameKey

_PACKAGES = {"rally": "race", "rig": "rig"}


def adapter_named(key: str) -> AnyAdapter:
    adapter: AnyAdapter = import_module(f"rally_desktop.table.{_PACKAGES[key]}.adapter").ADAPTER
    return adapter


def adapter_of(game: object) -> AnyAdapter:
    for adapter in map(adapter_named, get_args(GameKey)):
        if isinstance(game, adapter.game_type):
            return adapter
    raise TypeError(f"{type(game).__name__} is not a game.")
