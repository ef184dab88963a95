"""The vote that a post casts."""

import re
from dataclasses import dataclass
from typing import Literal

from parsers.body import bold_runs
from parsers.names import Roster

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

_COMMAND = re.compile(r"(?i)\b(unvote|no lynch|(?:vote|lynch|eliminate)\b(?! ?count)):? *(.{0,80})")


def read_vote(html: str, roster: Roster, style: Style) -> Ballot | None:
    """The post's last command, or None if it has none."""
    ballot: Ballot | None = None
    for found in _COMMAND.finditer("\n".join(bold_runs(html))):
        text, verb, unvoted = found[0], found[1].lower(), isinstance(ballot, Unvote)
        match = roster.match(found[2])
        if verb == "unvote":
            ballot = Unvote(text)
        elif style == "strict" and not found[1].endswith("LYNCH"):
            ballot = Void(text, "style", unvoted)
        elif verb == "no lynch":
            ballot = NoLynch(text)
        elif not match.sure:
            ballot = Doubt(text, match.seats, unvoted)
        elif match.bystander:
            ballot = Void(text, "bystander", unvoted)
        elif roster.slots[match.seats[0]].alive:
            ballot = Vote(text, match.seats[0])
        else:
            ballot = Void(text, "dead", unvoted)
    return ballot
