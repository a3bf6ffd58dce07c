"""Every place at which a project defines or uses a name, in YAML and in Python."""

import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from flowc.compiler.analysis.effects import Effects
from flowc.compiler.analysis.index import ProgramIndex
from flowc.compiler.analysis.uses import SCOPES
from flowc.compiler.editor.texts import find, find_name, holds, whole
from flowc.compiler.model import CustomAction, Expression, Flow, Program, Reference, Span, State, Template
from flowc.compiler.yaml.files import name_in, yaml_files
from flowc.compiler.yaml.places import SourceLines

Kind: TypeAlias = Literal["slot", "response", "action", "flow", "step", "intent"]

_NAME = r"(?P<name>\w+(?:-\w+)*)"
_SLOT_IN_CODE = rf"(?<![\w.])slots(?:\.get\(['\"]|\[['\"]|\.(?!get\()){_NAME}"
# Not a field, a filter or a keyword argument.
_BARE_NAME = r"""(?<![\w.|'"])(?<!\| )(?P<name>\w+)\b(?!=[^=])"""
# The tag closes before another opens, and no string is open.
_IN_TAG = r"""(?=(?:[^{}'"]|'[^']*'|"[^"]*")*?[}%]\})"""
_SLOT_IN_TEXT = rf"(?<!\{{)\{{{_NAME}\}}"
_SLOT_IN_PAYLOAD = rf"(?:/SetSlots\(|,) *{_NAME} *="
_IN_TESTS: list[tuple[Kind, str]] = [
    ("slot", rf"(?:\bset slot |\bset_slot: *|[-{{] *name: *['\"]?|^ *- (?=[\w-]+:)){_NAME}"),
    ("slot", rf"/SetSlots\({_NAME}"),
    ("flow", rf"(?:\bstart flow |\b(?:flow_started|flow_completed|flow_cancelled|flow_id|trigger): *['\"]?){_NAME}"),
    ("action", rf"(?<![\w-]){_NAME}"),
]
_TEST_KEYS = frozenset({"user", "bot", "utter", "action", "test_case", "name"})


class Symbol(NamedTuple):
    """A step's name holds within its `flow`."""

    kind: Kind
    name: str
    flow: str | None = None


class Occurrence(NamedTuple):
    symbol: Symbol
    span: Span
    defines: bool = False


