import pytest

from modbot.forums.protocol import RejectedError, Unreachable
from modbot.web.mod_pages import MAX_COMMANDS_WAITING
from tests.host.harness import game_settings
from tests.web.site import MOD_PAGE, LinkedForum, wagons, words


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
    assert words(day.site.moderator.page().select_one(".replies li")) == f"{command} queued"
    day.poll()
    assert words(day.site.moderator.page().select_one(".replies li")).startswith(f"{command} done")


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
    moderator.submit(form)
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
    day.site.moderator.submit(f"#order-likely-{first}", press="Count for Dee")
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
    day.site.moderator.submit("#order-seat-6", "Olga")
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
    assert "the board is closed" in health()
    assert "retry" in words(game.site.moderator.page().select_one("#replies"))
    game.clock.sleep(86400)
    assert "not being polled" in health()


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
