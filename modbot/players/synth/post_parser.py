"""Finds claims, results, opinions and questions in a post, by simple English patterns."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Literal

from msgspec import Struct

from modbot.engine import Seat, Setup
from modbot.players.synth.role_facts import role_facts_of

MAX_PARSED = 4000
MAX_REMARKS = 12
MAX_CLAIM = 200
MAX_TRIES = 20


class Remark(Struct, frozen=True, omit_defaults=True):
    """Holds one statement from a post. It is stored, so its fields cannot change.

    "guilty" and "clear" are night results. "accuse" and "trust" are opinions. "kill" and
    "spare" are proposals to a team.
    """

    kind: Literal["claim", "guilty", "clear", "accuse", "trust", "ask", "kill", "spare"]
    about: Seat
    role: str = ""


class ParsedPost(Struct, frozen=True, omit_defaults=True):
    """Holds the remarks of one post, without its text."""

    seat: Seat
    remarks: tuple[Remark, ...] = ()
    readers: tuple[Seat, ...] = ()
    """The members of the chat that it was sent to. Empty for a post in the thread."""


# These read case-folded sentences, in which each player's name has become @ and their seat.
_BAD = (
    "scum|scummy|mafia|discord|triad|terrorist|evil|guilty|sus|suspicious|shady|lying|liar|red"
    "|wolf|werewolf|killer|gun|costume"
)
_GOOD = "town|townie|towny|harmony|innocent|inno|clear|clean|green|honest|genuine"
_NO = r"(?:\b(?:not|no|never)|n't)"
_VERDICT = re.compile(rf"({_NO} (?:\w+ ){{0,2}}?)?\b(?:({_BAD})|{_GOOD})\b")
_NAME = re.compile(r"@(\d+)")
_OPINION = re.compile(
    r"@(\d+)(?:'s| is| looks| seems| feels| sounds| reads| must be| has to be)"
    rf"((?:n't)? (?:(?:not|an?|the|so|very|really|pretty|quite|\w+ly|like|as) ){{0,3}}"
    rf"(?:{_BAD}|{_GOOD}))\b(?! (?:about|of|on)\b)"
)
_STANCE = re.compile(
    rf"\b(?:(?:i|i'm|i'd|i'll|we) (?:\w+ )?(?P<no>\w*{_NO} )?(?:\w+ )??"
    r"(?:(?P<trust>trust|believe|like|town ?read(?:ing)?)"
    r"|suspect|distrust|accuse|scum ?read(?:ing)?|suspicious of)"
    r"|fos:?|my (?:eye|money) is on|let's (?:lynch|eliminate)) @(?P<seat>\d+)(?!\d|'s| is\b)"
)
_RESULT = re.compile(
    r"\bi (?:have |just )?(?:checked|investigated|inspected|copped|tracked|watched|saw|got an?"
    r"|have an?)\b(?! (?:feel|hunch|gut|bad|good|read))"
    r"|\bmy (?:result|check)\b|@\d+ came (?:back|up)"
)
_CLAIM = re.compile(
    r"(?<!if )(?<!think )\b(?:i am|i'?m|i claim|claiming|my role is|claim:) "
    r"(?:(?:an?|the|just|only|your|actually|really|town|harmony|neutral|mafia) ){0,3}"
)
_CLAUSE_END = re.compile(r"[.!\n]|,(?![^()]*\))")
_DOUBTED = re.compile(r"\b(?:i (?:don't|do not) (?:think|believe)|i doubt)\b")
_SUPPOSED = re.compile(r"\b(?:if|unless|suppose|whether|says?|said|thinks)\b")
_ADDRESSED = re.compile(r"^\W*(?:(?:hey|so|and) )?@(\d+)\b(?!'s)|, @(\d+) ?\?")
_KILL = r"(?:(?:night ?)?kill(?:ing)?|nk|shoot|hit|murder|stab|attack|take out|get rid of|go for)"
_PROPOSAL = re.compile(
    rf"(?P<no>(?:{_NO}|\bdont|rather than|instead of) (?:\w+ ){{0,2}}?)?"
    rf"(?:\b(?:{_KILL}(?: is| on| to)?|(?:how|what) about|(?:switch|change) (?:it )?to)"
    r" @(?P<a>\d+)"
    r"|@(?P<b>\d+) (?:(?:should|must|has to|needs to) (?:die|go)|dead|dies))\b(?!'s)"
    r"|^\W*(?:(?:no|ok|okay|maybe|then)\W+)?@(?P<c>\d+)(?: tonight| instead| then| please)*\W*$"
)
_SPARING = re.compile(r"\b(?:spare|leave|keep|not|anyone but) @(\d+)\b(?!'s)")
_NOT_TONIGHT = re.compile(r"\b(?:tomorrow|later|next|last night|yesterday|why did)\b")
_SENTENCE = re.compile(r"[^.!?\n]+[.!?]*")
_PRONOUN = re.compile(r"[.!]\s+(?=(?:he|she|they|result)\b)")


class PostParser:
    """Parses the posts of one game, whether a person or a synth wrote them."""

    def __init__(self, setup: Setup, names: Mapping[str, Seat]) -> None:
        """Take every name and nickname of each seat in `names`."""
        self._facts = role_facts_of(setup)
        self._seats = {_plain(name): seat for name, seat in names.items()}
        self._name = re.compile(rf"(?<!\w)(?:{_any_of(self._seats)})(?!\w)")
        self._role = re.compile(
            rf"(?<!\w)(?:{_any_of(self._facts.last_words)})(?: \([\w, -]+\))?"
            r"(?![\w?]|'s| (?:by|that)\b)"
        )

    def parse(
        self, speaker: Seat, text: str, readers: tuple[Seat, ...] = (), *, proposing: bool = False
    ) -> ParsedPost:
        """Return what the speaker's post says. With `proposing`, that includes whom to kill."""
        text = _plain(text[:MAX_PARSED])
        claims = filter(None, map(self._facts.claimed, islice(self._claims(text), MAX_TRIES)))
        remarks = [Remark("claim", speaker, role.card.role) for role in islice(claims, 1)]
        text = self._name.sub(lambda found: f"@{self._seats[found[0]]}", text)
        for sentence in _SENTENCE.findall(_PRONOUN.sub(", ", text)):
            remarks += (remark for remark in _read(sentence) if remark.about != speaker)
            remarks += _proposals(sentence) if proposing else ()
        return ParsedPost(speaker, tuple(dict.fromkeys(remarks))[:MAX_REMARKS], readers)

    def _claims(self, text: str) -> Iterator[str]:
        """Yield the phrases that could be a claimed role: the last first, then the longest."""
        for lead in reversed(list(_CLAIM.finditer(text))):
            rest = text[lead.end() : lead.end() + MAX_CLAIM]
            ends = [found.end() for found in self._role.finditer(_CLAUSE_END.split(rest)[0])]
            for end in reversed(ends):
                yield rest[:end]
                if rest[end - 1] == ")":
                    yield rest[:end].rpartition(" (")[0]


