"""Holds a message's words, and finds the players and cards that they name."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache

from rapidfuzz.distance import OSA
from rapidfuzz.utils import default_process

from parsers.names import Match, Roster
from parsers.orders import english
from parsers.orders.tokens import PAUSES, QUOTE, STOPS, keys_of, own_words, tokenize
from parsers.spelling import loose_key

MAX_LOOSE_NAME = 4
_Names = dict[str, list[tuple[tuple[str, ...], str]]]


class Fit(IntEnum):
    """How closely some words match a player's name."""

    EXACT = 0
    CLOSE = 1
    """The name's start, some of its words, or a slip of the finger."""
    FAR = 2


@dataclass(frozen=True, slots=True)
class Mention:
    """Some words that name a player, or may."""

    end: int
    text: str
    match: Match
    fit: Fit


class Message:
    """A message's own words as tokens, with lookups for the names among them."""

    def __init__(self, text: str, roster: Roster, cards: Sequence[str], sender: int | None) -> None:
        names = tuple(n for slot in roster.slots.values() for n in slot.names + slot.nicknames)
        symbols, self._names = _index(names)
        self._roster, self._cards, self._sender = roster, tuple(cards), sender
        self._matches: dict[str, Match] = {}
        self.text = own_words(text)
        self.tokens = tokenize(self.text, symbols)
        self.keys = tuple(token.key for token in self.tokens)

    def key(self, at: int) -> str:
        """Past the last word, the message reads as an ended line."""
        return self.keys[at] if at < len(self.keys) else "\n"

    def is_word(self, at: int) -> bool:
        key = self.key(at)
        return key not in STOPS and key not in PAUSES and key != QUOTE

    def skip(self, at: int, keys: frozenset[str], most: int = 4) -> int:
        limit = min(at + most, len(self.keys))
        while at < limit and self.keys[at] in keys:
            at += 1
        return at

    def phrase(self, start: int, end: int) -> str:
        """As the patterns of `english` expect it."""
        return "".join(f"{key} " for key in self.keys[start:end] if key != QUOTE)

    def typed(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]

    def rest(self, after: int) -> str:
        """The message from here on as it was written, less a colon or dash that sets it off."""
        after = self.skip(after, frozenset({":", ",", "-"}), most=1)
        return self.text[self.tokens[after - 1].end :].strip()

    def is_marked(self, start: int, end: int) -> bool:
        """In capitals or behind a slash, as nobody writes prose."""
        first = self.tokens[start].start
        return self.typed(start, end).isupper() or self.text[first - 1 : first] == "/"

    def names_at(self, at: int) -> Iterator[tuple[int, str]]:
        """The end and the spelling of each player's name that stands here in full."""
        for keys, name in self._names.get(self.key(at), ()):
            if self.keys[at : at + len(keys)] == keys:
                yield at + len(keys), name

    def players_at(self, at: int) -> list[Mention]:
        spelled: dict[int, list[str]] = {}
        for end, name in self.names_at(at):
            spelled.setdefault(end, []).append(name)
        found = [self._exact(at, end, names) for end, names in spelled.items()]
        if not found and self.key(at) in english.SELF and self._sender is not None:
            return [Mention(at + 1, self.key(at), Match((self._sender,), sure=True), Fit.EXACT)]
        for end in range(at + 1, at + MAX_LOOSE_NAME + 1):
            if not self.is_word(end - 1):
                break
            if end not in spelled and (mention := self._loose(at, end)):
                found.append(mention)
        return found

    def cards_at(self, at: int) -> Iterator[tuple[int, list[str]]]:
        """Each reading's end, and the cards that it could mean."""
        for end in range(at + 1, at + MAX_LOOSE_NAME + 1):
            if not self.is_word(end - 1):
                return
            if cards := _card_index(self._cards).get(loose_key(self.typed(at, end))):
                yield end, cards

    def _exact(self, at: int, end: int, names: list[str]) -> Mention:
        typed = self.typed(at, end)
        matches = {self._match(name) for name in names}
        if len(matches) == 1:
            return Mention(end, typed, matches.pop(), Fit.EXACT)
        seats = sorted({seat for match in matches for seat in match.seats})
        return Mention(end, typed, Match(tuple(seats)), Fit.EXACT)

    def _loose(self, at: int, end: int) -> Mention | None:
        keys = self.keys[at:end]
        if all(key in english.COMMON or key in english.SELF for key in keys):
            return None
        if keys[-1].endswith("'s"):
            return None
        typed = self.typed(at, end)
        match = self._match(typed)
        words = default_process(typed).split()
        if seats := tuple(seat for seat in match.seats if self._accounts_for(seat, words)):
            return Mention(end, typed, Match(seats, match.sure), Fit.CLOSE)
        if len(words) > 1 or not (match.seats or match.bystander):
            return None
        # Good enough for a vote, which its owner sees counted and can change, but not for a kill.
        return Mention(end, typed, Match(match.seats), Fit.FAR)

    def _accounts_for(self, seat: int, words: list[str]) -> bool:
        """Every word belongs to the name, so that "Ann tomorrow" is never a way to spell Ann."""
        slot, typed = self._roster.slots[seat], "".join(words)
        digits = _digits(typed)
        for name in slot.names + slot.nicknames:
            whole, parts = loose_key(name), default_process(name).split()
            if (typed.startswith(whole) and typed != whole) or digits not in ("", _digits(whole)):
                continue
            if OSA.distance(typed, whole) <= len(whole) // 6 or whole.startswith(typed):
                return True
            if all(any(_is_part(word, part) for part in parts) for word in words):
                return True
        return False

    def _match(self, text: str) -> Match:
        if text not in self._matches:
            self._matches[text] = self._roster.match(text)
        return self._matches[text]


def _is_part(word: str, part: str) -> bool:
    return part.startswith(word) or (len(part) > 3 and OSA.distance(word, part) <= 1)


def _digits(text: str) -> str:
    return "".join(filter(str.isdigit, text))


@lru_cache(maxsize=256)
def _index(names: tuple[str, ...]) -> tuple[tuple[str, ...], _Names]:
    symbols = tuple(name for name in names if name.strip() and not any(map(str.isalnum, name)))
    index: _Names = {}
    for name in names:
        keys = keys_of(own_words(name) or name, symbols)
        if keys:
            index.setdefault(keys[0], []).append((keys, name))
    return symbols, index


@lru_cache(maxsize=16)
def _card_index(cards: tuple[str, ...]) -> dict[str, list[str]]:
    """A card goes by its whole name, or by its role alone."""
    index: dict[str, list[str]] = {}
    for card in dict.fromkeys(cards):
        index.setdefault(loose_key(card.partition(" ")[2]), []).append(card)
    return index | {loose_key(card): [card] for card in cards}
