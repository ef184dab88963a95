"""Older posts are reread, one request at a time."""

import pytest


def chatter(game, posts):
    for number in range(posts):
        game.board.post("Hal", game.thread, f"Thought number {number}.")


def polls_until_flagged(game, *, restarting=False):
    for polls in range(1, 40):
        if restarting:
            game.restart()
        game.poll(1)
        if game.state.violations:
            return polls
    return None


def test_an_edit_far_back_is_seen_within_three_requests_if_the_post_holds_a_vote(day):
    chatter(day, 150)
    vote = day.board.post("Ann", day.thread, "[b]LYNCH Bob[/b]")
    chatter(day, 60)
    day.poll(1)
    day.board.edit("Ann", vote, "[b]LYNCH Cal[/b]")
    assert polls_until_flagged(day) <= 3


def test_rereading_goes_on_where_it_was_after_a_restart(day):
    chatter(day, 30)
    post = day.board.post("Ann", day.thread, "I trust Bob.")
    chatter(day, 60)
    day.poll(1)
    day.board.edit("Ann", post, "I never trusted Bob.")
    assert polls_until_flagged(day, restarting=True)


@pytest.mark.parametrize(
    "text", ["[quote={}]I am scum[/quote]", "[quote=Hal][quote={}]a[/quote]b[/quote]"]
)
def test_a_silent_edit_of_only_a_quotes_name_is_seen(day, text):
    post = day.say("Ann", text.format("Bob"))
    day.board.edit("Ann", post, text.format("Cal"), silent=True)
    day.poll(3)
    assert [entry.event.offence for entry in day.state.violations] == ["edit"]
