"""Indexes the words for a sender's actions: verbs, aliases and slang, inflected or misspelt."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz.distance import OSA, LCSseq

from parsers.orders.context import Form
from parsers.orders.tokens import keys_of

# How well a word fits a form. Of the forms that a word fits, the lowest rank is meant.
_VERB, _ALIAS, _SLANG = 0, 1, 2
_VARIANT = _DORMANT = 3
_NOT_HELD = 10
_ENDINGS = ("", "s", "ing", "ed")

Ranks = Mapping[Form, int]
"""The forms that a word fits, each with its rank."""


@dataclass(frozen=True, slots=True)
class ActionWord:
    """One spelling of a word for an action."""

    ranks: dict[Form, int]
    ending: str
    """The inflection: "", "s", "ing" or "ed"."""
    formal: bool
    """Whether it is a verb or an alias, and not slang."""

    @property
    def held(self) -> bool:
        return any(form.held for form in self.ranks)

    def literally(self, typed: str) -> "ActionWord":
        """Narrow the word to the forms whose own verb it is, if there are any."""
        exact = {f: r for f, r in self.ranks.items() if typed in (f.verb, *f.other_verbs)}
        held = any(form.held for form in exact)
        return ActionWord(exact, self.ending, formal=True) if exact and not held else self


@lru_cache(maxsize=128)
def action_words(forms: tuple[Form, ...]) -> dict[tuple[str, ...], ActionWord]:
    """Return every inflection of every word for the forms, by its tokens' keys."""
    index: dict[tuple[str, ...], ActionWord] = {}
    for words in map(_words_for, forms):
        shared = {keys: _merged(index[keys], words[keys]) for keys in index.keys() & words.keys()}
        index |= words | shared
    return index


@lru_cache(maxsize=512)
def _words_for(form: Form) -> dict[tuple[str, ...], ActionWord]:
    """Return one form's words. The forms that a sender lacks are the same for every role."""
    index: dict[tuple[str, ...], ActionWord] = {}
    for phrase, rank, formal in _phrases(form):
        words = {ending: ActionWord({form: rank}, ending, formal) for ending in _ENDINGS}
        for keys, ending in _inflections(phrase):
            index[keys] = _merged(index[keys], words[ending]) if keys in index else words[ending]
    return index


def _merged(old: ActionWord, new: ActionWord) -> ActionWord:
    ranks = old.ranks | {f: min(rank, old.ranks.get(f, rank)) for f, rank in new.ranks.items()}
    return ActionWord(ranks, min(new.ending, old.ending), new.formal or old.formal)


def misspelt_action(key: str, forms: tuple[Form, ...]) -> ActionWord | None:
    """Return the action that "trak" or "investiage" means, if the sender holds it."""
    for word, action in _verbs_by_initial(forms).get(key[0], ()):
        if _is_slip(key, word):
            return ActionWord(action.ranks, action.ending, formal=False)
    return None


def _is_slip(key: str, word: str) -> bool:
    """In a short word, a changed or added letter makes another word, so those are no slips."""
    if not set(key) & set("aeiouy"):
        return LCSseq.similarity(key, word) == len(key) and key[-1] == word[-1]
    swapped = sorted(key) == sorted(word)
    dropped = len(key) < len(word) and (len(word) > 4 or word == key + key[-1])
    allowed = 2 if len(word) > 9 else int(swapped or dropped or len(word) > 6)
    return OSA.distance(key, word) <= allowed and not key.endswith("ed")


@lru_cache(maxsize=128)
def _verbs_by_initial(forms: tuple[Form, ...]) -> dict[str, list[tuple[str, ActionWord]]]:
    index: dict[str, list[tuple[str, ActionWord]]] = {}
    for (word, *more), action in action_words(forms).items():
        is_verb = action.held and action.formal and action.ending in ("", "ing")
        if is_verb and not more and len(word) > 3:
            index.setdefault(word[0], []).append((word, action))
    return index


def best_forms(ranks: Ranks) -> list[Form]:
    """Return the forms that share the best rank."""
    best = min(ranks.values(), default=0)
    return [form for form, rank in ranks.items() if rank == best]


def shared_ranks(first: Ranks, second: Ranks) -> Ranks:
    """Return the forms that two words both fit, as "ninja" and "kill" fit the ninja kill."""
    return {form: rank + second[form] for form, rank in first.items() if form in second}


def _phrases(form: Form) -> Iterator[tuple[str, int, bool]]:
    if form.pattern == "{text}":
        return
    base = form.dormant * _DORMANT if form.held else _NOT_HELD
    verbs = [form.verb, *form.other_verbs]
    if form.plain_verb:
        yield from ((word, base, True) for word in ([form.keyword] if form.keyword else verbs))
        base, verbs = base + _VARIANT, [form.plain_verb]
    yield from ((verb, base + _VERB, True) for verb in verbs)
    yield from ((alias, base + _ALIAS, True) for alias in (*form.aliases, *form.second_verbs))
    if form.held:
        yield from ((word, base + _SLANG, False) for word in form.slang)


@lru_cache(maxsize=2048)
def _inflections(phrase: str) -> tuple[tuple[tuple[str, ...], str], ...]:
    return tuple(dict.fromkeys(_inflect(phrase)))


def _inflect(phrase: str) -> Iterator[tuple[tuple[str, ...], str]]:
    """Inflect the first word ("looking at"), the last ("role blocking") and both as one."""
    for spelling in {phrase.casefold(), phrase.casefold().replace("bor", "bour")}:
        for words in {keys_of(spelling), keys_of(spelling.replace("ize", "ise"))}:
            for inflected, ending in _endings(words[0]):
                yield (inflected, *words[1:]), ending
            for inflected, ending in _endings(words[-1]) if words[1:] else ():
                yield (*words[:-1], inflected), ending
                yield ("".join((*words[:-1], inflected)),), ending
                yield ("-".join((*words[:-1], inflected)),), ending


def _endings(word: str) -> Iterator[tuple[str, str]]:
    yield word, ""
    yield word + ("es" if word.endswith(("ch", "sh", "s")) else "s"), "s"
    for stem in (word, word.removesuffix("e"), word + word[-1], word + "'", word + "-"):
        yield stem + "ing", "ing"
        yield stem + "ed", "ed"
