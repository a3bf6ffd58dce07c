"""Analyses of a `Program` that find mistakes without running it."""

from flowc.compiler.diagnostics import Diagnostic, Report
from flowc.compiler.model import Program


def run_checks(program: Program, report: Report) -> list[Diagnostic]:
    """What the front end reported and what the checks find, in order, less what is silenced."""
    ignored = program.settings.ignore
    return [each for each in report.in_order() if each.severity == "error" or each.code not in ignored]
