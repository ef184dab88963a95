"""Where a slip by a moderator or a player could otherwise flip the wrong seat."""

from datetime import timedelta

import pytest

from modbot.gamefile.settings import Rules
from tests.host.harness import CAST, NAMES, game_settings

LOOK_ALIKES = dict(zip(("Alan", "Alice", *list(CAST)[2:]), CAST.values(), strict=True))


class TestOrdersByMessage:
    def test_an_order_for_a_finished_game_never_lands_on_another(self, harness):
        games = harness(game_settings(), game_settings(id="mini-2", name="Mini 2")).begin()
        games.deadline()
        games.mod("mini-1: winners Ann")
        games.mod("mini-1: undo")
        assert games.daemon.games["mini-2"].state.phase_label == "night 1"

    @pytest.mark.parametrize(
        "slip", ["unvote Evee", "void 9999", "viod 9", "strike Bob", "Hi, void 9"]
    )
    def test_approval_does_not_follow_a_failed_correction(self, harness, slip):
        day = harness(trust="approve").begin()
        day.lynch("Eve")
        assert "A command before it failed" in day.mod(f"Hi bot,\n{slip}\napprove\nThanks")
        assert "Eve" in day.living

    def test_an_announcement_never_publishes_an_order_after_it(self, night):
        assert "looks like another command" in night.mod("announce Sorry.\norder Cal: check Bob")
        assert "check Bob" not in night.last_post()

    def test_two_moderators_end_a_day_once(self, harness):
        day = harness(moderators=("Mod", "Pat")).begin()
        day.mod("end")
        assert "Mod has just done that" in day.send("Pat", "end")
        assert day.phase == "night 1"

    def test_a_moderator_who_plays_hears_of_doubts_and_of_no_secret(self, harness):
        day = harness(deal=LOOK_ALIKES, moderators=("Hal",), spoilers=False).begin()
        day.say("Cal", "[b]VOTE: al[/b]")
        assert "nobody reads reports" in day.send("Dee", "REPORT Cal told me he is the Cop")
        assert ("is unclear" in day.told("Hal"), "the Cop" in day.told("Hal")) == (True, False)
        day.send("Hal", "mod pause")
        assert day.state.paused


class TestVotes:
    @pytest.mark.parametrize("order", ["approve", "void {post}"])
    def test_dismissing_a_doubt_keeps_the_unvote_beside_it(self, harness, order):
        day = harness(deal=LOOK_ALIKES).begin()
        day.vote("Alan", "Eve")
        post = day.say("Eve", "[b]UNVOTE[/b] [b]VOTE: al[/b]")
        day.vote("Alan", "Cal", "Dee", "Fay", "Gus")
        day.mod(order.format(post=post))
        day.mod("vote Hal for Ivy")
        assert "Alan (4): Cal, Dee, Fay, Gus" in day.count()

    def test_an_unvote_overrules_votes_at_and_after_the_hammer(self, harness):
        day = harness(trust="approve").begin()
        for voter in ("Ann", "Bob", "Cal", "Dee", "Fay", "Bob"):
            day.board.post(voter, day.thread, "[b]LYNCH Eve[/b]")
        day.poll()
        day.mod("unvote Bob")
        assert "Eve (4): Ann, Cal, Dee, Fay" in day.count()

    def test_with_no_moderator_a_doubt_holds_the_day_for_one_day(self, harness):
        day = harness(moderators=()).begin()
        day.vote("Cal", "Ann", "Bob", "Dee", "Eve")
        day.say("Gus", "[b]VOTE: pizza[/b]")
        day.deadline()
        day.wait(hours=23)
        assert (day.phase, day.locked) == ("day 1", True)
        day.wait(hours=2)
        assert (day.phase, "Cal" in day.living) == ("night 1", True)

    def test_a_halt_does_not_show_who_has_a_hidden_threshold(self, harness):
        deal = dict.fromkeys(NAMES[:8], "Citizen") | {"Ann": "Prime Suspect", "Bob": "Killer"}
        halts = []
        for target in ("Ann", "Fay"):
            day = harness(setup="ghostface", deal=deal).begin()
            day.vote(target, "Bob", "Cal", "Dee")
            day.say("Gus", "[b]LYNCH pizza[/b]")
            day.deadline()
            halts.append(day.state.stage.halt)
        assert halts == ["doubt", "doubt"]

    def test_the_count_does_not_quote_the_dead(self, night):
        night.deadline()
        night.say("Ivy", "[b]VOTE: Bob is mafia I checked him[/b]")
        assert "checked him" not in night.count()


