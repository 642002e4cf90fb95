"""Who may play: the code on the screen gets a token, and a token holds one seat."""

import hashlib
import secrets
from dataclasses import dataclass

from rally_desktop.phone import limits

_LETTERS, _CODE_LENGTH = "BCDFGHJKLMNPQRSTVWXZ", 5
"""No vowels, so no words, and nothing that looks like a digit."""
_WRONG = "That is not the code on the screen."
_SLOWED = "Too many wrong codes. Wait a few seconds, and try again."
_TAKEN = "That seat is taken."
_RESTLESS = "Wait a few seconds before sitting down again."
_SEEN = "This phone has seen another seat's cards. Sit there again, and ask the host to free it."


class TurnedAway(Exception):
    """Its text is a sentence for the player."""


@dataclass(eq=False)
class Guest:
    digest: str
    """Of its token, which only the phone keeps."""
    seat: int | None = None
    last_act: tuple[str, str | None] | None = None
    """Its id and refusal, to answer with again if it comes twice."""


class Guests:
    def __init__(self) -> None:
        self.code = "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))
        self._guests: dict[str, Guest] = {}
        self._guesses = limits.Allowances(limits.WRONG_CODES)
        self._sittings = limits.Allowances(limits.SITTINGS)
        self._left: dict[Guest | str, int] = {}
        """The seat that a guest, or an address, has left in this game. It may take no other."""

    @property
    def seated(self) -> dict[int, Guest]:
        return {guest.seat: guest for guest in self._guests.values() if guest.seat is not None}

    def __contains__(self, guest: Guest) -> bool:
        return guest.digest in self._guests

    def find(self, token: str) -> Guest | None:
        return self._guests.get(_digest(token))

    def admit(self, code: str, address: str) -> tuple[Guest, str]:
        """A new guest, and its token. Raises TurnedAway."""
        guesses = self._guesses.of(address)
        if not guesses.has():  # Even the right one, or the wait would slow nothing.
            raise TurnedAway(_SLOWED)
        if not secrets.compare_digest("".join(code.split()).upper().encode(), self.code.encode()):
            guesses.take()
            raise TurnedAway(_WRONG)
        token = secrets.token_urlsafe(24)
        return self.add(_digest(token)), token

    def add(self, digest: str, seat: int | None = None) -> Guest:
        if len(self._guests) >= limits.GUESTS:
            self._forget(next(guest for guest in self._guests.values() if guest.seat is None))
        self._guests[digest] = guest = Guest(digest, seat)
        return guest

    def sit(self, guest: Guest, address: str, seat: int) -> None:
        """Raises TurnedAway."""
        if seat in self.seated:
            raise TurnedAway(_TAKEN)
        if self._left.get(guest, self._left.get(address, seat)) != seat:
            raise TurnedAway(_SEEN)
        if not self._sittings.of(address).take():
            raise TurnedAway(_RESTLESS)
        guest.seat = seat

    def leave(self, guest: Guest, address: str | None) -> None:
        """The address is barred too, since a private tab would get a new token."""
        if guest.seat is not None:
            self._left |= {who: guest.seat for who in (guest, address) if who}
            guest.seat = None

    def release(self, seat: int) -> None:
        if guest := self.seated.get(seat):
            self._forget(guest)
        self._left = {who: left for who, left in self._left.items() if left != seat}

    def begin_game(self, people: list[int]) -> None:
        self._left.clear()
        for guest in self._guests.values():
            guest.seat = guest.seat if guest.seat in people else None

    def _forget(self, guest: Guest) -> None:
        del self._guests[guest.digest]
        self._left.pop(guest, None)


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
