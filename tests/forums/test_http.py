import sys

import pytest

from modbot.clock import WallClock
from modbot.errors import InputError
from modbot.forums.http import PoliteClient


def test_a_socks_proxy_without_its_library_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "socksio", None)
    monkeypatch.setenv("all_proxy", "socks5://127.0.0.1:1080")
    with pytest.raises(InputError, match=r"httpx\[socks\]"):
        PoliteClient(WallClock(), "a test", pace=1)


def test_a_kind_of_proxy_that_cannot_be_used_names_its_variable(monkeypatch):
    monkeypatch.setenv("all_proxy", "socks4://proxy.invalid")
    with pytest.raises(InputError, match="ALL_PROXY"):
        PoliteClient(WallClock(), "a test", pace=1)
