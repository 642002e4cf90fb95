"""A sweep by taps: the parts, dice and bulb stand in for the big screen's rings."""

from rally_desktop.controls.race.controls import RaceControls
from rally_desktop.controls.race.venting import slotted_dice
from rally_desktop.phone.panels.cards import of_die
from rally_desktop.phone.panels.shared import Json, Picture, kind_of

_BEGIN = "Tap lit {} in turn, and then “Do it” to play them all at once."
_GO_ON = "Tap more, “Do it”, or Undo."


def by_taps(told: Json, controls: RaceControls, picture: Picture) -> Json:
    """Changes the panel's JSON."""
    targets = controls.panel().targets
    order = {each.key: str(n) for n, each in enumerate(controls.pending.sweep or (), 1)}
    for target in told["targets"]:
        if kind_of(key := target["key"]) == "swept" or (key == "sweep" and not order):
            target |= {"atOnce": True, "note": "", "tap": None if key in order else "press"}

    def stand_in(piece: Json, *key: object) -> Json:
        if (key := ("swept", *key)) in targets:
            piece |= {"key": key, "count": order.get(key) or targets[key].note}
        return piece

    if stand_in(told["bulb"], "bulb")["key"] != "bulb":
        told["targets"] = [target for target in told["targets"] if target["key"] != "bulb"]
    for part in told["machine"]:
        stand_in(part, *part["key"])
    groups: dict[int, Json] = {}
    for place, (part, die) in slotted_dice(controls).items():
        if ("swept", "slot", *place) in targets:
            group = groups.setdefault(part, {"label": controls.me.part(part).card.name, "dice": []})
            group["dice"].append(stand_in(of_die(None, die, picture), "slot", *place))
    begin = _BEGIN.format("dice" if groups else "parts")
    prompt = _GO_ON if order else begin
    return told | {"slotted": [*groups.values()], "prompt": prompt}
