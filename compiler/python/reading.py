"""Reads one action: calls it symbolically, as the runtime would, and sums up what was seen."""

import ast
from collections.abc import Iterator

from flowc.compiler.model import ActionCode, Program, Reference
from flowc.compiler.model.code import Crash, Kind, Outside, Parameter
from flowc.compiler.model.names import validating_action
from flowc.compiler.python.execution import Execution
from flowc.compiler.python.facts import Slip
from flowc.compiler.python.guards import NEVER, Unreadable
from flowc.compiler.python.interpreter import Interpreter, parameters_of
from flowc.compiler.python.names import Names, last_name
from flowc.compiler.python.operators import is_null
from flowc.compiler.python.results import Result
from flowc.compiler.python.values import NONE, SCALARS, Api, Arguments, Frame, Function, Name, Opaque, Value, as_decimal

_KINDS: dict[str, Kind] = {"str": "text", "int": "number", "float": "number", "bool": "bool", "list": "list"}
_KINDS |= {"Text": "text", "List": "list", "dict": "map", "Dict": "map"}
_OPEN_TYPES = frozenset({"Any", "object"})


class ActionReader:
    def __init__(self, program: Program, names: Names) -> None:
        self.program = program
        self.names = names
        self.slips: list[Slip] = []
        self.gaps: list[tuple[Reference, list[object]]] = []
        self._tools = program.tools()

    def result_of(self, function: Function) -> Value:
        """Of a call with no arguments."""
        interpreter = Interpreter(Execution(self.program, self.names.modules), self.names, Frame(function.module))
        try:
            return interpreter.apply(function, Arguments([], {}, (function.module, function.node)))
        except (Unreadable, RecursionError):
            return Opaque()

    def read(self, name: str, function: Function, volatile: frozenset[Name] = frozenset()) -> ActionCode:
        """A function with a receiver is the `run` of a class."""
        run = Execution(self.program, self.names.modules, volatile)
        span = function.module.span(function.node)
        parameters = () if function.receiver or _is_decorated(function) else self._parameters(function)
        try:
            result = self._call(run, name, function)
            if not run.mutated <= volatile:
                return self.read(name, function, volatile | run.mutated)
            approximate, paths = run.guards.is_coarse, result.paths()
            crashes = tuple(_crashes(run))
            validated = next((each for _, each in run.reads if name == validating_action(each)), None)
            accepting = result.said_while_keeping(validated) if validated and not run.guards.is_coarse else ()
        except (Unreadable, RecursionError):
            run.change("unclear")
            return ActionCode(
                span, _outside(run), reads=tuple(run.reads.values()), sends=tuple(run.sends), parameters=parameters
            )
        self.slips += run.slips
        self.gaps += run.gaps
        protected = [keyed for level, keyed in run.changes if level != "connects"]
        outside = _outside(run)
        is_tool = name in self._tools
        return ActionCode(
            span=span,
            outside="unclear" if outside == "reads" and (result.accumulates or not result.exact) else outside,
            reads_key=run.stores_key and bool(protected) and all(protected),
            exact=result.exact,
            paths=paths,
            crashes=crashes,
            reads=tuple(run.reads.values()),
            reads_exact=run.reads_exact and not is_tool,
            optional=frozenset(run.optional),
            sends=tuple(dict.fromkeys(run.sends)),
            sends_exact=run.sends_exact,
            approximate=approximate,
            speaks=run.speaks,
            changes_at=run.changes_at,
            comparisons=tuple(run.comparisons),
            said_on_accepting=accepting if result.exact and not run.guards.is_coarse else (),
            parameters=parameters,
            followups=tuple(dict.fromkeys(result.followups)),
            reminders=tuple(dict.fromkeys(run.reminders)),
        )

    def _call(self, run: Execution, name: str, function: Function) -> Result:
        interpreter = Interpreter(run, self.names, Frame(function.module))
        place = function.module, function.node
        entry = run.guard
        if function.receiver:
            arguments = Arguments([Api("dispatcher"), Api("tracker"), Opaque("map")], {}, place)
        else:
            arguments = Arguments([], self._arguments(interpreter, name, function), place)
        called = run.guard
        value = interpreter.apply(function, arguments, awaited=True)
        interpreter.run_callbacks()
        run.resume(entry, NEVER)
        value = run.choice([(called, value), (run.guards.negated(called), NONE)])
        result = Result(run, function.module.span(function.node))
        if any(tool.outputs for tool in self._tools.get(name, ())):
            result.exact = False  # The step's `mapping.output` says what it sets.
        elif function.receiver:
            result.add_events(value)
        else:
            result.add_values(value)
        return result

    def _is_context(self, parameter: ast.arg) -> bool:
        named = parameter.arg == "context" and "context" not in self.program.slots
        return named or _types(parameter.annotation) == {"ActionContext"}

    def _parameters(self, function: Function) -> tuple[Parameter, ...]:
        found = []
        for each, default in parameters_of(function.node.args):
            if not self._is_context(each):
                types = _types(each.annotation)
                required = default is None and bool(types) and not types & {"None", *_OPEN_TYPES}
                required &= types <= {*_KINDS, "Decimal", "date", "datetime", "time", "Literal"}
                written = ast.unparse(each.annotation) if each.annotation else None
                found.append(Parameter(each.arg, function.module.span(each), default is not None, required, written))
        return tuple(found)

    def _arguments(self, interpreter: Interpreter, action: str, function: Function) -> dict[str, Value]:
        run, guards, signature = interpreter.run, interpreter.guards, function.node.args
        found: dict[str, Value] = {}
        for each, default in parameters_of(signature):
            if self._is_context(each):
                found[each.arg] = Api("context")
            elif action in self._tools or each.arg not in self.program.slots:
                found[each.arg] = Opaque()
            else:
                held = run.read("slots", each.arg, (function.module, each))
                types, empty = _types(each.annotation), is_null(run, held)
                value = self._converted(run, held, types - {"None"})
                if default is not None or value is not held:
                    fallback = interpreter.evaluate(default) if isinstance(default, ast.Constant) else Opaque()
                    if default is not None or not types <= {*_KINDS}:
                        value = run.choice([(empty, fallback if default else NONE), (guards.negated(empty), value)])
                if default is None and action == validating_action(each.arg) and "None" not in types:
                    # It is not called while its slot is empty, unless the annotation is an alias that allows None.
                    skipped = empty if types <= {*_KINDS} else guards.both(empty, guards.unknown())
                    run.guard = guards.without(run.guard, skipped)
                found[each.arg] = value
        if signature.kwarg:
            found[signature.kwarg.arg] = Opaque("map") if action in self._tools else Api("slots")
        return found

    def _converted(self, run: Execution, held: Value, types: set[str]) -> Value:
        """A value that is converted to its annotation may no longer equal the slot's."""
        kinds = {_KINDS.get(each) for each in types}
        if types <= _OPEN_TYPES or kinds == {"text"} or (held.kind in SCALARS and kinds == {held.kind}):
            return held
        if types == {"Decimal"} and held.kind == "number":
            return as_decimal(held, run.sources([held]))
        origin = f"datetime.{min(types)}" if types <= {"date", "datetime", "time"} else ""
        value = run.derived(kinds.pop() if len(kinds) == 1 else None, [held], origin)
        value.null = None if value.kind is None and not types <= {"Decimal", "date", "datetime", "time"} else NEVER
        return value


def _crashes(run: Execution) -> Iterator[Crash]:
    for (cause, guard), (module, node) in run.crashes.items():
        when, decided = run.guards.condition(guard)
        if when:
            yield Crash(cause, module.span(node), when, decided)


def _outside(run: Execution) -> Outside:
    levels = {level for level, _ in run.changes}
    return "writes" if "writes" in levels else "unclear" if levels else "reads"


def _is_decorated(function: Function) -> bool:
    return not isinstance(function.node, ast.Lambda) and bool(function.node.decorator_list)


def _types(annotation: ast.expr | None) -> set[str]:
    """The names of the types that it joins."""
    match annotation:
        case None:
            return set()
        case ast.Constant(value=str(text)):
            try:
                return _types(ast.parse(text, mode="eval").body)
            except (SyntaxError, ValueError):
                return {"?"}
        case ast.Constant():
            return {"None"}
        case ast.BinOp():
            return _types(annotation.left) | _types(annotation.right)
        case ast.Tuple():
            return {name for each in annotation.elts for name in _types(each)}
        case ast.Subscript() if last_name(annotation) in ("Optional", "Union"):
            return _types(annotation.slice) | ({"None"} if last_name(annotation) == "Optional" else set())
    return {last_name(annotation) or "?"}
