"""Eight scripted phones on loopback play at once, while the table is drawn at 1920x1080.

They join a new race, for the first load, and then take over a race of bots in its fourth round. In
a process of their own, each looks at a target and taps it, faster than a person, with its pictures.
"""

import tempfile
import time
from collections import Counter
from concurrent.futures import FIRST_EXCEPTION, Future, ThreadPoolExecutor, wait
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from rally_desktop.cli.bench.screen import SIZE, apart
from rally_desktop.cli.bench.scripted_phone import Json, ScriptedPhone
from rally_desktop.cli.bench.timing import p99
from rally_desktop.controls.panel import Key, Outcome, Verb
from rally_desktop.controls.seat import AnyControls
from rally_desktop.phone import panels
from rally_desktop.phone.files import page_files
from rally_desktop.table import Player, Setup, Table
from rally_desktop.table.workers import worker_pool

if TYPE_CHECKING:
    from rally_desktop.ui.app import App

PHONES, SECONDS, DISCONNECTIONS = 8, 30.0, 200
_FIRST_ROUND = 4
_PAUSE = (0.1, 0.5)
"""Seconds before each message."""
_READING = 0.1
"""How often a card that is looked at is enlarged too."""

Tap = tuple[int, str, Key]


@dataclass
class Report:
    began: float = 0
    ended: float = 0
    over: bool = False
    """If one phone fails, the others must not wait for its seat for ever."""
    first_loads: list[int] = field(default_factory=list)
    answers: list[float] = field(default_factory=list)
    returns: list[float] = field(default_factory=list)
    taps: list[Tap] = field(default_factory=list)


class _Frame(NamedTuple):
    ended: float
    seconds: float
    """Of the processor, counting the server's thread."""
    animating: bool
    """Whether the next one is due at once."""


def measure() -> dict[str, float]:
    with tempfile.TemporaryDirectory() as home:
        return apart(partial(_host, SECONDS, DISCONNECTIONS), home)


def _host(seconds: float, disconnections: int) -> dict[str, float]:
    from rally_desktop.ui.app import App
    from rally_desktop.ui.paint.steps import finish
    from rally_desktop.ui.scenes.loading import loading
    from rally_desktop.ui.settings import Settings

    app = App(SIZE, Settings(tips=False))
    finish(loading())  # As the title screen has, on the way here.
    start = _serve(app, Table.new(Setup(players=(Player(),) * PHONES, seed=1)), 0, 0)
    table, done, frames = _in_mid_race(), _note_taps(), _time_frames(app)
    before = len(table.record.moves)
    report = _serve(app, table, seconds, disconnections)
    app.close()
    timed = [frame for frame in frames if report.began <= frame.ended <= report.ended]
    gaps = [late.ended - early.ended for early, late in pairwise(timed) if early.animating]
    sent = Counter(report.taps)
    return {
        "tap_ms_p99": p99(report.answers) * 1000,
        "frame_ms_p99": p99([frame.seconds for frame in timed]) * 1000,
        "frame_gap_ms_p99": p99(gaps) * 1000,
        "first_load_kb": max(start.first_loads) / 1000,
        "mid_race_load_kb": max(report.first_loads) / 1000,
        "phone_taps": sent.total(),
        "phone_moves": len(table.record.moves) - before,
        "disconnections": len(report.returns),
        "reconnect_ms_max": max(report.returns) * 1000,
        "taps_lost": (sent - done).total(),
        "taps_doubled": (done - sent).total(),
    }


def _serve(app: "App", table: Table, seconds: float, disconnections: int) -> Report:
    from rally_desktop.ui import phones
    from rally_desktop.ui.scenes.starting import table_scene

    phones.stop(app)
    app.only(table_scene(app, table))
    with redirect_stdout(None):  # It prints the link.
        server = phones.start(app, table, "127.0.0.1", 0)
    with worker_pool() as process:
        playing = process.submit(_play, server.port, server.code, seconds, disconnections)
        playing.add_done_callback(lambda _: app.wake())
        app.loop(until=playing.done)
    return playing.result()


def _in_mid_race() -> Table:
    table = Table.new(Setup(players=(Player(bot="normal"),) * PHONES, seed=1))
    while table.record.game.round < _FIRST_ROUND:
        table.tick(0)
        table.wait()
    for seat in range(PHONES):
        table.change_seat(seat, None)
    return table


