"""What the names of modules and classes stand for. All of it was made before the call, and outlives it."""

import ast
import builtins
from itertools import zip_longest

from msgspec.structs import replace

from flowc.compiler.model.code import Kind
from flowc.compiler.python.guards import ALWAYS
from flowc.compiler.python.modules import Binding, Import, Module, Modules, assignment, stored_names, walk
from flowc.compiler.python.values import (
    FOREIGN,
    SHARED,
    Class,
    Const,
    Container,
    Entry,
    External,
    Function,
    Instance,
    Opaque,
    Package,
    Value,
    as_decimal,
    is_numeric,
)
from flowc.grammar.operators import NUMERIC_TEXT

_SHARED = frozenset({SHARED})
_KINDS: dict[type, Kind] = {ast.List: "list", ast.Tuple: "list", ast.Dict: "map", ast.JoinedStr: "text"}
_MODULE_NAMES = ("__file__", "__name__", "__package__", "__doc__", "__class__", "__builtins__")
_PLAIN_DECORATORS = frozenset({"dataclass", "final", "total_ordering", "unique"})


def shared(kind: Kind | None = None, origin: str = "") -> Opaque:
    return Opaque(kind, _SHARED, _SHARED, origin)


def last_name(node: ast.expr | None) -> str:
    """Of a decorator or an annotation, whether or not it is called or has its module before it."""
    node = node.func if isinstance(node, ast.Call) else node.value if isinstance(node, ast.Subscript) else node
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""


