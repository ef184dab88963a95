"""Under `trust = "approve"`, each flip waits for the moderator."""

import pytest


@pytest.mark.parametrize("slip", ["unvote Evee", "void 9999", "viod 9", "strike Bob", "Hi, void 9"])
def test_approval_does_not_follow_a_failed_correction(harness, slip):
    day = harness(trust="approve").begin()
    day.lynch("Eve")
    assert "A command before it failed" in day.mod(f"Hi bot,\n{slip}\napprove\nThanks")
    assert "Eve" in day.living


class TestApprove:
    @pytest.fixture
    def day(self, harness):
        return harness(trust="approve").begin()

    def test_a_flip_waits_for_the_word(self, day):
        day.lynch("Bob")
        day.wait(days=4)
        assert day.locked
        assert not any("Mafia Goon." in post for post in day.posts()[2:])
        assert day.told("Mod").count("Waiting for you") == 1
        day.mod("approve")
        assert "Mafia Goon" in day.last_post()

    def test_a_correction_needs_a_new_approval(self, day):
        day.deadline()
        day.send("Bob", "kill Eve")
        day.deadline()
        day.mod("order Bob: kill Fay\napprove")
        assert day.phase == "night 1"
        day.mod("approve")
        assert (day.phase, "Fay" in day.living) == ("day 2", False)

    def test_unvoting_the_hammer_reopens_the_day(self, day):
        day.vote("Eve", "Ann", "Bob", "Cal", "Dee", "Fay")
        assert "The hammer no longer stands" in day.mod("unvote Bob")
        assert not day.locked
        assert "Eve (4): Ann, Cal, Dee, Fay" in day.count()

    def test_the_final_count_is_the_count_at_the_hammer(self, day):
        day.vote("Eve", "Ann", "Bob", "Cal", "Dee", "Fay")
        day.mod("modkill Ann")
        day.mod("approve")
        assert "Eve (5): Ann, Bob, Cal, Dee, Fay" in day.last_post()
        assert "Eve was lynched" in day.last_post()

    def test_a_hammered_player_who_is_modkilled_dies_once(self, day):
        day.lynch("Eve")
        day.mod("modkill Eve")
        day.poll()
        assert day.phase == "night 1"
        assert [death.seat for death, _ in day.state.deaths] == [4]
        assert "it now takes" not in day.posts()[-2]
