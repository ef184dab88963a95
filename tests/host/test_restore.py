"""A game that is restored from a backup follows its thread, and blames nobody."""

from datetime import timedelta

import pytest

from modbot.gamefile.settings import Activity, Rules
from modbot.host.reports.status import summarise
from modbot.host.state import events as ev
from modbot.host.state.journal import entries
from tests.host.flow.test_private_topics import post as post_in_topic
from tests.host.flow.test_private_topics import readers
from tests.host.harness import CAST


def blame(game):
    kinds = (ev.ViolationFlagged, ev.Warned, ev.Prodded, ev.VoteRejected, ev.SeatVacated)
    return [entry.event for kind in kinds for entry in entries(game.store, "mini-1", kind)]


def votes(game):
    names = game.state.seating.names
    return {names[voter]: names[target] for voter, target in game.state.public.tally.votes.items()}


def is_healthy(game):
    return summarise(game.store, "mini-1", game.clock.now()).healthy


def posted(game, words):
    return sum(words in post for post in game.posts())


def play_day_two(game):
    game.deadline()
    game.say("Hal", "Good morning.")
    game.vote("Bob", "Ann", "Cal", "Fay")


THREE_ON_BOB = dict.fromkeys(("Ann", "Cal", "Fay"), "Bob")


@pytest.mark.parametrize("thread_per_phase", [False, True])
def test_a_lost_dawn_blames_nobody_and_the_days_votes_count(harness, thread_per_phase):
    game = harness(thread_per_phase=thread_per_phase).begin()
    game.lynch("Ivy")
    game.send("Bob", "kill Eve")
    game.send("Cal", "check Bob")
    copy = game.back_up()
    play_day_two(game)
    before = game.state.stage.deadline, game.thread, game.inbox("Cal"), len(game.board.threads())
    game.restore(copy)
    assert "give the same deaths" in game.inbox("Mod")[-1]
    assert "Cal: CHECK Bob" in game.inbox("Mod")[-1]
    game.mod("resume")
    game.poll()
    assert (game.phase, votes(game), blame(game)) == ("day 2", THREE_ON_BOB, [])
    now = game.state.stage.deadline, game.thread, game.inbox("Cal"), len(game.board.threads())
    assert now == before
    assert (posted(game, "Eve died in the night"), posted(game, "restored from a backup")) == (1, 1)
    assert (game.locked, is_healthy(game)) == (False, True)
    game.vote("Bob", "Gus")
    assert "Bob" not in game.living


def test_a_resume_that_waits_for_the_daemon_to_start_is_enough(night):
    copy = night.back_up()
    play_day_two(night)
    copy.mod_commands.add("mini-1", "resume")
    night.restore(copy)
    assert (night.phase, votes(night), blame(night)) == ("day 2", THREE_ON_BOB, [])
    assert "I have lost the private messages" in night.told("Mod")
    assert not night.state.paused


def test_a_database_that_was_copied_by_hand_is_found_out_by_the_thread(night):
    copy = night.back_up()
    copy.games.take_copied("mini-1")
    play_day_two(night)
    night.restore(copy)
    assert night.state.paused
    night.mod("resume")
    assert (night.phase, votes(night), blame(night)) == ("day 2", THREE_ON_BOB, [])


class TestALostKill:
    @pytest.fixture
    def game(self, night):
        night.send("Bob", "kill Gus")
        copy = night.back_up()
        night.send("Bob", "kill Eve")
        play_day_two(night)
        self.posts = night.posts()
        night.restore(copy)
        return night

    def test_the_moderator_is_shown_the_flip_and_nothing_is_posted(self, game):
        assert "does not follow from what I have of night 1" in game.inbox("Mod")[-1]
        assert "Eve died in the night" in game.inbox("Mod")[-1]
        assert "still differs" in game.mod("resume")
        game.wait(days=3)
        assert game.posts()[1:] == self.posts[1:]
        assert (game.phase, blame(game), is_healthy(game)) == ("night 1", [], False)

    def test_entering_the_order_lets_the_flip_stand(self, game):
        game.board.message("Cal", "ModBot", "check Dee")
        game.mod("order Bob: kill Eve\nresume")
        assert (game.phase, votes(game), blame(game)) == ("day 2", THREE_ON_BOB, [])
        assert ("Eve" in game.living, "Gus" in game.living) == (False, True)
        assert posted(game, "Eve died in the night") == 1
        assert "ight 2" in game.inbox("Cal")[-1]
        assert game.told("Mod").count("restored from a backup") == 1
        assert "reply resume" not in game.inbox("Mod")[-1]

    def test_resume_anyway_voids_the_flip_and_plays_the_night_again(self, game):
        assert game.send("Cal", "check Dee") == ""
        game.mod("resume anyway")
        assert posted(game, "is void, with every post and vote after it") == 1
        assert "I have not acted on it" in game.inbox("Cal")[-1]
        assert (game.phase, game.locked) == ("night 1", True)
        assert game.state.stage.deadline > game.clock.now() + timedelta(hours=20)
        game.deadline()
        assert (game.phase, votes(game), blame(game)) == ("day 2", {}, [])
        assert ("Eve" in game.living, "Gus" in game.living) == (True, False)


