"""Finds signs that a count was given the wrong players, or too few pages."""

from collections.abc import Iterator

from modbot.counting.day import Day
from modbot.counting.thread import USE_THE_ID, Thread
from parsers.names import Roster, Slot
from parsers.player_list import PlayerList


def warnings(players: PlayerList, thread: Thread, day: Day, first: str | None) -> Iterator[str]:
    """Yield each warning as a sentence. `first` is the value of `--from`."""
    if first and thread.begins_after(first):
        yield f"--from {first} is before the first post here, {thread.posts[0].id}. {USE_THE_ID}."
    for title in players.titles:
        yield f"{title!r} in the players file was taken for a heading."
    for line in players.dead_lines:
        yield f"{line!r} in the players file was taken to be dead."
    if silent := list(_silent_players(thread, day)):
        yield f"counted as players, but with no post here: {', '.join(silent)}."
    if missing := thread.missing_pages:
        more = f" and {len(missing) - 1} more" if missing[1:] else ""
        yield f"the thread lacks page {missing[0]}{more}, so votes may be missing."
    for post, reason in day.skipped:
        yield f"post {post.id!r} was skipped: {reason}."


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
