import pytest

from tests.forums.reddit.world import BOT, SUBREDDIT


def troubles(findings):
    return {f.subject: f.verdict for f in findings if f.verdict != "ok" and "API" not in f.subject}


def test_a_sound_game_is_only_warned_that_the_api_is_closing(reddit, world, forum, thread):
    world.message("Ann", BOT, "Hello.")
    findings = forum.examine(SUBREDDIT, thread, ["Ann"])
    [warning] = [finding for finding in findings if finding.verdict != "ok"]
    assert "2027" in warning.detail
    assert all(request.startswith("GET") for request in reddit.requests)
    assert world.letters[0].new


@pytest.mark.parametrize(
    ("change", "detail"),
    [
        (lambda subreddit: subreddit.moderators.clear(), "Invite it"),
        (lambda subreddit: subreddit.moderators.update({BOT: ["wiki"]}), "Manage Posts"),
        (lambda subreddit: subreddit.banned.add(BOT), "Unban"),
        (lambda subreddit: setattr(subreddit, "closed", "private"), "private"),
    ],
)
def test_missing_rights(world, forum, thread, change, detail):
    change(world.submissions[thread].subreddit)
    for findings in (forum.examine(SUBREDDIT, None, []), forum.examine(None, thread, [])):
        [problem] = [finding for finding in findings if finding.verdict == "problem"]
        assert detail in problem.detail


def test_threads_that_will_not_last(world, forum, thread, clock):
    assert troubles(forum.examine(None, "no such thing", [])) == {"thread": "problem"}
    clock.sleep(150 * 86400)
    assert troubles(forum.examine(None, thread, [])) == {"thread": "warning"}
    world.submissions[thread].archived = True
    assert troubles(forum.examine(None, thread, [])) == {"thread": "problem"}


def test_accounts(world, forum):
    world.account(BOT).karma = 1
    world.account("Ann").accept_pms = False
    world.account("Bob").suspended = True
    assert troubles(forum.examine("Nowhere", None, ["Ann", "Bob", "Cy"])) == {
        "karma": "warning",
        "subreddit": "problem",
        "Ann": "warning",
        "Bob": "problem",
        "Cy": "problem",
    }


def test_an_outage_is_reported_once(reddit, forum):
    reddit.fail("", 503)
    assert troubles(forum.examine(SUBREDDIT, None, ["Ann"])) == {"account": "problem"}
    assert len(reddit.requests) == 1
