"""Finding the game that each private message belongs to."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta

from modbot.forums.protocol import Member, Message
from modbot.gamefile.settings import Settings
from modbot.host import events as ev
from modbot.host.outgoing import Rank
from modbot.host.record import stored_settings
from modbot.host.table import Table
from modbot.store import Store
from parsers.body import own_text
from parsers.errors import ParseError

# Those with no part in any game get one reply a day, and all of them together few.
STRANGERS_A_DAY = 20


def receive(tables: Sequence[Table], message: Message, seen: datetime) -> None:
    """Store the message for its game. `tables` are the games on the account that got it."""
    store, login, sender = tables[0].store, tables[0].settings.login, message.sender
    if store.letters.has(login, message.id):
        return
    try:
        text = own_text(message.html, private=True)
    except ParseError:
        text = ""
    # An edit keeps the message's first time, which would let an order be changed after the end.
    time = seen if message.edited else message.time
    running = [table for table in tables if table.record.founding and table.attended]
    theirs = [table for table in running if _has_part(table, sender)]
    for table in running:
        if table.traits.needs_consent and sender.id not in table.record.seating.consented:
            table.note(ev.Consented(sender.id))
    named, text = _named(_games_of(store, login), message.subject, text)
    # Words about a game that they are out of must not become an order in another.
    chosen = [table.id for table in theirs if named in (None, table.id)]
    game = chosen[0] if len(chosen) == 1 else None
    if named and all(table.id != named for table in tables):
        # It waits for its game to be hosted again.
        game = named
    strangers = set(store.letters.unrouted(login, time - timedelta(days=1)))
    store.letters.add(login, message.id, game, (sender.id, sender.name), time, text)
    if game or not running:
        return
    if theirs:
        recent = store.letters.count_from(login, sender.id, time - timedelta(hours=1))
        if recent <= theirs[0].settings.activity.replies_per_hour:
            question = theirs[0].say("messages/which_game", games=[t.settings for t in theirs])
            theirs[0].write(sender, question, Rank.PLAYER, subject="Which game?")
    elif sender.id not in strangers and len(strangers) < STRANGERS_A_DAY:
        reply = running[0].say("messages/stranger")
        running[0].write(sender, reply, Rank.COURTESY, subject="This is a bot")


def _has_part(table: Table, sender: Member) -> bool:
    seating = table.record.seating
    if sender.id in seating.queue or table.is_moderator(sender):
        return True
    if not seating.seats:
        return sender.id in seating.signed_up
    occupant = seating.occupant(sender.id)
    return occupant is not None and table.may_act(occupant)


def _games_of(store: Store, login: str) -> list[Settings]:
    stored = (stored_settings(store, game) for game in store.games.ids())
    return [settings for settings in stored if settings.login == login]


def _named(games: Sequence[Settings], subject: str, text: str) -> tuple[str | None, str]:
    """The game named at the start of the text, or else in the subject, and the rest of the text."""
    for game in games:
        names = f"{re.escape(game.id)}|{re.escape(game.name)}"
        if found := re.match(rf"\s*(?:{names})[ \t]*[:\n]\s*", text, re.IGNORECASE):
            return game.id, text[found.end() :]
    words = re.findall(r"[\w-]+", subject.casefold())
    mentioned = [game.id for game in games if game.id in words]
    return mentioned[0] if len(mentioned) == 1 else None, text
