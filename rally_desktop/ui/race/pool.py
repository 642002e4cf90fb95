"""The dice on the felt, and everywhere that they can go."""

from __future__ import annotations

import math
from functools import partial
from typing import TYPE_CHECKING

import pygame

from rally_desktop.core.phrases import counted
from rally_desktop.rules import check
from rally_desktop.rules import moves as m
from rally_desktop.rules.dice import Die
from rally_desktop.rules.reminders import SPARE_DICE
from rally_desktop.rules.state import Phase
from rally_desktop.ui.paint import icons, palette
from rally_desktop.ui.paint.blocks import draw_centred
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.paint.text import paragraph
from rally_desktop.ui.race import firing, zones
from rally_desktop.ui.race.forecast import Forecast, forecast
from rally_desktop.ui.race.held import die_key
from rally_desktop.ui.race.tray import Tray
from rally_desktop.ui.race.work import HeldCog, HeldDice, Tinkering
from rally_desktop.ui.tabletop.marks import dashed, draw_ring
from rally_desktop.ui.tabletop.spots import Action, Spot
from rally_desktop.ui.widgets import columns, cut_right

if TYPE_CHECKING:
    from rally_desktop.ui.race.scene import RaceScene

_LARGEST_DIE = 76
_RIM = (14, 30, 24)
_TINKERING: dict[Tinkering, tuple[str, str]] = {
    m.Reroll: ("Reroll", "reroll"),
    m.Raise: ("+1 pip", "raise"),
}


def lay(scene: RaceScene) -> None:
    if scene.work.offer:
        return
    px, felt = scene.app.px, Tray.of(scene).pool
    scene.painters.append(lambda s: draw_panel(s, felt, palette.FELT, _RIM, px(16), px(3)))
    room = felt.inflate(-px(16), -px(16))
    if scene.game.phase is Phase.RACE and scene.me == scene.shown:
        _lay_tinkering(scene, cut_right(room, min(px(250), room.width // 3), px(8)))
    if not scene.work.pool:
        words = paragraph(
            _no_dice(scene), px(22), room.width - px(30), (140, 178, 156), centred=True
        )
        zones.caption(scene, words, words.get_rect(center=room.center))
    in_tray = set(scene.work.in_tray())
    for place, rect in enumerate(_places(len(scene.work.pool), room, px(_LARGEST_DIE))):
        if place in in_tray:
            _lay_die(scene, place, rect)
        else:
            zones.picture(scene, dashed(rect.size, (96, 132, 112), scene.app.scale, 0), rect)
    firing.lay(scene)


def tinker(scene: RaceScene, buys: Tinkering, place: int) -> None:
    move = buys(scene.shown, scene.work.pool[place])
    if scene.holding:
        scene.put_back()
    scene.work.tinkered = place
    scene.submit(move)


def _no_dice(scene: RaceScene) -> str:
    phase = scene.game.phase
    stored = sum(bool(kept) for fitted in scene.seat.machine for kept in fitted.stored)
    if stored and phase in (Phase.DRAFT, Phase.VENT):
        return f"{counted(stored, 'stored die', 'stored dice')} will join the roll."
    drafting = phase is Phase.DRAFT and scene.acting
    return "No dice yet. Scrap a card to get some." if drafting else "No dice"


def _places(count: int, room: pygame.Rect, largest: int) -> list[pygame.Rect]:
    """The rows in which the dice are largest."""

    def pitch(rows: int) -> int:
        across = math.ceil(max(1, count) / rows)
        return min(largest * 9 // 8, room.width // across, room.height // rows)

    rows = max(range(1, 9), key=pitch)
    step, across = pitch(rows), math.ceil(count / rows)
    left, top = room.centerx - across * step // 2, room.centery - rows * step // 2
    return [
        pygame.Rect(left + n % across * step, top + n // across * step, step, step).scale_by(8 / 9)
        for n in range(count)
    ]


def _lay_die(scene: RaceScene, place: int, rect: pygame.Rect) -> None:
    work, thing = scene.work, scene.work.held
    die = work.pool[place]
    spot = Spot(("pool", place), rect, tip=partial(_die_tip, scene, die), topic=die.colour)
    answer = m.ChooseDie(scene.shown, die)
    if scene.acting and scene.asked and answer in scene.asked.answers:
        spot.press, spot.tip = partial(scene.submit, answer), partial(forecast, scene.game, answer)
        zones.ring(scene, rect)
    elif isinstance(thing, HeldCog):
        spot.press = partial(tinker, scene, thing.buys, place)
        spot.tip = partial(forecast, scene.game, thing.buys(scene.shown, die), "For 1 Cog")
    elif isinstance(thing, HeldDice):
        spot.press = spot.lift = partial(scene.hold, HeldDice([*thing.dice, place]))
        spot.tip = None
    elif scene.acting and thing is None:
        spot.lift = partial(scene.hold, HeldDice([place]))
    else:
        spot.stop = False
    scene.pointer.add(spot)
    scene.painters.append(partial(_draw_die, scene, place, rect))


def _draw_die(scene: RaceScene, place: int, rect: pygame.Rect, surface: pygame.Surface) -> None:
    key = die_key(scene, place)
    if place in scene.forecast.dice:
        rect = rect.move(0, -scene.app.px(6))
        draw_ring(surface, rect, palette.GOOD, scene.app.scale)
    face = scene.show_of_events.tumbled(scene.work.pool, place, rect.width)
    draw_centred(surface, face, scene.glides.at(key, rect).center)


def _die_tip(scene: RaceScene, die: Die) -> Forecast | None:
    if not die.pips:
        return Forecast(f"{die.colour.label} die", ["It is rolled when the Race Phase begins."])
    if scene.game.phase is not Phase.RACE:
        return Forecast(str(die), [SPARE_DICE])
    if not any(die.colour in fitted.free for fitted in scene.seat.machine):
        return Forecast(str(die), [f"No {die.colour.label} slot is free.", SPARE_DICE])
    return None


def _lay_tinkering(scene: RaceScene, area: pygame.Rect) -> None:
    thing, px = scene.work.held, scene.app.px
    for (buys, (label, icon)), rect in zip(_TINKERING.items(), columns(area, 2), strict=True):
        press: Action | None = None
        says = "Drop a die here, or click here and then the die."
        tip: zones.Tip = partial(Forecast, f"{label}, for 1 Cog", [says])
        if isinstance(thing, HeldDice) and len(thing.dice) == 1:
            move = buys(scene.shown, scene.work.pool[thing.dice[0]])
            press = None if check(scene.game, move) else partial(tinker, scene, buys, thing.dice[0])
            tip = partial(forecast, scene.game, move, f"{label}, for 1 Cog")
        elif thing is None and scene.free_to_move and scene.work.pool:
            lowest = buys(scene.shown, min(scene.work.pool, key=lambda die: die.pips))
            if refusal := check(scene.game, lowest):
                tip = partial(Forecast, label, [refusal.sentence], "bad")
            else:
                press = partial(scene.hold, HeldCog(buys))
        picture = icons.icon(icon, px(44))
        zones.zone(scene, ("tinker", icon), rect, f"{label}\n1 Cog", picture, press, tip, "no-cogs")
