"""Lets teams talk: relays their chat by PM, and opens and locks the threads that they have."""

from datetime import datetime

from modbot.host.game import HostedGame
from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState
from modbot.host.state.outbox import Lock, Priority
from modbot.host.state.seating import Player

MAX_CHAT = 4000


def relay(game: HostedGame, sender: Player, text: str) -> str | None:
    """Pass a player's text on to their teammates, or return why that cannot be done."""
    teams = game.state.engine.teams()
    team = next((team for team, seats in teams.items() if sender.seat in seats), None)
    if team is None:
        return "you have no team to chat with"
    if not _is_open(game.state, game.now):
        return "your team's chat is closed now"
    if len(text) > MAX_CHAT:
        return f"a chat message holds at most {MAX_CHAT:,} characters"
    for seat in teams[team]:
        if seat != sender.seat:
            game.messenger.pm_seat(seat, "chat", team=team, name=sender.name, text=text)
    return None


def readers(state: GameState, team: str) -> list[Player]:
    """Return the players who should be able to read the team's thread."""
    teams = {name.casefold(): seats for name, seats in state.engine.teams().items()}
    members = (state.seats[seat] for seat in teams.get(team.casefold(), ()))
    return [player for player in members if not (player.synth or player.left)]


def update_threads(game: HostedGame) -> None:
    """Lock or unlock each team's thread. It stays locked until its readers are confirmed."""
    state, messenger = game.state, game.messenger
    for team, thread in game.settings.team_threads.items():
        players, url = readers(state, team), game.link(thread, None)
        accounts = [player.member.id for player in players]
        confirmed = set(state.seating.readers.get(team, ())) == set(accounts)
        if players and not confirmed and game.log.first_time("readers", team, *accounts):
            messenger.pm_mods("readers", team=team, url=url, names=[p.name for p in players])
        unlocked = bool(players) and confirmed and _is_open(state, game.now)
        if state.seating.open_team_threads.get(team) != unlocked:
            game.log.append(ev.TeamThreadSet(team, locked=not unlocked))
            for player in players if unlocked else ():
                if game.log.first_time("team thread", team, player.member.id):
                    messenger.pm_seat(player.seat, "team_thread", team=team, url=url)
            lock = Lock(locked=not unlocked, thread=thread)
            messenger.queue(lock, Priority.UPKEEP, f"lock {team}")


def _is_open(state: GameState, now: datetime) -> bool:
    rule = state.settings.rules.team_chat
    if rule == "never" or not state.playing:
        return False
    return rule == "always" or (state.public.phase.kind == "night" and not state.stage.expired(now))
