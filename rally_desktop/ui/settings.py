"""What the user has chosen, kept between runs."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from rally_desktop.content.newfile import claim_name
from rally_desktop.content.problems import BadFile, bad_file
from rally_desktop.content.textfile import read_text, write_safely
from rally_desktop.core.phrases import listed
from rally_desktop.folders import user_config

FORMAT = 1
_LARGEST_FILE = 1 << 20
_LOCK_SECONDS = 2


@dataclass(frozen=True)
class Settings:
    ui_scale: Annotated[float, msgspec.Meta(ge=0.8, le=1.5)] = 1.0
    full_screen: bool = False
    animation_speed: Annotated[float, msgspec.Meta(ge=0, le=8)] = 1.0
    """0 is no animation at all."""
    reduced_motion: bool = False
    north_up: bool = False
    """Whether the track keeps one heading, instead of turning to follow the road."""
    volume: Annotated[float, msgspec.Meta(ge=0, le=1)] = 0.6
    hands: Literal["auto", "open", "secret"] = "auto"
    """What set-up proposes. `auto` is open for three or more people."""
    picks: Literal["instant", "pause", "confirm"] = "pause"
    """When a hand passes on after a pick."""
    tips: bool = True
    tips_seen: tuple[str, ...] = ()
    lessons_done: tuple[str, ...] = ()
    recent_players: tuple[str, ...] = ()
    """The latest first."""
    last_setup: dict[str, Any] = field(default_factory=dict)
    """By game; each set-up screen reads its own entry."""


def settings_path() -> Path:
    return user_config() / "settings.json"


def load_settings(warn: Callable[[str], object] = lambda _: None) -> Settings:
    """Whatever can be understood of the file; a bad entry costs only itself."""
    path, understood = settings_path(), {}
    if not path.exists():
        return Settings()
    try:
        stored = _read(path)
    except BadFile as bad:
        warn(f"{bad}. The usual settings apply.{_set_aside(path)}")
        return Settings()
    for entry in fields(Settings):
        with suppress(KeyError, msgspec.ValidationError):
            understood[entry.name] = msgspec.convert(stored[entry.name], entry.type, strict=False)
    if bad_entries := [e.name for e in fields(Settings) if e.name in stored.keys() - understood]:
        names = listed(bad_entries)
        warn(f"{path}: the value of {names} is not allowed, so the usual one applies.")
    return Settings(**understood)


def _read(path: Path) -> dict[str, Any]:
    try:
        stored = json.loads(read_text(path, _LARGEST_FILE))
    except json.JSONDecodeError as error:
        raise bad_file(path, error.lineno, f"this is not JSON ({error.msg})") from None
    except BadFile:
        raise
    except (ValueError, RecursionError):
        stored = None
    if not isinstance(stored, dict):
        raise bad_file(path, None, "it holds no settings")
    return stored


def _set_aside(path: Path) -> str:
    """The next change would overwrite it, with the lessons done."""
    with suppress(OSError):
        return f" The file is kept as {path.replace(claim_name(path.with_suffix('.unread'))).name}."
    return ""


def save_settings(settings: Settings, before: Settings) -> None:
    """Write only what has changed, since another copy of the app may have changed the rest."""
    from filelock import FileLock  # It is slow to import, and the title screen needs none.

    path, new, old = settings_path(), asdict(settings), asdict(before)
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_name(f".{path.name}.lock"), timeout=_LOCK_SECONDS):
        try:
            stored = _read(path) if path.exists() else {}
        except BadFile as bad:
            if not _set_aside(path):
                raise OSError(str(bad)) from None
            stored = {}
        changed = {k: _merged(stored.get(k), old[k], new[k]) for k in new if new[k] != old[k]}
        text = json.dumps({"format": FORMAT} | new | stored | changed, indent=2)
        write_safely(path, text.encode())


def _merged(stored: Any, old: Any, new: Any) -> Any:
    """The stored value, with the change from `old` to `new` made in it."""
    if isinstance(new, tuple) and isinstance(stored, list):
        return [*new, *(item for item in stored if item not in (*old, *new))]
    if isinstance(new, dict) and isinstance(stored, dict):
        return new | stored | {key: new[key] for key in new if new[key] != old.get(key)}
    return new
