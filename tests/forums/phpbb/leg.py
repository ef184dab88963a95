"""phpBB's part in the contract suite."""

from contextlib import contextmanager

from tests.forums.leg import Leg
from tests.forums.phpbb.board import open_board


@contextmanager
def phpbb_leg(name, state="ordinary"):
    with open_board(f"contract_{name}", state) as board:
        cast = board.cast
        players = tuple(cast.players[:2])
        for account in (cast.bot, *players):
            board.crowd.empty_inbox(account)
        yield Leg(board.bot, board.crowd, cast.section, cast.bot, players, cast.private_section)


def mafiascum_leg(name):
    return phpbb_leg(f"{name}_on_mafscum", "mafScum")
