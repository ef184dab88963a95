import pytest

from parsers.modposts.accounts import Accounts
from parsers.modposts.notices import read_notice

ACCOUNTS = Accounts(["Ann", "Bob", "Cal Young", "Doctor Who", "Re: Zero", "Agent 47", "Hal"])


def read(*lines):
    return read_notice("<br>".join(lines), ACCOUNTS)


@pytest.mark.parametrize(
    "row",
    [
        "Bob (2): Ann, Cal Young",
        "(2) Bob — Ann, Cal Young (L-2)",
        "Bob - 2 - Ann, Cal Young [E-2]",
        "3. Bob [L-2]: Ann (41), Cal Young (57),",
        "2 Bob (Ann and Cal Young)",
        "Voting Bob-Ann, Cal Young",
        "Bob 2 votes [Ann] [Cal Young]",
        "<b>Bob (2/4)</b> &lt;-- Ann; <s>Hal</s> Cal Young",
        "<table><tr><td>Bob</td><th>2</th><td>Ann</td><td>Cal Young</td></tr></table>",
        "Annual vote count: (Day one) Bob - 2 (Ann, Cal Young)",
        "&gt;&gt; Bob (2): Ann | Cal Young &lt;&lt;",
        "<blockquote>Bob: Ann, Cal Young</blockquote>",
    ],
)
def test_a_count_in_any_layout(row):
    count = read("Vote Count", row, "Not voting (2): Bob, Hal", "V/LA: Ann").count
    assert (count.wagons, count.not_voting) == ([("Bob", ["Ann", "Cal Young"])], ["Bob", "Hal"])


def test_names_under_the_heading_not_voting_are_no_wagon():
    count = read("Not voting", "Ann, Bob, Cal Young, Hal").count
    assert (count.wagons, count.not_voting) == ([], ["Ann", "Bob", "Cal Young", "Hal"])


def test_a_quoted_deadline_leaves_out_invisible_characters():
    assert read("Deadline: 6 Jan \u2060\u200d\u200c\u200b").deadline == "Deadline: 6 Jan"


def test_names_that_look_like_punctuation_numbers_or_roles():
    notice = read("Re: Zero (2): Agent 47, Doctor Who", "No Lynch (1): Ann", "Hal (1): Doctor Who")
    assert notice.count.wagons[:2] == [("Re: Zero", ["Agent 47", "Doctor Who"]), (None, ["Ann"])]
    assert notice.deaths == []


@pytest.mark.parametrize(
    "text",
    [
        "Prodding: Ann, Bob, Hal",
        "Ann (Vanilla Townie) Killed Night 2",
        "Ann, Bob: stop it.",
        "Unvote: Ann",
    ],
)
def test_what_is_no_count(text):
    assert read(text).count is None


@pytest.mark.parametrize(
    "text",
    [
        "Hal replaces Bob, effective immediately.",
        "Please welcome Hal, who is replacing Bob!",
        "Bob has been force-replaced by Hal.",
        "Bob has (finally) been replaced by Hal.",
        "Thanks to Hal for subbing in for Bob.",
    ],
)
def test_a_replacement_in_any_words(text):
    assert read(text).replacements == [("Hal", "Bob")]


@pytest.mark.parametrize(
    ("text", "alive", "threshold"),
    [
        ("With 11 alive, it takes 6 to lynch.", 11, 6),
        ("With thirteen players alive, seven votes are needed to eliminate.", 13, 7),
        ("With 9 votes in play, majority is 5.", 9, 5),
    ],
)
def test_the_number_alive_and_the_majority(text, alive, threshold):
    assert (read(text).alive, read(text).threshold) == (alive, threshold)


@pytest.mark.parametrize(
    "text",
    [
        "If Bob is eliminated, Night 2 begins at once.",
        "If Bob was lynched today, town wins.",
        "Bob has not been eliminated.",
        "Nobody has been eliminated yet.",
        "When Day 3 starts, I will post a count.",
        "Once Bob is modkilled I will say so.",
        "Bob is dead tired, and will post tomorrow.",
    ],
)
def test_what_has_not_happened_changes_nothing(text):
    notice = read(text)
    assert "Bob" not in " ".join(notice.deaths)
    assert not any([notice.starts_day, notice.ends_day, notice.ends_game])


def test_a_story_still_tells_of_a_death():
    notice = read("When the sun rose Bob, Town Cop, was dead. Day 2 begins, if you dare.")
    assert (notice.deaths, notice.starts_day) == (["Bob"], True)


def test_two_replacements_in_one_sentence_are_paired_in_order():
    notice = read("Ann and Bob replace Hal and Cal Young, respectively.")
    assert notice.replacements == [("Ann", "Hal"), ("Bob", "Cal Young")]
    notice = read("Ann replaces Hal and Bob replaces Cal Young and Ned replaces Agent 47.")
    assert notice.replacements == [("Ann", "Hal"), ("Bob", "Cal Young"), ("Ned", "Agent 47")]


def test_speech_in_a_story_is_no_wagon():
    notice = read('"Ann, Bob, Hal, they are all here."', "Bob (1): Ann", "Not voting: Bob, Hal")
    assert notice.count.wagons == [("Bob", ["Ann"])]


def test_a_night_may_come_to_a_close():
    assert read("Night 1 has come to a close.").starts_day
