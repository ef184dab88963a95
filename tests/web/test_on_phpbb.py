"""The pages of a game on phpBB. The daemon only reads, so no wording of its own is on the tape."""

import asyncio
from contextlib import closing
from datetime import timedelta
from functools import cache

import httpx
from bs4 import BeautifulSoup

from modbot.daemon.daemon import Daemon
from modbot.forums.protocol import Limits, Mail
from modbot.store import Store
from modbot.web.app import make_app
from modbot.web.mod_pages import add_mod_pages
from tests.forums.phpbb.conftest import board  # noqa: F401
from tests.host.harness import game_settings
from tests.web.site import GAME, KEY, MOD_PAGE, Client, words


def test_pages_link_to_real_posts_and_a_newcomer_is_looked_up(board, tmp_path, monkeypatch):  # noqa: F811
    ann, bob, cal, newcomer = board.cast.players[:4]
    thread = board.topic()
    first = board.crowd.post(bob, thread, "Day 1 begins.")
    vote = board.crowd.post(ann, thread, f"[b]VOTE: {bob}[/b]")
    settings = game_settings(
        setup="manual",
        forum="phpbb",
        url=board.cast.url.rstrip("/"),
        account=board.cast.bot,
        thread=thread,
        from_post=first,
        players=(ann, bob, cal),
        moderators=(),
        sweep=timedelta(days=1),
    )
    # Only one reading and the lookups are on the tape, however often the daemon polls.
    monkeypatch.setattr(board.bot, "sign_in", cache(board.bot.sign_in))
    board.bot.sign_in()
    reading = board.bot.read(thread, None)
    monkeypatch.setattr(board.bot, "read", lambda *_: reading)
    monkeypatch.setattr(board.bot, "read_mail", lambda _: Mail([], reading.at))
    monkeypatch.setattr(board.bot, "limits", lambda *_: Limits(60_000))
    monkeypatch.setattr(board.bot, "find_member", cache(board.bot.find_member))
    app = make_app(tmp_path, board.clock)
    add_mod_pages(app, KEY)
    with closing(Daemon(Store.create(tmp_path), board.clock, lambda _: board.bot)) as daemon:
        daemon.host(settings)
        asyncio.run(daemon.work_all(sending=False))
        moderator, outcomes = Client(app, MOD_PAGE, KEY.token), []
        for account in (f"{newcomer}x", newcomer.lower()):
            moderator.press("#order-replace", ann, account)
            moderator.agree()
            outcomes.append(moderator.outcome("#order-replace"))
            asyncio.run(daemon.work_all(sending=False))
            outcomes.append(moderator.outcome("#order-replace"))

    assert [text.partition(":")[0] for text in outcomes] == [
        "Pending",
        "Refused",
        "Pending",
        "Done",
    ]
    assert f'no account called "{newcomer}x"' in outcomes[1]
    history = Client(app).page(f"{GAME}players/1")
    said = [words(line) for line in history.select(".by .said")]
    assert said == [f"{ann} votes {bob} 1 of 2", f"{newcomer} replaces {ann}"]

    link = history.select_one(".by .when a")["href"]
    address, _, anchor = link.partition("#")
    topic = BeautifulSoup(httpx.get(address, trust_env=False).text, "html.parser")
    assert (anchor, words(topic.select_one(f"#{anchor} .content"))) == (f"p{vote}", f"VOTE: {bob}")
    counted = Client(app).client.get(f"{GAME}count", query_string={"post": link})
    assert f'href="{link}"' in counted.text
