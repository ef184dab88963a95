"""TOML as people write it, turned into the types that the settings declare."""

import math
import re
from collections.abc import Callable, Iterator, Mapping
from datetime import timedelta
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from msgspec import Struct
from msgspec.structs import fields

from modbot.errors import InputError
from modbot.files import choose, fold
from modbot.gamefile.settings import Settings
from parsers.errors import ParseError
from parsers.times import read_duration

MAX_LIST = 500
MAX_TEXT = 2_000

_SECRET = re.compile(r"passw|passphrase|^pass$|pwd|token|secret|apikey|clientid|webhook")
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def every_key(struct: type[Struct] = Settings, table: str = "") -> Iterator[tuple[str, str]]:
    """Each key with its table, which is "" at the top of the file."""
    for field in fields(struct):
        yield table, field.name
        if _is_struct(kind := _required(field.type)):
            yield from every_key(kind, field.name)


def named(table: Mapping[str, Any], struct: type[Struct], place: str = "") -> dict[str, Any]:
    """The table under the struct's own spelling of each key."""
    names = {fold(name): name for name in struct.__struct_fields__}
    result: dict[str, Any] = {}
    for key, value in table.items():
        if fold(key) not in names:
            refuse_stray(key, value, place)
        name = choose(key, names.values(), f"[{place}]" if place else "at the top")
        if name in result:
            raise InputError(f"{_join(place, name)} is given twice; keep one")
        result[name] = value
    return result


def refuse_stray(key: str, value: Any, place: str) -> None:
    """A secret, or a key that belongs in another table."""
    if any(_SECRET.search(fold(k)) for k in (key, *(value if isinstance(value, dict) else ()))):
        raise InputError(
            f"{_join(place, key)}: a game file gets shared, so it holds no secrets. A phpBB "
            "password goes in the MODBOT_PASSWORD environment variable, or in a file named by "
            "MODBOT_PASSWORD_FILE; Reddit's keys go in praw.ini; a webhook in MODBOT_WEBHOOK"
        )
    for table, name in every_key():
        if fold(name) == fold(key):
            home = f"under [{table}]" if table else "above the file's first [table]"
            raise InputError(f"{_join(place, key)} is in the wrong place; move it {home}")


def build(table: Mapping[str, Any], struct: Any, place: str = "") -> Any:
    given, values = named(table, struct, place), {}
    for field in fields(struct):
        key = _join(place, field.name)
        if field.name in given:
            values[field.name] = convert(given[field.name], field.type, key)
        elif field.required:
            choices = get_args(field.type)
            mend = f" as one of {', '.join(choices)}" if choices else ""
            raise InputError(f"{key} is missing; add it{mend}")
    return struct(**values)


def convert(value: Any, kind: Any, key: str) -> Any:
    kind = _required(kind)
    origin, arguments = get_origin(kind), get_args(kind)
    if kind is Any:
        return value
    if _is_struct(kind):
        return build(_table(value, key), kind, key)
    if origin is Literal:
        return choose(_text(value, key), arguments, key)
    if origin is tuple:
        return tuple(convert(item, arguments[0], key) for item in _items(value, key))
    if origin is dict:
        items = _table(value, key).items()
        return {k.strip(): convert(item, arguments[1], _join(key, k)) for k, item in items}
    return _SCALARS[kind](value, key)


def _join(place: str, key: str) -> str:
    return f"{place}.{key}" if place else key


def _required(kind: Any) -> Any:
    """TOML has no null: an optional key is left out."""
    if get_origin(kind) in (Union, UnionType):
        [kind] = (each for each in get_args(kind) if each is not NoneType)
    return kind


def _is_struct(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Struct)


def _table(value: Any, key: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise InputError(f"{key} is a table; put its keys under a line [{key}]")
    if len(value) > MAX_LIST:
        raise InputError(f"{key} has more than {MAX_LIST} entries")
    return value


def _items(value: Any, key: str) -> list[Any]:
    if isinstance(value, str):
        # Only `extra` holds sentences, whose commas part nothing.
        by_line = "\n" in value.strip() or key.endswith(".extra")
        value = value.split("\n" if by_line else ",")
    items = value if isinstance(value, list) else [value]
    if len(items) > MAX_LIST:
        raise InputError(f"{key} has more than {MAX_LIST} entries")
    return [item for item in items if not isinstance(item, str) or item.strip()]


def _text(value: Any, key: str) -> str:
    if type(value) not in (str, int):
        raise InputError(f"{key} is text; put it between quotes")
    if len(str(value)) > MAX_TEXT:
        raise InputError(f"{key} is longer than {MAX_TEXT:,} characters")
    return str(value).replace("\u00a0", " ").strip()


def _truth(value: Any, key: str) -> bool:
    if (word := str(value).strip().casefold()) not in _TRUTHS:
        raise InputError(f"{key} is true or false")
    return _TRUTHS[word]


def _number(value: Any, key: str) -> float:
    try:
        number = float(str(value))
    except ValueError:
        number = math.nan
    if not 0 <= number <= 1_000_000:
        raise InputError(f"{key} is a number from 0 to 1,000,000")
    return number


def _whole_number(value: Any, key: str) -> int:
    if not (number := _number(value, key)).is_integer():
        raise InputError(f"{key} is a whole number")
    return int(number)


def _duration(value: Any, key: str) -> timedelta:
    try:
        return timedelta() if str(value) == "0" else read_duration(str(value))
    except ParseError as error:
        raise InputError(f"{key}: {error}") from error


_SCALARS: dict[type, Callable[[Any, str], Any]] = {
    str: _text,
    bool: _truth,
    int: _whole_number,
    float: _number,
    timedelta: _duration,
}
