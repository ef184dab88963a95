"""Describes a run, in a form that can be sent to another process."""

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from modbot.engine import Game, KeyedRng, Setup
from modbot.errors import InputError
from modbot.setups import SETUP_IDS, check_role_list, load_setup, setup_id
from modbot.simulation.settings import CHANCES, Mode, Value, in_force, read_settings


@dataclass(frozen=True)
class Plan:
    """Says which setup to simulate, with which seed and settings."""

    setup: str
    seed: int
    roles: str | None = None
    players: int | None = None
    mode: Mode = "base"
    settings: Mapping[str, Value] = field(default_factory=dict)
    """The settings as typed. `in_force` adds the preset."""
    own_roles: tuple[str, ...] = ()
    """The names of the moderator's own roles, which do nothing in a simulated game."""
    vanilla: str | None = None
    """A card to make vanilla. Only the deals that hold it are then played."""

    @property
    def in_force(self) -> dict[str, Value]:
        """Return the settings that apply in the plan's mode."""
        return in_force(self.mode, self.settings)

    def load(self) -> Setup:
        """Return the setup, with its options and role list."""
        options = {name: value for name, value in self.settings.items() if name not in CHANCES}
        return load_setup(self.setup, options, self.roles, dict.fromkeys(self.own_roles, ""))

    def check(self) -> None:
        """Refuse a plan that would fail in a worker, or whose game is over before it starts."""
        setup, rng = self.load(), KeyedRng("")
        if setup.takes_role_list and self.players not in (None, setup.default_size):
            raise InputError(
                f"--players: the role list seats {setup.default_size}, not {self.players}; "
                f"a {setup.id} game takes its size from --roles, so leave --players out"
            )
        check_role_list(setup)
        game = Game(setup, rng)
        game.start(setup.deal(setup.default_size if self.players is None else self.players, rng))
        if victory := setup.victory(game):
            fix = 'scum, such as "Goon"' if victory.side == "Town" else "Town players"
            raise InputError(f"roles: {victory.side} would have won before day 1; add {fix}")


def read_plan(
    setup: str,
    seed: int | None,
    roles: str | None,
    players: int | None,
    mode: Mode,
    pairs: Iterable[str],
    own_roles: tuple[str, ...],
) -> Plan:
    """Build a plan from the command line's arguments."""
    id = setup_id(setup, "setup", SETUP_IDS)
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    return Plan(id, seed, roles, players, mode, read_settings(load_setup(id), pairs), own_roles)
