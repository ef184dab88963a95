"""Detects which forum a page comes from, and reads it."""

import re
import warnings
from dataclasses import replace
from urllib.parse import urljoin

from bs4 import BeautifulSoup, ParserRejectedMarkup, UnusualUsageWarning

from parsers.errors import ParseError, TooLarge
from parsers.pages import cdn, phpbb, vbulletin, xenforo
from parsers.pages.page import Page, href
from parsers.pages.phpbb_paging import MAX_PAGE_SIZE
from parsers.text import decode

MAX_PAGE = 20_000_000
PHPBB_POST = "viewtopic.php?p={id}#p{id}"


class Challenge(ParseError):
    """The site shows a CAPTCHA or a similar check, which modbot does not try to pass."""


def read_page(data: bytes, url: str = "", encoding: str | None = None) -> Page:
    """Return the posts that players see. Pass `url` and `encoding` for a fetched page."""
    soup = _soup(data, encoding)
    cdn.undo_rewrites(soup)
    page = _read_any(soup, url)
    try:
        base = urljoin(url or href(soup, "link[rel=canonical]") or "", href(soup, "base") or "")
        return replace(
            page,
            post_url=urljoin(base, page.post_url),
            first_url=page.first_url and urljoin(base, page.first_url),
            next_url=page.next_url and urljoin(base, page.next_url),
        )
    except ValueError:
        raise ParseError("the page's own links are not valid addresses") from None


def _soup(data: bytes, encoding: str | None) -> BeautifulSoup:
    if len(data) > MAX_PAGE:
        raise TooLarge(f"the page is larger than {MAX_PAGE:,} bytes")
    text = decode(data, encoding, html=True)
    try:
        with warnings.catch_warnings(action="ignore", category=UnusualUsageWarning):
            return BeautifulSoup(text, "html.parser")
    except (ParserRejectedMarkup, ValueError):
        raise ParseError("the page is not HTML that can be read; save it again") from None


def _read_any(soup: BeautifulSoup, url: str) -> Page:
    if phpbb.is_phpbb(soup):
        return _read_phpbb(soup, url)
    if xenforo.is_xenforo(soup):
        return xenforo.read_thread(soup)
    if vbulletin.is_vbulletin(soup):
        return vbulletin.read_thread(soup)
    raise _refusal(soup)


def _read_phpbb(soup: BeautifulSoup, url: str) -> Page:
    topic = phpbb.read_topic(soup)
    first_url = f"viewtopic.php?t={topic.topic}" if topic.topic else None
    partial = topic.start > 0 or topic.filtered
    if first_url and topic.mafiascum and url:
        first_url += f"&ppp={MAX_PAGE_SIZE}"
        partial = partial or (topic.next_url is not None and "ppp=" not in url)
    return Page(
        posts=[post for post in topic.posts if post.state == "visible"],
        post_url=PHPBB_POST,
        first_url=first_url if partial else None,
        next_url=topic.next_url,
        number=topic.pager.number,
        last_number=topic.pager.last_number,
        filtered=topic.filtered,
    )


def _refusal(soup: BeautifulSoup) -> ParseError:
    title = soup.title.get_text()[:200] if soup.title else ""
    if cdn.is_challenge(soup):
        return Challenge("this is a bot challenge; open the thread in a browser and save its pages")
    if soup.select_one("input[type=password]") and re.search(r"(?i)(log|sign)[ -]?in", title):
        return ParseError("this is a login page; log in with a browser and save the thread's pages")
    return ParseError(
        "no posts found: unknown forum or theme; modbot reads phpBB 3, XenForo 2 and vBulletin 4"
    )
