import os
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest
from click.testing import CliRunner

from modbot.cli import main
from modbot.web.keys import Key
from modbot.web.server import listening
from tests.web.site import GAME, KEY, MOD_PAGE


@contextmanager
def running(*arguments, lines, **environment):
    """Yields what the command prints first. Stopping it must be clean, and log no error."""
    command = [sys.executable, "-m", "modbot", *map(str, arguments), "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=os.environ | environment, **pipes) as process:
        try:
            yield [process.stdout.readline() for _ in range(lines)]
        finally:
            process.terminate()
        log = process.stderr.read()
    assert "ERROR" not in log
    assert "#" not in log
    assert process.returncode == 0 or os.name == "nt"


def opened(url, token):
    with httpx.Client(trust_env=False, follow_redirects=True) as client:
        return client.post(url, data={"token": token})


@pytest.mark.parametrize("environment", [{}, {"MODBOT_WEB_TOKEN": KEY.token}])
def test_serve_listens_on_loopback_and_keeps_its_token_out_of_a_log(day, environment):
    with running("serve", "--data", day.data, lines=2, **environment) as (games, moderator):
        url, key = games.split()[1].rstrip("/"), KEY if environment else Key.of_folder(day.data)
        assert url.startswith("http://127.0.0.1:")
        assert key.token not in moderator
        assert "Day 1" in httpx.get(url + GAME, trust_env=False).text
        assert opened(f"{url}/mod/", key.token).url.path == MOD_PAGE


def test_play_prints_a_private_link_for_each_person(tmp_path):
    with running("play", "--data", tmp_path, "--name", "Ann", "--name", "Bob", lines=4) as lines:
        links = {name: link.split("#") for name, link in map(str.split, lines)}
        assert "Bob · Synthergy</title>" in opened(*links["Bob"]).text
        assert opened(links["Bob"][0], links["Ann"][1]).status_code == 403
        assert "Moderating Synthergy" in opened(*links["(moderator)"]).text


def invoke(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


def test_export(day, tmp_path):
    assert invoke("serve", "--data", day.data, "--export", tmp_path).exit_code == 0
    assert "Mini 1" in (tmp_path / "index.html").read_text(encoding="utf-8")
    assert not (day.data / "web.token").exists()


def test_a_missing_database_is_a_clear_message(tmp_path):
    result = invoke("serve", "--data", tmp_path)
    assert result.exit_code == 2
    assert "holds no modbot.db" in result.stderr
    assert not list(tmp_path.iterdir())


def test_a_port_in_use_is_a_clear_message_and_starts_no_game(tmp_path):
    with listening("127.0.0.1", 0) as first:
        result = invoke("play", "--data", tmp_path, "--port", first.socket.getsockname()[1])
    assert result.exit_code == 1
    assert "is in use" in result.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "arguments",
    [["--setup", "chess"], ["--pace", "nan"], ["--players", 3], [__file__, "--players", 9]],
)
def test_wrong_input_to_play(tmp_path, arguments):
    assert invoke("play", "--data", tmp_path, "--port", 0, *arguments).exit_code == 2
