"""`dead-branch`: a branch, a rejection or a guard that is proved never to apply."""

import re
from collections.abc import Iterator

from flowc.compiler.analysis.operands import presence_test, truth_operands
from flowc.compiler.model import Condition, Flow, Predicate, State
from flowc.runtime.engine.state.events import Moved, Rejected
from flowc.verify.analysis.program import ProgramAnalysis
from flowc.verify.findings import Finding
from flowc.verify.proof.prover import Prover

_CODE = "dead-branch"
_COUNT = re.compile("attempt|tries", re.IGNORECASE)


def dead_branches(analysis: ProgramAnalysis, prover: Prover) -> Iterator[Finding]:
    """Only where the dead part begins, and not each step behind it."""
    for flow in analysis.program.own_flows():
        if flow.guard and flow in prover.closed_guards:
            statement = f"the guard {_quoted(flow.guard)} can never hold, so no user can start `{flow.id}`"
            assumption = _untouched(analysis, [flow.guard]) if prover.guard_trusts_code(flow) else None
            yield Finding(_CODE, statement, flow.guard.span, assumption=assumption)
        for state in flow.states.values():
            if (flow.id, state.id) in prover.within_reach:
                yield from _at_state(analysis, prover, flow, state)


def _at_state(analysis: ProgramAnalysis, prover: Prover, flow: Flow, state: State) -> Iterator[Finding]:
    def is_dead(goal: Moved | Rejected) -> bool:
        return prover.is_unlikely(goal) and not prover.needs_guards(goal)

    def assumption(goal: Moved | Rejected, conditions: list[Condition]) -> str | None:
        return None if prover.is_infeasible(goal) else _untouched(analysis, conditions)

    for index, rejection in enumerate(analysis.index.effects(state).rejections):
        if is_dead(refusal := Rejected(flow.id, state.id, index)) and not _tests_presence(rejection.condition):
            condition = rejection.condition
            statement = f"the rejection {_quoted(condition)} can never apply"
            yield Finding(_CODE, statement, condition.span, assumption=assumption(refusal, [condition]))
    for index, edge in enumerate(state.edges):
        # An `else` is a precaution, and an author who writes `false` means it, as on a node that is only jumped to.
        if edge.condition is None or edge.condition.source.strip().lower() == "false":
            continue
        if not is_dead(move := Moved(flow.id, state.id, index)):
            continue
        tested = [each.condition for each in state.edges[: index + 1] if each.condition]
        if prover.is_shadowed(move, edge.condition):
            statement = (
                f"the branch {_quoted(edge.condition)} is never taken, because an earlier one always comes first"
            )
            hint = "put the narrower condition first"
            yield Finding(_CODE, statement, edge.condition.span, hint, assumption=assumption(move, tested))
        elif not _tests_returned_value(analysis, edge.condition):
            statement = f"the branch {_quoted(edge.condition)} is never taken, because it cannot hold here"
            yield Finding(_CODE, statement, edge.condition.span, assumption=assumption(move, [edge.condition]))


def _tests_presence(condition: Condition) -> bool:
    """A question is asked again while its slot is empty, so such a rejection is needless but gets its way."""
    return (
        isinstance(condition, Predicate)
        and condition.tree is not None
        and all(map(presence_test, truth_operands(condition.tree)))
    )


def _tests_returned_value(analysis: ProgramAnalysis, condition: Condition) -> bool:
    """The code may be a placeholder, and the branch a precaution. `check` tells those from a misspelt value.

    A count of attempts that never reaches its limit is neither.
    """
    writers = analysis.writers
    returned = [each for each in analysis.expressions.variables([condition]) if each in writers.code_writes]
    return any(not (writers.is_counter(each) or _COUNT.search(each.name)) for each in returned)


def _untouched(analysis: ProgramAnalysis, conditions: list[Condition]) -> str:
    names = " or ".join(f"`{each.name}`" for each in analysis.expressions.variables(conditions))
    return f"no custom action or other code sets {names or 'a slot'} unexpectedly"


def _quoted(condition: Condition) -> str:
    return f"`{' '.join(condition.source.split())}`"
