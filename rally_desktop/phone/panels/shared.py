"""What the JSON of both games shares: the targets, the words to read, and a preview."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any

from rally_desktop.controls.panel import Key, Notice, Preview, Target, Verb
from rally_desktop.controls.seat import AnyControls
from rally_desktop.core.phrases import in_mid_sentence, listed, short_name
from rally_desktop.phone.panels.wording import for_touch
from rally_desktop.table.seats import Seats

Json = dict[str, Any]
Picture = Callable[[Hashable], str]
"""The address of a picture. `ui/phone_pictures.py` says which there are."""

_TAPS: tuple[Verb, ...] = ("drop", "press", "lift")
_AT_ONCE = ("undo", "redo", "hint", "follow", "back")


def kind_of(key: Key) -> Key:
    return key[0] if isinstance(key, tuple) else key


def of_target(target: Target, at_once: bool = False) -> Json:
    """`tap` is the verb of a second tap, or `at_once` of the first, where it risks nothing."""
    told = {
        "key": target.key,
        "label": target.label,
        "verbs": target.verbs,
        "tap": next((verb for verb in _TAPS if verb in target.verbs), None),
        "atOnce": at_once or target.asks_first or target.key in _AT_ONCE,
        "whyNot": target.why_not and for_touch(target.why_not.sentence),
        "mark": target.mark,
        "style": target.style != "plain" and target.style,
        "note": for_touch(target.note),
    }
    return {name: value for name, value in told.items() if value}


def of_panel(controls: AnyControls, targets: Iterable[Json]) -> Json:
    panel, hint = controls.panel(), controls.table.hint(controls.seat)
    notice = panel.notice or _asked_again(controls)
    return {
        "revision": panel.revision,
        "acting": controls.acting,
        "prompt": for_touch(panel.prompt) or _waiting(controls),
        "notice": notice and _of_notice(notice),
        "hinted": controls.keys_for(hint.move) if hint else [],
        "targets": [*targets],
    }


def of_preview(preview: Preview) -> Json:
    lines = [said for line in preview.lines if (said := for_touch(line))]
    return {"title": for_touch(preview.title), "lines": lines, "tone": preview.tone}


def _of_notice(notice: Notice) -> Json:
    return of_preview(Preview(notice.title, [notice.words], "warning")) | {"button": notice.button}


def _asked_again(controls: AnyControls) -> Notice | None:
    table = controls.table
    why = table.why_asked_again(controls.seat) if isinstance(table, Seats) else None
    return Notice("Choose again", why) if why else None


def _waiting(controls: AnyControls) -> str:
    table = controls.table
    names = [short_name(table.players[one].name) for one in table.people if table.can_act(one)]
    return f"Waiting for {listed(map(in_mid_sentence, names))}." if names else "Watch the table."
