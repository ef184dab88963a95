"""The bot makes private topics, and only the right people can ever read them."""

import dataclasses

import pytest
from msgspec.structs import replace

from modbot.forums.protocol import NeedsHumanError, Unreachable
from modbot.gamefile.settings import Rules
from modbot.host.state.journal import entries
from tests.host.harness import CAST, OUTSIDERS, plain

EVERYONE = (*CAST, *OUTSIDERS, None)
NORMAL = CAST | {"Dee": "Mafia Neighbor", "Eve": "Neighbor", "Fay": "Neighborizer"}


@pytest.fixture
def day(harness, faults):
    return harness(forum=faults, private_section="90", spectators=("Pat",)).begin()


def topic(game, name):
    topics = game.state.topics.by_id.values()
    return next(topic.id for topic in topics if name in (topic.chat, topic.use))


def readers(game, name):
    return {member for member in EVERYONE if game.board.can_read(member, topic(game, name))}


def texts(game, name):
    return [plain(post.text) for post in game.board.posts(topic(game, name))]


def post(game, name, text, where="Mafia"):
    """Post in a private topic, and return the bot's reply."""
    before = len(game.inbox(name))
    game.board.post(name, topic(game, where), text)
    game.poll()
    return "\n".join(game.inbox(name)[before:])


def reload(game, **changes):
    game.games = [replace(game.games[0], **changes)]
    game.restart()
    game.poll(3)


def test_each_topic_is_read_by_its_own_people_and_nobody_else(day):
    assert readers(day, "Mafia") == {"Bob", "Dee", "Mod"}
    assert readers(day, "dead") == {"Pat", "Mod"}
    assert readers(day, "moderator") == {"Mod"}
    assert all(thread.private for thread in day.board.threads() if thread.id != day.thread)


def test_no_title_or_first_post_holds_a_secret(day):
    topics = [thread for thread in day.board.threads() if thread.private]
    shown = " ".join(thread.title + day.board.posts(thread.id)[0].text for thread in topics)
    assert len(topics) == 5
    assert not [word for word in ("Mafia", "Goon", *CAST) if word in shown]


def test_no_public_event_names_a_private_topic(day):
    public = [entry.event for entry in entries(day.store, "mini-1") if entry.public]
    assert len(texts(day, "Mafia")) == 2
    assert {event.thread for event in public if hasattr(event, "thread")} == {day.thread}


def test_the_role_pm_links_to_the_topic_and_no_second_pm_does(day):
    url = day.state.topics.of_chat("Mafia").url
    assert [url in message.text for message in day.board.received("Bob")].count(True) == 1
    assert url in day.board.received("Bob")[0].text
    assert not any(url in message.text for message in day.board.received("Ann"))


def test_the_deal_and_the_night_go_to_the_moderators_topic_and_not_the_inbox(night):
    night.send("Bob", "kill Eve")
    night.deadline()
    _, deal, log = texts(night, "moderator")
    assert "Bob: Mafia Goon" in deal
    assert "Night 1, step by step" in log
    assert "Goon" not in night.told("Mod")


def test_a_chat_is_open_at_night_only(day):
    locks = [day.board.is_locked(topic(day, "Mafia"))]
    day.lynch("Ivy")
    locks.append(day.board.is_locked(topic(day, "Mafia")))
    day.deadline()
    assert [*locks, day.board.is_locked(topic(day, "Mafia"))] == [True, False, True]
    assert not day.board.is_locked(topic(day, "dead"))


def test_the_dead_move_from_their_team_to_the_dead_topic(day):
    day.lynch("Dee")
    day.poll()
    assert readers(day, "Mafia") == {"Bob", "Mod"}
    assert readers(day, "dead") == {"Dee", "Pat", "Mod"}
    assert day.told("Dee").count("the dead topic") == 1


def test_an_undone_death_gives_the_team_its_member_back(day):
    day.lynch("Dee")
    day.mod("undo")
    assert readers(day, "Mafia") == {"Bob", "Dee", "Mod"}
    assert "Dee" not in readers(day, "dead")


def test_a_replacement_takes_the_leavers_place(day):
    day.mod("replace Dee with Ned")
    day.poll()
    assert readers(day, "Mafia") == {"Bob", "Ned", "Mod"}
    assert "Dee" not in readers(day, "dead")
    assert day.state.topics.of_chat("Mafia").url in day.board.received("Ned")[0].text


