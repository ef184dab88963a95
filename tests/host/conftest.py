import pytest

from tests.host.harness import Harness, game_settings


@pytest.fixture
def harness(caplog):
    """Makes a Harness from settings or from changes to the usual ones."""
    made = []

    def make(*games, data=None, **changes):
        extras = {key: changes.pop(key) for key in ("seed", "forum") if key in changes}
        made.append(Harness(*games or [game_settings(**changes)], data=data, **extras))
        return made[-1]

    yield make
    for one in made:
        one.close()
    # The daemon survives its own faults, which must not hide them from the tests.
    faults = [r.getMessage() for r in caplog.get_records("call") if r.name == "modbot.host.bugs"]
    assert not faults


@pytest.fixture
def day(harness):
    return harness().begin()


@pytest.fixture
def night(day):
    day.lynch("Ivy")
    assert day.phase == "night 1"
    return day
