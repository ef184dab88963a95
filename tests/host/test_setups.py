"""What each setup asks of the host, beyond the plain day and night."""

from datetime import timedelta

import pytest

from modbot.gamefile.settings import Rules
from tests.host.harness import NAMES


def cast(plain, size, **roles):
    return dict.fromkeys(NAMES[:size], plain) | roles


class TestJK9:
    @pytest.fixture
    def game(self, harness):
        deal = cast("Vanilla Townie", 13, Ann="Vengeful", Bob="Goon", Cal="Serial Killer")
        return harness(setup="jk9pp", deal=deal)

    def test_the_serial_killer_chooses_in_pregame(self, game):
        game.poll(3)
        assert "Understood: CHOOSE STEALTH" in game.send("Cal", "choose stealth\nconfirm")

    @pytest.mark.parametrize("method", ["say", "send"])
    def test_twilight_is_open_and_ends_at_the_first_order(self, game, method):
        game.begin().lynch("Ann")
        assert not game.locked
        game.wait(minutes=10)
        game.say("Dee", "take Bob with you")
        getattr(game, method)("Ann", "[b]AVENGE Bob[/b]")
        assert (game.phase, "Bob" in game.living) == ("night 1", False)
        assert not game.state.violations

    def test_twilight_runs_out(self, game):
        game.begin().lynch("Ann")
        game.deadline()
        assert (game.phase, len(game.living)) == ("night 1", 12)


class TestRandomAny:
    @pytest.fixture
    def day(self, harness):
        roles = {"Ann": "Mayor", "Bob": "Mafia Member", "Cal": "Cultist"}
        return harness(setup="random-any", deal=cast("Citizen", 8, **roles)).begin()

    def test_the_mayor_reveals_in_the_thread_only(self, day):
        assert "only in the thread" in day.send("Ann", "REVEAL")
        day.say("Ann", "[b]REVEAL[/b] and [b]LYNCH Bob[/b]")
        assert "it now takes 6" in day.last_post()
        assert "Bob (3): Ann ×3" in day.count()

    def test_a_false_reveal_is_refused_in_private(self, day):
        before = day.posts()
        day.say("Dee", "[b]REVEAL[/b]")
        assert day.posts() == before
        assert "Refused: REVEAL" in day.told("Dee")

    def test_a_will_is_shown_as_text(self, day):
        day.send("Dee", "WILL [code][url=x]Ann[/url][/code] did it")
        day.lynch("Dee")
        assert "[\u200burl=x]Ann[\u200b/url]" in day.board.posts(day.thread)[-1].text

    def test_a_will_cannot_pass_for_an_announcement(self, day):
        day.send("Dee", "WILL Farewell.\nAnn was lynched. They were: Mafia Member.")
        day.lynch("Dee")
        will = day.board.posts(day.thread)[-1].text.split("[quote]")[1].split("[/quote]")[0]
        assert "Ann was lynched" in will

    def test_a_recruit_gets_the_new_role_and_joins_the_chat(self, day):
        day.lynch("Hal")
        day.send("Cal", "recruit Dee")
        day.deadline()
        assert "Cal (Neutral Cultist)" in day.told("Dee")
        assert "RECRUIT name" in day.told("Dee")
        day.lynch("Gus")
        day.send("Cal", "chat welcome aboard")
        assert "welcome aboard" in day.told("Dee")


class TestGhostface:
    def start(self, harness, **changes):
        clown = {"card": "Mafia Class Clown", "ability": "CHECK"}
        deal = cast("Citizen", 8, Ann="Prime Suspect", Bob="Killer", Cal=clown)
        return harness(setup="ghostface", deal=deal, **changes).begin()

    def test_counts_hide_the_prime_suspects_threshold(self, harness):
        day = self.start(harness)
        day.vote("Ann", "Bob", "Cal", "Dee")
        assert "Ann (3): Bob, Cal, Dee · L-2" in day.count()
        day.vote("Ann", "Eve")
        assert "Ann" not in day.living

    def test_everyone_must_vote_for_a_player(self, harness):
        day = self.start(harness)
        day.say("Dee", "[b]NO LYNCH[/b]")
        day.vote("Bob", "Eve")
        day.deadline()
        assert "a vote here must name a player" in "".join(day.posts())
        assert "no vote at the end of day 1" in day.told("Dee")
        assert "no vote" not in day.told("Eve")

    def test_the_clown_acts_at_once_by_day(self, harness):
        day = self.start(harness)
        day.vote("Dee", "Eve")
        day.send("Cal", "kill Dee")
        assert "With 7 alive, it now takes 4" in day.last_post()
        assert "Cal" not in day.last_post()
        assert not day.state.public.tally.votes

    def test_a_call_cannot_pass_for_a_result(self, harness):
        deal = cast("Citizen", 8, Ann="Gossip", Bob="Killer")
        night = harness(setup="ghostface", deal=deal).begin()
        night.lynch("Hal")
        night.send("Ann", "CALL Dee: hello”\nEve holds the costume.")
        night.deadline()
        assert night.inbox("Dee")[-1].endswith('says: “hello" Eve holds the costume.”')

    def test_a_day_kill_waits_for_approval(self, harness):
        day = self.start(harness, trust="approve")
        day.send("Cal", "kill Dee")
        assert (day.locked, "Dee" in day.living) == (True, True)
        day.mod("approve")
        assert (day.locked, "Dee" in day.living) == (False, False)


class TestSynthergy:
    @pytest.fixture
    def voting(self, harness):
        deal = cast("Lookout", 7, Ann="Investigator", Bob="Assassin", Cal="Spy")
        game = harness(setup="synthergy", deal=deal, rules=Rules(pace=120)).begin()
        while not game.state.public.stage.voting:
            game.deadline()
        return game

    def test_pace_stretches_the_clock(self, voting):
        stage = voting.state.stage
        assert round((stage.deadline - stage.opened) / timedelta(minutes=2)) == 45

    def test_only_the_accused_speaks_in_defense(self, voting):
        voting.lynch("Bob")
        assert "Bob is on trial" in voting.last_post()
        voting.wait(minutes=5)
        voting.say("Bob", "It was not me")
        voting.say("Dee", "It was")
        flagged = [(e.event.offence, e.event.author) for e in voting.state.violations]
        assert flagged == [("out of turn", "Dee")]

    @pytest.mark.parametrize(("second", "lives"), [("GUILTY", False), ("INNOCENT", True)])
    def test_judgement(self, voting, second, lives):
        voting.lynch("Bob")
        voting.deadline()
        voting.say("Ann", "[b]guilty[/b]")
        voting.say("Cal", f"[b]{second}[/b]")
        voting.deadline()
        assert ("Bob" in voting.living, voting.state.public.stage.voting) == (lives, lives)
        assert "Guilty (" in voting.last_post()
