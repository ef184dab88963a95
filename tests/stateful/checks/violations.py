"""No post is flagged unless it broke the rule that it is flagged for."""

import re

from tests.stateful.checks.check import Check
from tests.stateful.game_file import MOD, STAFF
from tests.stateful.record import BotMessage, Change, Post, Writing

_OFFENCES = {
    "was edited.": "edit",
    "changed after it was made": "edit",
    "was deleted": "deletion",
    "holds an image": "media",
    "was made at night": "night",
    "was made while others had to be silent": "out of turn",
    "was made from the grave": "dead",
    "was made by someone who is not playing": "outsider",
}
_FLAG = re.compile(rf"#p(\d+)\]([^\n]*? post)\[/url\] ({'|'.join(map(re.escape, _OFFENCES))})")


class Violations(Check):
    name = "violations"

    def __init__(self, table, tally):
        super().__init__(table, tally)
        self._authors = {}
        self._offences = set()

    def see(self, entry):
        match entry:
            case Post(author, id=post):
                self._authors[post] = author
                self._offences.update((post, offence) for offence in self._offences_of(entry))
            case Change(post, kind, by) if by == post.author and self._forbids("edits"):
                self._offences.add((post.id, kind))
            case Writing():
                for post, whose, words in _FLAG.findall(entry.bbcode):
                    self._check_flag(entry, post, whose.replace("\u200b", ""), _OFFENCES[words])

    def _check_flag(self, writing, post, whose, offence):
        self.require((post, offence) in self._offences, f"#{post} is flagged as: {offence}")
        is_warning = isinstance(writing, BotMessage) and whose == "your post"
        blamed = writing.to if is_warning else whose.removesuffix("'s post")
        self.require(blamed == self._authors[post], f"{blamed} is blamed for another's #{post}")

    def _offences_of(self, post):
        spectator, stage = self.spectator, self.spectator.stage
        seat = spectator.seat_of(post.author)
        if post.author in (MOD, STAFF) or stage.name in ("sign-ups", "game over"):
            return
        if post.media and self._forbids("media"):
            yield "media"
        if seat is None:
            yield from ["outsider"] * self._forbids("outsider_posts")
        elif seat not in spectator.weights:
            yield from ["dead"] * (self._forbids("dead_posts") and seat != stage.accused)
        elif stage.name == "night":
            yield from ["night"] * self._forbids("night_posts")
        elif stage.name == "defense" and seat != stage.accused:
            yield "out of turn"

    def _forbids(self, what):
        return not self.spectator.settings[f"rules.allow_{what}"]
