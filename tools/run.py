#!/usr/bin/env python3
"""Play, test or build from a checkout, with nothing installed but Python.

    python3 tools/run.py [rally's arguments]
    python3 tools/run.py test [pytest's arguments]
    python3 tools/run.py lint
    python3 tools/run.py build [--one-file]
    python3 tools/run.py install

The first run makes .venv and art/prints.zip. Later runs install again only if pyproject.toml has
changed, and print again only if the art has. After `install`, the other jobs can run side by side.
"""

# The syntax here suits Python 3.6, so that an old Python gets as far as the message below.
import json
import os
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Rally Desktop needs Python 3.11 or newer. This is {sys.version.split()[0]}.")

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
RECEIPT = VENV / "installed.json"
COMPILED = ROOT / "build" / "compiled"
PRINTED = VENV / "printed.txt"
# The prints, and the files that they are made from.
ART = (
    *("art/prints.zip", "art/**/*.svg", "tools/print_art.py"),
    *("rally_desktop/ui/paint/*.py", "rally_desktop/ui/rig/art.py"),
)

LINTERS = (
    ["-m", "ruff", "check"],
    ["-m", "ruff", "format", "--check"],
    ["-m", "mypy"],
    ["-c", "from importlinter.cli import lint_imports_command as lint; lint()"],
)
# For the phones' page. npm puts them in .venv.
PAGE_TOOLS = ("typescript@5.9.3", "@biomejs/biome@2.6.12")
PAGE_LINTERS = (["tsc"], ["biome", "check", "--error-on-warnings"])


def main(words: list[str]) -> int:
    job, rest = (words[0], words[1:]) if words else ("", [])
    if job == "test":
        prepare("test")
        print_art()
        rest = [anchored(word) for word in rest]
        os.chdir(ROOT)
        return become(["-m", "pytest", "-n", "auto", "--dist", "worksteal", *rest])
    if job == "lint":
        prepare("lint")
        failed = [lint for lint in LINTERS if subprocess.call([str(PYTHON), *lint], cwd=ROOT)]
        return 0 if lint_page() and not failed else 1
    if job == "build":
        prepare("build")
        compile_rules()
        os.chdir(ROOT)
        return become(["-m", "tools.build", *rest])
    if job == "install":
        prepare("test", "lint", "build", "compile")
        print_art()
        return 0
    prepare(*["bench"] * (job == "bench"))
    print_art()
    # -P: a stray yaml.py in the user's folder must not be imported. Python skips the install's own
    # pointer to the project once iCloud has marked .venv as hidden, so the path is given too.
    paths = [str(ROOT), os.getenv("PYTHONPATH")]
    if job in ("bench", "simulate") and compile_rules():
        paths.insert(0, str(COMPILED))
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    return become(["-P", "-m", "rally_desktop", *words])


def lint_page() -> bool:
    npm, folder = shutil.which("npm"), VENV / "node"
    if npm is None:
        print("npm is not installed, so the phones' page is not checked.", file=sys.stderr)
        return not os.environ.get("RALLY_REQUIRE_TOOLS")
    receipt, wanted = folder / "installed.txt", " ".join(PAGE_TOOLS)
    with alone():
        if not receipt.exists() or receipt.read_text(encoding="utf-8") != wanted:
            options = ["--prefix", str(folder), "--ignore-scripts", "--no-audit", "--no-fund"]
            failure = "npm failed: see above. Run the same command to try again."
            step("Installing the page's checkers", [npm, "install", *options, *PAGE_TOOLS], failure)
            receipt.write_text(wanted, encoding="utf-8")
    programs = str(folder / "node_modules" / ".bin")
    commands = [[shutil.which(name, path=programs) or name, *rest] for name, *rest in PAGE_LINTERS]
    return not [command for command in commands if subprocess.call(command, cwd=ROOT)]


def anchored(word: str) -> str:
    """A path typed for pytest, made to survive the move to the project's folder."""
    path, mark, test = word.partition("::")
    is_path = path.endswith(".py") or "/" in path or os.sep in path or path == "."
    return f"{Path(path).resolve()}{mark}{test}" if is_path and Path(path).exists() else word


def become(arguments: list[str]) -> int:
    """Hand over to the environment's Python, so that signals and the exit status are its own."""
    command = [str(PYTHON), *arguments]
    if sys.platform != "win32":  # there, exec would give the prompt back at once
        os.execv(PYTHON, command)
    return subprocess.call(command)