def _read(sentence: str) -> Iterator[Remark]:
    if "@" not in sentence:
        return
    if sentence.endswith("?"):
        if asked := _ADDRESSED.search(sentence):
            yield Remark("ask", int(asked[1] or asked[2]))
    elif _SUPPOSED.search(sentence):
        return
    elif _RESULT.search(sentence):
        yield from _results(sentence)
    else:
        yield from _opinions(sentence)


def _proposals(sentence: str) -> Iterator[Remark]:
    if _NOT_TONIGHT.search(sentence) or _SUPPOSED.search(sentence):
        return
    for found in _PROPOSAL.finditer(
        sentence.replace("why not", "how about").replace("why don't", "")
    ):
        yield Remark(
            "spare" if found["no"] else "kill", int(found["a"] or found["b"] or found["c"])
        )
    for seat in _SPARING.findall(sentence.replace("why not", "")):
        yield Remark("spare", int(seat))


def _results(sentence: str) -> Iterator[Remark]:
    verdicts = _OPINION.findall(sentence) or [(_NAME.findall(sentence)[0], sentence)]
    for seat, words in verdicts:
        if (guilty := _means_scum(words)) is not None:
            yield Remark("guilty" if guilty else "clear", int(seat))


def _opinions(sentence: str) -> Iterator[Remark]:
    doubted = bool(_DOUBTED.search(sentence))
    for seat, words in _OPINION.findall(sentence):
        yield Remark("accuse" if _means_scum(words) != doubted else "trust", int(seat))
    for found in _STANCE.finditer(sentence):
        trusts = bool(found["trust"]) != bool(found["no"])
        yield Remark("trust" if trusts else "accuse", int(found["seat"]))


def _means_scum(words: str) -> bool | None:
    """Return whether the last judging word means scum, or None if there is none."""
    verdicts = _VERDICT.findall(words)
    if not verdicts:
        return None
    negated, bad = verdicts[-1]
    return bool(bad) != bool(negated)


def _plain(text: str) -> str:
    return text.casefold().replace("’", "'").replace("@", "")


def _any_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(filter(None, words), key=len, reverse=True)))