def test_a_lost_replacement_is_asked_about_and_the_newcomer_is_no_outsider(day):
    copy = day.back_up()
    day.vote("Bob", "Eve")
    day.mod("replace Eve with Ned")
    day.vote("Dee", "Ned")
    day.restore(copy)
    assert "Ned replaces Eve" in day.inbox("Mod")[-1]
    assert "still differs" in day.mod("resume")
    day.mod("replace Eve with Ned\nresume")
    assert (votes(day), blame(day), day.state.paused) == ({"Ned": "Dee"}, [], False)
    assert posted(day, "Ned replaces Eve") == 1


def test_a_night_in_progress_gets_its_time_back_and_nobody_is_warned(harness):
    game = harness(rules=Rules(missed_order="replace")).begin()
    game.lynch("Ivy")
    copy, left = game.back_up(), game.state.stage.deadline - game.clock.now()
    game.send("Bob", "kill Eve")
    game.clock.sleep(3 * 86400)
    game.restore(copy)
    game.mod("resume")
    assert game.phase == "night 1"
    assert abs(game.state.stage.deadline - game.clock.now() - left) < timedelta(minutes=2)
    assert "send again any order" in game.last_post()
    game.deadline()
    assert (game.phase, blame(game)) == ("day 2", [])


def test_whole_days_are_followed_and_each_lost_night_is_asked_about(harness):
    game = harness(activity=Activity(prod_after=timedelta(hours=30))).begin()
    copy = game.back_up()
    for target in ("Ivy", "Hal"):
        game.lynch(target)
        game.deadline()
    game.vote("Bob", "Ann")
    game.restore(copy)
    for phase in ("night 1", "night 2"):
        assert game.phase == phase
        game.mod("resume")
    assert (game.phase, votes(game), blame(game)) == ("day 3", {"Ann": "Bob"}, [])
    assert (posted(game, "Final vote count"), game.locked) == (2, False)
    assert game.posts()[0].count("lynched") == 2


def test_a_lost_extension_and_pause_are_followed(day):
    copy = day.back_up()
    day.mod("extend 2d")
    day.wait(hours=60)
    day.vote("Bob", "Ann")
    day.mod("pause")
    left = day.state.stage.deadline - day.clock.now()
    day.clock.sleep(9 * 86400)
    day.restore(copy)
    day.mod("resume")
    assert (day.phase, votes(day), day.locked) == ("day 1", {"Ann": "Bob"}, False)
    assert abs(day.state.stage.deadline - day.clock.now() - left) < timedelta(minutes=2)


def test_a_hammer_that_a_lost_correction_prevented_flips_nobody_unasked(day):
    copy = day.back_up()
    first, *_ = day.vote("Ivy", "Ann", "Bob", "Cal", "Dee")
    day.mod(f"void {first}")
    day.vote("Ivy", "Eve")
    copy.mod_commands.add("mini-1", "resume")
    day.restore(copy)
    assert "day 1 is over, and it ends as soon as you resume" in day.inbox("Mod")[-1]
    assert "Ivy" in day.living
    day.mod(f"void {first}\nresume")
    assert (day.phase, len(votes(day)), day.state.paused) == ("day 1", 4, False)


def test_a_game_that_ended_after_the_backup_ends_without_a_second_last_post(day):
    day.mod("modkill Dee")
    copy = day.back_up()
    day.lynch("Bob")
    day.restore(copy)
    day.mod("resume")
    assert (day.phase, posted(day, "The thread is open to all"), day.locked) == (
        "game over",
        1,
        False,
    )
    assert day.daemon.finished


