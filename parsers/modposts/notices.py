"""Reads what one of the moderator's posts says about the state of the game."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from parsers.modposts.accounts import Accounts
from parsers.modposts.counts import PostedCount, read_count
from parsers.modposts.lines import read_lines
from parsers.modposts.lists import read_list
from parsers.player_list import PlayerList

MAX_DEADLINE_LENGTH = 160

_WORDS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
    " sixteen seventeen eighteen nineteen twenty"
)
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_NUMERALS = "i ii iii iv v vi vii viii ix x"
_NUMBERS = {
    word: number
    for words in (_WORDS, _ORDINALS, _NUMERALS)
    for number, word in enumerate(words.split(), 1)
}
_N = rf"(?:\d{{1,3}}|{_WORDS.replace(' ', '|')})\b"
_DAY = rf"\b(?:day(?: phase)? ?#?|d(?=\d))({_N}|[ivx]{{1,4}}\b)"
_NIGHT = rf"\b(?:night(?: phase)?(?: ?#?{_N})?|n\d\b)"
_BEGINS = (
    r"[ ,:]*(?:(?:has|is|now|officially|hereby|finally) )*"
    r"(?:beg[iau]n(?:s|ning)?|start(?:s|ed)?|dawn(?:s|ed)|commence[sd]?|open(?:s|ed)?|underway|falls|fallen"
    r"|arrived|here|breaks|broken)\b(?! (?:in|at|on|when|once|after|tomorrow|soon|as soon)\b)"
)
_IT_IS = (
    r"\b(?:(?:it is|it's|tis|we are|we're) (?:now |officially )*(?:in )?|welcome to |dawn of "
    r"|(?:thus|so|now) begins |(?:start|beginning) of (?=[^.]*\balive)|^\W*(?:begin|start) )"
)

# All of these are matched against lower-case text.
_DAY_START = re.compile(
    rf"{_DAY}{_BEGINS}|{_IT_IS}{_DAY}|^\W*{_DAY}\W*$"
    rf"|\bthe ({_ORDINALS.replace(' ', '|')}) day(?:{_BEGINS}|\W*$)"
    rf"|\b(?:day|game){_BEGINS}|{_IT_IS}day(?:time)?\b|{_NIGHT} (?:has ended|is (?:now )?over)"
    rf"|{_NIGHT} has come to (?:a close|an end)",
    re.MULTILINE,
)
_DAY_END = re.compile(
    rf"{_NIGHT}{_BEGINS}|{_IT_IS}{_NIGHT}|^\W*{_NIGHT}\W*$|{_NIGHT} (?:will )?(?:ends?|lasts?)\b"
    r"|\bnight actions?\b|\bactions? (?:are |is )?due\b"
    r"|\b(?:has been|was) (?:lynched|eliminated)\b(?! (?:yet|so far))",
    re.MULTILINE,
)
_SIDE = r"(?:town|mafia|scum(?: ?team)?|village|(?:were)?wolves|serial killer)"
_GAME_END = re.compile(
    rf"\b{_SIDE} (?:wins?|victory|(?:is|are) victorious)\b(?! ?(?:con|when|if|once|by|with|\?))"
    rf"|\bcongrat\w+,? (?:to )?(?:the )?{_SIDE}\b|\b(?:has|have) (?:won|achieved victory)\b"
    r"|\bwin condition has been\b|\bend-?gamed\b"
    r"|\bgame (?:is (?:now )?over|has (?:now )?ended)\b(?! (?:when|if|once))|^\W*game over\b",
    re.MULTILINE,
)
_NIGHT_DEATH = re.compile(
    rf"\b(?:killed|died|shot|murdered|dead)\b.{{0,30}}"
    rf"(?:night {_N}|\bn\d\b|(?:last|the|over) ?night)"
    r"|\b(?:no ?one|nobody) (?:has |was )?(?:died|killed|dead)"
)
_NUMBERED_DEATH = re.compile(
    r"\b(?:lynched|eliminated|killed|died|shot|murdered|dead)\b.{0,30}?"
    rf"\b(?:(?:day|night) ?|[dn](?=\d))({_N})"
)
_COUNT_HEADING = re.compile(r"^\W*(?:\w+ ){0,2}vote ?count\b[^a-z\n]*\n.", re.MULTILINE)
_COUNT_LABEL = re.compile(r"(?:count|\bvc|tally)\W{0,4}(\d{1,2})[.-](\d{1,3}|final)?")
_DAY_LABEL = re.compile(
    rf"(?:count|\bvc\b|deadline).{{0,12}}{_DAY}"
    rf"|{_DAY}.{{0,12}}(?:count|\bvc\b|deadline|ends|will end)"
)
_ALIVE = re.compile(
    rf"\b({_N}) (?:(?:players?|people|of you|are|still|left|remain) )*"
    r"(?:alive|living|votes in play|eligible)"
    rf"|\b({_N}) (?:players?|people) (?:left|remain)"
    rf"|\bwith ({_N})[a-z ,]{{0,25}}\bit(?:'s| takes| is)"
)
_THRESHOLD = re.compile(
    rf"\b({_N}) (?:(?:votes?|players|are|is|needed|required) )*(?:to|for an?) "
    r"(?:lynch|elim|hammer|exe|majority)"
    rf"|\b(?:majority (?:is|consists of)|lynch requires) ({_N})|\b({_N}) is (?:a |the )?majority"
)
_DEADLINE = re.compile(r"\bdeadline\b|\bday(?: \w+)? (?:will )?ends?\b|\bnight (?:will )?falls? in")
_SENTENCE_END = re.compile(r"(?<=\w{5}[.!]) (?=[A-Z])|(?<=[a-z][.!]) (?=The|Dead|With|Day)")
_A_TIME = re.compile(r"(?<!day )(?<!d)\d|(?:mon|tues|wednes|thurs|fri|satur|sun)day|tomorrow")
_RESET = re.compile(r"\bvotes?(?: ?count)? (?:(?:are|is|have|has|been|now|all) )+reset\b")

_ROLE = (
    r"(?:vanill\w+|town\w*|mafia|goon|werewolf|villager|citizen|serial killer|vt|cop|doctor|mason"
    r"|vigilante|roleblocker|jailkeeper|tracker|watcher|godfather|neighbou?r\w*|bodyguard|miller)\b"
)
_KILLED = (
    r"(?:lynched|(?:mod|night|day)?[ -]?killed|eliminated|executed|murdered|shot|died"
    r"|dead(?! (?:tired|serious|wrong|right|set|last|even|sure|certain|quiet|silent)\b))\b"
)
_DEATH = re.compile(
    rf"(?:,| ?[(:–—-]| (?:who )?was) ?(?:an? |the )?(?:[\w-]+ ){{0,2}}(?P<role>{_ROLE})"
    rf"| (?:(?:has|have|been|was|were|is|found|\w+ly) )+{_KILLED}| (?:died|dies)\b"
    r"| (?:was|has been) \w+(?=[^.]{0,60}[.!] (?:he|she|they) w(?:as|ere) (?:an?|the)\b)",
    re.IGNORECASE,
)
_SIGN_OF_DEATH = re.compile(rf"{_ROLE}|{_KILLED}|dies|was|were")
_REPLACES = re.compile(
    r" (?:(?:who|has|is|will|be|now|been|was|being|agreed to|for|\w+ly|\(\w+\)) )*"
    r"(?:(?P<by>(?:force[ -]?)?replaced (?:by|with))|(?:replac(?:es|ed|ing|e)|sub(?:s|bed|bing))"
    r"(?: in)?(?: for)?|tak(?:es|ing) over (?:for|from)) (?!out\b)",
    re.IGNORECASE,
)
_PLURAL = re.compile(r"^ replace\b", re.IGNORECASE)
_SIGN_OF_REPLACEMENT = re.compile("eplac|EPLAC|ubs|ubb|over f")
_CLAUSE_END = re.compile(
    r"[.!?:;,~]+(?: |$)|[()]| [-–—] | (?:and|effective\w*|as of|immediately|who|in post|on day)\b",
    re.IGNORECASE,
)
_PROSE = re.compile(
    r"(?<!\S)(?:i|i['’]\w+|we|you|he|she|they|him|her|them|it|us|his|their|who"
    r"|someone|anyone|to|in"
    r"|out|is|are|be|can|may|must|should|if|a|on|at|by|for|due|both|force"
    r"|before|asap|has|have|was|will|would|\w+n['’]t)(?!\S)",
    re.IGNORECASE,
)
# What only may happen. "When the sun rose" is a story, so "when" needs the present tense.
_SUPPOSITION = re.compile(
    r"\b(?:if|unless|whether|in case)\b[^.!?]*"
    r"|\b(?:when|once|until|before|after|as soon as) (?:[^\s,.!?]+ ){1,3}?"
    r"(?:(?:is|are|gets|ha(?:s|ve) been) (?:lynched|eliminated|\w*killed|over)"
    r"|starts|begins|ends|dies)\b",
    re.IGNORECASE,
)


class Replacement(NamedTuple):
    """One player takes over from another. A name that is no account's is as typed."""

    new: str
    old: str


