"""Executes statements. A branch narrows the guard, and a loop is read once, for a round that stands for any."""

import ast
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from flowc.compiler.python import containers
from flowc.compiler.python.execution import Execution
from flowc.compiler.python.expressions import Expressions
from flowc.compiler.python.guards import ALWAYS, NEVER, Guard, Unreadable
from flowc.compiler.python.modules import assignment, bound_name, stored_names, walk
from flowc.compiler.python.names import Names, last_name
from flowc.compiler.python.operators import compare, needs_value
from flowc.compiler.python.values import (
    FOREIGN,
    NONE,
    SHARED,
    Arguments,
    Const,
    Container,
    Frame,
    Function,
    Held,
    Instance,
    Opaque,
    Value,
    text_of,
)

MAX_STATEMENTS = 20_000
MAX_UNROLLED = 64


class Statements(Expressions):
    def __init__(self, run: Execution, names: Names, frame: Frame) -> None:
        super().__init__(run, names, frame)
        self._steps = self._throws = 0
        self._broken = NEVER  # Where the innermost loop has been left by `break`.

    def block(self, body: list[ast.stmt]) -> None:
        run = self.run
        self._steps += len(body)
        if self._steps > MAX_STATEMENTS:
            raise Unreadable
        for node in body:
            if self.run.tries and not _is_safe(node):
                self.may_raise()
            if not run.guard:
                return
            run.statement = self.frame.module, node
            _EXECUTORS.get(type(node), Statements._unread)(self, node)

    def may_raise(self) -> None:
        """Outside a `try` that only makes the action fail, which any may. Raising again in one state is no news."""
        if (run := self.run).tries and self.guards.meets(run.guard, self.guards.negated(run.survived)):
            fails = self.guards.unknown()
            run.raised = self.guards.either(run.raised, self.guards.both(run.guard, fails))
            run.guard = run.survived = self.guards.without(run.guard, fails)

    def _expression(self, node: ast.Expr) -> None:
        value = self.evaluate(node.value)
        if isinstance(value, Container) and isinstance(node.value, ast.Call) and value.entries:
            event = value.entries[0].value
            if isinstance(event, Const) and event.place and event.place[1] is node.value and text_of(event):
                self.run.slip("dropped", last_name(node.value), event.place)
        elif isinstance(value, Opaque) and value.coroutine and isinstance(node.value, ast.Call):
            self.run.slip("unawaited", last_name(node.value), (self.frame.module, node.value))

    def _assign(self, node: ast.Assign) -> None:
        value = self.evaluate(node.value)
        for target in node.targets:
            self.assign(target, value)

    def _annotated(self, node: ast.AnnAssign) -> None:
        if node.value:
            self.assign(node.target, self.evaluate(node.value))

    def _augmented(self, node: ast.AugAssign) -> None:
        run, operator = self.run, type(node.op)
        old, change = self.evaluate(node.target), self.evaluate(node.value)

        def one(option: Value) -> Value:
            if isinstance(option, Container) and not option.frozen:
                if (operator, option.kind) in ((ast.Add, "list"), (ast.BitOr, "map")):
                    containers.extend(run, option, change)
                else:
                    run.mutate(option, [change])
                return option
            if isinstance(option, Held | Opaque) and {option.kind, change.kind} & {"list", "map"}:
                run.mutate(option, [change])
            return self.combine(operator, option, change)

        grows_text = operator is ast.Add and change.kind == "text" and not _holds_container(run, old)
        if not isinstance(node.target, ast.Name) and isinstance(old, Opaque) and SHARED in old.owners:
            run.change("writes", telling=operator is ast.Sub)  # No key helps here. What is taken is often a balance.
        self.assign(node.target, self.combine(operator, old, change) if grows_text else run.each(old, one))

    def _return(self, node: ast.Return) -> None:
        self.finish(self.evaluate(node.value) if node.value else Const(None, (self.frame.module, node)))

    def finish(self, value: Value) -> None:
        run, frame = self.run, self.frame
        frame.results.append((run.guard, value))
        frame.returned, run.guard = self.guards.either(frame.returned, run.guard), NEVER

    def _raise(self, node: ast.Raise) -> None:
        self._throws += 1
        if node.exc:
            self.run.release([self.evaluate(node.exc)])
        self.run.raised, self.run.guard = self.guards.either(self.run.raised, self.run.guard), NEVER

    def _if(self, node: ast.If) -> None:
        self._branch(self.test(node.test), lambda: self.block(node.body), lambda: self.block(node.orelse))

    def _branch(self, holds: Guard, then: Callable[[], None], otherwise: Callable[[], None]) -> None:
        run, entry = self.run, self.run.guard
        first = run.guard = self.guards.both(entry, holds)
        frame, sure = self.frame, set(self.frame.sure)
        then()
        after, assigned, frame.sure = run.guard, frame.sure, sure
        second = run.guard = self.guards.without(entry, holds)
        otherwise()
        if after:
            frame.sure = frame.sure & assigned if run.guard else assigned
        run.guard = entry if (after, run.guard) == (first, second) else self.guards.either(after, run.guard)

    def _match(self, node: ast.Match) -> None:
        run, subject = self.run, self.evaluate(node.subject)
        rest, after = run.guard, NEVER
        for case in node.cases:
            run.guard = rest
            holds = self._pattern(case.pattern, subject)
            run.guard = self.guards.both(rest, holds)
            if case.guard and run.guard:
                holds = self.guards.both(holds, self.test(case.guard))
                run.guard = self.guards.both(run.guard, holds)
            self.block(case.body)
            after, rest = self.guards.either(after, run.guard), self.guards.without(rest, holds)
        run.guard = self.guards.without(self.guards.either(after, rest), run.raised)

    def _pattern(self, pattern: ast.pattern, subject: Value) -> Guard:
        match pattern:
            case ast.MatchValue():
                return compare(self.run, ast.Eq, subject, self.evaluate(pattern.value))
            case ast.MatchSingleton():
                return compare(self.run, ast.Is, subject, Const(pattern.value))
            case ast.MatchAs(pattern=None, name=None):
                return ALWAYS
            case ast.MatchOr():
                found = NEVER
                for each in pattern.patterns:
                    found = self.guards.either(found, self._pattern(each, subject))
                return found
        for name in stored_names(pattern):
            self.bind(name, self.run.derived(None, [subject]))
        is_capture = isinstance(pattern, ast.MatchAs) and pattern.pattern is None
        return ALWAYS if is_capture else self.run.undecided([subject])

    def _for(self, node: ast.For | ast.AsyncFor) -> None:
        broken = self.iterate(node.target, self.evaluate(node.iter), node.body, lambda: self.block(node.body))
        self._after_loop(broken, node.orelse)

    def _after_loop(self, broken: Guard, otherwise: list[ast.stmt]) -> None:
        if otherwise:
            self._branch(broken, lambda: None, lambda: self.block(otherwise))

    def iterate(self, target: ast.expr, items: Value, scope: list[ast.stmt], body: Callable[[], None]) -> Guard:
        """Gives the guard under which it ended with `break`."""
        run, entry, outer = self.run, self.run.guard, self._broken
        self._broken = NEVER
        needs_value(run, items)
        entries = containers.distinct(run, items) if isinstance(items, Container) else None
        if isinstance(items, Container) and entries is not None and len(entries) <= MAX_UNROLLED // (len(scope) or 1):
            for each in entries:
                run.guard = self.guards.both(self.guards.without(self._going(entry), self._broken), each.guard)
                if run.guard:
                    self.assign(target, each.key or each.value)
                    body()
            if len(items.entries) != len(entries):
                raise Unreadable
        else:
            item = containers.any_item(run, items)
            with self.any_round(scope):
                self.assign(target, item)
                body()
        run.guard, broken, self._broken = self._going(entry), self._broken, outer
        return broken

    def _while(self, node: ast.While) -> None:
        run, entry, outer = self.run, self.run.guard, self._broken
        self._broken = NEVER
        with self.any_round([node]):
            holds = self.test(node.test)
            run.guard = self.guards.both(run.guard, holds)
            self.block(node.body)
        broken, self._broken = self._broken, outer
        run.guard = self._going(broken if holds == ALWAYS else entry)
        self._after_loop(broken, node.orelse)

    def _going(self, entry: Guard) -> Guard:
        return self.guards.without(self.guards.without(entry, self.run.raised), self.frame.returned)

    @contextmanager
    def any_round(self, body: list[ast.stmt] | list[ast.While]) -> Iterator[None]:
        """What the body assigns may hold, at its start, whatever an earlier round has left."""
        run, names = self.run, self.frame.names
        left: dict[str, Opaque] = {}
        for name, ways in _assignments(body).items():
            old = names.get(name)
            constants: list[Value] = [self.evaluate(each) for each in ways if isinstance(each, ast.Constant)]
            only_grows = all(isinstance(each, ast.Add) for each in ways)
            if len(constants) == len(ways):
                self.bind(name, run.any_of([old, *constants] if old else constants))
            elif not (only_grows and isinstance(old, Container) and not old.frozen):
                left[name] = run.derived("text" if only_grows and old and old.kind == "text" else None, [old or NONE])
                self.bind(name, left[name])
        run.loops.append(entry := run.guard)
        run.guard = self.guards.both(entry, self.guards.unknown())
        yield
        run.loops.pop()
        run.guard = entry
        for name, earlier in left.items():
            later = run.derived(earlier.kind, [names.get(name, NONE)])
            if earlier.copy and later.owners:  # It was changed in place, as if it were the action's own.
                run.mutate(later, [])
            earlier.owners, earlier.sources, earlier.copy = later.owners, later.sources, False

    def _break(self, node: ast.Break) -> None:
        self._broken, self.run.guard = self.guards.either(self._broken, self.run.guard), NEVER

    def _continue(self, node: ast.Continue) -> None:
        self.run.guard = NEVER

    def _attempt(self, body: list[ast.stmt]) -> Guard:
        """Gives the guard under which the body raises."""
        run, frame, outer = self.run, self.frame, self.run.raised
        run.raised = run.survived = NEVER
        run.tries, frame.tries = run.tries + 1, frame.tries + 1
        self.block(body)
        run.tries, frame.tries = run.tries - 1, frame.tries - 1
        caught, run.raised, run.survived = run.raised, outer, NEVER
        return caught

    def _try(self, node: ast.Try) -> None:
        run, guards, entry = self.run, self.guards, self.run.guard
        throws = self._throws
        caught = self._attempt(node.body)
        # What the last handler lets through only makes the action fail, which any may, so it need not be followed.
        last = node.handlers[-1:] if not (run.tries or node.finalbody) and throws == self._throws else []
        self.block(node.orelse)
        after = run.guard
        for handler in node.handlers:
            catches_all = handler.type is None or last_name(handler.type) in ("Exception", "BaseException")
            run.guard = caught if catches_all or handler in last else guards.both(caught, guards.unknown())
            caught = guards.without(caught, run.guard)
            if handler.name and run.guard:
                self.bind(handler.name, Opaque(owners=frozenset({FOREIGN}), null=NEVER))
            self.block(handler.body)
            after = guards.either(after, run.guard)
        run.raised = guards.either(run.raised, caught)
        if node.finalbody:
            pending, run.guard = (run.raised, self.frame.returned, self._broken), entry
            run.raised = self.frame.returned = self._broken = NEVER
            self.block(node.finalbody)
            after, left = guards.both(after, run.guard), guards.without(entry, run.guard)
            # Leaving the `finally` by itself replaces the way in which the rest was left.
            run.raised, self.frame.returned, self._broken = (
                guards.either(own, guards.without(earlier, left))
                for own, earlier in zip((run.raised, self.frame.returned, self._broken), pending, strict=True)
            )
        run.guard = after

    def _with(self, node: ast.With | ast.AsyncWith) -> None:
        run, swallows, prefix = self.run, False, "__a" if isinstance(node, ast.AsyncWith) else "__"
        for item in node.items:
            manager = self.evaluate(item.context_expr)
            place = self.frame.module, item.context_expr
            swallows |= not isinstance(manager, Opaque) or manager.origin in ("", "contextlib.suppress")
            if isinstance(manager, Instance):
                for name, count in (("exit__", 3), ("enter__", 0)):
                    arguments = Arguments([Opaque()] * count, {}, place)
                    entered = self.apply(self.attribute(manager, prefix + name, place), arguments, True)
                manager = run.derived(None, [manager, entered])
            if item.optional_vars:
                self.assign(item.optional_vars, manager)
        if not swallows:
            self.block(node.body)
            return
        caught, swallowed = self._attempt(node.body), self.guards.unknown()
        run.raised = self.guards.either(run.raised, self.guards.without(caught, swallowed))
        run.guard = self.guards.either(run.guard, self.guards.both(caught, swallowed))

    def _define(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> None:
        self.bind(node.name, Function(node, self.frame.module, self.frame))

    def _import(self, node: ast.Import | ast.ImportFrom) -> None:
        for name, source in self.frame.module.imported(node):
            self.bind(name, self.names.imported(source))

    def _delete(self, node: ast.Delete) -> None:
        for target in node.targets:
            if isinstance(target, ast.Subscript | ast.Attribute):
                for _, owner in self.run.options(self.evaluate(target.value)):
                    self.run.mutate(owner, [])

    def _unread(self, node: ast.stmt) -> None:
        raise Unreadable


def _holds_container(run: Execution, value: Value) -> bool:
    return any(each.kind in ("list", "map") or isinstance(each, Container) for _, each in run.options(value))


def _is_safe(node: ast.stmt) -> bool:
    """Whether it cannot raise by itself."""
    if type(node) in (ast.Pass, ast.Break, ast.Continue, ast.Raise, ast.Try):
        return True
    value = node.value if type(node) in (ast.Return, ast.Expr) or assignment(node) else node  # type: ignore[attr-defined]
    return value is None or type(value) in (ast.Constant, ast.Name)


def _assignments(body: list[ast.stmt] | list[ast.While]) -> dict[str, list[ast.AST | None]]:
    """By name, the value or the operator of each assignment to it."""
    found: dict[str, list[ast.AST | None]] = {}
    ways: dict[ast.AST, ast.AST] = {}
    for node in (each for statement in body for each in walk(statement)):
        if type(node) is ast.Assign:
            ways |= dict.fromkeys(node.targets, node.value)
        elif type(node) is ast.AugAssign:
            ways[node.target] = node.op
        elif name := bound_name(node):
            found.setdefault(name, []).append(ways.get(node))
    return found


_EXECUTORS: dict[type, Callable[[Statements, Any], object]] = {
    ast.Expr: Statements._expression,
    ast.Assign: Statements._assign,
    ast.AnnAssign: Statements._annotated,
    ast.AugAssign: Statements._augmented,
    ast.Return: Statements._return,
    ast.Raise: Statements._raise,
    ast.If: Statements._if,
    ast.Match: Statements._match,
    ast.While: Statements._while,
    ast.Break: Statements._break,
    ast.Continue: Statements._continue,
    ast.Try: Statements._try,
    ast.Delete: Statements._delete,
    ast.Pass: lambda self, node: None,
    ast.Assert: lambda self, node: self.test(node.test),
    ast.Global: lambda self, node: self.frame.globals.update(node.names),
    **dict.fromkeys((ast.For, ast.AsyncFor), Statements._for),
    **dict.fromkeys((ast.With, ast.AsyncWith), Statements._with),
    **dict.fromkeys((ast.FunctionDef, ast.AsyncFunctionDef), Statements._define),
    **dict.fromkeys((ast.Import, ast.ImportFrom), Statements._import),
}
