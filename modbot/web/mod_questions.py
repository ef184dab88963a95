"""Words the question that the moderator's page asks before a command that cannot be undone."""

from collections.abc import Sequence

from modbot.engine import NO_LYNCH
from modbot.host.mod_commands.parse import Reading
from modbot.host.state.game_state import GameState

# Any command that is not named here or in `_can_be_undone` asks first, a new one included.
_HARMLESS = frozenset(
    ("status", "pause", "extend", "nickname", "queue", "retry", "spare", "block", "retract")
)
_CORRECTIONS = frozenset(("settle", "void", "vote", "unvote"))
_QUESTIONS = {
    "announce": "Post this in the thread?",
    "answer": "Send this to {0}?",
    "approve": "Post the draft? What is posted cannot be unseen.",
    "clear": "Take this off the list? It is not shown again.",
    "drop": "Give up on sending this?",
    "end": "Bring the deadline forward to now?",
    "fill": "Give every open seat to a synth, and deal?",
    "kill": "Kill {0} now? Their flip is posted at once, in the middle of the day.",
    "modkill": "Remove {0} from the game, and post their flip?",
    "order": "Enter this order for {0}? By day it can take effect at once.",
    "pardon": "Clear all of {0}'s prods and warnings?",
    "readers": "Open that thread? Check first that only its team can read it.",
    "replace NAME": "Put {0} out of the game, and offer the seat to the queue?",
    "replace NAME with ACCOUNT": "Hand {0}'s seat to {1}, who is then sent its role?",
    "result": "Send {0} this result now?",
    "resume": "Go on with the game? Whatever is due is posted.",
    "resume anyway": "Void that post, and all that came after it?",
    "revoke": "Stop {0}'s link from working, and send them a new one?",
    "threshold": "Change today's threshold? A wagon that meets it is hammered.",
    "undo": "Take back the last end of a stage? All that has happened since is struck out.",
    "warn": "Send {0} this warning?",
    "weight": "Change {0}'s votes? A wagon that then meets the threshold is hammered.",
    "winners": "End the game with these winners, and post the ending?",
}


def question_before(state: GameState, reading: Reading, waiting: Sequence[str]) -> str | None:
    """Return what to ask before a command, or None. `waiting` holds the commands ahead of it."""
    command, arguments = reading
    verb = command.verb
    if verb in _CORRECTIONS:
        ends = _may_end_the_day(state)
        return "This may end the day, and post its flip. Go on?" if ends else None
    if verb in _HARMLESS or _can_be_undone(state, reading, waiting):
        return None
    if verb == "approve" and state.stage.halt == "doubt":
        return "Dismiss the unclear votes, and let the day go on or end without them?"
    question = _QUESTIONS.get(command.usage) or _QUESTIONS.get(verb, "Carry this out?")
    return question.format(*arguments)


def _can_be_undone(state: GameState, reading: Reading, waiting: Sequence[str]) -> bool:
    command, arguments = reading
    # A command ahead of this one may end the stage first.
    steady = not any(text.casefold().startswith(("approve", "undo", "extend")) for text in waiting)
    at_night = steady and state.public.phase.kind == "night"
    match command.usage.split():
        case ["resume"]:
            return not state.catch_up
        case ["kill", *_]:
            return at_night or (steady and state.settings.manual and state.stage.halt == "approval")
        case ["result", *_]:
            return at_night
        case ["order", *_]:
            return at_night or arguments[1].upper() == "CONFIRM"
    return False


def _may_end_the_day(state: GameState) -> bool:
    """Return whether a corrected vote could be followed by a flip that nobody approves first."""
    if state.settings.manual or state.settings.trust == "approve" or not state.playing:
        return False
    tally, ballots = state.public.tally, state.stage.ballots
    # A wagon that is small now may have been one vote short when the post was made.
    ever_on = (
        {b.seat for b in ballots if b.candidate == seat} for seat in (*tally.weights, NO_LYNCH)
    )
    most = max(sum(tally.weights.get(voter, 0) for voter in voters) for voters in ever_on)
    return bool(state.stage.halt) or most + max(tally.weights.values()) >= tally.threshold
