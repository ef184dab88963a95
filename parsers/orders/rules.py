"""Holds the grammar's rules, which are regular expressions over the classes of a clause's words.

A name in capitals is one word of that `Tag`, or one of the `_MACROS`. `AFTER(X)` looks behind for a
word of class X. A named group marks the words that the rule is after, which are mostly the targets.
"""

import re
from collections.abc import Sequence

from parsers.orders.english import Tag
from parsers.orders.tagger import Word

_SMALL = "ME|AM|MY|THE|WILL|WANT|PICK|GOES|THING|DO|IS|TO|CHANGE|CAN"
_MACROS = {
    "LEAD": f"(?:{_SMALL}|WITH(?!ACTION)|BY|MYSELF|KEEP)*",
    "TAIL": "(?:MY|MYSELF|THE|THING|PICK|TO|WITH|CHANGE|IS|ACTION|CARD)*",
    "LINK": "(?:MY|THE|WILL|PICK|GOES|THING|IS|TO|CHANGE|ACTION|WITH(?=MY|THE|THING))*",
    "ONE": "(?:NAME|THEM|MYSELF)",
    "ANY": f"(?:{_SMALL}|WITH|BY|ACTION|NAME|THEM)",
}


class Rule:
    """Matches words by their classes. The first alternative that fits is taken."""

    def __init__(self, *alternatives: str) -> None:
        text = "|".join(alternatives).replace("AFTER(", "(?<=")
        text = re.sub(r"[A-Z]{2,}", lambda name: _MACROS.get(name[0], name[0]), text)
        text = re.sub(r"[A-Z]{2,}", lambda name: f"(?:{Tag[name[0]]},)", text)
        self._pattern = re.compile(text, re.VERBOSE)

    def fits(self, words: Sequence[Word]) -> bool:
        return self.match(words) is not None

    def match(self, words: Sequence[Word]) -> list[Word] | None:
        """Return the marked words if the rule accounts for every word, or else None."""
        found = self._pattern.fullmatch(_spelt(words))
        return found and _marked(found, words)

    def find(self, words: Sequence[Word]) -> list[Word]:
        """Return the marked words of the first phrase that fits."""
        found = self._pattern.search(_spelt(words))
        return _marked(found, words) if found else []

    def take(self, words: list[Word]) -> list[Word]:
        """Remove the first phrase that fits, and return its marked words."""
        found = self._pattern.search(_spelt(words))
        if found is None:
            return []
        marked = _marked(found, words)
        del words[_span(found, 0)]
        return marked


# Phrases that are taken out of a clause before the rest is matched. Each is in the brackets.

# [After much thought] I'll check Ann
PREAMBLE = Rule(
    """^(?: OTHER | THE ACTION | THE | MY | TO | WITH | THING )+
    (?= (?:ME|AM)? WILL | (?:ME|AM) PICK | AM ACTION)"""
)
DECORATIONS = (
    # [With a heavy heart] I shoot Ann
    Rule("^ WITH (?:OTHER|THE|MY|IS|THING)+ (?= (?:ME|AM|WILL)* ACTION TO? NAME)"),
    # Use my [trusty old] gun
    Rule("AFTER(MY) OTHER{1,2} (?= ACTION | THING)"),
    # Check [the mysterious] Ann
    Rule("AFTER(ACTION) (?:THE|MY) OTHER{1,2} (?= NAME $)"),
)
REPLACED = Rule(
    # Check Bob [instead of Ann]
    "OLD (?:MY|THE|DO|PICK|THING|ACTION)* TO? (?P<old> NAME|THEM|ME|MYSELF)",
    # Kill Bob [rather than block]
    "OLD (?:MY|THE|DO|PICK)* (?:ACTION|THING|PASS)+",
    # Check Bob [not Ann]
    "AFTER(NAME) NOT TO? (?P<not> NAME|ME) $",
)
# [Not Ann,] Bob. [Forget Ann,] Bob. The comma may also be that of a list.
REJECTED = Rule("^ (?:NOT|CANCEL)+ ACTION? (?P<old> NAME) SO? (?= NAME $)")
PERFORMER = Rule(
    # Kill Ann [performed by Bob]
    "DO? BY (?:IS|WILL|TO)* (?P<by> NAME|ME|MYSELF)",
    # Kill Ann [with Bob carrying it out]
    "WITH (?P<with> NAME|ME) DO",
    # Kill Ann [using Bob]
    "AFTER(NAME) PICK (?P<using> NAME) $",
    # [Use Bob] for the kill on Ann
    "^ WILL? PICK (?P<use> NAME) (?= WITH THE ACTION TO? NAME)",
    # [Bob is our shooter]
    "(?P<named> NAME) WILL? IS (?:MY|THE) BY $",
    # I'll take the kill [myself]
    "AFTER(THE ACTION) (?P<own> MYSELF) $",
)
# [Have Bob] kill Ann. [Bob] does it. [Bob] goes.
SUBJECT = Rule(
    """^(?:ME|WILL|WANT|PICK|CHANGE|CAN)* (?P<who> NAME) (?:WILL|IS|TO)*
    (?= DO | BY | AFTER(TO) NAME $ | GOES (?: $ | TO? NAME)
      | (?:WANT|PICK|GOES)? (?:THE|MY)? ACTION+ (?: $ | TO? (?:NAME|THEM|OTHER))
      | PICK ANY* NAME)"""
)
# Shoot Ann [for being so quiet]
PURPOSE = Rule("(?P<phrase> (?:WITH|TO) (?:THE|MY|IS|ME|THEM)* OTHER (?:OTHER|ANY)* ) $")

