"""The tile editor's sidebars: the tile's settings or a palette, and the selected thing."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, Any, NamedTuple

import pygame

from rally_desktop.content.track import limits, route_lengths
from rally_desktop.content.track.editing import sides, spaces
from rally_desktop.content.track.editing.ground import Paint
from rally_desktop.content.track.faults import HAS_AN_AMOUNT, PAID_WITH_A_DIE, faults
from rally_desktop.content.track.generated_scenery import Swatch, Terrain
from rally_desktop.content.track.tile import Edge, Role, Side, Spot, spelt_out
from rally_desktop.content.track.tiled.tilesets import Piece
from rally_desktop.core.phrases import capital
from rally_desktop.rules.course import Challenge, Site
from rally_desktop.rules.dice import Colour
from rally_desktop.rules.words import challenge_words
from rally_desktop.ui.editor import tools
from rally_desktop.ui.editor.brush import PaintGround
from rally_desktop.ui.editor.choosers import choose_own_picture
from rally_desktop.ui.editor.sidebar import Column
from rally_desktop.ui.paint import icons, palette
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.text import line
from rally_desktop.ui.track.painter import BARE
from rally_desktop.ui.track.scenery_images import piece_image
from rally_desktop.ui.widgets import (
    Button,
    Choice,
    Gallery,
    Label,
    Stepper,
    TextField,
    Toggle,
    Tooltip,
    columns,
    cut_bottom,
    draw_panel,
)

if TYPE_CHECKING:
    from rally_desktop.ui.editor.tile import TileEditor

_BRUSHES = {0.03: "Fine", 0.07: "Medium", 0.14: "Broad"}
_GROWTH = 1.15
_SAME_ROAD = (
    "Spaces and links change on both sides at once, while Terrain, Challenges and scenery stay "
    "each side's own. Turning this on copies this side's road to the other."
)


class _Cell(NamedTuple):
    """All that a swatch's picture depends on."""

    number: int
    name: str
    sample: Piece | None
    side: Side


def add_settings(editor: TileEditor, left: Column) -> None:
    tool, px = editor.tool, editor.app.px
    foot = cut_bottom(left.room, px(48), px(10))
    if isinstance(tool, PaintGround):
        left.heading("Ground")
        left.add(Choice(left.row(), _BRUSHES, tool.radius, partial(setattr, tool, "radius")))
        _add_swatches(editor, left, tool, tool.paints)
    elif isinstance(tool, tools.PlaceProps):
        left.heading("Props")
        choose = partial(choose_own_picture, editor.app, editor.open_file)
        left.add(Button(left.row(), "Your own picture…", choose, size=22))
        _add_swatches(editor, left, tool, [*editor.kit.props])
    else:
        _add_tile(editor, left)
    tip = "Fresh ground and props on this side, clear of the road. Undo brings back the old."
    left.add(Button(foot, "New scenery", editor.dress, tip=tip, size=22))


def add_details(editor: TileEditor, right: Column) -> None:
    if spot := editor.spot:
        _add_space(editor, right, spot)
    elif editor.selected and editor.selected.kind == "prop":
        _add_prop(editor, right, editor.selected.id)
    _add_problems(editor, right)
    if track := editor.track:
        own = [lay.tile.path for lay in track.plan.lays].index(editor.tile.path)
        within = [at for at, (tile, _) in enumerate(track.spots) if tile == own]
        right.title("This side")
        right.lengths(route_lengths.leg(track.course, within[0], within[-1] + 1), "Spaces across")
        right.findings(editor.trial, " on a short course with this tile")
        right.routes(track, editor.trial, own)


def _add_tile(editor: TileEditor, left: Column) -> None:
    tile = editor.tile

    def typed(name: str, words: str) -> None:
        editor.redraft(lambda draft: sides.with_property(draft, name, words), (name, editor.side))

    left.heading("Tile")
    for name, prompt, most in (
        ("title", "This side's name", limits.TITLE),
        ("about", "A line about it", limits.ABOUT),
    ):
        words = editor.draft.written(name)
        left.add(TextField(left.row(), words, partial(typed, name), None, prompt, most))
    roles = {role: role.label for role in Role}
    edges = {edge: edge.label.title() for edge in Edge}
    parts: dict[str, Mapping[Any, str]] = {"role": roles, "entry": edges, "exit": edges}
    for name, options in parts.items():
        if (value := getattr(tile, name)) is not None:
            row = left.row(label=name.title())
            left.add(Stepper(row, options, value, partial(editor.reshape, name), name=name))
    if len(editor.work.state) > 1:
        label = "Same road on both sides"
        left.add(Toggle(left.row(), label, editor.together, editor.set_together, _SAME_ROAD))
    left.title("To make a fork")
    left.note("Take Draw road and click the space where the road parts.")
    left.note(
        "Click open ground for each space of the new branch, then the space where it rejoins."
    )


