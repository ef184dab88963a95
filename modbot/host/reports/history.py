"""Puts a game's journal into words, for `modbot log`."""

from collections.abc import Iterator
from datetime import datetime

from modbot.engine import NO_LYNCH
from modbot.engine import events as engine
from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState, stored_settings
from modbot.host.state.journal import Entry, current_entries
from modbot.orders import spell
from modbot.store import Store


def history(store: Store, game: str, *, secrets: bool) -> Iterator[tuple[datetime, str]]:
    """Yield the time and a sentence for each event. Without `secrets`, for public events only."""
    state = GameState(stored_settings(store, game), [])
    for entry in current_entries(store, game):
        event, ending = entry.event, state.public.phase
        at_an_end = isinstance(event, engine.StageBegan | engine.GameEnded)
        if secrets and at_an_end and ending.kind == "night":
            for line in state.explain(ending):
                yield entry.at, f"  {line}"
        state.replay(entry)
        if (secrets or entry.public) and (text := _describe(state, entry)):
            yield entry.at, text
    for text, reply in store.mod_commands.refused(game) if secrets and state.creation else ():
        yield entry.at, f"Refused the command `{text}`: {reply}"


def _describe(state: GameState, entry: Entry) -> str | None:
    names, event = state.seating.names, entry.event
    cited = f" (post {entry.post})" if entry.post else ""
    sender = state.senders.of_events[-1] if isinstance(event, engine.Event) else None
    match event:
        case engine.StageBegan(phase, stage):
            return f"== {str(phase).capitalize()}" + f": {stage.name}" * (stage.name != phase.kind)
        case engine.Voted(candidate=on):
            target = names[on] if on is not None and on != NO_LYNCH else "nobody"
            cited = cited or " (set by the moderator)"
            return f"{sender} {'unvotes' if on is None else f'votes for {target}'}{cited}."
        case engine.VotesCleared():
            return "The votes are counted again."
        case engine.Dealt(seat, card):
            return f"{names[seat]} is dealt {card}."
        case engine.Ordered(order=order):
            return f"{sender} orders {spell(order, names)}."
        case engine.Withdrew():
            return f"{sender} passes."
        case engine.ResultGiven(seat=seat):
            return f"To {names[seat]}: {state.narrator.tell(event)}"
        case engine.Event():
            return state.narrator.tell(event)
    return _describe_player_event(state, entry, cited) or _describe_other_event(event)


def _describe_player_event(state: GameState, entry: Entry, cited: str) -> str | None:
    seats = state.seats
    match entry.event:
        case ev.SignedUp(member, reserve):
            return f"{member.name} {'joins the queue' if reserve else 'is in'}."
        case ev.SeatTaken(seat, member) if seats[seat].earlier:
            return f"{member.name} replaces {seats[seat].earlier[-1].name}."
        case ev.ViolationFlagged(offence, author, _, certain):
            maybe = "" if certain else ", perhaps a board moderator's doing"
            return f"Flagged: {offence}, {author}{cited}{maybe}."
        case ev.VoteRejected(author, reason):
            return f"{author}'s vote does not count: {reason}{cited}."
        case ev.VoteAssumed(seat, target):
            name = state.senders.voter(seat, entry.post)
            return f"{name}'s vote is assumed to mean {seats[target].name}{cited}."
        case ev.VoteUnclear(seat):
            return f"{state.senders.voter(seat, entry.post)}'s vote is unclear{cited}."
        case ev.Prodded(seat):
            return f"{seats[seat].name} is prodded."
        case ev.Warned(seat, level, reason):
            return f"{seats[seat].name}, {level}: {reason}."
        case ev.SeatVacated(seat, why):
            return f"{seats[seat].name}'s seat goes on offer: {why}."
        case ev.AbsenceDeclared(seat, until, start):
            since = f" from {start:%Y-%m-%d %H:%M}" if start else ""
            return f"{seats[seat].name} is away{since} until {until:%Y-%m-%d %H:%M} UTC."
    return None


def _describe_other_event(event: ev.AnyHostEvent) -> str | None:
    match event:
        case ev.ThreadBegan(_, url):
            return f"The thread is {url}"
        case ev.ClockStarted(deadline) | ev.DeadlineMoved(deadline):
            return f"The deadline is {deadline:%Y-%m-%d %H:%M} UTC."
        case ev.Halted(reason):
            return f"The clock stops: {reason}."
        case ev.StageEndUndone():
            return "The moderator takes back the end of this stage."
        case ev.CountCorrected(how):
            return how
        case ev.BotWasDown(since):
            return f"The bot has been away since {since:%Y-%m-%d %H:%M} UTC."
        case ev.ModCommandGiven(by, text):
            return f"Command from {by}: {text}"
    return None
