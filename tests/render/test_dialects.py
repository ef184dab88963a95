from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import bbcode
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from modbot.render.dialects import DIALECTS
from modbot.render.renderer import DEADLINE, Renderer

PIECES = [
    "[b]",
    "[/b]",
    "[url=x]",
    "[/quote]",
    "[img]",
    "**",
    "_",
    "`",
    "~~",
    ">",
    "#",
    "1.",
    "-",
    "<i>",
    "&amp;",
    "\\",
    "(",
    ")",
    "]",
    "u/bob",
    "a",
    "b",
]
hostile = st.lists(st.sampled_from([*PIECES, " ", "\n", "    ", DEADLINE])).map("".join)


def shown(html):
    soup = BeautifulSoup(html, "html.parser")
    text = "".join(soup.get_text().replace("\u200b", "").split())
    return text, {tag.name for tag in soup.find_all()} - {"p", "br"}


def expected(text):
    return "".join(text.replace(DEADLINE, "").split()), set()


@given(hostile)
def test_any_text_stays_text_in_bbcode(text):
    parser = bbcode.Parser(replace_links=False, replace_cosmetic=False)
    assert shown(parser.format(DIALECTS["bbcode"].escape(text))) == expected(text)


@given(hostile)
def test_any_text_stays_text_in_markdown_and_mentions_nobody(text):
    markup = DIALECTS["markdown"].escape(text)
    assert shown(MarkdownIt().enable("strikethrough").render(markup)) == expected(text)
    assert "u/" not in markup


def test_control_characters_never_reach_a_terminal():
    assert DIALECTS["plain"].escape("\x1b[2JAnn\u202e") == "[2JAnn"


def test_times_are_in_the_games_zone():
    renderer = Renderer("plain", zone=ZoneInfo("America/New_York"))
    assert renderer.when(datetime(2027, 7, 1, 2, 30, tzinfo=UTC)) == "Wed 30 Jun, 22:30 EDT"
