"""Flags edits, deletions, images and posts out of turn. Where it is unsure, it says so."""

from datetime import timedelta

from modbot.forums.protocol import Member, Remover
from modbot.host.flow import mod_inbox
from modbot.host.game import HostedGame
from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState
from modbot.host.state.seating import Player
from modbot.store.posts import StoredPost
from parsers.body import fingerprint, full_text, has_media, quoted_authors
from parsers.errors import ParseError
from parsers.posts import Post

MAX_EVIDENCE = 1500
VIOLATIONS_BEFORE_PROPOSAL = 3
# Time to finish a post that was begun before a death, a change of stage or a replacement.
TYPING_GRACE = timedelta(minutes=2)
REPLACED_GRACE = timedelta(minutes=15)


def check_new(game: HostedGame, author: Player | None, post: Post, stored: StoredPost) -> None:
    """Flag each rule that a new post breaks."""
    if violation := _posted_out_of_turn(game.state, author, stored):
        _flag(game, violation, stored)
    if author is None:
        return
    if not _allowed(game.state, "allow_media", stored) and (post.attached or has_media(post.html)):
        # An image in a post that staff have edited may be theirs.
        _flag(game, "media", stored, certain=post.editor in (None, post.author))
    if post.edited:
        _flag_edit(game, post, stored, newly_noticed=True)


def check_for_edit(game: HostedGame, post: Post, stored: StoredPost) -> None:
    """Compare a post with its stored copy, and flag it if it has changed."""
    rules, before = game.settings.rules, stored.latest or stored.html
    if not stored.watched or (post.html == before and post.edited == stored.noticed):
        return
    newly_noticed = post.edited and not stored.noticed
    if newly_noticed or _differs(before, post.html):
        game.store.posts.changed(game.id, post.id, post.html, noticed=post.edited or stored.noticed)
        _flag_edit(game, post, stored, newly_noticed=newly_noticed)
        check_media = rules.allow_edits and not rules.allow_media
        if check_media and has_media(post.html) and not has_media(before):
            _flag(game, "media", stored, certain=not game.traits.staff_edit_silently)


def check_deletion(game: HostedGame, post: str, remover: Remover) -> None:
    """Flag a deleted post, or tell the moderators that the forum's staff removed it."""
    stored = game.store.posts.get(game.id, post)
    if not (stored and stored.watched):
        return
    game.store.posts.gone(game.id, post, erase=game.traits.forgets_deleted)
    if remover == "staff":
        game.messenger.pm_mods("staff_change", author=stored.author, url=stored.url, editor=None)
    elif not _allowed(game.state, "allow_edits", stored):
        _flag(game, "deletion", stored, certain=remover == "author")


def evidence(html: str | None) -> str | None:
    """Return a post's text, cut short enough to show to the moderator."""
    if html is None:
        return None
    try:
        text = full_text(html)
    except ParseError as error:
        return f"(unreadable: {error})"
    return text if len(text) <= MAX_EVIDENCE else text[:MAX_EVIDENCE] + " …"


def _differs(before: str, after: str) -> bool:
    old, new = (quoted_authors(html, nested=True) for html in (before, after))
    # No name is found in a heading that the board has translated, and that is no edit.
    return (len(old) == len(new) and old != new) or _fingerprint(before) != _fingerprint(after)


def _fingerprint(html: str) -> str:
    # It is never stored, or a release that reads posts differently would accuse everyone.
    try:
        return fingerprint(html)
    except ParseError:
        return "unreadable"


def _posted_out_of_turn(
    state: GameState, author: Player | None, post: StoredPost
) -> ev.Violation | None:
    public, stage = state.public, state.stage
    if public.phase.kind == "pregame" or not stage.opened or post.time <= stage.opened:
        return None
    if stage.undone:
        return None
    if author is None:
        allowed = _allowed(state, "allow_outsider_posts", post) or _just_replaced(state, post)
        return None if allowed else "outsider"
    if public.stage.name == "twilight":
        return None
    if author.seat not in public.living:
        told = author.silenced and post.time > author.silenced + TYPING_GRACE
        return "dead" if told and not _allowed(state, "allow_dead_posts", post) else None
    if public.phase.kind == "night":
        return None if _allowed(state, "allow_night_posts", post) else "night"
    if public.stage.floor == "living" or author.seat == public.accused:
        return None
    assert stage.deadline
    grace = min(TYPING_GRACE, (stage.deadline - stage.opened) / 4)
    return "out of turn" if stage.opened + grace < post.time < stage.deadline else None


def _just_replaced(state: GameState, post: StoredPost) -> bool:
    return any(
        p.earlier and p.earlier[-1].id == post.author_id and post.time < p.sat + REPLACED_GRACE
        for p in state.seats
    )


def _allowed(state: GameState, rule: str, post: StoredPost) -> bool:
    """Return whether an `allow_` rule is on, or was when the post was begun."""
    was_on = post.time < state.rules_changed(rule) + TYPING_GRACE
    return was_on or getattr(state.settings.rules, rule)


def _flag_edit(game: HostedGame, post: Post, stored: StoredPost, *, newly_noticed: bool) -> None:
    if _allowed(game.state, "allow_edits", stored):
        return
    if post.editor not in (None, post.author):
        values = {"author": stored.author, "url": stored.url, "editor": post.editor}
        game.messenger.pm_mods("staff_change", **values)
        return
    by_author = newly_noticed and post.editor == post.author
    _flag(game, "edit", stored, certain=by_author or not game.traits.staff_edit_silently)


def _flag(game: HostedGame, kind: ev.Violation, post: StoredPost, *, certain: bool = True) -> None:
    author = game.state.seating.player(post.author_id)
    seat = author.seat if author else None
    game.log.append(ev.ViolationFlagged(kind, post.author, seat, certain), post=post.id)
    values = {"offence": kind, "certain": certain, "url": post.url}
    if post.author_id:
        game.messenger.pm(Member(post.author_id, post.author), "violation", **values)
    # Text that must be erased when its post is deleted cannot be copied into a PM.
    kept = None if game.traits.forgets_deleted else game.store.posts.get(game.id, post.id)
    so_far = author.offences if author and certain and author in game.state.living else 0
    if author and so_far >= VIOLATIONS_BEFORE_PROPOSAL:
        mod_inbox.open_item(game, "proposal", author, f"{so_far} violations", secret=False)
    game.messenger.pm_mods(
        "violation",
        # An outsider knows no secret and has been warned, so the moderators need do nothing.
        "news" if kind == "outsider" else "today",
        author=post.author,
        before=kept and evidence(kept.html),
        after=kept and evidence(kept.latest),
        offences=so_far if so_far >= VIOLATIONS_BEFORE_PROPOSAL else None,
        **values,
    )
