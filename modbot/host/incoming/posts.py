"""Reads each new post in the game's thread, and passes on what it means for the game."""

import logging
from dataclasses import replace

from modbot.forums.protocol import Member, RereadPosts
from modbot.host.bugs import survive
from modbot.host.flow import absences, mod_inbox, prods, remarks, replacements, signups
from modbot.host.game import HostedGame
from modbot.host.incoming import violations
from modbot.host.incoming.requests import answer_questions, ask_to_confirm_leaving
from modbot.host.moves import orders, votes
from modbot.host.state import events as ev
from modbot.host.state.outbox import Priority, Reply, unpack
from modbot.host.state.references import reference_in, stamp_in
from modbot.host.state.seating import Player
from modbot.host.state.stamps import speaker_of
from modbot.store.posts import StoredPost
from parsers.errors import ParseError
from parsers.posts import Post
from parsers.requests import MAX_SIGN_UP, Requests, beyond_notice, read_requests
from parsers.spelling import account_key

log = logging.getLogger(__name__)


def take_post(game: HostedGame, thread: str, post: Post) -> None:
    """Take in a new post, or check a known one for edits. An unreadable one is reported."""
    post = post if post.time else replace(post, time=game.now)
    try:
        with game.log.transaction():
            if not (stored := game.store.posts.get(game.id, post.id)):
                _take_new(game, thread, post)
            elif game.state.playing:
                violations.check_for_edit(game, post, stored)
    except ParseError as error:
        _set_aside(game, thread, post, str(error))
    except Exception as error:
        survive(f"{game.id}: post {post.id}", error)
        _set_aside(game, thread, post, "a fault in modbot")


def take_reread_posts(game: HostedGame, thread: str, reread: RereadPosts) -> None:
    """Check older posts for edits and deletions, and take in any that the polls have missed."""
    read_to = game.polling.read_to
    for post in reread.posts:
        # A neighbour that is newer than the last poll must wait for the next.
        missed = post.time and read_to and post.time < read_to
        if missed or game.store.posts.get(game.id, post.id):
            take_post(game, thread, post)
    for post_id, remover in reread.gone.items():
        violations.check_deletion(game, post_id, remover)


def pass_over(game: HostedGame, thread: str, post: Post) -> bool:
    """Store a void post, which counts only as activity, and return whether it was new."""
    if is_new := not game.store.posts.get(game.id, post.id):
        _store(game, thread, replace(post, time=post.time or game.now), watched=False)
        if author := game.state.seating.player(post.author_id):
            game.log.append(ev.PlayerPosted(author.seat), post.time, post.id)
    return is_new


def _take_new(game: HostedGame, thread: str, post: Post) -> None:
    assert post.time
    state = game.state
    if post.id == game.settings.from_post and not state.seats:
        signups.adopt(game, post)
    author = _author(game, post)
    staff = author is None and (post.staff or game.is_staff(post.author_id))
    # A post from before the bot took the game on is read for votes, but breaks no rule.
    judged = state.playing and post.time >= (state.seating.since or post.time) and not staff
    stored = _store(game, thread, post, watched=judged and bool(author and not author.synth))
    if state.over or (author is None and post.author_id == game.messenger.bot.id):
        return
    requests = read_requests(post.html)
    if author is None and _take_sign_up(game, post, requests):
        return
    if not state.playing or staff:
        return
    if judged and not (state.catch_up or (author and author.synth)):
        violations.check_new(game, author, post, stored)
    if author:
        _take_activity(game, author, post, requests, judged=judged)
    if state.public.phase.kind != "pregame" and (vote := votes.vote_in(state, author, post)):
        votes.take_vote(game, author, post, vote)
    elif author and state.public.stage.voting and state.stage.runs_at(post.time):
        votes.reconsider_doubt(game, author)
    # After the vote, or a reveal would add its weight to the wagon that the post leaves.
    if author:
        orders.take_from_post(game, author, post, requests)


