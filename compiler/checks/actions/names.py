"""Slots, values and responses that an action's Python names, and that the domain lacks or refuses."""

import json
from typing import Any

from flowc.compiler.checks.context import CheckContext
from flowc.compiler.checks.domain.buttons import takes
from flowc.compiler.checks.domain.slots import check_value
from flowc.compiler.model import ActionCode, Reference, Slot
from flowc.compiler.model.code import Fixed, Send, Unknown, Write
from flowc.compiler.templates.placeholders import placeholder_names


def check_python_names(context: CheckContext) -> None:
    program = context.program
    for name, action in program.actions.items():
        # What never runs does no harm, and is mostly left over from another project.
        if (code := action.code) and name in context.actions_run:
            _check_reads(context, code)
            _check_writes(context, code)
            for sent in code.sends:
                _check_response(context, code, sent)
            for intent in code.reminders:
                _check_reminder(context, intent)
            for used in code.followups:
                if used.name in program.forms and used.name not in program.actions:
                    message = f"an action cannot start the form `{used.name}`, so nothing follows"
                    hint = f"put the step `action: {used.name}` after this action's, under a condition if need be"
                    context.report.warning("not-supported", message, used.span, hint)
                elif program.action_kind(used.name) is None:
                    context.undeclared("action", used, program.actions, "nothing follows")


def _check_reminder(context: CheckContext, intent: Reference) -> None:
    triggering = {each.intent for flow in context.program.flows.values() for each in flow.triggers}
    if intent.name not in triggering:
        message = f"`{intent.name}` triggers no flow, so this reminder is ignored"
        hint = (
            context.report.suggest(intent.name, triggering) or f"give a flow `nlu_trigger: [{{intent: {intent.name}}}]`"
        )
        context.report.warning("ignored-reminder", message, intent.span, hint)


def _check_reads(context: CheckContext, code: ActionCode) -> None:
    slots, writers, report = context.program.slots, context.writers, context.report
    for each in code.reads:
        if each.scope == "slots" and each.name not in slots:
            context.undeclared("slot", Reference(each.name, each.span), slots, "this never gets a value")
        elif (
            each.scope == "user"
            and each.name not in writers.user
            and (guess := report.suggest(each.name, writers.user))
        ):
            report.warning("never-set", f"`user.{each.name}` is read, but nothing ever sets it", each.span, guess)
    for test in code.comparisons:
        slot = slots.get(test.name) if test.scope == "slots" else None
        if slot and isinstance(test.value, Fixed) and _never_holds(context, slot, test.value.value):
            shown = json.dumps(test.value.value, ensure_ascii=False)
            tested = [each.value for each in code.comparisons if each.name == slot.name]
            guess = report.suggest(
                str(test.value.value), [str(each) for each in slot.values if Fixed(each) not in tested]
            )
            if not (guess or test.sure) or (not guess and slot.values and len(tested) > len(slot.values)):
                continue  # Code may allow for more spellings than the slot has.
            message = f"`{slot.name}` can never be `{shown}`, so this test always comes out the same"
            report.warning("type-mismatch", message, test.span, guess or f"the slot takes {takes(slot)}")
    for parameter in code.parameters:
        slot = slots.get(parameter.name)
        if slot and parameter.annotation == "str" and (slot.is_number or slot.type in ("bool", "list")):
            message = f"`{slot.name}` is a `{slot.type}` slot, which does not convert to `str`, so the action fails"
            report.warning("type-mismatch", message, parameter.span, "change the annotation")
        elif slot and parameter.annotation == "int" and slot.type == "money":
            message = f"`{slot.name}` is money, so the action fails on any amount that is not whole"
            report.warning("type-mismatch", message, parameter.span, "annotate it `float` or `Decimal`")


def _never_holds(context: CheckContext, slot: Slot, value: Any) -> bool:
    if value == "" or value in context.writers.literals.get(slot.name, ()) or slot.name in context.writers.written:
        return False
    if slot.values:
        return value not in slot.values and slot.name in context.writers.collectors
    return isinstance(value, str) and (slot.is_number or slot.type == "bool")


def _check_writes(context: CheckContext, code: ActionCode) -> None:
    slots = context.program.slots
    for name, writes in code.writes().items():
        if name not in slots:
            context.undeclared("slot", Reference(name, writes[0].span), slots, "what is set here is lost")
            continue
        for write in writes:
            _check_write(context, slots[name], write)


def _check_write(context: CheckContext, slot: Slot, write: Write) -> None:
    if isinstance(write.value, Fixed):
        check_value(context, slot, write.value.value, write.value_span or write.span, "is set to")
    elif isinstance(write.value, Unknown) and write.value.kind == "text" and slot.type == "bool":
        message = f"`{slot.name}` is set to a text, and any text is true, even `False`"
        context.report.warning("invalid-value", message, write.span, "give it `True` or `False`")


def _check_response(context: CheckContext, code: ActionCode, sent: Send) -> None:
    program, report = context.program, context.report
    if sent.name not in program.responses:
        context.undeclared("response", sent, program.responses, "nothing is sent")
        return
    if sent.arguments is None:
        return
    texts = (text for variation, text, _ in context.index.texts.get(sent.name, ()) if not variation.jinja)
    printed = dict.fromkeys(name for text in texts for name in placeholder_names(text) if name.isidentifier())
    for name in (each for each in printed if each not in sent.arguments):
        if name not in program.slots and name not in context.unread_names:
            message = f"`{sent.name}` prints `{{{name}}}`, which is no slot and is not passed, so nothing is filled in"
            hint = report.suggest(name, sent.arguments) and f"check the spelling of `{name}=`"
            report.warning("unknown-placeholder", message, sent.span, hint or f"pass `{name}=...`")
        elif not sent.sees_sets and _only_sets(context, code, name):
            message = f"`{sent.name}` is sent before this action's `{name}` is set, so it prints the earlier value"
            report.warning("unset-slot", message, sent.span, f"pass `{name}=...`, or send it from the flow")


def _only_sets(context: CheckContext, code: ActionCode, name: str) -> bool:
    """Whether the slot has its value from this action alone."""
    actions = {action for action, write in context.writers.written.get(name, ()) if write.value != Fixed(None)}
    is_own = len(actions) == 1 and context.program.actions[actions.pop()].code is code
    return is_own and not context.writers.can_be_set(name)
