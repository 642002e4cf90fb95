"""Rig's table."""

from collections.abc import Callable, Iterator, Sequence

import pygame

from rally_desktop import rig
from rally_desktop.controls.panel import Key, Panel
from rally_desktop.controls.rig.controls import RigControls
from rally_desktop.controls.rig.held import Held, source
from rally_desktop.controls.rig.places import Place
from rally_desktop.controls.rig.words import caption, short_names
from rally_desktop.rig import Event, Game
from rally_desktop.rig.events import Arranged, Queued, Zone
from rally_desktop.rig.moves import Take
from rally_desktop.rig.pieces import COLOURS, Token
from rally_desktop.rig.questions import on_offer
from rally_desktop.rig.state import Phase, rival
from rally_desktop.rig.words import PHASE_GISTS
from rally_desktop.table import Client
from rally_desktop.ui import sound
from rally_desktop.ui.app import App
from rally_desktop.ui.form import is_key
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import draw_centred
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.rig import art
from rally_desktop.ui.rig.animation import Animation, alike, retell
from rally_desktop.ui.rig.frame_state import Moment
from rally_desktop.ui.rig.layout import Plan
from rally_desktop.ui.rig.painter import draw_moment, prerender
from rally_desktop.ui.rig.quick_reference import HEIGHT, quick_reference
from rally_desktop.ui.tabletop.host import Host
from rally_desktop.ui.tabletop.scene import TableScene
from rally_desktop.ui.widgets import Button, cut_right, cut_top

_PILLS = {Phase.ROLL: "Roll", Phase.CANCEL: "Roll", Phase.POP: "Resolve", Phase.RESOLVE: "Resolve"}
_PILLS |= {Phase.COLLECT: "Collect", Phase.OVER: ""}
_HELD_SIZE, _SIDEBAR, _LEAST_LOG = 100, 400, 230
_HURRY_FROM = 3.0
"""Seconds behind the game."""
_NO_STOPS = ("stage", "queue", "their queue", ("score", 0), ("score", 1))


