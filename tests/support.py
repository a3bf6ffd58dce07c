"""Small projects written inline, and a user to talk to them."""

import os
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path

import pytest

from flowc.compiler import check_project, compile_project

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "flows"


def write_project(folder, files):
    """`files` maps a path to its text; a lone text is `flows.yml`."""
    for name, text in ({"flows.yml": files} if isinstance(files, str) else files).items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).lstrip("\n").encode())
    return Path(folder)


def checked(files, **settings):
    with tempfile.TemporaryDirectory() as folder:
        return check_project(write_project(folder, files), settings=settings)


def compiled(files, **settings):
    with tempfile.TemporaryDirectory() as folder:
        return compile_project(write_project(folder, files), settings=settings)


def flowc(*arguments, stdin="", **environment):
    """Runs the command as a process of its own, and makes sure that it shows no traceback."""
    result = subprocess.run(
        [sys.executable, "-m", "flowc.cli", *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | environment,
        timeout=120,
    )
    assert "Traceback" not in result.stderr, result.stderr
    return result


def require_service(found, name):
    """Skips a test whose real server or browser is not installed, except where CI has promised it."""
    if not found:
        (pytest.fail if os.environ.get("FLOWC_REQUIRE_SERVICES") else pytest.skip)(f"{name} is not installed")
    return found


# Presets for `flows/bank`, as from a host that has signed the user in itself.
SIGNED_IN = {"authenticated": True, "customer": "ann@example.com"}
