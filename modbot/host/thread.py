"""What each post in the thread means for the game."""

import logging
import sqlite3
from dataclasses import replace

from modbot.forums.protocol import Member, Rereading
from modbot.host import activity, conduct, opening, ordering, replacement, synths, voting
from modbot.host import events as ev
from modbot.host.faults import log_fault
from modbot.host.outgoing import Rank, Reply, unpack
from modbot.host.references import reference_in
from modbot.host.seating import Occupant
from modbot.host.table import Table
from modbot.store.posts import Seen
from parsers.body import own_text
from parsers.errors import ParseError
from parsers.posts import Post
from parsers.requests import Requests, read_requests

log = logging.getLogger(__name__)

LONGEST_SIGN_UP = 200


def take_post(table: Table, thread: str, post: Post) -> None:
    """A post that cannot be read is set aside and reported, and the rest go on."""
    post = post if post.time else replace(post, time=table.now)
    try:
        with table.transaction():
            if seen := table.store.posts.get(table.id, post.id):
                if table.playing:
                    conduct.check_again(table, post, seen)
            else:
                _take_new(table, thread, post)
    except sqlite3.Error:
        raise
    except ParseError as error:
        _set_aside(table, thread, post, str(error))
    except Exception as error:
        log_fault(f"{table.id}: post {post.id}", error)
        _set_aside(table, thread, post, "a fault in modbot")


def take_rereading(table: Table, thread: str, rereading: Rereading) -> None:
    for post in rereading.posts:
        # A neighbour that is newer than the last reading must wait its turn.
        overdue = post.time and table.read_to and post.time < table.read_to
        if overdue or table.store.posts.get(table.id, post.id):
            take_post(table, thread, post)
    for post_id, remover in rereading.gone.items():
        conduct.check_gone(table, post_id, remover)


def find_strays(table: Table, thread: str, posts: list[Post]) -> None:
    """Posts of the bot's that this database never sent mean that it is not the latest."""
    strays = []
    for post in posts:
        reference = reference_in(post.html) if post.author_id == table.bot.id else None
        if reference is None or table.store.posts.get(table.id, post.id):
            continue
        parcel = table.store.outbox.by_reference(reference)
        if parcel is None or not parcel.tries:
            strays.append(table.link(thread, post.id))
        if parcel and not parcel.tries:
            table.store.outbox.launch(parcel.number, table.now)
    if fresh := tuple(url for url in strays if url not in table.record.known_strays):
        table.note(ev.StraysFound(fresh))
        log.warning("%s: paused, as this database never sent %s", table.id, " ".join(fresh))
        table.alarms.append("paused over posts that the database lacks; see `modbot status`")


def _take_new(table: Table, thread: str, post: Post) -> None:
    assert post.time
    assert table.record.founded
    if post.id == table.settings.from_post and not table.seats:
        opening.adopt(table, post)
    author = _author(table, post)
    staff = author is None and (post.staff or table.is_staff(post.author_id))
    # What was posted before the bot took the game on is read for votes, and judged by no one.
    judged = table.playing and post.time >= (table.record.seating.since or post.time) and not staff
    seen = _remember(table, thread, post, watched=judged and bool(author and not author.synth))
    if table.record.over or (author is None and post.author_id == table.bot.id):
        return
    requests = read_requests(post.html)
    if author is None and _signs_up(table, post, requests):
        return
    if not table.playing or staff:
        return
    if judged and not (author and author.synth):
        conduct.check_new(table, author, post, seen)
    if author:
        _hear(table, author, post, requests, judged=judged)
    if table.record.public.phase.kind != "pregame" and (vote := voting.read(table, author, post)):
        voting.take_vote(table, author, post, vote)
    # After the vote, or a reveal would add its weight to the wagon that the post leaves.
    if author:
        ordering.take_from_thread(table, author, post, requests)


def _signs_up(table: Table, post: Post, requests: Requests) -> bool:
    """Returns whether that is all there is to the post, which is then no offence."""
    if not (requests.signup and post.author_id) or table.is_staff(post.author_id):
        return False
    if table.seats or not table.settings.from_post:
        opening.sign_up(table, Member(post.author_id, post.author), requests.signup)
    insider = post.author_id in table.record.seating.insiders
    return not insider and len(own_text(post.html)) <= LONGEST_SIGN_UP


def _hear(table: Table, author: Occupant, post: Post, requests: Requests, *, judged: bool) -> None:
    assert post.time
    table.note(ev.Spoke(author.seat), post.time, post.id)
    if not author.synth and post.author.casefold() != author.name.casefold():
        # Votes will now use the new name, which could otherwise pass for another player's.
        table.post("renamed", Rank.COUNT, old=author.name, new=post.author)
        table.note(ev.Renamed(author.seat, post.author), post.time)
    if author not in table.living or author.left or author.synth or not judged:
        return
    replacement.welcome_back(table, author)
    synths.overhear(table, author, post)
    if requests.count and not table.record.since_count.asked:
        table.note(ev.CountAsked(), post.time, post.id)
    if requests.absence:
        activity.declare_absence(table, author, requests.absence, post.time)
    if requests.for_moderator:
        # Text that must go when its post is deleted cannot be copied into a message.
        text = None if table.traits.forgets_deleted else requests.for_moderator
        table.tell_moderators("forward", name=author.name, text=text, url=table.url(post.id))


def _author(table: Table, post: Post) -> Occupant | None:
    """By account, never by name. The bot's post is a synth's if it was sent as one."""
    if post.author_id != table.bot.id:
        return table.record.seating.occupant(post.author_id)
    reference = reference_in(post.html)
    parcel = table.store.outbox.by_reference(reference) if reference else None
    if parcel and isinstance(item := unpack(parcel), Reply) and item.speaker is not None:
        speaker = table.seats[item.speaker]
        return speaker if speaker.synth else None
    return None


def _remember(table: Table, thread: str, post: Post, *, watched: bool) -> Seen:
    assert post.time
    seen = Seen(
        id=post.id,
        thread=thread,
        url=table.link(thread, post.id),
        author=post.author,
        author_id=post.author_id,
        time=post.time,
        # Only what is reread can be erased when it is deleted.
        html=post.html if watched else "",
        noticed=post.edited,
        watched=watched,
    )
    table.store.posts.add(table.id, seen)
    return seen


def _set_aside(table: Table, thread: str, post: Post, why: str) -> None:
    assert post.time
    if not table.store.posts.get(table.id, post.id):
        _remember(table, thread, post, watched=False)
        author = table.record.seating.occupant(post.author_id)
        voting_now = table.playing and table.record.public.stage.voting
        if author and voting_now and author in table.living and table.sitting.runs_at(post.time):
            voting.doubt(table, author, post, "", ())
    if table.first_time("unreadable", post.id):
        log.warning("%s: post %s was set aside: %s", table.id, post.id, why)
        table.tell_moderators("unreadable", author=post.author, url=table.url(post.id), why=why)
