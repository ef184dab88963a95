from datetime import UTC, datetime

import pytest

from parsers.errors import ParseError, TooLarge
from parsers.pages.detect import read_page
from tests.parsers.pages.samples import phpbb, vbulletin, xenforo

POSTS = [(11, "Ann", "<b>VOTE: Bob</b>"), (12, "Bob", "Why?")]
URL = "https://forum.example/x"


def read(html):
    return read_page(html.encode(), URL)


@pytest.mark.parametrize(
    ("forum", "address"),
    [
        (phpbb, "viewtopic.php?p={id}#p{id}"),
        (xenforo, "posts/{id}/"),
        (vbulletin, "showthread.php?p={id}#post{id}"),
    ],
)
def test_the_forum_is_detected(forum, address):
    page = read(forum(POSTS, following="next"))
    assert [(int(post.id), post.author, post.html) for post in page.posts] == POSTS
    assert {(post.author_id, post.edited, post.attached) for post in page.posts} == {
        ("7", False, False)
    }
    assert (page.first_url, page.next_url) == (None, "https://forum.example/next")
    assert page.post_url == f"https://forum.example/{address}"


def test_xenforo_times_edits_and_attachments():
    extra = (
        '<div class="message-lastEdit"><time class="u-dt" datetime="2028-01-01T00:00:00+0000">'
        '</time></div><section class="message-attachments"><img src="owl.png"></section>'
    )
    post = read(xenforo(POSTS, extra=extra)).posts[0]
    assert post.time == datetime(2027, 1, 3, 17, 0, 11, tzinfo=UTC)
    assert (post.edited, post.attached) == (True, True)


def test_xenforo_posts_that_await_approval_are_left_out():
    assert read(xenforo(POSTS, extra='<div class="messageNotice--moderated"></div>')).posts == []


def test_vbulletin_edits_and_attachments():
    extra = (
        '<div class="attachments"><img class="thumbnail" src="owl.png"></div>'
        '<blockquote class="postcontent lastedited">Edited</blockquote>'
    )
    post = read(vbulletin(POSTS, extra=extra)).posts[0]
    assert (post.html, post.edited, post.attached) == (POSTS[0][2], True, True)


def test_a_post_left_open_takes_nothing_from_the_next():
    page = xenforo(POSTS).replace("</div></article><article", "<article")
    page = page.replace("Why?</div></article>", 'Why?</div></article><p class="message-lastEdit">')
    assert [(post.html, post.edited) for post in read(page).posts] == [
        (POSTS[0][2], False),
        ("Why?", True),
    ]


@pytest.mark.parametrize(
    ("name", "declared", "encoding"),
    [
        ("Zoë’s", "ISO-8859-1", "cp1252"),
        ("Юлия", "windows-1251", "cp1251"),
        ("さくら", "Shift_JIS", "shift_jis"),
        ("Zoë", "ISO-8859-1", "utf-8"),
        ("Zoë", "utf-8", "utf-16"),
        ("Zoë", "no-such-encoding", "cp1252"),
    ],
)
def test_a_page_in_any_encoding(name, declared, encoding):
    page = phpbb([(1, name, "Hi")], head=f'<meta charset="{declared}">')
    assert read_page(page.encode(encoding)).posts[0].author == name


@pytest.mark.parametrize(
    ("page", "complaint"),
    [
        ('<body id="phpbb"><form id="login"></form>', "login page"),
        ('<html id="XF" data-template="login">', "login page"),
        ('<html id="vbulletin_html"><p class="standard_error"><input type="password">', "login"),
        ('<title>Sign in</title><input type="password">', "login page"),
        ("<title>Just a moment...</title>", "bot challenge"),
        ('<form id="challenge-form">', "bot challenge"),
        ("<p>Hello</p>", "unknown forum or theme"),
        ("", "unknown forum or theme"),
        (xenforo(POSTS).replace("bbWrapper", "other"), "unknown XenForo theme: post 11"),
        (vbulletin(POSTS).replace("username", "other"), "unknown vBulletin theme: post 11"),
        ("<![ x", "unknown forum|not HTML"),
        (xenforo(POSTS, following="http://[x"), "not valid addresses"),
    ],
    ids=range(12),
)
def test_a_page_without_a_thread_says_what_it_is(page, complaint):
    with pytest.raises(ParseError, match=complaint):
        read(page)


def test_a_huge_page_is_refused():
    with pytest.raises(TooLarge):
        read_page(b" " * 20_000_001)
