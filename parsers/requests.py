"""Reads what a post asks of the moderator, other than a vote."""

import re
from dataclasses import dataclass
from typing import Literal

from parsers.body import bold_runs, own_text

MAX_NOTE = 500
MAX_ORDER = 200
MAX_ORDERS = 20

_SIGNUP = re.compile(
    r"(?:^\W{0,3}|[.!,;:] |\b(?:i['’]?m|i am|i['’]ll|count me) )"
    r"/(in|out|replace[ -]?in|backup|reserve)\b(?!/)(?=(.{0,40}))",
    re.IGNORECASE | re.MULTILINE,
)
_LEAD_IN = re.compile(
    r"(.*[,;:–—-])?\W*+(and|so|ok|okay|then)?\W*+"
    r"(i|i['’]ll|i will|i['’]m|i am)?\W*+(vote|voting|say)?\W*+",
    re.IGNORECASE,
)
_DOUBTFUL = re.compile(r"\?|\b(not|never|if|unless|maybe|should|would|could)\b|n['’]t\b", re.I)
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
    """Everything but a vote that one post asks for or declares."""

    declared: list[str]
    """Bold runs that stand as statements of their own, and so may be orders."""
    stressed: list[str]
    """The other bold runs, as in "I do not think he is GUILTY"."""
    signup: Literal["in", "reserve", "out"] | None
    count: bool
    absence: str | None
    """When a declared absence ends, as typed."""
    for_moderator: str | None


def read_requests(html: str) -> Requests:
    """Return the orders, sign-up, absence and questions in a post."""
    bold, words = bold_runs(html), own_text(html)
    counts = [run for run in bold if len(run) < 40 and _COUNT.fullmatch(run)]
    notes = [run for run in bold if run not in counts and _FOR_MODERATOR.search(run)]
    absence = _ABSENCE.search("\n".join([*bold, words]))
    short = [run for run in bold if len(run) <= MAX_ORDER][-MAX_ORDERS:]
    declared = [run for run in short if _stands_alone(run, words, short)]
    return Requests(
        declared=declared,
        stressed=[run for run in short if run not in declared],
        signup=_signup(words),
        count=bool(counts),
        absence=absence_end(absence[4]) if absence and "?" not in absence[4] else None,
        for_moderator=_note(notes, words),
    )


def absence_end(declaration: str) -> str:
    """Return the words that say when an absence ends: "Monday" of "V/LA until Monday, sorry"."""
    found = _ABSENCE_END.search(declaration)
    return re.split(r"[,;(!]|\. | - ", found[1] if found else declaration)[0].strip(" .:")


def _stands_alone(run: str, words: str, runs: list[str]) -> bool:
    """Return whether a bold run is a statement of its own, and not stress within a sentence."""
    at = words.rfind(run)
    if at < 0:
        return True
    before = re.split(r"[.!?]\s|\n", words[max(0, at - MAX_ORDER) : at])[-1]
    after = re.split(r"(?<=[.!?])\s|\n", words[at + len(run) :][:MAX_ORDER])[0]
    for other in runs:
        before, after = before.replace(other, ""), after.replace(other, "")
    ends = not re.match(r"\s*\w", after) or run.split()[0].isupper()
    doubtful = _DOUBTFUL.search(before + " " + re.split(r"[,;:]|\bbecause\b", after)[0])
    return (
        ends
        and not doubtful
        and "?" not in after
        and bool(_LEAD_IN.fullmatch(" ".join(before.split())[-60:]))
    )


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
    return words[max(0, words.find(notes[0])) :][:MAX_NOTE]
