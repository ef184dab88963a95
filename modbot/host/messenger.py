"""Queues all that the bot says in one game, and decides who may be sent a secret."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import Literal, cast
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from modbot.forums.protocol import Limits, Member, Traits
from modbot.host import subjects
from modbot.host.state import events as ev
from modbot.host.state import outbox
from modbot.host.state.log import EventLog
from modbot.host.state.outbox import Edit, OutgoingPM, Priority, Reply
from modbot.host.state.seating import is_synth
from modbot.host.state.stamps import game_digest
from modbot.render import fitting
from modbot.render.renderer import Markup, Renderer
from modbot.store.outbox import OutboxRow

# Left free in every text for its stamp and reference, the game's name and a deadline.
_MARGIN = 250
_STOCK_TAGS = frozenset(("b", "i", "color", "size", "quote", "url"))
# The moderator's templates that hold no secret, and so also go to a moderator who plays.
_NO_SECRETS = frozenset(
    ("cannot_seat", "doubt", "doubts", "locked", "no_account", "removed", "restored",
     "staff_change", "trouble", "violation")
)  # fmt: skip
# The templates of posts, and of PMs to a seat, that `undo` leaves in the outbox.
_SURVIVE_UNDO = frozenset(
    ("amended", "announcement", "chat", "renamed", "team_thread", "undo", "unreachable", "wanted",
     "write_first")
)  # fmt: skip
Urgency = Literal["now", "today", "news"]
"""When a note reaches the moderators: at once, in today's digest, or in whichever comes next."""
# The urgency of a template whose sender gives none. All others are sent at once.
_URGENCY: dict[str, Urgency] = {
    "doubt": "today",
    **dict.fromkeys(("night", "replaced", "returned", "staff_change", "vacancy"), "news"),
}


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
        self._dialect = traits.dialect
        self._inboxes_fill = traits.full_inbox_holds_pms
        self.limits = Limits(traits.longest_text, tags=_STOCK_TAGS)
        """What the forum allows in a text. The daemon sets it once it has asked the forum."""
        self.subject = subjects.subject(settings)
        self._muted = False

    def render(self, template: str, **values: object) -> str:
        settings = self._settings
        shared = {"game": settings.name, "id": settings.id, "bot": self.bot.name}
        shared["vote"] = settings.rules.word.upper()
        values.setdefault("inboxes_fill", self._inboxes_fill)
        return self.renderer.render(template, **shared | values)

    @contextmanager
    def muted(self) -> Iterator[None]:
        """Write nothing to the players but their roles, for events that they have been told of."""
        self._muted = True
        try:
            yield
        finally:
            self._muted = False

    # Keeping within the forum's limits

    def fit(self, text: str, limits: Limits | None = None) -> str:
        """Return a text with only the tags, links and font sizes that the forum allows."""
        return fitting.fit(text, self._dialect, limits or self.limits, self._settings.url)

    def split(self, text: str) -> list[str]:
        """Return a text in as many parts as the forum's limit on length needs."""
        room = max(self.limits.max_length - _MARGIN, self.limits.max_length // 2)
        parts = fitting.split(self.fit(text), self._dialect, room)
        return parts if len(parts) > 1 else [text]

    def split_queued(self, row: OutboxRow) -> bool:
        """Split an item that was queued before its forum's limit was known, if it is too long."""
        item = outbox.unpack(row)
        if isinstance(item, outbox.Textless) or (parts := self._parts(item)) == [item]:
            return False
        unsent = self._outbox.unsent(row.game)
        behind = [r for r in unsent if r.priority == row.priority and r.number > row.number]
        self._outbox.rewrite(row.number, outbox.pack(parts[0]))
        for part in parts[1:]:
            self._outbox.add(row.game, row.priority, outbox.pack(part), None, row.queued)
        # Rows go out in the order queued, and an unlock must not overtake the rest of a post.
        for later in (r for r in behind if not r.tries):
            self._outbox.drop(later.number)
            self._outbox.add(later.game, later.priority, later.item, later.key, later.queued)
        return True

    def _parts(self, item: outbox.WithText) -> list[outbox.Item]:
        """Return an item as one or more that are short enough. The last has its effects."""
        *earlier, last = self.split(item.text)
        if not earlier:
            return [item]
        if isinstance(item, Edit):
            return [replace(item, text=earlier[0])]
        if isinstance(item, OutgoingPM):
            return [*(replace(item, text=t, then=()) for t in earlier), replace(item, text=last)]
        # The first part keeps the post's label, and the last part starts the clock.
        thread = item.thread if isinstance(item, Reply) else None
        later = Reply(text=last, thread=thread, shows=item.shows, survives_undo=item.survives_undo)
        return [
            replace(item, text=earlier[0], then=(), stage_length=None),
            *(replace(later, text=text) for text in earlier[1:]),
            replace(
                later, then=item.then, stage_length=item.stage_length, announces=item.announces
            ),
        ]

    # In threads

    def post(self, template: str, priority: Priority = Priority.PHASE, **values: object) -> None:
        text = self.render(f"posts/{template}", **values)
        self.queue(Reply(text=text, survives_undo=template in _SURVIVE_UNDO), priority)

    def queue(
        self,
        item: outbox.Item,
        priority: Priority = Priority.PHASE,
        key: str | None = None,
    ) -> None:
        """Queue an item in place of any unsent ones with the same key. A long post is split."""
        if key:
            self.withdraw(key)
        if isinstance(item, outbox.PostItem) and (priority == Priority.PHASE or item.stage_length):
            item = replace(item, shows=game_digest(self._log.state))
        parts = [item] if isinstance(item, outbox.Textless) else self._parts(item)
        for part in parts:
            self._add(part, priority, key if len(parts) == 1 else None)

    def withdraw(self, key: str) -> None:
        """Drop the unsent items that have this key."""
        for row in self._outbox.unsent(self._settings.id):
            if row.key == key:
                self._outbox.drop(row.number)

    # Secrets

    def pm_role(self, seat: int, **values: object) -> None:
        """Send a seat its role PM, in place of any that has not gone out yet."""
        text = self.render("messages/role", **values)
        subject = subjects.subject(self._settings, "role")
        pm = OutgoingPM(to=seat, subject=subject, text=text, then=(ev.RolePMSent(seat),))
        self.queue(pm, Priority.PLAYER, f"role of seat {seat}")

    def pm_seat(self, seat: int, template: str, **values: object) -> None:
        """Write to whoever holds the seat when the PM goes out."""
        if not self._log.state.seats[seat].synth:
            text = self.render(f"messages/{template}", **values)
            self.pm_text(seat, text, Priority.PLAYER, template=template)

    def pm_mods(self, template: str, urgency: Urgency | None = None, /, **values: object) -> None:
        """Write to the moderators, leaving out those who play if the template can hold a secret.

        A note that can wait is held for the digest. If it has the value `about`, it is left out
        of the digest when that matter has been settled by then.
        """
        state = self._log.state
        text, secret = self.render(f"moderator/{template}", **values), template not in _NO_SECRETS
        mods = state.non_playing_mods if secret else state.moderators
        urgency = urgency or _URGENCY.get(template, "now")
        if mods and urgency != "now" and self._settings.digest:
            about = cast(str | None, values.get("about"))
            self._log.append(ev.HeldForDigest(text, secret, urgency == "news", about))
            return
        for mod in mods:
            if secret:
                self.confide_in(mod)
            self.pm_text(mod, text, Priority.MODERATOR)

    def log_for_mods(self, template: str, **values: object) -> None:
        """Post a secret in the moderator's private topic, or send it by PM if there is none."""
        topics = self._log.state.topics.used_for("moderator")
        if topics and self._settings.private_section:
            text = self.render(f"moderator/{template}", **values)
            self.post_in_topic(Reply(text=text, thread=topics[0].id))
        else:
            self.pm_mods(template, **values)

    def post_in_topic(self, item: Reply | Edit) -> None:
        """Queue a post for a private topic. It is held until the topic's readers are confirmed."""
        self.queue(item, Priority.MODERATOR)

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
            text = self.render(f"messages/{template}", **values)
            self.pm_text(member, text, priority, template=template)

    def pm_text(
        self,
        to: int | Member,
        text: str,
        priority: Priority,
        subject: str | None = None,
        *,
        template: str = "",
    ) -> None:
        """Queue a rendered text. It joins a PM that waits for the same reader, to limit floods."""
        if self._muted and priority > Priority.MODERATOR:
            return
        key = f"seat {to}" if isinstance(to, int) else f"member {to.id}"
        key += f" {subject}" if subject else ""
        subject = subject or subjects.subject(self._settings, template)
        rows = [row for row in self._outbox.unsent(self._settings.id) if row.key == key]
        survives = template in _SURVIVE_UNDO
        if rows and not rows[-1].tries and isinstance(last := outbox.unpack(rows[-1]), OutgoingPM):
            joined = f"{last.text}\n\n· · ·\n\n{text}"
            # `undo` must be able to drop a seat's results, and nothing else with them.
            same_stage = rows[-1].queued >= self._log.state.stage.began
            alike = not isinstance(to, int) or (same_stage and last.survives_undo == survives)
            if alike and len(self.split(joined)) == 1:
                subject = subject if subject == last.subject else self.subject
                both = replace(last, subject=subject, text=joined)
                self._outbox.rewrite(rows[-1].number, outbox.pack(both))
                return
        for part in self.split(text):
            pm = OutgoingPM(to=to, subject=subject, text=part, survives_undo=survives)
            self._add(pm, priority, key)

    def _add(self, item: outbox.Item, priority: Priority, key: str | None = None) -> None:
        self._outbox.add(self._settings.id, priority, outbox.pack(item), key, self._log.now)
