"""Writes a day's count as text: the count itself, and then what a moderator should check."""

from collections.abc import Iterator
from datetime import datetime

from modbot.counting.audit import CheckedCount, Difference, unread_counts
from modbot.counting.count import Count
from modbot.counting.day import Move
from modbot.counting.deadline import find_deadline
from modbot.counting.findings import findings
from modbot.engine.tally import NO_LYNCH
from modbot.render.count import CountSheet
from modbot.render.renderer import Renderer
from parsers.posts import Post

_REASONS = {
    "bystander": "that is not a living player",
    "no name": "it names nobody",
    "style": "a vote must be a bold LYNCH in capitals",
    "not bold": "it is not in bold",
    "not a player": "its author is not a living player",
}
_BASES = {
    "moderator": "as the moderator counted it in",
    "voter": "going by the voter's",
    "usage": "going by how the word is used, as in",
    "wagon": "going by the wagon's size as given in",
    "likeness": "the only player whom it resembles, and who was being voted.",
}
_VIOLATIONS = {"edit": "was edited", "media": "has an image or video"}


class CountText:
    """Writes one day's count as plain text, BBCode or Markdown."""

    def __init__(self, count: Count, dialect: str) -> None:
        self._count, self._day, self._links = count, count.day, count.thread.links
        self._renderer = Renderer(dialect, count.word)
        self._dialect = self._renderer.dialect
        self._plain = dialect == "plain"

    def write(self, now: datetime, *, history: bool) -> str:
        """Return the count and its notes."""
        day = self._day
        return self._join(
            self._sheet(now),
            self._section("Hammer", self._hammer(day.hammer) if day.hammer else iter(())),
            self._section("Assumed, and counted", self._assumed()),
            self._section("Unclear, so not counted", self._doubts()),
            self._section("Not counted", self._uncounted()),
            self._section("Violations", self._violations()),
            self._section(
                "Skipped", (self._line(p, f"{p.author}: {why}.") for p, why in day.skipped)
            ),
            self._section("Vote history", self._history() if history else iter(())),
        )

    def findings(self) -> str:
        """Return what was worked out from the thread, with the post that shows each thing."""
        rows = (
            self._line(post, text) if post else self._dialect.escape(text)
            for _, text, post in findings(self._count)
        )
        return self._section("Worked out from the thread", rows)

    def audit(self, counts: list[CheckedCount]) -> str:
        """Return each of the moderator's counts beside modbot's, and their differences."""
        agreeing = sum(count.agreeing for count in counts)
        votes = agreeing + sum(len(count.differences) for count in counts)
        total = f"{agreeing} of {votes} votes agree, in {len(counts)} of the moderator's counts."
        rows = [row for count in counts for row in self._checked(count)]
        rows.append(total if counts else "No count was found.")
        unread = unread_counts(self._count)
        rows += [self._line(post, "not checked, since its rows cannot be read.") for post in unread]
        return self._section("Audit", iter(rows))

    def _sheet(self, now: datetime) -> str:
        day, count, dialect = self._day, self._count, self._dialect
        links = {seat: self._links.get(post.id, "") for seat, post in day.standing.items()}
        sheet = self._renderer.render("count", sheet=CountSheet.of(day.tally, day.names, links))
        if self._plain and not count.options.infers:
            return sheet
        rows = [] if count.is_final else [*self._deadline(), *self._away(now)]
        title = f"Vote Count {count.number}" if count.number else "Vote Count"
        title = f"Final vote count · Day {count.today.span.number}" if count.is_final else title
        body = "\n".join([sheet.replace("  \n", "\n"), *rows])
        if count.has_mafiascum_tags:
            return dialect.finish(dialect.area(body, title))
        return dialect.finish(f"{dialect.heading(title)}\n{body}")

    def _deadline(self) -> Iterator[str]:
        deadline, dialect = find_deadline(self._count.today, self._count.thread), self._dialect
        if deadline and deadline.moment:
            live = dialect.countdown(deadline.moment) if self._count.has_mafiascum_tags else ""
            yield f"{dialect.bold('Deadline:')} {self._renderer.when(deadline.moment)}{live}"
        elif deadline:
            yield f"{dialect.escape(deadline.words)} ({self._link(deadline.post, 'post ')})"

    def _away(self, now: datetime) -> Iterator[str]:
        away = [
            f"{name} until {until:%a} {until.day} {until:%b}" if until else name
            for name, until in self._count.away(now)
        ]
        if away:
            yield f"{self._dialect.bold('V/LA:')} {self._dialect.escape('; '.join(away))}"

    def _hammer(self, move: Move) -> Iterator[str]:
        voter = self._day.names[move.voter]
        yield self._line(move.post, f"{voter} cast the deciding vote for {self._target(move)}.")
        for reason, posts in self._count.hammer_doubts:
            cited = ", ".join(self._link(post, "post ") for post in posts)
            text = self._dialect.escape(f"The hammer is uncertain: {reason}")
            yield f"{text} ({cited})." if cited else f"{text}."

    def _assumed(self) -> Iterator[str]:
        for move in self._day.moves:
            if assumed := move.assumed:
                said = f'{self._day.names[move.voter]}, "{move.ballot.text}"'
                text = f"{said}: {self._target(move)}, {_BASES[assumed.basis]}"
                yield self._line(move.post, text, assumed.evidence)

    def _doubts(self) -> Iterator[str]:
        for post, voter, doubt in self._day.doubts():
            guess = " or ".join(self._day.names[seat] for seat in doubt.candidates)
            verdict = f"perhaps {guess}" if guess else "no player fits"
            yield self._line(post, f'{self._day.names[voter]}, "{doubt.text}": {verdict}.')

    def _uncounted(self) -> Iterator[str]:
        for post, voter, text, reason in self._day.uncounted:
            yield self._line(post, f'{voter}, "{text}": {_REASONS[reason]}.')

    def _violations(self) -> Iterator[str]:
        for post, kind in self._day.violations:
            yield self._line(post, f"{post.author}'s post {_VIOLATIONS[kind]}.")

    def _history(self) -> Iterator[str]:
        escape = self._dialect.escape
        for name, moves in self._day.history().items():
            steps = (f"{escape(self._target(m))} ({self._link(m.post, '')})" for m in moves)
            yield f"{escape(name)}: {' → '.join(steps) or 'no votes'}"

    def _checked(self, count: CheckedCount) -> Iterator[str]:
        def sizes(wagons: dict[str, list[str]]) -> str:
            return ", ".join(f"{name} {len(on)}" for name, on in wagons.items()) or "no votes"

        escape = self._dialect.escape
        verdict = f"both have {sizes(count.ours)}."
        if count.differences:
            verdict = f"the moderator has {sizes(count.theirs)}; modbot has {sizes(count.ours)}."
        head = f"{self._link(count.post, 'Post ')}, day {count.day}: {escape(verdict)}"
        has_faults = count.differences or count.repeated or count.unknown or count.miscounted
        yield head + self._address(count.post) if has_faults else head
        yield from (f"  • {self._difference(difference)}" for difference in count.differences)
        yield from (f"  • {escape(name)} is listed twice." for name in count.repeated)
        yield from (f'  • "{escape(name)}" is no living player.' for name in count.unknown)
        for name in count.miscounted:
            yield f"  • The number beside {escape(name)} is not the number of voters listed."

    def _difference(self, difference: Difference) -> str:
        escape = self._dialect.escape
        theirs = f"on {difference.theirs}" if difference.theirs else "as not voting"
        shown = f"is shown {theirs}" if difference.listed else "is left out"
        ours = f"votes for {difference.ours}" if difference.ours else "has no vote"
        text = escape(f"{difference.voter} {shown}, but {ours}.")
        for label, move in (("Last", difference.last_move), ("As shown", difference.matching_move)):
            if move:
                post = self._link(move.post, "post ") + self._address(move.post)
                text += f' {label}: "{escape(move.ballot.text)}" in {post}.'
        return text

    def _target(self, move: Move) -> str:
        if move.candidate is None:
            return "unvote"
        return "no lynch" if move.candidate == NO_LYNCH else self._day.names[move.candidate]

    def _section(self, title: str, rows: Iterator[str]) -> str:
        lines = [self._dialect.bold(title), *rows]
        return self._dialect.finish("\n".join(lines)) if lines[1:] else ""

    def _join(self, *sections: str) -> str:
        return "\n\n".join(filter(None, sections))

    def _line(self, post: Post, text: str, evidence: Post | None = None) -> str:
        """Return a note on a post. A sentence that cites `evidence` ends with that post."""
        cited = f" {self._link(evidence, 'post ')}." if evidence else ""
        line = f"{self._link(post, 'Post ')}: {self._dialect.escape(text)}{cited}"
        # With --players, plain text keeps the form that release 1.0 gave it.
        return line + self._address(post) if self._count.options.infers else line

    def _link(self, post: Post, label: str) -> str:
        markup, url = self._dialect.escape(label + post.id), self._links.get(post.id)
        return self._dialect.link(markup, url) if url else markup

    def _address(self, post: Post) -> str:
        """Return a post's address to follow its mention in plain text, which has no links."""
        url = self._links.get(post.id)
        return f" <{self._dialect.escape(url)}>" if url and self._plain else ""
