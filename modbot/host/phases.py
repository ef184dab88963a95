"""When a stage ends, and what must be asked before it may."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta

from modbot.engine import Game, Refused
from modbot.engine.events import Died, Event, GameEnded
from modbot.host import activity, announcing, counts, ordering, replacement, timekeeping, voting
from modbot.host import events as ev
from modbot.host.outgoing import Rank
from modbot.host.sitting import Ballot
from modbot.host.table import Table
from modbot.orders import spell

Step = Callable[[Game], Sequence[Event]]
UNANSWERED = timedelta(hours=24)


def move_on(table: Table, horizon: datetime) -> None:
    """`horizon` is how far both the thread and the inbox have been read."""
    sitting = table.sitting
    if not sitting.opened:
        return
    if table.record.paused:
        timekeeping.halt(table, "paused")
        return
    if sitting.deferred and not _settle_deferred(table, sitting.deferred):
        return
    if table.record.public.hammer is not None and sitting.hammered and horizon < sitting.hammered:
        # An unvote made just before the hammer may not have shown up yet.
        return
    over = table.playing and _is_over(table, horizon)
    if table.playing and _ask_about_doubts(table, ending=over):
        timekeeping.halt(table, "doubt")
    elif over and _may(table, _ending(table)):
        _close(table)
    elif table.playing and not over and sitting.halt:
        timekeeping.restart(table)


def _is_over(table: Table, horizon: datetime) -> bool:
    game, sitting = table.record.game, table.sitting
    if game.decided or sitting.expired(horizon):
        return True
    if game.phase.kind == "pregame":
        return not activity.unconfirmed(table)
    people = {one.seat for one in table.living if not one.synth}
    return game.phase.kind == "night" and bool(people) and people <= sitting.asked_for_dawn


def holdups(table: Table, *, ending: bool) -> list[Ballot]:
    """The unclear votes and queued posts that the day must wait for."""
    doubts = voting.pivotal_doubts(table, ending=ending) if table.record.public.stage.voting else []
    return doubts + (ordering.queued_orders(table) if ending else [])


def _ask_about_doubts(table: Table, *, ending: bool) -> bool:
    sitting, doubts = table.sitting, holdups(table, ending=ending)
    since = sitting.halted if sitting.halt == "doubt" else None
    if since and table.now - since > UNANSWERED and not table.moderators:
        # With nobody to ask, the rules post's word holds: an unclear vote does not count.
        voting.dismiss(table, doubts)
        return False
    if doubts and table.first_time("doubts", table.sitting.number, *(d.post for d in doubts)):
        table.alarms.append("the day waits for a ruling on a vote")
        table.tell_moderators("doubts", doubts=[voting.describe(table, d) for d in doubts])
    return bool(doubts)


def _ending(table: Table) -> Step:
    if table.settings.manual:
        return lambda game: game.settle(table.entered_deaths)
    if table.settings.rules.plurality and table.record.public.stage.voting:
        return Game.plurality
    return Game.advance


def _may(table: Table, step: Step) -> bool:
    """Under `approve`, and in a manual game, each flip and dawn is drafted and waits."""
    settings, sitting, public = table.settings, table.sitting, table.record.public
    if settings.trust != "approve" and not settings.manual:
        return True
    events = step(table.record.rehearsal())
    grave = any(isinstance(event, Died | GameEnded) for event in events)
    if not (grave or public.phase.kind == "night" or settings.manual):
        return True
    lines = [str(item["text"]) for item in announcing.news(table.record, events)]
    lines += ["The game ends."] * any(isinstance(event, GameEnded) for event in events)
    # A manual game's deaths are the moderator's own words, and may come with the approval.
    if sitting.approved and (settings.manual or sitting.draft == tuple(lines)):
        return True
    timekeeping.halt(table, "approval")
    if sitting.draft != tuple(lines):
        _submit(table, lines, events)
    return False


def _submit(table: Table, lines: list[str], events: Sequence[Event]) -> None:
    record, sitting = table.record, table.sitting
    if sitting.draft is None:
        table.alarms.append(f"the end of {record.public.phase} waits for approval")
    table.note(ev.Drafted(tuple(lines)))
    explained = table.settings.spoilers and not table.settings.manual
    so_far = dict(record.phases())[record.public.phase]
    draft = {
        "phase": record.public.phase,
        "lines": lines,
        "manual": table.settings.manual,
        "leaders": voting.leaders(table),
    }
    table.tell_moderators(
        "draft",
        explanation=record.narrator.explain([*so_far, *events]) if explained else [],
        messages=[
            (table.seats[note.seat].name, table.store.letters.text(note.letter)[:1000])
            for note in sitting.collected
        ],
        **draft,
    )
    bare = table.say("moderator/draft", explanation=[], messages=[], **draft)
    for moderator in table.moderators:
        if moderator not in table.confidants:
            table.write(moderator, bare, Rank.MODERATOR)


def _settle_deferred(table: Table, deferred: ev.Deferred) -> bool:
    """Returns whether the wait is over."""
    order = deferred.order
    assert order

    def step(game: Game) -> Sequence[Event]:
        return game.order(deferred.seat, order)

    try:
        if not _may(table, step):
            return False
        announcing.interrupt(table, table.play(step, table.sitting.deferred_at))
    except Refused:
        # The moderator has changed the table meanwhile.
        lapsed = spell(order, table.record.seating.names)
        values = {"name": table.seats[deferred.seat].name, "lapsed": True, "orders": []}
        table.tell_seat(deferred.seat, "orders_changed", order=lapsed, **values)
    table.note(ev.Deferred(deferred.seat, None))
    if table.playing and table.record.public.stage.voting:
        voting.recount(table)
    return True


def _close(table: Table) -> None:
    record = table.record
    ended, step = record.public.phase, _ending(table)
    warnings = activity.defaulters(table)
    unconfirmed = activity.unconfirmed(table) if ended.kind == "pregame" else []
    unwatched = table.sitting.unwatched or table.sitting.cut_short
    table.note(ev.Closing())
    verdicts = [(table.seats[o.seat].name, o.order.verb) for o in record.public.orders.values()]
    summing_up: dict[str, object] = {"count": counts.final(table), "verdicts": verdicts}
    announcing.end_stage(table, ended, table.play(step), summing_up)
    if not table.playing:
        return
    activity.charge(table, warnings)
    for occupant in unconfirmed:
        if not (unwatched or occupant.vacancy):
            replacement.vacate(table, occupant, "unconfirmed")
