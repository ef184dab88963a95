"""Makes the count that `modbot count` asks for, from its flags and what the thread shows."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cached_property
from pathlib import Path
from typing import Literal

from modbot.counting.activity import ActivityReport
from modbot.counting.day import Day
from modbot.counting.hammer import Uncertainty, uncertainties
from modbot.counting.inference import InferredDay, InferredGame, infer_game
from modbot.counting.posted_votes import NameLearner, posted_votes
from modbot.counting.sources import load_players, load_thread
from modbot.counting.thread import Thread
from modbot.errors import InputError
from parsers.player_list import PlayerList
from parsers.votes import Style

_ABSENCE = re.compile(r"v\W?l\W?a\b|limited access")

PAGES_BEFORE_A_DOUBTFUL_START = 7
"""How far back a count looks for more signs that the day began where it seems to."""


@dataclass(frozen=True, kw_only=True)
class Options:
    """The flags. Each one that is given overrides what the thread shows."""

    players_file: Path | None = None
    moderators: Sequence[str] = ()
    first: str | None = None
    last: str | None = None
    day: int | None = None
    style: Style = "relaxed"
    audit: bool = False
    fresh: bool = False

    @property
    def infers(self) -> bool:
        """Whether the players or the day are taken from the thread."""
        return not self.players_file or self.day is not None


class Count:
    """One day's count, with the thread and the inferences that it rests on."""

    def __init__(self, thread: Thread, options: Options, players: PlayerList | None = None) -> None:
        """Count a thread. `players` overrides the living that it shows."""
        self.options, self.given_players = options, players
        wanted = thread.between(options.first, options.last)
        self.whole_thread = thread
        self.thread = replace(thread, posts=thread.posts[: wanted.stop])
        listed = [name for slot in players.slots for name in slot] if players else []
        self.game = infer_game(self.thread, options.moderators, listed)
        self.today = _choose_day(self.game, options, wanted.start)
        self.span = wanted
        """The indexes of the posts to count."""
        if options.infers:
            start = wanted.start if options.first else self.today.span.start
            self.span = range(start, self.today.span.voting_stop)
        self.day = self.new_day(self.today)
        self.day.assume = NameLearner(self.game.record, self.day).assume
        # Where the players are only those who have posted, the majority may be too low.
        stops = bool(players) or self.today.size_known
        for _ in self.read(self.day, self.today, self.span):
            if self.day.hammer and stops:
                break

    def new_day(self, inferred: InferredDay) -> Day:
        """Return an empty count for one of the game's days."""
        players, moderators = self.given_players, self.options.moderators
        if not players:
            players = PlayerList([*inferred.players.slots, *inferred.died_by_day])
        if not players.slots:
            raise InputError("the thread shows no players yet; list them in a file with --players")
        if self.options.infers:
            moderators = list(self.game.record.moderators)
        return Day(players, moderators, self.whole_thread.authors, self.options.style)

    def read(self, day: Day, inferred: InferredDay, span: range) -> Iterator[int]:
        """Count the posts one by one, and yield each one's index."""
        deaths = {} if self.given_players else inferred.died_by_day
        for at in span:
            day.read_post(self.thread.posts[at])
            notice = self.game.record.notices.get(at)
            if notice and notice.resets_votes and self.options.infers:
                day.reset_votes()
            for names, died in deaths.items():
                if at == max(died, span.start):
                    day.remove(day.names.index(names[0]))
            yield at

    @property
    def is_final(self) -> bool:
        """Whether the moderator has ended the day, or a certain hammer has."""
        ended = self.today.span.ended is not None or self.today is not self.game.days[-1]
        return ended or bool(self.day.hammer and not self.hammer_doubts)

    @property
    def number(self) -> str | None:
        """This count's number, as in 2.5, following on from the moderator's counts."""
        notices = self.game.record.notices_in(self.span.start, self.span.stop)
        numbers = [notice.count_number for _, notice in notices if notice.count]
        last = numbers[-1] if numbers and numbers[-1] is not None else len(numbers)
        return f"{self.today.span.number}.{last + 1}" if self.today.span.numbered else None

    @cached_property
    def word(self) -> Literal["lynch", "eliminate"]:
        """The moderator's word for an elimination, going by their posts of the day."""
        notices = self.game.record.notices_in(self.today.span.since, self.span.stop)
        said = " ".join(self.thread.posts[at].html for at, _ in notices).lower()
        return "eliminate" if notices and said.count("lynch") <= said.count("elim") else "lynch"

    def away(self, now: datetime) -> list[tuple[str, datetime | None]]:
        """Return the living players who are away or about to be, and until when."""
        slots = [self.day.roster.slots[seat].names for seat in self.day.tally.weights]
        # Reading every post for a notice would take longer than the count itself.
        posts = [
            post if _ABSENCE.search(post.html.lower()) else replace(post, html="")
            for post in self.thread.posts
        ]
        report = ActivityReport(Thread(posts), slots, self.today, timedelta.max, now)
        coming = ((player.name, player.coming_absences(report.now)) for player in report.players)
        return [(name, absences[0].until) for name, absences in coming if absences]

    @cached_property
    def has_mafiascum_tags(self) -> bool:
        """Whether the thread's board has MafiaScum's tags, going by those in its latest posts."""
        signs = 'class="bbvote"', 'class="countdown"', "<fieldset"
        return any(sign in post.html for post in self.thread.posts[-200:] for sign in signs)

    @cached_property
    def hammer_doubts(self) -> list[Uncertainty]:
        """The reasons to doubt the hammer. Empty if it is certain, or there is none."""
        if not (hammer := self.day.hammer):
            return []
        found = uncertainties(self.day)
        if not self.given_players and self.today.doubts:
            found.append(Uncertainty("the living players are a guess", []))
        at = self.thread.posts.index(hammer.post)
        later = self.game.record.notices_in(at, self.game.day_at(at).span.voting_stop)
        for index, count in [(n, notice.count) for n, notice in later if notice.count][-1:]:
            posted = posted_votes(count, self.day)
            shown = list(posted.votes.values())
            goes_on = any(on is not None for on in shown) and not posted.unknown
            if goes_on and shown.count(hammer.candidate) < self.day.tally.threshold:
                reason = "the moderator's later count shows no such majority"
                found.append(Uncertainty(reason, [self.thread.posts[index]]))
        return found


