"""What can be touched on Rig's table, and what a click or a drag does there."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from rally_desktop import rig
from rally_desktop.controls.panel import Key, Panel, Preview
from rally_desktop.controls.rig import words
from rally_desktop.controls.rig.held import Held, source
from rally_desktop.controls.rig.places import Place, in_pile, in_rig, loose_tokens
from rally_desktop.controls.seat import SeatControls, Touch, reason
from rally_desktop.rig import Game, Move
from rally_desktop.rig.events import Zone
from rally_desktop.rig.moves import Cancel, Done, FlipDie, FlipToken, Steal, Take
from rally_desktop.rig.pieces import COLOURS, TOKENS, Token
from rally_desktop.rig.questions import Question, question
from rally_desktop.rig.state import SEATS, rival
from rally_desktop.rig.words import foresee


class RigControls(SeatControls[Game, Move, Held, Panel]):
    """A target that would answer the game's question is `lit`."""

    def make_panel(self, **shared: Any) -> Panel:
        prompt = words.prompt(self.game, self.seat if self.acting else None, self.held)
        if self.acting and self.watched:
            prompt = f"{words.short_names(self.game)[self.seat]}: {prompt}"
        return Panel(**shared, prompt=prompt, tips=["rig-faces"] * self.acting)

    def keys_for(self, move: Move) -> list[Key]:
        game = self.panel().game
        back = "slot", len(game.players[move.seat].queue)
        match move:
            case Cancel(owner, number) | FlipDie(_, owner, number):
                return [("die", owner, number)]
            case FlipToken(_, owner, number):
                return [Place(Zone.QUEUE, owner, number)]
            case Steal(seat, token, number):
                return [in_rig(rival(seat), token.colour), back, ("die", seat, number)]
            case Take(seat, token) if source(game, seat) is Zone.RIG:
                return [in_rig(rival(seat), token.colour), back]
            case Take(seat, token) if token.colour in (caught := game.players[seat].caught):
                return [Place(Zone.CAUGHT, seat, caught.index(token.colour)), back]
            case Take(_, token):
                return [in_pile(token), back]
        return ["finish" if isinstance(move, Done) else "queue"]

    def touches(self) -> Iterator[Touch]:
        touches = [*(self._while_holding(self.held) if self.held else self._with_empty_hand())]
        if not self.game.over:
            touches.append(self._end_turn())
        if not any(touch.likely for touch in touches):
            next((one for one in touches if one.mark == "lit"), touches[-1]).likely = self.acting
        return iter(touches)

    def _end_turn(self) -> Touch:
        done = Done(self.seat if self.acting else self.game.turn)
        return Touch(
            "finish",
            "End turn",
            lambda: Preview("End turn (E)", foresee(self.game, done)),
            press=partial(self.submit, done),
            why_not=rig.check(self.game, done)
            or reason(None if self.acting else "It is not your turn."),
            style="primary",
        )

    def _with_empty_hand(self) -> Iterator[Touch]:
        game = self.game
        asked = question(game, self.seat) if self.acting else None
        yield Touch("stage", preview=words.of_stage, topic="rig-queue")
        tokens = {in_pile(token): token for token in TOKENS.values()}
        tokens |= {in_rig(seat, colour): Token(colour) for seat in SEATS for colour in COLOURS}
        for place, token in (tokens | loose_tokens(game)).items():
            yield self._token(place, token, asked)
        for seat in SEATS:
            yield Touch(("score", seat), "", partial(words.of_score, game, seat), topic="rig-dice")
            for number in range(len(game.players[seat].dice)):
                key = "die", seat, number
                if asked is Question.FLIP:
                    yield self._answer(key, FlipDie(self.seat, seat, number), "rig-actions")
                elif seat == self.seat and asked is Question.CANCEL:
                    yield self._answer(key, Cancel(seat, number), "rig-dice")
                else:
                    yield Touch(
                        key, "", partial(words.of_die, game, seat, number), topic="rig-dice"
                    )

    def _token(self, place: Place, token: Token, asked: Question | None) -> Touch:
        game, me, topic = self.game, self.seat, "rig-actions" if token.action else "rig-queue"
        if asked is Question.FLIP and place.zone is Zone.QUEUE:
            return self._answer(place, FlipToken(me, place.seat, place.number), topic)
        about = partial(words.of_token, game, place, token, me if self.acting else None)
        touch, held = Touch(place, str(token), about, topic=topic), Held(me, place, token)
        owner = {Zone.PILE: place.seat, Zone.RIG: rival(me)}.get(place.zone, me)
        sought = place.zone is source(game, me) and place.seat == owner
        queued = place[:2] == (Zone.QUEUE, me)
        if asked is None or not (sought or queued or place.zone is Zone.PILE):
            return touch
        if refusal := held.refusal(game):
            touch.why_not = refusal
            if sought:
                touch.preview = lambda: Preview(
                    str(token), [about().lines[0], refusal.sentence], "bad"
                )
            return touch
        touch.lift, touch.mark = partial(self.hold, held), "lit" if sought else ""
        if queued:
            touch.turn = partial(self._drop, replace(held, token=token.turned()), place.number)
        return touch

    def _while_holding(self, held: Held) -> Iterator[Touch]:
        game, turn = self.game, partial(self.hold, replace(held, token=held.token.turned()))
        yield Touch("held", str(held.token), turn=turn, turn_back=turn)
        if held.paying:
            for number in range(len(game.players[self.seat].dice)):
                steal = Steal(self.seat, held.token, number)
                yield self._answer(("die", self.seat, number), steal, "rig-actions")
            return
        usual = held.usual_slot(game)
        if held.origin.zone is not Zone.QUEUE:
            yield Touch(held.origin, press=self.put_back, double=partial(self._drop, held, usual))
        theirs = f"This is {game.players[rival(self.seat)].name}'s queue."
        yield Touch("their queue", preview=partial(Preview, "", [theirs], "bad"))
        landings: dict[Key, int] = {"queue": usual}
        for key, slot in (landings | {("slot", slot): slot for slot in held.slots(game)}).items():
            yield Touch(
                key,
                preview=partial(words.of_drop, game, held, slot),
                drop=partial(self._drop, held, slot),
                mark="" if key == "queue" else "lit",
                likely=key == ("slot", usual),
            )

    def _drop(self, held: Held, slot: int) -> None:
        self.held = None
        if len(held.prices(self.game)) > 1:
            self.hold(replace(held, paying=True))
        elif moves := held.moves(self.game, slot):
            self.submit(*moves)

    def _answer(self, key: Key, move: Move, topic: str) -> Touch:
        tip, refusal = partial(words.of_move, self.game, move), rig.check(self.game, move)
        touch = Touch(key, "", tip, press=partial(self.submit, move), why_not=refusal, topic=topic)
        return touch if refusal else replace(touch, mark="lit")
