"""Turns the value that an action returns into its paths."""

import math
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from flowc.compiler.model import Reference, Span
from flowc.compiler.model.code import ActionPath, Arithmetic, Copy, Fixed, Remark, Scope, Term, Unknown, Write
from flowc.compiler.python import containers
from flowc.compiler.python.execution import Execution
from flowc.compiler.python.facts import Slip
from flowc.compiler.python.guards import ALWAYS, NEVER, Guard
from flowc.compiler.python.interpreter import is_dataclass
from flowc.compiler.python.values import (
    NONE,
    Choice,
    Const,
    Container,
    Held,
    Instance,
    Name,
    Opaque,
    Sum,
    Value,
    text_of,
)

MAX_PATHS = 64
MAX_TERM_DEPTH = 6

# These change neither a variable nor the stack.
_INERT_EVENTS = frozenset({"bot", "action", "user", "rewind", "undo", "active_loop"})
_MISSING = object()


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
        self._writes: list[tuple[Guard, Write]] = []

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
                term = self._stored(name, option)
                write = Write(*name, self._span(named) or self.span, term, True, self._span(option), _item_keys(option))
                self._writes.append((run.guard, write))

    def _span(self, value: Value) -> Span | None:
        return value.place[0].span(value.place[1]) if isinstance(value, Const) and value.place else None

    def _stored(self, name: Name, value: Value) -> Term:
        slot = self.run.program.slots.get(name[1]) if name[0] == "slots" else None
        is_number = slot and slot.is_number and isinstance(value, Opaque) and value.numeric
        return Unknown("number") if is_number else self._term(value)

    def _term(self, value: Value, depth: int = 0) -> Term:
        if (fixed := self._json(value, depth)) is not _MISSING:
            return Fixed(fixed)
        if isinstance(value, Held):
            return Copy(value.scope, value.name)
        if isinstance(value, Sum) and depth < MAX_TERM_DEPTH:
            left, right = self._term(value.left, depth + 1), self._term(value.right, depth + 1)
            if not any(isinstance(each, Unknown) or each == Fixed(None) for each in (left, right)):
                return Arithmetic(value.operator, left, right)
        return Unknown(value.kind if isinstance(value, Opaque | Container | Sum) else None)

    def _json(self, value: Value, depth: int) -> Any:
        if isinstance(value, Const):
            is_huge = value.kind == "number" and not abs(value.value) < math.ldexp(1, 63)
            return value.value if value.value is None or (value.kind and not is_huge) else _MISSING
        if isinstance(value, Instance) and value.fields and value.fields.frozen:  # A member of an enum.
            return self._json(value.fields.entries[0].value, depth)
        if not isinstance(value, Container) or depth > MAX_TERM_DEPTH:
            return _MISSING
        entries = containers.distinct(self.run, value)
        if entries is None or any(self.run.guards.without(self.run.guard, each.guard) for each in entries):
            return _MISSING
        items = [self._json(each.value, depth + 1) for each in entries]
        keys = [text_of(each.key) for each in entries] if value.kind == "map" else []
        if any(each is _MISSING for each in items) or None in keys:
            return _MISSING
        return dict(zip(keys, items, strict=True)) if value.kind == "map" else items

    def said_while_keeping(self, slot: str) -> tuple[Remark, ...]:
        """What is said only in calls that cannot empty the slot."""
        guards, kept = self.run.guards, self.returns
        for guard, write in self._writes:
            if (write.scope, write.name) != ("slots", slot) or write.value in (Fixed(None), Unknown()):
                kept = guards.without(kept, guard)
        said = ((guards.both(guard, self.returns), remark) for guard, remark in self.run.remarks)
        return tuple(dict.fromkeys(remark for guard, remark in said if guard and not guards.without(guard, kept)))

    def paths(self) -> tuple[ActionPath, ...]:
        """Splits the calls that return by what each variable gets, for as long as that gives few enough."""
        guards = self.run.guards
        by_name: dict[Name, list[tuple[Guard, Write]]] = {}
        for guard, write in self._writes:
            by_name.setdefault((write.scope, write.name), []).append((guard, write))
        cells: list[tuple[Guard, tuple[Write, ...]]] = [(self.returns, ())] if self.returns else []
        for writes in sorted(map(self._outcomes, by_name.values()), key=len):
            split = [
                [(both, write) for guard, write in writes if (both := guards.both(cell, guard))] for cell, _ in cells
            ]
            if sum(map(len, split)) > MAX_PATHS:
                split = [
                    [(cell, _widened([each for _, each in parts]))]
                    for (cell, _), parts in zip(cells, split, strict=True)
                ]
            cells = [
                (guard, (*sets, write) if write else sets)
                for (_, sets), parts in zip(cells, split, strict=True)
                for guard, write in parts
            ]
        return tuple(ActionPath(sets, *guards.condition(guard)) for guard, sets in cells)

    def _outcomes(self, writes: list[tuple[Guard, Write]]) -> list[tuple[Guard, Write | None]]:
        """The last write wins, and equal ones are one outcome."""
        guards, rest = self.run.guards, self.returns
        found: dict[str, tuple[Guard, Write | None]] = {}
        for guard, write in reversed(writes):
            if wins := guards.both(rest, guard):
                earlier = found.get(key := repr((write.value, write.item_keys)))
                found[key] = guards.either(wins, earlier[0] if earlier else NEVER), write
                rest = guards.without(rest, guard)
        return [*reversed(found.values()), *([(rest, None)] if rest else [])]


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