def test_whoever_could_read_the_dead_topic_cannot_replace_in(day):
    day.mod("replace Eve with Pat")
    day.wait(days=1)
    assert "Eve" in day.living
    assert "Pat cannot replace in" in day.told("Mod")


def test_a_spectator_in_the_queue_is_kept_out(harness):
    game = harness(private_section="90", spectators=("Ned",), replacements=("Ned",)).begin()
    assert readers(game, "dead") == {"Mod"}


def test_a_moderator_without_spoilers_reads_nothing(harness):
    game = harness(private_section="90", spoilers=False).begin()
    assert readers(game, "Mafia") == {"Bob", "Dee"}
    assert readers(game, "dead") == set()
    assert not game.state.topics.used_for("moderator")


class TestOrders:
    def test_an_order_in_bold_is_taken_as_from_a_pm(self, night):
        assert "KILL Eve" in post(night, "Bob", "Agreed.\n[b]Kill: Eve[/b]")
        assert "Bob has ordered KILL Eve" in night.told("Dee")
        night.deadline()
        assert "Eve" not in night.living

    @pytest.mark.parametrize(
        "text",
        [
            "kill Eve",
            "I would [b]not[/b] kill Eve",
            "Should we [b]kill Eve[/b] or wait?",
            "[quote][b]Kill: Eve[/b][/quote] No.",
            "[b]Eve[/b]",
        ],
    )
    def test_talk_is_never_an_order(self, night, text):
        assert post(night, "Bob", text) == ""
        assert not night.state.engine.orders

    def test_the_later_of_a_post_and_a_pm_stands_even_after_a_restart(self, night):
        night.board.post("Bob", topic(night, "Mafia"), "[b]Kill: Eve[/b]")
        night.clock.sleep(5)
        night.send("Dee", "kill Fay")
        night.restart()
        night.deadline()
        assert {"Eve", "Fay"} & set(night.living) == {"Eve"}

    def test_a_pm_that_is_read_late_does_not_replace_a_later_post(self, night, faults):
        night.board.message("Dee", "ModBot", "kill Fay")
        night.clock.sleep(5)
        faults.alter["read_mail"] = lambda mail: dataclasses.replace(
            mail, messages=[], complete=False
        )
        post(night, "Bob", "[b]Kill: Eve[/b]")
        del faults.alter["read_mail"]
        night.deadline()
        assert {"Eve", "Fay"} & set(night.living) == {"Fay"}

    def test_the_moderators_post_is_no_order(self, night):
        post(night, "Mod", "[b]Kill: Eve[/b]")
        assert not night.state.engine.orders

    def test_dawn_waits_until_the_topic_has_been_read(self, night, faults):
        night.board.post("Bob", topic(night, "Mafia"), "[b]Kill: Eve[/b]")

        def fail_on_the_topic(new):
            if any(post.author == "Bob" and "Kill" in post.html for post in new.posts):
                raise NeedsHumanError("the topic cannot be read")
            return new

        faults.alter["read"] = fail_on_the_topic
        night.deadline()
        assert night.phase == "night 1"
        del faults.alter["read"]
        night.poll(3)
        assert (night.phase, "Eve" in night.living) == ("day 2", False)

    def test_dawn_waits_for_the_topic_when_a_later_request_fails(self, night, faults):
        night.board.post("Bob", topic(night, "Mafia"), "[b]Kill: Eve[/b]")
        night.clock.sleep((night.state.stage.deadline - night.clock.now()).total_seconds())
        faults.before["limits"] = [Unreachable("time-out")]
        night.poll(4)
        assert (night.phase, "Eve" in night.living) == ("day 2", False)


