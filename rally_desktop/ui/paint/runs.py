"""Cutting a line of text into runs, each of one font, one script and one direction."""

import re
import unicodedata
from functools import lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple

from rally_desktop.ui.paint.typefaces import FONT_FILES, NO_LETTER, Face, face_has, system_fonts

MARK = "□"
"""Stands for a letter that no font has, or that has no ink."""

_JOINER, _AS_EMOJI = "\N{ZERO WIDTH JOINER}", "\N{VARIATION SELECTOR-16}"
_FLAG_HALF = re.compile("[\U0001f1e6-\U0001f1ff]")
_SKIN_TONE_OR_JAMO = re.compile("[\U0001f3fb-\U0001f3ff\u1160-\u11ff]")
_CONTROLS = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029]")
_SURROGATES = re.compile("[\ud800-\udfff]")
_DEPENDENT = ("Mn", "Mc", "Me", "Cf")
"""Accents, vowel signs, and instructions such as a change of direction."""
_VIRAMA, _FIRST_EMOJI = 9, "\U0001f000"
_SCRIPTS = {"KANN": "Knda", "KHME": "Khmr", "MALA": "Mlym", "MYAN": "Mymr", "ORIY": "Orya"}
_SCRIPTS |= {"GUJA": "Gujr", "GURM": "Guru", "SYRI": "Syrc", "TAMI": "Taml", "TIBE": "Tibt"}
"""Codes that are not the first four letters of the script's name."""
_DIRECTIONS = {"L": "L", "R": "R", "AL": "R", "EN": "1", "AN": "1"}


class Run(NamedTuple):
    start: int
    words: str
    file: str | None
    """None if no font can draw it."""
    script: str = ""
    backwards: bool = False


def _base(cluster: str) -> str:
    """Its first letter that can stand alone, if it has one."""
    return next((each for each in cluster if unicodedata.category(each) not in _DEPENDENT), "")


def _joins(cluster: str, letter: str) -> bool:
    if cluster.isspace() or letter.isspace():
        return False
    category = unicodedata.category(letter)
    return bool(
        category in _DEPENDENT
        or not _base(cluster)
        or _SKIN_TONE_OR_JAMO.match(letter)
        or (_FLAG_HALF.fullmatch(cluster) and _FLAG_HALF.match(letter))
        or (cluster[-1] == _JOINER and category in ("So", "Sm", "Cn"))
        or (unicodedata.combining(cluster[-1]) == _VIRAMA and category == "Lo")
    )


def clusters(words: str) -> list[str]:
    """What a reader takes for single letters: an accent stays with its vowel, an emoji whole."""
    found: list[str] = []
    for letter in words:
        if found and not (found[-1] + letter).isascii() and _joins(found[-1], letter):
            found[-1] += letter
        else:
            found.append(letter)
    return found


def stops(words: str) -> list[int]:
    """The places where a caret may stand."""
    return list(accumulate(map(len, clusters(words)), initial=0))


def _files(letters: list[str], face: Face) -> list[str | None]:
    """A font for each cluster. The system's are searched once for all of them."""
    wanted = [(_base(each), _AS_EMOJI in each[1:] or each >= _FIRST_EMOJI) for each in letters]
    foreign = {
        (base, emoji) for base, emoji in wanted if base and (emoji or not face_has(face, base))
    }
    found = {
        (base, emoji): file
        for emoji in (True, False)
        for base, file in system_fonts({b for b, e in foreign if e == emoji}, emoji).items()
    }
    return [found.get(each, FONT_FILES[face]) if each[0] else None for each in wanted]


def _script(letter: str) -> str:
    name = unicodedata.name(letter, "")[:4] if letter.isalpha() else ""
    return _SCRIPTS.get(name, name.title())


@lru_cache(maxsize=512)
def runs(words: str, face: Face) -> tuple[Run, ...]:
    """From left to right. Together they hold as many letters as the words do.

    The app's sentences are English, so a stretch that reads backwards ends at its last letter,
    and leaves the number or stop that follows a name where it is.
    """
    words = _SURROGATES.sub(NO_LETTER, _CONTROLS.sub(" ", words))
    if words.isascii() or all(_base(each) and face_has(face, each) for each in set(words)):
        return (Run(0, words, FONT_FILES[face]),)
    face = "bold" if face == "title" else face  # The title face has Latin letters only.
    letters = clusters(words)
    bases = [_base(each) or MARK for each in letters]
    kinds = "".join(_DIRECTIONS.get(unicodedata.bidirectional(base), " ") for base in bases)
    stretch = "R([^L]*R)?" if "L" in kinds else "R.*"
    kinds = re.sub(stretch, lambda found: found[0].replace(" ", "R").replace("1", "2"), kinds)
    styles = [
        (file, _script(base) if file != FONT_FILES[face] else "", kind if kind in "R2" else "L")
        for file, base, kind in zip(_files(letters, face), bases, kinds, strict=True)
    ]
    placed: list[Run] = []
    start = turn = 0
    pairs = zip(styles, letters, strict=True)
    for (file, script, kind), group in groupby(pairs, key=lambda pair: pair[0]):
        run = Run(start, "".join(each for _, each in group), file, script, kind == "R")
        start += len(run.words)
        placed.insert(len(placed) if kind == "L" else turn, run)
        turn = len(placed) if kind == "L" else turn
    return tuple(placed)
