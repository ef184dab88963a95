"""Works out what one clause says, by matching its words' classes against the rules."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import reduce

from parsers.orders import cues, english, rules
from parsers.orders.clauses import Clause
from parsers.orders.context import Context
from parsers.orders.english import Tag
from parsers.orders.tagger import Word
from parsers.orders.vocabulary import Ranks, best_forms, shared_ranks

MAX_CLAUSE_WORDS = 30
_SELF = (Tag.ME, Tag.AM, Tag.WILL, Tag.MYSELF)
_IGNORED = (Tag.FILLER, Tag.PLEASE, Tag.OOPS, Tag.AGAIN, Tag.NIGHT, Tag.LATER, Tag.HEDGE)


class Kind(Enum):
    """What a clause does."""

    NEUTRAL = auto()
    """Nothing: a greeting, a heading or a night's label."""
    ORDER = auto()
    """It gives an order, or a piece of one."""
    WITHDRAWAL = auto()
    KEEPING = auto()
    TALK = auto()


@dataclass(slots=True)
class Meaning:
    """What a clause says by itself."""

    kind: Kind = Kind.TALK
    ranks: Ranks = field(default_factory=dict)
    """The forms that its words for an action fit. Empty if it has none."""
    targets: list[Word] = field(default_factory=list)
    performer: Word | None = None
    replaced: list[Word] = field(default_factory=list)
    """The players named after "instead of" or "from"."""
    contrasts: bool = False
    """Whether it rejects one name and then gives another, as "not Ann, Bob" does."""
    unknown: Sequence[Word] = ()
    """Words that stand where a target should, and name no player."""
    plain: bool = False
    """Whether it is a verb and its targets, with nothing that needs a generous reading."""


def read_clause(clause: Clause, context: Context) -> Meaning:
    """Return what the clause says. Hedges and conditions are left for the caller to weigh."""
    words = _significant(clause.words)
    if len(words) > MAX_CLAUSE_WORDS:
        return Meaning()
    meaning, count = Meaning(), len(words)
    if cues.NO_PREAMBLE.isdisjoint(word.key for word in words):
        rules.PREAMBLE.take(words)
    for rule in rules.DECORATIONS:
        rule.take(words)
    _take_finding(words)
    generous = len(words) < count
    meaning.contrasts = bool(rejected := rules.REJECTED.take(words))
    meaning.replaced = rejected or rules.REPLACED.take(words)
    if performers := rules.PERFORMER.take(words) or _take_subject(words, context):
        meaning.performer = performers[0]
    if any(word.tag in (Tag.ACTION, Tag.PASS, Tag.CANCEL) for word in words):
        generous |= _take_purpose(words)
    actions = _actions(words)
    if actions:
        meaning.ranks = reduce(shared_ranks, actions)
    if clause.keys & cues.LEAVING_OUT and clause.has(Tag.KEEP):
        return Meaning()
    if rules.KEEPING.fits(words) and not rules.TARGET_FIRST.fits(words):
        meaning.kind = Kind.KEEPING
    elif rules.DENIAL.fits(words) and not any(word.key.endswith("ing") for word in words):
        return Meaning()
    elif rules.WITHDRAWAL.fits(words):
        meaning.kind = Kind.WITHDRAWAL
    else:
        _read_order(words, meaning)
        meaning.plain &= not generous
        return meaning
    meaning.targets = [word for word in words if word.tag in (Tag.NAME, Tag.THEM)]
    return meaning


def _read_order(words: list[Word], meaning: Meaning) -> None:
    """Fill in the meaning, if the words give an order or a piece of one."""
    has_verb = any(word.action for word in words)
    if (has_verb and not meaning.ranks) or _describes_someone(words) or _only_mentions(words):
        return
    if _lacks_subject(words) and not meaning.performer:
        return
    rule = next((rule for rule in rules.ORDERS if rule.fits(words)), None)
    if rule is None:
        return
    named = rule.match(words) or []
    rest = [word for word in words if word not in named]
    meaning.plain = rule is not rules.TARGET_FIRST and _is_plain(words)
    if rule is rules.UNKNOWN_TARGET:
        if not any(word.key in cues.COMMON for word in named):
            meaning.kind, meaning.unknown = Kind.ORDER, named
        return
    performs = any(word.tag == Tag.DO for word in rest)
    targets = (Tag.NAME, Tag.THEM) if performs else (Tag.NAME, Tag.THEM, Tag.MYSELF)
    meaning.targets = [word for word in named if word.tag in targets]
    if not meaning.performer and (performs or any(word.tag == Tag.MYSELF for word in rest)):
        meaning.performer = next((word for word in words if word.tag in _SELF), None)
    uses_ability = any(word.key in cues.USING for word in words)
    says_something = meaning.ranks or meaning.targets or meaning.performer or uses_ability
    meaning.kind = Kind.ORDER if says_something else Kind.NEUTRAL


