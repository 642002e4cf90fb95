"""The controls speak of a mouse and keys. A phone has neither."""

import re
from functools import lru_cache

_CHANGES = [
    (re.compile(pattern), instead)
    for pattern, instead in (
        (r" \((?:[A-Z]|Esc)\)", ""),
        (r" ?Esc puts it back\.", ""),
        (r"The mouse wheel or R turns the card\.", ""),
        (r"R, the wheel or a right click turns it", "Turn flips it"),
        (r"Press Delete on it", "Discard it from its card’s page"),
        (r"Let go on the bench to do it\.", ""),
        (r"Let go on (?=“)", "Tap "),
        (r"Point at\b", "Tap"),
        (r"^Click (?=to (?:fire|store))", "Tap again "),
        (r"\bClick(?= [a-z])", "Tap"),
        (r"\bclick\b", "tap"),
    )
]


@lru_cache(maxsize=1024)
def for_touch(words: str) -> str:
    for pattern, instead in _CHANGES:
        words = pattern.sub(instead, words)
    return words