class TestNormalGames:
    @pytest.fixture
    def day(self, harness):
        return harness(setup="normal", deal=NORMAL, private_section="90").begin()

    def test_each_chat_has_a_topic_and_a_new_neighbor_is_let_in(self, night):
        assert readers(night, "Neighborhood") == {"Dee", "Eve", "Mod"}
        night.send("Fay", "neighborize Gus")
        night.deadline()
        night.poll()
        assert readers(night, "Neighborizer (1)") == {"Fay", "Gus", "Mod"}
        assert "the private topic: Fay's Neighborhood" in night.told("Gus")

    def test_bold_in_a_neighborhood_is_no_order(self, night):
        assert post(night, "Dee", "[b]Kill: Ann[/b]", "Neighborhood") == ""
        assert not night.state.engine.orders

    def test_a_player_in_two_chats_must_say_which(self, night):
        assert "CHAT Mafia: or CHAT Neighborhood:" in night.send("Dee", "CHAT let us kill Eve")
        night.send("Dee", "CHAT mafia: Eve suspects me")
        night.send("Dee", "CHAT Neighborhood: I trust you")
        assert ["suspects" in night.told("Bob"), "trust" in night.told("Bob")] == [True, False]
        assert ["suspects" in night.told("Eve"), "trust you" in night.told("Eve")] == [False, True]

    def test_the_bot_makes_as_many_topics_and_posts_whatever_the_closed_list(self, harness, day):
        plain_game = harness(setup="normal", deal=CAST, private_section="90").begin()
        made = [
            sorted((thread.title, len(game.board.posts(thread.id))) for thread in threads)
            for game in (day, plain_game)
            for threads in [game.board.threads()]
        ]
        assert made[0] == made[1]

    def test_an_encryptor_keeps_its_chat_open_by_day_while_it_lives(self, harness):
        deal = CAST | {"Dee": "Mafia Encryptor"}
        game = harness(setup="normal", deal=deal, private_section="90").begin()
        assert not game.board.is_locked(topic(game, "Mafia"))
        game.mod("modkill Dee")
        assert game.board.is_locked(topic(game, "Mafia"))


class TestFaults:
    @pytest.mark.parametrize("method", ["start_private_topic", "set_readers", "set_locked"])
    def test_a_write_whose_answer_is_lost_doubles_nothing(self, harness, faults, method):
        faults.after[method] = [Unreachable("time-out")] * 2
        game = harness(forum=faults, private_section="90")
        for _ in range(6):
            game.wait(minutes=11)
        game.begin()
        assert len(game.board.threads()) == 6
        assert readers(game, "Mafia") == {"Bob", "Dee", "Mod"}

    def test_no_secret_is_posted_until_the_readers_are_read_back(self, harness, faults):
        faults.before["set_readers"] = [NeedsHumanError("the topic is public")] * 5
        game = harness(forum=faults, private_section="90", rules=Rules(team_chat="always")).begin()
        topics = [thread for thread in game.board.threads() if thread.private]
        assert {len(game.board.posts(thread.id)) for thread in topics} == {1}
        assert game.board.is_locked(topic(game, "Mafia"))
        assert "the topic is public" in game.told("Mod")
        game.mod("retry all")
        game.poll()
        assert "Goon" in texts(game, "moderator")[1]
        assert not game.board.is_locked(topic(game, "Mafia"))

    def test_without_the_extension_the_deal_waits_and_then_chat_is_relayed(self, harness, faults):
        faults.before["start_private_topic"] = [NeedsHumanError("no privacy is offered")] * 5
        game = harness(forum=faults, private_section="90")
        game.poll(4)
        assert not game.state.dealt
        assert "remove private_section" in game.told("Mod")
        reload(game, private_section=None)
        game.begin().lynch("Ivy")
        game.send("Bob", "CHAT hello")
        assert "hello" in game.told("Dee")
        assert "Bob: Mafia Goon" in game.told("Mod")
        assert not game.store.outbox.unsent("mini-1")


def test_a_game_in_progress_can_be_given_topics(harness):
    game = harness().begin()
    reload(game, private_section="90")
    game.poll()
    assert readers(game, "Mafia") == {"Bob", "Dee", "Mod"}
    assert "the private topic: Mafia" in game.told("Bob")


@pytest.mark.parametrize("release", [True, False])
def test_topics_are_released_after_the_game_only_if_the_file_says_so(harness, release):
    game = harness(private_section="90", release_topics=release).begin()
    game.mod("modkill Bob\nmodkill Dee")
    game.poll()
    public = {thread.id for thread in game.board.threads() if not thread.private} - {game.thread}
    used = {topic(game, name) for name in ("Mafia", "dead", "moderator")}
    assert public == (used if release else set())
    assert ("Private topics:" in game.last_post()) == release
    assert game.daemon.finished


def test_a_delayed_post_reaches_a_topic_that_has_been_released(harness, faults):
    game = harness(forum=faults, private_section="90", release_topics=True).begin()
    game.lynch("Ivy")
    game.send("Bob", "kill Fay")
    faults.flood = 60
    game.deadline()
    game.mod("modkill Bob\nmodkill Dee")
    for _ in range(30):
        game.wait(minutes=1)
    assert game.daemon.finished
    assert "Night 1, step by step" in texts(game, "moderator")[-1]
