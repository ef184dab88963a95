"""Compares names and words whatever their spelling, and suggests the one that was meant.

`account_key` says whether two names are one account. `loose_key` says whether somebody typed a
given word or name. It ignores more, so it must never decide that two accounts are the same.
"""

import re
import unicodedata
from collections.abc import Iterable

from rapidfuzz import fuzz, process

MIN_SIMILARITY = 60
"""How alike two words must be, out of 100, for one to be suggested for the other."""

_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")


def account_key(name: str) -> str:
    """Return a key that ignores only what forums ignore: case, width and repeated spaces.

    `Ann_B`, `Ann-B` and `AnnB` can be three people, so they get three keys.
    """
    plain = unicodedata.normalize("NFKC", name).replace("’", "'").replace("\\_", "_")
    return " ".join(plain.casefold().split())


def loose_key(text: str) -> str:
    """Return the letters and digits in lower case without accents, or the symbols if none."""
    plain = without_accents(text)
    return _NOT_ALPHANUMERIC.sub("", plain).casefold() or "".join(plain.split())


def did_you_mean(word: str, choices: Iterable[str]) -> str | None:
    """Return the choice that is most like the word, or None if no choice is close."""
    found = process.extractOne(
        word, list(choices), scorer=fuzz.ratio, processor=loose_key, score_cutoff=MIN_SIMILARITY
    )
    return found[0] if found else None


def without_accents(text: str) -> str:
    """Return the text with `ë` as `e`, and so on."""
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
