"""Who can sit in a seat."""

from typing import Literal, get_args

Level = Literal["random", "easy", "normal", "hard", "expert"]
LEVELS: tuple[str, ...] = get_args(Level)
"""The weakest first."""
SLOW_LEVELS = ("hard", "expert")
"""Too slow to think between two frames."""
HUMAN = "human"
SITTERS = (HUMAN, *LEVELS)
"""As files and the command line name them."""
