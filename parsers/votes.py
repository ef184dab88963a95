"""Reads the vote that a post casts."""

import re
from collections import deque
from dataclasses import dataclass, field, replace
from typing import Literal

from parsers.body import runs
from parsers.likeness import Tier
from parsers.markup import without_quotes
from parsers.names import Match, Roster
from parsers.vote_phrases import NO_LYNCH, VotePhrase, vote_phrases

Style = Literal["strict", "relaxed"]
Reason = Literal["dead", "bystander", "no name", "style", "not bold"]


@dataclass(frozen=True, slots=True)
class Vote:
    """A vote for a living player."""

    text: str
    seat: int


@dataclass(frozen=True, slots=True)
class Unvote:
    """The withdrawal of a vote."""

    text: str


@dataclass(frozen=True, slots=True)
class NoLynch:
    """A vote to eliminate nobody."""

    text: str


@dataclass(frozen=True, slots=True)
class Doubt:
    """What may be a vote for one of the candidates. It leaves the earlier vote standing."""

    text: str
    candidates: tuple[int, ...]
    unvoted: bool = False
    """An unvote came earlier in the post, and does count."""
    name: str = field(default="", compare=False)
    """The target as typed, if this is surely a vote and only the name is unclear."""


@dataclass(frozen=True, slots=True)
class Void:
    """An attempt to vote that surely does not count."""

    text: str
    reason: Reason
    unvoted: bool = False


Ballot = Vote | Unvote | NoLynch | Doubt | Void

MAX_PHRASES = 20
"""How many of a post's last phrases are read, since matching a name is slow."""

_SIGNS_OF_BOLD = (
    "<b>",
    "<b ",
    "<strong",
    "noboldsig",
    "font-weight",
    "bbvote",
    "bbcode-b",
    '"vote"',
)
_SIGNS = (*_SIGNS_OF_BOLD, "[v", "[u", "[/u", "[b", "b]")
_LINE_OPENER = re.compile(r">[\s*#/!]{0,9}(?:\[x\] ?)?(?:vote|unvote|lynch|eliminate|no lynch)")
_NOBODY = re.compile(r"\W*(?:n\.?l|no[ -]?one|no[ -]?body|none|sleep|abstain)\W*", re.IGNORECASE)
_NO_LYNCH = re.compile(rf"\W*(?:a )?{NO_LYNCH}\b", re.IGNORECASE)
_SELF = re.compile(r"\W*(?:me|myself|self)\W*", re.IGNORECASE)
_FILLER = re.compile(r"^(?:for|on|to hammer|hammer)\b[:;]?(?= )|\[ ?[/\\].*|\]/.*", re.IGNORECASE)
_HEADING = re.compile(
    r"\W*(?:counts?|counter|tally|history|analysis|patterns?|totals?|rules?|\d{1,2})\b",
    re.IGNORECASE,
)
_HEDGE = re.compile(
    r"\s(?:if|unless|tomorrow|yesterday|later|is|was|would|list|pool)\b|['’]s\b(?! (?:sl|rep))",
    re.IGNORECASE,
)


def read_vote(
    html: str, roster: Roster, style: Style, word: str = "lynch", voter: int | None = None
) -> Ballot | None:
    """Return the post's last vote or unvote, or None if it has neither.

    The strict style accepts the game's `word` in capitals too. `voter` is the seat that "me" means.
    """
    html = without_quotes(html)
    if not _may_hold_vote(html.lower()):
        return None
    standing: Ballot | None = None
    for phrase in deque(vote_phrases(runs(html), roster.knows), MAX_PHRASES):
        ballot = _ballot(phrase, roster, voter)
        if ballot and (ballot := _in_style(ballot, phrase, style, word)):
            standing = _after(standing, ballot, phrase)
    return standing


def _may_hold_vote(lower: str) -> bool:
    """Return whether a post is worth parsing. Most posts fail this quick check."""
    return any(sign in lower for sign in _SIGNS) or bool(_LINE_OPENER.search(">" + lower))


