"""What a space is, in words."""

from rally_desktop.content.track.assembly import Track
from rally_desktop.core.phrases import counted
from rally_desktop.rules.course import START
from rally_desktop.rules.words import challenge_words
from rally_desktop.ui.paint.tooltip import Tooltip


def _place_name(track: Track, space: int) -> str:
    """Its tile's name, if it has one."""
    if track.sketched or space >= len(track.spots):
        return ""
    return track.placed[track.spots[space][0]].tile.label


def space_tooltip(track: Track, space: int, terrain: int | None = None) -> Tooltip:
    """`terrain` is the space's Terrain as it bears on a seat now, if that may differ."""
    course, here = track.course, track.course.space(space)
    terrain = here.terrain if terrain is None else terrain
    titles, lines = [], []
    if here.challenge:
        titles.append(here.challenge.site.label)
        lines.append(challenge_words(here.challenge))
    if terrain:
        titles.append(f"Terrain {terrain}")
        lines.append(f"Entering costs {terrain} damage, unless by Smooth Motion.")
    if terrain != here.terrain:
        lines.append(
            f"Usually it has {f'Terrain {here.terrain}' if here.terrain else 'no Terrain'}."
        )
    if len(here.next) > 1:
        titles.append("Fork")
        lines.append("The road divides here, and you choose the way.")
    if tile := _place_name(track, space):
        lines.append(f"On the tile “{tile}”.")
    lines.append(_from_the_line(course.progress(space)))
    plain = "Start" if space == START else "Clear road"
    return Tooltip(" · ".join(titles) or plain, lines)


def _from_the_line(progress: int) -> str:
    count = -progress if progress < 0 else progress + 1
    spaces = counted(count, "space")
    return f"{spaces} to cross the line." if progress < 0 else f"{spaces} past the line."
