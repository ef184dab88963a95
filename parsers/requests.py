"""Reads what a post asks of the moderator, other than a vote."""

import re
from dataclasses import dataclass
from typing import Literal

from parsers.body import bold_runs, own_text

MAX_NOTE = 500
MAX_ORDER = 200
MAX_ORDERS = 20
MAX_SIGN_UP = 200

_WISH = (
    r"(?P<wish>(?:pre-? ?)?in+|join(?:ing)?|sign(?:ing)?[ -]?(?:me )?up|out+|leave"
    r"|replace[ -]?in|backup|reserve|sub)"
)
_SIGNUP = re.compile(
    rf"(?:^\W{{0,3}}|[.!,;:] |\b(?:i['’]?m|i am|i['’]ll|count me) )[/\\] ?{_WISH}\b(?!/)",
    re.IGNORECASE | re.MULTILINE,
)
# With no slash, the words must be a whole clause: "In!", "I'm in, thanks", but not "In fact".
_PLAIN_SIGNUP = re.compile(
    r"(?:^\W{0,3}|[.!,;:] )(?:(?:ok(?:ay)?|sure|yes|yeah|please|actually) )?"
    r"(?:(?:i['’]?m|i am|i['’]ll|i will|i['’]d like to|i want(?: to)?|count me|put me) )?"
    rf"{_WISH}(?= ?(?:$|[.!,;:)(]|please|pls|too\b|as an? |for (?:this|a |replac)))",
    re.IGNORECASE | re.MULTILINE,
)
_LEAD_IN = re.compile(
    r"(.*[,;:–—-])?\W*+(and|so|ok|okay|then|mod|actually)?\W*+"
    r"(i|i['’]ll|i will|i['’]m|i am)?\W*+(vote|voting|say)?\W*+",
    re.IGNORECASE,
)
_RUNS_ON = re.compile(r"\s*(?!(?:please|pls|thanks|tonight|instead)\W*$)\w", re.IGNORECASE)
_DOUBTFUL = re.compile(r"\?|\b(not|never|if|unless|maybe|should|would|could)\b|n['’]t\b", re.I)
_AS_RESERVE = re.compile(r"\b(replace\w*|backup|reserve|sub)\b", re.IGNORECASE)
_QUESTION = re.compile(r"[^.!,]*\?")
_ADDRESS = r"@ ?(?:mod(?:erator|s)?|host)\b"
_FOR_MODERATOR = re.compile(rf"{_ADDRESS}|^mod(?:erator)? ?(?:[:,–—]|-\B|\.\.)", re.IGNORECASE)
_MANNERS = (
    rf"(?:\W*+(?:{_ADDRESS}|(?:mod(?:erator)?|please|pls|plz|thanks|thank you|sorry)\b))*\W*+"
)
_COUNT = re.compile(
    rf"{_MANNERS}(?:(?:can|could|may) (?:we|i|you) (?:please )?(?:get|have|post) |requesting )?"
    rf"(?:an? )?(?:new |updated |fresh )?(?:vote ?count|vc){_MANNERS}",
    re.IGNORECASE,
)
# One sentence that asks for a prod, or whether there has been one, and for nothing else.
_PROD = re.compile(
    rf"(?!.*(?:replac|exten[ds]|deadline|count|rule|\bmy prod|\bhow many)){_MANNERS}"
    r"(?:(?:can|could|will|would|may|has|have|did|any|is|i|request\w*)\b[^.?!]{0,40}?)?"
    rf"\bprod(?:s|ded)?\b[^.?!]{{0,60}}{_MANNERS}",
    re.IGNORECASE,
)
_ASKS = re.compile(r"\?|\b(?:prod|replac|exten[ds]|vote ?count|(?:can|could) (?:you|we))", re.I)
_REPLACE_OUT = re.compile(
    rf"(?:^|[.!,:-] ){_MANNERS}(?:i['’]?m |i am |i['’]ll |i )?(?:(?:can|could) you (?:please )?)?"
    r"(?:(?:need|have|want|going|would like|request) to )?"
    r"(?:replac(?:e|ing) out|sub(?:bing)? (?:me )?out|replace me|be replaced"
    r"|request(?:ing)? (?:a )?replacement(?! (?:for|of|on)))\b",
    re.IGNORECASE | re.MULTILINE,
)


