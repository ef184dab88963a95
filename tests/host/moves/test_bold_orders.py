"""Orders given in bold in the thread, such as a Mayor's reveal."""

import pytest

from tests.host.harness import NAMES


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
