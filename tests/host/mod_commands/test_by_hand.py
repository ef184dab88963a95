"""A moderator resolves their own roles through the bot, in a manual game or a Normal one."""

import pytest

from modbot.errors import InputError
from modbot.gamefile import load_game
from modbot.host.reports.verify import discrepancies
from tests.host.harness import CAST, NAMES

OWN_ROLES = {
    "Townie": "You have only your vote.",
    "Lamplighter": "Each night, light a lamp for $5.\nYou win with the town.",
    "Wrecker (Wreckers)": "Each night, sink a ship.",
}
DEAL = dict(zip(NAMES, ["Lamplighter", "Wrecker", "Townie", "Wrecker", "Townie"], strict=False))
DEAL |= {"Fay": "Townie", "Gus": "Townie"}


def to_dawn(game):
    game.deadline()
    assert game.state.stage.halt == "approval"


class TestManualGames:
    @pytest.fixture
    def day(self, harness):
        return harness(setup="manual", own_roles=OWN_ROLES, deal=DEAL).begin()

    @pytest.fixture
    def night(self, day):
        day.lynch("Gus")
        day.mod("kill Gus\napprove")
        assert day.phase == "night 1"
        return day

    def test_the_bot_deals_the_moderators_messages_and_waits_for_confirmations(self, harness):
        roles = "4 Townie, Lamplighter, 2x Wreckers"
        game = harness(setup="manual", own_roles=OWN_ROLES, roles=roles, players=NAMES[:7])
        game.poll(3)
        assert game.phase == "pregame"
        pms = [game.told(name) for name in NAMES[:7]]
        assert [sum(text in pm for pm in pms) for text in OWN_ROLES.values()] == [4, 1, 2]
        assert not any("Wrecker" in post or "lamp" in post for post in game.posts())
        for name in NAMES[:7]:
            game.send(name, "confirm")
        assert game.phase == "day 1"
        assert not list(discrepancies(game.store, game.state))

    def test_a_team_knows_itself_and_can_chat(self, night):
        assert "Your team: Dee (Wrecker)" in night.told("Bob")
        night.send("Bob", "CHAT Shall we sink Ann?")
        assert "sink Ann" in night.told("Dee")
        assert "Dee" not in night.told("Ann")

    def test_a_death_flips_the_dealt_role(self, night):
        assert "Gus was lynched. They were: Townie." in night.last_post()

    def test_a_result_waits_for_dawn_and_is_kept_for_a_replacement(self, night):
        night.mod("result Ann: Bob's lamp went out.\nresult Cal: You saw nothing.")
        to_dawn(night)
        assert "lamp went out" not in night.told("Ann")
        night.mod("kill Cal because drowned\napprove")
        assert "Cal died: drowned. They were: Townie." in night.last_post()
        assert "lamp went out" in night.told("Ann")
        assert "saw nothing" not in night.told("Cal")
        night.mod("replace Ann with Ned")
        assert "lamp went out" in night.told("Ned")

    def test_a_result_by_day_goes_at_once_and_nowhere_else(self, day):
        posts = day.posts()
        day.mod("result Ann: [b]Dee[/b] has wet boots.")
        assert "has wet boots" in day.told("Ann")
        assert day.posts() == posts

    def test_retract_takes_back_a_death_and_a_result(self, night):
        night.mod("kill Ann\nresult Ann: Boo.\nretract Ann")
        to_dawn(night)
        night.mod("approve")
        assert "Ann" in night.living
        assert "Boo" not in night.told("Ann")

    def test_a_second_death_at_dusk_has_its_own_cause(self, day):
        day.lynch("Gus")
        assert "Gus was hammered" in day.mod("kill Fay because of a broken heart\napprove")
        day.mod("kill Gus\napprove")
        assert "Fay died: of a broken heart." in day.last_post()
        assert day.last_post().count("was lynched") == 1

    def test_the_draft_asks_for_the_flip_and_only_the_hammered_player_is_lynched(self, day):
        day.lynch("Gus")
        assert "Gus was hammered, and I need their flip." in day.inbox("Mod")[-1]
        assert "Nobody was" not in day.inbox("Mod")[-1]
        day.mod("kill Fay\nspare Gus\napprove")
        assert "Nobody was lynched." in day.last_post()
        assert "Fay has died." in day.last_post()

    def test_a_weight_counts_at_once_and_lasts(self, day):
        day.vote("Gus", "Ann", "Bob")
        day.mod("weight Ann: 2")
        assert "Gus (3)" in day.count()
        day.vote("Gus", "Cal", "Dee")
        day.mod("kill Gus\napprove")
        to_dawn(day)
        day.mod("approve")
        assert day.state.public.tally.weights[0] == 2

    def test_a_threshold_can_make_or_undo_a_hammer_and_ends_with_the_day(self, day):
        day.vote("Gus", "Ann", "Bob")
        day.mod("threshold 2")
        assert day.state.public.hammer == 6
        day.mod("threshold majority")
        assert (day.state.public.hammer, day.locked) == (None, False)
        day.mod("threshold 2")
        day.mod("kill Gus\napprove")
        to_dawn(day)
        day.mod("approve")
        assert day.state.public.tally.threshold == 4

    def test_the_last_post_shows_the_cast(self, day):
        day.mod("winners Bob, Dee")
        assert "Bob: Wrecker · won" in day.last_post()

    def test_without_dealt_roles_a_death_needs_its_flip(self, harness):
        game = harness(setup="manual").begin()
        assert "kill Ann as FLIP" in game.mod("kill Ann because shot")
        game.mod("kill Ann as Town Cop because shot by the Sheriff")
        assert "Ann died: shot by the Sheriff. They were: Town Cop." in game.last_post()


