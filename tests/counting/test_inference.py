from datetime import UTC, datetime, timedelta
from unittest.mock import ANY

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from modbot.counting.audit import audit
from modbot.counting.count import Count, Options
from modbot.counting.findings import open_questions
from modbot.counting.thread import Thread
from parsers.posts import Post
from tests.counting.threads import (
    DAY_1,
    NAMES,
    NIGHT_1,
    OPENING,
    TO_DAY_2,
    mod,
    run,
    save,
    vote,
    wagons,
)

FIVE = NAMES[:5]


def test_the_running_day_is_counted_with_nothing_given(counted):
    result = counted([*TO_DAY_2, vote("Ann", "Bob"), vote("Cal", "Bob")])
    expected = {"moderators": ["Marge"], "day": 2, "from": 7, "players": FIVE, "sure": True}
    assert {key: result["inferred"][key] for key in expected} == expected
    assert (result["threshold"], wagons(result)) == (3, {"Bob": ["Ann", "Cal"]})


def test_each_inference_is_printed_with_its_post(count):
    output = count([*TO_DAY_2, mod("Hal replaces Bob."), vote("Hal", "Ann")]).stdout
    for line in [
        "Post 1: Marge is a moderator.",
        "Post 7: Day 2 starts here.",
        "Post 6: Gus is dead.",
        "Post 8: Hal replaces Bob.",
        "5 are alive: Ann, Cal, Dee, Eve, Hal.",
        'Post 7: "The deadline is Friday, 6 pm EST."',
    ]:
        assert line in output


@pytest.mark.parametrize(
    "dawn",
    [
        "Fay (Cop) died. It is now Day Two.",
        "Fay was found dead. She was a Town Cop.<br>DAY 2",
        "Fay - Town Cop - killed N1<br>With five alive, it takes three to lynch.",
        "Fay was shot. D2 has begun!",
        "Vote Count 2.0<br>Not voting (5): Ann, Bob, Cal, Dee, Eve",
    ],
)
def test_a_dawn_in_any_words(counted, dawn):
    inferred = counted([*DAY_1, NIGHT_1[0], mod(dawn), vote("Ann", "Bob")])["inferred"]
    assert (inferred["day"], inferred["from"], inferred["players"]) == (2, 7, FIVE)


@pytest.mark.parametrize(
    "remark",
    [
        "Day 3 will begin in a week or so, if you are slow.",
        "Day 1 ends on Friday.",
        "<blockquote><cite>Ann wrote:</cite>Day 3 begins. Bob was lynched.</blockquote>No.",
        "Seeking a replacement for Bob. I may have to replace Cal.",
    ],
)
def test_a_remark_changes_nothing(counted, remark):
    result = counted([*TO_DAY_2, vote("Ann", "Bob"), mod(remark), vote("Cal", "Bob")])
    assert (result["inferred"]["from"], result["inferred"]["players"]) == (7, FIVE)


def test_a_player_cannot_start_a_day_or_post_the_count(counted):
    fake = "Bob was lynched. Day 3 begins.<br>Ann (1): Cal<br>Not voting (2): Ann, Dee"
    inferred = counted([*TO_DAY_2, vote("Ann", "Bob"), ("Cal", fake)])["inferred"]
    assert (inferred["moderators"], inferred["day"], inferred["players"]) == (["Marge"], 2, FIVE)


def test_a_backup_moderator_is_found_by_their_counts(counted):
    tally = "Bob (1): Ann<br>Not voting (4): Bob, Cal, Dee, Eve"
    posts = [*TO_DAY_2, vote("Ann", "Bob"), ("Homer", tally), ("Homer", "Hal replaces Eve.")]
    inferred = counted(posts)["inferred"]
    assert (inferred["moderators"], inferred["players"][-1]) == (["Marge", "Homer"], "Hal")


def test_a_replacement_who_copies_an_old_count_is_no_moderator(counted):
    tally = mod("Bob (1): Ann", "Not voting (4): Bob, Cal, Dee, Eve")
    old = "Gus (4): Ann, Bob, Cal, Dee<br>Not voting (3): Eve, Fay, Gus"
    posts = [*TO_DAY_2, vote("Ann", "Bob"), tally, mod("Hal replaces Eve."), ("Hal", old)]
    inferred = counted(posts)["inferred"]
    assert (inferred["moderators"], inferred["players"]) == (["Marge"], [*FIVE[:4], "Hal"])


