import pygame
import pytest

from rally_desktop.content.editing.opening import read_work
from rally_desktop.ui.editor import file_watcher
from rally_desktop.ui.scene import Scene
from rally_desktop.ui.scenes.crash import report_crash
from rally_desktop.ui.scenes.editor import editor_scene
from tests.driver import Driver


@pytest.fixture(autouse=True)
def files_are_looked_at_only_when_a_test_asks(monkeypatch):
    """Or, on a slow machine, "Reload?" would come between two of its steps."""
    monkeypatch.setattr(file_watcher, "LOOK_EVERY", 3600)


def photograph(folder):
    picture = pygame.Surface((900, 600))
    picture.fill("orange", (100, 100, 400, 300))
    pygame.image.save(picture, path := folder / "our cow.JPG")
    return path


class EditorDriver(Driver):
    def at(self, point):
        """The pixel of a point on the table."""
        return self.scene.canvas.projection.point(point)

    def click_at(self, *points):
        for point in points:
            self.click(self.at(point))

    def place_of(self, label):
        return self._find(label)[1]

    def save_as(self, name):
        self.key("ctrl+shift+s")
        self.type(name)
        self.key("return")

    def crash(self):
        report_crash(self.app, RuntimeError("a fault"))

    def toasts(self):
        self.frame()
        return " ".join(line for tip in self.app.toasts.showing for line in tip.lines)


@pytest.fixture
def edit():
    """Opens the editor, on a file or on a new course, above an empty scene."""
    drivers = []

    def open_on(path=None, drawing=False):
        drivers.append(driver := EditorDriver(Scene, drawing=drawing))
        driver.app.push(editor_scene(driver.app, path and read_work(path)))
        driver.frame()
        return driver

    yield open_on
    for driver in drivers:
        driver.close()
