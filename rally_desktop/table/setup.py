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
from rally_desktop.core.ranks import ranks
from rally_desktop.core.tuples import replaced
from rally_desktop.rules.state import Edition

LONGEST_NAME = 200
FRESH_SEEDS = 10**9
"""Short enough to read out and type in again."""
RACES = 3
"""In a championship."""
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
class Race:
    """A finished race of a championship."""

    tiles: str
    """What tells its course from the others."""
    places: tuple[int, ...]
    """By seat, from 1."""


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
    stand_ins: tuple[int, ...] = ()
    """The seats that a bot plays for a person."""
    championship: tuple[Race, ...] | None = None
    """The races before this one, or None if it is a single race."""
    packs: tuple[str, ...] = ()
    """The files of the packs that are added to the cards."""

    @classmethod
    def from_data(cls, data: object) -> Self | None:
        """What `to_data` wrote, or None if it is anything else."""
        try:
            setup = msgspec.convert(data, cls, strict=False).checked()
        except (msgspec.ValidationError, ValueError):
            return None
        return setup if setup.players else None

    def to_data(self) -> dict[str, Any]:
        data: dict[str, Any] = msgspec.to_builtins(self)
        return data

    def checked(self) -> Self:
        """Raises ValueError for a game, bot or edition that does not exist, or unsound results."""
        words = self.game, self.edition, [player.bot for player in self.players]
        try:
            msgspec.convert(words, tuple[GameKey, Edition, list[Level | None]])
        except msgspec.ValidationError as error:
            raise ValueError(str(error).partition(" - at ")[0]) from None
        seats = range(len(self.players))
        if any(seat not in seats for seat in self.stand_ins):
            raise ValueError("a bot stands in for a seat that is not at the table")
        if self.race_number > (RACES if self.game == "rally" else 0):
            raise ValueError(f"a championship is {RACES} races of Steampunk Rally")
        for race in self.championship or ():
            places = [*race.places]
            if len(places) != len(seats) or ranks([-place for place in places]) != places:
                raise ValueError("a race of the championship must give each seat its place")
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

    def for_phones(self) -> Self:
        """No hand shows on the big screen while people are still joining."""
        return replace(self, secret_hands=True)

    def with_bot(self, seat: int, bot: str | None) -> Self:
        """With that level in the seat, or a person for None. Hands stay open, or secret."""
        players = replaced(self.players, seat, replace(self.players[seat], bot=bot))
        secret = self.hands_are_secret if len(self.people) > 1 else self.secret_hands
        stand_ins = tuple(at for at in sorted({*self.stand_ins, *self.people}) if players[at].bot)
        return replace(self, players=players, secret_hands=secret, stand_ins=stand_ins).checked()

    def for_rematch(self, bots_stay: bool = False) -> Self:
        """With a fresh seed and the people back in their seats. A championship begins again."""
        setup = replace(self, seed=None, championship=self.championship and ())
        for seat in () if bots_stay else self.stand_ins:
            setup = setup.with_bot(seat, None)
        return setup.seeded()

    @property
    def race_number(self) -> int:
        """In its championship, from 1. It is 0 for a single race."""
        return 0 if self.championship is None else len(self.championship) + 1

    def single_race(self) -> Self:
        return replace(self, championship=None)


def seated_as(words: Iterable[str], inventors: Iterable[str] = ()) -> tuple[Player, ...]:
    """From the words of `--seats`. The inventors take the first seats."""
    names = iter(inventors)
    return tuple(Player("", None if word == HUMAN else word, next(names, None)) for word in words)
