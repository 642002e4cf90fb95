"""The files that a pack names. A pack may be a stranger's, so they must lie in its folder."""

from pathlib import Path, PureWindowsPath

from rally_desktop import folders
from rally_desktop.content.nodes import Node, quoted
from rally_desktop.content.problems import bad_file
from rally_desktop.content.track import limits
from rally_desktop.content.track.tiled import files


def is_within(file: Path, folder: Path) -> bool:
    """Wherever symbolic links lead."""
    return file.resolve().is_relative_to(folder.resolve())


def linked_file(node: Node, folder: Path) -> Path | None:
    """With either kind of slash, and in any letter case. Mistakes go to the node's report."""
    if not (text := node.text()):
        return None
    written = PureWindowsPath(text.strip('"'))
    outside = bool(written.anchor) or ".." in written.parts
    file = None if outside else files.in_any_case(folder, *written.parts)
    if outside or (file and not is_within(file, folder)):
        node.complain(f"{quoted(text)} is outside this file's folder: copy it in, and name it so")
        return None
    if file is None:
        node.complain(f"there is no file {quoted(text)} beside this one")
    return file


def check_links(tiled: Path, folder: Path) -> None:
    """Raises BadFile, before opening it, for any file of a map's outside the folder and the box."""
    needed = [tiled]
    for file in needed:
        if not (is_within(file, folder) or _is_the_boxs(file)):
            raise bad_file(tiled, None, f"it needs {file}, which is outside the pack's folder")
        if files.is_tiled(file):
            written = {element.get(name, "") for element, name in files.links(files.load(file))}
            targets = {files.locate(link, file.parent) for link in written}
            needed += sorted(target for target in targets if target and target not in needed)
        if len(needed) > limits.LINKED_FILES + limits.PICTURES:
            raise bad_file(tiled, None, "it needs more files than a map may have")


def _is_the_boxs(file: Path) -> bool:
    """Or the copy of a tileset of the box's that the editor leaves in the user's folder."""
    name = files.relative(file.resolve(), files.user_tracks().resolve())
    copied = name.startswith("tilesets/") and (folders.TRACKS / name).is_file()
    return copied or files.is_shipped(file)
