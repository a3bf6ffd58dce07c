"""Rejections: a step's, and those of a slot's own `validation`."""

from collections.abc import Iterable

from flowc.compiler.model import Collect, Rejection
from flowc.compiler.model.names import asking_action, asking_response
from flowc.runtime.engine.core.responses import refuse
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.slots.choices import keep_to_choices
from flowc.runtime.engine.stack.runs import push_pattern
from flowc.runtime.engine.stack.sharing import awaits_validation
from flowc.runtime.engine.state.events import Rejected
from flowc.runtime.engine.state.snapshot import Frame


def reject_answer(turn: Turn, frame: Frame, step: Collect) -> None:
    """A value whose own validation still waits further down the stack is held to that first."""
    if awaits_validation(turn, step.slot):
        reject(turn, step.slot, turn.program.slots[step.slot].rejections, step.utter.name)
    keep_to_choices(turn, step)
    index = reject(turn, step.slot, step.rejections, step.utter.name)
    if index is not None:
        turn.events.append(Rejected(frame.flow, frame.state, index))


def reject(turn: Turn, slot: str, rejections: Iterable[Rejection], asker: str | None) -> int | None:
    """Applies the first rule that refuses the slot's value, and gives its index. A rule that fails refuses."""
    if turn.slots[slot] is None:
        return None
    for index, rejection in enumerate(rejections):
        refuses = turn.holds(rejection.condition, on_error=True)
        if not refuses:
            turn.check_for_null(rejection.condition)
        if refuses:
            arguments = None if "value" in turn.slots else {"value": turn.slots[slot]}
            refuse(turn, slot, rejection.response.name, arguments)
            if rejection.response.name == asker:
                turn.repeated += (turn.messages[-1],)
            return index
    return None


def queue_validation(turn: Turn, name: str, below: int = 0) -> None:
    """Has `pattern_validate_slot` test a value that the user has just given, if the slot asks for that."""
    slot = turn.program.slots[name]
    if not slot.rejections or turn.slots[name] is None:
        return
    if awaits_validation(turn, name):
        return
    context = {
        "validate": name,
        "refill_utter": slot.refill_utter.name if slot.refill_utter else _response_that_asks(turn, name),
        "refill_action": asking_action(name),
        "rejections": describe_rejections(slot.rejections),
    }
    push_pattern(turn, "pattern_validate_slot", context, below)


def passes_validation(turn: Turn, name: str) -> bool:
    rejections = () if turn.slots[name] is None else turn.program.slots[name].rejections
    return not any(turn.holds(each.condition, on_error=True) for each in rejections)


def describe_rejections(rejections: Iterable[Rejection]) -> list[dict[str, str]]:
    return [{"if": each.condition.source, "utter": each.response.name} for each in rejections]


def _response_that_asks(turn: Turn, slot: str) -> str:
    default = asking_response(slot)
    flows = () if default in turn.program.responses else turn.engine.call_graph.flows_leading_to(slot, links=False)
    steps = (step for flow in flows for step in turn.program.flows[flow].collects())
    return next((step.utter.name for step in steps if step.slot == slot), default)
