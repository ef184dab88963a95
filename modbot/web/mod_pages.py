"""Serves the moderator's pages. A button only queues a command, which the daemon then runs."""

from dataclasses import dataclass

from flask import Blueprint, Flask, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from modbot.errors import InputError
from modbot.host.flow.prods import owing_orders
from modbot.host.incoming.violations import evidence
from modbot.host.mod_commands.names import word_for_nobody
from modbot.host.mod_commands.parse import MOD_COMMANDS
from modbot.host.outgoing.opening_post import explain_phases
from modbot.host.outgoing.role_pms import standing_orders
from modbot.host.reports.status import OpenItem, open_items
from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState
from modbot.store.posts import StoredPost
from modbot.web import keys, mod_forms
from modbot.web.keys import Key, require_sign_in
from modbot.web.night_sheet import night_sheet
from modbot.web.public import Posts
from modbot.web.site import require_game, site, store

PATH = "/mod/"
MAX_VIOLATIONS = 50
MAX_COMMANDS_SHOWN = 8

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
    rows = [(one, _items(one)) for one in states]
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
        command = mod_forms.command_sent(state)
        if question := mod_forms.check(state, command):
            return _page(state, question=question, command=command)
    except InputError as error:
        return _page(state, notice=str(error)), 400
    number = store().mod_commands.add(game, command)
    show, form = request.args.get("show"), mod_forms.pressed()
    response = redirect(url_for(".overview", game=game, show=show, _anchor=form), 303)
    mod_forms.remember(response, state, number)
    return response


def _page(state: GameState, **values: str) -> str:
    game, show = state.settings.id, request.args.get("show")
    public_view, unsent = site().views.public(store(), game), store().outbox.unsent(game)
    by_hand_tonight = (
        state.settings.by_hand and state.playing and state.public.phase.kind == "night"
    )
    sheet_shown = by_hand_tonight and (show == "roles" or state.mods_know_secrets)
    return render_template(
        "mod_game.html",
        state=state,
        public_view=public_view,
        links=Posts.of(public_view).links,
        stage_digest=mod_forms.stage_digest(state),
        pressed=mod_forms.pressed(),
        outcomes=mod_forms.outcomes(state),
        nobody=word_for_nobody(state.seating.names),
        health=store().games.health(game),
        outbox=len(unsent),
        items=_items(state, secrets=sheet_shown or show in ("messages", "roles")),
        sheet=night_sheet(store(), state) if sheet_shown else None,
        violations=_violations(state),
        commands=store().mod_commands.latest(game, MAX_COMMANDS_SHOWN),
        all_commands=MOD_COMMANDS,
        owing=owing_orders(state) if show in ("owing", "roles") else None,
        secrets=_secrets(state) if show == "roles" and state.dealt else None,
        **values,
    )


def _items(state: GameState, *, secrets: bool = False) -> list[OpenItem]:
    return list(open_items(store(), state, secrets=secrets, now=site().clock.now()))


def _violations(state: GameState) -> list[Violation]:
    return [
        Violation(entry.event, post, evidence(post.html or None), evidence(post.latest))
        for entry in reversed(state.violations[-MAX_VIOLATIONS:])
        if isinstance(entry.event, ev.ViolationFlagged) and (post := _post(state, entry.post))
    ]


def _post(state: GameState, post: str | None) -> StoredPost | None:
    return store().posts.get(state.settings.id, post) if post else None


def _secrets(state: GameState) -> dict[str, object]:
    cards = [state.engine.card(p.seat) if state.settings.deals_roles else "" for p in state.seats]
    return {
        "roles": [(p, cards[p.seat], standing_orders(state, p.seat)) for p in state.seats],
        "story": [] if state.settings.manual else explain_phases(state),
    }
