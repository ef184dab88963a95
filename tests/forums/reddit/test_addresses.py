import pytest

from parsers.errors import ParseError
from parsers.pages.reddit import account_name, is_reddit_url, submission_id, subreddit_name


@pytest.mark.parametrize(
    "url",
    [
        "https://www.reddit.com/r/ForumMafia/comments/1abc2d/day_1/",
        "https://old.reddit.com/r/ForumMafia/comments/1abc2d/day_1/k9xyz/?context=3",
        "https://www.reddit.com/r/comments/comments/1abc2d/comments/k9xyz/",
        " HTTPS://Reddit.com/comments/1ABC2D.json ",
        "https://redd.it/1abc2d",
    ],
)
def test_a_threads_addresses(url):
    assert is_reddit_url(url)
    assert submission_id(url) == submission_id("t3_1abc2d") == submission_id("1abc2d") == "1abc2d"


@pytest.mark.parametrize(
    "url",
    ["https://notreddit.com/comments/1", "https://reddit.com.example.org/", "day.html", "//["],
)
def test_other_addresses(url):
    assert not is_reddit_url(url)


@pytest.mark.parametrize("text", ["", "https://www.reddit.com/r/ForumMafia/comments/", "../api"])
def test_what_is_no_thread(text):
    with pytest.raises(ParseError, match="not a Reddit thread"):
        submission_id(text)


@pytest.mark.parametrize(
    "text", ["Forum_1", "r/Forum_1", "/r/Forum_1/", "https://reddit.com/r/Forum_1"]
)
def test_a_subreddits_names(text):
    assert subreddit_name(text) == "Forum_1"


@pytest.mark.parametrize("text", ["a_b-1", "u/a_b-1", "/u/a_b-1", r"a\_b-1"])
def test_an_accounts_names(text):
    assert account_name(text) == "a_b-1"