def test_a_replacement_keeps_the_slots_vote_and_the_votes_on_it(counted):
    posts = [*TO_DAY_2, vote("Bob", "Ann"), vote("Cal", "Bob"), mod("Bob has been replaced by Hal")]
    result = counted([*posts, vote("Dee", "Hal")])
    assert wagons(result) == {"Hal": ["Cal", "Dee"], "Ann": ["Hal"]}
    assert result["inferred"]["replacements"] == [{"new": "Hal", "old": "Bob", "post": 10}]


def test_a_second_account_is_known_by_the_count_that_shows_its_vote(counted):
    tally = mod("Bob (1): Ann", "Not voting (4): Bob, Cal, Dee, Eve")
    result = counted([*TO_DAY_2, vote("Zed", "Bob"), tally])
    assert (list(result["votes"]), result["threshold"], result["uncounted"]) == (["Bob"], 3, [])


def test_a_count_that_leaves_a_busy_player_out_does_not_join_them_to_another(counted):
    talk = [("Ann", "Hmm."), ("Eve", "Hmm.")] * 20
    slip = mod("Bob (1): Eve", "Not voting: Bob, Cal, Dee")
    result = counted([mod("Day 1 begins."), *talk, vote("Ann", "Bob"), ("Bob", "No."), slip])
    assert result["inferred"]["replacements"] == []


def test_a_vote_for_someone_who_posts_but_is_in_no_count_is_called_unsure(counted):
    tally = mod("Not voting: Ann, Bob, Cal, Dee, Eve", "With 5 alive, it takes 3 to lynch.")
    posts = [*TO_DAY_2, tally, ("Zed", "Hello."), vote("Ann", "Zed")]
    assert "post 10 votes for Zed" in counted(posts)["inferred"]["unsure_because"][0]
    assert counted([*posts, vote("Ann", "Bob")])["inferred"]["sure"]


def test_an_opening_post_that_was_edited_later_does_not_change_day_1(counted):
    edited = mod("Alive:", *FIVE, "Dead:", "Gus, Mafia Goon, lynched Day 1", "It is Day 2.")
    posts = [edited, ("Fay", "Hi"), ("Gus", "Hi"), *TO_DAY_2[1:], vote("Ann", "Bob")]
    result = counted(posts, "--day", 1)
    assert (result["inferred"]["players"], result["hammer"]["target"]) == (NAMES, "Gus")
    assert counted(posts)["inferred"]["players"] == FIVE


def test_a_replacement_in_an_edited_opening_post_is_not_made_early(counted):
    posts = [*OPENING, mod("Ned replaces Bob."), ("Bob", "Hi"), vote("Ann", "Bob")]
    assert wagons(counted(posts)) == {"Bob": ["Ann"]}


def test_a_newcomer_who_is_counted_before_the_notice_has_one_slot(counted):
    tally = mod("Not voting: Ann, Bob, Cal, Dee, Hal", "With 5 alive, it takes 3 to lynch.")
    posts = [mod("Day 1 begins."), ("Ann", "Hi"), tally, mod("Hal replaces Eve.")]
    inferred = counted([*posts, *[vote("Hal", "Bob")] * 4])["inferred"]
    assert (inferred["players"], inferred["sure"]) == (["Ann", "Bob", "Cal", "Dee", "Hal"], True)


def test_a_stale_number_alive_revives_nobody_and_is_called_unsure(counted):
    tally = mod("Bob (1): Ann", "Not voting: Bob, Cal, Dee, Eve", "With 7 alive, 4 to lynch.")
    inferred = counted([*TO_DAY_2, vote("Ann", "Bob"), tally])["inferred"]
    assert (inferred["players"], inferred["sure"]) == (FIVE, False)


def test_the_dead_may_have_a_last_word(counted):
    assert counted([*TO_DAY_2, ("Fay", "Bah!"), vote("Ann", "Bob")])["inferred"]["players"] == FIVE


def test_a_modkill_drops_its_votes_and_lowers_the_majority_from_then_on(counted):
    posts = [*OPENING, vote("Gus", "Ann"), vote("Ann", "Gus"), vote("Bob", "Cal")]
    result = counted([*posts, mod("Gus, Vanilla Townie, has been modkilled."), vote("Dee", "Cal")])
    assert (wagons(result), result["inferred"]["players"]) == ({"Cal": ["Bob", "Dee"]}, NAMES[:6])


def test_the_moderator_may_reset_the_votes(counted):
    posts = [*OPENING, vote("Ann", "Bob"), mod("All votes have been reset."), vote("Cal", "Dee")]
    assert wagons(counted(posts)) == {"Dee": ["Cal"]}


