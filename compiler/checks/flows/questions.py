"""Whether each `collect` step can ask its question, and whether the user can answer it."""

from flowc.compiler.analysis.nullability import FILLED
from flowc.compiler.checks.context import CheckContext
from flowc.compiler.checks.domain.buttons import check_answers, sets_slot
from flowc.compiler.diagnostics import Declaration, Hint
from flowc.compiler.model import Collect, Slot, State
from flowc.compiler.model.names import asking_action, asking_response

_CODE = "collect-without-question"


def check_questions(context: CheckContext) -> None:
    for flow, state, does in context.index.steps:
        if step := does.question:
            slot = context.program.slots.get(step.slot)
            _check_asking(context, state, step, slot)
            if slot is None:
                continue
            check_answers(context, step, slot)
            controlled = slot.mappings and all(each.type == "controlled" for each in slot.mappings)
            if controlled and (
                step.ask_before_filling or not context.nullability[flow.id].before(state, slot.name) & FILLED
            ):
                _check_controlled(context, state, step, slot)


def _check_asking(context: CheckContext, state: State, step: Collect, slot: Slot | None) -> None:
    program, report = context.program, context.report
    utter, action = step.utter.name, asking_action(step.slot)
    kind = program.action_kind(utter)
    prefilled = slot is not None and slot.initial_value is not None and not step.ask_before_filling
    if kind and step.form:
        return
    if kind == "response":
        if action in program.actions:
            message = f"both `{utter}` and `{action}` exist, so `{step.slot}` is asked for twice"
            report.warning("two-questions", message, state.span, "remove one of them")
    elif kind is not None:
        message = f"`utter` names the action `{utter}`, not a response, which Rasa would refuse"
        report.note(_CODE, message, state.span, f"rename the action to `{action}`, and remove `utter`")
    elif utter != asking_response(step.slot):
        return  # A response that is named outright and missing is a wrong reference.
    elif action not in program.actions and not prefilled and not {utter, action} & context.unread_names:
        message = f"nothing asks for `{step.slot}`, so the flow fails here unless the slot is already filled"
        guess = report.suggest(utter, context.unsent_responses)
        hint = f"add the response `{utter}` or the action `{action}`"
        report.warning(
            _CODE, message, state.span, f"{hint}; {guess}" if guess else Hint(hint, Declaration("response", utter))
        )


def _check_controlled(context: CheckContext, state: State, step: Collect, slot: Slot) -> None:
    program = context.program
    response = program.responses.get(step.utter.name)
    helped = slot.name in context.writers.at_any_time or any(
        name in program.actions for name in (step.asker, step.validator)
    )
    if response and not helped and not sets_slot(response, slot.name):
        message = f"no reply can answer this question: `{slot.name}` is `controlled`, and no button sets it"
        hint = f"add a `from_llm` mapping, or buttons with `/SetSlots({slot.name}=...)`"
        context.report.warning("unanswerable-question", message, state.span, hint)
