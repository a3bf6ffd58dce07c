"""Analyses of a `Program` that find mistakes without running it. Each module holds one, and its wording."""

from pathlib import Path

from flowc.compiler.checks.actions.compared_values import check_compared_values
from flowc.compiler.checks.actions.implementations import check_implementations
from flowc.compiler.checks.actions.names import check_python_names
from flowc.compiler.checks.actions.results import check_results
from flowc.compiler.checks.actions.validators import check_validators
from flowc.compiler.checks.conditions.branches import check_branches
from flowc.compiler.checks.conditions.comparisons import check_comparisons
from flowc.compiler.checks.conditions.direction import check_reversed
from flowc.compiler.checks.conditions.emptiness import check_emptiness
from flowc.compiler.checks.conditions.offers import check_offers
from flowc.compiler.checks.conditions.spelling import check_spelling
from flowc.compiler.checks.context import CheckContext
from flowc.compiler.checks.domain.buttons import check_buttons
from flowc.compiler.checks.domain.examples import check_examples, check_rejections
from flowc.compiler.checks.domain.responses import check_responses
from flowc.compiler.checks.domain.slots import check_slots
from flowc.compiler.checks.domain.unused import check_unused
from flowc.compiler.checks.flows.calls import check_calls
from flowc.compiler.checks.flows.confirmations import check_confirmations
from flowc.compiler.checks.flows.loops import check_loops
from flowc.compiler.checks.flows.questions import check_questions
from flowc.compiler.checks.flows.rounds import check_rounds
from flowc.compiler.checks.flows.routes import check_routes
from flowc.compiler.checks.flows.structure import check_structure, check_triggers
from flowc.compiler.checks.names.references import check_references
from flowc.compiler.checks.names.templates import check_templates
from flowc.compiler.checks.names.variables import check_variables
from flowc.compiler.checks.services import check_documents, check_models, check_tools
from flowc.compiler.checks.silencing import silenced
from flowc.compiler.checks.support import check_support
from flowc.compiler.diagnostics import Diagnostic, Report
from flowc.compiler.model import Program
from flowc.compiler.python.facts import PythonFacts
from flowc.compiler.yaml.places import SourceLines


def run_checks(
    program: Program, report: Report, python: PythonFacts | None = None, errors_only: bool = False
) -> list[Diagnostic]:
    """What the front end reported and what the checks find, in order, less what is silenced.

    `errors_only` is for a caller that just wants to run the program, and skips the checks that can only warn.
    """
    sources = SourceLines(Path(program.root))
    context = CheckContext(program, report, sources, python)
    for check in (check_references, check_templates, check_triggers, check_examples):
        check(context)
    if program.settings.understanding == "llm" or not errors_only:
        check_models(context)
    if errors_only:
        return report.errors
    # A condition that one check has warned of is passed over by the later ones, so the order matters.
    for check in (check_spelling, check_variables, check_comparisons, check_rejections, check_compared_values):
        check(context)
    for check in (check_structure, check_routes, check_slots, check_responses, check_buttons):
        check(context)
    for check in (check_offers, check_implementations, check_python_names, check_results):
        check(context)
    for check in (check_questions, check_emptiness, check_branches, check_loops, check_confirmations, check_unused):
        check(context)
    for check in (check_reversed, check_calls, check_rounds, check_validators):
        check(context)
    for check in (check_documents, check_tools, check_support):
        check(context)
    return silenced(report.in_order(), program.settings.ignore, sources)
