"""From a game file to the deal: names, the first posts, sign-ups and role messages."""

import secrets
from collections.abc import Callable
from typing import Literal

from msgspec.structs import asdict

from modbot.engine import Draw, Phase
from modbot.errors import Failure
from modbot.forums.protocol import Member
from modbot.gamefile.settings import Settings
from modbot.host import announcing, briefing, fairness, replacement, timekeeping
from modbot.host import events as ev
from modbot.host.outgoing import Edit, Lock, NewThread, Rank, Reply
from modbot.host.overview import overview, rules
from modbot.host.record import Record
from modbot.host.seating import synth
from modbot.host.table import Table
from modbot.render.voice import Markup
from parsers.posts import Post

OPENING = "opening"
SeedMaker = Callable[[], str]


def fresh_seed() -> str:
    return secrets.token_hex(32)


def unknown_names(table: Table) -> list[str]:
    """Names that the forum has yet to be asked about."""
    settings, seating = table.settings, table.record.seating
    people = (*settings.moderators, *settings.staff, *settings.players, *settings.replacements)
    return [
        name
        for name in dict.fromkeys((*people, *seating.invited.values()))
        if name.casefold() not in seating.known and name.casefold() not in table.missing
    ]


def found(table: Table, make_seed: SeedMaker) -> None:
    """Fix the secret seed, and queue the first posts."""
    settings, known = table.settings, table.record.seating.known
    if lost := [n for n in (*settings.players, *settings.moderators) if n.casefold() not in known]:
        raise Failure(f"the forum has no account called {', '.join(lost)}; mend the game file")
    table.note(ev.Founded(make_seed(), fairness.terms_of(settings)))
    for name in settings.players:
        table.note(ev.SignedUp(known[name.casefold()]))
    text = _opening_post(table)
    if settings.thread:
        table.note(ev.ThreadBegan(settings.thread, table.link(settings.thread, None), own=False))
        table.send(Reply(text=text, mark=OPENING))
    else:
        table.send(NewThread(title=announcing.title(table), text=text, mark=OPENING))
    table.shows_anew(OPENING, text, announcing.title(table))
    table.send(Reply(text=table.say("posts/rules", **rules(table.record)), mark="rules"))
    if settings.signups:
        table.send(Lock(locked=False))


def enlist_replacements(table: Table) -> None:
    seating = table.record.seating
    for name in table.settings.replacements:
        member = seating.known.get(name.casefold())
        if member is None:
            if name.casefold() in table.missing and table.first_time("missing", name):
                table.tell_moderators("cannot_seat", name=name, exists=False)
        elif replacement.may_replace_in(table, member) and table.first_time("enlist", member.id):
            table.note(ev.SignedUp(member, reserve=True))


def sign_up(table: Table, member: Member, wish: Literal["in", "reserve", "out"]) -> None:
    seating = table.record.seating
    if wish == "out":
        listed = member.id in seating.signed_up and table.settings.signups
        if member.id in seating.queue or (listed and not seating.seats):
            table.note(ev.SignedOut(member.id))
    elif wish == "in" and member.id in seating.signed_up and not seating.seats:
        return
    elif wish == "in" and open_seats(table) and not table.is_moderator(member):
        table.note(ev.SignedUp(member))
    elif seating.seats or table.settings.signups or member.id not in seating.signed_up:
        replacement.enqueue(table, member)


def open_seats(table: Table) -> int:
    seating = table.record.seating
    if seating.seats:
        return 0
    return table.settings.size - len(table.settings.synths) - len(seating.signed_up)


def deal(table: Table) -> None:
    """Seat everyone, and begin the pregame; or day 1 where the moderator sends the roles."""
    _seat_everyone(table)
    table.send(Lock(locked=True))
    manual = table.settings.manual
    table.play(lambda game: game.start(_draws(table), _first_phase(table)))
    if not manual:
        for occupant in table.seats:
            briefing.send(table, occupant.seat)
        if table.settings.spoilers:
            cards = [(one.name, table.record.game.card(one.seat)) for one in table.seats]
            table.tell_moderators("deal", cards=cards)
    # The clock for confirming starts once the last role is out.
    announcing.open_stage(table, [], Rank.PHASE if manual else Rank.PLAYER)


def adopt(table: Table, first: Post) -> None:
    """Take up a manual game in mid-day, as from one of its posts."""
    _seat_everyone(table)
    table.play(lambda game: game.start(_draws(table), _first_phase(table)), first.time)
    deadline = timekeeping.deadline_after(table.now, timekeeping.stage_length(table))
    table.note(ev.ClockStarted(deadline), first.time)
    table.note(ev.CountAsked())


def keep_current(table: Table) -> None:
    """Edit the opening post and the title when they no longer tell the truth."""
    record = table.record
    if OPENING not in record.marks:
        return
    text, title = _opening_post(table), announcing.title(table)
    if table.shows_anew(OPENING, text, title):
        retitle = record.threads[0].own and table.traits.retitles and not table.thread_per_phase
        edit = Edit(mark=OPENING, text=text, title=title if retitle else None)
        table.send(edit, Rank.UPKEEP, OPENING)


def amend(table: Table, old: Settings) -> None:
    """Nobody plays by rules that the thread has not been told of."""
    new = table.settings
    before = asdict(old.rules) | asdict(old.activity) | {"trust": old.trust}
    after = asdict(new.rules) | asdict(new.activity) | {"trust": new.trust}
    changed = tuple(key for key in after if after[key] != before[key])
    if not changed or not table.record.founding or table.record.over:
        return
    table.note(ev.Amended(changed))
    text = table.say("posts/rules", **rules(table.record))
    if text != table.say("posts/rules", **rules(Record(old, []))):
        table.post("amended", Rank.COUNT, keys=changed, rules=Markup(text))


def _seat_everyone(table: Table) -> None:
    members = [*table.record.seating.signed_up.values(), *map(synth, table.settings.synths)]
    for seat, member in enumerate(members):
        table.note(ev.Occupied(seat, member))
        if table.settings.manual:
            table.note(ev.Briefed(seat))


def _draws(table: Table) -> list[Draw]:
    assert table.record.founding
    return fairness.deal_of(table.record.founding)


def _first_phase(table: Table) -> Phase:
    return Phase("day", table.settings.from_day) if table.settings.manual else Phase("pregame", 0)


def _opening_post(table: Table) -> str:
    text = table.say("posts/opening", consent=table.traits.needs_consent, **overview(table.record))
    return text[: table.room]