@dataclass(frozen=True, slots=True)
class Notice:
    """What one of the moderator's posts says."""

    count: PostedCount | None
    has_count_heading: bool
    players: PlayerList | None
    """A list of the living, apart from any count."""
    count_number: int | None
    """The 4 of "Vote count 2.4"."""
    day: int | None
    """The day that the post starts, or that its count or deadline belongs to."""
    starts_day: bool
    ends_day: bool
    ends_game: bool
    reports_night: bool
    """The post tells who died in the night, or that nobody did."""
    latest_death: int | None
    """The 2 of "killed Night 2" or "lynched Day 2". Of several, the highest."""
    resets_votes: bool
    alive: int | None
    threshold: int | None
    deadline: str | None
    """The moderator's own words, since they seldom name a year or a time zone."""
    deaths: list[str]
    """Who seems to be flipped. Flavor text can look the same, so this needs checking."""
    replacements: list[Replacement]


def read_notice(html: str, accounts: Accounts) -> Notice:
    """Return what a post says, given that a moderator wrote it."""
    lines = read_lines(html)
    text = "\n".join(lines).lower().replace("’", "'")
    count, prose = read_count(lines, accounts)
    stated = "\n".join(_without_suppositions(line, accounts) for line in text.split("\n"))
    starts = list(_DAY_START.finditer(stated))
    # "Day 2" alone on a line is as often the heading of a count.
    starts = [found for found in starts if not (count and found[3])]
    label = _COUNT_LABEL.search(text)
    days = [*map(_number, starts), label and int(label[1]), _number(_DAY_LABEL.search(text))]
    return Notice(
        count=count,
        has_count_heading=bool(_COUNT_HEADING.search(text)),
        players=read_list(prose, accounts),
        count_number=int(label[2]) if label and (label[2] or "").isdigit() else None,
        day=next(filter(None, days), None),
        starts_day=bool(starts),
        ends_day=bool(_DAY_END.search(stated)),
        ends_game=bool(_GAME_END.search(stated)),
        reports_night=bool(_NIGHT_DEATH.search(text)),
        latest_death=max(filter(None, map(_number, _NUMBERED_DEATH.finditer(text))), default=None),
        resets_votes=bool(_RESET.search(text)),
        alive=_number(_ALIVE.search(text)),
        threshold=_number(_THRESHOLD.search(text)),
        deadline=next(filter(None, map(_deadline, prose)), None),
        deaths=list(dict.fromkeys(name for line in prose for name in _deaths(line, accounts))),
        replacements=[found for line in prose for found in _replacements(line, accounts)],
    )


