"""Reads a page of a phpBB 3.0 to 3.3 topic, in a style like prosilver or mafScum.

Boards are translated, so nothing here looks at wording.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from itertools import takewhile
from typing import Literal

from bs4 import BeautifulSoup, Tag

from parsers.errors import ParseError
from parsers.pages.page import moment
from parsers.pages.phpbb_paging import Pager, number_in, read_pager
from parsers.posts import Post

_POST_ID = re.compile(r"^p[0-9]+$")
_NEXT = ".pagination a[rel~=next], .display-options a.right-box"  # 3.1 and later; 3.0
_REPLY = "a[href*='mode=reply']"
_TITLE = ":is(h2, .topic-title) a[href*='viewtopic']"
_MODERATORS = ":is(h2.topic-title ~ p, .moderators-content) a[href*='viewprofile']"
_LOCK_ICON = ".fa-lock, [data-icon*=':lock']"
_POST_NUMBER = ".post-number-bolded"
_SESSION_ID = re.compile(r"(?:&amp;|\?(?=sid=\w+[\"#]))sid=[0-9a-f]{32}")


@dataclass(frozen=True, slots=True)
class TopicPage:
    """One page of a topic, as the account that fetched it sees it."""

    posts: list[Post]
    """In page order, with the queued and deleted ones that a moderator is shown."""
    next_url: str | None
    """As the page gives it: relative, and perhaps with a session id."""
    locked: bool | None
    """None where the page shows its reader no reply button."""
    topic: str | None
    start: int
    """How many posts come before this page, as its reader sees the topic."""
    pager: Pager
    mafiascum: bool
    """The board has MafiaScum's extensions, with their long pages and activity overview."""
    filtered: bool
    """The page is an ISO, which shows only some members' posts."""
    moderators: frozenset[str]
    """The user ids that the page names as its forum's moderators."""
    deleted_by: dict[str, str]
    """For a deleted post that is shown, the user id of whoever deleted it."""


def is_phpbb(soup: BeautifulSoup) -> bool:
    return soup.find("body", id="phpbb") is not None or bool(soup.select_one(".post .postprofile"))


def read_topic(soup: BeautifulSoup, asked: int = 0) -> TopicPage:
    """Read a topic's page, or raise a `ParseError` that says what the page is instead.

    `asked` is the request's `start`, which some styles do not repeat anywhere on the page.
    """
    blocks = soup.find_all("div", id=_POST_ID, class_="post")
    if not blocks:
        raise ParseError(_why_no_posts(soup))
    title, following = _outside_posts(soup, _TITLE), _outside_posts(soup, _NEXT)
    pager, numbers = read_pager(soup), _post_numbers(blocks[0])
    stated = number_in(title, "start") or next(iter(numbers), None)
    return TopicPage(
        posts=[_read_post(block) for block in blocks],
        next_url=str(following["href"]) if following and following.get("href") else None,
        locked=shows_lock(_outside_posts(soup, _REPLY)),
        topic=number_in(title, "t") or number_in(_outside_posts(soup, _REPLY), "t"),
        start=int(stated) if stated else pager.offset(asked, len(blocks)),
        pager=pager,
        mafiascum=bool(numbers or _outside_posts(soup, "a[href*='/activity_overview/']")),
        filtered=len(numbers) > 1,
        moderators=user_ids(soup.select(_MODERATORS)),
        deleted_by={_post_id(block): user for block in blocks if (user := _deleter(block))},
    )


def user_ids(links: Iterable[Tag]) -> frozenset[str]:
    return frozenset(user for link in links if (user := number_in(link, "u")))


def board_message(soup: BeautifulSoup) -> str | None:
    """Return the first line of a page that is only a notice from the board."""
    paragraph = soup.select_one("div#message p")
    if paragraph is None:
        return None
    line = takewhile(lambda part: not (isinstance(part, Tag) and part.name == "br"), paragraph)
    return " ".join("".join(part.get_text() for part in line).split())[:200]


def shows_lock(button: Tag | None) -> bool | None:
    """Return whether a reply or new-topic button shows a lock, or None if there is no button."""
    if button is None:
        return None
    return bool(button.select_one(_LOCK_ICON) or button.css.closest(".locked-icon"))


