"""Fills templates. Every value is escaped on the way in, so no template can forget to."""

import logging
from collections.abc import Callable, Iterable
from datetime import UTC, datetime, timedelta, tzinfo
from functools import cache
from pathlib import Path

import jinja2

from modbot.errors import InputError
from modbot.files import read_text
from modbot.render.colours import colour_of
from modbot.render.dialects import DIALECTS, Dialect
from modbot.render.phrases import WORDS, listed
from parsers.spelling import did_you_mean
from parsers.times import spell_duration

log = logging.getLogger(__name__)

TEMPLATES = Path(__file__).parent / "templates"


class Markup(str):
    """Marks text that is already in the dialect, and must not be escaped."""

    __slots__ = ()


DEADLINE = Markup("\ue000")
"""Stands for a deadline that is fixed only as its post goes out."""
_COUNTDOWN = Markup("\ue001")


class Renderer:
    """Fills templates in one dialect, with one game's word, time zone and overrides."""

    def __init__(
        self, dialect: str, word: str = "lynch", zone: tzinfo = UTC, overrides: str | None = None
    ) -> None:
        self.dialect = DIALECTS[dialect]
        self._zone = zone
        self._own = _environment(dialect, None)
        self._overridden = _environment(dialect, overrides)
        self._shared = {"word": WORDS[word], "when": self.when, "countdown": self.countdown}

    def render(self, template: str, /, **values: object) -> str:
        name, values = f"{template}.j2", self._shared | values
        try:
            text = self._overridden.get_template(name).render(values)
        except Exception as error:
            if self._overridden is self._own:
                raise
            # A slip in a moderator's wording must not hold up a dawn.
            log.warning("the override of %s failed with %s", name, type(error).__name__)
            text = self._own.get_template(name).render(values)
        return self.dialect.finish(text)

    def when(self, moment: datetime | str) -> str:
        if isinstance(moment, str):
            return moment
        local = moment.astimezone(self._zone)
        clock = f"{local:%H:%M:%S}" if local.second else f"{local:%H:%M}"
        return f"{local:%a} {local.day} {local:%b}, {clock} {local:%Z}"

    def countdown(self, deadline: datetime | str) -> Markup:
        """Return a live countdown to write after a deadline, or nothing if the forum has none."""
        return _COUNTDOWN if isinstance(deadline, str) else Markup(self.dialect.countdown(deadline))

    def fill_deadline(self, text: str, deadline: datetime | None) -> str:
        """Put a deadline in place of `DEADLINE`. None describes it, for a post not yet made."""
        if deadline is None:
            return text.replace(DEADLINE, "(fixed as it is posted)").replace(_COUNTDOWN, "")
        text = text.replace(DEADLINE, self.when(deadline))
        return text.replace(_COUNTDOWN, self.countdown(deadline))


def check_overrides(folder: str) -> None:
    """Refuse a folder whose templates would be ignored or could not be read."""
    known = _environment("plain", None).list_templates()
    # Notepad adds .txt to a name, and Windows hides it.
    for path in sorted([*Path(folder).rglob("*.j2"), *Path(folder).rglob("*.j2.txt")]):
        name = path.relative_to(folder).as_posix()
        if name not in known:
            close = did_you_mean(name, known)
            fix = f"Try {close}." if close else f"Name it as one in {TEMPLATES} is named."
            raise InputError(f"{path}: no template has this name. {fix}")
        if not (name.startswith("parts/") or read_text(path).strip()):
            raise InputError(f"{path}: it is empty. Write your wording in it, or delete it.")
        try:
            _environment("plain", folder).get_template(name)
        except jinja2.TemplateSyntaxError as error:
            raise InputError(f"{path}, line {error.lineno}: {error.message}") from error


class _SavedByHand(jinja2.FileSystemLoader):
    def get_source(
        self, environment: jinja2.Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        _, filename, fresh = super().get_source(environment, template)
        return read_text(Path(filename)), filename, fresh


@cache
def _environment(dialect_name: str, overrides: str | None) -> jinja2.Environment:
    dialect = DIALECTS[dialect_name]
    loaders: list[jinja2.BaseLoader] = [jinja2.FileSystemLoader(TEMPLATES)]
    if overrides:
        loaders.insert(0, _SavedByHand(overrides, encoding="latin-1"))
    environment = jinja2.Environment(
        loader=jinja2.ChoiceLoader(loaders),
        finalize=lambda value: _escape(dialect, value),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=bool(overrides),
    )

    def styled(style: Callable[[str], str]) -> Callable[..., Markup]:
        return lambda *parts: Markup(style("".join(_escape(dialect, part) for part in parts)))

    def link(text: object, url: str | None) -> Markup:
        markup = _escape(dialect, text)
        return Markup(dialect.link(markup, url) if url else markup)

    def series(items: Iterable[object], last: str = ", ") -> Markup:
        return Markup(listed((_escape(dialect, item) for item in items), last))

    def coloured(card: object) -> Markup:
        markup, colour = _escape(dialect, card), colour_of(str(card))
        return Markup(dialect.colour(markup, colour) if colour else markup)

    def section(style: Callable[[str, str], str]) -> Callable[..., Markup]:
        return lambda body, title="": Markup(style(body.strip(), _escape(dialect, title)) + "\n")

    environment.globals.update(
        b=styled(dialect.bold),
        i=styled(dialect.italic),
        heading=styled(dialect.heading),
        quote=styled(dialect.quote),
        link=link,
        coloured=coloured,
    )
    environment.filters.update(
        bold=styled(dialect.bold),
        series=series,
        area=section(dialect.area),
        spoiler=section(dialect.spoiler),
        quoted=lambda markup: Markup(dialect.quote(markup.strip()) + "\n"),
    )
    return environment


def _escape(dialect: Dialect, value: object) -> str:
    if isinstance(value, Markup):
        return value
    return dialect.escape(spell_duration(value) if isinstance(value, timedelta) else str(value))
