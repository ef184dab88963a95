"""What all checks have in common."""


class Broken(AssertionError):
    """Reports that something that must always hold does not."""

    def __init__(self, check, what):
        super().__init__(what)
        self.check = check


class Check:
    """Sees each entry of the record just before the spectator does, and then the step's end."""

    name = ""

    def __init__(self, table, tally):
        self.table, self.spectator = table, table.spectator
        self._tally = tally

    def see(self, entry):
        pass

    def at_rest(self):
        pass

    def require(self, holds, what):
        self._tally[self.name] += 1
        if not holds:
            raise Broken(self.name, what)
