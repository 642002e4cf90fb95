"""Opening users' image files, for cards and tiles alike.

Functions that take bytes raise ValueError, whose text follows the picture's name: "is cut short".
"""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from rally_desktop.content.problems import bad_file
from rally_desktop.content.textfile import read_bytes

if TYPE_CHECKING:
    from PIL.Image import Image

ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".bmp")
MOST_BYTES = 32 * 2**20
MOST_PIXELS = 4096 * 4096
MOST_JPEG_PIXELS = 64 * 2**20
"""A JPEG can be decoded at an eighth of its size."""
KEPT_SIDE = 800
"""About a printed card's width at 300 dpi."""
KEPT_BYTES = 200 * 2**10

_FORMATS = ("PNG", "JPEG", "GIF", "BMP")
_BARE_JPEG = {"jfif", "jfif_version", "jfif_unit", "jfif_density"}


def read_picture(path: Path) -> bytes:
    """As `kept`, from a file. Raises BadFile."""
    data = read_bytes(path, MOST_BYTES)
    try:
        return kept(data)
    except ValueError as error:
        raise bad_file(path, None, f"the picture {error}") from None


def kept(data: bytes) -> bytes:
    """Upright, small and without metadata: a JPEG, or a PNG if it has clear parts.

    One that is all this already comes back unchanged, so that saving again loses nothing.
    """
    from PIL import ExifTags, ImageOps

    with _opened(data) as image:
        most = MOST_JPEG_PIXELS if image.format in ("JPEG", "MPO") else MOST_PIXELS
        if image.width * image.height > most:
            raise _TooLarge(
                f"is {image.width} × {image.height} pixels; the limit is {most >> 20} megapixels"
            )
        small = max(image.size) <= KEPT_SIDE and len(data) <= KEPT_BYTES
        image.draft(None, (KEPT_SIDE, KEPT_SIDE))
        image.load()
        if small and _is_bare(image, data):
            return data
        exif = image.getexif()
        for tag in set(exif) - {ExifTags.Base.Orientation}:  # An odd one could not be written back.
            del exif[tag]
        ImageOps.exif_transpose(image, in_place=True)
        deep = image.mode == "I;16"  # Converting would clip it to white.
        upright = (image.point(lambda grey: grey / 256) if deep else image).convert("RGBA")
    side = KEPT_SIDE
    while len(written := _written(upright, side)) > KEPT_BYTES:
        side = side * 4 // 5
    return written


def size_of(data: bytes) -> tuple[int, int]:
    """From the header alone, so that a huge image can be refused before it is unpacked."""
    with _opened(data) as image:
        return image.size


def check_whole(data: bytes) -> None:
    with _opened(data) as image:
        image.load()


def ending_of(picture: bytes) -> str:
    """Of one that `kept` gave."""
    return ".png" if picture.startswith(b"\x89PNG") else ".jpg"


class _TooLarge(ValueError):
    pass


@contextmanager
def _opened(data: bytes) -> Iterator["Image"]:
    import PIL.Image

    PIL.Image.MAX_IMAGE_PIXELS = None  # Each caller has its own limit, and a clearer message.
    try:
        with PIL.Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            yield image
    except _TooLarge:
        raise
    except PIL.UnidentifiedImageError:
        cause = "is not a PNG, JPEG, GIF or BMP image, or is cut short: save it as a JPEG or a PNG"
        raise ValueError(cause) from None
    except (OSError, SyntaxError, ValueError, EOFError):
        raise ValueError("is damaged or cut short") from None


def _is_bare(image: "Image", data: bytes) -> bool:
    if image.format == "PNG":
        plain = not image.info and not getattr(image, "private_chunks", None)
        return plain and image.mode == "RGBA" and data.find(b"IEND") == len(data) - 8
    plain = set(image.info) <= _BARE_JPEG and len(getattr(image, "applist", ())) == 1
    return plain and image.mode == "RGB" and data.find(b"\xff\xd9") == len(data) - 2


def _written(image: "Image", side: int) -> bytes:
    image.thumbnail((side, side))
    image.info.clear()
    file = io.BytesIO()
    if image.getchannel("A").getextrema() == (255, 255):
        image.convert("RGB").save(file, "JPEG", quality=85)
    else:
        image.save(file, "PNG")
    return file.getvalue()
