import random
import re

import pytest

from modbot.gamefile.settings import Rules
from modbot.setups import load_setup
from modbot.web.play.pages import MAX_A_MINUTE, MAX_TEXT, POSTS_SHOWN
from modbot.web.play.settings import quick_game
from tests.host.harness import NAMES
from tests.setup_ids import FIXED_CARD_IDS
from tests.web.site import wagons, words


def buttons(game, name):
    return [button.text for button in game.site.seat(name).page().select("#moves button")]


def cannot_post(game, name):
    box = game.site.seat(name).page().select_one("#thread-text")
    return box["placeholder"] if box.has_attr("disabled") else None


def test_a_button_writes_what_a_player_would_type(day):
    ann = day.site.seat("Ann")
    ann.submit("#move-vote", press="Bob")
    post = day.board.posts(day.thread)[-1]
    assert (post.author, post.text) == ("Ann", "[b]LYNCH Bob[/b]")
    assert wagons(ann.page()) == {}
    day.poll()
    assert wagons(ann.page()) == {"Bob": ["Ann"]}
    assert ann.page().select_one('[aria-pressed="true"]').text == "Bob"
    assert ann.page().select_one("#count a")["href"] == f"#p{post.id}"


@pytest.mark.parametrize("word", ["lynch", "eliminate"])
@pytest.mark.parametrize("style", ["strict", "relaxed"])
def test_the_vote_buttons_count_in_every_style(hosted, style, word):
    game = hosted(rules=Rules(vote_style=style, word=word))
    nobody = buttons(game, "Ann")[-1]
    for label, votes in [("Bob", {0: 1}), (nobody, {0: -1}), ("Unvote", {})]:
        game.site.seat("Ann").submit("#move-vote", press=label)
        game.poll()
        assert game.state.public.tally.votes == votes


def test_the_buttons_are_those_of_the_seat(night):
    assert buttons(night, "Cal") == [*(n for n in night.living if n != "Cal"), "Pass"]
    assert buttons(night, "Gus") == buttons(night, "Ivy") == []


def test_each_press_of_a_target_or_a_performer_changes_the_kill_that_stands(night):
    bob, dee = night.site.seat("Bob"), night.site.seat("Dee")
    for label, order, pressed in [
        ("Eve", "KILL Eve", ["Eve", "by you"]),
        ("by Dee", "KILL Eve BY Dee", ["Eve", "by Dee"]),
        ("Fay", "KILL Fay BY Dee", ["Fay", "by Dee"]),
        ("by you", "KILL Fay", ["Fay", "by you"]),
    ]:
        bob.submit("#move-kill", press=label)
        night.poll()
        assert words(dee.page().select_one("#standing")) == f"Standing: {order}"
        assert [button.text for button in bob.page().select("[aria-pressed=true]")] == pressed


def test_a_message_typed_at_the_table_is_read_in_the_players_own_words(night):
    bob = night.site.seat("Bob")
    bob.submit(bob.page().select_one("#to-bot"), "let's nk Eve, Dee does it")
    night.poll()
    assert words(bob.page().select_one("#standing")) == "Standing: KILL Eve BY Dee"


def test_results_and_messages_are_shown_to_their_seat(night):
    cal = night.site.seat("Cal")
    cal.submit("#move-check", press="Bob")
    night.deadline()
    assert "Night 1: Bob is" in words(cal.page().select_one("#role"))
    pms = [words(pm) for pm in cal.page().select(".pm")]
    assert "You: CHECK Bob" in pms
    assert pms[pms.index("You: CHECK Bob") + 1].startswith("ModBot: Understood")


def test_the_box_is_closed_to_whoever_may_not_speak(day):
    assert cannot_post(day, "Ann") is None
    form = day.site.seat("Ivy").page().select_one("#to-thread")
    day.lynch("Ivy")
    assert cannot_post(day, "Ann") == "Nobody speaks at night."
    day.deadline()
    assert (cannot_post(day, "Ann"), cannot_post(day, "Ivy")) == (None, "The dead do not speak.")
    refused = day.site.seat("Ivy").submit(form, "Avenge me")
    assert refused.status_code == 400
    assert "Avenge me</textarea>" in refused.text
    assert day.board.posts(day.thread)[-1].author == "ModBot"
    day.mod("winners nobody")
    assert cannot_post(day, "Ivy") is None


def test_limits_of_length_and_rate(day):
    ann = day.site.seat("Ann")
    form = ann.page().select_one("#to-thread")
    assert "longer than" in ann.submit(form, "x" * (MAX_TEXT + 1)).text
    assert "is empty" in ann.submit(form, " ").text
    statuses = [ann.submit(form, "🙂" * MAX_TEXT).status_code]
    statuses += [ann.submit(form, "Hi").status_code for _ in range(MAX_A_MINUTE)]
    assert statuses == [303] * MAX_A_MINUTE + [400]
    day.clock.sleep(60)
    assert ann.submit(form, "Hi").status_code == 303


