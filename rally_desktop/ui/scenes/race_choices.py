"""What has been chosen for a race so far, with the cards and the course that it names."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import msgspec

from rally_desktop.content.cards import shipped_box
from rally_desktop.content.nodes import keyword
from rally_desktop.content.packs import Pack
from rally_desktop.content.packs.tracks import pack_courses, pack_middles, track_with
from rally_desktop.content.problems import BadFile
from rally_desktop.content.track.assembly import Track, assemble
from rally_desktop.content.track.plan import PRINTED_MIDDLES, ChallengeTile, why_not_challenge
from rally_desktop.content.track.tile import Side
from rally_desktop.rules.course import START
from rally_desktop.rules.start import Entrant, why_not_start
from rally_desktop.rules.state import FEWEST_SEATS, MOST_SEATS, Edition
from rally_desktop.table import Player, Setup
from rally_desktop.table.race.packs import box_of, packs_of
from rally_desktop.table.setup import RACES

FIRST_GAME_SEATS = 6
MINUTES_A_ROUND = 2
"""An allowance for each person, and not a measurement."""
_BOT_MINUTES_A_ROUND = 0.15
_OPENING_ROUNDS, _SPACES_A_ROUND = 2.4, 6.4
"""The line through races of `normal` bots, on courses of 12 to 67 spaces."""
_FIRST_COURSE, _SPRINT_MIDDLES = "first-game", 1
_DRAWS = 1_000_000


@dataclass(frozen=True)
class _Remembered:
    setup: dict[str, Any]
    draw: int
    challenges: tuple[ChallengeTile, ...]


def _is_a_race(setup: Setup) -> bool:
    seated = FEWEST_SEATS <= len(setup.players) <= MOST_SEATS
    return seated and setup.game == "rally" and setup.edition in tuple(Edition)


class RaceChoices:
    """Whatever cannot be read raises BadFile, and changes nothing."""

    def __init__(self) -> None:
        players = (Player(), *[Player(bot="normal")] * 3)
        self.setup = Setup(players=players)
        self.box = shipped_box()
        self.packs: list[Pack] = []
        self._draw = secrets.randbelow(_DRAWS)
        """Chooses the random course while no seed is given."""
        self.choose_course(Side.ALPS)

    # Remembering

    def to_data(self) -> dict[str, Any]:
        """A seed is for one game, so only the course that it drew is kept."""
        draw = self._draw if self.setup.seed is None else self.setup.seed
        setup = replace(self.setup, seed=None)
        kept = _Remembered(setup.to_data(), draw, self.track.plan.challenges)
        data: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(kept))
        return data

    def recall(self, data: object) -> list[str]:
        """Take up an earlier set-up. Returns what is wrong with files that it used."""
        try:
            kept = msgspec.convert(data, _Remembered, strict=False)
        except msgspec.ValidationError:
            return []
        setup = Setup.from_data(kept.setup)
        if setup is None or not _is_a_race(setup):
            return []
        self._draw = kept.draw if setup.seed is None else setup.seed
        self.setup = replace(setup, cards=None, packs=(), track=self.setup.track, seed=None)
        self.change(stand_ins=(), championship=setup.championship and ())
        # Each file is tried after the sound ones, so that one that has gone costs no other.
        troubles, sound = [], self.setup
        for file in (None, *setup.packs):
            tried = (
                replace(sound, packs=(*sound.packs, file))
                if file
                else replace(sound, cards=setup.cards)
            )
            try:
                box_of(tried)
                sound = tried
            except BadFile as error:
                troubles.append(str(error))
        self._take_cards(sound)
        try:
            self.choose_course(setup.track, setup.middles)
            self.place_challenges(kept.challenges)
        except BadFile as error:
            troubles.append(str(error))
        return troubles

    # Seats

    def change(self, **changes: Any) -> None:
        self.setup = replace(self.setup, **changes)

    def change_seat(self, seat: int, **changes: Any) -> None:
        """Taking another seat's inventor swaps the two."""
        players = list(self.setup.players)
        if wanted := changes.get("inventor"):
            mine = players[seat].inventor
            players = [replace(p, inventor=mine) if p.inventor == wanted else p for p in players]
        players[seat] = replace(players[seat], **changes)
        self.change(players=tuple(players))

    def name_seat(self, seat: int, name: str) -> None:
        """Whoever types a name is a person."""
        self.change_seat(seat, name=name, bot=None if name else self.setup.players[seat].bot)

    def add_seat(self) -> None:
        """A bot like the last one."""
        level = next((each.bot for each in self.setup.players[::-1] if each.bot), "normal")
        self.change(players=(*self.setup.players, Player(bot=level)))

    def remove_seat(self, seat: int) -> None:
        players = self.setup.players
        self.change(players=players[:seat] + players[seat + 1 :])

    # Cards and course

    def choose_cards(self, path: Path | None) -> None:
        self._take_cards(replace(self.setup, cards=str(path.absolute()) if path else None))

    def choose_packs(self, files: Sequence[str]) -> None:
        """A course that came with them, or could, is chosen again."""
        tiles, theirs = pack_middles(self.packs), self._is_a_packs_course()
        self._take_cards(replace(self.setup, packs=tuple(files)))
        if theirs and self._is_a_packs_course():
            self.choose_course(self.setup.track, self.setup.middles)
        elif theirs or (self.random and tiles != pack_middles(self.packs)):
            self.choose_course(self.track.side, self.setup.middles)

    def feature(self, path: Path) -> None:
        """If that pack is on, its inventors take the first seats, on its first course."""
        for pack in (one for one in self.packs if one.path == path.absolute()):
            for seat, inventor in enumerate(pack.cards.inventors[: len(self.setup.players)]):
                self.change_seat(seat, inventor=inventor.name)
            if pack.courses:
                self.choose_course(pack.courses[0].item.label)

    def _is_a_packs_course(self) -> bool:
        return keyword(self.setup.track) in pack_courses(self.packs)

    def _take_cards(self, setup: Setup) -> None:
        packs = packs_of(setup)
        self.box, self.packs = box_of(setup, packs), packs
        players = tuple(
            each if self.box.inventor(each.inventor or "") else replace(each, inventor=None)
            for each in setup.players
        )
        self.setup = replace(setup, players=players)

    @property
    def random(self) -> bool:
        return self.setup.track in tuple(Side)

    def choose_course(self, wanted: str, middles: int = PRINTED_MIDDLES) -> None:
        """A side for a random course, or else a course's name or file."""
        seed = self._draw if self.setup.seed is None else self.setup.seed
        self.track = track_with(self.packs, wanted, seed, middles)
        self.change(track=str(wanted), middles=middles)

    def take_track(self, track: Track) -> None:
        """One from the editor, which may have no file."""
        self.track = track
        self.change(track=str(track.plan.path or track.name))

    def shuffle(self) -> None:
        self._draw = secrets.randbelow(_DRAWS)
        self.choose_course(self.track.side, self.setup.middles)

    def choose_seed(self, seed: int | None) -> None:
        redraw = self.random and seed != self.setup.seed
        self.change(seed=seed)
        if redraw:
            self.choose_course(self.setup.track, self.setup.middles)

    def place_challenges(self, challenges: tuple[ChallengeTile, ...]) -> None:
        """Exactly these, but for any that have no place on the course."""
        plan = replace(self.track.plan, challenges=())
        for tile in challenges:
            if not why_not_challenge(plan, tile):
                plan = replace(plan, challenges=(*plan.challenges, tile))
        self.track = assemble(plan)

    # Presets

    def first_game(self) -> None:
        players = self.setup.players[:FIRST_GAME_SEATS]
        gentle = tuple(replace(each, bot=each.bot and "easy") for each in players)
        self.change(players=gentle, edition=Edition.REVISED, upright=False, friendly=True)
        self._take_cards(replace(self.setup, cards=None, packs=()))
        self.choose_course(_FIRST_COURSE)

    def sprint(self) -> None:
        self._real_race(_SPRINT_MIDDLES)

    def full_race(self) -> None:
        self._real_race(PRINTED_MIDDLES)

    def _real_race(self, middles: int) -> None:
        """Nothing is left of what eased a first game."""
        players = self.setup.players
        if self.preset == self.first_game:
            players = tuple(replace(each, bot=each.bot and "normal") for each in players)
        self.choose_course(self.track.side, middles)
        self.change(players=players, friendly=False)

    @property
    def preset(self) -> Callable[[], None] | None:
        """The one whose promise still holds."""
        setup = self.setup
        if self.random and not setup.friendly:
            real = {_SPRINT_MIDDLES: self.sprint, PRINTED_MIDDLES: self.full_race}
            return real.get(setup.middles)
        gentle = setup.friendly and all(each.bot in (None, "easy") for each in setup.players)
        return self.first_game if gentle and setup.track == _FIRST_COURSE else None

    # What lies ahead

    @property
    def spaces(self) -> int:
        return -self.track.course.progress(START)

    @property
    def rounds(self) -> int:
        races = 1 if self.setup.championship is None else RACES
        return races * round(_OPENING_ROUNDS + self.spaces / _SPACES_A_ROUND)

    @property
    def minutes(self) -> int:
        """To the nearest five. People take the mouse in turn, so their times add up."""
        seats = [_BOT_MINUTES_A_ROUND if one.bot else MINUTES_A_ROUND for one in self.setup.players]
        return 5 * max(1, round(self.rounds * sum(seats) / 5))

    def why_not_start(self) -> str | None:
        entrants = [Entrant(each.name, each.inventor) for each in self.setup.players]
        return why_not_start(self.box, entrants, not self.setup.upright)
