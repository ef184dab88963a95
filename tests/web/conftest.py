import pytest

from tests.host.conftest import harness  # noqa: F401
from tests.web.site import LinkedForum, Site


@pytest.fixture
def hosted(harness, tmp_path_factory):  # noqa: F811
    """Makes a Harness at day 1, whose `site` shows it."""

    def make(*games, begin=True, **changes):
        made = harness(
            *games, data=tmp_path_factory.mktemp("data"), **{"forum": LinkedForum} | changes
        )
        made.store.db.execute("PRAGMA synchronous = OFF")
        made.site = Site(made)
        return made.begin() if begin else made

    return make


@pytest.fixture
def day(hosted):
    return hosted()


@pytest.fixture
def night(day):
    day.lynch("Ivy")
    return day
