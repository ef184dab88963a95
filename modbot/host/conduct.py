"""Edits, deletions, images and posts out of turn. In doubt, nobody is accused."""

from datetime import timedelta

from modbot.forums.protocol import Member, Remover
from modbot.host import events as ev
from modbot.host.seating import Occupant
from modbot.host.table import Table
from modbot.store.posts import Seen
from parsers.body import fingerprint, full_text, has_media
from parsers.errors import ParseError
from parsers.posts import Post

LONGEST_EVIDENCE = 1500
OFFENCES_BEFORE_PROPOSAL = 3
# Time to finish a post that was begun before the news came.
TYPING = timedelta(minutes=2)
HANDOVER = timedelta(minutes=15)


def _fingerprint(html: str) -> str:
    """Never stored, or a release that reads posts differently would accuse everyone."""
    try:
        return fingerprint(html)
    except ParseError:
        return "unreadable"


def check_new(table: Table, author: Occupant | None, post: Post, seen: Seen) -> None:
    rules = table.settings.rules
    if offence := _spoke_unduly(table, author, seen):
        _flag(table, offence, seen)
    if author is None:
        return
    if not rules.allow_media and (post.attached or has_media(post.html)):
        # An image in a post that staff have edited may be theirs.
        _flag(table, "media", seen, certain=post.editor in (None, post.author))
    if post.edited:
        _flag_edit(table, post, seen, newly_noticed=True)


def check_again(table: Table, post: Post, seen: Seen) -> None:
    if not seen.watched or (
        post.html == (seen.latest or seen.html) and post.edited == seen.noticed
    ):
        return
    newly_noticed = post.edited and not seen.noticed
    if newly_noticed or _fingerprint(post.html) != _fingerprint(seen.latest or seen.html):
        noticed = post.edited or seen.noticed
        table.store.posts.changed(table.id, post.id, post.html, noticed=noticed)
        _flag_edit(table, post, seen, newly_noticed=newly_noticed)
        if table.settings.rules.allow_edits and not table.settings.rules.allow_media:
            _check_added_media(table, post, seen)


def check_gone(table: Table, post: str, remover: Remover) -> None:
    seen = table.store.posts.get(table.id, post)
    if not (seen and seen.watched):
        return
    table.store.posts.gone(table.id, post, erase=table.traits.forgets_deleted)
    if remover == "staff":
        table.tell_moderators("staff_change", author=seen.author, url=seen.url, editor=None)
    elif not _may_change(table, seen):
        _flag(table, "deletion", seen, certain=remover == "author")


def evidence(html: str | None) -> str | None:
    if html is None:
        return None
    try:
        text = full_text(html)
    except ParseError as error:
        return f"(unreadable: {error})"
    return text if len(text) <= LONGEST_EVIDENCE else text[:LONGEST_EVIDENCE] + " …"


def _spoke_unduly(table: Table, author: Occupant | None, seen: Seen) -> ev.Offence | None:
    public, sitting, rules = table.record.public, table.sitting, table.settings.rules
    if public.phase.kind == "pregame" or not sitting.opened or seen.time <= sitting.opened:
        return None
    if sitting.taken_back:
        return None
    if author is None:
        return None if rules.allow_outsider_posts or _just_left(table, seen) else "outsider"
    if public.stage.name == "twilight":
        return None
    if author.seat not in public.living:
        told = author.silenced and seen.time > author.silenced + TYPING
        return "dead" if told and not rules.allow_dead_posts else None
    if public.phase.kind == "night":
        return None if rules.allow_night_posts else "night"
    if public.stage.floor == "living" or author.seat == public.accused:
        return None
    assert sitting.deadline
    grace = min(TYPING, (sitting.deadline - sitting.opened) / 4)
    return "out of turn" if sitting.opened + grace < seen.time < sitting.deadline else None


def _just_left(table: Table, seen: Seen) -> bool:
    return any(
        one.earlier and one.earlier[-1].id == seen.author_id and seen.time < one.sat + HANDOVER
        for one in table.seats
    )


def _may_change(table: Table, seen: Seen) -> bool:
    """A post from before edits were forbidden may have been changed while they were allowed."""
    forbidden_since = table.record.amended.get("allow_edits", seen.time)
    return table.settings.rules.allow_edits or seen.time < forbidden_since


def _flag_edit(table: Table, post: Post, seen: Seen, *, newly_noticed: bool) -> None:
    if _may_change(table, seen):
        return
    if newly_noticed and post.editor not in (None, post.author):
        table.tell_moderators("staff_change", author=seen.author, url=seen.url, editor=post.editor)
        return
    signed = newly_noticed and post.editor == post.author
    _flag(table, "edit", seen, certain=signed or not table.traits.staff_edit_silently)


def _check_added_media(table: Table, post: Post, seen: Seen) -> None:
    if has_media(post.html) and not has_media(seen.latest or seen.html):
        _flag(table, "media", seen, certain=not table.traits.staff_edit_silently)


def _flag(table: Table, offence: ev.Offence, seen: Seen, *, certain: bool = True) -> None:
    author = table.record.seating.occupant(seen.author_id)
    table.note(
        ev.Flagged(offence, seen.author, author.seat if author else None, certain), post=seen.id
    )
    facts = {"offence": offence, "certain": certain, "url": seen.url}
    if seen.author_id:
        table.tell(Member(seen.author_id, seen.author), "violation", **facts)
    # Text that must go when its post is deleted cannot be copied into a message.
    kept = None if table.traits.forgets_deleted else table.store.posts.get(table.id, seen.id)
    repeat = author and certain and author.offences >= OFFENCES_BEFORE_PROPOSAL
    table.tell_moderators(
        "violation",
        author=seen.author,
        before=kept and evidence(kept.html),
        after=kept and evidence(kept.latest),
        offences=author.offences if author and repeat and author in table.living else None,
        **facts,
    )
