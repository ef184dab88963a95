"""Games read through the real phpBB adapter, from a stand-in that counts and can misbehave."""

import asyncio
from collections import Counter, defaultdict
from contextlib import ExitStack, closing
from datetime import timedelta
from email.utils import format_datetime

import httpx

from modbot.clock import FastClock
from modbot.daemon.daemon import Daemon
from modbot.forums.protocol import Limits, Member, Posted
from modbot.store import Store
from tests.forums.phpbb.stage import NOON, URL, page, staged
from tests.host.harness import game_settings

PLAYERS = ("Ann", "Bob", "Cal", "Dee", "Eve")
IDS = {name: str(number) for number, name in enumerate((*PLAYERS, "Mod"), 3)}


class FakePhpbb:
    """Serves pages to the real adapter, and keeps what the bot writes in lists."""

    def __init__(self, games=1, accounts=1):
        self.clock = FastClock(NOON)
        self.asked = Counter()
        self.spoil = {}
        """A kind of request, and what is answered in place of its page."""
        self.posts = defaultdict(list)
        self.sent, self.alarms = [], []
        self._stack = ExitStack()
        self.daemon = Daemon(
            Store.scratch(), self.clock, self._connect, raise_alarm=self.alarms.append
        )
        for number in range(1, games + 1):
            self.add(str(number), "Mod", "Day 1")
            self.daemon.host(_game(number, f"Bot{number % accounts}"))

    def close(self):
        self.daemon.close()
        self._stack.close()

    def add(self, thread, name, text):
        number = str(1000 * int(thread) + len(self.posts[thread]))
        self.posts[thread].append(
            f'<div class="post" id="p{number}"><p class="author">'
            f'<a class="username" href="?u={IDS.get(name, 2)}">{name}</a>'
            f'<time datetime="{self.clock.now().isoformat()}"></time></p>'
            f'<div class="content">{text}</div></div>'
        )
        return Posted(thread, number, self.clock.now())

    def run(self, minutes):
        """Run the daemon as the service would, but with a tick of five seconds."""

        async def ticks(end):
            while self.clock.now() < end:
                for account in self.daemon.due():
                    await self.daemon.work(account)
                self.clock.sleep(5)

        asyncio.run(ticks(self.clock.now() + timedelta(minutes=minutes)))

    def _connect(self, settings):
        # Each account paces its requests by a clock of its own, as they run side by side.
        forum = self._stack.enter_context(staged(self._answer, FastClock(NOON)))
        forum.find_member = lambda name: Member(IDS[name], name)
        forum.reply = lambda thread, text, **_: self.add(thread, "ModBot", "A post")
        forum.limits = lambda section, thread: Limits(60_000)
        forum.send = lambda reader, subject, text: self.sent.append((reader.name, text))
        forum.edit = forum.set_locked = lambda *arguments, **keywords: None
        return forum

    def _answer(self, request):
        query = request.url.params
        kinds = {"p": "sweep", "t": "thread", "folder": "inbox"}
        kind = next((kind for key, kind in kinds.items() if key in query), "other")
        self.asked[kind] += 1
        response = self.spoil[kind]() if kind in self.spoil else page(self._body(kind, query))
        response.headers["Date"] = format_datetime(self.clock.now(), usegmt=True)
        return response

    def _body(self, kind, query):
        if kind in ("inbox", "other"):
            return '<form id="viewfolder"></form>'
        thread, start = query.get("t") or query["p"][:-3], int(query.get("start", 0))
        heading = f'<h2><a href="viewtopic.php?t={thread}&amp;start={start}"></a></h2>'
        return heading + "".join(self.posts[thread][start:])


def _game(number, account):
    return game_settings(
        id=f"mini-{number}",
        name=f"Mini {number}",
        setup="manual",
        players=PLAYERS,
        forum="phpbb",
        url=URL,
        account=account,
        thread=str(number),
        poll=timedelta(minutes=1),
        sweep=timedelta(minutes=5),
    )


def server_error():
    return httpx.Response(503)


def cut_off():
    return httpx.Response(200, html=page("<p>The start of a page</p>").text[:-20])


def new_theme():
    return page("<article>Nothing here is where it was</article>")


def no_right():
    return page('<div id="message"><p>You are not authorised to read this.</p></div>', 403)


def quiet_requests(games, accounts, polls):
    """Count the requests of polls with nothing new, after commands at different times."""
    with closing(FakePhpbb(games, accounts)) as board:
        board.run(3)
        for number in range(1, games + 1):
            board.add(str(number), "Ann", "Hello")
        for number in range(1, min(games, 5) + 1):
            board.daemon.store.mod_commands.add(f"mini-{number}", "status")
            board.run(1 / 12)
        board.run(2)
        board.asked.clear()
        board.run(polls)
        return board.asked
