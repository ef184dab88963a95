from datetime import timedelta

import pytest

from modbot.errors import InputError
from modbot.host.mod_commands.parse import MOD_COMMANDS, parse
from tests.host.harness import CAST, game_settings


def test_orders_are_alike_from_the_command_line_and_journalled(day):
    deadline = day.state.stage.deadline
    number = day.store.mod_commands.add("mini-1", "extend 2 days")
    day.poll()
    day.mod("Hello bot\nextend 12h\nthanks")
    assert day.store.mod_commands.reply(number) == (
        "The deadline is now Fri 8 Jan, 12:01 UTC.",
        True,
    )
    assert day.state.stage.deadline == deadline + timedelta(hours=60)
    assert len(list(day.store.journal.read("mini-1", "Instructed"))) == 2


def test_a_player_cannot_give_a_moderators_order(day):
    day.send("Bob", "modkill Cal")
    assert "Cal" in day.living


def test_a_wrong_order_names_the_nearest_and_changes_nothing(day):
    assert "Did you mean Cal?" in day.mod("modkill Ca")
    assert len(day.living) == 9
    with pytest.raises(InputError, match="extend DURATION"):
        parse("extned 24h")


@pytest.mark.parametrize("ruling", MOD_COMMANDS, ids=lambda ruling: ruling.usage)
def test_each_usage_reads_as_its_own_order(ruling):
    assert parse(ruling.usage)[0] is ruling


def test_a_pause_stops_the_clock(day):
    day.wait(hours=8)
    day.mod("pause")
    day.wait(days=5)
    assert (day.locked, day.phase) == (True, "day 1")
    day.mod("resume")
    assert not day.locked
    assert round((day.state.stage.deadline - day.clock.now()) / timedelta(hours=1)) == 40


def test_ending_a_night_charges_nobody(night):
    night.mod("end")
    night.poll()
    assert night.phase == "day 2"
    assert "Replacement warning" not in night.told("Ann")


def test_setting_and_voiding_votes(day):
    first, _ = day.vote("Eve", "Ann", "Bob")
    day.mod(f"void {first}\nvote Cal for no lynch\nvote Dee for Eve\nunvote Bob")
    text = day.last_post()
    assert "Eve (1): Dee" in text
    assert "No lynch (1): Cal" in text
    assert "By the moderator's ruling" in text


def test_an_order_entered_for_a_player(night):
    assert "KILL Eve" in night.mod("order Bob: kill Eve")
    assert "entered this order for you" in night.told("Bob")
    night.deadline()
    assert "Eve" not in night.living


def test_warning_and_pardon(day):
    day.mod("warn Ann: mind your language")
    assert "mind your language" in day.send("Ann", "status")
    day.mod("pardon Ann")
    assert "Warnings: none" in day.send("Ann", "status")


def test_an_announcement_keeps_its_lines(day):
    day.mod("announce Be kind.\nIt is a game.")
    assert day.last_post() == "From the moderator: Be kind.\nIt is a game."


def test_bold_lines_for_the_moderator_are_passed_on(day):
    day.say("Ann", "Good morning.\n[b]@mod[/b] is Bob due a prod?")
    assert "is Bob due a prod?" in day.told("Mod")


class TestUndo:
    def test_a_wrong_hammer_is_taken_back(self, day):
        *_, hammer = day.vote("Eve", "Ann", "Bob", "Cal", "Dee", "Fay")
        day.mod("undo")
        day.restart()
        assert (day.phase, day.locked, "Eve" in day.living) == ("day 1", True, True)
        day.mod(f"void {hammer}\nresume")
        assert not day.locked
        day.say("Eve", "I live")
        assert "Eve (4)" in day.count()
        assert not day.state.violations

    def test_a_night_is_resolved_again_with_a_lost_order(self, night):
        night.send("Bob", "kill Eve")
        night.deadline()
        night.mod("undo\norder Ann: protect Eve\nresume")
        assert (night.phase, "Eve" in night.living, night.locked) == ("day 2", True, False)


