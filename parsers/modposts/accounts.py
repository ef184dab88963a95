"""Finds the thread's account names in a moderator's text."""

import re
from collections.abc import Iterable
from functools import lru_cache

from parsers.spelling import account_key, loose_key

MAX_WORDS_IN_NAME = 6
MIN_PREFIX = 3

_HAS_SEPARATOR = re.compile(r"[,:;|()\[\]{}–—<>=*]|(?<!\w)(?:-|\d+\b)|-(?!\w)")


class Accounts:
    """The names of everyone who has posted, looked up as a moderator would type them."""

    def __init__(self, names: Iterable[str]) -> None:
        self.names = list(names)
        self._exact = {account_key(name): name for name in self.names}
        self._loose = {loose_key(name): name for name in self.names}
        words = (loose_key(word) for name in self.names for word in name.split()[1:])
        self._prefixes = {key[:MIN_PREFIX] for key in [*self._loose, *words]}
        self._recall = lru_cache(maxsize=4096)(self._look_up)
        odd = sorted(filter(_HAS_SEPARATOR.search, self.names), key=len, reverse=True)
        self.with_separators = re.compile(
            rf"(?<!\w)({'|'.join(map(re.escape, odd)) or '(?!)'})(?!\w)", re.IGNORECASE
        )
        """Matches the names that splitting a line would cut in two, such as `Re: Zero`."""

    def get(self, text: str) -> str | None:
        """Return the account with this name, whatever its case, spacing and punctuation."""
        return self._recall(text)

    def resembles(self, text: str) -> bool:
        """Return whether the text starts like some account's name, or like a word of one."""
        return loose_key(text)[:MIN_PREFIX] in self._prefixes

    def at_start(self, text: str) -> str | None:
        """Return the account that the text's first words name."""
        words = text.split()[:MAX_WORDS_IN_NAME]
        return self._first(words[:size] for size in range(len(words), 0, -1))

    def at_end(self, text: str) -> str | None:
        """Return the account that the text's last words name."""
        words = text.split()[-MAX_WORDS_IN_NAME:]
        return self._first(words[start:] for start in range(len(words)))

    def split(self, text: str) -> list[str]:
        """Split `Ann Bob` or `Ann-Bob` into accounts, or return the text whole if it is not so."""
        if self.get(text):
            return [text]
        if len(halves := re.split(r" (?:and|&) ", text)) == 2 and any(map(self.get, halves)):
            return halves
        words, names = re.split(r"[\s/-]+", text), []
        while words:
            sizes = range(min(len(words), MAX_WORDS_IN_NAME), 0, -1)
            size = next((n for n in sizes if self.get(" ".join(words[:n]))), 0)
            if not size:
                return [text]
            names.append(" ".join(words[:size]))
            words = words[size:]
        return names

    def _look_up(self, text: str) -> str | None:
        return self._exact.get(account_key(text)) or self._loose.get(loose_key(text))

    def _first(self, phrases: Iterable[list[str]]) -> str | None:
        return next(filter(None, (self.get(" ".join(words)) for words in phrases)), None)
