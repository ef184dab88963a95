"""Reads what `count` is given: addresses, saved pages, folders of pages, and JSON Lines."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from modbot.clock import WallClock
from modbot.counting.thread import Thread
from modbot.errors import InputError
from modbot.files import errors_naming, read_bytes, read_text
from parsers.errors import ParseError
from parsers.jsonl import read_posts
from parsers.pages.discourse import is_topic_json, read_topic
from parsers.pages.page import Page
from parsers.player_list import PlayerList, read_players
from parsers.text import decode

MAX_FILE = 200_000_000

_BARE_ADDRESS = re.compile(r"[\w-]+(?:\.[\w-]+)+(?::\d+)?/")
_PAGES = (".html", ".htm", ".xhtml", ".php")
_LINES = (".jsonl", ".ndjson", ".json")


def load_thread(
    sources: Sequence[str],
    last: str | None = None,
    *,
    enough: Callable[[Thread], bool] | None = None,
    fresh: bool = True,
) -> Thread:
    """Join the sources into one thread. No page after the post `last` is fetched.

    A lone address is read from its end until the pages are `enough`, and unless `fresh`, its
    earlier pages come from the cache.
    """
    if len(sources) == 1 and _is_address(sources[0]):
        from modbot.counting.fetching import fetch_thread

        thread = fetch_thread(sources[0], WallClock(), last=last, enough=enough, fresh=fresh)
    else:
        thread = Thread.of([page for source in sources for page in _read_source(source, last)])
    if not thread.posts:
        raise InputError(f"{sources[0]}: it holds no post that players can see")
    return thread


def load_players(path: Path, thread: Thread) -> PlayerList:
    """Read a file that lists the players, matching its names to the thread's authors."""
    with errors_naming(path):
        return read_players(read_text(path), thread.authors)


def _is_address(source: str) -> bool:
    return bool(re.match("https?://", source, re.IGNORECASE))


def _read_source(source: str, last: str | None) -> Iterator[Page]:
    if _is_address(source):
        thread = load_thread([source], last)
        yield from (Page([post], thread.links.get(post.id, "")) for post in thread.posts)
    elif Path(source).is_dir():
        yield from map(_read_file, _files_in(Path(source)))
    elif _BARE_ADDRESS.match(source) and not Path(source).exists():
        raise InputError(f"{source}: no such file; if this is an address, start it with https://")
    else:
        yield _read_file(Path(source))


def _files_in(folder: Path) -> list[Path]:
    """List a folder's pages. Subfolders are skipped, as browsers save scripts there."""
    files = sorted(path for path in folder.iterdir() if path.is_file() and path.name[0] != ".")
    found = [path for path in files if path.suffix.lower() in (*_PAGES, ".jsonl")]
    found = found or [path for path in files if path.suffix.lower() == ".json"]
    if not found:
        raise InputError(f"{folder}: the folder holds no saved page (.html) and no .jsonl file")
    return found


def _read_file(path: Path) -> Page:
    with errors_naming(path):
        data = read_bytes(path, MAX_FILE)
        if path.suffix.lower() in _LINES or data.lstrip().startswith(b"{"):
            text = decode(data)
            return read_topic(text).page if is_topic_json(text) else Page(read_posts(text))
        if path.suffix.lower() in (".mht", ".mhtml", ".webarchive", ".pdf"):
            raise ParseError('modbot cannot read this format; save the page as "HTML only"')
        from parsers.pages.detect import read_page

        return read_page(data)
