"""Each snapshot holds a project above the messages that it gets. `UPDATE_SNAPSHOTS=1` rewrites the messages."""

import ast
import os
import re
from pathlib import Path

import click
import pytest

from flowc.compiler import check_project
from flowc.compiler.checks import run_checks
from flowc.compiler.diagnostics import Report
from flowc.compiler.reporting import render_text, summary
from tests.support import ROOT, write_project

SNAPSHOTS = sorted(Path(__file__).with_name("snapshots").glob("*.txt"))
RULE = "=== flowc check ===\n"
REPORTING_CALLS = ("error", "warning", "note", "tell", "doubt", "_Refusal")


@pytest.mark.parametrize("snapshot", SNAPSHOTS, ids=lambda path: path.stem)
def test_messages(snapshot, tmp_path, monkeypatch):
    source, _, expected = snapshot.read_text(encoding="utf-8").partition(RULE)
    _, *parts = re.split(r"^=== (\S+) ===\n", source, flags=re.MULTILINE)
    monkeypatch.chdir(write_project(tmp_path, dict(zip(parts[::2], parts[1::2], strict=True))))
    result = check_project(".")
    diagnostics = result.diagnostics
    # Every error is also found without the checks that only warn.
    found_late = run_checks(result.program, Report())
    assert run_checks(result.program, Report(), errors_only=True) == [
        each for each in found_late if each.severity == "error"
    ]
    shown = click.unstyle(f"{render_text(diagnostics, Path())}\n{summary(diagnostics)}\n").lstrip()
    if os.environ.get("UPDATE_SNAPSHOTS"):
        snapshot.write_text(source + RULE + shown, encoding="utf-8")
    else:
        assert shown == expected


def nodes_in(*packages):
    paths = (path for package in packages for path in (ROOT / package).rglob("*.py"))
    return [node for path in paths for node in ast.walk(ast.parse(path.read_bytes()))]


def constants(nodes):
    return {node.value for node in nodes if isinstance(node, ast.Constant)}


def codes_in(text):
    return set(re.findall(r"^\| `([a-z][a-z-]+)` \|", text, re.MULTILINE))


def test_the_manual_lists_every_code_and_no_other():
    nodes = nodes_in("compiler")
    calls = (node for node in nodes if isinstance(node, ast.Call) and node.args)
    firsts = (call.args[0] for call in calls if ast.unparse(call.func).rpartition(".")[2] in REPORTING_CALLS)
    reported = {first.value for first in firsts if isinstance(first, ast.Constant)}
    for snapshot in SNAPSHOTS:
        reported.update(re.findall(r"^\w+\[([\w-]+)\]", snapshot.read_text(encoding="utf-8"), re.MULTILINE))
    compiling, running = (ROOT / "docs/findings.md").read_text("utf-8").split("## While a conversation runs")
    assert reported - codes_in(compiling) == set()
    assert codes_in(compiling) - constants(nodes) == set()
    assert codes_in(running) - constants(nodes_in("runtime", "verify")) == set()
