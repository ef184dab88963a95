"""Nobody is prodded, warned or put out of their seat without having earned it."""

import re
from collections import Counter, defaultdict
from datetime import timedelta

from tests.stateful.checks.check import Check
from tests.stateful.game_file import hours
from tests.stateful.record import BotMessage, BotPost, Command, Message, Post

# The bot does not give back a delay of up to ten minutes in opening the thread.
SLACK = timedelta(minutes=11)
_WARNING = re.compile(r"^(?:Warning|Final warning|Replacement warning): (?!your post)(.+)\.$", re.M)
_ON_OFFER = re.compile(r"Your seat is on offer, because you ([^.]+)\.")


class Warnings(Check):
    name = "warnings"

    def __init__(self, table, tally):
        super().__init__(table, tally)
        self._now = table.clock.now()
        self._silence = defaultdict(timedelta)
        """For how long the day has been open since each player last posted."""
        self._longest = defaultdict(timedelta)
        """The longest silence of each in this step, since a warning can wait in the outbox."""
        self._away = {}
        """Each player's latest notice of absence."""
        self._prods = Counter()
        self._deeds = set()
        """Each is a player's name, and something that they or the moderator did."""

    def see(self, entry):
        self._let_time_pass(entry.time)
        match entry:
            case Post(author):
                self._silence[author] = timedelta()
                self._see_absence(author, entry)
            case Message(sender, means=means):
                self._see_absence(sender, entry)
                self._see_message(sender, means, entry.time)
            case Command(obeyed=True, values=[int(seat), *rest]):
                self._deeds.add((self.spectator.names[seat], entry.verb, *rest))
            case BotPost(readers=None):
                self._see_announcement(entry.text)
            case BotMessage(to=name) if name in self.table.people:
                self._check(name, entry.text)

    def at_rest(self):
        self._longest = defaultdict(timedelta, self._silence)

    def _let_time_pass(self, now):
        stage, spectator = self.spectator.stage, self.spectator
        if stage.phase.startswith("day") and not stage.halted:
            for name in (spectator.names[seat] for seat in spectator.weights):
                since, notice = self._now, self._away.get(name)
                # After a restore, the bot asks in the thread for lost notices to be sent again.
                if notice and spectator.remembers(notice):
                    since = max(since, notice.time + notice.away)
                self._silence[name] += max(now - since, timedelta())
                self._longest[name] = max(self._longest[name], self._silence[name])
        self._now = now

    def _see_absence(self, name, entry):
        if entry.away and name in self.spectator.names and name not in self.spectator.left:
            self._away[name] = entry

    def _see_message(self, name, means, time):
        stage = self.spectator.stage
        if means == "back":
            self._away.pop(name, None)
        elif means == "leave" or (stage.deadline and time < stage.deadline):
            self._deeds.add((name, means, stage.phase))

    def _see_announcement(self, text):
        stage, names = self.spectator.stage, self.spectator.names
        if text.startswith("Final vote count"):
            count = self.spectator.count()
            silent = (seat for seat in count.weights if seat not in count.votes)
            self._deeds.update((names[seat], "no vote", stage.phase) for seat in silent)
        if found := re.search(r"^Night (\d+)$", text, re.MULTILINE):
            # This night may have been played once already, and taken back.
            self._deeds -= {(name, "order", f"night {found[1]}") for name in names}

    def _check(self, name, text):
        if re.search("^Prod:", text, re.MULTILINE):
            self._prods[name] += 1
            self.require(self._was_silent(name), f"{name} is prodded, and was not silent")
        for reason in _WARNING.findall(text) + _ON_OFFER.findall(text):
            self.require(self._has_earned(name, reason), f"{name} is wrongly told: {reason}")
        if "You have replaced out" in text:
            left = any(deed[:2] == (name, "leave") for deed in self._deeds)
            self.require(left, f"{name} is replaced out, and did not ask to be")

    def _was_silent(self, name):
        allowed = timedelta(hours=hours(self.spectator.settings, "activity.prod_after"))
        return self._longest[name] + SLACK >= allowed

    def _has_earned(self, name, reason):
        deeds, stages = self._deeds, self.spectator.stages
        if reason in ("no answer to a prod", "have not been posting"):
            return self._prods[name] and self._was_silent(name)
        if found := re.fullmatch(r"(\d+) prods", reason):
            return self._prods[name] >= int(found[1])
        if reason.startswith("no order on ") or reason == "missed a night order":
            last_night = next((s.phase for s in reversed(stages) if s.name == "night"), None)
            night = reason.partition("no order on ")[2] or last_night
            return night and (name, "order", night) not in deeds
        if reason.startswith("no vote at the end of "):
            return (name, "no vote", reason.removeprefix("no vote at the end of ")) in deeds
        if reason == "did not confirm your role":
            return not deeds & {(name, "confirm", "pregame"), (name, "order", "CONFIRM")}
        return (name, "warn", reason) in deeds
