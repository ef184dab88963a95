"""Signs that a count was given the wrong players. One line too many changes the threshold."""

from collections.abc import Iterator

from modbot.counting.day import Day
from modbot.counting.thread import Thread
from parsers.names import Roster, Slot
from parsers.roster import PlayerList


def warnings(players: PlayerList, thread: Thread, day: Day) -> Iterator[str]:
    for title in players.titles:
        yield f"{title!r} in the players file was taken for a heading."
    seats = {post.author: day.seat_of(post.author) for post in thread.posts}
    strangers = [author for author, seat in seats.items() if seat is None]
    lookalikes = Roster(Slot(at, (author,)) for at, author in enumerate(strangers))
    for seat in sorted(set(range(len(day.names))) - set(seats.values())):
        match = lookalikes.match(day.names[seat])
        hint = f" Did you mean {strangers[match.seats[0]]!r}?" if match.seats and match.sure else ""
        yield f"{day.names[seat]!r} is counted as a player, but has no post here.{hint}"
    for post, reason in day.skipped:
        yield f"post {post.id!r} was skipped: {reason}."
