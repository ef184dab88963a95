import os

import pytest

from modbot.credentials import password, secret
from modbot.errors import InputError


@pytest.fixture(autouse=True)
def no_secrets(monkeypatch):
    for name in list(os.environ):
        if name.startswith("MODBOT_PASSWORD") or name == "CREDENTIALS_DIRECTORY":
            monkeypatch.delenv(name)


def test_the_variable_comes_before_the_file_and_the_file_before_systemd(monkeypatch, tmp_path):
    (tmp_path / "MODBOT_PASSWORD").write_text("systemd\n")
    (tmp_path / "notepad.txt").write_bytes(" pässword \r\n".encode("utf-8-sig"))
    assert secret("MODBOT_PASSWORD") is None
    monkeypatch.setenv("CREDENTIALS_DIRECTORY", str(tmp_path))
    assert password("ModBot") == "systemd"
    monkeypatch.setenv("MODBOT_PASSWORD_FILE", str(tmp_path / "notepad.txt"))
    assert password("ModBot") == " pässword "
    monkeypatch.setenv("MODBOT_PASSWORD", "variable")
    assert password("ModBot") == "variable"


def test_an_accounts_own_password_comes_first(monkeypatch):
    monkeypatch.setenv("MODBOT_PASSWORD", "general")
    monkeypatch.setenv("MODBOT_PASSWORD_MOD_BOT", "own")
    assert (password("Mod Bot"), password("Other")) == ("own", "general")


def test_a_missing_password_says_where_it_goes():
    with pytest.raises(InputError, match="MODBOT_PASSWORD_MODBOT"):
        password("ModBot")


def test_a_password_put_in_place_of_its_file_is_not_repeated(monkeypatch):
    monkeypatch.setenv("MODBOT_PASSWORD_FILE", "hunter2")
    with pytest.raises(InputError, match="MODBOT_PASSWORD_FILE") as refusal:
        password("ModBot")
    assert "hunter2" not in str(refusal.value)
