from datetime import timedelta

import pytest

from modbot.gamefile.settings import Activity, Rules
from tests.host.harness import CAST, game_settings

BRISK = Activity(prod_after=timedelta(hours=12), answer_within=timedelta(hours=6))
LONG_DAYS = Rules(day=timedelta(days=10))


def all_but_talk(harness, silent, hours):
    for _ in range(hours // 3):
        for name in harness.living:
            if name != silent:
                harness.board.post(name, harness.thread, "still here")
        harness.wait(hours=3)


class TestSignUps:
    @pytest.fixture
    def game(self, harness):
        game = harness(setup="classic", roles="2 Vanilla Townie, Goon", players=(), signups=3)
        game.board.register("Ann")
        game.poll()
        return game

    def test_in_out_and_the_queue(self, game):
        game.say("Ned", "/in")
        game.say("Olga", "/in as a replacement")
        game.say("Pat", "[quote]/in[/quote]Looks fun")
        game.say("Ann", "/in")
        game.say("Ann", "/out sorry")
        opening = game.posts()[0]
        assert "1 · Ned" in opening
        assert "Waiting to replace in: Olga" in opening
        assert "Pat" not in opening
        assert "Ann" not in opening

    def test_a_full_table_is_dealt_and_the_rest_are_queued(self, game):
        for name in ("Ned", "Olga", "Pat", "Ann"):
            game.board.post(name, game.thread, "/in")
        game.poll()
        assert (game.phase, game.living) == ("pregame", ["Ned", "Olga", "Pat"])
        assert "queue of replacements" in game.told("Ann")


class TestConfirmation:
    def test_the_unconfirmed_are_chased_and_then_replaced(self, harness):
        game = harness(replacements=("Ned",))
        game.poll(3)
        for name in list(CAST)[1:]:
            game.send(name, "confirm")
        game.wait(hours=25)
        assert "You have not confirmed" in game.told("Ann")
        assert "You have not confirmed" not in game.told("Bob")
        game.deadline()
        assert game.phase == "day 1"
        game.send("Ned", "accept")
        assert game.living[0] == "Ned"

    def test_a_name_that_the_forum_lacks_stops_the_game_before_any_post(self, harness):
        game = harness(moderators=("Nobody",))
        game.poll()
        assert not game.board.threads()
        assert "no account called Nobody" in game.store.games.health("mini-1").error.text


class TestActivity:
    @pytest.fixture
    def day(self, harness):
        return harness(activity=BRISK, rules=LONG_DAYS, replacements=("Ned", "Olga")).begin()

    def test_the_ladder(self, day):
        seen = []
        for hours in (9, 6, 6, 6, 6):
            all_but_talk(day, "Ann", hours)
            seen.append(day.inbox("Ann")[-1].split("\n\n")[1].split(":")[0].split(",")[0])
        assert seen == ["Understood", "Prod", "Warning", "Final warning", "Your seat is on offer"]
        assert "Prods: Ann (1)" in day.count()
        assert "Prod:" not in day.told("Bob")

    def test_the_clock_stops_at_night(self, day):
        all_but_talk(day, "Hal", 9)
        day.lynch("Ivy")
        day.deadline()
        assert "Prod:" not in day.told("Hal")
        all_but_talk(day, "Hal", 6)
        assert "Prod:" in day.told("Hal")

    @pytest.mark.parametrize("road", ["say", "send"])
    def test_the_clock_stops_during_an_absence(self, day, road):
        getattr(day, road)("Ann", "[b]V/LA until Wednesday[/b]")
        assert "V/LA: Ann until Wed 6 Jan" in day.count()
        all_but_talk(day, "Ann", 69)
        assert "Prod:" not in day.told("Ann")
        all_but_talk(day, "Ann", 6)
        assert "Prod:" in day.told("Ann")

    def test_an_absence_cannot_be_stretched_for_ever(self, day):
        day.send("Ann", "V/LA for 6 days")
        all_but_talk(day, "Ann", 48)
        assert "until Mon 11 Jan, 12:00" in day.send("Ann", "V/LA for 6 days")

    def test_an_idle_player_may_return_until_a_newcomer_accepts(self, day):
        all_but_talk(day, "Ann", 33)
        assert "A seat is free" in day.told("Ned")
        day.say("Ann", "sorry, back")
        day.send("Ned", "ACCEPT")
        assert day.living[0] == "Ann"

    def test_status_says_where_one_stands(self, day):
        all_but_talk(day, "Ann", 21)
        reply = day.send("Ann", "status")
        assert "Town Doctor" in reply
        assert "Warning: no answer to a prod" in reply
        assert "brings a final warning" in reply


class TestMissedOrders:
    def test_one_miss_warns_in_private_and_is_proposed(self, night):
        night.send("Bob", "kill Hal")
        night.send("Cal", "pass")
        night.wait(hours=19)
        assert [name for name in CAST if "You still owe" in night.told(name)] == ["Ann"]
        night.deadline()
        assert [name for name in CAST if "Replacement warning" in night.told(name)] == ["Ann"]
        assert "I propose replacing Ann" in night.told("Mod")
        assert "Ann" not in night.count().replace("Not voting (7): Ann", "")

    def test_whoever_dies_that_night_is_told_nothing(self, night):
        night.send("Bob", "kill Ann")
        night.deadline()
        assert "Replacement warning" not in night.told("Ann")

    def test_automatic_replacement_makes_everyone_owe(self, harness):
        night = harness(rules=Rules(missed_order="replace"), replacements=("Ned",)).begin()
        night.lynch("Ivy")
        for name in set(night.living) - {"Eve"}:
            night.send(name, "PASS")
        night.deadline()
        night.send("Ned", "accept")
        assert "Ned replaces Eve" in night.last_post()
        assert not any("missed" in post or "no order" in post for post in night.posts()[2:])


class TestReplacement:
    @pytest.fixture
    def day(self, harness):
        return harness(replacements=("Ned", "Olga")).begin()

    def test_the_newcomer_gets_everything_in_one_briefing_and_a_full_day(self, day):
        day.lynch("Ivy")
        day.send("Cal", "check Bob")
        day.deadline()
        day.vote("Bob", "Cal")
        day.wait(hours=40)
        day.send("Cal", "REPLACE OUT")
        briefing = day.send("Ned", "ACCEPT")
        for fact in ("Town Cop", "Night 1: Bob is Scum", "Your vote is on Bob"):
            assert fact in briefing
        assert day.state.stage.deadline - day.clock.now() > timedelta(hours=23, minutes=59)
        assert "Bob (1): Ned" in day.count()
        assert "Ned (replacing Cal)" in day.posts()[0]

    def test_the_old_account_loses_all_access(self, day):
        day.mod("replace Dee with Ned")
        day.lynch("Ivy")
        before = day.told("Dee")
        day.send("Bob", "chat new plan")
        day.send("Dee", "kill Ann\nstatus")
        assert "new plan" in day.told("Ned")
        assert day.state.engine.standing(1) == []
        assert not {"Goon", "plan"} & set(day.told("Dee").removeprefix(before).split())

    def test_nobody_who_has_seen_secrets_can_replace_in(self, day):
        day.lynch("Ivy")
        day.mod("replace Ann with Ivy")
        day.mod("replace Ann with Mod")
        assert day.living[0] == "Ann"
        assert day.told("Mod").count("they have seen this game's secrets") == 2

    def test_an_offer_moves_on_when_declined_or_ignored(self, day):
        day.send("Ann", "replace out")
        day.send("Ned", "DECLINE")
        assert "A seat is free" in day.told("Olga")
        day.wait(hours=25)
        assert "the queue is empty" in day.told("Mod")
        day.say("Pat", "/in")
        day.send("Pat", "accept")
        assert day.living[0] == "Pat"
        assert not day.state.violations

    def test_with_six_alive_the_moderator_is_asked(self, day):
        day.mod("modkill Gus\nmodkill Hal\nmodkill Ivy")
        day.send("Ann", "replace out")
        assert "so few are alive" in day.told("Mod")
        assert not day.inbox("Ned")
        day.mod("replace Ann")
        assert "A seat is free" in day.told("Ned")


class TestStrangers:
    def test_a_look_alike_changes_nothing_and_learns_nothing(self, night):
        night.board.register("B0b")
        reply = night.send("B0b", "kill Ann\nstatus")
        assert reply == night.send("Ned", "hello") == night.send("Ivy", "status")
        assert night.state.engine.standing(1) == []

    def test_another_bot_cannot_start_a_loop(self, day):
        for _ in range(10):
            day.send("Ned", "I am out of the office")
        assert len(day.inbox("Ned")) == 1

    def test_replies_stop_at_the_limit_and_orders_still_count(self, night):
        before = len(night.inbox("Bob"))
        for _ in range(45):
            night.send("Bob", "status")
        night.send("Bob", "kill Eve")
        assert len(night.inbox("Bob")) - before <= 31
        night.deadline()
        assert "Eve" not in night.living


class TestSeveralGames:
    @pytest.fixture
    def nights(self, harness):
        other = dict(zip(("Bob", "Ann", *list(CAST)[2:-1], "Ned"), CAST.values(), strict=True))
        games = harness(game_settings(), game_settings(id="mini-2", name="Mini 2", deal=other))
        games.begin().deadline()
        return games

    def standing(self, nights, game, seat):
        return [order.verb for order in nights.daemon.games[game].state.engine.standing(seat)]

    def test_a_player_in_two_games_is_asked_which(self, nights):
        assert "mini-2:" in nights.send("Cal", "check Eve")
        assert self.standing(nights, "mini-1", 2) == self.standing(nights, "mini-2", 2) == []

    @pytest.mark.parametrize(
        ("text", "subject"),
        [("Mini-2: check Eve", "Re: mini-1: from the moderator"), ("check Eve", "Re: mini-2: hi")],
    )
    def test_a_message_finds_its_game(self, nights, text, subject):
        nights.send("Cal", text, subject)
        assert self.standing(nights, "mini-1", 2) == []
        assert self.standing(nights, "mini-2", 2) == ["CHECK"]

    def test_a_player_in_one_game_need_not_say(self, nights):
        assert "Mini 2" in nights.send("Ned", "status")


class TestNewcomers:
    def test_they_do_not_inherit_a_wish_for_dawn(self, harness):
        night = harness(rules=Rules(early_night=True)).begin()
        night.deadline()
        for name in night.living[:-1]:
            night.send(name, "END NIGHT")
        night.mod("replace Ann with Ned")
        night.send("Ivy", "END NIGHT")
        assert night.phase == "night 1"

    def test_in_pregame_they_confirm_for_themselves(self, harness):
        game = harness()
        game.poll(3)
        for name in list(CAST)[1:]:
            game.send(name, "confirm")
        game.mod("replace Ann with Ned")
        assert (game.phase, "CONFIRM" in game.told("Ned")) == ("pregame", True)
        game.send("Ned", "confirm")
        assert game.phase == "day 1"

    def test_an_offer_of_a_seat_that_dies_frees_them_for_the_next(self, harness):
        day = harness(replacements=("Ned",)).begin()
        day.send("Ivy", "replace out")
        day.lynch("Ivy")
        day.send("Ann", "replace out")
        day.send("Ned", "accept")
        assert day.living[0] == "Ned"

    def test_a_replaced_player_cannot_talk_behind_a_sign_up(self, day):
        day.mod("replace Bob with Ned")
        day.wait(hours=1)
        day.say("Bob", "Dee is my partner. /out")
        assert [entry.event.offence for entry in day.state.violations] == ["outsider"]


def test_nobody_can_flood_a_partner_who_still_hears_the_last_word(night):
    for target in ("Eve", "Fay") * 40:
        night.send("Bob", f"kill {target}")
    night.send("Bob", "kill Gus")
    assert len(night.inbox("Dee")) < 40
    night.wait(minutes=11)
    assert night.inbox("Dee")[-1].endswith("KILL Gus")
