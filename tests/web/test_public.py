from datetime import timedelta

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from modbot.forums.protocol import NeedsHumanError
from modbot.gamefile.settings import Activity
from modbot.web.export import export
from tests.host.harness import CAST
from tests.web.site import GAME, PAGES_URL, LinkedForum, link_of, wagons, words

MAYORAL = {"Ann": "Mayor", "Bob": "Member", **dict.fromkeys(list(CAST)[2:], "Doctor")}


def as_of(game, post):
    return wagons(game.site.public.page(f"{GAME}count?post={post}"))


def lanes(page):
    return {lane.strong.text: lane.select_one(".line")["d"] for lane in page.select(".lane")}


def test_the_count_links_each_vote_to_its_post(day):
    first, second = day.vote("Bob", "Cal", "Ann")
    day.say("Dee", "[b]no lynch[/b]")
    count = day.site.public.page().select_one("#count")
    assert wagons(count) == {"Bob": ["Cal", "Ann"], "No lynch": ["Dee"]}
    assert [link["href"] for link in count.select("small a")][:2] == [
        link_to(first),
        link_to(second),
    ]
    assert "With 9 alive, a majority is 5." in words(count)


def link_to(post):
    return f"https://forum.example/viewtopic.php?p={post}#p{post}"


def test_the_deadline_is_given_as_a_moment_for_the_browser_to_convert(day):
    deadline = day.site.public.page().select_one(".clock time")["datetime"]
    assert deadline == day.state.stage.deadline.isoformat()
    day.mod("pause")
    assert words(day.site.public.page().select_one(".clock")) == "Paused for the moderator"


def test_the_living_and_the_flips(night):
    page = night.site.public.page()
    assert len(page.select(".living li")) == 8
    assert words(page.select_one(".dead li")) == "I Ivy Town Vanilla Townie, lynched on day 1"
    assert page.select_one("#count") is None


def test_the_count_as_of_any_post(day):
    [early] = day.vote("Bob", "Cal")
    talk = day.say("Eve", "Hello")
    [moved] = day.vote("Dee", "Cal")
    assert as_of(day, early) == as_of(day, talk) == {"Bob": ["Cal"]}
    assert as_of(day, moved) == {"Dee": ["Cal"]}
    assert "Voting had not begun" in words(day.site.public.page(f"{GAME}count?post=1"))


def test_a_count_as_of_a_post_leaves_out_only_those_dead_by_then(day):
    [before] = day.vote("Bob", "Cal")
    day.mod("modkill Ivy\nmodkill Hal")
    after = day.say("Eve", "Goodness")
    early, late = (words(day.site.public.page(f"{GAME}count?post={p}")) for p in (before, after))
    assert "With 9 alive, a majority is 5" in early
    assert "With 7 alive, a majority is 4" in late


def test_posts_of_one_second_keep_their_order(day):
    posts = [day.board.post(name, day.thread, "[b]LYNCH Bob[/b]") for name in ("Fay", "Cal")]
    day.poll()
    assert [as_of(day, post) for post in posts] == [{"Bob": ["Fay"]}, {"Bob": ["Fay", "Cal"]}]


@pytest.mark.parametrize(
    "asked",
    [
        "#{}",
        " p{} ",
        "https://f.example/viewtopic.php?t=1&p={0}#p{0}",
        "https://r.example/1/t/{}/?a",
    ],
)
def test_a_post_is_found_by_its_link(day, asked):
    [post] = day.vote("Bob", "Cal")
    client = day.site.public.client
    assert "Cal</a>" in client.get(f"{GAME}count", query_string={"post": asked.format(post)}).text


@pytest.mark.parametrize(
    "path",
    [
        f"{GAME}count?post=999",
        f"{GAME}days/2",
        "/games/nothing/",
        "/seat/99/",
        f"{GAME}players/0",
        f"{GAME}players/10",
        "/games/",
    ],
)
def test_what_does_not_exist_is_not_found(day, path):
    assert day.site.public.client.get(path).status_code == 404


