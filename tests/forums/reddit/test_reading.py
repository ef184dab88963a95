from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from modbot.errors import InputError
from modbot.forums.protocol import Throttled, Unreachable
from modbot.forums.reddit import Reddit, read_url
from tests.forums.reddit.leg import START, reddit_leg
from tests.forums.reddit.stand_in import praw_ini
from tests.forums.reddit.world import BOT


def ids(reading):
    return [post.id for post in reading.posts]


def chatter(world, thread, comments, seconds=0):
    posted = []
    for _ in range(comments):
        world.clock.sleep(seconds)
        posted.append(world.post("Ann", thread, "Talk."))
    return posted


def walked(reddit):
    return any(request.startswith("GET comments/") for request in reddit.requests)


def test_the_first_reading_has_every_comment_at_any_depth_in_order(reddit, world, forum, thread):
    reddit.tree_size, reddit.tree_depth = 7, 3
    posted = chatter(world, thread, 130)
    for _ in range(25):
        posted.append(world.post("Bob", thread, "Deeper.", parent=posted[-1]))
    posted += [world.post("Cy", thread, "Aside.", parent=parent) for parent in posted[:20]]
    assert ids(forum.read(thread, None)) == [f"t3_{thread}", *posted]
    assert "POST api/morechildren" in reddit.requests
    assert any("/_/" in request for request in reddit.requests)


def test_time_orders_comments_before_their_ids_do(world, forum, thread):
    first, second = chatter(world, thread, 2, seconds=5)
    world.comments[second].created -= 8
    assert ids(forum.read(thread, None))[1:] == [second, first]


def test_comments_that_a_stub_withholds_are_looked_up(reddit, world, forum, thread):
    reddit.tree_size = 2
    posted = chatter(world, thread, 5)
    reddit.fail("api/morechildren", 200, body={"json": {"errors": [], "data": {"things": []}}})
    assert ids(forum.read(thread, None))[1:] == posted


def test_an_author_named_without_an_id_is_looked_up_once(reddit, world, forum, thread):
    reddit.tree_size = 0
    things = [world.comments[comment].thing() for comment in chatter(world, thread, 2)]
    for thing in things:
        del thing["data"]["author_fullname"]
    reddit.fail("api/morechildren", 200, body={"json": {"errors": [], "data": {"things": things}}})
    authors = [post.author_id for post in forum.read(thread, None).posts[1:]]
    assert authors == [f"t2_{world.account('Ann').id}"] * 2
    assert reddit.requests.count("GET user/Ann/about") == 1


@pytest.mark.parametrize("seconds", [0, 30])
def test_a_quiet_poll_of_5000_comments_costs_three_requests(reddit, world, forum, thread, seconds):
    posted = chatter(world, thread, 5000, seconds)
    reading = forum.read(thread, None)
    assert ids(reading)[1:] == posted
    assert len(reddit.requests) == 49
    for pause in (0, 60, 3600):
        world.clock.sleep(pause)
        reddit.requests.clear()
        reading = forum.read(thread, reading.cursor)
        forum.read_mail(START)
        assert forum.reread(thread, posted).covered == 100
        assert len(reddit.requests) == 3


def test_the_listing_is_paged_back_to_the_cursor_and_no_further(reddit, world, forum, thread):
    chatter(world, thread, 400, seconds=60)
    cursor = forum.read(thread, None).cursor
    new = chatter(world, thread, 250, seconds=1)
    reddit.requests.clear()
    assert ids(forum.read(thread, cursor))[-250:] == new
    assert reddit.requests == ["GET r/ForumMafia/comments"] * 3


def test_a_gap_past_the_end_of_the_listing_walks_the_tree_once(reddit, world, forum, thread):
    cursor = forum.read(thread, None).cursor
    buried = chatter(world, thread, 3, seconds=1)
    chatter(world, world.submit("Bob", "Off topic", "Chat."), 1000, seconds=1)
    world.clock.sleep(1)
    reddit.requests.clear()
    reading = forum.read(thread, cursor)
    assert ids(reading)[1:] == buried
    assert walked(reddit)
    reddit.requests.clear()
    forum.read(thread, reading.cursor)
    assert len(reddit.requests) == 1


def test_a_cursor_outlives_a_restart_and_its_own_comment(reddit, world, forum, thread, clock):
    [last] = chatter(world, thread, 1)
    cursor = forum.read(thread, None).cursor
    world.delete("Ann", thread, last)
    new = chatter(world, thread, 2, seconds=1)
    reddit.requests.clear()
    assert ids(Reddit(BOT, clock).read(thread, cursor)) == new
    assert not walked(reddit)


@pytest.mark.parametrize("newer", [5, 250])
def test_a_comment_that_enters_the_listing_late_is_not_lost(world, forum, thread, clock, newer):
    chatter(world, thread, 5, seconds=3600)
    cursor = forum.read(thread, None).cursor
    late = world.post("Bob", thread, "**VOTE: Ann**", late=500)
    chatter(world, thread, newer, seconds=1)
    reading = forum.read(thread, cursor)
    assert late not in ids(reading)
    clock.sleep(3600)
    reading = forum.read(thread, reading.cursor)
    chatter(world, thread, 1)
    assert late in ids(forum.read(thread, reading.cursor))


