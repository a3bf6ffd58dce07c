"""Turns the value that an action returns into its paths."""

from collections.abc import Iterator
from functools import cached_property

from msgspec.structs import replace

from flowc.compiler.model import Reference, Span
from flowc.compiler.model.code import (
    ActionPath,
    Copy,
    Relation,
    Remark,
    Scope,
    Term,
    Unknown,
    Write,
    leaves,
    may_be_null,
)
from flowc.compiler.python.execution import Execution
from flowc.compiler.python.facts import Slip
from flowc.compiler.python.guards import ALWAYS, NEVER, Guard
from flowc.compiler.python.interpreter import is_dataclass
from flowc.compiler.python.terms import Terms
from flowc.compiler.python.values import (
    NONE,
    Choice,
    Const,
    Container,
    Instance,
    Name,
    Opaque,
    Value,
    text_of,
)

MAX_PATHS = 64

# These change neither a variable nor the stack.
_INERT_EVENTS = frozenset({"bot", "action", "user", "rewind", "undo", "active_loop"})


class Result:
    """The writes that a returned value stands for, in order, each with its guard."""

    def __init__(self, run: Execution, span: Span) -> None:
        self.run = run
        self.span = span
        self.returns = run.guard
        self.exact = True
        self.followups: list[Reference] = []
        # Whether it adds to what a variable holds, so that running it again would add again.
        self.accumulates = False
        self._values: list[tuple[Guard, Name, Span, Value]] = []

    def add_values(self, value: Value) -> None:
        """What a plain function returns."""
        for option in self._options(value):
            if isinstance(option, Instance) and option.fields and is_dataclass(option.of):
                option = option.fields
            if isinstance(option, Container) and option.kind == "map":
                for key, item, repeated in self._entries(option):
                    self._write(None, key, item, repeated)
            else:
                self._other(option, "a dict")

    def add_events(self, value: Value) -> None:
        """What the `run` of a class returns."""
        for option in self._options(value):
            if isinstance(option, Container) and option.kind == "list":
                for _, item, repeated in self._entries(option):
                    for event in self._options(item, repeated):
                        self._event(event, repeated)
            elif not (isinstance(option, Container) and not option.entries and not option.open):
                self._other(option, "a list of events")

    def _other(self, value: Value, wanted: str) -> None:
        if isinstance(value, Const) and value.value is None:
            return
        self.exact = False
        parts = [each.value for each in value.entries] if isinstance(value, Container) else [value]
        if isinstance(value, Container) or (isinstance(value, Const) and value.value):
            place = next((each.place for each in parts if isinstance(each, Const) and each.place), None)
            self.run.slips.append(Slip("result", wanted, place[0].span(place[1]) if place else self.span))

    def _options(self, value: Value, repeated: bool = False) -> Iterator[Value]:
        """Each under its guard. In a loop, each round may have taken another."""
        run, entry = self.run, self.run.guard
        options = value.options if repeated and isinstance(value, Choice) else run.options(value)
        for guard, option in options:
            run.guard = run.guards.both(entry, run.guards.unknown() if repeated and len(options) > 1 else guard)
            if run.guard:
                yield option
        run.guard = entry

    def _entries(self, container: Container) -> Iterator[tuple[Value, Value, bool]]:
        run, entry = self.run, self.run.guard
        self.exact &= not container.open
        for each in container.entries:
            run.guard = run.guards.both(entry, each.guard)
            if run.guard:
                yield each.key or NONE, each.value, each.repeated
        run.guard = entry

    def _event(self, event: Value, repeated: bool) -> None:
        entries = event.entries if isinstance(event, Container) and event.kind == "map" else []
        fields = {text_of(each.key): each.value for each in entries}
        kind, name = text_of(fields.get("event")), fields.get("name", NONE)
        is_plain = all(each.guard == ALWAYS for each in entries) and None not in fields
        self.exact &= isinstance(event, Container) and not event.open and is_plain
        if kind in ("slot", "user_variable"):
            self._write("slots" if kind == "slot" else "user", name, fields.get("value", NONE), repeated)
        elif kind not in _INERT_EVENTS:
            self.exact = False
        for _, option in self.run.options(name) if kind == "followup" else ():
            if text := text_of(option):
                self.followups.append(Reference(text, self._span(option) or self.span))

    def _write(self, scope: Scope | None, key: Value, value: Value, repeated: bool) -> None:
        run = self.run
        for named in self._options(key, repeated):
            if (text := text_of(named)) is None:
                self.exact = False
                continue
            name: Name = (scope, text) if scope else ("user", text[5:]) if text.startswith("user.") else ("slots", text)
            for option in self._options(value, repeated):
                self.accumulates |= (name in run.updated or name in run.volatile) and name in run.sources([option])
                self._values.append((run.guard, name, self._span(named) or self.span, option))

    def _span(self, value: Value) -> Span | None:
        return value.place[0].span(value.place[1]) if isinstance(value, Const) and value.place else None

    @cached_property
    def _terms(self) -> Terms:
        return Terms(self.run, {(name, id(value)): value for _, name, _, value in self._values}.values())

    @cached_property
    def _writes(self) -> list[tuple[Guard, Write]]:
        found, entry = [], self.run.guard
        for guard, name, span, value in self._values:
            self.run.guard = guard  # It decides which items a list is sure to have.
            write = Write(*name, span, self._stored(name, value), True, self._span(value), _item_keys(value))
            found.append((guard, write))
        self.run.guard = entry
        return found

    def _stored(self, name: Name, value: Value) -> Term:
        term, slot = self._terms.of(value), self.run.program.slots.get(name[1]) if name[0] == "slots" else None
        if not (isinstance(value, Opaque) and value.numeric and value.kind is None):
            return term
        if not (slot and slot.is_number):
            return Unknown()
        return replace(term, kind="number") if isinstance(term, Unknown) else term

    def said_while_keeping(self, slot: str) -> tuple[Remark, ...]:
        """What is said only in calls that cannot empty the slot."""
        guards, kept = self.run.guards, self.returns
        for guard, write in self._writes:
            if (write.scope, write.name) != ("slots", slot) or _may_clear(write.value):
                kept = guards.without(kept, guard)
        said = ((guards.both(guard, self.returns), remark) for guard, remark in self.run.remarks)
        return tuple(dict.fromkeys(remark for guard, remark in said if guard and not guards.without(guard, kept)))

    def paths(self) -> tuple[ActionPath, ...]:
        """Splits the calls that return by what each variable gets, for as long as that gives few enough."""
        guards, is_precise = self.run.guards, not self.run.guards.is_coarse
        by_name: dict[Name, list[tuple[Guard, Write]]] = {}
        for guard, write in self._writes:
            by_name.setdefault((write.scope, write.name), []).append((guard, write))
        cells: list[tuple[Guard, tuple[Write, ...]]] = [(self.returns, ())] if self.returns else []
        for writes in sorted(map(self._outcomes, by_name.values()), key=len):
            met = [[each for each in writes if len(writes) == 1 or guards.meets(cell, each[0])] for cell, _ in cells]
            if sum(map(len, met)) > MAX_PATHS:
                met = [[(ALWAYS, _widened([write for _, write in parts]))] for parts in met]
            cells = [
                (guards.both(cell, guard) if parts[1:] else cell, (*sets, write) if write else sets)
                for (cell, sets), parts in zip(cells, met, strict=True)
                for guard, write in parts
            ]
        paths = [(guard, ActionPath(sets)) for guard, sets in cells]
        for atom, relation in self._terms.relations().items() if is_precise and len(paths) <= MAX_PATHS // 2 else ():
            ways = (atom, relation), (guards.negated(atom), replace(relation, holds=False))
            finer = []
            for guard, path in paths:
                if _is_about(path, relation) and atom in guards.atoms(guard):
                    split_up = ((guards.both(guard, way), (*path.relations, holds)) for way, holds in ways)
                    finer += [(part, replace(path, relations=relations)) for part, relations in split_up if part]
                else:
                    finer.append((guard, path))
            paths = finer if len(finer) <= MAX_PATHS // 2 else paths
        return tuple(ActionPath(path.sets, *guards.condition(guard), path.relations) for guard, path in paths)

    def _outcomes(self, writes: list[tuple[Guard, Write]]) -> list[tuple[Guard, Write | None]]:
        """The last write wins, and equal ones are one outcome."""
        guards = self.run.guards
        found: dict[str, tuple[Guard, Write | None]] = {}
        winners, unwritten = guards.last_wins(writes)
        for guard, write in winners:
            earlier, first = found.pop(key := repr((write.value, write.item_keys)), (NEVER, write))
            found[key] = guards.either(earlier, guard), first
        rest = guards.both(self.returns, unwritten)
        return [*found.values(), *([(rest, None)] if rest else [])]


def _may_clear(term: Term) -> bool:
    return may_be_null(term) and not isinstance(term, Copy)


def _is_about(path: ActionPath, relation: Relation) -> bool:
    """Whether the path stores each unknown value that the relation tests."""
    stored = {each.number for write in path.sets for each in leaves(write.value) if isinstance(each, Unknown)}
    return all(each.number in stored for each in leaves(relation) if isinstance(each, Unknown))


def _item_keys(value: Value) -> tuple[str, ...] | None:
    if not isinstance(value, Container) or value.kind != "list" or value.open:
        return None
    keys = []
    for item in (each.value for each in value.entries):
        if not isinstance(item, Container) or item.kind != "map" or item.open:
            return None
        keys += [text_of(each.key) for each in item.entries]
    return None if None in keys else tuple(dict.fromkeys(filter(None, keys)))


def _widened(outcomes: list[Write | None]) -> Write | None:
    writes = [each for each in outcomes if each]
    if not writes:
        return None
    value = writes[0].value if len(writes) == 1 else Unknown()
    return replace(writes[0], value=value, sure=len(writes) == len(outcomes), item_keys=None)
