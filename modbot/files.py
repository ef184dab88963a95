"""Reads the files that users write, and names the mistakes in them."""

import glob
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from modbot.errors import InputError
from parsers.errors import ParseError
from parsers.spelling import did_you_mean, loose_key
from parsers.text import decode

MAX_FILE_BYTES = 1_000_000


def read_text(path: Path) -> str:
    """Return the text of a small file. Raises `InputError` if it cannot be read."""
    with errors_naming(path):
        return decode(read_bytes(path))


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    """Return a file's contents, unless it has more than `limit` bytes."""
    if path.stat().st_size <= limit:
        with path.open("rb") as file:
            if len(data := file.read(limit + 1)) <= limit:  # A pipe reports no size.
                return data
    raise InputError(f"{path}: the file is larger than {limit:,} bytes")


@contextmanager
def errors_naming(path: Path) -> Iterator[None]:
    """Turn a failure to read or parse a file into an `InputError` that names the file."""
    try:
        yield
    except FileNotFoundError:
        raise missing(path) from None
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror})") from None
    except ParseError as error:
        raise InputError(f"{path}: {error}") from None


def missing(path: Path) -> InputError:
    """Return the error for a missing file, suggesting one to which Notepad has added .txt."""
    longer = min(path.parent.glob(f"{glob.escape(path.name)}.*"), default=None)
    return InputError(f"{path}: no such file" + (f"; did you mean {longer}?" if longer else ""))


def choose(word: str, valid: Iterable[str], place: str) -> str:
    """Return the valid word that was typed, ignoring case, spaces and punctuation."""
    choices = list(valid)
    if word in choices:
        return word
    for choice in choices:
        if loose_key(choice) == loose_key(word):
            return choice
    if close := did_you_mean(word, choices):
        fix = f'did you mean "{close}"?'
    else:
        fix = f"choose from {', '.join(choices)}" if choices else "nothing belongs here"
    raise InputError(f'{place}: "{word}" is unknown; {fix}')
