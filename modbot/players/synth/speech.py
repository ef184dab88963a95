"""Writes a synth's posts and messages."""

from collections.abc import Sequence
from random import Random
from statistics import median

from modbot.engine import Order, Phase, Seat
from modbot.players.evidence import CONCLUSIVE, Finding
from modbot.players.synth import claims
from modbot.players.synth.assessment import TRUSTED, Assessment
from modbot.players.synth.lines import LINES
from modbot.players.synth.memory import Challenge, Death
from modbot.players.synth.post_parser import ParsedPost
from modbot.players.synth.suspicion import Clue
from modbot.render.phrases import WORDS

MAX_POSTS = 3
"""After this many posts in a stage, a synth posts only to vote or to claim."""
MAX_RESULTS = 3
_URGENCY = ("accuse", "vote", "ask", "guilty")


class Speech:
    """Writes one synth's text for one turn. It cites only public clues, unless it is claiming."""

    def __init__(self, view: Assessment, names: Sequence[str], word: str) -> None:
        self._view = view
        self._memory = view.memory
        self._game = view.game
        self._names = names
        self._word = word

    def post(self, vote: Seat | None, order: Order | None) -> str:
        """Return the text of a post, or "" if the synth has nothing to add."""
        game = self._game
        if game.accused == self._memory.seat:
            sentences = self._last_words()
        elif order and game.accused is not None:
            sentences = [*self._claim(), *self._verdict(game.accused, order)]
        elif order:
            sentences = [self._say("reveal", role=self._memory.role.card.role)]
        elif game.accused is None:
            sentences = self._discussion(vote)
        else:
            sentences = []
        return " ".join(sentence for sentence in sentences if sentence)

    def will(self) -> str:
        """Return a last will."""
        memory, role = self._memory, claims.claimed_role(self._view)
        honest = role.card == memory.role.card
        strong = [f for f in memory.findings if abs(f.odds) >= CONCLUSIVE and honest]
        results = map(self._result, strong[-MAX_RESULTS:])
        parting = self._say("will", self._view.suspect)
        return " ".join([f"I was the {role.card.role}.", *results, parting])

    def call(self) -> str:
        """Return the text for an order that sends a message."""
        return self._say("call", self._view.suspect)

    def team_chat(self, plans: Sequence[str]) -> str:
        """Return a message that tells the team the synth's orders."""
        return self._say("chat", plans=" and ".join(plans)) if plans else ""

    def group_chat(self, members: Sequence[Seat]) -> str:
        """Return a message to Masons or Neighbors: a suspect, and results if it trusts them all."""
        memory, view = self._memory, self._view
        outsiders = [seat for seat in memory.others if seat not in members]
        if not outsiders:
            return ""
        suspect = max(outsiders, key=view.scores.__getitem__)
        sentences = [self._say("accuse", suspect), self._reason(suspect)]
        if memory.stance == "town" and all(view.private[seat] < TRUSTED for seat in members):
            found = [f for f in memory.findings if abs(f.odds) >= CONCLUSIVE]
            sentences += map(
                self._result, [f for f in found if f.about in outsiders][-MAX_RESULTS:]
            )
        return " ".join(sentences)

    def about_a_kill(self, kind: str, victim: Seat) -> str:
        """Return a message to the team about its victim."""
        return self._say(kind, victim)

    def group_answer(self, said: ParsedPost, members: Sequence[Seat]) -> str:
        """Return a reply to a Mason or Neighbor: whether the synth agrees, and its own suspect."""
        me, scores = self._memory.seat, self._view.scores
        opinions = [r for r in said.remarks if r.kind in ("accuse", "guilty", "trust", "clear")]
        for remark in opinions:
            accuses = remark.kind in ("accuse", "guilty")
            if remark.about == me and accuses:
                return self._say("answer accuse", said.seat)
            if remark.about in scores:
                if accuses == (scores[remark.about] > median(scores.values())):
                    return self._say("agree", remark.about)
                return f"{self._say('disagree', remark.about)} {self.group_chat(members)}".strip()
        return f"{self._say('heard', said.seat)} {self.group_chat(members)}".strip()

    def _discussion(self, vote: Seat | None) -> list[str]:
        memory, turn = self._memory, self._view.turn
        if memory.day == 1 and not self._game.stage.voting:
            return [self._say("greeting")]
        claiming, answer = self._claim(), self._answer()
        due = memory.posts_this_stage <= turn.number // 3 and (turn.number or self._is_first_post())
        chatty = memory.posts_this_stage < MAX_POSTS
        if vote is None and not (claiming or (chatty and (due or answer))):
            return []
        if claiming:
            claim = " ".join(claiming)
            case = [] if vote is None or self._names[vote] in claim else self._case(vote)
            return [*answer[:1], *claiming, *case]
        opening = self._opening() if self._is_first_post() else []
        if vote is not None:
            return [*opening, *answer, *self._case(vote)]
        if answer and self._challenge().kind == "ask":
            return [*answer, *self._case(self._view.suspect, voting=False)]
        return [*opening, *answer, *(self._small_talk() if due else [])]

    def _is_first_post(self) -> bool:
        return self._memory.last_spoke.get(self._memory.seat) != self._memory.day

    def _opening(self) -> list[str]:
        """Return a greeting or a remark on the deaths, if few players have posted today."""
        memory = self._memory
        early = sum(day == memory.day for day in memory.last_spoke.values()) < 4
        if memory.day == 1:
            return [self._say("greeting")] if early else []
        dead = memory.died_in(Phase("night", memory.day - 1))
        news = dead + memory.died_in(Phase("day", memory.day - 1))
        if not early:
            return []
        if not dead and self._game.setup.has_nights and self._view.random.random() < 0.7:
            return [self._say("quiet night")]
        return [self._remark_on_death(self._view.random.choice(news))] if news else []

    def _remark_on_death(self, death: Death) -> str:
        how = "lynched" if death.event.cause == "lynch" else "dead"
        kind = f"{how} {death.stance}" if death.stance in ("town", "scum") else "dead other"
        return self._say(kind if death.event.flip else "no flip", death.event.seat)

    def _claim(self) -> list[str]:
        results = claims.results_to_share(self._view)
        if results is None:
            return [self._result(finding) for finding in claims.confirmations(self._view)]
        results = sorted(results, key=lambda finding: -finding.odds)[:MAX_RESULTS]
        sentences = [self._result(finding) for finding in results]
        if self._memory.seat in self._memory.claims:
            return sentences
        kind = "forced claim" if self._view.under_pressure else "claim"
        return [self._say(kind, role=claims.claimed_role(self._view).card.role), *sentences]

    def _result(self, finding: Finding) -> str:
        verdict = "guilty" if finding.odds > 0 else "clear"
        kind = next(k for k in (f"{finding.kind} {verdict}", f"result {verdict}") if k in LINES)
        when = "today" if finding.when == self._game.phase else f"on {finding.when}"
        when = "tonight" if when == "today" and finding.when.kind == "night" else when
        return self._say(kind, finding.about, finding.victim, when=when, value=finding.value)

    def _challenge(self) -> Challenge:
        return max(self._memory.challenges, key=lambda challenge: _URGENCY.index(challenge.kind))

    def _answer(self) -> list[str]:
        if not self._memory.challenges:
            return []
        by, kind = self._challenge()
        if kind == "ask":
            return [self._say("asked", by)]
        if self._view.is_jester:
            return [self._say("taunt", by)]
        return [self._say(f"answer {kind}", by), *self._point_in_favour()]

    def _point_in_favour(self) -> list[str]:
        clues = self._view.suspicion.clues(self._memory.seat)
        merits = [clue for clue in clues if f"my {clue.kind}" in LINES and clue.weight < 0]
        best = min(merits, key=lambda clue: clue.weight, default=None)
        return [self._cite(f"my {best.kind}", self._memory.seat, best)] if best else []

    def _last_words(self) -> list[str]:
        if self._game.stage.name == "twilight":
            return [self._say("twilight")]
        if self._game.stage.floor != "accused":
            return []
        plea, rather = self._say("defense"), self._say("rather", self._view.suspect)
        return [plea, *self._claim(), *self._point_in_favour(), rather]

    def _verdict(self, accused: Seat, order: Order) -> list[str]:
        guilty = order.verb == "GUILTY"
        clue = self._best_clue(accused, 1 if guilty else -1)
        if clue and self._view.random.random() < 0.5:
            return [self._cite(clue.kind, accused, clue)]
        claim = self._memory.claims.get(accused)
        if claim and self._view.random.random() < 0.4:
            return [self._say(f"{order.verb.lower()} despite claim", accused, role=claim.card.role)]
        heard = "after a defense" if self._memory.defended else "with no defense"
        kind = self._view.random.choice((order.verb.lower(), f"{order.verb.lower()} {heard}"))
        return [self._say(kind, accused)]

    def _case(self, suspect: Seat, *, voting: bool = True) -> list[str]:
        memory, tally = self._memory, self._game.tally
        votes = tally.weight_on(suspect) + tally.weights[memory.seat]
        mine = memory.reports.get((memory.seat, suspect), (False,))[0]
        if voting and votes >= tally.threshold:
            return [self._say("hammer", suspect)]
        if mine:
            return [self._say("stand by result", suspect)]
        if voting and votes > 2 and suspect != self._view.suspect:
            return [self._say("compromise", suspect, votes=str(votes))]
        if voting and memory.opinions.get((memory.seat, suspect)) == ("accuse", memory.day):
            return [self._say("follow through", suspect)]
        return [self._say("accuse", suspect), self._reason(suspect)]

    def _reason(self, suspect: Seat) -> str:
        memory, candidate = self._memory, self._game.tally.votes.get(suspect)
        if clue := self._best_clue(suspect, 1):
            return self._cite(clue.kind, suspect, clue)
        if candidate == memory.seat:
            return self._say("voting me", suspect)
        if candidate in memory.others and candidate != suspect:
            return self._say("bad vote", suspect, candidate)
        quiet = memory.last_spoke.get(suspect) != memory.day
        absent = quiet and self._view.turn.at > 0.45 and not memory.live
        guess = "hunch" if memory.deaths else "first guess"
        return self._say("absent" if absent else guess, suspect)

    def _small_talk(self) -> list[str]:
        view, memory = self._view, self._memory
        suspect, friend = view.suspect, min(view.scores, key=view.scores.__getitem__)
        vouched = (memory.seat, friend) in memory.opinions or view.scores[friend] > TRUSTED / 3
        said_so = memory.opinions.get((memory.seat, suspect)) == ("accuse", memory.day)
        roll, clue = view.random.random(), self._best_clue(friend, -1)
        if clue and not vouched and (said_so or roll < 0.3):
            return [self._say("trust", friend), self._cite(clue.kind, friend, clue)]
        standing = self._game.tally.votes.get(memory.seat)
        if standing is not None and standing in memory.others and roll < 0.6:
            short = self._game.tally.threshold - self._game.tally.weight_on(standing)
            return [self._say("stay", standing, short=str(short))]
        bystanders = [seat for seat in memory.others if seat != suspect]
        if bystanders and (said_so or roll > 0.8):
            return [self._say("ask", view.random.choice(bystanders), suspect)]
        return self._case(suspect, voting=False)

    def _best_clue(self, seat: Seat, sign: int) -> Clue | None:
        """Return the strongest recent clue that does not apply to the synth as well."""
        suspicion, me = self._view.suspicion, self._memory.seat
        shared = {(clue.kind, clue.other) for clue in suspicion.clues(me)} if sign > 0 else set()
        clues = [
            clue
            for clue in suspicion.clues(seat)
            if sign * clue.weight > 0 and clue.other != me and (clue.kind, clue.other) not in shared
        ]
        return max(clues, key=lambda clue: sign * clue.weight + clue.day / 10, default=None)

    def _cite(self, kind: str, seat: Seat, clue: Clue) -> str:
        return self._say(kind, seat, clue.other, day=f"day {clue.day}")

    def _say(
        self,
        kind: str,
        seat: Seat | None = None,
        other: Seat | None = None,
        *,
        role: str = "",
        **values: str,
    ) -> str:
        """Fill in a line. Consecutive turns take consecutive lines, so few posts sound alike."""
        memory, lines = self._memory, LINES[kind]
        start = Random(f"{self._view.seed} {kind} {memory.day}").randrange(len(lines))
        line = lines[(start + self._view.turn.place) % len(lines)]
        death = memory.deaths.get(other if other is not None else -1 if seat is None else seat)
        return line.format(
            name="" if seat is None else self._names[seat],
            other="" if other is None else self._names[other],
            role=role,
            a_role=f"an {role}" if role.startswith(tuple("AEIOU")) else f"a {role}",
            flip=death and death.event.flip,
            **WORDS[self._word],
            **values,
        )
