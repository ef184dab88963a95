"""Each seat's votes and posts across the days, and the alignments once the game is over."""

from tests.web.site import GAME, wagons, words


def history(game, name):
    """Follow a name from the overview."""
    link = game.site.public.page().select_one("#players").find("a", string=name)
    return game.site.public.page(link["href"])


def said(node, selector=""):
    return [words(line) for line in node.select(f"{selector} .said")]


def test_a_name_leads_to_its_votes_the_votes_on_it_and_its_posts_on_every_day(day):
    [first] = day.vote("Bob", "Cal")
    day.vote("Cal", "Eve", "Fay")
    day.say("Eve", "[b]UNVOTE[/b]")
    day.lynch("Ivy")
    day.deadline()
    talk, [last] = day.say("Cal", "Morning"), day.vote("Dee", "Cal")
    page = history(day, "Cal")
    assert said(page, "#day-1 .by") == ["Cal votes Bob 1 of 5", "Cal votes Ivy, leaving Bob 3 of 5"]
    on = ["Eve votes Cal 1 of 5", "Fay votes Cal 2 of 5", "Eve unvotes Cal"]
    assert said(page, "#day-1 .on") == on
    assert said(page, "#day-2") == ["Cal votes Dee 1 of 5"]
    assert page.select_one(".by .when a")["href"].endswith(f"p={first}#p{first}")
    assert words(page.select_one("#their-posts")).endswith(f"Day 2 #{talk} #{last}")
    assert not history(day, "Ivy").select("#day-2")
    count = page.select(".by .when a")[-1]["href"]
    after = day.site.public.page(count).select_one(count[count.index("#") :])
    assert "Dee (1): Cal" in words(after)


def test_each_vote_is_under_whoever_held_the_seat(hosted):
    game = hosted(replacements=("Newt",))
    [his], [on_him] = game.vote("Ann", "Bob"), game.vote("Bob", "Cal")
    game.mod("replace Bob with Newt")
    assert f"Newt #{his}, by Bob" in words(game.site.public.page().select_one("#count"))
    game.vote("Eve", "Newt")
    assert said(game.site.public.page(f"{GAME}days/1")) == [
        "Voting opens",
        "Bob votes Ann 1 of 5",
        "Cal votes Bob 1 of 5",
        "Newt replaces Bob",
        "Newt votes Eve, leaving Ann 1 of 5",
    ]
    assert wagons(game.site.public.page(f"{GAME}count?post={on_him}")) == {
        "Ann": ["Bob"],
        "Bob": ["Cal"],
    }
    page = history(game, "Newt")
    assert said(page, ".by")[0] == "Bob votes Ann 1 of 5"
    assert f"Day 1 Bob #{his} Day 1 Newt" in words(page.select_one("#their-posts"))


def test_an_unclear_vote_is_marked_and_so_is_each_ruling(day):
    posts = [day.say(name, "[b]VOTE: Bob or Dee[/b]") for name in ("Cal", "Eve", "Fay")]
    [voided] = day.vote("Bob", "Gus")
    day.mod(f"settle {posts[1]} as Dee\nvoid {posts[2]}\nvoid {voided}\nvote Hal for Dee")
    count = day.site.public.page().select_one("#count")
    assert words(count.select_one(".doubts")) == f"unclear Cal #{posts[0]}"
    assert words(count.select_one(".not-voting")) == "Not voting: Ann, Bob, Dee, Fay, Gus, Ivy"
    assert said(history(day, "Dee"), ".on") == [
        "Cal casts an unclear vote, perhaps for Bob or Dee not counted",
        "Eve votes Dee 1 of 5 settled by the moderator",
        "Fay casts an unclear vote, perhaps for Bob or Dee ruled out",
        "Hal votes Dee 2 of 5 set by the moderator",
    ]
    assert said(history(day, "Gus"), ".by") == ["Gus votes Bob void"]


def test_the_moderators_weights_and_threshold_are_steps_too(hosted):
    game = hosted(setup="manual")
    game.mod("weight Ann: 0\nweight Bob: 2\nthreshold 4")
    game.vote("Cal", "Ann", "Bob")
    assert said(game.site.public.page(f"{GAME}days/1"))[1:] == [
        "Ann now holds 0 votes",
        "Bob now holds 2 votes",
        "The moderator sets the majority at 4",
        "Ann votes Cal 0 of 4",
        "Bob votes Cal 2 of 4",
    ]


def test_an_assumed_vote_is_marked_in_the_count_and_the_history(day):
    day.say("Eve", "Just call me Sparky.")
    post = day.say("Cal", "[b]VOTE: Sparky[/b]")
    assert f"Cal #{post} assumed" in words(day.site.public.page().select_one("#count"))
    assert said(history(day, "Eve")) == ["Cal votes Eve 1 of 5 assumed"]


def test_alignments_are_coloured_and_named_only_after_the_game(day):
    day.vote("Ivy", "Bob", "Ann")
    paths = (GAME, f"{GAME}days/1", f"{GAME}players/2")
    assert not any(day.site.public.page(path).select("[class*=side-]") for path in paths)
    day.mod("winners Bob, Dee")
    overview, day_one, bob = map(day.site.public.page, paths)
    for page in (overview, day_one):
        wagon = page.select_one(".wagon")
        assert [words(one) for one in wagon.select("span.side-town")] == [
            "Ivy (Town)",
            "Ann (Town)",
        ]
        assert [words(one) for one in wagon.select("span.side-mafia")] == ["Bob (Mafia)"]
        assert [pip["class"][1] for pip in wagon.select(".on")] == ["side-mafia", "side-town"]
    assert "side-town" in day_one.select_one(".lane")["class"]
    assert said(bob) == ["Bob (Mafia) votes Ivy (Town) 1 of 5"]


def test_a_manual_games_alignments_are_those_that_its_flips_name(hosted):
    game = hosted(setup="manual")
    game.vote("Ivy", "Bob", "Ann")
    game.mod("kill Bob as Mafia Roleblocker\nwinners Ann")
    votes = said(game.site.public.page(f"{GAME}days/1"))
    assert votes[1:3] == ["Bob (Mafia) votes Ivy 1 of 7", "Ann votes Ivy 2 of 7"]