def _without_suppositions(line: str, accounts: Accounts) -> str:
    """Leave out "if Ann is eliminated" and "when Day 3 starts", but not a player "If I Die"."""
    return _SUPPOSITION.sub(lambda found: found[0] if accounts.at_start(found[0]) else "if", line)


def _number(found: re.Match[str] | None) -> int | None:
    word = next(filter(None, found.groups()), "") if found else ""
    return int(word) if word.isdecimal() else _NUMBERS.get(word)


def _deadline(line: str) -> str | None:
    """Return the line's sentence about the deadline, if it names a time."""
    if not _DEADLINE.search(line.lower()):
        return None
    for sentence in _SENTENCE_END.split(line):
        found = _DEADLINE.search(lower := sentence.lower())
        if found and _A_TIME.search(lower, found.start()):
            return sentence[:MAX_DEADLINE_LENGTH]
    return None


def _deaths(line: str, accounts: Accounts) -> Iterator[str]:
    line = _without_suppositions(line, accounts)
    for found in _DEATH.finditer(line) if _SIGN_OF_DEATH.search(line.lower()) else ():
        before = line[: found.start()]
        if accounts.at_start(line[found.start("role") :] if found["role"] else ""):
            continue  # "Ann, Doctor Who" is a list of players
        if name := accounts.at_end(before):
            yield name
        elif _could_be_name(subject := _CLAUSE_END.split(before.rstrip(" -–—"))[-1].strip()):
            yield subject


def _replacements(line: str, accounts: Accounts) -> Iterator[Replacement]:
    for found in _REPLACES.finditer(line) if _SIGN_OF_REPLACEMENT.search(line) else ():
        before, after = line[: found.start()], line[found.end() :]
        sides = [(before, after)]
        if _PLURAL.search(found[0]) and " and " in before and " and " in after:
            # "Ann and Bob replace Cal and Dee"
            sides = list(zip(before.rsplit(" and ", 1), after.split(" and ", 1), strict=True))
        for left, right in sides:
            first = accounts.at_end(left) or _CLAUSE_END.split(left)[-1].strip(" ~*<>-")
            second = accounts.at_start(right) or _CLAUSE_END.split(right)[0].strip(" ~*<>-")
            if all(accounts.get(name) or _could_be_name(name) for name in (first, second)):
                yield Replacement(second, first) if found["by"] else Replacement(first, second)


def _could_be_name(text: str) -> bool:
    return 0 < len(text.split()) <= 3 and not _PROSE.search(text)
