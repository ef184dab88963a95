"""A stand-in for the server, for what a real board cannot be made to do on cue."""

from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from unittest import mock

import httpx

from modbot.clock import FastClock
from modbot.forums.phpbb import PhpBB

URL = "https://board.example/forum/"
NOON = datetime(2027, 1, 4, 12, tzinfo=UTC)

_ACCOUNT = """<li id="username_logged_in"><span class="username">ModBot</span>
<a href="memberlist.php?mode=viewprofile&amp;u=2"></a></li>"""
_LOGIN = '<form id="login" action="ucp.php?mode=login"><input type="submit" name="login"></form>'


def page(body, status=200):
    html = f'<html><body id="phpbb">{_ACCOUNT}{body}</body></html>'
    return httpx.Response(status, html=html, headers={"Date": format_datetime(NOON, usegmt=True)})


def post(number, queued=False):
    notice = '<p class="post-notice unapproved"></p>' if queued else ""
    time = (NOON + timedelta(seconds=number)).isoformat()
    return (
        f'<div class="post" id="p{number}"><p class="author"><a class="username" href="?u=3">Ann'
        f'</a><time datetime="{time}"></time></p>{notice}<div class="content">Hi</div></div>'
    )


class Topic:
    """Pages as phpBB does: from any offset, and the last page when asked for one past the end."""

    def __init__(self, length, sees_queue=True, page_size=10):
        self.posts = list(range(1, length + 1))
        self.queued = set()
        self.newest = length
        self.requests = 0
        self._sees_queue = sees_queue
        self.page_size = page_size

    def add(self, queued=False):
        self.newest += 1
        self.posts.append(self.newest)
        if queued:
            self.queued.add(self.newest)

    def __call__(self, request):
        if not request.url.path.endswith("viewtopic.php"):
            return page("")
        self.requests += 1
        body = self.body(request)
        return page(body) if body else page('<div id="message"><p>Nein</p></div>', 404)

    def body(self, request):
        shown = [n for n in self.posts if self._sees_queue or n not in self.queued]
        start, size = int(request.url.params.get("start", 0)), self.size(request)
        if wanted := request.url.params.get("p"):
            if int(wanted) not in shown:
                return None
            start = shown.index(int(wanted)) // size * size
        last_page = (len(shown) - 1) // size * size
        return self.render(shown, last_page if start >= len(shown) else start, size)

    def size(self, request):
        return self.page_size

    def render(self, shown, start, size):
        following = start // size < (len(shown) - 1) // size
        more = '<p class="pagination"><a rel="next" href="?"></a></p>' * following
        posts = "".join(post(n, n in self.queued) for n in self.window(shown, start))
        return f'<h2><a href="viewtopic.php?t=1&amp;start={start}"></a></h2>{more}{posts}'

    def window(self, shown, start):
        return shown[start : start + self.page_size]


def _log_in(request):
    if request.method == "GET":
        return page(_LOGIN)
    return httpx.Response(302, headers={"Location": "index.php"})


@contextmanager
def staged(server, clock=None, login=_log_in):
    """A signed-in bot, whose every other request `server` answers."""

    def answer(request):
        return (login if request.url.params.get("mode") == "login" else server)(request)

    client = httpx.Client
    transport = httpx.MockTransport(answer)
    with mock.patch("httpx.Client", lambda **options: client(**options, transport=transport)):
        forum = PhpBB(URL, "ModBot", "hunter2", clock or FastClock(NOON))
    with closing(forum):
        yield forum
