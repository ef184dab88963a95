"""Finds a newcomer for a seat, and hands the seat over."""

from datetime import timedelta
from itertools import count

from modbot.forums.protocol import Member
from modbot.host.flow import deadlines
from modbot.host.game import HostedGame
from modbot.host.messenger import Urgency
from modbot.host.outgoing import role_pms
from modbot.host.state import events as ev
from modbot.host.state.outbox import Priority, Reply
from modbot.host.state.seating import Player, Vacancy, is_synth, synth
from modbot.host.state.stage import deadline_after
from parsers.spelling import account_key

# With this few alive a newcomer can decide the game, so the moderator is asked first.
ENDGAME = 6
TIME_TO_RETURN = timedelta(days=1)
"""How long the bot waits for an idle player who has come back before, until it asks for help."""


def vacate(game: HostedGame, player: Player, why: ev.VacancyReason) -> None:
    """Put a player's seat on offer, and tell the player and the moderators."""
    if player.left and why != "moderator":
        return
    already_told = player.left
    game.log.append(ev.SeatVacated(player.seat, why))
    if not already_told:
        game.messenger.pm(player.member, "vacated", why=why)
    if why != "moderator" and player.vacancy:
        about = f"vacancy {player.vacancy.since}"
        game.messenger.pm_mods("vacancy", name=player.name, why=why, about=about)


def welcome_back(game: HostedGame, player: Player) -> None:
    """Let an idle player who has shown up keep their seat, if no newcomer has accepted it."""
    if player.vacancy and not player.vacancy.final:
        call_off(game, player)


def call_off(game: HostedGame, player: Player) -> None:
    """Call off a player's replacement."""
    assert player.vacancy
    if offered := player.vacancy.offered:
        game.messenger.pm(offered, "offer_closed", stays_queued=True)
    about = f"return {player.vacancy.since}"
    game.log.append(ev.PlayerReturned(player.seat))
    game.messenger.pm(player.member, "returned")
    game.messenger.pm_mods("returned", name=player.name, about=about)


def enqueue(game: HostedGame, member: Member, *, next_in_line: bool = False) -> None:
    """Add a member to the replacement queue, unless they know any of the game's secrets."""
    if why_barred(game, member):
        game.messenger.pm(member, "queued", allowed=False)
    elif member.id not in game.state.seating.queue:
        game.log.append(ev.SignedUp(member, reserve=True, next_in_line=next_in_line))
        game.messenger.pm(member, "queued", allowed=True)
        _ask_to_write_first(game, member)
    elif next_in_line != (member.id in game.state.seating.next_in_line):
        game.log.append(ev.SignedUp(member, reserve=True, next_in_line=next_in_line))


def queue_listed_accounts(game: HostedGame) -> None:
    """Add each of the game file's replacements to the queue, once."""
    missing = game.polling.missing_accounts
    for name in game.settings.replacements:
        member = game.state.seating.known.get(account_key(name))
        if member is None:
            if account_key(name) in missing and game.log.first_time("missing", name):
                game.messenger.pm_mods("cannot_seat", name=name, exists=False)
        elif not why_barred(game, member) and game.log.first_time("enlist", member.id):
            game.log.append(ev.SignedUp(member, reserve=True))


def seat_invited_accounts(game: HostedGame) -> None:
    """Finish a `replace` or `queue` that release 1.0 accepted before it knew the account."""
    state = game.state
    for seat, name in list(state.seating.invited.items()):
        member = state.seating.known.get(account_key(name))
        if not member and account_key(name) not in game.polling.missing_accounts:
            continue
        game.log.append(ev.Invited(seat, None))
        if not member or why_barred(game, member):
            game.messenger.pm_mods("cannot_seat", name=name, exists=bool(member))
        elif seat is None:
            enqueue(game, member)
        elif seat in state.public.living:
            hand_over(game, state.seats[seat], member)


def answer_offer(game: HostedGame, member: Member, *, accepts: bool) -> None:
    player = game.state.seating.offered_to(member.id)
    if not accepts:
        game.log.append(ev.OfferDeclined(member.id))
        game.messenger.pm(member, "offer_closed", stays_queued=False)
    elif player and player in game.state.living and game.state.playing:
        hand_over(game, player, member)
    else:
        game.messenger.pm(member, "offer_closed", stays_queued=True)


def fill_vacancies(game: HostedGame) -> None:
    """Offer each vacant seat to the next in the queue, or ask the moderator what to do."""
    # The dead come first, so that whoever was offered their seat is free for another.
    for player in game.state.seats:
        offered = player.vacancy and player.vacancy.offered
        if offered and player not in game.state.living:
            game.log.append(ev.SeatOffered(player.seat, None))
            game.messenger.pm(offered, "offer_closed", stays_queued=True)
    for player in game.state.living:
        if player.vacancy:
            _fill_vacancy(game, player, player.vacancy)


