"""The first frame, painted piece by piece and out of sight, so that its pictures are kept."""

import pygame

from rally_desktop.ui.paint import cards, chassis
from rally_desktop.ui.paint.steps import Steps
from rally_desktop.ui.race.areas import furniture
from rally_desktop.ui.race.base import RaceTable


def prerender(scene: RaceTable, surface: pygame.Surface) -> Steps:
    scene.catch_up()
    yield
    scene.arrange(surface.size)
    yield
    areas, bench = scene.areas, scene.bench
    furniture(areas.bench.width, areas.bench.height, areas.tray.height, scene.app.scale)
    yield
    chassis.draw_chassis(surface, [bench.rect(part.cell) for part in scene.machine], bench.size)
    for part in scene.machine:
        yield
        cards.card_face(part.card, bench.size, pipes=part.valves)
    for painter in scene.painters:
        yield
        painter(surface)
    yield
    scene.strip.draw(surface)
    yield
