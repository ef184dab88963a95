"""Checks a person's post before it is made, so that a vote either counts or is refused at once."""

import re

from modbot.engine import NO_LYNCH
from modbot.forums.practice import Board
from modbot.forums.practice.markup import to_html
from modbot.forums.protocol import Member, RejectedError
from modbot.host.state.game_state import GameState
from modbot.web.play.buttons import vote_text
from parsers.votes import Ballot, Doubt, NoLynch, Style, Unvote, Void, Vote, read_vote

_SENTENCE_START = r"(?:^|(?<=[.!?] ))"
# A colon or capitals show that a vote is meant. Without them it must be a sentence of its own.
_MARKED = re.compile(
    r"\b(?:(?i:vote|lynch|eliminate) ?:|(?:VOTE|LYNCH|ELIMINATE) |UNVOTE\b|NO (?:LYNCH|ELIM))"
    r"[^\n.!?]*"
)
_UNMARKED = re.compile(
    rf"{_SENTENCE_START}(?:##|/|I )?(?P<vote>unvote|no (?:lynch|elimination)"
    r"|(?:vote(?: for)?|lynch|eliminate) (?P<name>[^\n.!?]+))[.!]*$",
    re.IGNORECASE | re.MULTILINE,
)
_VERDICT = re.compile(
    rf"{_SENTENCE_START}(guilty|innocent)(?=[.!]|$)", re.IGNORECASE | re.MULTILINE
)


def why_cannot_post(board: Board, state: GameState, member: Member) -> str | None:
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


def made_to_count(state: GameState, seat: int, text: str) -> str:
    """Return a post with its vote or verdict in the form that counts, or raise `RejectedError`."""

    def ballot(bbcode: str, style: Style) -> Ballot | None:
        return read_vote(to_html(bbcode), state.roster, style, state.settings.rules.word, seat)

    plain = "[" not in text
    if plain and state.public.stage.name == "judgement":
        text = _VERDICT.sub(lambda verdict: f"[b]{verdict[0].upper()}[/b]", text)
    bolded = _with_bold_vote(state, text) if plain else text
    meant = ballot(bolded, "relaxed")
    if meant is None:
        return text
    if not state.public.stage.voting:
        raise RejectedError("voting is not open, so leave the vote out for now")
    if isinstance(meant, Doubt | Void):
        raise RejectedError(_why_unclear(state, meant))
    if isinstance(meant, NoLynch) and not state.setup.allows_no_lynch:
        raise RejectedError("a vote in this game must name a player")
    if isinstance(meant, Unvote) or ballot(bolded, state.vote_style) == meant:
        return bolded
    return f"{text}\n{vote_text(state, meant.seat if isinstance(meant, Vote) else NO_LYNCH)}"


def _with_bold_vote(state: GameState, text: str) -> str:
    def if_named(found: re.Match[str]) -> str:
        named = found["name"] is None or state.roster.knows(found["name"])
        return found[0].replace(found["vote"], f"[b]{found['vote']}[/b]") if named else found[0]

    bolded, marked = _MARKED.subn(r"[b]\g<0>[/b]", text)
    return bolded if marked else _UNMARKED.sub(if_named, text)


def _why_unclear(state: GameState, ballot: Doubt | Void) -> str:
    if isinstance(ballot, Doubt) and ballot.candidates:
        names = " or ".join(state.seating.names[seat] for seat in ballot.candidates)
        why = f"is unclear, and may be a vote for {names}"
    elif isinstance(ballot, Void) and ballot.reason == "not bold":
        why = "is not in bold"
    else:
        why = "names no living player"
    return f"“{ballot.text}” {why}. Reword it, or press a name under Vote"
