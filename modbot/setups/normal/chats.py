"""Opens the Neighborizers' chats, and tells Lovers, Traitors and their teams of each other."""

from msgspec.structs import replace

from modbot.engine import ChatJoined, Game, ResultGiven, Seat
from modbot.setups.normal.deaths import lover_groups
from modbot.setups.normal.model import roles_of

NEIGHBORIZER = "Neighborizer"


def neighborizer_chat_id(number: int) -> str:
    return f"{NEIGHBORIZER} ({number})"


def open_neighborizer_chats(game: Game) -> None:
    """Give a chat of their own to each living Neighborizer who has none."""
    roles = roles_of(game)
    for seat in game.living:
        if NEIGHBORIZER in roles[seat].by_role and roles[seat].holds(game, seat, NEIGHBORIZER):
            owners = [chat.owner for chat in game.group_chats.values() if chat.owner is not None]
            if seat not in owners:
                id = neighborizer_chat_id(len(owners) + 1)
                game.emit(ChatJoined(id, "Neighborhood", (seat,), seat))


def add_neighbor(game: Game, neighborizer: Seat, newcomer: Seat) -> None:
    """Add a player to a Neighborizer's chat, unless they are in it already."""
    chat = next(chat for chat in game.group_chats.values() if chat.owner == neighborizer)
    if newcomer not in chat.members:
        game.emit_info(ResultGiven(newcomer, "joined", neighborizer))
        living = [seat for seat in chat.members if seat in game.living]
        game.emit(replace(chat, members=(*living, newcomer)))


def make_introductions(game: Game) -> None:
    """Tell each Lover the other Lovers, a Traitor its team, and the team that it has a Traitor."""
    roles = roles_of(game)
    for seat, role in enumerate(roles):
        if not role.follows_deaths:
            continue
        if groups := lover_groups(role):
            lovers = (s for s, other in enumerate(roles) if groups & lover_groups(other))
            game.emit_info(ResultGiven(seat, "lovers", tuple(s for s in lovers if s != seat)))
        if "Traitor" in role.by_role:
            game.emit_info(ResultGiven(seat, "teammates", game.team(role.side)))
            for mate in game.team(role.side):
                game.emit_info(ResultGiven(mate, "traitor"))
