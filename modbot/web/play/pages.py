"""Serves a person's page in a practice game: the thread, their PMs and their buttons."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from flask import Blueprint, Flask, abort, current_app, g, redirect, render_template, request
from flask.typing import ResponseReturnValue

from modbot.forums.practice import Board
from modbot.forums.protocol import Member, NeedsHumanError, RejectedError
from modbot.host.outgoing import role_pms
from modbot.host.outgoing.opening_post import ending_values
from modbot.host.state.game_state import GameState
from modbot.host.state.seating import Player
from modbot.web.keys import Key, require_sign_in
from modbot.web.play import feeds, guide
from modbot.web.play.buttons import moves, signing_up
from modbot.web.play.posting import made_to_count, why_cannot_post
from modbot.web.site import site, store, typed

MAX_TEXT = 4000
MAX_A_MINUTE = 60
POSTS_SHOWN = 250

pages = Blueprint("play", __name__)


@dataclass(frozen=True, slots=True)
class Guest:
    """A person with a private page, and the times of what they last wrote."""

    member: Member
    path: str
    key: Key
    wrote: deque[datetime] = field(default_factory=lambda: deque(maxlen=MAX_A_MINUTE))


@dataclass(slots=True)
class PlayGame:
    """The practice game that the pages show, and what its people have asked of its table."""

    game: str
    board: Board
    guests: list[Guest]
    skipping: bool = False
    play_again: bool = False


def add_play_pages(app: Flask, game: str, board: Board, names: Sequence[str], key: Key) -> PlayGame:
    """Add a private page for each person to the application."""
    guests = [
        Guest(board.register(name), f"/seat/{number}/", Key(key.derive(f"seat of {name}")))
        for number, name in enumerate(names, 1)
    ]
    app.extensions["play"] = play = PlayGame(game, board, guests)
    app.register_blueprint(pages)
    return play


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
        _take_form(play, guest, request.form.get("to"))
    except (NeedsHumanError, RejectedError) as error:
        g.unsent = {request.form.get("to"): "".join(request.form.getlist("part")[-1:])}
        return _page(play, guest, notice=f"Not sent: {error}."), 400
    return redirect(guest.path + ("?all" if "all" in request.args else ""), 303)


def _take_form(play: PlayGame, guest: Guest, to: str | None) -> None:
    state = site().views.public(store(), play.game).state
    if to == "skip":
        if not state.dealt or (state.playing and guide.people_in_play(state)):
            raise RejectedError("somebody is still playing")
        play.skipping = True
    elif to == "again":
        if not state.over:
            raise RejectedError("this game is not over")
        play.play_again = True
    else:
        _write(play, state, guest, typed(), in_thread=to == "thread")


def _write(play: PlayGame, state: GameState, guest: Guest, text: str, *, in_thread: bool) -> None:
    now, player = site().clock.now(), state.seating.player(guest.member.id)
    if len(text) > MAX_TEXT:
        raise RejectedError(f"it is longer than {MAX_TEXT:,} characters")
    if len(guest.wrote) == MAX_A_MINUTE and now - guest.wrote[0] < timedelta(minutes=1):
        raise NeedsHumanError(f"you have written {MAX_A_MINUTE} times in a minute; wait a little")
    if not in_thread:
        play.board.message(guest.member.name, state.settings.account, text)
    elif reason := why_cannot_post(play.board, state, guest.member):
        raise NeedsHumanError(reason)
    else:
        if state.playing and player and player in state.living:
            text = made_to_count(state, player.seat, text)
        play.board.post(guest.member.name, state.thread or "", text)
    guest.wrote.append(now)


def _page(play: PlayGame, guest: Guest, notice: str = "") -> str:
    views = site().views
    public_view = views.public(store(), play.game)
    state, member = public_view.state, guest.member
    player = state.seating.player(member.id)
    cannot_post = why_cannot_post(play.board, state, member)
    posts = [post for one in state.threads for post in play.board.posts(one.thread)]
    shown = posts if "all" in request.args else posts[-POSTS_SHOWN:]
    own = views.of_seat(store(), play.game, player.seat) if player else None
    offered = moves(own, player.seat) if own and player else signing_up(state, member.id)
    pms = feeds.pms_of(play.board, state, member.name)
    chats, other_pms = (
        feeds.sort_into_chats(own, player.seat, pms, site().clock.now())
        if own and player
        else ([], pms)
    )
    return render_template(
        "play.html",
        public_view=public_view,
        state=state,
        links={post.id: f"#p{post.id}" for post in shown},
        me=member.name,
        player=player,
        private=_private_values(own, player) if own and player else None,
        guide=_guide(play, own or state, member),
        ending=ending_values(views.full(store(), play.game)) if state.over else None,
        can_skip=state.playing and not guide.people_in_play(state),
        play=play,
        moves=[move for move in offered if not (move.in_thread and cannot_post)],
        refusals=feeds.refusals(state, pms),
        cannot_post=cannot_post,
        posts=[feeds.shown_post(state, post) for post in shown],
        earlier=len(posts) - len(shown),
        chats=chats,
        messages=other_pms,
        max_text=MAX_TEXT,
        notice=notice,
    )


def _guide(play: PlayGame, known: GameState, member: Member) -> guide.Guide:
    player = known.seating.player(member.id)
    if known.playing and known.public.phase.kind != "pregame":
        return guide.during_play(known, player)
    everything = site().views.full(store(), play.game)
    if known.over:
        return guide.at_the_end(everything, player)
    return guide.before_day_1(everything, member)


def _private_values(own: GameState, player: Player) -> dict[str, object] | None:
    return role_pms.seat_values(own, player.seat) if own.dealt else None
