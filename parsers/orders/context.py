"""Holds what a message is read against: the orders that exist, and the sender's situation."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz.distance import OSA, LCSseq

from parsers.names import Roster
from parsers.orders.parts import ParsedOrder
from parsers.orders.tokens import keys_of

# How well a word fits a form. Of the forms that a word fits, the lowest rank is meant.
VERB, ALIAS, SLANG = 0, 1, 2
_VARIANT = _DORMANT = 3
_NOT_HELD = 10


@dataclass(frozen=True, slots=True, eq=False)
class Form:
    """One order that exists in the setup, and the words for it."""

    verb: str
    pattern: str = "{player}"
    """What follows the verb: {player}, {players}, {card}, {text} and literal words."""
    keyword: str = ""
    plain_verb: str = ""
    """For a variant such as a ninja kill, the verb of the plain action."""
    other_verbs: tuple[str, ...] = ()
    """Verbs that the rules give it besides its own, such as its role's name."""
    aliases: tuple[str, ...] = ()
    slang: tuple[str, ...] = ()
    """Informal words, which are read only if the form is `held`."""
    delegable: bool = False
    held: bool = True
    """Whether the sender's role has it."""
    dormant: bool = False
    """Whether it is for another stage, so that a word that fits two means the other."""
    implied: bool = False
    """Whether a name with no verb may mean it."""

    @property
    def arity(self) -> int:
        return self.pattern.count("{player")

    @property
    def second_verbs(self) -> list[str]:
        """The verbs inside its pattern, such as the LEARN of "PREDICT Ann LEARN Bob"."""
        return [word for word in self.pattern.split() if word.isalpha() and len(word) > 3]

    def takes(self, players: int) -> bool:
        return players == self.arity or (players > 1 and "{players}" in self.pattern)

    def describes(self, order: ParsedOrder) -> bool:
        return (self.verb, self.keyword) == (order.verb, order.keyword)


@dataclass(frozen=True, slots=True)
class Context:
    """All that one sender's message is read against. It holds nothing that they may not know."""

    forms: tuple[Form, ...]
    roster: Roster
    cards: tuple[str, ...] = ()
    sender: int | None = None
    teammates: tuple[int, ...] = ()
    night: int = 1
    """The current night, or by day the coming one."""
    is_night: bool = True
    standing: tuple[ParsedOrder, ...] = ()
    last_night: tuple[ParsedOrder, ...] = ()
    asked: tuple[ParsedOrder, ...] = ()
    """The options of the bot's open question to the sender."""
    role_to_confirm: str = ""
    addressed: bool = True
    """False for bold text in a post, which may be only emphasis."""

    def form_of(self, order: ParsedOrder) -> Form | None:
        return next((form for form in self.forms if form.describes(order)), None)

    def action_of(self, order: ParsedOrder) -> str:
        """Return the verb that an order shares with those that it would replace."""
        form = self.form_of(order)
        return (form and form.plain_verb) or order.verb

    def is_whole(self, order: ParsedOrder) -> bool:
        """Return whether an order has all the players and the card that it needs."""
        form = self.form_of(order)
        lacks_card = form is not None and "{card}" in form.pattern and not order.card
        return form is None or (form.takes(len(order.players)) and not lacks_card)


Ranks = Mapping[Form, int]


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
    for form in forms:
        for phrase, rank, formal in _phrases(form):
            for keys, ending in _inflections(phrase):
                old = index.get(keys) or ActionWord({}, ending, formal)
                ranks = old.ranks | {form: min(rank, old.ranks.get(form, rank))}
                index[keys] = ActionWord(ranks, min(ending, old.ending), formal or old.formal)
    return index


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
    yield from ((verb, base + VERB, True) for verb in verbs)
    yield from ((alias, base + ALIAS, True) for alias in (*form.aliases, *form.second_verbs))
    if form.held:
        yield from ((word, base + SLANG, False) for word in form.slang)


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
