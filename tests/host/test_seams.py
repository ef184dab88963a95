"""Where the forum, the game file or the bot's own absence changes under a running game."""

from dataclasses import replace
from datetime import timedelta

import pytest

from modbot.forums.protocol import NeedsHumanError, Unreachable
from modbot.gamefile.settings import Rules
from tests.host.faulty_forum import Faults
from tests.host.harness import CAST, NAMES, game_settings


@pytest.fixture
def faults():
    return Faults()


@pytest.fixture
def day(harness, faults):
    return harness(forum=faults).begin()


def alter_readings(harness, change):
    forum = harness.daemon.accounts[harness.games[0].login].forum
    read = forum.read
    forum.read = lambda *arguments: change(read(*arguments))


class TestTheForum:
    def test_a_hammer_waits_until_the_thread_is_read_up_to_it(self, day, faults):
        day.vote("Ivy", "Ann", "Bob", "Cal", "Dee")
        unvote = day.board.post("Ann", day.thread, "[b]UNVOTE[/b]")
        faults.queued.add(unvote)
        lag = timedelta(seconds=15)
        alter_readings(day, lambda reading: replace(reading, at=reading.at - lag, queued=()))
        day.clock.sleep(1)
        day.vote("Ivy", "Eve")
        faults.queued.clear()
        day.wait(minutes=1)
        assert (day.phase, "Ivy" in day.living) == ("day 1", True)

    def test_a_renamed_player_is_voted_by_either_name(self, day):
        def rename(reading):
            posts = [replace(p, author="Bobby") if p.author == "Ann" else p for p in reading.posts]
            return replace(reading, posts=posts)

        alter_readings(day, rename)
        day.say("Ann", "New name, same me")
        day.vote("Bobby", "Cal")
        day.vote("Ann", "Dee")
        assert "Bobby (2): Cal, Dee" in day.count()

    def test_a_queued_verdict_holds_the_trial(self, harness, faults):
        deal = dict.fromkeys(NAMES[:7], "Lookout") | {"Bob": "Assassin"}
        game = harness(setup="synthergy", deal=deal, rules=Rules(pace=120), forum=faults).begin()
        while not game.state.public.stage.voting:
            game.deadline()
        game.lynch("Ann")
        game.deadline()
        game.say("Bob", "[b]GUILTY[/b]")
        faults.queued.add(game.board.post("Cal", game.thread, "[b]INNOCENT[/b]"))
        game.deadline()
        assert game.state.stage.halt == "doubt"
        faults.queued.clear()
        game.poll()
        assert ("Ann" in game.living, game.state.public.stage.voting) == (True, True)

    def test_a_thread_locked_by_hand_pauses_the_game(self, day):
        day.daemon.accounts[day.games[0].login].forum.set_locked(day.thread, True)
        day.poll()
        day.wait(days=3)
        assert (day.phase, day.told("Mod").count("has locked the thread")) == ("day 1", 1)
        day.mod("resume")
        assert not day.locked

    def test_a_name_that_cannot_be_looked_up_stops_nothing(self, day, faults):
        faults.before["find_member"] = [NeedsHumanError("no right to see profiles")] * 9
        day.mod("queue Ned")
        day.lynch("Ivy")
        assert day.phase == "night 1"
        assert "Ned cannot replace in" in day.told("Mod")

    def test_a_stuck_last_post_can_be_retried_by_message(self, day, faults):
        faults.before["reply"] = [NeedsHumanError("the post was queued")]
        day.mod("winners Ann")
        day.mod("retry all")
        assert "Game over" in day.last_post()

    def test_a_pinned_count_follows_deaths_and_deadlines(self, harness):
        day = harness(forum=Faults(pins=True)).begin()
        day.mod("modkill Ivy\nmodkill Hal\nextend 1 day")
        (pinned,) = (post for post in day.posts() if post.startswith("Vote count"))
        assert "a majority is 4" in pinned
        assert "Thu 7 Jan" in pinned


class TestCatchingUp:
    def test_a_moderators_vote_keeps_its_place_in_time(self, day):
        day.vote("Ivy", "Bob", "Cal", "Dee")
        day.board.message("Mod", "ModBot", "vote Ann for Ivy")
        day.clock.sleep(3600)
        day.board.post("Ann", day.thread, "[b]LYNCH Bob[/b]")
        day.vote("Ivy", "Eve")
        assert "Ivy (4)" in day.count()

    def test_a_pause_stops_the_clock_from_when_it_was_sent(self, night):
        night.wait(hours=23)
        night.board.message("Mod", "ModBot", "pause")
        night.clock.sleep(5 * 3600)
        night.poll()
        night.mod("resume")
        assert night.phase == "night 1"

    def test_a_queued_extension_lets_a_later_order_in(self, night):
        night.store.mod_commands.add("mini-1", "extend 12h")
        night.clock.sleep(25 * 3600)
        assert "Understood: KILL Eve" in night.send("Bob", "kill Eve")

    def test_a_day_that_was_never_unlocked_does_not_end(self, night, faults):
        night.wait(hours=23)
        faults.after["reply"] = [Unreachable("timed out")]
        night.clock.sleep(3700)
        night.poll(1)
        night.clock.sleep(11)
        faults.before["set_locked"] = [Unreachable("timed out")]
        night.wait(seconds=20)
        night.clock.sleep(3 * 86400)
        night.poll(3)
        assert (night.phase, night.locked) == ("day 2", False)

    def test_synths_act_in_a_night_that_the_bot_slept_through(self, harness):
        roles = dict.fromkeys(NAMES[:6], "Vanilla Townie") | {"Zed": "Goon"}
        game = harness(deal=roles, players=NAMES[:6], synths=("Zed",)).begin()
        game.mod("end")
        game.clock.sleep(25 * 3600)
        game.poll()
        assert (game.phase, len(game.living)) == ("day 2", 6)


class TestReloads:
    def test_changed_rules_are_announced(self, day):
        day.daemon.host(game_settings(rules=Rules(plurality=True)))
        day.poll()
        assert day.last_post().startswith("The moderator has changed the rules (plurality)")
        assert "heaviest wagon" in day.last_post()

    def test_an_edit_made_while_allowed_is_never_flagged(self, harness):
        day = harness(rules=Rules(allow_edits=True)).begin()
        day.board.edit("Ann", day.say("Ann", "first"), "second")
        day.daemon.host(game_settings())
        day.poll(4)
        assert not day.state.violations

    def test_a_former_moderator_cannot_replace_in(self, harness):
        day = harness(moderators=("Mod", "Ned")).begin()
        day.daemon.host(game_settings())
        day.mod("replace Ann with Ned")
        assert day.living[0] == "Ann"

    def test_an_order_waits_for_a_game_that_is_not_hosted(self, harness):
        games = harness(game_settings(), game_settings(id="mini-2", name="Mini 2")).begin()
        games.deadline()
        games.daemon.dismiss("mini-2")
        games.send("Bob", "kill Eve", "Re: mini-2: from the moderator")
        hosted = games.daemon.host(games.games[1])
        games.poll()
        assert (len(games.state.engine.standing(1)), len(hosted.state.engine.standing(1))) == (0, 1)


def test_a_draft_tells_a_moderator_who_plays_no_secret(harness):
    game = harness(setup="manual", players=tuple(CAST), moderators=("Eve",), spoilers=False).begin()
    game.deadline()
    game.send("Eve", "mod approve")
    game.send("Bob", "I am the goon, and I shoot Fay")
    game.deadline()
    assert "Waiting for you: night 1" in game.told("Eve")
    assert "goon" not in game.told("Eve")
