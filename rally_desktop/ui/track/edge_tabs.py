"""Tabs on the edges of the view for the pawns beyond it: who, which way, and how far."""

from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

import pygame
from pygame import Vector2

from rally_desktop.rules.course import Course
from rally_desktop.ui.paint import kit, text
from rally_desktop.ui.paint.blocks import put
from rally_desktop.ui.paint.cache import PICTURES, kept_in
from rally_desktop.ui.paint.palette import BRASS, BRASS_LIT, NIGHT, PARCHMENT, Rgb
from rally_desktop.ui.paint.panels import draw_panel
from rally_desktop.ui.track.label_placement import Room, nearest
from rally_desktop.ui.track.machines import token
from rally_desktop.ui.track.pawn_motion import Pawn, Stance
from rally_desktop.ui.track.projection import Projection

HEIGHT = 36
_FACE = 0.84
"""Of a tab's height."""
_WIDEST = 4.6
"""In heights, with one face."""
_COLUMNS = 3
_DOWN, _UP = 90, 270
_MOST, _SHARE = 3, 0.6
"""The tabs on one edge, and how much of its height they may take."""


class Tab(NamedTuple):
    picture: pygame.Surface
    place: pygame.Rect
    words: str
    faces: dict[int, pygame.Rect]
    """By seat."""


class _Absent(NamedTuple):
    pawn: Pawn
    lead: int | None
    """In spaces, over the pawn that is followed; None for that pawn itself."""
    degrees: int
    right: bool


def hang(
    unseen: Iterable[Stance],
    own: Pawn | None,
    course: Course,
    projection: Projection,
    room: Room,
    spare: Sequence[pygame.Rect],
    height: int,
) -> list[Tab]:
    """The leaders first."""
    absent = [_absent(stance, own, course, projection, room.within) for stance in unseen]
    absent.sort(key=lambda one: -course.progress(one.pawn.at))
    most = max(1, min(_MOST, int(room.within.height * _SHARE / height)))
    groups = []
    for right in (False, True):
        if edge := [one for one in absent if one.right == right]:
            groups += _grouped(edge, min(most, _berths(room.within, spare, height, right)))
    tabs = []
    for group in groups:
        _, _, degrees, right = min(group, key=lambda one: abs(one.lead or 0))
        pawns, words = [one.pawn for one in group], _words(group)
        faces = tuple((pawn.inventor, pawn.colour) for pawn in pawns)
        picture = _picture(faces, words, degrees, height, right)
        places = _places(picture.get_rect(), room.within, right)
        if degrees in (_UP, _DOWN):
            places.sort(key=lambda box: box.top, reverse=degrees == _DOWN)
        if place := room.claim(("tab", right, pawns[0].seat), places, spare, needed=True):
            boxes = _face_boxes(len(pawns), place, right)
            by_seat = {pawn.seat: box for pawn, box in zip(pawns, boxes, strict=True)}
            tabs.append(Tab(picture, place, words, by_seat))
    return tabs


def _absent(
    stance: Stance, own: Pawn | None, course: Course, projection: Projection, view: pygame.Rect
) -> _Absent:
    """One that is straight above or below goes on the right if it leads, as on the ribbon."""
    pawn, lead = stance.pawn, None
    if own and pawn.seat != own.seat:
        lead = course.progress(pawn.at) - course.progress(own.at)
    at = Vector2(projection.point(stance.ground))
    beyond = at - nearest(view, at)
    degrees = round((beyond or at - view.center).as_polar()[1] / 45) * 45 % 360
    return _Absent(pawn, lead, degrees, at.x > view.centerx if beyond.x or not lead else lead > 0)


def _berths(within: pygame.Rect, spare: Sequence[pygame.Rect], height: int, right: bool) -> int:
    """How many tabs the road leaves room for on that edge. More would have to scatter."""
    tab = pygame.Rect(0, 0, round(_WIDEST * height), height)
    tab.left = within.right - tab.width if right else within.left
    tops = range(within.top, within.bottom - height + 1, height + 3)
    return max(1, sum(tab.move_to(top=top).collidelist(spare) < 0 for top in tops))


def _grouped(edge: list[_Absent], most: int) -> list[list[_Absent]]:
    """Those that are level share a tab. So do the furthest, if there would be too many."""
    groups = [list(level) for _, level in groupby(edge, lambda one: one.lead)]
    while len(groups) > most:
        leads = [group[0].lead or 0 for group in groups]
        pairs = [(a * b, at) for at, (a, b) in enumerate(pairwise(leads)) if a * b > 0]
        if not pairs:
            break
        _, at = max(pairs)
        groups[at : at + 2] = [groups[at] + groups[at + 1]]
    return groups


def _words(group: list[_Absent]) -> str:
    lead = group[0].lead
    if not lead:
        return "" if lead is None else "level"
    gaps = sorted({abs(one.lead or 0) for one in group})
    figures = f"{gaps[0]} to {gaps[-1]}" if gaps[1:] else gaps[0]
    return f"{figures} {'ahead' if lead > 0 else 'behind'}"


def _places(tab: pygame.Rect, within: pygame.Rect, right: bool) -> list[pygame.Rect]:
    """Down the edge, and then in further columns."""
    places: list[pygame.Rect] = []
    for column in range(_COLUMNS):
        inset = round(column * _WIDEST * tab.height)
        left = within.right - inset - tab.width if right else within.left + inset
        tops = range(within.top + 1, within.bottom - tab.height + 1, (tab.height + 3) // 2)
        places += (tab.move_to(topleft=(left, top)) for top in tops)
    return places


def _face_boxes(count: int, tab: pygame.Rect, right: bool) -> list[pygame.Rect]:
    """At the inner end."""
    size = round(_FACE * tab.height)
    rim = (tab.height - size) // 2
    left = tab.left + rim if right else tab.right - rim - count * size
    return [pygame.Rect(left + nth * size, tab.top + rim, size, size) for nth in range(count)]


@kept_in(PICTURES)
def _picture(
    faces: tuple[tuple[str, Rgb], ...], words: str, degrees: int, height: int, right: bool
) -> pygame.Surface:
    lettering = text.line(words, round(height * 0.59), PARCHMENT, "bold")
    arrow, pad = _arrow(degrees, round(height * 0.6)), height // 7
    width = len(faces) * round(_FACE * height) + lettering.width + arrow.width + 4 * pad
    tab = pygame.Surface((width, height), pygame.SRCALPHA)
    draw_panel(tab, tab.get_rect(), NIGHT, BRASS, height // 2, max(1, height // 24))
    for face, box in zip(faces, _face_boxes(len(faces), tab.get_rect(), right), strict=True):
        tab.blit(token(*face, box.width), box)
    if right:
        pointer = put(tab, arrow, midright=(width - pad * 3 // 2, height // 2))
        put(tab, lettering, midright=pointer.move(-pad // 2, 0).midleft)
    else:
        pointer = put(tab, arrow, midleft=(pad * 3 // 2, height // 2))
        put(tab, lettering, midleft=pointer.move(pad // 2, 0).midright)
    return tab


@kept_in(PICTURES)
def _arrow(degrees: int, size: int) -> pygame.Surface:
    outline = "M-40-13H2V-38L46 0 2 38V13H-40Z"
    body = f'<path d="{outline}" fill="{kit.css(BRASS_LIT)}" transform="rotate({degrees})"/>'
    return kit.sketch(body, size, size)
