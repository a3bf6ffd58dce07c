"""What conditions and templates read, and nothing declares or sets."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import TypeAlias

from flowc.compiler.checks.context import CheckContext, place_in, written_id
from flowc.compiler.checks.domain.buttons import slots_set_by_buttons
from flowc.compiler.checks.names.templates import jinja_sources
from flowc.compiler.model import Flow, Reference, Span
from flowc.compiler.model.builtins import FRAME_CONTEXT, PATTERNS, Pattern
from flowc.compiler.model.topics import BUILT_IN_ENTITIES
from flowc.compiler.templates.placeholders import placeholder_names
from flowc.compiler.yaml.places import line_of, part_of
from flowc.grammar import tree

Path: TypeAlias = tuple[str, ...]

_ANY_CONTEXT = (*FRAME_CONTEXT, *(name for pattern in PATTERNS.values() for name in pattern.context))
_OF_ALL_INTENTS = ("top", "ranking", "irrelevant")
_OF_A_MATCH = {
    "name",
    "value",
    "literal",
    "start_char",
    "end_char",
    "role",
    "group",
    "all_values",
    "all_objects",
    "first",
}
_OF_A_REQUEST = ("method", "params", "request")
_SLIP = re.compile(r"[-;:].*")


def check_variables(context: CheckContext) -> None:
    reads = _Reads(context)
    for parsed in context.index.predicates:
        condition = parsed.condition
        for node in parsed.nodes:
            if isinstance(node, tree.Name) and not reads.is_set_slot(node.path):
                found = len(context.report.diagnostics)
                reads.check(node.path, partial(place_in, condition, ".".join(node.path[:2])), parsed.use.flow)
                if any(each.code != "never-set" for each in context.report.diagnostics[found:]):
                    context.faulty.add(condition.span)
    for source in (*jinja_sources(context), *context.index.included):
        for path, line in context.uses(source).names.items():
            reads.check(path, partial(_place, source.span, source.source, path, line), None)
    for path, place in _placeholders(context):
        reads.check(path, place, None)


def _place(span: Span, text: str, path: Path, line: int) -> Span:
    name = ".".join(path[:2])
    on_one_line = span.line == span.end_line and name in text
    return part_of(span, text, text.index(name), len(name)) if on_one_line else line_of(span, text, line)


def _placeholders(context: CheckContext) -> Iterator[tuple[Path, Callable[[], Span]]]:
    slots = context.program.slots
    for response, texts in context.index.texts.items():
        for variation, text, span in texts if response in context.index.sent_by_steps else ():
            for name in () if variation.jinja else placeholder_names(text):
                if name in slots and not context.writers.can_be_set(name):
                    yield ("slots", name), partial(_place, span, text, (f"{{{name}}}",), 1)
                elif name.startswith("user.") and "user" not in slots:
                    yield ("user", name.removeprefix("user.")), partial(_place, span, text, (name,), 1)


class _Reads:
    """A place is costly to work out and seldom needed, so each is passed as a function."""

    def __init__(self, context: CheckContext) -> None:
        self.context = context
        self.program = context.program
        self.writers = context.writers
        self.entities = [*BUILT_IN_ENTITIES, *context.program.entities]

    @cached_property
    def set_by_buttons(self) -> set[str]:
        return slots_set_by_buttons(self.context)

    def is_set_slot(self, path: Path) -> bool:
        return path[0] == "slots" and len(path) > 1 and self.writers.can_be_set(path[1])

    def check(self, path: Path, place: Callable[[], Span], flow: Flow | None) -> None:
        program, context = self.program, self.context
        match path:
            case ["slots", name, *_] if not self.is_set_slot(path):
                self._slot(name, place)
            case ["user", name, *_] if name not in self.writers.user:
                self._user(name, place)
            case ["context", name, *_]:
                self._context(name, place, flow)
            case ["intents", name, *_] if name not in program.intents and name not in _OF_ALL_INTENTS:
                context.undeclared("intent", Reference(name, place()), program.intents, "it is never recognised")
            case ["entities", name, *rest] if name != "all_objects":
                self._entity(name, rest[0] if rest else "value", place)
            case ["rpc", name, *_] if name not in program.methods and name not in _OF_A_REQUEST:
                context.undeclared("RPC method", Reference(name, place()), program.methods, "this is never true")

    def _slot(self, name: str, place: Callable[[], Span]) -> None:
        slots, writers = self.program.slots, self.writers
        if slots and name not in slots:
            if (meant := _SLIP.sub("", name)) in slots:
                message = f"there is no slot `{name}`: `{name[len(meant)]}` is part of a name here"
                hint = (
                    f"for arithmetic, write `{{{{ slots.{meant} - 1 }}}}`" if "-" in name else f"write `slots.{meant}`"
                )
                self.context.report.warning("undeclared-slot", message, place(), hint)
            else:
                self.context.undeclared("slot", Reference(name, place()), slots, "it is always undefined")
        elif not writers.action_may_set(name) and name not in self.set_by_buttons:
            guess = None if slots else self.context.report.suggest(name, writers.at_any_time)
            self._never_set(f"slots.{name}", place(), guess or "ask for it or set it before it is read")

    def _user(self, name: str, place: Callable[[], Span]) -> None:
        guess = self.context.report.suggest(name, self.writers.user)
        if name in self.program.slots or name in self.writers.at_any_time:
            guess = f"did you mean `slots.{name}`?"
        # A custom action can set a user variable unseen, so then only a likely slip is reported.
        if guess or not self.writers.any_action_may:
            self._never_set(f"user.{name}", place(), guess or "set it before it is read")

    def _never_set(self, name: str, span: Span, hint: str) -> None:
        word, python = name.partition(".")[2], self.context.python
        if word in self.context.unread_names or (python and word in python.hook_words):
            return
        self.context.report.warning("never-set", f"`{name}` is read, but nothing ever sets it", span, hint)

    def _context(self, name: str, place: Callable[[], Span], flow: Flow | None) -> None:
        known: tuple[str, ...] = _ANY_CONTEXT
        if flow and flow.id not in self.context.index.call_graph.called:
            known = (*FRAME_CONTEXT, *PATTERNS.get(written_id(flow), Pattern()).context)
        if name not in known:
            hint = self.context.report.suggest(name, known)
            if hint is None and known is not _ANY_CONTEXT:
                hint = "here it has " + ", ".join(f"`{each}`" for each in known)
            message = f"`context` has no `{name}` here, so it is undefined, which is not null"
            self.context.report.warning("unknown-context", message, place(), hint)

    def _entity(self, name: str, field: str, place: Callable[[], Span]) -> None:
        entity = self.program.entities.get(name)
        if entity is None and name not in BUILT_IN_ENTITIES:
            self.context.undeclared("entity", Reference(name, place()), self.entities, "it is never recognised")
        elif entity and field not in _OF_A_MATCH and not any(each.name == field for each in entity.values):
            values = [each.name for each in entity.values if each.name]
            hint = self.context.report.suggest(field, [*values, *_OF_A_MATCH]) or "add it to the entity's values"
            self.context.report.warning(
                "undeclared-entity", f"the entity `{name}` has no value `{field}`", place(), hint
            )