def test_a_correction_counts_from_its_posts_own_time(day):
    unclear = day.say("Cal", "[b]VOTE: Bob or Dee[/b]")
    [voided], [last] = day.vote("Bob", "Eve"), day.vote("Bob", "Fay")
    assert as_of(day, unclear) == {}
    day.mod(f"settle {unclear} as Dee\nvoid {voided}")
    assert as_of(day, unclear) == as_of(day, voided) == {"Dee": ["Cal"]}
    assert as_of(day, last) == {"Bob": ["Fay"], "Dee": ["Cal"]}
    # Three steps across, and five votes from the top to the floor.
    assert lanes(day.site.public.page()) == {"Bob": "M0 5V5h2V4h1", "Dee": "M0 5V5h1V4h2"}


def test_a_recount_keeps_what_happened_before_a_death(day):
    [first], [second] = day.vote("Ivy", "Cal"), day.vote("Bob", "Ivy")
    day.mod("modkill Ivy")
    [voided], [last] = day.vote("Bob", "Eve"), day.vote("Dee", "Cal")
    day.mod(f"void {voided}")
    assert as_of(day, first) == {"Ivy": ["Cal"]}
    assert as_of(day, second) == {"Bob": ["Ivy"], "Ivy": ["Cal"]}
    assert as_of(day, last) == {"Dee": ["Cal"]}
    assert "Ivy is out of the game" in words(day.site.public.page(f"{GAME}days/1"))


def test_a_reveal_weighs_from_its_post(hosted):
    game = hosted(setup="random-any", deal=MAYORAL)
    [before], revealed = game.vote("Bob", "Ann"), game.say("Ann", "[b]REVEAL[/b]")
    weight = game.state.public.weights[0]
    assert as_of(game, before) == {"Bob": ["Ann"]}
    assert as_of(game, revealed) == {"Bob": ["Ann"]}
    assert f"Ann ×{weight}" in words(game.site.public.page(f"{GAME}count?post={revealed}"))
    assert "×" not in words(game.site.public.page(f"{GAME}count?post={before}"))


def test_votes_after_the_hammer_are_in_no_count_until_it_is_undone(day):
    *_, hammer, late = day.vote("Ivy", "Ann", "Bob", "Cal", "Dee", "Eve", "Fay")
    assert as_of(day, late) == {"Ivy": ["Ann", "Bob", "Cal", "Dee", "Eve"]}
    assert "Final vote count" in words(day.site.public.page(f"{GAME}days/1"))
    day.mod(f"undo\nvoid {hammer}")
    assert as_of(day, late) == {"Ivy": ["Ann", "Bob", "Cal", "Dee", "Fay"]}
    assert not day.site.public.page().select(".dead")


@settings(max_examples=12, suppress_health_check=list(HealthCheck))
@given(st.lists(st.tuples(st.sampled_from("vvvvxsm"), *[st.integers(0, 8)] * 2), max_size=14))
def test_the_history_ends_at_the_engines_own_count(hosted, moves):
    game, posts, names = hosted(trust="approve"), [], list(CAST)
    for kind, voter, target in moves:
        if kind == "v" or not posts:
            posts += [] if game.locked else game.vote(names[target % 2], names[voter])
        else:
            post = posts[voter % len(posts)]
            orders = {"x": f"void {post}", "s": f"settle {post} as {names[target]}"}
            game.mod(orders.get(kind, f"modkill {names[target]}"))
    tally = game.state.public.tally
    counted = {names[on]: [names[v] for v in voters] for on, voters in tally.wagons().items()}
    shown = wagons(game.site.public.page(f"{GAME}days/1"))
    assert game.state.over or shown == counted


def test_the_activity_table(hosted):
    game = hosted(activity=Activity(prod_after=timedelta(hours=10)), replacements=("Ned",))
    post = game.say("Ann", "First")
    game.say("Ann", "V/LA for 3 days")
    game.board.edit("Ann", post, "Changed")
    game.wait(hours=11)
    game.mod("replace Cal with Ned")
    page = game.site.public.page()
    rows = {words(row.th).split()[0]: row for row in page.select("#activity tbody tr")}
    figures = {name: [cell.text for cell in row.select(".number")] for name, row in rows.items()}
    assert figures["Ann"] == ["2", "2", "0", "1"]
    assert figures["Bob"] == ["0", "0", "1", "0"]
    assert figures["Ned"] == ["0", "0", "0", "0"]
    assert "away until" in words(rows["Ann"])
    assert f"Ann, #{post}: edited" in words(page)
    assert "Ned replacing Cal" in words(page)
    assert "Warnings" not in words(page.select_one("#activity table"))
    assert "Warnings and offers of a seat are private" in words(page.select_one("#activity"))

    game.mod("pardon Ann\npardon Bob")
    activity = game.site.public.page().select_one("#activity")
    figures = [[cell.text for cell in row.select(".number")] for row in activity.select("tbody tr")]
    assert figures[:2] == [["2", "2", "0", "0"], ["0", "0", "0", "0"]]
    assert "edited" not in words(activity)