def _take_sign_up(game: HostedGame, post: Post, requests: Requests) -> bool:
    """Act on an outsider's /in or /out. Return whether that is all of the post, so no violation."""
    if not (requests.signup and post.author_id) or game.is_staff(post.author_id):
        return False
    if game.state.seats or not game.settings.from_post:
        signups.sign_up(game, Member(post.author_id, post.author), requests.signup)
    has_played = post.author_id in game.state.seating.ever_seated
    return not has_played and len(requests.words) <= MAX_SIGN_UP


def _take_activity(
    game: HostedGame, author: Player, post: Post, requests: Requests, *, judged: bool
) -> None:
    """Record that a player has posted, and act on what the post asks of the moderator."""
    assert post.time
    game.log.append(ev.PlayerPosted(author.seat), post.time, post.id)
    if not author.synth and account_key(post.author) != account_key(author.name):
        # Votes will now use the new name, which could otherwise pass for another player's.
        game.messenger.post("renamed", Priority.COUNT, old=author.name, new=post.author)
        game.log.append(ev.Renamed(author.seat, post.author), post.time)
    if author not in game.state.living or author.left or author.synth or not judged:
        return
    replacements.welcome_back(game, author)
    remarks.read_post(game, author, post)
    if requests.count and not game.state.since_count.asked:
        game.log.append(ev.CountAsked(), post.time, post.id)
    _take_notes(game, author, post, requests)


def _take_notes(game: HostedGame, author: Player, post: Post, requests: Requests) -> None:
    """Deal with what a post tells or asks the moderator, and pass on what the bot cannot."""
    assert post.time
    note = requests.for_moderator
    span = absences.take_absence(game, author, requests.words, post.time, private=False)
    if requests.prod:
        prods.answer_prod_request(game, author)
    if note and span:
        note = beyond_notice(note, requests.words[slice(*span)])
    if requests.replace_out:
        ask_to_confirm_leaving(game, author)
    if note and not answer_questions(game, author, note):
        mod_inbox.pass_on_post(game, author, note, post.id)


def _author(game: HostedGame, post: Post) -> Player | None:
    """Return the player who wrote a post, by account. The bot's post may have been a synth's."""
    if post.author_id != game.messenger.bot.id:
        return game.state.seating.player(post.author_id)
    reference = reference_in(post.html)
    row = game.store.outbox.by_reference(reference) if reference else None
    seat = speaker_of(game.state, stamp_in(post.html))
    if row and isinstance(item := unpack(row), Reply):
        seat = item.speaker
    return game.state.seats[seat] if seat is not None and game.state.seats[seat].synth else None


def _store(game: HostedGame, thread: str, post: Post, *, watched: bool) -> StoredPost:
    assert post.time
    stored = StoredPost(
        id=post.id,
        thread=thread,
        url=game.link(thread, post.id),
        author=post.author,
        author_id=post.author_id,
        time=post.time,
        # Only a post that is reread can have its text erased when it is deleted.
        html=post.html if watched else "",
        noticed=post.edited,
        watched=watched,
    )
    game.store.posts.add(game.id, stored)
    return stored


def _set_aside(game: HostedGame, thread: str, post: Post, why: str) -> None:
    """Report a post that cannot be read. It may hold a vote, so it counts as an unclear one."""
    assert post.time
    state = game.state
    if not game.store.posts.get(game.id, post.id):
        _store(game, thread, post, watched=False)
        author = state.seating.player(post.author_id)
        voting = state.playing and state.public.stage.voting and state.stage.runs_at(post.time)
        if author and voting and author in state.living:
            votes.record_doubt(game, author, post, "", ())
    if game.log.first_time("unreadable", post.id):
        log.warning("%s: post %s was set aside: %s", game.id, post.id, why)
        game.messenger.pm_mods("unreadable", author=post.author, url=game.url(post.id), why=why)
