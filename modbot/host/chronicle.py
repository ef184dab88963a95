"""A game's journal in words, for `modbot log`."""

from collections.abc import Iterator
from datetime import datetime

from modbot.engine import NO_LYNCH
from modbot.engine import events as played
from modbot.host import events as ev
from modbot.host.journal import Entry, standing_entries
from modbot.host.record import Record, stored_settings
from modbot.orders import spell
from modbot.store import Store


def chronicle(store: Store, game: str, *, secrets: bool) -> Iterator[tuple[datetime, str]]:
    record = Record(stored_settings(store, game), [])
    for entry in standing_entries(store, game):
        event, ending = entry.event, record.public.phase
        at_an_end = isinstance(event, played.StageBegan | played.GameEnded)
        if secrets and at_an_end and ending.kind == "night":
            for line in record.narrator.explain(dict(record.phases())[ending]):
                yield entry.at, f"  {line}"
        record.replay(entry)
        if (secrets or entry.public) and (text := _tell(record, entry)):
            yield entry.at, text
    for text, reply in store.orders.refused(game) if secrets and record.founded else ():
        yield entry.at, f"Refused the order `{text}`: {reply}"


def _tell(record: Record, entry: Entry) -> str | None:
    names, event = record.seating.names, entry.event
    cited = f" (post {entry.post})" if entry.post else ""
    match event:
        case played.StageBegan(phase, stage):
            return f"== {str(phase).capitalize()}" + f": {stage.name}" * (stage.name != phase.kind)
        case played.Voted(voter, None):
            return f"{names[voter]} unvotes{cited}."
        case played.Voted(voter, int(on)):
            return f"{names[voter]} votes for {'nobody' if on == NO_LYNCH else names[on]}{cited}."
        case played.VotesCleared():
            return "The votes are counted again."
        case played.Dealt(seat, card):
            return f"{names[seat]} is dealt {card}."
        case played.Ordered(seat=seat, order=order):
            return f"{names[seat]} orders {spell(order, names)}."
        case played.Withdrew(seat=seat):
            return f"{names[seat]} passes."
        case played.Told(seat=seat):
            return f"To {names[seat]}: {record.narrator.tell(event)}"
        case played.Event():
            return record.narrator.tell(event)
    return _tell_of_people(record, event, cited) or _tell_of_hosting(event)


def _tell_of_people(record: Record, event: ev.HostEvent, cited: str) -> str | None:
    seats = record.seating.seats
    match event:
        case ev.SignedUp(member, reserve):
            return f"{member.name} {'joins the queue' if reserve else 'is in'}."
        case ev.Occupied(seat, member) if seats[seat].earlier:
            return f"{member.name} replaces {seats[seat].earlier[-1].name}."
        case ev.Flagged(offence, author, _, certain):
            maybe = "" if certain else ", perhaps a board moderator's doing"
            return f"Flagged: {offence}, {author}{cited}{maybe}."
        case ev.Miscast(author, reason):
            return f"{author}'s vote does not count: {reason}{cited}."
        case ev.Doubted(seat):
            return f"{seats[seat].name}'s vote is unclear{cited}."
        case ev.Prodded(seat):
            return f"{seats[seat].name} is prodded."
        case ev.Warned(seat, level, reason):
            return f"{seats[seat].name}, {level}: {reason}."
        case ev.Vacated(seat, why):
            return f"{seats[seat].name}'s seat goes on offer: {why}."
        case ev.Away(seat, until):
            return f"{seats[seat].name} is away until {until:%Y-%m-%d %H:%M} UTC."
    return None


def _tell_of_hosting(event: ev.HostEvent) -> str | None:
    match event:
        case ev.ThreadBegan(_, url):
            return f"The thread is {url}"
        case ev.ClockStarted(deadline) | ev.DeadlineMoved(deadline):
            return f"The deadline is {deadline:%Y-%m-%d %H:%M} UTC."
        case ev.Halted(reason):
            return f"The clock stops: {reason}."
        case ev.TookBack():
            return "The moderator takes back the end of this stage."
        case ev.Corrected(how):
            return how
        case ev.Absent(since):
            return f"The bot has been away since {since:%Y-%m-%d %H:%M} UTC."
        case ev.Instructed(by, text):
            return f"Order from {by}: {text}"
    return None