def asks_forum_password(soup: BeautifulSoup) -> bool:
    """Return whether the page asks for a forum's own password, which is not the account's."""
    return soup.select_one("form#login_forum") is not None


def own_part(block: Tag, selector: str) -> Tag | None:
    """Return the first match in the board's own markup for this post.

    Matches in the post's body are skipped, and so are those in later posts, which a theme nests in
    this one if it leaves a `div` open.
    """
    for match in block.css.iselect(selector):
        if match.find_parent("div", class_=["post", "content", "signature"]) is block:
            return match
    return None


def read_author(block: Tag) -> tuple[str, str | None]:
    """Return the name and user id above a post or PM. A guest has no id."""
    name = (
        own_part(block, "p.author :is(.username, .username-coloured)")
        or own_part(block, "p.author a[href*='viewprofile']")
        or own_part(block, ".postprofile :is(.username, .username-coloured)")
        or own_part(block, "p.author strong, .profile-author")
    )
    if name is None:
        raise ParseError(f"unknown phpBB theme: {block.get('id')} shows no author")
    return name.get_text().strip(), _user_id(name)


def read_body(block: Tag) -> str:
    """Return the HTML of a post or PM, without session ids."""
    body = own_part(block, "div.content")
    if body is None or body.find("div", id=_POST_ID):
        raise ParseError(f"unknown phpBB theme: {block.get('id')} has no body of its own")
    return _SESSION_ID.sub("", body.decode_contents())


def _read_post(block: Tag) -> Post:
    author, author_id = read_author(block)
    notice = _edit_notice(block)
    editor = notice.select_one(".username, .username-coloured, a") if notice else None
    return Post(
        id=_post_id(block),
        author=author,
        html=read_body(block),
        author_id=author_id,
        time=_time(block),
        edited=notice is not None,
        editor=editor.get_text().strip() if editor else None,
        attached=own_part(block, ".attachbox :is(img.postimage, .attach-image, video)") is not None,
        state=_state(block),
    )


def _post_id(block: Tag) -> str:
    return str(block["id"]).removeprefix("p")


def _deleter(block: Tag) -> str | None:
    return number_in(own_part(block, ".post_deleted_msg a"), "u")


def _user_id(name: Tag) -> str | None:
    return number_in(name if name.name == "a" else name.find_parent("a"), "u")


def _edit_notice(block: Tag) -> Tag | None:
    notice = own_part(block, "div.notice:not(.post_deleted_msg)")
    if notice is None:
        return None
    # "Last bumped by" has the same class. It opens with a line break or, in mafScum, has a bare p.
    bump = notice.decode_contents().startswith("<br") or notice.select_one(
        "div > div > p:not([class])"
    )
    return None if bump else notice


def _post_numbers(block: Tag) -> list[str]:
    """Return a post's number on MafiaScum and then, in an ISO, its number there."""
    first = own_part(block, _POST_NUMBER)
    line = first.find_parent("p") if first else None
    labels = line.select(_POST_NUMBER) if line else []
    return [digits for label in labels for digits in re.findall("[0-9]{1,9}", label.get_text())]


def _time(block: Tag) -> datetime | None:
    stamp = own_part(block, "p.author time[datetime]") or own_part(
        block, "time[datetime]:not(.profile-joined *, .notice *, .ignore *)"
    )
    return moment(stamp["datetime"]) if stamp else None


def _state(block: Tag) -> Literal["visible", "queued", "deleted"]:
    notice = own_part(block, ".post_deleted_msg, .post-notice.deleted")
    if notice or "deleted" in block.get_attribute_list("class"):
        return "deleted"
    return "queued" if own_part(block, ".post-notice.unapproved") else "visible"


def _outside_posts(soup: BeautifulSoup, selector: str) -> Tag | None:
    """Return the first match outside all posts' bodies, where a player could fake one."""
    for match in soup.css.iselect(selector):
        if not match.find_parent("div", class_=["content", "signature"]):
            return match
    return None


def _why_no_posts(soup: BeautifulSoup) -> str:
    if soup.select_one("form#login"):
        return "this is the board's login page: the topic is shown only to members"
    if asks_forum_password(soup):
        return "the topic's forum has a password of its own"
    if message := board_message(soup):
        return f"the board shows a message instead of the topic: {message}"
    return "no posts found: this is not a topic page, or its phpBB theme is unknown"