def _is_plain(words: Sequence[Word]) -> bool:
    """Return whether the words are a verb of the rules and its targets: no "is", no third party.

    Slang is as plain after "I'll": "I'll cop Ann".
    """
    intends = rules.INTENTION.fits(words) and words[0].key.startswith(("i", "we"))
    verbs = [at for at, word in enumerate(words) if word.action and (intends or word.action.formal)]
    if not verbs or any(word.tag in (Tag.IS, Tag.THEM) for word in words[verbs[0] :]):
        return False
    return not any(word.action and word.action.ending == "s" for word in words)


def _significant(words: Sequence[Word]) -> list[Word]:
    """Drop the words that the rules ignore, repeated words, and the "for" of "for tonight"."""
    kept: list[Word] = []
    for word in words:
        repeated = kept and (kept[-1].tag, kept[-1].key) == (word.tag, word.key)
        if repeated or (word.tag == Tag.NIGHT and kept and kept[-1].key in ("for", "on")):
            kept.pop()
        if word.tag not in _IGNORED and (kept or word.tag not in (Tag.IF, Tag.ELSE, Tag.OR)):
            kept.append(word)
    return kept


def _actions(words: Sequence[Word]) -> list[Ranks]:
    """Return what each word for an action fits. In "my cop shot", "shot" is only a use."""
    found = [word for word in words if word.action]
    specific = [word for word in found if (word.key,) not in english.PHRASES]
    return [word.action.ranks for word in specific or found if word.action]


def _take_subject(words: list[Word], context: Context) -> list[Word]:
    """Take out a teammate who is said to do something: "Bob makes the kill"."""
    who = rules.SUBJECT.find(words)
    seats = who[0].mention.seats if who and who[0].mention else ()
    if not seats or not set(seats) <= {*context.teammates, context.sender}:
        return []
    return rules.SUBJECT.take(words)


def _take_finding(words: list[Word]) -> None:
    """Take out the "has a gun" of "see if Ann has a gun". With any other ending, it is talk."""
    for at, word in enumerate(words[:-1]):
        if word.action and word.key.split()[-1] in cues.QUESTION_WORDS:
            ending = {key for later in words[at + 2 :] for key in later.key.split()}
            words[at + 2 :] = [] if ending <= cues.FINDINGS else [replace(word, tag=Tag.IF)]
            return


def _take_purpose(words: list[Word]) -> bool:
    """Take out a last phrase that only gives a reason: "for being so quiet"."""
    phrase = rules.PURPOSE.find(words)
    before = words[: -len(phrase)]
    complete = any(word.tag == Tag.NAME for word in before) or (
        any(word.tag in (Tag.PASS, Tag.CANCEL) for word in before) and phrase[0].key == "for"
    )
    if not complete or any(word.tag in (Tag.NAME, Tag.ACTION) for word in phrase):
        return False
    # In "swap Ann with Zed", the phrase is a second target that names no player.
    links = phrase[0].key in ("as", "to", "with", "->")
    if before[-1].tag == Tag.NAME and links and not phrase[2:]:
        return False
    words[:] = before
    return True


def _describes_someone(words: Sequence[Word]) -> bool:
    """Tell "I'm the cop" and "the doc is Ann" from "I'm copping" and "the kill is Ann"."""
    for at, word in enumerate(words):
        if word.action is None or word.action.ending == "ing":
            continue
        before = [other.tag for other in words[max(0, at - 2) : at]]
        after = [other.tag for other in words[at + 1 : at + 2]]
        is_verb = any(
            form.verb.casefold() == word.key or form.delegable
            for form in best_forms(word.action.ranks)
        )
        if before[-1:] == [Tag.AM] or before == [Tag.AM, Tag.THE] or before == [Tag.WILL, Tag.IS]:
            return True
        equated = before == [Tag.IS, Tag.THE] or (before[-1:] == [Tag.THE] and after == [Tag.IS])
        if equated and not is_verb:
            return True
    return False


def _only_mentions(words: Sequence[Word]) -> bool:
    """Return whether a name is no target: "replace Ann", "we have an Ann", "my read on Ann is"."""
    match words:
        case [*_, before, Word(tag=Tag.NAME)]:
            return before.key in cues.BEFORE_A_MENTION
        case [*_, Word(tag=Tag.NAME), after]:
            return after.key == "is" and len(words) > 2
    return False


def _lacks_subject(words: Sequence[Word]) -> bool:
    """Return whether a verb such as "shoots" is somebody else's doing, or a plural."""
    verb = next((at for at, word in enumerate(words) if word.action), None)
    action = None if verb is None else words[verb].action
    # With nothing before it, it is the sender's own stage direction: "*hides behind Ann*".
    if action is None or action.ending != "s" or (not verb and words[-1].tag == Tag.NAME):
        return False
    return not any(word.tag in (Tag.ME, Tag.MY, Tag.NAME, Tag.THEM) for word in words[:verb])
