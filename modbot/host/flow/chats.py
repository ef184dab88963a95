"""Lets teams, Masons and Neighbors talk: by PM, or in a thread that the moderator supplies.

The topics that the bot makes for them are in `private_topics`.
"""

from datetime import datetime

from modbot.engine import Chat
from modbot.gamefile.settings import Settings
from modbot.host.flow import remarks
from modbot.host.game import HostedGame
from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState
from modbot.host.state.outbox import Lock, Priority
from modbot.host.state.seating import Player
from parsers.spelling import loose_key

MAX_CHAT = 4000


def is_open(state: GameState, chat: Chat | None, now: datetime) -> bool:
    """Return whether a chat's members may talk now. None is a chat that the bot did not deal."""
    rule = state.settings.rules.team_chat
    if rule == "never" or not state.playing:
        return False
    at_night = state.public.phase.kind == "night" and not state.stage.expired(now)
    return rule == "always" or bool(chat and chat.day_talk) or at_night


def members(state: GameState, chat: Chat | None) -> list[Player]:
    """Return the people who should be able to read a chat."""
    players = (state.seats[seat] for seat in (chat.members if chat else ()))
    return [player for player in players if not (player.synth or player.left)]


def find(state: GameState, typed: str) -> Chat | None:
    """Return the chat that the game file's `team_threads` names, if it has living members."""
    return next((c for c in state.engine.chats() if loose_key(c.id) == loose_key(typed)), None)


def has_supplied_thread(settings: Settings, chat: str) -> bool:
    return loose_key(chat) in map(loose_key, settings.team_threads)


def relay(game: HostedGame, sender: Player, text: str) -> str | None:
    """Pass a player's text on to the others in their chat, or return why that cannot be done.

    A player who is in several chats must name one first, as in "Mafia: text". It is never guessed,
    since words for the Mafia must not reach a Neighborhood.
    """
    own = game.state.chats_of(sender.seat)
    if not own:
        return "you have no team to chat with"
    typed, _, rest = text.partition(":")
    if named := [name for name in own if rest.strip() and loose_key(name) == loose_key(typed)]:
        name, text = named[0], rest.strip()
    elif len(own) == 1:
        [name] = own
    else:
        return f"you are in several chats; start with {' or '.join(f'CHAT {n}:' for n in own)}"
    return send(game, sender, own[name], text)


def send(game: HostedGame, sender: Player, chat: Chat, text: str) -> str | None:
    """Pass a text on to the others in one chat, or return why that cannot be done."""
    if not is_open(game.state, chat, game.now):
        return "your team's chat is closed now"
    if len(text) > MAX_CHAT:
        return f"a chat message holds at most {MAX_CHAT:,} characters"
    for seat in (seat for seat in chat.members if seat != sender.seat):
        [known_as] = (name for name, one in game.state.chats_of(seat).items() if one == chat)
        game.messenger.pm_seat(seat, "chat", team=known_as, name=sender.name, text=text)
    remarks.read_chat(game, sender, chat, text)
    return None


def update_supplied_threads(game: HostedGame) -> None:
    """Lock or unlock each of `team_threads`. One stays locked until its readers are confirmed."""
    state, messenger = game.state, game.messenger
    for team, thread in game.settings.team_threads.items():
        chat, url = find(state, team), game.link(thread, None)
        players = members(state, chat)
        accounts = [player.member.id for player in players]
        confirmed = set(state.seating.readers.get(team, ())) == set(accounts)
        if players and not confirmed and game.log.first_time("readers", thread, *accounts):
            messenger.pm_mods("readers", team=team, url=url, names=[p.name for p in players])
        # Where the moderator dealt the roles, only they know who should read the thread.
        ready = bool(players and confirmed) or not game.settings.deals_roles
        unlocked = ready and is_open(state, chat, game.now)
        if state.seating.open_team_threads.get(team) != unlocked:
            game.log.append(ev.TeamThreadSet(team, locked=not unlocked))
            for player in players if unlocked else ():
                if chat and game.log.first_time("team thread", thread, player.member.id):
                    name = state.narrator.chat_name(chat)
                    messenger.pm_seat(player.seat, "team_thread", team=name, url=url)
            lock = Lock(locked=not unlocked, thread=thread)
            messenger.queue(lock, Priority.UPKEEP, f"lock {team}")
