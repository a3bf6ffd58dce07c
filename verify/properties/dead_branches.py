"""`dead-branch`: a branch, a rejection or a guard that is proved never to apply."""

from collections.abc import Hashable, Iterator

from flowc.compiler.model import Condition, Flow, State
from flowc.runtime.engine.state.events import Moved, Rejected
from flowc.verify.analysis.program import ProgramAnalysis
from flowc.verify.findings import Finding
from flowc.verify.proof.prover import Prover

_CODE = "dead-branch"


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
    def assumption(goal: Hashable, conditions: list[Condition]) -> str | None:
        return _untouched(analysis, conditions) if prover.trusts_code(goal) else None

    for index, rejection in enumerate(analysis.index.effects(state).rejections):
        if prover.is_infeasible(refusal := Rejected(flow.id, state.id, index)):
            condition = rejection.condition
            statement = f"the rejection {_quoted(condition)} can never apply"
            yield Finding(_CODE, statement, condition.span, assumption=assumption(refusal, [condition]))
    for index, edge in enumerate(state.edges):
        # An author who writes `false` means it, as on a node that is only jumped to.
        intended = edge.implicit or (edge.condition and edge.condition.source.strip().lower() == "false")
        if intended or not prover.is_infeasible(move := Moved(flow.id, state.id, index)):
            continue
        tested = [each.condition for each in state.edges[: index + 1] if each.condition]
        if edge.condition is None:
            statement = "this `else` is never taken, because the branches above it take every value"
            yield Finding(_CODE, statement, edge.span, assumption=assumption(move, tested), minor=True)
        elif prover.is_shadowed(move, edge.condition):
            statement = (
                f"the branch {_quoted(edge.condition)} is never taken, because an earlier one always comes first"
            )
            hint = "put the narrower condition first"
            yield Finding(_CODE, statement, edge.condition.span, hint, assumption=assumption(move, tested))
        else:
            statement = f"the branch {_quoted(edge.condition)} is never taken, because it cannot hold here"
            yield Finding(_CODE, statement, edge.condition.span, assumption=assumption(move, [edge.condition]))


def _untouched(analysis: ProgramAnalysis, conditions: list[Condition]) -> str:
    names = " or ".join(f"`{each.name}`" for each in analysis.expressions.variables(conditions))
    return f"no custom action or other code sets {names or 'a slot'} unexpectedly"


def _quoted(condition: Condition) -> str:
    return f"`{' '.join(condition.source.split())}`"