class TestOwnRoleInANormalGame:
    @pytest.fixture
    def day(self, harness):
        deal = CAST | {"Eve": "Town Inventor", "Fay": "Town Inventor Tracker"}
        return harness(setup="normal", deal=deal, own_roles={"Inventor": "Give a gift."}).begin()

    def test_free_text_reaches_the_moderator_with_the_draft(self, night):
        reply = night.send("Eve", "I'll protect Gus with the umbrella.")
        assert "will give it to the moderator" in reply
        assert "Refused" not in reply
        night.send("Bob", "kill Gus")
        to_dawn(night)
        assert "with the umbrella" in night.inbox("Mod")[-1]
        assert "Gus" in night.inbox("Mod")[-1].partition("I would announce")[2]

    def test_a_name_alone_is_for_the_own_role_and_not_the_teams_kill(self, harness):
        deal = CAST | {"Dee": "Mafia Inventor"}
        game = harness(setup="normal", deal=deal, own_roles={"Inventor": "Give a gift."}).begin()
        game.lynch("Ivy")
        game.send("Dee", "Gus")
        game.send("Dee", "CHAT Who dies?")
        assert not game.state.engine.orders
        assert "Who dies?" in game.told("Bob")
        assert "KILL Hal" in game.send("Dee", "kill Hal")
        to_dawn(game)
        assert "Who dies?" not in game.told("Mod")

    def test_a_standard_part_of_the_same_card_is_still_automatic(self, night):
        assert "TRACK Bob" in night.send("Fay", "Track Bob. Give Hal the torch.")
        night.send("Bob", "kill Gus")
        to_dawn(night)
        assert "the torch" in night.inbox("Mod")[-1]
        night.mod("approve")
        assert "Gus" in night.inbox("Fay")[-1]

    def test_the_moderator_adds_deaths_saves_blocks_and_results(self, night):
        night.send("Bob", "kill Gus")
        night.send("Cal", "check Bob")
        to_dawn(night)
        night.mod("kill Gus\nspare Gus\nkill Hal\nblock Cal\nresult Eve: It worked.\napprove")
        assert night.phase == "night 1", "a changed draft needs a new approval"
        night.mod("approve")
        assert set(CAST) - set(night.living) == {"Ivy", "Hal"}
        assert "It worked." in night.inbox("Eve")[-1]
        assert "no result" in night.inbox("Cal")[-1].casefold()

    def test_every_dawn_waits_even_once_the_role_is_dead_and_no_day_does(self, day):
        day.mod("modkill Eve\nmodkill Fay")
        day.lynch("Dee")
        assert day.phase == "night 1"
        to_dawn(day)

    def test_a_death_by_day_needs_its_cause(self, day):
        assert "because TEXT" in day.mod("kill Hal")
        day.mod("kill Hal because blown up")
        assert "Hal died: blown up. They were: Town Vanilla Townie." in day.last_post()


@pytest.mark.parametrize(
    "command",
    ["kill Ann", "block Ann", "spare Ann", "result Ann: x", "threshold 1", "weight Ann: 9"],
)
def test_a_game_on_autopilot_refuses_these_commands(night, command):
    history = list(night.state.history)
    assert "not done" in night.mod(command)
    assert night.state.history == history


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (
            'roles = "2 Towny, Sheriff"\n[own_roles]\nTownie = "x"',
            r'(?s)nearest is "Townie".*"Sheriff"',
        ),
        ('roles = "3 Townie"\n[own_roles]\nTownie = "x"\nCop = "y"', 'no card has "Cop"'),
        ('roles = "4 Townie"\n[own_roles]\nTownie = "x"', "is for 4 players, and this game has 3"),
        ('[own_roles]\nTownie = "x"', "roles is missing"),
        ('roles = "3 Townie"', r"only with \[own_roles\]"),
        ('roles = "3 Cop"\n[own_roles]\nCop = "x"\n"cop (A)" = "y"', "cannot be told apart"),
    ],
)
def test_a_mistake_in_a_manual_games_roles_is_named(tmp_path, lines, words):
    path = tmp_path / "game.toml"
    path.write_text(f'setup = "manual"\nforum = "practice"\nplayers = "Ann, Bob, Cal"\n{lines}')
    with pytest.raises(InputError, match=words):
        load_game(path)
