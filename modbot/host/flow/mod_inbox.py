"""Puts players' messages and the bot's proposals before the moderators."""

from modbot.forums.protocol import Member
from modbot.host.game import HostedGame
from modbot.host.messenger import Urgency
from modbot.host.state import events as ev
from modbot.host.state.seating import Player

MAX_MESSAGE = 4000


def pass_on(
    game: HostedGame, player: Player, text: str, *, urgent: bool = False, report: bool = False
) -> None:
    """Pass on a PM that the bot cannot deal with. It is listed as unread until it is cleared."""
    text, kind = text[:MAX_MESSAGE], game.state.public.phase.kind
    # A night or the pregame can end before the next digest, and the answer would come too late.
    asks_in_time = "?" in text and kind != "day" and game.state.may_act(player)
    # Any PM about a role of the moderator's own may be an action, which only they can resolve.
    by_hand = game.state.acts_by_hand(player)
    urgent = urgent or report or asks_in_time or by_hand
    number = None
    if report or not (by_hand and kind == "night" and game.state.may_act(player)):
        # Such night actions are listed in the draft of the dawn instead.
        number = open_item(game, "report" if report else "message", player, text, secret=True)
    template = "report" if report else "forward"
    _tell(game, template, "now" if urgent else "today", player, number, text=text, url=None)


def pass_on_from_outsider(game: HostedGame, sender: Member, text: str, *, urgent: bool) -> None:
    """Pass on a question from someone who waits for a seat. The moderators answer it themselves."""
    values = {"name": sender.name, "number": None, "text": text[:MAX_MESSAGE], "url": None}
    game.messenger.pm_mods("forward", "now" if urgent else "today", **values)


def pass_on_post(game: HostedGame, player: Player, text: str, post: str) -> None:
    """Pass on what a post in the thread says to the moderator."""
    # Text that must be erased when its post is deleted cannot be copied.
    kept = None if game.traits.forgets_deleted else text
    number = open_item(game, "message", player, kept, secret=False, post=post)
    _tell(game, "forward", "today", player, number, text=kept, url=game.url(post))


def propose_replacement(game: HostedGame, player: Player, warning: ev.Warned) -> None:
    """Propose that a player be replaced, because of a missed night order or a final warning."""
    missed = warning.cause == "missed order"
    number = open_item(game, "proposal", player, warning.reason, secret=missed)
    # After a final warning the ladder goes on by itself, so the moderators need not act.
    _tell(game, "proposal", "today" if missed else "news", player, number, reason=warning.reason)


def open_item(
    game: HostedGame,
    kind: ev.InboxKind,
    player: Player,
    text: str | None,
    *,
    secret: bool,
    post: str | None = None,
) -> int:
    """Add an item to the moderators' list, and return its number."""
    game.log.append(ev.InboxItemOpened(kind, player.seat, player.member, text, secret), post=post)
    return game.state.mod_inbox.last_number


def _tell(
    game: HostedGame,
    template: str,
    urgency: Urgency,
    player: Player,
    number: int | None,
    **values: object,
) -> None:
    about = f"item {number}"
    game.messenger.pm_mods(
        template, urgency, name=player.name, number=number, about=about, **values
    )