def seat_synth(game: HostedGame, player: Player) -> None:
    """Give a seat to a synth. The seat stays on offer to people."""
    taken = {member.name for p in game.state.seats for member in (p.member, *p.earlier)}
    name = next(name for n in count(1) if (name := f"Stand-in {n}") not in taken)
    hand_over(game, player, synth(name))
    game.log.append(ev.SeatVacated(player.seat, "moderator"))


def why_barred(game: HostedGame, member: Member) -> str | None:
    """Return why an account may not replace in, or None if it may."""
    state = game.state
    if member.id == game.messenger.bot.id:
        return "that is the bot's own account"
    if state.is_moderator(member):
        return "they moderate this game"
    had_void_seat = state.has_done("void seat", account_key(member.name))
    if member.id in state.seating.ever_seated or had_void_seat:
        return "they have had a seat in this game"
    return "they have seen this game's secrets" if state.has_done("confide in", member.id) else None


def hand_over(game: HostedGame, old: Player, newcomer: Member) -> None:
    """Seat a newcomer, announce it, and send them all that the seat knows."""
    messenger, names = game.messenger, {"old": old.name, "new": newcomer.name}
    if (offered := old.vacancy and old.vacancy.offered) and offered != newcomer:
        messenger.pm(offered, "offer_closed", stays_queued=True)
    messenger.withdraw(f"member {old.member.id}")
    game.log.append(ev.SeatTaken(old.seat, newcomer))
    messenger.pm(old.member, "replaced")
    text = messenger.render("posts/replacement", synth=is_synth(newcomer), **names)
    label = f"seat {old.seat} taken by {newcomer.id}"
    messenger.queue(Reply(text=text, label=label, survives_undo=True))
    if not is_synth(newcomer):
        _extend_for_newcomer(game)
        role_pms.send_role(game, old.seat)
        _ask_to_write_first(game, newcomer)
    messenger.pm_mods("replaced", **names)


def _fill_vacancy(game: HostedGame, player: Player, vacancy: Vacancy) -> None:
    state, rules, seating = game.state, game.settings.activity, game.state.seating
    if vacancy.offered and vacancy.offered_at:
        if game.now - vacancy.offered_at < rules.offer_lasts:
            return
        game.messenger.pm(vacancy.offered, "offer_closed", stays_queued=False)
        game.log.append(ev.OfferDeclined(vacancy.offered.id))
    waiting = (member for member in seating.queue.values() if not why_barred(game, member))
    free = [member for member in waiting if not seating.offered_to(member.id)]
    if len(state.living) <= ENDGAME and vacancy.why != "moderator":
        _ask_moderator(game, player, vacancy, "endgame")
    elif free:
        game.log.append(ev.SeatOffered(player.seat, free[0]))
        game.messenger.pm(free[0], "offer", lasts=rules.offer_lasts, url=state.threads[0].url)
        _ask_to_write_first(game, free[0])
    elif rules.synth_stand_ins and not player.synth:
        seat_synth(game, player)
    elif _ask_moderator(game, player, vacancy, "empty queue") and game.log.first_time(
        "wanted", state.public.phase
    ):
        game.messenger.post("wanted", Priority.COUNT)


def _ask_to_write_first(game: HostedGame, member: Member) -> None:
    """Ask a member, in the thread, for the PM that some forums need before the bot may write."""
    silent = game.traits.needs_consent and member.id not in game.state.seating.consented
    if silent and game.log.first_time("write first", member.id):
        game.messenger.post("write_first", Priority.COUNT, name=member.name)


def _ask_moderator(game: HostedGame, player: Player, vacancy: Vacancy, why: str) -> bool:
    """Ask the moderator about a vacancy, unless that has been done. Return whether it was now."""
    came_back_before = sum(warning.level == "replacement" for warning in player.warnings) > 1
    if came_back_before and not vacancy.final and game.now - vacancy.opened_at < TIME_TO_RETURN:
        return False
    if first := game.log.first_time("ask", vacancy.since, why):
        # Most idle players come back within the day, but nobody plays a seat that has been left.
        urgency: Urgency = "now" if vacancy.final else "today"
        about = f"vacancy {vacancy.since}"
        game.messenger.pm_mods("no_newcomer", urgency, name=player.name, why=why, about=about)
    return first


def _extend_for_newcomer(game: HostedGame) -> None:
    public, stage = game.state.public, game.state.stage
    if not stage.deadline or public.decided:
        return
    least = game.settings.activity.newcomer_time
    if public.stage.seconds is not None:
        least = min(least, game.state.stage_length)
    now = stage.halted or game.now
    if now < stage.deadline < now + least:
        deadlines.move(game, deadline_after(now, least), "newcomer")
