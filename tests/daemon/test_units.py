"""The systemd units are valid and locked down."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import click
import pytest

from modbot.cli import main

FOLDER = Path(__file__).parents[2] / "systemd"
SERVICES = sorted(FOLDER.glob("*.service"))


def analyse(*arguments):
    if not shutil.which("systemd-analyze"):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("install systemd for this")
    return subprocess.run(["systemd-analyze", *arguments], capture_output=True, text=True)


def test_systemd_finds_no_fault_in_the_units():
    run = analyse("verify", *SERVICES, FOLDER / "modbot-backup.timer")
    # It remarks on the machine's own units too.
    assert (run.returncode, re.findall(".*modbot.*", run.stdout + run.stderr)) == (0, [])


@pytest.mark.parametrize("unit", SERVICES, ids=lambda unit: unit.name)
def test_each_service_is_rated_two_or_lower(unit):
    rating = re.search(
        r"exposure level for .*: (\d+\.\d)", analyse("security", "--offline=true", unit).stdout
    )
    assert float(rating[1]) <= 2.0


@pytest.mark.parametrize("unit", SERVICES, ids=lambda unit: unit.name)
def test_each_service_runs_a_real_command_as_the_one_user(unit, tmp_path):
    text = unit.read_text(encoding="utf-8")
    lines = re.findall(r"(?m)^Exec\w+=/usr/bin/env modbot (.*)", text)
    assert len(lines) == text.count("\nExec")
    assert "\nUser=modbot\n" in text
    for line in lines:
        name, *words = [str(tmp_path) if word[0] == "/" else word for word in line.split()]
        main.get_command(click.Context(main), name).make_context(name, words)
