"""Guards the private pages with secret tokens, cookies and CSRF checks."""

import hmac
import secrets
from dataclasses import dataclass, field
from datetime import timedelta
from pathlib import Path

from flask import abort, g, redirect, render_template, request
from flask.typing import ResponseReturnValue

from modbot.errors import InputError
from modbot.files import read_text

TOKEN_FILE = "web.token"
MIN_TOKEN = 22
SIGNED_IN_FOR = timedelta(days=30)


@dataclass(frozen=True, slots=True)
class Key:
    """The secret token that opens one private page."""

    token: str = field(repr=False)

    @classmethod
    def given(cls, token: str, source: object) -> "Key":
        """Return the key for a token from `source`, or refuse a token that could be guessed."""
        if len(token.strip()) < MIN_TOKEN:
            raise InputError(
                f"{source}: a token needs at least {MIN_TOKEN} random characters. "
                "Remove it, and modbot makes one."
            )
        return cls(token.strip())

    @classmethod
    def of_folder(cls, data: Path) -> "Key":
        """Return the data folder's key. It is made once, so that links outlast a restart."""
        path = data / TOKEN_FILE
        if not (path.exists() and path.stat().st_size):
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(32) + "\n", encoding="utf-8")
        return cls.given(read_text(path), path)

    def derive(self, purpose: str) -> str:
        """Return a secret for one purpose, which reveals neither the token nor any other."""
        return hmac.new(self.token.encode(), purpose.encode(), "sha256").hexdigest()[:32]

    @property
    def cookie(self) -> str:
        """The cookie's name. Browsers share cookies between ports, so each key has its own."""
        return f"modbot-{self.derive('name')[:8]}"


def require_sign_in(key: Key, path: str, title: str) -> ResponseReturnValue | None:
    """Return the response that stops a request under `path`, or None if it is signed in."""
    if request.method == "POST" and "token" in request.form:
        return _sign_in(key, path, title)
    if not _same(request.cookies.get(key.cookie, ""), key.derive("cookie")):
        return render_template("sign_in.html", title=title), 403
    g.csrf = key.derive("csrf")
    if request.method == "POST" and not _same(request.form.get("csrf", ""), g.csrf):
        abort(403, "That form did not come from this page. Reload it, and try again.")
    return None


def _sign_in(key: Key, path: str, title: str) -> ResponseReturnValue:
    # A whole link may be pasted.
    if not _same(request.form["token"].strip().split("/#")[-1], key.token):
        return render_template("sign_in.html", title=title, refused=True), 403
    response = redirect(path, 303)
    response.set_cookie(
        key.cookie,
        key.derive("cookie"),
        max_age=SIGNED_IN_FOR,
        path=path,
        secure=request.is_secure,
        httponly=True,
        samesite="Lax",
    )
    return response


def _same(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(), expected.encode())
