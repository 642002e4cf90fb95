"""Files whose names the app makes up, and which must replace nothing."""

from contextlib import suppress
from pathlib import Path

from rally_desktop.content.textfile import write_safely


def claim_name(path: Path) -> Path:
    """Make an empty file of this name or, if that is taken, of this name and a number."""
    path.parent.mkdir(parents=True, exist_ok=True)
    free, number = path, 1
    while True:
        with suppress(FileExistsError):
            free.touch(exist_ok=False)
            return free
        number += 1
        free = path.with_stem(f"{path.stem}-{number}")


def write_new(path: Path, data: bytes) -> Path:
    """Say where it was written. Raises OSError."""
    path = claim_name(path)
    try:
        write_safely(path, data)
    except OSError:
        path.unlink()
        raise
    return path
