"""Gives the synths their turns. A synth's post counts once it is read back, as anyone's does."""

import hashlib
from datetime import datetime, timedelta
from functools import partial

from modbot.engine import Chat
from modbot.host.bugs import survive
from modbot.host.flow import chats
from modbot.host.flow.remarks import post_parser
from modbot.host.game import HostedGame
from modbot.host.moves import orders
from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState
from modbot.host.state.outbox import Priority, Reply
from modbot.host.state.seating import Player, is_synth
from modbot.players.synth import Move, ParsedPost, Turn, may_hammer, schedule_turns
from modbot.players.synth.llm import AnswerPending
from modbot.players.synth.llm_prompt import LLMTurn

KEY = "synth"
# As shares of a stage: how long a turn waits for a language model, and from when none does.
MAX_THINKING = 0.12
NO_THINKING_AFTER = 0.9


def take_turns(game: HostedGame) -> None:
    """Take the synths' turns that are due. Each is recorded with its post, so none is repeated."""
    if not any(is_synth(member) for p in game.state.seats for member in (p.member, *p.earlier)):
        return
    post_waits = _withdraw_stale_posts(game)
    if not _is_open(game.state, game.now):
        return
    for turn in () if post_waits else _due(game.state, game.now):
        if _take(game, turn) or not _is_open(game.state, game.now):
            return
    for chat in game.state.engine.chats():
        _answer_chat(game, chat)


def give_night_orders(game: HostedGame) -> None:
    """Take the synths' turns of a night that is about to be ended, even though it is paused."""
    state = game.state
    if state.public.phase.kind == "night" and state.stage.opened:
        for turn in _due(state, game.now):
            _take(game, turn)


def _due(state: GameState, now: datetime) -> list[Turn]:
    """Return each synth's latest turn whose time has come, unless it has been taken."""
    elapsed, turns = _elapsed(state, now), schedule_turns(state.public, _seed(state))
    latest = {t.seat: t for t in turns if t.at <= elapsed and state.seats[t.seat].synth}
    return sorted(turn for turn in latest.values() if not state.has_done(_turn_key(state, turn)))


def _seed(state: GameState) -> str:
    """Return the synths' seed. It is a hash, so that their play cannot reveal the game's own."""
    assert state.creation
    return hashlib.sha256(f"synths {state.creation.seed}".encode()).hexdigest()


def _is_open(state: GameState, now: datetime) -> bool:
    stage = state.stage
    waiting = state.paused or stage.halt or stage.deferred or state.engine.decided
    in_time = state.public.phase.kind == "night" or not stage.expired(now)
    return state.playing and not waiting and bool(stage.opened) and in_time


def _withdraw_stale_posts(game: HostedGame) -> bool:
    """Drop the synths' unsent posts that are now too late, and return whether any others wait."""
    state = game.state
    speakers = [p.seat for p in state.seats if p.synth and state.may_act(p)]
    wanted = {_post_key(state, seat) for seat in speakers} if _is_open(state, game.now) else set()
    rows = game.store.outbox.unsent(game.id)
    for row in rows:
        if row.key and row.key.startswith(KEY) and row.key not in wanted:
            game.store.outbox.drop(row.number)
    return any(row.key in wanted and not row.stuck for row in rows)


def _take(game: HostedGame, turn: Turn) -> bool:
    """Take one turn, and return whether the next must wait. A bug costs only this turn."""
    try:
        move = _decide(game, turn)
        with game.log.transaction():
            _carry_out(game, game.state.seats[turn.seat], move)
    except AnswerPending:
        return True
    except Exception as error:
        survive(f"{game.id}: a synth's turn", error)
        move = Move()
    game.log.append(ev.DoneOnce(_turn_key(game.state, turn)))
    # The next synth should know of this vote, which counts only once it has been read back.
    return bool(move.text) and game.state.public.stage.voting


