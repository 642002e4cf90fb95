import subprocess
import sys

import pygame
import pytest

from rally_desktop.folders import ART, BOX
from rally_desktop.ui.paint import kit, prerendered, svg
from tools import print_art


def flywheel():
    return kit.draw_file("cards/flywheel", 218, 120)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


@pytest.fixture
def album(tmp_path, monkeypatch):
    """An album not yet made, for which one picture is wanted."""
    prerendered.close_album()
    monkeypatch.setattr(prerendered, "ALBUM", tmp_path / "prerendered.zip")
    monkeypatch.setattr(print_art, "paint_everything", flywheel)
    yield prerendered.ALBUM
    prerendered.close_album()


def test_a_print_is_the_picture_and_saves_rasterising_it(album, monkeypatch):
    drawn = flywheel()
    print_art.main()
    monkeypatch.delattr(svg, "png_of")
    assert pixels(flywheel()) == pixels(drawn)


def test_only_a_changed_drawing_is_printed_again(album, monkeypatch, capsys):
    print_art.main()
    printed = flywheel()
    print_art.main()
    monkeypatch.setitem(kit.pieces(), "iron-ball", '<radialGradient id="iron-ball"/>')
    assert pixels(flywheel()) != pixels(printed)
    print_art.main()
    assert [line.split()[0] for line in capsys.readouterr().err.splitlines()] == ["1", "0", "1"]


def test_a_broken_album_is_passed_over(album):
    album.write_bytes(b"PK and then rubbish")
    assert flywheel().get_bounding_rect()


def test_every_card_and_poster_is_wanted(monkeypatch):
    # In a process of its own, since listing leaves blanks in the caches.
    script = "from tools.print_art import drawings; print(*drawings())"
    wanted = subprocess.check_output([sys.executable, "-c", script], cwd=BOX, text=True).split()
    monkeypatch.setattr(kit, "rasterise", prerendered.print_name)
    for path in (ART / "cards").glob("*.svg"):
        assert kit.draw_file(f"cards/{path.stem}", 218, 120) in wanted
    for poster in ("title", "podium"):
        assert kit.draw_file(poster, 1920, 1080) in wanted
