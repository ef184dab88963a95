"""The daemon as a real process."""

import json
import re
import signal
import stat
import sys
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from modbot.clock import WallClock
from modbot.daemon import webhook
from modbot.store import Store
from tests.daemon.admin import DEAL, TIMEOUT, until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="signals and Unix sockets")

LOGIN = b"""<html><body id="phpbb"><form id="login" action="ucp.php?mode=login">
<input type="submit" name="login"></form></body></html>"""


@pytest.fixture
def server(monkeypatch):
    """A board that refuses every password, and a webhook."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            failing = "hook" in self.path and server.hook_errors
            self.send_response(server.hook_errors.pop() if failing else 200)
            self.end_headers()
            self.wfile.write(LOGIN)

        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            (server.alarms if "hook" in self.path else server.logins).append(body)
            self.do_GET()

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.alarms, server.logins, server.hook_errors = [], [], []
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def test_a_days_work_under_systemd(admin):
    admin.write()
    admin.to_day_one()
    daemon, board = admin.start(JOURNAL_STREAM="8:1"), admin.board()
    assert admin.systemd.recv(64) == b"WATCHDOG=1"

    second = admin.once()
    assert (second.exit_code, "already running" in second.stderr) == (1, True)

    for voter in ("Ann", "Bob", "Cal"):
        board.post(voter, admin.state().thread, "[b]LYNCH Eve[/b]")
    admin.modbot("mod", "mini-1", "status")
    until(lambda: admin.state().phase_label == "night 1" and admin.state().stage.opened)
    board.message("Bob", "ModBot", "kill Dee")
    admin.modbot("mod", "mini-1", "status")
    until(lambda: "KILL Dee" in board.received("Bob")[-1].text)

    admin.write("mini-2")
    daemon.send_signal(signal.SIGHUP)
    until(lambda: len(board.threads()) == 2)

    admin.write(name="Renamed")
    assert admin.modbot("reload").exit_code == 0
    assert admin.state().settings.name == "Renamed"
    admin.write(deal=DEAL | {"Ann": "Goon"})
    refused = admin.modbot("reload")
    assert (refused.exit_code, "would alter the deal" in refused.stderr) == (2, True)
    assert "mini-2: hosting" in refused.stdout
    assert "The deadline is now" in admin.modbot("mod", "mini-1", "extend", "1h").stdout

    assert Path(admin.modbot("backup").stdout.strip()).is_file()
    files = {path.name: stat.S_IMODE(path.stat().st_mode) for path in admin.data.rglob("*")}
    assert {"modbot.db-wal", "modbot.db-shm", "daemon.lock", "backups"} < files.keys()
    assert {*files.values(), stat.S_IMODE(admin.data.stat().st_mode)} == {0o600, 0o700}

    daemon.terminate()
    until(lambda: admin.systemd.recv(64) == b"STOPPING=1")
    assert daemon.wait(TIMEOUT) == 0
    log = admin.log.read_text()
    assert "<6>mini-1: night 1 is open" in log
    assert not re.search(rf"(?i)\b(doctor|goon|cop|mafia|kill|{'|'.join(DEAL)})\b", log)


def test_a_wrong_password_is_tried_once_and_again_only_when_asked(admin, server, tmp_path):
    admin.write(forum="phpbb", url=server.url, section=2)
    (tmp_path / "MODBOT_PASSWORD").write_text("hunter2\n")
    (tmp_path / "MODBOT_WEBHOOK").write_text(f"{server.url}/hook/s3cret\n")
    secrets = {"CREDENTIALS_DIRECTORY": str(tmp_path)}
    daemon = admin.start(**secrets)
    until(lambda: server.alarms)
    status = admin.modbot("status")
    assert (status.exit_code, "refuses the name or password" in status.stdout) == (1, True)
    assert "cannot sign in" in json.loads(server.alarms[0])["text"]
    assert daemon.poll() is None

    daemon.kill()
    daemon.wait()
    store = admin.enter_context(closing(Store.open(admin.data)))
    before = store.games.health("mini-1")
    daemon = admin.start(**secrets)
    until(lambda: store.games.health("mini-1") != before)
    assert len(server.logins) == 1
    assert admin.modbot("reload").exit_code == 0
    until(lambda: len(server.logins) > 1)
    daemon.terminate()
    assert daemon.wait(TIMEOUT) == 0
    assert (len(server.logins), len(server.alarms)) == (2, 1)
    assert not re.search("hunter2|s3cret", admin.log.read_text() + status.output)


@pytest.fixture
def cron(admin, server, monkeypatch):
    """A game for `run --once` on the board that refuses every password."""
    admin.write(forum="phpbb", url=server.url, section=2)
    monkeypatch.setattr(WallClock, "sleep", lambda *_: None)
    monkeypatch.setenv("MODBOT_PASSWORD", "hunter2")
    monkeypatch.setenv("MODBOT_WEBHOOK", f"{server.url}/hook")
    return admin


def test_from_cron_a_refused_password_is_tried_once_and_a_new_one_once(cron, server, monkeypatch):
    runs = [cron.once() for _ in range(3)]
    assert ([run.exit_code for run in runs], len(server.logins)) == ([1, 1, 1], 1)
    assert "restart modbot, since a reload keeps" in runs[-1].stderr
    monkeypatch.setenv("MODBOT_PASSWORD", "hunter3")
    cron.once()
    cron.once()
    assert len(server.logins) == 2


def test_with_no_daemon_a_reload_allows_one_more_login(cron, server):
    cron.once()
    assert cron.modbot("reload").exit_code == 0
    cron.once()
    cron.once()
    assert len(server.logins) == 2


@pytest.mark.parametrize(("status", "calls"), [(503, 2), (429, 2), (404, 1)])
def test_the_next_run_calls_a_failed_webhook_again_if_that_can_help(cron, server, status, calls):
    server.hook_errors.append(status)
    for _ in range(3):
        cron.once()
    assert ["cannot sign in" in json.loads(body)["text"] for body in server.alarms] == [
        True
    ] * calls


@pytest.mark.parametrize("proxy", ["socks5", "socks4"])
def test_a_proxy_that_the_webhook_cannot_use_is_named(server, monkeypatch, caplog, proxy):
    monkeypatch.setitem(sys.modules, "socksio", None)
    monkeypatch.setenv("all_proxy", server.url.replace("http", proxy))
    webhook.call(f"{server.url}/hook", "a captcha")
    assert ("httpx[socks]" if proxy == "socks5" else "ALL_PROXY") in caplog.text


def test_given_a_file_it_ends_with_the_game(admin):
    file = admin.write()
    admin.to_day_one()
    admin.modbot("mod", "mini-1", "winners", "Bob")
    assert admin.start(file).wait(TIMEOUT) == 0
    assert admin.state().over
    assert admin.modbot("status").exit_code == 0


def test_a_long_alarm_keeps_its_cause_and_a_failed_one_does_not_log_the_address(server, caplog):
    webhook.call(f"{server.url}/hook", "Mini 1, " * 500 + "a captcha")
    content = json.loads(server.alarms[0])["content"]
    assert (len(content), content.endswith("a captcha")) == (2000, True)
    webhook.call("s3cret", "a captcha")
    assert "webhook failed" in caplog.text
    assert "s3cret" not in caplog.text
