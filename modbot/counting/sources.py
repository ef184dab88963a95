"""Read what the command line names: addresses, saved pages, folders of them, JSON Lines."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from modbot.clock import WallClock
from modbot.counting.thread import Thread
from modbot.errors import InputError
from modbot.files import missing
from parsers.errors import ParseError
from parsers.jsonl import read_posts
from parsers.pages.page import Page
from parsers.roster import PlayerList, read_players
from parsers.text import decode

MAX_FILE = 200_000_000
MAX_PLAYERS_FILE = 1_000_000

_PAGES = (".html", ".htm", ".xhtml", ".php")
_LINES = (".jsonl", ".ndjson", ".json")


def load_thread(sources: Sequence[str], last: str | None = None) -> Thread:
    """Nothing is fetched past the page that holds the post `last`."""
    thread = Thread.of([page for source in sources for page in _read_source(source, last)])
    if not thread.posts:
        raise InputError(f"{sources[0]}: it holds no post that players can see")
    return thread


def load_players(path: Path, thread: Thread) -> PlayerList:
    with _naming(path):
        text = decode(_read(path, MAX_PLAYERS_FILE))
        return read_players(text, thread.authors)


def _read_source(source: str, last: str | None) -> Iterator[Page]:
    if re.match("https?://", source, re.IGNORECASE):
        from modbot.counting.online import read_online

        yield from read_online(source, last, WallClock())
    elif Path(source).is_dir():
        yield from map(_read_file, _files_in(Path(source)))
    else:
        yield _read_file(Path(source))


def _files_in(folder: Path) -> list[Path]:
    """A browser puts a page's frames and scripts in a folder of their own, so go no deeper."""
    files = sorted(path for path in folder.iterdir() if path.is_file() and path.name[0] != ".")
    found = [path for path in files if path.suffix.lower() in (*_PAGES, ".jsonl")]
    if not found:
        raise InputError(f"{folder}: the folder holds no saved page (.html) and no .jsonl file")
    return found


def _read_file(path: Path) -> Page:
    with _naming(path):
        data = _read(path, MAX_FILE)
        if path.suffix.lower() in _LINES or data.lstrip().startswith(b"{"):
            return Page(read_posts(decode(data)))
        if path.suffix.lower() in (".mht", ".mhtml", ".webarchive", ".pdf"):
            raise ParseError('modbot cannot read this format; save the page as "HTML only"')
        from parsers.pages.detect import read_page

        return read_page(data)


def _read(path: Path, largest: int) -> bytes:
    if path.stat().st_size <= largest:
        with path.open("rb") as file:
            if len(data := file.read(largest + 1)) <= largest:  # a pipe has no size to ask for
                return data
    raise ParseError(f"the file is larger than {largest:,} bytes")


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError:
        raise missing(path) from None
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror})") from None
    except ParseError as error:
        raise InputError(f"{path}: {error}") from None
