"""Grades how closely a typed name resembles a player's name."""

import re
from collections.abc import Callable
from enum import IntEnum

from rapidfuzz.distance import OSA, Indel, LCSseq, Prefix

from parsers.spelling import loose_key, without_accents

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+|[^\W\d_A-Za-z]+")
_LITTLE_WORDS = {"the", "a", "an", "of", "and", "mr", "mrs", "ms", "dr", "sir", "x", "xx"}
_LOOKALIKES = str.maketrans("013457øłđ", "oieastold")
_NUMBERS = "zero one two three four five six seven eight nine ten"
_DIGITS = {word: str(number) for number, word in enumerate(_NUMBERS.split())}
_SOUNDS = str.maketrans("cqzy", "kksi")
_KEYBOARD = {
    letter: complex(column + row / 2, row)
    for row, letters in enumerate(["qwertyuiop", "asdfghjkl", "zxcvbnm"])
    for column, letter in enumerate(letters)
}
_DOUBLED = re.compile(r"(.)\1+")


class Tier(IntEnum):
    """A grade of resemblance. Lower is closer."""

    EXACT = 0
    SPELLING = 1
    """The same except for case, spacing, punctuation and accents."""
    NICKNAME = 2
    SHORT = 3
    """The start of the name, one of its words, or its initials."""
    SYLLABLES = 4
    """The initials of its syllables, or the starts of its words."""
    INNER = 5
    TYPO = 6
    LOOSE = 7
    """A play on the name. Enough only in a vote, and where no other player comes near."""
    FAINT = 8
    """Worth suggesting, and never enough to act on."""


class Name:
    """Holds a name, or what was typed for one, in each form that is compared."""

    def __init__(self, text: str) -> None:
        self.text = text
        bare = without_accents(text)
        self.words = [word.casefold() for word in _WORD.findall(bare)]
        self.key = loose_key(text)
        lettered = [word for word in self.words if not word.isdigit()]
        self.letters = "".join(lettered) or self.key
        self.main_words = [word for word in lettered if word not in _LITTLE_WORDS]
        self.core = "".join(self.main_words) or self.key
        self.spelt_out = self.key.translate(_LOOKALIKES)
        self.sound = _sound(self.letters)
        self.initials = {
            _initials(self.words),
            _initials(lettered),
            _initials(self.main_words),
            _initials([_DIGITS.get(word, word) for word in self.words]),
            _initials(re.findall(r"[^\W_]+", bare.casefold())),
            "".join(word if word.isdigit() else word[0] for word in self.words),
            "".join(filter(str.isupper, bare)).casefold(),
        }


def likeness(typed: Name, name: Name) -> Tier | None:
    """Return the closest tier that the typed name reaches, or None if there is no resemblance."""
    if not typed.key or not name.key:
        return None
    if typed.key == name.key:
        return Tier.EXACT if typed.text == name.text else Tier.SPELLING
    if typed.key in _LITTLE_WORDS and typed.key not in name.initials and not typed.text.isupper():
        return Tier.FAINT if name.key.startswith(typed.key) else None
    return next((tier for tier, fits in _TESTS if fits(typed, name)), None)


def _initials(words: list[str]) -> str:
    return "".join(word[0] for word in words)


def _sound(letters: str) -> str:
    return _DOUBLED.sub(r"\1", letters.replace("ph", "f").translate(_SOUNDS))


def _is_short(typed: Name, name: Name) -> bool:
    key = typed.key
    if len(key) < 2:
        return key == name.letters
    # LL is more likely Lisa Lane than Llama, who is then matched a tier lower.
    as_initials = len(key) == 2 and typed.text.isupper() and not name.text.startswith(typed.text)
    return (
        (name.key.startswith(key) and not as_initials)
        or key in name.initials
        or key in name.main_words
        or (len(key) > 2 and (name.core.startswith(key) or name.spelt_out.startswith(key)))
        or (len(typed.core) > 2 and typed.core == name.core)
    )


def _is_syllables(typed: Name, name: Name) -> bool:
    key = typed.key
    if len(key) < 2 or key[0] not in (name.key[0], name.core[0]):
        return False
    if _starts_words(key, name.words) or _starts_words(key, name.main_words):
        return True
    # Syllables' initials take in those of the words: BBT for BlueToffee, but not FF for FigLeaf.
    words = _initials(name.main_words)
    return _abbreviates(typed, name) and (len(words) < 2 or bool(set(words[1:]) & set(key[1:])))


