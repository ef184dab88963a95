"""Follows a game from its thread and the test's record, and never asks the bot how it stands."""

import re
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta

from tests.stateful.record import (
    NO_VOTE,
    UNVOTE,
    BackedUp,
    BotPost,
    Change,
    Command,
    Loaded,
    Message,
    Post,
    Read,
    Restored,
)
from tests.stateful.recount import Ballot, Death, Threshold, Weight, recount

MAYOR_VOTES = 3
_HEADING = re.compile(
    r"^(Roles are out|(?:Day|Night) \d+|Twilight|Voting|Defense|Judgement|Game over)$", re.MULTILINE
)
_DEADLINE = re.compile(
    r"(?:^Deadline:|^New deadline:|and by) \w+ (\d+ \w+, \d+:\d+)(:\d+)? UTC", re.MULTILINE
)
_VOID = re.compile(r"#p(\d+)\]this post\[/url\]\[b\] is void")
_DEATH = r"(?: was (?:lynched|eliminated|removed from the game)\.| died[ :]| has died\.)"


@dataclass
class Stage:
    """A stage that the thread has announced."""

    phase: str
    name: str
    weights: dict[int, int]
    """The living seats as it opened, with the votes that each holds."""
    opened: datetime | None = None
    voting: bool = False
    accused: int | None = None
    deadline: datetime | None = None
    halted: datetime | None = None
    """When the clock was stopped."""
    ended_early: bool = False
    moves: list = field(default_factory=list)

    @property
    def ballots(self):
        return [move for move in self.moves if isinstance(move, Ballot)]