def _answer_chat(game: HostedGame, chat: Chat) -> None:
    """Have one of a chat's synths answer what people have written in it since the last answer."""
    state = game.state
    written = state.stage.chat_messages.get(chat.id, [])
    fresh = [
        said
        for number, said in enumerate(written)
        if not state.seats[said.seat].synth
        and game.log.first_time(KEY, state.stage.number, chat.id, number)
    ]
    if not fresh:
        return
    said = ParsedPost(fresh[-1].seat, tuple(remark for one in fresh for remark in one.remarks))
    try:
        with game.log.transaction():
            if answer := _best_answer(game, chat, said, len(written)):
                _carry_out(game, *answer)
    except Exception as error:
        survive(f"{game.id}: a synth's answer", error)


def _best_answer(
    game: HostedGame, chat: Chat, said: ParsedPost, number: int
) -> tuple[Player, Move] | None:
    """Return the answer of the synth who can make a proposed kill, or else of one who is named."""
    state, answers = game.state, []
    for player in (state.seats[seat] for seat in chat.members if state.seats[seat].synth):
        synth = game.synths.get(player.seat, _seed(state), state.history_with_posts)
        turn = Turn(_elapsed(state, game.now), player.seat, number, place=number // 2)
        answers.append((player, synth.answer(turn, state.seating.names, chat, said)))
    named = {remark.about for remark in said.remarks}
    return max(answers, key=lambda one: (bool(one[1].orders), one[0].seat in named), default=None)


def _decide(game: HostedGame, turn: Turn) -> Move:
    state, synths, names = game.state, game.synths, game.state.seating.names
    people = [player for player in state.living if not player.synth]
    all_posted = all(player.posts and player.heard >= state.stage.began for player in people)
    all_voted = all(player.seat in state.public.tally.votes for player in people)
    hammer = may_hammer(turn, all_have_spoken=all_voted if synths.live else all_posted)
    synth = synths.get(turn.seat, _seed(state), state.history_with_posts)
    move = synth.move(turn, names, may_hammer=hammer, people=[player.seat for player in people])
    if synths.adviser is None or not _has_time_to_think(state, turn, game.now):
        return move
    asking = LLMTurn(synth.memory, move, names, game.settings.rules.word, may_hammer=hammer)
    if not asking.choices:
        return move
    question = partial(asking.question, synths.recent)
    return asking.move(synths.adviser.answer(_turn_key(state, turn), question))


def _has_time_to_think(state: GameState, turn: Turn, now: datetime) -> bool:
    # A night that the players can end early has no time to spare.
    hurried = state.settings.rules.early_night and state.public.phase.kind == "night"
    return not hurried and _elapsed(state, now) < min(turn.at + MAX_THINKING, NO_THINKING_AFTER)


def _elapsed(state: GameState, now: datetime) -> float:
    """Return the share of the stage that has gone by."""
    opened, deadline = state.stage.opened, state.stage.deadline
    assert opened
    assert deadline
    return max(0, (now - opened) / max(deadline - opened, timedelta(seconds=1)))


def _carry_out(game: HostedGame, synth: Player, move: Move) -> None:
    if move.text:
        command = move.command(game.state.seating.names, game.settings.rules.word)
        values = {"name": synth.name, "text": move.text, "command": command}
        text = game.messenger.render("posts/synth", **values)
        parsed = ev.PostParsed(post_parser(game.state).parse(synth.seat, move.text))
        reply = Reply(text=text, speaker=synth.seat, then=(parsed,))
        game.messenger.queue(reply, Priority.COUNT, _post_key(game.state, synth.seat))
        game.synths.recent.append((synth.name, f"{move.text} {command}"))
    for order in move.orders:
        orders.give(game, synth, order, None)
    for chat, text in move.chats:
        chats.send(game, synth, chat, text)


def _turn_key(state: GameState, turn: Turn) -> str:
    return f"{_post_key(state, turn.seat)} {turn.number}"


def _post_key(state: GameState, seat: int) -> str:
    return f"{KEY} {state.stage.number} {seat}"
