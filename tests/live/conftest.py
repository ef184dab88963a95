from contextlib import closing

import pytest

from tests.forums.phpbb.board import Cast
from tests.live.onlookers import Onlookers
from tests.live.tap import Tap
from tests.live.venue import Venue

ACCOUNTS = 14


@pytest.fixture
def venue(tmp_path):
    cast = Cast.from_environment()
    if cast is None:
        pytest.skip("no board is named in MODBOT_TEST_URL and its fellows; see docs/phpbb.md")
    if len(cast.players) < ACCOUNTS:
        pytest.skip(f"a whole game needs {ACCOUNTS} accounts in MODBOT_TEST_PLAYERS")
    with closing(Onlookers(cast.url, cast.password)) as crowd, closing(Tap(cast.url)) as tap:
        venue = Venue(cast, crowd, tap, tmp_path)
        venue.each([cast.bot, *cast.players], crowd.empty_inbox)
        yield venue
        venue.stop()
