"""Each count in the thread agrees with a recount of the thread, and with the flip beside it."""

import re

from tests.stateful.checks.check import Check
from tests.stateful.record import NO_LYNCH, BotPost, Command


class Counts(Check):
    name = "counts"

    def __init__(self, table, tally):
        super().__init__(table, tally)
        self._entered = set()
        """The seats whose deaths the moderator of a manual game has entered."""

    def see(self, entry):
        match entry:
            case Command(obeyed=True, verb="kill", values=[seat, *_]):
                self._entered.add(seat)
            case BotPost(readers=None) if entry.text.startswith(("Vote Count", "Final vote count")):
                self.require(self.spectator.stage.voting, "a count is posted, and no vote is open")
                count = self.spectator.count()
                self._check_votes(entry.text, count)
                if entry.text.startswith("Final"):
                    self._check_flip(entry.text.partition("\nGame over\n")[0], count)

    def _check_votes(self, text, count):
        names, any_name = self.spectator.names, self.spectator.any_name()
        wagons = count.wagons() | {"Not voting": [s for s in count.weights if s not in count.votes]}
        expected = {}
        for target, voters in wagons.items():
            size = len(voters) if target == "Not voting" else sum(map(count.weights.get, voters))
            if voters:
                label = names[target] if isinstance(target, int) else target
                expected[label] = size, sorted(names[seat] for seat in voters)
        sheet, alive, threshold = re.match(
            r"(?s)[^\n]*(.*?)\nWith (\d+) alive, it takes (\d+)", text
        ).groups()
        shown = {
            re.sub("^No (lynch|elimination)$", NO_LYNCH, label): (
                int(size),
                sorted(re.findall(any_name, voters.partition(" · ")[0])),
            )
            for label, size, voters in re.findall(r"^(.+?) \((\d+)\): (.+)$", sheet, re.MULTILINE)
        }
        self.require(shown == expected, f"the count shows {shown}, and the thread has {expected}")
        shown, expected = (int(alive), int(threshold)), (len(count.weights), count.threshold)
        self.require(shown == expected, f"the living and the threshold are {expected}, not {shown}")

    def _check_flip(self, text, count):
        spectator = self.spectator
        fate = "was lynched|was eliminated|is on trial|should have been"
        named = re.findall(f"^({spectator.any_name()}) (?:{fate})", text, re.MULTILINE)
        seats = [spectator.seat_of(name) for name in named]
        due = [NO_LYNCH if count.hammered is None else count.hammered]
        if count.hammered is None and spectator.settings["rules.plurality"]:
            due = count.leaders() or due
        if spectator.settings["setup"] == "manual":
            # The moderator decides, but only one death can be the day's elimination.
            agrees = len(seats) <= 1 and set(seats) <= self._entered
        elif seats:
            agrees = len(seats) == 1 and seats[0] in due
        else:
            agrees = any(target not in spectator.weights for target in due)
        self.require(agrees, f"{named or 'nobody'} goes, and the votes fall on seats {due}")
