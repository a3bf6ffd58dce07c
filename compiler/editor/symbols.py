"""Every place at which a project defines or uses a name, in YAML and in Python."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from flowc.compiler.analysis.effects import Effects
from flowc.compiler.analysis.index import ProgramIndex
from flowc.compiler.analysis.uses import SCOPES
from flowc.compiler.editor.texts import find, find_name, whole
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
_STEP_ID = r"\bid: *['\"]?"
_JUMP = r"\b(?:next|then|else): *['\"]?"
# A function is named after its action, and a class gives the name as a string.
_ACTION_IN_CODE = r"(?:\bdef +|['\"])"
_IN_TESTS: list[tuple[Kind, str]] = [
    ("slot", rf"(?:\bset slot |\bset_slot: *|[-{{] *name: *['\"]?|^ *- (?=[\w-]+:)){_NAME}"),
    ("slot", rf"/SetSlots\({_NAME}"),
    ("flow", rf"(?:\bstart flow |\b(?:flow_started|flow_completed|flow_cancelled|flow_id|trigger): *['\"]?){_NAME}"),
    ("action", rf"(?<![\w-]){_NAME}"),
]
_TEST_SECTIONS = ("test_cases:", "fixtures:", "stub_custom_actions:")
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


# Where to look, and the search there, which has not begun.
_Search: TypeAlias = tuple[Span, Iterator[Occurrence]]


class Symbols:
    """The program says where names can be. A file's text is searched there only when that file is asked about."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.sources = SourceLines(Path(program.root))
        self._found: dict[str, list[Occurrence]] = {}

    @cached_property
    def index(self) -> ProgramIndex:
        return ProgramIndex(self.program)

    def at(self, file: str, line: int, column: int) -> Occurrence | None:
        return next((each for each in self.in_file(file) if each.span.start <= (line, column) <= each.span.end), None)

    def of(self, symbol: Symbol) -> list[Occurrence]:
        files = (file for file in self.files if symbol.name in "\n".join(self.sources[file]))
        return [each for file in files for each in self.in_file(file) if each.symbol == symbol]

    def in_file(self, file: str) -> list[Occurrence]:
        if file not in self._found:
            found = {each.span: each for each in chain(self._in_test(file), *self._searches.get(file, ()))}
            self._found[file] = [found[span] for span in sorted(found)]
        return self._found[file]

    @cached_property
    def files(self) -> list[str]:
        root = Path(self.program.root)
        return sorted({*self._searches, *(name_in(root, path) for path in yaml_files(root))})

    def runnable(self, name: str) -> Symbol:
        return Symbol("action" if name in self.program.actions else "response", name)

    @cached_property
    def _searches(self) -> dict[str, list[Iterator[Occurrence]]]:
        """Of two that find the same place, the later wins."""
        found = defaultdict(list)
        for within, search in chain(self._uses(), self._definitions()):
            found[within.file].append(search)
        return {file: searches for file, searches in found.items() if not Span(file).built_in}

    def _definitions(self) -> Iterator[_Search]:
        program = self.program
        kinds: tuple[Kind, ...] = ("slot", "response", "action", "flow", "intent")
        for kind in kinds:
            for name, each in getattr(program, f"{kind}s").items():
                yield each.span, islice(self._spelt(Symbol(kind, name), each.span, defines=True), 1)
        for flow, state, _ in self.index.steps:
            if state.name:  # The steps that are nested in it have ids too, but none the same.
                yield state.extent, self._spelt(Symbol("step", state.name, flow.id), state.extent, _STEP_ID, True)
        for action in program.actions.values():
            if action.code:
                file = whole(self.sources, action.code.span.file)
                yield file, self._spelt(Symbol("action", action.name), file, _ACTION_IN_CODE, True)

    def _uses(self) -> Iterator[_Search]:
        program, index = self.program, self.index
        for flow, state, does in index.steps:
            yield from self._in_step(flow, state, does)
        for flow in index.flows:
            yield from self._all("slot", flow.persisted_slots)
            yield from self._all("flow", [flow.requires.otherwise if flow.requires else None])
            yield from (self._one("intent", each.intent, each.span) for each in flow.triggers)
        yield from self._all("response", index.replies)
        yield from (self._one("slot", each.name, each.span) for each in index.assignments if each.scope == "slots")
        for span in (*(each.condition.span for each in index.conditions), *(each.span for each in index.jinja)):
            yield span, self._slots(span, _SLOT_IN_CODE)
        for source in index.jinja if program.conventions.takes_commands else ():
            yield source.span, self._bare_slots(source)
        for variation, _, span in chain.from_iterable(index.texts.values()):
            if not variation.jinja:
                yield span, self._slots(span, _SLOT_IN_TEXT)
        variations = (each for response in program.responses.values() for each in response.variations)
        for button in (each for variation in variations for each in variation.buttons):
            if button.payload.startswith("/SetSlots"):
                yield button.span, self._slots(button.span, _SLOT_IN_PAYLOAD)
        slots = program.slots.values()
        yield from self._all("response", (each.refill_utter for each in slots))
        for mapping in (each for slot in slots for each in slot.mappings):
            yield from self._all("flow", mapping.active_flows)
            yield from self._all("action", [mapping.action])
        yield from self._all("action", (each.subject for each in program.invariants))
        for action in program.actions.values():
            yield from self._in_action(action)

    def _in_step(self, flow: Flow, state: State, does: Effects) -> Iterator[_Search]:
        yield from self._all("slot", (*does.reads, *does.writes))
        if question := does.question:
            yield self._one("slot", question.slot, state.span)
            yield self._one("response", question.utter.name, question.utter.span)
        elif does.runs:
            yield self._one("action", does.runs, state.span)
        if does.enters:
            yield self._one("flow", does.enters, state.span)
        for name in {target.name for edge in state.edges if (target := flow.states.get(edge.target)) and target.name}:
            yield state.extent, self._spelt(Symbol("step", name, flow.id), state.extent, _JUMP)

    def _in_action(self, action: CustomAction) -> Iterator[_Search]:
        yield from self._all("slot", action.sets or ())
        yield from self._all("action", [action.undo])
        if code := action.code:
            touched = chain(code.reads, *code.writes().values())
            yield from (self._one("slot", each.name, each.span) for each in touched if each.scope == "slots")
            yield from (self._one("slot", each.name, each.span) for each in code.parameters)
            yield from self._all("action", (*code.sends, *code.followups))

    def _in_test(self, file: str) -> Iterator[Occurrence]:
        program = self.program
        if file.endswith(".py") or not any(line.startswith(_TEST_SECTIONS) for line in self.sources[file]):
            return
        known = {"slot": program.slots.keys() - _TEST_KEYS, "flow": program.flows.keys()}
        for kind, pattern in _IN_TESTS:
            for name, span in find(self.sources, whole(self.sources, file), pattern):
                if kind == "action" and program.action_kind(name) and "_" in name:
                    yield Occurrence(self.runnable(name), span)
                elif name in known.get(kind, ()):
                    yield Occurrence(Symbol(kind, name), span)

    def _all(self, kind: Kind, references: Iterable[Reference | None]) -> list[_Search]:
        return [self._one(kind, each.name, each.span) for each in references if each]

    def _one(self, kind: Kind, name: str, within: Span) -> _Search:
        """A name that is only implied, as `utter_ask_age` is by `collect: age`, is not found there."""
        symbol = self.runnable(name) if kind in ("action", "response") else Symbol(kind, name)
        return within, islice(self._spelt(symbol, within), 1)

    def _spelt(self, symbol: Symbol, within: Span, after: str = "", defines: bool = False) -> Iterator[Occurrence]:
        for span in find_name(self.sources, within, symbol.name, after):
            yield Occurrence(symbol, span, defines)

    def _slots(self, within: Span, pattern: str) -> Iterator[Occurrence]:
        for name, span in find(self.sources, within, pattern):
            if name in self.program.slots:
                yield Occurrence(Symbol("slot", name), span)

    def _bare_slots(self, source: Template | Expression) -> Iterator[Occurrence]:
        """A flow's Jinja can read a slot by its name alone."""
        names = {path[0] for path in self.index.expressions.uses(source).names if path[0] not in SCOPES}
        found = self._slots(source.span, _BARE_NAME + (_IN_TAG if isinstance(source, Template) else ""))
        yield from (each for each in found if each.symbol.name in names)
