"""Team chat: relayed by message, or in a thread that the moderator supplies."""

from modbot.host import events as ev
from modbot.host.outgoing import Lock, Rank
from modbot.host.seating import Occupant
from modbot.host.table import Table

LONGEST_CHAT = 4000


def is_open(table: Table) -> bool:
    rule = table.settings.rules.team_chat
    if rule == "never" or not table.playing:
        return False
    at_night = table.record.public.phase.kind == "night" and not table.sitting.expired(table.now)
    return rule == "always" or at_night


def team_of(table: Table, seat: int) -> tuple[str, list[int]] | None:
    teams = table.record.game.teams().items()
    return next(((team, seats) for team, seats in teams if seat in seats), None)


def relay(table: Table, sender: Occupant, text: str) -> str | None:
    """Returns why the text was not passed on, if it was not."""
    team = team_of(table, sender.seat)
    if team is None:
        return "you have no team to chat with"
    if not is_open(table):
        return "your team's chat is closed now"
    if len(text) > LONGEST_CHAT:
        return f"a chat message holds at most {LONGEST_CHAT:,} characters"
    for seat in team[1]:
        if seat != sender.seat:
            table.tell_seat(seat, "chat", team=team[0], name=sender.name, text=text)
    return None


def readers_due(table: Table, team: str) -> tuple[str, ...]:
    """The accounts that should be able to read the team's thread."""
    return tuple(one.member.id for one in _readers(table, team))


def keep_threads(table: Table) -> None:
    """The bot cannot change who reads a thread, so it stays locked until the moderator has."""
    seating = table.record.seating
    for team, thread in table.settings.team_threads.items():
        due = readers_due(table, team)
        confirmed = set(seating.readers.get(team, ())) == set(due)
        if due and not confirmed and table.first_time("readers", team, *due):
            table.tell_moderators(
                "readers",
                team=team,
                url=table.link(thread, None),
                names=[one.name for one in _readers(table, team)],
            )
        unlocked = bool(due) and confirmed and is_open(table)
        if seating.open_team_threads.get(team) != unlocked:
            table.note(ev.TeamThreadSet(team, locked=not unlocked))
            for reader in _readers(table, team) if unlocked else ():
                if table.first_time("team thread", team, reader.member.id):
                    url = table.link(thread, None)
                    table.tell_seat(reader.seat, "team_thread", team=team, url=url)
            table.send(Lock(locked=not unlocked, thread=thread), Rank.UPKEEP, f"lock {team}")


def _readers(table: Table, team: str) -> list[Occupant]:
    teams = {name.casefold(): seats for name, seats in table.record.game.teams().items()}
    members = (table.seats[seat] for seat in teams.get(team.casefold(), ()))
    return [one for one in members if not (one.synth or one.left)]