@pytest.mark.parametrize("polls", [0, 1, 2])
def test_a_backup_from_before_the_deal_makes_no_second_thread_or_topic(harness, faults, polls):
    game = harness(forum=faults, private_section="90")
    if not polls:
        faults.flood = 10**6
        faults.pace()
    game.poll(max(polls, 1))
    copy, faults.flood = game.back_up(), 0
    game.restart()
    game.begin()
    game.vote("Bob", "Ann")
    before = len(game.board.threads()), game.state.topics.of_chat("Mafia").id
    game.restore(copy)
    game.poll(3)
    game.mod("resume")
    assert (game.phase, votes(game), blame(game)) == ("day 1", {"Ann": "Bob"}, [])
    assert (len(game.board.threads()), game.state.topics.of_chat("Mafia").id) == before
    assert (posted(game, "Roles are out"), readers(game, "Mafia")) == (1, {"Bob", "Dee", "Mod"})


def test_orders_in_a_private_topic_are_read_again(harness):
    game = harness(private_section="90").begin()
    game.lynch("Ivy")
    copy = game.back_up()
    post_in_topic(game, "Bob", "[b]Kill Eve[/b]")
    play_day_two(game)
    told = game.inbox("Bob")
    game.restore(copy)
    game.mod("resume")
    assert (votes(game), "Eve" in game.living, game.inbox("Bob")) == (THREE_ON_BOB, False, told)
    assert readers(game, "dead") == {"Ivy", "Eve", "Mod"}


def test_a_voided_death_takes_the_player_out_of_the_dead_topic(harness):
    game = harness(private_section="90").begin()
    copy = game.back_up()
    game.mod("modkill Eve")
    assert "Eve" in readers(game, "dead")
    game.restore(copy)
    game.mod("resume anyway")
    assert (readers(game, "dead"), game.locked) == ({"Mod"}, False)


def test_a_void_post_cannot_be_settled_as_a_vote(day):
    copy = day.back_up()
    day.mod("modkill Eve")
    day.vote("Bob", "Ann")
    post = next(post.id for post in day.board.posts(day.thread) if post.author == "Ann")
    day.restore(copy)
    day.mod("resume anyway")
    assert ("is void" in day.mod(f"settle {post} as Bob"), votes(day)) == (True, {})


def test_the_votes_of_synths_are_read_again(harness):
    game = harness(players=tuple(CAST)[:5], synths=tuple(CAST)[5:]).begin()
    copy = game.back_up()
    game.wait(hours=40)
    before = votes(game)
    game.restore(copy)
    assert votes(game) == before != {}


def test_resume_anyway_is_refused_at_any_other_time(day):
    day.mod("pause")
    assert "Send `resume`" in day.mod("resume anyway")


@pytest.mark.parametrize("before", [True, False])
def test_the_forum_and_not_the_game_file_says_whether_a_lost_phase_had_a_thread(harness, before):
    game = harness(thread_per_phase=before).begin()
    copy = game.back_up()
    game.lynch("Ivy")
    play_day_two(game)
    threads = game.thread, len(game.board.threads())
    game.reload(thread_per_phase=not before)
    game.restore(copy)
    game.poll()
    game.mod("resume")
    game.poll()
    assert (game.phase, votes(game), blame(game)) == ("day 2", THREE_ON_BOB, [])
    assert (game.thread, len(game.board.threads())) == threads
    assert (posted(game, "Final vote count"), game.state.paused) == (1, False)


def test_a_link_from_before_the_backup_is_not_followed_as_a_void_one(harness):
    game = harness(thread_per_phase=True).begin()
    first, copy = game.state.threads[0].thread, game.back_up()
    game.mod("undo")
    game.mod("resume")
    game.reload(thread_per_phase=False)
    game.lynch("Ivy")
    game.restore(copy)
    game.mod("resume anyway")
    game.poll(8)
    assert (game.thread, game.state.paused) == (first, False)


def test_a_lost_return_to_the_first_thread_is_followed(harness):
    game = harness(thread_per_phase=True).begin()
    game.lynch("Ivy")
    copy = game.back_up()
    game.reload(thread_per_phase=False)
    play_day_two(game)
    thread = game.thread
    game.reload(thread_per_phase=True)
    game.restore(copy)
    game.mod("resume")
    game.poll(3)
    assert (game.thread, votes(game), blame(game)) == (thread, THREE_ON_BOB, [])
    assert not game.state.paused


