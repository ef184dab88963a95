import json
import re
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from parsers.errors import ParseError
from parsers.pages.phpbb import is_phpbb, read_topic
from parsers.pages.phpbb_account import read_folder, read_pm, read_profile

PAGES = Path(__file__).with_name("phpbb")
EXPECTED = json.loads((PAGES / "expected.json").read_text(encoding="utf-8"))
SID = "5" * 32

VERSION_3_0 = """<body id="phpbb"><h2><a href="./viewtopic.php?f=1&amp;t=9&amp;start=25">T</a></h2>
<div class="locked-icon"><a href="./posting.php?mode=reply&amp;t=9"></a></div>
<div id="p4" class="post"><p class="author"><a href="./viewtopic.php?p=4"></a>by <strong>
<a href="./memberlist.php?mode=viewprofile&amp;u=7">Ann</a></strong> Mon 1:33 pm</p>
<div class="content">{body}</div>{after}</div>
<fieldset class="display-options"><a class="right-box" href="?start=50"></a></fieldset></body>"""


def soup(html):
    return BeautifulSoup(html, "html.parser")


def text_of(name):
    return (PAGES / f"{name}.html").read_text(encoding="utf-8")


def saved(name):
    return soup(text_of(name))


def posts_of(name):
    return {post.id: post for post in read_topic(saved(name)).posts}


@pytest.mark.parametrize("name", EXPECTED)
def test_saved_pages_read_as_they_were_posted(name):
    page = read_topic(saved(name))
    assert is_phpbb(saved(name))
    assert {
        "topic": page.topic,
        "start": page.start,
        "locked": page.locked,
        "posts": [[p.id, p.author, p.author_id, p.edited, p.state] for p in page.posts],
    } == EXPECTED[name]


def test_a_translated_page_gives_the_same_times_and_editors():
    english, german = posts_of("game_page1"), posts_of("game_page1_german")
    assert [(p.time, p.editor) for p in german.values()] == [
        (p.time, p.editor) for p in english.values()
    ]
    assert english["79"].time == datetime(2026, 12, 25, 11, 46, 46, tzinfo=UTC)


def test_a_body_is_without_its_signature_notice_and_attachments():
    assert posts_of("game_page1")["81"].html == "Rude. Not voting yet."
    assert "Last edited" not in posts_of("game_page1")["84"].html
    attached = [(p.id, p.html) for p in posts_of("tricky_page1").values() if p.attached]
    assert attached == [("108", "attached")]


def test_a_moderator_is_told_who_edited_and_who_deleted():
    assert posts_of("tricky_page2_as_moderator")["116"].editor == "ModBot"
    assert read_topic(saved("tricky_page2_as_moderator")).deleted_by == {"117": "58"}


def test_only_a_page_with_a_successor_has_a_next_address():
    assert read_topic(saved("game_page1")).next_url == "./viewtopic.php?t=6&start=10"
    assert read_topic(saved("game_page3_locked")).next_url is None


def test_version_3_0():
    page = read_topic(soup(VERSION_3_0.format(body="Hi", after="")))
    assert (page.locked, page.start, page.next_url) == (True, 25, "?start=50")
    assert [(p.author, p.author_id, p.time, p.html) for p in page.posts] == [
        ("Ann", "7", None, "Hi")
    ]


def test_a_body_cannot_pass_for_the_boards_markup():
    body = """<div class="notice">edited</div><p class="post-notice unapproved"></p>
    <blockquote><time datetime="2020-01-01T00:00:00+00:00"></time></blockquote>
    <p class="pagination"><a rel="next" href="elsewhere"></a></p>"""
    page = read_topic(soup(VERSION_3_0.format(body=body, after="")))
    (post,) = page.posts
    assert (post.edited, post.state, post.time, page.next_url) == (
        False,
        "visible",
        None,
        "?start=50",
    )


