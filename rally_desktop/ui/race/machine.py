"""The machine on the bench, and its targets: parts, the dice on them and the cells round them."""

from functools import partial

import pygame

from rally_desktop.controls.panel import Key, Preview
from rally_desktop.controls.race.pending import HeldCard
from rally_desktop.rules.advice import machine_after
from rally_desktop.rules.dice import Die
from rally_desktop.rules.machine import Fitted, find, grid
from rally_desktop.ui.paint import icons, palette
from rally_desktop.ui.paint.blocks import draw_centred
from rally_desktop.ui.paint.card_layout import PICTURED
from rally_desktop.ui.paint.dice import die_face
from rally_desktop.ui.paint.glyphs import glyph
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.race.animation import Animation
from rally_desktop.ui.race.bench import Look, draw_machine, draw_part, veil
from rally_desktop.ui.race.station import COLOURS, Station
from rally_desktop.ui.tabletop.marks import dashed, draw_ring, draw_tag
from rally_desktop.ui.tabletop.pointer import Spot

_LARGEST_CARD, _EASY_CARD = 184, 124
_LEAST_CARD = 1 / 15
"""Of the window's height, so that a larger interface does not make the bench scroll."""
_SNAP_REACH = 0.35
"""How much larger than its cell the place is where a card snaps."""
_TAGGED_CARD = 120
"""On a smaller card, the tag would hide what the card does."""
_TAGS = {"ready": "Click to fire", "short": "Needs more"}
_SCROLLS = {
    (1, 0): ("midright", 0),
    (0, -1): ("midtop", 90),
    (-1, 0): ("midleft", 180),
    (0, 1): ("midbottom", 270),
}


def frame(station: Station, way: Key) -> None:
    """While a question waits, the bench shows the result of that `way` to answer it."""
    panel, px, scene = station.panel, station.px, station.scene
    ways = panel.of_kind("way")
    preview = scene.controls_of(station.index).preview
    told = (ways and (preview(way) or preview(("way", 0)))) or Preview()
    station.machine = told.machine or panel.machine
    station.look = Look(frozenset() if ways else panel.loose, frozenset(told.doomed))
    coming = None if panel.prompt else scene.client.coming
    framed = machine_after(station.seat, coming)[0] if coming else station.machine
    least = max(PICTURED, round(station.app.size[1] * _LEAST_CARD))
    station.bench.frame(framed, station.areas.bench, px(_LARGEST_CARD), px(_EASY_CARD), least)
    if station.live and station.bench.scrolls():
        _reveal(station, scene.pointed_out_keys())


def _reveal(station: Station, keys: list[Key]) -> None:
    before, station.revealed = station.revealed, keys
    for key in keys if keys != before else ():
        match key:
            case ("part" | "slot", int(part), *_) if fitted := find(station.machine, part):
                station.bench.reveal(station.bench.rect(fitted.cell))
            case ("cell", int(across), int(down)):
                station.bench.reveal(station.bench.rect((across, down)))


def lay(station: Station, animation: Animation) -> None:
    panel, px, area = station.panel, station.px, station.areas.bench
    station.clip(area)
    station.painters.append(partial(_draw, station, animation))
    for fitted in station.machine:
        if ("part", fitted.id) in panel.targets:
            _lay_part(station, fitted)
        elif find(panel.machine, fitted.id) is None:  # It is only proposed.
            station.ring(station.bench.rect(fitted.cell), palette.GOOD)
    _lay_dice(station)
    if "held" in panel.targets:
        _lay_cells(station)
    station.clip(None)
    if "bench" in panel.targets:
        station.spot("bench", area, stop="stash" not in panel.targets)
    for way in station.bench.scrolls():
        _lay_scroll(station, way)
    if "make-room" in panel.targets:
        rect = pygame.Rect(0, 0, px(250), px(64)).move_to(midtop=area.move(0, px(8)).midtop)
        station.painters.append(lambda on: draw_panel(on, rect, palette.NIGHT, radius=px(12)))
        station.zone("make-room", rect, icons.icon("joints", px(40)))


def _draw(station: Station, animation: Animation, surface: pygame.Surface) -> None:
    lifted, machine, scale = station.panel.held, station.machine, station.app.scale
    away = lifted.number if isinstance(lifted, HeldCard) and lifted.source == "part" else None
    rects = {
        fitted.id: station.slide(("part", fitted.id), station.bench.rect(fitted.cell))
        for fitted in machine
        if fitted.id != away
    }
    doomed = station.look.doomed | {*station.pointed.doomed}
    look = station.look._replace(doomed=doomed, chassis=station.bench.has_margin)
    if not station.live:
        draw_machine(surface, machine, rects, look)
        return
    draw_machine(surface, machine, rects, look, animation.wheels, animation.bounce)
    for fitted in machine:
        if fitted.id in rects and (shaken := animation.shaken(fitted.id, rects[fitted.id])):
            draw_part(surface, fitted, shaken)
    match (spot := station.under) and spot.key:
        case ("part", int(part)) if part in rects and lifted is None:
            draw_ring(surface, rects[part], palette.PARCHMENT, scale)
    refusal = station.scene.refusal
    for part in rects.keys() & set(refusal.things if refusal else station.pointed.blamed):
        draw_ring(surface, rects[part], palette.BAD, scale)


