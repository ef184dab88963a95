from datetime import timedelta

import pytest

from modbot.gamefile.settings import Rules
from tests.host.harness import CAST


def counts(harness):
    return [post for post in harness.posts() if post.startswith("Vote count")]


def test_a_count_shows_wagons_links_distance_idlers_and_deadline(day):
    first, second = day.vote("Eve", "Ann", "Bob")
    text = day.count()
    assert "Eve (2): Ann, Bob · 3 more needed" in text
    assert "Not voting (7): Cal, Dee, Eve, Fay, Gus, Hal, Ivy" in text
    assert "Deadline: Wed 6 Jan, 12:01 UTC" in text
    source = day.board.posts(day.thread)[-1].text
    assert f"#p{first}]Ann[/url]" in source
    assert f"#p{second}]Bob[/url]" in source


def test_the_hammer_locks_counts_flips_and_sets_the_night(day):
    day.vote("Bob", "Ann", "Cal", "Eve", "Fay", "Gus")
    text = day.last_post()
    landmarks = ["Final vote count", "Bob (5)", "Mafia Goon", "Night 1", "Deadline: Tue 5 Jan"]
    assert sorted(landmarks, key=text.index) == landmarks
    assert day.locked
    assert day.board.title(day.thread) == "Mini 1 | Night 1"


def test_votes_after_the_hammer_do_nothing_and_accuse_nobody(day):
    for voter in ("Ann", "Cal", "Eve", "Fay", "Gus"):
        day.board.post(voter, day.thread, "[b]LYNCH Bob[/b]")
    day.board.post("Gus", day.thread, "[b]UNVOTE[/b]")
    day.poll()
    assert "Bob" not in day.living
    assert "the majority had already been reached" in day.last_post()
    assert not day.state.violations


def test_a_count_comes_every_25_posts_unless_nothing_changed(day):
    day.vote("Eve", "Ann")
    for _ in range(23):
        day.board.post("Fay", day.thread, "hmm")
    day.poll()
    assert not counts(day)
    day.say("Fay", "the 25th")
    assert len(counts(day)) == 1
    for _ in range(30):
        day.board.post("Fay", day.thread, "hmm")
    day.wait(hours=30)
    assert len(counts(day)) == 1


def test_a_changed_count_comes_daily(day):
    day.vote("Eve", "Ann")
    day.wait(hours=23)
    assert not counts(day)
    day.wait(hours=2)
    assert len(counts(day)) == 1


def test_requests_for_a_count_are_rate_limited_and_not_forgotten(day):
    for _ in range(4):
        day.say("Ann", "[b]votecount[/b]")
    assert len(counts(day)) == 1
    day.wait(minutes=16)
    assert len(counts(day)) == 2


def test_a_reminder_comes_before_the_deadline_once(day):
    day.wait(hours=42, minutes=5)
    day.restart()
    day.wait(hours=2)
    assert ["The deadline is near" in post for post in counts(day)] == [True]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("[b]LYNCH Ivy[/b]", "that player is dead"),
        ("[b]VOTE: Mod[/b]", "it names someone who is not playing"),
        ("[b]VOTE:[/b]", "it names nobody"),
        ("VOTE: Bob", "it is not in bold"),
    ],
)
def test_the_next_count_says_why_a_vote_did_not_count(night, text, reason):
    night.deadline()
    night.say("Ann", text)
    assert reason in night.count()
    assert reason not in night.count()


def test_a_deadline_with_no_hammer_lynches_nobody(day):
    day.vote("Eve", "Ann", "Bob")
    day.deadline()
    assert (day.phase, len(day.living)) == ("night 1", 9)


def test_plurality_lynches_the_heaviest_wagon(harness):
    day = harness(rules=Rules(plurality=True)).begin()
    day.vote("Eve", "Ann", "Bob")
    day.vote("Fay", "Cal")
    day.deadline()
    assert "Eve" not in day.living


def test_the_games_word_can_be_eliminate(harness):
    day = harness(rules=Rules(word="eliminate", vote_style="strict")).begin()
    for voter in ("Ann", "Cal", "Eve", "Fay", "Gus"):
        day.say(voter, "[b]ELIMINATE Bob[/b]")
    assert "Bob was eliminated" in day.last_post()
    assert "lynch" not in "".join([*day.posts(), *map(day.told, CAST)]).lower()


def test_a_stage_runs_from_when_its_post_is_up(day):
    opened = day.board.posts(day.thread)[-1].time
    late = day.state.stage.deadline - opened - timedelta(hours=48)
    assert timedelta() <= late < timedelta(minutes=1)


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
