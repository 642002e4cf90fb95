"""Who sits where, and what they play."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, Self

import msgspec
from msgspec import Meta

from rally_desktop.content.track.limits import COURSE_TILES
from rally_desktop.content.track.plan import PRINTED_MIDDLES
from rally_desktop.core.chance import split
from rally_desktop.core.levels import HUMAN, Level
from rally_desktop.core.tuples import replaced
from rally_desktop.rules.state import Edition

LONGEST_NAME = 200
FRESH_SEEDS = 10**9
"""Short enough to read out and type in again."""
_OPEN_HANDS_FROM = 3
_BOT_STREAMS = 2000
"""Apart from those that a game and its course draw from the same seed."""

GameKey = Literal["rally", "rig"]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]


class CannotStart(ValueError):
    """Its text is a sentence for players."""


@dataclass(frozen=True, slots=True)
class Player:
    name: Name = ""
    """If empty, the game finds one."""
    bot: str | None = None
    """A level, or None for a person."""
    inventor: Name | None = None


@dataclass(frozen=True, slots=True)
class Setup:
    game: str = "rally"
    players: tuple[Player, ...] = ()
    track: str = "alps"
    """A side, for a random course; or a course's name; or a file."""
    cards: str | None = None
    """A card file to use in place of the box's."""
    edition: str = "revised"
    upright: bool = False
    seed: int | None = None
    secret_hands: bool | None = None
    """None leaves it to the number of people."""
    friendly: bool = False
    """The table may go back to the start of any phase."""
    middles: Annotated[int, Meta(ge=0, le=COURSE_TILES)] = PRINTED_MIDDLES
    """The middle tiles of a random course."""

    @classmethod
    def from_data(cls, data: object) -> Self | None:
        """What `to_data` wrote, or None if it is anything else."""
        try:
            setup = msgspec.convert(data, cls).checked()
        except (msgspec.ValidationError, ValueError):
            return None
        return setup if setup.players else None

    def to_data(self) -> dict[str, Any]:
        data: dict[str, Any] = msgspec.to_builtins(self)
        return data

    def checked(self) -> Self:
        """Raises ValueError for a game, bot or edition that does not exist."""
        words = self.game, self.edition, [player.bot for player in self.players]
        try:
            msgspec.convert(words, tuple[GameKey, Edition, list[Level | None]])
        except msgspec.ValidationError as error:
            raise ValueError(str(error).partition(" - at ")[0]) from None
        return self

    def seeded(self) -> Self:
        """The same, with a fresh seed if it had none."""
        return replace(self, seed=secrets.randbelow(FRESH_SEEDS)) if self.seed is None else self

    def bot_seed(self, seat: int) -> int:
        return split(self.seed or 0, _BOT_STREAMS + seat)

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.bot is None]

    @property
    def hands_are_secret(self) -> bool:
        few = len(self.people) < _OPEN_HANDS_FROM
        return few if self.secret_hands is None else self.secret_hands

    @property
    def curtained(self) -> bool:
        """Whether people hide their hands from each other."""
        return self.hands_are_secret and len(self.people) > 1

    def with_bot(self, seat: int, bot: str | None) -> Self:
        """With that level in the seat, or a person for None. Secret hands stay secret."""
        players = replaced(self.players, seat, replace(self.players[seat], bot=bot))
        secret = self.curtained or self.secret_hands
        return replace(self, players=players, secret_hands=secret).checked()


def seated_as(words: Iterable[str]) -> tuple[Player, ...]:
    """From the words of `--seats`."""
    return tuple(Player(bot=None if word == HUMAN else word) for word in words)
