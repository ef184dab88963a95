"""A player's own page, and the private link that opens it."""

import logging
import random
from datetime import timedelta

import pytest
from click.testing import CliRunner

from modbot.cli import main
from modbot.errors import InputError
from modbot.gamefile import load_game
from modbot.gamefile.settings import Activity
from modbot.host.flow.prods import owing_orders
from modbot.host.outgoing.role_pms import seat_values
from modbot.orders import spell
from modbot.setups import load_setup
from modbot.web.cache import ViewCache
from tests.host.harness import NAMES
from tests.web.site import OWN_PAGE, PAGES_URL, Client, link_of, words

HOURS = Activity(prod_after=timedelta(hours=10), answer_within=timedelta(hours=8))


@pytest.fixture
def day(hosted):
    return hosted(pages_url=PAGES_URL, replacements=("Ned",))


def part(game, name, selector):
    return words(game.site.own(link_of(game, name)).page().select_one(selector))


def opens(game, link):
    return Client(game.site.app).client.post(OWN_PAGE, data={"token": link}).status_code == 303


def test_the_link_comes_with_the_role_and_status_repeats_it(day):
    link = link_of(day, "Cal")
    assert link.startswith(f"{PAGES_URL}{OWN_PAGE}#")
    assert "Your own page" in day.send("Cal", "STATUS")
    assert link_of(day, "Cal") == link != link_of(day, "Ann")
    assert "Town Cop" in part(day, "Cal", "#own-role")
    assert "Your team: Dee (Mafia Goon)" in part(day, "Bob", "#own-role")


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("Mafia.Example.org", "https://mafia.example.org"),
        ("http://example.org:8470/mafia/", "http://example.org:8470/mafia"),
        ("https://example.org/games/games/mini-1/days/2#vote-0-1", "https://example.org/games"),
        ("https://example.org/mod/#a-pasted-token", "https://example.org"),
        ("https://example.org/a]b", None),
        ("ftp://example.org", None),
    ],
)
def test_the_address_may_be_pasted_from_any_of_the_pages(tmp_path, typed, address):
    path = tmp_path / "game.toml"
    path.write_text(f'setup="newd3"\nforum="practice"\nsignups=9\npages_url="{typed}"')
    if address:
        assert load_game(path).pages_url == address
    else:
        with pytest.raises(InputError, match="pages_url: "):
            load_game(path)


def test_a_game_with_no_address_offers_no_link_until_it_is_given_one(hosted):
    game = hosted()
    assert "own page" not in game.send("Cal", "STATUS") + game.told("Cal")
    assert "no web pages" in game.send("Cal", "NEW LINK")
    assert "need pages_url" in game.mod("revoke Cal")
    assert game.site.public.client.get(OWN_PAGE).status_code == 404
    game.reload(pages_url=PAGES_URL)
    game.poll(4)
    assert game.told("Ann").count("Your own page") == 1
    assert "Town Doctor" in part(game, "Ann", "#own-role")


@pytest.mark.parametrize(
    ("sender", "text"),
    [("Cal", "NEW LINK"), ("Cal", "Can you send me a new link?"), ("Mod", "revoke Cal")],
)
def test_a_revoked_link_opens_nothing_even_where_it_was_signed_in(day, sender, text):
    old = link_of(day, "Cal")
    browser = day.site.own(old)
    day.send(sender, text)
    assert browser.client.get(OWN_PAGE).status_code == 403
    assert (opens(day, old), opens(day, link_of(day, "Cal"))) == (False, True)
    assert "#" not in day.told("Mod")


def test_the_link_dies_with_the_seat_and_the_newcomer_gets_the_results_but_not_the_record(day):
    day.lynch("Ivy")
    day.send("Cal", "CHECK Bob")
    day.deadline()
    day.mod("warn Cal: be kind")
    old = link_of(day, "Cal")
    browser = day.site.own(old)
    day.mod("replace Cal with Ned")
    assert (browser.client.get(OWN_PAGE).status_code, opens(day, old)) == (403, False)
    assert "Night 1 Ordered: CHECK Bob Bob is" in part(day, "Ned", "#own-orders")
    assert "be kind" not in part(day, "Ned", "main")


