"""Reads a thread saved as JSON Lines, with one post on each line."""

import json
from datetime import UTC, datetime

from parsers.errors import ParseError
from parsers.posts import Post

_SHAPE = 'each line must be like {"id": 1, "author": "Ann", "html": "Hello"}'
_MAX_LABEL = 200


def read_posts(text: str) -> list[Post]:
    """Return the posts, or raise a `ParseError` that names the first bad line."""
    posts = []
    for number, line in enumerate(text.split("\n"), 1):
        try:
            if line := line.strip().lstrip("\ufeff"):  # files joined end to end keep their marks
                posts.append(_read_post(line))
        except ParseError as error:
            raise ParseError(f"line {number}: {error}; {_SHAPE}") from None
    if not posts:
        raise ParseError(f"no posts found; {_SHAPE}")
    return posts


def _read_post(line: str) -> Post:
    try:
        row = json.loads(line)
    except (ValueError, RecursionError):
        raise ParseError("this is not JSON") from None
    if not isinstance(row, dict):
        raise ParseError("this is not a JSON object")
    row = {key.strip().lower(): value for key, value in row.items()}
    if not isinstance(row.get("html"), str):
        raise ParseError('"html" is missing, or is not text')
    return Post(
        id=_label(row, "id"),
        author=_label(row, "author"),
        html=row["html"],
        time=_time(row.get("time")),
        edited=_flag(row, "edited"),
        attached=_flag(row, "media"),
    )


def _label(row: dict[str, object], key: str) -> str:
    value = row.get(key)
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) not in (str, int) or not 0 < len(str(value).strip()) <= _MAX_LABEL:
        raise ParseError(f'"{key}" is missing, or is not a short text or a whole number')
    return str(value).strip()


def _flag(row: dict[str, object], key: str) -> bool:
    value = str(row.get(key) or False).lower()
    if value not in ("true", "false", "1"):
        raise ParseError(f'"{key}" is neither true nor false')
    return value != "false"


def _time(value: object) -> datetime | None:
    """Return the time if it is ISO 8601, or else None, since a count does not need it."""
    try:
        moment = datetime.fromisoformat(str(value))
        return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC)
    except (ValueError, OverflowError):
        return None
