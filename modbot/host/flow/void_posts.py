"""Keeps what must outlast the lost posts that `resume anyway` makes void.

Their readers have moved to any thread that they link to, and a newcomer has read a role.
"""

import re
from collections.abc import Sequence
from html import escape

from modbot.forums.protocol import Posted
from modbot.host.game import HostedGame
from modbot.host.state import events as ev
from modbot.host.state.references import Stamp, stamp_in, without_marks
from modbot.render.dialects import JOINER
from parsers.body import full_text
from parsers.posts import Post
from parsers.spelling import account_key


def take(game: HostedGame, post: Post) -> None:
    """Record a void post, and anyone whom the bot seated in it, who may get no other seat."""
    game.log.first_time("void", post.id)
    if not _stamp(game, post):
        return
    notice = game.messenger.plain.render("posts/replacement", new="NEW", old="OLD", synth=False)
    pattern = re.escape(" ".join(notice.split())).replace("NEW", "(.+)", 1).replace("OLD", ".+")
    text = " ".join(full_text(without_marks(post.html)).replace(JOINER, "").split())
    for name in re.findall(pattern, text):
        game.log.first_time("void seat", account_key(name))


def follow_link(game: HostedGame, posts: Sequence[Post]) -> bool:
    """Move to the next thread that a void post links to, and return whether there is one."""
    state = game.state
    for post in posts:
        stamp = _stamp(game, post) if state.has_done("void", post.id) else None
        if not (stamp and stamp.move) or state.has_done("followed", post.id):
            continue
        if stamp.move == "new":
            game.polling.void_link = post.id, stamp.digest
        else:
            linked = (one for one in state.threads if f'{escape(one.url)}"' in post.html)
            game.log.append(next(linked, state.threads[0]))
            game.log.first_time("followed", post.id)
        return True
    return False


def take_linked_thread(game: HostedGame, link: str, posted: Posted | None) -> None:
    """Record the result of looking on the forum for the thread of `polling.void_link`."""
    game.log.first_time("followed", link)
    game.polling.void_link = None
    if posted:
        game.log.append(ev.ThreadBegan(posted.thread, game.link(posted.thread, None), own=True))


def _stamp(game: HostedGame, post: Post) -> Stamp | None:
    """Return the stamp of one of the bot's own posts. A player's quote of it has none."""
    return stamp_in(post.html) if post.author_id == game.messenger.bot.id else None
