"""How each game is shown."""

from collections.abc import Callable
from typing import Any, NamedTuple

import pygame

from rally_desktop.table.record import Record
from rally_desktop.ui.paint.steps import Making
from rally_desktop.ui.race.scene import RaceScene
from rally_desktop.ui.rig.scene import RigScene
from rally_desktop.ui.scene import Size
from rally_desktop.ui.scenes import thumbnails
from rally_desktop.ui.scenes.outcomes import Outcome, race_outcome, rig_outcome
from rally_desktop.ui.tabletop.scene import TableScene


class GameScreens(NamedTuple):
    scene: type[TableScene[Any]]
    outcome: Callable[[Any], Outcome]
    thumbnail: Callable[[Record, Size], Making[pygame.Surface]]


GAMES = {
    "rally": GameScreens(RaceScene, race_outcome, thumbnails.of_race),
    "rig": GameScreens(RigScene, rig_outcome, thumbnails.of_rig),
}