def _spot(station: Station, key: Key, rect: pygame.Rect, stop: bool | None = None) -> Spot:
    """What is scrolled out of view takes no click, but the keyboard still reaches it."""
    spot = station.spot(key, rect.clip(station.areas.bench), stop)
    spot.outline = rect
    return spot


def _lay_part(station: Station, fitted: Fitted) -> None:
    px, key, rect = station.px, ("part", fitted.id), station.bench.rect(fitted.cell)
    _spot(station, key, rect, stop=True)
    mark = station.panel.targets[key].mark
    if mark == "dim":
        station.picture(veil(rect.width, (*palette.BLUEPRINT, 130)), rect)
    station.ring_if_marked(key, rect if mark == "asked" else rect.inflate(-px(8), -px(8)))
    if mark in _TAGS and rect.width >= px(_TAGGED_CARD):
        centre, scale = (rect.centerx, rect.top + rect.height * 2 // 5), station.app.scale
        station.painters.append(lambda on: draw_tag(on, _TAGS[mark], centre, COLOURS[mark], scale))


def _lay_dice(station: Station) -> None:
    panel, parts = station.panel, {fitted.id: fitted for fitted in station.machine}
    for key in (*panel.of_kind("empty"), *panel.of_kind("slot"), *panel.of_kind("seated")):
        kind, *_, part, slot = key
        if (fitted := parts.get(part)) is None:
            continue
        rect, target = station.bench.slot(fitted, slot), panel.targets[key]
        if kind == "seated":
            station.painters.append(partial(_draw_seated, station, key[1], rect))
        elif target.mark == "asked":  # Clean of its soot.
            die = Die(fitted.card.slots[slot], fitted.pips[slot])
            station.picture(die_face(die, rect.width), rect)
        station.ring_if_marked(key, rect)
        if target.verbs:
            _spot(station, key, rect)


def _draw_seated(station: Station, place: int, rect: pygame.Rect, surface: pygame.Surface) -> None:
    face = die_face(station.panel.pool[place], rect.width)
    surface.blit(face, station.slide(station.die_key(place), rect.move(0, -rect.height // 8)))


def _lay_cells(station: Station) -> None:
    """Those where the card fits lie on top, and reach further: beyond the bench too."""
    bench, targets, taken = station.bench, station.panel.targets, grid(station.machine)
    moving = isinstance(station.panel.held, HeldCard) and station.panel.held.source == "part"
    area, pad = station.areas.bench, station.px(8)
    wider = area.union(station.areas.dashboard).inflate(bench.size, pad).move(0, pad // 2)
    wider = wider.clip(station.scene.board)
    for key in sorted(station.panel.of_kind("cell"), key=lambda key: targets[key].mark):
        (_, x, y), fits = key, targets[key].mark == "lit"
        outline, reach = bench.rect((x, y)), round(bench.size * _SNAP_REACH) * (fits and not moving)
        beside = moving and any((x + a, y + b) in taken for a in (-1, 0, 1) for b in (-1, 0, 1))
        if (rect := outline.inflate(reach, reach).clip(wider if fits else area)) or fits or beside:
            station.spot(key, rect, stop=fits or beside).outline = outline
        if fits and (rect := outline.clip(area)):
            station.picture(dashed(rect.size, palette.GOOD, station.app.scale, 0.16), rect)


def _lay_scroll(station: Station, way: tuple[int, int]) -> None:
    px, (side, turn), area = station.px, _SCROLLS[way], station.areas.bench
    middle = pygame.Rect(0, 0, px(34), px(34)).move_to(**{side: getattr(area, side)})
    # At an end of its edge, if no part passes under it there.
    corner = middle.move_to(bottom=area.bottom) if way[0] else middle.move_to(right=area.right)
    lane = corner.inflate(2 * area.width * abs(way[0]), 2 * area.height * abs(way[1]))
    in_the_way = any(lane.colliderect(station.bench.rect(part.cell)) for part in station.machine)
    rect = middle if in_the_way else corner
    arrow = pygame.transform.rotate(glyph("play", px(20)), turn)

    def scroll() -> None:
        station.bench.scroll(*way)
        station.scene.refresh()

    def paint(surface: pygame.Surface) -> None:
        draw_panel(surface, rect, palette.NIGHT, palette.BRASS, rect.width // 2, px(2))
        draw_centred(surface, arrow, rect.center)

    tip = partial(Preview, "", ["Scroll the bench. The wheel does it too, and E enlarges it."])
    station.add(
        Spot(("scroll", *way), rect, scroll, None if station.panel.held else tip, stop=False)
    )
    station.painters.append(paint)
