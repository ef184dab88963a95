"""Finds a player's own notice of absence (V/LA), or of their return, in a post or a PM.

Most mentions of V/LA are talk about somebody else's, so the words before each mention decide:
a notice has the writer as its subject ("I'll be V/LA") or no subject at all ("V/LA until Monday").
"""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta, tzinfo
from itertools import islice
from typing import Self

from parsers.absences.periods import Period, read_period
from parsers.absences.subjects import ADDRESS, Subject, find_subject, speaks_of_others

OPEN_ENDED = timedelta(days=3)
"""How long a notice that gives no end excuses its writer."""
MAX_MENTIONS = 20
MAX_CONTEXT = 200
"""How many characters are read on each side of a mention."""


@dataclass(frozen=True, slots=True)
class Notice:
    """Says that the writer is away from `start` to `end`, both in UTC."""

    start: datetime
    """Never earlier than the text was written."""
    end: datetime | None
    span: tuple[int, int]
    """The part of the text that gave the notice."""
    soon: bool = False
    """The absence lies ahead, and the text does not say when it starts."""


@dataclass(frozen=True, slots=True)
class Return:
    """Says that the writer's absence is over."""

    span: tuple[int, int]


_MENTION = re.compile(
    r"(?<!\w)(?:(?P<vla>(?:v['’]? ?[/\\.-]? ?|\\/)l/?a(?:-?ing|-?ish)?|la/v)"
    r"|(?P<access>(?-i:LA)|limited access)"
    r"|(?P<plain>away|afk|out of town|vacation|holiday|offline|unavailable|absent))"
    r"(?![\w'’]|-e?d\b)",
    re.IGNORECASE,
)
# The dots in "Jan. 2", "Wed. the 27th" and "31. August" end no sentence.
_SENTENCE_END = re.compile(
    r"[\n!?]|(?<!\.)\.(?=\s|$)(?! \d| the \d)(?!(?<=\d\.) [adfjmnos][aceopu][bcglnprtvy])"
)
_ENDED = re.compile(
    r"\W*(?:is |has )?(?:now |officially )?"
    r"(?:over(?! (?:the|this|next|\w+ weekend|christmas|easter|thanksgiving))"
    r"|done|finished|ended|rescinded|cancell?ed)\b(?! (?:on|by|in|tomorrow))"
)
_BACK = re.compile(
    r"\b(?:back (?:from|off)|off(?: of)?|no longer(?: on)?|ending|cancell?ing"
    r"|retract\w*|returned from)(?: my)? $"
)
_CONTINUES = re.compile(
    r" (?:is|has|will|needs)(?: \w+){0,3}? (?:extended|last\w*|continu\w+|(?=start|until|from))"
    r"| (?=starts |begins |continues|lasts |(?:started|began) (?:today|this))"
)
_STANDS_ALONE = re.compile(
    r"\s*(?:$|[,(;.-]|(?:for|until|till?|due|because|again|sorry|soon|at|atm|now|but|so"
    r"|time|as|while|i|lasting|indefinite\w*|probably|right|this|starting|over|through|cause|since"
    r"|(?:a |next )?(?:few|several)|a (?:bit|while)|thanks|please|guys|mod|everyone|all|btw)\b)"
)
_AS_A_NOUN = re.compile(r"\s*(?:is|was|does|doesn|isn|should|means|has|would|can|and|or)\b")
_AFTER_A_GERUND = re.compile(r"\s*(?:\w+ )?(?:is|was|does|doesn|isn|means|would|makes)\b")
_DEPENDS = re.compile(r" (?:once|if) (?!that|it|you|the mod)")
_SOON = re.compile(r"\b(?:soon|later|shortly|at some point|coming up|deadline|upcoming)\b")
_LATER_DATE = re.compile(r"\b(?:back|return|leav|until|till?\b|gone|away|out of town|from)")
_LEADING_DATE = re.compile(
    r"\b(?:from|starting|as of|until|till?|for the|this week|next week|tomorrow|weekend $)"
)
# The "two-day" of "a two-day V/LA".
_LEADING_LENGTH = re.compile(
    r"(?:\d+(?: ?- ?\d+)?|a few|one|two|three|four|five)[ -](?:hour|day|week)s?(?: of| long)? $"
)
_ONLY_AN_END = re.compile(r"\W*(?:until|till?|through|thru)\b", re.IGNORECASE)


def read_absence(
    text: str, now: datetime, zone: tzinfo, *, private: bool = False
) -> Notice | Return | None:
    """Return what the writer says of their own absence, or None if they say nothing of it.

    `now` is when the text was written, and `zone` is the time zone of its dates. In a `private`
    message, plain words such as "I'm away until Friday" count too, and so does "until Friday"
    alone, which answers the bot's question. Of several notices, the last with an end is taken.
    """
    words = islice(_MENTION.finditer(text), MAX_MENTIONS)
    readings = (_read_mention(_Mention.around(word, private), now, zone) for word in words)
    found = [reading for reading in readings if reading]
    if private and not found and len(text) < MAX_CONTEXT and _ONLY_AN_END.match(text):
        period = read_period(text, now, zone)
        if period and period.end and not text[period.length :].strip(" .!\n"):
            return Notice(period.start, period.end, (0, len(text)))
    notices = [one for one in found if isinstance(one, Notice)]
    dated = [one for one in notices if one.end] or [one for one in notices if one.start > now]
    return dated[-1] if dated else next(iter(found), None)


