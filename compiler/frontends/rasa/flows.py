"""Reads a flow and its properties."""

import re
from collections.abc import Iterator
from typing import cast

from flowc.compiler.frontends.common.rules import Rules
from flowc.compiler.frontends.rasa.format import (
    FLOW,
    FLOW_TRANSLATION,
    PROMPT_TRIGGER,
    REQUIREMENT,
    TRIGGER,
    TRIGGER_INTENT,
)
from flowc.compiler.frontends.rasa.states import FlowLowering
from flowc.compiler.model import END, Flow, PromptTrigger, Requirement, Trigger
from flowc.compiler.model.flows import ResumePolicy
from flowc.compiler.yaml.fields import Fields, read
from flowc.compiler.yaml.nodes import Node, Scalar

_PORTABLE_ID = re.compile(r"[A-Za-z0-9_][A-Za-z0-9_-]*")


def read_flow(key: Scalar, node: Node, rules: Rules) -> Flow:
    """A flow with errors is read as far as it can be, so that references to it still resolve."""
    flow_id, report = key.text, rules.report
    fields = read(node, FLOW, report)
    if fields is None:
        return Flow(flow_id, key.span, END, {})
    _check_header(key, fields)
    states = FlowLowering(flow_id, rules).states(fields.items("steps"))
    prompt = fields.child("prompt_trigger", PROMPT_TRIGGER)
    is_pattern = flow_id.startswith("pattern_")
    return Flow(
        id=flow_id,
        span=key.span,
        start=next(iter(states), END),
        states=states,
        name=fields.text("name"),
        description=(fields.text("description") or "").strip(),
        pattern=is_pattern,
        startable=not is_pattern,
        guard=rules.condition(fields, "if"),
        requires=_requirement(fields, rules) if "requires" in fields else None,
        triggers=tuple(_triggers(fields)),
        prompt_trigger=PromptTrigger(rules.condition(prompt, "if"), prompt.flag("once")) if prompt else None,
        listeners=rules.listeners(fields),
        persisted_slots=fields.references("persisted_slots"),
        run_pattern_completed=fields.flag("run_pattern_completed", True),
        always_include_in_prompt=fields.flag("always_include_in_prompt"),
        resume=cast(ResumePolicy, fields.text("resume") or "ask"),
        resume_prompt=fields.reference("resume_prompt"),
        translations=dict(_translations(fields)),
    )


def _check_header(key: Scalar, fields: Fields) -> None:
    report, flow_id = fields.report, key.text
    hint = "use letters from A to Z, digits, `_` and `-`"
    if flow_id.split() != [flow_id]:
        report.error("schema", f"no command can name the flow `{flow_id}`", key.span, hint)
    elif not _PORTABLE_ID.fullmatch(flow_id):
        report.note("unportable-id", f"Rasa would refuse the flow id `{flow_id}`", key.span, hint)
    if "description" not in fields.keys:
        message = f"the flow `{flow_id}` has no `description`, so a message is less likely to start it"
        report.warning("no-description", message, key.span, "say in one sentence what the user wants")
    if not fields.items("steps"):
        report.error("schema", f"the flow `{flow_id}` has no steps", key.span, "add a list under `steps`")


def _requirement(fields: Fields, rules: Rules) -> Requirement | None:
    if condition := rules.condition(fields, "requires"):
        return Requirement(condition)
    full = fields.child("requires", REQUIREMENT)
    condition = rules.condition(full, "if") if full else None
    return Requirement(condition, full.reference("else")) if full and condition else None


def _triggers(fields: Fields) -> Iterator[Trigger]:
    for trigger in fields.children("nlu_trigger", TRIGGER):
        if intent := trigger.reference("intent"):
            yield Trigger(intent.name, intent.span)
        elif (full := trigger.child("intent", TRIGGER_INTENT)) and (name := full.text("name")):
            yield Trigger(name, trigger.span, full.number("confidence_threshold") or 0.0)


def _translations(fields: Fields) -> Iterator[tuple[str, str]]:
    for language, node in fields.entries("translation"):
        translation = read(node, FLOW_TRANSLATION, fields.report)
        if translation and (name := translation.text("name")):
            yield language.text, name
