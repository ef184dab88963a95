"""What the host may expect of any forum. Texts are fixed, since one leg replays cassettes."""

from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta

import pytest

from modbot.clock import FastClock
from modbot.forums.practice import Board, Practice
from modbot.forums.protocol import Member, NeedsHumanError, RejectedError
from modbot.render.dialects import DIALECTS
from parsers.body import bold_runs, own_text
from tests.forums.leg import Leg
from tests.forums.phpbb.leg import mafiascum_leg, phpbb_leg
from tests.forums.reddit.leg import reddit_leg

LONG_AGO = datetime(2020, 1, 1, tzinfo=UTC)
FAR_AHEAD = datetime(2037, 1, 1, tzinfo=UTC)
MAX_LAG = timedelta(seconds=30)


class PracticeCrowd:
    def __init__(self, board):
        self.board = board
        self.post = board.post
        self.message = board.message
        self.can_read = board.can_read

    def edit(self, player, thread, post, text):
        self.board.edit(player, post, text)

    def delete(self, player, thread, post):
        self.board.delete(player, post)

    def received(self, player):
        return [message.text for message in self.board.received(player)]


@contextmanager
def practice_leg(name):
    with closing(Board(None, FastClock(datetime(2026, 3, 2, tzinfo=UTC)))) as board:
        players = board.register("Ann").name, board.register("Bob").name
        forum, crowd = Practice(board, "ModBot"), PracticeCrowd(board)
        yield Leg(forum, crowd, "practice", "ModBot", players, private_section="private")


LEGS = {"practice": practice_leg, "phpbb": phpbb_leg, "reddit": reddit_leg}


@pytest.fixture(params=LEGS)
def leg(request):
    open_leg = LEGS.get(request.param, mafiascum_leg)
    with open_leg(request.node.originalname.removeprefix("test_")) as leg:
        yield leg


def texts(posts):
    return [own_text(post.html).strip() for post in posts]


def test_members(leg):
    ann = leg.forum.find_member(leg.players[0].swapcase())
    me = leg.forum.sign_in()
    assert (me.name, ann.name) == (leg.bot, leg.players[0])
    assert me.id != ann.id
    assert leg.forum.find_member("NobodyAtAll") is None


def test_reading(leg):
    forum, (ann, bob) = leg.forum, leg.players
    opening = forum.start_thread(leg.section, "Reading", "The day begins.")
    thread = opening.thread
    bold = DIALECTS[forum.traits.dialect].bold("VOTE: Bob")
    vote = leg.crowd.post(ann, thread, f"I have decided. {bold}")

    first = forum.read(thread, None)
    assert [(post.id, post.author) for post in first.posts] == [
        (opening.post, leg.bot),
        (vote, ann),
    ]
    assert bold_runs(first.posts[1].html) == ["VOTE: Bob"]
    assert first.posts[1].author_id == forum.find_member(ann).id
    assert first.posts[0].time == opening.time <= first.posts[1].time <= first.at + MAX_LAG

    answer = leg.crowd.post(bob, thread, "Why me?")
    count = forum.reply(thread, "One vote stands.", pin=forum.traits.pins)
    second = forum.read(thread, first.cursor)
    new = [post for post in second.posts if post.id not in {opening.post, vote}]
    assert [post.id for post in new] == [answer, count.post]
    assert texts(new) == ["Why me?", "One vote stands."]
    assert (count.thread, count.time) == (thread, new[1].time)
    assert second.at >= first.at
    assert len({forum.link(thread), forum.link(thread, vote), forum.link(thread, answer)}) == 3


def test_rereading(leg):
    forum, (ann, bob) = leg.forum, leg.players
    thread = forum.start_thread(leg.section, "Rereading", "The day begins.").thread
    edited = leg.crowd.post(ann, thread, "I trust Bob.")
    leg.crowd.edit(ann, thread, edited, "I never trusted Bob.")
    deleted = leg.crowd.post(bob, thread, "I am the goon.")
    leg.crowd.delete(bob, thread, deleted)

    waiting, posts, gone = [edited, deleted], {}, {}
    while waiting:
        rereading = forum.reread(thread, waiting)
        assert 1 <= rereading.covered <= len(waiting)
        posts |= {post.id: post for post in rereading.posts}
        gone |= rereading.gone
        waiting = waiting[rereading.covered :]
    assert texts([posts[edited]]) == ["I never trusted Bob."]
    assert deleted not in posts
    assert gone in ({deleted: "author"}, {deleted: "unknown"})
    assert deleted not in [post.id for post in forum.read(thread, None).posts]


