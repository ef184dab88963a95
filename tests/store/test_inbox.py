"""The inbox tells PMs apart."""

from contextlib import closing

from modbot.forums.protocol import Member
from modbot.store import Store
from tests.host.harness import START


def test_pms_with_the_same_id_on_two_boards_are_different_pms():
    with closing(Store.scratch()) as store:
        store.inbox.add("modbot on one board", "7", "mini-1", Member("3", "Bob"), START, "kill Eve")
        assert store.inbox.has("modbot on one board", "7")
        assert not store.inbox.has("modbot on another", "7")
