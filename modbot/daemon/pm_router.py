"""Finds the game that each PM belongs to, and stores the PM for it."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta

from modbot.daemon.send_order import needs_polling
from modbot.forums.protocol import Member, Message
from modbot.gamefile.settings import Settings
from modbot.host import subjects
from modbot.host.game import HostedGame
from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState, stored_settings
from modbot.host.state.outbox import Priority
from modbot.host.state.references import reference_in
from modbot.store import Store
from parsers.body import own_text
from parsers.errors import ParseError

# Someone with no part in any game gets one reply a day, and only this many people get one.
MAX_STRANGERS_A_DAY = 20
_REPLY = re.compile(r"\s*(?:re|aw|fwd?) ?:", re.IGNORECASE)


def route(games: Sequence[HostedGame], message: Message, seen: datetime) -> None:
    """Store a PM for one of the account's games, or tell the sender why it is for none."""
    store, login, sender = games[0].store, games[0].settings.login, message.sender
    if store.inbox.has(login, message.id):
        return
    try:
        text = own_text(message.html, private=True)
    except ParseError:
        text = ""
    # An edit keeps the PM's first time, which would let an order be changed after the deadline.
    time = seen if message.edited else message.time
    running = [game for game in games if game.state.creation and needs_polling(game)]
    theirs = [game for game in running if _takes_part(game.state, sender)]
    for game in running:
        if game.traits.needs_consent and sender.id not in game.state.seating.consented:
            game.log.append(ev.Consented(sender.id))
    named, text = _named_game(store, login, message.subject, text)
    # Words about a game that the sender is out of must not become an order in another.
    candidates = [game.id for game in theirs if named in (None, game.id)]
    if not candidates and (named or not theirs):
        # A dead player's PM is for the moderator of the game that they died in.
        seated = (game for game in running if game.state.seating.player(sender.id))
        candidates = [game.id for game in seated if named in (None, game.id)]
    if not candidates and (named or not theirs):
        candidates = _last_finished(games, sender, named)
    chosen = candidates[0] if len(candidates) == 1 else None
    if named and all(game.id != named for game in games):
        # The PM waits for its game to be hosted again.
        chosen = named
    strangers = set(store.inbox.unrouted(login, time - timedelta(days=1)))
    store.inbox.add(login, message.id, chosen, sender, time, text, _own_subject(message, named))
    if chosen or not running:
        return
    messenger = (theirs or running)[0].messenger
    if theirs:
        question = messenger.render("messages/which_game", games=[g.settings for g in theirs])
        messenger.pm_text(sender, question, Priority.PLAYER, subject="Which game?")
    elif sender.id not in strangers and len(strangers) < MAX_STRANGERS_A_DAY:
        reply = messenger.render("messages/stranger")
        messenger.pm_text(sender, reply, Priority.COURTESY, subject="This is a bot")


def set_aside(games: Sequence[HostedGame], message: Message) -> None:
    """Store a PM that could not be routed, and tell the moderators, as it may hold an order."""
    store, login, sender = games[0].store, games[0].settings.login, message.sender
    store.inbox.add(login, message.id, None, sender, message.time, "")
    for game in games:
        if game.state.playing and sender.id in game.state.seating.ever_seated:
            why = "a fault in modbot"
            game.messenger.pm_mods("unreadable", author=sender.name, url=None, why=why)


def _own_subject(message: Message, game: str | None) -> str:
    """Return what the sender wrote in the subject, besides the game's id. A reply has nothing."""
    if _REPLY.match(message.subject):
        return ""
    return re.sub(rf"^\W*{re.escape(game or '')}\b\W*", "", message.subject, flags=re.I).strip()


def _takes_part(state: GameState, sender: Member) -> bool:
    if sender.id in state.seating.queue or state.is_moderator(sender):
        return True
    if not state.seats:
        return sender.id in state.seating.signed_up
    player = state.seating.player(sender.id)
    return player is not None and state.may_act(player)


def _last_finished(games: Sequence[HostedGame], sender: Member, named: str | None) -> list[str]:
    """Return the latest finished game that the sender played or moderated, if there is one."""
    theirs = [
        (game.state.ended, game.id)
        for game in games
        if game.state.ended and named in (None, game.id)
        if game.state.is_moderator(sender) or game.state.seating.player(sender.id)
    ]
    return [max(theirs)[1]] if theirs else []


def _stored_games(store: Store, login: str) -> list[Settings]:
    stored = (stored_settings(store, game) for game in store.games.ids())
    return [settings for settings in stored if settings.login == login]


def _named_game(store: Store, login: str, subject: str, text: str) -> tuple[str | None, str]:
    """Return the game named at the start of the text or in the subject, and the text's rest."""
    games = _stored_games(store, login)
    for game in games:
        names = f"{re.escape(game.id)}|{re.escape(game.name)}"
        if found := re.match(rf"\s*(?:{names})[ \t]*[:\n]\s*", text, re.IGNORECASE):
            return game.id, text[found.end() :]
    words = re.findall(r"[\w-]+", subject.casefold())
    mentioned = [game.id for game in games if subjects.names_game(subject, game)]
    mentioned = mentioned or [game.id for game in games if game.id in words]
    # Two games can have one name. A reply's subject still ends with the first PM's reference.
    original = store.outbox.by_reference(reference_in(subject) or "")
    if original and original.game in mentioned:
        return original.game, text
    return mentioned[0] if len(mentioned) == 1 else None, text
