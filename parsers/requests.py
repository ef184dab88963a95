"""What a post asks of the moderator, other than a vote."""

import re
from dataclasses import dataclass
from typing import Literal

from parsers.body import bold_runs, own_text

LONGEST_NOTE = 500

_SIGNUP = re.compile(
    r"(?<![\w/.:])/(in|out|replace[ -]?in|backup|reserve)\b(?!/)(?=(.{0,40}))", re.IGNORECASE
)
_AS_RESERVE = re.compile(r"\b(replace\w*|backup|reserve|sub)\b", re.IGNORECASE)
_QUESTION = re.compile(r"[^.!,]*\?")
_COUNT = re.compile(r"\W{0,4}(@?mod\W{1,4})?(vote ?count|vc)(\W{1,4}(please|pls))?\W{0,4}", re.I)
_FOR_MODERATOR = re.compile(r"@ ?mod(erator|s)?\b|^mod(erator)?[:,]", re.IGNORECASE)
_ABSENCE = re.compile(
    r"^\W{0,4}(@?mod\W{1,4})?(i['’]?m |i am |i['’]ll be |i will be |going )?(on )?v/?la\b"
    r"(?! (?:is|was|does|should)\b)(.{0,80})",
    re.IGNORECASE | re.MULTILINE,
)
_ABSENCE_END = re.compile(r"\b(?:until|till?|through|thru|to|for)\b(.+)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Requests:
    bold: list[str]
    signup: Literal["in", "reserve", "out"] | None
    count: bool
    absence: str | None
    """When a declared absence ends, as typed."""
    for_moderator: str | None


def read_requests(html: str) -> Requests:
    bold, words = bold_runs(html), own_text(html)
    counts = [run for run in bold if len(run) < 40 and _COUNT.fullmatch(run)]
    notes = [run for run in bold if run not in counts and _FOR_MODERATOR.search(run)]
    absence = _ABSENCE.search("\n".join([*bold, words]))
    return Requests(
        bold=bold,
        signup=_signup(words),
        count=bool(counts),
        absence=absence_end(absence[4]) if absence and "?" not in absence[4] else None,
        for_moderator=_note(notes, words),
    )


def absence_end(declaration: str) -> str:
    """The "Monday" of "V/LA until Monday, sorry all"."""
    found = _ABSENCE_END.search(declaration)
    return re.split(r"[,;(!]|\. | - ", found[1] if found else declaration)[0].strip(" .:")


def _signup(words: str) -> Literal["in", "reserve", "out"] | None:
    found = [(verb, rest) for verb, rest in _SIGNUP.findall(words) if not _QUESTION.match(rest)]
    if not found:
        return None
    verb, rest = found[-1]
    if verb.lower() == "out":
        return "out"
    return "in" if verb.lower() == "in" and not _AS_RESERVE.search(rest) else "reserve"


def _note(notes: list[str], words: str) -> str | None:
    if not notes:
        return None
    # Often only "@mod" is bold, and the question follows it.
    return words[max(0, words.find(notes[0])) :][:LONGEST_NOTE]
