import json
from datetime import timedelta

import httpx
import pytest

from tests.counting.conftest import START
from tests.counting.threads import TO_DAY_2, report, run, wagons

TOPIC = "https://forum.example/sub/t/mini-1/77"
QUOTE = (
    '<aside class="quote no-group" data-username="Ann"><div class="title"><img class="avatar">'
    ' <b>Vote Dee</b>:</div><blockquote><span class="vote">VOTE: Eve</span></blockquote></aside>'
)
TODAY = [
    ("Ann", '<p><span class="vote">VOTE: Bob</span></p>'),
    *[("Bob", '<p>Hm <img class="emoji" src="x.png"></p>')] * 40,
    ("Cal", QUOTE + '<p><span class="bbcode-b">vote bob</span></p>'),
    ("Dee", QUOTE + '<aside class="onebox"><b>Vote Bob</b><img src="x.png"></aside>'),
    ("Eve", '<details><b>Vote Bob</b></details><span class="spoiler"><b>Vote Bob</b></span>'),
]
POSTS = [
    {"id": 900 + n, "post_number": n, "post_type": 1, "username": author, "cooked": html}
    | {"user_id": 5, "version": 1, "created_at": f"2027-01-03T10:{n:02}:00.000Z"}
    for n, (author, html) in enumerate([*TO_DAY_2, *TODAY], 1)
]


def topic(posts, stream=True):
    ids = {"stream": [post["id"] for post in POSTS]} if stream else {}
    return {"post_stream": {"posts": posts} | ids, "highest_post_number": len(POSTS)}


def serve(url, stream=True):
    if url.path == "/sub/t/77.json":
        return httpx.Response(200, json=topic(POSTS[:20], stream))
    assert url.path == "/sub/t/77/posts.json"
    if stream:
        posts = [post for post in POSTS if str(post["id"]) in url.params.get_list("post_ids[]")]
    else:
        posts = POSTS[int(url.params["post_number"]) :][:20]
    return httpx.Response(200, json={"post_stream": {"posts": posts}})


@pytest.mark.parametrize("stream", [True, False], ids=["with ids", "huge"])
@pytest.mark.parametrize("ending", ["", "/31?u=ann", "?page=2"])
def test_a_topic_is_counted_from_any_of_its_addresses(site, ending, stream):
    site.serve = lambda url: serve(url, stream)
    counted = report(run("count", TOPIC + ending, "--json"))
    assert (wagons(counted), counted["violations"]) == ({"Bob": ["Ann", "Cal"]}, [])
    assert (counted["inferred"]["from"], len(site.requests)) == (7, 3)


def test_a_vote_links_to_its_post_number(site):
    site.serve = serve
    assert (
        "[Ann](https://forum.example/sub/t/77/8)"
        in run("count", TOPIC, "--format", "markdown").stdout
    )


def test_the_pause_in_a_429s_body_is_kept(site):
    busy = httpx.Response(429, json={"extras": {"wait_seconds": 33}})
    site.answers = {"/sub/t/77.json": [busy, httpx.Response(200, json=topic(POSTS[:20]))]}
    site.serve = serve
    assert len(site.read("/sub/t/77")) == len(POSTS)
    assert site.clock.now() - START == timedelta(seconds=35)


@pytest.mark.parametrize(
    ("answer", "complaint"),
    [(httpx.Response(404), "not for guests"), ("<html>", "not a Discourse")],
)
def test_a_topic_that_cannot_be_read_says_why(site, answer, complaint):
    site.serve = lambda url: answer
    result = run("count", TOPIC)
    assert (result.exit_code, complaint in result.stderr) == (2, True)


def test_saved_json_is_exported_without_what_players_do_not_see(tmp_path):
    changes = [{}, {"post_type": 4}, {"hidden": True}, {"user_deleted": True}, {"version": 2}]
    posts = [post | change for post, change in zip(POSTS, changes, strict=False)]
    (tmp_path / "77.json").write_text(json.dumps(topic(posts), indent=2))
    rows = [json.loads(line) for line in run("export", tmp_path).stdout.splitlines()]
    assert [(row["id"], row["edited"]) for row in rows] == [(1, False), (5, True)]
    assert rows[0]["time"] == "2027-01-03T10:01:00+00:00"


def test_a_saved_topic_that_holds_only_its_first_posts_draws_a_warning(tmp_path):
    (tmp_path / "77.json").write_text(json.dumps(topic(POSTS[:20])))
    assert "2 more page(s)" in run("count", tmp_path / "77.json").stderr
