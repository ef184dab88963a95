"""Holds the rules that all setups share. Orders go in and events come out, with no I/O.

Import every name from here. Only a setup also needs `night` and `abilities`, to build its roles.
"""

from modbot.engine.events import (
    EVERYONE,
    MODERATOR,
    AbilityUsed,
    ActionResolved,
    Amendment,
    Announced,
    Attacked,
    Became,
    ChatJoined,
    Dealt,
    Death,
    Died,
    Drew,
    EngineEvent,
    Event,
    GameEnded,
    Hammered,
    Lapsed,
    Marked,
    ModNote,
    NightAmended,
    Ordered,
    Result,
    ResultGiven,
    Seated,
    Spent,
    StageBegan,
    TeamMet,
    ThresholdSet,
    Voted,
    VotesCleared,
    Weighted,
    Withdrew,
)
from modbot.engine.game import WILL, Game
from modbot.engine.legality import SAMPLE_TEXT
from modbot.engine.rng import FastRng, KeyedRng, Rng
from modbot.engine.roles import Ability, Effect, Evidence, Investigation, Role, Targets
from modbot.engine.setup import Disguise, Moment, Option, Setup, SetupText, Victory, spell_range
from modbot.engine.state import State, order_key
from modbot.engine.tally import NO_LYNCH, Majority, Tally, threshold
from modbot.engine.types import (
    PASS,
    PREGAME,
    Card,
    Cause,
    Chat,
    Draw,
    Order,
    Part,
    Phase,
    Refused,
    Seat,
    Stage,
)
