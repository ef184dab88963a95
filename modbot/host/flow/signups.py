"""Takes a game from its game file to the deal: the first posts, sign-ups and role PMs."""

from datetime import UTC, datetime
from typing import Literal

from modbot.engine import Phase
from modbot.errors import ModbotError
from modbot.forums.protocol import Member
from modbot.host.flow import private_topics, replacements
from modbot.host.game import HostedGame
from modbot.host.outgoing import opening_post, phase_posts, role_pms
from modbot.host.state import events as ev
from modbot.host.state.commitment import deal_of, terms_of
from modbot.host.state.game_state import GameState
from modbot.host.state.outbox import Lock, Priority
from modbot.host.state.seating import synth
from modbot.host.state.stage import deadline_after
from parsers.posts import Post
from parsers.spelling import account_key


def names_to_look_up(game: HostedGame) -> list[str]:
    """Return the account names that the forum has yet to be asked about."""
    settings, seating = game.settings, game.state.seating
    people = settings.moderators + settings.staff + settings.spectators
    people += settings.players + settings.replacements
    return game.not_looked_up((*people, *seating.invited.values()))


def report_missing_staff(game: HostedGame) -> None:
    """Tell the moderators, once, of each moderator or staff member that the forum does not know."""
    for name in (*game.settings.moderators, *game.settings.staff):
        missing = account_key(name) in game.polling.missing_accounts
        if missing and game.log.first_time("missing", name):
            game.polling.alarms.append(f"the forum has no account called {name}")
            game.messenger.pm_mods("no_account", name=name)


def create_game(game: HostedGame, seed: str) -> None:
    """Record the game's secret seed, and queue its first posts."""
    settings, known = game.settings, game.state.seating.known
    if lost := [
        n for n in (*settings.players, *settings.moderators) if account_key(n) not in known
    ]:
        raise ModbotError(f"the forum has no account called {', '.join(lost)}; fix the game file")
    game.log.append(ev.GameCreated(seed, terms_of(settings)))
    for name in settings.players:
        game.log.append(ev.SignedUp(known[account_key(name)]))
    if thread := settings.thread:
        game.log.append(ev.ThreadBegan(thread, game.link(thread, None), own=False))
    opening_post.post(game)
    if settings.signups:
        game.messenger.queue(Lock(locked=False))


def sign_up(game: HostedGame, member: Member, wish: Literal["in", "reserve", "out"]) -> None:
    """Act on a member's /in or /out. With no seat open, /in joins the queue until one is."""
    seating = game.state.seating
    if wish == "out":
        listed = member.id in seating.signed_up and game.settings.signups
        if member.id in seating.queue or (listed and not seating.seats):
            game.log.append(ev.SignedOut(member.id))
    elif wish == "in" and member.id in seating.signed_up and not seating.seats:
        return
    elif wish == "in" and open_seats(game.state) and not game.state.is_moderator(member):
        game.log.append(ev.SignedUp(member))
    elif seating.seats or game.settings.signups or member.id not in seating.signed_up:
        replacements.enqueue(game, member, next_in_line=wish == "in" and not seating.seats)
    waiting = [one for one in seating.queue.values() if one.id in seating.next_in_line]
    for newcomer in waiting[: open_seats(game.state)]:
        game.log.append(ev.SignedUp(newcomer))
        game.messenger.withdraw(f"member {newcomer.id}")
        game.messenger.pm(newcomer, "seated")


def open_seats(state: GameState) -> int:
    """Return how many more sign-ups the deal waits for."""
    if state.seats:
        return 0
    return state.settings.size - len(state.settings.synths) - len(state.seating.signed_up)


def deal(game: HostedGame) -> None:
    """Deal the roles and open the pregame. A game with no roles to deal opens day 1."""
    state, deals_roles = game.state, game.settings.deals_roles
    game.messenger.queue(Lock(locked=True))
    _start(game)
    private_topics.update(game)
    if deals_roles:
        for player in state.seats:
            role_pms.send_role(game, player.seat)
        if game.settings.spoilers:
            cards = [(player.name, state.engine.card(player.seat)) for player in state.seats]
            game.messenger.log_for_mods("deal", cards=cards)
    # The clock for confirming starts once the last role PM is out.
    phase_posts.open_stage(game, [], Priority.PLAYER if deals_roles else Priority.PHASE)


def adopt(game: HostedGame, first: Post) -> None:
    """Take over a manual game in mid-day, counting from the day's first post."""
    _start(game, first.time)
    deadline = game.settings.from_deadline or deadline_after(game.now, game.state.stage_length)
    game.log.append(ev.ClockStarted(deadline.astimezone(UTC)), first.time)
    game.log.append(ev.CountAsked())


def _start(game: HostedGame, at: datetime | None = None) -> None:
    """Seat everyone, and start the engine with the deal that the seed gives."""
    settings, creation = game.settings, game.state.creation
    assert creation
    members = [*game.state.seating.signed_up.values(), *map(synth, settings.synths)]
    for seat, member in enumerate(members):
        game.log.append(ev.SeatTaken(seat, member))
        if not settings.deals_roles:
            game.log.append(ev.RolePMSent(seat))
    first = Phase("pregame", 0) if settings.deals_roles else Phase("day", settings.from_day)
    game.log.run(lambda engine: engine.start(deal_of(creation), first), at)