def _after(earlier: Ballot | None, ballot: Ballot, phrase: VotePhrase) -> Ballot:
    """Return the ballot that stands when one follows another in the same post."""
    if isinstance(earlier, Vote | NoLynch):
        if isinstance(ballot, Void) or phrase.markup == "broken tag":
            return earlier
        if isinstance(ballot, Doubt):
            seats = {earlier.seat} if isinstance(earlier, Vote) else set()
            if not (set(ballot.candidates) - seats or (phrase.marked and phrase.clear)):
                return earlier
            return replace(ballot, candidates=tuple(sorted({*seats, *ballot.candidates})))
    elif earlier and isinstance(ballot, Doubt | Void):
        if isinstance(earlier, Doubt) and isinstance(ballot, Void):
            return earlier
        return replace(ballot, unvoted=isinstance(earlier, Unvote) or earlier.unvoted)
    return ballot


def _in_style(ballot: Ballot, phrase: VotePhrase, style: Style, word: str) -> Ballot | None:
    """Return the ballot as the game's style of voting treats it."""
    if phrase.markup == "plain" or (phrase.markup == "broken tag" and style == "strict"):
        return None if isinstance(ballot, Doubt | Void) else Void(ballot.text, "not bold")
    if style == "relaxed" or isinstance(ballot, Unvote):
        return ballot
    stems = ("LYNCH", word.upper().removesuffix("E"))  # ELIMINAT is in NO ELIMINATION too
    if phrase.markup == "bold" and any(stem in phrase.keyword for stem in stems):
        return ballot
    return Void(ballot.text, "style") if phrase.clear else None


def _ballot(phrase: VotePhrase, roster: Roster, voter: int | None) -> Ballot | None:
    text, target = phrase.text, phrase.target
    if phrase.verb == "vote" and not roster.knows(target):
        target = _FILLER.sub("", target).strip()
    hedged = not phrase.marked and _is_hedged(target, roster)
    if phrase.verb == "unvote":
        return Unvote(text) if phrase.clear and not hedged else None
    if phrase.verb == "no lynch" or (_NO_LYNCH.match(target) and not roster.knows(target)):
        if not phrase.marked and (_is_hedged(" " + target, roster) or len(target.split()) > 3):
            return None
        return NoLynch(text) if phrase.clear else Doubt(text, ())
    phrase = replace(phrase, clear=phrase.clear and not hedged)
    if roster.knows(target):
        return _for(roster.find(target), phrase, roster)
    return _for_other_words(target, phrase, roster, voter)


def _is_hedged(target: str, roster: Roster) -> bool:
    """Return whether the words after a keyword are a question or a condition."""
    if "?" in target:
        return roster.match(target).tier > Tier.EXACT
    return bool(_HEDGE.search(target)) and not roster.knows(target)


def _for_other_words(
    target: str, phrase: VotePhrase, roster: Roster, voter: int | None
) -> Ballot | None:
    """Read a vote whose target is not simply somebody's name."""
    text = phrase.text
    if not target.strip(":;.,!?-{}()[] "):
        meant = phrase.marked or (text.isupper() and not phrase.target)
        return Void(text, "no name") if phrase.clear and meant else None
    if _SELF.fullmatch(target):
        own = Match() if voter is None else Match((voter,), sure=phrase.marked)
        return _for(own, phrase, roster)
    match = roster.find(target)
    if _HEADING.match(target) and not (phrase.marked and match.sure):
        return None
    if _NOBODY.fullmatch(target) and phrase.clear:
        return Doubt(text, match.seats) if match.tier <= Tier.SYLLABLES else NoLynch(text)
    words = len(target.split())
    wordy = not phrase.marked and words > 1 and match.tier > Tier.NICKNAME
    if wordy and phrase.clear and not roster.match(target).sure:
        # "Lynch all liars" is a slogan, even in a game with Allie. "Vote scum Bob" may be meant.
        doubt = _for(match, replace(phrase, clear=False), roster)
        short_vote = words <= 3 and "vote" in phrase.keyword.lower()
        return replace(doubt, name=target) if isinstance(doubt, Doubt) and short_vote else doubt
    return _for(match, phrase, roster)


def _for(match: Match, phrase: VotePhrase, roster: Roster) -> Ballot | None:
    """Turn a matched name into a ballot."""
    text = phrase.text
    living = tuple(seat for seat in match.seats if roster.slots[seat].alive)
    if not phrase.clear:
        return Doubt(text, living) if living else None
    if not match.sure:
        return Doubt(text, living, name=phrase.target)
    if match.bystander:
        return Void(text, "bystander")
    return Vote(text, living[0]) if living else Void(text, "dead")
