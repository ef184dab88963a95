"""Reads a page of a XenForo 2 thread."""

import re
from datetime import datetime

from bs4 import BeautifulSoup, Tag

from parsers.errors import ParseError
from parsers.pages.page import LOGIN_PAGE, Page, highest, href, moment, number, own_part
from parsers.posts import Post

_POSTS = "article.message[data-content^='post-']"


def is_xenforo(soup: BeautifulSoup) -> bool:
    return soup.select_one(f"html#XF, {_POSTS}") is not None


def read_thread(soup: BeautifulSoup) -> Page:
    blocks = soup.select(_POSTS)
    if not blocks:
        raise ParseError(_why_no_posts(soup))
    canonical = href(soup, "link[rel=canonical]") or ""
    first = re.sub(r"page-[0-9]+$", "", canonical)
    return Page(
        posts=[_read_post(block) for block in blocks if not _is_withheld(block)],
        post_url=canonical.partition("threads/")[0] + "posts/{id}/",
        first_url=first if first != canonical else None,
        next_url=href(soup, "link[rel=next], a.pageNav-jump--next"),
        number=highest(soup, ".pageNav-page--current"),
        last_number=highest(soup, ".pageNav-page"),
    )


def _is_withheld(block: Tag) -> bool:
    """Return whether the post is deleted or awaits approval, so that only moderators see it."""
    notice = ".messageNotice--deleted, .messageNotice--moderated"
    return bool(_part(block, notice)) or "message--deleted" in block.get_attribute_list("class")


def _read_post(block: Tag) -> Post:
    post_id = number("post-", block["data-content"])
    body = _part(block, ".message-body .bbWrapper, .message-content .bbWrapper")
    if not post_id or body is None or not block.get("data-author") or body.select_one(_POSTS):
        raise ParseError(f"unknown XenForo theme: post {post_id} has no author or body of its own")
    member = _part(block, ".message-name [data-user-id]:not([data-user-id='0'])")
    return Post(
        id=post_id,
        author=str(block["data-author"]),
        html=body.decode_contents(),
        author_id=str(member["data-user-id"]) if member else None,
        time=_time(block),
        edited=_part(block, ".message-lastEdit") is not None,
        attached=_part(block, ".message-attachments :is(img, video)") is not None,
    )


def _time(block: Tag) -> datetime | None:
    stamp = _part(block, "time.u-dt:not(.message-lastEdit *, .message-user *, .bbWrapper *)")
    return moment(stamp.get("datetime")) if stamp else None


def _part(block: Tag, selector: str) -> Tag | None:
    return own_part(block, selector, "message")


def _why_no_posts(soup: BeautifulSoup) -> str:
    if soup.select_one("html[data-template=login]"):
        return LOGIN_PAGE
    return "no posts found: this is not a thread's page, or its XenForo theme is unknown"