class Spectator:
    """Knows what a careful reader of the thread knows, and what the moderator has ruled."""

    def __init__(self):
        self.roles = []
        self._first_players = []
        self._backed_up = None
        self._start_over()

    def _start_over(self):
        self._seen = []
        self.settings = {}
        self.names = list(self._first_players)
        """Who holds each seat."""
        self.left = set()
        """The players who have replaced out, or whom the moderator is replacing."""
        self.stages = [Stage("sign-ups", "sign-ups", dict.fromkeys(range(len(self.names)), 1))]
        self.last_read = None

    def seat_players(self, names):
        self._first_players = list(names)
        self._forget([])

    @property
    def stage(self):
        return self.stages[-1]

    @property
    def over(self):
        return self.stage.name == "game over"

    @property
    def weights(self):
        """The living seats, with the votes that each holds."""
        weights = dict(self.stage.weights)
        for move in self.stage.moves:
            if isinstance(move, Death):
                del weights[move.seat]
            elif isinstance(move, Weight):
                weights[move.seat] = move.votes
        return weights

    def is_past_deadline(self):
        """Return whether the stage's time had run out when the bot last read the thread."""
        stage = self.stage
        return stage.ended_early or (stage.halted or self.last_read) >= stage.deadline

    def seat_of(self, name):
        return self.names.index(name) if name in self.names else None

    def any_name(self):
        """Return a pattern that matches each player's name."""
        return "|".join(map(re.escape, sorted(self.names, key=len, reverse=True)))

    def count(self):
        """Return the count of the votes that the bot has had the chance to read."""
        moves = self.stage.moves
        read = (m for m in moves if not (isinstance(m, Ballot) and m.time > self.last_read))
        return recount(self.stage.weights, read, self.roles)

    def deaths_in(self, text):
        named = re.findall(f"^({self.any_name()}){_DEATH}", text, re.MULTILINE)
        return [self.seat_of(name) for name in named]

    def remembers(self, entry):
        """Return whether an entry still counts, since a restore or a ruling can take it away."""
        return entry in self._seen

    def see(self, entry):
        match entry:
            case BackedUp():
                self._backed_up = entry.time
            case Restored():
                self._forget(self._lost_in_restore())
            case BotPost() if found := _VOID.search(entry.bbcode):
                self._forget(self._posts_from(found[1]))
        self._follow(entry)

    def _lost_in_restore(self):
        """Return what a restored bot cannot read again: messages, commands and deleted posts."""
        since = [entry for entry in self._seen if self._backed_up < entry.time <= self.last_read]
        deleted = [e.post for e in since if isinstance(e, Change) and e.kind == "deletion"]
        return [e for e in since if isinstance(e, Message | Command) or e in deleted]

    def _posts_from(self, first):
        """Return a post and all after it. A link to a new thread stands for that thread."""
        posts = [entry for entry in self._seen if isinstance(entry, Post | BotPost)]
        start = [post.id for post in posts].index(first)
        if posts[start].text.startswith("The game goes on in a new thread"):
            start = max(n for n in range(start) if _HEADING.search(posts[n].text))
        return posts[start:]

    def _forget(self, entries):
        """Follow the game again from its start, as if these things had never happened."""
        kept = [entry for entry in self._seen if entry not in entries]
        self._start_over()
        for entry in kept:
            self._follow(entry)

    def _follow(self, entry):
        self._seen.append(entry)
        match entry:
            case Loaded(settings):
                self.settings = settings
            case Read():
                self.last_read = entry.time
            case Post():
                self._see_post(entry.author, entry.vote, entry.time, entry.id)
            case Message(sender, means="leave") if self.seat_of(sender) in self.weights:
                self.left.add(sender)
            case Command(obeyed=True):
                self._see_ruling(entry)
            case BotPost(readers=None) if self.names and not self.over:
                self._see_announcement(entry)

    def _see_post(self, author, vote, time, post):
        stage, seat = self.stage, self.seat_of(author)
        if stage.voting and seat in self.weights:
            late = time >= stage.deadline and not stage.halted
            counts = not (late or author in self.left)
            stage.moves.append(Ballot(seat, vote if counts else NO_VOTE, time, post))

    def _see_ruling(self, command):
        stage = self.stage
        match command.verb, command.values:
            case "settle", (post, vote):
                self._rule_on(post, vote)
            case "void", (post,):
                self._rule_on(post, NO_VOTE)
            case "vote", (seat, vote):
                self._set_vote(seat, vote)
            case "unvote", (seat,):
                self._set_vote(seat, UNVOTE)
            case "weight", (seat, votes):
                stage.moves.append(Weight(seat, int(votes), ruled=True))
            case "threshold", (votes,):
                stage.moves.append(Threshold(int(votes)))
            case "extend", (length,) if stage.halted:
                # The new deadline is posted only when the game goes on.
                left = timedelta() if stage.ended_early else stage.deadline - stage.halted
                added = max(left, timedelta()) + timedelta(hours=int(length.removesuffix("h")))
                stage.deadline, stage.ended_early = stage.halted + added, False
            case "undo", ():
                self._go_back(re.search("the end of (.+?),", command.reply)[1], command.time)
            case "end", ():
                stage.ended_early = True
            case "replace", (seat,):
                self.left.add(self.names[seat])
            case "pardon", (seat,):
                self.left.discard(self.names[seat])

    def _rule_on(self, post, vote):
        self.stage.moves = [
            replace(move, vote=vote) if isinstance(move, Ballot) and move.post == post else move
            for move in self.stage.moves
        ]

    def _set_vote(self, seat, vote):
        """Add the moderator's ballot. After a hammer it goes just before it, so that it counts."""
        stage = self.stage
        count = recount(stage.weights, stage.moves, self.roles)
        place = count.length - (count.hammered is not None)
        later = (m for m in stage.moves[place:] if not (isinstance(m, Ballot) and m.seat == seat))
        stage.moves[place:] = [Ballot(seat, vote, self.last_read), *list(later)]

    def _see_announcement(self, post):
        text, names = post.text, self.any_name()
        if "Rules" in text.splitlines():
            return
        if found := re.match(rf"({names}) \(computer player\) says:", text):
            # A synth plays on until somebody takes its seat.
            self.left.discard(found[1])
            vote = re.search(rf"^(?:LYNCH|ELIMINATE) ({names})\Z", text, re.MULTILINE)
            self._see_post(found[1], self.seat_of(vote[1]) if vote else NO_VOTE, post.time, post.id)
            return
        if found := re.match(rf"(.+) replaces ({names})\.", text):
            self.names[self.seat_of(found[2])] = found[1]
        elif "The clock is stopped" in text or "and the game is paused" in text:
            self.stage.halted = self.stage.halted or post.time
        elif text.startswith("The game goes on."):
            self.stage.halted = None
        for name in re.findall(f"^({names}) is revealed as the Mayor", text, re.MULTILINE):
            self.stage.moves.append(Weight(self.seat_of(name), MAYOR_VOTES))
        self._see_stage_change(post)
        if found := _DEADLINE.search(text):
            self.stage.deadline, self.stage.ended_early = _moment(found, post.time), False

    def _see_stage_change(self, post):
        deaths, text = self.deaths_in(post.text.partition("\nGame over\n")[0]), post.text
        headings = [heading.lower() for heading in _HEADING.findall(text)]
        moves_on = headings or text.startswith("Final vote count") or self.stage.name == "closed"
        if not moves_on:
            self.stage.moves += map(Death, deaths)
            return
        weights = {seat: votes for seat, votes in self.weights.items() if seat not in deaths}
        if self.stage.name == "closed":
            self.stages.pop()
        # With a thread for each phase, one post closes a day and another opens the night.
        self.stages.append(self._next_stage(headings[0] if headings else "closed", post, weights))

    def _next_stage(self, heading, post, weights):
        phase, name, text = self.stage.phase, heading, post.text
        if heading == "roles are out":
            phase = name = "pregame"
        elif re.fullmatch(r"(day|night) \d+", heading):
            phase, name = heading, heading.split()[0]
        accused = re.search(f"^({self.any_name()}) (?:is on trial|may take one)", text, re.M)
        voting = "Vote in bold" in text
        return Stage(phase, name, weights, post.time, voting, accused and self.seat_of(accused[1]))

    def _go_back(self, phase, time):
        # The end that is taken back may not have been announced yet.
        if self.stage.phase != phase or self.stages[-2].phase == phase:
            time = self.stages.pop().opened
        self.stage.halted = self.stage.halted or time


def _moment(found, posted):
    """Return the time that a deadline names, which is given without its year."""
    day = datetime.strptime(f"{posted.year} {found[1]} +0000", "%Y %d %b, %H:%M %z")
    return day.astimezone(UTC) + timedelta(seconds=int((found[2] or ":0")[1:]))
