from tests.counting.threads import DAY_1, NIGHT_1, TO_DAY_2, mod, run, vote
from tests.parsers.pages.samples import xenforo

FINAL = mod("Gus (4): Ann, Bob, Cal, Dee", "Not voting: Eve, Fay, Gus")
STALE = mod("Bob (2): Ann, Cal", "Not voting: Bob, Dee, Eve")
GAME = [*DAY_1, vote("Eve", "Ann"), FINAL, *NIGHT_1, vote("Ann", "Bob"), vote("Cal", "Bob")]
GAME += [vote("Cal", "Dee"), STALE]


def test_every_days_counts_are_checked_and_votes_after_a_hammer_are_not_held_against_them(counted):
    first, second = counted(GAME, "--audit")["audit"]
    assert (first["post"], first["day"], first["agreeing"], first["differences"]) == (7, 1, 4, [])
    assert (second["moderator"], second["modbot"]) == (
        {"Bob": ["Ann", "Cal"]},
        {"Bob": ["Ann"], "Dee": ["Cal"]},
    )
    assert second["differences"] == [
        {"voter": "Cal", "moderator": "Bob", "modbot": "Dee", "post": 12, "url": None}
    ]
    assert [row["post"] for row in counted(GAME, "--audit", "--day", 1)["audit"]] == [7]


def test_a_difference_is_printed_with_its_links(tmp_path):
    (tmp_path / "page.html").write_text(xenforo([(n, *post) for n, post in enumerate(GAME, 1)]))
    output = run("count", tmp_path / "page.html", "--audit").stdout
    both = "the moderator has Bob 2; modbot has Bob 1, Dee 1."
    assert f"Post 13, day 2: {both} <https://forum.example/posts/13/>" in output
    assert 'Cal is shown on Bob, but votes for Dee. Last: "VOTE: Dee" in post 12 <https' in output
    assert 'As shown: "VOTE: Bob" in post 11' in output
    assert "5 of 6 votes agree, in 2 of the moderator's counts." in output


def test_a_voter_listed_twice_and_a_dead_one_are_reported(counted):
    tally = mod("Bob (1): Ann", "Not voting: Ann, Bob, Cal, Dee, Eve, Fay")
    (checked,) = counted([*TO_DAY_2, ("Fay", "Bah"), vote("Ann", "Bob"), tally], "--audit")["audit"]
    assert (checked["repeated"], checked["unknown"]) == (["Ann"], ["Fay"])


def test_a_count_is_not_checked_against_what_was_learnt_from_it(counted):
    tally = mod("Bob (1): Ann", "Not voting: Bob, Cal, Dee, Eve")
    (checked,) = counted([*TO_DAY_2, vote("Ann", "Sparky"), tally], "--audit")["audit"]
    assert [row["modbot"] for row in checked["differences"]] == [None]


def test_a_count_from_just_before_a_day_kill_agrees(counted):
    shot = mod("Bob (1): Ann", "Not voting: Bob, Cal, Dee, Eve", "Bob, Town Doctor, was shot.")
    later = [vote("Cal", "Dee"), vote("Eve", "Ann")]
    result = counted([*TO_DAY_2, ("Bob", "Hi."), vote("Ann", "Bob"), shot, *later], "--audit")
    assert "Bob" not in result["inferred"]["players"]
    assert [(row["agreeing"], row["differences"]) for row in result["audit"]] == [(1, [])]


def test_a_list_after_the_game_is_not_taken_for_a_count(counted):
    end = [mod("Bob, Mafia Goon, was lynched. Town wins!"), mod("Ann (2): Cal, Dee")]
    assert counted([*TO_DAY_2, vote("Ann", "Bob"), *end], "--audit")["audit"] == []


def test_a_wrong_number_and_a_count_that_cannot_be_read_are_reported(counted):
    tally = mod("Bob (2): Ann", "Not voting: Bob, Cal, Dee, Eve")
    unreadable = mod("Vote Count 2.2", "It is all in the picture below.")
    report = counted([*TO_DAY_2, vote("Ann", "Bob"), tally, unreadable], "--audit")
    (checked,) = report["audit"]
    assert (checked["miscounted"], report["unread_counts"]) == (["Bob"], [checked["post"] + 1])


def test_an_unreadable_count_of_another_day_is_not_reported(counted):
    posts = [*TO_DAY_2, vote("Ann", "Bob"), mod("Vote Count 2.1", "It is in the picture below.")]
    unread = [counted(posts, "--audit", "--day", day)["unread_counts"] for day in (1, 2)]
    assert unread == [[], [len(posts)]]
