from pathlib import Path

import pytest

from modbot.errors import InputError
from modbot.forums.protocol import LockedOut, Unreachable
from modbot.forums.reddit import Reddit
from tests.forums.reddit.stand_in import CREDENTIALS, praw_ini
from tests.forums.reddit.world import BOT


def test_the_environment_can_supply_everything(reddit, clock, monkeypatch):
    reddit.ini.unlink()
    for key, value in CREDENTIALS.items():
        monkeypatch.setenv(f"praw_{key}", value)
    assert Reddit("anything", clock).sign_in().name == BOT


def test_the_section_wins_and_the_environment_fills_it_in(reddit, clock, monkeypatch):
    reddit.ini.write_text(praw_ini(reddit.url, password=None))
    monkeypatch.setenv("praw_password", CREDENTIALS["password"])
    monkeypatch.setenv("praw_client_id", "another-accounts-app")
    assert Reddit("modbot", clock).sign_in().name == BOT


def test_a_refresh_token_stands_in_for_the_password(reddit, clock):
    reddit.ini.write_text(praw_ini(reddit.url, password=None, refresh_token="stand-in-refresh"))
    assert Reddit(BOT, clock).sign_in().name == BOT


@pytest.mark.filterwarnings("ignore:The praw.ini in the current")
def test_a_file_in_the_working_folder_is_read_with_windows_line_endings(reddit, clock):
    reddit.ini.unlink()
    Path("praw.ini").write_text(praw_ini(reddit.url), newline="\r\n")
    assert Reddit(BOT, clock).sign_in().name == BOT


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_praw_cannot_read_is_refused_with_how_to_save_it(reddit, clock, encoding):
    reddit.ini.write_text(praw_ini(reddit.url), encoding=encoding)
    with pytest.raises(InputError, match=r"praw\.ini.*UTF-8 with no byte order mark"):
        Reddit(BOT, clock)


def test_a_corrected_password_is_read_without_a_restart(reddit, clock):
    reddit.ini.write_text(praw_ini(reddit.url, password="wrong"))
    Reddit(BOT, clock)
    reddit.ini.write_text(praw_ini(reddit.url))
    assert Reddit(BOT, clock).sign_in().name == BOT


def test_missing_keys_are_named(reddit, clock):
    reddit.ini.write_text(praw_ini(reddit.url, password=None))
    with pytest.raises(InputError, match=r"needs password.*\[ModBot\].*praw_password"):
        Reddit(BOT, clock)


@pytest.mark.parametrize(
    "text",
    [
        "[ModBot]\n\npassword hunter2\n",
        "\n\npassword = hunter2\n",
        "[ModBot]\npassword = hunter2\npassword = hunter2\n",
    ],
)
def test_a_broken_file_names_the_line_and_does_not_quote_it(reddit, clock, text):
    reddit.ini.write_text(text)
    with pytest.raises(InputError, match=r"praw\.ini, line 3") as error:
        Reddit(BOT, clock)
    assert "hunter2" not in str(error.value)


@pytest.mark.parametrize("key", ["password", "client_secret"])
def test_wrong_credentials_are_tried_once(reddit, clock, key):
    reddit.ini.write_text(praw_ini(reddit.url, **{key: "hunter2"}))
    with pytest.raises(LockedOut, match="credentials") as error:
        Reddit(BOT, clock).sign_in()
    assert "hunter2" not in str(error.value)
    assert len(reddit.requests) == 1


@pytest.mark.parametrize(("status", "body"), [(503, ""), (200, "<html>"), (200, {}), (None, "")])
def test_an_outage_at_sign_in_is_no_lockout(reddit, clock, status, body):
    forum = Reddit(BOT, clock)
    reddit.fail("api/v1/access_token", status, body=body)
    with pytest.raises(Unreachable):
        forum.sign_in()
    assert forum.sign_in().name == BOT


def test_a_suspended_bot_is_locked_out(world, clock):
    world.account(BOT).suspended = True
    with pytest.raises(LockedOut, match="suspended"):
        Reddit(BOT, clock).sign_in()
