"""A moderator's commands are read, carried out and answered."""

from datetime import timedelta

import pytest

from modbot.errors import InputError
from modbot.forums.protocol import NeedsHumanError
from modbot.host.mod_commands.parse import MOD_COMMANDS, parse
from tests.host.harness import CAST


def test_an_announcement_never_publishes_a_command_after_it(night):
    assert "looks like another command" in night.mod("announce Sorry.\norder Cal: check Bob")
    assert "check Bob" not in night.last_post()


def test_two_moderators_end_a_day_once(harness):
    day = harness(moderators=("Mod", "Pat")).begin()
    day.mod("end")
    assert "Mod has just done that" in day.send("Pat", "end")
    assert day.phase == "night 1"


def test_a_name_that_cannot_be_looked_up_stops_nothing(day, faults):
    faults.before["find_member"] = [NeedsHumanError("no right to see profiles")] * 9
    day.mod("queue Ned")
    day.lynch("Ivy")
    assert day.phase == "night 1"
    assert 'no account called "Ned"' in day.told("Mod")


def test_commands_are_alike_from_the_command_line_and_journalled(day):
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


def test_a_player_cannot_give_a_moderators_command(day):
    day.send("Bob", "modkill Cal")
    assert "Cal" in day.living


def test_a_wrong_command_names_the_nearest_and_changes_nothing(day):
    assert "Did you mean Cal?" in day.mod("modkill Ca")
    assert len(day.living) == 9
    with pytest.raises(InputError, match="extend DURATION"):
        parse("extned 24h")


@pytest.mark.parametrize("command", MOD_COMMANDS, ids=lambda command: command.usage)
def test_each_usage_reads_as_its_own_command(command):
    assert parse(command.usage)[0] is command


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
    day.say("Ann", "Good morning.\n[b]@mod[/b] is there daytalk?")
    assert "is there daytalk?" in day.told("Mod")


@pytest.mark.parametrize(
    "line",
    ["Vote carefully.", "End of day is Friday.", "Drop me a line.", "Order of play: as listed"],
)
def test_a_later_line_of_an_announcement_may_start_with_a_commands_word(line):
    assert parse(f"announce Rules reminder.\n{line}", list(CAST))[1] == [f"Rules reminder.\n{line}"]


@pytest.mark.parametrize(
    "line", ["order Evee: kill Bob", "kill Bob", "resume", "extend 24h", "winners Ann, Bob"]
)
def test_a_later_line_that_is_a_command_is_never_announced(line):
    with pytest.raises(InputError, match="looks like another command"):
        parse(f"announce Sorry.\n{line}", list(CAST))
