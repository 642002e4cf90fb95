"""Works the app as a player does, through SDL's event queue, without a screen."""

from dataclasses import replace

import pygame

from rally_desktop.ui.app import WAKE
from rally_desktop.ui.loading_overlay import LoadingOverlay
from rally_desktop.ui.scenes.launch import new_app
from rally_desktop.ui.widgets import Button, Choice, Label, ScrollList, TextField

FRAME = 1 / 60
ODD_NAMES = ("A&B", "<img src=x>", "Zoë", "Дарья", "Wolfeschlegelsteinhausenbergerdorffwelch")
MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT, "alt": pygame.KMOD_LALT}


def point(place):
    return place.center if isinstance(place, pygame.Rect) else (round(place[0]), round(place[1]))


class Driver:
    """Each action is followed by a frame. A place is a point, or the middle of a Rect."""

    _open = None

    def __init__(self, first, size=(1280, 720), animated=False, drawing=True):
        Driver.close_any()
        self.app = new_app(size)
        Driver._open = self
        self.drawing = drawing
        self._buttons = set()
        if not animated:
            self.app.settings = replace(self.app.settings, animation_speed=0)
        pygame.event.clear()
        self.app.push(first(self.app))
        self.frame()

    @staticmethod
    def close_any():
        """There is one event queue, so there can be one window."""
        if Driver._open:
            Driver._open.close()

    def close(self):
        if Driver._open is self:
            Driver._open = None
            self.app.close()

    @property
    def scene(self):
        return self.app.scene

    # Time

    def frame(self, dt=FRAME):
        """One frame, and then all that it takes to set a table."""
        if self.app.phones:
            self.app.phones.tick()
        self.app.frame(pygame.event.get(), dt, drawing=self.drawing)
        if isinstance(self.scene, LoadingOverlay):
            while isinstance(self.scene, LoadingOverlay):
                self.app.frame([], FRAME, drawing=False)
            self.frame()

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))
        self.frame()

    def wait(self, seconds):
        for _ in range(max(1, round(seconds / 0.1))):
            self.frame(0.1)

    def settle(self, most=2000):
        """Run frames until the loop would go to sleep."""
        for _ in range(most):
            self.frame(0.1)
            if not self.scene.animating and not pygame.event.peek(WAKE):
                return
        raise AssertionError(f"{type(self.scene).__name__} never comes to rest")

    # The mouse

    def move(self, place):
        pos, (x, y) = point(place), self.app.mouse
        buttons = tuple(int(button in self._buttons) for button in (1, 2, 3))
        self.post(pygame.MOUSEMOTION, pos=pos, rel=(pos[0] - x, pos[1] - y), buttons=buttons)

    def press(self, place, button=1, quickly=False):
        if point(place) != self.app.mouse:
            self.move(place)
        if not quickly:
            self.app.time += 0.5  # Two clicks in one place are not a double click.
        self._buttons.add(button)
        self.post(pygame.MOUSEBUTTONDOWN, pos=point(place), button=button)

    def release(self, place=None, button=1):
        if place is not None and point(place) != self.app.mouse:
            self.move(place)
        self._buttons.discard(button)
        self.post(pygame.MOUSEBUTTONUP, pos=self.app.mouse, button=button)

    def click(self, place, button=1):
        self.press(place, button)
        self.release(place, button)

    def double_click(self, place):
        self.click(place)
        self.press(place, quickly=True)
        self.release(place)

    def drag(self, start, end, button=1):
        self.press(start, button)
        self.move(pygame.Vector2(point(start)).lerp(point(end), 0.5))
        self.release(end, button)

    def wheel(self, steps, pos=None, quickly=False):
        """With the button events that SDL sends beside it."""
        if pos is not None:
            self.move(pos)
        self.app.time += 0 if quickly else 0.5  # Two notches are not one swipe.
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=self.app.mouse, button=4 if steps > 0 else 5))
        self.post(
            pygame.MOUSEWHEEL, x=0, y=int(steps), precise_x=0.0, precise_y=steps, flipped=False
        )

    # The keyboard

    def key(self, *chords):
        """Press and release each in turn: `r`, `return`, `ctrl+z`."""
        for chord in chords:
            self.key_down(chord)
            self.key_up(chord)

    def key_down(self, chord):
        *held, name = chord.split("+") if chord != "+" else [chord]
        mod = sum(MODIFIERS.get(each, 0) for each in (*held, name))
        letter = name if len(name) == 1 and "ctrl" not in held else ""
        self.post(pygame.KEYDOWN, key=self._code(name), mod=mod, unicode=letter, scancode=0)

    def key_up(self, chord):
        name = chord.split("+")[-1] or "+"
        self.post(pygame.KEYUP, key=self._code(name), mod=0, unicode="", scancode=0)

    @staticmethod
    def _code(name):
        return pygame.key.key_code(f"left {name}" if name in MODIFIERS else name)

    def type(self, text):
        for letter in text:
            pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=letter))
        self.frame()

    # The window

    def resize(self, size):
        self.app.window.size = size
        self.frame()

    def blur(self):
        self._buttons.clear()
        self.post(pygame.WINDOWFOCUSLOST)

    def shot(self, path):
        self.app.draw()
        pygame.image.save(self.app.surface, path)

    # Widgets, by what they show

    def _places(self):
        self.scene.arrange(self.app.size)
        for widget in self.scene.form.widgets:
            if isinstance(widget, Button):
                yield widget.label, widget, widget.rect
            elif isinstance(widget, TextField):
                yield widget.placeholder, widget, widget.rect
            elif isinstance(widget, Choice):
                for value, rect in widget.segments().items():
                    yield widget.options[value], widget, rect
            elif isinstance(widget, ScrollList):
                for index, item in enumerate(widget.items):
                    if widget.view.collidepoint(widget.cell(index).center):
                        yield widget.label(item), widget, widget.cell(index)

    def _find(self, label):
        found = [(widget, rect) for shown, widget, rect in self._places() if shown == label]
        assert found, f"no {label!r} among {self.labels()}"
        return found[0]

    def labels(self):
        """Of buttons, toggles, segments and the rows in view; for a field, its placeholder."""
        return [shown for shown, _, _ in self._places()]

    def words(self):
        return [each.words for each in self.scene.form.widgets if isinstance(each, Label)]

    def says(self, words):
        """Whether they are in a label, or in the text of a dialog."""
        shown = [*self.words(), getattr(self.scene, "words", "")]
        return any(words in each for each in shown if isinstance(each, str))

    def place(self, label):
        return self._find(label)[1]

    def widget(self, label):
        return self._find(label)[0]

    def click_button(self, label):
        widget, rect = self._find(label)
        assert not widget.reason, f"{label!r} is disabled: {widget.reason}"
        self.click(rect)

    def tab_to(self, label):
        """Reach a widget by the keyboard alone."""
        for _ in range(len(self.scene.form.widgets) + 1):
            if self.scene.form.focused is self.widget(label):
                return
            self.key("tab")
        raise AssertionError(f"Tab never reaches {label!r}")
