"""Prods silent players, warns those who stay silent or miss orders, and sends reminders."""

from datetime import datetime, timedelta

from modbot.host.flow import mod_inbox, replacements
from modbot.host.game import HostedGame
from modbot.host.outgoing import page_links, vote_counts
from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState
from modbot.host.state.outbox import Priority
from modbot.host.state.seating import Player
from parsers.times import time_outside


def time_to_next_prod(state: GameState, player: Player, now: datetime) -> timedelta:
    """Return how much more silence brings the player's next prod or warning."""
    rules = state.settings.activity
    return rules.prod_after + player.chased * rules.answer_within - _silence(state, player, now)


def next_warning_level(state: GameState, player: Player) -> str:
    ladder = state.settings.activity.ladder
    so_far = sum(warning.cause in ("silence", "prods") for warning in player.warnings)
    return ladder[min(so_far, len(ladder) - 1)] if ladder else "warning"


def overdue(game: HostedGame) -> list[Player]:
    """Return the players whose silence has lasted long enough for a prod or a warning."""
    state = game.state
    if state.inactive_since:
        return []
    awaiting_approval = {post.author_id for post in game.polling.queued_posts}
    return [
        player
        for player in state.living
        if not (player.synth or player.vacancy or player.member.id in awaiting_approval)
        and not player.away_until(game.now)
        and time_to_next_prod(state, player, game.now) <= timedelta()
    ]


def prod_silent_players(game: HostedGame) -> None:
    """Prod each player who has been silent too long, or warn one who has not answered a prod."""
    state, rules = game.state, game.settings.activity
    for player in overdue(game):
        if player.chased:
            _escalate(game, player, "no answer to a prod", "silence")
            continue
        game.log.append(ev.Prodded(player.seat))
        game.messenger.pm(player.member, "prod", rules=rules, url=state.threads[-1].url)
        if player.prods > rules.free_prods:
            _escalate(game, player, f"{player.prods} prods", "prods")


def answer_prod_request(game: HostedGame, asker: Player) -> None:
    """Tell a player who asks for a prod that prods are automatic, and whose have gone out."""
    state, rules = game.state, game.settings.activity
    others = [player for player in state.living if player is not asker and not player.synth]
    # Only what the thread shows is said: the warnings that follow a prod are private.
    waiting = [p for p in others if not (p.chased or p.away_until(game.now))]
    waits = {player.name: time_to_next_prod(state, player, game.now) for player in waiting}
    game.messenger.pm(
        asker.member,
        "prods",
        rules=rules,
        prodded=[player.name for player in others if player.chased],
        next=[
            (name, max(waits[name], timedelta()))
            for name in sorted(waits, key=waits.__getitem__)[:3]
        ],
    )


def warn(game: HostedGame, warning: ev.Warned) -> None:
    game.log.append(warning)
    player = game.state.seats[warning.seat]
    page = page_links.link_for(game, player)
    game.messenger.pm(player.member, "warning", warning=warning, page=page)


def remind(game: HostedGame) -> None:
    """Remind players of a near deadline: by a count in the day, and otherwise by PM."""
    public, stage = game.state.public, game.state.stage
    if not (stage.opened and stage.deadline) or stage.halt or public.decided:
        return
    halfway = [(stage.deadline - stage.opened) / 2]
    leads = halfway if public.phase.kind == "pregame" else game.settings.activity.remind
    due = stage.reminders_due(leads, game.now)
    if not (due and game.log.first_time("remind", stage.number, min(due))):
        return
    if public.stage.voting:
        vote_counts.post(game)
    elif public.phase.kind == "pregame":
        waiting = unconfirmed(game.state)
        for player in waiting:
            game.messenger.pm(player.member, "confirm_reminder", deadline=stage.deadline)
        if waiting and game.traits.full_inbox_holds_pms:
            # An inbox that holds the role back holds the reminder too.
            values = {"waiting": len(waiting), "deadline": stage.deadline}
            game.messenger.post("confirm_reminder", Priority.COUNT, **values)
    elif public.phase.kind == "night":
        for player in owing_orders(game.state):
            game.messenger.pm(player.member, "order_reminder", deadline=stage.deadline)


def unconfirmed(state: GameState) -> list[Player]:
    return [player for player in state.living if not (player.confirmed or player.synth)]


def owing_orders(state: GameState) -> list[Player]:
    """Return the players who have yet to send tonight's order."""
    engine = state.engine
    if engine.phase.kind != "night":
        return []
    everyone = state.settings.rules.missed_order == "replace"
    heard = {kept.seat for kept in state.stage.collected}
    return [
        player
        for player in state.living
        if not (player.synth or player.left or player.seat in heard)
        and (not engine.acted(player.seat) if everyone else engine.owes(player.seat))
    ]


def warnings_due(state: GameState) -> list[ev.Warned]:
    """Return the warnings for the votes or orders missed in the stage that is about to end."""
    public, stage = state.public, state.stage
    if stage.bot_was_down or stage.cut_short or public.decided:
        return []
    if public.stage.voting and state.setup.must_vote:
        reason = f"no vote at the end of {public.phase}"
        warnings = [ev.Warned(s, "warning", reason, "no vote") for s in public.tally.not_voting()]
    elif state.rules_changed("missed_order") > stage.began:
        return []
    elif state.settings.rules.missed_order != "ignore":
        reason = f"no order on {public.phase}"
        late = owing_orders(state)
        warnings = [ev.Warned(p.seat, "replacement warning", reason, "missed order") for p in late]
    else:
        return []
    return [warning for warning in warnings if not _excused(state, state.seats[warning.seat])]


def send_warnings(game: HostedGame, warnings: list[ev.Warned]) -> None:
    """Send the warnings of a stage that has ended, to the players who survived it."""
    for warning in warnings:
        player = game.state.seats[warning.seat]
        if player not in game.state.living:
            continue
        warn(game, warning)
        if warning.cause != "missed order":
            continue
        if game.settings.rules.missed_order == "replace":
            replacements.vacate(game, player, "missed order")
        elif game.settings.spoilers:
            # Even without its reason, a proposal at dawn would show who has a night action.
            mod_inbox.propose_replacement(game, player, warning)


def _silence(state: GameState, player: Player, now: datetime) -> timedelta:
    """Return how long the player has gone without posting while they could and should have."""
    current = [(state.inactive_since, now)] if state.inactive_since else []
    # Under a shorter limit, an old silence would climb the whole ladder at once.
    since = max(player.heard, state.rules_changed("prod_after", "answer_within"))
    return time_outside(since, now, [*state.inactive_periods, *current, *player.absences])


def _excused(state: GameState, player: Player) -> bool:
    away = state.stage.deadline and player.away_until(state.stage.deadline)
    return bool(player.synth or player.left or away or not player.briefed)


def _escalate(game: HostedGame, player: Player, reason: str, cause: ev.WarningCause) -> None:
    level = next_warning_level(game.state, player)
    warning = ev.Warned(player.seat, level, reason, cause)
    if level == "replacement":
        game.log.append(warning)
        replacements.vacate(game, player, "idle")
    else:
        warn(game, warning)
        if level == "final warning":
            mod_inbox.propose_replacement(game, player, warning)
