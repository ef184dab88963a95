"""Makes the settings of a practice game: people, synths in the other seats, and a quick clock."""

from collections.abc import Sequence
from datetime import timedelta
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from modbot.engine import Setup
from modbot.engine.setup import spell_range
from modbot.errors import InputError
from modbot.files import choose
from modbot.gamefile.people import check_names
from modbot.gamefile.settings import Rules, Settings
from modbot.setups import SETUP_IDS, check_role_list, load_setup, setup_id
from modbot.setups.normal import NormalRules
from parsers.spelling import account_key

Timed = TypeVar("Timed", bound=Struct)

DAY = timedelta(minutes=5)
SECOND = timedelta(seconds=1)
GUEST = "Guest"
SYNTHS = (
    *("Argon", "Beryl", "Cobalt", "Dynamo", "Ember", "Flux", "Gizmo", "Helix", "Indigo", "Joule"),
    *("Kelvin", "Lumen", "Mica", "Nova", "Onyx", "Pixel", "Quartz", "Radon", "Sprocket", "Tesla"),
    *("Umbra", "Vector", "Widget", "Xenon", "Yotta", "Zephyr", "Bolt", "Cipher", "Fuse", "Ohm"),
)


def quick_game(
    setup_name: str, names: Sequence[str], seats: int | None, pace: float, roles: str | None = None
) -> Settings:
    """Return the settings for a practice game of a setup, with no game file."""
    setup = load_setup(setup_id(setup_name, "--setup", SETUP_IDS), roles=roles)
    check_role_list(setup)
    people = tuple(names or [GUEST])
    size = seats or max(setup.default_size, min(len(people), setup.sizes[-1]))
    _check_size(setup, size, people)
    rules = Rules(
        day=DAY,
        night=DAY * 0.4,
        twilight=DAY / 10,
        grace=DAY / 20,
        pace=1,
        early_night=not setup.own_clock,
        missed_order="ignore",
        word="eliminate" if isinstance(setup, NormalRules) else "lynch",
    )
    settings = Settings(
        id=setup.id.removesuffix(".toml"),
        name=setup.title,
        setup=setup.id,
        setup_definition=setup.definition,
        roles=roles,
        closed=setup.id == "normal",
        forum="practice",
        players=people,
        synths=_synths(size - len(people), people),
        rules=rules,
    )
    return _speed_up(check_names(settings), pace)


def rehearsal(settings: Settings, names: Sequence[str], pace: float) -> Settings:
    """Return a game file's settings moved to the practice board, with synths for the absent."""
    moved = replace(
        _seat_synths(settings, names),
        forum="practice",
        url="",
        pages_url="",
        section=None,
        thread=None,
        from_post=None,
        from_day=1,
        from_deadline=None,
        team_threads={},
        private_section=None,
        spectators=(),
    )
    return _speed_up(_keeping_seats(check_names(moved)), pace)


def people(settings: Settings, names: Sequence[str]) -> list[str]:
    """Return everyone who gets a private link."""
    joining = (names or [GUEST]) if settings.signups else ()
    everyone = (*settings.players, *joining, *settings.replacements, *settings.moderators)
    return list({account_key(name): name for name in everyone}.values())


def _seat_synths(settings: Settings, names: Sequence[str]) -> Settings:
    if settings.signups:
        return _fill_signups(settings, names)
    here = [choose(name, settings.players, "--name") for name in names]
    if settings.manual or (settings.forum == "practice" and not here):
        return settings
    players = tuple(name for name in settings.players if name in (here or settings.players[:1]))
    absent = tuple(name for name in settings.players if name not in players)
    # A moderator who was to play cannot also be a synth.
    moderators = tuple(name for name in settings.moderators if name not in absent)
    return replace(
        settings, players=players, synths=absent + settings.synths, moderators=moderators
    )


def _fill_signups(settings: Settings, names: Sequence[str]) -> Settings:
    """Leave seats for the people to join in the thread, and give the rest to synths."""
    listed = {account_key(name) for name in settings.players}
    joining = tuple(name for name in names or [GUEST] if account_key(name) not in listed)
    check_names(replace(settings, players=settings.players + joining))
    taken = (*settings.players, *joining, *settings.synths)
    spare = settings.size - len(taken)
    if spare < 0:
        raise InputError(f"--name: the game has {settings.size} seats, and that makes {len(taken)}")
    if settings.manual and spare:
        raise InputError(
            f"--name: synths cannot play a manual game, so give {spare} more, one for each seat"
        )
    others = (*taken, *settings.replacements, *settings.moderators)
    return replace(settings, synths=settings.synths + _synths(spare, others))


def _keeping_seats(settings: Settings) -> Settings:
    """Keep the prods and warnings, but take nobody's seat: minutes of silence prove nothing."""
    rules, activity = settings.rules, settings.activity
    ladder = tuple(step for step in activity.ladder if step != "replacement")
    missed_order = "propose" if rules.missed_order == "replace" else rules.missed_order
    return replace(
        settings,
        rules=replace(rules, missed_order=missed_order),
        activity=replace(activity, ladder=ladder),
    )


def _check_size(setup: Setup, size: int, people: Sequence[str]) -> None:
    if size not in setup.sizes:
        span = spell_range(setup.sizes)
        raise InputError(f"--players: {setup.title} is for {span} players, not {size}")
    if len(people) > size:
        raise InputError(f"--name: {len(people)} people do not fit in a game of {size}")


def _synths(count: int, others: Sequence[str]) -> tuple[str, ...]:
    taken = {account_key(name) for name in others}
    free = tuple(name for name in SYNTHS if account_key(name) not in taken)
    if count > len(free):
        raise InputError(
            f"--name: there are only {len(free)} synths, so give {count - len(free)} more"
        )
    return free[:count]


def _speed_up(settings: Settings, pace: float) -> Settings:
    """Shrink every length alike, so that prods and counts fall where they would on the forum."""
    rules = settings.rules
    own_clock = settings.load_setup().own_clock
    scale = pace / rules.pace if own_clock else pace * DAY / rules.day
    return replace(
        settings,
        poll=SECOND,
        sweep=10 * SECOND,
        # The game waits for people to find their links.
        rules=replace(_scaled(rules, scale), pace=pace, pregame=timedelta(days=30)),
        counts=_scaled(settings.counts, scale),
        activity=replace(_scaled(settings.activity, scale), replies_per_hour=3600),
    )


def _scaled(section: Timed, scale: float) -> Timed:
    def scaled(value: object) -> object:
        if isinstance(value, timedelta):
            return SECOND * max(1, round(value.total_seconds() * scale))
        return tuple(map(scaled, value)) if isinstance(value, tuple) else value

    return replace(section, **{key: scaled(value) for key, value in asdict(section).items()})
