"""The commands about the game's threads and what waits to be sent to them."""

from modbot.errors import InputError
from modbot.files import choose
from modbot.host.flow import chats, deadlines
from modbot.host.game import HostedGame
from modbot.host.state import events as ev
from modbot.host.state.outbox import Lock, PostItem, Priority, unpack
from modbot.store.outbox import OutboxRow


def readers(game: HostedGame, team: str) -> str:
    if not game.settings.team_threads:
        raise InputError("The game file names no team_threads.")
    if not game.settings.deals_roles:
        return "You dealt the roles, so the threads open and close without this."
    team = choose(team, game.settings.team_threads, "readers")
    members = chats.members(game.state, chats.find(game.state, team))
    accounts = tuple(player.member.id for player in members)
    game.log.append(ev.ReadersConfirmed(team, accounts))
    return f"The {team} thread opens and closes with the team's chat."


def announce(game: HostedGame, text: str) -> str:
    game.messenger.post("announcement", Priority.COUNT, text=text)
    return "It will be posted."


def retry(game: HostedGame, number: str) -> str:
    rows = _stuck(game) if number.casefold() == "all" else [_numbered(game, number)]
    for row in rows:
        game.store.outbox.mark(row.number, "pending")
    game.log.append(ev.Retried(tuple(row.number for row in rows)))
    return f"{len(rows)} to be tried again."


def drop(game: HostedGame, number: str) -> str:
    row = _numbered(game, number)
    item = unpack(row)
    if isinstance(item, PostItem) and (item.stage_length or not game.state.thread):
        raise InputError("The game cannot go on without that post. Fix the cause, and `retry`.")
    game.store.outbox.drop(row.number)
    deadlines.make_up_for_delay(game, row)
    return "Dropped. Lock or unlock the thread by hand." if isinstance(item, Lock) else "Dropped."


def _stuck(game: HostedGame) -> list[OutboxRow]:
    return [row for row in game.store.outbox.unsent(game.id) if row.stuck]


def _numbered(game: HostedGame, number: str) -> OutboxRow:
    stuck = {str(row.number): row for row in _stuck(game)}
    if number.lstrip("#") not in stuck:
        raise InputError(f"Item {number} is not stuck. Stuck: {', '.join(stuck) or 'nothing'}.")
    return stuck[number.lstrip("#")]