def test_editing(leg):
    forum = leg.forum
    opening = forum.start_thread(leg.section, "Editing", "Day 1.")
    count = forum.reply(opening.thread, "No votes.")
    awkward = "[b]Ann_Lee[/b] **&amp;** <i>é</i>"
    forum.edit(opening.thread, count.post, DIALECTS[forum.traits.dialect].escape(awkward))
    title = "Editing: day 2" if forum.traits.retitles else None
    forum.edit(opening.thread, opening.post, "Day 2.", title=title)

    posts = forum.read(opening.thread, None).posts
    assert [text.replace("\u200b", "") for text in texts(posts)] == ["Day 2.", awkward]
    assert bold_runs(posts[1].html) == []


def test_locking(leg):
    forum = leg.forum
    thread = forum.start_thread(leg.section, "Locking", "The day begins.").thread
    forum.set_locked(thread, True)
    forum.set_locked(thread, True)
    forum.reply(thread, "Night falls.")
    night = forum.read(thread, None)
    assert (night.locked, texts(night.posts)[-1]) == (True, "Night falls.")

    forum.set_locked(thread, False)
    forum.reply(thread, "Dawn breaks.")
    assert forum.read(thread, None).locked is False


@pytest.mark.parametrize("leg", [*LEGS, "mafiascum"], indirect=True)
def test_private_topics(leg):
    forum, (ann, bob) = leg.forum, leg.players
    if leg.private_section is None:
        with pytest.raises(NeedsHumanError, match="no private topics"):
            forum.start_private_topic(leg.section, "Chat", "Welcome.")
        return
    opening = forum.start_private_topic(leg.private_section, "Chat", "Welcome. ref P3VT8CHA")
    topic = opening.thread

    def readers():
        return [name for name in (ann, bob, None) if leg.crowd.can_read(name, topic)]

    assert readers() == []
    assert forum.find_thread(leg.private_section, "P3VT8CHA") == opening
    forum.set_readers(topic, [forum.find_member(ann), forum.sign_in()])
    forum.set_readers(topic, [forum.find_member(ann)])
    assert readers() == [ann]
    leg.crowd.post(ann, topic, "KILL Bob")

    forum.set_locked(topic, True)
    forum.reply(topic, "Dawn.")
    forum.set_readers(topic, [forum.find_member(bob)])
    assert readers() == [bob]
    night = forum.read(topic, None)
    assert texts(night.posts) == ["Welcome. ref P3VT8CHA", "KILL Bob", "Dawn."]
    assert (night.locked, night.length) == (True, 3)

    forum.set_locked(topic, False)
    forum.release_topic(topic)
    assert readers() == [ann, bob, None]


def test_finding(leg):
    forum = leg.forum
    opening = forum.start_thread(leg.section, "Finding", "The day begins. ref K7QW2MZP")
    thread = opening.thread
    reply = forum.reply(thread, "No votes. ref H4XN8TRB")
    leg.crowd.post(leg.players[0], thread, "I can type ref H4XN8TRB and ref D9YC3VGL too.")

    assert forum.find_thread(leg.section, "K7QW2MZP") == opening
    assert forum.find_thread(leg.section, "D9YC3VGL") is None
    assert forum.find_reply(thread, "H4XN8TRB", opening.time) == reply
    assert forum.find_reply(thread, "D9YC3VGL", opening.time) is None


def test_receiving(leg):
    forum, (ann, bob) = leg.forum, leg.players
    leg.crowd.message(ann, leg.bot, "KILL Bob")
    leg.crowd.message(bob, leg.bot, "PROTECT Ann")
    assert not forum.read_mail(FAR_AHEAD).messages

    mail = forum.read_mail(LONG_AGO)
    first, second = mail.messages
    assert texts(mail.messages) == ["KILL Bob", "PROTECT Ann"]
    assert (first.sender, second.sender.name) == (forum.find_member(ann), bob)
    assert mail.complete
    assert first.time <= second.time <= mail.at + MAX_LAG

    forum.acknowledge([first.id])
    assert [message.id for message in forum.read_mail(LONG_AGO).messages] == [second.id]
    forum.acknowledge([first.id, second.id])
    assert not forum.read_mail(LONG_AGO).messages


def test_sending(leg):
    forum, ann = leg.forum, leg.players[0]
    forum.send(forum.find_member(ann), "Your role ref W5PJ6SDF", "You are the Cop.")
    assert "You are the Cop." in leg.crowd.received(ann)[-1]
    assert forum.was_sent("W5PJ6SDF")
    assert not forum.was_sent("B2LM7QXA")
    with pytest.raises(RejectedError):
        forum.send(Member("999999", "NobodyAtAll"), "Your role", "You are the Goon.")


def test_examining(leg):
    findings = leg.forum.examine(leg.section, None, [leg.players[0], "NobodyAtAll"])
    [problem] = [finding for finding in findings if finding.verdict == "problem"]
    assert "NobodyAtAll" in problem.subject + problem.detail
    with pytest.raises(NeedsHumanError):
        leg.forum.read("999999", None)
