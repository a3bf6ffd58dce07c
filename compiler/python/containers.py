"""Lists, tuples, sets and maps that the action builds itself."""

import ast
from collections.abc import Sequence

from msgspec.structs import replace

from flowc.compiler.model import Reference
from flowc.compiler.model.code import Kind
from flowc.compiler.python.execution import Execution
from flowc.compiler.python.guards import ALWAYS, NEVER
from flowc.compiler.python.operators import compare, is_settled
from flowc.compiler.python.values import NONE, Arguments, Choice, Const, Container, Entry, Held, Opaque, Value

MAX_ENTRIES = 500


def new(run: Execution, kind: Kind | None, items: list[Value] | None = None, frozen: bool = False) -> Container:
    return Container(kind, [Entry(ALWAYS, each) for each in items or ()], len(run.loops), frozen=frozen)


def record(run: Execution, fields: dict[str, Value]) -> Container:
    return Container("map", [Entry(ALWAYS, value, Const(key)) for key, value in fields.items()], len(run.loops))


def add(run: Execution, container: Container, entry: Entry) -> None:
    run.survived = NEVER
    container.open |= run.deferred > 0
    run.epoch += container.open
    if len(container.entries) > MAX_ENTRIES:
        run.mutate(container, [entry.value])
    elif container.depth < len(run.loops):
        # Any round may have added it, whatever the round that is being read goes on to do.
        guard = run.guards.both(run.loops[container.depth], run.guards.unknown())
        container.entries.append(Entry(guard, entry.value, entry.key, True))
    elif guard := run.guards.both(entry.guard, run.guard):
        container.entries.append(replace(entry, guard=guard))


def extend(run: Execution, container: Container, source: Value) -> None:
    for guard, option in run.options(source):
        if isinstance(option, Container) and (option.kind == "map") == (container.kind == "map"):
            container.open |= option.open or not (option.frozen or option.depth >= len(run.loops))
            container.owners |= option.owners
            for each in list(option.entries):
                add(run, container, replace(each, guard=run.guards.both(guard, each.guard)))
        else:
            item = any_item(run, option)
            key = any_item(run, option) if container.kind == "map" else None
            add(run, container, Entry(run.guards.both(guard, run.guards.unknown()), item, key, True))


def copied(run: Execution, kind: Kind | None, *sources: Value) -> Container:
    container = new(run, kind)
    for each in sources:
        extend(run, container, each)
    return container


def any_item(run: Execution, value: Value) -> Opaque:
    """Stands for whatever can be taken out of a value."""
    if not isinstance(value, Container):
        return run.derived(None, [value], value.origin if isinstance(value, Opaque) else "")
    item = run.derived(None, [part for each in value.entries for part in (each.value, each.key) if part])
    item.owners |= value.owners
    return item


def items_of(run: Execution, value: Value) -> list[Value] | None:
    """The items of a list or a tuple, if it is sure to have just those."""
    if not (isinstance(value, Container) and value.kind == "list" and is_settled(run, value)):
        return None
    entries = [each for each in value.entries if run.guards.both(run.guard, each.guard)]
    return None if any(run.guards.without(run.guard, each.guard) for each in entries) else [e.value for e in entries]


def lookup(run: Execution, container: Container, key: Value, default: Value | None = None) -> Value:
    """With no `default`, a missing key raises."""
    if container.kind == "map" and is_settled(run, container):
        if default is None and all(each.guard == ALWAYS for each in container.entries):
            needs_key(run, [each.key or NONE for each in container.entries], key)
        rest, options = ALWAYS, []
        for each in reversed(container.entries):
            same = compare(run, ast.Eq, key, each.key or NONE, among=True)
            if guard := run.guards.both(rest, run.guards.both(each.guard, same)):
                options.append((guard, each.value))
                rest = run.guards.without(rest, guard)
        if default or options:
            return run.choice([*options, (rest, default or options[-1][1])])
    elif items := items_of(run, container):
        if isinstance(key, Const) and type(key.value) is int and -len(items) <= key.value < len(items):
            return items[key.value]
        if isinstance(key, Const | Held | Opaque | Choice) and all(isinstance(each, Const) for each in items):
            return run.any_of(items)
    item = any_item(run, container)
    return run.any_of([item, default]) if default else item


def has_row(run: Execution, table: Opaque, key: Value) -> bool:
    """A table of prices is followed. One that any text may index is likelier to stand in for a database."""
    options = (each for _, each in run.options(key))
    slots = (run.program.slots.get(each.name) if type(each) is Held else None for each in options)
    is_category = type(key) in (Const, Choice) or all(each and each.values for each in slots)
    return table.rows is not None and not table.rows.open and is_category


def row(run: Execution, table: Opaque, key: Value, default: Value | None = None) -> Value:
    assert table.rows is not None
    return lookup(run, table.rows, key, default)


def needs_key(run: Execution, keys: Sequence[Value], key: Value) -> None:
    """Notes where a table that has just these keys lacks the one that a slot gives."""
    options = run.options(key)
    if run.tries or run.statement is None or not all(type(each) is Const for each in keys):
        return
    listed = [each.value for each in keys if type(each) is Const]
    for guard, option in options:
        if type(option) is Const and len(options) > 1 and option.value not in listed:
            run.crash(guard, f"its table has no key `{option.value}`", option)
        elif type(option) is Held and option.scope == "slots":
            values = run.program.slots[option.name].values
            if (lacking := [each for each in values if each not in listed]) and run.guard == guard == ALWAYS:
                run.gaps.append((Reference(option.name, run.statement[0].span(run.statement[1])), lacking))
            for each in keys:
                guard = run.guards.without(guard, compare(run, ast.Eq, option, each, among=True))
            run.crash(guard, f"its table has no key for `{option.name}`", option)


def distinct(run: Execution, container: Container) -> list[Entry] | None:
    """The entries of a list, or of a map whose keys are known and each set once."""
    if container.kind is None or not is_settled(run, container):
        return None
    if container.kind == "list":
        return list(container.entries)
    keys = {each.key.value for each in container.entries if isinstance(each.key, Const)}
    return list(container.entries) if len(keys) == len(container.entries) else None


def call_method(run: Execution, container: Container, name: str, arguments: Arguments) -> Value:
    first, is_map = arguments.get(0), container.kind == "map"
    match name:
        case "append" | "add" if first:
            add(run, container, Entry(ALWAYS, first))
        case "extend" | "update" if not arguments.more:
            for each in [*arguments.positional, *([record(run, arguments.named)] if arguments.named else [])]:
                extend(run, container, each)
        case "get" if first and is_map:
            return lookup(run, container, first, arguments.get(1) or NONE)
        case "copy":
            return copied(run, container.kind, container)
        case "items" | "keys" | "values":
            return _view(run, container, name)
        case "index" | "count":
            return run.derived("number", [container, *arguments.all()])
        case _:
            run.mutate(container, arguments.all())
            return any_item(run, container)
    return NONE


def _view(run: Execution, container: Container, name: str) -> Value:
    if (entries := distinct(run, container)) is None:
        return any_item(run, container)
    view = new(run, "list")
    for each in entries:
        pair = [each.key or NONE, each.value]
        item = new(run, "list", pair, True) if name == "items" else pair[name == "values"]
        view.entries.append(Entry(each.guard, item))
    return view
