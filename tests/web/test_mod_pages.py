import re
from contextlib import closing
from datetime import timedelta

import pytest

from modbot.forums.protocol import RejectedError, Unreachable
from modbot.gamefile.settings import Activity
from modbot.host.reports.status import summarise
from modbot.store import Store
from modbot.web.mod_forms import MAX_COMMANDS_WAITING
from tests.host.harness import CAST, game_settings
from tests.web.site import KEY, MOD_PAGE, LinkedForum, wagons, words


@pytest.mark.parametrize(
    ("form", "filled", "command"),
    [
        ("pause", [], "pause"),
        ("end", [], "end"),
        ("extend", ["24h"], "extend 24h"),
        ("vote", ["Ann", "no lynch"], "vote Ann for no lynch"),
        ("warn", ["Ann", "be kind"], "warn Ann: be kind"),
        ("replace", ["Ann", "Ned"], "replace Ann with Ned"),
        ("pardon", ["Ann"], "pardon Ann"),
        ("modkill", ["Ann"], "modkill Ann"),
        ("announce", ["Hello all"], "announce Hello all"),
        ("typed", ["nickname Bob as Bobby"], "nickname Bob as Bobby"),
    ],
)
def test_a_button_only_queues_a_command_which_the_daemon_obeys(day, form, filled, command):
    length = day.store.journal.length("mini-1")
    assert day.site.moderator.submit(f"#order-{form}", *filled).status_code == 303
    assert day.store.journal.length("mini-1") == length
    assert words(day.site.moderator.page().select_one(".replies li")) == f"{command} pending"
    day.poll()
    assert words(day.site.moderator.page().select_one(".replies li")).startswith(f"{command} done")


def test_a_script_written_for_release_1_is_asked_nothing(day):
    fields = {"csrf": KEY.derive("csrf"), "part": ["replace", "Ann", "with", "Ned"]}
    response = day.site.moderator.client.post(MOD_PAGE, data=fields)
    assert (response.status_code, response.location) == (303, MOD_PAGE)
    day.poll()
    assert day.state.seating.names[0] == "Ned"


@pytest.mark.parametrize(
    ("account", "reason"),
    [("Nedd", "no account"), ("Bob", "seat"), ("Mod", "moderate"), ("ModBot", "own account")],
)
def test_a_replacement_that_fails_is_pending_and_then_refused_in_its_own_form(day, account, reason):
    moderator = day.site.moderator
    assert moderator.press("#order-replace", "Ann", account).startswith("Hand Ann's seat to")
    moderator.agree()
    assert moderator.outcome("#order-replace").startswith("Pending: replace Ann with")
    day.poll()
    assert moderator.outcome("#order-replace").startswith("Refused")
    assert reason in moderator.outcome("#order-replace").removeprefix("Refused: replace Ann with")
    day.wait(minutes=11)
    assert not moderator.page().select(".outcome")


def test_an_outcome_outlasts_its_item_but_is_never_beside_a_later_stages_button(hosted):
    game = hosted(trust="approve")
    moderator = game.site.moderator
    game.lynch("Ivy")
    moderator.press("#order-approve")
    moderator.agree()
    game.poll()
    game.mod("end")
    assert moderator.outcome("#settled").startswith("Done: approve")
    assert not moderator.page().select_one("#draft").select(".outcome")


def test_a_repeated_command_is_not_dropped_unsaid(day):
    day.site.moderator.press("#order-extend", "24h")
    again = day.site.moderator.submit("#order-extend", "24h", press="form")
    assert (again.status_code, "already pending" in again.text) == (400, True)


@pytest.mark.parametrize(
    ("command", "asks"),
    [
        *[(c, False) for c in ("pause", "extend 2h", "vote Ann for Bob", "order Ann: CONFIRM")],
        *[(c, True) for c in ("end", "modkill Ann", "winners Ann", "announce Hi", "pardon Ann")],
        ("replace Ann", True),
        ("announce {0} {x}", True),
    ],
)
def test_what_cannot_be_undone_asks_first_even_when_it_is_typed(day, command, asks):
    assert bool(day.site.moderator.press("#order-typed", command)) == asks
    assert bool(day.store.mod_commands.waiting("mini-1")) != asks


