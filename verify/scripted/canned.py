"""Reads what stands in for understanding and for custom actions: commands and action replies."""

from typing import cast, get_args

from flowc.compiler.diagnostics import Report
from flowc.compiler.yaml.fields import Fields, read, read_optional
from flowc.compiler.yaml.nodes import Node, Scalar, as_list
from flowc.grammar.commands import CannotHandle, Command, SetSlot, Source, StartFlow, parse_command
from flowc.grammar.parsers import GrammarError
from flowc.runtime.conversations.case_writer import Outcome
from flowc.runtime.engine.core.requests import ActionResult
from flowc.verify.scripted.format import COMMAND, OUTCOME


def read_commands(fields: Fields) -> list[Command] | None:
    if "commands" not in fields:
        return None
    found = (_command(node, fields.report) for node in fields.items("commands"))
    return [command for command in found if command is not None]


def read_outcomes(fields: Fields, key: str) -> dict[str, list[Outcome]]:
    """By action: one outcome, or a list with one for each call."""
    found = {}
    for name, node in fields.entries(key):
        found[name.text] = [_outcome(each, fields.report) for each in as_list(node)] or [ActionResult()]
    return found


def _command(node: Node, report: Report) -> Command | None:
    if isinstance(node, Scalar):
        try:
            return parse_command(node.text)
        except GrammarError as error:
            report.error("schema", str(error), node.span, error.hint)
            return None
    if (fields := read(node, COMMAND, report)) is None:
        return None
    if slot := fields.text("set_slot"):
        if (source := fields.text("source") or "trusted") in get_args(Source):
            return SetSlot(slot, fields.value("value"), cast(Source, source))
        report.error("schema", f"`{source}` is no source", node.span, "write `llm`, `payload`, `button` or `nlu`")
        return None
    if flow := fields.text("trigger"):
        return StartFlow(flow, ignore_guard=True)
    if reason := fields.text("cannot_handle"):
        return CannotHandle(reason)
    report.error("schema", "this is not a command", node.span, "put quotes around a command that holds `: `")
    return None


def _outcome(node: Node, report: Report) -> Outcome:
    fields = read_optional(node, OUTCOME, report)
    if fields is None:
        return ActionResult()
    return fields.text("error") or ActionResult(fields.value("events") or [], fields.value("responses") or [])
