"""Fixtures for hosted games."""

import pytest

from modbot.host import bugs
from tests.host.faulty_forum import Faults
from tests.host.harness import Harness, game_settings


@pytest.fixture
def harness(caplog):
    """Return a function that makes a Harness from settings, or from changes to the usual ones."""
    made = []

    def make(*games, data=None, **changes):
        extras = {key: changes.pop(key) for key in ("seed", "forum") if key in changes}
        made.append(Harness(*games or [game_settings(**changes)], data=data, **extras))
        return made[-1]

    yield make
    for one in made:
        one.close()
    # The daemon logs its own bugs and carries on, which must not hide them from the tests.
    assert not [r.getMessage() for r in caplog.get_records("call") if r.name == bugs.__name__]


@pytest.fixture
def faults():
    """Return the faults of the forum that `day` and `night` use. It starts with none."""
    return Faults()


@pytest.fixture
def day(harness, faults):
    """Return a classic game of CAST, on day 1."""
    return harness(forum=faults).begin()


@pytest.fixture
def night(day):
    """Return the same game on night 1, after Ivy was eliminated."""
    day.lynch("Ivy")
    assert day.phase == "night 1"
    return day