def test_a_player_who_has_replaced_out_sees_nothing_while_the_seat_waits(day):
    day.send("Cal", "REPLACE OUT")
    assert not opens(day, link_of(day, "Cal"))


def test_each_step_of_the_ladder_is_shown_with_what_comes_next_and_when(hosted):
    game = hosted(pages_url=PAGES_URL, activity=HOURS)
    steps = [
        ("You have no warnings", "you are prodded."),
        ("You have been prodded", "you get a warning."),
        ("You have a warning", "you get a final warning."),
        ("You have a final warning", "your seat goes on offer."),
    ]
    for headline, consequence in steps:
        standing = game.site.own(link_of(game, "Gus")).page().select_one("#standing")
        assert (words(standing.h2), consequence in words(standing)) == (headline, True)
        # The time shown is the time at which it happens.
        due, before = game.clock.now().fromisoformat(standing.time["datetime"]), game.told("Gus")
        game.wait_until(due - timedelta(minutes=1))
        assert game.told("Gus") == before
        game.wait(minutes=2)
        assert game.told("Gus") != before
    assert "Your seat is on offer" in part(game, "Gus", "#standing h2")
    assert "send ModBot any message" in part(game, "Gus", "#keep-seat")
    record = game.site.own(link_of(game, "Gus")).page().select("#record .entry")
    levels = ["Seat put on offer", "Final warning", "Warning", "Prod"]
    assert [words(entry.h3) for entry in record] == levels
    assert "For no answer to a prod." in words(record[1])

    game.say("Gus", "Here!")
    assert "on offer" not in part(game, "Gus", "#standing h2")
    assert "Nothing is due" in part(game, "Gus", "#next")
    game.mod("pardon Gus")
    assert "No prods, warnings or flagged posts. The moderator" in part(game, "Gus", "#record")


def test_an_absence_is_shown_and_no_time_is_promised_during_it(hosted):
    game = hosted(pages_url=PAGES_URL, activity=HOURS)
    game.send("Gus", "V/LA until Wednesday")
    assert "You are V/LA until Wed 6 Jan" in part(game, "Gus", "#absence")
    assert "of daytime without a post" in part(game, "Gus", "#next")


def test_a_flagged_post_is_listed_with_its_link(day):
    post = day.say("Gus", "One thing")
    day.board.edit("Gus", post, "Another")
    day.poll()
    assert f"Flagged post #{post} Edited." in part(day, "Gus", "#record")
    assert "No prods, warnings or flagged posts" in part(day, "Hal", "#record")


def test_a_night_from_owing_an_order_to_a_warning_for_missing_one(day):
    day.lynch("Ivy")
    assert "grounds for replacement" in part(day, "Cal", "#owes")
    assert "Nothing is due" in part(day, "Gus", "#standing")
    day.send("Cal", "check Bob or Dee")
    assert "check Bob or Dee" in part(day, "Cal", "#question")
    day.send("Cal", "PASS\nN2: check Dee")
    assert "Night 2 Kept for then: CHECK Dee Night 1 You have passed." in part(
        day, "Cal", "#own-orders"
    )
    day.send("Bob", "KILL Eve")
    assert "Standing: KILL Eve" in part(day, "Dee", "#own-orders")
    day.deadline()
    assert "Replacement warning For no order on night 1." in part(day, "Ann", "#record")
    assert part(day, "Eve", "#standing h2") == "You are dead"


