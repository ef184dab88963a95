"""Splits a message into words and punctuation, without its quotes and decoration."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

STOPS = frozenset(".!?;\n")
PUNCTUATION = STOPS | set(',:-()"')

_MARKUP = (
    r"(?P<emphasis>\*\*|(?i:\[/?(?:b|i|u|v|vote|color|size)(?:=[^\]\n]{0,20})?\]))"
    r"|(?P<disowned>(?i:\[/?(?:quote|s|strike)(?:[= ][^\[\]\n]{0,200})?\]))|(?P<tildes>~~)"
)
_QUOTED_LINE = re.compile(r"^(?:.*(?:wrote|said):\n{1,2})?[ \t]*>.*\n?", re.MULTILINE)
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
_TOKEN = r"""
    (?P<skip>https?://\S+ | (?<!\w)/?u/(?=\w) | (?<!\S)/(?=\w)
      | (?<!\S):[a-z_]{2,12}:(?!\w) | [:;]-?(?:[()]|[DPp](?!\w)))
  | (?P<word>(?i:mr|mrs|ms|dr|st)(?=\.\ )
      | (?<=\w)['’][sS](?!\w) | <?[-=]{1,3}> | [→↔/]
      | (?i:v/la|j/k|w/o)(?!\w)
      | [^\W_]+(?:(?:[-_]{1,3}|\.|['’](?![sS](?!\w))|(?<=\d)[:/](?=\d))[^\W_]+)*)
  | (?P<mark>(?<!(?i:\bmr|\bms|\bdr|\bst))(?<!(?i:\bmrs))\.
      | (?<=\w)\*(?=\ [A-Z]) | [!?;\n,:()"“”&+–—？|=] | (?<!\S)-{1,3}(?!\w) | -{1,3}(?!\S))
"""
_SAME = str.maketrans({"’": "'", "“": '"', "”": '"', "–": "-", "—": "-"})
_MARKS = {"&": "and", "+": "and", "--": "-", "---": "-", "=": ":", "→": "->", "↔": "->"}
_MARKS |= {"|": ";", "*": ";"}


@dataclass(frozen=True, slots=True)
class Token:
    """A word or a punctuation mark, and where it stands in the text."""

    key: str
    """The text as it is compared: in lower case, with plain apostrophes and dashes."""
    start: int
    end: int


def own_words(text: str, names: tuple[str, ...] = ()) -> str:
    """Return the text without quoted lines, quote tags, struck-out text and leftover emphasis.

    Any of the `names` that itself looks like markup, such as "[b]ob", is left whole.
    """
    text = unicodedata.normalize("NFC", "\n".join(text.splitlines())).replace("…", "...")
    text = _QUOTED_LINE.sub("", _INVISIBLE.sub("", text))
    markup = _markup_pattern(names)
    paired = sum(tag.lastgroup == "tildes" for tag in markup.finditer(text)) > 1
    kept, depth, struck, start = [], 0, False, 0
    for tag in markup.finditer(text):
        if not depth and not struck:
            gap = {"name": tag[0], "emphasis": ""}.get(tag.lastgroup or "", " ")
            kept.append(text[start : tag.start()] + gap)
        if tag.lastgroup == "tildes":
            struck = paired and not struck
        elif tag.lastgroup == "disowned":
            depth = max(0, depth + (-1 if tag[0][1] == "/" else 1))
        start = tag.end()
    return "".join(kept) + ("" if depth or struck else text[start:])


def tokenize(text: str, symbols: tuple[str, ...] = ()) -> list[Token]:
    """Split the text. `symbols` are names with no letter or digit, which are kept as words."""
    return [
        Token(_key(found[0]), found.start(), found.end())
        for found in _pattern(symbols).finditer(text)
        if found.lastgroup != "skip"
    ]


def keys_of(text: str, symbols: tuple[str, ...] = ()) -> tuple[str, ...]:
    return tuple(token.key for token in tokenize(text, symbols))


def _key(text: str) -> str:
    key = unicodedata.normalize("NFKC", text.translate(_SAME)).casefold()
    return "->" if key.endswith(">") else _MARKS.get(key, key)


@lru_cache(maxsize=64)
def _pattern(symbols: tuple[str, ...]) -> re.Pattern[str]:
    names = [re.escape(name) for name in sorted(symbols, key=len, reverse=True)]
    return re.compile("|".join([*names, _TOKEN]), re.VERBOSE)


@lru_cache(maxsize=64)
def _markup_pattern(names: tuple[str, ...]) -> re.Pattern[str]:
    marked = sorted((name for name in names if re.search(_MARKUP, name)), key=len, reverse=True)
    return re.compile(f"(?P<name>{'|'.join(map(re.escape, marked)) or '(?!)'})|{_MARKUP}")
