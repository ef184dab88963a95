"""Splits a thread into its days.

No one phrase is trusted, since moderators word things freely and copy old headings. Each run of
moderators' posts is weighed for the signs of a night: its start, a flip, a silence and a dawn.
"""

from dataclasses import dataclass
from datetime import timedelta
from itertools import groupby

from modbot.counting.inference.record import GameRecord

MIN_NIGHT = timedelta(hours=20)
"""A silence of the players that suggests a locked thread."""
MAX_TWILIGHT_POSTS = 60
"""If the players post more than this after the day seemed to end, it had not ended."""
MAX_PREGAME_POSTS, MAX_PREGAME_VOTES = 200, 2
MAX_POSTGAME_VOTERS = 2
LIKELY, CERTAIN = 3, 4
"""The weights of evidence that make a new day likely, and certain."""


@dataclass(slots=True)
class DaySpan:
    """Where one day lies in the thread, as indexes of posts."""

    number: int
    start: int
    stop: int
    """The next day's start, or the number of posts."""
    sure: bool = True
    ended: int | None = None
    """The moderator's post that ends the day."""
    numbered: bool = True
    """False while the thread lacks its start, and nothing has said which day this is."""
    pregame: bool = False
    """The thread's posts before `start` are this day's pregame."""

    game_ended: int | None = None
    """The moderator's post that ends the game."""

    @property
    def since(self) -> int:
        """The first post that says who plays this day."""
        return 0 if self.pregame else self.start

    @property
    def voting_stop(self) -> int:
        """The first post that is too late for a vote."""
        return self.stop if self.ended is None else max(self.start + 1, min(self.ended, self.stop))


def find_days(record: GameRecord, *, from_the_start: bool) -> list[DaySpan]:
    """Return the days in order. `from_the_start` says that the record has the thread's start."""
    total = len(record.posts)
    days = [DaySpan(1, 0, total, sure=from_the_start, numbered=from_the_start, pregame=True)]
    labelled = False
    for run in _runs(record):
        today = days[-1]
        if run[0] == 0 and from_the_start:
            continue
        if today.ended is not None and _played_on(record, run, today.ended):
            today.ended = None
        if (last_post := _end_of_game(record, run, today)) is not None:
            today.game_ended = last_post
            today.ended = run[0] if today.ended is None else today.ended
            break
        dusk, silent = _dusk_weight(record, run), _is_silent(record, run)
        if today.ended is None and dusk and (dusk + silent > 1 or run[-1] + 1 == total):
            ends = (at for at in run if record.notices[at].ends_day or record.flips(at))
            today.ended = next(ends) if dusk + silent > 1 else _plain_end(record, run)
        dawn = _dawn_weight(record, run, today)
        weight = dawn + silent + (dusk if today.ended is None else 2)
        if weight >= LIKELY and (dawn or _play_resumes(record, run)):
            today.stop = start = _first_post(record, run, today)
            stated = next(filter(None, (record.notices[at].day for at in run if at >= start)), 0)
            if not (stated or today.numbered):
                stated = _day_after_flips(record, today, run)
            numbered = today.numbered or bool(stated)
            number = max(today.number + 1, stated)
            days.append(DaySpan(number, start, total, weight >= CERTAIN, numbered=numbered))
            labelled = labelled or numbered
        elif label := _count_label(record, run):
            if not labelled:  # the thread may be one day's own, or lack its start
                today.number, today.numbered = label, True
            labelled = True
        elif from_the_start and not labelled and today.start == 0:
            today.start = _end_of_pregame(record, run)
    if from_the_start and not labelled and not days[1:]:
        opening = (notice for _, notice in record.notices_in(0, 1) if notice.starts_day)
        days[0].number = next((notice.day for notice in opening if notice.day), 1)
    return days


def _runs(record: GameRecord) -> list[list[int]]:
    """Return each run of moderators' posts that no player's post interrupts."""
    groups = groupby(enumerate(record.notices), lambda pair: pair[1] - pair[0])
    return [[at for _, at in group] for _, group in groups]


def _plain_end(record: GameRecord, run: list[int]) -> int | None:
    """Return the post that ends the day in so many words. A flip alone may be a modkill."""
    return next((at for at in run if record.notices[at].ends_day), None)