def _abbreviates(typed: Name, name: Name) -> bool:
    letters = typed.letters
    capitals = sum(map(str.isupper, typed.text))
    looks_it = capitals > max(1, len(letters) // 2) or not re.search("[aeiou]", letters[1:])
    return looks_it and 2 <= len(letters) <= 5 and _within(typed.key, name.key)


def _within(part: str, whole: str) -> bool:
    return LCSseq.similarity(part, whole) == len(part)


def _starts_words(key: str, words: list[str]) -> bool:
    """Return whether the key is the start of the first word, then of the second, and so on."""
    reached = {0}
    for word in words:
        reached = {at + n + 1 for at in reached for n in range(Prefix.similarity(key[at:], word))}
        if len(key) in reached:
            return True
    return False


def _is_inner(typed: Name, name: Name) -> bool:
    key = typed.key
    if len(key) < 3:
        return False
    unadorned = typed.letters.removeprefix("the")
    return (
        key in name.key
        or key in name.spelt_out
        or (len(unadorned) > 2 and name.letters.startswith(unadorned))
    )


def _is_typo(typed: Name, name: Name) -> bool:
    key = typed.letters
    if len(key) < 4:
        return len(key) == 3 and name.letters[0] == key[0] and _is_typo_of_short_name(key, name)
    if OSA.distance(key, name.letters) <= max(len(key), len(name.letters)) // 4:
        return len(key) > 4 or key[0] == name.letters[0]
    if len(typed.sound) > 2 and name.sound.startswith(typed.sound):
        return True
    return len(key) > 4 and _typos(key, name) <= len(key) // 4


def _is_typo_of_short_name(key: str, name: Name) -> bool:
    """Return whether three letters are a name with one letter dropped or two swapped.

    A changed letter is not accepted, since Ben may well not be Bea.
    """
    return any(
        sorted(key) == sorted(word) or (len(word) == 4 and _within(key, word))
        for word in (name.letters, *name.main_words[:1])
    )


def _hits_neighbour(key: str, word: str) -> bool:
    """Return whether the key differs from the word by one neighbouring key on the keyboard."""
    typos = [(a, b) for a, b in zip(key, word, strict=False) if a != b]
    if len(key) != len(word) or len(typos) != 1 or not set(typos[0]) <= _KEYBOARD.keys():
        return False
    return abs(_KEYBOARD[typos[0][0]] - _KEYBOARD[typos[0][1]]) < 1.3


def _typos(key: str, name: Name) -> int:
    """Return the fewest typos that turn a word of the name, or its start, into the key."""
    starts = [name.letters[: len(key) + more] for more in (-1, 0, 1)]
    return min(OSA.distance(key, part) for part in [*starts, name.core, *name.main_words])


def _is_loose(typed: Name, name: Name) -> bool:
    key, sound = typed.letters, typed.sound
    same_start = key[0] in (name.letters[0], name.core[0])
    if len(key) < 4:
        mistyped = any(_hits_neighbour(key, word) for word in name.main_words if len(word) == 3)
        return mistyped or (same_start and len(key) > 1 and _is_loose_abbreviation(typed, name))
    shared = max(Prefix.similarity(key, name.letters), Prefix.similarity(typed.core, name.core))
    return (
        shared >= 4
        or shared == len(name.letters) >= 3
        or (shared == 3 and len(key) <= 7 and key.endswith(("y", "ie")) and key[3] in "sz" + key[2])
        or (len(name.letters) >= 5 and name.letters in key)
        or (same_start and (_typos(key, name) <= 1 or _abbreviates(typed, name)))
        or (len(sound) >= 5 and Indel.normalized_similarity(sound, name.sound) >= 0.7)
        or (same_start and len(key) >= 6 and _is_jumbled(key, name))
        or (len(key) >= 5 and _ends_alike(key, name))
    )


def _is_loose_abbreviation(typed: Name, name: Name) -> bool:
    key = typed.letters
    if _abbreviates(typed, name):
        return True
    return len(key) == 3 and (
        _within(key, name.letters)
        or key[0] + key[2] + key[1] == name.letters[:3]
        or any(len(i) > 2 and OSA.distance(key, i) == 1 for i in name.initials)
    )


def _is_jumbled(key: str, name: Name) -> bool:
    return any(sorted(key) == sorted(word) for word in (name.letters, *name.main_words)) or (
        _typos(key, name) <= len(key) // 3 and len(key) >= 7
    )


def _ends_alike(key: str, name: Name) -> bool:
    ends = (name.letters[-(len(key) + more) :] for more in (-1, 0, 1))
    return any(OSA.distance(key, end) <= 1 and end[0] == key[0] for end in ends)


def _is_faint(typed: Name, name: Name) -> bool:
    key = typed.key
    if len(key) < 3:
        return key[0] == name.key[0] or key in name.words
    return (
        key[:3] in (name.key[:3], name.core[:3])
        or any(len(word) > 3 and word in key for word in name.main_words)
        or any(len(word) > 3 and word in name.key for word in typed.main_words)
        or _typos(key, name) <= len(key) // 3
        or LCSseq.normalized_similarity(key, name.key) >= 0.6
    )


_TESTS: tuple[tuple[Tier, Callable[[Name, Name], bool]], ...] = (
    (Tier.SHORT, _is_short),
    (Tier.SYLLABLES, _is_syllables),
    (Tier.INNER, _is_inner),
    (Tier.TYPO, _is_typo),
    (Tier.LOOSE, _is_loose),
    (Tier.FAINT, _is_faint),
)
