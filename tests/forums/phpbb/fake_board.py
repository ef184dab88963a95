"""A small invented board in mafScum's markup, whose settings a test can change at any moment."""

import re
from dataclasses import dataclass, field
from datetime import timedelta
from html import escape
from urllib.parse import parse_qs

import httpx

from tests.forums.phpbb.stage import NOON, Topic, page

NOTICE = '<div id="message"><p>{}</p></div>'
INBOX = '<form id="viewfolder"></form>'


def post(number, body="Hi", *, user=3, position=None, after=""):
    """One post. Its only time is inside a profile block, and its author line has no name."""
    label = "" if position is None else f'<span class="post-number-bolded">#{position}</span>'
    time = (NOON + timedelta(seconds=number)).isoformat()
    return (
        f'<div class="post" id="p{number}"><div class="postprofile"><div class="profile-author">'
        f'<a class="username" href="?u={user}">Ann</a></div></div><div class="postprofile">'
        f'<p class="author">{label}<time datetime="{time}"></time></p></div>'
        f'<div class="content">{body}</div>{after}</div>'
    )


def pager(start, total, size):
    current, last = start // size + 1, (total - 1) // size + 1

    def link(number, label, rel=""):
        offset = f"&amp;start={(number - 1) * size}" * (number > 1)
        return f'<a href="viewtopic.php?t=1{offset}" rel="{rel}">{label}</a>'

    parts = [link(n, n) for n in range(1, last + 1)]
    parts[current - 1] = f'<span class="active" aria-current="page">{current}</span>'
    parts.append(link(current + 1, "Weiter", "next") * (current < last))
    return f'<div class="pagination">{"".join(parts) if last > 1 else "Seite 1 von 1"}</div>'


def topic_page(posts, *, topic=1, locked=False, more=""):
    icon = "octicon:lock-24" if locked else "bi:reply"
    return (
        f'<div class="topic-title"><a href="viewtopic.php?t={topic}">Game</a></div>'
        f'<a href="posting.php?mode=reply&amp;t={topic}"><i data-icon="{icon}"></i></a>'
        f"{more}{posts}"
    )


class MafScumTopic(Topic):
    """Pages as phpBB does, but says nowhere at which offset a page starts unless `numbered`."""

    numbered = False

    def render(self, shown, start, size):
        posts = "".join(
            post(n, position=at if self.numbered else None, after=self.notice(n))
            for at, n in enumerate(shown[start : start + size], start)
        )
        return topic_page(posts, more=pager(start, len(shown), size))

    def size(self, request):
        return int(
            request.url.params.get("ppp", self.page_size) if self.numbered else self.page_size
        )

    def notice(self, number):
        return '<div class="post-notice unapproved"></div>' * (number in self.queued)


@dataclass
class FakeBoard:
    """Forum 2 holds topic 1, of two pages. Forum 90 holds private topics. Errors are in German."""

    max_chars: int = 60_000
    max_urls: int = 0
    max_font_size: int = 200
    links: bool = True
    tags: tuple[str, ...] = ("b", "i", "u", "color", "size", "quote", "list", "code", "url")
    pm_bbcode: bool = True
    forum_locked: bool = False
    topic_moderators: bool = True
    styles: tuple[str, ...] = ("3", "2")
    """The styles that a member may choose. Only style 2 has the topic moderator's lock."""
    saves_privacy: bool = True
    saves_readers: bool = True
    topic: MafScumTopic = field(default_factory=lambda: MafScumTopic(12))
    private: dict = field(default_factory=dict)
    """Each private topic's form as last saved, by id. Its opening post has the same id."""
    written: list = field(default_factory=list)

    def __post_init__(self):
        self.topic.numbered = True

    def __call__(self, request):
        query, script = request.url.params, request.url.path.rpartition("/")[2]
        wanted = query.get("t") or query.get("p")
        if request.method == "POST":
            return self._submit(query, parse_qs(request.content.decode()))
        if script == "posting.php" or query.get("mode") == "compose":
            return page(self._form(query))
        if script == "viewtopic.php" and wanted in self.private:
            body = self.private[wanted]["message"][0]
            return page(topic_page(post(int(wanted), body, user=2), topic=wanted))
        if script == "viewtopic.php":
            sheet = '<link href="ext/privatetopics/quickmod.css">' * (query.get("style") == "2")
            return page(sheet + self.topic.body(request))
        return page(self._listing(query) if script == "viewforum.php" else self._control_panel())

    def _listing(self, query):
        topics = [*reversed(self.private)] if query["f"] == "90" else ["1"]
        start = int(query["start"])
        rows = "".join(
            f'<li><a class="topictitle" href="?t={topic}"></a><a href="viewprofile?u=2"></a></li>'
            for topic in topics[start : start + 2]
        )
        icon = '<i data-icon="octicon:lock-24"></i>' * self.forum_locked
        return f'<a href="?mode=post">{icon}</a>{rows}{pager(start, max(1, len(topics)), 2)}'

    def _control_panel(self):
        options = "".join(f'<option value="{style}"></option>' for style in self.styles)
        styles = f'<select name="user_style">{options}</select>'
        return f'<input name="dateformat" value="c">{styles}{INBOX}'

    def _form(self, query, error=""):
        controls = '<input name="autolock_time">' * self.topic_moderators
        saved = self.private.get(query.get("p"))
        if saved or query.get("f") == "90":
            saved = saved or {"topic_privacy": ["1"]}
            checked = "checked" * (saved.get("topic_privacy") == ["1"])
            controls += f'<input type="radio" name="topic_privacy" value="1" {checked}>'
            controls += f'<textarea name="message">{"".join(saved.get("message", []))}</textarea>'
            for user in saved.get("pt_users[]", []):
                controls += f'<input type="hidden" name="pt_users[]" value="{user}">'
        complaint = f'<p class="error">{error}</p>' if error else ""
        return f'<form id="postform" action="?{escape(str(query))}">{complaint}{controls}</form>'

    def _submit(self, query, form):
        text = form["message"][0]
        if error := self._error(text):
            return page(self._form(query, error))
        if "preview" in form:
            tags = self.tags if self.pm_bbcode or query.get("mode") != "compose" else ()
            shown = re.sub(r"\[/?(\w+)[^]]*]", lambda tag: tag[0] * (tag[1] not in tags), text)
            return page(f'{self._form(query)}<div id="preview">{shown}</div>')
        self.written.append(form)
        if query.get("mode") == "reply":
            self.topic.add()
            return httpx.Response(302, headers={"Location": f"viewtopic.php?p={self.topic.newest}"})
        topic = query.get("p") or str(100 + len(self.private))
        lost = ["topic_privacy"] * (not self.saves_privacy) + ["pt_users[]"] * (
            not self.saves_readers
        )
        self.private[topic] = {name: form[name] for name in form if name not in lost}
        return httpx.Response(302, headers={"Location": f"viewtopic.php?t={topic}"})

    def _error(self, text):
        if len(text) > self.max_chars:
            return f"Der Text hat {len(text)} Zeichen.<br>Erlaubt sind {self.max_chars}."
        if "[url" in text and not self.links:
            return "Nicht erlaubt: [url]."
        if self.max_urls and text.count("[url") > self.max_urls:
            return f"Erlaubt sind {self.max_urls} Links."
        if any(int(size) > self.max_font_size for size in re.findall(r"\[size=(\d+)", text)):
            return f"Die Schrift darf höchstens {self.max_font_size} groß sein."
        return ""
