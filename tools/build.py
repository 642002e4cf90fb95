"""Build the executable and its archive. Run it as `python3 tools/run.py build`."""

import argparse
import hashlib
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from rally_desktop import __version__
from tools.bundle import ICON, NAME, ROOT, STAGE, stage

DIST = ROOT / "dist"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
RELEASE = f"rally-{__version__}-{SYSTEM}-{platform.machine().lower()}"

DESKTOP_ENTRY = f"""\
[Desktop Entry]
Type=Application
Name={NAME}
Comment=Build a machine and race it
Exec=rally %F
Icon=rally-desktop
Terminal=false
Categories=Game;BoardGame;
"""


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/run.py build", description="Build into dist/.")
    parser.add_argument("--one-file", action="store_true", help="also make a single executable")
    one_file = parser.parse_args().one_file

    call("Rasterising the art", "tools.print_art")
    stage()
    freeze(one_file)
    furnish(DIST / "rally")
    downloads = [archive()]
    if one_file:
        made = DIST / ("rally-one-file.exe" if SYSTEM == "windows" else "rally-one-file")
        downloads.append(made.replace(DIST / f"{RELEASE}{made.suffix}"))
    for download in downloads:
        write_checksum(download)
        print(f"Built {download} ({download.stat().st_size / 1e6:.1f} MB)", file=sys.stderr)


def call(news: str, module: str, *arguments: str) -> None:
    print(f"{news}...", file=sys.stderr, flush=True)
    if subprocess.call([sys.executable, "-m", module, *arguments], cwd=ROOT, stdout=sys.stderr):
        sys.exit(f"{news} failed: see above.")


def freeze(one_file: bool) -> None:
    recipe = ["build.spec", "--", "--one-file"] if one_file else ["build.spec"]
    call("Freezing with PyInstaller", "PyInstaller", "--noconfirm", "--log-level=WARN", *recipe)


def furnish(folder: Path) -> None:
    """Put beside the program what people, and not the program, will look for."""
    shutil.copytree(STAGE / "licences", folder / "licences")
    if SYSTEM == "linux":
        shutil.copy(ICON, folder / "rally-desktop.png")
        (folder / "rally-desktop.desktop").write_text(DESKTOP_ENTRY, encoding="utf-8")


def archive() -> Path:
    """Zip where it is the custom; elsewhere tar, which keeps links and permissions."""
    kind = "zip" if SYSTEM == "windows" else "gztar"
    folder = f"{NAME}.app" if SYSTEM == "macos" else "rally"
    return Path(shutil.make_archive(str(DIST / RELEASE), kind, DIST, folder))


def write_checksum(download: Path) -> None:
    """In the form that `sha256sum --check` reads."""
    digest = hashlib.sha256(download.read_bytes()).hexdigest()
    Path(f"{download}.sha256").write_bytes(f"{digest}  {download.name}\n".encode())


if __name__ == "__main__":
    main()
