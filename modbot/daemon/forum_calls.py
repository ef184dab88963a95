"""Turns an outbox item into the forum call that sends it, or that looks for it."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial

from modbot.forums import protocol
from modbot.forums.protocol import Forum, Member, Posted
from modbot.host import subjects
from modbot.host.game import HostedGame
from modbot.host.outgoing import opening_post
from modbot.host.state import events as ev
from modbot.host.state import outbox, stamps
from modbot.host.state.game_state import GameState
from modbot.host.state.outbox import Edit, Item, Lock, OutgoingPM, PostItem, Reply
from modbot.host.state.private_topics import PrivateTopic
from modbot.host.state.references import hidden
from modbot.store.outbox import OutboxRow

LOOK_BACK = timedelta(minutes=10)

Found = Posted | bool | None


def recipient(state: GameState, pm: OutgoingPM) -> Member:
    return state.seats[pm.to].member if isinstance(pm.to, int) else pm.to


def private_topic(state: GameState, item: Item) -> PrivateTopic | None:
    """Return the private topic that a reply or an edit would write in, if any."""
    if isinstance(item, Edit):
        return state.topics.by_id.get(_edited_post(state, item).thread)
    return state.topics.by_id.get(item.thread or "") if isinstance(item, Reply) else None


def send_call(
    game: HostedGame, row: OutboxRow, item: Item, forum: Forum
) -> Callable[[], Posted | None]:
    """Return the call that sends an item. It runs on the worker, which may not touch the game."""
    state, messenger = game.state, game.messenger
    if topic := private_topic(state, item):
        # A late post may still go into a topic that the game's end has made public.
        is_safe = state.over if topic.released else topic.readers is not None
        if not is_safe:
            raise protocol.NeedsHumanError("the forum has not confirmed that its topic is private")
    match item:
        case outbox.NewPrivateTopic():
            text = _final_text(game, item, row.reference)
            section = game.settings.private_section or ""
            return partial(forum.start_private_topic, section, item.title, text)
        case outbox.SetReaders():
            return partial(forum.set_readers, item.topic, item.readers)
        case outbox.ReleaseTopic():
            return partial(forum.release_topic, item.topic)
        case outbox.NewThread():
            text = _final_text(game, item, row.reference)
            return partial(forum.start_thread, game.settings.section or "", item.title, text)
        case Reply():
            text = _final_text(game, item, row.reference)
            # The thread's title changes only after this post, so the default subject is stale.
            starts_phase = item.label and item.label.startswith("start of ")
            subject = opening_post.title(game) if starts_phase else None
            return partial(forum.reply, _thread(state, item), text, pin=item.pin, subject=subject)
        case Edit():
            post = _edited_post(state, item)
            text = _final_text(game, item, post.reference)
            return partial(forum.edit, post.thread, post.post, text, title=item.title)
        case Lock():
            return partial(forum.set_locked, _thread(state, item), item.locked)
        case OutgoingPM():
            heading = ""
            if subjects.names_game(item.subject, game.settings):
                # Some forums show no subject, and the reader may be in several games.
                shown = game.traits.shows_subjects
                heading = messenger.render("parts/letterhead", subject_shown=shown)
            text = messenger.fit(f"{heading}\n\n{item.text}".strip())
            subject = item.subject + hidden(row.reference)
            return partial(forum.send, recipient(state, item), subject, text)


def search_call(game: HostedGame, row: OutboxRow, item: Item, forum: Forum) -> Callable[[], Found]:
    """Return the call that looks on the forum for an item that may have been sent."""
    match item:
        case outbox.NewPrivateTopic():
            section = game.settings.private_section or ""
            return partial(forum.find_thread, section, hidden(row.reference))
        case outbox.NewThread():
            section = game.settings.section or ""
            return partial(_either_form, row, partial(forum.find_thread, section))
        case Reply():
            thread, since = _thread(game.state, item), row.queued - LOOK_BACK
            return lambda: _either_form(row, lambda text: forum.find_reply(thread, text, since))
        case OutgoingPM():
            return partial(_either_form, row, forum.was_sent)
    # The other items can be sent twice.
    return lambda: None


def lost_thread_call(game: HostedGame, row: OutboxRow, forum: Forum) -> Callable[[], Posted | None]:
    """Return the call that looks for an earlier copy of a row's thread or private topic."""
    item, settings = outbox.unpack(row), game.settings
    assert isinstance(item, PostItem)
    private = isinstance(item, outbox.NewPrivateTopic)
    section = settings.private_section if private else settings.section
    search, digest = partial(forum.find_thread, section or ""), stamps.digest_of(game.state, item)
    # The opening post loses its stamp when it is edited, but keeps its reference.
    return lambda: search(hidden(row.reference)) or (search(hidden(digest)) if digest else None)


def _edited_post(state: GameState, edit: Edit) -> ev.PostRemembered | ev.TopicPostRemembered:
    return state.topics.posts.get(edit.label) or state.bot_posts[edit.label]


def _either_form(row: OutboxRow, search: Callable[[str], Found]) -> Found:
    """Search for a row's reference as it is hidden now, and as release 1.0 wrote it."""
    return search(hidden(row.reference)) or search(row.reference)


def _final_text(game: HostedGame, item: PostItem | Edit, reference: str) -> str:
    """Return a post as it goes out: with its deadline, fitted to the forum, and its marks."""
    deadline = next((e.deadline for e in item.then if isinstance(e, ev.ClockStarted)), None)
    text = game.messenger.fit(game.messenger.renderer.fill_deadline(item.text, deadline))
    stamp = stamps.stamp_of(game.state, item) if isinstance(item, PostItem) else None
    return f"{text} {hidden(stamp.digits) if stamp else ''}{hidden(reference)}"


def _thread(state: GameState, item: Reply | Lock) -> str:
    thread = item.thread or state.thread
    if thread is None:
        raise protocol.NeedsHumanError("the game has no thread, since its opening post was dropped")
    return thread
