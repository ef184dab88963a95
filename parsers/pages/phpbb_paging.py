"""Works out which part of a phpBB topic a page or an address shows."""

import re
from dataclasses import dataclass
from urllib.parse import parse_qs, urlencode, urlsplit

from bs4 import BeautifulSoup, Tag

from parsers.pages.page import highest

MAX_PAGE_SIZE = 200
"""The most posts that MafiaScum puts on a page, when an address asks with `ppp`."""

_CURRENT = ".pagination :is(.active, [aria-current=page])"
_PAGE_LINKS = ".pagination a[href*='start=']"
_CHOOSES_POSTS = re.compile(r"start|p|st|sk|sd|view|hilit|ppp|user_select(\[\d*\])?")


@dataclass(frozen=True, slots=True)
class Pager:
    """A topic's pager. Its fields are None for a topic of one page."""

    number: int | None
    last_number: int | None
    page_size: int | None
    """Also None on the second of two pages, where no link has an offset."""

    def offset(self, asked: int, shown: int) -> int:
        """Return how many posts precede a page of `shown` posts that was asked for at `asked`.

        The board starts a page at any offset, but gives its last page for one past the end.
        """
        if self.number is None or self.number == 1:
            return asked if asked < (self.page_size or asked + 1) else 0
        if self.page_size is None:
            return asked or shown
        first = (self.number - 1) * self.page_size
        return asked if first <= asked < first + self.page_size else first


def read_pager(soup: BeautifulSoup) -> Pager:
    """Read the first pager on a topic's page, in prosilver's markup or mafScum's."""
    number, size = highest(soup, _CURRENT), None
    numbers = [number] if number else []
    for link in soup.select(_PAGE_LINKS):
        label, start = link.get_text().strip(), number_in(link, "start")
        if start and re.fullmatch("[0-9]{1,6}", label) and int(label) > 1:
            numbers.append(int(label))
            size = int(start) // (int(label) - 1)
    return Pager(number, max(numbers) if number else None, size)


def number_in(link: Tag | None, key: str) -> str | None:
    """Return the id or offset that a link's query gives under this key."""
    query = str(link.get("href", "")).partition("?")[2].partition("#")[0] if link else ""
    value = parse_qs(query).get(key, [""])[0]
    return value if re.fullmatch("[0-9]{1,18}", value) else None


def whole_topic_url(url: str) -> str:
    """Return a topic's address without its page, sort order, filter or ISO.

    An address that names only a post keeps that post. Any other site's address is left alone.
    """
    address = urlsplit(url)
    if not address.path.endswith("viewtopic.php"):
        return url
    query = parse_qs(address.query.replace("&amp;", "&"))
    kept = {key: values for key, values in query.items() if not _CHOOSES_POSTS.fullmatch(key)}
    if "t" not in query and "p" in query:
        kept["p"] = query["p"]
    return address._replace(query=urlencode(kept, doseq=True), fragment="").geturl()
