"""Works out what one clause says, by matching its words' classes against a few rules."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import reduce

from parsers.orders import english
from parsers.orders.clauses import Clause
from parsers.orders.context import Context, Ranks, best_forms, shared_ranks
from parsers.orders.english import Tag
from parsers.orders.tagger import Word

MAX_CLAUSE_WORDS = 30
_USING = ("use", "using", "activate", "activating")
_SELF = (Tag.ME, Tag.AM, Tag.WILL, Tag.MYSELF)
_IGNORED = (Tag.FILLER, Tag.PLEASE, Tag.OOPS, Tag.AGAIN, Tag.NIGHT, Tag.LATER, Tag.HEDGE)
_SMALL = "ME|AM|MY|THE|WILL|WANT|PICK|GOES|THING|DO|IS|TO|CHANGE|CAN"
_MACROS = {
    "LEAD": f"(?:{_SMALL}|WITH(?!ACTION)|BY|MYSELF|KEEP)*",
    "TAIL": "(?:MY|MYSELF|THE|THING|PICK|TO|WITH|CHANGE|IS|ACTION|CARD)*",
    "LINK": "(?:MY|THE|WILL|PICK|GOES|THING|IS|TO|CHANGE|ACTION|WITH(?=MY|THE|THING))*",
    "ONE": "(?:NAME|THEM|MYSELF)",
    "ANY": f"(?:{_SMALL}|WITH|BY|ACTION|NAME|THEM)",
}


def _rule(text: str) -> re.Pattern[str]:
    """Compile a regular expression whose letters are classes of words."""
    text = re.sub(r"[A-Z]{2,}", lambda name: _MACROS.get(name[0], name[0]), text)
    text = re.sub(r"[A-Z]{2,}", lambda name: f"(?:{Tag[name[0]]},)", text)
    return re.compile(text, re.VERBOSE)


# Phrases that are taken out of a clause before the rest is matched.
_PREAMBLE = _rule("""^(?: OTHER | THE ACTION | THE | MY | TO | WITH | THING )+
    (?= (?:ME|AM)? WILL | (?:ME|AM) PICK | AM ACTION)""")
_APOLOGY = _rule("^ WITH (?:OTHER|THE|MY|IS|THING)+ (?= (?:ME|AM|WILL)* ACTION TO? NAME)")
_ADJECTIVES = _rule("(?<=my,) OTHER{1,2} (?= ACTION | THING)")
_EPITHET = _rule("(?<=action,) (?:THE|MY) OTHER{1,2} (?= NAME $)")
_REPLACED = _rule("""
    OLD (?:MY|THE|DO|PICK|THING|ACTION)* TO? (?P<who> NAME|THEM|ME|MYSELF)
    | OLD (?:MY|THE|DO|PICK)* (?:ACTION|THING|PASS)+ | (?<=name,) NOT TO? (?P<not> NAME|ME) $""")
_PERFORMER = _rule("""DO? BY (?:IS|WILL|TO)* (?P<who> NAME|ME|MYSELF) | WITH (?P<with> NAME|ME) DO
    | (?<=name,) PICK (?P<using> NAME) $ | ^ WILL? PICK (?P<use> NAME) (?= WITH THE ACTION TO? NAME)
    | (?P<named> NAME) WILL? IS (?:MY|THE) BY $ | (?<=the,action,) (?P<own> MYSELF) $""")
_SUBJECT = _rule("""^(?:ME|WILL|WANT|PICK|CHANGE|CAN)* (?P<who> NAME) (?:WILL|IS|TO)*
    (?= DO | BY | (?<=to,) NAME $ | GOES (?: $ | TO? NAME)
      | (?:WANT|PICK)? (?:THE|MY)? ACTION+ (?: $ | TO? (?:NAME|THEM|OTHER)) | PICK ANY* NAME)""")
_PURPOSE = _rule("(?:WITH|TO) (?:THE|MY|IS|ME|THEM)* OTHER (?:OTHER|ANY)* $")

# Each way to give an order. `who` is its targets.
_VERB_FIRST = _rule("LEAD ACTION LINK (?P<who> ONE (?: NAME | (?:AND|TO|WITH)+ ONE)*) TAIL")
_TARGET_FIRST = _rule("""
    LEAD (?:WANT|KEEP|DO|PICK|CHANGE) THE? (?P<who> ONE) (?:TO|IS|WITH|THE|MY)*
      (?:ACTION|DONE|DIES) TAIL
    | (?:ME WILL)? (?P<victim> ONE) (?:WILL|GETS)? DIES
    | (?:ME WILL)? (?P<subject> ONE) (?: WILL? IS (?:MY|THE) | GETS (?:MY|THE)? | (?:WITH|TO) (?:MY|THE) )
      CHANGE? (?:ACTION|DONE|THING|PICK)+
    | (?P<whom> ONE) IS ASK (?:ME|AM|WILL)+ ACTION
    | (?P<sent> ONE) (?:WILL|IS)* GOES (?:TO|THE|THING)* ACTION""")
_NO_VERB = _rule("LEAD (?P<who> ONE (?: (?:AND|TO|WITH)? ONE)*) (?:MY|THE|THING|TO|WITH|CHANGE)*")
_NO_TARGET = _rule("LEAD (?:ACTION TAIL)?")
_UNKNOWN_TARGET = _rule(
    "LEAD (?: ACTION TO? | (?:CHANGE|PICK) (?:MY|THING)* TO) (?P<who> OTHER{1,3})"
)
_ORDER_RULES = (_VERB_FIRST, _TARGET_FIRST, _NO_VERB, _NO_TARGET, _UNKNOWN_TARGET)
_INTENTION = _rule("(?:ME|AM)? WILL ACTION NAME")
_WITHDRAWAL = _rule("ANY* (?: NOT | (?:CANCEL|PASS) (?:ANY* (?:CANCEL|PASS))? ) ANY*")
# "I'm not a cop", "nobody is dead"
_DENIAL = _rule("AM NOT THE? ACTION | PASS IS ACTION?")
_KEEPING = _rule("ANY* (?: KEEP | NOT ANY* (?:CHANGE|CANCEL) ) (?:ANY|KEEP)*")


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
    if english.NO_PREAMBLE.isdisjoint(word.key for word in words):
        _take(_PREAMBLE, words)
    for rule in (_APOLOGY, _ADJECTIVES, _EPITHET):
        _take(rule, words)
    _take_finding(words)
    generous = len(words) < count
    meaning.replaced = _take(_REPLACED, words)
    if performers := _take(_PERFORMER, words) or _take_subject(words, context):
        meaning.performer = performers[0]
    if any(word.tag in (Tag.ACTION, Tag.PASS, Tag.CANCEL) for word in words):
        generous |= _take_purpose(words)
    actions = _actions(words)
    if actions:
        meaning.ranks = reduce(shared_ranks, actions)
    if clause.keys & english.LEAVING_OUT and clause.has(Tag.KEEP):
        return Meaning()
    if _match(_KEEPING, words) and not _match(_TARGET_FIRST, words):
        meaning.kind = Kind.KEEPING
    elif _match(_DENIAL, words) and not any(word.key.endswith("ing") for word in words):
        return Meaning()
    elif _match(_WITHDRAWAL, words):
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
    if (has_verb and not meaning.ranks) or _describes_someone(words):
        return
    if _lacks_subject(words) and not meaning.performer:
        return
    if _only_mentions(words):
        return
    rule, found = next(((r, m) for r in _ORDER_RULES if (m := _match(r, words))), (None, None))
    if found is None:
        return
    named = _group(found, words)
    rest = [word for word in words if word not in named]
    meaning.plain = rule is not _TARGET_FIRST and _is_plain(words)
    if rule is _UNKNOWN_TARGET:
        if not any(word.key in english.COMMON for word in named):
            meaning.kind, meaning.unknown = Kind.ORDER, named
        return
    performs = any(word.tag == Tag.DO for word in rest)
    targets = (Tag.NAME, Tag.THEM) if performs else (Tag.NAME, Tag.THEM, Tag.MYSELF)
    meaning.targets = [word for word in named if word.tag in targets]
    if not meaning.performer and (performs or any(word.tag == Tag.MYSELF for word in rest)):
        meaning.performer = next((word for word in words if word.tag in _SELF), None)
    uses_ability = any(word.key in _USING for word in words)
    says_something = meaning.ranks or meaning.targets or meaning.performer or uses_ability
    meaning.kind = Kind.ORDER if says_something else Kind.NEUTRAL


def _is_plain(words: Sequence[Word]) -> bool:
    """Return whether the words are a verb of the rules and its targets: no "is", no third party.

    Slang is as plain after "I'll": "I'll cop Ann".
    """
    intends = bool(_match(_INTENTION, words)) and words[0].key.startswith(("i", "we"))
    verbs = [at for at, word in enumerate(words) if word.action and (intends or word.action.formal)]
    if not verbs or any(word.tag in (Tag.IS, Tag.THEM) for word in words[verbs[0] :]):
        return False
    return not any(word.action and word.action.ending == "s" for word in words)


def _significant(words: Sequence[Word]) -> list[Word]:
    """Drop the words that the rules ignore, and the "for" of "for tonight"."""
    kept: list[Word] = []
    for word in words:
        if word.tag == Tag.NIGHT and kept and kept[-1].key in ("for", "on"):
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
    found = _SUBJECT.search(_spelt(words))
    who = _group(found, words) if found else []
    seats = who[0].mention.seats if who and who[0].mention else ()
    if not seats or not set(seats) <= {*context.teammates, context.sender}:
        return []
    return _take(_SUBJECT, words)


def _take_finding(words: list[Word]) -> None:
    """Take out the "has a gun" of "see if Ann has a gun". With any other ending, it is talk."""
    for at, word in enumerate(words[:-1]):
        if word.action and word.key.split()[-1] in english.QUESTION_WORDS:
            ending = {key for later in words[at + 2 :] for key in later.key.split()}
            words[at + 2 :] = [] if ending <= english.FINDINGS else [replace(word, tag=Tag.IF)]
            return


def _take_purpose(words: list[Word]) -> bool:
    """Take out a last phrase that only gives a reason: "for being so quiet"."""
    found = _PURPOSE.search(_spelt(words))
    start = found.string.count(",", 0, found.start()) if found else 0
    before, phrase = words[:start], words[start:]
    complete = any(word.tag == Tag.NAME for word in before) or (
        any(word.tag in (Tag.PASS, Tag.CANCEL) for word in before) and phrase[0].key == "for"
    )
    if not complete or any(word.tag in (Tag.NAME, Tag.ACTION) for word in phrase):
        return False
    if (
        before[-1].tag == Tag.NAME
        and phrase[0].key in ("as", "to", "with", "->")
        and not phrase[2:]
    ):
        return False
    del words[start:]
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
            return before.key in english.BEFORE_A_MENTION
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


def _spelt(words: Sequence[Word]) -> str:
    return "".join(f"{word.tag}," for word in words)


def _match(rule: re.Pattern[str], words: Sequence[Word]) -> re.Match[str] | None:
    return rule.fullmatch(_spelt(words))


def _span(found: re.Match[str], group: int | str) -> slice:
    return slice(*(found.string.count(",", 0, at) for at in found.span(group)))


def _group(found: re.Match[str], words: Sequence[Word]) -> list[Word]:
    """Return the words in whichever of the rule's named groups matched."""
    names = [name for name, text in found.groupdict().items() if text]
    return list(words[_span(found, names[0])]) if names else []


def _take(rule: re.Pattern[str], words: list[Word]) -> list[Word]:
    """Remove the first phrase that matches the rule, and return the words of its named group."""
    found = rule.search(_spelt(words))
    if found is None:
        return []
    taken = _group(found, words)
    del words[_span(found, 0)]
    return taken
