import os

import pytest

from rally_desktop.table.bot_worker import BotWorker

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(autouse=True)
def rally_home(tmp_path, monkeypatch):
    """No test reads or writes the real user's folder."""
    home = tmp_path / "rally-home"
    monkeypatch.setenv("RALLY_HOME", str(home))
    return home


@pytest.fixture(autouse=True)
def no_wait_for_the_disk(monkeypatch):
    """Only a power cut could tell, and a game saves after every move."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture
def prompt_thinking(monkeypatch):
    """A hint comes in the next frame however busy the machine is, so a seed gives one run."""
    answer = BotWorker.answer
    monkeypatch.setattr(BotWorker, "answer", lambda self, seat: self.wait() or answer(self, seat))
