"""Locks and unlocks topics, with whichever control the page offers."""

import httpx
from bs4 import Tag

from modbot.forums.phpbb.browser import Page
from modbot.forums.phpbb.session import Session
from modbot.forums.phpbb.topics import Topics
from modbot.forums.protocol import NeedsHumanError, Unreachable

FIX = 'make the bot a moderator of the forum, with the permission "Can lock topics"'


def control(page: Page, action: str) -> Tag | None:
    """Return the quick-mod link for an action, or MafiaScum's form for topic moderators."""
    for link in page.soup.select("#quickmod a[href]"):
        if httpx.URL(str(link["href"])).params.get("action") == action:
            return link
    option = page.soup.select_one(f"select#quick-mod-select option[value={action}]")
    return option.find_parent("form") if option else None


def set_locked(session: Session, topics: Topics, thread: str, locked: bool) -> None:
    """Lock or unlock a topic, and check that it worked."""
    page, topic = topics.view(thread)
    if _is_locked(page, topic.locked) is locked:
        return
    action = "lock" if locked else "unlock"
    offered = control(page, action)
    if offered is None:
        raise NeedsHumanError(f"cannot {action} topic {thread}: {FIX}")
    if offered.name == "a":
        question = session.visit(page.url.join(str(offered["href"])))
    else:
        question = session.submit(page, offered, {"action": [action]})
    session.confirm(question, f"{action} topic {thread}")
    page, topic = topics.view(thread)
    if _is_locked(page, topic.locked) is not locked:
        raise Unreachable(f"the board did not {action} topic {thread}")


def _is_locked(page: Page, by_reply_button: bool | None) -> bool | None:
    """Trust the controls over the reply button, which also shows a lock in a closed forum."""
    if control(page, "unlock"):
        return True
    return False if control(page, "lock") else by_reply_button
