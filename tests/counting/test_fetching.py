import math
from datetime import UTC, datetime, timedelta

import pytest

from modbot.counting import cache
from modbot.gamefile import load_game
from tests.counting.conftest import START
from tests.counting.threads import DAY_1, NIGHT_1, TO_DAY_2, mod, report, run, vote, wagons
from tests.parsers.pages.samples import phpbb, xenforo

URL = "https://forum.example/viewtopic.php?t=6"
SIZE = 5
TALLY = mod("Vote Count 2.1", "Bob (1): Ann", "Not voting (4): Bob, Cal, Dee, Eve")


def chatter(posts):
    return [(("Ann", "Bob", "Cal")[n % 3], "Hmm.") for n in range(posts)]


@pytest.fixture
def topic(site):
    """A topic of 20 pages, whose day 2 began on page 16. Its posts can be changed."""
    game = [DAY_1[0], *chatter(70), *DAY_1[1:], *NIGHT_1, vote("Ann", "Bob"), TALLY, *chatter(19)]
    posts = [(n, *post) for n, post in enumerate(game, 1)]

    def serve(url):
        start, last = int(url.params.get("start", 0)), math.ceil(len(posts) / SIZE)
        following = start + SIZE < len(posts) and f"./viewtopic.php?t=6&amp;start={start + SIZE}"
        page = phpbb(posts[start : start + SIZE], start, following)
        link = f'<a class="button" role="button" href="?start={(last - 1) * SIZE}">{last}</a>'
        pager = f'"active">{start // SIZE + 1}</li><li>{link}'
        return page.replace(f'"active">{start + 1}', pager)

    site.serve = serve
    return posts


