"""Finds the list of living players in a moderator's post."""

import re
from contextlib import suppress
from itertools import takewhile

from parsers.errors import ParseError
from parsers.list_line import is_marked
from parsers.modposts.accounts import Accounts
from parsers.player_list import PlayerList, read_players

MIN_PLAYERS = 3

_HEADING = re.compile(
    r"\W*(?:spoiler: )?(?:the |still |current )?(?:(?:living|alive|surviving|remaining) ?)?"
    r"(?:players?(?: ?list)?|roster|alive|living|survivors)(?: alive| remaining| left)?"
    r"(?:\W*\d+(?:/\d+)?)?(?:[^\w:]*:(?P<names>.*)|\W*)",
    re.IGNORECASE,
)
_NOT_A_NAME = re.compile(r"[.!?:]$|^\W*(?:dead|rules|day \d|night \d|deadline)\b|: ", re.IGNORECASE)


def read_list(lines: list[str], accounts: Accounts) -> PlayerList | None:
    """Return the first list that is headed as the players, or is numbered and names them."""
    for at, line in enumerate(lines):
        if heading := _HEADING.fullmatch(line):
            inline = (heading["names"] or "").strip(" .")
            entries = re.split(r",(?: and\b)?| and ", inline) if inline else _block(lines[at + 1 :])
        elif line.startswith(("1.", "1)", "01.", "01)")):
            entries = _block(lines[at:])
        else:
            continue
        with suppress(ParseError):
            players = read_players("\n".join(entries), accounts.names)
            known = sum(any(map(accounts.get, slot)) for slot in players.slots)
            names = all(len(slot[0].split()) < 6 for slot in players.slots)
            enough = heading or 2 * known > len(players.slots)
            if names and enough and len(players.slots) >= MIN_PLAYERS:
                return players
    return None


def _block(lines: list[str]) -> list[str]:
    """Return the lines up to the end of the list that they start with."""
    if lines and is_marked(lines[0]):
        return list(takewhile(is_marked, lines))
    if lines and lines[0].count(",") > 1:
        return lines[0].split(",")
    return list(takewhile(_is_entry, lines))


def _is_entry(line: str) -> bool:
    return len(line.partition("(")[0].split()) <= 4 and not _NOT_A_NAME.search(line)
