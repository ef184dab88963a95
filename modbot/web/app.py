"""Builds the Flask application, with its limits, security headers and error page."""

import re
import sqlite3
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from flask import Flask, Response, abort, render_template, request
from flask.typing import ResponseReturnValue
from markupsafe import Markup
from werkzeug.exceptions import HTTPException

from modbot.clock import Clock
from modbot.engine import NO_LYNCH
from modbot.errors import InputError, ModbotError
from modbot.host.bugs import log_bug
from modbot.render.colours import side_of
from modbot.render.dialects import UNPRINTABLE
from modbot.render.phrases import WORDS
from modbot.web import own_page, public
from modbot.web.chart import chart
from modbot.web.markup import bbcode_to_html, code_spans, slug, web_address
from modbot.web.site import Site, close_store, site
from parsers.times import spell_duration

MAX_REQUEST = 128 * 1024
CONTENT_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)


def make_app(data: Path, clock: Clock, hosts: Sequence[str] | None = None) -> Flask:
    """Return an application with the public pages. Given `hosts`, it answers to no other name."""
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = MAX_REQUEST
    app.extensions["site"] = Site(data, clock)
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True, "finalize": _printable}
    app.jinja_env.filters.update(chart=chart, bbcode=bbcode_to_html, web=web_address, time=_time)
    app.jinja_env.filters.update(side=side_of, duration=spell_duration, code=code_spans, slug=slug)
    app.jinja_env.globals.update(NO_LYNCH=NO_LYNCH, WORDS=WORDS)
    app.context_processor(lambda: {"now": site().clock.now()})
    app.register_blueprint(public.pages)
    app.register_blueprint(own_page.pages)
    if hosts:
        app.before_request(partial(_refuse_other_hosts, hosts))
    app.after_request(_add_security_headers)
    app.teardown_appcontext(close_store)
    app.register_error_handler(Exception, _error_page)
    return app


def _printable(value: object) -> object:
    """Strip control characters, since a direction override in a name would reverse its line."""
    return type(value)(UNPRINTABLE.sub("", value)) if isinstance(value, str) else value


def _time(moment: datetime, style: str = "date") -> Markup:
    """Return a <time> element, which the page's script puts in the reader's time zone."""
    utc = moment.astimezone(UTC)
    year = f" {utc.year}" if utc.year != site().clock.now().year else ""
    date = f"{utc:%a} {utc.day} {utc:%b}{year}, {utc:%H:%M} UTC"
    text = f"{utc:%H:%M:%S}" if style == "clock" else date
    html = Markup('<time datetime="{}" data-style="{}">{}</time>')
    return html.format(utc.isoformat(timespec="seconds"), style, text)


def _refuse_other_hosts(hosts: Sequence[str]) -> None:
    # Flask's own TRUSTED_HOSTS cannot hold an IPv6 address.
    if re.sub(r":\d+$", "", request.host.lower()) not in hosts:
        abort(400, "This server does not answer to that name. Behind a proxy, start it with --url.")


def _add_security_headers(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = CONTENT_POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "no-referrer"
    if request.endpoint != "static":
        response.headers["Cache-Control"] = "no-store"
    return response


def _error_page(error: Exception) -> ResponseReturnValue:
    """Show an error. An unexpected error's text could quote a role, so no page or log gets it."""
    if isinstance(error, HTTPException):
        status, title, text = error.code or 500, error.name, error.description
    elif isinstance(error, ModbotError | InputError | sqlite3.Error):
        log_bug("reading the database for a page", error)
        status, title, text = 503, "Unavailable", "The database cannot be read just now."
    else:
        log_bug(f"the page {request.endpoint}", error)
        status, title, text = 500, "A fault in modbot", "The server's log says where it arose."
    return render_template("error.html", title=title, text=text), status
