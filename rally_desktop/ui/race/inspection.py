"""Each seat's machine in turn, opened over the table."""

from functools import partial

import pygame

from rally_desktop.controls.race.pending import in_order
from rally_desktop.core.phrases import counted, signed
from rally_desktop.rules.machine import Fitted
from rally_desktop.rules.state import Game
from rally_desktop.ui.app import App
from rally_desktop.ui.form import is_key
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.cards import card_face
from rally_desktop.ui.paint.dice import die_face
from rally_desktop.ui.paint.panels import draw_focus, draw_panel
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.paint.tooltip import draw_tooltip
from rally_desktop.ui.race.bench import Bench, draw_machine, pool_rects
from rally_desktop.ui.race.dashboard import standing
from rally_desktop.ui.race.zoom import card_tooltip
from rally_desktop.ui.scene import Size
from rally_desktop.ui.widgets import Label, Option, Sheet, cut_top

_WAYS = {"Previous": -1, "Next": 1}


class Inspection(Sheet):
    def __init__(self, app: App, game: Game, seat: int) -> None:
        super().__init__(app, "")
        self._game, self._seat = game, game.seats[seat]
        self._bench, self._pool = Bench(), pygame.Rect()
        self._keyed: int | None = None
        """The part that the arrow keys have reached."""
        self._pressed = "Close"

    def layout(self, size: Size) -> None:
        px, seat = self.app.px, self._seat
        self.title = (
            seat.inventor if seat.name in seat.inventor else f"{seat.name}: {seat.inventor}"
        )
        room = self.frame(size, px(1500), px(900))
        facts = [standing(self._game, seat), f"Gauge {signed(seat.gauge)}"]
        facts += [counted(seat.cogs, "Cog"), counted(len(seat.stash), "Boost")]
        self.form.add(Label(cut_top(room, px(34), px(10)), " · ".join(facts), align="centre"))
        options = [Option(label, partial(self._turn_to, label)) for label in _WAYS]
        buttons = self.button_row(room, [*options, Option("Close", style="primary")])
        self.form.focus(next(button for button in buttons if button.label == self._pressed))
        first = buttons[0].rect
        self._pool = first.move_to(left=room.left, width=first.left - room.left - px(20))
        self._bench.frame(seat.machine, room, px(220))

    def _turn_to(self, way: str) -> None:
        seats = self._game.seats
        self._seat = seats[(self._seat.index + _WAYS[way]) % len(seats)]
        self._keyed, self._pressed = None, way
        self.refresh()

    def receive(self, event: pygame.Event) -> None:
        if is_key(event, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN):
            step = -1 if event.key in (pygame.K_LEFT, pygame.K_UP) else 1
            self._keyed = 0 if self._keyed is None else self._keyed + step
        elif event.type == pygame.MOUSEBUTTONDOWN and not self.plate.collidepoint(event.pos):
            self.dismiss()
        else:
            self._keyed = None if event.type == pygame.MOUSEMOTION else self._keyed
            super().receive(event)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        draw_panel(surface, self._bench.area, palette.BLUEPRINT, palette.EDGE, self.app.px(12))
        pool = in_order(self._seat.pool)
        for die, rect in zip(
            pool, pool_rects(len(pool), self._pool, self._pool.height), strict=True
        ):
            surface.blit(die_face(die, rect.width), rect)
        self.form.deferred.draw(
            surface, self._bench.area, "machine", self._paint_machine, self._seat.index
        )

    def _paint_machine(self, surface: pygame.Surface) -> Steps:
        machine, (x, y) = self._seat.machine, self._bench.area.topleft
        rects = {part.id: self._bench.rect(part.cell).move(-x, -y) for part in machine}
        for part in machine:
            card_face(part.card, rects[part.id].width, pipes=part.valves)
            yield
        draw_machine(surface, machine, rects)

    def draw_above(self, surface: pygame.Surface) -> None:
        if fitted := self._pointed():
            rect, scale = self._bench.rect(fitted.cell), self.app.scale
            draw_focus(surface, rect, scale)
            draw_tooltip(surface, card_tooltip(fitted.card, scale), rect, scale)

    def _pointed(self) -> Fitted | None:
        parts = sorted(self._seat.machine, key=lambda part: part.cell[::-1])
        if self._keyed is not None:
            return parts[self._keyed % len(parts)]
        mouse = self.app.mouse
        return next((one for one in parts if self._bench.rect(one.cell).collidepoint(mouse)), None)
