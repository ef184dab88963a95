"""Reads the phpBB pages that only a member sees: PM folders, PMs, profiles and topic lists."""

import re
from dataclasses import dataclass
from datetime import datetime

from bs4 import BeautifulSoup, Tag

from parsers.errors import ParseError
from parsers.pages.page import moment
from parsers.pages.phpbb import own_part, read_body, shows_lock, user_ids
from parsers.pages.phpbb_paging import number_in

DATE_FORMAT = "c"
"""Messages are dated only in the account's own format. This one is ISO 8601 in any language."""

_STAMP = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d[+-]\d\d:\d\d")
_PERCENT = re.compile(r"(\d{1,4})\s?%|%\s?(\d{1,4})")
_NAME = ".username, .username-coloured"


@dataclass(frozen=True, slots=True)
class FolderRow:
    """One row of a PM folder."""

    id: str
    subject: str
    name: str
    """The sender; in a folder of sent messages, the first recipient."""
    user_id: str | None
    time: datetime | None
    """None unless the account's date format is `DATE_FORMAT`."""
    retracted: bool


@dataclass(frozen=True, slots=True)
class Folder:
    """One page of a PM folder."""

    rows: list[FolderRow]
    next_start: int | None
    holding: bool
    """Messages are held back because the folder is full."""
    percent_full: int | None
    """None where the folder has no limit."""


@dataclass(frozen=True, slots=True)
class PMBody:
    """The text of one PM."""

    html: str
    edited: bool


@dataclass(frozen=True, slots=True)
class Profile:
    """A member's profile page."""

    id: str
    name: str
    posts: int | None


@dataclass(frozen=True, slots=True)
class TopicList:
    """One page of a forum's list of topics."""

    people: dict[str, frozenset[str]]
    """By topic id, the user ids in its row: its starter and its latest poster."""
    next_start: int | None
    long_topics: list[str]
    """The topics of more than one page."""
    locked: bool
    """The forum is locked, so that only its moderators can post in it."""


def read_folder(soup: BeautifulSoup) -> Folder:
    form = soup.select_one("form#viewfolder")
    if form is None:
        raise ParseError("unknown phpBB theme: the page shows no message folder")
    status = form.select_one(".inner > p")
    percent = _PERCENT.search(status.get_text()) if status else None
    return Folder(
        rows=[_read_row(box) for box in form.select("input[name='marked_msg_id[]']")],
        next_start=_next_start(form),
        holding=form.select_one(".notice a[href*='release=1']") is not None,
        percent_full=int(percent[1] or percent[2]) if percent else None,
    )


def read_pm(soup: BeautifulSoup, message: str) -> PMBody:
    """Return the PM itself, and not the earlier ones that the page repeats below it."""
    block = soup.find("div", id=f"post-{message}")
    if block is None:
        raise ParseError(f"unknown phpBB theme: the page does not show message {message}")
    return PMBody(read_body(block), edited=own_part(block, "div.notice") is not None)


def read_profile(soup: BeautifulSoup) -> Profile:
    user = number_in(soup.select_one("link[rel~=canonical]"), "u")
    name = soup.select_one("#viewprofile dl.details dd span")
    if user is None or name is None:
        raise ParseError("unknown phpBB theme: the profile shows no name or user id")
    search = soup.select_one("#viewprofile dd > strong > a[href*='sr=posts']")
    posts = search.find_parent("dd") if search else None
    count = re.match(r"\s*(\d{1,9})\s", posts.get_text()) if posts else None
    return Profile(user, name.get_text().strip(), int(count[1]) if count else None)


def read_topic_list(soup: BeautifulSoup) -> TopicList:
    people, long_topics = {}, []
    for title in soup.select("li a.topictitle"):
        if (topic := number_in(title, "t")) and (row := title.find_parent("li")):
            people[topic] = user_ids(row.select("a[href*='viewprofile']"))
            if row.select_one(".pagination a"):
                long_topics.append(topic)
    locked = shows_lock(soup.select_one("a[href*='mode=post']"))
    return TopicList(people, _next_start(soup), long_topics, bool(locked))


def _next_start(page: Tag) -> int | None:
    start = number_in(page.select_one(".pagination a[rel~=next]"), "start")
    return int(start) if start else None


def _read_row(box: Tag) -> FolderRow:
    row = box.find_parent("li")
    title = row.select_one("a.topictitle") if row else None
    if row is None or title is None or title.parent is None:
        raise ParseError("unknown phpBB theme: a message in the folder has no subject")
    retracted = row.select_one("span.error") is not None
    name = row.select_one(_NAME)
    return FolderRow(
        id=str(box.get("value")),
        subject="" if retracted else title.get_text(),
        name=name.get_text().strip() if name else "",
        user_id=number_in(name, "u"),
        time=_sent_at(title.parent),
        retracted=retracted,
    )


def _sent_at(cell: Tag) -> datetime | None:
    # Only the cell's bare text: the sender chose the subject and the name, which are in links.
    stamp = _STAMP.search(" ".join(cell.find_all(string=True, recursive=False)))
    return moment(stamp[0]) if stamp else None
