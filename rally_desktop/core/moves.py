"""The short text of a move, for either game."""

import re
from dataclasses import MISSING, fields
from functools import cache
from typing import Any


class BaseMove:
    """Subclasses are dataclasses whose first field is `seat`. Saves hold their names and fields."""

    __slots__ = ()

    def __str__(self: Any) -> str:
        """`0: place 1 [Heat 5, Heat 3]`: the seat, the verb, and the fields that say anything."""
        words = [f"{self.seat}: {verb_of(type(self).__name__)}"]
        for field in fields(self)[1:]:
            value = getattr(self, field.name)
            if field.default is MISSING:
                words.append(_text(value))
            elif value != field.default:
                words.append(f"{field.name}={_text(value)}")
        return " ".join(words)


@cache
def verb_of(class_name: str) -> str:
    """`choose-die`."""
    return re.sub("(?<!^)(?=[A-Z])", "-", class_name).lower()


def _text(value: object) -> str:
    if isinstance(value, tuple) and "__str__" not in vars(type(value)):
        return f"[{', '.join(_text(item) for item in value if item is not None)}]"
    return str(value)
