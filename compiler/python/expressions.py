"""Evaluates expressions."""

import ast
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial, reduce
from typing import Any

from flowc.compiler.python import containers, framework, library
from flowc.compiler.python.execution import Execution
from flowc.compiler.python.guards import ALWAYS, NEVER, Guard
from flowc.compiler.python.names import Names, last_name, shared
from flowc.compiler.python.operators import (
    MAX_FOLDED,
    arithmetic,
    as_value,
    compare,
    joined,
    needs_no_text,
    needs_value,
    truth,
    wherever,
)
from flowc.compiler.python.values import (
    FOREIGN,
    NONE,
    Api,
    Arguments,
    Choice,
    Class,
    Const,
    Container,
    Entry,
    External,
    Frame,
    Function,
    Instance,
    Opaque,
    Package,
    Place,
    Value,
    is_integer,
    is_numeric,
)

Comprehension = ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp

_DATE_PARTS = frozenset({"year", "month", "day", "hour", "minute", "second", "days", "seconds"})


class Expressions(ABC):
    def __init__(self, run: Execution, names: Names, frame: Frame) -> None:
        self.run = run
        self.guards = run.guards
        self.names = names
        self.frame = frame

    @abstractmethod
    def call(self, node: ast.Call, awaited: bool = False) -> Value: ...

    @abstractmethod
    def apply(self, callee: Value, arguments: Arguments, awaited: bool = False) -> Value: ...

    @abstractmethod
    def iterate(self, target: ast.expr, items: Value, scope: list[ast.stmt], body: Callable[[], None]) -> Guard: ...

    def evaluate(self, node: ast.expr) -> Value:
        return _EVALUATORS.get(type(node), Expressions._other)(self, node)

    def test(self, node: ast.expr) -> Guard:
        """Where the expression is true."""
        if isinstance(node, ast.Compare):
            return self._comparisons(node)
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            return self.guards.negated(self.test(node.operand))
        if not isinstance(node, ast.BoolOp):
            return truth(self.run, self.evaluate(node))
        run, is_or = self.run, isinstance(node.op, ast.Or)
        entry, raised, going = run.guard, run.raised, ALWAYS
        for each in node.values:
            if run.guard:
                holds = self.test(each)
                holds = self.guards.negated(holds) if is_or else holds
                going, run.guard = self.guards.both(going, holds), self.guards.both(run.guard, holds)
        run.resume(entry, raised)
        return self.guards.negated(going) if is_or else going

    def assign(self, target: ast.expr, value: Value) -> None:
        run = self.run
        match target:
            case ast.Name():
                self.bind(target.id, value)
            case ast.Tuple() | ast.List():
                for index, each in enumerate(target.elts):
                    self.assign(each, self._unpacked(value, index, target.elts))
            case ast.Starred():
                self.assign(target.value, value)
            case ast.Subscript():
                owner, key = self.evaluate(target.value), self.evaluate(target.slice)
                run.each(owner, lambda each: self._store(each, key, value))
            case ast.Attribute():
                name = Const(target.attr, (self.frame.module, target))
                run.each(self.evaluate(target.value), lambda each: self._store_field(each, name, value))

    def bind(self, name: str, value: Value) -> None:
        if name in self.frame.globals:
            self.run.mutate(shared(), [value])
        else:
            run, frame = self.run, self.frame
            if name in frame.bound or name not in frame.names:
                frame.bound.setdefault(name, []).append(ALWAYS if run.loops else run.guard)
                frame.sure.add(name)
            if (old := frame.names.get(name)) is not None and run.guard != ALWAYS:
                value = run.choice([(run.guard, value), (self.guards.negated(run.guard), old)])
                run.survived = NEVER if frame.tries else run.survived
            frame.names[name] = value

    def _unpacked(self, value: Value, index: int, targets: list[ast.expr]) -> Value:
        def one(option: Value) -> Value:
            items = containers.items_of(self.run, option)
            fits = items and len(items) == len(targets) and ast.Starred not in map(type, targets)
            return items[index] if items and fits else containers.any_item(self.run, option)

        return self.run.each(value, one)

    def _store(self, owner: Value, key: Value, value: Value) -> Value:
        if isinstance(owner, Container) and owner.kind == "map":
            containers.add(self.run, owner, Entry(ALWAYS, value, key))
        else:
            self.run.mutate(owner, [key, value], library.is_keyed(self.run, [key]))
        return NONE

    def _store_field(self, owner: Value, name: Const, value: Value) -> Value:
        if isinstance(owner, Instance) and owner.fields:
            if any(isinstance(self.names.member(owner.of, each), Function) for each in ("__setattr__", name.value)):
                self.run.change("unclear")  # A setter, which is not read.
                self.run.hand_over([owner, value])
            return self._store(owner.fields, name, value)
        # Setting up a connection that this call has made, as with `row_factory`, changes nothing outside.
        if not (isinstance(owner, Opaque) and owner.origin.endswith(".connect") and owner.owners == {FOREIGN}):
            self.run.mutate(owner, [value])
        return NONE

    def attribute(self, owner: Value, name: str, place: Place) -> Value:
        run = self.run
        match owner:
            case Choice():
                return run.each(owner, lambda each: self.attribute(each, name, place))
            case External():
                return shared() if (owner.name, name) == ("os", "environ") else External(f"{owner.name}.{name}")
            case Api():
                return framework.part(run, owner, name)
            case Package():
                if (found := self.names.in_module(owner.module, name)) is None and not name.startswith("__"):
                    run.slip("missing", f"{owner.module.name}.{name}", place)
                return found or shared()
            case Class():
                return self._bound(self.names.member(owner, name), None, owner, place) or shared()
            case Instance():
                return self._field(owner, name, place)
            case Container():  # A method that is kept for later.
                run.mutate(owner, [])
            case Opaque() if name in _DATE_PARTS and owner.origin.startswith("datetime."):
                return run.derived("number", [owner])
        needs_value(run, owner)
        if name in _DATE_PARTS:
            needs_no_text(run, owner)
        return run.part(containers.any_item(run, owner), owner, Const(f".{name}"))

    def _field(self, owner: Instance, name: str, place: Place) -> Value:
        receiver = Instance(owner.of, owner.fields) if owner.after else owner
        member = self._bound(self.names.member(owner.of, name, owner.after), receiver, owner.of, place)
        if owner.fields is None:
            return member or self.names.field(owner.of, name)
        is_set = any(not isinstance(each.key, Const) or each.key.value == name for each in owner.fields.entries)
        if member and not is_set and (isinstance(member, Function) or not owner.fields.open):
            return member
        return containers.lookup(self.run, owner.fields, Const(name), member) if is_set else self.run.hand_over([owner])

    def _bound(self, member: Value | None, receiver: Instance | None, of: Class, place: Place) -> Value | None:
        if not isinstance(member, Function) or isinstance(member.node, ast.Lambda):
            return member
        decorators = set(map(last_name, member.node.decorator_list))
        member.receiver = None if "staticmethod" in decorators else of if "classmethod" in decorators else receiver
        is_property = receiver and decorators & {"property", "cached_property"}
        return self.apply(member, Arguments([], {}, place)) if is_property else member

    def _constant(self, node: ast.Constant) -> Value:
        return Const(node.value, (self.frame.module, node))

    def _name(self, node: ast.Name) -> Value:
        frame: Frame | None = self.frame
        while frame:
            if (value := frame.names.get(node.id)) is not None:
                if node.id not in frame.sure and node.id in frame.bound and not self.run.tries:
                    frame.sure.add(node.id)
                    unbound = reduce(self.guards.without, frame.bound[node.id], self.run.guard)
                    self.run.crash(unbound, f"nothing was assigned to `{node.id}`", NONE)
                options = self.run.options(value) if type(value) is Choice else ()
                return options[0][1] if len(options) == 1 else value
            frame = frame.parent
        if (value := self.names.lookup(self.frame.module, node.id)) is None:
            self.run.slip("undefined", node.id, (self.frame.module, node))
        return value or self.run.hand_over([])

    def _attribute(self, node: ast.Attribute) -> Value:
        return self.attribute(self.evaluate(node.value), node.attr, (self.frame.module, node))

    def _subscript(self, node: ast.Subscript) -> Value:
        run, owner, key = self.run, self.evaluate(node.value), self.evaluate(node.slice)

        def one(option: Value) -> Value:
            if isinstance(node.slice, ast.Slice):
                part = run.derived(option.kind if option.kind in ("text", "list") else None, [option, key])
                part.copy, part.null = True, NEVER
                return part
            if isinstance(option, Container):
                return containers.lookup(run, option, key)
            if isinstance(option, Api):
                return framework.item(run, option, key, (self.frame.module, node))
            if isinstance(option, Opaque) and option.rows:
                if containers.has_row(run, option, key):
                    return containers.row(run, option, key)
                containers.needs_key(run, [each.key or NONE for each in option.rows.entries], key)
            item = run.part(containers.any_item(run, option), option, key)
            item.sources |= run.sources([key])
            return item

        needs_value(run, owner)
        return run.each(owner, one)

    def _sequence(self, node: ast.List | ast.Tuple | ast.Set) -> Value:
        made = containers.new(self.run, None if isinstance(node, ast.Set) else "list")
        for each in node.elts:
            if isinstance(each, ast.Starred):
                containers.extend(self.run, made, self.evaluate(each.value))
            else:
                made.entries.append(Entry(ALWAYS, self.evaluate(each)))
        made.frozen = isinstance(node, ast.Tuple)
        return made

    def _dict(self, node: ast.Dict) -> Value:
        made = containers.new(self.run, "map")
        for key, value in zip(node.keys, node.values, strict=True):
            if key is None:
                containers.extend(self.run, made, self.evaluate(value))
            else:
                name = self.evaluate(key)
                made.entries.append(Entry(ALWAYS, self.evaluate(value), name))
        return made

    def _comprehension(self, node: Comprehension) -> Value:
        run, outer = self.run, self.frame
        kind = "map" if isinstance(node, ast.DictComp) else None if isinstance(node, ast.SetComp) else "list"
        made = containers.new(run, kind)  # type: ignore[arg-type]
        self.frame = Frame(outer.module, outer, outer.owner, outer.receiver)
        self._comprehend(node, made, 0)
        self.frame = outer
        return made

    def _comprehend(self, node: Comprehension, made: Container, done: int) -> None:
        """Goes on with a round, once the first `for` clauses have bound their names."""
        run = self.run
        for each in node.generators[done - 1].ifs if done else ():
            holds = self.test(each)
            run.guard = self.guards.both(run.guard, holds)
        if done and not run.guard:
            return
        if done < len(node.generators):
            clause = node.generators[done]
            self.iterate(clause.target, self.evaluate(clause.iter), [], partial(self._comprehend, node, made, done + 1))
        elif isinstance(node, ast.DictComp):
            key = self.evaluate(node.key)
            containers.add(run, made, Entry(ALWAYS, self.evaluate(node.value), key))
        else:
            containers.add(run, made, Entry(ALWAYS, self.evaluate(node.elt)))

    def _text(self, node: ast.JoinedStr) -> Value:
        parts, plain = [], True
        for each in node.values:
            if isinstance(each, ast.FormattedValue):
                plain &= each.conversion == -1 and each.format_spec is None
                each = each.value
            parts.append(self.evaluate(each))
        choices = [each for each in parts if type(each) is not Const]
        if not plain or len(choices) > 1 or (choices and type(choices[0]) is not Choice):
            return joined(self.run, parts)

        def spelt(option: Value) -> Value:
            filled = [each if type(each) is Const else option for each in parts]
            texts = [each.value for each in filled if isinstance(each, Const) and isinstance(each.value, str)]
            if len(texts) < len(filled) or sum(map(len, texts)) > MAX_FOLDED:
                return joined(self.run, filled)
            return Const("".join(texts), (self.frame.module, node))

        return self.run.each(choices[0] if choices else NONE, spelt)

    def _binary(self, node: ast.BinOp) -> Value:
        return self.combine(type(node.op), self.evaluate(node.left), self.evaluate(node.right))

    def combine(self, operator: type, left: Value, right: Value) -> Value:
        run = self.run

        def one(first: Value, second: Value) -> Value:
            if isinstance(first, Container) and (operator, first.kind) in ((ast.Add, "list"), (ast.BitOr, "map")):
                return containers.copied(run, first.kind, first, second)
            return arithmetic(run, operator, first, second)

        if operator is ast.Add and type(left) is Choice and right.kind == "text":
            return joined(run, [left, right])  # A message that grows under each of many conditions.
        return run.each(left, lambda first: run.each(right, lambda second: one(first, second)))

    def _unary(self, node: ast.UnaryOp) -> Value:
        if isinstance(node.op, ast.Not):
            return self._truth(node)
        operand = self.evaluate(node.operand)
        if isinstance(node.op, ast.USub):
            return self.combine(ast.Sub, Const(0, (self.frame.module, node)), operand)
        return self.run.derived(None, [operand])

    def _truth(self, node: ast.expr) -> Value:
        return as_value(self.run, self.test(node))

    def _comparisons(self, node: ast.Compare) -> Guard:
        left, holds = self.evaluate(node.left), ALWAYS
        for operator, each in zip(node.ops, node.comparators, strict=True):
            if (within := self._in_range(left, operator, each)) is not None and each is node.comparators[-1]:
                return self.guards.both(holds, within)
            right = self.evaluate(each)
            holds, left = self.guards.both(holds, compare(self.run, type(operator), left, right)), right
        return holds

    def _in_range(self, value: Value, operator: ast.cmpop, node: ast.expr) -> Guard | None:
        match operator, node:
            case ast.In() | ast.NotIn(), ast.Call(func=ast.Name(id="range"), args=[low, high]) if is_numeric(value):
                run, both = self.run, self.guards.both
                is_whole = wherever(run, value, lambda each: ALWAYS if is_integer(each) else run.undecided([each]))
                run.tries += 1  # None is in no range, and raises nothing.
                above = compare(run, ast.GtE, value, self.evaluate(low))
                holds = both(both(above, compare(run, ast.Lt, value, self.evaluate(high))), is_whole)
                run.tries -= 1
                return holds if isinstance(operator, ast.In) else self.guards.negated(holds)
        return None

    def _short_circuit(self, node: ast.BoolOp) -> Value:
        run, guards = self.run, self.guards
        entry, raised, going, options = run.guard, run.raised, ALWAYS, []
        for each in node.values:
            value = self.evaluate(each)
            stops = ALWAYS if each is node.values[-1] else truth(run, value)
            if each is not node.values[-1] and isinstance(node.op, ast.And):
                stops = guards.negated(stops)
            options.append((guards.both(going, stops), value))
            going, run.guard = guards.without(going, stops), guards.without(run.guard, stops)
            if not run.guard:
                break
        run.resume(entry, raised)
        return run.choice(options)

    def _conditional(self, node: ast.IfExp) -> Value:
        run, holds = self.run, self.test(node.test)
        entry, raised, options = run.guard, run.raised, []
        for guard, arm in ((holds, node.body), (self.guards.negated(holds), node.orelse)):
            run.guard = self.guards.both(entry, guard)
            if run.guard:
                options.append((guard, self.evaluate(arm)))
        run.resume(entry, raised)
        return run.choice(options)

    def _named(self, node: ast.NamedExpr) -> Value:
        value, frame = self.evaluate(node.value), self.frame
        self.bind(node.target.id, value)
        while frame.parent:  # Within a comprehension it also binds outside, in any of the rounds.
            frame = frame.parent
            frame.names[node.target.id] = self.run.derived(None, [value, frame.names.get(node.target.id, NONE)])
        return value

    def _await(self, node: ast.Await) -> Value:
        return self.call(node.value, True) if isinstance(node.value, ast.Call) else self.evaluate(node.value)

    def _lambda(self, node: ast.Lambda) -> Value:
        return Function(node, self.frame.module, self.frame)

    def _other(self, node: ast.expr) -> Value:
        parts = [self.evaluate(each) for each in ast.iter_child_nodes(node) if isinstance(each, ast.expr)]
        value = self.run.derived(None, parts)
        if isinstance(node, ast.Yield | ast.YieldFrom):
            self.frame.yielded = self.run.derived(None, [value, self.frame.yielded or NONE])
        return value


_EVALUATORS: dict[type, Callable[[Expressions, Any], Value]] = {
    ast.Constant: Expressions._constant,
    ast.Name: Expressions._name,
    ast.Attribute: Expressions._attribute,
    ast.Subscript: Expressions._subscript,
    ast.Call: lambda self, node: self.call(node),
    ast.Dict: Expressions._dict,
    ast.JoinedStr: Expressions._text,
    ast.BinOp: Expressions._binary,
    ast.UnaryOp: Expressions._unary,
    ast.Compare: Expressions._truth,
    ast.BoolOp: Expressions._short_circuit,
    ast.IfExp: Expressions._conditional,
    ast.NamedExpr: Expressions._named,
    ast.Await: Expressions._await,
    ast.Lambda: Expressions._lambda,
    **dict.fromkeys((ast.List, ast.Tuple, ast.Set), Expressions._sequence),
    **dict.fromkeys((ast.ListComp, ast.SetComp, ast.GeneratorExp, ast.DictComp), Expressions._comprehension),
}
