"""Checks that the bot can read, write and lock in the places where a game is played."""

from collections.abc import Callable, Iterator
from functools import partial

import httpx

from modbot.forums.phpbb import locks, private_topics
from modbot.forums.phpbb.browser import OTHER_STYLE, Page
from modbot.forums.phpbb.doctor.checks import Check
from modbot.forums.phpbb.editor import Editor
from modbot.forums.phpbb.limits import LimitFinder
from modbot.forums.phpbb.session import Session
from modbot.forums.phpbb.topics import Topics
from modbot.forums.protocol import Finding, Limits, NeedsHumanError
from parsers.pages.mafiascum import read_privacy
from parsers.pages.phpbb_paging import number_in

_SITE_TAGS = ("area", "spoiler", "countdown", "post")
_HIDDEN_CONTROL = (
    "the board's style hides a topic moderator's lock, and the bot may choose no other: have an "
    f'administrator turn off "Override user style", or {locks.FIX}'
)


class ForumChecks:
    """Checks a game's forum, its topic and its forum of private topics."""

    def __init__(
        self,
        session: Session,
        topics: Topics,
        editor: Editor,
        topic_locks: locks.Locks,
        limits: LimitFinder,
    ) -> None:
        self._session = session
        self._topics = topics
        self._editor = editor
        self._locks = topic_locks
        self._limits = limits

    def checks(
        self,
        section: str | None,
        thread: str | None,
        private_section: str | None,
        largest_post: Callable[[Limits], str] | None,
    ) -> list[Check]:
        """Return the checks that apply to a game with these places."""
        checks: list[Check] = []
        if section:
            checks.append(("forum", partial(self._section, section)))
        if thread:
            checks.append(("topic", partial(self._thread, thread)))
        if private_section:
            checks.append(("private forum", partial(self._private_section, private_section)))
        if section or thread:
            checks.append(("reading", partial(self._reading, section, thread)))
            checks.append(("posts", partial(self._posts, section, thread, largest_post)))
        return checks

    def _section(self, section: str) -> Iterator[Finding]:
        form = self._new_topic_form(section, "section")
        if (privacy := read_privacy(form.soup)) and privacy.private:
            detail = (
                "new topics here are private, so no player could read one: choose another forum, "
                "and give this one as `private_section`"
            )
            yield Finding("forum", "problem", detail)
        else:
            yield Finding("forum", "ok", f"the bot can start topics in forum {section}")
        yield self._locking_in(section, form)

    def _private_section(self, section: str) -> Iterator[Finding]:
        form = self._new_topic_form(section, "private_section")
        if read_privacy(form.soup) is None:
            raise NeedsHumanError(f"forum {section} offers no private topics: {private_topics.FIX}")
        yield Finding("private forum", "ok", f"the bot can start private topics in forum {section}")
        yield self._locking_in(section, form)

    def _new_topic_form(self, section: str, key: str) -> Page:
        try:
            form = self._editor.open_new_topic(section)
        except NeedsHumanError as refusal:
            fix = f"Set `{key}` to the address of a forum in which the bot may post."
            raise NeedsHumanError(f"{str(refusal).rstrip('.')}. {fix}") from refusal
        self._require_unlocked(section)
        return form

    def _require_unlocked(self, section: str) -> None:
        """Raise for a locked forum, which lets a moderator post as if nothing were wrong."""
        if self._topics.listing(section).locked:
            raise NeedsHumanError(
                f"forum {section} is locked, so players cannot post in it: have an administrator "
                'set its "Forum status" to Unlocked'
            )

    def _locking_in(self, section: str, form: Page) -> Finding:
        """Say whether the bot could lock a topic that it has yet to start."""
        can = Finding("locking", "ok", f"the bot can lock and unlock topics in forum {section}")
        if _moderates(form):
            return can
        # On MafiaScum, the form has an automatic lock if a topic's starter will moderate it.
        if not form.soup.select_one("input[name=autolock_time]"):
            detail = f"the bot cannot lock and unlock topics in forum {section}: {locks.FIX}"
            return Finding("locking", "problem", detail)
        sample = self._sample_topic(section, None)
        if sample is None:
            detail = "the board has no topic in which to look for a lock; check again once it has"
            return Finding("locking", "warning", detail)
        if any(_has_room_for_lock(view.page) for _, view in self._locks.views_by_style(sample)):
            return can
        return Finding("locking", "problem", _HIDDEN_CONTROL)

    def _thread(self, thread: str) -> Iterator[Finding]:
        page, topic = self._locks.view_with_control(thread)
        lock = locks.control(page, "lock")
        offered = lock or locks.control(page, "unlock")
        address = str(offered.get("href") or offered.get("action")) if offered else ""
        if section := httpx.URL(address).params.get("f"):
            self._require_unlocked(section)
        # "Can lock own topics" gives a topic's starter the same link, but no way back.
        started = topic.posts[0].author_id == self._session.member().id
        one_way = lock and lock.name == "a" and started and section
        if offered and not (one_way and not _moderates(self._editor.open_new_topic(section))):
            yield Finding("locking", "ok", f"the bot can lock and unlock topic {thread}")
        else:
            yield Finding("locking", "problem", locks.why_not("lock and unlock", thread, topic))
        self._editor.open_reply(thread)
        yield Finding("topic", "ok", f"the bot can read and reply in topic {thread}")

    def _reading(self, section: str | None, thread: str | None) -> Iterator[Finding]:
        """Read a real topic in each of the ways that a game does."""
        sample = self._sample_topic(section, thread)
        if sample is None:
            detail = "the board has no topic to try reading; check again once it has"
            yield Finding("reading", "warning", detail)
            return
        first = self._topics.view(sample).topic
        if not any(post.author_id for post in first.posts):
            raise NeedsHumanError(f"topic {sample} does not show who posts: {OTHER_STYLE}")
        offset = len(first.posts) - 1
        second = self._topics.view(sample, start=offset).topic
        if (second.start, second.posts[0].id) != (offset, first.posts[-1].id):
            raise NeedsHumanError(f"the pages of topic {sample} do not join up: {OTHER_STYLE}")
        post = second.posts[-1].id
        found = self._topics.around(sample, post)
        if not found or found.topic.topic != sample or all(p.id != post for p in found.topic.posts):
            raise NeedsHumanError(f"post {post} cannot be found by its id: {OTHER_STYLE}")
        pages = "its second page, " if first.next_url else ""
        yield Finding("reading", "ok", f"read topic {sample}, {pages}and post {post} by its id")

    def _sample_topic(self, section: str | None, thread: str | None) -> str | None:
        """Return a topic to try, of several pages if there is one."""
        if thread and (not section or self._topics.view(thread).topic.next_url):
            return thread
        listing = self._topics.listing(section or "")
        if topic := next(iter(listing.long_topics), thread) or next(iter(listing.people), None):
            return topic
        latest = self._session.get("index.php").soup.select_one("a[href*='viewtopic'][href*='#p']")
        post = number_in(latest, "p")
        return self._topics.topic_of(post) if post else None

    def _posts(
        self, section: str | None, thread: str | None, largest_post: Callable[[Limits], str] | None
    ) -> Iterator[Finding]:
        try:
            form = self._editor.open_post(section, thread)
        except NeedsHumanError:
            return  # The check of the forum or the topic has said why.
        limits = self._limits.get(section, thread)
        if "b" not in limits.tags:
            raise NeedsHumanError(
                'BBCode is off, so no vote can be bold: have an administrator turn on "Allow '
                'BBCode" in Post settings, and the forum permission "Can use BBCode"'
            )
        yield Finding("posts", "ok", _describe(limits))
        if largest_post:
            text = largest_post(limits)
            if error := self._editor.preview(form, text).error:
                raise NeedsHumanError(f"the board refuses this game's largest post: {error}")
            yield Finding("posts", "ok", f"previewed the largest, of {len(text):,} characters")


def _moderates(new_topic_form: Page) -> bool:
    """Return whether the bot moderates the forum, as only then does this form offer a lock."""
    return new_topic_form.soup.select_one("input[name=lock_topic]") is not None


def _has_room_for_lock(topic_page: Page) -> bool:
    """Return whether a style has the topic moderator's form, whose stylesheet every reader gets."""
    return topic_page.soup.select_one("link[href*=privatetopics][href*=quickmod]") is not None


def _describe(limits: Limits) -> str:
    parts = [f"{limits.max_length:,} characters"]
    if limits.max_links is not None:
        parts.append(f"{limits.max_links or 'no'} link{'s' * (limits.max_links != 1)}")
    if limits.max_font_size:
        parts.append(f"font size {limits.max_font_size}")
    tags = " ".join(f"[{tag}]" for tag in _SITE_TAGS if tag in limits.tags)
    return f"kept within {', '.join(parts)}" + (f"; the board has {tags}" if tags else "")
