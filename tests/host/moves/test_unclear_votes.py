"""An unclear vote is not counted, and holds the day only if it could change the result."""

from datetime import timedelta

import pytest

from tests.host.harness import CAST, NAMES

LOOK_ALIKES = dict(zip(("Alan", "Alice", *list(CAST)[2:]), CAST.values(), strict=True))


class TestDoubts:
    @pytest.fixture
    def day(self, harness):
        names = ("Alan", "Alice", *list(CAST)[2:])
        return harness(deal=dict(zip(names, CAST.values(), strict=True))).begin()

    def test_a_doubt_leaves_the_earlier_vote_and_asks_the_voter(self, day):
        day.vote("Eve", "Cal")
        day.say("Cal", "[b]VOTE: al[/b]")
        text = day.count()
        assert "Eve (1): Cal" in text
        assert "is unclear (Alan or Alice?)" in text
        assert "Was it Alan or Alice?" in day.told("Cal")

    def test_a_settled_doubt_counts_from_its_own_post(self, day):
        post = day.say("Cal", "[b]VOTE: al[/b]")
        day.vote("Alan", "Eve")
        day.mod(f"settle {post} as Alan")
        assert "Alan (2): Cal, Eve" in day.count()

    def test_a_taught_nickname_is_understood(self, day):
        day.mod("nickname Alice as Wonder")
        day.say("Cal", "[b]VOTE: wonder[/b]")
        assert "Alice (1): Cal" in day.count()

    def test_a_possible_hammer_locks_and_waits(self, day):
        day.vote("Alan", "Dee", "Eve", "Fay", "Gus")
        post = day.say("Cal", "[b]VOTE: al[/b]")
        day.wait(days=3)
        assert (day.locked, day.phase, len(day.living)) == (True, "day 1", 9)
        assert day.told("Mod").count("The day is locked until you rule") == 1
        day.mod(f"settle {post} as Alan")
        assert "Alan" not in day.living

    def test_a_dismissed_doubt_reopens_the_day_with_its_time(self, day):
        day.vote("Alan", "Dee", "Eve", "Fay", "Gus")
        day.say("Cal", "[b]VOTE: al[/b]")
        day.wait(days=3)
        day.mod("approve")
        assert not day.locked
        assert day.state.stage.deadline - day.clock.now() > timedelta(hours=47)

    def test_a_hammer_that_a_doubt_could_undo_waits(self, day):
        day.vote("Eve", "Cal")
        post = day.say("Cal", "[b]VOTE: al[/b]")
        day.vote("Eve", "Alan", "Alice", "Dee", "Fay")
        assert day.locked
        assert "Eve" in day.living
        day.mod(f"settle {post} as Alice")
        assert not day.locked
        assert "Eve (4)" in day.count()

    def test_a_doubt_that_changes_nothing_holds_nothing(self, day):
        day.say("Cal", "[b]VOTE: al[/b]")
        day.vote("Eve", "Alan", "Alice", "Dee", "Fay", "Gus")
        assert "Eve" not in day.living


@pytest.mark.parametrize("order", ["approve", "void {post}"])
def test_dismissing_a_doubt_keeps_the_unvote_beside_it(harness, order):
    day = harness(deal=LOOK_ALIKES).begin()
    day.vote("Alan", "Eve")
    post = day.say("Eve", "[b]UNVOTE[/b] [b]VOTE: al[/b]")
    day.vote("Alan", "Cal", "Dee", "Fay", "Gus")
    day.mod(order.format(post=post))
    day.mod("vote Hal for Ivy")
    assert "Alan (4): Cal, Dee, Fay, Gus" in day.count()


def test_with_no_moderator_a_doubt_holds_the_day_for_one_day(harness):
    day = harness(moderators=()).begin()
    day.vote("Cal", "Ann", "Bob", "Dee", "Eve")
    day.say("Gus", "[b]VOTE: pizza[/b]")
    day.deadline()
    day.wait(hours=23)
    assert (day.phase, day.locked) == ("day 1", True)
    day.wait(hours=2)
    assert (day.phase, "Cal" in day.living) == ("night 1", True)


def test_a_halt_does_not_show_who_has_a_hidden_threshold(harness):
    deal = dict.fromkeys(NAMES[:8], "Citizen") | {"Ann": "Prime Suspect", "Bob": "Killer"}
    halts = []
    for target in ("Ann", "Fay"):
        day = harness(setup="ghostface", deal=deal).begin()
        day.vote(target, "Bob", "Cal", "Dee")
        day.say("Gus", "[b]LYNCH pizza[/b]")
        day.deadline()
        halts.append(day.state.stage.halt)
    assert halts == ["doubt", "doubt"]


def test_a_halt_does_not_show_who_is_a_doublevoter(harness):
    deal = dict.fromkeys(NAMES[:8], "VT") | {"Ann": "Doublevoter", "Bob": "Goon"}
    halts = []
    for voter in ("Ann", "Fay"):
        day = harness(setup="normal", deal=deal).begin()
        day.vote("Hal", voter, "Cal", "Dee")
        assert "Hal (3)" in day.count()
        day.say("Gus", "[b]LYNCH pizza[/b]")
        day.deadline()
        halts.append(day.state.stage.halt)
    assert halts == ["doubt", "doubt"]
