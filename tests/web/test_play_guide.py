"""What the table tells a person at each stage, and how it takes a typed vote."""

import pytest
from msgspec.structs import replace

from modbot.gamefile.settings import Rules
from modbot.web.play.settings import quick_game
from tests.host.harness import NAMES
from tests.web.site import words

TRIAL_CAST = {"Ann": "Investigator", "Bob": "Assassin", **dict.fromkeys(NAMES[2:6], "Marshal")}


def now(game, name):
    return words(game.site.seat(name).page().select_one("#now"))


def post(game, name, text):
    response = game.site.seat(name).submit("#to-thread", text)
    game.poll()
    return response


@pytest.fixture
def synthergy(hosted):
    return hosted(replace(quick_game("synthergy", list(TRIAL_CAST), 6, 1), deal=TRIAL_CAST))


def test_each_stage_of_a_trial_day_says_what_to_do_and_for_how_long(synthergy):
    game = synthergy

    def titles():
        cards = [game.site.seat(name).page().select_one("#now") for name in ("Ann", "Cal")]
        deadlines = {card.select_one("[data-until]")["data-until"] for card in cards}
        assert deadlines == {game.state.stage.deadline.isoformat()}
        return [card.h2.contents[0].strip() for card in cards]

    seen = []
    for _ in range(3):
        seen.append(titles())
        game.deadline()
    assert "4 votes put a player on trial" in now(game, "Ann")
    game.lynch("Ann")
    seen.append(titles())
    game.deadline()
    assert [*seen, titles()] == [
        ["Say hello", "Say hello"],
        ["Choose your night action", "Choose your night action"],
        ["Talk it over", "Talk it over"],
        ["Defend yourself", "Waiting for Ann's defense"],
        ["The others are judging you", "Judge Ann"],
    ]
    post(game, "Cal", "I believe Ann. Innocent.")
    assert "Innocent (1): Cal" in words(game.site.seat("Cal").page().select_one("#verdicts"))


def test_the_pregame_names_who_has_yet_to_confirm(hosted):
    game = hosted(quick_game("newd3", ["Ann", "Bob", "Cal"], None, 1), begin=False)
    game.poll(3)
    game.send("Cal", "CONFIRM")
    assert "once you and Bob have pressed Confirm" in now(game, "Ann")
    game.send("Ann", "CONFIRM")
    assert now(game, "Ann").startswith("Waiting for Bob ")


def test_the_night_says_whose_choice_is_missing_only_to_that_player(night):
    assert now(night, "Gus").startswith("Wait for dawn")
    assert "The game goes on for Ann, Bob," in now(night, "Ivy")
    night.send("Bob", "KILL Gus")
    assert [now(night, name)[:17] for name in ("Bob", "Dee", "Cal")] == [
        *("Your choice is in", "Your team has cho", "Choose your night")
    ]


@pytest.mark.parametrize(
    ("setup", "roles", "verdict"),
    [
        ("normal", "2 VT, Goon", "You lost: the game goes to Mafia"),
        ("white-flag", None, "You won: the game goes to Town"),
    ],
)
def test_the_end_says_why_that_side_won(hosted, setup, roles, verdict):
    cards = ["VT", "VT", "Goon"] if roles else ["VT", *["Goon"] * 3, *["VT"] * 9]
    game = hosted(setup=setup, roles=roles, deal=dict(zip(NAMES, cards, strict=False)))
    game.lynch("Bob")
    if not roles:
        game.mod("modkill Cal")
    said = now(game, "Ann")
    assert said.startswith(verdict)
    why = ("1 Town and 1 Mafia alive", "holds half") if roles else ("1 Mafia alive", "down to 1")
    assert all(part in said for part in why)
    assert "Cal: Mafia Goon" in said


@pytest.mark.parametrize("style", ["strict", "relaxed"])
def test_a_vote_counts_however_it_is_typed(hosted, style):
    game = hosted(rules=Rules(vote_style=style))
    for text, votes in [
        ("VOTE: Bob", {0: 1}),
        ("I don't buy it. vote: cal. Sorry!", {0: 2}),
        ("Fine. I vote for Dee.", {0: 3}),
        ("Should we vote Bob? Vote wisely.", {0: 3}),
        ("[quote]VOTE: Bob[/quote] Why?", {0: 3}),
        ("I HATE THIS VOTE!", {0: 3}),
        ("unvote", {}),
        ("[b]vote: Eve[/b]", {0: 4}),
        ("No lynch", {0: -1}),
        ("/vote Bob", {0: 1}),
    ]:
        assert post(game, "Ann", text).status_code == 303
        assert game.state.public.tally.votes == votes, text


def test_a_vote_that_would_not_count_is_refused_at_once_and_kept(night):
    night.deadline()
    for text, why in [("VOTE: Ivy", "no living player"), ("VOTE: Bob or Cal", "is unclear")]:
        refused = post(night, "Ann", text)
        assert why in refused.text
        assert f"{text}</textarea>" in refused.text
    assert not night.state.stage.ballots


def test_a_vote_before_voting_opens_is_refused_at_once(synthergy):
    assert "voting is not open" in post(synthergy, "Ann", "VOTE: Bob").text


def test_end_the_night_is_taken_back_by_a_second_press(hosted):
    game = hosted(rules=Rules(early_night=True))
    game.lynch("Ivy")
    gus = game.site.seat("Gus")
    for pressed in ("true", "false"):
        gus.submit("#move-done-for-tonight", press="End the night")
        game.poll()
        assert gus.page().select_one("#move-done-for-tonight button")["aria-pressed"] == pressed
    for name in set(game.living) - {"Gus"}:
        game.send(name, "END NIGHT")
    assert game.phase == "night 1"


def test_each_of_a_seats_chats_has_a_box_and_keeps_its_own_messages(hosted):
    cards = ["Mafia Neighbor", "Goon", "Neighbor", *["VT"] * 4]
    game = hosted(
        setup="normal", roles=", ".join(cards), deal=dict(zip(NAMES, cards, strict=False))
    )
    ann = game.site.seat("Ann")
    assert ann.page().select_one(".chat textarea")["placeholder"] == "This chat opens at night."
    game.lynch("Gus")
    ann.submit("#to-chat-Mafia", "Kill Cal?\nKILL Cal")
    ann.submit("#to-chat-Neighborhood", "Mafia: who are they?")
    game.poll(3)

    def chats(name):
        cards = game.site.seat(name).page().select(".chat")
        return {card["id"]: [words(pm) for pm in card.select(".pm")] for card in cards}

    assert chats("Bob") == {"chat-Mafia": ["Ann: Kill Cal? KILL Cal"]}
    assert chats("Cal") == {"chat-Neighborhood": ["Ann: Mafia: who are they?"]}
    assert (chats("Ann"), chats("Dee")) == (chats("Bob") | chats("Cal"), {})
    assert not game.state.engine.orders


def test_nobody_can_skip_or_replace_a_game_that_people_are_playing(night):
    ivy = night.site.seat("Ivy")
    csrf = ivy.page().select_one("[name=csrf]")["value"]
    assert not ivy.page().select("#skip, #again")
    for to in ("skip", "again"):
        assert ivy.client.post(ivy.path, data={"csrf": csrf, "to": to}).status_code == 400
    assert (night.site.play.skipping, night.site.play.play_again) == (False, False)
