"""Submits phpBB's posting form, which serves new topics, replies, edits and PMs."""

from collections.abc import Callable
from typing import NamedTuple

import httpx
from bs4 import Tag

from modbot.forums.phpbb.browser import OTHER_STYLE, Page, after_writing, before_writing
from modbot.forums.phpbb.flood import Flood
from modbot.forums.phpbb.forms import Fields, pressing
from modbot.forums.phpbb.session import Session
from modbot.forums.protocol import (
    Member,
    NeedsHumanError,
    NotSentError,
    Posted,
    RejectedError,
    Throttled,
    Unreachable,
)
from modbot.forums.subjects import fitted
from parsers.pages.phpbb import read_topic

MAX_TEXT = 60_000
MAX_SUBJECT = 120
MAX_PM_SUBJECT = 60
"""MafiaScum silently cuts a longer one, which would lose the reference at its end."""
EDITOR = "form#postform"

_OPTIONS: Fields = {
    "disable_bbcode": [],
    "disable_smilies": ["on"],
    "disable_magic_url": ["on"],
    "attach_sig": [],
    "notify": [],
    # With this field, anyone's post since the form was opened brings up a review screen instead.
    "topic_cur_post_id": [],
}


class Preview(NamedTuple):
    """Holds the board's answer to a preview."""

    text: str
    """The words that readers would see."""
    error: str | None


class Editor:
    """Writes posts and PMs, and works out why the board refused one."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._flood = Flood(session.browser.clock)
        self.refused_texts = 0

    def start_thread(
        self, section: str, title: str, text: str, options: Callable[[Page], Fields] = lambda _: {}
    ) -> Posted:
        """Start a topic. `options` is shown the form, and returns further fields to send."""
        fields = _fields(text, title)
        self._flood.check()
        page = self.open_new_topic(section)
        return self._posted(self._publish(page, fields | options(page)))

    def reply(self, thread: str, text: str, subject: str | None) -> Posted:
        fields = _fields(text, subject)
        self._flood.check()
        return self._posted(self._publish(self.open_reply(thread), fields))

    def edit(self, post: str, text: str, title: str | None) -> None:
        fields = _fields(text, title)
        self.save_edit(post, self.open_edit(post), fields)

    def save_edit(self, post: str, page: Page, fields: Fields) -> None:
        """Submit a post's edit form with these fields changed."""
        answer = self._press("post", page, fields)
        if answer.soup.select_one(EDITOR):
            # Edits are exempt from the flood interval, but a form can go stale.
            raise self._text_refusal(answer, fields) or Unreachable(_complaint(answer))
        if answer.redirect is None:
            raise self._session.refusal(answer, f"edit post {post}")
        _saved_as(answer.redirect)

    def send(self, recipient: Member, subject: str, text: str) -> None:
        fields = _fields(text, fitted(subject, MAX_PM_SUBJECT)) | {_address(recipient): ["to"]}
        self._flood.check()
        page = self.open_message(recipient)
        if refusal := recipient_refusal(recipient, page):
            raise RejectedError(f"{recipient.name} cannot be sent messages: {refusal}")
        answer = self._publish(page, fields)
        if not answer.soup.select_one("div#message a[href*='mode=view']"):
            raise self._session.refusal(answer, "send private messages")

    def preview(self, page: Page, text: str) -> Preview:
        """Preview a text on an open form, which writes nothing."""
        with before_writing():
            answer = self._press("preview", page, _fields(text, "Preview"))
            if not answer.soup.select_one(EDITOR):
                raise self._session.refusal(answer, "preview a post")
        shown, error = answer.soup.select_one("#preview"), _error_on(answer)
        if error:
            return Preview("", error.get_text(" ", strip=True))
        if shown is None:
            raise NeedsHumanError(f"the board shows no preview that modbot knows; {OTHER_STYLE}")
        return Preview(shown.get_text(), None)

    def open_new_topic(self, section: str) -> Page:
        action = f"start a topic in forum {section}"
        return self._open(action, "posting.php", mode="post", f=section)

    def open_reply(self, thread: str) -> Page:
        return self._open(f"reply in topic {thread}", "posting.php", mode="reply", t=thread)

    def open_post(self, section: str | None, thread: str | None) -> Page:
        """Open the form of a game's next post: a reply if it has a thread, or else a new topic."""
        return self.open_reply(thread) if thread else self.open_new_topic(section or "")

    def open_edit(self, post: str) -> Page:
        return self._open(f"edit post {post}", "posting.php", mode="edit", p=post)

    def open_message(self, to: Member) -> Page:
        return self._open("send private messages", "ucp.php", i="pm", mode="compose", u=to.id)

    def _open(self, action: str, script: str, **query: str) -> Page:
        with before_writing():
            self._session.member()
            page = self._session.get(script, **query)
            if not page.soup.select_one(EDITOR):
                raise self._session.refusal(page, action)
        return page

    def _press(self, button: str, page: Page, fields: Fields) -> Page:
        form = page.soup.select(EDITOR)[0]
        return self._session.submit(page, form, fields | pressing(form, button))

    def _publish(self, page: Page, fields: Fields) -> Page:
        """Submit something that counts against the flood interval."""
        try:
            answer = self._press("post", page, fields)
        except NotSentError:
            raise
        except Unreachable:
            self._flood.wrote()
            raise
        if not answer.soup.select_one(EDITOR):
            self._flood.wrote()
            return answer
        if refusal := self._text_refusal(answer, fields):
            raise refusal
        pause = self._flood.refused(answer.received)
        raise NeedsHumanError(_complaint(answer)) if pause is None else Throttled(pause)

    def _text_refusal(self, refused: Page, fields: Fields) -> RejectedError | None:
        """Return an error if the text itself was refused.

        Errors differ only in wording. A preview makes every check except the flood interval's, so
        an error that a preview repeats is about the text.
        """
        preview = self._press("preview", refused, fields)
        if not _error_on(preview):
            return None
        self.refused_texts += 1
        return RejectedError(_complaint(preview))

    def _posted(self, answer: Page) -> Posted:
        if answer.redirect is None:
            # Locked meanwhile, or queued because the account's posts need approval.
            raise self._session.refusal(answer, "post")
        wanted, key = answer.redirect.params, _saved_as(answer.redirect)
        with after_writing():
            page = self._session.get("viewtopic.php", **{key: wanted[key]}, sk="t", sd="a", st=0)
            topic = page.read(read_topic)
        for post in topic.posts:
            if (key == "t" or post.id == wanted["p"]) and topic.topic and post.time:
                return Posted(topic.topic, post.id, post.time)
        raise Unreachable("posted, but the board does not show the post")


