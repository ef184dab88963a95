"""Reads a page of a vBulletin 4 thread. Dates are skipped: they are localised and name no zone."""

from bs4 import BeautifulSoup, Tag

from parsers.errors import ParseError
from parsers.pages.page import LOGIN_PAGE, Page, highest, href, number, own_part
from parsers.posts import Post

_POSTS = "li.postcontainer[id^=post_]"


def is_vbulletin(soup: BeautifulSoup) -> bool:
    return soup.select_one(f"html#vbulletin_html, {_POSTS}") is not None


def read_thread(soup: BeautifulSoup) -> Page:
    # Advertisements look like posts, but have no post's number.
    posts = [
        _read_post(block, post_id)
        for block in soup.select(_POSTS)
        if (post_id := number("^post_", block["id"])) and not _is_withheld(block)
    ]
    if not posts:
        raise ParseError(_why_no_posts(soup))
    return Page(
        posts=posts,
        post_url="showthread.php?p={id}#post{id}",
        first_url=href(soup, ".pagination a[rel=start]"),
        next_url=href(soup, "a[rel=next]:not(.postcontent *)"),
        number=highest(soup, ".pagination .selected"),
        last_number=highest(soup, ".pagination a.popupctrl"),
    )


def _is_withheld(block: Tag) -> bool:
    return bool({"postbitdeleted", "postbitignored"} & set(block.get_attribute_list("class")))


def _read_post(block: Tag, post_id: str) -> Post:
    name = _part(block, ".username")
    body = _part(block, "blockquote.postcontent:not(.lastedited)")
    if name is None or body is None or body.select_one(_POSTS):
        raise ParseError(
            f"unknown vBulletin theme: post {post_id} has no author or body of its own"
        )
    return Post(
        id=post_id,
        author=name.get_text().strip(),
        html=body.decode_contents(),
        author_id=number(r"(?:[?&]u=|member\.php[/?]|members/)", name.get("href")),
        edited=_part(block, ".lastedited") is not None,
        attached=_part(block, ".attachments :is(img.thumbnail, img.attach)") is not None,
    )


def _part(block: Tag, selector: str) -> Tag | None:
    return own_part(block, selector, "postcontainer")


def _why_no_posts(soup: BeautifulSoup) -> str:
    if soup.select_one(".standard_error input[type=password]"):
        return LOGIN_PAGE
    return "no posts found: this is not a thread's page, or its vBulletin theme is unknown"
