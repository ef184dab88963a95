"""Converts a game file's values, as people write them, to the types that the settings declare."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from msgspec import inspect as types

from modbot.errors import InputError
from modbot.files import choose
from modbot.gamefile.settings import TABLES, Settings
from modbot.toml_file import convert, respelled
from parsers.errors import ParseError
from parsers.spelling import loose_key
from parsers.times import read_duration

MAX_ENTRIES = 500
MAX_TEXT = 2_000

_SECRET = re.compile(r"passw|passphrase|^pass$|pwd|token|secret|apikey|clientid|webhook")
_BOOLEANS = {"yes": "true", "on": "true", "no": "false", "off": "false"}


def to_settings(table: Mapping[str, Any]) -> Settings:
    """Convert a parsed game file. Raises `InputError`, naming the key, for a wrong value."""
    return convert(_tidy(table, types.type_info(Settings), ""), Settings)


def every_key() -> list[tuple[str, str]]:
    """Return each setting's table, which is "" at the top of the file, and its key."""
    return [(name, key) for name, table in TABLES.items() for key in table.__struct_fields__]


def respell_keys(table: Mapping[str, Any], keys: list[str], place: str = "") -> dict[str, Any]:
    """Return the table with each key spelled as in `keys`, refusing unknown keys."""
    for typed, value in table.items():
        if loose_key(typed) not in map(loose_key, keys):
            refuse_misplaced(typed, value, place)
    return respelled(table, keys, place)


def refuse_misplaced(key: str, value: Any, place: str) -> None:
    """Raise `InputError` if the key names a secret, or a setting of another table."""
    if any(
        _SECRET.search(loose_key(k)) for k in (key, *(value if isinstance(value, dict) else ()))
    ):
        raise InputError(
            f"{_join(place, key)}: a game file gets shared, so it holds no secrets. A phpBB "
            "password goes in the MODBOT_PASSWORD environment variable, or in a file named by "
            "MODBOT_PASSWORD_FILE; Reddit's keys go in praw.ini; a webhook in MODBOT_WEBHOOK"
        )
    for table, name in every_key():
        if loose_key(name) == loose_key(key):
            home = f"under [{table}]" if table else "above the file's first [table]"
            raise InputError(f"{_join(place, key)} is in the wrong place; move it {home}")


def _tidy(value: Any, kind: types.Type, key: str) -> Any:
    """Respell keys, split lists and read durations. Checking the types is left to msgspec."""
    if isinstance(value, list | dict) and len(value) > MAX_ENTRIES:
        raise InputError(f"{key} has more than {MAX_ENTRIES} entries")
    match kind, value:
        case types.UnionType(types=(given, *_)), _:
            return _tidy(value, given, key)
        case types.StructType(fields=fields), dict():
            return _tidy_table(value, fields, key)
        case types.DictType(value_type=inner), dict():
            return {k.strip(): _tidy(item, inner, _join(key, k)) for k, item in value.items()}
        case types.VarTupleType(item_type=inner), list():
            return [_tidy(item, inner, key) for item in value if str(item).strip()]
        case types.VarTupleType(), _:
            # Only `extra` holds sentences, whose commas separate nothing.
            separator = "\n" if "\n" in str(value).strip() or key.endswith(".extra") else ","
            return _tidy(value.split(separator) if isinstance(value, str) else [value], kind, key)
    return value if isinstance(kind, types.AnyType) else _tidy_scalar(value, kind, key)


def _tidy_table(table: dict[str, Any], fields: tuple[types.Field, ...], place: str) -> Any:
    given = respell_keys(table, [field.name for field in fields], place)
    for field in fields:
        key = _join(place, field.name)
        if field.name in given:
            given[field.name] = _tidy(given[field.name], field.type, key)
        elif field.required:
            raise InputError(f"{key} is missing; add it")
    return given


def _tidy_scalar(value: Any, kind: types.Type, key: str) -> Any:
    text = str(value).replace("\u00a0", " ").strip()
    if len(text) > MAX_TEXT:
        raise InputError(f"{key} is longer than {MAX_TEXT:,} characters")
    match kind:
        case types.TimeDeltaType():
            try:
                return timedelta() if text == "0" else read_duration(text)
            except ParseError as error:
                raise InputError(f"{key}: {error}") from error
        case types.DateTimeType():
            try:
                return datetime.fromisoformat(text)
            except ValueError:
                example = "2027-03-10T18:00:00Z"
                raise InputError(f"{key}: write a date and time, as in {example}") from None
        case types.LiteralType(values=choices):
            return choose(text, map(str, choices), key)
        case types.BoolType():
            return _BOOLEANS.get(text.casefold(), text)
        case types.IntType() | types.FloatType():
            with suppress(ValueError):
                return float(text)
    return text if type(value) in (str, int) else value


def _join(place: str, key: str) -> str:
    return f"{place}.{key}" if place else key
