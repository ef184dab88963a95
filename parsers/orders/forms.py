"""Describes what an order may look like, and the results of reading one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, permutations, product

from parsers.orders.tokens import keys_of

PLAYER, CARD, TEXT = "{player}", "{card}", "{text}"
_PIECE = re.compile(r"\{\w+\}|[\w|]+")
_GROUP = re.compile(r"\[([^\]]*)\]|([^\[]+)")


@dataclass(frozen=True, slots=True)
class Form:
    """An order's verb, and what follows it."""

    verb: str
    pattern: str = ""
    """Of {player}, {card}, {text} (the rest of the message), KEYWORDS, A|B and [optional parts]."""
    aliases: tuple[str, ...] = ()

    @property
    def usage(self) -> str:
        pattern = self.pattern.replace(PLAYER, "name").replace("{", "").replace("}", "")
        return f"{self.verb} {pattern}".strip()


@dataclass(frozen=True, slots=True)
class Command:
    """A whole order, with its players as seats."""

    verb: str
    players: tuple[int, ...] = ()
    keywords: tuple[str, ...] = ()
    """Those that the pattern left to choose, in the pattern's order."""
    card: str | None = None
    text: str = ""
    """What {text} took, as it was written."""


@dataclass(frozen=True, slots=True)
class Malformed:
    """Surely meant as an order, but not a whole one."""

    verb: str
    problem: str


@dataclass(frozen=True, slots=True)
class Ambiguous:
    """An order but for one name, `text`, which is not surely one player's."""

    verb: str
    text: str
    candidates: tuple[int, ...]


Reading = Command | Malformed | Ambiguous


@dataclass(frozen=True, slots=True)
class Shape:
    """One way to write a form, with every choice made."""

    form: Form
    opening: tuple[str, ...]
    """The verb's words, in lower case."""
    parts: tuple[str, ...]
    keywords: tuple[str, ...]

    @property
    def is_bare(self) -> bool:
        return PLAYER not in self.parts and TEXT not in self.parts

    @property
    def is_free_text(self) -> bool:
        """Free text follows the verb at once."""
        return self.parts == (TEXT,)


@dataclass(frozen=True, slots=True)
class _Choice:
    parts: tuple[str, ...]
    keywords: tuple[str, ...]
    optional: bool


@lru_cache(maxsize=64)
def shapes_by_first_word(forms: tuple[Form, ...]) -> dict[str, list[Shape]]:
    index: dict[str, list[Shape]] = {}
    for shape in dict.fromkeys(chain.from_iterable(map(_shapes, forms))):
        index.setdefault(shape.opening[0], []).append(shape)
    return index


def _shapes(form: Form) -> Iterator[Shape]:
    groups = [
        list(_choices(optional or required, bool(optional)))
        for optional, required in _GROUP.findall(form.pattern)
        if (optional or required).strip()
    ]
    for chosen in product(*groups):
        keywords = tuple(word for choice in chosen for word in choice.keywords)
        for before, parts in _arrangements(chosen):
            for verb in _spellings(form):
                yield Shape(form, before + verb, parts, keywords)


def _choices(group: str, optional: bool) -> Iterator[_Choice]:
    pieces = [piece.split("|") for piece in _PIECE.findall(group)]
    for parts in product(*pieces):
        keywords = tuple(
            part
            for part, piece in zip(parts, pieces, strict=True)
            if part.isalnum() and (optional or len(piece) > 1)
        )
        yield _Choice(parts, keywords, optional)
    if optional:
        yield _Choice((), (), True)


def _arrangements(
    chosen: tuple[_Choice, ...],
) -> Iterator[tuple[tuple[str, ...], tuple[str, ...]]]:
    """An optional lone keyword may also come last, or before the verb: "ninja kill Ann"."""
    loose = [c for c in chosen if c.optional and c.parts and c.parts == c.keywords]
    fixed = tuple(part for c in chosen if c not in loose for part in c.parts)
    yield (), tuple(part for choice in chosen for part in choice.parts)
    if PLAYER in fixed and TEXT not in fixed:
        for order in permutations(loose):
            words = tuple(part for choice in order for part in choice.parts)
            yield (), fixed + words
            yield tuple(word.casefold() for word in words), fixed


def _spellings(form: Form) -> Iterator[tuple[str, ...]]:
    for verb in (form.verb, *form.aliases):
        first, *rest = keys_of(verb)
        yield first, *rest
        if rest:
            yield (first + "".join(rest),)
        if TEXT not in form.pattern:
            yield first.removesuffix("e") + "ing", *rest
            yield first + first[-1] + "ing", *rest
