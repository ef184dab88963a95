"""Works out which player a typed name means."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from parsers.likeness import Name, Tier, likeness
from parsers.spelling import loose_key

MAX_NAME = 80
_MAX_WORDS = 6
_MENTION = re.compile(r"^(?:@|/?u/)")
_THE_MODERATOR = {"mod", "themod", "moderator", "themoderator", "host", "thehost"}
_POSSESSIVE = re.compile(r"['’]s? (?:slot|replacement)\b", re.IGNORECASE)
_EXCEPTION = re.compile(r"\b(?:not|but|except|no|or|voting)\b|['’]s\b", re.IGNORECASE)
_ALTERNATIVES = {"or", "and", "&", "/", "+"}


@dataclass(frozen=True, slots=True)
class Slot:
    """One seat, with every name that it answers to."""

    seat: int
    names: tuple[str, ...]
    """The first holds the seat now, and the others held it earlier."""
    nicknames: tuple[str, ...] = ()
    alive: bool = True


@dataclass(frozen=True, slots=True)
class Match:
    """The seat or seats that a typed name may mean."""

    seats: tuple[int, ...] = ()
    """One seat, living or dead, if the match is sure. Otherwise the candidates."""
    sure: bool = False
    bystander: bool = False
    tier: Tier = field(default=Tier.FAINT, compare=False)


class _Entry(NamedTuple):
    name: Name
    seat: int | None
    """None for a bystander."""
    is_nickname: bool = False


class _Rank(NamedTuple):
    """How closely a typed name fits a seat. Lower is closer."""

    tier: Tier
    by_nickname: bool
    """Within a tier, a name comes before a nickname."""


class Roster:
    """Matches typed names to seats.

    Bystanders, such as the moderator, are listed so that a vote for one of them is not given to a
    player with a similar name.
    """

    def __init__(self, slots: Iterable[Slot], bystanders: Iterable[str] = ()) -> None:
        self.slots = {slot.seat: slot for slot in slots}
        self._entries = [_Entry(Name(name[:MAX_NAME]), None) for name in bystanders]
        for seat, slot in self.slots.items():
            self._entries += [_Entry(Name(name[:MAX_NAME]), seat) for name in slot.names]
            self._entries += [_Entry(Name(nick[:MAX_NAME]), seat, True) for nick in slot.nicknames]
        self._keys = {entry.name.key for entry in self._entries} - {""}
        self._cached_closest = lru_cache(maxsize=4096)(self._closest)

    def knows(self, text: str) -> bool:
        """Return whether the text is somebody's name or nickname, ignoring case and punctuation."""
        return loose_key(self._bare(text)) in self._keys

    def match(self, text: str) -> Match:
        """Match the whole text as one name. A mere play on a name is never a sure match."""
        match = self._whole(text)
        return replace(match, sure=False, bystander=False) if match.tier == Tier.LOOSE else match

    def find(self, text: str) -> Match:
        """Match a vote's target, which may be a play on a name or have other words around it."""
        whole = self._whole(text)
        words = _POSSESSIVE.sub("", text[:MAX_NAME]).replace("(", " (").split()
        if whole.tier <= Tier.NICKNAME or not words or words == [text]:
            return whole
        starts = [self._start(words, size) for size in range(min(len(words), _MAX_WORDS), 0, -1)]
        best = min(starts, key=lambda match: match.tier)
        longest = next((match for match in starts if match.tier < Tier.LOOSE), best)
        if best.sure and best.tier < Tier.LOOSE and best.seats == longest.seats:
            return best
        if longest.sure and set(longest.seats) < set(best.seats):
            return longest
        later = [(self._whole(word), len(word)) for word in words[1:_MAX_WORDS] if len(word) > 2]
        signs = [whole, best, longest, *(m for m, size in later if _is_beyond_chance(m, size))]
        return _either(*signs) if len(words) > 3 or _EXCEPTION.search(text) else _agreed(signs)

    def _start(self, words: list[str], size: int) -> Match:
        """Match the first `size` words as a name, taking the rest for a remark."""
        phrase, rest = " ".join(words[:size]), words[size:]
        match = self._whole(phrase)
        if not rest:
            return match
        if len(rest) > 1 and rest[0].lower() in _ALTERNATIVES:
            other = self._whole(rest[1])
            if other.tier <= Tier.SHORT and other.seats != match.seats:
                return replace(_either(match, other), tier=match.tier)
        set_off = phrase[-1] in ",.;:!?)" or not rest[0][0].isalnum()
        initials = match.tier <= Tier.SYLLABLES and phrase.isupper() and len(phrase) > 1
        return (
            match
            if set_off or initials or _is_beyond_chance(match, len(phrase))
            else _either(match)
        )

    def _whole(self, text: str) -> Match:
        return self._cached_closest(self._bare(text))

    def _bare(self, text: str) -> str:
        """Return the text without a leading `@` or `u/`, unless that is part of a name."""
        text = text.strip()[:MAX_NAME]
        return text if loose_key(text) in self._keys else _MENTION.sub("", text)

    def _closest(self, text: str) -> Match:
        ranks = self._ranks(Name(text))
        best = min(ranks.values(), default=_Rank(Tier.FAINT, False))
        living = [seat for seat in ranks if seat is not None and self.slots[seat].alive]
        closest = [seat for seat, rank in ranks.items() if rank == best]
        if best.tier == Tier.FAINT or (best.tier == Tier.LOOSE and len({*living, *closest}) > 1):
            return Match(tuple(living))
        if seats := tuple(seat for seat in living if seat in closest):
            return Match(seats, sure=len(seats) == 1, tier=best.tier)
        # Few mean to vote for the dead, so a short form may be a poorer one of a living name.
        rivals = tuple(seat for seat in living if ranks[seat].tier < Tier.TYPO)
        if rivals and best.tier > Tier.NICKNAME:
            return Match(rivals, tier=best.tier)
        dead = tuple(seat for seat in closest if seat is not None)[:1]
        return Match(dead, sure=True, bystander=not dead, tier=best.tier)

    def _ranks(self, typed: Name) -> dict[int | None, _Rank]:
        """Rank each seat by the closest of its names. All bystanders share the key None."""
        ranks: dict[int | None, _Rank] = {}
        if typed.key in _THE_MODERATOR:
            ranks[None] = _Rank(Tier.NICKNAME, False)
        known = typed.key in self._keys
        for name, seat, is_nickname in self._entries:
            if (known and name.key != typed.key) or (tier := likeness(typed, name)) is None:
                continue
            rank = _Rank(_by_nickname(tier) if is_nickname else tier, is_nickname)
            ranks[seat] = min(rank, ranks.get(seat, rank))
        return ranks


def _by_nickname(tier: Tier) -> Tier:
    return Tier.SYLLABLES if tier == Tier.SHORT else max(tier, Tier.NICKNAME)


def _is_beyond_chance(match: Match, length: int) -> bool:
    """Return whether a word of this length is too like a name to be a coincidence."""
    return match.tier <= (Tier.TYPO if length > 5 else Tier.SHORT if length > 2 else Tier.NICKNAME)


def _agreed(signs: list[Match]) -> Match:
    """Combine matches into one that is sure if one of them is, and none names anyone else."""
    anyone = _either(*signs)
    sure = [sign for sign in signs if sign.sure]
    if len(anyone.seats) == 1 and sure and not any(sign.bystander for sign in sure):
        return replace(anyone, sure=True, tier=Tier.LOOSE)
    return anyone


def _either(*matches: Match) -> Match:
    """Combine matches into an unsure one that has all of their candidates."""
    return Match(tuple(sorted({seat for match in matches for seat in match.seats})))