def test_a_manual_night_asks_for_any_action_and_then_shows_what_was_sent(hosted):
    game = hosted(setup="manual", pages_url=PAGES_URL)
    game.mod("end")
    game.mod("approve")
    assert "Nothing is due" not in part(game, "Ann", "#standing")
    game.send("Ann", "I guard Eve")
    assert "Nothing is due" in part(game, "Ann", "#standing")
    assert "I guard Eve" in part(game, "Ann", "#own-orders")
    assert "guard" not in part(game, "Bob", "main")


def test_the_dead_learn_nothing_more_of_their_team(day):
    day.lynch("Bob")
    day.send("Dee", "KILL Eve")
    assert "Eve" not in part(day, "Bob", "main")


def test_the_dead_can_still_get_their_link_or_replace_it(day):
    day.lynch("Bob")
    old = link_of(day, "Bob")
    assert ("Your own page" in day.send("Bob", "STATUS"), opens(day, old)) == (True, True)
    day.send("Bob", "NEW LINK")
    assert (opens(day, old), opens(day, link_of(day, "Bob"))) == (False, True)
    assert not day.state.mod_inbox.items


@pytest.mark.parametrize("setup", ["jk9pp", "random-any", "ghostface", "synthergy", "newd3"])
def test_a_seats_own_events_give_its_page_all_that_status_tells_it(hosted, setup):
    size = min(load_setup(setup).default_size, len(NAMES))
    game, rng = hosted(setup=setup, players=NAMES[:size], pages_url=PAGES_URL), random.Random(1)
    for _ in range(4):
        engine, names = game.state.engine, game.state.seating.names
        for seat in engine.living if engine.phase.kind == "night" else ():
            if orders := list(engine.legal_orders(seat)):
                game.board.message(names[seat], "ModBot", spell(rng.choice(orders), names))
        game.poll()
        for player in game.state.living:
            own = ViewCache().seat(game.store, "mini-1", player.seat).state
            shown, told = seat_values(own, player.seat), seat_values(game.state, player.seat)
            for key in ("sheet", "team", "uses", "results", "orders", "plans"):
                assert shown[key] == told[key]
            assert (own.seats[player.seat] in owing_orders(own)) == (
                player in owing_orders(game.state)
            )
        assert game.site.own(link_of(game, rng.choice(names))).page().select("#own-role .lead")
        if game.state.playing:
            game.mod("end")


def test_the_pregame_asks_for_a_confirmation(hosted):
    game = hosted(pages_url=PAGES_URL, begin=False)
    game.poll(3)
    assert "Send ModBot CONFIRM by" in part(game, "Ann", "#confirm")
    game.send("Ann", "CONFIRM")
    assert "Confirm" not in part(game, "Ann", "#standing")


def test_the_page_changes_nothing_and_can_be_signed_out_of(day):
    browser, length = day.site.own(link_of(day, "Cal")), day.store.journal.length("mini-1")
    assert browser.client.post(OWN_PAGE, data={"part": "pause"}).status_code == 403
    assert browser.submit("nav form").status_code == 303
    assert browser.client.get(OWN_PAGE).status_code == 403
    assert day.store.journal.length("mini-1") == length
    assert not day.store.mod_commands.waiting("mini-1")


def test_the_token_is_in_no_log_page_post_or_other_message(hosted, caplog):
    with caplog.at_level(logging.DEBUG):
        game = hosted(pages_url=PAGES_URL)
        link = link_of(game, "Cal")
        game.mod("warn Cal: be kind\nwinners Cal\nstatus")
        own = game.site.own(link)
        seen = [own.page(), own.client.get_cookie("modbot-player", path=OWN_PAGE).value]
        seen.append(game.site.moderator.page("/mod/games/mini-1/?show=roles"))
    history = CliRunner().invoke(main, ["log", "mini-1", "--secrets", "--data", str(game.data)])
    assert "Cal is dealt" in history.output
    seen += [
        history.output,
        caplog.text,
        game.posts(),
        game.board.received("Mod"),
        game.state.seats,
    ]
    assert link.partition("#")[2] not in str(seen)
