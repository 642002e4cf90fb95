"""A pack that is open in the card editor. It is saved as one file, whatever it was read from."""

import base64
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Self

from rally_desktop.content import archives
from rally_desktop.content.editing.entries import entries, sound_entries
from rally_desktop.content.editing.rescue import Unsaved
from rally_desktop.content.editing.work import Work
from rally_desktop.content.packs import (
    ENDING,
    Pack,
    list_packs,
    pack_bytes,
    pack_from_bytes,
    read_pack,
    user_packs,
)
from rally_desktop.content.packs.library import free_path
from rally_desktop.content.problems import BadFile, Problem
from rally_desktop.content.textfile import fold
from rally_desktop.core.phrases import listed


class PackWork(Work[Pack]):
    noun = "pack"
    most_bytes = archives.MOST_BYTES

    @classmethod
    def open_or_salvage(cls, path: Path) -> Self:
        """What is salvaged has no file, so saving leaves that one alone."""
        try:
            return cls.open(path)
        except BadFile as error:
            with suppress(BadFile):
                pack, refused = sound_entries(read_pack(path, strict=False))
                # Written and read again, so that it is within every limit and can be saved.
                pack = pack_from_bytes(pack_bytes(replace(pack, name=pack.label)), path)
                if entries(pack):
                    work = cls(replace(pack, path=None))
                    gone = (
                        [Problem(str(path), None, f"left out: {listed(refused)}")]
                        if refused
                        else []
                    )
                    work.left_out = BadFile([*gone, *error.problems])
                    return work
            raise

    @property
    def title(self) -> str:
        return self.state.label if self.state.name or self.state.path else ""

    @property
    def has_home(self) -> bool:
        is_whole = self.path is not None and self.path.suffix.lower() == ENDING
        return is_whole and self._lies_in(user_packs())

    def namesake(self, title: str) -> Path | None:
        own = (one for one in list_packs() if one.path.suffix.lower() == ENDING)
        return next((one.path.absolute() for one in own if fold(one.name) == fold(title)), None)

    _read = staticmethod(read_pack)

    def _unused(self, title: str) -> Path:
        return free_path(Pack(title))

    def _contents(self, state: Pack, path: Path) -> dict[Path, bytes]:
        return {path: pack_bytes(state)}

    def _titled(self, title: str) -> Pack:
        return replace(self.state, name=title)

    def _texts(self) -> list[tuple[str, str]]:
        return [(base64.b64encode(pack_bytes(self.state)).decode(), "")]

    @classmethod
    def _from_texts(cls, unsaved: Unsaved) -> Self:
        pack = pack_from_bytes(base64.b64decode(unsaved.texts[0][0]), Path("unsaved"))
        return cls(replace(pack, path=Path(unsaved.path) if unsaved.path else None))
