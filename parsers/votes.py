"""The vote that a post casts."""

import re
from collections import deque
from dataclasses import dataclass, replace
from typing import Literal

from parsers.body import runs
from parsers.commands import NO_LYNCH, Command, commands
from parsers.likeness import Tier
from parsers.markup import without_quotes
from parsers.names import Match, Roster

Style = Literal["strict", "relaxed"]
Reason = Literal["dead", "bystander", "no name", "style", "not bold"]


@dataclass(frozen=True, slots=True)
class Vote:
    text: str
    seat: int


@dataclass(frozen=True, slots=True)
class Unvote:
    text: str


@dataclass(frozen=True, slots=True)
class NoLynch:
    text: str


@dataclass(frozen=True, slots=True)
class Doubt:
    """Perhaps a vote, for one of the candidates. It leaves the earlier vote standing."""

    text: str
    candidates: tuple[int, ...]
    unvoted: bool = False
    """An unvote came earlier in the post, and does count."""


@dataclass(frozen=True, slots=True)
class Void:
    """An attempt to vote that surely does not count."""

    text: str
    reason: Reason
    unvoted: bool = False


Ballot = Vote | Unvote | NoLynch | Doubt | Void

MAX_COMMANDS = 20
"""Only so many are weighed, from a post's end: matching a name is the costly step."""

_SIGNS_OF_BOLD = ("<b>", "<b ", "<strong", "noboldsig", "font-weight", "bbvote")
_SIGNS = (*_SIGNS_OF_BOLD, "[v", "[u", "[/u", "[b", "b]")
_LINE_OPENER = re.compile(r">[\s*]{0,9}(?:vote|unvote|lynch|eliminate|no lynch)")
_NOBODY = re.compile(r"\W*(?:n\.?l|no[ -]?one|no[ -]?body|none|sleep)\W*", re.IGNORECASE)
_NO_LYNCH = re.compile(rf"\W*(?:a )?{NO_LYNCH}\b", re.IGNORECASE)
_SELF = re.compile(r"\W*(?:me|myself|self)\W*", re.IGNORECASE)
_DEBRIS = re.compile(r"^(?:for|on|to hammer|hammer)\b[:;]?(?= )|\[ ?[/\\].*|\]/.*", re.IGNORECASE)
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
    """The post's last command, or None if it has none.

    The strict style takes the game's `word` in capitals too. The `voter` gives "me" a meaning.
    """
    html = without_quotes(html)
    if not _may_hold_command(html.lower()):
        return None
    standing: Ballot | None = None
    for command in deque(commands(runs(html), roster.knows), MAX_COMMANDS):
        ballot = _ballot(command, roster, voter)
        if ballot and (ballot := _in_style(ballot, command, style, word)):
            standing = _after(standing, ballot, command)
    return standing


def _may_hold_command(lower: str) -> bool:
    """A cheap first look, which most posts do not pass."""
    return any(sign in lower for sign in _SIGNS) or bool(_LINE_OPENER.search(">" + lower))


def _after(earlier: Ballot | None, ballot: Ballot, command: Command) -> Ballot:
    """What stands of a post's commands so far, once this one is added."""
    if isinstance(earlier, Vote | NoLynch):
        if isinstance(ballot, Void) or command.setting == "broken tag":
            return earlier
        if isinstance(ballot, Doubt):
            seats = {earlier.seat} if isinstance(earlier, Vote) else set()
            if not (set(ballot.candidates) - seats or (command.marked and command.clear)):
                return earlier
            return replace(ballot, candidates=tuple(sorted({*seats, *ballot.candidates})))
    elif earlier and isinstance(ballot, Doubt | Void):
        if isinstance(earlier, Doubt) and isinstance(ballot, Void):
            return earlier
        return replace(ballot, unvoted=isinstance(earlier, Unvote) or earlier.unvoted)
    return ballot


def _in_style(ballot: Ballot, command: Command, style: Style, word: str) -> Ballot | None:
    if command.setting == "plain" or (command.setting == "broken tag" and style == "strict"):
        return None if isinstance(ballot, Doubt | Void) else Void(ballot.text, "not bold")
    if style == "relaxed" or isinstance(ballot, Unvote):
        return ballot
    stems = ("LYNCH", word.upper().removesuffix("E"))  # ELIMINAT is in NO ELIMINATION too
    if command.setting == "bold" and any(stem in command.keyword for stem in stems):
        return ballot
    return Void(ballot.text, "style") if command.clear else None


def _ballot(command: Command, roster: Roster, voter: int | None) -> Ballot | None:
    text, target = command.text, command.target
    if command.verb == "vote" and not roster.knows(target):
        target = _DEBRIS.sub("", target).strip()
    hedged = not command.marked and _is_hedged(target, roster)
    if command.verb == "unvote":
        return Unvote(text) if command.clear and not hedged else None
    if command.verb == "no lynch" or (_NO_LYNCH.match(target) and not roster.knows(target)):
        if not command.marked and (_is_hedged(" " + target, roster) or len(target.split()) > 3):
            return None
        return NoLynch(text) if command.clear else Doubt(text, ())
    command = replace(command, clear=command.clear and not hedged)
    if roster.knows(target):
        return _for(roster.find(target), command, roster)
    return _for_other_words(target, command, roster, voter)


def _is_hedged(target: str, roster: Roster) -> bool:
    if "?" in target:
        return roster.match(target).tier > Tier.EXACT
    return bool(_HEDGE.search(target)) and not roster.knows(target)


def _for_other_words(
    target: str, command: Command, roster: Roster, voter: int | None
) -> Ballot | None:
    """A vote whose target is not just somebody's name."""
    text = command.text
    if not target.strip(":;.,!?-{}()[] "):
        meant = command.marked or (text.isupper() and not command.target)
        return Void(text, "no name") if command.clear and meant else None
    if _SELF.fullmatch(target):
        own = Match() if voter is None else Match((voter,), sure=command.marked)
        return _for(own, command, roster)
    match = roster.find(target)
    if _HEADING.match(target) and not (command.marked and match.sure):
        return None
    if _NOBODY.fullmatch(target) and command.clear:
        return Doubt(text, match.seats) if match.tier <= Tier.SYLLABLES else NoLynch(text)
    words = len(target.split())
    if not command.marked and words > 1 and match.tier > Tier.NICKNAME:
        # "Lynch all liars" is a slogan, even in a game with Allie.
        command = replace(command, clear=command.clear and roster.match(target).sure)
    return _for(match, command, roster)


def _for(match: Match, command: Command, roster: Roster) -> Ballot | None:
    text = command.text
    living = tuple(seat for seat in match.seats if roster.slots[seat].alive)
    if not command.clear:
        return Doubt(text, living) if living else None
    if not match.sure:
        return Doubt(text, living)
    if match.bystander:
        return Void(text, "bystander")
    return Vote(text, living[0]) if living else Void(text, "dead")
