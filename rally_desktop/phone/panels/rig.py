"""Rig's table as JSON."""

from collections.abc import Sequence

from rally_desktop.controls.panel import Key, Target
from rally_desktop.controls.rig.controls import RigControls
from rally_desktop.controls.rig.held import Held
from rally_desktop.controls.rig.places import in_pile, in_rig, loose_tokens
from rally_desktop.core.phrases import signed
from rally_desktop.phone.panels.shared import Json, Picture, of_panel, of_preview, of_target
from rally_desktop.rig import Game
from rally_desktop.rig.events import Zone
from rally_desktop.rig.pieces import COLOURS, FACES, TOKENS_PER_TURN, Token
from rally_desktop.rig.state import Phase, rival
from rally_desktop.rig.words import turn_name

_PHASES = {Phase.CANCEL: "Roll", Phase.POP: "Resolve"}


def describe(controls: RigControls, picture: Picture) -> Json:
    panel, me = controls.panel(), controls.seat
    game: Game = panel.game
    held: Held | None = panel.held
    sides = [_side(game, seat, picture) for seat in (rival(me), me)]
    if held:
        sides[0]["queueKey"], sides[1]["queueKey"] = "their queue", "queue"
        sides[1]["queue"] = _open_queue(game, held, None, picture)
    longest = max(len(side["queue"]) for side in sides)
    return of_panel(controls, (_target(one, held) for one in panel.targets.values())) | {
        "game": "rig",
        "round": f"Round {game.round or 'Zero'}",
        "phase": _PHASES.get(game.phase, game.phase.capitalize()),
        "held": held and _held(controls, held, picture),
        "sides": sides,
        "turns": [turn_name(turn).capitalize() for turn in range(longest // TOKENS_PER_TURN + 1)],
        "perTurn": TOKENS_PER_TURN,
        "stage": _lying(game, Zone.POPPED, game.turn, picture),
        "pile": [
            {
                "count": game.pile[colour],
                "faces": [_in_pile(token, held, picture) for token in FACES[colour]],
            }
            for colour in COLOURS
        ],
        "result": {"note": _verdict(game, me)} if game.over else None,
    }


def describe_preview(controls: RigControls, key: Key, picture: Picture) -> Json | None:
    preview = controls.preview(key)
    if preview is None:
        return None
    told, held, game = of_preview(preview), controls.held, controls.game
    if held:
        landings = {("slot", slot): slot for slot in held.slots(game)}
        for landing, slot in [("queue", held.usual_slot(game)), *landings.items()]:
            if key == landing:
                told["queue"] = _open_queue(game, held, slot, picture)
    return told


def _verdict(game: Game, me: int) -> str:
    if not game.winners:
        return "A draw"
    return "You win!" if me in game.winners else f"{game.players[rival(me)].name} won"


def _target(target: Target, held: Held | None) -> Json:
    """A tap lifts a new token, and a second one sends it to the back of the queue."""
    if held and target.key == held.origin:
        return of_target(target, at_once=True) | {"tap": "double"}
    return of_target(target, "lift" in target.verbs and "turn" not in target.verbs)


def _held(controls: RigControls, held: Held, picture: Picture) -> Json:
    told: Json = {"from": [held.origin], "pictures": [picture(("token", held.token))]}
    if about := controls.preview("queue"):
        told["about"] = of_preview(about)
    return told


def _side(game: Game, seat: int, picture: Picture) -> Json:
    player = game.players[seat]
    rig = []
    for colour in COLOURS:
        piece, count = (
            _token(in_rig(seat, colour), Token(colour), picture),
            player.rig.count(colour),
        )
        piece |= {"count": str(count) * (count > 1)} if count else {"missing": True}
        rig.append(piece)
    order = "" if game.scores is None else "First" if game.first == seat else "Second"
    return {
        "name": player.name,
        "playing": game.scores is not None and game.turn == seat and not game.over,
        "craft": picture(("craft", frozenset(player.rig))),
        "rig": rig,
        "dice": [
            {"key": ("die", seat, at), "label": str(die), "picture": picture(("rig die", die))}
            for at, die in enumerate(player.dice)
        ],
        "score": {"key": ("score", seat), "label": order, "count": signed(game.score(seat))},
        "aside": [
            *_lying(game, Zone.CAUGHT, seat, picture),
            *_lying(game, Zone.ACTIVE, seat, picture),
        ],
        "queue": _lying(game, Zone.QUEUE, seat, picture),
    }


def _token(key: Key, token: Token, picture: Picture) -> Json:
    return {"key": key, "label": str(token), "picture": picture(("token", token))}


def _in_pile(token: Token, held: Held | None, picture: Picture) -> Json:
    """One that is held shows the face that it has been turned to."""
    place = in_pile(token)
    shown = held.token if held and held.origin == place else token
    return _token(place, shown, picture) | {"swaps": True}


def _lying(game: Game, zone: Zone, seat: int, picture: Picture) -> list[Json]:
    tokens = loose_tokens(game).items()
    return [_token(at, token, picture) for at, token in tokens if at[:2] == (zone, seat)]


def _open_queue(game: Game, held: Held, slot: int | None, picture: Picture) -> list[Json]:
    """The queue with a place for the held token, which lies in `slot` if one is given."""
    slot = held.usual_slot(game) if held.paying else slot
    tokens: Sequence[Token] = held.queue_with(game, slot)
    pieces = [_token(None, token, picture) for token in tokens]
    if slot is None:
        pieces.insert(held.usual_slot(game), {"label": "An empty place"})
    for at in held.slots(game):
        pieces[at]["key"] = "slot", at
    return pieces
