from contextlib import closing

import pytest

from tests.forums.phpbb.board import Cast
from tests.live.board_reader import BoardReader
from tests.live.live_game import LiveGame
from tests.live.proxy import Proxy

ACCOUNTS = 14


@pytest.fixture
def game(tmp_path):
    cast = Cast.from_environment()
    if cast is None:
        pytest.skip("no board is named in MODBOT_TEST_URL; see docs/contributing.md")
    if len(cast.players) < ACCOUNTS:
        pytest.skip(f"a whole game needs {ACCOUNTS} accounts in MODBOT_TEST_PLAYERS")
    with closing(BoardReader(cast.url, cast.password)) as crowd, closing(Proxy(cast.url)) as proxy:
        game = LiveGame(cast, crowd, proxy, tmp_path)
        game.each([cast.bot, *cast.players], crowd.empty_inbox)
        yield game
        game.stop()


@pytest.fixture
def private_forum(game):
    if not (game.cast.private_section and game.proxy.in_use):
        pytest.skip("needs MODBOT_TEST_PRIVATE_SECTION, and a board on plain HTTP")
