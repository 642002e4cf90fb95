"""Cutting a line of text into runs, each of one font, one script and one direction."""

import re
import unicodedata
from functools import lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple

from rally_desktop.ui.paint.typefaces import FONT_FILES, Face, face_has, system_fonts

MARK = "□"
"""Stands for a letter that no font has, or that has no ink."""

_JOINER, _AS_EMOJI = "\N{ZERO WIDTH JOINER}", "\N{VARIATION SELECTOR-16}"
_FLAG_HALF = re.compile("[\U0001f1e6-\U0001f1ff]")
_SKIN_TONE_OR_JAMO = re.compile("[\U0001f3fb-\U0001f3ff\u1160-\u11ff]")
_CONTROLS = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029]")
_SURROGATES = re.compile("[\ud800-\udfff]")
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
    """Its first letter that is not a mere instruction, such as a change of direction."""
    return next((letter for letter in cluster if unicodedata.category(letter) != "Cf"), "")


def _joins(cluster: str, letter: str) -> bool:
    if cluster.isspace() or letter.isspace():
        return False
    category = unicodedata.category(letter)
    return bool(
        category in ("Mn", "Mc", "Me", "Cf")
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
        if found and not letter.isascii() and _joins(found[-1], letter):
            found[-1] += letter
        else:
            found.append(letter)
    return found


def stops(words: str) -> list[int]:
    """The places where a caret may stand."""
    return list(accumulate(map(len, clusters(words)), initial=0))


def _file(cluster: str, face: Face, others: dict[bool, dict[str, str | None]]) -> str | None:
    base, emoji = _base(cluster), _is_emoji(cluster)
    if not base or unicodedata.category(base).startswith("M"):
        return None
    return others[emoji].get(base, FONT_FILES[face])


def _is_emoji(cluster: str) -> bool:
    return _AS_EMOJI in cluster or _base(cluster) >= _FIRST_EMOJI


def _files(letters: list[str], face: Face) -> list[str | None]:
    """A font for each cluster. The system's are searched once for all of them."""
    emoji = {_base(each) for each in letters if _is_emoji(each)} - {""}
    foreign = {_base(each) for each in letters if not _is_emoji(each)} - {""}
    foreign = {letter for letter in foreign if not face_has(face, letter)}
    others = {True: system_fonts(emoji, True), False: system_fonts(foreign, False)}
    return [_file(each, face, others) for each in letters]


def _script(letter: str) -> str:
    name = unicodedata.name(letter, "")[:4] if letter.isalpha() else ""
    return _SCRIPTS.get(name, name.title())


@lru_cache(maxsize=512)
def runs(words: str, face: Face) -> tuple[Run, ...]:
    """From left to right. Together they hold as many letters as the words do.

    The app's sentences are English, so a stretch that reads backwards ends at its last letter,
    and leaves the number or stop that follows a name where it is.
    """
    words = _SURROGATES.sub(MARK, _CONTROLS.sub(" ", words))
    if words.isascii() or all(face_has(face, letter) for letter in set(words)):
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
