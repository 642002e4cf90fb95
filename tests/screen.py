"""The `screen` fixture: a real window on a virtual screen, worked with a real mouse and keys."""

import mmap
import os
import subprocess
import time

import pytest

from tests.programs import need

PATIENCE_S = 60


class Screen:
    """One program at a time. Coordinates are pixels from its window's top left corner."""

    def __init__(self, display, folder):
        self._display = display
        self._log = folder / "screen.log"
        self._framebuffer = folder / "Xvfb_screen0"
        self._app = None
        self._window = None

    def open(self, command, env=None, cwd=None):
        """Start the program and wait for its window."""
        self.close()
        env = dict(os.environ if env is None else env) | {
            "DISPLAY": self._display,
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",  # software OpenGL makes each flip slow
        }
        with self._log.open("w") as log:
            self._app = subprocess.Popen(command, env=env, cwd=cwd, stdout=log, stderr=log)
        self._window = self.wait_for(self._focused_window, "a window")

    def wait_for(self, condition, what):
        """The condition's first true value. Fails if the program ends or patience runs out."""
        deadline = time.monotonic() + PATIENCE_S
        while not (value := condition()):
            if not self.running or time.monotonic() > deadline:
                pytest.fail(f"Waited in vain for {what}.\n{self.output}")
            time.sleep(0.05)
        return value

    @property
    def running(self):
        return self._app.poll() is None

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    def glimpse(self):
        """A thin, even sample of the screen's bytes: enough to tell one picture from another."""
        with self._framebuffer.open("rb") as file:
            return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)[::1009]

    def resize(self, width, height):
        self._do("windowmove", self._window, 0, 0, "windowsize", self._window, width, height)

    def move(self, x, y):
        self._do("mousemove", "--window", self._window, x, y, "sleep", 0.05)

    def click(self, x, y, button=1):
        self.move(x, y)
        self._do("click", button)

    def drag(self, start, end):
        self.move(*start)
        self._do("mousedown", 1)
        self.move((start[0] + end[0]) // 2, (start[1] + end[1]) // 2)
        self.move(*end)
        self._do("mouseup", 1)

    def key(self, *keys):
        """By xdotool's names: r, Return, ctrl+s."""
        self._do("key", *keys)

    def layout(self, name):
        """Of the keyboard. Keys are then pressed by their places: X's numbers, such as 56 for B."""
        subprocess.run([need("setxkbmap"), "-display", self._display, name], check=True)

    def type(self, words):
        self._do("type", "--", words)

    def quit(self):
        """Ask the program to leave once it has taken the input so far. Returns its exit status."""
        self._app.terminate()  # SDL queues this as it does a click on the window's close button
        return self._app.wait(PATIENCE_S)

    def workers(self):
        """The ids of the worker processes that the program has started."""
        search = [need("pgrep"), "--parent", str(self._app.pid), "--full", "multiprocessing-fork"]
        return subprocess.run(search, capture_output=True, text=True).stdout.split()

    def close(self):
        if self._app is not None:
            _stop(self._app)

    def _focused_window(self):
        """With no window manager, nobody else gives a window the keyboard."""
        found = self._do("search", "--onlyvisible", "--class", ".", check=False).stdout.split()
        if found and self._do("windowfocus", found[-1], check=False).returncode == 0:
            return found[-1]
        return None

    def _do(self, *words, check=True):
        return subprocess.run(
            ["xdotool", *map(str, words)],
            env=os.environ | {"DISPLAY": self._display},
            capture_output=True,
            text=True,
            check=check,
            timeout=PATIENCE_S,
        )


def _stop(process):
    process.terminate()
    try:
        process.wait(5)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


@pytest.fixture
def screen(tmp_path):
    need("xdotool")
    # -displayfd has the server pick a free display, and name it once it is ready.
    options = ["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1920x1080x24"]
    options += ["-fbdir", tmp_path]
    with subprocess.Popen(
        [need("Xvfb"), *options], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            number = server.stdout.readline().strip()
            assert number, "Xvfb did not start"
            made = Screen(f":{number}", tmp_path)
            yield made
            made.close()
        finally:
            _stop(server)
