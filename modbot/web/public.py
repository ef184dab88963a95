"""Serves the pages that anyone may read."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from modbot.host.outgoing.opening_post import ending_values
from modbot.web.markup import web_address
from modbot.web.public_view import PublicView
from modbot.web.rounds import locate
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
    def of(cls, game: str) -> "Posts":
        rows = store().posts.listed(game)
        times = {post: time for post, _, time in rows}
        return cls(times, {post: web_address(url) for post, url, _ in rows})


@pages.get("/")
def index() -> str:
    states = [site().views.public(store(), game).state for game in store().games.ids()]
    return render_template("index.html", states=sorted(states, key=lambda one: one.over))


@pages.get("/games/<game>/")
def overview(game: str) -> str:
    public_view = _gallery(game)
    ending = ending_values(site().views.full(store(), game)) if public_view.state.over else None
    return _render("game.html", public_view, Posts.of(game), ending=ending)


@pages.get("/games/<game>/days/<int:day>")
def day(game: str, day: int) -> str:
    public_view = _gallery(game)
    if day not in public_view.days:
        abort(404, "There has been no vote on that day.")
    return _render("day.html", public_view, Posts.of(game), day=day)


@pages.get("/games/<game>/count")
def count(game: str) -> ResponseReturnValue:
    public_view, posts = _gallery(game), Posts.of(game)
    asked = request.args.get("post", "")[:MAX_LINK].strip()
    post, positions = _post_named(asked, posts.times), locate(public_view.rounds, posts.times)
    page = _render("count.html", public_view, posts, asked=asked, post=post, positions=positions)
    return page, 404 if asked and post is None else 200


def _gallery(game: str) -> PublicView:
    require_game(game)
    return site().views.public(store(), game)


def _render(template: str, public_view: PublicView, posts: Posts, **values: object) -> str:
    shared = {"public_view": public_view, "state": public_view.state, "links": posts.links}
    return render_template(template, times=posts.times, **shared, **values)


def _post_named(text: str, posts: Mapping[str, object]) -> str | None:
    return next((spelling for spelling in post_ids(text) if spelling in posts), None)
