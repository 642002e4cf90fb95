"""What `rally check --json` prints of a tile or a course: what it says, however it was written."""

from typing import Any

from rally_desktop.content.track.faults import in_order
from rally_desktop.content.track.plan import Plan
from rally_desktop.content.track.tile import Tile


def course_form(plan: Plan) -> dict[str, Any]:
    return {
        "name": plan.name,
        "about": plan.about,
        "side": plan.side.value,
        "tiles": [
            {"tile": tile.name, "mirrored": mirrored, **tile_form(tile)}
            for tile, mirrored in plan.lays
        ],
        "challenges": [
            {"challenge": site.value, "tile": tile + 1, "space": spot}
            for site, tile, spot in sorted(plan.challenges)
        ],
    }


def tile_form(tile: Tile) -> dict[str, Any]:
    spaces = []
    for spot in in_order(tile):
        space = {"id": spot.id, "at": [round(part, 3) for part in spot.at], "next": [*spot.next]}
        space |= {"terrain": spot.terrain, "finish": spot.finish}
        if challenge := spot.challenge:
            space |= {"challenge": challenge.site, "die": challenge.die}
            space |= {"amount": challenge.amount, "smooth": challenge.smooth}
        spaces.append(space)
    props = sum(stamp.upright for stamp in tile.scenery)
    return {
        "title": tile.title,
        "about": tile.about,
        "role": tile.role.value,
        "entry": None if tile.entry is None else tile.entry.label,
        "exit": None if tile.exit is None else tile.exit.label,
        "spaces": spaces,
        "scenery": {"ground": len(tile.scenery) - props, "props": props},
    }