def _add_swatches(
    editor: TileEditor,
    left: Column,
    tool: PaintGround | tools.PlaceProps,
    paints: list[Paint],
) -> None:
    px = editor.app.px

    def paint(surface: pygame.Surface, rect: pygame.Rect, cell: _Cell, _: bool) -> None:
        frame = rect.inflate(-px(14), -px(42)).move(0, -px(14))
        draw_panel(surface, frame, BARE[cell.side], None, px(6))
        if cell.sample:
            room = frame.inflate(-px(8), -px(8))
            if not isinstance(paints[cell.number], Terrain):
                room = pygame.Rect(cell.sample.crop).fit(room)
            size = max(1, room.width), max(1, room.height)
            put(surface, piece_image(*cell.sample, size), center=frame.center)
        words = line(cell.name, px(20), width=rect.width - px(8))
        put(surface, words, center=(rect.centerx, rect.bottom - px(18)))

    def choose(cell: _Cell) -> None:
        tool.swatch = cell.number

    cells = [_Cell(n, _name(one), _sample(one), editor.side) for n, one in enumerate(paints)]
    listing = Gallery(left.room, cells, px(136), paint, choose, None, 2, name=tool.label)
    listing.label, listing.selected = lambda cell: cell.name, min(tool.swatch, len(paints) - 1)
    left.add(listing)


def _sample(paint: Paint) -> Piece | None:
    if not isinstance(paint, Terrain):
        return paint and paint.piece
    whole = (tile for tile, corners in paint.wang.corners.items() if set(corners) == {paint.number})
    return paint.tileset.piece(next(whole, 0))


def _name(paint: Paint) -> str:
    if not isinstance(paint, Swatch):
        return paint.name if paint else "Plain"
    image = paint.tileset.root.find(f"tile[@id='{paint.tile}']/image")
    source = "" if image is None else image.get("source", "").replace("\\", "/")
    return spelt_out(PurePosixPath(source).stem) or f"{paint.tileset.name} {paint.tile}"


def _add_space(editor: TileEditor, right: Column, spot: Spot) -> None:
    px, challenge = editor.app.px, spot.challenge

    def set_challenge(new: Challenge | None) -> None:
        editor.set_spot(spot._replace(challenge=new))

    def alter(part: str, value: Any) -> None:
        set_challenge(challenge and replace(challenge, **{part: value}))

    right.heading(f"Space {spot.id}")
    amounts = {n: f"{n} damage" if n else "None" for n in range(limits.TERRAIN + 1)}
    row = right.row(label="Terrain")
    right.add(Stepper(row, amounts, spot.terrain, editor.set_terrain, name="terrain"))
    named = f"Challenge: {challenge.site.label if challenge else 'none'}"
    right.add(Label(right.row(26), named, 22, palette.MUTED))
    places = [place for _ in range(2) for place in columns(right.row(62), 4, px(8))]
    for place, site in zip(places, Site, strict=True):
        chosen = challenge is not None and challenge.site is site
        usual = spaces.usual_challenge(site)
        tip = Tooltip(
            site.label, ["Click again to take it off." if chosen else challenge_words(usual)]
        )
        button = Button(place, "", partial(set_challenge, None if chosen else usual), tip=tip)
        button.name, button.icon, button.selected = site.label, icons.icon(site, px(46)), chosen
        right.add(button)
    if challenge and challenge.site in PAID_WITH_A_DIE:
        dice: dict[Colour | None, str] = {die: die.title() for die in Colour}
        row = right.row(label="Price")
        right.add(Choice(row, dice, challenge.die, partial(alter, "die")))
    if challenge and challenge.site in HAS_AN_AMOUNT:
        gifts = {n: f"{n} {HAS_AN_AMOUNT[challenge.site]}" for n in range(1, limits.AMOUNT + 1)}
        row = right.row(label="Gives")
        right.add(Stepper(row, gifts, challenge.amount, partial(alter, "amount")))
    if challenge and challenge.site is Site.RAILS:
        right.add(
            Toggle(right.row(40), "Smooth Motion", challenge.smooth, partial(alter, "smooth"))
        )
    if editor.tile.role is Role.FINISH or spot.finish:
        finish = partial(editor.set_spot, spot._replace(finish=not spot.finish))
        right.add(
            Toggle(right.row(40), "First past the finish line", spot.finish, lambda _: finish())
        )
    right.add(Button(right.row(), "Remove space", partial(editor.remove, editor.selected), size=22))


def _add_prop(editor: TileEditor, right: Column, prop: int) -> None:
    def scale(factor: float) -> None:
        editor.redraft(lambda draft: sides.with_prop_scaled(draft, prop, factor))

    right.heading("Prop")
    actions = {
        "Smaller": partial(scale, 1 / _GROWTH),
        "Larger": partial(scale, _GROWTH),
        "Mirror": partial(editor.change_props, lambda edit: edit.mirror_prop(prop)),
        "Remove prop": partial(editor.remove, editor.selected),
    }
    places = [place for _ in range(2) for place in columns(right.row(), 2, editor.app.px(8))]
    for place, (label, action) in zip(places, actions.items(), strict=True):
        right.add(Button(place, label, action, size=22))


def _add_problems(editor: TileEditor, right: Column) -> None:
    found = []
    for side in (editor.side, editor.side.other):
        if draft := editor.work.state.get(side):
            causes = [fault.cause for fault in faults(draft.tile)]
            causes += [problem.cause for problem in draft.reading.problems]
            if side is editor.side:
                found += [f"{capital(cause)}." for cause in causes]
            elif causes:
                found.append(f"The {side.label} side has problems{' too' if found else ''}.")
    right.title("Problems" if found else "No problems")
    for words in found[:30]:
        right.note(words, palette.BAD)
    if not found:
        right.note("This tile can be raced.", palette.GOOD)
