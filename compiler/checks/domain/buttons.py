"""Buttons whose payloads do nothing, or cannot answer the question that they come with."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from flowc.compiler.analysis.cases import outcome
from flowc.compiler.checks.context import CheckContext
from flowc.compiler.model import Button, Collect, Predicate, Reference, Response, Slot
from flowc.compiler.model.slot_types import Misfit, coerce
from flowc.compiler.templates.placeholders import fill_placeholders
from flowc.grammar.parsers import GrammarError
from flowc.grammar.payloads import IntentPayload, Payload, SlotsPayload, parse_payload

_MISFIT = object()
_HAS_ENTITIES = re.compile(r"\{[^{}:]*:[^{}]*\}")


def check_buttons(context: CheckContext) -> None:
    program = context.program
    for response in context.responses_with_buttons:
        _check_twins(context, response)
        for button, payload in () if response.span.built_in else _payloads(response):
            if isinstance(payload, GrammarError):
                hint = "write `/SetSlots(slot=value)` or `/intent`; put a value with `,` `(` or `)` in double quotes"
                context.report.warning("invalid-payload", f"this payload is read as text: {payload}", button.span, hint)
            elif isinstance(payload, SlotsPayload):
                for name, value in payload.values:
                    _check_value(context, button, name, value)
            elif payload and payload.name not in program.intents and payload.name not in context.triggering_intents:
                used = Reference(payload.name, button.span)
                context.undeclared("intent", used, program.intents, "this payload is read as text")
            elif payload and not payload.entities and _HAS_ENTITIES.search(button.payload):
                message = "what is in the braces is not JSON, so the entities are dropped"
                context.report.warning("invalid-payload", message, button.span, 'write `/intent{"entity": "value"}`')


def _check_twins(context: CheckContext, response: Response) -> None:
    for variation in response.variations:
        first: dict[str, Button] = {}
        for button in variation.buttons:
            if (
                button.payload.startswith("/SetSlots")
                and (twin := first.setdefault(button.payload, button)).title != button.title
            ):
                # Several titles may well stand for one category, but not the only two.
                if (
                    len(variation.buttons) == 2
                    or _names_other_value(context, button)
                    or _names_other_value(context, twin)
                ):
                    message = f"the buttons `{twin.title}` and `{button.title}` have the same payload"
                    context.report.warning("button-mismatch", message, button.span, "give each its own value")
            elif button.payload.startswith("/SetSlots") and (name := _names_other_value(context, button)):
                message = f"the button `{button.title}` gives `{name}` another value than its title"
                context.report.warning("button-mismatch", message, button.span, "correct its payload")


def _names_other_value(context: CheckContext, button: Button) -> str | None:
    """The slot, if the title is one of its values and the payload gives it another."""
    payload = _parse(button.payload)
    name, text = payload.values[0] if isinstance(payload, SlotsPayload) and len(payload.values) == 1 else ("", None)
    slot, title = context.program.slots.get(name), button.title.casefold()
    if not (slot and text) or not (slot.values or (slot.type == "bool" and title in ("yes", "no"))):
        return None
    meant, given = _value(slot, title), _value(slot, text)
    return name if _MISFIT not in (meant, given) and given is not None and meant != given else None


def offered(response: Response, name: str) -> list[str]:
    """The values that the response's buttons give a slot."""
    payloads = (dict(each.values) for _, each in _payloads(response) if isinstance(each, SlotsPayload))
    return [value for each in payloads if (value := each.get(name))]


def check_answers(context: CheckContext, step: Collect, slot: Slot) -> None:
    response = context.program.responses.get(step.utter.name)
    for button, payload in _payloads(response) if response and not response.span.built_in else ():
        if problem := _problem(context, step, slot, button, payload):
            message = f"the button `{button.title}` cannot answer the question for `{slot.name}`: {problem}"
            hint = f"give it the payload `/SetSlots({slot.name}=...)` with a value that the slot takes"
            context.report.warning("button-mismatch", message, button.span, hint)


def sets_slot(response: Response, name: str) -> bool:
    return any(isinstance(each, SlotsPayload) and name in dict(each.values) for _, each in _payloads(response))


