"""The manual's commands run, and its links lead somewhere."""

import re
import shlex
import shutil
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from modbot.cli import main
from modbot.host.mod_commands.parse import MOD_COMMANDS

ROOT = Path(__file__).parents[1]
PAGES = {
    page.relative_to(ROOT).as_posix(): page.read_text("utf-8")
    for page in (ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md")))
}
FILLED_IN = """
setup = "classic"
forum = "practice"
roles = "3 Vanilla Townie, Goon"
moderators = ["Zelda"]
players = ["Ann", "Bob", "Cal", "Dee"]
"""
# The same commands, made to end soon.
BRIEFLY = {"run": ["--once"], "simulate": ["--games", "20", "--jobs", "1"]}


def commands(page):
    blocks = re.findall(r"^ *```.*?\n(.*?)^ *```", PAGES[page], re.MULTILINE | re.DOTALL)
    lines = re.findall(r"^ *(?:\$ )?modbot (.*?)(?: >.*)?$", "\n".join(blocks), re.MULTILINE)
    return [shlex.split(line, comments=True) for line in lines]


def modbot(*arguments):
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == 0, f"modbot {' '.join(arguments)}: {result.output}"


@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)])
def test_a_pages_commands_run_in_order(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MODBOT_DATA", "data")
    shutil.copytree(ROOT / "examples", "examples")
    if all(name != "init" for name, *_ in commands(page)):
        Path("mini-1.toml").write_text(FILLED_IN)
        modbot("run", "mini-1.toml", "--once")
    for name, *arguments in commands(page):
        if name in ("play", "serve") and "--export" not in arguments:
            # These serve until stopped; tests/web starts them.
            main.get_command(click.Context(main), name).make_context(name, arguments)
            continue
        modbot(name, *arguments, *BRIEFLY.get(name, []))
        if name == "init":
            Path(arguments[0]).write_text(FILLED_IN)


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = (ROOT / page).parent / path if path else ROOT / page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


@pytest.mark.parametrize("name", main.list_commands(click.Context(main)))
def test_each_command_is_listed_and_has_an_example(name):
    assert f"`{name}`" in PAGES["docs/commands.md"]
    _, example = CliRunner().invoke(main, [name, "--help"]).output.split("Example")
    assert f"modbot {name}" in example


def test_the_guide_lists_every_command():
    for command in MOD_COMMANDS:
        row = f"| `{command.usage}` | {command.does}. |"
        assert row.lower() in PAGES["docs/moderating.md"].lower()


def test_ci_runs_the_readmes_test_command():
    (command,) = (line for line in PAGES["README.md"].splitlines() if "pytest" in line)
    assert command in (ROOT / ".ci" / "run").read_text("utf-8")
