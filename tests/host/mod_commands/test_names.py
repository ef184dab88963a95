"""A command finds its players and accounts, whatever they are called."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from modbot.engine import NO_LYNCH
from modbot.errors import InputError
from modbot.forums.protocol import Unreachable
from modbot.host.mod_commands.parse import MOD_COMMANDS, fill_in, parse
from modbot.host.mod_commands.usage import blanks
from tests.host.harness import CAST

AWKWARD = ("Dances with Wolves", "Fear for All", "Cool as Ice", "Re: Zero", "Yes, Minister")
TABLE = (*AWKWARD, "Ann!", "Ann", "Dances", "Re", "no lynch")


def test_names_that_hold_a_commands_own_words(harness):
    day = harness(deal=dict(zip((*AWKWARD, *"ABCD"), CAST.values(), strict=True))).begin()
    assert "not done" not in day.mod(
        "vote Fear for All for Cool as Ice\nnickname Cool as Ice as Frosty\n"
        "warn Re: Zero: be civil\nreplace Dances with Wolves with Ned"
    )
    assert day.state.public.tally.votes == {1: 2}
    assert day.state.seating.nicknames == {2: ["Frosty"]}
    assert day.state.seats[3].warnings[0].reason == "be civil"
    assert day.living[0] == "Ned"
    day.mod("winners Yes, Minister, Re: Zero and A")
    assert day.state.public.outcome.winners == (3, 4, 5)


@pytest.mark.parametrize(
    ("text", "arguments"),
    [
        ("kill cool as ice as Town Cop.", ["Cool as Ice", "Town Cop"]),
        ("vote Fear for All for nobody", ["Fear for All", "nobody"]),
        ("modkill Ann!", ["Ann!"]),
        ("modkill Ann.", ["Ann"]),
        ("modkill @Ann!", ["Ann!"]),
        ("replace “Dances with Wolves”", ["Dances with Wolves"]),
        ('order "Re: Zero": kill Ann', ["Re: Zero", "kill Ann"]),
    ],
)
def test_a_name_is_found_at_the_table(text, arguments):
    assert parse(text, TABLE)[1] == arguments


def test_a_command_that_could_be_about_two_players_is_refused():
    with pytest.raises(InputError, match="Dances, or about Dances with Wolves"):
        parse("replace Dances with Wolves", TABLE)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.sampled_from([c for c in MOD_COMMANDS if "NAME" in blanks(c.usage)]), st.data())
def test_a_form_always_means_its_seats(command, data):
    seats, words = st.integers(0, len(TABLE) - 1), st.sampled_from(["Zero", "Wolves", "Ice", "7"])
    values = [data.draw(seats if blank == "NAME" else words) for blank in blanks(command.usage)]
    expected = [TABLE[value] if isinstance(value, int) else value for value in values]
    assert parse(fill_in(command.usage, values, TABLE), TABLE) == (command, expected)


def test_a_form_can_vote_for_nobody_and_needs_a_real_seat():
    assert fill_in("vote NAME for NAME", [6, NO_LYNCH], TABLE) == "vote Ann for no elimination"
    with pytest.raises(InputError, match="Choose a player"):
        fill_in("modkill NAME", [99], TABLE)


@pytest.mark.parametrize(
    ("account", "why"),
    [
        ("Nedd", 'no account called "Nedd"'),
        ("Bob", "have had a seat"),
        ("Mod", "moderate this game"),
        ("ModBot", "the bot's own account"),
    ],
)
def test_a_replacement_who_cannot_be_seated_is_refused_in_the_reply(day, account, why):
    number = day.store.mod_commands.add("mini-1", f"replace Eve with {account}")
    assert why in day.mod(f"queue {account}")
    reply, obeyed = day.store.mod_commands.reply(number)
    assert why in reply
    assert not obeyed
    assert "Eve" in day.living


def test_a_queued_replacement_is_pending_until_the_forum_answers(day, faults):
    faults.before["find_member"] = [Unreachable("timed out")] * 2
    number = day.store.mod_commands.add("mini-1", "replace Eve with Ned.")
    day.poll()
    assert day.store.mod_commands.reply(number) is None
    day.poll()
    assert day.store.mod_commands.reply(number) == ("Ned takes over from Eve.", True)


def test_an_account_is_looked_for_again_after_it_registers(day):
    day.mod("replace Eve with Quin")
    day.board.register("Quin")
    assert "Quin takes over" in day.mod("replace Eve with Quin")