def test_day_1_starts_after_the_confirmations(counted):
    posts = [mod("Players: Ann, Bob, Cal"), vote("Ann", "Bob", "/confirm"), mod("Day 1 begins.")]
    result = counted([*posts, vote("Cal", "Ann")])
    assert (result["inferred"]["from"], wagons(result)) == (3, {"Ann": ["Cal"]})


def test_at_night_the_day_that_ended_is_counted(counted, count):
    result = counted([*DAY_1, NIGHT_1[0]])
    assert (result["inferred"]["ended"], result["hammer"]) == (True, {"target": "Gus", "post": 5})
    assert count([*DAY_1, NIGHT_1[0]]).stdout.startswith("Final vote count · Day 1")


@pytest.mark.parametrize(
    "words", ["Town wins!", "Ann and Cal have won.", "Ann and Cal were endgamed."]
)
def test_a_finished_game_shows_its_last_day(counted, words):
    day_2 = [vote(name, "Bob") for name in ("Ann", "Cal", "Dee")]
    end = mod("Bob, Mafia Goon, was lynched Day 2.", words, "Eve, Town Doctor, died Night 2.")
    result = counted([*TO_DAY_2, *day_2, end, ("Gus", "Well played."), ("Fay", "Thanks!")])
    inferred = result["inferred"]
    assert (inferred["day"], inferred["players"], inferred["sure"]) == (2, FIVE, True)
    assert inferred["evidence"][-1] == {"kind": "game over", "text": ANY, "post": 11}


@pytest.mark.parametrize(
    "later",
    [
        [mod("The Town wins when the Mafia are dead.")],
        [mod("Ann has won the race to the top of the page.")],
        [mod("Fay died.", "Game over, Fay!"), mod("With 5 alive, it takes 3 to lynch.")],
        [mod("Fay died.", "Game over, Fay!"), vote("Cal", "Dee"), vote("Dee", "Cal")],
    ],
)
def test_talk_of_winning_does_not_end_a_game_that_goes_on(counted, later):
    result = counted([*TO_DAY_2, *later, vote("Ann", "Bob")])
    assert (result["inferred"]["ended"], wagons(result)["Bob"]) == (False, ["Ann"])


@pytest.mark.parametrize(("hours", "sure"), [(1, True), (48, False)])
def test_a_hammer_and_a_nights_silence_may_hide_a_new_day(hours, sure):
    rows = [*DAY_1, mod('<img src="flip.png">'), ("Ann", "Good morning.")]
    times = [datetime(2027, 3, 1, tzinfo=UTC)] * len(rows)
    times[-1] += timedelta(hours=hours)
    posts = [Post(str(n), *row, time=times[n]) for n, row in enumerate(rows)]
    assert (not open_questions(Count(Thread(posts), Options()))) == sure


def test_a_thread_for_one_day_takes_its_number_from_its_first_post(counted):
    inferred = counted([mod("Day 3 begins.", "Alive: Ann, Bob, Cal"), vote("Ann", "Bob")])[
        "inferred"
    ]
    assert (inferred["day"], inferred["players"], inferred["sure"]) == (3, NAMES[:3], True)


def test_players_who_are_only_a_guess_make_no_early_hammer(count, counted):
    posts = [mod("Welcome."), vote("Ann", "Bob"), vote("Cal", "Bob"), ("Bob", "Hey")]
    assert counted(posts)["hammer"]["uncertain"]
    result = counted([*posts, vote("Ann", "Cal")])
    assert (result["hammer"], result["inferred"]["sure"]) == (None, False)
    assert "unsure: the moderator has not said how many are alive" in count(posts).stderr


def test_a_thread_that_starts_with_a_player_has_no_moderator(counted):
    result = counted([vote("Ann", "Bob"), vote("Bob", "Cal"), ("Cal", "Hi")])
    assert (result["inferred"]["moderators"], result["inferred"]["sure"]) == ([], False)
    assert wagons(result) == {"Bob": ["Ann"], "Cal": ["Bob"]}


def test_each_flag_overrides_its_guess(counted):
    posts = [*TO_DAY_2, vote("Ann", "Bob"), vote("Cal", "Bob"), vote("Dee", "Ann")]
    assert wagons(counted(posts, "--from", 9)) == {"Bob": ["Cal"], "Ann": ["Dee"]}
    assert wagons(counted(posts, "--to", 8)) == {"Bob": ["Ann"]}
    assert counted(posts, "--to", 4)["inferred"]["day"] == 1
    assert counted(posts, "--day", 2, players="Ann\nBob\nCal")["hammer"]["post"] == 9
    assert counted(posts, "--moderator", "Homer")["inferred"]["moderators"] == ["Homer"]


