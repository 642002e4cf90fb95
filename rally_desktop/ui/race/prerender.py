"""The first frame, painted piece by piece and out of sight, so that its pictures are kept."""

import pygame

from rally_desktop.ui.paint import cards
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.race.base import RaceTable
from rally_desktop.ui.race.stations import Stations


def prerender(scene: RaceTable, stations: Stations, surface: pygame.Surface) -> Steps:
    scene.catch_up()
    yield
    scene.arrange(surface.size)
    for part in scene.machine:
        yield
        cards.card_face(part.card, scene.bench.size, pipes=part.valves)
    for painter in (*scene.station.painters, *scene.painters):
        yield
        painter(surface)
    for seat in scene.placed.keys() - {scene.shown}:
        yield
        stations.draw_still(surface, seat)
    if scene.host.opens_with_a_dialog:
        yield from scene.settling()
    yield
    scene.strip.draw(surface)
    yield