class Symbols:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.sources = SourceLines(Path(program.root))

    @cached_property
    def index(self) -> ProgramIndex:
        return ProgramIndex(self.program)

    @cached_property
    def all(self) -> list[Occurrence]:
        found = {each.span: each for each in (*self._uses(), *self._in_tests(), *self._definitions())}
        return sorted(found.values(), key=lambda each: each.span)

    def at(self, file: str, line: int, column: int) -> Occurrence | None:
        return next((each for each in self.all if holds(each.span, file, line, column)), None)

    def of(self, symbol: Symbol) -> list[Occurrence]:
        return [each for each in self.all if each.symbol == symbol]

    def runnable(self, name: str) -> Symbol:
        return Symbol("action" if name in self.program.actions else "response", name)

    def _definitions(self) -> Iterator[Occurrence]:
        program = self.program
        declared: list[tuple[Symbol, Span]] = [
            *((Symbol("slot", name), each.span) for name, each in program.slots.items()),
            *((Symbol("response", name), each.span) for name, each in program.responses.items()),
            *((Symbol("action", name), each.span) for name, each in program.actions.items()),
            *((Symbol("flow", name), each.span) for name, each in program.flows.items()),
            *((Symbol("intent", name), each.span) for name, each in program.intents.items()),
        ]
        for symbol, span in declared:
            yield from self._exactly(symbol, span, defines=True)
        for flow, state, _ in self.index.steps:
            if state.name and (found := self._step_id(state)):
                yield Occurrence(Symbol("step", state.name, flow.id), found, defines=True)
        for action in program.actions.values():
            if action.code:
                # A function is named after its action, and a class gives the name as a string.
                file = whole(self.sources, action.code.span.file)
                places = find_name(self.sources, file, action.name, r"(?:\bdef +|['\"])")
                yield from (Occurrence(Symbol("action", action.name), span, defines=True) for span in places)

    def _step_id(self, state: State) -> Span | None:
        """The steps that are nested in it have ids too, but none the same."""
        return next(find_name(self.sources, state.extent, state.name or "", r"\bid: *['\"]?"), None)

    def _uses(self) -> Iterator[Occurrence]:
        program, index = self.program, self.index
        for flow, state, does in index.steps:
            yield from self._in_step(flow, state, does)
        for flow in index.flows:
            yield from self._named("slot", *flow.persisted_slots)
            yield from self._named("flow", flow.requires.otherwise if flow.requires else None)
            yield from self._named("intent", *(Reference(each.intent, each.span) for each in flow.triggers))
        yield from self._named("response", *index.replies)
        yield from self._named(
            "slot", *(Reference(each.name, each.span) for each in index.assignments if each.scope == "slots")
        )
        for span in (*(each.condition.span for each in index.conditions), *(each.span for each in index.jinja)):
            yield from self._slots(span, _SLOT_IN_CODE)
        for source in index.jinja if program.conventions.takes_commands else ():
            yield from self._bare_slots(source)
        for variation, _, span in (each for texts in index.texts.values() for each in texts):
            yield from () if variation.jinja else self._slots(span, _SLOT_IN_TEXT)
        for variation in (each for response in program.responses.values() for each in response.variations):
            for button in (each for each in variation.buttons if each.payload.startswith("/SetSlots")):
                yield from self._slots(button.span, _SLOT_IN_PAYLOAD)
        for slot in program.slots.values():
            yield from self._named("response", slot.refill_utter)
            for mapping in slot.mappings:
                yield from self._named("flow", *mapping.active_flows)
                yield from self._named("action", mapping.action)
        yield from self._named("action", *(each.subject for each in program.invariants))
        for action in program.actions.values():
            yield from self._in_action(action)

    def _bare_slots(self, source: Template | Expression) -> Iterator[Occurrence]:
        """A flow's Jinja can read a slot by its name alone."""
        names = {path[0] for path in self.index.expressions.uses(source).names if path[0] not in SCOPES}
        found = self._slots(source.span, _BARE_NAME + (_IN_TAG if isinstance(source, Template) else ""))
        return (each for each in found if each.symbol.name in names)

    def _in_step(self, flow: Flow, state: State, does: Effects) -> Iterator[Occurrence]:
        yield from self._named("slot", *does.reads, *does.writes)
        if does.question:
            yield from self._named("slot", Reference(does.question.slot, state.span))
            yield from self._named("response", does.question.utter)
        elif does.runs:
            yield from self._named("action", Reference(does.runs, state.span))
        if does.enters:
            yield from self._named("flow", Reference(does.enters, state.span))
        for name in {target.name for edge in state.edges if (target := flow.states.get(edge.target)) and target.name}:
            for span in find_name(self.sources, state.extent, name, r"\b(?:next|then|else): *['\"]?"):
                yield Occurrence(Symbol("step", name, flow.id), span)

    def _in_action(self, action: CustomAction) -> Iterator[Occurrence]:
        yield from self._named("slot", *action.sets or ())
        yield from self._named("action", action.undo)
        if code := action.code:
            touched = (*code.reads, *(each for writes in code.writes().values() for each in writes))
            yield from self._named(
                "slot", *(Reference(each.name, each.span) for each in touched if each.scope == "slots")
            )
            yield from self._named("slot", *(Reference(each.name, each.span) for each in code.parameters))
            yield from self._named("action", *code.sends, *code.followups)

    def _in_tests(self) -> Iterator[Occurrence]:
        root, program = Path(self.program.root), self.program
        known = {"slot": program.slots.keys() - _TEST_KEYS, "flow": program.flows.keys()}
        for file in (name_in(root, path) for path in yaml_files(root)):
            if not any(re.match(r"(test_cases|fixtures|stub_custom_actions):", line) for line in self.sources[file]):
                continue
            for kind, pattern in _IN_TESTS:
                for name, span in find(self.sources, whole(self.sources, file), pattern):
                    if kind == "action" and program.action_kind(name) and "_" in name:
                        yield Occurrence(self.runnable(name), span)
                    elif name in known.get(kind, ()):
                        yield Occurrence(Symbol(kind, name), span)

    def _named(self, kind: Kind, *references: Reference | None) -> Iterator[Occurrence]:
        for each in filter(None, references):
            symbol = self.runnable(each.name) if kind in ("action", "response") else Symbol(kind, each.name)
            yield from self._exactly(symbol, each.span)

    def _exactly(self, symbol: Symbol, span: Span, defines: bool = False) -> Iterator[Occurrence]:
        """A name that is only implied, as `utter_ask_age` is by `collect: age`, is not written there."""
        if not span.built_in and (found := next(find_name(self.sources, span, symbol.name), None)):
            yield Occurrence(symbol, found, defines)

    def _slots(self, within: Span, pattern: str) -> Iterator[Occurrence]:
        found = find(self.sources, within, pattern)
        return (Occurrence(Symbol("slot", name), span) for name, span in found if name in self.program.slots)
