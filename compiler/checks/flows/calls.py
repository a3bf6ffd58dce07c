"""What a flow and one that it calls take for granted of each other."""

from collections import defaultdict

from flowc.compiler.analysis.effects import Effects
from flowc.compiler.analysis.outcomes import fixed_values
from flowc.compiler.checks.context import CheckContext
from flowc.compiler.checks.flows.confirmations import acts, asks_consent, sure_steps, yes_and_no
from flowc.compiler.checks.tone import means_failure
from flowc.compiler.model import Flow, State


def check_calls(context: CheckContext) -> None:
    callers: dict[str, list[tuple[Flow, State]]] = defaultdict(list)
    for flow, state, does in context.index.steps:
        if does.calls in context.program.flows:
            callers[does.calls].append((flow, state))
    for name, calls in callers.items():
        called = context.program.flows[name]
        _check_inputs(context, called, calls)
        for answer, slot, failure in _skipped_results(context, called):
            for flow, state in calls:
                _check_no(context, flow, state, answer, slot, failure)


def _check_inputs(context: CheckContext, called: Flow, calls: list[tuple[Flow, State]]) -> None:
    """Finds a caller that leaves out a slot which the others pass."""
    writers, graph = context.writers, context.index.call_graph
    for name, reader in _needed_first(context, called).items() if len(calls) > 1 else ():
        is_kept = name in writers.persisted or name in writers.at_any_time
        if is_kept or name not in writers.filled_by or context.program.slots[name].initial_value is not None:
            continue
        passes = [any(writers.may_write(each, name) for each in context.outcomes.behind(*call)) for call in calls]
        for (flow, state), is_passed in zip(calls, passes, strict=True):
            # One that starts inside another flow can read that flow's slots.
            is_inside = flow.pattern or flow.id in graph.called or flow.id in graph.side_entrances
            if any(passes) and not (is_passed or is_inside):
                other = calls[passes.index(True)][0].id
                message = f"in `{called.id}`, {reader} `{name}`, and no step on the way here fills it"
                context.report.warning("unset-slot", message, state.span, f"set it before the call, as `{other}` does")


def _needed_first(context: CheckContext, flow: Flow) -> dict[str, str]:
    """The slots that its opening steps print or require without filling them, each with what does so."""
    found: dict[str, str] = {}
    start = flow.states.get(flow.start)
    for state in (start, *sure_steps(context, flow, start, {})) if start else ():
        does = context.index.effects(state)
        if does.question and does.question.slot not in context.program.slots:
            break
        response = does.question.utter.name if does.question else does.runs or ""
        found |= dict.fromkeys(sorted(context.printed.get(response, ())), f"`{response}` prints")
        found |= dict.fromkeys(_required(context, does), f"`{does.action}` needs")
    changed = context.writers.changed_in(flow.id)
    return {} if changed is None else {name: found[name] for name in found if name not in changed}


def _required(context: CheckContext, does: Effects) -> list[str]:
    code = context.writers.exact_code.get(does.action or "")
    return [each.name for each in code.parameters if each.required] if code else []


def _skipped_results(context: CheckContext, flow: Flow) -> list[tuple[str, str, object]]:
    """Each confirmation whose no ends the flow, with a slot that only a yes fills and its value on failure."""
    found: dict[tuple[str, str], object] = {}
    for state in context.index.reachable(flow):
        step = context.index.effects(state).question
        if not (step and asks_consent(step) and (answers := yes_and_no(context, step))):
            continue
        after_no = [each for each, _ in context.outcomes.follow(flow, state, {step.slot: answers[1]}, set())]
        for later in sure_steps(context, flow, state, {step.slot: answers[0]}):
            for path in context.outcomes.likely_paths(flow, later):
                for name, value in fixed_values(context.writers, path).items():
                    if means_failure(value) and not any(context.writers.may_write(each, name) for each in after_no):
                        found[step.slot, name] = value
    return [(*key, value) for key, value in found.items()]


def _check_no(context: CheckContext, flow: Flow, state: State, answer: str, slot: str, failure: object) -> None:
    declared = context.program.slots.get(slot)
    if declared is None or declared.initial_value is not None:
        return
    on_failure = {each.id for each, _ in context.outcomes.follow(flow, state, {slot: failure}, set())}
    for later in sure_steps(context, flow, state, {slot: None}):
        if acts(context, does := context.index.effects(later)) and later.id not in on_failure:
            message = f"a no to `{answer}` leaves `{slot}` empty, which counts as success here and runs `{does.action}`"
            hint = f"test `slots.{slot}` for the value that means success"
            context.report.warning("ignored-answer", message, state.span, hint)
            return