def slots_set_by_buttons(context: CheckContext) -> set[str]:
    responses = (each for each in context.responses_with_buttons if not each.span.built_in)
    payloads = (payload for response in responses for _, payload in _payloads(response))
    found = {name for payload in payloads if isinstance(payload, SlotsPayload) for name, _ in payload.values}
    in_python = context.python.button_slots if context.python else set()
    return set(context.program.slots) if "*" in in_python else found | in_python


def _payloads(response: Response) -> Iterator[tuple[Button, Payload | GrammarError | None]]:
    """None stands for plain text. Payloads that only Jinja can spell out are left out."""
    for variation in response.variations:
        for button in variation.buttons:
            if not (variation.jinja and ("{{" in button.payload or "{%" in button.payload)):
                yield button, _parse(button.payload) if button.payload.startswith("/") else None


@lru_cache(maxsize=16384)
def _parse(text: str) -> Payload | GrammarError:
    try:
        return parse_payload(fill_placeholders(text, "{{{}}}".format))
    except GrammarError as error:
        return error


def _check_value(context: CheckContext, button: Button, name: str, text: str | None) -> None:
    slot = context.program.slots.get(name)
    if slot is None and "{" not in name:
        context.undeclared("slot", Reference(name, button.span), context.program.slots, "this button cannot set it")
    elif slot and text and _value(slot, text) is _MISFIT:
        message = f"the button `{button.title}` gives `{name}` the value `{text}`, which that slot refuses"
        hint = context.report.suggest(text, [str(each) for each in slot.values]) or f"the slot takes {takes(slot)}"
        context.report.warning("button-mismatch", message, button.span, hint)


def takes(slot: Slot) -> str:
    """In words, the values that a slot accepts, if its type limits them."""
    if slot.values:
        return ", ".join(f"`{each}`" for each in slot.values[:8]) + ", ..." * (len(slot.values) > 8)
    if slot.type == "bool":
        return "`true` or `false`"
    if slot.type in ("date", "time"):
        return 'a date such as `"2027-05-08"`' if slot.type == "date" else 'a time such as `"09:30"`'
    low, high = slot.min_value, slot.max_value
    noun = f"an amount in {slot.currency}" if slot.currency else "a number"
    return noun + (f" from {low:g}" if low is not None else "") + (f" up to {high:g}" if high is not None else "")


def _value(slot: Slot, text: str) -> Any:
    """What the slot would hold. None if the text is still to be filled in."""
    if "{" in text:
        return None
    try:
        return coerce(slot, text)
    except Misfit:
        return _MISFIT


def _problem(
    context: CheckContext, step: Collect, slot: Slot, button: Button, payload: Payload | GrammarError | None
) -> str | None:
    if isinstance(payload, SlotsPayload):
        values = dict(payload.values)
        if slot.name not in values:
            return f"it sets `{'`, `'.join(values)}` instead" if values.keys() <= context.program.slots.keys() else None
        value = _value(slot, values[slot.name] or "{")
        if value is None or value is _MISFIT or slot.type == "list":
            return None
        for condition in (each.condition for each in (*slot.rejections, *step.rejections)):
            if isinstance(condition, Predicate) and outcome(condition, slot.name, value):
                return f"the rejection at {condition.span} refuses its value"
    elif isinstance(payload, IntentPayload) and payload.name in context.program.intents:
        if not _is_heard(context, slot, payload):
            return f"`/{payload.name}` starts no flow, and no mapping of the slot takes it"
    elif payload is None and slot.values and not _names_a_value(slot, button.payload):
        return f"its payload is none of {takes(slot)}"
    return None


def _is_heard(context: CheckContext, slot: Slot, payload: IntentPayload) -> bool:
    entities = {name for name, _ in payload.entities}
    intent = context.program.intents[payload.name]
    return (
        intent.span.built_in
        or payload.name in context.triggering_intents
        or any(
            each.action or each.entity in entities or payload.name in each.intents or each.type == "from_text"
            for each in slot.mappings
        )
        or any(each.type == "from_intent" and not each.intents for each in slot.mappings)
        or slot.name in context.writers.heard
    )


def _names_a_value(slot: Slot, text: str) -> bool:
    spoken = text.casefold().replace("_", " ")
    values = (str(each).casefold().replace("_", " ") for each in slot.values)
    return "{" in text or any(value in spoken or spoken in value for value in values)
