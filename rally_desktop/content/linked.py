"""The files that a pack names. A pack may be a stranger's, so they must lie in its folder."""

from pathlib import Path, PureWindowsPath

from rally_desktop.content.nodes import Node, quoted
from rally_desktop.content.track.tiled.files import in_any_case


def is_within(file: Path, folder: Path) -> bool:
    """Wherever symbolic links lead."""
    return file.resolve().is_relative_to(folder.resolve())


def linked_file(node: Node, folder: Path) -> Path | None:
    """With either kind of slash, and in any letter case. Mistakes go to the node's report."""
    if not (text := node.text()):
        return None
    written = PureWindowsPath(text.strip('"'))
    outside = bool(written.anchor) or ".." in written.parts
    file = None if outside else in_any_case(folder, *written.parts)
    if outside or (file and not is_within(file, folder)):
        node.complain(f"{quoted(text)} is outside this file's folder: copy it in, and name it so")
        return None
    if file is None:
        node.complain(f"there is no file {quoted(text)} beside this one")
    return file
