"""Guards the private pages with secret tokens, cookies and CSRF checks."""

import hmac
import secrets
from dataclasses import dataclass, field
from datetime import timedelta
from pathlib import Path

from flask import abort, g, redirect, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug import Response

from modbot.errors import InputError
from modbot.files import read_text

TOKEN_FILE = "web.token"
MIN_TOKEN = 22
SIGNED_IN_FOR = timedelta(days=30)


@dataclass(frozen=True, slots=True)
class Key:
    """The secret token that opens one private page."""

    token: str = field(repr=False)
    shared_cookie: str = ""
    """A cookie's name for keys to one address, so that a browser holds only the latest."""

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
        return self.shared_cookie or f"modbot-{self.derive('name')[:8]}"

    def is_presented(self) -> bool:
        """Return whether the request signs in with this key's token, or else has its cookie."""
        if _is_signing_in():
            # A whole link may be pasted.
            return _same(request.form["token"].strip().split("#")[-1], self.token)
        return _same(request.cookies.get(self.cookie, ""), self.derive("cookie"))


def require_sign_in(
    key: Key | None, path: str, title: str, template: str = "sign_in.html"
) -> ResponseReturnValue | None:
    """Return the response that stops a request under `path`, or None if it is signed in."""
    if key is None or not key.is_presented():
        return render_template(template, title=title, refused=_is_signing_in()), 403
    if _is_signing_in():
        response = redirect(request.script_root + request.full_path.removesuffix("?"), 303)
        set_cookie(response, key.cookie, key.derive("cookie"), path, SIGNED_IN_FOR)
        return response
    g.csrf = key.derive("csrf")
    if request.method == "POST" and not _same(request.form.get("csrf", ""), g.csrf):
        abort(403, "That form did not come from this page. Reload it, and try again.")
    return None


def sign_out(key: Key, path: str, onward: str) -> Response:
    response = redirect(onward, 303)
    response.delete_cookie(key.cookie, path=request.script_root + path)
    return response


def set_cookie(response: Response, name: str, value: str, path: str, lasts: timedelta) -> None:
    """Set a cookie that no script can read, and that only the pages under `path` are sent."""
    response.set_cookie(
        name,
        value,
        max_age=lasts,
        path=request.script_root + path,
        secure=request.is_secure,
        httponly=True,
        samesite="Lax",
    )


def _is_signing_in() -> bool:
    return request.method == "POST" and "token" in request.form


def _same(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(), expected.encode())
