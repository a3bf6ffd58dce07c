"""Rejections that refuse what the project itself gives as a good answer, or that cannot tell good from bad."""

import re
from collections.abc import Iterable

from flowc.compiler.analysis.operands import slots_read
from flowc.compiler.analysis.outcomes import truth_of
from flowc.compiler.analysis.uses import slot as slot_variable
from flowc.compiler.checks.context import CheckContext
from flowc.compiler.model import Collect, Condition, Predicate, Rejection, Slot
from flowc.compiler.model.names import validating_action
from flowc.compiler.model.slot_types import Misfit, coerce
from flowc.grammar import tree

# A code that a question or a refusal shows. One word of letters may be a mere description, and is left out.
_SHOWN = (
    r"\b(?:like|e\.g\.|for example|such as|example)[,:]?\s+"
    r"[\"'“`(]?([\w#+@./-]*[\d@][\w@./-]*\w)[\"'”`)]*(?:[.?!)]|$)"
)
_FIGURE = re.compile(r"-?\d+(\.\d\d?)?")
_HINT = "a rejection holds for the answers to refuse; check its `not`, and its pattern or bound"
_STRFTIME = re.compile(r"strftime\(\s*['\"](%[dmeBbAay][^'\"]*)['\"]")


def check_examples(context: CheckContext) -> None:
    """One question may be stricter than another, so an example is wrong only if each refuses it."""
    questions: dict[str, list[Collect]] = {name: [] for name, slot in context.program.slots.items() if slot.examples}
    for _, _, does in context.index.steps if questions else ():
        if does.question:
            questions.get(does.question.slot, []).append(does.question)
    for name, steps in questions.items():
        slot = context.program.slots[name]
        for text in slot.examples:
            try:
                value = coerce(slot, text)
            except Misfit:
                # Understanding turns words such as "tomorrow" or "$5" into a value.
                if slot.is_number and _FIGURE.fullmatch(text):
                    message = f"`{name}` cannot hold `{text}`, which is one of its `examples`"
                    context.report.error("refused-example", message, slot.span, "correct the example or the slot")
                continue
            found = [_refusal(context, slot, value, (*slot.rejections, *each.rejections)) for each in steps]
            if all(found) and (first := found[0] if found else _refusal(context, slot, value, slot.rejections)):
                context.faulty.add(first.span)
                message = f"this refuses `{text}` for `{name}`, which is one of its `examples`"
                context.report.error("refused-example", message, first.span, _HINT)


def check_rejections(context: CheckContext) -> None:
    for _, _, does in context.index.steps:
        if (step := does.question) and (slot := context.program.slots.get(step.slot)):
            if slot.type == "text" and (step.rejections or slot.rejections):
                _check_shown(context, slot, step)
            for each in step.rejections:
                _check_subject(context, step, each)
    for parsed in context.index.predicates:
        if "strftime" in parsed.condition.source:
            _check_date_order(context, parsed.condition, parsed.tests)


def _refusal(context: CheckContext, slot: Slot, value: object, rejections: Iterable[Rejection]) -> Condition | None:
    if validating_action(slot.name) in context.program.actions:
        return None  # It may tidy the answer first.
    return next((each.condition for each in rejections if truth_of(each.condition, {slot.name: value})), None)


def _check_shown(context: CheckContext, slot: Slot, step: Collect) -> None:
    rejections = (*slot.rejections, *step.rejections)
    patterns = [each for each in rejections if "matches" in each.condition.source]
    names = [step.utter.name, *(each.response.name for each in patterns)] if patterns else []
    for response in filter(None, map(context.program.responses.get, names)):
        for text in (text for each in response.variations for text in re.findall(_SHOWN, each.text or "")):
            if (condition := _refusal(context, slot, text, patterns)) and condition.span not in context.faulty:
                context.faulty.add(condition.span)
                message = f"this refuses `{text}` for `{slot.name}`, which is the example in `{response.name}`"
                context.report.warning("refused-example", message, condition.span, _HINT)


def _check_subject(context: CheckContext, step: Collect, rejection: Rejection) -> None:
    condition = rejection.condition
    if condition.span in context.faulty or step.slot in slots_read(condition):
        return
    uses, read = context.index.expressions.condition(condition), context.index.expressions.variables([condition])
    if not read or not all(each.only_variables for each in uses):
        return
    if slot_variable(step.slot) not in read and validating_action(step.slot) not in context.program.actions:
        context.faulty.add(condition.span)
        message = f"this tests `{read[0]}` and not `{step.slot}`, so it refuses every answer or none"
        context.report.warning("constant-condition", message, condition.span, f"test `slots.{step.slot}`")


def _check_date_order(context: CheckContext, condition: Predicate, tests: list[tree.Node]) -> None:
    for test in tests:
        if isinstance(test, tree.Compare) and test.operator in ("<", "<=", ">", ">="):
            for found in filter(None, map(_STRFTIME.search, tree.hole_expressions(test))):
                if (
                    len(re.findall("%", found[1])) > 1
                    and not found[1].startswith("%y")
                    and not re.match(r"%m.?%d$", found[1])
                ):
                    message = f"dates written `{found[1]}` are ordered as text, character by character, and not by time"
                    hint = "make the slot a `date`, and compare it with `today`"
                    context.warn_at("type-mismatch", message, condition, found[1], hint)
