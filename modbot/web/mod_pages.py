"""Serves the moderator's pages. A button only queues a command, which the daemon then runs."""

import hashlib
from dataclasses import dataclass

from flask import Blueprint, Flask, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from modbot.errors import InputError
from modbot.host.flow.deadlines import max_poll_gap
from modbot.host.flow.prods import owing_orders
from modbot.host.incoming.violations import evidence
from modbot.host.mod_commands.parse import MOD_COMMANDS, parse
from modbot.host.outgoing.opening_post import explain_phases
from modbot.host.outgoing.role_pms import standing_orders
from modbot.host.reports.status import open_items
from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState
from modbot.host.state.outbox import describe_stuck, unpack
from modbot.host.state.stage import Ballot
from modbot.store.posts import StoredPost
from modbot.web import keys
from modbot.web.keys import Key, require_sign_in
from modbot.web.public import Posts
from modbot.web.site import require_game, site, store, typed

PATH = "/mod/"
MAX_VIOLATIONS = 50
MAX_COMMANDS_SHOWN = 8
MAX_COMMANDS_WAITING = 30

pages = Blueprint("mod", __name__)


@dataclass(frozen=True, slots=True)
class Violation:
    """A flagged post, with its text before and after any edit."""

    flag: ev.ViolationFlagged
    post: StoredPost
    before: str | None
    after: str | None


def add_mod_pages(app: Flask, key: Key) -> None:
    """Add the moderator's pages to the application, behind this key."""
    app.extensions["mod"] = key
    app.register_blueprint(pages, url_prefix=PATH)


@pages.before_request
def _require_sign_in() -> ResponseReturnValue | None:
    return require_sign_in(current_app.extensions["mod"], PATH, "The moderator's page")


@pages.route("/", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    games = store().games.ids()
    if len(games) == 1:
        return redirect(url_for(".overview", game=games[0]), 303)
    states = sorted((site().views.full(store(), game) for game in games), key=lambda r: r.over)
    rows = [(one, list(open_items(store(), one)), _is_not_polled(one)) for one in states]
    return render_template("mod_index.html", rows=rows)


@pages.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    return keys.sign_out(current_app.extensions["mod"], PATH, url_for("public.index"))


@pages.route("/games/<game>/", methods=["GET", "POST"])
def overview(game: str) -> ResponseReturnValue:
    require_game(game)
    state = site().views.full(store(), game)
    if request.method != "POST":
        return _page(state)
    try:
        _queue(state, typed())
    except InputError as error:
        return _page(state, notice=str(error)), 400
    return redirect(url_for(".overview", game=game, show=request.args.get("show")), 303)


def _queue(state: GameState, command: str) -> None:
    parse(command, state.seating.names)
    if request.form.get("seen", _stage_digest(state)) != _stage_digest(state):
        raise InputError("The game moved on before that arrived, so nothing was done.")
    waiting = [text for _, text in store().mod_commands.waiting(state.settings.id)]
    if len(waiting) >= MAX_COMMANDS_WAITING:
        raise InputError(f"{len(waiting)} commands are already waiting. Is `modbot run` running?")
    # A second click must not end a second stage.
    if command not in waiting[-1:]:
        store().mod_commands.add(state.settings.id, command)


def _stage_digest(state: GameState) -> str:
    """Return a digest that buttons send back, so that a stale page approves or ends nothing."""
    stage = state.stage
    facts = stage.number, stage.halt, stage.draft, len(state.stage_ends)
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:16]


def _page(state: GameState, notice: str = "") -> str:
    game, show = state.settings.id, request.args.get("show")
    unsent = store().outbox.unsent(game)
    return render_template(
        "mod_game.html",
        state=state,
        public_view=site().views.public(store(), game),
        links=Posts.of(site().views.public(store(), game)).links,
        notice=notice,
        stage_digest=_stage_digest(state),
        health=store().games.health(game),
        not_polled=_is_not_polled(state),
        outbox=len(unsent),
        stuck=[(one, describe_stuck(unpack(one), one.error)) for one in unsent if one.stuck],
        doubts=[(doubt, _post(state, doubt.post)) for doubt in _doubts(state)],
        items=list(open_items(store(), state, secrets=show in ("messages", "roles"))),
        violations=_violations(state),
        commands=store().mod_commands.latest(game, MAX_COMMANDS_SHOWN),
        all_commands=MOD_COMMANDS,
        owing=owing_orders(state) if show in ("owing", "roles") else None,
        secrets=_secrets(state) if show == "roles" and state.dealt else None,
    )


def _is_not_polled(state: GameState) -> bool:
    polled = store().games.health(state.settings.id).polled
    late = polled is None or site().clock.now() - polled > max_poll_gap(state.settings)
    return late and not state.over


def _doubts(state: GameState) -> list[Ballot]:
    stage = state.stage
    if not state.playing:
        return []
    if stage.halt != "doubt":
        return stage.open_doubts(state.public.living)
    # A doubt that a later vote overtook can hold the day too: it may have been the hammer.
    return [b for b in stage.ballots if b.doubt is not None and b.post not in stage.voided]


def _violations(state: GameState) -> list[Violation]:
    return [
        Violation(entry.event, post, evidence(post.html or None), evidence(post.latest))
        for entry in reversed(state.violations[-MAX_VIOLATIONS:])
        if isinstance(entry.event, ev.ViolationFlagged) and (post := _post(state, entry.post))
    ]


def _post(state: GameState, post: str | None) -> StoredPost | None:
    return store().posts.get(state.settings.id, post) if post else None


def _secrets(state: GameState) -> dict[str, object]:
    seats, pms = state.seats, state.stage.collected
    return {
        "roles": [(o, state.engine.card(o.seat), standing_orders(state, o.seat)) for o in seats],
        "pms": [(seats[one.seat].name, store().inbox.text(one.pm)) for one in pms],
        "story": [] if state.settings.manual else explain_phases(state),
    }
