"""A bot's taste, as numbers. Prices are in spaces: one Motion is worth 1."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, eq=False)
class Style:
    die: float = 0.5
    wanted_die: float = 1.0
    """A die for which a slot is waiting."""
    low_die: float = 0.97
    """A star takes the dice that nothing else wants: their share of the usual price and pips."""
    cog: float = 0.34
    """The first Cog held. Each adds less than the one before."""
    usual_cog: float = 0.25
    armour: float = 1.12
    """The first point of damage that the machine can take. Each adds less than the one before."""
    usual_armour: float = 0.72
    clearing: float = 0.3
    """Discard a Die."""
    free_slot: float = 1.15
    """How much of a slot's profit counts before a die is there to earn it."""
    thrift: float = 0.6
    """How much of that is worth saving for a later round."""
    engine: float = 1.25
    """How much of a bulb part's yield counts, for each round to come."""
    reuse: float = 0.88
    """The same for a part that has to be vented."""
    renewal: float = 1.45
    """The same for a part that clears its own slot."""
    storage: float = 0.16
    patience: float = 0.6
    """How much of a Boost's worth counts if it is kept for a later round."""
    spite: float = 1.2
    """What a rival's loss is worth, against a gain of one's own."""

    # Each of these is the stock at which more is worth a quarter as much, with the race still long.
    enough_armour: float = 26.0
    enough_cogs: float = 33.0
    enough_slots: float = 4.7
    enough_spare_dice: float = 1.2
    """For each pick still to come."""

    tinkers: bool = True
    """Whether it spends Cogs to raise and reroll."""
    truce: int = 0
    """Until this round is over, it plays no Boost that touches a rival."""
    blur: float = 0.0
    """By how much it may misjudge a pick."""


CAREFUL = Style()
CARELESS = Style(engine=0.3, tinkers=False, truce=3, blur=1.6)
