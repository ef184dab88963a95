import httpx
import pytest

from modbot.forums.protocol import Limits, NotSentError, RejectedError
from tests.forums.phpbb.fake_board import NOTICE, FakeBoard
from tests.forums.phpbb.stage import page, staged

STOCK = frozenset(FakeBoard.tags)


@pytest.mark.parametrize(
    ("settings", "limits"),
    [
        ({}, Limits(60_000, None, None, STOCK)),
        ({"max_urls": 5}, Limits(60_000, 5, None, STOCK)),
        ({"links": False}, Limits(60_000, 0, None, STOCK - {"url"})),
        ({"max_font_size": 120}, Limits(60_000, None, 120, STOCK)),
        ({"max_chars": 3000, "max_urls": 40}, Limits(3000, 40, None, STOCK)),
        ({"tags": ()}, Limits(60_000, 0, None, frozenset())),
        ({"tags": ("b", "area", "url")}, Limits(60_000, None, None, {"b", "area", "url"})),
    ],
)
def test_limits_are_learnt_without_posting(settings, limits):
    board = FakeBoard(**settings)
    with staged(board) as forum:
        assert forum.limits("2", None) == limits
    assert board.written == []


def test_limits_are_learnt_again_only_after_a_refusal():
    board = FakeBoard()
    with staged(board) as forum:
        assert forum.limits("2", "1").max_links is None
        board.max_urls = 1
        assert forum.limits("2", "1").max_links is None
        with pytest.raises(RejectedError):
            forum.reply("1", "[url=a]a[/url] [url=b]b[/url]")
        assert forum.limits("2", "1").max_links == 1


def test_a_form_that_will_not_open_gives_the_usual_limits():
    with staged(lambda _: page(NOTICE.format("Nein"), 403)) as forum:
        assert forum.limits("2", "1") == Limits(60_000, tags=STOCK)


def test_a_firewall_that_blocks_the_previews_does_not_stop_real_posts():
    board, blocked = FakeBoard(), httpx.Response(403, html="<html>Too large</html>")
    with staged(lambda r: blocked if len(r.content) > 10_000 else board(r)) as forum:
        for _ in range(2):
            with pytest.raises(NotSentError):
                forum.limits("2", "1")
        assert forum.limits("2", "1") == Limits(60_000, tags=STOCK)
