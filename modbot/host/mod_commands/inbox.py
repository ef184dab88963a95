"""The commands that list what waits for the moderator, and answer or clear players' messages."""

from modbot.errors import InputError
from modbot.forums.protocol import Member
from modbot.host.game import HostedGame
from modbot.host.mod_commands.names import any_player
from modbot.host.reports.status import open_items
from modbot.host.state import events as ev
from parsers.spelling import account_key


def status(game: HostedGame, sender: Member | None) -> str:
    """List the open items. Only a PM to a moderator who does not play shows their secrets."""
    plays = _plays(game, sender)
    items = list(open_items(game.store, game.state, secrets=sender is not None and not plays))
    if plays:
        # Even the numbers of the messages and proposals would say something about the night.
        items = [item for item in items if item.number is None and not item.secret]
    elif sender and any(item.secret for item in items):
        game.messenger.confide_in(sender)
    lines = [item.text for item in items] or ["Nothing waits for you."]
    return "\n".join([f"{game.state.phase_label.capitalize()}.", *lines])


def answer(game: HostedGame, sender: Member | None, name: str, text: str) -> str:
    """Send a player the moderator's words, and clear that player's unread messages."""
    unread = [
        item
        for item in game.state.mod_inbox.items.values()
        if item.kind != "proposal" and not _plays(game, sender)
    ]
    writers = {account_key(item.member.name): item.member for item in unread}
    member = writers.get(account_key(name))
    if member is None:
        player = any_player(game.state, name)
        if player.synth:
            raise InputError(f"{player.name} is a synth, and has no inbox.")
        member = player.member
    game.messenger.pm(member, "mod_answer", text=text)
    if numbers := tuple(item.number for item in unread if item.member.id == member.id):
        game.log.append(ev.InboxItemsCleared(numbers))
    return f"It will be sent to {member.name}."


def clear(game: HostedGame, sender: Member | None, number: str) -> str:
    if _plays(game, sender):
        raise InputError("Only a moderator who does not play can see or clear messages.")
    items = [str(item.number) for item in open_items(game.store, game.state) if item.number]
    typed = number.replace("#", " ").replace(",", " ").split()
    chosen = items if number.casefold() == "all" else list(dict.fromkeys(typed))
    if unknown := [one for one in chosen if one not in items]:
        listed = ", ".join(items) or "nothing"
        raise InputError(f"Nothing numbered {unknown[0]} is open. Open: {listed}.")
    game.log.append(ev.InboxItemsCleared(tuple(map(int, chosen))))
    return f"{len(chosen)} cleared."


def _plays(game: HostedGame, sender: Member | None) -> bool:
    return sender is not None and sender.id in game.state.seating.ever_seated
