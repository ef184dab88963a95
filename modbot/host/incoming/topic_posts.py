"""Reads the posts in a team's private topic for orders in bold. Their text is never stored."""

from dataclasses import replace

from modbot.host.bugs import survive
from modbot.host.flow import remarks
from modbot.host.game import HostedGame
from modbot.host.moves import actions
from parsers.body import own_text
from parsers.errors import ParseError
from parsers.posts import Post


def take_post(game: HostedGame, topic: str, post: Post) -> None:
    """Take a team member's orders from a post, once. A later edit of the post changes nothing."""
    chat, author = game.state.team_topics().get(topic), game.state.seating.player(post.author_id)
    if not (chat and author and author.seat in chat.members):
        return
    if not game.log.first_time("topic post", post.id):
        return
    # An edit keeps the post's first time, which would let an order be changed after the deadline.
    post = replace(post, time=game.now) if post.edited else post
    try:
        with game.log.transaction():
            actions.take_from_team_post(game, author, post)
            remarks.read_chat(game, author, chat, own_text(post.html))
    except Exception as error:
        if not isinstance(error, ParseError):
            survive(f"{game.id}: a post in a private topic", error)
        why = str(error) if isinstance(error, ParseError) else "a fault in modbot"
        game.messenger.pm(author.member, "unreadable", why=why)
