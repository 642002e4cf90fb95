"""The box with packs added to it."""

from collections.abc import Iterator, Sequence

from rally_desktop.content.card_warnings import box_warnings
from rally_desktop.content.cards import merged, shipped_box, why_too_large
from rally_desktop.content.nodes import hint, quoted
from rally_desktop.content.packs.pack import Pack
from rally_desktop.content.problems import BadFile, Problem
from rally_desktop.content.textfile import fold
from rally_desktop.rules.cards import Box


def with_packs(box: Box, packs: Sequence[Pack]) -> Box:
    """Raises BadFile, with both packs' names for a clash."""
    check_clashes(packs)
    problems = []
    mixed = box
    for pack in packs:
        problems += [_problem(pack, cause) for cause in _misfits(box, pack)]
        mixed = merged(_without(mixed, {*map(fold, pack.leave_out)}), pack.cards)
    if packs and (reason := why_too_large(mixed)):
        problems.append(_problem(packs[-1], reason))
    if problems:
        raise BadFile(problems)
    return mixed


def check_clashes(packs: Sequence[Pack]) -> None:
    """Raises BadFile."""
    if clashes := [*_clashes(packs)]:
        raise BadFile(clashes)


def pack_warnings(pack: Pack) -> list[str]:
    """What it would spoil in a game with the box. Raises BadFile if it does not fit the box."""
    return [*pack.remarks, *box_warnings(with_packs(shipped_box(), [pack]))]


def _problem(pack: Pack, cause: str) -> Problem:
    return Problem(str(pack.path or pack.label), None, cause)


def _without(box: Box, names: set[str]) -> Box:
    return Box(
        tuple(part for part in box.parts if fold(part.name) not in names),
        tuple(boost for boost in box.boosts if fold(boost.name) not in names),
        tuple(one for one in box.inventors if fold(one.name) not in names),
    )


def _names(pack: Pack) -> Iterator[tuple[str, str]]:
    """All that it brings: the kind, and the name."""
    yield from (("card", name) for name in pack.cards.by_name)
    yield from (("inventor", one.name) for one in pack.cards.inventors)
    yield from (("tile", f"{tile.item.label} ({tile.item.side.label})") for tile in pack.tiles)
    yield from (("course", course.item.label) for course in pack.courses)


def _clashes(packs: Sequence[Pack]) -> Iterator[Problem]:
    owners: dict[tuple[str, str], int] = {}
    leavers = {fold(name): pack for pack in packs for name in pack.leave_out}
    for at, pack in enumerate(packs):
        for kind, name in _names(pack):
            first = owners.setdefault((kind, fold(name)), at)
            if first != at:
                both = _both(packs[first], pack)
                yield _problem(pack, f"{both} clash: each has the {kind} {quoted(name)}")
            elif kind in ("card", "inventor") and (other := leavers.get(fold(name))):
                cause = f"the first leaves out {quoted(name)}, which the second has"
                yield _problem(pack, f"{_both(other, pack)} clash: {cause}")


def _both(one: Pack, other: Pack) -> str:
    alike = fold(one.label) == fold(other.label)
    first, second = (f"{p.label} ({p.path})" if alike and p.path else p.label for p in (one, other))
    return f"the packs {first} and {second}"


def _misfits(box: Box, pack: Pack) -> Iterator[str]:
    """What the pack asks of the box that cannot be done."""
    inventors = {fold(one.name): one.name for one in box.inventors}
    known = {fold(name): name for name in box.by_name} | inventors
    owners = {fold(card.name): one for one in box.inventors for card in (one.cockpit, one.part)}
    for name in pack.leave_out:
        if owner := owners.get(fold(name)):
            yield f"{quoted(name)} is {owner.name}'s own card: leave out the inventor instead"
        elif fold(name) not in known:
            yield f"the box has no {quoted(name)} to leave out{hint(name, known.values())}"
    gone = {*map(fold, (*pack.leave_out, *(one.name for one in pack.cards.inventors)))}
    parts = {part.name for part in pack.cards.parts}
    for name in pack.cards.by_name:
        owner = owners.get(fold(name))
        if owner and name not in parts and fold(owner.name) not in gone:
            yield f"{quoted(name)} is the name of {owner.name}'s own card: choose another"
