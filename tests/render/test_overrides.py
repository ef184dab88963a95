"""Templates that a moderator wrote for the first release keep working.

first-release/templates is that release's own wording, used here as a folder of overrides.
first-release/values.txt lists the values that it gave each template, with their attributes; `[]`
stands for an item of a list, and `[0]` for part of a tuple. Never change either. Adding templates
and values, or rewording the built-in templates, does not affect these tests.
"""

from collections import defaultdict
from pathlib import Path

import jinja2
import pytest

from modbot.render.renderer import TEMPLATES
from tests.render.template_games import play_all

FOLDER = Path(__file__).with_name("first-release")
OVERRIDES = FOLDER / "templates"
NAMES = sorted(path.relative_to(OVERRIDES).as_posix() for path in OVERRIDES.rglob("*.j2"))
JINJA = jinja2.Environment()


@pytest.fixture(scope="module")
def rendered():
    """Play the games. Return the values of each use of each override, and the errors raised."""
    uses, errors = defaultdict(list), set()
    render = jinja2.Template.render

    def record(template, *arguments, **keywords):
        if Path(template.filename).is_relative_to(OVERRIDES):
            uses[template.name].append(dict(*arguments, **keywords))
        try:
            return render(template, *arguments, **keywords)
        except Exception as error:
            errors.add(f"{template.name}: {error!r}")
            raise

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(jinja2.Template, "render", record)
        play_all(str(OVERRIDES))
    return uses, errors


def reaches(value, steps):
    """Return whether a template could follow these attributes and indexes from the value."""
    if not steps:
        return True
    step, *rest = steps
    if step == "[]":
        return hasattr(value, "__iter__") and any(reaches(item, rest) for item in value)
    if step.startswith("["):
        found = JINJA.getitem(value, int(step.strip("[]")))
    else:
        found = JINJA.getattr(value, step)
    return not isinstance(found, jinja2.Undefined) and reaches(found, rest)


def test_every_template_keeps_its_name():
    assert [name for name in NAMES if not (TEMPLATES / name).is_file()] == []


def test_the_games_use_every_override(rendered):
    uses, _ = rendered
    unused = [name for name in NAMES if name not in uses and not name.startswith("parts/")]
    # The vote count is included by posts/count.j2, as the parts are by other templates.
    assert unused == ["count.j2"], "Make a game in template_games.py use the template again."


def test_no_override_falls_back_to_the_built_in_wording(rendered):
    _, errors = rendered
    assert errors == set()


def test_every_template_is_still_given_its_values(rendered):
    uses, _ = rendered
    missing = []
    for line in (FOLDER / "values.txt").read_text(encoding="utf-8").splitlines():
        name, *paths = line.split()
        for path in paths:
            steps = path.replace("[", ".[").split(".")
            if not any(reaches(values, steps) for values in uses[name]):
                missing.append(f"{name}: {path}")
    assert missing == [], "Users' templates may use these. Keep the old name beside any new one."
