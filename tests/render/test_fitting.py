import re

import bbcode
import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from modbot.forums.protocol import Limits
from modbot.render.dialects import DIALECTS
from modbot.render.fitting import fit, length, split

STOCK = frozenset({"b", "i", "color", "size", "quote", "url"})
SITE = STOCK | {"area", "spoiler", "countdown", "post"}
BOARD = "https://example.org/forum"
COUNTDOWN = " ([countdown]2027-01-06 12:00:00 0.00[/countdown])"


def link(post):
    return f"[url={BOARD}/viewtopic.php?p={post}#p{post}]{post}[/url]"


def fitted(markup, tags=STOCK, **limits):
    return fit(markup, "bbcode", Limits(60_000, tags=tags, **limits), BOARD)


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("[area=Rules]Be kind.[/area]", "[size=130][b]Rules[/b][/size]\nBe kind."),
        ("[spoiler=Roles][area]Cop[/area][/spoiler]", "[b]Roles[/b]\n[quote]Cop[/quote]"),
        (f"By noon{COUNTDOWN}.", "By noon."),
    ],
)
def test_the_sites_tags_stay_where_they_exist_and_become_plain_elsewhere(written, plain):
    assert (fitted(written, SITE), fitted(written)) == (written, plain)


def test_links_to_the_boards_own_posts_escape_its_limit_on_links():
    elsewhere = "[url=https://example.com/viewtopic.php?p=7#p7]7[/url]"
    text = fitted(f"{link(1)} {link(2)} {elsewhere}", SITE, max_links=1)
    assert text == f"[post=#1]1[/post] [post=#2]2[/post] {elsewhere}"


def test_a_count_with_too_many_links_loses_those_of_all_its_votes_and_keeps_its_notes():
    votes = " ".join(map(link, range(5)))
    assert fitted(f"{votes}\n\n{link(9)}", max_links=5) == f"0 1 2 3 4\n\n{link(9)}"


def test_a_lone_link_shows_its_address_on_a_board_without_links():
    text = fitted("Go [url=https://example.org/t]here[/url].", STOCK - {"url"})
    assert text == "Go here (https://example.org/t)."


@given(st.lists(st.sampled_from([link(1), "\n", "\n\n", "x"])).map("".join), st.integers(0, 6))
def test_no_text_keeps_more_links_than_allowed(markup, allowed):
    assert fitted(markup, max_links=allowed).count("[url=") <= allowed


def test_a_font_is_no_larger_than_the_board_allows():
    assert fitted("[area=A]b[/area]", max_font_size=120) == "[size=120][b]A[/b][/size]\nb"


def test_a_moderators_own_tags_and_a_players_text_are_left_alone():
    text = "[center]x[/center][hr]" + DIALECTS["bbcode"].escape(f"[area=A]{link(1)}[/area]")
    assert fitted(text, max_links=0) == text


def test_length_is_counted_as_phpbb_counts_it():
    assert length('"a" & <b>', "bbcode") == len("&quot;a&quot; &amp; &lt;b&gt;")


def documents(name):
    """Return a strategy for nested markup, with words that need escaping."""
    dialect = DIALECTS[name]
    word = st.sampled_from(["ab", "[b]", "a*b", '"q"', "x" * 30]).map(dialect.escape)
    words = st.lists(word, min_size=1, max_size=3).map(" ".join)
    styled = st.one_of(words, words.map(dialect.bold), words.map(lambda w: dialect.link(w, BOARD)))
    line = st.lists(styled, min_size=1, max_size=12).map(" ".join)
    block = st.one_of(line, line.map(dialect.quote), line.map(dialect.quote).map(dialect.quote))
    return st.lists(block if name == "bbcode" else line | line.map(dialect.quote)).map("\n\n".join)


def letters(html):
    """Return each visible character with the tags round it."""
    return [
        (letter, {tag.name for tag in text.parents} - {"p"})
        for text in BeautifulSoup(html, "html.parser").strings
        for letter in re.sub(r"\s", "", text)
    ]


RENDER = {
    "bbcode": bbcode.Parser(replace_links=False, replace_cosmetic=False).format,
    "markdown": MarkdownIt().render,
}


@pytest.mark.parametrize("dialect", RENDER)
@given(data=st.data(), limit=st.integers(250, 600))
def test_the_parts_of_a_split_text_are_short_enough_and_look_as_the_whole_did(dialect, data, limit):
    markup, render = data.draw(documents(dialect)), RENDER[dialect]
    parts = split(markup, dialect, limit)
    assert all(length(part, dialect) <= limit for part in parts)
    assert [shown for part in parts for shown in letters(render(part))] == letters(render(markup))
