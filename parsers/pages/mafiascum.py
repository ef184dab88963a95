"""Reads what MafiaScum's extensions add to phpBB: the activity overview and private topics."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from time import strptime

from bs4 import BeautifulSoup

VOTE_COUNTER = "35786"
"""The user id of the account that posts the site's own vote counts."""

_USER = re.compile(r"address_list\[u\]\[([0-9]+)\]")
_DAY = re.compile(r"[A-Z][a-z]+ +[0-9]{1,2} [0-9]{4}")


@dataclass(frozen=True, slots=True)
class Privacy:
    """Who may read a topic, as the form of its opening post gives it."""

    private: bool
    readers: frozenset[str]
    """User ids. The topic's starter can always read it, and is not listed."""


def read_privacy(soup: BeautifulSoup) -> Privacy | None:
    """Return the privacy that a posting form shows, or None if it offers no choice."""
    private = soup.select_one("form#postform input[name=topic_privacy][value='1']")
    if private is None:
        return None
    readers = soup.select("form#postform input[name='pt_users[]']")
    return Privacy(private.has_attr("checked"), frozenset(str(box["value"]) for box in readers))


def read_absences(soup: BeautifulSoup) -> dict[str, date]:
    """Return the last day of each V/LA in a topic's activity overview, by user id."""
    absences = {}
    for row in soup.select("form.activity-overview tr:has(input[name^=address_list])"):
        user = _USER.fullmatch(str(row.select("input[name^=address_list]")[0]["name"]))
        day = _DAY.search(row.select("td")[-1].get_text(" "))
        if user and day:
            with suppress(ValueError):
                absences[user[1]] = date(*strptime(day[0], "%B %d %Y")[:3])
    return absences
