from modbot.host.reports.status import summarise

IMAGE = "[img]https://example.org/cat.gif[/img]"


def waiting(game, **options):
    return "\n".join(summarise(game.store, "mini-1", game.clock.now(), **options).waiting)


def test_an_unread_message_is_listed_until_it_is_cleared(day):
    day.send("Cal", "Being the Cop is such fun.")
    day.say("Eve", "@mod the title has a typo")
    day.restart()
    assert "Message 1, from Cal by PM, is unread. Send `answer Cal: TEXT`" in waiting(day)
    assert "has a typo" in waiting(day)
    assert "such fun" in waiting(day, secrets=True)
    assert "Open: 1, 2" in day.mod("clear 3")
    day.mod("clear 1")
    assert "Cal" not in waiting(day)
    day.mod("clear all")
    assert waiting(day) == ""


def test_an_answer_reaches_the_player_as_text_and_clears_only_their_messages(day):
    day.send("Cal", "Being the Cop is such fun.")
    day.send("Eve", "Lovely flavour text.")
    day.mod("answer cal: Glad to hear it.\nHave fun.\nanswer Fay: Hello")
    assert "From the moderator" in day.inbox("Cal")[-1]
    assert "Glad to hear it.\nHave fun." in day.inbox("Cal")[-1]
    assert "Hello" in day.inbox("Fay")[-1]
    assert ("Cal" in waiting(day), "Eve" in waiting(day)) == (False, True)


def test_a_player_who_has_been_replaced_can_still_be_answered(day):
    day.send("Eve", "Lovely flavour text.")
    day.mod("replace Eve with Ned")
    day.mod("answer Eve: Thanks for playing.")
    assert "Thanks for playing" in day.told("Eve")
    assert "Thanks for playing" not in day.told("Ned")


def test_a_proposal_is_listed_once_until_it_is_settled(day):
    for _ in range(4):
        day.say("Eve", IMAGE)
    assert waiting(day).count("replace Eve (") == 1
    day.mod("pardon Eve")
    assert waiting(day) == ""


def test_who_missed_a_night_order_is_shown_only_with_the_secrets(night):
    night.send("Bob", "KILL Eve")
    night.send("Ann", "PASS")
    night.deadline()
    assert "Proposal 1" in waiting(night)
    assert "Cal" not in waiting(night)
    assert "replace Cal" in night.mod("status")


def test_the_pregame_lists_who_has_not_confirmed(harness):
    game = harness()
    game.poll(3)
    game.send("Ann", "confirm")
    assert "Bob has not confirmed. Send `order Bob: CONFIRM`." in waiting(game)
    assert "Ann" not in waiting(game)
