"""Reads what a voter says of the wagon that they join, as in "VOTE: Ann. That's E-1."."""

import re

from parsers.body import own_text

MAX_LENGTH = 300
"""A longer post is as likely to be speaking of some other wagon."""

_VOTES_LEFT = re.compile(r"\b[le](?: ?[-–] ?)?([1-3])\b")
_HAMMER = re.compile(
    r"(?:\bis|['’]s|should be) (?:the |a )?hammer\b|\bhammer ?time\b"
    r"|(?:^|[.!] )\W*hammer(?:ing|ed)?(?:[.!:]|$)",
    re.MULTILINE,
)


def votes_left(html: str) -> int | None:
    """Return how many more votes a post says are needed, which is 0 if it calls the hammer."""
    text = own_text(html).lower()
    if len(text) > MAX_LENGTH:
        return None
    said = set(_VOTES_LEFT.findall(text))
    if len(said) == 1:
        return int(said.pop())
    return 0 if not said and _HAMMER.search(text) else None
