"""A proxy between the daemon and the board, for a test to come between them."""

import threading
from http.cookies import SimpleCookie
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs

import httpx

HOP_BY_HOP = {"connection", "content-encoding", "content-length", "transfer-encoding"}


def kind_of(request, private_topics):
    """Return what a request does to the board, or None if it does nothing of note."""
    script, query = request.url.path.rpartition("/")[2], request.url.params
    form = parse_qs(request.content.decode())
    if request.method != "POST":
        return "reply form" if query.get("mode") == "reply" else None
    if "preview" in form:
        return None
    if "topic_privacy" in form:
        kind = "private topic" if query["mode"] == "post" else "readers"
        return kind if form["topic_privacy"] == ["1"] else "release"
    private = "private " * (query.get("t") in private_topics)
    if script == "posting.php":
        return {"post": "topic", "reply": f"{private}reply", "edit": "edit"}[query["mode"]]
    if "confirm_key" in query:
        return "acknowledgement" if script == "ucp.php" else f"{private}lock"
    return {"login": "login", "compose": "message"}.get(query.get("mode"))


class Proxy(ThreadingHTTPServer):
    """Forwards plain HTTP to the board. The daemon reaches an HTTPS board directly."""

    def __init__(self, board):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.board = httpx.URL(board.rstrip("/") + "/")
        self.in_use = self.board.scheme == "http"
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.transport = httpx.HTTPTransport()
        self.forwarded = []
        """The kind of each request that reached the board."""
        self.latest = None
        self.private_topics = set()
        self.intercept = lambda kind, forward: forward()
        """Gives the board's answer, or None to hang up."""
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def forward(self, request):
        answer = self.transport.handle_request(request)
        answer.read()
        self.forwarded.append(kind := kind_of(request, self.private_topics))
        if kind == "private topic" and answer.is_redirect:
            self.private_topics.add(httpx.URL(answer.headers["Location"]).params["t"])
        self.latest = request
        return answer

    def end_session(self):
        """Press the board's "Logout" in the bot's session, which also voids its "Remember me"."""
        headers = {name: self.latest.headers[name] for name in ("Cookie", "User-Agent")}
        cookies = SimpleCookie(headers["Cookie"])
        sid = next(cookie.value for name, cookie in cookies.items() if name.endswith("_sid"))
        httpx.get(self.board.join(f"ucp.php?mode=logout&sid={sid}"), headers=headers)

    def close(self):
        self.shutdown()
        self.server_close()
        self.transport.close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        proxy = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = httpx.Request(self.command, self.path, headers=self.headers.items(), content=body)
        if request.url.netloc != proxy.board.netloc:
            self.send_error(403, "not the board under test")
            return
        answer = proxy.intercept(
            kind_of(request, proxy.private_topics), lambda: proxy.forward(request)
        )
        if answer is None:
            return
        self.send_response_only(answer.status_code)
        for name, value in answer.headers.multi_items():
            if name not in HOP_BY_HOP:
                self.send_header(name, value)
        self.send_header("Content-Length", str(len(answer.content)))
        self.end_headers()
        self.wfile.write(answer.content)

    def do_POST(self):
        self.do_GET()

    def log_message(self, *_):
        pass
