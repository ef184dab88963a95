"""Which player a typed name means."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache

from parsers.likeness import Name, Tier, key_of, likeness

LONGEST_NAME = 80
_MOST_WORDS = 6
_MENTION = re.compile(r"^(?:@|/?u/)")
_CLAUSE_END = re.compile(r"[,.;:!?)]$")
_THE_MODERATOR = {"mod", "themod", "moderator", "themoderator", "host", "thehost"}
_POSSESSIVE = re.compile(r"['’]s? (?:slot|replacement)\b", re.IGNORECASE)
_EXCEPTION = re.compile(r"\b(?:not|but|except|no|or|voting)\b|['’]s\b", re.IGNORECASE)
_ALTERNATIVE = re.compile(r"(?:or|and|&|/|\+) ", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Slot:
    seat: int
    names: tuple[str, ...]
    """The first holds the seat now, and the others held it earlier."""
    nicknames: tuple[str, ...] = ()
    alive: bool = True


@dataclass(frozen=True, slots=True)
class Match:
    seats: tuple[int, ...] = ()
    """One seat, living or dead, if the match is sure. Otherwise the candidates."""
    sure: bool = False
    bystander: bool = False
    tier: Tier = field(default=Tier.FAINT, compare=False)


class Roster:
    """The seats, and the bystanders whose names must not be taken for a player's."""

    def __init__(self, slots: Iterable[Slot], bystanders: Iterable[str] = ()) -> None:
        self.slots = {slot.seat: slot for slot in slots}
        self._names: list[tuple[Name, int | None, Tier]] = []
        for seat, slot in self.slots.items():
            self._names += [(Name(name), seat, Tier.EXACT) for name in slot.names]
            self._names += [(Name(name), seat, Tier.NICKNAME) for name in slot.nicknames]
        self._names += [(Name(name), None, Tier.EXACT) for name in bystanders]
        self._keys = {name.key for name, _, _ in self._names}
        self._recall = lru_cache(maxsize=4096)(self._match)

    def knows(self, text: str) -> bool:
        """Whether the text is somebody's name or nickname, but for its spelling."""
        return key_of(_MENTION.sub("", text.strip())[:LONGEST_NAME]) in self._keys

    def match(self, text: str) -> Match:
        """Take the whole text for one name."""
        match = self._whole(text)
        return replace(match, sure=False, bystander=False) if match.tier == Tier.LOOSE else match

    def find(self, text: str) -> Match:
        """Whom a vote's target means: a name or a play on one, perhaps among other words."""
        whole = self._whole(text)
        words = _POSSESSIVE.sub("", text[:LONGEST_NAME]).replace("(", " (").split()
        if whole.tier <= Tier.NICKNAME or not words or words == [text]:
            return whole
        sizes = range(min(len(words), _MOST_WORDS), 0, -1)
        starts = [self._start(words, size) for size in sizes]
        best = min(starts, key=lambda match: match.tier)
        longest = next((match for match in starts if match.tier < Tier.LOOSE), best)
        if best.sure and best.tier < Tier.LOOSE and best.seats == longest.seats:
            return best
        if longest.sure and set(longest.seats) < set(best.seats):
            return longest
        later = [self._whole(word) for word in words[1:_MOST_WORDS] if len(word) > 2]
        signs = [best, longest, *(match for match in later if match.tier <= Tier.SHORT)]
        anyone = _either(whole, *signs)
        if len(anyone.seats) == 1 and len(words) <= 3 and not _EXCEPTION.search(text):
            sure = [match for match in (whole, *signs) if match.sure]
            if sure and not any(match.bystander for match in sure):
                return replace(sure[0], tier=Tier.LOOSE)
        return anyone

    def _whole(self, text: str) -> Match:
        return self._recall(_MENTION.sub("", text.strip())[:LONGEST_NAME])

    def _start(self, words: list[str], size: int) -> Match:
        phrase, rest = " ".join(words[:size]), words[size:]
        match = self._whole(phrase)
        if not rest:
            return match
        if _ALTERNATIVE.match(" ".join(rest)) and (other := self.match(rest[1])).tier <= Tier.SHORT:
            return replace(_either(match, other), tier=match.tier)
        set_off = _CLAUSE_END.search(phrase) or not rest[0][0].isalnum()
        telling = match.tier <= Tier.SHORT and (len(phrase) > 2 or phrase.isupper())
        if (
            set_off
            or telling
            or match.tier <= Tier.NICKNAME
            or (len(phrase) > 5 and match.tier <= Tier.TYPO)
        ):
            return match
        return _either(match)

    def _match(self, text: str) -> Match:
        typed = Name(text)
        tiers: dict[int | None, Tier] = {}
        for name, seat, closest in self._names:
            if (tier := likeness(typed, name)) is not None:
                tiers[seat] = min(max(tier, closest), tiers.get(seat, Tier.FAINT))
        if typed.key in _THE_MODERATOR:
            tiers[None] = min(Tier.NICKNAME, tiers.get(None, Tier.FAINT))
        best = min(tiers.values(), default=Tier.FAINT)
        living = [seat for seat in tiers if seat is not None and self.slots[seat].alive]
        rivals = {*living, *(seat for seat, tier in tiers.items() if tier == best)}
        if best == Tier.FAINT or (best == Tier.LOOSE and len(rivals) > 1):
            return Match(tuple(living))
        seats = [seat for seat, tier in tiers.items() if tier == best and seat is not None]
        seats = [seat for seat in seats if seat in living] or seats[:1]
        return Match(tuple(seats), len(seats) <= 1, not seats, best)


def _either(*matches: Match) -> Match:
    return Match(tuple(sorted({seat for match in matches for seat in match.seats})))