def test_a_vote_that_could_hammer_asks_first(day):
    day.vote("Bob", "Ann", "Cal", "Dee", "Eve")
    assert "may end the day" in day.site.moderator.press("#order-vote", "Fay", "Bob")


def test_the_forms_take_any_name(hosted):
    names = ("Fear", "Fear for All", "All for One", "One", "Re: Zero", "No Lynch", "TEXT", "é", "ü")
    game = hosted(deal=dict(zip(names, CAST.values(), strict=True)))
    game.site.moderator.press("#order-vote", "Fear for All", "One")
    game.site.moderator.press("#order-vote", "Fear", "All for One")
    game.site.moderator.submit("#order-warn", "Re: Zero", "be: kind")
    game.send("TEXT", "REPLACE OUT")
    game.send("é", "REPLACE OUT")
    game.send("ü", "REPLACE OUT")
    page = game.site.moderator.page()
    assert wagons(page) == {"One": ["Fear for All"], "All for One": ["Fear"]}
    assert "be: kind" in game.told("Re: Zero")
    ids = [tag["id"] for tag in page.select("[id]")]
    assert len(ids) == len(set(ids))


@pytest.mark.parametrize(
    "fields",
    [
        {"usage": "warn NAME: TEXT", "part": ["Nobody Here", "x"]},
        {"usage": "warn NAME: TEXT", "part": ["Ann"]},
        {"usage": "kill NAME because TEXT"},
        {"usage": "launch"},
    ],
)
def test_a_form_that_the_page_never_offered_is_refused(day, fields):
    response = day.site.moderator.client.post(MOD_PAGE, data={"csrf": KEY.derive("csrf"), **fields})
    assert (response.status_code, day.store.mod_commands.waiting("mini-1")) == (400, [])


def test_the_page_and_status_list_the_same_items_each_with_its_action(hosted):
    quick = Activity(prod_after=timedelta(hours=2), answer_within=timedelta(hours=2))
    game = hosted(activity=quick)
    for _ in range(5):
        for name in set(game.living) - {"Gus"}:
            game.board.post(name, game.thread, "Here")
        game.wait(minutes=80)
    game.say("Eve", "@mod can a Doctor protect themselves?")
    game.say("Cal", "[b]VOTE: Bob or Dee[/b]")
    game.send("Ann", "REPORT Bob was rude")
    game.send("Hal", "REPLACE OUT")
    items = game.site.moderator.page().select("#waiting .open-item")
    assert [[button.text for button in item.select("button")] for item in items] == [
        ["Count for Bob", "Count for Dee", "Not a vote", "Settle"],
        ["Replace"],
        ["Offer the seat", "Pardon", "Dismiss"],
        ["Answer", "Mark as read"],
        ["Answer", "Mark as read"],
    ]
    status = summarise(game.store, "mini-1", game.clock.now()).waiting
    assert all(line.startswith(words(i.strong)) for i, line in zip(items, status, strict=True))
    assert "Gus: 1 prod. Warning:" in words(game.site.moderator.page().select_one("#standings"))


def test_an_unread_order_is_listed_and_can_be_entered(night):
    moderator = night.site.moderator
    night.send("Cal", "check Bob or Dee")
    unnamed = words(moderator.page().select_one("#waiting"))
    assert ("could not read a player's order" in unnamed, "Cal" in unnamed) == (True, False)
    shown = moderator.page(f"{MOD_PAGE}?show=messages").select_one("[id^=question]")
    assert words(shown.blockquote) == "check Bob or Dee"
    assert moderator.press(shown.form, "CHECK Dee") is None
    night.poll()
    assert moderator.page().select("#nothing")


def test_a_missing_confirmation_is_listed_and_can_be_given(hosted):
    game = hosted(begin=False)
    game.poll(3)
    assert game.site.moderator.press("[id^=unconfirmed] form") is None
    game.poll()
    assert len(game.site.moderator.page().select("[id^=unconfirmed]")) == 8


