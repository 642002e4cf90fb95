"""Zip files that people send each other: exported courses and packs."""

import io
import tempfile
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from pathvalidate import is_valid_filename

from rally_desktop.content.nodes import quoted
from rally_desktop.content.problems import BadFile, bad_file

MOST_FILES = 2_000
MOST_BYTES = 128 * 2**20
"""Packed or unpacked."""
MOST_DEPTH = 8

Contents = dict[str, bytes]
"""By name within the archive."""

_ZIP_ENTRY = b"PK\x01\x02"
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)


def zipped(contents: Mapping[str, bytes], path: Path) -> bytes:
    """Raises BadFile, naming `path`, if it could not be read back."""
    _check_limits(len(contents), sum(map(len, contents.values())), path)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in contents.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)  # With no date.
    return packed.getvalue()


def unzipped(raw: bytes, path: Path, what: str) -> Contents:
    """`what` is for the message: `a pack`. Raises BadFile."""
    # Counted in the raw bytes, since merely listing a million entries takes long.
    _check_limits(raw.count(_ZIP_ENTRY), 0, path)
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            entries = [entry for entry in archive.infolist() if not entry.is_dir()]
            _check_limits(len(entries), sum(entry.file_size for entry in entries), path)
            return {entry.filename: _member(archive, entry) for entry in entries}
    except BadFile:
        raise
    except _DAMAGE:
        raise bad_file(path, None, f"this is not {what}, or it is damaged") from None


@contextmanager
def unpacked(contents: Contents, path: Path, within: Path | None = None) -> Iterator[Path]:
    """A scratch folder that holds them. Mistakes found there name `path`. Raises BadFile."""
    for name in contents:
        parts = name.split("/")
        if len(parts) > MOST_DEPTH or not all(map(_is_plain, parts)):
            raise bad_file(path, None, f"it holds {quoted(name)}, which no export would")
    with tempfile.TemporaryDirectory(prefix=".import-", dir=within) as folder:
        # One level down, since a course also looks for its tiles in the folder above it.
        scratch = Path(folder, "export")
        try:
            for name, data in contents.items():
                (scratch / name).parent.mkdir(parents=True, exist_ok=True)
                (scratch / name).write_bytes(data)
            yield scratch
        except OSError as error:
            raise bad_file(path, None, f"it cannot be unpacked: {error.strerror}") from None
        except BadFile as error:
            there, here = str(scratch), str(path)
            told = [replace(one, file=one.file.replace(there, here)) for one in error.problems]
            raise BadFile(told) from None


def _is_plain(name: str) -> bool:
    return bool(name.strip(". ")) and is_valid_filename(name, platform="universal")


def _check_limits(files: int, size: int, path: Path) -> None:
    if files > MOST_FILES:
        raise bad_file(path, None, f"it holds more than the limit of {MOST_FILES:,} files")
    if size > MOST_BYTES:
        raise bad_file(path, None, f"it unpacks to more than the limit of {MOST_BYTES >> 20} MB")


def _member(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    """Never more than the size that it claims, which only these two methods can promise."""
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError(entry.compress_type)
    with archive.open(entry) as member:
        return member.read(entry.file_size + 1)
