"""Reads what `count` is given: addresses, saved pages, folders of pages, and JSON Lines."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from modbot.clock import WallClock
from modbot.counting.thread import Thread
from modbot.errors import InputError
from modbot.files import errors_naming, read_bytes, read_text
from parsers.errors import ParseError
from parsers.jsonl import read_posts
from parsers.pages.page import Page
from parsers.player_list import PlayerList, read_players
from parsers.text import decode

MAX_FILE = 200_000_000

_PAGES = (".html", ".htm", ".xhtml", ".php")
_LINES = (".jsonl", ".ndjson", ".json")


def load_thread(sources: Sequence[str], last: str | None = None) -> Thread:
    """Join the sources into one thread. No page after the post `last` is fetched."""
    thread = Thread.of([page for source in sources for page in _read_source(source, last)])
    if not thread.posts:
        raise InputError(f"{sources[0]}: it holds no post that players can see")
    return thread


def load_players(path: Path, thread: Thread) -> PlayerList:
    """Read a file that lists the players, matching its names to the thread's authors."""
    with errors_naming(path):
        return read_players(read_text(path), thread.authors)


def _read_source(source: str, last: str | None) -> Iterator[Page]:
    if re.match("https?://", source, re.IGNORECASE):
        from modbot.counting.online import read_online

        yield from read_online(source, last, WallClock())
    elif Path(source).is_dir():
        yield from map(_read_file, _files_in(Path(source)))
    else:
        yield _read_file(Path(source))


def _files_in(folder: Path) -> list[Path]:
    """List a folder's pages. Subfolders are skipped, as browsers save scripts there."""
    files = sorted(path for path in folder.iterdir() if path.is_file() and path.name[0] != ".")
    found = [path for path in files if path.suffix.lower() in (*_PAGES, ".jsonl")]
    if not found:
        raise InputError(f"{folder}: the folder holds no saved page (.html) and no .jsonl file")
    return found


def _read_file(path: Path) -> Page:
    with errors_naming(path):
        data = read_bytes(path, MAX_FILE)
        if path.suffix.lower() in _LINES or data.lstrip().startswith(b"{"):
            return Page(read_posts(decode(data)))
        if path.suffix.lower() in (".mht", ".mhtml", ".webarchive", ".pdf"):
            raise ParseError('modbot cannot read this format; save the page as "HTML only"')
        from parsers.pages.detect import read_page

        return read_page(data)
