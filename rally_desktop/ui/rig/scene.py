"""Rig's table."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame

from rally_desktop import rig
from rally_desktop.rig import Event, Game, Move, words
from rally_desktop.rig.events import Arranged, Queued, Zone
from rally_desktop.rig.moves import Cancel, Done, FlipDie, FlipToken, Steal, Take
from rally_desktop.rig.pieces import COLOURS, Token
from rally_desktop.rig.questions import on_offer, question
from rally_desktop.rig.state import Phase, rival
from rally_desktop.rig.words import PHASE_GISTS
from rally_desktop.ui import sound
from rally_desktop.ui.form import is_key
from rally_desktop.ui.paint import palette
from rally_desktop.ui.paint.blocks import draw_centred
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.paint.tooltip import Tooltip
from rally_desktop.ui.rig import art, crib, spots, tips
from rally_desktop.ui.rig.hand import Held, source
from rally_desktop.ui.rig.moment import Moment
from rally_desktop.ui.rig.plan import Place, Plan, in_pile, in_rig
from rally_desktop.ui.rig.still import draw_moment, rehearse
from rally_desktop.ui.rig.story import Story, alike, retell
from rally_desktop.ui.tabletop import controls
from rally_desktop.ui.tabletop.journal import Note
from rally_desktop.ui.tabletop.scene import TableScene
from rally_desktop.ui.tabletop.spots import Spot
from rally_desktop.ui.widgets import Button

if TYPE_CHECKING:
    from rally_desktop.table import Table
    from rally_desktop.ui.app import App

END_TURN = "End turn"
_PILLS = {Phase.ROLL: "Roll", Phase.CANCEL: "Roll", Phase.POP: "Resolve", Phase.RESOLVE: "Resolve"}
_PILLS |= {Phase.COLLECT: "Collect", Phase.OVER: ""}
_HELD_SIZE = 100


class RigScene(TableScene[Game, Move, Event]):
    topic = "rig"
    phases = PHASE_GISTS
    keys = (
        ("1 to 6", "Pick up that colour; with Shift, action side up"),
        ("R, wheel, right click", "Turn a held or newly queued token over"),
        ("Double click", "Send a token to the back of your queue"),
        ("E", "End your turn"),
    )

    def __init__(self, app: App, table: Table, watching: bool = False) -> None:
        super().__init__(app, table, watching)
        self.plan = Plan(0, 0, *app.size)
        self.held: Held | None = None
        self.story = Story()
        self.answers: list[Spot] = []
        """The spots that would answer the game's question."""
        self._told = self.game
        self._asked: tuple[Game, int | None] | None = None
        self._dropped = self._refocus = False
        self._returning: tuple[Token, pygame.Rect] | None = None

    # Words and layout

    def heading(self) -> tuple[str, str]:
        game = self.story.beat.after if self.story.beat else self.game
        return f"Round {game.round or 'Zero'}", _PILLS[game.phase]

    def prompt(self) -> str:
        if beat := self.story.beat:
            return tips.caption(beat.after, beat.event)
        said = tips.prompt(self.game, self.me, self.held)
        if self.people > 1 and self.me is not None:
            return f"{tips.short_names(self.game)[self.me]}: {said}"
        return said

    def first_tip(self) -> tuple[str, Note] | None:
        key = "rig-faces"
        if key in self.app.settings.tips_seen:
            return None
        said = "Every token has two faces. A component builds your craft: you need all six. "
        return key, Note("Tip", said + "An action helps you, or hinders your rival.")

    def side_height(self, most: int) -> int:
        height = self.app.px(crib.HEIGHT)
        return height if height <= most * (0.5 if self.lesson else 0.7) else 0

    def lay_table(self) -> None:
        self.plan = Plan(*self.board)
        laid = spots.while_holding(self, self.held) if self.held else spots.with_empty_hand(self)
        self.answers = []
        for spot, answers in laid:
            spot.tip = None if self.busy else spot.tip
            self.pointer.add(spot)
            self.answers += [spot] * answers
        if not self.watching and not self.game.over:
            self._lay_end_turn()
        elif not (self.watching or self.lesson or self.busy):
            result = partial(controls.show_result, self)
            self.form.add(Button(self.plan.button, "See the result", result, "primary", size=27))
        if self._refocus:
            self._refocus = False
            self.pointer.focus(self.answers[0].key if self.answers else ("button", END_TURN))

    def _lay_end_turn(self) -> None:
        done = Done(self.game.turn if self.me is None else self.me)
        refusal = rig.check(self.game, done)
        button = Button(self.plan.button, END_TURN, lambda: self.submit(done), "primary", size=30)
        if self.me is None or refusal:
            button.reason = refusal.sentence if refusal else "It is not your turn."
        else:
            button.tip = Tooltip(f"{END_TURN} (E)", words.foresee(self.game, done))
        self.form.add(button)

    def tip_beside(self) -> pygame.Rect | None:
        spot, queue = self.pointer.spot, self.held and self.plan.queue(self.held.seat)
        return queue if spot and queue and queue.contains(spot.rect) else None

    def tip_avoids(self) -> Sequence[pygame.Rect]:
        """The row that is pointed at, and whatever could be chosen."""
        row = self.pointer.spot and self.pointer.spot.rect.inflate(2 * self.board.width, 0)
        return [spot.rect for spot in self.answers] + ([row] if row else [])

    def point_out(self, move: Move) -> list[pygame.Rect]:
        plan, game = self.plan, self.game
        if self.busy:
            return []
        match move:
            case Cancel(owner, number) | FlipDie(_, owner, number):
                return [plan.die(owner, number)]
            case FlipToken(_, owner, number):
                return [plan.token(game, Place(Zone.QUEUE, owner, number))]
            case Steal(seat, token, number):
                return [plan.token(game, in_rig(rival(seat), token.colour)), plan.die(seat, number)]
            case Take(seat, token) if not self.held:
                return [plan.token(game, place) for place in self._sources(seat, token)[:1]]
            case Done():
                return [plan.button]
        return [plan.queue(move.seat)]

    def _sources(self, seat: int, token: Token) -> list[Place]:
        """Where the seat could pick this token up from."""
        zone = source(self.game, seat)
        if zone is Zone.RIG:
            return [in_rig(rival(seat), token.colour)]
        if zone is Zone.CAUGHT:
            caught = enumerate(self.game.players[seat].caught)
            return [Place(zone, seat, number) for number, each in caught if each is token.colour]
        return [in_pile(token)]

    # Drawing

    def rehearse(self, surface: pygame.Surface) -> Steps:
        self.arrange(surface.size)
        yield
        yield from rehearse(Moment(surface, self.plan, self.game))
        yield from super().rehearse(surface)

    def draw_table(self, surface: pygame.Surface) -> None:
        moment = Moment(surface, self.plan, self.game, calm=self.app.settings.reduced_motion)
        if beat := self.story.beat:
            moment.game, moment.beat, moment.progress = beat.after, beat, self.story.progress
        elif self.held:
            slot = self._slot_pointed_at(self.held)
            moment.game = self.held.pictured(self.game, slot)
            moment.ghost = None if slot is None else Place(Zone.QUEUE, self.held.seat, slot)
        if not beat and self.me is not None and source(self.game, self.me) is Zone.PILE:
            moment.offered = on_offer(self.game, self.me)
        moment.rings = [] if beat else list(self._rings())
        clip = surface.get_clip()
        surface.set_clip(self.board.clip(clip))
        draw_moment(moment)
        surface.set_clip(clip)
        if self.side.height:
            surface.blit(crib.crib(self.side.size, self.app.scale), self.side)

    def _rings(self) -> Iterator[tuple[pygame.Surface, tuple[int, int]]]:
        """The pile lights whole bins, so only the face that is pointed at gets a ring there."""
        pointed = None if self.pointer.by_keys else self.pointer.spot
        for spot in self.answers:
            zone = spot.key.zone if isinstance(spot.key, Place) else None
            if spot is pointed or zone is not Zone.PILE:
                die = zone is None and self.plan.felt.contains(spot.rect)
                colour = palette.PARCHMENT if spot is pointed else palette.GOOD
                yield art.ring(round(spot.rect.width * 1.2), colour, square=die), spot.rect.center

    def _slot_pointed_at(self, held: Held) -> int | None:
        key: Hashable = self.pointer.spot and self.pointer.spot.key
        if held.paying or key == "queue":
            return held.usual_slot(self.game)
        return next((n for n in held.slots(self.game) if key in (("slot", n), ("near", n))), None)

    def draw_held(self, surface: pygame.Surface) -> None:
        if self.held and not self.held.paying:
            face = art.token_face(self.held.token, self.plan.px(_HELD_SIZE))
            slot = self._slot_pointed_at(self.held)
            snap = self.pointer.find(("near", slot))
            near = snap and snap.rect.collidepoint(self.pointer.pos)
            x, y = snap.rect.center if snap and near else self.pointer.pos
            draw_centred(surface, art.shadow(face.width), (x, y + self.plan.px(6)))
            draw_centred(surface, face, (x, y - self.plan.px(8)))
        elif self._returning and self.glides.busy:
            token, home = self._returning
            surface.blit(art.token_face(token, home.width), self.glides.at("held", home))

    # Time

    def play_out(self, events: Sequence[Event]) -> float:
        beats = retell(self._told, events, self.game)
        if self.watching or not (beats or alike(self._told, self.game)):
            self.skip()
        self._told = self.game
        while self._dropped and beats and isinstance(beats[0].event, Queued | Arranged):
            del beats[0]  # The player has just done it by hand.
        self._dropped = False
        if self.app.duration(1):
            self.story.beats += beats
        elif heard := [beat.sound for beat in beats if beat.sound]:
            sound.play(heard[-1])
        return self.app.duration(self.story.seconds_left)

    def sync(self) -> None:
        if self._asked != (self.game, self.me):  # A hint, say, leaves the hand as it is.
            self._asked, self.held, self._refocus = (self.game, self.me), None, True

    def advance(self, dt: float) -> None:
        if not self.busy:
            return
        second, before = self.app.duration(1), self.story.beat
        for beat in self.story.advance(dt / second if second else self.story.seconds_left + 1):
            if beat.sound:
                sound.play(beat.sound)
        if self.story.beat is not before:  # Each has its own line at the top.
            self.refresh()

    @property
    def busy(self) -> bool:
        return self.story.beat is not None

    def untold_lines(self) -> int:
        names = tips.short_names(self.game)
        return sum(bool(rig.narrate(beat.event, names)) for beat in self.story.beats)

    def skip(self) -> None:
        if self.busy:
            self.story.skip()
            self.refresh()

    # Input

    @property
    def holding(self) -> bool:
        return self.held is not None

    def lift(self, held: Held) -> None:
        self.held, self._returning, self.refusal = held, None, None
        self.pointer.focus(("slot", held.usual_slot(self.game)))
        sound.play("lift")
        self.refresh()

    def turn(self, steps: int) -> None:
        if self.held:
            self.held.token = self.held.token.turned()
            sound.play("click")
            self.refresh()

    def drop(self, slot: int, flying: bool = False) -> None:
        """Put the held token in the queue. If `flying`, it is seen to get there by itself."""
        held = self.held
        if held is None:
            return
        if len(held.prices(self.game)) > 1:
            held.paying = self._refocus = True
            sound.play("drop")
            self.refresh()
            return
        moves, self._dropped = held.moves(self.game, slot), not flying
        if not moves or not self.submit(*moves):
            self._dropped = False
            self.put_back()
        elif not flying:
            sound.play("drop")

    def put_back(self) -> bool:
        held, self.held = self.held, None
        if held is None:
            return False
        home = self.plan.token(self.game, held.origin)
        self._returning = held.token, home
        self.glides.put("held", home.move_to(center=self.pointer.pos))
        self.glides.at("held", home)
        self.pointer.focus(held.origin)
        self.refresh()
        return True

    def key(self, event: pygame.Event) -> bool:
        me = self.me
        if me is None or question(self.game, me) is None:
            return False
        if self.busy and event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN):
            self.skip()
            self.settle_spots()
        if is_key(event, pygame.K_e):
            self.put_back()
            controls.press(self, END_TURN)
        elif is_key(event, *range(pygame.K_1, pygame.K_1 + len(COLOURS))):
            self._pick_up(me, Token(COLOURS[event.key - pygame.K_1], self.app.shift))
        else:
            return not self.held and self._turn_in_place(me, event)
        return True

    def _pick_up(self, seat: int, token: Token) -> None:
        self.held = None
        origin = next(iter(self._sources(seat, token)), in_pile(token))
        held = Held(seat, origin, token)
        if refusal := held.refusal(self.game):
            self.refuse(refusal)
        else:
            self.pointer.by_keys = True
            self.lift(held)

    def _turn_in_place(self, seat: int, event: pygame.Event) -> bool:
        right_click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT
        if not (right_click or event.type == pygame.MOUSEWHEEL or is_key(event, pygame.K_r)):
            return False
        spot = self.pointer.spot
        if not (spot and spot.lift and isinstance(spot.key, Place) and spot.key.zone is Zone.QUEUE):
            return False
        held = Held(seat, spot.key, self.game.players[seat].queue[spot.key.number].turned())
        if self.submit(*held.moves(self.game, spot.key.number)):
            self._refocus = False
        return True