class Names:
    def __init__(self, modules: Modules) -> None:
        self.modules = modules
        self._found: dict[tuple[object, str], Value | None] = {}
        self._classes: dict[ast.ClassDef, Class] = {}

    def lookup(self, module: Module, name: str) -> Value | None:
        """None if the name is sure to be undefined."""
        if (found := self.in_module(module, name)) is not None:
            return found
        if name in _MODULE_NAMES:
            return Opaque("text")
        return External(name) if hasattr(builtins, name) else None

    def in_module(self, module: Module, name: str) -> Value | None:
        if (module, name) not in self._found:
            self._found[module, name] = self._submodule(module, name)  # For a name that leads back to itself.
            self._found[module, name] = self._find(module, name)
        return _own_copy(self._found[module, name])

    def _submodule(self, module: Module, name: str) -> Value | None:
        inner = self.modules.get(f"{module.name}.{name}".lstrip(".")) if module.folder else None
        return Package(inner) if inner else None

    def _find(self, module: Module, name: str) -> Value | None:
        if name in module.bindings:
            return self._bound(module, name, module.bindings[name])
        if inner := self._submodule(module, name):
            return inner
        sources = [(each, self.modules.get(each)) for each in reversed(module.stars)]
        if found := next(filter(None, (self.in_module(each, name) for _, each in sources if each)), None):
            return found
        if hasattr(builtins, name) or name in _MODULE_NAMES:
            return None
        if foreign := [each for each, own in sources if own is None and each != "typing"]:
            return External(f"{foreign[0]}.{name}") if len(foreign) == 1 else _unknown()
        is_open = module.broken or "typing" in module.stars or "__getattr__" in module.bindings
        return _unknown() if is_open or self.modules.is_rebound(name) or b"globals()" in module.source else None

    def imported(self, source: Import) -> Value:
        module = self.modules.get(source.module)
        if module is None:
            return External(f"{source.module}.{source.name}" if source.name else source.module)
        return self.in_module(module, source.name) or _unknown() if source.name else Package(module)

    def _bound(self, module: Module, name: str, binding: Binding) -> Value:
        if isinstance(binding, Import):
            value = self.imported(binding)
            return shared() if isinstance(value, Const | Container) and self.modules.is_rebound(name) else value
        if binding is None or self.modules.is_rebound(name):
            return shared()
        if isinstance(binding, ast.ClassDef):
            return self.class_of(module, binding)
        if isinstance(binding, ast.FunctionDef | ast.AsyncFunctionDef):
            return Function(binding, module)
        return self._made(module, binding, name)

    def _made(self, module: Module, node: ast.expr, name: str | None = None) -> Value:
        """With a `name`, a table of constants that nothing changes is followed."""
        match node:
            case ast.Constant():
                return Const(node.value, (module, node))
            case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int(number) | float(number))):
                return Const(-number, (module, node))
            case ast.Name():
                found = self.lookup(module, node.id)
                return shared() if found is None or (name and isinstance(found, Const | Container)) else found
            case ast.Attribute():
                outer = self._made(module, node.value)
                if isinstance(outer, External):
                    return External(f"{outer.name}.{node.attr}")
                return (isinstance(outer, Package) and self.in_module(outer.module, node.attr)) or shared()
            case ast.Subscript() if name is None:  # Such as `Generic[T]`.
                return self._made(module, node.value)
            case ast.Call():
                maker = self._made(module, node.func)
                if isinstance(maker, Class) and not _is_enum(maker):
                    return Instance(maker)
                if (amount := _decimal(maker, node)) is not None:
                    return as_decimal(Const(amount))
                return shared(origin=maker.name if isinstance(maker, External) else "")
            case ast.List() | ast.Tuple() | ast.Set() | ast.Dict() if name:
                return self._table(module, node, name)
        return shared(_KINDS.get(type(node)))

    def _table(self, module: Module, node: ast.List | ast.Tuple | ast.Set | ast.Dict, name: str) -> Value:
        values, kind = node.values if isinstance(node, ast.Dict) else node.elts, _KINDS.get(type(node))
        keys = node.keys if isinstance(node, ast.Dict) else []
        if not values or not all(isinstance(each, ast.Constant) for each in keys):
            return shared(kind)
        if not isinstance(node, ast.Tuple) and self.modules.is_changed(name):
            return shared(kind)
        made = [self._made(module, each) for each in keys if each]
        items = [self._item(module, each, name) for each in values]
        entries = [Entry(ALWAYS, item or shared(), key) for item, key in zip_longest(items, made)]
        table = Container(kind, entries, 0, frozen=True)
        if all(items) and not any(isinstance(each, ast.Dict) for each in values):
            return table
        table.open = not all(items) or self.modules.are_rows_changed(name)
        return Opaque(kind, _SHARED, _SHARED, rows=table) if keys else shared(kind)

    def _item(self, module: Module, node: ast.expr, name: str) -> Value | None:
        """None unless it is a constant, or a tuple or a map of constants."""
        is_flat = isinstance(node, ast.Tuple | ast.Dict)
        value = self._made(module, node, name if is_flat else None)
        is_fixed = isinstance(value, Const) or is_numeric(value) or (is_flat and isinstance(value, Container))
        return value if is_fixed else None

    def class_of(self, module: Module, node: ast.ClassDef) -> Class:
        if node in self._classes:
            return self._classes[node]
        found = self._classes[node] = Class(node, module, [], [], {})
        inherited: list[Class] = []
        for base in (self._made(module, each) for each in node.bases):
            if isinstance(base, Class):
                inherited = [each for each in inherited if each not in base.bases] + base.bases
                found.foreign += base.foreign
            else:
                found.foreign.append(base.name if isinstance(base, External) else "?")
        found.bases = [found, *inherited]
        found.foreign += ["?" for each in node.decorator_list if last_name(each) not in _PLAIN_DECORATORS]
        for each in node.body:
            if isinstance(each, ast.FunctionDef | ast.AsyncFunctionDef):
                if {"setter", "deleter"}.isdisjoint(map(last_name, each.decorator_list)):
                    found.members[each.name] = each
            elif assigned := assignment(each):
                found.members[assigned[0]] = assigned[1]
            elif not isinstance(each, ast.Expr | ast.AnnAssign):
                found.members |= dict.fromkeys(stored_names(each))
        return found

    def member(self, of: Class, name: str, after: Class | None = None) -> Value | None:
        """What the class or one of the project's bases defines."""
        for base in of.bases[of.bases.index(after) + 1 if after in of.bases else 0 :]:
            if name in base.members:
                node = base.members[name]
                if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
                    return Function(node, base.module, owner=base)
                if node is None or self.modules.is_rebound(name):
                    return shared()
                value = self._made(base.module, node, name)
                if _is_enum(of):
                    fields = [Entry(ALWAYS, value, Const("value")), Entry(ALWAYS, Const(name), Const("name"))]
                    return Instance(of, Container("map", fields, 0, frozen=True))
                return value
        return None

    def lacks(self, of: Class, name: str) -> bool:
        """Of a name that is no member: whether nothing can give an object of the class such an attribute either."""
        sources = [each.module.source for each in of.bases]
        is_open = any(word in source for source in sources for word in (b"getattr", b"setattr", f"{name}:".encode()))
        return not (of.foreign or is_open or name.startswith("__") or self.modules.is_rebound(name))

    def field(self, of: Class, name: str) -> Value:
        """An attribute of an object that was made before the call. One that is set once keeps its class."""
        if (of, name) not in self._found:
            made = [
                (base.module, node.value)
                for base in of.bases
                if f".{name} =".encode() in base.module.source
                for node in walk(base.node)
                if isinstance(node, ast.Assign) and last_name(node.targets[0]) == name
            ]
            is_call = len(made) == 1 and isinstance(made[0][1], ast.Call)
            self._found[of, name] = self._made(*made[0]) if is_call else shared()
        return _own_copy(self._found[of, name]) or shared()


def _is_enum(of: Class) -> bool:
    return any(each.startswith("enum.") for each in of.foreign)


def _unknown() -> Opaque:
    return Opaque(None, _SHARED, frozenset({SHARED, FOREIGN}))


def _own_copy(value: Value | None) -> Value | None:
    """An execution notes things on an unknown value, and shared state may change between two looks at it."""
    if isinstance(value, Container):
        return _copied(value)
    if not isinstance(value, Opaque):
        return value
    return replace(value, same=value if value.kind == "map" else None, rows=value.rows and _copied(value.rows))


def _copied(table: Container) -> Container:
    if all(type(each.value) is Const for each in table.entries):
        return table
    return replace(table, entries=[replace(each, value=_own_copy(each.value) or each.value) for each in table.entries])


def _decimal(maker: Value, call: ast.Call) -> float | None:
    match maker, call.args:
        case External(name="decimal.Decimal"), [ast.Constant(value=value)] if NUMERIC_TEXT.fullmatch(str(value)):
            return float(str(value))
    return None
