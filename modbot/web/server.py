"""Opens the listening socket, and serves an application from a thread of its own."""

import errno
import ipaddress
import logging
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit
from wsgiref.types import WSGIApplication

from waitress import wasyncore
from waitress.server import create_server

from modbot.errors import InputError, ModbotError
from modbot.forums.addresses import pages_address
from modbot.web.app import MAX_REQUEST
from parsers.errors import ParseError

MAX_HEADERS = 32 * 1024
_LOOPBACK = ("localhost", "127.0.0.1", "[::1]")


@dataclass(frozen=True, slots=True)
class Listener:
    """An open socket, and the address at which browsers reach it."""

    socket: socket.socket
    url: str
    """What a browser is told to open, with any path prefix and no slash at its end."""
    hosts: list[str] | None
    """On loopback, the only names answered, so that no other site's can be pointed at us."""


@contextmanager
def listening(host: str, port: int, url: str | None = None) -> Iterator[Listener]:
    """Listen on a host and port. `url` is the address of a proxy in front, if there is one."""
    outside = _checked(url) if url else None
    with _bind(host, port) as sock:
        address, port = sock.getsockname()[:2]
        ip = ipaddress.ip_address(address)
        name = socket.gethostname() if ip.is_unspecified else f"[{ip}]" if ip.version == 6 else ip
        url = outside or f"http://{name}:{port}"
        hosts = [*_LOOPBACK, str(name), urlsplit(url).hostname or ""] if ip.is_loopback else None
        yield Listener(sock, url, hosts)


@contextmanager
def serving(app: WSGIApplication, listener: Listener) -> Iterator[None]:
    """Serve the application in the background until the block ends."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    channels: dict[int, Any] = {}
    server: Any = create_server(
        app,
        map=channels,
        sockets=[listener.socket],
        url_scheme=urlsplit(listener.url).scheme,
        url_prefix=urlsplit(listener.url).path,
        max_request_body_size=MAX_REQUEST,
        max_request_header_size=MAX_HEADERS,
        connection_limit=400,
        channel_timeout=30,
        ident="modbot",
    )
    thread = threading.Thread(target=server.run, name="web", daemon=True)
    thread.start()
    try:
        yield
    finally:
        server.task_dispatcher.shutdown()
        # Only the server's own thread may close its sockets.
        server.trigger.pull_trigger(lambda: wasyncore.close_all(channels))
        thread.join()


def _bind(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            raise ModbotError(
                f"Port {port} is in use, perhaps by another modbot. "
                "Stop that, or choose another with --port."
            ) from error
        if number == errno.EACCES:
            raise ModbotError(
                f"Port {port} is reserved. Choose one above 1023 with --port."
            ) from error
        raise InputError(
            f'--host: "{host}" is not an address of this machine. '
            "Use 127.0.0.1 for this machine alone, or 0.0.0.0 for its whole network."
        ) from error


def _checked(url: str) -> str:
    example = "such as https://mafia.example.org or https://example.org/mafia"
    if not url.lower().startswith(("http://", "https://")):
        raise InputError(f"--url is the address that browsers use, {example}")
    try:
        return pages_address(url)
    except ParseError as error:
        raise InputError(f"--url: {error}. Give an address {example}") from error
