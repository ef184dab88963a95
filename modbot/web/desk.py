"""The moderator's pages. They change nothing: an order is queued, and the daemon obeys it."""

import hashlib
from dataclasses import dataclass

from flask import Blueprint, Flask, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from modbot.errors import InputError
from modbot.host import events as ev
from modbot.host.activity import owing
from modbot.host.briefing import standing_orders
from modbot.host.conduct import evidence
from modbot.host.moderating import RULINGS, parse
from modbot.host.outgoing import stuck_words, unpack
from modbot.host.overview import story
from modbot.host.pending import waiting_for
from modbot.host.record import Record
from modbot.host.sitting import Ballot
from modbot.host.timekeeping import longest_gap
from modbot.host.voting import open_doubts
from modbot.store.posts import Seen
from modbot.web.keys import Key, admit
from modbot.web.public import Posts
from modbot.web.site import require_game, site, store, typed

PATH = "/mod/"
MOST_VIOLATIONS = 50
MOST_ORDERS_SHOWN = 8
MOST_ORDERS_WAITING = 30

pages = Blueprint("desk", __name__)


@dataclass(frozen=True, slots=True)
class Violation:
    flag: ev.Flagged
    post: Seen
    before: str | None
    after: str | None


def open_desk(app: Flask, key: Key) -> None:
    app.extensions["desk"] = key
    app.register_blueprint(pages, url_prefix=PATH)


@pages.before_request
def _admit() -> ResponseReturnValue | None:
    return admit(current_app.extensions["desk"], PATH, "The moderator's page")


@pages.route("/", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    games = store().games.ids()
    if len(games) == 1:
        return redirect(url_for(".overview", game=games[0]), 303)
    records = sorted((site().library.whole(store(), game) for game in games), key=lambda r: r.over)
    rows = [(one, list(waiting_for(store(), one)), _unpolled(one)) for one in records]
    return render_template("desk_index.html", rows=rows)


@pages.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    response = redirect(url_for("public.index"), 303)
    response.delete_cookie(current_app.extensions["desk"].cookie, path=PATH)
    return response


@pages.route("/games/<game>/", methods=["GET", "POST"])
def overview(game: str) -> ResponseReturnValue:
    require_game(game)
    record = site().library.whole(store(), game)
    if request.method != "POST":
        return _page(record)
    try:
        _queue(record, typed())
    except InputError as error:
        return _page(record, notice=str(error)), 400
    return redirect(url_for(".overview", game=game, show=request.args.get("show")), 303)


def _queue(record: Record, order: str) -> None:
    parse(order)
    if request.form.get("seen", _situation(record)) != _situation(record):
        raise InputError("The game moved on before that arrived, so nothing was ordered.")
    waiting = [text for _, text in store().orders.waiting(record.settings.id)]
    if len(waiting) >= MOST_ORDERS_WAITING:
        raise InputError(f"{len(waiting)} orders wait already. Is `modbot run` running?")
    # A second click must not end a second stage.
    if order not in waiting[-1:]:
        store().orders.add(record.settings.id, order)


def _situation(record: Record) -> str:
    """Sent back with a button, so that what is approved or ended is what was on the screen."""
    sitting = record.sitting
    facts = sitting and (sitting.number, sitting.halt, sitting.draft, len(record.closings))
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:16]


def _page(record: Record, notice: str = "") -> str:
    game, show = record.settings.id, request.args.get("show")
    owed = store().outbox.owed(game)
    return render_template(
        "desk.html",
        record=record,
        gallery=site().library.public(store(), game),
        links=Posts.of(game).links,
        notice=notice,
        situation=_situation(record),
        health=store().games.health(game),
        unpolled=_unpolled(record),
        outbox=len(owed),
        stuck=[(one, stuck_words(unpack(one), one.error)) for one in owed if one.stuck],
        doubts=[(doubt, _post(record, doubt.post)) for doubt in _doubts(record)],
        violations=_violations(record),
        orders=store().orders.latest(game, MOST_ORDERS_SHOWN),
        rulings=RULINGS,
        owing=owing(record) if show in ("owing", "roles") else None,
        secrets=_secrets(record) if show == "roles" and record.sitting else None,
    )


def _unpolled(record: Record) -> bool:
    polled = store().games.health(record.settings.id).polled
    late = polled is None or site().clock.now() - polled > longest_gap(record.settings)
    return late and not record.over


def _doubts(record: Record) -> list[Ballot]:
    sitting = record.sitting
    if sitting is None or record.over:
        return []
    if sitting.halt != "doubt":
        return open_doubts(record)
    # One that a later vote overtook can hold the day too: it may have been the hammer.
    return [b for b in sitting.ballots if b.doubt is not None and b.post not in sitting.voided]


def _violations(record: Record) -> list[Violation]:
    return [
        Violation(entry.event, post, evidence(post.html or None), evidence(post.latest))
        for entry in reversed(record.violations[-MOST_VIOLATIONS:])
        if isinstance(entry.event, ev.Flagged) and (post := _post(record, entry.post))
    ]


def _post(record: Record, post: str | None) -> Seen | None:
    return store().posts.get(record.settings.id, post) if post else None


def _secrets(record: Record) -> dict[str, object]:
    assert record.sitting
    seats, letters = record.seating.seats, record.sitting.collected
    return {
        "cast": [(o, record.game.card(o.seat), standing_orders(record, o.seat)) for o in seats],
        "letters": [(seats[one.seat].name, store().letters.text(one.letter)) for one in letters],
        "story": [] if record.settings.manual else story(record),
    }
