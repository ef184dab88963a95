"""Locks and unlocks topics, with whichever control the page offers."""

from collections.abc import Iterator

import httpx
from bs4 import Tag

from modbot.forums.phpbb.browser import Page, before_writing
from modbot.forums.phpbb.session import Session
from modbot.forums.phpbb.topics import Topics, View
from modbot.forums.protocol import NeedsHumanError, Unreachable
from parsers.pages.phpbb import TopicPage

FIX = 'make the bot a moderator of the forum, with the permission "Can lock topics"'
MAX_STYLES = 12


class Locks:
    """Finds a topic's lock control, in another style if the account's own hides it."""

    def __init__(self, session: Session, topics: Topics) -> None:
        self._session = session
        self._topics = topics
        self._style: str | None = None
        """The style that last showed a control, if it was not the account's own."""

    def set_locked(self, thread: str, locked: bool) -> None:
        """Lock or unlock a topic, and check that it worked."""
        action = "lock" if locked else "unlock"
        with before_writing():
            page, topic = self.view_with_control(thread)
            if _is_locked(page, topic.locked) is locked:
                return
            offered = control(page, action)
            if offered is None:
                raise NeedsHumanError(why_not(action, thread, topic))
            if offered.name == "a":
                question = self._session.visit(page.url.join(str(offered["href"])))
            else:
                question = self._session.submit(page, offered, {"action": [action]})
        self._session.confirm(question, f"{action} topic {thread}")
        page, topic = self.view_with_control(thread)
        if _is_locked(page, topic.locked) is not locked:
            raise Unreachable(f"the board did not {action} topic {thread}")

    def view_with_control(self, thread: str) -> View:
        """Return the topic's first page in a style that shows a lock control, if any does."""
        for style, view in self.views_by_style(thread):
            if control(view.page, "lock") or control(view.page, "unlock"):
                self._style = style
                break
        return view

    def views_by_style(self, thread: str) -> Iterator[tuple[str | None, View]]:
        """Yield the topic's first page in each style worth trying, with the style's id.

        Only MafiaScum's control for topic moderators is missing from some styles. The style is
        named in the address, so the account's own stays as it is.
        """
        view = self._topics.view(thread, **({"style": self._style} if self._style else {}))
        yield self._style, view
        if view.topic.mafiascum:
            prefs = self._session.get("ucp.php", i="ucp_prefs", mode="personal").soup
            for option in prefs.select("select[name=user_style] option[value]", limit=MAX_STYLES):
                yield str(option["value"]), self._topics.view(thread, style=str(option["value"]))


def control(page: Page, action: str) -> Tag | None:
    """Return the quick-mod link for an action, or MafiaScum's form for topic moderators."""
    for link in page.soup.select("#quickmod a[href]"):
        if httpx.URL(str(link["href"])).params.get("action") == action:
            return link
    option = page.soup.select_one(f"select#quick-mod-select option[value={action}]")
    return option.find_parent("form") if option else None


def why_not(action: str, thread: str, topic: TopicPage) -> str:
    """Return the message for a topic whose page offers the bot no lock control."""
    other_way = (
        "; or make it a moderator of the topic, and let it choose a style such as mafBase, since "
        "mafScum hides that lock"
    )
    return f"cannot {action} topic {thread}: {FIX}{other_way if topic.mafiascum else ''}"


def _is_locked(page: Page, by_reply_button: bool | None) -> bool | None:
    """Trust the controls over the reply button, which also shows a lock in a closed forum."""
    if control(page, "unlock"):
        return True
    return False if control(page, "lock") else by_reply_button
