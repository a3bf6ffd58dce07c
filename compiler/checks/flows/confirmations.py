"""Yes-or-no questions whose answer does not decide what it is asked to, and answers that a second run reuses."""

import re
from typing import Any

from flowc.compiler.analysis.actions import declared_kind
from flowc.compiler.analysis.effects import Effects
from flowc.compiler.analysis.operands import slots_read
from flowc.compiler.analysis.outcomes import open_edges
from flowc.compiler.analysis.questions import means_yes
from flowc.compiler.analysis.uses import slot as slot_variable
from flowc.compiler.checks.context import CheckContext
from flowc.compiler.checks.tone import looks_up
from flowc.compiler.model import Collect, Flow, State

_ASKS_CONSENT = re.compile(r"(^|_)(confirm(s|ed|ation)?|sure|proceed|go_ahead|agreed?|consent)(_|$)")
_ONE_TIME_TYPES = ("float", "money", "date", "time")


def check_confirmations(context: CheckContext) -> None:
    for flow, state, does in context.index.steps:
        if (step := does.question) is None:
            continue
        if answers := yes_and_no(context, step):
            _check_answers(context, flow, state, step, *answers)
        if step.slot in context.writers.persisted and not step.ask_before_filling:
            _check_reuse(context, flow, state, step)
            _check_account(context, flow, state, step.slot)


def yes_and_no(context: CheckContext, step: Collect) -> tuple[Any, Any] | None:
    slot = context.program.slots.get(step.slot)
    if slot and slot.type == "bool":
        return True, False
    if slot and len(slot.values) == 2 and sum(map(means_yes, slot.values)) == 1:
        return (slot.values[0], slot.values[1]) if means_yes(slot.values[0]) else (slot.values[1], slot.values[0])
    return None


def asks_consent(step: Collect) -> bool:
    return bool(_ASKS_CONSENT.search(step.slot)) if step.confirms is None else step.confirms


def acts(context: CheckContext, does: Effects) -> bool:
    """Whether the step runs an action that is declared an effect, or that plainly writes."""
    action = context.program.actions.get(does.action or "")
    if action is None or (kind := declared_kind(context.program, action)) == "look-up":
        return False
    return kind == "effect" or bool(action.code and action.code.changes_at and not looks_up(action.name))


def _check_answers(context: CheckContext, flow: Flow, state: State, step: Collect, yes: Any, no: Any) -> None:
    if not asks_consent(step):
        return
    if step.rejections or context.program.slots[step.slot].rejections or context.index.effects(state).actions:
        return
    if any(edge.condition and edge.condition.span in context.faulty for edge in state.edges):
        return
    name, effects = step.slot, context.index.effects
    if _is_unread(context, flow, state, name):
        message = f"nothing reads `{name}`, so a no is taken like a yes"
        context.report.warning("ignored-answer", message, state.span, f"branch on `slots.{name}`")
        return
    after_no = sure_steps(context, flow, state, {name: no})
    first = next((each for each in after_no if acts(context, effects(each))), None)
    if first is None or name in context.readers.read_at(first) - _tested(first):
        _check_order(context, flow, state, name, yes)
        return
    after_yes = sure_steps(context, flow, state, {name: yes})
    is_swapped = not any(does.action or does.question for does in map(effects, after_yes))
    if (first in after_yes or is_swapped) and not any(each.span in context.handled for each in (state, *after_no)):
        ending = ", and a yes does not" if is_swapped else " all the same"
        message = f"a no to `{name}` runs `{effects(first).action}`, at {first.span}{ending}"
        hint = "swap the branches" if is_swapped else "end the branch for a no with `next: END`"
        context.report.warning("ignored-answer", message, state.span, hint)


def _is_unread(context: CheckContext, flow: Flow, state: State, name: str) -> bool:
    if len(state.edges) > 1 and name in _tested(state):
        return False
    is_read = any(each is not state or len(state.edges) > 1 for _, each in context.readers.steps[name])
    return not (is_read or name in context.readers.guarding or _may_be_read(context, flow))


