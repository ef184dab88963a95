import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from modbot.forums.phpbb.cursor import Checkpoint, Cursor
from modbot.forums.protocol import NeedsHumanError
from tests.forums.phpbb.fake_board import MafScumTopic
from tests.forums.phpbb.stage import Topic, page, staged

DEEDS = st.tuples(st.sampled_from(["post", "queue", "approve", "delete"]), st.integers(0, 99))
STYLES = st.sampled_from([Topic, MafScumTopic])


def numbers(posts):
    return [int(post.id) for post in posts]


def play(topic, deed, which):
    if deed in {"post", "queue"}:
        topic.add(queued=deed == "queue")
    elif deed == "approve" and topic.queued:
        topic.queued.remove(sorted(topic.queued)[which % len(topic.queued)])
    elif deed == "delete" and len(topic.posts) > 1:
        topic.queued.discard(topic.posts.pop(1 + which % (len(topic.posts) - 1)))


@settings(max_examples=40)
@given(st.lists(st.lists(DEEDS, max_size=6), max_size=8), st.booleans(), STYLES)
def test_every_visible_post_is_returned_in_order(rounds, sees_queue, style):
    topic, seen, cursor = style(4, sees_queue, page_size=3), set(), None
    with staged(topic) as forum:
        for deeds in [[], *rounds]:
            # Without sight of the queue, an approval and a deletion can cancel out in one round.
            blind = not sees_queue and any(deed == "approve" for deed, _ in deeds)
            for deed, which in deeds:
                if not (blind and deed == "delete"):
                    play(topic, deed, which)
            reading = forum.read("1", cursor)
            returned, cursor = numbers(reading.posts), reading.cursor
            seen.update(returned)
            assert returned == sorted(set(returned) - topic.queued)
            assert seen >= set(topic.posts) - topic.queued
            assert set(numbers(reading.queued)) == (topic.queued if sees_queue else set())


def test_a_deletion_between_two_pages_loses_no_post():
    topic = Topic(30)

    def deleting(request):
        if topic.requests == 1:
            del topic.posts[3:5]
        return topic(request)

    with staged(deleting) as forum:
        assert set(numbers(forum.read("1", None).posts)) >= set(topic.posts)


def test_a_recent_deletion_does_not_reread_the_topic():
    topic = Topic(200)
    with staged(topic) as forum:
        cursor = forum.read("1", None).cursor
        topic.posts.remove(199)
        topic.add()
        topic.requests = 0
        assert numbers(forum.read("1", cursor).posts)[-1] == 201
    assert topic.requests <= 4


def test_a_released_cursor_still_resumes():
    topic = Topic(20_002)
    with staged(topic) as forum:
        reading = forum.read("1", '{"marks":[[9,"10"],[20000,"20001"]],"queued":[]}')
    assert (numbers(reading.posts), topic.requests) == ([20_001, 20_002], 1)


def test_the_cursor_stays_small():
    cursor = Cursor()
    for offset in range(20_000):
        cursor.advance(Checkpoint(offset, str(offset)))
    assert len(cursor.marks) <= 16


class Miscounted(Topic):
    """phpBB counts the second half of a topic from its end, by a stored total that can be wrong."""

    def __init__(self, error):
        super().__init__(45)
        self._error = error

    def window(self, shown, start):
        return super().window(shown, start - self._error if start > 20 else start)


def test_a_post_count_that_is_too_high_loses_no_post():
    with staged(Miscounted(+1)) as forum:
        assert numbers(forum.read("1", None).posts) == list(range(1, 46))


def test_a_post_count_that_hides_posts_is_an_obstacle():
    with staged(Miscounted(-2)) as forum, pytest.raises(NeedsHumanError, match="Resynchronise"):
        forum.read("1", None)


def test_a_post_that_misses_its_page_once_is_not_deleted():
    topic, answers = Topic(20), []

    def slipping(request):
        answers.append(request)
        if len(answers) == 1:
            request.url = request.url.copy_set_param("p", "11")
        return topic(request)

    with staged(slipping) as forum:
        again = forum.reread("1", ["10", "11"])
    assert (again.gone, again.covered, numbers(again.posts)[-1]) == ({}, 1, 10)


def test_a_post_moved_to_a_hidden_forum_is_gone():
    topic, denied = Topic(3), page('<div id="message"><p>Nein</p></div>', 403)
    with staged(lambda request: denied if "p" in request.url.params else topic(request)) as forum:
        assert forum.reread("1", ["2"]).gone == {"2": "unknown"}


def test_a_post_moved_to_another_topic_is_gone():
    with staged(Topic(3)) as forum:
        again = forum.reread("7", ["2"])
    assert (again.posts, again.gone) == ([], {"2": "staff"})
