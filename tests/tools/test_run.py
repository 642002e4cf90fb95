"""When tools/run.py makes .venv, installs and prints. The commands are recorded, not run."""

import pytest

from tools import run


@pytest.fixture
def steps(tmp_path, monkeypatch):
    venv = tmp_path / ".venv"
    places = {"ROOT": tmp_path, "VENV": venv, "PYTHON": venv / "python", "RECEIPT": venv / "r"}
    for name, path in places.items():
        monkeypatch.setattr(run, name, path)
    (tmp_path / "pyproject.toml").write_text("first")
    taken = []

    def step(_news, command, _failure):
        taken.append("venv" if "venv" in command else command[-1])
        venv.mkdir(exist_ok=True)
        (venv / "pyvenv.cfg").write_text(f"home = {tmp_path}", encoding="utf-8")
        run.PYTHON.touch()

    monkeypatch.setattr(run, "step", step)
    monkeypatch.setattr(run, "has_pip", lambda: True)
    run.prepare("test")
    assert taken == ["venv", ".[test]"]
    taken.clear()
    return taken


def test_nothing_is_installed_twice(steps):
    run.prepare()
    run.prepare("test")
    assert steps == []


def test_a_new_extra_joins_the_old(steps):
    run.prepare("build")
    assert steps == [".[build,test]"]


def test_a_changed_project_is_installed_again(steps):
    (run.ROOT / "pyproject.toml").write_text("second")
    run.prepare()
    assert steps == [".[test]"]


def test_the_pointer_to_the_project_does_not_spell_out_its_folder(steps):
    pointer = run.VENV / "Lib" / "site-packages" / "_editable_impl_rally_desktop.pth"
    pointer.parent.mkdir(parents=True)
    pointer.write_text("C:/Users/Zoë/rally", encoding="utf-8")
    run.prepare("build")
    assert (pointer.parent / pointer.read_text(encoding="ascii")).resolve() == run.ROOT


def test_an_environment_made_by_hand_is_kept(steps):
    run.RECEIPT.unlink()
    run.prepare()
    assert steps == ["."]


def test_a_moved_environment_is_made_again(steps):
    run.RECEIPT.write_text('["elsewhere", "first", []]')
    run.prepare()
    assert steps == ["venv", "."]


def test_an_environment_without_its_python_is_made_again(steps):
    run.PYTHON.unlink()
    run.prepare()
    assert steps == ["venv", "."]


@pytest.fixture(params=[True, False], ids=["printing works", "printing fails"])
def printings(steps, monkeypatch, request):
    monkeypatch.setattr(run, "PRINTED", run.VENV / "printed.txt")
    (run.ROOT / "art/cards").mkdir(parents=True)
    (run.ROOT / "art/cards/cog.svg").write_text("first")
    (run.ROOT / "art/prints.zip").touch()
    monkeypatch.setattr(run, "attempt", lambda news, _command: steps.append(news) or request.param)
    run.print_art()
    assert len(steps) == 1
    return steps


def test_unchanged_art_is_not_printed_again(printings):
    run.print_art()
    assert len(printings) == 1


def test_changed_art_and_lost_prints_are_printed_again(printings):
    (run.ROOT / "art/cards/cog.svg").write_text("second")
    run.print_art()
    (run.ROOT / "art/prints.zip").unlink()
    run.print_art()
    assert len(printings) == 3
