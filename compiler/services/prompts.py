"""Reads and compiles the Jinja templates that a language model is prompted with."""

from __future__ import annotations

import json
from collections.abc import Collection
from functools import cache
from typing import TYPE_CHECKING

from msgspec import Struct

from flowc.compiler.diagnostics import Report, did_you_mean
from flowc.compiler.model import Span
from flowc.compiler.services.files import Configuration
from flowc.compiler.yaml.files import name_in
from flowc.compiler.yaml.places import line_of, read_file

if TYPE_CHECKING:
    from jinja2 import Environment, Template

# What each kind of prompt can read, under the names that Rasa's templates use.
_SHARED = ("current_conversation", "current_datetime", "include_date_time", "language", "slots")
COMMAND_VARIABLES = (
    *_SHARED,
    "active_agent",
    "available_flows",
    "completed_agents",
    "current_flow",
    "current_slot",
    "current_slot_allowed_values",
    "current_slot_description",
    "current_slot_type",
    "flow_slots",
    "has_documents",
    "is_repeat_command_enabled",
    "user_message",
)
SEARCH_VARIABLES = (*_SHARED, "check_relevancy", "citation_enabled", "docs")
REPHRASE_VARIABLES = (*_SHARED, "current_input", "history", "suggested_response")
SMALL_TALK_VARIABLES = (*_SHARED, "conversations", "responses")


class Prompt(Struct, frozen=True):
    """`names` are the variables that it reads."""

    template: Template
    names: frozenset[str]


def read_prompt(
    files: Configuration, name: str, named_at: Span, variables: Collection[str], trim: bool = False
) -> Prompt | None:
    """A file in the project. With `trim`, a line that holds only a tag leaves nothing; Rasa keeps such lines."""
    if (path := files.inside(name)) is None:
        files.report.error("unreadable-file", f"the prompt `{name}` is outside the project", named_at)
        return None
    try:
        source = read_file(path).decode("utf-8-sig")
    except (OSError, UnicodeError) as error:
        reason = error.strerror if isinstance(error, OSError) else "it is not UTF-8"
        files.report.error("unreadable-file", f"the prompt `{name}` cannot be read: {reason}", named_at)
        return None
    return compile_prompt(source, name_in(files.root.resolve(), path), variables, files.report, trim)


def compile_prompt(
    source: str, place: str | Span, variables: Collection[str], report: Report, trim: bool = False
) -> Prompt | None:
    """`place` is the file that holds just this, or where it stands in YAML. None after an error."""
    from jinja2 import TemplateSyntaxError, meta, nodes

    def at(line: int) -> Span:
        return Span(place, line, 1, line, 1) if isinstance(place, str) else line_of(place, source, line)

    environment = _environment(trim)
    try:
        tree = environment.parse(source)
        # Jinja itself lets these pass until they are reached.
        for node in tree.find_all((nodes.Filter, nodes.Test, nodes.Include, nodes.Import, nodes.Extends)):
            if not isinstance(node, nodes.Filter | nodes.Test):
                raise TemplateSyntaxError("it cannot use another file", node.lineno)
            noun = type(node).__name__.lower()
            if node.name not in (environment.filters if noun == "filter" else environment.tests):
                raise TemplateSyntaxError(f"there is no Jinja {noun} `{node.name}`", node.lineno)
        names = frozenset(meta.find_undeclared_variables(tree))
        lines = {each.name: each.lineno for each in reversed(list(tree.find_all(nodes.Name)))}
        template = environment.from_string(tree)
    except TemplateSyntaxError as error:
        report.error("template-syntax", f"this prompt is not valid: {error.message}", at(error.lineno))
        return None
    except (RecursionError, SyntaxError):
        report.error("template-syntax", "this prompt is nested too deeply", at(1))
        return None
    for name in sorted(names.difference(variables)):
        hint = did_you_mean(name, variables) or "it can read " + ", ".join(f"`{each}`" for each in sorted(variables))
        report.warning("unknown-name", f"this prompt is not given `{name}`", at(lines.get(name, 1)), hint)
    return Prompt(template, names)


@cache
def _environment(trim: bool) -> Environment:
    from jinja2.sandbox import ImmutableSandboxedEnvironment

    environment = ImmutableSandboxedEnvironment(trim_blocks=trim, lstrip_blocks=trim)
    environment.filters["to_json_escaped_string"] = lambda value: json.dumps(value, ensure_ascii=False, default=str)
    return environment