@dataclass(frozen=True, slots=True)
class Requests:
    """Everything but a vote that one post asks for or declares."""

    declared: list[str]
    """Bold runs that stand as statements of their own, and so may be orders."""
    stressed: list[str]
    """The other bold runs, as in "I do not think he is GUILTY"."""
    signup: Literal["in", "reserve", "out"] | None
    count: bool
    prod: bool
    replace_out: bool
    for_moderator: str | None
    """The lines addressed to the moderator, apart from those three requests."""
    words: str
    """The author's own words, which may hold a notice of absence."""


def read_requests(html: str) -> Requests:
    """Return the orders, the sign-up and the requests in a post."""
    bold, words = bold_runs(html), own_text(html)
    short = [run for run in bold if len(run) <= MAX_ORDER][-MAX_ORDERS:]
    declared = [run for run in short if _stands_alone(run, words, short)]
    notes = _lines_for_moderator(words, bold)
    counts = [text for text in (*short, *notes) if _COUNT.fullmatch(text)]
    leaving = [text for text in (*declared, *notes) if _REPLACE_OUT.search(text)]
    prods = [note for note in notes if _PROD.fullmatch(note)]
    others = [note for note in notes if note not in (*counts, *prods, *leaving)]
    return Requests(
        declared=declared,
        stressed=[run for run in short if run not in declared],
        signup=_signup(words),
        count=bool(counts),
        prod=bool(prods),
        replace_out=bool(leaving),
        for_moderator="\n".join(others)[:MAX_NOTE] or None,
        words=words,
    )


def beyond_notice(note: str, notice: str) -> str | None:
    """Return a note to the moderator without the lines that only give this notice of absence."""
    opening = _FOR_MODERATOR.split(notice.split("\n")[0])[-1]
    lines = [
        line
        for line in note.split("\n")
        if _ASKS.search(line.replace(opening, "")) or opening not in line
    ]
    return "\n".join(lines) or None


def _lines_for_moderator(words: str, bold: list[str]) -> list[str]:
    """Return each line that addresses the moderator, in bold or not, from the address onwards."""
    lines, notes = words.split("\n"), []
    addressed = [run for run in bold if _FOR_MODERATOR.match(run)][:MAX_ORDERS]
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        starts = [line.find(run) for run in addressed if run in line]
        starts += [found.start()] if (found := _FOR_MODERATOR.search(line)) else []
        if starts:
            note = line[min(starts) :][:MAX_NOTE]
            alone = not _FOR_MODERATOR.sub("", note).strip(" :,.-")
            # An address on a line of its own belongs to the next line, or else to the whole post.
            notes.append(f"{note} {following or words}"[:MAX_NOTE] if alone else note)
    return notes[:MAX_ORDERS]


def _stands_alone(run: str, words: str, runs: list[str]) -> bool:
    """Return whether a bold run is a statement of its own, and not stress within a sentence."""
    at = words.rfind(run)
    if at < 0:
        return True
    before = re.split(r"[.!?]\s|\n", words[max(0, at - MAX_ORDER) : at])[-1]
    after = re.split(r"(?<=[.!?])\s|\n", words[at + len(run) :][:MAX_ORDER])[0]
    for other in runs:
        before, after = before.replace(other, ""), after.replace(other, "")
    ends = not _RUNS_ON.match(after) or run.split()[0].isupper()
    doubtful = _DOUBTFUL.search(before + " " + re.split(r"[,;:]|\bbecause\b", after)[0])
    return (
        ends
        and not doubtful
        and "?" not in after
        and bool(_LEAD_IN.fullmatch(" ".join(before.split())[-60:]))
    )


def _signup(words: str) -> Literal["in", "reserve", "out"] | None:
    """Return the post's last sign-up or withdrawal. One in plain words needs a short post."""
    found = [*_SIGNUP.finditer(words)]
    if not found and len(words) <= MAX_SIGN_UP:
        found = [*_PLAIN_SIGNUP.finditer(words)]
    wishes = [(one["wish"].lower(), words[one.end() : one.end() + 40]) for one in found]
    wishes = [(wish, rest.split("\n")[0]) for wish, rest in wishes]
    wishes = [(wish, rest) for wish, rest in wishes if not _QUESTION.match(rest)]
    if not wishes:
        return None
    wish, rest = wishes[-1]
    if wish.startswith(("out", "leave")):
        return "out"
    return "reserve" if _AS_RESERVE.search(f"{wish} {rest}") else "in"
