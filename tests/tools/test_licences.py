"""The build stops rather than carry a library without its licence."""

import shutil
from pathlib import Path

import pytest

from tools import licences

# As pygame-ce's, Pillow's and Python's builds for each system name them.
LIBRARIES = [
    *("libSDL2_mixer-2-481b7319.0.so.0.900.0", "libpng16-8f201a7b.so.16.59.0", "libpython3.11.so"),
    *("SDL2.dll", "SDL2_ttf.dll", "freetype.dll", "libjpeg-62.dll", "VCRUNTIME140_1.dll"),
    *("python313.dll", "libSDL2-2.0.0.dylib", "libz.1.3.1.zlib-ng.dylib", "libopenjp2.2.5.4.dylib"),
]


@pytest.fixture
def folder(tmp_path):
    shutil.copytree(Path(licences.__file__).with_name("native-licences"), tmp_path / "native")
    for text in ("Python/LICENSE.txt", "pillow-13/LICENSE", "pygame-ce-2/LGPL.txt"):
        (tmp_path / text).parent.mkdir()
        (tmp_path / text).touch()
    return tmp_path


def test_it_names_the_libraries_that_are_not_listed(folder):
    with pytest.raises(SystemExit, match=r"for libgcc_s_seh-1.dll, libwinpthread-1.dll: add"):
        licences.cover([*LIBRARIES, "libwinpthread-1.dll", "libgcc_s_seh-1.dll"], folder)


def test_a_listed_library_must_have_its_text(folder):
    (folder / "native" / "jpeg.txt").unlink()
    with pytest.raises(SystemExit, match=r"for libjpeg-62.dll: add"):
        licences.cover(LIBRARIES, folder)