def test_a_manual_games_lost_flip_is_entered_again_in_any_words(harness):
    game = harness(setup="manual").begin()
    copy = game.back_up()
    game.lynch("Ivy")
    game.mod("kill Ivy as Town Cop\napprove")
    game.restore(copy)
    assert "Town Cop" in game.inbox("Mod")[-1]
    game.mod("kill Ivy as town cop\nresume")
    assert (game.phase, game.state.paused, game.state.stage.halt) == ("night 1", False, None)
    assert (posted(game, "Final vote count"), game.locked) == (1, True)


def test_a_lost_approval_is_not_asked_for_again(harness):
    game = harness(trust="approve").begin()
    copy = game.back_up()
    game.lynch("Ivy")
    game.mod("approve")
    game.restore(copy)
    game.mod("resume")
    assert (game.phase, game.state.stage.halt, posted(game, "Final vote count")) == (
        "night 1",
        None,
        1,
    )


def test_a_lost_undo_is_repeated_by_the_moderator(night):
    copy = night.back_up()
    night.mod("undo")
    night.mod("unvote Ann\nresume")
    night.vote("Bob", "Ann")
    before = votes(night)
    night.restore(copy)
    assert "taken back the end of day 1" in night.inbox("Mod")[-1]
    night.mod("undo\nresume")
    assert "day 1 is over" in night.inbox("Mod")[-1]
    night.mod("vote Ann for Bob\nresume")
    assert (night.phase, votes(night), night.locked) == ("day 1", before, False)
    assert posted(night, "taken back") == 1


def test_a_post_for_a_private_topic_waits_for_its_readers_to_be_set_again(harness):
    game = harness(private_section="90").begin()
    game.lynch("Ivy")
    copy = game.back_up()
    game.deadline()
    game.restore(copy)
    game.mod("resume")
    assert is_healthy(game)


def test_a_newcomer_whose_replacement_is_made_void_gets_no_other_seat(harness):
    game = harness(replacements=("Ned",)).begin()
    copy = game.back_up()
    game.mod("replace Bob with Ned")
    game.restore(copy)
    game.mod("resume anyway")
    assert "they have had a seat" in game.mod("replace Eve with Ned")
    game.mod("replace Eve")
    assert "A seat is free" not in game.told("Ned")


@pytest.mark.parametrize("undone", [False, True])
def test_a_game_goes_on_in_the_thread_that_void_posts_moved_it_to(harness, undone):
    game = harness(thread_per_phase=True).begin()
    game.lynch("Ivy")
    copy = game.back_up()
    game.send("Bob", "kill Eve")
    game.deadline()
    game.mod("replace Bob with Ned")
    game.lynch("Hal")
    if undone:
        game.mod("undo")
    thread = game.thread
    game.restore(copy)
    game.mod("resume anyway")
    game.poll(4)
    assert (game.thread, game.phase, is_healthy(game)) == (thread, "night 1", True)
    assert any("is void" in post.text for post in game.board.posts(thread))
    assert "they have had a seat" in game.mod("replace Eve with Ned")


def test_a_void_post_still_counts_as_activity(harness):
    game = harness(activity=Activity(prod_after=timedelta(hours=20))).begin()
    game.wait(hours=19)
    copy = game.back_up()
    game.mod("modkill Eve")
    game.say("Ann", "Poor Eve.")
    game.restore(copy)
    game.mod("resume anyway")
    game.wait(hours=2)
    assert ("Prod:" in game.told("Ann"), "Prod:" in game.told("Bob")) == (False, True)


def test_a_supplied_thread_that_was_opened_after_the_backup_is_locked_again(harness):
    game = harness(team_threads={"Mafia": "1"})
    thread = game.board.start_thread("Mod", "Mafia", "Mafia only")
    game.begin().mod("readers Mafia")
    copy = game.back_up()
    game.mod("modkill Eve")
    game.lynch("Ivy")
    assert not game.board.is_locked(thread)
    game.restore(copy)
    game.mod("resume anyway")
    assert (game.phase, game.board.is_locked(thread)) == ("day 1", True)


def test_a_hammer_before_a_void_post_is_pointed_out_and_the_lock_explained(harness):
    game = harness(trust="approve").begin()
    copy = game.back_up()
    game.send("Ann", "REPLACE OUT")
    game.vote("Eve", "Ann", "Bob", "Cal", "Dee", "Fay")
    game.mod("replace Ann with Ned")
    game.restore(copy)
    assert "By the votes that I have, day 1 has a hammer" in game.inbox("Mod")[-1]
    game.mod("resume anyway")
    assert (game.locked, "The clock is stopped" in game.last_post()) == (True, True)
