import json
from dataclasses import replace

import pytest

from rally_desktop.ui.app import App
from rally_desktop.ui.settings import Settings, load_settings, save_settings, settings_path


def write(raw):
    settings_path().parent.mkdir(parents=True, exist_ok=True)
    settings_path().write_bytes(raw)


def test_settings_come_back_as_they_were_saved():
    chosen = replace(Settings(), volume=0.25, tips_seen=("vent",), last_setup={"rig": {"a": "Zoë"}})
    save_settings(chosen, Settings())
    assert load_settings() == chosen


def test_a_bad_entry_costs_only_itself():
    write(json.dumps({"volume": 7, "ui_scale": "big", "hands": "secret", "new": 1}).encode())
    assert load_settings() == Settings(hands="secret")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_an_editor_is_read(encoding):
    write('{"tips": false}\r\n'.encode(encoding))
    assert load_settings() == Settings(tips=False)


@pytest.mark.parametrize("raw", [b"", b"[1]", b"{", b"\xff\0\1", b"[" * 100_000], ids=range(5))
def test_an_unreadable_file_gives_the_defaults(raw):
    write(raw)
    assert load_settings() == Settings()


def test_an_unreadable_file_is_reported_and_kept():
    raw, said = b'{"tips": false,\n"lessons_done": ["build"],\n oops}', []
    write(raw)
    save_settings(load_settings(said.append), Settings())
    assert said[0].startswith(f"{settings_path()}, line 3: this is not JSON")
    assert settings_path().with_suffix(".unread").read_bytes() == raw


def test_a_bad_entry_is_named_and_a_quoted_number_is_read():
    said = []
    write(b'{"volume": "0.3", "ui_scale": "big"}')
    assert load_settings(said.append) == Settings(volume=0.3)
    assert said == [
        f"{settings_path()}: the value of ui_scale is not allowed, so the usual one applies."
    ]


def test_two_copies_of_the_app_keep_each_others_changes():
    one, other = App((1280, 720)), App((1280, 720))
    one.change_settings(volume=0.1, lessons_done=("build",), last_setup={"rig": 1})
    other.change_settings(tips=False, lessons_done=("vent",), last_setup={"rally": 2})
    one.change_settings(lessons_done=("build", "race"))
    for app in (one, other):
        app.close()
    kept = load_settings()
    assert (kept.volume, kept.tips, kept.last_setup) == (0.1, False, {"rig": 1, "rally": 2})
    assert sorted(kept.lessons_done) == ["build", "race", "vent"]


def test_each_unreadable_file_is_kept():
    for raw in (b"{1", b"{2"):
        write(raw)
        load_settings()
    kept = settings_path().parent.glob("*.unread")
    assert sorted(path.read_bytes() for path in kept) == [b"{1", b"{2"]