class RigScene(TableScene[Panel]):
    controls_type = RigControls
    topic = "rig"
    side: pygame.Rect
    """Where the quick reference lies."""
    phases = PHASE_GISTS
    keys = (
        ("1 to 6", "Pick up that colour; with Shift, action side up"),
        ("R, wheel, right click", "Turn a held or newly queued token over"),
        ("Double click", "Send a token to the back of your queue"),
        ("E", "End your turn"),
    )

    def __init__(self, app: App, client: Client, host: Host) -> None:
        super().__init__(app, client, host)
        self.plan, self.animation = Plan(0, 0, *app.size), Animation()
        self._told = self.game
        self._dropped = False
        self._returning: tuple[Token, pygame.Rect] | None = None

    @property
    def game(self) -> Game:
        game: Game = self.panel.game
        return game

    @property
    def held(self) -> Held | None:
        held: Held | None = self.panel.held
        return held

    # Words and layout

    def heading(self) -> tuple[str, str]:
        game = self.animation.beat.after if self.animation.beat else self.game
        return f"Round {game.round or 'Zero'}", _PILLS[game.phase]

    def prompt(self) -> str:
        if beat := self.animation.beat:
            return caption(beat.after, beat.event)
        return self.host.prompt() or self.panel.prompt

    def divide(self, least_log: Callable[[int], int]) -> pygame.Rect:
        px = self.app.px
        log = cut_right(self.board, px(_SIDEBAR))
        spare = log.height - max(px(_LEAST_LOG), least_log(log.width))
        self.side = cut_top(log, px(HEIGHT) * (px(HEIGHT) <= spare * 0.7))
        return log

    def lay_table(self) -> None:
        self.plan = Plan(*self.board)
        for key in self.panel.targets:
            if key != "finish" and (rect := self._place_of(key)):
                spot = self.spot(key, rect)
                spot.stop = key not in _NO_STOPS and not spot.double
                spot.tip = None if self.busy else spot.tip
                if spot.kind == "slot":  # It catches a token from a little way off.
                    spot.outline, spot.rect = rect, rect.inflate(0, rect.height // 3)
        if "finish" in self.panel.targets and self.client.people:
            self.button("finish", self.plan.button, 30)
        elif self.game.over and not self.busy:
            for label, press, _, style in self.host.commands():
                self.command(Button(self.plan.button, label, press, style, size=27))

    def _place_of(self, key: Key) -> pygame.Rect | None:
        plan, seat = self.plan, self.shown
        match key:
            case Place():
                return plan.token(self.game, key)
            case ("die", int(owner), int(number)):
                return plan.die(owner, number)
            case ("score", int(owner)):
                return plan.score(owner)
            case ("slot", int(slot)) if self.held:
                return plan.slot(seat, slot, len(self.held.queue_with(self.game, slot)))
            case "queue" | "their queue":
                return plan.queue(seat if key == "queue" else rival(seat))
        return {"stage": plan.stage, "finish": plan.button}.get(str(key))

    def rect_of(self, key: Key) -> pygame.Rect | None:
        lifted = self.held is not None and key == self.held.origin
        return None if self.busy or lifted else self._place_of(key)

    def held_outline(self) -> pygame.Rect | None:
        spot, queue = self.pointer.spot, self.held and self.plan.queue(self.held.seat)
        return queue if spot and queue and queue.collidepoint(spot.rect.center) else None

    def tip_avoids(self) -> Sequence[pygame.Rect]:
        """The row that is pointed at, and whatever could be chosen."""
        row = self.pointer.spot and self.pointer.spot.rect.inflate(2 * self.board.width, 0)
        return [*self._answers().values(), *([row] if row else [])]

    def _answers(self) -> dict[Key, pygame.Rect]:
        lit = (key for key, target in self.panel.targets.items() if target.mark == "lit")
        return {key: rect for key in lit if (rect := self._place_of(key))}

    # Drawing

    def prerender(self, surface: pygame.Surface) -> Steps:
        self.arrange(surface.size)
        yield
        yield from prerender(Moment(surface, self.plan, self.game))
        yield from super().prerender(surface)

    def draw_table(self, surface: pygame.Surface) -> None:
        moment = Moment(surface, self.plan, self.game, calm=self.app.settings.reduced_motion)
        if beat := self.animation.beat:
            moment.game, moment.beat, moment.progress = beat.after, beat, self.animation.progress
        elif self.held:
            slot = self._slot_pointed_at(self.held)
            moment.game = self.held.pictured(self.game, slot)
            moment.ghost = None if slot is None else Place(Zone.QUEUE, self.held.seat, slot)
        if not beat and self.controls.acting and source(self.game, self.shown) is Zone.PILE:
            moment.offered = on_offer(self.game, self.shown)
        moment.rings = [] if beat else list(self._rings())
        clip = surface.get_clip()
        surface.set_clip(self.board.clip(clip))
        draw_moment(moment)
        surface.set_clip(clip)
        if self.side.height:
            surface.fill(palette.SIDEBAR, self.side)
            surface.blit(quick_reference(self.side.size, self.app.scale), self.side)

    def _rings(self) -> Iterator[tuple[pygame.Surface, tuple[int, int]]]:
        """The pile lights whole bins, so only the face that is pointed at gets a ring there."""
        pointed = None if self.pointer.by_keys else self.pointer.spot and self.pointer.spot.key
        for key, rect in self._answers().items():
            zone = key.zone if isinstance(key, Place) else None
            if key == pointed or zone is not Zone.PILE:
                die = zone is None and self.plan.felt.contains(rect)
                colour = palette.PARCHMENT if key == pointed else palette.GOOD
                yield art.ring(round(rect.width * 1.2), colour, square=die), rect.center

    def _slot_pointed_at(self, held: Held) -> int | None:
        key: Key = self.pointer.spot and self.pointer.spot.key
        if held.paying or key == "queue":
            return held.usual_slot(self.game)
        return next((slot for slot in held.slots(self.game) if key == ("slot", slot)), None)

    def draw_held(self, surface: pygame.Surface) -> None:
        if self.held and not self.held.paying:
            face = art.token_face(self.held.token, self.plan.px(_HELD_SIZE))
            spot = self.pointer.spot
            x, y = spot.rect.center if spot and spot.kind == "slot" else self.pointer.pos
            draw_centred(surface, art.shadow(face.width), (x, y + self.plan.px(6)))
            draw_centred(surface, face, (x, y - self.plan.px(8)))
        elif self._returning and self.tweens.busy:
            token, home = self._returning
            surface.blit(art.token_face(token, home.width), self.tweens.at("held", home))

    # Time

    def play_out(self, events: Sequence[Event], new_seat: bool) -> float:
        beats = retell(self._told, events, self.game)
        if not (beats or alike(self._told, self.game)):
            self.skip()
        self._told = self.game
        while self._dropped and beats and isinstance(beats[0].event, Queued | Arranged):
            del beats[0]  # The player has just done it by hand.
        self._dropped = False
        if self.app.duration(1):
            self.animation.beats += beats
        elif heard := [beat.sound for beat in beats if beat.sound]:
            sound.play(heard[-1])
        return self.app.duration(self.animation.seconds_left)

    def advance(self, dt: float) -> None:
        if not self.busy:
            return
        second, before = self.app.duration(1), self.animation.beat
        if self.client.on_phones:  # They wait for no animation, so it must keep up with them.
            dt *= max(1, second * self.animation.seconds_left / _HURRY_FROM)
        for beat in self.animation.advance(
            dt / second if second else self.animation.seconds_left + 1
        ):
            if beat.sound:
                sound.play(beat.sound)
        if self.animation.beat is not before:  # Each has its own line at the top.
            self.refresh()

    @property
    def busy(self) -> bool:
        return self.animation.beat is not None

    def untold_lines(self) -> int:
        names = short_names(self.game)
        return sum(bool(rig.narrate(beat.event, names)) for beat in self.animation.beats)

    def skip(self) -> None:
        if self.busy:
            self.animation.skip()
            self.refresh()

    # Input

    def let_fall(self, outline: pygame.Rect | None, dropped: bool, used: bool) -> None:
        self._dropped, self._returning = dropped and used, None
        if self._dropped:
            sound.play("drop")
        elif self.held and not used:
            home = self.plan.token(self.game, self.held.origin)
            self._returning = self.held.token, home
            self.tweens.put("held", home.move_to(center=self.pointer.pos))
            self.tweens.at("held", home)

    def key(self, event: pygame.Event) -> bool:
        if not self.controls.acting:
            return False
        if self.busy and event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN):
            self.skip()
            self.settle_spots()
        if is_key(event, pygame.K_e):
            self.put_back()
            self.click("finish")
        elif is_key(event, *range(pygame.K_1, pygame.K_1 + len(COLOURS))):
            self._pick_up(Token(COLOURS[event.key - pygame.K_1], self.app.shift))
        else:
            return False
        return True

    def _pick_up(self, token: Token) -> None:
        self.put_back()
        self.pointer.by_keys = True
        self.click(self.controls.keys_for(Take(self.shown, token))[0])
        if self.held and self.held.token != token:
            self.act("turn", "held", quietly=True)
