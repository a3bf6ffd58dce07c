"""Follows calls: into the project's own functions and classes, or else to what is known of libraries."""

import ast

from flowc.compiler.python import containers, framework, library
from flowc.compiler.python.execution import Execution
from flowc.compiler.python.guards import ALWAYS, NEVER, Unreadable
from flowc.compiler.python.names import Names, last_name, shared
from flowc.compiler.python.statements import Statements
from flowc.compiler.python.values import (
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
    Value,
    text_of,
)

MAX_CALL_DEPTH = 12

_TRANSPARENT = frozenset({"staticmethod", "classmethod", "property", "abstractmethod", "override", "final", "wraps"})
_CACHING = frozenset({"cache", "lru_cache", "cached_property"})
_GENERATING = frozenset({"contextmanager", "asynccontextmanager"})
_PLAIN_BASES = ("object", "abc.ABC", "typing.Generic", "typing.Protocol")
_DATA_BASES = ("pydantic.BaseModel", "typing.NamedTuple", "msgspec.Struct")
_REFLECTION = frozenset({"eval", "exec", "locals", "globals", "vars"})


class Interpreter(Statements):
    def __init__(self, run: Execution, names: Names, frame: Frame) -> None:
        super().__init__(run, names, frame)
        self._active: list[ast.AST] = []

    def call(self, node: ast.Call, awaited: bool = False) -> Value:
        if isinstance(node.func, ast.Attribute):
            receiver, name = self.evaluate(node.func.value), node.func.attr
            arguments = self._arguments(node)
            result = self.run.each(receiver, lambda each: self._method(each, name, arguments, awaited))
        else:
            callee = self.evaluate(node.func)
            result = self.apply(callee, self._arguments(node), awaited)
        if self.run.callbacks:
            self.run_callbacks()
        return result

    def run_callbacks(self) -> None:
        """A function that has been handed over may be called at any time, with anything."""
        run, done = self.run, set()
        while run.callbacks:
            function = run.callbacks.pop()
            if function.node not in done and function.node not in self._active:
                done.add(function.node)
                place = function.module, function.node
                self._some_time(function, Arguments([], {}, place, Opaque(owners=run.lent)))

    def _arguments(self, node: ast.Call) -> Arguments:
        run, positional, named = self.run, [], {}
        more: list[Value] = []
        for each in node.args:
            if type(each) is ast.Starred:
                items = containers.items_of(run, value := self.evaluate(each.value))
            else:
                items = [value := self.evaluate(each)]
            if items is None or more:
                more.append(value)
            else:
                positional += items
        for keyword in node.keywords:
            value = self.evaluate(keyword.value)
            if keyword.arg:
                named[keyword.arg] = value
            elif (spread := _keywords(run, value)) is not None:
                named |= spread
            else:
                more.append(value)
        return Arguments(positional, named, (self.frame.module, node), run.derived(None, more) if more else None)

    def _method(self, receiver: Value, name: str, arguments: Arguments, awaited: bool) -> Value:
        match receiver:
            case Api():
                return framework.call_method(self.run, receiver, name, arguments)
            case Container():
                return containers.call_method(self.run, receiver, name, arguments)
            case Instance() if self.names.member(receiver.of, name, receiver.after) is None:
                if name == "__init__":
                    return NONE
                if self.names.lacks(receiver.of, name):
                    self.run.slip("missing", f"{receiver.of.node.name}.{name}", arguments.place)
                return library.call_method(self.run, self.run.derived(None, [receiver]), name, arguments)
            case External() | Package() | Class() | Instance():
                return self.apply(self.attribute(receiver, name, arguments.place), arguments, awaited)
        return library.call_method(self.run, receiver, name, arguments)

    def apply(self, callee: Value, arguments: Arguments, awaited: bool = False) -> Value:
        run = self.run
        match callee:
            case Function():
                return self._function(callee, arguments, awaited)
            case External(name="super") if self.frame.owner and isinstance(self.frame.receiver, Instance):
                return Instance(self.frame.receiver.of, self.frame.receiver.fields, self.frame.owner)
            case External(name="getattr") if (name := text_of(arguments.get(1))) and arguments.positional:
                found = self.attribute(arguments.positional[0], name, arguments.place)
                return run.any_of([found, *arguments.positional[2:]])
            case External(name="setattr" | "delattr") if arguments.positional:
                run.mutate(arguments.positional[0], arguments.all())
                return NONE
            case External():
                if callee.name in _REFLECTION and (callee.name != "vars" or not arguments.positional):
                    raise Unreadable
                return framework.call_function(run, callee.name, arguments)
            case Class():
                return self._construct(callee, arguments)
            case Choice():
                return run.each(callee, lambda each: self.apply(each, arguments, awaited))
        run.change("unclear")
        run.sends_exact = False
        return run.hand_over([callee, *arguments.all()])

    def _function(self, function: Function, arguments: Arguments, awaited: bool) -> Value:
        run, node = self.run, function.node
        if node in self._active or len(self._active) > MAX_CALL_DEPTH:
            run.change("unclear")
            run.sends_exact = run.reads_exact = False
            return run.hand_over(arguments.all())
        decorators = set() if isinstance(node, ast.Lambda) else set(map(last_name, node.decorator_list)) - _TRANSPARENT
        if decorators - _CACHING - _GENERATING:
            run.change("unclear")
            run.hand_over(arguments.all())
        if decorators or (isinstance(node, ast.AsyncFunctionDef) and not awaited) or function.module.yields(node):
            result = self._some_time(function, arguments)
            result.owners |= shared().owners if decorators & _CACHING else set()
            result.coroutine = isinstance(node, ast.AsyncFunctionDef) and not (awaited or decorators)
            return result
        value = self.inline(function, arguments)
        self.may_raise()
        return value

    def _some_time(self, function: Function, arguments: Arguments) -> Opaque:
        """Reads a call that happens later, more than once, or never."""
        run = self.run
        entry, raised = run.guard, run.raised
        run.deferred += 1
        with self.any_round([]):
            value = self.inline(function, arguments)
        run.deferred -= 1
        run.guard, run.raised = entry, raised
        result = run.derived(None, [value], value.origin if isinstance(value, Opaque) else "")
        self.may_raise()
        return result

    def inline(self, function: Function, arguments: Arguments) -> Value:
        run, node, outer = self.run, function.node, self.frame
        entry, raised = run.guard, run.raised
        frame = self.frame = Frame(function.module, function.closure, function.owner, function.receiver)
        self._active.append(node)
        self._bind_parameters(function, arguments)
        if isinstance(node, ast.Lambda):
            self.finish(self.evaluate(node.body))
        else:
            self.block(node.body)
            if run.guard and not frame.yielded:
                self.finish(Const(None, (function.module, node)))
        self._active.pop()
        self.frame = outer
        run.resume(entry, raised)
        return run.latest([(ALWAYS, frame.yielded), *frame.results] if frame.yielded else frame.results)

    def _bind_parameters(self, function: Function, arguments: Arguments) -> None:
        run, signature, names = self.run, function.node.args, self.frame.names
        positional = [function.receiver, *arguments.positional] if function.receiver else arguments.positional
        ordered, named = [*signature.posonlyargs, *signature.args], dict(arguments.named)
        names |= {each.arg: value for each, value in zip(ordered, positional, strict=False)}
        fits = True
        for parameter, default in parameters_of(signature):
            if parameter.arg in names:
                continue
            if (value := named.pop(parameter.arg, None)) is None:
                # A list as a default is made once, and shared between calls.
                is_plain = isinstance(default, ast.Constant | ast.UnaryOp)
                value = self.evaluate(default) if default and is_plain else shared()
                value = (
                    run.derived(None, [value, arguments.more] if default else [arguments.more])
                    if arguments.more
                    else value
                )
                fits &= bool(default or arguments.more)
            names[parameter.arg] = value
        rest = positional[len(ordered) :]
        if signature.vararg:
            names[signature.vararg.arg] = arguments.more or containers.new(run, "list", rest, frozen=True)
        if signature.kwarg and arguments.place[1] is function.node and signature.kwarg.arg in named:
            names[signature.kwarg.arg] = named[signature.kwarg.arg]  # The action's own, which gets every slot.
        elif signature.kwarg:
            names[signature.kwarg.arg] = keywords = containers.record(run, named)
            keywords.open = arguments.more is not None
        if arguments.more:
            run.release(rest)
        if not fits or (rest and not signature.vararg) or (named and not signature.kwarg):
            run.slip("arguments", getattr(function.node, "name", "lambda"), arguments.place)

    def _construct(self, of: Class, arguments: Arguments) -> Value:
        run, fields = self.run, containers.new(self.run, "map")
        instance = Instance(of, fields)
        foreign = [each for each in of.foreign if each not in _PLAIN_BASES]
        if foreign == ["typing.TypedDict"] and not arguments.more:
            return containers.record(run, arguments.named)
        if isinstance(self.names.member(of, "__init__"), Function):
            self._method(instance, "__init__", arguments, False)
        elif is_dataclass(of) and not arguments.more:
            self._fill(instance, fields, arguments)
        elif arguments.all() or any(each.node.decorator_list for each in of.bases):
            run.mutate(fields, arguments.all())
        fields.open |= bool(foreign)
        is_known = all(each in _DATA_BASES or each.endswith(("Error", "Exception", "Enum")) for each in foreign)
        if not is_known or self.names.member(of, "__new__"):
            run.change("connects")
        return instance

    def _fill(self, instance: Instance, fields: Container, arguments: Arguments) -> None:
        declared = {
            each.target.id: (base.module, each)
            for base in reversed(instance.of.bases)
            for each in base.node.body
            if isinstance(each, ast.AnnAssign) and isinstance(each.target, ast.Name)
        }
        for index, (name, (module, node)) in enumerate(declared.items()):
            default = Const(node.value.value, (module, node)) if isinstance(node.value, ast.Constant) else None
            fields.open |= last_name(node.annotation) in ("ClassVar", "InitVar", "KW_ONLY")
            value = arguments.get(index, name) or default or Opaque()
            fields.entries.append(Entry(ALWAYS, value, Const(name, (module, node.target))))
        if self.names.member(instance.of, "__post_init__"):
            self._method(instance, "__post_init__", Arguments([], {}, arguments.place), False)


def is_dataclass(of: Class) -> bool:
    return all("dataclass" in map(last_name, each.node.decorator_list) for each in of.bases)


def parameters_of(signature: ast.arguments) -> list[tuple[ast.arg, ast.expr | None]]:
    """Each with its default."""
    ordered = [*signature.posonlyargs, *signature.args]
    defaults = [None] * (len(ordered) - len(signature.defaults)) + signature.defaults
    return [*zip(ordered, defaults, strict=True), *zip(signature.kwonlyargs, signature.kw_defaults, strict=True)]


def _keywords(run: Execution, value: Value) -> dict[str, Value] | None:
    entries = containers.distinct(run, value) if isinstance(value, Container) and value.kind == "map" else None
    if entries is None or any(run.guards.without(run.guard, each.guard) != NEVER for each in entries):
        return None
    return {text_of(each.key) or "": each.value for each in entries}
