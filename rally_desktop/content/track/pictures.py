"""The images that scenery is cut from."""

import hashlib
import io
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from rally_desktop import folders
from rally_desktop.content import images
from rally_desktop.content.track import limits


@dataclass(frozen=True, slots=True)
class Picture:
    """One of the box's images, by name, or a user's own, which carries its bytes.

    So a game goes on, and can be saved, after the user's file has changed or gone.
    """

    name: str
    """A path below tracks/, or for a user's own image a digest of its bytes."""
    size: tuple[int, int]
    data: bytes | None = field(default=None, compare=False, repr=False)

    def read(self) -> bytes:
        """The image file's bytes. Raises OSError if the box no longer has it."""
        return (folders.TRACKS / self.name).read_bytes() if self.data is None else self.data

    @property
    def vector(self) -> Path | None:
        """The same drawing as an SVG file, which is sharp at any size."""
        svg = (folders.TRACKS / self.name).with_suffix(".svg")
        return svg if self.data is None and svg.is_file() else None


def picture_at(path: Path) -> Picture:
    """Raises OSError, or ValueError with the cause."""
    status = path.stat()
    if not path.is_file():
        raise ValueError("is not a file")
    if status.st_size > limits.PICTURE_BYTES:
        raise ValueError(f"is larger than {limits.PICTURE_BYTES // limits.MEGABYTE} MB")
    return _load(path, status.st_mtime_ns, status.st_size)


def own_picture(data: bytes) -> Picture:
    """Raises ValueError with the cause."""
    return Picture(hashlib.sha256(data).hexdigest()[:24], _measure(data), data)


def checked_picture(data: bytes) -> Picture:
    """As `own_picture`, and it must unpack."""
    _check_whole(picture := own_picture(data))
    return picture


@lru_cache(maxsize=64)
def recoloured(picture: Picture, clear: str = "", tints: tuple[str, ...] = ()) -> Picture:
    """With Tiled's transparent colour and layer tints baked in. Raises ValueError."""
    import pygame

    def colour(text: str) -> pygame.Color:
        digits = text.removeprefix("#").rjust(8, "f")
        try:
            return pygame.Color(f"#{digits[2:]}{digits[:2]}")
        except ValueError:
            raise ValueError("is given a colour that is not written like #ff8800") from None

    source = pygame.image.load(io.BytesIO(picture.read()))
    image = pygame.image.frombytes(pygame.image.tobytes(source, "RGBA"), source.size, "RGBA")
    if clear:
        found = pygame.mask.from_threshold(image, colour(clear), (1, 1, 1, 255))
        found.to_surface(image, setcolor=(0, 0, 0, 0), unsetcolor=None)
    for tint in tints:
        image.fill(colour(tint), special_flags=pygame.BLEND_RGBA_MULT)
    written = io.BytesIO()
    pygame.image.save(image, written, "png")
    return own_picture(written.getvalue())


@lru_cache(maxsize=512)
def _load(path: Path, *_version: int) -> Picture:
    data = path.read_bytes()
    # The editor copies the box's tilesets to the user's folder; a true copy is still the box's.
    for depth in range(1, min(5, len(path.parts))):
        name = "/".join(path.parts[-depth:])
        twin = folders.TRACKS / name
        whole = twin.read_bytes() if twin.is_file() else None
        if whole == data and twin.suffix == ".png":
            # The box's are PNGs, and a game that shows no others need not load Pillow.
            return Picture(name, (int.from_bytes(data[16:20]), int.from_bytes(data[20:24])))
        if whole and whole != data and whole.startswith(data):
            raise ValueError("is a copy of the box's that was cut short: delete it")
    return checked_picture(data)


@lru_cache(maxsize=8)
def _check_whole(picture: Picture) -> None:
    images.check_whole(picture.read())


def _measure(data: bytes) -> tuple[int, int]:
    width, height = images.size_of(data)
    if max(width, height) > limits.PICTURE_SIDE:
        raise ValueError(f"is {width} × {height} pixels; the most is {limits.PICTURE_SIDE} a side")
    return width, height
