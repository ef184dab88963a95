import pytest

from modbot.gamefile.settings import Rules
from tests.host.harness import CAST


@pytest.mark.parametrize(
    "text",
    [
        "PROTECT Cal",
        "Hi mod! Tonight I'll [b]heal cal[/b], thanks",
        "[quote]PROTECT Bob[/quote]protect Cal",
    ],
)
def test_an_order_is_read_forgivingly_and_answered(night, text):
    assert "Understood: PROTECT Cal" in night.send("Ann", text)


@pytest.mark.parametrize("text", ["can I protect Cal?", "don't protect Cal", "REPORT protect Cal"])
def test_talk_is_never_an_order(night, text):
    night.send("Ann", text)
    assert night.state.engine.standing(0) == []
    assert text.removeprefix("REPORT ") in night.told("Mod")


def test_a_refusal_says_why_and_what_still_stands(night):
    night.send("Ann", "protect Cal")
    reply = night.send("Ann", "protect Ivy")
    assert "Refused: PROTECT Ivy" in reply
    assert "Standing tonight: PROTECT Cal" in reply


def test_dawn_gives_deaths_the_living_the_threshold_and_results(night):
    night.send("Cal", "check Bob")
    night.send("Bob", "kill Eve")
    night.deadline()
    dawn = night.last_post()
    assert "They were: Town Vanilla Townie" in dawn
    assert "Alive (7): Ann, Bob, Cal, Dee, Fay, Gus, Hal" in dawn
    assert "a majority is 4" in dawn
    assert not night.locked
    assert "Bob is Scum" in night.told("Cal")


def test_the_moderator_gets_the_deal_and_the_night_unless_they_opt_out(harness):
    for spoilers in (True, False):
        game = harness(spoilers=spoilers).begin()
        game.lynch("Ivy")
        game.send("Bob", "kill Eve")
        game.deadline()
        told = game.told("Mod")
        assert ("Mafia Goon" in told, "Bob's kill" in told) == (spoilers, spoilers)
        assert ("no order on night 1" in told) == spoilers


def test_an_order_sent_in_time_counts_however_late_it_is_read(night):
    night.board.message("Bob", "ModBot", "kill Eve")
    night.clock.sleep(25 * 3600)
    night.board.message("Bob", "ModBot", "kill Fay")
    night.poll()
    assert ("Eve" in night.living, "Fay" in night.living) == (False, True)
    assert "after the deadline" in night.told("Bob")


def test_a_night_never_ends_early_by_default(night):
    for name in night.living:
        night.send(name, "pass\nend night")
    assert night.phase == "night 1"


def test_a_night_ends_early_only_when_all_the_living_ask(harness):
    night = harness(rules=Rules(early_night=True)).begin()
    night.lynch("Ivy")
    *most, last = night.living
    for name in most:
        night.send(name, "END NIGHT")
    assert night.phase == "night 1"
    night.send(last, "END NIGHT")
    assert night.phase == "day 2"


def test_the_last_post_tells_all(day):
    day.lynch("Bob")
    day.send("Dee", "kill Ann")
    day.deadline()
    day.lynch("Dee")
    text = day.last_post()
    assert "Winners: Ann, Cal, Eve" in text
    assert "Cal: Town Cop · won" in text
    assert "Dee's kill" in text
    assert (day.locked, day.daemon.finished) == (False, True)


def test_the_rules_post_holds_each_real_role_message(harness):
    game = harness(setup="jk9pp").begin()
    rules = game.posts()[1]
    for name in game.living:
        role = game.board.received(name)[0].text
        sheet = role[role.index("[quote]") : role.index("[/quote]")]
        assert sheet in game.board.posts(game.thread)[1].text
    assert "Serial Killer" in rules


@pytest.mark.parametrize("secret", [{"closed": True}, {"deal": CAST}])
def test_the_rules_post_keeps_a_closed_list_closed(harness, secret):
    def rules_post(roles, **changes):
        return (
            harness(setup="classic", roles=roles, players=tuple(CAST), **changes).begin().posts()[1]
        )

    one = rules_post("5 Vanilla Townie, Cop, Doctor, 2 Goon", **secret)
    other = {"deal": CAST | {"Bob": "Triad Godfather"}} if "deal" in secret else secret
    assert one == rules_post("5 Vanilla Townie, Cop, Doctor, Goon, Triad Godfather", **other)


class TestTeams:
    def test_chat_reaches_the_team_alone_and_is_no_order(self, night):
        night.send("Bob", "CHAT let's kill Cal")
        assert "let's kill Cal" in night.told("Dee")
        assert not any("kill Cal" in night.told(name) for name in ("Ann", "Cal", "Mod"))
        assert night.state.engine.standing(1) == []

    def test_chat_is_closed_by_day(self, day):
        assert "closed" in day.send("Bob", "CHAT hello there")
        assert "hello there" not in day.told("Dee")

    def test_the_dead_drop_out(self, day):
        day.lynch("Dee")
        day.send("Bob", "CHAT alone now")
        day.send("Dee", "CHAT from the grave")
        assert "alone now" not in day.told("Dee")
        assert "grave" not in day.told("Bob")

    def test_a_team_hears_when_its_kill_changes(self, night):
        night.send("Bob", "kill Cal")
        assert "Bob has ordered KILL Cal" in night.told("Dee")
        night.send("Bob", "pass")
        assert "Bob has withdrawn" in night.told("Dee")

    def test_a_supplied_thread_opens_at_night_for_confirmed_readers_only(self, harness):
        game = harness(team_threads={"Mafia": "1"}, replacements=("Ned",))
        den = game.board.start_thread("Mod", "The den", "Mafia only")
        game.begin().lynch("Ivy")
        assert game.board.is_locked(den)
        assert "Give access to Bob and Dee" in game.told("Mod")
        game.mod("readers mafia")
        assert not game.board.is_locked(den)
        assert "The Mafia thread is open" in game.told("Dee")
        game.mod("replace Dee with Ned")
        assert game.board.is_locked(den)
        game.mod("readers Mafia")
        assert not game.board.is_locked(den)
        game.deadline()
        assert game.board.is_locked(den)
