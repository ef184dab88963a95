"""A stand-in for Reddit on a loopback port, with faults to order. PRAW talks to it unchanged."""

import json
import os
import tempfile
import threading
from base64 import b64encode
from contextlib import contextmanager
from dataclasses import dataclass, field
from email.utils import format_datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from unittest import mock
from urllib.parse import parse_qsl, urlsplit

from tests.forums.reddit.endpoints import Endpoints, Refusal, failed
from tests.forums.reddit.world import BOT, World

CREDENTIALS = {
    "client_id": "stand-in-app",
    "client_secret": "stand-in-secret",
    "username": BOT,
    "password": "stand-in-password",
}
TOKEN = "stand-in-token"
WINDOW = 600


@dataclass
class Fault:
    path: str
    status: int | None
    """None hangs up without an answer."""
    body: object = "<html>Something went wrong.</html>"
    headers: dict = field(default_factory=dict)
    landed: bool = False
    """The request takes effect before the answer goes wrong."""
    after: int = 0
    """How many matching requests go through first."""


class StandIn(Endpoints):
    def __init__(self, clock):
        super().__init__(World(clock))
        self.clock = clock
        self.url = None
        self.requests = []
        """The method and path of each request so far."""
        self.faults = []
        self.allowance = 1_000_000
        """Requests in each ten-minute window."""
        self.token = TOKEN
        self._window, self._used = None, 0
        self._lock = threading.Lock()

    def fail(self, path, status, **how):
        """Spoil the next request whose path starts so."""
        self.faults.append(Fault(path, status, **how))

    def throttle(self, path, wait="9 minutes"):
        self.fail(path, 200, body=failed("RATELIMIT", f"Slow down. Come back in {wait}."))

    def respond(self, method, path, form, authorization):
        with self._lock:
            self.requests.append(f"{method} {path}")
            fault = self._due_fault(path)
            if fault is None or fault.landed:
                response = self._respond(method, path, form, authorization)
            return (fault.status, fault.headers, fault.body) if fault else response

    def _due_fault(self, path):
        fault = next((fault for fault in self.faults if path.startswith(fault.path)), None)
        if fault and fault.after:
            fault.after -= 1
            return None
        if fault:
            self.faults.remove(fault)
        return fault

    def _respond(self, method, path, form, authorization):
        if path == "api/v1/access_token":
            return self._grant(form, authorization)
        if authorization != f"bearer {self.token}":
            return 401, {"www-authenticate": 'Bearer error="invalid_token"'}, {"error": 401}
        window, elapsed = divmod(int(self.world.now()), WINDOW)
        self._window, self._used = window, self._used + 1 if window == self._window else 1
        headers = {
            "x-ratelimit-remaining": f"{max(self.allowance - self._used, 0):.1f}",
            "x-ratelimit-used": self._used,
            "x-ratelimit-reset": WINDOW - elapsed,
        }
        if self._used > self.allowance:
            return 429, headers, {"error": 429}
        try:
            return 200, headers, self.answer(method, path, form)
        except Refusal as refusal:
            return refusal.status, headers | refusal.headers, refusal.body

    def _grant(self, form, authorization):
        app = b64encode("{client_id}:{client_secret}".format(**CREDENTIALS).encode()).decode()
        if authorization != f"Basic {app}":
            return 401, {}, {"error": 401}
        if form["grant_type"] == "password" and form["password"] != CREDENTIALS["password"]:
            return 200, {}, {"error": "invalid_grant"}
        grant = {"access_token": self.token, "token_type": "bearer", "expires_in": 86400}
        return 200, {"set-cookie": "session=stand-in-cookie"}, grant | {"scope": "*"}


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        reddit, address = self.server.reddit, urlsplit(self.path)
        sent = self.rfile.read(int(self.headers.get("content-length", 0))).decode()
        form = dict(parse_qsl(f"{address.query}&{sent}", keep_blank_values=True))
        status, headers, body = reddit.respond(
            self.command, address.path.strip("/"), form, self.headers["authorization"]
        )
        if status is None:
            self.close_connection = True
            return
        content = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response_only(status)
        usual = {
            "server": "modbot's stand-in for Reddit",
            "date": format_datetime(reddit.clock.now(), usegmt=True),
            "content-type": "application/json; charset=UTF-8",
            "content-length": len(content),
            "connection": "close" if self.close_connection else "keep-alive",
        }
        for name, value in (usual | headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)

    def do_POST(self):
        self.do_GET()


def praw_ini(url, section=BOT, **changes):
    keys = {"oauth_url": url, "reddit_url": url} | CREDENTIALS | changes
    return f"[{section}]\n" + "".join(f"{key} = {value}\n" for key, value in keys.items() if value)


@contextmanager
def configured(url):
    """Point this process and its children at the address, and hide any real praw.ini."""
    with tempfile.TemporaryDirectory() as folder, mock.patch.dict(os.environ):
        for name in [name for name in os.environ if name.lower().startswith("praw_")]:
            del os.environ[name]
        os.environ |= {"APPDATA": folder, "praw_oauth_url": url, "praw_reddit_url": url}
        ini = Path(folder, "praw.ini")
        ini.write_text(praw_ini(url))
        yield ini


@contextmanager
def serving(clock):
    """A running stand-in, which `Reddit("ModBot", clock)` then finds through praw.ini."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.reddit = reddit = StandIn(clock)
        reddit.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.005], daemon=True).start()
        try:
            with configured(reddit.url) as reddit.ini:
                yield reddit
        finally:
            server.shutdown()