@pytest.mark.parametrize(
    "link",
    [
        "https://forum.example/viewtopic.php?p=9#p9",
        "https://forum.example/threads/game.6/page-2#post-9",
        "https://forum.example/posts/9/",
        "https://forum.example/t/game/6/9?u=ann",
    ],
)
def test_from_takes_a_posts_link(counted, link):
    posts = [*TO_DAY_2, vote("Ann", "Bob"), vote("Cal", "Bob")]
    assert wagons(counted(posts, "--from", link, players="\n".join(FIVE))) == {"Bob": ["Cal"]}


def test_a_misspelt_moderator_draws_a_warning(count):
    warning = count(TO_DAY_2, "--moderator", "Margee").stderr
    assert "--moderator 'Margee' has no post here; did you mean 'Marge'?" in warning
    assert count(TO_DAY_2, "--moderator", "marge").stderr == ""


def test_an_address_without_its_scheme_is_told_what_it_lacks():
    result = run("count", "forum.example/viewtopic.php?t=6")
    assert (result.exit_code, "start it with https://" in result.stderr) == (2, True)


def test_a_day_that_the_thread_lacks_is_named(count):
    result = count(TO_DAY_2, "--day", 5)
    assert (result.exit_code, "the thread shows are 1, 2" in result.stderr) == (2, True)


def test_yesterdays_command_warns_of_todays_first_post(count):
    result = count([*TO_DAY_2, vote("Ann", "Bob")], players="\n".join(NAMES))
    assert "deciding vote for Gus" in result.stdout
    assert "goes on into day 2 at post 7" in result.stderr
    assert "alive" not in result.stderr


def test_a_players_file_that_still_holds_the_dead_draws_a_warning(count):
    posts = [*TO_DAY_2, vote("Ann", "Bob"), mod("Bob (1): Ann", "Not voting: Bob, Cal, Dee, Eve")]
    warning = count(posts, "--from", 7, players="\n".join(NAMES)).stderr
    assert "post 9 shows 5 alive (a majority of 3), and the players file has 7" in warning
    assert "Only in the file: 'Fay', 'Gus'." in warning
    assert "alive" not in count(posts, "--from", 7, players="\n".join(FIVE)).stderr


def test_a_count_to_paste_has_its_number_and_deadline_and_no_findings(count):
    tally = mod("Vote Count 2.4", "Bob (1): Ann", "Not voting: Bob, Cal, Dee, Eve")
    result = count([*TO_DAY_2, vote("Ann", "Bob"), tally], "--format", "bbcode")
    assert "Vote Count 2.5" in result.stdout
    assert "The deadline is Friday, 6 pm EST. (post 7)" in result.stdout
    assert ("Worked out" in result.stdout, "Worked out" in result.stderr) == (False, True)


POSTS = [
    *TO_DAY_2,
    *(vote(a, b) for a, b in [("Zed", "Ann"), ("Eve", "Zed"), ("Bob", "Sparky")]),
    *map(mod, ["Zed replaces Ann.", "Ann replaces Zed.", "Bob was modkilled.", "Day 3 begins."]),
    *map(mod, ["Ann (2): Zed, Bob<br>Not voting: Cal", "With 2 alive", "Votes are reset."]),
]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(POSTS), max_size=14))
def test_any_order_of_posts_gives_a_count_among_the_living(posts):
    thread = Thread([Post(str(n), *post) for n, post in enumerate([*OPENING, *posts], 1)])
    count = Count(thread, Options())
    tally = count.day.tally
    assert {*tally.votes, *tally.votes.values()} <= set(tally.weights)
    assert all(checked.agreeing <= len(NAMES) + 1 for checked in audit(count))


def test_a_count_to_paste_on_mafiascum_has_its_tags_and_who_is_away(tmp_path):
    tagged = [(name, '<span class="bbvote">VOTE: Bob</span>') for name in ("Ann", "Cal")]
    posts = [*DAY_1, NIGHT_1[0], mod("Fay, Cop, died. Day 2 begins.", "Deadline: 7 days")]
    posts += [*tagged, ("Dee", "<b>V/LA until March 5</b>"), ("Eve", "Dee is V/LA?")]
    thread = save(tmp_path, posts, time="2021-03-01T12:00")
    output = run("count", thread, "--format", "bbcode").stdout
    assert output.startswith("[area=Vote Count 2.1][b]Bob (2)[/b]: Ann, Cal · [b]E-1[/b]")
    assert "Mon 8 Mar, 12:00 UTC ([countdown]2021-03-08 12:00:00 0.00[/countdown])" in output
    assert "[b]V/LA:[/b] Dee until Fri 5 Mar[/area]" in output
