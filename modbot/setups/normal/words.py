"""Finds the roles, modifiers and alignments in a typed card, in people's spellings."""

import re
from collections.abc import Iterator, Mapping
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from rapidfuzz.distance import DamerauLevenshtein

from modbot.setups.normal import modifiers
from modbot.setups.normal.model import TOWN, BaseRole
from modbot.setups.normal.spelling import NEUTRAL
from parsers.spelling import did_you_mean


class Word(NamedTuple):
    """A run of typed words with one meaning, under the name that cards spell it with."""

    kind: Literal["alignment", "vanilla", "modifier", "role", "bracket", "unknown"]
    name: str


MAX_RUN = 8
"""The most typed words that one name may span."""

_TOKEN = re.compile(
    r"\((?P<bracket>[^()]*)\)|(?P<word>[^\W_]+(?:['’][^\W_]+)?\+?)|[^\s_.?!:*'\"‘’“”‐-―-]"
)
_SEPARATORS = ("/", "&", "+", ",", ";")
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBER = rf"[1-9]\d?|{'|'.join(_NUMBERS)}"
_SHOTS = re.compile(rf"({_NUMBER}|single)shots?")
_NIGHT = re.compile(rf"(?:night|n(?=\d))({_NUMBER})(\+|onwards?)?")
# Real words one letter away from a role's name.
_NO_SLIPS = ("farmer", "flamer", "tractor", "computer", "tricker", "trucker", "hinder", "sneer")

_ALIGNMENTS = {
    TOWN: ("Town", "Townie", "Towny", "Townsperson", "Villager", "Village", "Town-Aligned"),
    "Mafia": ("Mafia", "Scum", "Mafia-Aligned"),
    "Mafia A": ("Mafia A",),
    "Mafia B": ("Mafia B",),
    "Werewolf": ("Werewolf", "Werewolves", "Wolf"),
    NEUTRAL: ("Neutral", "Third Party", "3rd Party", "3P", "Self-Aligned"),
}
_SHORT_FORMS = {
    "VT": (Word("alignment", TOWN),),
    "Vanilla": (Word("vanilla", "Vanilla"),),
    "Goon": (Word("vanilla", "Goon"),),
    "Mafioso": (Word("alignment", "Mafia"),),
    "Deputy": (Word("modifier", "Backup"), Word("role", "Cop")),
    "Nurse": (Word("modifier", "Backup"), Word("role", "Doctor")),
    "Dayvig": (Word("modifier", "Day"), Word("role", "Vigilante")),
    "Daycop": (Word("modifier", "Day"), Word("role", "Cop")),
}