def _note_taps() -> Counter[Tap]:
    """Every tap that reaches the controls of a phone's seat from now on."""
    done, controls_for = Counter[Tap](), panels.controls_for

    def noting(table: Table, seat: int) -> AnyControls:
        controls = controls_for(table, seat)
        act = controls.act

        def noted(verb: Verb, key: Key, revision: int) -> Outcome:
            done[seat, verb, key] += 1
            return act(verb, key, revision)

        vars(controls)["act"] = noted
        return controls

    vars(panels)["controls_for"] = noting
    return done


def _time_frames(app: "App") -> list[_Frame]:
    spans, frame = [], app.frame

    def timed(*args: Any) -> None:
        began = time.process_time()
        frame(*args)
        spans.append(_Frame(time.time(), time.process_time() - began, app.scene.animating))

    vars(app)["frame"] = timed
    return spans


# The phones' process


def _play(port: int, code: str, seconds: float, disconnections: int) -> Report:
    """First they play undisturbed, which is what is timed, and then their lines begin to fail."""
    report = Report()
    with ThreadPoolExecutor(PHONES) as threads:
        players = [*threads.map(partial(_Player, port, code, report), range(PHONES))]
        report.began = time.time()
        report.ended = report.began + seconds
        playing = [threads.submit(player.play, disconnections) for player in players]
        wait(playing, return_when=FIRST_EXCEPTION)
        report.over = True
    for one in playing:
        one.result()
    return report


def _first_load() -> list[str]:
    """Every file of the page, and the fonts that they name."""
    files = page_files()
    text = b"".join(file.content for file in files.values() if file.media_type.startswith("text"))
    return [path for path in files if not path.startswith("/fonts") or path[1:].encode() in text]


class _Player(ScriptedPhone):
    def __init__(self, port: int, code: str, report: Report, seat: int) -> None:
        super().__init__(port)
        self._report, self._seat, self._chance = report, seat, Random(seat)
        self._fetched: set[str] = set()
        self._browser = ThreadPoolExecutor(6)
        """A browser fetches so many files at once."""
        page = sum(len(self.fetch(path, "Accept-Encoding: gzip")) for path in _first_load())
        self.hello(code)
        self.send("sit", seat=seat, name=f"Phone {seat + 1}")
        self.wait(lambda: "panel" in self.screen)
        page, pictures = page + len(self.recording), self._fetch_pictures()
        # Waiting answers the table's pings, as a browser does, or it would hang up.
        self.wait(lambda: all(picture.done() for picture in pictures))
        report.first_loads.append(page + sum(len(picture.result()) for picture in pictures))
        self.wait(lambda: len(report.first_loads) == PHONES)

    def play(self, disconnections: int) -> None:
        report = self._report
        while time.time() < report.ended:
            if tap := self._think(*_PAUSE):
                card = (self._timed(self.preview(tap[1]))["preview"] or {}).get("card")
                if card and self._chance.random() < _READING:
                    self.pictures.add(card["large"])
            if tap and self._think(*_PAUSE):
                self._timed(self._tap(*tap))
        while len(report.returns) < disconnections:
            if report.over or self.screen["panel"]["result"]:
                break
            if tap := self._think(0, _PAUSE[0]):
                self._tap_and_fall(self._tap(*tap))
        self._browser.shutdown()
        self.socket.close()

    def _think(self, least: float, most: float) -> tuple[str, Any] | None:
        self._fetch_pictures()
        self.heard.clear()
        self.recording.clear()
        until = time.monotonic() + self._chance.uniform(least, most)
        self.wait(lambda: time.monotonic() > until)
        return self.choose(self._chance)

    def _fetch_pictures(self) -> list[Future[bytes]]:
        new, self._fetched = self.pictures - self._fetched, set(self.pictures)
        return [self._browser.submit(self.fetch, address) for address in new]

    def _tap(self, verb: str, key: Any) -> Json:
        self._report.taps.append((self._seat, verb, key if isinstance(key, str) else tuple(key)))
        return self.act(verb, key)

    def _timed(self, request: Json) -> Json:
        began = time.perf_counter()
        answer = self.answer(request)
        self._report.answers.append(time.perf_counter() - began)
        return answer

    def _tap_and_fall(self, act: Json) -> None:
        """The line fails before the tap leaves, or at any time after, with or without a word."""
        chance, old = self._chance, self.socket
        if chance.random() < 0.75:
            self.send(**act)
            time.sleep(chance.uniform(0, 0.03))
        if chance.random() < 0.5:
            old.close()
        began = time.perf_counter()
        self.hello()
        self._report.returns.append(time.perf_counter() - began)
        old.close()
        self.answer(act)