@settings(max_examples=15)
@given(
    st.lists(st.tuples(st.integers(0, 130), st.integers(0, 900), st.integers(0, 600)), max_size=5)
)
def test_no_comment_is_lost_however_polls_and_lags_fall(bursts):
    with reddit_leg("lags") as leg:
        forum, world = leg.forum, leg.crowd
        thread = world.submit(BOT, "Day 1", "The day begins.")
        reading, seen = forum.read(thread, None), set()
        for comments, pause, late in [*bursts, (0, 600, 0), (0, 0, 0)]:
            world.post("Bob", thread, "Slow.", late=late)
            chatter(world, thread, comments)
            world.clock.sleep(pause)
            reading = forum.read(thread, reading.cursor)
            seen.update(ids(reading))
        assert seen >= world.comments.keys()


def test_games_in_one_subreddit_see_only_their_own(world, forum, thread):
    other = world.submit(BOT, "Another game", "Day 1.")
    cursors = {each: forum.read(each, None).cursor for each in (thread, other)}
    posted = {each: chatter(world, each, 120, seconds=1) for each in cursors}
    assert {each: ids(forum.read(each, cursors[each])) for each in cursors} == posted


def test_a_walk_cut_short_goes_on_from_where_it_was(reddit, world, forum, thread, clock):
    posted = chatter(world, thread, 700)
    reddit.allowance = 3
    with pytest.raises(Throttled):
        forum.read(thread, None)
    clock.sleep(601)
    meanwhile = world.post("Bob", thread, "Meanwhile.")
    reddit.allowance = 100
    reddit.fail("api/morechildren", 503)
    with pytest.raises(Unreachable):
        forum.read(thread, None)
    reading = forum.read(thread, None)
    assert ids(reading)[1:] == posted
    assert reading.at <= START
    assert reddit.requests.count(f"GET comments/{thread}") == 1
    assert meanwhile in ids(forum.read(thread, reading.cursor))


def test_readings_go_by_the_servers_clock(reddit, thread, clock):
    forum = Reddit(BOT, type(clock)(START + timedelta(days=9)))
    assert forum.read(thread, None).at == forum.read_mail(START).at == START - timedelta(seconds=15)


def test_a_filtered_comment_is_queued_until_approved(world, forum, thread):
    cursor = forum.read(thread, None).cursor
    held = world.post("Bob", thread, "**VOTE: Ann**")
    world.comments[held].filtered = True
    for _ in range(3):
        chatter(world, thread, 110, seconds=60)
        reading = forum.read(thread, cursor)
        cursor = reading.cursor
        assert [post.id for post in reading.queued] == [held]
        assert held not in ids(reading)
    world.comments[held].filtered = False
    reading = forum.read(thread, cursor)
    assert (held in ids(reading), reading.queued) == (True, [])


@pytest.mark.parametrize("moderating", [True, False])
def test_rereading_tells_who_removed_what(reddit, world, forum, thread, moderating):
    if not moderating:
        world.submissions[thread].subreddit.moderators.clear()
    deleted, removed, omitted = chatter(world, thread, 3)
    orphan = world.post("Bob", thread, "Goodbye.")
    typed = [world.post("Cy", thread, text) for text in ("[deleted]", "[removed]")]
    world.delete("Ann", thread, deleted)
    world.comments[removed].removed_by = "Mo"
    world.account("Bob").deleted = True
    reddit.omitted.add(omitted)

    rereading = forum.reread(thread, [deleted, removed, omitted, orphan, *typed])
    assert rereading.gone == {deleted: "author", removed: "staff"}
    assert ids(rereading) == [orphan, *typed]
    assert rereading.covered == 6
    assert (rereading.posts[0].author_id, "Goodbye." in rereading.posts[0].html) == (None, True)
    assert ids(forum.read(thread, None))[1:] == [omitted, orphan, *typed]


def test_an_early_edit_shows_only_in_the_text(world, forum, thread, clock):
    early, late = chatter(world, thread, 2)
    world.edit("Ann", thread, early, "Changed.")
    clock.sleep(181)
    world.edit("Ann", thread, late, "Changed.")
    posts = forum.reread(thread, [early, late]).posts
    assert [(post.edited, "Changed." in post.html) for post in posts] == [
        (False, True),
        (True, True),
    ]


def test_the_opening_post_is_not_mistaken_for_a_comment_with_its_number(world, forum, thread):
    assert chatter(world, thread, 1) == [thread]
    posts = forum.reread(thread, [f"t3_{thread}", thread]).posts
    assert [post.author for post in posts] == [BOT, "Ann"]


@pytest.mark.parametrize(
    ("text", "attached"),
    [
        ("https://preview.redd.it/abc123.png?width=640", True),
        ("![gif](giphy|abc123)", True),
        ("![img](emote|t5_abc|1234)", False),
        ("https://example.org/rules", False),
    ],
)
def test_uploads_and_gifs_are_attached_and_emotes_are_not(world, forum, thread, text, attached):
    assert forum.reread(thread, [world.post("Ann", thread, text)]).posts[0].attached is attached


def test_a_distinguished_comment_is_the_staffs(world, forum, thread):
    official, _ = chatter(world, thread, 2)
    world.comments[official].distinguished = "moderator"
    assert [post.staff for post in forum.read(thread, None).posts[1:]] == [True, False]


def test_an_address_is_read_with_an_apps_keys_alone_through_pauses(reddit, world, thread, clock):
    reddit.ini.write_text(praw_ini(reddit.url, "anything", username=None, password=None))
    posted = chatter(world, thread, 500)
    reddit.allowance = 2
    posts = read_url(f"https://old.reddit.com/r/ForumMafia/comments/{thread}/day_1/", clock)
    assert [post.id for post in posts[1:]] == posted
    assert clock.now() > START


def test_a_share_link_is_refused_with_the_mend(reddit):
    with pytest.raises(InputError, match="copy its address"):
        read_url("https://www.reddit.com/r/ForumMafia/s/AbC123")
    assert not reddit.requests
