"""Reads a vote count that a moderator posted, in whatever layout."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from parsers.modposts.accounts import Accounts

MAX_NAME_LENGTH = 32

_DECORATION = re.compile(
    r"""(?<![\w-])[LE]\ ?[-–]\ ?\d+\b | :[a-z!?]{1,12}: | \[/?(?:b|i|u|size|color|area)\b[^\]]*\]
      | ^\W*(?:\d\d?|x)[.)]\ (?=\D) | ^spoiler:.*?(?=not\ voting)
      | ^>+ | <+$ | ^\W*(?:voting|votes\ (?:for|on))\b
      | (?<!no\ )(?<!no-)\b(?:lynch(?:ed)?|hammer(?:ed)?|eliminated)\b!* | <?[-=]{2,}>?
      | (?<=\d)\ ?/\ ?\d+\b | (?<=\d)\ votes?\b | \(?\bv/?la\b\)?(?!:)""",
    re.IGNORECASE | re.VERBOSE,
)
_SEPARATOR = re.compile(r"[,:;|()\[\]{}–—*•·←→]|(?<!\w)-|-(?!\w)|(?<![\w#])#?(\d+)(?![\w'])")
_NOT_VOTING = re.compile(
    r"(?:players? |people |currently )?(?:no[nt]?[ -]?(?:currently )?vot\w+|unvot\w+|voteless|idle"
    r"|abstain\w*|undecided|yet to vote)(?: yet| anyone)?",
    re.IGNORECASE,
)
_NO_ELIMINATION = re.compile(r"no[ -]?(?:lynch|elim|exe)\w*", re.IGNORECASE)
_VOTES_NEEDED = re.compile(r"[(\[][LE] ?- ?\d+[)\]]")
_EVERYONE = re.compile(r"\bevery ?(?:one|body)\b|\W all\W*$", re.IGNORECASE)
_ROLE = re.compile(r"\b(?:town|mafia|vanilla|night|day)", re.IGNORECASE)
# A line of a story, which may well name several players.
_SPEECH = re.compile(r'["“].*[.!?]["”]')
_NOBODY = re.compile(r"no[ -]?one|no[ -]?body|none|n/?a|empty|votes?|\W*", re.IGNORECASE)


class Wagon(NamedTuple):
    """One row of a count. The names are as the moderator typed them."""

    target: str | None
    """None for no elimination."""
    voters: list[str]


@dataclass(slots=True)
class PostedCount:
    """A moderator's vote count."""

    wagons: list[Wagon] = field(default_factory=list)
    not_voting: list[str] | None = None
    """None if the count has no such row."""
    miscounted: list[str] = field(default_factory=list)
    """The targets whose row gives a number that is not the number of its voters."""

    @property
    def voters(self) -> list[str]:
        """Everyone who is shown as voting or as not voting."""
        return [name for wagon in self.wagons for name in wagon.voters] + (self.not_voting or [])

    @property
    def targets(self) -> list[str]:
        """Everyone who has a row, even an empty one."""
        return [wagon.target for wagon in self.wagons if wagon.target]


class _Row(NamedTuple):
    names: list[str]
    number: int | None


def read_count(lines: list[str], accounts: Accounts) -> tuple[PostedCount | None, list[str]]:
    """Return the first vote count in the lines, if any, and the lines that are no part of it."""
    count, rows = PostedCount(), [_split(line, accounts) for line in lines]
    used, surely_a_count = set[int](), False
    for at, (names, number) in enumerate(rows):
        if at in used or _SPEECH.fullmatch(lines[at]):
            continue
        head, rest = names[0] if names else "", _leading_names(names[1:])
        if _NOT_VOTING.fullmatch(head) and not accounts.get(head):
            if count.not_voting is not None:
                break
            used.add(at)
            if _EVERYONE.search(lines[at]):
                surely_a_count = True
            else:
                count.not_voting = rest or _names_below(rows[at + 1 :], accounts)
                used |= {at + 1} if count.not_voting and not rest else set()
            if count.wagons:
                break  # a history of the votes may follow, and it looks much the same
        elif _NO_ELIMINATION.fullmatch(head) and not accounts.get(head):
            count.wagons += [Wagon(None, rest)] if _are_names(rest, accounts) else []
        elif names and _is_wagon(names, number, accounts):
            if head in count.targets:
                break
            used.add(at)
            count.wagons.append(Wagon(head, rest))
            count.miscounted += [head] if rest and number not in (None, len(rest)) else []
            surely_a_count |= number == len(rest) and _are_names(rest, accounts)
    voted = sum(bool(wagon.voters) for wagon in count.wagons)
    # "Unvote: Ann" on its own is no count.
    idle = count.not_voting is not None and (voted or len(count.not_voting) > 1)
    if surely_a_count or voted > 2 or idle:
        return count, [line for at, line in enumerate(lines) if at not in used]
    return None, lines


def _split(line: str, accounts: Accounts) -> _Row:
    """Split a line into the names on it, and the first number that stands apart from them."""
    names: list[str] = []
    numbers: list[str] = []
    for at, part in enumerate(accounts.with_separators.split(line)):
        if at % 2:
            names.append(part)
            continue
        pieces = _SEPARATOR.split(_DECORATION.sub(",", part))
        numbers += [number for number in pieces[1::2] if number and len(number) < 3]
        for piece in (piece.strip(" .!") for piece in pieces[::2]):
            if piece and (accounts.get(piece) or not _NOBODY.fullmatch(piece)):
                names += accounts.split(piece.removeprefix("and "))
    number = int(numbers[0]) if numbers else None
    if number is None and _VOTES_NEEDED.search(line):
        number = len(names) - 1  # an L-2 marks a row as surely as its number does
    titled = names and _is_title(names[0], accounts)
    if titled and number and len(names) > number + 1 and _is_head(names[-number - 1], accounts):
        names = names[-number - 1 :]  # a title shares the first row's line
    return _Row(names, number)


def _is_title(text: str, accounts: Accounts) -> bool:
    unlike_a_name = "count" in text.lower() or not accounts.resembles(text)
    return unlike_a_name and not _is_head(text, accounts)


def _is_head(text: str, accounts: Accounts) -> bool:
    return bool(accounts.get(text) or _NOT_VOTING.fullmatch(text))


def _is_wagon(names: list[str], number: int | None, accounts: Accounts) -> bool:
    target, voters = names[0], _leading_names(names[1:])
    if not _could_be_name(target) or any(">" in name for name in names):
        return False
    if not voters:
        return not names[1:] and (bool(accounts.get(target)) or number == 0)
    if number == len(voters):
        short = all(name.count(" ") < 2 and not _ROLE.search(name) for name in voters)
        return (short and bool(accounts.get(target))) or _are_names(voters, accounts)
    return accounts.resembles(target) and _are_names(voters, accounts)


def _names_below(rows: list[_Row], accounts: Accounts) -> list[str]:
    """Return the next line's names, if the line is only a list of names."""
    names, number = rows[0] if rows else ([], None)
    return names if number is None and _are_names(names, accounts) else []


def _leading_names(pieces: list[str]) -> list[str]:
    """Return the pieces up to the first that is a remark."""
    end = next((at for at, piece in enumerate(pieces) if not _could_be_name(piece)), len(pieces))
    return pieces[:end]


def _are_names(pieces: list[str], accounts: Accounts) -> bool:
    scores = (2 if accounts.get(piece) else accounts.resembles(piece) for piece in pieces)
    return 3 * sum(scores) >= 2 * len(pieces) > 0


def _could_be_name(text: str) -> bool:
    return len(text) <= MAX_NAME_LENGTH and text.count(" ") < 5
