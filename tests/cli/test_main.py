import re

import pytest

from flowc.cli.main import COMMANDS
from tests.support import flowc, write_project


def test_help_imports_nothing_heavy():
    result = flowc("--help", PYTHONPROFILEIMPORTTIME="1")
    imported = set(re.findall(r"\| +([\w.]+)$", result.stderr, re.MULTILINE))
    assert "click" in imported
    assert not imported & {"flowc.compiler", "lark", "jinja2", "yaml", "rich", "hypothesis", "z3"}
    assert all(name in result.stdout for name in COMMANDS)


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help(name):
    assert flowc(name, "--help").stdout.startswith(f"Usage: flowc {name}")


def test_an_ascii_locale_changes_nothing(tmp_path):
    project = write_project(
        tmp_path / "café",
        "{flows: {f: {description: d, steps: [action: utter_a]}}, responses: {utter_a: [text: 你好]}}",
    )
    assert "你好" in flowc("chat", project, stdin="f", LC_ALL="C", PYTHONCOERCECLOCALE="0", PYTHONUTF8="0").stdout
