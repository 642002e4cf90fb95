"""Checking JSON data against a type, forgiving letter case, stray spaces and quoted numbers."""

from collections.abc import Callable, Collection, Sequence
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from rally_desktop.content.misfits import Misfits, find_misfits
from rally_desktop.content.textfile import fold, tidy

T = TypeVar("T")

_describe: Callable[[Any], inspect.Type] = cache(inspect.type_info)


def convert(data: object, shape: type[T]) -> T:
    """As `msgspec.convert`, and as quick for clean data. Raises Misfits."""
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError:
        data = _mended(data, _describe(shape))
    try:
        return msgspec.convert(data, shape, strict=False)
    except msgspec.ValidationError:
        raise Misfits(find_misfits(data, shape)) from None


def spelt_as(word: str, known: Collection[Any]) -> Any:
    """The known word that this is another spelling of, or else the word as it is."""
    if word in known:
        return word
    wanted = fold(word)
    return next((each for each in known if fold(str(each)) == wanted), word)


def _is_exact(number: float) -> bool:
    """Whether it is a whole number that cannot have lost digits."""
    return number.is_integer() and abs(number) < 2**53


def _mended(value: Any, shape: inspect.Type) -> Any:
    """Sorted by the value's type first, as a save may hold millions that need nothing."""
    kind = type(value)
    if kind is float:
        return int(value) if _is_exact(value) else value
    if not value or kind not in _MENDERS:
        return value
    if type(shape) is inspect.UnionType:
        real = [member for member in shape.types if not isinstance(member, inspect.NoneType)]
        return _mended(value, real[0]) if len(real) == 1 else value
    return _MENDERS[kind](value, shape)


def _mended_text(text: str, shape: inspect.Type) -> Any:
    if type(shape) is inspect.EnumType:
        return spelt_as(text, [member.value for member in shape.cls])
    return spelt_as(text, shape.values) if type(shape) is inspect.LiteralType else tidy(text)


def _mended_list(items: list[Any], shape: inspect.Type) -> list[Any]:
    types: Sequence[inspect.Type] = ()
    if type(shape) is inspect.TupleType:
        types = shape.item_types
    elif isinstance(shape, inspect.CollectionType):
        types = [shape.item_type] * len(items)
    elif isinstance(shape, inspect.NamedTupleType):
        types = [field.type for field in shape.fields]
    return [*map(_mended, items, types), *items[len(types) :]]


def _mended_mapping(pairs: dict[Any, Any], shape: inspect.Type) -> dict[Any, Any]:
    match shape:
        case inspect.DictType(key_type=key, value_type=item):
            return {_mended(name, key): _mended(each, item) for name, each in pairs.items()}
        case inspect.StructType(fields=fields) | inspect.DataclassType(fields=fields):
            types = {field.encode_name: field.type for field in fields}
            named = {spelt_as(name, types): each for name, each in pairs.items()}
            return named | {key: _mended(named[key], types[key]) for key in types if key in named}
    return pairs


_MENDERS: dict[type, Callable[[Any, inspect.Type], Any]] = {
    str: _mended_text,
    list: _mended_list,
    dict: _mended_mapping,
}
