"""Small pieces of English that every game needs."""

from collections.abc import Iterable

YOU = "You"
"""A player of this name is spoken to, and not of."""


def does(name: str, third_person: str, second_person: str) -> str:
    """`Ada goes`, `You go`."""
    return f"{name} {second_person if name == YOU else third_person}"


def whose(name: str, opening: bool = False) -> str:
    """`Ada's`, `your`, or `Your` for the opening of a sentence."""
    return f"{name}'s" if name != YOU else "Your" if opening else "your"


def in_mid_sentence(name: str) -> str:
    return "you" if name == YOU else name


def counted(count: int, one: str, many: str = "") -> str:
    """`1 Cog`, `2 Cogs`, `3 dice`."""
    return f"{count} {one if count == 1 else many or one + 's'}"


def listed(words: Iterable[str], last: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *head, tail = list(words) or [""]
    return f"{', '.join(head)} {last} {tail}" if head else tail


def ordinal(number: int) -> str:
    """`1st`, `2nd`, `11th`."""
    endings = {} if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def signed(number: int) -> str:
    """With a plus or a true minus sign, unless it is 0."""
    return f"{number:+}".replace("-", "−") if number else "0"


def how_often(times: int) -> str:
    """`once`, `twice`, `3 times`."""
    return {1: "once", 2: "twice"}.get(times, f"{times} times")


def capital(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the names further on as they are."""
    return words[:1].upper() + words[1:]


def short_name(name: str) -> str:
    """A player's name, short enough to stand in a sentence."""
    return clipped(name, 14)


def clipped(words: str, most: int) -> str:
    """At most so many letters, the last an ellipsis if any were cut."""
    return words if len(words) <= most else words[: most - 1].rstrip() + "…"
