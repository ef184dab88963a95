"""The pages that anyone may read."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from modbot.host.overview import reveal
from modbot.web.gallery import Gallery
from modbot.web.markup import web_address
from modbot.web.rounds import locate
from modbot.web.site import require_game, site, store
from parsers.links import post_ids

LONGEST_LINK = 500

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
    records = [site().library.public(store(), game).record for game in store().games.ids()]
    return render_template("index.html", records=sorted(records, key=lambda one: one.over))


@pages.get("/games/<game>/")
def overview(game: str) -> str:
    gallery = _gallery(game)
    ending = reveal(site().library.whole(store(), game)) if gallery.record.over else None
    return _render("game.html", gallery, Posts.of(game), ending=ending)


@pages.get("/games/<game>/days/<int:day>")
def day(game: str, day: int) -> str:
    gallery = _gallery(game)
    if day not in gallery.days:
        abort(404, "There has been no vote on that day.")
    return _render("day.html", gallery, Posts.of(game), day=day)


@pages.get("/games/<game>/count")
def count(game: str) -> ResponseReturnValue:
    gallery, posts = _gallery(game), Posts.of(game)
    asked = request.args.get("post", "")[:LONGEST_LINK].strip()
    post, moments = _post_named(asked, posts.times), locate(gallery.rounds, posts.times)
    page = _render("count.html", gallery, posts, asked=asked, post=post, moments=moments)
    return page, 404 if asked and post is None else 200


def _gallery(game: str) -> Gallery:
    require_game(game)
    return site().library.public(store(), game)


def _render(template: str, gallery: Gallery, posts: Posts, **values: object) -> str:
    shared = {"gallery": gallery, "record": gallery.record, "links": posts.links}
    return render_template(template, times=posts.times, **shared, **values)


def _post_named(text: str, posts: Mapping[str, object]) -> str | None:
    return next((spelling for spelling in post_ids(text) if spelling in posts), None)
