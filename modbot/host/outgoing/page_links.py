"""Gives each player the private link to their own page, if the game file says where that is."""

import secrets

from modbot.host.game import HostedGame
from modbot.host.state import events as ev
from modbot.host.state.seating import Player


def link_for(game: HostedGame, player: Player) -> str | None:
    """Return the player's link, making one if they have none. It may be sent only to them."""
    if not game.settings.pages_url or player.synth:
        return None
    if player.token is None:
        _issue(game, player)
    # A browser sends nothing after the #, so the token reaches no log and no referrer.
    return f"{game.settings.pages_url}/games/{game.id}/me/#{player.token}"


def send(game: HostedGame, player: Player, *, renew: bool = False) -> None:
    """Send the player their link. With `renew` it is a new one, and the old one stops working."""
    if revoked := renew and player.token is not None:
        _issue(game, player)
    game.messenger.pm(player.member, "link", page=link_for(game, player), revoked=revoked)


def send_missing(game: HostedGame) -> None:
    """Send a link to each player whose role was sent before the game had pages."""
    for player in game.state.living if game.settings.pages_url else ():
        if player.token is None and player.briefed and not player.left:
            send(game, player)


def _issue(game: HostedGame, player: Player) -> None:
    game.log.append(ev.LinkIssued(player.seat, secrets.token_hex(16)))
