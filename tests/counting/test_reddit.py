from datetime import UTC, datetime

from modbot.clock import FastClock
from modbot.counting.day import Day
from modbot.counting.fetching import fetch_thread
from parsers.player_list import read_players
from tests.forums.reddit.stand_in import serving

COMMENTS = [
    ("ann_b", r"**VOTE: u/\_cy\_**"),
    ("_cy_", "> **VOTE: Dan**\n\nNo. ~~**VOTE: Dan**~~ **vote ann\\_b**"),
    ("Dan", "**VOTE: _cy_**"),
    ("Dan", ">!**UNVOTE**!<"),
]


def test_a_reddit_thread_is_counted():
    clock = FastClock(datetime(2027, 1, 3, tzinfo=UTC))
    with serving(clock) as reddit:
        submission = reddit.world.submit("Marge", "Day 1", "Vote below.")
        for player, text in COMMENTS:
            clock.sleep(60)
            reddit.world.post(player, submission, text)
        thread = fetch_thread(f"https://redd.it/{submission}", clock)
    day = Day(
        read_players("u/ann_b\n_cy_\nDan\nEve", thread.authors), [], thread.authors, "relaxed"
    )
    day.read(thread.posts)
    assert day.tally.votes == {0: 1, 1: 0, 2: 1}
    assert thread.links[thread.posts[1].id].startswith(
        f"https://www.reddit.com/comments/{submission}/"
    )
