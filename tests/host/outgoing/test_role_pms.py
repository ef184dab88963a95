"""Role PMs and night results reach whoever holds the seat."""

from modbot.forums.protocol import RejectedError
from tests.host.faulty_forum import Faults
from tests.host.harness import CAST


def test_a_result_goes_to_whoever_holds_the_seat_by_then(night, faults):
    night.send("Cal", "check Bob")
    faults.refuses["Cal"] = RejectedError("messages are switched off")
    before = len(night.posts())
    night.deadline()
    assert len(night.posts()) == before + 1
    assert "Stuck: a private message to Cal" in night.told("Mod")
    night.mod("replace Cal with Ned")
    night.mod("retry all")
    assert "Bob is Scum" in night.told("Ned")
    assert "Bob is Scum" not in night.told("Cal")


def test_where_consent_is_needed_roles_wait_for_it(harness):
    game = harness(forum=Faults(needs_consent=True))
    game.poll(3)
    assert not any(game.inbox(name) for name in CAST)
    assert "Town Doctor" in game.send("Ann", "hello")
    assert "hello" not in game.told("Mod")


def test_a_player_who_refuses_messages_is_told_another_way(harness):
    faults = Faults()
    faults.refuses["Ann"] = RejectedError("they accept no messages from strangers")
    game = harness(forum=faults)
    game.poll(4)
    assert any("Ann: I could not send you your role" in post for post in game.posts())
    assert "Stuck: a private message to Ann" in game.told("Mod")
