"""Gather the licence of everything that the executable carries."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

_TOOLS = Path(__file__).resolve().parent
# A CycloneDX file lists what is compiled into a package, with the licence of each.
_LICENCE_FILE = re.compile(
    r"(.*-)?(licen[sc]e|copying|notice|lgpl|ofl)[^.]*(\.(txt|md|rst))?|.*\.cyclonedx\.json", re.I
)


def gather(folder: Path) -> None:
    """A folder for Python and for each package. A package with no licence stops the build."""
    _copy([_TOOLS.parent / "LICENSE", _TOOLS.parent / "NOTICE"], folder / "Rally-Desktop")
    _copy([_pythons_licence()], folder / "Python")
    for package in [*_dependencies("rally-desktop").values(), metadata.distribution("pyinstaller")]:
        texts = [file for file in package.files or () if _LICENCE_FILE.fullmatch(file.name)]
        home = folder / f"{package.name}-{package.version}"
        if texts:
            _copy((Path(file.locate()) for file in texts), home)
        elif package.metadata.get_all("License-Expression") or package.metadata.get_all("License"):
            home.mkdir(parents=True)
            (home / "METADATA").write_text(package.read_text("METADATA") or "", encoding="utf-8")
        else:
            sys.exit(f"{package.name} states no licence, so it cannot be bundled.")
    shutil.copytree(_TOOLS / "native-licences", folder / "native")


def cover(libraries: Iterable[str], folder: Path) -> None:
    """See that the folder has a text for each shared library. One without stops the build."""
    table = (folder / "native" / "README.txt").read_text(encoding="utf-8")
    rows = [re.split("  +", line) for line in table.splitlines()]
    listed = {
        _bare(name)
        for row in rows
        if len(row) == 3 and any(folder.glob(row[2] if "/" in row[2] else f"*/{row[2]}"))
        for name in row[0].split()
    }
    uncovered = []
    for library in map(Path, libraries):
        texts = _of_a_system_library(library)
        for text in texts:
            shutil.copy(text, folder / f"{text.parent.name}.txt")
        if not texts and _bare(library.name) not in listed:
            uncovered.append(library.name)
    if uncovered:
        names = ", ".join(sorted(uncovered))
        sys.exit(f"No licence for {names}: add each to tools/native-licences/README.txt.")


def _bare(name: str) -> str:
    """`libjpeg-62.dll`, `libjpeg-93d0ffe5.so.62` and `jpeg8.dll` are all `jpeg`."""
    return re.sub(r"^lib|[\d_]*([-.].*)?$", "", name.lower())


def _of_a_system_library(library: Path) -> list[Path]:
    """Its copyright file, if it was taken from a Debian or Ubuntu system."""
    if not (shutil.which("dpkg-query") and str(library).startswith(("/lib", "/usr/lib"))):
        return []
    # dpkg may know it under /lib or /usr/lib, whichever way it was found.
    search = ["dpkg-query", "--search", f"*/{library.name}"]
    lines = subprocess.run(search, capture_output=True, text=True).stdout.splitlines()
    texts = (Path("/usr/share/doc", line.partition(":")[0], "copyright") for line in lines)
    return [text for text in texts if text.is_file()]


def _dependencies(name: str) -> dict[str, metadata.Distribution]:
    found: dict[str, metadata.Distribution] = {}
    for needed in map(Requirement, metadata.requires(name) or ()):
        if needed.marker is None or needed.marker.evaluate({"extra": ""}):
            package = metadata.distribution(needed.name)
            found |= {package.name: package, **_dependencies(needed.name)}
    return found


def _pythons_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for text in Path(folder).glob("LICENSE*.txt"):  # conda's is LICENSE_PYTHON.txt.
            return text
    sys.exit("This Python has no LICENSE.txt to bundle.")


def _copy(texts: Iterable[Path], folder: Path) -> None:
    folder.mkdir(parents=True)
    for text in {text.read_bytes(): text for text in texts}.values():  # some are shipped twice
        taken = (folder / text.name).exists()
        shutil.copy(text, folder / (f"{text.parent.name}-{text.name}" if taken else text.name))