class TestApprove:
    @pytest.fixture
    def day(self, harness):
        return harness(trust="approve").begin()

    def test_a_flip_waits_for_the_word(self, day):
        day.lynch("Bob")
        day.wait(days=4)
        assert day.locked
        assert not any("Mafia Goon." in post for post in day.posts()[2:])
        assert day.told("Mod").count("Waiting for you") == 1
        day.mod("approve")
        assert "Mafia Goon" in day.last_post()

    def test_a_correction_needs_a_new_approval(self, day):
        day.deadline()
        day.send("Bob", "kill Eve")
        day.deadline()
        day.mod("order Bob: kill Fay\napprove")
        assert day.phase == "night 1"
        day.mod("approve")
        assert (day.phase, "Fay" in day.living) == ("day 2", False)

    def test_unvoting_the_hammer_reopens_the_day(self, day):
        day.vote("Eve", "Ann", "Bob", "Cal", "Dee", "Fay")
        day.mod("unvote Bob")
        assert not day.locked
        assert "Eve (4): Ann, Cal, Dee, Fay" in day.count()


class TestManual:
    def test_the_moderator_enters_deaths_and_flips(self, harness):
        game = harness(setup="manual", players=tuple(CAST)).begin()
        game.lynch("Bob")
        assert "Bob was hammered" in game.mod("approve")
        game.mod("kill Bob as Mafia Space Pirate")
        game.mod("approve")
        assert "Mafia Space Pirate" in game.last_post()
        game.send("Ann", "I fire my moon laser at Eve")
        game.deadline()
        assert "moon laser" in game.inbox("Mod")[-1]
        game.mod("kill Eve as Town Astronaut")
        game.mod("approve")
        assert (game.phase, game.locked) == ("day 2", False)
        assert "Town Astronaut" in game.last_post()
        game.mod("winners Ann, Cal")
        assert "Winners: Ann and Cal" in game.last_post()

    def test_a_death_and_the_approval_may_come_in_one_message(self, harness):
        game = harness(setup="manual", players=tuple(CAST)).begin()
        game.lynch("Bob")
        game.mod("kill Bob as Mafia Space Pirate\napprove")
        assert game.phase == "night 1"
        assert "Mafia Space Pirate" in game.last_post()

    def test_a_game_is_adopted_in_mid_day(self, harness):
        game = harness(setup="manual", players=tuple(CAST), thread="1", from_post="3", from_day=3)
        thread = game.board.start_thread("Mod", "An old game", "Welcome")
        for name, text in [
            ("Ann", "[b]LYNCH Cal[/b]"),
            ("Mod", "Day 3 begins"),
            ("Bob", "[b]LYNCH Eve[/b] [img]https://example.org/a.png[/img]"),
        ]:
            game.board.post(name, thread, text)
            game.clock.sleep(60)
        game.poll(3)
        assert "Vote count · Day 3\nEve (1): Bob" in game.last_post()
        assert "Cal (1)" not in game.last_post()
        assert not game.state.violations
        assert game.board.title(thread) == "An old game"


class TestGameFileChanges:
    def test_a_change_to_the_deal_is_refused(self, day):
        with pytest.raises(InputError, match="its deal cannot change"):
            day.daemon.host(game_settings(deal=CAST | {"Ann": "Cop"}))

    def test_other_changes_are_taken(self, day):
        day.daemon.host(game_settings(nicknames={"Eve": ("Apple",)}))
        day.say("Ann", "[b]VOTE: apple[/b]")
        assert "Eve (1): Ann" in day.count()


class TestTemplates:
    def override(self, tmp_path, name, text, encoding="utf-8"):
        (tmp_path / "posts").mkdir()
        (tmp_path / "posts" / name).write_text(text, encoding)
        return str(tmp_path)

    @pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
    def test_wording_can_be_overridden(self, harness, tmp_path, encoding):
        text = "Réveil! {{ threshold }} votes by {{ when(deadline) }}"
        day = harness(templates=self.override(tmp_path, "day.j2", text, encoding)).begin()
        assert day.last_post() == "Réveil! 5 votes by Wed 6 Jan, 12:01 UTC"

    def test_a_broken_override_never_holds_up_the_game(self, harness, tmp_path):
        day = harness(templates=self.override(tmp_path, "day.j2", "{{ nonsense }}")).begin()
        assert "a majority is 5" in day.last_post()

    def test_a_misnamed_override_is_refused(self, harness, tmp_path):
        with pytest.raises(InputError, match=r"posts/night\.j2"):
            harness(templates=self.override(tmp_path, "nihgt.j2", "Sleep"))
