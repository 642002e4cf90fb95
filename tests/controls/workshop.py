"""A machine of three simple parts, at a table with one rival."""

from rally_desktop.rules.dice import Colour, Die
from tests.controls.person import at_position

CARDS = """
cards:
  format: 1
  parts:
    - {name: Cab, deck: copper, valves: [right], per: bulb, effects: cog, scrap: {cogs: 1}}
    - {name: Motor, deck: gold, valves: [left, right], slots: [heat, heat], per: 4,
       effects: motion, scrap: {cogs: 1}}
    - {name: Loom, deck: gold, valves: [left, right], slots: [steam], per: 2,
       effects: motion / cog, scrap: {cogs: 1}}
  boosts:
    - {name: Purse, when: any, effects: 4 cog, scrap: {cogs: 1}}
    - {name: Hook, when: vent, to: ahead, effects: back, scrap: {cogs: 1}}
"""

MINE = "track: {spaces: {1: {challenge: coal-mine}}}"

MOTOR, LOOM = ("part", 1), ("part", 2)


def table(*details, **options):
    return at_position(text(*details, **options))


def text(seat, phase="race", motor="", more="", rival="player: easy"):
    return f"""{CARDS}
phase: {phase}
{more}
seats:
  Ada: {{machine: [Cab, {{card: Motor, dice: [{motor}]}}, Loom], {seat}}}
  Bob: {{machine: [Cab], {rival}}}
"""


def heat(*pips):
    return tuple(Die(Colour.HEAT, each) for each in pips)
