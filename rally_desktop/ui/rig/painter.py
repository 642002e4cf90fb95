"""Rig's table drawn whole, for the scene and for pictures."""

from rally_desktop.rig.pieces import COLOURS, TOKENS
from rally_desktop.rig.state import SEATS
from rally_desktop.ui.paint.posters import sky_picture
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.rig import art
from rally_desktop.ui.rig.backdrop import backdrop, draw_plates
from rally_desktop.ui.rig.dice import draw_dice
from rally_desktop.ui.rig.frame_state import Moment
from rally_desktop.ui.rig.sky import draw_crafts
from rally_desktop.ui.rig.tokens import draw_tokens


def prerender(moment: Moment) -> Steps:
    """Load the slowest pictures one by one. Tokens at any size are shrunk from the same ones."""
    plan = moment.plan
    sky_picture(plan.sky.size)
    yield
    backdrop(plan.area.size)
    for colour in COLOURS:
        yield
        art.hollow(colour, plan.px(64))
        art.die_face(colour, 0, plan.px(64))
        for seat in SEATS:
            art.craft_part(colour, plan.craft(seat).height, False, not seat)
    for token in TOKENS.values():
        yield
        art.token_face(token, plan.px(64))
    for draw in (draw_dice, draw_tokens):
        yield
        draw(moment)
    yield


def draw_moment(moment: Moment) -> None:
    area = moment.plan.area
    moment.surface.blit(backdrop(area.size), area)
    draw_crafts(moment)
    draw_plates(moment.surface, moment.plan)
    draw_dice(moment)
    draw_tokens(moment)
