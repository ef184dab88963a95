import httpx
import pytest

from modbot.forums.protocol import Member, NeedsHumanError, NotSentError, Unreachable
from tests.forums.phpbb.fake_board import FakeBoard
from tests.forums.phpbb.stage import staged

ANN, BOB = Member("3", "Ann"), Member("4", "Bob")


def test_nothing_is_posted_where_the_form_offers_no_privacy():
    board = FakeBoard()
    with staged(board) as forum:
        with pytest.raises(NeedsHumanError, match="no private topics"):
            forum.start_private_topic("2", "Chat", "Hello")
        with pytest.raises(NeedsHumanError, match="no privacy"):
            forum.set_readers("1", [ANN])
    assert board.written == []


def test_a_topic_that_the_board_left_public_is_an_error():
    with staged(FakeBoard(saves_privacy=False)) as forum:
        with pytest.raises(NeedsHumanError, match="did not make topic 100 private"):
            forum.start_private_topic("90", "Chat", "Hello")
        with pytest.raises(NeedsHumanError, match="did not make topic 100 private"):
            forum.set_readers("100", [ANN])


def test_readers_that_the_board_did_not_save_are_an_error():
    with staged(FakeBoard(saves_readers=False)) as forum:
        topic = forum.start_private_topic("90", "Chat", "Hello").thread
        with pytest.raises(NeedsHumanError, match="did not save the readers"):
            forum.set_readers(topic, [ANN])


def test_readers_are_saved_once_and_a_topic_made_public_by_hand_is_closed_again():
    board = FakeBoard()
    with staged(board) as forum:
        topic = forum.start_private_topic("90", "Chat", "Hello").thread
        forum.set_readers(topic, [ANN, BOB])
        forum.set_readers(topic, [BOB, ANN])
        assert len(board.written) == 2
        del board.private[topic]["topic_privacy"]
        forum.set_readers(topic, [ANN, BOB])
    saved = board.private[topic]
    assert (saved["topic_privacy"], saved["pt_users[]"]) == (["1"], ["3", "4"])
    assert saved["message"] == ["Hello"]


def test_the_oldest_of_many_topics_is_found():
    with staged(FakeBoard()) as forum:
        made = [forum.start_private_topic("90", "Chat", f"ref {n}.") for n in range(9)]
        assert forum.find_thread("90", "ref 0.") == made[0]
        assert forum.find_thread("90", "ref 9.") is None


def test_a_challenge_after_the_topic_was_made_never_claims_that_nothing_was_written():
    board = FakeBoard()

    def server(request):
        if request.url.params.get("mode") == "edit":
            return httpx.Response(403, headers={"cf-mitigated": "challenge"})
        return board(request)

    with staged(server) as forum, pytest.raises(Unreachable) as raised:
        forum.start_private_topic("90", "Chat", "Hello")
    assert not isinstance(raised.value, NotSentError)
