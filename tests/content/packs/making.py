"""Packs for tests."""

import io
import shutil
from pathlib import Path

from PIL import Image

from rally_desktop.content.packs import read_pack, write_pack
from tests.content.track import samples

SAMPLES = Path(__file__).parent / "samples"
ALPINE, ALPINE_CSV = SAMPLES / "alpine.yaml", SAMPLES / "alpine.csv"
RED, BLUE = (255, 0, 0), (0, 0, 255)
COURSE = "name: High Pass\nside: alps\ntiles: [start, sample, finish, end]\n"


def image_file(colour=RED, size=(64, 48), kind="JPEG", **options):
    file = io.BytesIO()
    Image.new("RGBA" if len(colour) == 4 else "RGB", size, colour).save(file, kind, **options)
    return file.getvalue()


def full_pack(folder):
    """The sample, with pictures, a card left out, a tile with two sides, and a course."""
    samples.write_map(folder / "alps")
    samples.write_map(folder / "hoverdrome")
    (folder / "pass.yaml").write_text(COURSE)
    (folder / "Urn.JPG").write_bytes(image_file())
    (folder / "horn.png").write_bytes(image_file((*BLUE, 200), kind="PNG"))
    text = ALPINE.read_text("utf-8")
    for name, picture in (
        ("Tea Urn", "urn.jpg"),
        ("Avalanche Horn", ".\\horn.png"),
        ("Fondue Pot", "Copper Kettle"),
    ):
        text = text.replace(f"name: {name}\n", f"name: {name}\n    picture: {picture}\n")
    text += "name: Alpine\nleave_out: [flywheel]\ncourses: pass.yaml\n"
    text += "tiles: [alps/sample.tmx, hoverdrome/sample.tmx]\n"
    (folder / "alpine.yaml").write_text(text, "utf-8")
    return folder / "alpine.yaml"


def sent_pack(folder):
    """That pack as one file, with nothing left of what it was made from."""
    write_pack(read_pack(full_pack(folder / "made")), path := folder / "gift.rallypack")
    shutil.rmtree(folder / "made")
    return path
