"""Finds the phrases in a post that look like a vote or an unvote. It does not match names."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from rapidfuzz.distance import OSA

from parsers import styles
from parsers.body import Run

Verb = Literal["vote", "unvote", "no lynch"]
Markup = Literal["tag", "bold", "broken tag", "plain"]

MAX_CONTEXT = 100
"""How many characters before and after a keyword are looked at."""
NO_LYNCH = (
    r"no[ _-]{0,3}(?:lynch(?:ing)?|l(?:nych|ycnh|ynhc|inch|ych|ync|nch)|elim(?:inat(?:e|ion))?"
    r"|exe(?:c(?:ut(?:e|ion))?)?)"
)

_KEYWORD = re.compile(
    rf"""(?<![^\W_])(?<!\[[/\\])
    (?: (?P<unvote>un[ -]?(?:vote|lynch)) | (?P<none>{NO_LYNCH})
      | (?:re-?|double|triple)?(?:vote|lynch|eliminate) | (?P<hint>voting|hammer) )
    (?![^\W_]|['’]|-\w{{1,20}}ing) (?P<colon>[ ]?[:;=]|[ ]?-{{1,3}}[ ])?""",
    re.IGNORECASE | re.VERBOSE,
)
_GLUED = re.compile(r"(?i:(?<=unvote)(?=vote))|(?<=^[Vv]ote)(?=[A-Z][a-z])")
_MAYBE_MISSPELT = re.compile(r"\b\w{3,7}(?= ?:)|^[uU]\w{4,6}\b")
_REAL_WORDS = {"note", "votes", "voted", "voter", "unvotes", "unvoted", "unvoter", "rote", "mote"}
# What players put before a vote that they mean.
_PREAMBLE = re.compile(
    r"\W*+(?:x\]\W*+)?(?:(?:i['’]ll|i|will|hereby|ebwop|confirm|change|final|random|serious|double|self|and|"
    r"then|so|now|ok|okay|fine|also|anyways?)\b\W*+)*+",
    re.IGNORECASE,
)
_SENTENCE_END = re.compile(r"[.!?;:,)/]\W*$")
_DENIAL = r"\b(?:not|never|dont|cant|wont|fake|pseudo|if|why|whether|unless)|n['’]t"
_DENIED = re.compile(rf"(?:{_DENIAL})\b[\s\w]{{0,12}}$", re.IGNORECASE)
_NOT_A_VOTE = re.compile(
    rf"(?:{_DENIAL}|\b(?:no|inten[td]|would|could|should|might|please|to|we|you|my|your|his|her|"
    r"their|the|a|that|this))\b",
    re.IGNORECASE,
)
_BROKEN_TAG = re.compile(
    r"\[(?:(?P<unvote>/?(?:unvote|uv))|vote|v)(?:\]|[ :}\[=]) ?(?P<target>[^\[\]{}]{0,60})",
    re.IGNORECASE,
)
_BROKEN_BOLD = re.compile(r"[\[{<][/\\]?b(?:[\]}>\[]|\b)|\bb\]|\*+", re.IGNORECASE)
_PREFIX = re.compile(r"^(?:##|/|!|\[[xX]\]) ?")  # how other sites mark a vote
_WHOLE_BOLD = re.compile(r"\[b\].*\[/b\]|<b>.*</b>|\*", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class VotePhrase:
    """A keyword such as VOTE, the words after it, and how it was written."""

    verb: Verb
    keyword: str
    target: str
    markup: Markup
    marked: bool = True
    """A tag or a colon shows that this is no sentence."""
    clear: bool = True
    """False where it may be part of a sentence, or hard to see."""

    @property
    def text(self) -> str:
        return f"{self.keyword} {self.target}".strip()


class _Keyword(NamedTuple):
    found: re.Match[str]
    clear: bool


def vote_phrases(runs: list[Run], is_name: Callable[[str], bool]) -> Iterator[VotePhrase]:
    """Yield the phrases in the order written. `is_name` protects names that hold a keyword."""
    for line in _lines(runs):
        denied = False
        for at, run in enumerate(line):
            if run.flags & styles.BOLD:
                yield from _in_bold(run, denied, is_name)
            else:
                yield from _broken_tags(run.text)
                yield from _unbolded(run.text[:MAX_CONTEXT]) if at == 0 else ()
            denied = at + 1 < len(line) and bool(_DENIED.search(run.text[-30:]))


def _lines(runs: list[Run]) -> Iterator[list[Run]]:
    line: list[Run] = []
    for run in runs:
        for at, text in enumerate(map(str.strip, run.text.split("\n"))):
            if at and line:
                yield line
                line = []
            if text and line and _continues(line[-1], run):
                flags = line[-1].flags | (run.flags & styles.PALE)
                line[-1] = Run(f"{line[-1].text} {text}", flags)
            elif text:
                line.append(Run(text, run.flags))
    yield line


def _continues(before: Run, run: Run) -> bool:
    """Return whether a run supplies the name for a bold keyword that ends the run before."""
    if (
        not before.flags & styles.BOLD
        or run.flags & styles.VOTE_TAG
        or len(before.text) > MAX_CONTEXT
    ):
        return False
    *_, last = None, *_KEYWORD.finditer(before.text)
    if last is None or last.end() < len(before.text) or _verb(last) != "vote":
        return False
    return bool(last["colon"] or run.flags & styles.BOLD)


def _in_bold(run: Run, denied: bool, is_name: Callable[[str], bool]) -> Iterator[VotePhrase]:
    text = _MAYBE_MISSPELT.sub(lambda word: _fix_keyword(word[0]), _GLUED.sub(" ", run.text))
    markup: Markup = "tag" if run.flags & styles.VOTE_TAG else "bold"
    keywords = _keywords(text, is_name)
    ends = [keyword.found.start() for keyword in keywords[1:]] + [len(text)]
    marked = False
    for (found, clear), end in zip(keywords, ends, strict=False):
        target = text[found.end() : end][:MAX_CONTEXT].strip()
        marked = marked or bool(found["colon"])
        # "VOTE: vote Ann" is one vote, and the first keyword's colon marks it.
        if target or end == len(text) or found["unvote"]:
            unsure = run.flags & styles.PALE or (denied and not marked)
            keyword = found[0].strip()
            yield VotePhrase(_verb(found), keyword, target, markup, marked, clear and not unsure)
            marked = False


@lru_cache(maxsize=1024)
def _fix_keyword(word: str) -> str:
    """Return "vote" or "unvote" for a one-letter typo of it, and any other word unchanged."""
    lower = word.lower()
    for keyword in ("vote", "unvote"):
        if OSA.distance(lower, keyword) == 1 and lower not in _REAL_WORDS:
            return keyword
    return word


def _keywords(text: str, is_name: Callable[[str], bool]) -> list[_Keyword]:
    keywords: list[_Keyword] = []
    for found in _KEYWORD.finditer(text):
        previous = keywords[-1].found if keywords else None
        start = previous.end() if previous else 0
        if previous and is_name(text[start : start + MAX_CONTEXT]):
            break
        clear = _stands_alone(
            text[max(start, found.start() - MAX_CONTEXT) : found.start()], found, previous
        )
        if (
            previous
            and not found["hint"]
            and is_name(text[start : min(found.start(), start + MAX_CONTEXT)])
        ):
            clear = True
        if clear is not None:
            keywords.append(_Keyword(found, clear))
    return keywords


def _stands_alone(lead: str, keyword: re.Match[str], previous: re.Match[str] | None) -> bool | None:
    """Judge a keyword by the words before it: True for a vote, False if unclear, None for prose."""
    if keyword["hint"]:
        opens = (not previous or previous["unvote"]) and not re.search(r"\w", lead)
        return False if opens else None
    if _PREAMBLE.fullmatch(lead) or (keyword["none"] and lead.strip().lower() in ("for", "to")):
        return True
    is_prose = _NOT_A_VOTE.search(" ".join(lead.split()[-3:]))
    shouted = keyword[0].isupper() and not lead.isupper()
    if previous and not is_prose and len(lead.split()) <= (4 if previous["unvote"] else 1):
        return True
    if _SENTENCE_END.search(lead[-10:]):
        return bool(keyword["colon"] or shouted or previous)
    return False if (keyword["colon"] or shouted) and not is_prose else None


def _verb(keyword: re.Match[str]) -> Verb:
    return "unvote" if keyword["unvote"] else "no lynch" if keyword["none"] else "vote"


def _broken_tags(text: str) -> Iterator[VotePhrase]:
    """Yield vote tags that the forum left as text. One in mid-line may only be an example."""
    for tag in _BROKEN_TAG.finditer(text):
        apart = tag.start() == 0 or len(text) - tag.end() <= len("[/unvote].")
        if not tag["unvote"]:
            yield VotePhrase("vote", "VOTE:", tag["target"].strip(), "broken tag", clear=apart)
        elif tag["unvote"][0] != "/" or tag.start() == 0:
            yield VotePhrase("unvote", "UNVOTE", "", "broken tag", clear=apart)


def _unbolded(text: str) -> Iterator[VotePhrase]:
    """Yield a line that would be a vote if its author had made it bold, or the bold had worked."""
    bare, broken = _BROKEN_BOLD.subn("", text)
    bare, prefixed = _PREFIX.subn("", bare)
    keyword = _KEYWORD.match(bare := bare.strip())
    if not keyword or keyword["hint"]:
        return
    if broken or prefixed or keyword["colon"] or keyword[0].isupper():
        # A whole [b]...[/b] left as text means that the author turned BBCode off.
        markup: Markup = "broken tag" if broken and not _WHOLE_BOLD.search(text) else "plain"
        target = bare[keyword.end() :].strip()
        marked = bool(keyword["colon"] or prefixed)
        yield VotePhrase(_verb(keyword), keyword[0].strip(), target, markup, marked)