class TestBoldOrders:
    @pytest.fixture
    def day(self, harness):
        deal = dict.fromkeys(NAMES[:8], "Citizen") | {"Ann": "Mayor", "Bob": "Mafia Member"}
        return harness(setup="random-any", deal=deal).begin()

    @pytest.mark.parametrize(
        ("text", "revealed"),
        [
            ("Whoever is mayor, do NOT [b]reveal[/b].", False),
            ("Should the mayor [b]REVEAL[/b] today?", False),
            ("The mayor can [b]REVEAL[/b] tomorrow", False),
            ("[b]Reveal[/b] parties are fun", False),
            ("I am not lying.\n[b]reveal[/b]", True),
            ("Fine, I [b]REVEAL[/b] because you do not believe me", True),
        ],
    )
    def test_only_a_statement_is_an_order(self, day, text, revealed):
        day.say("Ann", text)
        assert day.state.public.tally.weights[0] == (3 if revealed else 1)
        assert ("inside a sentence" in day.told("Ann")) != revealed

    def test_a_reveal_follows_its_posts_vote(self, day):
        day.vote("Dee", "Ann", "Cal", "Eve", "Fay")
        day.say("Ann", "[b]UNVOTE[/b]\n[b]LYNCH Bob[/b]\n[b]REVEAL[/b]")
        assert "Bob (3): Ann ×3" in day.count()

    def test_a_day_kill_that_awaits_approval_keeps_its_place_before_a_hammer(self, harness):
        clown = {"card": "Mafia Class Clown", "ability": "CHECK"}
        deal = dict.fromkeys(NAMES[:8], "Citizen") | {"Bob": "Killer", "Cal": clown}
        day = harness(setup="ghostface", deal=deal, trust="approve").begin()
        day.board.message("Cal", "ModBot", "kill Eve")
        day.clock.sleep(10)
        day.vote("Hal", "Ann", "Bob", "Cal", "Dee", "Fay")
        day.mod("approve")
        day.mod("approve")
        assert not {"Eve", "Hal"} & set(day.living)


class TestUndo:
    def test_the_day_gets_back_the_time_that_it_had_left(self, day):
        day.wait(hours=30)
        *_, hammer = day.vote("Eve", "Ann", "Bob", "Cal", "Dee", "Fay")
        day.wait(hours=20)
        day.mod(f"undo\nvoid {hammer}\nresume")
        assert round((day.state.stage.deadline - day.clock.now()) / timedelta(hours=1)) == 18

    def test_a_post_made_meanwhile_is_innocent_and_penalties_are_struck_out(self, night):
        night.deadline()
        night.board.message("Mod", "ModBot", "undo")
        night.clock.sleep(5)
        night.say("Eve", "Good morning")
        night.mod("order Ann: protect Cal\nresume")
        assert not night.state.violations
        assert "Warnings: none" in night.send("Ann", "status")
        assert night.send("Cal", "status").count("no order on night 1") == 1


class TestManual:
    @pytest.fixture
    def day(self, harness):
        return harness(setup="manual", players=tuple(CAST), rules=Rules(early_night=True)).begin()

    def test_a_wrong_flip_is_mended_by_undo(self, day):
        day.lynch("Gus")
        day.mod("kill Gus as Goon\napprove")
        day.mod("undo\nkill Gus as Doctor\nresume")
        day.mod("approve")
        assert "Gus was lynched. They were: Doctor" in day.last_post()

    def test_a_flip_entered_during_a_pause_still_waits(self, day):
        day.lynch("Gus")
        day.mod("pause")
        day.mod("kill Gus as Goon")
        assert "Gus" in day.living

    @pytest.mark.parametrize(
        "text", ["Shield Dee\nPlease confirm", "Scan Bob\nEND NIGHT", "Eliminate: Cal"]
    )
    def test_an_action_beside_a_command_is_collected(self, day, text):
        day.deadline()
        day.mod("approve")
        day.send("Ann", text)
        day.deadline()
        assert text in day.inbox("Mod")[-1].split("Waiting for you")[1]