def _end_of_game(record: GameRecord, run: list[int], today: DaySpan) -> int | None:
    """Return the run's post that names the winners, unless play goes on after it."""
    at = next((at for at in run if record.notices[at].ends_game), None)
    dusk = any(record.notices[n].ends_day or record.notices[n].deaths for n in run)
    # Rules and role messages also say who wins.
    if at is None or (today.ended is None and not (dusk and today.number > 1)):
        return None
    later = range(run[-1] + 1, len(record.posts))
    for _, notice in record.notices_in(at, later.stop):
        if (notice.alive or notice.deadline) and not (notice.ends_game and notice.count):
            return None
    voters = {record.posts[n].author for n in later[:MAX_TWILIGHT_POSTS] if record.vote_in(n)}
    return at if len(voters) <= MAX_POSTGAME_VOTERS else None


def _count_label(record: GameRecord, run: list[int]) -> int | None:
    notices = (record.notices[at] for at in run)
    return next((n.day for n in notices if n.count and n.day and not n.starts_day), None)


def _day_after_flips(record: GameRecord, today: DaySpan, run: list[int]) -> int:
    """Return the next day's number if the flips since dusk are dated, or else 0."""
    dusk = run[0] if today.ended is None else today.ended
    notices = record.notices_in(dusk, run[-1] + 1)
    dated = (notice.latest_death for at, notice in notices if record.flips(at))
    return max((number + 1 for number in dated if number), default=0)


def _end_of_pregame(record: GameRecord, run: list[int]) -> int:
    """Return the run's post that opens day 1, unless the voting began before it, or else 0."""
    opens = [at for at in run if record.notices[at].starts_day]
    if not opens or opens[0] > MAX_PREGAME_POSTS:
        return 0
    votes = sum(at not in record.notices and bool(record.vote_in(at)) for at in range(opens[0]))
    return opens[0] if votes <= MAX_PREGAME_VOTES else 0


def _played_on(record: GameRecord, run: list[int], ended: int) -> bool:
    since = range(ended, run[0])
    if len(since) > MAX_TWILIGHT_POSTS:
        return True
    return sum(at not in record.notices and bool(record.vote_in(at)) for at in since) > 1


def _play_resumes(record: GameRecord, run: list[int]) -> bool:
    """Return whether the players post after the run, and it does not end on a routine count."""
    last = record.notices[run[-1]]
    routine = last.count and any(w.voters for w in last.count.wagons) and not last.ends_day
    return run[-1] + 1 < len(record.posts) and not routine


def _is_silent(record: GameRecord, run: list[int]) -> bool:
    last = min(run[-1] + 1, len(record.posts) - 1)
    before, after = record.posts[max(0, run[0] - 1)].time, record.posts[last].time
    return bool(before and after and after - before >= MIN_NIGHT)


def _dusk_weight(record: GameRecord, run: list[int]) -> int:
    night = any(record.notices[at].ends_day for at in run)
    return night + any(map(record.flips, run))


def _dawn_weight(record: GameRecord, run: list[int], today: DaySpan) -> int:
    notices = [record.notices[at] for at in run]
    weight = 0
    if any(n.starts_day and (n.day or 0) > today.number for n in notices):
        weight += CERTAIN
    elif today.numbered and any((n.day or 0) > today.number and not n.ends_day for n in notices):
        weight += 2
    elif any(n.starts_day and not n.day == today.number == 1 for n in notices):
        weight += 1
    flips = [at for at in run if record.flips(at)]
    if any(record.notices[at].reports_night for at in flips):
        weight += 2
    elif today.ended is not None and any(
        record.notices[at].reports_night or at in flips for at in run if at > today.ended
    ):
        weight += not record.notices[run[-1]].ends_day
    alive = [n.alive for n in notices if n.alive and not n.ends_day]
    earlier = [n.alive for _, n in record.notices_in(today.start, run[0]) if n.alive]
    return weight + bool(alive and earlier and alive[-1] < min(earlier[-2:]))


def _first_post(record: GameRecord, run: list[int], today: DaySpan) -> int:
    """Return the post of the run that most plainly opens the next day."""

    def plainness(at: int) -> tuple[bool, ...]:
        notice = record.notices[at]
        later = (notice.day or 0) > today.number
        return (
            notice.starts_day and later,
            notice.reports_night or (at != today.ended and not notice.ends_day),
            notice.starts_day or notice.reports_night,
            bool(record.flips(at)),
            later,
            at == run[-1],
        )

    return max(run, key=plainness)