def recipient_refusal(recipient: Member, compose: Page) -> str | None:
    """Return why the board dropped the recipient from a PM form, or None if it did not."""
    if compose.soup.find("input", attrs={"name": _address(recipient)}):
        return None
    error = _error_on(compose)
    return error.get_text(" ", strip=True) if error else "the board does not accept the recipient"


def _saved_as(redirect: httpx.URL) -> str:
    """Return "p" or "t" for a redirect to the saved post or topic. Any other proves nothing."""
    for key in ("p", "t"):
        if key in redirect.params:
            return key
    raise Unreachable("the board did not confirm that it saved the post")


def _address(recipient: Member) -> str:
    return f"address_list[u][{recipient.id}]"


def _fields(text: str, subject: str | None = None) -> Fields:
    if len(text) > MAX_TEXT:
        raise RejectedError(f"the text has {len(text):,} characters; the limit is {MAX_TEXT:,}")
    fields = _OPTIONS | {"message": [text]}
    if subject is None:
        return fields
    if not subject.strip():
        raise RejectedError("the board takes no topic or message without a subject")
    return fields | {"subject": [fitted(subject, MAX_SUBJECT)]}


def _error_on(page: Page) -> Tag | None:
    return page.soup.select_one(f"{EDITOR} p.error")


def _complaint(page: Page) -> str:
    error = _error_on(page)
    said = error.get_text(" ", strip=True)[:200] if error else "it gives no reason"
    return f"the board refuses the text: {said}"
