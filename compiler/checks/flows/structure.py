"""How flows are reached and joined: triggers, calls, links, and what they keep when they end."""

import re

from flowc.compiler.analysis.graphs import cycles
from flowc.compiler.checks.context import CheckContext, written_id
from flowc.compiler.model import Flow, Link, Predicate, Span, State, Trigger
from flowc.compiler.model.builtins import PATTERNS
from flowc.compiler.model.domain import ROUTING_SLOT
from flowc.grammar import tree

_SIGN_OUT = re.compile(r"(^|_)(log|sign)_?(out|off)(_|$)")
_PATTERNS_FOR_FLOWS = ("pattern_human_handoff", "pattern_search")
_PATTERNS_FOR_PATTERNS = (*_PATTERNS_FOR_FLOWS, "pattern_chitchat", "pattern_customer_satisfaction")


def check_triggers(context: CheckContext) -> None:
    """Of the flows that an intent triggers, the first whose guard holds starts."""
    first: dict[str, tuple[Flow, Trigger]] = {}
    reported: set[Span] = set()
    for flow in context.index.flows:
        for trigger in flow.triggers:
            earlier, theirs = first.setdefault(trigger.intent, (flow, trigger))
            if written_id(earlier) == written_id(flow):
                continue
            # With nothing to choose by but the order of the files, there is no one meaning.
            undecided = earlier.guard is flow.guard is None and theirs.threshold == trigger.threshold
            tell = context.report.error if undecided else context.report.warning
            message = f"the intent `{trigger.intent}` triggers both `{earlier.id}` and `{flow.id}`"
            hint = "keep one trigger, or start one flow that branches with `link`"
            for span in {trigger.span, theirs.span} - reported:
                tell("duplicate-trigger", message, span, hint)
                reported.add(span)


def check_structure(context: CheckContext) -> None:
    for flow in context.index.flows:
        _check_reached(context, flow)
        _check_persistence(context, flow)
        _check_requirement(context, flow)
        if _SIGN_OUT.search(flow.id):
            _check_sign_out(context, flow)
    for flow, state, does in context.index.steps:
        if does.link:
            _check_link(context, flow, state, does.link)
        elif does.calls and flow.pattern:
            message = "Rasa would refuse a `call` inside a pattern"
            context.report.note("misplaced-call", message, state.span, "use `link`, or write the steps here")
        elif does.runs == "action_reset_routing" and ROUTING_SLOT not in context.program.slots:
            message = f"`action_reset_routing` clears every slot, and Rasa would refuse it without `{ROUTING_SLOT}`"
            context.report.note("no-routing-slot", message, state.span, "declare that slot, or remove the step")
    _check_recursion(context)
    _check_descriptions(context)


def _check_descriptions(context: CheckContext) -> None:
    first: dict[tuple[str, str | None], Flow] = {}
    for flow in context.index.flows:
        words = flow.description.casefold().split()
        if len(words) > 2 and flow.startable and not (flow.pattern or flow.triggers or _is_false(flow)):
            earlier = first.setdefault((" ".join(words), flow.guard.source if flow.guard else None), flow)
            if written_id(earlier) != written_id(flow):
                message = f"`{flow.id}` has the description of `{earlier.id}`, so a message cannot tell them apart"
                context.report.warning("same-description", message, flow.span, "say what this flow does")


def _check_reached(context: CheckContext, flow: Flow) -> None:
    if (
        flow.id in context.index.call_graph.called
        or flow.id in context.index.call_graph.linked
        or flow.id != written_id(flow)
    ):
        return
    if flow.pattern and flow.id not in PATTERNS and not flow.triggers and not flow.prompt_trigger:
        message = f"`{flow.id}` is not a built-in pattern, and nothing triggers, calls or links to it"
        hint = context.report.suggest(flow.id, PATTERNS) or "drop `pattern_` to make it an ordinary flow"
        context.report.warning("unknown-pattern", message, flow.span, hint)
    elif not flow.pattern and _is_false(flow) and not flow.triggers:
        message = f"the flow `{flow.id}` never runs: its guard is false, and no flow calls or links to it"
        context.report.warning("unreachable-flow", message, flow.span, "call it, link to it, or remove its `if`")