def prepare(*wanted: str) -> None:
    """See that .venv holds the project, with those extras."""
    project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    if is_ready(project, wanted):
        return
    with alone():
        if not is_ready(project, wanted):
            install(project, wanted)


def print_art() -> None:
    """See that art/prints.zip is up to date. The app is only slower without, so this may fail."""
    if is_printed():
        return
    with alone(), suppress(OSError):
        if is_printed():
            return
        PRINTED.write_text("", encoding="utf-8")  # a read-only checkout gets no further
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        if not attempt("Rasterising the art", [str(PYTHON), "-m", "tools.print_art"]):
            print("That failed, so pictures will be slower to appear.", file=sys.stderr)
        # Even after a failure, which would only be repeated until the art is changed.
        PRINTED.write_text(state_of_art(), encoding="utf-8")


def compile_rules() -> bool:
    """Whether build/compiled is up to date. The rules are only slower without, so this may fail."""
    if not (shutil.which("cc") and Path(sysconfig.get_path("include"), "Python.h").exists()):
        return False
    prepare("compile")
    with alone():
        command = [str(PYTHON), "-m", "tools.compile_rules"]
        if subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr):
            print("That failed, so the rules will run from their source.", file=sys.stderr)
            return False
    return True


def is_printed() -> bool:
    try:
        return PRINTED.read_text(encoding="utf-8") == state_of_art()
    except (OSError, ValueError):
        return False


def state_of_art() -> str:
    stats = ((str(path), path.stat()) for pattern in ART for path in ROOT.glob(pattern))
    return json.dumps(sorted((path, stat.st_size, stat.st_mtime_ns) for path, stat in stats))


@contextmanager
def alone() -> Iterator[None]:
    """Wait for any other run that is setting things up just now."""
    with Path(__file__).open("rb") as lock:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def read_receipt() -> tuple[str, str, list[str]]:
    """Where the environment was made, from which pyproject.toml, and with which extras."""
    try:
        place, project, extras = json.loads(RECEIPT.read_text(encoding="utf-8"))
    except (OSError, ValueError, TypeError):
        return str(VENV), "", []
    return place, project, extras


def write_receipt(project: str, extras: list[str]) -> None:
    RECEIPT.write_text(json.dumps([str(VENV), project, extras]), encoding="utf-8")


def is_ready(project: str, wanted: tuple[str, ...]) -> bool:
    place, installed, extras = read_receipt()
    return (place, installed) == (str(VENV), project) and {*wanted} <= {*extras} and has_python()


def has_python() -> bool:
    """False too if the Python that the environment was made from has been removed."""
    try:
        lines = (VENV / "pyvenv.cfg").read_text(encoding="utf-8").splitlines()
    except (OSError, ValueError):
        return False
    homes = [line.partition("=")[2].strip() for line in lines if line.startswith("home")]
    return PYTHON.exists() and all(Path(home).is_dir() for home in homes)


def has_pip() -> bool:
    asked = subprocess.run([str(PYTHON), "-m", "pip", "--version"], capture_output=True)
    return asked.returncode == 0


def install(project: str, wanted: tuple[str, ...]) -> None:
    place, _, extras = read_receipt()
    if place != str(VENV) or not has_python() or not has_pip():
        extras = []
        step(
            f"Making {VENV}",
            [sys.executable, "-m", "venv", "--clear", str(VENV)],
            "Could not make the environment. On Debian and Ubuntu, install python3-venv.",
        )
    write_receipt("", extras)  # an interrupted install must not pass for a whole one
    extras = sorted({*extras, *wanted})
    target = f".[{','.join(extras)}]" if extras else "."
    step(
        "Installing what Rally Desktop needs",
        [str(PYTHON), "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", target],
        "The install failed: see above. Run the same command to try again.",
    )
    # Python 3.11 on Windows reads these in the system's code page, so they must be plain ASCII.
    for pointer in VENV.glob("**/site-packages/*rally_desktop*.pth"):
        pointer.write_text(os.path.relpath(ROOT, pointer.parent), encoding="ascii")
    write_receipt(project, extras)


def step(news: str, command: list[str], failure: str) -> None:
    if not attempt(news, command):
        sys.exit(failure)


def attempt(news: str, command: list[str]) -> bool:
    """Standard output is kept for rally, whose --json may be piped."""
    print(f"{news}...", file=sys.stderr, flush=True)
    return not subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(str(error))
