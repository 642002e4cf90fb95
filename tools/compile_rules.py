"""Compile the busiest rules and bots with mypyc, into build/compiled. `tools/run.py` runs it.

With that folder first on PYTHONPATH, they take the place of their source. Nothing is written
beside the source, where it would go on hiding a file that has been edited.
"""

import hashlib
import os
import shutil
import sys
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "build" / "compiled"
RECEIPT = FOLDER / "sources.sha256"

# Not cards, dice, moves or placement: saves are read by their annotations, which mypyc erases.
# Those listed check their annotations as they run.
_RULES = (
    *("boosts", "building", "challenges", "checks", "course", "damage", "decks", "effects"),
    *("events", "firing", "legal", "machine", "order", "phases", "play", "questions", "secrets"),
    *("standings", "state", "supply", "tasks", "travel"),
)
_BOTS = (
    *("answering", "boosting", "drafting", "effect_values", "forecast", "heuristics", "placement"),
    *("prices", "racing", "random_stream", "road", "rollout", "valuation", "venting"),
    *("expert/choices", "expert/evaluation", "expert/inputs", "expert/model", "expert/plays"),
    *("expert/playouts", "expert/projection", "expert/prospect", "expert/situation"),
)
_FILES = (
    *(f"rally_desktop/rules/{name}.py" for name in _RULES),
    *(f"rally_desktop/bots/{name}.py" for name in _BOTS),
)
_PACKAGES = tuple(f"rally_desktop{name}" for name in ("", "/rules", "/bots", "/bots/expert"))


def main() -> None:
    if is_current():
        return
    print(
        "Compiling the rules and bots, which takes about a minute...", file=sys.stderr, flush=True
    )
    sources = _digest()
    shutil.rmtree(FOLDER, ignore_errors=True)
    os.chdir(ROOT)
    with tempfile.TemporaryDirectory() as scratch:
        _compile(scratch)
    for package in _PACKAGES:  # Whatever is not compiled is still found in the checkout.
        text = (ROOT / package / "__init__.py").read_text(encoding="utf-8")
        search = f"__path__.append({str(ROOT / package)!r})\n"
        (FOLDER / package / "__init__.py").write_text(search + text, encoding="utf-8")
    RECEIPT.write_text(sources, encoding="utf-8")


def is_current() -> bool:
    return RECEIPT.exists() and RECEIPT.read_text(encoding="utf-8") == _digest()


def extensions() -> dict[str, Path]:
    """By module, the compiled files, or none if the source has changed since."""
    suffix = EXTENSION_SUFFIXES[0]
    files = FOLDER.rglob(f"*{suffix}") if is_current() else ()
    return {".".join(file.relative_to(FOLDER).parts).removesuffix(suffix): file for file in files}


def _digest() -> str:
    patterns = [f"rally_desktop/{name}/**/*.py" for name in ("rules", "bots", "core")]
    patterns.append("rally_desktop/__init__.py")
    read = {path for pattern in patterns for path in ROOT.glob(pattern)}
    digest = hashlib.sha256(f"{ROOT} {sys.version}".encode())
    for path in (Path(__file__), *sorted(read)):
        digest.update(path.read_bytes())
    return digest.hexdigest()


def _compile(scratch: str) -> None:
    from mypyc.build import mypycify
    from setuptools import Distribution

    modules = mypycify(
        [f"--cache-dir={scratch}/mypy", "--follow-imports=silent", *_FILES],
        opt_level="1",
        debug_level="0",
        group_name="rally_desktop.rules.compiled",
        target_dir=scratch,
    )
    for module in modules:  # A fused multiply and add would round otherwise than Python does.
        module.extra_compile_args.append("-ffp-contract=off")
    options = {"build_ext": {"build_lib": str(FOLDER), "build_temp": scratch}}
    Distribution({"ext_modules": modules, "options": options}).run_command("build_ext")


if __name__ == "__main__":
    main()
