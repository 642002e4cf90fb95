"""Changed copies of tuples, which is how both games hold their pieces."""

from typing import TypeVar

T = TypeVar("T")


def less(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """The items without the first that equals `item`."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]


def replaced(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    return (*items[:place], item, *items[place + 1 :])
