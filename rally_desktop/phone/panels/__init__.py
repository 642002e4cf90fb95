"""One seat's panel as JSON, from that seat's view alone. `art/phone/types.js` has its shape."""

from rally_desktop.controls.panel import Key
from rally_desktop.controls.race.controls import RaceControls
from rally_desktop.controls.rig.controls import RigControls
from rally_desktop.controls.seat import AnyControls
from rally_desktop.phone.panels import race, rig
from rally_desktop.phone.panels.shared import Json, Picture
from rally_desktop.rig import Game as RigGame
from rally_desktop.table.access import TableAccess


def controls_for(table: TableAccess, seat: int) -> AnyControls:
    kind = RigControls if isinstance(table.view(seat), RigGame) else RaceControls
    return kind(table, seat)


def describe(controls: AnyControls, picture: Picture) -> Json:
    """All that the page draws."""
    if isinstance(controls, RigControls):
        return rig.describe(controls, picture)
    assert isinstance(controls, RaceControls)
    return race.describe(controls, picture)


def describe_preview(controls: AnyControls, key: Key, picture: Picture) -> Json | None:
    """The key comes from a phone, so it may name nothing. A refused target has only its reason."""
    if (target := controls.panel().targets.get(key)) and target.why_not:
        return None
    if isinstance(controls, RigControls):
        return rig.describe_preview(controls, key, picture)
    assert isinstance(controls, RaceControls)
    return race.describe_preview(controls, key, picture)
