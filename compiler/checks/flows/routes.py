"""Steps that are reached by accident, or not at all."""

from flowc.compiler.analysis.graphs import reachable
from flowc.compiler.analysis.outcomes import open_edges
from flowc.compiler.checks.context import CheckContext
from flowc.compiler.checks.flows.confirmations import acts, yes_and_no
from flowc.compiler.checks.tone import refuses, tells_success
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
            if last is None or (landing := last.edges[0].target) == name:
                continue
            start, other = flow.states[name].name, flow.states[landing].name
            hint = f"add `next: END` to this step, or `next: {other}` if that is meant"
            if start and landing in siblings:
                message = f"the branch to `{start}` runs on into `{other}`, the target of another branch"
                _report_fall(context, message, last, hint)
            elif landing in siblings and _is_moot(context, flow, state, name):
                _report_fall(context, f"a no runs on into `{other}`, where a yes leads", last, hint)
    for last in context.index.reachable(flow):
        if len(last.edges) == 1 and last.edges[0].implicit and last.edges[0].target in flow.states:
            _check_refusal(context, flow, last, targets)


def _report_fall(context: CheckContext, message: str, last: State, hint: str) -> None:
    if last.span not in context.handled:
        context.handled.add(last.span)
        context.report.warning("falls-through", message, last.span, hint)


def _is_moot(context: CheckContext, flow: Flow, choice: State, branch: str) -> bool:
    """Whether the branch is that for a no, and has only a remark to tell it from a yes."""
    step = context.index.effects(choice).question
    if not (step and (answers := yes_and_no(context, step))) or len(context.readers.steps[step.slot]) > 1:
        return False
    taken = [edge.target for edge in open_edges(choice, {step.slot: answers[1]}, set())]
    remark = flow.states[branch]
    if taken != [branch] or not context.index.effects(remark).only_speaks or len(remark.edges) != 1:
        return False
    return not context.index.effects(flow.states[remark.edges[0].target]).question


def _check_refusal(context: CheckContext, flow: Flow, last: State, targets: set[str]) -> None:
    """Finds a refusal that runs on into what it has refused, and a success that runs on into a refusal."""
    program, index, landing = context.program, context.index, flow.states[last.edges[0].target]
    does, then = index.effects(last), index.effects(landing)
    hint = "add `next: END` to this step, or name the next step if that is meant"
    if does.question or (then.question is None and refuses(program, then.runs)):
        if (
            landing.id in targets
            and not does.question
            and does.runs
            and not refuses(program, does.runs)
            and landing.name
        ):
            _report_fall(context, f"this runs on into `{then.runs}`, which is another branch's refusal", last, hint)
    elif refuses(program, does.runs) and len(context.outcomes.before(flow, landing)) > 1:
        for state, sure in context.outcomes.follow(flow, last, {}, set()):
            later = index.effects(state)
            if acts(context, later) or (sure and tells_success(later.runs or "") and not later.question):
                _report_fall(context, f"after `{does.runs}`, the flow goes on to `{later.runs}`", last, hint)
            if later.assignments or later.calls:
                break


def _end_of_fall(context: CheckContext, flow: Flow, state: State, targets: set[str]) -> State | None:
    """The step from which a named one, for want of any `next`, falls into the target of some branch."""
    while len(state.edges) == 1 and state.edges[0].implicit and state.edges[0].target in flow.states:
        if state.edges[0].target in targets:
            does = context.index.effects(state)
            # To ask one more question on the way to the common path is usual.
            return None if does.question or does.waits == "always" else state
        state = flow.states[state.edges[0].target]
    return None
