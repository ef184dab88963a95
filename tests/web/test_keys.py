import logging
import os
import sqlite3

import pytest
from bs4 import BeautifulSoup

from modbot.errors import InputError
from modbot.web.app import MAX_REQUEST
from modbot.web.cache import ViewCache
from modbot.web.keys import TOKEN_FILE, Key
from tests.web.site import GAME, KEY, MOD_PAGE, Client


def test_a_folders_token_is_long_private_and_lasting(tmp_path):
    (tmp_path / "other").mkdir()
    key = Key.of_folder(tmp_path)
    assert len(key.token) >= 43
    assert key == Key.of_folder(tmp_path) != Key.of_folder(tmp_path / "other")
    assert key.token not in repr(key)
    assert os.name == "nt" or (tmp_path / TOKEN_FILE).stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_token_saved_by_an_editor_is_the_same_token(tmp_path, encoding):
    (tmp_path / TOKEN_FILE).write_bytes(f"{KEY.token} \r\n\r\n".encode(encoding))
    assert Key.of_folder(tmp_path) == KEY


def test_a_guessable_token_is_refused(tmp_path):
    (tmp_path / TOKEN_FILE).write_text("hunter2")
    with pytest.raises(InputError, match="at least 22"):
        Key.of_folder(tmp_path)


@pytest.mark.parametrize("pasted", [KEY.token, f" http://localhost/mod/#{KEY.token}\n"])
def test_the_token_is_exchanged_for_a_cookie_that_scripts_cannot_read(day, pasted):
    cookie = Client(day.site.app).client.post("/mod/", data={"token": pasted}).headers["Set-Cookie"]
    assert {"HttpOnly", "SameSite=Lax", "Path=/mod/"} <= set(cookie.split("; "))
    assert KEY.token not in cookie + str(day.site.moderator.page())


@pytest.mark.parametrize("token", ["", KEY.token[:-1], KEY.token + "x", "é🙂", KEY.derive("csrf")])
def test_a_wrong_token_is_refused(day, token):
    response = Client(day.site.app).client.post("/mod/", data={"token": token})
    assert (response.status_code, response.headers.get("Set-Cookie")) == (403, None)


def test_signing_in_leads_to_the_page_that_was_asked_for(day):
    asked = f"{MOD_PAGE}?show=owing"
    assert Client(day.site.app).client.post(asked, data={"token": KEY.token}).location == asked


def test_signing_out(day):
    moderator = day.site.moderator
    moderator.client.post("/mod/sign-out", data={"csrf": KEY.derive("csrf")})
    assert moderator.client.get(MOD_PAGE).status_code == 403


def test_a_change_needs_a_post_the_cookie_and_the_pages_own_form(day):
    length, order = len(day.board.posts(day.thread)), {"part": "pause", "to": "thread"}
    for reader in (day.site.moderator, day.site.seat("Ann")):
        csrf = {"csrf": reader.page().select_one("[name=csrf]")["value"]}
        assert reader.client.post(reader.path, data=order).status_code == 403
        assert reader.client.post(reader.path, data=order | {"csrf": "x"}).status_code == 403
        assert Client(day.site.app).client.post(reader.path, data=order | csrf).status_code == 403
        reader.client.get(reader.path, query_string=order | csrf)
    assert not day.store.mod_commands.waiting("mini-1")
    assert len(day.board.posts(day.thread)) == length


def test_pages_allow_no_inline_script_and_load_nothing_from_elsewhere(day):
    day.vote("Bob", "Ann")
    for reader in (day.site.public, day.site.moderator, day.site.seat("Ann")):
        response = reader.client.get(reader.path)
        policy = response.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy
        assert response.headers["Cache-Control"] == "no-store"
        page = BeautifulSoup(response.text, "html.parser")
        assert not page.select("script:not([src]), style, [style]")
        loaded = [tag.get("src") or tag["href"] for tag in page.select("[src], link")]
        assert all(address.startswith("/static/") for address in loaded)


def test_a_huge_request_is_refused(day):
    assert day.site.moderator.submit("#order-typed", "x" * MAX_REQUEST).status_code == 413


@pytest.mark.parametrize(("error", "status"), [(KeyError, 500), (sqlite3.OperationalError, 503)])
def test_a_faults_words_reach_neither_the_page_nor_the_log(day, monkeypatch, caplog, error, status):
    secret = "Bob is a " + "Goon"

    def fail(*_):
        raise error(secret)

    monkeypatch.setattr(ViewCache, "public", fail)
    with caplog.at_level(logging.INFO):
        response = day.site.public.client.get(GAME)
    assert response.status_code == status
    assert error.__name__ in caplog.text
    assert secret not in response.text + caplog.text
    caplog.clear()
