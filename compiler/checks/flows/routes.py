"""Steps that are reached by accident, or not at all."""

from flowc.compiler.analysis.graphs import reachable
from flowc.compiler.checks.context import CheckContext
from flowc.compiler.model import END, Broken, Flow, State


def check_routes(context: CheckContext) -> None:
    for flow in context.index.flows:
        states = context.index.reachable(flow)
        if len(states) < len(flow.states):
            _check_unreachable(context, flow, {state.id for state in states})
        _check_falling(context, flow)


def _check_unreachable(context: CheckContext, flow: Flow, reached: set[str]) -> None:
    """Reports only the first step of each stretch that is cut off."""
    if any(isinstance(state.step, Broken) for state in flow.states.values()):
        return  # The step that should lead there may be the broken one.

    def unreached_targets(name: str) -> list[str]:
        return [
            edge.target for edge in flow.states[name].edges if edge.target in flow.states and edge.target not in reached
        ]

    previous = None
    for state in flow.states.values():
        if state.id not in reached:
            hint = "jump to it, or remove it"
            if previous and context.index.effects(previous).link:
                hint = "a `link` never comes back; use `call` to go on afterwards"
            context.report.warning("unreachable-step", "nothing leads to this step", state.span, hint)
            reached.update(reachable([state.id], unreached_targets))
        previous = state


def _check_falling(context: CheckContext, flow: Flow) -> None:
    """Finds `then: yes`, `else: no`, where `yes` has no `next` and so runs on into `no`."""
    choices = [state for state in flow.states.values() if len(state.edges) > 1]
    if not choices:
        return
    targets = {edge.target for state in choices for edge in state.edges}
    ends = {name: _end_of_fall(context, flow, flow.states[name], targets) for name in targets if name in flow.states}
    for state in choices:
        siblings = {edge.target for edge in state.edges if not edge.implicit}
        for name in siblings - {END}:
            last = ends.get(name)
            if last and flow.states[name].name and (landing := last.edges[0].target) in siblings:
                start, other = flow.states[name].name, flow.states[landing].name
                message = f"the branch to `{start}` runs on into `{other}`, the target of another branch"
                hint = f"add `next: END` to this step, or `next: {other}` if that is meant"
                context.report.warning("falls-through", message, last.span, hint)


def _end_of_fall(context: CheckContext, flow: Flow, state: State, targets: set[str]) -> State | None:
    """The step from which a named one, for want of any `next`, falls into the target of some branch."""
    while len(state.edges) == 1 and state.edges[0].implicit and state.edges[0].target in flow.states:
        if state.edges[0].target in targets:
            does = context.index.effects(state)
            # To ask one more question on the way to the common path is usual.
            return None if does.question or does.waits == "always" else state
        state = flow.states[state.edges[0].target]
    return None
