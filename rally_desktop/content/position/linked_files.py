"""The files that a position file names."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from rally_desktop.content.problems import BadFile

T = TypeVar("T")
Source = TypeVar("Source", bound=Path | str)


class Neighbours:
    """Each is read once, sound or not: hundreds of positions may name the same one."""

    def __init__(self, path: Path) -> None:
        self.path = path
        """Of the position file."""
        self._read: dict[object, Any] = {}

    def find(self, name: str) -> Path:
        return self.path.parent / name.replace("\\", "/")

    def read(self, source: Source, reader: Callable[[Source], T]) -> T | BadFile:
        if (source, reader) not in self._read:
            try:
                self._read[source, reader] = reader(source)
            except BadFile as error:
                self._read[source, reader] = error
        found: T | BadFile = self._read[source, reader]
        return found