@dataclass(frozen=True, slots=True)
class _Mention:
    """Holds one mention of an absence, with the text around it in lower case."""

    word: re.Match[str]
    before: str
    """The part of its sentence that comes before it."""
    after: str
    rest: str
    """Its sentence and the next ones, from the mention on."""
    to_moderator: bool

    @classmethod
    def around(cls, word: re.Match[str], private: bool) -> Self:
        before = _lower(word.string[max(0, word.start() - MAX_CONTEXT) : word.start()])
        before = _SENTENCE_END.split(before)[-1]
        rest = _lower(word.string[word.end() : word.end() + MAX_CONTEXT])
        addressed = private or bool(ADDRESS.search(before))
        return cls(word, before, _SENTENCE_END.split(rest)[0], rest, addressed)

    @property
    def asks(self) -> bool:
        return self.rest.startswith("?", len(self.after))

    @property
    def is_official(self) -> bool:
        """Whether it is said to the moderator, or "V/LA" follows it."""
        return self.to_moderator or any(word["vla"] for word in _MENTION.finditer(self.rest))

    def span(self, subject: Subject, length: int) -> tuple[int, int]:
        return self.word.start() - len(self.before) + subject.start, self.word.end() + length


def _read_mention(mention: _Mention, now: datetime, zone: tzinfo) -> Notice | Return | None:
    back = _BACK.search(mention.before)
    attached = back or _LEADING_LENGTH.search(mention.before)
    subject = find_subject(mention.before[: attached.start()] if attached else mention.before)
    if subject is None:
        return None
    # An everyday word such as "away" needs more evidence than "V/LA" does.
    if mention.word["plain"] and not (mention.is_official and subject.certain):
        return None
    if back and subject.future:
        period = read_period(f"back {mention.after}", now, zone)
        span = mention.span(subject, len(_first_clause(mention.after)))
        return Notice(now, period.end, span) if period and period.end else None
    if back or _ENDED.match(mention.after):
        over = mention.word["vla"] and subject.certain and not (mention.asks or subject.future)
        return Return(mention.span(subject, len(_first_clause(mention.after)))) if over else None
    return _read_notice(mention, subject, now, zone)


def _read_notice(mention: _Mention, subject: Subject, now: datetime, zone: tzinfo) -> Notice | None:
    after = mention.after
    continues = _CONTINUES.match(after) if subject.possessive or not subject.named else None
    if not (continues or subject.named) and _is_subject_of_sentence(mention, subject):
        return None
    skip = continues.end() if continues else len(after) - len(after.lstrip(" :-–—"))
    period = read_period(" " * skip + after[skip:], now, zone, future=subject.future)
    stated = bool(continues) or _is_a_statement(mention, subject, dated=period is not None)
    if stated and not (period and period.end):
        period = _read_nearby(period, mention.before, mention.rest, now, zone)
    if period and period.end and (subject.named or mention.to_moderator or not mention.asks):
        return Notice(period.start, period.end, mention.span(subject, period.length))
    if not (stated and _needs_no_end(mention, subject)):
        return None
    clause, period = _first_clause(after), period or Period(now, None, 0)
    span = mention.span(subject, max(len(clause), period.length))
    return Notice(period.start, None, span, period.start == now and bool(_SOON.search(clause)))


def _is_subject_of_sentence(mention: _Mention, subject: Subject) -> bool:
    """Return whether it is only talked about: "V/LA is no excuse", "going V/LA proves nothing"."""
    is_gerund = mention.before[subject.start :].startswith("going")
    noun = subject.bare and _AS_A_NOUN.match(mention.after)
    return bool(noun or (is_gerund and _AFTER_A_GERUND.match(mention.after)))


def _is_a_statement(mention: _Mention, subject: Subject, *, dated: bool) -> bool:
    """Return whether the mention announces an absence even if no end can be read from it."""
    if not subject.certain or subject.possessive or _DEPENDS.match(mention.after):
        return False
    # A long sentence can state an absence and go on to ask about something else.
    if mention.asks and (len(mention.after) < 20 or not subject.named):
        return False
    opens_a_pm = mention.to_moderator and not mention.before
    return not subject.bare or dated or opens_a_pm or bool(_STANDS_ALONE.match(mention.after))


def _needs_no_end(mention: _Mention, subject: Subject) -> bool:
    """Return whether the word is strong enough to announce an absence with no date."""
    if mention.word["access"]:
        return subject.future or mention.to_moderator
    return bool(mention.word["vla"]) or mention.word[0].lower() in ("vacation", "holiday")


def _lower(text: str) -> str:
    """Return the text in lower case with straight apostrophes, and with its length unchanged."""
    return "".join(letter.lower()[0] for letter in text).replace("’", "'")


def _first_clause(text: str) -> str:
    return re.split(r"[,;:]|\b(?:so|but|and)\b", text)[0].rstrip()


def _read_nearby(
    period: Period | None, before: str, rest: str, now: datetime, zone: tzinfo
) -> Period | None:
    """Complete a period from dates that come before the mention, or in the next sentences."""
    leading = _LEADING_LENGTH.search(before) or _LEADING_DATE.search(before)
    if not period and leading:
        early = read_period(before[leading.start() :], now, zone, future=True)
        period = early and Period(early.start, early.end, 0)
    if period and period.end:
        return period
    for found in _LATER_DATE.finditer(rest):
        sentence = _SENTENCE_END.split(rest[: found.start()])[-1]
        late = read_period(_SENTENCE_END.split(rest[found.start() :])[0], now, zone)
        if late and late.end and not speaks_of_others(sentence):
            start = max(late.start, period.start if period else now)
            if late.end > start:
                return Period(start, late.end, found.start() + late.length)
    return period
