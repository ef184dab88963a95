"""Finds signs that a count was given the wrong players, the wrong day, or too few pages."""

from collections.abc import Iterator

from modbot.counting.count import Count
from modbot.counting.day import Day
from modbot.counting.findings import open_questions
from modbot.counting.thread import USE_THE_ID, Thread
from parsers.names import Roster, Slot
from parsers.player_list import PlayerList
from parsers.spelling import did_you_mean


def warnings(count: Count) -> Iterator[str]:
    """Yield each warning as a sentence."""
    thread, first = count.whole_thread, count.options.first
    if first and thread.begins_after(first):
        yield f"--from {first} is before the first post here, {thread.posts[0].id}. {USE_THE_ID}."
    if count.options.infers:
        yield from _silent_moderators(count)
        yield from (f"unsure: {question}." for question in open_questions(count))
    else:
        yield from _later_day(count)
    if count.given_players:
        yield from _about_the_list(count.given_players, thread, count.day)
        yield from _disagreement(count)
    yield from _about_the_pages(thread)
    for post, reason in count.day.skipped:
        yield f"post {post.id!r} was skipped: {reason}."


def _silent_moderators(count: Count) -> Iterator[str]:
    authors = count.thread.authors
    for name, evidence in count.game.record.moderators.items():
        if evidence is None and name not in authors:
            guess = did_you_mean(name, authors)
            hint = f"; did you mean {guess!r}?" if guess else "."
            yield f"--moderator {name!r} has no post here{hint}"


def _later_day(count: Count) -> Iterator[str]:
    later = count.game.days[count.game.days.index(count.today) + 1 :]
    starts = [(day.span.number, count.thread.posts[day.span.start].id) for day in later]
    if starts:
        days = ", and ".join(
            f"day {n} at post {post}" for n, post in dict([starts[0], starts[-1]]).items()
        )
        yield (
            f"the thread goes on into {days}. To count day {starts[-1][0]}, give"
            f" --from {starts[-1][1]} and today's players, or leave out --players."
        )


def _disagreement(count: Count) -> Iterator[str]:
    """Yield how the living, as the moderator shows them, differ from the players file."""
    today, day = count.today, count.day
    if today.evidence is None or not today.size_known:
        return
    shown = today.players.slots
    seats = {day.seat_of(name) for slot in shown for name in slot}
    extra = [name for seat, name in enumerate(day.names) if seat not in seats]
    missing = [slot[0] for slot in shown if all(day.seat_of(name) is None for name in slot)]
    posted = set(count.thread.authors)
    if len(shown) == len(day.names) and not posted.intersection(missing):
        return  # the moderator only spells a silent player's name in another way
    text = (
        f"the moderator's post {count.thread.posts[today.evidence].id} shows {len(shown)} alive"
        f" (a majority of {len(shown) // 2 + 1}), and the players file has {len(day.names)}."
    )
    text += f" Only in the file: {', '.join(map(repr, extra))}." if extra else ""
    yield text + (f" Not in the file: {', '.join(map(repr, missing))}." if missing else "")


def _about_the_list(players: PlayerList, thread: Thread, day: Day) -> Iterator[str]:
    for title in players.titles:
        yield f"{title!r} in the players file was taken for a heading."
    for line in players.dead_lines:
        yield f"{line!r} in the players file was taken to be dead."
    if silent := list(_silent_players(thread, day)):
        yield f"counted as players, but with no post here: {', '.join(silent)}."


def _about_the_pages(thread: Thread) -> Iterator[str]:
    if missing := thread.missing_pages:
        more = f" and {len(missing) - 1} more" if missing[1:] else ""
        yield f"the thread lacks page {missing[0]}{more}, so votes may be missing."
    if thread.unsaved_pages:
        yield f"the thread has {thread.unsaved_pages} more page(s) after the last one here."
    if thread.filtered:
        yield "a saved page shows only some members' posts, so votes may be missing."
    if thread.changed:
        yield f"edited since modbot last read them: posts {', '.join(thread.changed)}."


def _silent_players(thread: Thread, day: Day) -> Iterator[str]:
    """Yield the players with no post. Each may be a typo, and each raises the threshold."""
    posting = set(map(day.seat_of, thread.authors))
    strangers = [author for author in thread.authors if day.seat_of(author) is None]
    lookalikes = Roster(Slot(at, (author,)) for at, author in enumerate(strangers))
    for seat, name in enumerate(day.names):
        if seat not in posting:
            match = lookalikes.match(name)
            guess = strangers[match.seats[0]] if match.sure and match.seats else None
            yield f"{name!r} (did you mean {guess!r}?)" if guess else repr(name)