@pytest.fixture
def fetch(site):
    """Counts the topic, and returns the result and the numbers of the pages that were fetched."""

    def fetch(*options, url=URL):
        site.requests.clear()
        result = run("count", url, "--json", *options)
        return result, [int(r.url.params.get("start", 0)) // SIZE + 1 for r in site.requests]

    return fetch


def test_the_first_count_goes_back_only_to_the_days_start(topic, fetch):
    result, pages = fetch(url=URL + "&start=35")
    assert pages == [1, 20, 19, 18, 17, 16]
    counted = report(result)
    assert (counted["inferred"]["from"], counted["inferred"]["sure"]) == (77, True)
    assert (wagons(counted), counted["threshold"], result.stderr) == ({"Bob": ["Ann"]}, 3, "")


@pytest.mark.parametrize(
    ("lynched", "killed"), [("Day 1", "last night"), ("today", "Night 1"), ("D1", "N1")]
)
def test_a_dated_flip_numbers_the_day_without_the_earlier_pages(topic, fetch, lynched, killed):
    topic[75] = (76, *mod(f"Gus, Mafia Goon, was lynched {lynched}.", "Night falls."))
    topic[76] = (77, *mod(f"Fay, Town Cop, was killed {killed}.", "The day begins, with 5 alive."))
    topic[78] = (79, *mod("Bob (1): Ann", "Not voting (4): Bob, Cal, Dee, Eve"))
    topic[70] = (71, "Fay", "Hmm.")
    topic[72] = (73, "Gus", "Hmm.")
    result, pages = fetch()
    assert (pages, report(result)["inferred"]["day"]) == ([1, 20, 19, 18, 17, 16, 15], 2)


def test_a_silent_replacement_is_named_without_the_earlier_pages(topic, fetch):
    topic[70] = (71, "Fay", "Hmm.")
    topic[75] = (76, *mod("Gus, Mafia Goon, was lynched.", "Night 1 begins.", "Hal replaces Eve."))
    topic[76] = (77, *mod("Fay, Town Cop, was killed Night 1.", "Day 2 begins, with 5 alive."))
    topic[78] = (79, "Dee", "Hmm.")
    result, pages = fetch()
    assert min(pages[1:]) == 15
    assert report(result)["inferred"]["players"] == ["Ann", "Bob", "Cal", "Dee", "Hal"]


def test_a_doubtful_start_is_reported_without_reading_the_whole_thread(topic, fetch):
    topic[75] = (76, *mod("Gus, Mafia Goon, was lynched."))
    topic[76] = (77, *mod("Fay, Town Cop, is gone.", "Vote Count 2.0", "With 5 alive, 3 to lynch."))
    topic[70] = (71, "Fay", "Hmm.")
    topic[72] = (73, "Gus", "Hmm.")
    result, pages = fetch()
    inferred = report(result)["inferred"]
    assert pages == [1, *range(20, 8, -1)]
    assert (inferred["day"], inferred["from"], inferred["sure"]) == (2, 77, False)
    assert fetch()[1] == [1, 20]


def test_the_second_count_fetches_only_what_is_new(topic, fetch):
    fetch()
    topic += [(200 + n, *post) for n, post in enumerate([*chatter(3), vote("Cal", "Bob")])]
    result, pages = fetch()
    assert (pages, wagons(report(result))) == ([1, 21, 20], {"Bob": ["Ann", "Cal"]})
    assert "4 earlier page(s) came from the cache" in result.stderr


def test_an_earlier_day_is_fetched_when_it_is_asked_for(topic, fetch):
    fetch()
    result, pages = fetch("--day", 1)
    assert (pages, report(result)["hammer"]["target"]) == ([1, 20, *range(15, 1, -1)], "Gus")


def test_fresh_reports_a_post_that_differs_from_its_kept_copy_from_then_on(topic, fetch):
    fetch()
    topic[77] = (78, *vote("Ann", "Cal"))
    assert report(fetch()[0])["violations"] == []
    result, pages = fetch("--fresh")
    assert (len(pages), wagons(report(result))) == (6, {"Cal": ["Ann"]})
    assert "edited since modbot last read them: posts 78." in result.stderr
    assert report(fetch()[0])["violations"] == [{"post": 78, "author": "Ann", "kind": "edit"}]


def test_a_deleted_post_shifts_the_pages_so_the_kept_ones_are_not_used(topic, fetch):
    fetch()
    del topic[77]
    result, pages = fetch()
    assert (len(pages), wagons(report(result))) == (6, {})


def test_with_players_only_the_pages_from_the_first_post_on_are_fetched(topic, fetch, tmp_path):
    (tmp_path / "players.txt").write_text("Ann\nBob\nCal")
    assert fetch("--players", tmp_path / "players.txt", "--from", 92)[1] == [1, 20, 19]


def test_a_damaged_cache_only_costs_requests(topic, fetch):
    expected = fetch()
    for path in cache.folder().iterdir():
        path.write_text("{")
    result, pages = fetch()
    assert (result.stdout, pages) == (expected[0].stdout, expected[1])


def test_the_cache_drops_the_oldest_thread_to_keep_its_size(monkeypatch, site):
    page = cache.KeptPage([], site.clock.now(), full=True)
    cache.save("one", {1: page})
    monkeypatch.setattr(cache, "MAX_BYTES", 2 * next(cache.folder().iterdir()).stat().st_size)
    for key in ("two", "three"):
        cache.save(key, {1: page})
    assert len(list(cache.folder().iterdir())) == 2
    assert cache.load("three") == {1: page}


def test_init_writes_the_file_that_takes_the_game_over(topic, tmp_path):
    topic.append((200, *mod('Hal "H" replaces Ann.')))
    topic.append((201, 'Hal "H"', "Hello."))
    result = run("init", tmp_path / "mini.toml", "--from", URL + "&start=35&sid=secret")
    game = load_game(tmp_path / "mini.toml")
    assert (game.setup, game.url.rstrip("/"), game.thread) == (
        "manual",
        "https://forum.example",
        "6",
    )
    assert (game.from_day, game.from_post, game.moderators) == (2, "77", ("Marge",))
    assert game.players == ("Bob", "Cal", "Dee", "Eve", 'Hal "H"')
    assert game.nicknames == {'Hal "H"': ("Ann",)}
    assert 'send: vote Hal "H" for Bob' in result.stdout
    assert "secret" not in (tmp_path / "mini.toml").read_text()


def test_init_carries_over_the_deadline_of_a_countdown(topic, site, tmp_path):
    topic.append((200, *mod('Deadline: <span class="countdown">2 days, 3 hours, 4 minutes</span>')))
    run("init", tmp_path / "mini.toml", "--from", URL)
    # The page was fetched a second after midnight, and the countdown leaves out its seconds.
    deadline = load_game(tmp_path / "mini.toml").from_deadline
    assert deadline == START + timedelta(days=2, hours=3, minutes=5)


def test_init_says_that_a_vla_is_not_carried_over(site, tmp_path):
    posts = [(n, *post) for n, post in enumerate([*TO_DAY_2, ("Bob", "V/LA for 3 days.")], 1)]
    time = f'<time datetime="{datetime.now(UTC).isoformat(timespec="seconds")}"></time></p>'
    site.serve = lambda url: phpbb(posts).replace("</p>", time)
    output = run("init", tmp_path / "mini.toml", "--from", URL).stdout
    assert (output.count("V/LA"), "will not know of Bob's V/LA" in output) == (1, True)


def test_init_refuses_a_game_that_is_over(topic, tmp_path):
    topic.append((200, *mod("Bob, Mafia Goon, was lynched. Town wins!")))
    result = run("init", tmp_path / "mini.toml", "--from", URL)
    assert (result.exit_code, "ended at post 200" in result.stderr) == (2, True)


def test_each_inference_has_its_posts_address(topic):
    output = run("count", URL).stdout
    assert "Marge is a moderator. <https://forum.example/viewtopic.php?p=1#p1>" in output
    assert "Day 2 starts here. <https://forum.example/viewtopic.php?p=77#p77>" in output


def test_init_refuses_a_thread_that_the_bot_cannot_post_in(site, tmp_path):
    site.serve = lambda url: xenforo([(n, *post) for n, post in enumerate(DAY_1, 1)])
    result = run("init", tmp_path / "mini.toml", "--from", "https://forum.example/threads/game.6/")
    assert (result.exit_code, "hosts only on phpBB and Reddit" in result.stderr) == (2, True)
    assert not (tmp_path / "mini.toml").exists()
