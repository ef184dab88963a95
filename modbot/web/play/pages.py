"""A person's place at a practice table: the thread, their messages, and what they may do."""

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
from modbot.host.state.references import reference_in
from modbot.host.state.seating import Player
from modbot.render.dialects import DIALECTS
from modbot.web.keys import Key, admit
from modbot.web.play.buttons import moves, signing_up
from modbot.web.site import site, store, typed

MAX_TEXT = 4000
MAX_A_MINUTE = 60
POSTS_SHOWN = 250
_SIGNATURE = re.compile(r"\s*\[size=85\]ref [0-9a-f]{10}\[/size\]$")
_RELAYED = re.compile(
    r"\[i\](?P<name>.+?) \(computer player\) says:\[/i\]\s*"
    r"\[quote\](?P<words>.*)\[/quote\](?P<command>.*)",
    re.DOTALL,
)
_FOLDS = {"opening": "The opening post", "rules": "The rules, and every role"}

pages = Blueprint("table", __name__)


@dataclass(frozen=True, slots=True)
class Guest:
    member: Member
    path: str
    key: Key
    wrote: deque[datetime] = field(default_factory=lambda: deque(maxlen=MAX_A_MINUTE))


@dataclass(frozen=True, slots=True)
class PlayGame:
    game: str
    board: Board
    guests: list[Guest]


@dataclass(frozen=True, slots=True)
class Said:
    post: BoardPost
    author: str
    seat: int | None
    text: str
    by_bot: bool = False
    synth: bool = False


def lay_table(app: Flask, game: str, board: Board, names: Sequence[str], key: Key) -> list[Guest]:
    guests = [
        Guest(board.register(name), f"/seat/{number}/", Key(key.derive(f"seat of {name}")))
        for number, name in enumerate(names, 1)
    ]
    app.extensions["party"] = PlayGame(game, board, guests)
    app.register_blueprint(pages)
    return guests


@pages.route("/seat/<int:number>/", methods=["GET", "POST"])
def seat(number: int) -> ResponseReturnValue:
    party: PlayGame = current_app.extensions["party"]
    if not 1 <= number <= len(party.guests):
        abort(404, "There is no such seat.")
    guest = party.guests[number - 1]
    if refusal := admit(guest.key, guest.path, f"{guest.member.name}'s seat"):
        return refusal
    if request.method != "POST":
        return _page(party, guest)
    try:
        _write(party, guest, typed(), in_thread=request.form.get("to") == "thread")
    except (NeedsHumanError, RejectedError) as error:
        g.unsent = {request.form.get("to"): typed()}
        return _page(party, guest, notice=f"Not sent: {error}."), 400
    return redirect(guest.path + ("?all" if "all" in request.args else ""), 303)


def _write(party: PlayGame, guest: Guest, text: str, *, in_thread: bool) -> None:
    state, now = site().views.public(store(), party.game).state, site().clock.now()
    if len(text) > MAX_TEXT:
        raise RejectedError(f"it is longer than {MAX_TEXT:,} characters")
    if len(guest.wrote) == MAX_A_MINUTE and now - guest.wrote[0] < timedelta(minutes=1):
        raise NeedsHumanError(f"you have written {MAX_A_MINUTE} times in a minute; wait a little")
    if not in_thread:
        party.board.message(guest.member.name, state.settings.account, text)
    elif reason := _hush(party.board, state, guest.member):
        raise NeedsHumanError(reason)
    else:
        party.board.post(guest.member.name, state.thread or "", text)
    guest.wrote.append(now)


def _hush(board: Board, state: GameState, member: Member) -> str | None:
    """Why they may not post now, if they may not."""
    public, rules = state.public, state.settings.rules
    occupant = state.seating.player(member.id)
    if state.thread is None:
        return "the thread is not open yet"
    locked = board.is_locked(state.thread)
    if state.playing and member.name not in state.settings.moderators:
        if occupant is None and not rules.allow_outsider_posts:
            return "only players may post"
        twilight = public.stage.name == "twilight"
        if occupant and not (occupant.seat in public.living or twilight or rules.allow_dead_posts):
            return "the dead do not speak"
        if public.stage.floor == "accused" and not (occupant and occupant.seat == public.accused):
            return "only the accused may speak"
    if locked and public.phase.kind == "night" and not state.over:
        return "nobody speaks at night"
    if locked and public.phase.kind == "pregame":
        return "talk begins on day 1"
    return "the thread is locked" if locked else None


def _page(party: PlayGame, guest: Guest, notice: str = "") -> str:
    public_view = site().views.public(store(), party.game)
    state, member = public_view.state, guest.member
    occupant = state.seating.player(member.id)
    hush = _hush(party.board, state, member)
    posts = [post for one in state.threads for post in party.board.posts(one.thread)]
    shown = posts if "all" in request.args else posts[-POSTS_SHOWN:]
    own = site().views.of_seat(store(), party.game, occupant.seat) if occupant else None
    offered = moves(own, occupant.seat) if own and occupant else signing_up(state, member.id)
    return render_template(
        "table.html",
        public_view=public_view,
        state=state,
        links={post.id: f"#p{post.id}" for post in shown},
        me=member.name,
        occupant=occupant,
        dossier=_dossier(own, occupant) if own and occupant else None,
        moves=[move for move in offered if not (move.in_thread and hush)],
        hush=hush,
        posts=[_said(state, post) for post in shown],
        folds={
            state.bot_posts[mark].post: _FOLDS[mark] for mark in _FOLDS if mark in state.bot_posts
        },
        earlier=len(posts) - len(shown),
        messages=_correspondence(party.board, state, member.name),
        longest=MAX_TEXT,
        notice=notice,
    )


def _dossier(own: GameState, occupant: Player) -> dict[str, object] | None:
    return role_pms.seat_values(own, occupant.seat) if own.dealt else None


def _said(state: GameState, post: BoardPost) -> Said:
    """The bot speaks for the synths, and only its outbox can say which of its posts are theirs."""
    seats = state.seats
    if post.author != state.settings.account:
        seat = next((one.seat for one in seats if one.name == post.author), None)
        return Said(post, post.author, seat, post.text)
    text = _SIGNATURE.sub("", post.text)
    row = store().outbox.by_reference(reference_in(post.text) or "")
    if row and isinstance(item := unpack(row), Reply) and item.speaker is not None:
        relayed = _RELAYED.fullmatch(text)
        name = relayed["name"] if relayed else seats[item.speaker].name
        words = relayed["words"] + relayed["command"] if relayed else text
        return Said(post, name, item.speaker, words, synth=True)
    return Said(post, post.author, None, text, by_bot=True)


def _correspondence(board: Board, state: GameState, name: str) -> list[tuple[bool, str]]:
    """Whether each message is their own, and its text. Its id would count everyone's."""
    to_the_bot = board.received(state.settings.account)
    sent = [message for message in to_the_bot if message.sender == name]
    both = merge(sent, board.received(name), key=lambda message: int(message.id))
    letterhead = f"[i]{DIALECTS['bbcode'].escape(state.settings.name)}[/i]\n\n"
    return [(one.sender == name, one.text.removeprefix(letterhead)) for one in both]