def _tested(state: State) -> set[str]:
    return {name for edge in state.edges for name in slots_read(edge.condition)}


def _may_be_read(context: CheckContext, flow: Flow) -> bool:
    steps = (context.index.effects(each) for one in context.program.family(flow.id) for each in one.states.values())
    is_entered = flow.id in context.index.call_graph.called
    return bool(context.readers.open) and (
        is_entered or any(context.readers.open.intersection(does.actions) for does in steps)
    )


def sure_steps(context: CheckContext, flow: Flow, state: State, values: dict[str, Any]) -> list[State]:
    """What follows for certain, up to the next question."""
    found = []
    for each, sure in context.outcomes.follow(flow, state, values, set()):
        if not sure:
            break
        found.append(each)
        if context.index.effects(each).waits != "never":
            break
    return found


def _check_order(context: CheckContext, flow: Flow, state: State, name: str, yes: Any) -> None:
    """Finds a question that comes when all is done."""
    index = context.index
    ahead = [index.effects(each) for each, _ in context.outcomes.follow(flow, state, {}, set())]
    if flow.id in index.call_graph.called or any(does.action or does.enters or does.question for does in ahead):
        return
    behind = [(each, index.effects(each)) for each in context.outcomes.behind(flow, state)]
    for earlier, does in behind:
        if does.question and yes_and_no(context, does.question):
            return
        if acts(context, does) and open_edges(state, {name: yes}, set()):
            message = f"`{does.action}` runs before `{name}` is asked for, so a no comes too late"
            context.report.warning("ignored-answer", message, earlier.span, "move it into the branch for a yes")
            return


def _check_reuse(context: CheckContext, flow: Flow, state: State, step: Collect) -> None:
    """A kept answer that no other flow reads serves only to skip the question next time."""
    index, name, writers = context.index, step.slot, context.writers
    slot = context.program.slots.get(name)
    is_kept = not step.reset_after_flow_ends or any(each.name == name for each in flow.persisted_slots)
    if (
        not (slot and is_kept)
        or writers.assignments.get(slot_variable(name))
        or (writers.action_may_set(name) and not _only_cleaned(context, name))
    ):
        return
    is_alone = all(each == flow.id for each, _ in context.readers.steps[name]) and name not in context.readers.guarding
    if flow.id in index.call_graph.called or not (is_alone or slot.type in ("float", "money")):
        return
    for later, _ in context.outcomes.follow(flow, state, {}, set()):
        does = index.effects(later)
        action = context.program.actions.get(does.action or "")
        if action and declared_kind(context.program, action) != "look-up" and name in context.readers.read_at(later):
            is_one_time = slot.type in _ONE_TIME_TYPES
            if (is_alone and is_one_time and not looks_up(action.name)) or (acts(context, does) and is_one_time):
                message = (
                    f"`{name}` is kept, so a second run does not ask for it and gives `{action.name}` the old answer"
                )
                hint = "stop persisting it, or give the step `ask_before_filling: true`"
                context.report.warning("left-over-slot", message, state.span, hint)
                return


def _check_account(context: CheckContext, flow: Flow, state: State, name: str) -> None:
    """Finds a sign-in that keeps the account for which it has failed."""
    if not (flags := context.sign_ins.get(flow.id)):
        return
    later, may_write = [each for each, _ in context.outcomes.follow(flow, state, {}, set())], context.writers.may_write
    tries = any(context.index.effects(each).action and may_write(each, flag) for each in later for flag in flags)
    if tries and not any(may_write(each, name) for each in later):
        message = f"`{name}` is kept after a failed sign-in too, so the next try does not ask for it"
        context.report.warning("left-over-slot", message, state.span, "give the step `ask_before_filling: true`")


def _only_cleaned(context: CheckContext, name: str) -> bool:
    writers = context.writers
    return not writers.any_action_may and all(
        action == f"validate_{name}" for action, _ in writers.written.get(name, ())
    )
