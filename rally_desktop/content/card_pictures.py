"""What a card's `picture` may be: a drawing of the box's, a file, or the bytes in a save."""

import base64
from functools import cache, lru_cache
from pathlib import Path

from rally_desktop import folders
from rally_desktop.content import images
from rally_desktop.content.linked import linked_file
from rally_desktop.content.nodes import Node, hint, keyword, quoted
from rally_desktop.content.problems import BadFile
from rally_desktop.content.textfile import read_bytes
from rally_desktop.content.track.tiled.files import version
from rally_desktop.rules.cards import Box

MOST_PICTURES = 300
MOST_BYTES = 8 * 2**20
"""Of all the pictures in one game, as they are kept. Every autosave writes them."""
TOO_MANY = (
    f"the cards' own pictures are past the limit of {MOST_PICTURES},"
    f" or of {MOST_BYTES >> 20} MB once they are scaled down"
)

_EMBEDDED = "data:"


@cache
def drawings() -> tuple[str, ...]:
    """The names of art/cards."""
    return tuple(sorted(path.stem for path in (folders.ART / "cards").glob("*.svg")))


def embedded(picture: bytes) -> str:
    kind = "png" if images.ending_of(picture) == ".png" else "jpeg"
    return f"{_EMBEDDED}image/{kind};base64,{base64.b64encode(picture).decode()}"


def why_too_many(box: Box) -> str | None:
    own = [card.picture for card in box.by_name.values() if isinstance(card.picture, bytes)]
    return TOO_MANY if len(own) > MOST_PICTURES or sum(map(len, own)) > MOST_BYTES else None


def picture_in(node: Node, folder: Path | None) -> str | bytes:
    """With no folder, it can name no file. Mistakes go to the node's report."""
    try:
        if isinstance(node.value, str) and node.value.startswith(_EMBEDDED):
            return images.kept(base64.b64decode(node.value.partition(",")[2]))
        if folder is None or "." not in node.text():
            return _drawing(node)
        file = linked_file(node, folder)
        return _kept_file(file, version(file)) if file else ""
    except BadFile as error:
        cause = f"{quoted(str(node.value))}: {error.problems[0].cause}"
    except ValueError as error:
        cause = f"the picture {quoted(str(node.value))} {error}"
    node.complain(cause)
    return ""


def _drawing(node: Node) -> str:
    name = keyword(node.text()).replace("_", "-").replace("'", "")
    if name and name not in drawings():
        advice = hint(name, drawings()) or ": a file's name needs its ending, as in `urn.png`"
        node.complain(f"the box has no drawing {quoted(name)}{advice}")
        return ""
    return name


@lru_cache(maxsize=64)
def _kept_file(file: Path, _version: object) -> bytes:
    """Set-up reads a pack again and again, and a photograph is slow to scale."""
    return images.kept(read_bytes(file, images.MOST_BYTES))
