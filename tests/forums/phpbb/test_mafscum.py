"""Reading and locking in MafiaScum's mafScum style, and the site's own habits."""

from datetime import UTC, datetime
from urllib.parse import parse_qs

import pytest

from modbot.forums.protocol import Member, NeedsHumanError, Unreachable
from modbot.gamefile import Settings
from modbot.host import subjects
from modbot.host.state.references import hidden, reference_in
from tests.forums.phpbb import fake_board
from tests.forums.phpbb.fake_board import MafScumTopic, post, topic_page
from tests.forums.phpbb.stage import page, staged
from tests.forums.phpbb.test_locks import TopicModeration


def read(html):
    with staged(lambda _: page(html)) as forum:
        return forum.read("1", None)


@pytest.mark.parametrize("length", [1, 10, 11, 20, 35])
def test_every_page_is_read_and_every_post_is_found_again(length):
    with staged(MafScumTopic(length)) as forum:
        new = forum.read("1", None)
        again = forum.reread("1", [str(length)])
    assert [(int(p.id), p.position) for p in new.posts] == [(n + 1, n) for n in range(length)]
    assert (new.length, new.page_size) == (length, 10 if length > 10 else None)
    assert (again.gone, again.posts[-1].id) == ({}, str(length))


def test_the_page_size_is_learnt_after_a_restart_on_the_second_of_two_pages():
    topic = MafScumTopic(14)
    with staged(topic) as forum:
        cursor = forum.read("1", None).cursor
    with staged(topic) as forum:
        new = forum.read("1", cursor)
    assert (new.length, new.page_size) == (14, 10)


def test_mafiascum_is_read_two_hundred_posts_at_a_time():
    topic = MafScumTopic(230, page_size=25)
    topic.numbered = True
    with staged(topic) as forum:
        new = forum.read("1", None)
    assert (len(new.posts), new.page_size, topic.requests) == (230, 25, 3)


@pytest.mark.parametrize("locked", [True, False])
def test_a_lock_is_seen(locked):
    assert read(topic_page(post(1), locked=locked)).locked is locked


def test_a_closed_board_is_noticed():
    with pytest.raises(Unreachable, match="closed"):
        read('<div class="board-disabled"></div>' + topic_page(post(1)))


def test_a_bump_is_no_edit():
    notice = '<div class="notice"><div><div><i></i></div><p{}>by <a>Ann</a></p></div></div>'
    bumped = post(1, after=notice.format(""))
    edited = post(2, after=notice.format(' class="leading-relaxed"'))
    posts = read(topic_page(bumped + edited)).posts
    assert [(post.edited, post.editor) for post in posts] == [(False, None), (True, "Ann")]


def test_an_unread_deleted_post_is_not_visible():
    deleted = post(2, after='<div class="post-notice deleted"></div>')
    assert [post.id for post in read(topic_page(post(1) + deleted)).posts] == ["1"]


def test_the_forums_moderators_are_staff():
    foot = '<p class="moderators-content"><a href="viewprofile?u=9"></a></p>'
    posts = read(topic_page(post(1) + post(2, user=9)) + foot).posts
    assert [post.staff for post in posts] == [False, True]


@pytest.mark.parametrize(("position", "staff"), [(0, True), (None, False)])
def test_the_vote_counters_id_is_staff_only_on_mafiascum(position, staff):
    assert read(topic_page(post(1, user=35786, position=position))).posts[0].staff is staff


class HiddenLock(TopicModeration):
    """Shows a topic moderator's lock only in style 2."""

    def __init__(self, styles):
        super().__init__()
        self._other_pages = fake_board.FakeBoard(styles=styles)

    def __call__(self, request):
        if request.method == "POST" or request.url.params.get("style") == "2":
            return super().__call__(request)
        return self._other_pages(request)


def test_a_topic_moderator_locks_in_a_style_that_shows_the_lock():
    server = HiddenLock(styles=("3", "2"))
    with staged(server) as forum:
        for wanted in (True, False):
            forum.set_locked("1", wanted)
            assert server.locked is wanted


def test_with_no_such_style_the_error_names_it():
    with staged(HiddenLock(styles=())) as forum, pytest.raises(NeedsHumanError, match="mafScum"):
        forum.set_locked("1", True)


def test_a_vla_ends_when_the_activity_overview_says():
    def row(user, end):
        box = f'<td><input name="address_list[u][{user}]"></td>'
        return f"<tr>{box}<td>March 01 2026</td><td><dfn>V/LA Ends:</dfn>{end}</td></tr>"

    rows = row(3, "January 09 2027") + row(4, "")

    def server(request):
        if request.url.path.endswith("app.php/activity_overview/1"):
            return page(f'<form class="activity-overview"><table>{rows}</table></form>')
        return page(topic_page(post(1, position=0)))

    with staged(server) as forum:
        assert forum.absences("1") == {"3": datetime(2027, 1, 9, 23, 59, tzinfo=UTC)}


def test_no_other_board_is_asked_for_an_activity_overview():
    topic = MafScumTopic(3)
    with staged(topic) as forum:
        forum.read("1", None)
        assert (forum.absences("1"), topic.requests) == ({}, 1)


def test_a_subject_that_the_site_cuts_at_sixty_keeps_its_game_and_its_reference():
    kept = []

    def server(request):
        if request.method == "GET":
            return page('<form id="postform"><input name="address_list[u][3]"></form>')
        kept.append(parse_qs(request.content.decode())["subject"][0][:60])
        return page('<div id="message"><a href="?mode=view"></a></div>')

    name = "The Long Dark Night of the Lighthouse Keeper"
    settings = Settings(id="night", name=name, setup="classic", forum="phpbb")
    reference = "0123456789"
    with staged(server) as forum:
        forum.send(Member("3", "Ann"), subjects.subject(settings) + hidden(reference), "Hello")
    assert reference_in(kept[0]) == reference
    assert subjects.names_game(f"Re: {kept[0]}"[:60], settings)