class Vocabulary:
    """Knows every spelling of the given roles, of the modifiers and of the alignments."""

    def __init__(self, bases: Mapping[str, BaseRole]) -> None:
        spellings: dict[str, tuple[Word, ...]] = {}
        for alignment, names in _ALIGNMENTS.items():
            spellings |= dict.fromkeys(names, (Word("alignment", alignment),))
        for modifier in modifiers.MODIFIERS:
            word = Word("modifier", modifier.name)
            spellings |= dict.fromkeys((modifier.name, *modifier.spellings), (word,))
        for role in bases.values():
            spellings |= dict.fromkeys((role.name, *role.spellings), (Word("role", role.name),))
        spellings = _SHORT_FORMS | spellings
        self._names = [name for name in spellings if not name.endswith(("Finder", "Enabler"))]
        self._meanings = {_key(name): words for name, words in spellings.items()}
        self._bases = bases

    def knows(self, name: str) -> bool:
        return self._exact(_key(name)) is not None

    def read(self, typed: str) -> list[Word]:
        """Return the meanings of the text, taking the longest known name at each point."""
        words: list[Word] = []
        for is_word, tokens in groupby(_TOKEN.finditer(typed), lambda token: bool(token["word"])):
            if is_word:
                words += self._read_run([token[0] for token in tokens])
                continue
            for token in tokens:
                if token["bracket"] is not None:
                    words.append(Word("bracket", token["bracket"].strip()))
                elif token[0] not in _SEPARATORS:
                    words.append(Word("unknown", token[0]))
        return words

    def _read_run(self, typed: list[str]) -> list[Word]:
        words: list[Word] = []
        while typed:
            length, found = next(self._matches(typed), (1, (Word("unknown", typed[0]),)))
            last = words[-1] if words else Word("bracket", "")
            if found[0].kind == "unknown" and (derived := self._derived(last, typed[0])):
                words[-1] = derived
            elif found[0].kind == last.kind == "unknown":
                words[-1] = Word("unknown", f"{last.name} {typed[0]}")
            else:
                words += found
            typed = typed[length:]
        return words

    def _derived(self, last: Word, typed: str) -> Word | None:
        """Return the Finder or Enabler of a role that was typed in another spelling."""
        for suffix in ("Finder", "Enabler") if last.kind == "role" else ():
            name, key = f"{last.name} {suffix}", _key(typed)
            if name in self._bases and (key == _key(suffix) or _is_slip(key, _key(suffix))):
                return Word("role", name)
        return None

    def _matches(self, typed: list[str]) -> Iterator[tuple[int, tuple[Word, ...]]]:
        """Yield how many of the first words make a name, and its meaning: the best match first."""
        lengths = range(min(len(typed), MAX_RUN), 0, -1)
        runs = [(n, _key("".join(typed[:n]))) for n in lengths if not _splits_a_number(typed, n)]
        exact = [(length, found) for length, key in runs if (found := self._exact(key))]
        # A slip may make a longer name ("Role Cpo"), but may not swallow a short word:
        # "Mafia RB" is not "Mafia B".
        for length, key in runs:
            if exact and length <= exact[0][0]:
                break
            alike = (known for known in self._meanings if known[0] == key[0])
            near = {self._meanings[known] for known in alike if _is_slip(key, known)}
            if len(near) == 1 and min(map(len, typed[:length])) > 1 and typed[length - 1][2:]:
                yield length, near.pop()
        yield from exact

    def _exact(self, key: str) -> tuple[Word, ...] | None:
        if shots := _SHOTS.fullmatch(key):
            return (Word("modifier", f"{_number(shots[1])}-Shot"),)
        if night := _NIGHT.fullmatch(key):
            return (Word("modifier", f"Night {_number(night[1])}{'+' if night[2] else ''}"),)
        return self._meanings.get(key) or self._meanings.get(key.removesuffix("s"))

    def describe_unknown(self, name: str) -> str:
        if starts_with_conjunction(name):
            if name.split()[-1].isdigit():
                return f'"{name}" is unclear; a role takes one night, or Odd-Night or Even-Night'
            return f'"{name}" is unclear; put a comma between cards, and a space between roles'
        close = did_you_mean(name, self._names)
        hint = f' (the nearest is "{close}")' if close else ""
        return f'"{name}" is not a known role or modifier{hint}'


def starts_with_conjunction(text: str) -> bool:
    return text.casefold().split()[0] in ("and", "or")


def _key(name: str) -> str:
    return re.sub(r"[^\w+]|_", "", name.casefold())


def _splits_a_number(typed: list[str], length: int) -> bool:
    """Return whether a name that ends here would misread "Night 1 1-Shot" or "... Night 2"."""
    if any(one[-1].isdigit() and other[0].isdigit() for one, other in pairwise(typed[:length])):
        return True
    rest = "".join(typed[length : length + 2]).casefold()
    ends_in_night = length > 1 and typed[length - 1].casefold() == "night"
    return ends_in_night and bool(re.match(r"\d", rest)) and not re.match(r"\d\d?shot", rest)


def _number(text: str) -> int:
    return int(text) if text.isdigit() else _NUMBERS.index(text) + 1 if text in _NUMBERS else 1


def _is_slip(typed: str, known: str) -> bool:
    """Return whether a word is a known one with one letter wrong, and not another word."""
    if typed[:1] != known[0] or len(known) < 5 or typed in _NO_SLIPS:
        return False
    if DamerauLevenshtein.distance(typed, known, score_cutoff=1) > 1:
        return False
    # "Hiker" is no Hider, "Informer" is not Informed, and "Mafia C" is not the Mafia.
    changed = len(typed) == len(known) and sorted(typed) != sorted(known)
    return not (changed and (len(known) < 6 or {typed[-1], known[-1]} == {"r", "d"}))
