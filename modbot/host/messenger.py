"""Queues all that the bot says in one game, and decides who may be sent a secret."""

from collections.abc import Sequence
from datetime import datetime
from typing import cast
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from modbot.forums.protocol import Member, Traits
from modbot.host.state import events as ev
from modbot.host.state import outbox
from modbot.host.state.log import EventLog
from modbot.host.state.outbox import Edit, Lock, NewThread, OutgoingPM, Priority, Reply
from modbot.host.state.seating import is_synth
from modbot.render.renderer import Markup, Renderer

# Left free in every text for its reference, the game's name and a deadline.
_MARGIN = 400
# The moderator's templates that hold no secret, and so also go to a moderator who plays.
_NO_SECRETS = frozenset(
    ("cannot_seat", "doubt", "doubts", "locked", "staff_change", "trouble", "violation")
)
# The moderator's templates that the game does not wait for. All others are sent at once.
_FOR_THE_DIGEST = frozenset((
    "doubt", "forward", "night", "proposal", "replaced", "returned", "staff_change", "vacancy",
    "violation",
))  # fmt: skip


class Messenger:
    """Fills templates and puts posts and PMs in the outbox.

    A secret can leave in three ways only. `pm_role` and `pm_seat` write to whoever holds a seat
    when the PM goes out, and `pm_mods` and `pm_digest` to the moderators who do not play. Posts
    are public, and `pm` and `pm_text` write to one account, about its own standing or in reply.
    """

    def __init__(self, log: EventLog, traits: Traits) -> None:
        self._log = log
        self._outbox = log.store.outbox
        self._settings = settings = log.settings
        self.bot = Member("", settings.account)
        """The bot's account. The daemon sets it once it has signed in."""
        zone, word = ZoneInfo(settings.timezone), settings.rules.word
        self.renderer = Renderer(traits.dialect, word, zone, settings.templates)
        self.plain = Renderer("plain", word, zone, settings.templates)
        self.max_length = traits.longest_text - _MARGIN
        # A forum may show a subject in an e-mail or a list, so it says nothing of the contents.
        self.subject = f"{settings.id}: from {settings.account}"

    def render(self, template: str, **values: object) -> str:
        settings = self._settings
        shared = {"game": settings.name, "id": settings.id, "bot": self.bot.name}
        shared["vote"] = settings.rules.word.upper()
        return self.renderer.render(template, **shared | values)

    # In threads

    def post(self, template: str, priority: Priority = Priority.PHASE, **values: object) -> None:
        self.queue(Reply(text=self.render(f"posts/{template}", **values)), priority)

    def queue(
        self,
        item: NewThread | Reply | Edit | Lock,
        priority: Priority = Priority.PHASE,
        key: str | None = None,
    ) -> None:
        """Queue an item in place of any unsent ones with the same key. A long post is split."""
        if key:
            self.withdraw(key)
        if isinstance(item, Edit | Lock) or len(item.text) <= self.max_length:
            self._add(item, priority, key)
            return
        # The first part keeps the post's label, and the last part starts the clock.
        first, *middle, last = split(item.text, self.max_length)
        thread = item.thread if isinstance(item, Reply) else None
        self._add(replace(item, text=first, then=(), stage_length=None), priority)
        for text in middle:
            self._add(Reply(text=text, thread=thread), priority)
        ending = Reply(text=last, thread=thread, then=item.then, stage_length=item.stage_length)
        self._add(ending, priority)

    def withdraw(self, key: str) -> None:
        """Drop the unsent items that have this key."""
        for row in self._outbox.unsent(self._settings.id):
            if row.key == key:
                self._outbox.drop(row.number)

    # Secrets

    def pm_role(self, seat: int, **values: object) -> None:
        """Send a seat its role PM, in place of any that has not gone out yet."""
        key = f"role of seat {seat}"
        self.withdraw(key)
        *earlier, last = split(self.render("messages/role", **values), self.max_length)
        for text in earlier:
            self._add(OutgoingPM(to=seat, subject=self.subject, text=text), Priority.PLAYER)
        pm = OutgoingPM(to=seat, subject=self.subject, text=last, then=(ev.RolePMSent(seat),))
        self._add(pm, Priority.PLAYER, None if earlier else key)

    def pm_seat(self, seat: int, template: str, **values: object) -> None:
        """Write to whoever holds the seat when the PM goes out."""
        if not self._log.state.seats[seat].synth:
            self.pm_text(seat, self.render(f"messages/{template}", **values), Priority.PLAYER)

    def pm_mods(self, template: str, urgent: bool = False, /, **values: object) -> None:
        """Write to the moderators, leaving out those who play if the template can hold a secret.

        A note that can wait is held for the digest, unless it is `urgent`. A held note is left out
        if the inbox item `number`, or the unclear vote in `post`, is settled before then.
        """
        state = self._log.state
        text, secret = self.render(f"moderator/{template}", **values), template not in _NO_SECRETS
        mods = state.non_playing_mods if secret else state.moderators
        if mods and template in _FOR_THE_DIGEST and self._settings.digest and not urgent:
            number, doubt = cast(int | None, values.get("number")), values.get("post")
            self._log.append(ev.HeldForDigest(text, secret, number, cast(str | None, doubt)))
            return
        for mod in mods:
            if secret:
                self.confide_in(mod)
            self.pm_text(mod, text, Priority.MODERATOR)

    def pm_digest(self, notes: Sequence[tuple[datetime, ev.HeldForDigest]], older: int) -> None:
        """Send each moderator the notes that they may see. `older` counts other open items."""
        state = self._log.state
        for mod in state.moderators:
            trusted = mod in state.non_playing_mods
            shown = [(at, note) for at, note in notes if trusted or not note.secret]
            if any(note.secret for _, note in shown):
                self.confide_in(mod)
            if shown:
                text = self.render(
                    "moderator/digest",
                    phase=state.phase_label,
                    notes=[(at, Markup(note.text)) for at, note in shown],
                    older=older if trusted else 0,
                )
                self.pm_text(mod, text, Priority.MODERATOR)

    def confide_in(self, mod: Member) -> None:
        """Record that a moderator is told a secret. From now on they may not replace in."""
        self._log.first_time("confide in", mod.id)

    # To one account

    def pm(self, member: Member, template: str, **values: object) -> None:
        """Write to an account. Nobody who replaces it gets the PM, so results use `pm_seat`."""
        seated = self._log.state.seating.player(member.id)
        priority = Priority.PLAYER if seated else Priority.COURTESY
        if not is_synth(member):
            self.pm_text(member, self.render(f"messages/{template}", **values), priority)

    def pm_text(
        self, to: int | Member, text: str, priority: Priority, subject: str | None = None
    ) -> None:
        """Queue a rendered text. It joins a PM that waits for the same reader, to limit floods."""
        key = f"seat {to}" if isinstance(to, int) else f"member {to.id}"
        key += f" {subject}" if subject else ""
        rows = [row for row in self._outbox.unsent(self._settings.id) if row.key == key]
        if rows and not rows[-1].tries and isinstance(last := outbox.unpack(rows[-1]), OutgoingPM):
            joined = f"{last.text}\n\n· · ·\n\n{text}"
            if len(joined) <= self.max_length:
                self._outbox.rewrite(rows[-1].number, outbox.pack(replace(last, text=joined)))
                return
        for part in split(text, self.max_length):
            self._add(OutgoingPM(to=to, subject=subject or self.subject, text=part), priority, key)

    def _add(self, item: outbox.Item, priority: Priority, key: str | None = None) -> None:
        self._outbox.add(self._settings.id, priority, outbox.pack(item), key, self._log.now)


def split(text: str, limit: int) -> list[str]:
    """Split a long text at blank lines where it has any, else at line ends, else at spaces."""
    parts = []
    while len(text) > limit:
        cuts = (text.rfind(gap, limit // 2, limit) for gap in ("\n\n", "\n", " "))
        cut = next((cut for cut in cuts if cut > 0), limit)
        # Never part a backslash from the character that it escapes.
        cut = len(text[:cut].rstrip("\\")) or cut - cut % 2
        parts.append(text[:cut])
        text = text[cut:].lstrip()
    return [*parts, text]
