"""The moderator sets, clears and voids votes."""

from modbot.forums.protocol import NeedsHumanError


def test_an_unvote_overrules_votes_at_and_after_the_hammer(harness):
    day = harness(trust="approve").begin()
    for voter in ("Ann", "Bob", "Cal", "Dee", "Fay", "Bob"):
        day.board.post(voter, day.thread, "[b]LYNCH Eve[/b]")
    day.poll()
    day.mod("unvote Bob")
    assert "Eve (4): Ann, Cal, Dee, Fay" in day.count()


def test_a_moderators_vote_keeps_its_place_in_time(day):
    day.vote("Ivy", "Bob", "Cal", "Dee")
    day.board.message("Mod", "ModBot", "vote Ann for Ivy")
    day.clock.sleep(3600)
    day.board.post("Ann", day.thread, "[b]LYNCH Bob[/b]")
    day.vote("Ivy", "Eve")
    assert "Ivy (4)" in day.count()


def test_setting_and_voiding_votes(day):
    first, _ = day.vote("Eve", "Ann", "Bob")
    day.mod(f"void {first}\nvote Cal for no lynch\nvote Dee for Eve\nunvote Bob")
    text = day.last_post()
    assert "Eve (1): Dee" in text
    assert "No lynch (1): Cal" in text
    assert "By the moderator's ruling" in text


def test_a_lower_threshold_leaves_every_vote_standing_and_hammers_the_largest_wagon(harness):
    day = harness(setup="manual").begin()
    day.vote("Fay", "Ann", "Bob")
    day.vote("Eve", "Cal", "Dee", "Gus")
    assert "Eve was hammered" in day.mod("threshold 2")
    day.mod("kill Eve as Townie\napprove")
    assert "Eve (3): Cal, Dee, Gus · majority\nFay (2): Ann, Bob" in day.last_post()


def test_no_vote_can_be_set_before_the_days_post_is_up(night, faults):
    faults.before["reply"] = [NeedsHumanError("no right to post")]
    night.deadline()
    assert "not done" in night.mod("vote Ann for Bob")