def test_what_is_not_a_command_is_refused_at_once_with_the_nearest(day):
    response = day.site.moderator.submit("#order-typed", "extnd 2h")
    assert response.status_code == 400
    assert "extend DURATION" in response.text
    assert not day.store.mod_commands.waiting("mini-1")


def test_the_daemons_refusal_is_shown(day):
    day.site.moderator.submit("#order-typed", "void 9999")
    day.poll()
    assert "refused This game has no post 9999" in words(day.site.moderator.page())


def test_a_second_click_or_a_stale_page_ends_no_second_stage(day):
    moderator = day.site.moderator
    form = moderator.page().select_one("#order-end")
    moderator.submit(form)
    assert moderator.submit(form).status_code == 400
    assert len(day.store.mod_commands.waiting("mini-1")) == 1
    day.poll(3)
    assert "The game moved on" in moderator.submit(form).text
    day.poll(3)
    assert day.phase == "night 1"


def test_a_draft_that_has_changed_is_not_approved_unseen(hosted):
    game = hosted(trust="approve")
    game.mod("end")
    game.send("Bob", "KILL Eve")
    game.deadline()
    form = game.site.moderator.page().select_one("#order-approve")
    game.mod("order Bob: KILL Fay")
    assert game.site.moderator.submit(form).status_code == 400
    assert "Fay died" in words(game.site.moderator.page().select_one("#draft"))


def test_commands_cannot_pile_up_without_a_daemon(day):
    for number in range(MAX_COMMANDS_WAITING):
        day.store.mod_commands.add("mini-1", f"announce {number}")
    assert "commands are already waiting" in day.site.moderator.submit("#order-pause").text


def test_a_doubt_is_settled_or_voided(day):
    first, second = (day.say(name, "[b]VOTE: Bob or Dee[/b]") for name in ("Cal", "Eve"))
    day.site.moderator.submit(f"[id^=order-settle-{first}-as-dee]")
    day.site.moderator.submit(f"#order-void-{second}")
    day.poll()
    page = day.site.moderator.page()
    assert wagons(page) == {"Dee": ["Cal"]}
    assert words(page.select_one("#waiting")) == "Waiting for you Nothing."


def test_a_violation_shows_the_text_before_and_after(day):
    post = day.say("Gus", "I am the Cop")
    day.board.edit("Gus", post, "I am nobody")
    day.poll()
    evidence = words(day.site.moderator.page().select_one(".evidence"))
    assert evidence == f"Gus, #{post}: edited Before I am the Cop After I am nobody"


def test_an_empty_seat_waits_for_a_name(day):
    day.send("Gus", "REPLACE OUT")
    day.site.moderator.submit("[id^=vacancy] form", "Olga")
    day.poll(3)
    assert day.state.seating.names[6] == "Olga"


class Faulty(LinkedForum):
    down = full = False

    def read(self, thread, cursor):
        if self.down:
            raise Unreachable("the board is closed")
        return super().read(thread, cursor)

    def send(self, recipient, subject, text):
        if self.full:
            raise RejectedError("the inbox is full")
        super().send(recipient, subject, text)


def test_health(hosted):
    game = hosted(forum=Faulty)
    [account] = game.daemon.accounts.values()

    def health():
        return words(game.site.moderator.page().select_one("#health"))

    assert "all well" in health()
    account.forum.full = True
    game.send("Ann", "STATUS")
    assert "stuck" in health()
    assert "Stuck: a private message" in words(game.site.moderator.page().select_one(".fault"))
    account.forum.full, account.forum.down = False, True
    game.site.moderator.submit(".fault form")
    game.poll()
    assert "needs you" in health()
    assert "the board is closed" in words(game.site.moderator.page().select_one("#waiting"))
    assert "retry" in words(game.site.moderator.page().select_one("#replies"))
    account.forum.down = False
    game.poll()
    game.clock.sleep(86400)
    assert "needs you" in health()
    assert "not being polled" in words(game.site.moderator.page().select_one("#waiting"))


