"""Detects which forum a page comes from, and reads it."""

import re
import warnings
from dataclasses import replace
from urllib.parse import urljoin

from bs4 import BeautifulSoup, ParserRejectedMarkup, UnusualUsageWarning

from parsers.errors import ParseError, TooLarge
from parsers.pages import phpbb, vbulletin, xenforo
from parsers.pages.page import Page, highest, href
from parsers.text import decode

MAX_PAGE = 20_000_000
PHPBB_POST = "viewtopic.php?p={id}#p{id}"

_CHALLENGE = (
    "#challenge-form, #challenge-running, #cf-wrapper, .cf-turnstile, #anubis_challenge,"
    " script[src*='challenge-platform'], .g-recaptcha, .h-captcha"
)
_CHALLENGE_TITLE = re.compile(r"just a moment|attention required|not a bot|ddos|captcha", re.I)


class Challenge(ParseError):
    """The site shows a CAPTCHA or a similar check, which modbot does not try to pass."""


def read_page(data: bytes, url: str = "", encoding: str | None = None) -> Page:
    """Return the posts that players see. Pass `url` and `encoding` for a fetched page."""
    soup = _soup(data, encoding)
    page = _read_any(soup)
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


def _read_any(soup: BeautifulSoup) -> Page:
    if phpbb.is_phpbb(soup):
        return _read_phpbb(soup)
    if xenforo.is_xenforo(soup):
        return xenforo.read_thread(soup)
    if vbulletin.is_vbulletin(soup):
        return vbulletin.read_thread(soup)
    raise _refusal(soup)


def _read_phpbb(soup: BeautifulSoup) -> Page:
    topic = phpbb.read_topic(soup)
    return Page(
        posts=[post for post in topic.posts if post.state == "visible"],
        post_url=PHPBB_POST,
        first_url=f"viewtopic.php?t={topic.topic}" if topic.start and topic.topic else None,
        next_url=topic.next_url,
        number=highest(soup, ".pagination li.active"),
        last_number=highest(soup, ".pagination li > a.button[role=button], .pagination li.active"),
    )


def _refusal(soup: BeautifulSoup) -> ParseError:
    title = soup.title.get_text()[:200] if soup.title else ""
    if soup.select_one(_CHALLENGE) or _CHALLENGE_TITLE.search(title):
        return Challenge("this is a bot challenge; open the thread in a browser and save its pages")
    if soup.select_one("input[type=password]") and re.search(r"(?i)(log|sign)[ -]?in", title):
        return ParseError("this is a login page; log in with a browser and save the thread's pages")
    return ParseError(
        "no posts found: unknown forum or theme; modbot reads phpBB 3, XenForo 2 and vBulletin 4"
    )
