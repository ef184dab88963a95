"""What a moderator may be told, and how long texts are split."""

from tests.host.faulty_forum import Faults
from tests.host.harness import CAST

LOOK_ALIKES = dict(zip(("Alan", "Alice", *list(CAST)[2:]), CAST.values(), strict=True))


def test_a_moderator_who_plays_hears_of_doubts_and_of_no_secret(harness):
    day = harness(deal=LOOK_ALIKES, moderators=("Hal",), spoilers=False).begin()
    day.say("Cal", "[b]VOTE: al[/b]")
    assert "nobody reads reports" in day.send("Dee", "REPORT Cal told me he is the Cop")
    assert ("is unclear" in day.told("Hal"), "the Cop" in day.told("Hal")) == (True, False)
    day.send("Hal", "mod pause")
    assert day.state.paused


def test_long_texts_are_split_and_nothing_is_lost(harness):
    whole, cut = harness().begin(), harness(forum=Faults(longest_text=2000)).begin()
    assert max(len(post.text) for post in cut.board.posts(cut.thread)) <= 2000
    letters = ["".join(filter(str.isalpha, "".join(game.posts()))) for game in (whole, cut)]
    assert letters[0] == letters[1]


def test_a_draft_tells_a_moderator_who_plays_no_secret(harness):
    game = harness(setup="manual", players=tuple(CAST), moderators=("Eve",), spoilers=False).begin()
    game.deadline()
    game.send("Eve", "mod approve")
    game.send("Bob", "I am the goon, and I shoot Fay")
    game.deadline()
    assert "Waiting for you: night 1" in game.told("Eve")
    assert "goon" not in game.told("Eve")


def test_the_moderator_gets_the_deal_and_the_night_unless_they_opt_out(harness):
    for spoilers in (True, False):
        game = harness(spoilers=spoilers).begin()
        game.lynch("Ivy")
        game.send("Bob", "kill Eve")
        game.deadline()
        told = game.told("Mod")
        assert ("Mafia Goon" in told, "Bob's kill" in told) == (spoilers, spoilers)
        assert ("no order on night 1" in told) == spoilers
