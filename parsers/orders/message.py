"""A message's tokens, and the players and cards that they name."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz.distance import OSA

from parsers.likeness import Name, Tier
from parsers.names import Roster, Slot
from parsers.orders.tokens import PUNCTUATION, keys_of, own_words, tokenize
from parsers.spelling import loose_key

MAX_NAME_WORDS = 4
# The ending of "Toby" for Tobias, or "Bobbie" for Bob.
_DIMINUTIVE = re.compile(r"([^aeiou])\1?(?:y|ie)$")
_JOINED = re.compile(r"(?<=[^\W_])[-_]+(?=[^\W_])")
_NameIndex = dict[str, list[tuple[tuple[str, ...], str]]]


@dataclass(frozen=True, slots=True)
class Mention:
    """Some tokens that name a player, or may."""

    end: int
    text: str
    seats: tuple[int, ...]
    """The player, or the candidates. Empty for a moderator or another bystander."""
    sure: bool


class Message:
    """A message's own words as tokens, with lookups for the names among them."""

    def __init__(self, text: str, roster: Roster) -> None:
        names = tuple(n for slot in roster.slots.values() for n in slot.names + slot.nicknames)
        symbols, self._names = _name_index(names)
        self._roster, self._by_initial = roster, _initials_index(tuple(roster.slots.values()))
        self.text = own_words(text, names)
        self.tokens = tokenize(self.text, symbols)
        self.keys = tuple(token.key for token in self.tokens)

    def key(self, at: int) -> str:
        """Return a token's key. Beyond either end, the message reads as a line break."""
        return self.keys[at] if 0 <= at < len(self.keys) else "\n"

    def is_word(self, at: int) -> bool:
        return self.key(at) not in PUNCTUATION

    def typed(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]

    def is_marked(self, start: int, end: int) -> bool:
        """Return whether the tokens are in capitals or follow a slash, as prose never is."""
        first = self.tokens[start].start
        return self.typed(start, end).isupper() or self.text[first - 1 : first] == "/"

    def is_addressed(self, at: int) -> bool:
        """Return whether a token follows an at sign."""
        start = self.tokens[at].start
        return self.text[max(0, start - 2) : start].strip().endswith("@")

    def full_name_at(self, at: int) -> Mention | None:
        """Return the longest name or nickname that is written out here."""
        found = [
            (at + len(keys), name)
            for keys, name in self._names.get(self.key(at), ())
            if self.keys[at : at + len(keys)] == keys
        ]
        if not found:
            return None
        end = max(end for end, _ in found)
        typed = self.typed(at, end)
        names = [name for name_end, name in found if name_end == end]
        matches = [self._roster.match(name) for name in ([typed] if typed in names else names)]
        seats = tuple(sorted({seat for match in matches for seat in match.seats}))
        return Mention(end, typed, seats, len(seats) == 1)

    def short_names_at(self, at: int, max_words: int) -> Iterator[Mention]:
        """Yield each run of words from here that is part of a name or a slip, longest first."""
        words = next((n for n in range(max_words) if not self.is_word(at + n)), max_words)
        names = self._by_initial.get(loose_key(self.key(at))[:1], ())
        for end in range(at + words, at, -1) if names else ():
            typed = self.typed(at, end)
            if fitting := {seat for seat, name in names if _is_short_for(typed, name)}:
                match = self._roster.match(typed)
                if seats := tuple(seat for seat in match.seats if seat in fitting):
                    yield Mention(end, typed, seats, match.sure or match.seats == (*fitting,))

    def resemblance_at(self, at: int) -> Mention | None:
        """Return whom one word resembles. That is enough for a question, never for an order."""
        typed = self.typed(at, at + 1)
        match = self._roster.match(typed)
        near = match.seats and (match.tier < Tier.FAINT or not typed.islower())
        return Mention(at + 1, typed, match.seats, False) if near or match.bystander else None

    def card_at(self, at: int, cards: tuple[str, ...]) -> tuple[int, list[str]] | None:
        """Return where the longest card here ends, and each card that it could mean."""
        for end in range(min(at + MAX_NAME_WORDS, len(self.keys)), at, -1):
            if all(map(self.is_word, range(at, end))) and (
                found := _card_index(cards).get(loose_key(self.typed(at, end)))
            ):
                return end, found
        return None


def _is_short_for(typed: str, name: str) -> bool:
    """Return whether every typed word belongs to the name, as "Ann tomorrow" does not to Ann."""
    key, full = loose_key(typed), _name(name)
    if not key or len(key) > len(full.key) + 2:
        return False
    short = _name(typed)
    if short.letters != short.key and re.sub(r"\D", "", short.key) != re.sub(r"\D", "", full.key):
        return False
    stem = _DIMINUTIVE.sub(r"\1", key)
    if stem != key and len(stem) > 2 and any(word.startswith(stem) for word in full.words):
        return True
    if short.key.startswith(full.key):
        return short.key.rstrip(full.key[-1:]) == full.key.rstrip(full.key[-1:])
    if short.key in full.initials and (typed.isupper() or not re.search("[aeiou]", short.key)):
        return len(short.key) > 1
    if OSA.distance(short.letters, full.letters) <= len(full.key) // 6:
        return True
    starts = full.key.startswith(short.key) and len(short.key) > 1 and len(short.words) == 1
    parts = (*full.words, full.core)
    return starts or all(any(_is_part(word, part) for part in parts) for word in short.words)


def _is_part(word: str, part: str) -> bool:
    if len(word) < 3:
        return word == part
    slip = len(part) > 4 and len(word) > 3 and word[0] == part[0] and OSA.distance(word, part) <= 1
    return slip or part.startswith(word)


_name = lru_cache(maxsize=4096)(Name)


@lru_cache(maxsize=256)
def _name_index(names: tuple[str, ...]) -> tuple[tuple[str, ...], _NameIndex]:
    symbols = tuple(name for name in names if name.strip() and not any(map(str.isalnum, name)))
    index: _NameIndex = {}
    for name in names:
        # "Not_Mafia" is also typed as two words.
        spellings = {name, _JOINED.sub(" ", name)}
        for keys in filter(None, (keys_of(own_words(one, (one,)), symbols) for one in spellings)):
            index.setdefault(keys[0], []).append((keys, name))
    return symbols, index


@lru_cache(maxsize=256)
def _initials_index(slots: tuple[Slot, ...]) -> dict[str, list[tuple[int, str]]]:
    """Index the names by the first letters of their words, with which any short form starts."""
    index: dict[str, list[tuple[int, str]]] = {}
    for slot in slots:
        for name in slot.names + slot.nicknames:
            for initial in {word[0] for word in _name(name).words}:
                index.setdefault(initial, []).append((slot.seat, name))
    return index


@lru_cache(maxsize=16)
def _card_index(cards: tuple[str, ...]) -> dict[str, list[str]]:
    """Index the cards by their whole names, and by their roles alone."""
    index: dict[str, list[str]] = {}
    for card in dict.fromkeys(cards):
        index.setdefault(loose_key(card.partition(" ")[2]), []).append(card)
    return index | {loose_key(card): [card] for card in cards}
