"""Where tiles and courses are kept: the box's folder and the user's are laid out alike."""

from pathlib import Path

from rally_desktop import folders
from rally_desktop.content.linked import is_within
from rally_desktop.content.textfile import fold
from rally_desktop.content.track.maps import is_map
from rally_desktop.content.track.tile import Side
from rally_desktop.content.track.tiled.files import is_shipped, user_tracks
from rally_desktop.content.yamlfile import YAML_ENDINGS


def user_courses() -> Path:
    return user_tracks() / "courses"


def maps_in(folder: Path) -> list[Path]:
    """Of two with one name, the .tmx comes first: the editor saves that."""
    found = [path for path in _files_in(folder) if is_map(path)]
    return sorted(found, key=lambda path: (fold(path.stem), path.suffix.lower() != ".tmx"))


def courses_in(folder: Path) -> list[Path]:
    return [path for path in _files_in(folder) if path.suffix.lower() in YAML_ENDINGS]


def course_files() -> list[Path]:
    """The box's come first, so that no course of the user's can take the name of one."""
    return [*courses_in(folders.TRACKS / "courses"), *courses_in(user_courses())]


def tile_files(side: Side, course: Path | None = None, pack: Path | None = None) -> dict[str, Path]:
    """The maps that a course can name, by name. Those that lie with the course come first.

    A course in the folder of a pack can name only that folder's and the box's.
    """
    places = [user_tracks() / side, folders.TRACKS / side]
    if course is not None:
        folder = course.absolute().parent
        places = [folder / side, folder.parent / side, *places, folder]
    if pack is not None:
        places = [place for place in places if is_within(place, pack) or is_shipped(place)]
    first: dict[str, Path] = {}
    for path in (path for place in places for path in maps_in(place)):
        first.setdefault(fold(path.stem), path)
    return {path.stem: path for path in first.values()}


def other_side(path: Path, side: Side) -> Path | None:
    """The map on the back of this one, if it has one."""
    if fold(path.absolute().parent.name) != side:
        return None
    twins = maps_in(path.absolute().parent.parent / side.other)
    return next((twin for twin in twins if fold(twin.stem) == fold(path.stem)), None)


def _files_in(folder: Path) -> list[Path]:
    try:
        return sorted(p for p in folder.iterdir() if not p.name.startswith(".") and p.is_file())
    except OSError:
        return []
