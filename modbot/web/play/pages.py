"""Serves a person's page in a practice game: the thread, their PMs and their buttons."""

import re
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from heapq import merge

from flask import Blueprint, Flask, abort, current_app, g, redirect, render_template, request
from flask.typing import ResponseReturnValue

from modbot.forums.practice import Board, BoardPost
from modbot.forums.protocol import Member, NeedsHumanError, RejectedError
from modbot.host.outgoing import role_pms
from modbot.host.state.game_state import GameState
from modbot.host.state.outbox import Reply, unpack
from modbot.host.state.references import reference_in, without_reference
from modbot.host.state.seating import Player
from modbot.web.keys import Key, require_sign_in
from modbot.web.play.buttons import moves, signing_up
from modbot.web.site import site, store, typed

MAX_TEXT = 4000
MAX_A_MINUTE = 60
POSTS_SHOWN = 250
_RELAYED = re.compile(
    r"\[i\](?P<name>.+?) \(computer player\) says:\[/i\]\s*"
    r"\[quote\](?P<words>.*)\[/quote\](?P<command>.*)",
    re.DOTALL,
)
_COLLAPSED = {"opening": "The opening post", "rules": "The rules, and every role"}

pages = Blueprint("play", __name__)


@dataclass(frozen=True, slots=True)
class Guest:
    """A person with a private page, and the times of what they last wrote."""

    member: Member
    path: str
    key: Key
    wrote: deque[datetime] = field(default_factory=lambda: deque(maxlen=MAX_A_MINUTE))


@dataclass(frozen=True, slots=True)
class PlayGame:
    """The practice game that the pages show."""

    game: str
    board: Board
    guests: list[Guest]


@dataclass(frozen=True, slots=True)
class ShownPost:
    """A post as the page shows it, under the name of whoever is speaking."""

    post: BoardPost
    author: str
    seat: int | None
    text: str
    by_bot: bool = False
    synth: bool = False


def add_play_pages(
    app: Flask, game: str, board: Board, names: Sequence[str], key: Key
) -> list[Guest]:
    """Add a private page for each person to the application, and return the people."""
    guests = [
        Guest(board.register(name), f"/seat/{number}/", Key(key.derive(f"seat of {name}")))
        for number, name in enumerate(names, 1)
    ]
    app.extensions["play"] = PlayGame(game, board, guests)
    app.register_blueprint(pages)
    return guests


@pages.route("/seat/<int:number>/", methods=["GET", "POST"])
def seat(number: int) -> ResponseReturnValue:
    play: PlayGame = current_app.extensions["play"]
    if not 1 <= number <= len(play.guests):
        abort(404, "There is no such seat.")
    guest = play.guests[number - 1]
    if refusal := require_sign_in(guest.key, guest.path, f"{guest.member.name}'s seat"):
        return refusal
    if request.method != "POST":
        return _page(play, guest)
    try:
        _write(play, guest, typed(), in_thread=request.form.get("to") == "thread")
    except (NeedsHumanError, RejectedError) as error:
        g.unsent = {request.form.get("to"): typed()}
        return _page(play, guest, notice=f"Not sent: {error}."), 400
    return redirect(guest.path + ("?all" if "all" in request.args else ""), 303)


def _write(play: PlayGame, guest: Guest, text: str, *, in_thread: bool) -> None:
    state, now = site().views.public(store(), play.game).state, site().clock.now()
    if len(text) > MAX_TEXT:
        raise RejectedError(f"it is longer than {MAX_TEXT:,} characters")
    if len(guest.wrote) == MAX_A_MINUTE and now - guest.wrote[0] < timedelta(minutes=1):
        raise NeedsHumanError(f"you have written {MAX_A_MINUTE} times in a minute; wait a little")
    if not in_thread:
        play.board.message(guest.member.name, state.settings.account, text)
    elif reason := _why_cannot_post(play.board, state, guest.member):
        raise NeedsHumanError(reason)
    else:
        play.board.post(guest.member.name, state.thread or "", text)
    guest.wrote.append(now)


def _why_cannot_post(board: Board, state: GameState, member: Member) -> str | None:
    """Return why the member may not post now, or None if they may."""
    public, rules = state.public, state.settings.rules
    player = state.seating.player(member.id)
    if state.thread is None:
        return "the thread is not open yet"
    locked = board.is_locked(state.thread)
    if state.playing and member.name not in state.settings.moderators:
        if player is None and not rules.allow_outsider_posts:
            return "only players may post"
        twilight = public.stage.name == "twilight"
        if player and not (player.seat in public.living or twilight or rules.allow_dead_posts):
            return "the dead do not speak"
        if public.stage.floor == "accused" and not (player and player.seat == public.accused):
            return "only the accused may speak"
    if locked and public.phase.kind == "night" and not state.over:
        return "nobody speaks at night"
    if locked and public.phase.kind == "pregame":
        return "talk begins on day 1"
    return "the thread is locked" if locked else None


def _page(play: PlayGame, guest: Guest, notice: str = "") -> str:
    public_view = site().views.public(store(), play.game)
    state, member = public_view.state, guest.member
    player = state.seating.player(member.id)
    cannot_post = _why_cannot_post(play.board, state, member)
    posts = [post for one in state.threads for post in play.board.posts(one.thread)]
    shown = posts if "all" in request.args else posts[-POSTS_SHOWN:]
    own = site().views.of_seat(store(), play.game, player.seat) if player else None
    offered = moves(own, player.seat) if own and player else signing_up(state, member.id)
    return render_template(
        "play.html",
        public_view=public_view,
        state=state,
        links={post.id: f"#p{post.id}" for post in shown},
        me=member.name,
        player=player,
        private=_private_values(own, player) if own and player else None,
        moves=[move for move in offered if not (move.in_thread and cannot_post)],
        cannot_post=cannot_post,
        posts=[_shown_post(state, post) for post in shown],
        folds={
            state.bot_posts[mark].post: _COLLAPSED[mark]
            for mark in _COLLAPSED
            if mark in state.bot_posts
        },
        earlier=len(posts) - len(shown),
        messages=_pms(play.board, state, member.name),
        max_text=MAX_TEXT,
        notice=notice,
    )


def _private_values(own: GameState, player: Player) -> dict[str, object] | None:
    return role_pms.seat_values(own, player.seat) if own.dealt else None


def _shown_post(state: GameState, post: BoardPost) -> ShownPost:
    """Attribute a post. The bot posts for the synths, and only its outbox says for which."""
    seats = state.seats
    if post.author != state.settings.account:
        seat = next((one.seat for one in seats if one.name == post.author), None)
        return ShownPost(post, post.author, seat, post.text)
    text = without_reference(post.text)
    row = store().outbox.by_reference(reference_in(post.text) or "")
    if row and isinstance(item := unpack(row), Reply) and item.speaker is not None:
        relayed = _RELAYED.fullmatch(text)
        name = relayed["name"] if relayed else seats[item.speaker].name
        words = relayed["words"] + relayed["command"] if relayed else text
        return ShownPost(post, name, item.speaker, words, synth=True)
    return ShownPost(post, post.author, None, text, by_bot=True)


def _pms(board: Board, state: GameState, name: str) -> list[tuple[bool, str]]:
    """Return whether each PM is the person's own, and its text. Ids would count others' PMs."""
    to_the_bot = board.received(state.settings.account)
    sent = [message for message in to_the_bot if message.sender == name]
    both = merge(sent, board.received(name), key=lambda message: int(message.id))
    return [(one.sender == name, one.text) for one in both]
