"""How closely what a player typed resembles one name."""

import re
import unicodedata
from enum import IntEnum

from rapidfuzz.distance import OSA

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+|[^\W\d_A-Za-z]+")


class Tier(IntEnum):
    """The lower, the closer."""

    EXACT = 0
    SPELLING = 1
    """But for case, spacing, punctuation and accents."""
    NICKNAME = 2
    SHORT = 3
    """The start of the name, one of its words, or its initials."""
    SYLLABLES = 4
    INNER = 5
    TYPO = 6
    FAINT = 7
    """Worth suggesting, and never enough to act on."""


class Name:
    def __init__(self, text: str) -> None:
        self.text = text
        bare = "".join(
            c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c)
        )
        self.words = [word.casefold() for word in _WORD.findall(bare)]
        self.key = "".join(self.words) or "".join(bare.split())
        self.initials = "".join(word[0] for word in self.words)


def likeness(typed: Name, name: Name) -> Tier | None:
    short, full = typed.key, name.key
    if not short:
        return None
    if short == full:
        return Tier.EXACT if typed.text == name.text else Tier.SPELLING
    if len(short) >= 2 and (
        full.startswith(short) or short == name.initials or short in name.words
    ):
        return Tier.SHORT
    if len(short) >= 3 and short in full:
        return Tier.INNER
    if len(short) >= 4 and OSA.distance(short, full) <= len(full) // 4:
        return Tier.TYPO
    return (
        Tier.FAINT
        if full.startswith(short) or OSA.normalized_similarity(short, full) > 0.5
        else None
    )
