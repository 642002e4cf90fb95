import pytest

from rally_desktop.table.autosave import Autosave
from rally_desktop.ui.paint import stand_ins


@pytest.fixture(autouse=True)
def no_earlier_names(monkeypatch):
    monkeypatch.setattr(stand_ins, "_stand_ins", {})


@pytest.fixture(autouse=True)
def prompt_saving(monkeypatch):
    """The driver's time is made up, so a frame waits for the disk instead of outrunning it."""
    monkeypatch.setattr(Autosave, "busy", property(lambda autosave: bool(autosave.catch_up())))
