"""Works out from a thread who has posted when, who is away, and who is due a prod."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta

from modbot.counting.inference import InferredDay
from modbot.counting.thread import Thread
from parsers.absences import OPEN_ENDED, Notice, read_absence
from parsers.body import own_text
from parsers.errors import ParseError
from parsers.posts import Post
from parsers.spelling import account_key
from parsers.times import time_outside

MAX_LULL = timedelta(days=14)
"""A thread with no post for longer than this is taken to be finished."""


@dataclass(frozen=True, slots=True)
class Absence:
    """One notice of absence. `until` is None if the notice gives no end."""

    post: Post
    start: datetime
    until: datetime | None
    soon: bool
    """The notice does not say when the absence starts, so it excuses nothing."""

    @property
    def excused_until(self) -> datetime:
        return self.until or self.start + (timedelta() if self.soon else OPEN_ENDED)


@dataclass(slots=True)
class PlayerActivity:
    """One slot's posts and absences."""

    name: str
    posts: int = 0
    last_post: Post | None = None
    absences: list[Absence] = field(default_factory=list)
    silence: timedelta | None = None
    """The time since the last post, without nights and absences. None if posts have no times."""
    prod_due: bool = False

    def coming_absences(self, now: datetime) -> list[Absence]:
        """Return the absences that are under way or lie ahead, without those restated since."""
        return [
            absence
            for index, absence in enumerate(self.absences, 1)
            if absence.excused_until > now
            and not any(_restates(later, absence) for later in self.absences[index:])
        ]


class ActivityReport:
    """The activity of a thread's living players, as of `now`."""

    def __init__(
        self,
        thread: Thread,
        slots: Sequence[Sequence[str]],
        day: InferredDay,
        prod_after: timedelta,
        now: datetime,
    ) -> None:
        self.thread, self.prod_after = thread, prod_after
        self.players = [PlayerActivity(slot[0]) for slot in slots]
        self._skipped: list[str] = []
        by_account = {
            account_key(name): player
            for player, slot in zip(self.players, slots, strict=True)
            for name in slot
        }
        for post in thread.posts:
            if player := by_account.get(account_key(post.author)):
                self._take(player, post)
        times = [post.time for post in thread.posts if post.time]
        self.finished = bool(times) and now - max(times) > MAX_LULL
        self.now = max(times) if self.finished else max([now, *times])
        self.night = next((post.time for post in thread.posts[day.span.voting_stop :]), None)
        """When the day ended, if it has."""
        for player in self.players if times else ():
            self._measure_silence(player, day, min(times))

    def warnings(self) -> Iterator[str]:
        """Yield each reason to distrust the report, as a sentence."""
        if untimed := sum(post.time is None for post in self.thread.posts):
            yield f"{untimed} of the posts have no time, so no silence or V/LA is read from them."
        if self.thread.missing_pages:
            yield f"the thread lacks page {self.thread.missing_pages[0]}, so posts may be missing."
        yield from self._skipped

    def _take(self, player: PlayerActivity, post: Post) -> None:
        if player.last_post and player.last_post.author != post.author:
            # A replacement is not excused by the absences of the player before.
            player.absences.clear()
        player.posts, player.last_post = player.posts + 1, post
        if post.time is None:
            return
        try:
            notice = read_absence(own_text(post.html), post.time, UTC)
        except (ParseError, OverflowError) as error:
            self._skipped.append(f"post {post.id!r} was not read for a V/LA: {error}.")
            return
        current = [one for one in player.absences if one.start <= post.time < one.excused_until]
        if isinstance(notice, Notice):
            # "Still V/LA" says nothing new.
            if notice.end or notice.start > post.time or not current:
                player.absences.append(Absence(post, notice.start, notice.end, notice.soon))
        elif notice:
            player.absences = [
                replace(one, until=post.time) if one in current else one for one in player.absences
            ]

    def _measure_silence(self, player: PlayerActivity, day: InferredDay, first: datetime) -> None:
        posts, last = self.thread.posts, player.last_post
        if last and last.time is None:
            return
        # Nobody owes a post from before the day began, or from before they replaced in.
        joined = [h.evidence for h in day.handovers if h.new == player.name]
        marks = [posts[at].time for at in (day.span.start, *joined) if at is not None]
        since = max(time for time in (first, last and last.time, *marks) if time)
        excused = [(one.start, one.excused_until) for one in player.absences]
        player.silence = time_outside(since, self.night or self.now, excused)
        away = any(start <= self.now < end for start, end in excused)
        player.prod_due = player.silence >= self.prod_after and not away


def _restates(later: Absence, earlier: Absence) -> bool:
    return later.start < earlier.excused_until and earlier.start < later.excused_until