class Refusing(LinkedForum):
    refusing = False

    def reply(self, *arguments, **options):
        if self.refusing:
            raise NeedsHumanError("the forum is locked")
        return super().reply(*arguments, **options)


@pytest.mark.parametrize("command", [None, "modkill Bob", "winners Ann"])
def test_no_page_shows_a_flip_before_the_thread_does(hosted, tmp_path, command):
    game = hosted(forum=Refusing)
    [account] = game.daemon.accounts.values()

    def shown():
        files = export(game.data, tmp_path, game.clock)
        return "".join(path.read_text() for path in files if path.suffix == ".html")

    account.forum.refusing = True
    game.mod(command) if command else game.lynch("Bob")
    assert game.state.deaths or game.state.over
    assert "Goon" not in shown()
    assert "has a post waiting" in words(game.site.public.page())
    account.forum.refusing = False
    game.mod("retry all")
    assert "Goon" in words(game.site.public.page())
    assert not game.site.public.page().select("#behind")


def test_a_result_is_on_no_page_before_the_dawn_is_posted(hosted):
    game = hosted(forum=Refusing, pages_url=PAGES_URL)
    game.lynch("Ivy")
    game.send("Cal", "CHECK Bob")
    game.send("Bob", "KILL Eve")
    [account] = game.daemon.accounts.values()
    account.forum.refusing = True
    game.deadline()
    page = words(game.site.own(link_of(game, "Cal")).page())
    assert (game.phase, "Day 2" in page, "Bob is" in page) == ("day 2", False, False)


def test_the_count_as_of_the_last_post_which_the_bot_never_reads(day):
    day.vote("Bob", "Cal")
    day.board.message("Mod", "ModBot", "winners Ann")
    day.poll(1)
    last = day.board.posts(day.thread)[-1].id
    assert day.store.posts.get("mini-1", last) is None
    assert as_of(day, last) == {"Bob": ["Cal"]}
    assert "the last count" in day.site.public.client.get(f"{GAME}count?post=999").text


def test_the_list_of_games_marks_a_paused_one(day):
    day.mod("pause")
    assert "paused" in words(day.site.public.page("/"))


def test_a_date_in_another_year_says_which(day):
    day.say("Ann", "Hello")
    assert "Mon 4 Jan, 12:00" in words(day.site.public.page().select_one("td.last"))
    day.clock.sleep(365 * 86400)
    assert "Mon 4 Jan 2027, 12:00" in words(day.site.public.page().select_one("td.last"))


def test_after_the_game_every_role_and_night_is_told(night):
    night.send("Bob", "KILL Eve")
    night.send("Ann", "PROTECT Eve")
    night.deadline()
    assert "Doctor" not in words(night.site.public.page())
    night.mod("winners Bob, Dee")
    page = night.site.public.page()
    assert "Ann Town Doctor" in words(page.select_one(".cast"))
    assert "Bob Mafia Goon won" in words(page.select_one(".cast"))
    assert "Eve" in words(page.select_one("#story"))
    assert night.seed in words(page.select_one("#deal"))


@pytest.mark.parametrize("changes", [{}, {"setup": "manual"}, {"setup": "jk9pp", "signups": 14}])
def test_every_page_answers_from_the_first_moment(hosted, changes):
    game = hosted(begin=False, **changes)
    for _ in range(4):
        for reader in (game.site.public, game.site.moderator, game.site.seat("Ann")):
            assert reader.page().h1.text == "Mini 1"
        assert game.site.moderator.page("/mod/games/mini-1/?show=roles")
        assert "Mini 1" in words(game.site.public.page("/"))
        game.poll(1)
