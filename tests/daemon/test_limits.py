"""Every post and PM keeps within the forum's limits, and none is stuck on one for ever."""

import re

import pytest

from modbot.forums.practice import Practice
from modbot.forums.protocol import Limits, RejectedError, Unreachable
from modbot.host.outgoing.opening_post import largest_post
from modbot.host.state.outbox import unpack
from modbot.render.fitting import length
from tests.host.faulty_forum import Faults
from tests.host.harness import game_settings

TAGS = frozenset({"b", "i", "color", "size", "quote", "url"})
LIMITS = {
    "max_post_urls=5": Limits(60_000, max_links=5, tags=TAGS),
    "allow_post_links=0": Limits(60_000, max_links=0, tags=TAGS - {"url"}),
    "max_post_font_size=120": Limits(60_000, max_font_size=120, tags=TAGS),
    "max_post_chars=600": Limits(600, tags=TAGS),
}
NO_LIMITS = Limits(60_000, tags=TAGS)


def allows(limits, text):
    sizes = map(int, re.findall(r"\[size=(\d+)", text))
    return (
        length(text, "bbcode") <= limits.max_length
        and (limits.max_links is None or text.count("[url=") <= limits.max_links)
        and max(sizes, default=0) <= (limits.max_font_size or 200)
    )


class StrictBoard:
    """Makes a forum that refuses texts past `enforced`, and tells of that after a refusal."""

    def __init__(self, limits, *, tells=True):
        self.enforced, self.told, self.tells, self.refusals = limits, limits, tells, 0

    def __call__(self, board, account):
        forum = Practice(board, account)
        forum.limits = lambda section, thread: self.told
        for method, place in (("start_thread", 2), ("reply", 1), ("edit", 2), ("send", 2)):
            setattr(forum, method, self._checked(getattr(forum, method), place))
        return forum

    def _checked(self, write, place):
        def checked(*arguments, **options):
            if not allows(self.enforced, arguments[place]):
                self.refusals += 1
                self.told = self.enforced if self.tells else self.told
                raise RejectedError("the board refuses the text")
            return write(*arguments, **options)

        return checked


def hammer(day):
    day.vote("Ann", "Hal", "Ivy")
    day.lynch("Ivy")
    day.wait(minutes=1)


@pytest.mark.parametrize("limits", LIMITS.values(), ids=LIMITS)
def test_a_game_is_written_within_known_limits(harness, limits):
    board = StrictBoard(limits)
    game = harness(forum=board)
    game.poll(4)
    hammer(game.begin())
    assert "Ivy was lynched" in "".join(game.posts())
    assert (board.refusals, game.store.outbox.unsent("mini-1")) == (0, [])


@pytest.mark.parametrize("limits", LIMITS.values(), ids=LIMITS)
def test_a_limit_that_appears_at_the_hammer_holds_nothing_up(harness, limits):
    board = StrictBoard(NO_LIMITS)
    day = harness(forum=board).begin()
    board.enforced = limits
    hammer(day)
    assert "".join(day.posts()).count("Ivy was lynched") == 1
    assert (board.refusals, day.store.outbox.unsent("mini-1")) == (1, [])
    assert day.state.stage.deadline


def test_a_limit_that_the_forum_cannot_name_is_met_with_a_plainer_post(harness):
    board = StrictBoard(NO_LIMITS, tells=False)
    day = harness(forum=board).begin()
    board.enforced = LIMITS["max_post_urls=5"]
    hammer(day)
    assert "Ivy was lynched" in day.last_post()


def test_an_unlock_waits_for_the_whole_of_a_post_that_is_split_late(night, faults):
    faults.before["reply"] = [Unreachable("the forum is down")]
    night.board.message("Bob", "ModBot", "kill Eve")
    night.clock.sleep((night.state.stage.deadline - night.clock.now()).total_seconds())
    night.poll(1)
    faults.limits["max_length"], faults.calls[:] = 400, []
    night.wait(minutes=30)
    writes = [call[0] for call in faults.calls if call[0] in ("reply", "set_locked")]
    assert writes.count("reply") > 1
    assert (writes[-1], night.locked) == ("set_locked", False)


def test_a_post_that_the_first_release_was_sending_is_not_sent_again(harness):
    faults = Faults()
    day = harness(forum=faults).begin()
    faults.before["reply"] = [Unreachable("timed out")]
    day.store.mod_commands.add("mini-1", "announce Hello")
    day.poll(1)
    [row] = day.store.outbox.unsent("mini-1")
    sent = f"{unpack(row).text}\n\n[size=85]ref {row.reference}[/size]"
    day.board.post("ModBot", day.thread, sent)
    day.restart()
    day.wait(minutes=30)
    assert "".join(day.posts()).count("Hello") == 1
    assert not day.state.paused
    assert not day.store.outbox.unsent("mini-1")


@pytest.mark.parametrize("limits", [NO_LIMITS, Limits(3000, max_links=5, tags=TAGS)])
def test_no_post_is_longer_than_the_one_that_doctor_previews(harness, limits):
    settings = game_settings()
    day = harness(settings, forum=StrictBoard(limits)).begin()
    hammer(day)
    longest = max(len(post.text) for post in day.board.posts(day.thread))
    preview = largest_post(settings, Practice.traits, limits)
    assert allows(limits, preview)
    assert longest - len(preview) == 53, "only the stamp and the reference are missing"