def _check_requirement(context: CheckContext, flow: Flow) -> None:
    if not (flow.requires and (helper := flow.requires.otherwise) and helper.name in context.program.flows):
        return
    read = context.index.expressions.variables([flow.requires.condition])
    changed = context.writers.changed_in(helper.name)
    if changed is None or not read or flow.requires.condition.span in context.faulty:
        return
    if all(each.scope == "slots" and each.name not in changed | context.writers.at_any_time for each in read):
        message = f"`{helper.name}` never sets `{read[0].name}`, so running it cannot meet this requirement"
        context.report.warning("never-set", message, helper.span, "name the flow that does, or set the slot there")


def _check_sign_out(context: CheckContext, flow: Flow) -> None:
    guards = context.index.expressions.variables([flow.guard, flow.requires.condition if flow.requires else None])
    changed = context.writers.changed_in(flow.id)
    if guards and changed is not None and all(each.scope == "slots" and each.name not in changed for each in guards):
        message = f"`{flow.id}` never changes `{guards[0].name}`, so the user stays signed in"
        context.report.warning("never-set", message, flow.span, "clear it with `set_slots`, or in the action")


def _is_false(flow: Flow) -> bool:
    return isinstance(flow.guard, Predicate) and flow.guard.tree == tree.Constant(False)


def _check_persistence(context: CheckContext, flow: Flow) -> None:
    if not flow.persisted_slots:
        return
    filled = context.index.filled_slots(flow)
    # A flow also keeps the slots of those that it calls.
    if not context.index.call_graph.entered_by(flow.id, links=False):
        for used in flow.persisted_slots:
            if used.name not in context.program.slots:
                context.undeclared("slot", used, context.program.slots, "this keeps nothing")
            elif used.name not in filled:
                message = f"persisting `{used.name}` has no effect: no step of this flow fills it"
                hint = "remove it; a flow resets only the slots of its own `collect` and `set_slots` steps"
                context.report.note("no-effect", message, used.span, hint)
    if kept := next((step for step in flow.collects() if not step.reset_after_flow_ends), None):
        message = "Rasa would refuse `persisted_slots` and `reset_after_flow_ends` in one flow"
        hint = f"list `{kept.slot}` here, and remove its `reset_after_flow_ends`"
        context.report.note("mixed-persistence", message, flow.persisted_slots[0].span, hint)


def _check_link(context: CheckContext, flow: Flow, state: State, link: Link) -> None:
    target = context.program.flows.get(link.flow)
    allowed = _PATTERNS_FOR_PATTERNS if flow.pattern else _PATTERNS_FOR_FLOWS
    if flow.id in context.index.call_graph.called:
        message = f"`{flow.id}` is called by another flow, and this `link` ends that caller too"
        context.report.warning("misplaced-link", message, state.span, "use `call`, or link from the caller")
    elif flow.id == "pattern_internal_error" and link.flow != "pattern_human_handoff":
        message = "Rasa would refuse a `link` from `pattern_internal_error`, which runs when something has failed"
        context.report.note("misplaced-link", message, state.span, "link only to `pattern_human_handoff`")
    elif target and target.id in PATTERNS and target.id not in allowed:
        message = f"Rasa would refuse a `link` to `{link.flow}`, which the assistant starts by itself"
        hint = "from here, the patterns to link to are " + ", ".join(f"`{name}`" for name in allowed)
        context.report.warning("misplaced-link", message, state.span, hint)


def _check_recursion(context: CheckContext) -> None:
    calls = context.index.call_graph
    graph = {flow.id: calls.entered_by(flow.id, links=False) for flow in context.index.flows if flow.id in calls.called}
    for members in map(set, cycles(graph)):
        for flow in (context.program.flows[name] for name in members):
            for state in flow.states.values():
                if (called := context.index.effects(state).calls) in members:
                    how = "itself" if called == flow.id else f"`{called}`, which leads back to it"
                    hint = "to repeat steps, jump back with `next`; to hand over for good, use `link`"
                    context.report.warning("recursive-call", f"`{flow.id}` calls {how}", state.span, hint)
