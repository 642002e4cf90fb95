"""From a file's bytes to its text, however an editor saved it."""

import os
import re
import stat
import sys
import time
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import chardet

from rally_desktop.content.problems import bad_file

_ENCODINGS = (
    *("utf-8", "utf-8-sig", "cp1252"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
_WAITS = (0.01, 0.03, 0.1, 0.3, 1.0) if sys.platform == "win32" else ()
_INVISIBLE = re.compile(
    "[\x00-\x1f\x7f-\x9f\xad\u200b\u202a-\u202e\u2060\u2066-\u2069\ufeff\ud800-\udfff]"
)
_PLAIN_MARKS = str.maketrans("‘’ʼ“”‐‑–−", "'''\"\"----")


def read_bytes(path: Path, most: int) -> bytes:
    """Raises BadFile if the file cannot be read or holds more than `most` bytes."""
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise bad_file(path, None, "this is a folder, not a file")
        with path.open("rb") as file:
            raw = file.read(most + 1)
    except (FileNotFoundError, NotADirectoryError):
        raise bad_file(path, None, "there is no such file") from None
    except OSError as error:
        raise bad_file(path, None, f"the file cannot be read: {error.strerror}") from None
    if len(raw) > most:
        raise bad_file(path, None, f"the file is larger than the limit of {most / 2**20:g} MB")
    return raw


def decode(raw: bytes, file: str) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1252, with or without a mark; lines end in a line feed."""
    found = chardet.detect(raw, include_encodings=_ENCODINGS, max_bytes=len(raw) + 1)["encoding"]
    with suppress(UnicodeDecodeError):
        if found and "\0" not in (text := raw.decode(found).lstrip("\ufeff").rstrip("\0\x1a")):
            return re.sub("\r\r\n|\r\n?", "\n", text)
    raise bad_file(file, None, "this is not a text file; save it as UTF-8")


def read_text(path: Path, most: int) -> str:
    """The text of a file of at most `most` bytes. Raises BadFile."""
    return decode(read_bytes(path, most), str(path))


def write_safely(path: Path, data: bytes) -> None:
    """The file is either replaced whole or left as it was. Makes its folder. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        when_free(partial(draft.replace, path))
    finally:
        when_free(partial(draft.unlink, missing_ok=True))


def when_free(change: Callable[[], object]) -> None:
    """Windows will not replace or delete a file that a virus scanner or a sync client has open."""
    for seconds in _WAITS:
        with suppress(PermissionError):
            change()
            return
        time.sleep(seconds)
    change()


def tidy(text: str) -> str:
    """One line, with single spaces, composed accents and nothing invisible."""
    text = " ".join(text.split())
    if text.isascii() and text.isprintable():
        return text
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def fold(text: str) -> str:
    """What two spellings of one name share, whatever their case, spacing or style of quote."""
    text = tidy(text)
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_PLAIN_MARKS)
    return text.casefold()