# Whole clauses.

# I'd like to use my check on Ann. Swap Ann and Bob.
VERB_FIRST = Rule("LEAD ACTION LINK (?P<who> ONE (?: NAME | (?:AND|TO|WITH)+ ONE)*) TAIL")
TARGET_FIRST = Rule(
    # I want Ann jailed
    """LEAD (?:WANT|KEEP|DO|PICK|CHANGE) THE? (?P<who> ONE) (?:TO|IS|WITH|THE|MY)*
    (?:ACTION|DONE|DIES) TAIL""",
    # Ann dies
    "(?:ME WILL)? (?P<victim> ONE) (?:WILL|GETS)? DIES CHANGE?",
    # Ann is my target. Ann gets the bullet.
    """(?:ME WILL)? (?P<subject> ONE)
    (?: WILL? IS (?:MY|THE) | GETS (?:MY|THE)? | (?:WITH|TO) (?:MY|THE) )
    CHANGE? (?:ACTION|DONE|THING|PICK)+""",
    # Ann is who I'm protecting
    "(?P<whom> ONE) IS ASK (?:ME|AM|WILL)+ ACTION",
    # Ann goes to jail
    "(?P<sent> ONE) (?:WILL|IS)* GOES (?:TO|THE|THING)* ACTION",
)
# Ann. Switch me to Ann.
NO_VERB = Rule("LEAD (?P<who> ONE (?: (?:AND|TO|WITH)? ONE)*) (?:MY|THE|THING|TO|WITH|CHANGE)*")
# I'll commute. Night 1 action.
NO_TARGET = Rule("LEAD (?:ACTION TAIL)?")
# Protect Zed, where no player has that name
UNKNOWN_TARGET = Rule(
    "LEAD (?: ACTION TO? | (?:CHANGE|PICK) (?:MY|THING)* TO) (?P<who> OTHER{1,3})"
)
ORDERS = (VERB_FIRST, TARGET_FIRST, NO_VERB, NO_TARGET, UNKNOWN_TARGET)

# I'll cop Ann
INTENTION = Rule("(?:ME|AM)? WILL ACTION NAME")
# No kill. Cancel my check. I'll holster.
WITHDRAWAL = Rule("ANY* (?: CANCEL? NOT | (?:CANCEL|PASS) (?:ANY* (?:CANCEL|PASS))? ) ANY*")
# I'm not a cop. Nobody is dead.
DENIAL = Rule("AM NOT THE? ACTION", "PASS IS ACTION?")
# Stick with Ann. Don't change my action.
KEEPING = Rule("ANY* (?: KEEP | NOT ANY* (?:CHANGE|CANCEL) ) (?:ANY|KEEP)*")


def _spelt(words: Sequence[Word]) -> str:
    return "".join(f"{word.tag}," for word in words)


def _span(found: re.Match[str], group: int | str) -> slice:
    return slice(*(found.string.count(",", 0, at) for at in found.span(group)))


def _marked(found: re.Match[str], words: Sequence[Word]) -> list[Word]:
    names = [name for name, text in found.groupdict().items() if text]
    return list(words[_span(found, names[0])]) if names else []
