"""Works out whom an unclear vote means, from the posts that the bot has read."""

from collections import Counter

from modbot.host.game import HostedGame
from parsers.nicknames import MAX_DISTANCE, Nicknames, Wagons
from parsers.posts import Post
from parsers.spelling import account_key
from parsers.votes import Doubt


def assumed_seat(game: HostedGame, post: str, doubt: Doubt) -> int | None:
    """Return the seat that the thread bears out for the unclear vote in a post, if any.

    Only public posts and rulings are used, so an assumption reveals nothing.
    """
    if not doubt.name:
        return None
    state = game.state
    posts = [Post(*row) for row in game.store.posts.latest(game.id, MAX_DISTANCE)]
    at = next((index for index, each in enumerate(posts) if each.id == post), None)
    slots = state.roster.slots.values()
    seats = {account_key(name): slot.seat for slot in slots for name in slot.names}
    seats |= {account_key(slot.names[0]): slot.seat for slot in slots}

    def settled_for(index: int) -> tuple[int, int] | None:
        seat = state.settled_votes.get(posts[index].id)
        return (seat, index) if seat is not None and seat in state.roster.slots else None

    nicknames = Nicknames(
        posts, state.roster, lambda name: seats.get(account_key(name)), settled_for
    )
    wagons = Wagons(Counter(state.public.tally.votes.values()), {})
    assumed = None if at is None else nicknames.assume(at, doubt, wagons)
    return assumed.seat if assumed else None
