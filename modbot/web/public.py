"""Serves the pages that anyone may read."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from modbot.host.outgoing.opening_post import ending_values
from modbot.web import history
from modbot.web.cache import first_unposted
from modbot.web.markup import web_address
from modbot.web.positions import locate
from modbot.web.public_view import PublicView
from modbot.web.site import require_game, site, store
from parsers.links import post_ids

MAX_LINK = 500

pages = Blueprint("public", __name__)


@dataclass(frozen=True, slots=True)
class Posts:
    """A game's posts by id, in the thread's order."""

    times: dict[str, datetime]
    links: dict[str, str | None]

    @classmethod
    def of(cls, view: PublicView) -> "Posts":
        """List the posts that were read, and the bot's last, after which it reads no more."""
        rows = store().posts.listed(view.state.settings.id)
        read = {post for post, _, _ in rows}
        rows += [row for row in view.bot_posts if row[0] not in read]
        rows.sort(key=lambda row: row[2])
        times = {post: time for post, _, time in rows}
        return cls(times, {post: web_address(url) for post, url, _ in rows})


@pages.get("/")
def index() -> str:
    states = [site().views.public(store(), game).state for game in store().games.ids()]
    return render_template("index.html", states=sorted(states, key=lambda one: one.over))


@pages.get("/games/<game>/")
def overview(game: str) -> str:
    view = _view(game)
    ending = ending_values(site().views.full(store(), game)) if view.state.over else None
    return _render("game.html", view, Posts.of(view), ending=ending)


@pages.get("/games/<game>/days/<int:day>")
def day(game: str, day: int) -> str:
    view = _view(game)
    if day not in view.days:
        abort(404, "There has been no vote on that day.")
    return _render("day.html", view, Posts.of(view), day=day)


@pages.get("/games/<game>/players/<int:number>")
def player(game: str, number: int) -> str:
    view, seat = _view(game), number - 1
    if not 0 <= seat < len(view.state.seats):
        abort(404, "There is no such seat.")
    revealed = view.state.over and view.state.settings.deals_roles
    card = site().views.full(store(), game).engine.dealt[seat].card if revealed else None
    values = {"player": view.state.seats[seat], "card": card, "days": history.days_of(view, seat)}
    return _render("player.html", view, Posts.of(view), **values)


@pages.get("/games/<game>/count")
def count(game: str) -> ResponseReturnValue:
    view = _view(game)
    posts, asked = Posts.of(view), request.args.get("post", "")[:MAX_LINK].strip()
    post, positions = _post_named(asked, posts.times), locate(view.rounds, posts.times)
    page = _render("count.html", view, posts, asked=asked, post=post, positions=positions)
    return page, 404 if asked and post is None else 200


def _view(game: str) -> PublicView:
    require_game(game)
    return site().views.public(store(), game)


def _render(template: str, view: PublicView, posts: Posts, **values: object) -> str:
    state, game = view.state, view.state.settings.id
    return render_template(
        template,
        public_view=view,
        state=state,
        links=posts.links,
        times=posts.times,
        behind=first_unposted(store(), game) is not None,
        alignments=history.alignments(site().views.full(store(), game)) if state.over else {},
        **values,
    )


def _post_named(text: str, posts: Mapping[str, object]) -> str | None:
    return next((spelling for spelling in post_ids(text) if spelling in posts), None)
