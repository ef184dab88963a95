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


def post_if_due(table: Table) -> None:
    public, sitting, since = table.record.public, table.sitting, table.record.since_count
    if not (public.stage.voting and sitting.opened) or sitting.halt or public.decided:
        return
    rules = table.settings.counts
    changed = public.tally.votes != since.votes or bool(since.fresh_notes)
    age = table.now - (since.at or sitting.opened)
    if table.traits.pins:
        due = changed or since.at is None
    else:
        asked = since.asked and (since.at is None or age >= rules.request_gap)
        due = asked or (changed and (since.posts >= rules.every_posts or age >= rules.every))
    if due:
        post(table)


def post(table: Table, *, reminder: bool = False) -> None:
    if any(p.slot == SLOT and p.tries for p in table.store.outbox.owed(table.id)):
        return
    text, then = _say(table, final=False, reminder=reminder), (_counted(table),)
    pinned = f"count in {table.record.thread}"
    if not table.traits.pins or reminder:
        table.send(Reply(text=text, mark="count", then=then), Rank.COUNT, SLOT)
    elif pinned in table.record.marks:
        table.send(Edit(mark=pinned, text=text, then=then), Rank.COUNT, SLOT)
    else:
        table.send(
            Reply(text=text[: table.room], mark=pinned, pin=True, then=then), Rank.COUNT, SLOT
        )


def final(table: Table) -> Markup | None:
    """The count that ends a round of voting. A routine one still waiting is dropped."""
    table.withdraw(SLOT)
    if not table.record.public.stage.voting:
        return None
    text = _say(table, final=True, reminder=False)
    if (pinned := f"count in {table.record.thread}") in table.record.marks:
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
