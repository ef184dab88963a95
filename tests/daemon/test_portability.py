"""What is imported, and what Windows would lack."""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
HEAVY = {
    *("asyncio", "bbcode", "bs4", "charset_normalizer", "filelock", "flask", "httpx", "jinja2"),
    *("matplotlib", "msgspec", "praw", "rapidfuzz", "rich", "sqlite_utils", "waitress"),
}

HELP = """
import sys
from modbot.cli import main
for command in ([], *([name] for name in main.list_commands(None))):
    main([*command, "--help"], standalone_mode=False)
print(*sys.modules, file=sys.stderr)
"""

# The libraries have Windows branches of their own, so they are loaded before anything is hidden.
WITHOUT_POSIX = """
import builtins, importlib, os, pkgutil, signal, socket
import asyncio, filelock, flask, httpx, multiprocessing, praw, waitress

real = builtins.__import__

def guarded(name, globals=None, *rest, **more):
    ours = (globals or {}).get("__name__", "").startswith(("modbot", "parsers"))
    if ours and name in "curses fcntl grp pty pwd readline resource syslog termios tty".split():
        raise ImportError(name)
    return real(name, globals, *rest, **more)

builtins.__import__ = guarded
for module, names in ((signal, "SIGHUP SIGKILL SIGALRM"), (os, "fork getuid"), (socket, "AF_UNIX")):
    for name in names.split():
        vars(module).pop(name, None)
for package in map(real, ("modbot", "parsers")):
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        if not module.name.endswith("__main__"):
            try:
                print(importlib.import_module(module.name).__name__)
            except ModuleNotFoundError as error:
                assert error.name == "matplotlib"
"""


def python(program):
    run = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return run


def test_help_imports_no_heavy_library():
    imported = set(python(HELP).stderr.split())
    assert "modbot.cli.run" in imported
    assert not imported & HEAVY


def test_every_module_imports_without_what_only_posix_has():
    assert "modbot.daemon.service" in python(WITHOUT_POSIX).stdout.split()


def test_no_time_is_formatted_in_a_way_that_windows_lacks():
    sources = [p for p in ROOT.glob("[mp]*/**/*") if p.suffix in (".py", ".j2", ".html")]
    unpadded = re.compile(r"%-[dmHIMSjy]|(?:strftime\(|\{[\w.]+:%)[^)}\n]*%[klPs]\b")
    assert len(sources) > 100
    assert [path for path in sources if unpadded.search(path.read_text(encoding="utf-8"))] == []
