import os
import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from tests.host.conftest import harness  # noqa: F401
from tests.web.browser import BrowserGame
from tests.web.site import LinkedForum, Site

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]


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


@pytest.fixture(scope="module")
def browser():
    """Return a Chromium for one file. While it runs, only `browser_game` can host a game."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("there is no chromium on PATH, so the pages were not tried in a browser")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def browser_game(browser, tmp_path):
    with ExitStack() as stack:
        made = []

        def make(settings):
            made.append(BrowserGame(stack, browser, tmp_path / "data", settings))
            return made[0]

        yield make
    assert not made[0].errors
