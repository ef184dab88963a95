"""Records the bot's questions about unclear orders, and works out how long dawn waits for them.

The wait must not show who acts at night. So it is caused by any player's message that may be an
order, whatever their role; it always lasts the whole grace, however soon the answer comes; and
nothing is posted about it.
"""

from collections.abc import Sequence
from datetime import UTC, datetime

from modbot.engine import PASS, Order
from modbot.host.game import HostedGame
from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState
from modbot.host.state.pending import Question

MAX_QUOTED = 500


def record(
    game: HostedGame, seat: int, night: int, options: Sequence[Order], text: str, at: datetime
) -> None:
    """Record a question, in place of any that is open about the same night."""
    game.log.append(ev.QuestionAsked(seat, night, tuple(options), text[:MAX_QUOTED]), at)


def close(game: HostedGame, seat: int, night: int, at: datetime, verb: str = PASS.verb) -> None:
    """Close the seat's question about a night, unless it is about another action than `verb`."""
    for question in game.state.pending.open_questions(seat):
        verbs = {option.verb for option in question.options} - {PASS.verb}
        held = {ability.verb for ability in game.state.engine.roles[seat].abilities}
        if question.night == night and (verb in (PASS.verb, *verbs) or not verbs & held):
            game.log.append(ev.QuestionClosed(seat, night), at)


def latest(state: GameState, seat: int) -> Question | None:
    """Return the question that the seat's next message may answer."""
    tonight = state.public.phase.number
    questions = state.pending.open_questions(seat)
    return next((one for one in reversed(questions) if not 0 < one.night < tonight), None)


def about_tonight(state: GameState, at: datetime) -> list[Question]:
    """Return the living players' questions about the current night that were open at a time."""
    phase, living = state.public.phase, state.public.living
    return [
        question
        for question in state.pending.questions
        if (phase.kind, phase.number) == ("night", question.night)
        and question.seat in living
        and question.is_open_at(at)
    ]


def open_tonight(state: GameState) -> list[Question]:
    """Return the living players' questions about the current night that are still unanswered."""
    return about_tonight(state, datetime.max.replace(tzinfo=UTC))


def grace_end(state: GameState) -> datetime | None:
    """Return when dawn comes, if that is later than the night's deadline."""
    stage, rules = state.stage, state.settings.rules
    if stage.deadline is None or stage.cut_short or state.public.phase.kind != "night":
        return None
    if state.has_done("end grace", stage.number):
        return None
    waits = rules.grace_every_night or about_tonight(state, stage.deadline)
    return stage.deadline + min(rules.grace, state.stage_length) if waits else None


def end_grace(game: HostedGame) -> None:
    """Let dawn come now, though a question is open."""
    game.log.first_time("end grace", game.state.stage.number)


def may_answer_late(state: GameState, seat: int, at: datetime) -> bool:
    """Return whether an order sent after the deadline still counts, as the answer to a question."""
    deadline, end = state.stage.deadline, grace_end(state)
    if deadline is None or end is None or at >= end:
        return False
    return any(question.seat == seat for question in about_tonight(state, deadline))


def holds_dawn(game: HostedGame, read_to: datetime) -> bool:
    """Return whether dawn still waits after the deadline, and tell the moderator of it once."""
    state, end = game.state, grace_end(game.state)
    if end is None or read_to >= end or not state.stage.expired(read_to):
        return False
    unanswered = open_tonight(state)
    if unanswered and game.log.first_time("grace", state.stage.number, f"{end:%F %T}"):
        messages = [(state.seats[question.seat].name, question.text) for question in unanswered]
        game.messenger.pm_mods("grace", until=end, messages=messages)
    return True
