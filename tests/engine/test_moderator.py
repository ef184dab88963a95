"""What a moderator can add by hand, and the chats that the host asks the engine for."""

import pytest

from modbot.engine import (
    Announced,
    ChatJoined,
    Died,
    Draw,
    Game,
    KeyedRng,
    Refused,
    ResultGiven,
)
from modbot.render.narration import Narrator
from modbot.setups import load_setup
from tests.engine.games import DAY_1, NIGHT_1, of, order, replayed, seated

NAMES = ["Ann", "Bob", "Cal", "Dee", "Eve", "Fay", "Gus", "Hal"]
VT = "Vanilla Townie"


def chats(game):
    return {chat.id: (chat.members, chat.day_talk) for chat in game.chats()}


def test_amendments_outrank_every_role_and_work_on_a_replayed_copy():
    setup = load_setup("normal")
    cards = ["Strongman", "Serial Killer", "Bulletproof Lover", "Lover", "Cop", VT, VT, VT]
    game = Game(setup, KeyedRng(""))
    events = game.start([Draw(setup.card_named(card)) for card in cards], NIGHT_1)
    events += game.order(0, order("KILL", 5)) + game.order(1, order("KILL", 6))
    for amendment in [("block", 0), ("save", 6), ("kill", 2), ("kill", 7), ("clear", 7)]:
        events += game.amend_night(*amendment)
    events += game.amend_night("result", 4, "You hear $5 drop.")
    assert not any(event.visible_to(None) for event in events[-6:])
    dawn = replayed(game, events).advance()
    assert dawn == game.advance()
    assert [death.seat for death in of(Died, dawn)] == [2, 3]
    lines = Narrator(setup, NAMES).explain(events + dawn)
    assert (
        "Other actions: Ann's strong kill on Fay failed, because the moderator ruled it." in lines
    )
    assert "Eve is told: From the moderator: You hear $5 drop." in lines
    assert game.amendments == []
    with pytest.raises(Refused, match="only to a night"):
        game.amend_night("kill", 4)


def test_a_weight_or_a_threshold_can_make_a_hammer_and_the_threshold_lasts_one_day():
    game = seated("manual", *["Player"] * 7)
    game.vote(0, 6)
    game.set_weight(0, 2)
    assert (game.hammer, game.tally.threshold) == (None, 5)
    game.set_threshold(2)
    assert (game.hammer, game.tally.blank().threshold) == (6, 2)
    game.settle({6: "Goon"})
    game.settle({})
    assert game.tally.threshold == 4
    with pytest.raises(Refused):
        game.set_threshold(0)


def test_a_death_with_a_cause_is_not_the_days_lynch():
    game = seated("manual", *["Player"] * 5)
    events = game.settle({1: "Town Cop"}, {1: "shot by Ann"})
    [death] = of(Died, events)
    assert Narrator(game.setup, NAMES).tell(death) == "Bob died: shot by Ann. They were: Town Cop."
    assert of(Announced, events) == [Announced("no lynch")]
    assert game.give_result(2, "Ann is Town.") == [ResultGiven(2, "moderator", "Ann is Town.")]


def test_every_chat_is_listed_with_its_living_members_and_its_day_talk():
    cards = ["Encryptor Neighbor (A)", "Goon", "Neighbor (A)", "Mason", "Mason", "Neighborizer"]
    game = seated("normal", *cards, "Traitor", VT, VT, at=NIGHT_1)
    assert chats(game) == {
        "Mafia": ((0, 1), True),
        "Neighborhood (A)": ((0, 2), True),
        "Masons": ((3, 4), False),
        "Neighborizer (1)": ((5,), False),
    }
    assert set(load_setup("normal", roles=", ".join(cards)).chat_ids()) == set(chats(game))
    game.order(5, order("NEIGHBORIZE", 6))
    game.order(1, order("KILL", 5))
    [joined] = of(ChatJoined, game.advance())
    assert joined.audience == (6,), "the dead are not told who has joined"
    game.remove(0)
    assert chats(game) == {
        "Mafia": ((1,), False),
        "Neighborhood (A)": ((2,), False),
        "Masons": ((3, 4), False),
        "Neighborizer (1)": ((6,), False),
    }


def test_a_modkill_takes_a_lovers_orders_with_it():
    game = seated("normal", "Lover", "Lover Vigilante", "Goon", VT, VT, VT, at=NIGHT_1)
    game.order(1, order("SHOOT", 3))
    assert [death.seat for death in of(Died, game.remove(0))] == [0, 1]
    assert not of(Died, game.advance())


def test_a_role_message_names_masons_and_a_traitors_team_but_never_the_traitor():
    setup = load_setup("normal")
    deal = [Draw(setup.card_named(c)) for c in ("Mason", "Mason", "Goon", "Traitor", VT, VT)]
    events = Game(setup, KeyedRng("")).start(deal, DAY_1)

    def message(seat):
        seen = [event for event in events if event.visible_to(seat)]
        return " ".join(Narrator(setup, NAMES).role(deal[seat], seen).abilities)

    assert "Your chat, Masons, is for Ann and Bob." in message(0)
    assert "Your team is Cal." in message(3)
    assert "has a Traitor" in message(2)
    assert "Dee" not in message(2)
