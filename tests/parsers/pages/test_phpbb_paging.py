import pytest

from parsers.pages.detect import read_page
from parsers.pages.phpbb_paging import whole_topic_url
from tests.forums.phpbb.fake_board import pager, post, topic_page

TOPIC = "https://board.example/viewtopic.php"


@pytest.mark.parametrize(
    "query",
    [
        "t=6&start=50",
        "t=6&st=1&sk=a&sd=d",
        "t=6&user_select[]=7&user_select%5B%5D=8&ppp=5",
        "p=80&t=6&user_select%5B0%5D=7#p80",
        "t=6&amp;view=print&amp;hilit=vote",
    ],
)
def test_a_pasted_address_means_the_whole_topic(query):
    assert whole_topic_url(f"{TOPIC}?{query}") == f"{TOPIC}?t=6"


def test_a_lone_post_and_another_sites_address_are_kept():
    assert whole_topic_url(f"{TOPIC}?p=80&sd=d#p80") == f"{TOPIC}?p=80"
    other = "https://forum.example/threads/game.6/?start=3"
    assert whole_topic_url(other) == other


def fetched(posts, more="", query="t=1"):
    html = f'<body id="phpbb">{topic_page(posts, more=more)}</body>'
    return read_page(html.encode(), f"{TOPIC}?{query}")


@pytest.mark.parametrize(("start", "total", "last"), [(25, 30, 2), (50, 120, 5)])
def test_a_later_page_in_mafscum_leads_back_to_the_first(start, total, last):
    page = fetched(post(9), pager(start, total, 25), "p=9")
    assert (page.first_url, page.number, page.last_number) == (
        f"{TOPIC}?t=1",
        start // 25 + 1,
        last,
    )


def test_a_long_topic_on_mafiascum_leads_to_its_longest_pages():
    opening = post(1, position=0)
    assert fetched(opening).first_url is None
    assert fetched(opening, pager(0, 300, 25)).first_url == f"{TOPIC}?t=1&ppp=200"
    assert fetched(opening, pager(0, 300, 200), "t=1&ppp=200").first_url is None


def test_an_iso_is_known_by_its_second_post_number():
    iso = post(1, position=0).replace("<time", '<span class="post-number-bolded">#0</span><time')
    assert fetched(iso).filtered
    assert not fetched(post(1, position=0)).filtered
