"""Splits a message into words and punctuation, without its quotes and decoration."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

STOPS = frozenset({".", "!", "?", ";", "\n"})
PAUSES = frozenset({",", ":", "-", "(", ")"})
QUOTE = '"'

_EMPHASIS = re.compile(r"\*\*|\[/?(?:b|i|u|v|vote|color|size)(?:=[^\]\n]{0,20})?\]", re.IGNORECASE)
_DISOWNED = re.compile(
    r"\[(?P<closing>/)?(?:quote|s|strike)(?:[= ][^\[\]\n]{0,200})?\]|(?P<tildes>~~)", re.IGNORECASE
)
_QUOTED_LINE = re.compile(r"^(?:.*(?:wrote|said):\n{1,2})?[ \t]*>.*\n?", re.MULTILINE)
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
_TOKEN = r"""
    (?P<skip>(?<!\w)/?u/(?=\w) | (?<!\S):[a-z_]{2,12}:(?!\w) | [:;]-?(?:[()]|[DPp](?!\w)))
  | (?P<word>(?i:mr|mrs|ms|dr|st)(?=\.\ )
      | [^\W_]+(?:(?:[-_]{1,3}|[./'’]|(?<=\d):(?=\d))[^\W_]+)*)
  | (?P<mark>(?<!(?i:\bmr|\bms|\bdr|\bst))(?<!(?i:\bmrs))\.
      | [!?;\n,:()"“”&+–—？] | (?<!\S)-{1,3}(?!\S))
"""
_SAME = str.maketrans({"’": "'", "“": '"', "”": '"', "–": "-", "—": "-"})
_MARKS = {"&": "and", "+": "and", "--": "-", "---": "-"}


@dataclass(frozen=True, slots=True)
class Token:
    """A word or a punctuation mark, and where it stands in the text."""

    key: str
    """As it is compared: in lower case, with plain apostrophes and dashes."""
    start: int
    end: int


def own_words(text: str) -> str:
    """Without quoted lines, quote tags, struck-out text and leftover emphasis."""
    text = unicodedata.normalize("NFC", "\n".join(text.splitlines())).replace("…", "...")
    text = _EMPHASIS.sub("", _QUOTED_LINE.sub("", _INVISIBLE.sub("", text)))
    kept, depth, struck, start = [], 0, False, 0
    paired = text.count("~~") > 1
    for tag in _DISOWNED.finditer(text):
        if not depth and not struck:
            kept.append(text[start : tag.start()])
        if tag["tildes"]:
            struck = paired and not struck
        else:
            depth = max(0, depth + (-1 if tag["closing"] else 1))
        start = tag.end()
    if not depth and not struck:
        kept.append(text[start:])
    return " ".join(kept)


def tokenize(text: str, symbols: tuple[str, ...] = ()) -> list[Token]:
    """`symbols` are names without a letter or digit, which would otherwise be decoration."""
    return [
        Token(_key(found[0]), found.start(), found.end())
        for found in _pattern(symbols).finditer(text)
        if found.lastgroup != "skip"
    ]


def keys_of(text: str, symbols: tuple[str, ...] = ()) -> tuple[str, ...]:
    return tuple(token.key for token in tokenize(text, symbols))


def _key(text: str) -> str:
    key = unicodedata.normalize("NFKC", text.translate(_SAME)).casefold()
    return _MARKS.get(key, key)


@lru_cache(maxsize=64)
def _pattern(symbols: tuple[str, ...]) -> re.Pattern[str]:
    names = [re.escape(name) for name in sorted(symbols, key=len, reverse=True)]
    return re.compile("|".join([*names, _TOKEN]), re.VERBOSE)
