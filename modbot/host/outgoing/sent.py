"""Records what follows from an outbox item having reached the forum."""

from datetime import datetime

from msgspec.structs import replace

from modbot.forums.protocol import Posted
from modbot.host.game import HostedGame
from modbot.host.outgoing import opening_post
from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState
from modbot.host.state.outbox import Item, NewPrivateTopic, NewThread, PostItem, Priority, Reply
from modbot.host.state.stage import deadline_after
from modbot.store.outbox import OutboxRow


def with_deadline(item: Item, now: datetime) -> Item:
    """Fix the deadline of the stage that a post opens, since its time runs from the post."""
    if not isinstance(item, PostItem) or item.stage_length is None:
        return item
    clock = ev.ClockStarted(deadline_after(now, item.stage_length))
    others = (event for event in item.then if not isinstance(event, ev.ClockStarted))
    return replace(item, then=(*others, clock))


def record(game: HostedGame, row: OutboxRow, item: Item, posted: Posted | None) -> None:
    """Mark a row as sent, and store the events that waited for it."""
    label = item.label if isinstance(item, PostItem) else None
    game.store.outbox.mark(row.number, "sent")
    if posted and isinstance(item, NewThread):
        _move_to_thread(game, posted.thread, item)
    if posted and isinstance(item, NewPrivateTopic):
        url = game.link(posted.thread, None)
        game.log.append(ev.TopicOpened(posted.thread, url, item.use, item.number))
    if posted and label:
        thread, post, reference = posted.thread, posted.post, row.reference
        if _is_in_game_thread(game.state, item):
            url = game.link(thread, post)
            game.log.append(ev.PostRemembered(label, thread, post, url, reference))
        else:
            # Even that the post exists is a secret: it could show how many teams there are.
            game.log.append(ev.TopicPostRemembered(label, thread, post, reference))
    for event in item.then:
        game.log.append(event, posted.time if posted else None)
    if label:
        opening_post.update(game)


def _is_in_game_thread(state: GameState, item: Item) -> bool:
    if isinstance(item, Reply):
        return item.thread in (None, *(one.thread for one in state.threads))
    return isinstance(item, NewThread)


def _move_to_thread(game: HostedGame, thread: str, first_post: NewThread) -> None:
    old, url = game.state.thread, game.link(thread, None)
    game.log.append(ev.ThreadBegan(thread, url, own=True))
    if old:
        text = game.messenger.render("posts/onward", url=url)
        # At dawn this is all that the old thread shows of the new day.
        onward = Reply(text=text, thread=old, shows=first_post.shows)
        game.messenger.queue(onward, Priority.UPKEEP)
