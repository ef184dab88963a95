"""Describes a running game for `modbot init --from`, and says what its file cannot carry over."""

from collections.abc import Iterator
from datetime import datetime

from modbot.counting.count import Count
from modbot.counting.deadline import find_deadline
from modbot.counting.findings import open_questions
from modbot.engine.tally import NO_LYNCH
from modbot.errors import InputError
from modbot.forums.registry import FORUM_KINDS, ForumKind
from modbot.gamefile.starter import RunningGame
from parsers.errors import ParseError


def running_game(count: Count, url: str) -> RunningGame:
    """Return what the game file says of the game at an address."""
    today, moderators = count.today, list(count.game.record.moderators)
    if today.span.game_ended is not None:
        last = count.thread.posts[today.span.game_ended].id
        raise InputError(f"{url}: the game seems to have ended at post {last}")
    if today.unnamed:
        raise InputError(
            f"{url}: the thread does not name every living player yet; write the file with"
            " `modbot init --setup manual`, and fill in thread, players and from_post"
        )
    kind = _hosting_kind(count, url)
    return RunningGame(
        forum=kind.id,
        thread=_thread_address(kind, url, count.thread.address),
        moderators=moderators,
        slots=today.players.slots,
        day=today.span.number,
        first_post=count.thread.posts[count.span.start].id,
        deadline=_deadline(count),
        word=count.word,
    )


def reminders(count: Count, now: datetime) -> Iterator[str]:
    """Yield what the moderator must check, or do once the bot runs."""
    yield from (f"Unsure: {question.partition(';')[0]}." for question in open_questions(count))
    if count.is_final:
        yield "This day is over. Run this again once the next day has begun."
    elif count.day.hammer:
        yield "The votes may make a hammer already. If they do, the bot will lock the thread."
    day = count.day
    for voter, target in day.tally.votes.items():
        name, author = day.names[voter], day.standing[voter].author
        if author != name:  # the bot reads only the posts of those who hold a seat
            voted = "no lynch" if target == NO_LYNCH else day.names[target]
            yield (
                f"{name}'s vote was cast by {author}, so the bot will not see it. Once it"
                f" runs, send: vote {name} for {voted}"
            )
    for name, _ in count.away(now):
        yield f"The bot will not know of {name}'s V/LA. Once it runs, have them announce it again."
    if not _deadline(count):
        yield "Write today's deadline as from_deadline, or the day gets its full length again."
    yield "Write the game's title as name, since it heads the bot's posts and messages."
    yield "Set the length of later days and nights under [rules]."


def _deadline(count: Count) -> datetime | None:
    deadline = find_deadline(count.today, count.thread)
    return deadline.moment if deadline else None


def _hosting_kind(count: Count, url: str) -> ForumKind:
    kind = next((kind for kind in FORUM_KINDS.values() if kind.owns_url(url)), None)
    if not kind and any("viewtopic.php" in link for link in count.thread.links.values()):
        kind = FORUM_KINDS["phpbb"]
    if not url.lower().startswith(("http://", "https://")):
        raise InputError(f"{url}: the bot must post in the thread, so give --from its address")
    if not (kind and kind.connect):
        raise InputError(f"{url}: modbot can count this thread, but hosts only on phpBB and Reddit")
    return kind


def _thread_address(kind: ForumKind, pasted: str, first_page: str | None) -> str:
    """Return the thread's own address, without the page, post or session that was pasted."""
    try:
        thread = kind.thread_id(first_page or pasted)
    except ParseError:
        raise InputError(f"{pasted}: this names a post; give the topic's own address") from None
    return (
        f"{kind.site_url(pasted).rstrip('/')}/viewtopic.php?t={thread}" if kind.site_url else pasted
    )