def make_count(sources: Sequence[str], options: Options) -> Count:
    """Read the sources, as far back as the options need, and count."""
    whole = options.audit or not (options.infers or options.first)
    enough = None if whole else lambda thread: _is_enough(thread, options)
    thread = load_thread(sources, options.last, enough=enough, fresh=options.fresh)
    players = load_players(options.players_file, thread) if options.players_file else None
    return Count(thread, options, players)


def _choose_day(game: InferredGame, options: Options, first: int) -> InferredDay:
    if options.day is None:
        if options.infers and not options.first:
            return next((day for day in reversed(game.days) if day.players.slots), game.days[-1])
        # A post from the night before stands for the day that follows.
        day = game.day_at(first)
        later = game.days[game.days.index(day) + 1 :]
        return later[0] if later and first >= day.span.voting_stop else day
    if found := [day for day in game.days if day.span.number == options.day]:
        return found[-1]
    numbers = ", ".join(str(day.span.number) for day in game.days)
    raise InputError(
        f"--day {options.day}: the days that the thread shows are {numbers};"
        " give the day's first post with --from"
    )


def _is_enough(last_pages: Thread, options: Options) -> bool:
    """Return whether a thread's last pages hold the day's start, and show who is alive."""
    if options.first and not last_pages.reaches_back_to(options.first):
        return False
    if not options.infers:
        return True
    game = infer_game(last_pages, options.moderators)
    try:
        day = _choose_day(game, options, last_pages.between(options.first, None).start)
    except InputError:
        return False
    days_before = game.days.index(day)  # the first lacks its start
    if not (day.span.numbered and days_before):
        return False
    if days_before > 1 or day.sure:
        return True
    # Earlier pages often name a doubtful player, but seldom move a doubtful start.
    page_size = len(last_pages.first_page.posts) if last_pages.first_page else 0
    return not day.doubts and day.span.start >= PAGES_BEFORE_A_DOUBTFUL_START * page_size
