"""Queues the command that a moderator's form gives, and finds what became of it."""

import hashlib
import re
from dataclasses import dataclass
from datetime import timedelta

from flask import request
from werkzeug import Response

from modbot.engine import NO_LYNCH
from modbot.errors import InputError
from modbot.host.mod_commands.names import word_for_nobody
from modbot.host.mod_commands.parse import MOD_COMMANDS, fill_in, parse
from modbot.host.mod_commands.usage import blanks
from modbot.host.state.game_state import GameState
from modbot.web.keys import set_cookie
from modbot.web.mod_questions import question_before
from modbot.web.site import site, store, typed

MAX_COMMANDS_WAITING = 30
MAX_OUTCOMES = 8
OUTCOME_SHOWN_FOR = timedelta(minutes=10)
_COOKIE = "modbot-pressed"
_FORM = r"[\w-]{1,80}"
_PRESS = re.compile(rf"(\d{{1,12}})\.(\d{{1,12}})\.(\d{{1,12}})\.({_FORM})", re.ASCII)
_OPTIONAL = " because TEXT"


@dataclass(frozen=True, slots=True)
class Outcome:
    """What became of a command that this browser sent."""

    command: str
    reply: str | None
    """None until the daemon has run it."""
    done: bool


def pressed() -> str | None:
    """Return the id of the form whose button was pressed. A script's request names none."""
    form = request.form.get("form", "")
    return form if re.fullmatch(_FORM, form, re.ASCII) else None


def command_sent(state: GameState) -> str:
    """Return the request's command, or raise `InputError`.

    Its `part` fields fill the blanks of its `usage`. With no usage they are the command's words.
    """
    usage, names = request.form.get("usage"), state.seating.names
    if usage is None:
        parse(typed(), names)
        return typed()
    parts = [part.replace("\r\n", "\n").strip() for part in request.form.getlist("part")]
    if usage == "winners TEXT":
        parts = [", ".join(parts) or "nobody"]
    elif usage.endswith(_OPTIONAL) and not any(parts[-1:]):
        usage, parts = usage.removesuffix(_OPTIONAL), parts[:-1]
    if usage not in (one.usage for one in MOD_COMMANDS) or len(parts) != len(blanks(usage)):
        raise InputError("That form is not one of this page's. Reload it, and try again.")
    seats = {word_for_nobody(names): NO_LYNCH} | {name: seat for seat, name in enumerate(names)}
    filled = zip(blanks(usage), parts, strict=True)
    return fill_in(usage, [seats.get(p, p) if kind == "NAME" else p for kind, p in filled], names)


def check(state: GameState, command: str) -> str | None:
    """Raise `InputError` if a command cannot be queued. Return any question to ask first."""
    if request.form.get("seen", stage_digest(state)) != stage_digest(state):
        raise InputError("The game moved on before that arrived, so nothing was done.")
    waiting = [text for _, text in store().mod_commands.waiting(state.settings.id)]
    if len(waiting) >= MAX_COMMANDS_WAITING:
        raise InputError(f"{len(waiting)} commands are already waiting. Is `modbot run` running?")
    # A second click must not end a second stage.
    if command in waiting[-1:]:
        raise InputError(
            f"“{command}” is already pending, so it was not sent twice. "
            "To repeat it, send it again once it is done."
        )
    if not pressed():
        return None
    reading = parse(command, state.seating.names)
    if waiting and reading[0].verb == "approve":
        raise InputError("An earlier command is pending, and may change this. Approve after it.")
    return None if "sure" in request.form else question_before(state, reading, waiting)


def stage_digest(state: GameState) -> str:
    """Return a digest that buttons send back, so that a stale page approves or ends nothing."""
    stage = state.stage
    facts = stage.number, stage.halt, stage.draft, len(state.stage_ends)
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:16]


def remember(response: Response, state: GameState, number: int) -> None:
    """Have the browser remember which form sent a command, to show its outcome there."""
    if form := pressed():
        press = f"{number}.{state.stage.number}.{site().clock.now().timestamp():.0f}.{form}"
        kept = [one[0] for one in _presses() if one[4] != form][1 - MAX_OUTCOMES :]
        set_cookie(response, _COOKIE, "~".join([*kept, press]), request.path, timedelta(days=1))


def outcomes(state: GameState) -> dict[str, Outcome]:
    """Return the outcome of each command that is pending or was lately sent, by its form's id."""
    found, since = {}, (site().clock.now() - OUTCOME_SHOWN_FOR).timestamp()
    for press in _presses():
        number, stage, at = map(int, press.groups()[:3])
        row = store().mod_commands.get(state.settings.id, number)
        if row and (row[1] is None or at > since):
            # An earlier stage's "done" must not appear beside this stage's Approve.
            found[press[4] if stage == state.stage.number else str(number)] = Outcome(*row)
    return found


def _presses() -> list[re.Match[str]]:
    return list(_PRESS.finditer(request.cookies.get(_COOKIE, "")))[-MAX_OUTCOMES:]
