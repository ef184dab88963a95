"""Prepares the thread's posts and a person's PMs for their page."""

import re
from dataclasses import dataclass
from datetime import datetime
from heapq import merge

from modbot.forums.practice import Board, BoardMessage, BoardPost
from modbot.host.flow import chats
from modbot.host.state.game_state import GameState
from modbot.host.state.outbox import Reply, unpack
from modbot.host.state.references import reference_in, without_reference
from modbot.web.site import store
from parsers.spelling import loose_key

_RELAYED = re.compile(
    r"\[i\](?P<name>.+?) \(computer player\) says:\[/i\]\s*"
    r"\[quote\](?P<words>.*)\[/quote\](?P<command>.*)",
    re.DOTALL,
)
_CHAT_SENT = re.compile(r"CHAT (?P<chat>.+?): (?P<words>.*)", re.DOTALL)
_CHAT_RECEIVED = re.compile(
    r"\[b\](?P<name>.+?)\[/b\], to the (?P<chat>.+?) chat:\s*\[quote\](?P<words>.*)\[/quote\]",
    re.DOTALL,
)
_CHAT_RECEIPT = "Understood: [b]CHAT[/b]"
_FOLDED = {
    "opening": "The opening post",
    "rules": "The rules, and every role",
    "start of the post-game": "The last post: the final count, and every night explained",
}


@dataclass(frozen=True, slots=True)
class ShownPost:
    """A post as the page shows it, under the name of whoever is speaking."""

    post: BoardPost
    author: str
    seat: int | None
    text: str
    by_bot: bool = False
    synth: bool = False
    folded_under: str = ""
    """The line that stands for a long post of the bot's until it is opened."""


@dataclass(frozen=True, slots=True)
class ShownChat:
    """One of a person's chats."""

    name: str
    others: list[str]
    cannot_post: str | None
    messages: list[tuple[str, str]]
    """Each message's sender and words."""


def shown_post(state: GameState, post: BoardPost) -> ShownPost:
    """Attribute a post. The bot posts for the synths, and only its outbox says for which."""
    seats = state.seats
    if post.author != state.settings.account:
        seat = next((one.seat for one in seats if one.name == post.author), None)
        return ShownPost(post, post.author, seat, post.text)
    text = without_reference(post.text)
    row = store().outbox.by_reference(reference_in(post.text) or "")
    if row and isinstance(item := unpack(row), Reply) and item.speaker is not None:
        relayed = _RELAYED.fullmatch(text)
        name = relayed["name"] if relayed else seats[item.speaker].name
        words = relayed["words"] + relayed["command"] if relayed else text
        return ShownPost(post, name, item.speaker, words, synth=True)
    label = next((label for label, one in state.bot_posts.items() if one.post == post.id), "")
    return ShownPost(
        post, post.author, None, text, by_bot=True, folded_under=_FOLDED.get(label, "")
    )


def pms_of(board: Board, state: GameState, name: str) -> list[BoardMessage]:
    """Return the PMs between a person and the bot. Show no id: they would count others' PMs."""
    to_the_bot = board.received(state.settings.account)
    sent = [message for message in to_the_bot if message.sender == name]
    return list(merge(sent, board.received(name), key=lambda message: int(message.id)))


def sort_into_chats(
    own: GameState, seat: int, pms: list[BoardMessage], now: datetime
) -> tuple[list[ShownChat], list[BoardMessage]]:
    """Return the seat's chats with their messages, and the PMs that belong to none."""
    shown = {
        loose_key(name): ShownChat(
            name,
            [own.seating.names[member] for member in chat.members if member != seat],
            None if chats.is_open(own, chat, now) else "this chat opens at night",
            [],
        )
        for name, chat in own.chats_of(seat).items()
        if own.playing and own.settings.rules.team_chat != "never"
    }
    rest = []
    for pm in pms:
        by_bot = pm.sender == own.settings.account
        found = (_CHAT_RECEIVED if by_bot else _CHAT_SENT).match(pm.text)
        if found and (chat := shown.get(loose_key(found["chat"]))):
            chat.messages.append((found["name"] if by_bot else pm.sender, found["words"]))
        elif without_reference(pm.text).strip() != _CHAT_RECEIPT:
            rest.append(pm)
    return [chat for chat in shown.values() if chat.others or chat.messages], rest


def refusals(state: GameState, pms: list[BoardMessage]) -> list[str]:
    """Return what the bot refused in this stage, of the last thing that the person sent it."""
    for pm in reversed(pms):
        if pm.sender != state.settings.account or pm.time < state.stage.began:
            break
        if pm.text.startswith(("Understood:", "Refused:")):
            return [line for line in pm.text.splitlines() if line.startswith("Refused:")]
    return []
