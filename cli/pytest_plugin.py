"""Runs a project's test files from pytest. Without `--flowc` or `flowc_project`, it imports and collects nothing."""

from pathlib import Path

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("flowc")
    group.addoption("--flowc", metavar="PROJECT", help="Collect this project's end-to-end tests and stories.")
    group.addoption("--flowc-replay", metavar="FILE", help="Run the cases that this recording holds.")
    group.addoption("--flowc-understand", action="store_true", help="Read each text afresh.")
    group.addoption("--flowc-judge", action="store_true", help="Contact the `llm_judge`.")
    group.addoption("--flowc-now", metavar="ISO", help="Fix the clock; UTC unless it says.")
    group.addoption("--flowc-actions-url", metavar="URL", help="Call custom actions on this action server.")
    parser.addini("flowc_project", "The default for --flowc.", type="paths")


def pytest_configure(config: pytest.Config) -> None:
    given = config.getoption("flowc")
    if project := Path(given) if given else next(iter(config.getini("flowc_project")), None):
        from flowc.verify.scripted.pytest_items import ProjectTests

        config.pluginmanager.register(ProjectTests(project, config), "flowc-project")
