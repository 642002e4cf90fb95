"""What goes into the executable, and what stays out. build.spec reads this."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import PIL
import resvg_py

from rally_desktop.folders import ART, CARDS, TRACKS
from rally_desktop.ui.paint.typefaces import FONT_FILES
from tools import licences

NAME = "Rally Desktop"
ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "rally_desktop"
STAGE = ROOT / "build" / "stage"
ICON = STAGE / "icon.png"

_FORMATS = ("Bmp", "Gif", "Jpeg", "Mpo", "Pdf", "Png", "Tiff")
"""Pillow's that we use. A phone's JPEG may be an MPO, and its metadata is a TIFF."""

# Libraries import these only if they are there, or only on paths that the app never takes.
UNUSED_MODULES = (
    *("tkinter", "curses", "readline", "sqlite3", "ssl", "_ssl", "_hashlib"),
    *("unittest", "doctest", "pydoc", "pydoc_data", "distutils", "setuptools", "pkg_resources"),
    *("pygame.docs", "pygame.examples", "pygame.tests", "numpy", "IPython"),
    *("pygments", "markdown_it"),
    *("PIL._avif", "PIL._webp", "PIL._imagingft", "PIL._imagingcms", "PIL._imagingtk"),
    *("PIL._imagingmath", "PIL._imagingmorph", "PIL.ImageTk", "PIL.ImageQt", "PIL.ImageShow"),
    *{f"PIL.{name}" for name in PIL._plugins if name.removesuffix("ImagePlugin") not in _FORMATS},
    *("pytest", "mypy", "catanatron", "zstandard._cffi", "zstandard.backend_cffi"),
)

# pygame-gui's Chinese, Japanese and Korean fonts weigh 39 MB. pygame's own font and its MIDI
# library are never used. The C++ runtime is left to the system, since an older copy stops its
# graphics drivers from loading.
_UNUSED_FILES = re.compile(
    r"NotoSans(SC|JP|KR)-.*|freesansbold\.ttf|libstdc\+\+\.so.*|libgcc_s\.so.*"
    r"|(lib)?portmidi.*"
)


def is_wanted(destination: str) -> bool:
    return not _UNUSED_FILES.fullmatch(Path(destination).name)


def slimmed(destination: str, source: str, kind: str) -> tuple[str, str, str]:
    """On Linux, a library without its debugging data, which is most of Python's weight."""
    # pygame's and Pillow's are slim already, and were patched in a way that strip can break.
    if (
        sys.platform != "linux"
        or kind == "SYMLINK"
        or destination.startswith(("pygame", "pillow.libs"))
    ):
        return destination, source, kind
    slim = STAGE / "slim" / destination
    slim.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["strip", "--strip-debug", "-o", slim, source], check=True)
    return destination, str(slim), kind


def modules() -> list[str]:
    """All of ours: commands and scenes are imported by name, where PyInstaller cannot see it."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in PACKAGE.rglob("*.py"))
    names = [".".join(path.parts).removesuffix(".__init__") for path in paths]
    return sorted({*names, *(Path(font).parts[-3] for font in FONT_FILES.values())})


def data() -> list[tuple[str, str]]:
    """Each file or folder to carry, with the folder that it goes into."""
    box = Path("rally_desktop/_box")
    carried = [(ART, box / "art"), (TRACKS, box / "tracks"), (CARDS, box)]
    carried.append((STAGE / "licences", Path("licences")))
    carried += [(font, Path(*font.parts[-3:-1])) for font in map(Path, FONT_FILES.values())]
    carried += [
        (path, path.parent.relative_to(ROOT))
        for path in PACKAGE.rglob("*")
        if path.is_file() and path.suffix != ".py" and "__pycache__" not in path.parts
    ]
    return [(str(source), str(folder)) for source, folder in carried]


def stage() -> None:
    """Make the files that exist only for the build: the icon and the licences."""
    shutil.rmtree(STAGE, ignore_errors=True)
    STAGE.mkdir(parents=True)
    source = (ART / "app-icon.svg").read_text(encoding="utf-8")
    png = resvg_py.svg_to_bytes(svg_string=source, width=512, height=512, resources_dir=str(ART))
    ICON.write_bytes(bytes(png))
    licences.gather(STAGE / "licences")
