import os
import pty
import re
import subprocess
import sys

import pytest

from flowc.cli.main import COMMANDS
from tests.support import ROOT, flowc, write_project


def test_help_imports_nothing_heavy():
    result = flowc("--help", PYTHONPROFILEIMPORTTIME="1")
    imported = set(re.findall(r"\| +([\w.]+)$", result.stderr, re.MULTILINE))
    assert "click" in imported
    assert not imported & {"flowc.compiler", "lark", "jinja2", "yaml", "rich", "hypothesis", "z3"}
    assert all(name in result.stdout for name in COMMANDS)


def test_check_imports_regex_only_for_a_project_that_has_one(tmp_path):
    def check(nlu):
        flows = "flows: {f: {description: d, steps: [action: utter_a]}}, responses: {utter_a: [text: a]}"
        result = flowc("check", write_project(tmp_path, f"{{{flows}, nlu: [{nlu}]}}"), PYTHONPROFILEIMPORTTIME="1")
        return "regex._regex" in result.stderr, "invalid-regexp" in result.stdout

    assert check("") == (False, False)
    assert check("{regex: code, examples: '- (a'}") == (True, True)


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help(name):
    assert flowc(name, "--help").stdout.startswith(f"Usage: flowc {name}")


def test_an_ascii_locale_changes_nothing(tmp_path):
    project = write_project(
        tmp_path / "café",
        "{flows: {f: {description: d, steps: [action: utter_a]}}, responses: {utter_a: [text: 你好]}}",
    )
    assert "你好" in flowc("chat", project, stdin="f", LC_ALL="C", PYTHONCOERCECLOCALE="0", PYTHONUTF8="0").stdout


@pytest.mark.parametrize("command", ["check", "test", "chat"])
@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_terminal_gets_colours_unless_told_otherwise(tmp_path, command, no_color):
    project = write_project(tmp_path, "{flows: {f: {steps: [action: utter_a]}}, responses: {utter_a: [text: a]}}")
    (tmp_path / "tests.yml").write_text("test_cases: [{test_case: a, steps: [{user: f, commands: [start flow f]}]}]")
    ours, theirs = pty.openpty()
    arguments = [sys.executable, "-m", "flowc.cli", command, project]
    subprocess.run(arguments, input=b"f", stdout=theirs, env=os.environ | {"NO_COLOR": no_color}, check=True)
    assert (b"\x1b[" in os.read(ours, 4096)) == (not no_color)
    os.close(ours)
    os.close(theirs)


def test_damaged_parser_tables_are_made_again(tmp_path):
    def check():
        settings = {"PYTHONPYCACHEPREFIX": str(tmp_path), "PYTHONDONTWRITEBYTECODE": ""}
        return flowc("check", ROOT / "flows" / "starter", **settings).stdout

    first = check()
    tables = next(tmp_path.rglob("conditions.tables"))
    half = tables.read_bytes()[:5000]
    tables.write_bytes(half)
    assert check() == first == "No problems found.\n"
    assert tables.stat().st_size > len(half)
