"""Reads Reddit's addresses and names, as people paste them."""

import re
from urllib.parse import urlsplit

from parsers.errors import ParseError

_ID = r"([0-9a-z]{1,13})"
_SHORT = re.compile(
    rf"(?:(?:https?://)?redd\.it/|t3_)?{_ID}/?(?:[?#].*)?", re.IGNORECASE | re.ASCII
)
_PERMALINK = re.compile(rf"(?<!/r)/comments/{_ID}\b", re.IGNORECASE | re.ASCII)
_SUBREDDIT = re.compile(r"(?:(?:.*/)?r/)?(\w{2,24})/?", re.IGNORECASE | re.ASCII)
_ACCOUNT = re.compile(r"(?:/?u/|@)?([\w-]{1,20})", re.IGNORECASE | re.ASCII)


def is_reddit_url(url: str) -> bool:
    try:
        host = urlsplit(url.strip()).hostname or ""
    except ValueError:
        return False
    return host in {"reddit.com", "redd.it"} or host.endswith(".reddit.com")


def submission_id(text: str) -> str:
    """Return a submission's id, given its address, short address, fullname or id."""
    text = text.strip()
    if found := _PERMALINK.search(text) or _SHORT.fullmatch(text):
        return found[1].lower()
    raise ParseError(
        f"{text!r} is not a Reddit thread. Open the thread in a browser and copy its address, "
        "which has /comments/ in it."
    )


def subreddit_name(text: str) -> str:
    """Return a subreddit's name, given its name or address."""
    if found := _SUBREDDIT.fullmatch(text.strip()):
        return found[1]
    raise ParseError(f"{text!r} is not a subreddit. Write its name, as in r/ForumMafia.")


def account_name(text: str) -> str | None:
    """Return the name without its u/, or None if it is not a valid Reddit name."""
    found = _ACCOUNT.fullmatch(text.strip().replace("\\_", "_"))
    return found[1] if found else None
