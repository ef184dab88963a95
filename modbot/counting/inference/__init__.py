"""Works out a game from its thread alone: the moderators, the days, the living and the deadline.

`infer_game(thread).days[-1].players` are the players who are alive now.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from modbot.counting.inference.days import DaySpan, find_days
from modbot.counting.inference.living import Living
from modbot.counting.inference.record import GameRecord
from modbot.counting.inference.slots import Handover, Slot, Slots
from modbot.counting.thread import Thread
from parsers.player_list import PlayerList


@dataclass(frozen=True)
class InferredDay:
    """What the thread shows of one day. A post is referred to by its index in the thread."""

    span: DaySpan
    players: PlayerList
    """The slots that are alive at the day's last vote."""
    evidence: int | None
    """The moderator's last post that lists or numbers them."""
    size_known: bool
    """False if the players are only those who have posted so far."""
    unnamed: int
    """How many of the players are known only from the number alive."""
    died_by_day: dict[tuple[str, ...], int]
    """The slots that were killed while the voting went on, and where."""
    flips: dict[str, int]
    """Who has died since the previous day's voting, and where."""
    handovers: list[Handover]
    """The replacements in the living slots."""
    deadline: tuple[str, int] | None
    """The moderator's latest words on the deadline, and where."""
    doubts: list[str]

    @property
    def sure(self) -> bool:
        """Whether the thread leaves no real doubt about the first post and the living."""
        return self.span.sure and not self.doubts


@dataclass(frozen=True)
class InferredGame:
    """What the thread shows of its game."""

    record: GameRecord
    days: list[InferredDay]

    def day_at(self, index: int) -> InferredDay:
        """Return the day that a post belongs to. A night belongs to the day before it."""
        return next(day for day in self.days if index < day.span.stop)


def infer_game(
    thread: Thread, moderators: Sequence[str] = (), players: Collection[str] = ()
) -> InferredGame:
    """Work out every day of a thread. The moderators are found unless given, never in `players`."""
    record = GameRecord(thread, moderators, players)
    slots, days, survivors, dusk = Slots(record), [], list[Slot](), 0
    for span in find_days(record, from_the_start=thread.has_start):
        living = Living(record, slots, span, survivors, dusk)
        if span.stop == len(record.posts) and _may_have_missed_dawn(record, span, living):
            span.sure = False
        days.append(_describe(record, span, living, slots.handovers, dusk))
        # A day whose start is missing may have shown only some of its players.
        reliable = thread.has_start or living.evidence is not None
        survivors, dusk = living.survivors() if reliable else [], span.voting_stop
    return InferredGame(record, days)


def _may_have_missed_dawn(record: GameRecord, span: DaySpan, living: Living) -> bool:
    """Return whether the players have posted on after the moderator showed the day to be over."""
    if span.game_ended is not None:
        return False
    over = living.evidence if living.hammered and span.ended is None else span.ended
    later = range(len(record.posts) if over is None else over, len(record.posts))
    return any(at not in record.notices for at in later)


def _describe(
    record: GameRecord, span: DaySpan, living: Living, handovers: list[Handover], dusk: int
) -> InferredDay:
    slots = sorted((living.names[slot] for slot in living.slots), key=lambda s: s[0].casefold())
    names = {name for slot in slots for name in slot}
    notices = record.notices_in(span.since, span.voting_stop)
    deadlines = [(notice.deadline, at) for at, notice in notices if notice.deadline]
    doubts = living.doubts if record.moderators else ["no moderator was found", *living.doubts]
    return InferredDay(
        span=span,
        players=PlayerList(slots),
        evidence=living.evidence,
        size_known=living.size_known,
        unnamed=sum(not slot.named for slot in living.slots),
        died_by_day={living.names[slot]: at for slot, at in living.died_by_day.items()},
        flips={
            name: at
            for at, _ in record.notices_in(dusk, span.voting_stop)
            for name in record.flips(at)
            if name not in names
        },
        handovers=[h for h in handovers if h.new in names and h.old in names],
        deadline=deadlines[-1] if deadlines else None,
        doubts=doubts,
    )
