"""Keeps the pages of public threads in the user's cache folder, a file for each thread."""

import hashlib
import logging
import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import msgspec
import platformdirs

from parsers.posts import Post

MAX_BYTES = 200_000_000
"""The most that the folder holds. The threads that were read longest ago go first."""

_log = logging.getLogger(__name__)


class KeptPage(msgspec.Struct, frozen=True):
    """One page's posts, as they were when it was fetched."""

    posts: list[Post]
    fetched: datetime
    full: bool
    """Another page followed it, so it gets no more posts."""


def folder() -> Path:
    """Return the folder that the pages are kept in."""
    return platformdirs.user_cache_path("modbot", appauthor=False) / "threads"


def load(key: str) -> dict[int, KeptPage]:
    """Return a thread's kept pages by number. A missing or damaged file has none."""
    try:
        return msgspec.json.decode(_path(key).read_bytes(), type=dict[int, KeptPage])
    except (OSError, msgspec.DecodeError):
        return {}


def save(key: str, pages: dict[int, KeptPage]) -> None:
    """Keep a thread's pages."""
    _write(key, msgspec.json.encode(pages))


def first_page_of(url: str) -> str | None:
    """Return the address of the first page that an address last led to."""
    try:
        return _path(f"address {url}").read_bytes().decode()
    except (OSError, UnicodeDecodeError):
        return None


def save_first_page(url: str, first_page: str) -> None:
    """Keep the address of the first page that an address leads to."""
    _write(f"address {url}", first_page.encode())


def _write(key: str, data: bytes) -> None:
    """Replace a file. A failure only makes the next count slower, so it is logged."""
    path = _path(key)
    unfinished = path.with_suffix(f".{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished.write_bytes(data)
        unfinished.replace(path)
        _keep_within_limit()
    except OSError as error:
        _log.warning("The pages could not be kept in %s (%s).", path.parent, error.strerror)
        with suppress(OSError):
            unfinished.unlink()


def _path(key: str) -> Path:
    return folder() / hashlib.sha256(key.encode(errors="replace")).hexdigest()[:32]


def _keep_within_limit() -> None:
    files = [(path.stat(), path) for path in folder().iterdir()]
    total = 0
    for stat, path in sorted(files, key=lambda file: file[0].st_mtime_ns, reverse=True):
        if total + stat.st_size > MAX_BYTES:
            path.unlink(missing_ok=True)
        else:
            total += stat.st_size
