"""Defines `Page`, the one form of a thread's page, and helpers for reading one from HTML."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime

from bs4 import BeautifulSoup, Tag

from parsers.posts import Post

LOGIN_PAGE = "this is the forum's login page; log in with a browser and save the thread's pages"


@dataclass(frozen=True, slots=True)
class Page:
    """One page of a thread. Addresses are as the page gives them, and so may be relative."""

    posts: list[Post]
    post_url: str = ""
    """A post's address, with {id} where its id goes."""
    first_url: str | None = None
    """Where to read the whole thread from, or None if that is this page."""
    next_url: str | None = None
    number: int | None = None
    last_number: int | None = None
    """Both are None where the page shows no pager."""
    filtered: bool = False
    """The page shows only some members' posts, as a MafiaScum ISO does."""


def href(soup: BeautifulSoup, selector: str) -> str | None:
    """Return the address of the first link that matches the selector."""
    link = soup.select_one(selector)
    return str(link.get("href", "")) or None if link else None


def highest(soup: BeautifulSoup, selector: str) -> int | None:
    """Return the highest number in the elements that match the selector."""
    texts = (part.get_text(" ") for part in soup.select(selector))
    return max((int(n) for text in texts for n in re.findall("[0-9]{1,6}", text)), default=None)


def number(pattern: str, text: object) -> str | None:
    """Return the digits that follow the pattern in an attribute's value."""
    found = re.search(pattern + "([0-9]{1,18})", str(text))
    return found[1] if found else None


def moment(text: object) -> datetime | None:
    """Parse an ISO 8601 time that names its zone, and return it in UTC. Otherwise return None."""
    try:
        found = datetime.fromisoformat(str(text))
        return found.astimezone(UTC) if found.tzinfo else None
    except (ValueError, OverflowError):
        return None


def own_part(post: Tag, selector: str, post_class: str) -> Tag | None:
    """Return the first match if it belongs to this post and not to one nested in it.

    A `div` left open nests each post in the one before.
    """
    match = post.select_one(selector)
    return match if match and match.find_parent(class_=post_class) is post else None
