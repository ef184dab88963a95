"""Records what posts and chat messages say, for the synths. Their text is not stored."""

from modbot.engine import Chat
from modbot.host.game import HostedGame
from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState
from modbot.host.state.seating import Player
from modbot.players.synth import PostParser
from parsers.body import own_text
from parsers.posts import Post


def post_parser(state: GameState) -> PostParser:
    """Return a parser that reads posts as the synths do, with this game's names."""
    slots = state.roster.slots.values()
    names = {name: slot.seat for slot in slots for name in (*slot.nicknames, *slot.names)}
    return PostParser(state.setup, names)


def read_post(game: HostedGame, author: Player, post: Post) -> None:
    """Record what a person's post says, if the game has or may come to have a synth."""
    if game.settings.activity.synth_stand_ins or any(p.synth for p in game.state.seats):
        text = own_text(post.html)
        said = post_parser(game.state).parse(author.seat, text)
        game.log.append(ev.PostParsed(said), post.time, post.id)
        game.synths.recent.append((author.name, text))


def read_chat(game: HostedGame, sender: Player, chat: Chat, text: str) -> None:
    """Record what a chat message says, if the chat has or may come to have a synth."""
    state = game.state
    if game.settings.activity.synth_stand_ins or any(state.seats[s].synth for s in chat.members):
        # A synth only reports its kill, and it is for people to propose another.
        proposing = not sender.synth and chat.id in state.engine.teams()
        said = post_parser(state).parse(sender.seat, text, chat.members, proposing=proposing)
        game.log.append(ev.ChatParsed(chat.id, said))