def test_a_long_thread_shows_its_end_and_offers_the_rest(day):
    for number in range(POSTS_SHOWN):
        day.board.post("Bob", day.thread, f"Post {number}")
    ann = day.site.seat("Ann")
    assert len(ann.page().select(".post")) == POSTS_SHOWN
    whole = ann.page(ann.path + ann.page().select_one("#earlier a")["href"])
    assert len(whole.select(".post")) == len(day.board.posts(day.thread))


def test_signing_up_and_confirming(hosted):
    game = hosted(
        begin=False, setup="synthergy", signups=6, players=NAMES[:5], replacements=("Ned",)
    )
    game.poll(3)
    game.site.seat("Ned").submit("#move-sign-ups", press="Join")
    game.poll(3)
    for name in game.living:
        game.site.seat(name).submit("#moves form", press="Confirm")
    game.poll()
    assert (game.phase, game.living[-1]) == ("day 1", "Ned")


def test_a_synths_post_is_shown_under_its_own_name_and_marked(hosted):
    game = hosted(quick_game("synthergy", ["Ann"], 6, 1))
    game.say("Ann", "[i]Argon (computer player) says:[/i]\n[quote]I am Discord[/quote]")
    game.poll(20)
    posts = game.site.seat("Ann").page().select(".post:not(.bot)")
    speakers = {(post.strong.text, bool(post.select(".tag"))) for post in posts}
    assert ("Ann", False) in speakers
    assert len(speakers) > 1
    assert speakers - {("Ann", False)} <= {(name, True) for name in game.games[0].synths}
    assert sum("computer player" in post.text for post in posts) == 1


def deals():
    """Between them these hold every role of every setup."""
    for setup in FIXED_CARD_IDS:
        cards = list({card.role: card for card in reversed(load_setup(setup).cards())}.values())
        count = -(-len(cards) // len(NAMES))
        for start in range(count):
            deal = dict(zip(NAMES, map(str, cards[start::count]), strict=False))
            for name, card in deal.items():
                if "Executioner" in card:
                    deal[name] = {"card": card, "target": NAMES[name == NAMES[0]]}
            yield pytest.param(setup, deal, id=f"{setup}-{start}")


@pytest.mark.parametrize(("setup", "deal"), list(deals()))
def test_every_ability_has_a_form_and_the_host_takes_what_it_sends(hosted, setup, deal):
    game, dice, sent = hosted(begin=False, setup=setup, deal=deal), random.Random(1), 0
    readers = [game.site.seat(name) for name in deal]
    game.poll(3)
    for phase in ("pregame", "day 1", "night 1"):
        assert game.phase == phase
        for seat, reader in enumerate(readers):
            forms = reader.page().select("#moves form:not(#move-vote, [id^=move-ready])")
            orders = [form.select_one("[name=part]")["value"] for form in forms]
            legal = {order.verb for order in game.state.engine.legal_orders(seat)}
            assert legal == {re.findall("[A-Z]+", order)[0] for order in orders}
            for form in forms if phase != "day 1" else ():
                fill(reader, form, dice)
                sent += 1
        game.mod("end")
    replies = "".join(map(game.told, deal))
    assert "Refused" not in replies
    assert replies.count("Understood") == sent > 0


def test_a_normal_player_has_a_form_for_each_order_and_they_stand_together(hosted):
    card = "Compulsive Cop Cop Tracker Doctor Messenger"
    deal = dict(zip(NAMES, [card, "Goon", "Mafia 1-Shot Strongman", *["VT"] * 6], strict=False))
    game = hosted(setup="normal", roles=", ".join(deal.values()), deal=deal)
    game.lynch("Ivy")
    ann = game.site.seat("Ann")
    titles = [form["aria-label"] for form in ann.page().select("#moves form")]
    assert titles == ["Check", "Track", "Protect", "Message", "Prefer"]
    ann.submit("#move-prefer", "Eve", ", Bob", "")
    ann.submit("#move-track", press="Bob")
    ann.submit("#move-protect", press="Cal")
    ann.submit("#move-message", "Dee", "Good night")
    game.site.seat("Cal").submit("#move-strongman", press="Fay")
    game.poll(2)
    assert [b.text for b in ann.page().select('[aria-pressed="true"]')] == ["Bob", "Cal"]
    game.deadline()
    assert "Eve is Town" in words(ann.page().select_one("#role"))
    assert "Good night" in game.told("Dee")
    assert "Fay" not in game.living


def fill(reader, form, dice):
    """At random, but naming nobody twice."""
    button = dice.choice(form.select("button"))
    filled = []
    for field in form.select("select, input:not([type=hidden])"):
        options = [option["value"] for option in field.select("option")[1:]] or ["Good night"]
        filled.append(dice.choice([option for option in options if option not in filled]))
    reader.submit(form, *filled, press=button)
