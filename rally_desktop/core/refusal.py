"""Why a move cannot be made."""

from dataclasses import dataclass, replace


@dataclass(frozen=True, slots=True)
class Refusal:
    code: str
    """Stable, such as `no-valve`. It also finds the page of the rules reference."""
    sentence: str
    """For players; screens show it as it is."""
    things: tuple[int, ...] = ()
    """The pieces involved, by id, for a screen to mark."""


class Refused(ValueError):
    """Raised by `apply` for exactly the moves that `check` refuses."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal

    def about(self, move: object) -> "Refused":
        """The same, naming the move."""
        return Refused(replace(self.refusal, sentence=f"`{move}` is refused. {self}"))

    def __str__(self) -> str:
        return self.refusal.sentence
