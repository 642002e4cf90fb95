import io
import random
from contextlib import suppress

import pytest
from PIL import Image

from rally_desktop.content import images
from rally_desktop.content.track.pictures import checked_picture
from tests.content.packs.making import BLUE, RED, image_file

_ORIENTATION, _MAKE = 0x0112, 0x010F


def photograph(size=(1600, 1200)):
    """Taken with the phone upright: stored on its side, with the red sky on the left."""
    image, exif, file = Image.new("RGB", size, BLUE), Image.Exif(), io.BytesIO()
    image.paste(RED, (0, 0, size[0] // 2, size[1]))
    exif.update({_ORIENTATION: 6, _MAKE: "Private Phone"})
    image.save(file, "JPEG", exif=exif, comment="Private note")
    return file.getvalue()


@pytest.mark.parametrize(("size", "kept"), [((1600, 1200), (600, 800)), ((80, 60), (60, 80))])
def test_a_photograph_comes_out_upright_and_small_with_no_metadata(size, kept):
    data = images.kept(photograph(size))
    image = Image.open(io.BytesIO(data))
    assert image.size == kept
    assert image.getpixel((kept[0] - 5, 5)) == pytest.approx(RED, abs=8)
    assert b"Private" not in data
    assert images.kept(data) is data


@pytest.mark.parametrize("data", [image_file(), image_file((*RED, 9), kind="PNG")], ids=len)
def test_what_trails_an_image_is_dropped(data):
    assert b"Private" not in images.kept(data + b"Private" + data[-12:])


def test_a_noisy_picture_keeps_its_clear_parts_within_the_limit():
    file = io.BytesIO()
    Image.frombytes("RGBA", (400, 400), random.Random(1).randbytes(640_000)).save(file, "PNG")
    data = images.kept(file.getvalue())
    assert (images.ending_of(data), len(data) <= images.KEPT_BYTES) == (".png", True)
    assert images.kept(data) is data


@pytest.mark.parametrize("read", [images.kept, checked_picture])
def test_a_jpeg_that_is_cut_short_is_refused(read):
    data = photograph()
    with pytest.raises(ValueError, match="damaged or cut short"):
        read(data[: len(data) * 9 // 10])


def test_a_huge_picture_is_refused_by_its_header():
    Image.new("1", (5000, 4000)).save(file := io.BytesIO(), "PNG")
    with pytest.raises(ValueError, match="is 5000 × 4000 pixels; the limit is 16 megapixels"):
        images.kept(file.getvalue()[:60])


@pytest.mark.filterwarnings("ignore:::PIL")
def test_a_damaged_picture_is_refused_or_kept():
    rng, kept = random.Random(1), 0
    files = [photograph((16, 16)), *(image_file(kind=kind) for kind in ("PNG", "GIF", "BMP"))]
    for _ in range(600):
        data = bytearray(rng.choice(files))
        data[rng.randrange(min(100, len(data)))] = rng.randrange(12)
        with suppress(ValueError):
            kept += len(images.kept(bytes(data))) <= images.KEPT_BYTES
    assert kept
