"""The card editor's Test: a verdict on each card of a pack, filled in as bots play."""

from collections.abc import Callable

import pygame

from rally_desktop.content.cards import shipped_box
from rally_desktop.content.packs import Pack, with_packs
from rally_desktop.content.problems import BadFile
from rally_desktop.core.phrases import counted
from rally_desktop.table.simulation.verdicts import (
    MOST_GAMES,
    Finding,
    Progress,
    Verdict,
    judge,
    subjects_of,
)
from rally_desktop.ui.app import App
from rally_desktop.ui.editor import verdict_rows
from rally_desktop.ui.paint import palette
from rally_desktop.ui.scene import Size
from rally_desktop.ui.widgets import Decor, Label, Option, Sheet, cut_bottom, cut_top
from rally_desktop.ui.widgets.background import WORKERS, Background, draw_progress

_SEED = 1
"""Always the same deals, so that a changed result comes from a changed card."""
_METHOD = (
    "Two bots play each deal twice. One is dealt the card round after round, and then they swap. "
    "Choose a card to read its result."
)


class CardTest(Sheet):
    """A double click on a card closes it, and calls `on_card` with the card's name."""

    def __init__(
        self, app: App, pack: Pack, on_card: Callable[[str], object] | None = None
    ) -> None:
        super().__init__(app, "Is it fair?")
        self._on_card, self._chosen, self._most_games = on_card, "", MOST_GAMES
        self._nothing = "The pack has no cards to test yet."
        try:
            subjects = subjects_of([pack], with_packs(shipped_box(), [pack]))
        except BadFile as error:
            subjects, self._nothing = [], str(error)
        self.test = self._started([Finding(one) for one in subjects])

    def _started(self, findings: list[Finding]) -> Background[Progress]:
        reports = judge(findings, _SEED, WORKERS, self._most_games)
        return Background(self.app, reports, Progress(findings), self.refresh)

    def close(self) -> None:
        self.test.stop()

    def _cancel(self) -> None:
        self.test.stop()
        self.refresh()

    def _play_on(self) -> None:
        findings = self.test.latest.findings
        if not any(one.deals_wanted(self._most_games) for one in findings):
            self._most_games *= 2
        self.test = self._started(findings)
        self.refresh()

    def _choose(self, found: Finding) -> None:
        self._chosen = found.subject.name
        self.refresh()

    def _open(self, found: Finding) -> None:
        if self._on_card:
            self.dismiss()
            self._on_card(found.subject.name)

    def layout(self, size: Size) -> None:
        px, add, findings = self.app.px, self.form.add, self.test.latest.findings
        if not findings:
            room = self.frame(size, px(760), px(200))
            self.form.focus(self.button_row(room, [Option("Close", style="primary")])[0])
            add(Label(room, self._nothing, 25, wrap=True))
            return
        room = self.frame(size, px(1500), px(verdict_rows.HEIGHT) * len(findings) + px(210))
        self._add_foot(room)
        names = [one.subject.name for one in findings]
        chosen = names.index(self._chosen) if self._chosen in names else None
        words = _METHOD if chosen is None else verdict_rows.explained(findings[chosen])
        add(Label(cut_bottom(room, px(60), px(12)), words, 22, palette.MUTED, wrap=True))
        scale = cut_top(room, px(56))
        rows = add(verdict_rows.Rows(room, findings, px, self._choose, self._open, chosen))
        add(Decor(scale, rows.draw_scale))

    def _add_foot(self, room: pygame.Rect) -> None:
        px, progress = self.app.px, self.test.latest
        options = [Option("Close", style="primary")]
        if self.test.running:
            options.insert(0, Option("Cancel", self._cancel))
        elif any(one.deals_wanted(2 * self._most_games) for one in progress.findings):
            options.insert(0, Option("Play on", self._play_on))
        first = self.button_row(room, options)[0].rect
        foot = pygame.Rect(room.left, first.top, first.left - room.left - px(30), first.height)
        if self.test.running:
            bar = cut_bottom(foot, px(12), px(6))
            self.form.add(Decor(bar, lambda on, rect: draw_progress(on, rect, progress.share)))
        verdicts = [one.verdict for one in progress.findings]
        tally = ", ".join(f"{verdicts.count(one)} {one}" for one in Verdict if one in verdicts)
        self.form.add(Label(foot, f"{counted(progress.games, 'game')}: {tally}", 24, face="bold"))
