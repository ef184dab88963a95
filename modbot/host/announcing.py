"""The posts that move the game on. They are written from public events alone."""

import logging
from collections.abc import Sequence

from msgspec.structs import replace

from modbot.engine import Phase
from modbot.engine.events import Died, Event, GameEnded, StageBegan
from modbot.host import briefing, timekeeping
from modbot.host import events as ev
from modbot.host.outgoing import Lock, NewThread, Rank, Reply
from modbot.host.overview import reveal
from modbot.host.record import Record
from modbot.host.table import Table
from modbot.render.voice import DEADLINE, Markup

log = logging.getLogger(__name__)

LONGEST_TITLE = 110


def title(table: Table) -> str:
    stage = table.record.whereabouts.capitalize()
    text = table.plain.say("title", game=table.settings.name[: LONGEST_TITLE - 15], stage=stage)
    return text[:LONGEST_TITLE]


def news(record: Record, events: Sequence[Event]) -> list[dict[str, object]]:
    """A will is kept apart, so that it can be quoted and never passes for the bot's own words."""
    narrator = record.narrator
    items: list[dict[str, object]] = []
    for event in events:
        if not event.visible_to(None) or isinstance(event, GameEnded | StageBegan):
            continue
        if isinstance(event, Died):
            text = narrator.tell(replace(event, will=""))
            items.append({"text": text, "death": True, "will": event.will})
        elif text := narrator.tell(event):
            items.append({"text": text, "death": False, "will": ""})
    return items


def end_stage(
    table: Table, ended: Phase, events: Sequence[Event], summing_up: dict[str, object]
) -> None:
    """Lock, close one stage and open the next, unlock; and only then any private word."""
    record = table.record
    table.send(Lock(locked=True))
    if record.over:
        closing = _closing(table, ended, events, summing_up)
        _end_game(table, closing)
    elif ended.kind == "day":
        open_stage(table, [], closing=_closing(table, ended, events, summing_up), ended=ended)
    else:
        open_stage(table, events, ended=ended)
    _tell_privately(table, ended, events)


def interrupt(table: Table, events: Sequence[Event]) -> None:
    """Tell of what happened in mid-stage: a reveal, a day kill, a modkill."""
    record = table.record
    briefing.tell_of_changed_orders(table, events)
    if record.over:
        table.send(Lock(locked=True))
        _end_game(table, _closing(table, record.public.phase, events, {}))
    elif items := news(record, events):
        threshold = record.public.tally.threshold if record.public.stage.voting else None
        text = table.say("posts/news", news=items, alive=len(table.living), threshold=threshold)
        table.send(Reply(text=text, then=_silenced(table)))
    if not record.over:
        briefing.send_results(table, events, record.public.phase)


def open_stage(
    table: Table,
    events: Sequence[Event],
    rank: Rank = Rank.PHASE,
    *,
    closing: str = "",
    ended: Phase | None = None,
) -> None:
    phase, length = table.record.public.phase, timekeeping.stage_length(table)
    first = phase != ended
    text = _opening(table, events, first=first)
    mark = f"start of {phase}" if first and phase.kind != "pregame" else None
    locked = timekeeping.thread_should_lock(table)
    moving = table.thread_per_phase and first and ended is not None
    if moving and closing:
        table.send(Reply(text=closing))
    if moving:
        table.send(
            NewThread(title=title(table), text=text, mark=mark, lasts=length, then=_silenced(table))
        )
    else:
        text = f"{closing}\n\n{text}".strip()
        table.send(Reply(text=text, mark=mark, lasts=length, then=_silenced(table)), rank)
    # A new thread starts open, and an old one has just been locked.
    if locked == moving:
        table.send(Lock(locked=locked))


def _opening(table: Table, events: Sequence[Event], *, first: bool) -> str:
    record, public = table.record, table.record.public
    phase, items = public.phase, news(record, events)
    if phase.kind == "night":
        flavour = record.narrator.flavour("dusk", phase.number)
    elif phase.number > 1 and not table.settings.manual:
        died = any(item["death"] for item in items)
        flavour = record.narrator.flavour("dawn" if died else "quiet dawn", phase.number)
    else:
        flavour = None
    return table.say(
        f"posts/{phase.kind}",
        phase=phase,
        stage=public.stage,
        first=first,
        flavour=flavour,
        news=items,
        living=[occupant.name for occupant in table.living],
        stage_rule=record.narrator.tell(StageBegan(phase, public.stage, public.accused)),
        threshold=public.tally.threshold,
        settings=table.settings,
        adopted=table.settings.manual and phase.number == table.settings.from_day,
        consent=table.traits.needs_consent,
        deadline=DEADLINE,
    )


def _closing(
    table: Table, ended: Phase, events: Sequence[Event], summing_up: dict[str, object]
) -> str:
    values = {"count": None, "verdicts": []} | summing_up
    return table.say("posts/close", phase=ended, news=news(table.record, events), **values)


def _end_game(table: Table, closing: str) -> None:
    log.info("%s: the game is over", table.id)
    text = table.say("posts/end", closing=Markup(closing), **reveal(table.record))
    table.send(Reply(text=text, mark="start of the post-game"))
    table.send(Lock(locked=False))


def _silenced(table: Table) -> tuple[ev.Silenced, ...]:
    public = table.record.public
    speaking = {*public.living, public.accused}
    return tuple(ev.Silenced(o.seat) for o in table.seats if not (o.seat in speaking or o.silenced))


def _tell_privately(table: Table, ended: Phase, events: Sequence[Event]) -> None:
    record = table.record
    if record.over:
        return
    briefing.send_results(table, events, ended)
    if ended.kind == "night" and table.settings.spoilers and not table.settings.manual:
        lines = record.narrator.explain(dict(record.phases())[ended])
        table.tell_moderators("night", phase=ended, lines=lines)
