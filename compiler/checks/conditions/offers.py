"""Branches that test for what the buttons do not offer."""

from flowc.compiler.analysis.index import Parsed
from flowc.compiler.analysis.operands import equalities, slots_in
from flowc.compiler.checks.context import CheckContext, place_in
from flowc.compiler.checks.domain.buttons import offered, slots_set_by_buttons
from flowc.compiler.model import Flow
from flowc.grammar.printing import print_condition


def check_offers(context: CheckContext) -> None:
    set_by_buttons = slots_set_by_buttons(context)
    for parsed in context.index.predicates if set_by_buttons else ():
        if parsed.use.role == "branch" and (flow := parsed.use.flow) and parsed.condition.span not in context.faulty:
            _check_spellings(context, parsed, flow)
            for name in set_by_buttons.intersection(slots_in(parsed.root)):
                _check_elsewhere(context, parsed, flow, name)


def _check_spellings(context: CheckContext, parsed: Parsed, flow: Flow) -> None:
    program, writers = context.program, context.writers
    for name, constant in equalities(parsed.tests):
        slot = program.slots.get(name)
        if not (slot and slot.type in ("text", "any") and isinstance(constant.value, str)):
            continue
        if name in writers.computed or name in writers.by_actions or constant.value in writers.literals.get(name, ()):
            continue
        asking = (program.responses.get(each.utter.name) for each in flow.collects() if each.slot == name)
        values = [value for response in asking if response for value in offered(response, name)]
        # A user may type what no button offers, so it takes a button's value that no branch tests.
        untested = [each for each in values if each not in context.compared_with[name]]
        if constant.value in values or not untested or any("{" in each for each in values):
            continue
        guess = context.report.suggest(constant.value, untested)
        is_alike = any(
            each.casefold() in constant.value.casefold() or constant.value.casefold() in each.casefold()
            for each in untested
        )
        if guess or is_alike or not any(each in values for each in context.compared_with[name]) or len(untested) > 1:
            message = f"the buttons of its question never set `{name}` to `{constant.value}`"
            hint = guess or "they set " + ", ".join(f"`{each}`" for each in dict.fromkeys(values))
            context.warn_at("button-mismatch", message, parsed.condition, print_condition(constant), hint)


def _check_elsewhere(context: CheckContext, parsed: Parsed, flow: Flow, name: str) -> None:
    """Finds a slot that only the buttons of other flows set, none of which leads here."""
    program, index, writers = context.program, context.index, context.writers
    if writers.can_be_set(name) or writers.action_may_set(name) or flow.pattern:
        return
    if context.python and context.python.button_slots & {name, "*"}:
        return
    responses = {each.name for each in program.responses.values() if offered(each, name)}
    senders = {other.id for other, _, does in index.steps if does.runs in responses}
    if not senders or not responses <= index.sent_by_steps or any(program.flows[each].pattern for each in senders):
        return
    if flow.id not in index.call_graph.reached_from(senders) and senders.isdisjoint(
        index.call_graph.reached_from([flow.id])
    ):
        message = f"only the buttons of `{min(senders)}` set `{name}`, and that flow does not lead here"
        span = place_in(parsed.condition, f"slots.{name}")
        context.report.warning(
            "unset-slot", message, span, f"ask for `{name}` in this flow, or test the slot that it asks for"
        )
