"""When the rules are compiled again. The compiler is not run."""

from importlib.machinery import EXTENSION_SUFFIXES

import pytest

from tools import compile_rules


@pytest.fixture
def runs(tmp_path, monkeypatch):
    folder, runs = tmp_path / "compiled", []
    for name, path in {"ROOT": tmp_path, "FOLDER": folder, "RECEIPT": folder / "r"}.items():
        monkeypatch.setattr(compile_rules, name, path)
    monkeypatch.chdir(tmp_path)
    for package in ("rules", "bots", "bots/expert", "."):
        (tmp_path / "rally_desktop" / package).mkdir(parents=True, exist_ok=True)
        (tmp_path / "rally_desktop" / package / "__init__.py").touch()
    for name in ("play.py", "cards.py"):
        (tmp_path / "rally_desktop/rules" / name).touch()

    def compile(scratch):
        runs.append(scratch)
        for package in ("rules", "bots/expert"):
            (folder / "rally_desktop" / package).mkdir(parents=True)
        (folder / f"rally_desktop/rules/play{EXTENSION_SUFFIXES[0]}").touch()

    monkeypatch.setattr(compile_rules, "_compile", compile)
    compile_rules.main()
    return runs


def test_unchanged_rules_are_compiled_once(runs):
    compile_rules.main()
    assert len(runs) == 1
    assert list(compile_rules.extensions()) == ["rally_desktop.rules.play"]


@pytest.mark.parametrize("name", ["play.py", "cards.py"])
def test_nothing_compiled_outlives_an_edit(runs, tmp_path, name):
    (tmp_path / "rally_desktop/rules" / name).write_text("edited = True")
    assert compile_rules.extensions() == {}
    compile_rules.main()
    assert len(runs) == 2 and compile_rules.is_current()
