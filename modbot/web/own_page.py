"""Serves a player's own page, which their private link opens. Nothing can be changed from it.

All of a game's players use one address, so that not even a proxy's log shows who is looking.
"""

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from modbot.host.flow.prods import owing_orders
from modbot.host.moves import questions
from modbot.host.outgoing.role_pms import results_by_phase, seat_values
from modbot.host.state.game_state import stored_settings
from modbot.host.state.seating import Player
from modbot.web.cache import first_unposted
from modbot.web.keys import Key, require_sign_in, sign_out
from modbot.web.public import Posts
from modbot.web.site import require_game, site, store

COOKIE = "modbot-player"

pages = Blueprint("own", __name__)


@pages.route("/games/<game>/me/", methods=["GET", "POST"])
def page(game: str) -> ResponseReturnValue:
    require_game(game)
    if not stored_settings(store(), game).pages_url:
        abort(404, "This game gives its players no pages. Send the bot STATUS instead.")
    seats = site().views.seating(store(), game).seats
    holders = {Key(p.token, COOKIE): p for p in seats if p.token and not p.left}
    key = next((key for key in holders if key.is_presented()), None)
    if refusal := require_sign_in(key, request.path, "Your own page", "own_sign_in.html"):
        return refusal
    assert key
    if request.method == "POST":
        return sign_out(key, request.path, url_for("public.overview", game=game))
    return _render(game, holders[key])


def _render(game: str, holder: Player) -> str:
    view = site().views.seat(store(), game, holder.seat)
    state = view.state
    if not state.dealt or view.player.member.id != holder.member.id:
        abort(503, "Your page opens once the bot has posted what it is waiting to post.")
    player, results = view.player, dict(results_by_phase(state, view.seat))
    phases = {*view.orders, *view.acted_at_once, *results}
    return render_template(
        "own.html",
        state=state,
        view=view,
        links=Posts.of(site().views.public(store(), game)).links,
        behind=first_unposted(store(), game) is not None,
        player=player,
        private=seat_values(state, view.seat),
        results=results,
        phases=sorted(phases, key=lambda phase: -phase.index),
        next_step=view.next_step(site().clock.now()),
        owes=player in owing_orders(state),
        questions=questions.open_tonight(state),
        sent=[store().inbox.text(kept.pm) for kept in state.stage.collected],
    )