def test_a_bump_is_not_an_edit():
    bump = '<div class="notice"><br /><br />Last bumped by Ann</div>'
    assert not read_topic(soup(VERSION_3_0.format(body="Hi", after=bump))).posts[0].edited


def test_a_post_that_nests_the_next_takes_nothing_of_it():
    second = """<div id="p5" class="post"><p class="author"><span class="username">Bob</span></p>
    <div class="content">Yo</div><div class="notice">edited</div></div>"""
    posts = read_topic(soup(VERSION_3_0.format(body="Hi", after=f"<div>{second}"))).posts
    assert [(p.author, p.html, p.edited) for p in posts] == [
        ("Ann", "Hi", False),
        ("Bob", "Yo", True),
    ]


def test_a_body_keeps_no_session_id():
    body = f'<img src="file.php?id=1&amp;sid={SID}"/><a href="index.php?sid={SID}">x</a>'
    (post,) = read_topic(soup(VERSION_3_0.format(body=body, after=""))).posts
    assert post.html == '<img src="file.php?id=1"/><a href="index.php">x</a>'


@pytest.mark.parametrize(
    ("name", "words"),
    [("login", "login page"), ("error_no_topic_404", "does not exist"), ("pm_inbox", "theme")],
)
def test_other_pages_are_named_for_what_they_are(name, words):
    with pytest.raises(ParseError, match=words):
        read_topic(saved(name))


def test_a_full_inbox():
    inbox = read_folder(saved("pm_inbox_full"))
    assert (len(inbox.rows), inbox.next_start) == (25, 25)
    assert (inbox.holding, inbox.percent_full) == (True, 98)


def test_an_inbox_in_the_default_date_format_has_no_times():
    inbox = read_folder(saved("pm_inbox"))
    assert {row.time for row in inbox.rows} == {None}
    assert [row.retracted for row in inbox.rows].count(True) == 1
    assert not inbox.holding


def test_a_message_is_dated_by_the_board_in_any_time_zone():
    row = """<form id="viewfolder"><li><div><a class="topictitle">2020-01-01T00:00:00+00:00</a>
    von <a class="username" href="?u=7">Ann</a> » 2027-01-04T17:30:05+05:30</div>
    <input name="marked_msg_id[]" value="3"></li></form>"""
    (listed,) = read_folder(soup(row)).rows
    assert listed.time == datetime(2027, 1, 4, 12, 0, 5, tzinfo=UTC)


def test_a_message_is_read_without_its_history():
    edited = read_pm(saved("pm_view_edited"), "79")
    assert (soup(edited.html).text, edited.edited) == ("KILL Dave", True)
    answer = read_pm(saved("pm_view_with_history"), "82")
    assert (soup(answer.html).text, answer.edited) == ("Changed my mind. PROTECT Dave", False)


@pytest.mark.parametrize("read", [read_folder, read_profile, lambda page: read_pm(page, "1")])
def test_an_unknown_theme_is_refused(read):
    with pytest.raises(ParseError, match="unknown phpBB theme"):
        read(saved("login"))


@given(st.data())
def test_a_page_that_lost_some_tags_is_refused_or_keeps_each_posts_author(data):
    pieces = re.split("(<[^>]*>)", text_of("game_page3_locked"))
    lost = data.draw(st.sets(st.sampled_from(range(1, len(pieces), 2)), max_size=12))
    page = soup("".join(piece for index, piece in enumerate(pieces) if index not in lost))
    authors = {"99": "59", "100": "65", "102": "58"}
    with suppress(ParseError):
        for post in read_topic(page).posts:
            assert post.author_id in {authors[post.id], None}


def test_a_thread_with_no_pager_is_its_own_first_and_last_page():
    soup = saved("game_page1")
    for pager in soup.select(".pagination"):
        pager.decompose()
    page = read_topic(soup)
    assert (len(page.posts), page.start, page.next_url) == (10, 0, None)
