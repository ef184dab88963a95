"""Decides whether the words that lead up to "V/LA" are about their writer or about someone else."""

import re
from dataclasses import dataclass
from itertools import pairwise


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_FIRST_PERSON = _words("i i'm im i'am i'll ill i've i'd me myself we're we'll head")
_FUTURE = _words("i'll ill we'll will gonna going may might")
_PRESENT = _FUTURE | _words("i'm im i'am am need")
_DECLARING = _words("note consider extend extending declaring announcing requesting")
_ANNOUNCING = _words("still on be going mod")
# The words that stand between a writer and their absence: "I [am going to have to go on] V/LA".
_VERBS = _words(
    "will gonna going may might am be go have having need needs got gotta must should shall can"
    " could to on for take taking put putting declare declaring announce announcing request"
    " requesting call calling extend extending continue remain staying like want note consider"
    " mark as headed heading expect supposed forced"
)
_PADDING = _words(
    "a an another some my this the also still now just then always maybe perhaps pretty much more"
    " or less very semi slight partial somewhat kinda kind sorta sort of bit little short quick"
    " brief mini official emergency unexpected sudden surprise usual typical weekend standard"
    " regular normal temporary extended impromptu full light heavy possible sitewide again please"
    " sorry oh ok okay well yeah yes hey hi guys all everyone folks btw fyi ps anyway anyways"
    " anyhow reminder notice heads up mod mods moderator host away bad timing news update warning"
    " announcement psa edit ebwop important attention last thing lol ugh"
)
# A clause may start after these with no comma, but is then a notice only if dates follow.
_WEAK_BREAKS = _words("and it here tho that's thats")
_CLAUSE_BREAKS = _WEAK_BREAKS | _words("so but thus hence therefore")
_SUPPOSING = _words("if when whenever unless while say saying said says whether thought")
# Any of these between "I" and "V/LA" makes it the past, a denial, or someone else's.
_NOT_A_NOTICE = re.compile(
    r"s?he|they|you|his|her|their|your|who|that|is|are|was|were|has|had|been|being|went|not|no"
    r"|never|out|off|decide|\w+n'?t|\w+'(?:s|re)|\w+ed"
    r"|think|know|about|from|due|because|if|when|while|without"
)
_OTHER_SUBJECT = re.compile(
    r"\b(?:s?he|they|you|his|her|him|their|your|deadline|replac\w+)\b"
    r"|(?:\b(?:is|was|are)|'s)\b.*\band\b"
)
_WORD = re.compile(r"[\w']+|\.\.+|[,;:()]|(?<!\w)[-–—]|[-–—](?!\w)")
_LEADING_VOTE = re.compile(r"^(?:(?:un)?vote:? ?(?:(?!i\b)\w+ |$))+(?=(?:also |and |btw )?$)")
ADDRESS = re.compile(r"@|\b(?:mods?|moderator|host)\b")
MAX_UNKNOWN_WORDS = 3


@dataclass(frozen=True, slots=True)
class Subject:
    """Describes a clause that may be about its writer."""

    start: int
    """Where the clause starts in the text."""
    named: bool
    """It says "I" or "me". Otherwise it has no subject, like a headline."""
    certain: bool
    """Every word is one that notices use. Otherwise it is a notice only if dates follow."""
    future: bool
    possessive: bool
    """It ends in "my" or "the", so it may only refer to an absence."""
    bare: bool
    """Nothing in it announces anything, so "V/LA" may be the subject of the sentence."""


def find_subject(before: str) -> Subject | None:
    """Return the last clause of a lower-case sentence, or None if it is not about its writer."""
    if before.count('"') % 2 or before.count("“") > before.count("”"):
        return None
    before = before.replace("head is ", "head am ")  # One head of a hydra speaks for itself.
    before = re.sub(r"(?<=\w)[-/]$", " ", before)  # As in "semi-V/LA" and "away/VLA".
    before = _LEADING_VOTE.sub(lambda vote: " " * len(vote[0]), before)
    words, unknown, start = list(_WORD.finditer(before)), 0, len(before)
    clause: list[str] = []
    while words and words[-1][0][0].isalnum() and words[-1][0] not in _CLAUSE_BREAKS:
        word, start = words[-1][0], words.pop().start()
        clause.insert(0, word)
        if word in _FIRST_PERSON:
            break
        if not _is_usual(word):
            unknown += 1
            if unknown > MAX_UNKNOWN_WORDS or _NOT_A_NOTICE.fullmatch(word):
                return None
    if ("should", "have") in pairwise(clause):
        return None
    named = bool(clause) and clause[0] in _FIRST_PERSON
    earlier = [word[0] for word in words]
    if named and earlier and earlier[-1] in _SUPPOSING:
        return None
    if not named and ((unknown and clause[0] not in _VERBS) or _follows_another(before[:start])):
        return None
    present = named and not _PRESENT.isdisjoint(clause[:2])
    runs_on = not named and not clause and not _WEAK_BREAKS.isdisjoint(earlier[-1:])
    declares = not _DECLARING.isdisjoint(clause)
    return Subject(
        start,
        named,
        certain=(present or not unknown) and not runs_on,
        future=not _FUTURE.isdisjoint(clause),
        possessive=not (declares or {"my", "the"}.isdisjoint(clause[-2:])),
        bare=not (named or declares) and _ANNOUNCING.isdisjoint([*clause, *earlier[-2:]]),
    )


def speaks_of_others(text: str) -> bool:
    """Return whether lower-case text ends up speaking of someone other than its writer."""
    own = [word.end() for word in _WORD.finditer(text) if word[0] in _FIRST_PERSON]
    return bool(_OTHER_SUBJECT.search(text, max(own, default=0)))


def _is_usual(word: str) -> bool:
    return word in _VERBS or word in _PADDING or (len(word) > 5 and word.endswith("ly"))


def _follows_another(opening: str) -> bool:
    """Return whether a clause with no subject takes one from before it, as in "Bob: V/LA"."""
    said = [word for word in _WORD.findall(opening) if word[0].isalnum()]
    if ADDRESS.search(" ".join(opening.split()[-4:])) or all(map(_is_usual, said)):
        return False
    labelled = len(re.split("[,;]", opening)[-1].split()) < 5 and opening.rstrip()[-1] in ":(-–—"
    return labelled or speaks_of_others(opening)
