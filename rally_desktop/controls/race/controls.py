"""A racer's controls. Each module beside this one gives the targets of one part of the bench."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from rally_desktop.controls.panel import Key, Notice, Preview, Style
from rally_desktop.controls.race import (
    building,
    choices,
    dashboard,
    dice,
    keys,
    losses,
    notices,
    plays,
    prompts,
    stash,
    sweep,
    tips,
    venting,
)
from rally_desktop.controls.race.pending import Confirm, HeldCard, HeldCog, HeldDice, Way
from rally_desktop.controls.race.preview import topic_of
from rally_desktop.controls.race.state import RacePanel, RaceState
from rally_desktop.controls.seat import Touch
from rally_desktop.rules import Move
from rally_desktop.rules import moves as m
from rally_desktop.rules.advice import machine_after
from rally_desktop.rules.machine import Fitted
from rally_desktop.rules.questions import Ask
from rally_desktop.rules.state import Phase
from rally_desktop.table.access import TableAccess


class RaceControls(RaceState):
    same_idea = staticmethod(keys.same_idea)

    def __init__(self, table: TableAccess, seat: int) -> None:
        super().__init__(table, seat)
        self._read: set[tuple[int, Notice]] = set()
        self._unread: list[tuple[int, Notice]] = []

    def keys_for(self, move: Move) -> list[Key]:
        self.panel()
        return keys.keys_for(self, move)

    def make_panel(self, **shared: Any) -> RacePanel:
        return RacePanel(
            **shared,
            prompt=prompts.prompt(self),
            tips=tips.subjects(self) if self.acting else (),
            me=self.me,
            machine=self.machine,
            loose=self.loose,
            pool=tuple(self.pending.pool),
            stash_open=self.pending.stash_open,
            sweeping=self.pending.sweep is not None,
            asked=self.asked,
            confirm=self.pending.confirm,
        )

    def notice(self) -> Notice | None:
        return self._unread[0][1] if self._unread else notices.of_the_end(self.table, self.game)

    def touches(self) -> Iterator[Touch]:
        if not isinstance(self.held, HeldCard):
            yield from map(self._part, self.machine)
        elif self.held.source == "part":
            yield losses.bin_for(self, self.held.number)
        for module in (building, dice, venting, stash, choices, plays, dashboard, sweep):
            yield from module.touches(self)
        if self.pending.confirm:
            yield from self._answers(self.pending.confirm)
        befallen = notices.befallen(self.table, self.game, self.seat) if self.acting else []
        self._unread = [notice for notice in befallen if notice not in self._read]
        if self._unread:
            first, *more = self._unread
            label = f"Next: {len(more)} more to read" if more else "Noted"
            yield Touch(notices.READ, label, press=partial(self._read.add, first))

    def _part(self, fitted: Fitted) -> Touch:
        touch = self._use_of(fitted)
        touch.label, touch.topic = fitted.card.name, topic_of(fitted.card)
        touch.preview = touch.preview or partial(Preview, card=fitted)
        if self.may_arrange and not self.held:
            touch.lift = partial(self.hold, HeldCard(fitted.card, "part", fitted.id, fitted.turn))
            touch.remove = partial(losses.lose, self, fitted.id)
        return touch

    def _use_of(self, fitted: Fitted) -> Touch:
        """What a click or a drop on a part means just now."""
        key, asked = ("part", fitted.id), self.asked
        if isinstance(self.held, HeldDice):
            return dice.part_for_held(self, fitted, self.held)
        if self.held == HeldCog(m.Raise):
            return dice.part_for_a_cog(self, fitted)
        if self.held or not self.takes_input:
            return Touch(key)
        if self.must_lose_part:
            return losses.owed_part(self, fitted)
        if asked and asked.ask is Ask.SLOTTED_DIE:
            parts = {answer.part for answer in asked.answers if isinstance(answer, m.ChooseDie)}
            return Touch(key, mark="" if fitted.id in parts else "dim")
        if asked:
            subject = getattr(asked.task, "part", None) == fitted.id
            asking = subject and asked.ask in (Ask.GROUP, Ask.ORDER)
            return Touch(key, mark="asked" if asking else "")
        if self.game.phase is Phase.VENT:
            return venting.part_for_a_click(self, fitted)
        return dice.part_for_a_click(self, fitted)

    def _answers(self, confirm: Confirm) -> Iterator[Touch]:
        for number, way in enumerate(confirm.ways):
            yield Touch(
                ("way", number),
                way.label,
                partial(self._outcome_of, way),
                press=partial(self._accept, way),
                style=way.style,
                likely=way.style == "primary",
            )
        safest = all(way.style != "primary" for way in confirm.ways)
        style: Style = "primary" if safest else "plain"
        yield Touch(
            ("way", "no"), confirm.refusing, press=self.put_back, style=style, likely=safest
        )

    def _outcome_of(self, way: Way) -> Preview:
        machine, doomed = machine_after(self.me, way.moves[-1])
        return Preview(machine=self.slots.shown(machine), doomed=tuple(doomed))

    def _accept(self, way: Way) -> None:
        self.put_back()
        self.submit(*way.moves)
