"""When a vote count is due, and what it says."""

from modbot.host import events as ev
from modbot.host import voting
from modbot.host.journal import Entry
from modbot.host.outgoing import Edit, Rank, Reply
from modbot.host.table import Table
from modbot.render.count import CountSheet
from modbot.render.voice import Markup

MOST_NOTES = 25
SLOT = "count"
PIN_SLOT = "pinned count"


def post_if_due(table: Table) -> None:
    public, sitting, since = table.record.public, table.sitting, table.record.since_count
    if not (public.stage.voting and sitting.opened) or sitting.halt or public.decided:
        return
    if table.traits.pins:
        _keep_pinned(table)
        return
    rules, age = table.settings.counts, table.now - (since.at or sitting.opened)
    changed = public.tally.votes != since.votes or bool(since.fresh_notes)
    asked = since.asked and (since.at is None or age >= rules.request_gap)
    if asked or (changed and (since.posts >= rules.every_posts or age >= rules.every)):
        post(table)


def post(table: Table, *, reminder: bool = False) -> None:
    if not _under_way(table, SLOT):
        text = _say(table, final=False, reminder=reminder)
        table.send(Reply(text=text, mark="count", then=(_counted(table),)), Rank.COUNT, SLOT)


def _keep_pinned(table: Table) -> None:
    text, mark = _say(table, final=False, reminder=False)[: table.room], _pinned(table)
    if _under_way(table, PIN_SLOT) or not table.shows_anew(mark, text):
        return
    exists = mark in table.record.marks
    item = Edit(mark=mark, text=text) if exists else Reply(text=text, mark=mark, pin=True)
    table.send(item, Rank.COUNT, PIN_SLOT)


def _pinned(table: Table) -> str:
    return f"count in {table.record.thread}"


def _under_way(table: Table, slot: str) -> bool:
    """A count that may have landed is looked for before another takes its place."""
    return any(
        p.slot == slot and p.tries and not p.stuck for p in table.store.outbox.owed(table.id)
    )


def final(table: Table) -> Markup | None:
    """The count that ends a round of voting. A routine one still waiting is dropped."""
    table.withdraw(SLOT)
    table.withdraw(PIN_SLOT)
    if not table.record.public.stage.voting:
        return None
    text = _say(table, final=True, reminder=False)
    if (pinned := _pinned(table)) in table.record.marks and table.shows_anew(pinned, text):
        table.send(Edit(mark=pinned, text=text), Rank.UPKEEP)
    table.note(_counted(table))
    return Markup(text)


def _counted(table: Table) -> ev.Counted:
    since = table.record.since_count
    through = since.notes[-1].seq if since.notes else since.through
    return ev.Counted(tuple(table.record.public.tally.votes.items()), through)


def _say(table: Table, *, final: bool, reminder: bool) -> str:
    record = table.record
    links = {
        seat: url for seat, post in table.sitting.vote_posts.items() if (url := table.url(post))
    }
    entries = record.since_count.notes if table.traits.pins else record.since_count.fresh_notes
    notes = [note for entry in entries if (note := _note(table, entry))]
    previous = record.marks.get("count")
    return table.say(
        "posts/count",
        final=final,
        reminder=reminder,
        phase=record.public.phase,
        sheet=CountSheet.of(record.public.tally, record.seating.names, links),
        deadline=table.sitting.deadline,
        doubts=[voting.describe(table, doubt) for doubt in voting.open_doubts(record)],
        notes=notes[-MOST_NOTES:],
        more=max(0, len(notes) - MOST_NOTES),
        prodded=[(one.name, one.prods) for one in table.living if one.prods],
        away=[(one.name, end) for one in table.living if (end := one.away_until(table.now))],
        previous=previous and previous.url,
    )


def _note(table: Table, entry: Entry) -> dict[str, object] | None:
    cited = _cited(table, entry.post)
    match entry.event:
        case ev.Miscast(author, reason):
            undone = reason == "hammered" and not table.record.public.decided
            if not (undone or entry.post in table.sitting.vote_posts.values()):
                return {"kind": "miscast", "name": author, "reason": reason, **cited}
        case ev.Flagged(offence, author, _, certain):
            return {"kind": offence, "name": author, "certain": certain, **cited}
        case ev.Corrected(how):
            return {"kind": "correction", "text": how}
        case ev.Prodded(seat) if table.seats[seat].prods:
            return {"kind": "prod", "name": table.seats[seat].name}
    return None


def _cited(table: Table, post: str | None) -> dict[str, str | None]:
    seen = table.store.posts.get(table.id, post) if post else None
    return {"url": seen.url, "text": seen.vote} if seen else {"url": None, "text": None}
