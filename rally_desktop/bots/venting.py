"""Venting: clear the slots that the forecast counts on, and waste no pip."""

from rally_desktop.bots.forecast import Forecast
from rally_desktop.bots.prices import HUE
from rally_desktop.bots.valuation import Option, Outlook
from rally_desktop.rules import moves
from rally_desktop.rules.checks import may_vent
from rally_desktop.rules.moves import Slotted


def vents(outlook: Outlook) -> list[Option]:
    """One for each slotted die. Those that pay score above 0."""
    me = outlook.me
    if not me.cogs or not may_vent(outlook.game):
        return []
    slotted = [
        ((index, die.pips, HUE[die.colour]), Slotted(part.id, die))
        for index, part in enumerate(me.machine)
        if any(part.pips)
        for die in part.dice
    ]
    if not slotted:
        return []
    forecast = Forecast(outlook)
    wanted = forecast.run(forecast.stock).vents
    slotted.sort(key=lambda pair: (pair[0] not in wanted, pair[1].die.pips))
    options = []
    for place, (key, target) in enumerate(slotted):
        dice: tuple[Slotted, ...] = (target,)
        if target.die.pips == 1 and len(slotted) > 1:
            others = [pair for other, pair in enumerate(slotted) if other != place]
            partner = min(
                others, key=lambda pair: (pair[0] not in wanted, pair[1].die.pips % 2 == 0)
            )
            dice += (partner[1],)
        score = (0.5 if key in wanted else 0) - 0.05 * target.die.pips
        options.append(Option(score, moves.Vent(me.index, dice)))
    return options