def test_one_game_is_opened_at_once_and_several_are_listed(day, hosted):
    assert day.site.moderator.client.get("/mod/").location == MOD_PAGE
    both = hosted(game_settings(), game_settings(id="mini-2", name="Mini 2"))
    both.mod("mini-2: pause")
    tiles = [words(tile) for tile in both.site.moderator.page("/mod/").select(".card")]
    assert tiles[0] == "Mini 1 Day 1 Nothing waits for you."
    assert tiles[1].startswith("Mini 2 Day 1 Paused.")


def test_unread_messages_are_listed_and_can_be_answered_or_cleared(day):
    moderator = day.site.moderator
    day.send("Cal", "Being the <b>Cop</b> is such fun.")
    day.say("Eve", "@mod the title has a typo")
    waiting = words(moderator.page().select_one("#waiting"))
    assert ("from Cal" in waiting, "has a typo" in waiting, "Cop" in waiting) == (True, True, False)
    shown = moderator.page(f"{MOD_PAGE}?show=messages").select_one("#message-1 blockquote")
    assert words(shown) == "Being the <b>Cop</b> is such fun."
    moderator.submit("#order-answer-1", "Glad to hear it.")
    moderator.submit("#order-clear-2")
    day.poll()
    assert "Glad to hear it." in day.told("Cal")
    assert words(moderator.page().select_one("#waiting")) == "Waiting for you Nothing."


def test_a_night_with_a_role_of_the_moderators_own_is_resolved_from_the_page(hosted):
    deal = CAST | {"Eve": "Town Inventor"}
    game = hosted(setup="normal", deal=deal, own_roles={"Inventor": "Give a gift."})
    moderator = game.site.moderator
    assert "posted at once" in moderator.press("#order-kill", "Hal", "a duel")
    game.lynch("Ivy")
    for name, text in [("Eve", "Gus gets the umbrella"), ("Bob", "KILL Gus"), ("Ann", "PASS")]:
        game.send(name, text)
    game.send("Cal", "check Bob or Dee")
    assert "not understood check Bob or Dee" in words(moderator.page().select_one("#sent-2"))
    game.send("Cal", "CHECK Bob")
    game.mod("end")
    sheet = words(moderator.page().select_one("#by-hand"))
    assert all(text in sheet for text in ("umbrella", "KILL Gus", "Passed: Ann (Town Doctor)"))
    for form, *filled in [("spare", "Gus"), ("block", "Cal"), ("kill", "Hal")]:
        assert moderator.press(f"#order-{form}", *filled) is None
    assert moderator.press("#order-result", "Eve", "It worked.") is None
    assert "Approve after it" in moderator.submit("#order-approve", press="form").text
    game.poll()
    assert [words(line.p) for line in moderator.page().select("#entered li")] == [
        "Cal is blocked",
        "Eve is told “It worked.”",
        "Gus survives every kill",
        "Hal dies",
    ]
    moderator.press("#order-approve")
    moderator.agree()
    game.poll()
    assert ("Gus" in game.living, "Hal" in game.living) == (True, False)
    assert ("It worked." in game.told("Eve"), "Bob is" in game.told("Cal")) == (True, False)


def test_a_moderator_who_keeps_from_the_deal_is_not_shown_the_night_unasked(hosted):
    deal = CAST | {"Eve": "Town Inventor"}
    game = hosted(setup="normal", deal=deal, own_roles={"Inventor": "A gift."}, spoilers=False)
    game.lynch("Ivy")
    game.send("Bob", "KILL Gus")
    game.send("Cal", "check Bob or Dee")
    assert not re.search("KILL Gus|Inventor|Goon|could not read", str(game.site.moderator.page()))
    assert "KILL Gus" in words(
        game.site.moderator.page(f"{MOD_PAGE}?show=roles").select_one(".sent")
    )


def test_a_restored_game_asks_before_it_resumes(day):
    copy = day.back_up()
    day.lynch("Ivy")
    day.restore(copy)
    with closing(Store.open(day.data)) as on_disk:
        copy.db.conn.backup(on_disk.db.conn)
    assert "Restored from the backup" in words(day.site.moderator.page().select_one(".fault"))
    assert "Go on with the game?" in day.site.moderator.press(".fault form")
    ids = [tag["id"] for tag in day.site.moderator.page().select("[id]")]
    assert len(ids) == len(set(ids))
