"""A project's modules as syntax trees, with what each binds at its top level."""

import ast
import re
import warnings
from collections.abc import Iterator
from functools import cache, cached_property, partial
from importlib.util import resolve_name
from pathlib import Path
from typing import NamedTuple, TypeAlias

from flowc.compiler.model import Reference, Span
from flowc.compiler.python.files import has_module, submodules
from flowc.compiler.yaml.files import name_in
from flowc.compiler.yaml.places import read_file

Placed: TypeAlias = ast.expr | ast.stmt | ast.arg | ast.keyword

_READING_METHODS = frozenset({"get", "items", "keys", "values", "index", "count", "copy"})
_READING_CALLS = frozenset({"len", "list", "set", "tuple", "dict", "sorted", "enumerate", "join", "choice"})


class Import(NamedTuple):
    """A module, or a `name` in it."""

    module: str
    name: str | None = None


# None stands for a name that is bound in a way that is not followed.
Binding: TypeAlias = Import | ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.expr | None


class Module:
    def __init__(self, name: str, file: str, source: bytes, folder: Path | None) -> None:
        self.name = name
        self.file = file
        self.source = source
        self.folder = folder  # If it is a package.
        self.tree = ast.Module([], [])
        self.bindings: dict[str, Binding] = {}
        self.imports: list[Import] = []
        self.stars: list[str] = []
        self.broken = False
        self._changes = cache(_changes)

    def span(self, node: Placed) -> Span:
        """Of the node's first line."""
        line, start = node.lineno, node.col_offset
        text = self._lines[line - 1] if line <= len(self._lines) else b""
        end = node.end_col_offset or start if node.end_lineno == line else len(text.rstrip())
        if not text.isascii():  # The tree counts bytes.
            start, end = (len(text[:each].decode(errors="replace")) for each in (start, end))
        return Span(self.file, line, start + 1, line, end + 1)

    @cached_property
    def _lines(self) -> list[bytes]:
        return self.source.removeprefix(b"\xef\xbb\xbf").splitlines()

    @property
    def required(self) -> Iterator[Reference]:
        """The modules without which importing this one fails."""
        for node in self.tree.body:
            if isinstance(node, ast.Import):
                yield from (Reference(each.name, self.span(node)) for each in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                yield Reference(node.module, self.span(node))

    def imported(self, node: ast.Import | ast.ImportFrom) -> Iterator[tuple[str, Import]]:
        for alias in node.names:
            if isinstance(node, ast.Import):
                top = alias.name.partition(".")[0]
                yield alias.asname or top, Import(alias.name if alias.asname else top)
            else:
                # The project's folder is itself a package, which a relative import may name.
                package = f"_.{self.name}" if self.folder else f"_.{self.name}".rpartition(".")[0]
                try:
                    source = resolve_name("." * node.level + (node.module or ""), package)
                except ImportError:
                    source = "_.?"
                yield alias.asname or alias.name, Import(source[2:] if node.level else source, alias.name)

    def bind(self, body: list[ast.stmt], certain: bool = True) -> None:
        for node in body:
            if isinstance(node, ast.Import | ast.ImportFrom):
                for name, source in self.imported(node):
                    self.imports.append(source)
                    if name == "*":
                        self.stars.append(source.module)
                    elif self.bindings.get(name) != source:
                        self._set(name, source, certain)
                self.imports += [Import(each.name) for each in node.names] if isinstance(node, ast.Import) else []
            elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
                self._set(node.name, node, certain)
            elif (assigned := assignment(node)) is not None:
                self._set(*assigned, certain)
            elif isinstance(node, ast.Try):
                self.bind([*node.body, *node.orelse, *node.finalbody], certain)
                for handler in node.handlers:
                    self.bind(handler.body, False)
            elif isinstance(node, ast.If):
                if ast.unparse(node.test) != "__name__ == '__main__'":
                    self.bind([*node.body, *node.orelse], False)
            elif not isinstance(node, ast.Expr):
                self.bindings |= dict.fromkeys(stored_names(node))

    def _set(self, name: str, binding: Binding, certain: bool) -> None:
        earlier = self.bindings.get(name)
        if certain or name not in self.bindings:
            self.bindings[name] = binding
        elif not (isinstance(earlier, Import) and isinstance(binding, Import | ast.Constant)):  # A fallback import.
            self.bindings[name] = None

    def yields(self, function: ast.AST) -> bool:
        return self._may_yield and any(isinstance(each, ast.Yield | ast.YieldFrom) for each in walk(function))

    @cached_property
    def _may_yield(self) -> bool:
        return b"yield" in self.source

    @cached_property
    def methods(self) -> set[str]:
        return _found(r"def (\w+)\(self", self.source)

    @cached_property
    def reboundable(self) -> set[str]:
        """The names that the text may bind anew. This spares most names the walk of `changes`."""
        return _found(r"\w+" if b"global " in self.source else r"\.(\w+)", self.source)

    def changes(self, name: str) -> list[tuple[set[str], set[str]]]:
        """The `_changes` of each top-level statement that spells the name, which few do."""
        word = name.encode()
        return [self._changes(node) for node, text in self._statements if word in text] if word in self.source else []

    @cached_property
    def _statements(self) -> list[tuple[ast.stmt, bytes]]:
        """Each with its lines, from the last of the one before it."""
        ends = [1, *(each.end_lineno or 1 for each in self.tree.body)]
        return [(each, b" ".join(self._lines[ends[n] - 1 : ends[n + 1]])) for n, each in enumerate(self.tree.body)]

    def lets_rows_out(self, table: str) -> bool:
        """Whether it does more with a row of the table than read its fields, at once or through a plain name."""
        parents = {child: node for node in walk(self.tree) for child in ast.iter_child_nodes(node)}

        def is_read(node: ast.AST, depth: int) -> bool:
            match parent := parents[node]:
                case ast.Subscript(ctx=ast.Load()) if parent.value is node:
                    return bool(depth) or is_read(parent, 1)
                case ast.Attribute(attr="get"):
                    return bool(depth) or is_read(parents[parent], 1)
                case ast.Assign(targets=[ast.Name(id=name)]):
                    return bool(depth) and not any(name in changed for _, changed in self.changes(name))
                case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
                    return name in _READING_CALLS - {"dict"}
            return isinstance(parent, ast.Compare | ast.For | ast.comprehension)

        uses = (each for each in parents if table in (getattr(each, "id", None), getattr(each, "attr", None)))
        return not all(isinstance(each.ctx, ast.Store) or is_read(each, 0) for each in uses)  # type: ignore[attr-defined]


class Modules:
    """Each is parsed on first use, with all of the project's that it imports."""

    def __init__(self, root: str) -> None:
        self.root = Path(root)
        self.problems: list[tuple[str, Span]] = []
        self.is_own = cache(partial(has_module, root))
        self._by_name: dict[str, Module | None] = {"": Module("", ".", b"", self.root)}

    def __iter__(self) -> Iterator[Module]:
        return iter([each for each in self._by_name.values() if each])

    def get(self, name: str) -> Module | None:
        """None if it is not the project's."""
        if name not in self._by_name:
            module = self._by_name[name] = self._read(name) if self.is_own(name.partition(".")[0]) else None
            if module:
                self.get(name.rpartition(".")[0])
                for each in module.imports:
                    if (source := self.get(each.module)) and source.folder and each.name:
                        self.get(f"{each.module}.{each.name}".lstrip("."))
        return self._by_name[name]

    def with_submodules(self, name: str) -> Iterator[Module]:
        if module := self.get(name):
            yield module
            for each in submodules([module.folder]) if module.folder else ():
                yield from self.with_submodules(f"{name}.{each}")

    def is_rebound(self, name: str) -> bool:
        return any(name in rebound for each in self if name in each.reboundable for rebound, _ in each.changes(name))

    def is_changed(self, name: str) -> bool:
        return any(name in changed for each in self for _, changed in each.changes(name))

    def are_rows_changed(self, table: str) -> bool:
        return any(table.encode() in each.source and each.lets_rows_out(table) for each in self)

    def defines(self, function: str) -> bool:
        """Whether a method of this name may be the project's own."""
        return any(function in each.methods for each in self)

    def _read(self, name: str) -> Module | None:
        folder = self.root.joinpath(*name.split("."))
        path = next((each for each in (folder / "__init__.py", Path(f"{folder}.py")) if each.is_file()), None)
        if path is None:
            return Module(name, name_in(self.root, folder), b"", folder) if folder.is_dir() else None
        module = Module(name, name_in(self.root, path), b"", folder if path.parent == folder else None)
        try:
            module.source = read_file(path)
            with warnings.catch_warnings(action="ignore"):
                module.tree = ast.parse(module.source)
            module.bind(module.tree.body)
        except (OSError, SyntaxError, ValueError, RecursionError, MemoryError) as error:
            line, column = (max(getattr(error, each, None) or 1, 1) for each in ("lineno", "offset"))
            cause = getattr(error, "msg", None) or getattr(error, "strerror", None) or str(error) or "it is too deep"
            self.problems.append((cause, Span(module.file, line, column, line, column)))
            module.broken = True
        return module


def _changes(statement: ast.stmt) -> tuple[set[str], set[str]]:
    """The names that it may bind anew, and those whose objects it may change."""
    rebound: set[str] = set()
    changed: set[str] = set()
    only_read: set[ast.AST] = set()
    for node in walk(statement):
        match node:
            case ast.Constant():
                pass
            case ast.Name(id=name):
                if node not in only_read and isinstance(node.ctx, ast.Load):
                    changed.add(name)
            case ast.Attribute(attr=name):
                if node not in only_read:
                    (changed if isinstance(node.ctx, ast.Load) else rebound).add(name)
                if name in _READING_METHODS:
                    only_read.add(node.value)
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)) if name in _READING_CALLS:
                only_read.update(node.args)
            case ast.Subscript(ctx=ast.Load()) | ast.Starred() | ast.FormattedValue():
                only_read.add(node.value)
            case ast.Compare():
                only_read.update((node.left, *node.comparators))
            case ast.If(test=tested) | ast.IfExp(test=tested) | ast.UnaryOp(operand=tested):
                only_read.add(tested)
            case ast.For() | ast.comprehension():
                only_read.add(node.iter)
            case ast.Global():
                rebound.update(node.names)
            case ast.ImportFrom():
                changed.update(each.name for each in node.names if each.asname)
    return rebound, changed


def walk(root: ast.AST) -> list[ast.AST]:
    """As `ast.walk` at a third of the cost, less the nodes that only say whether a name is loaded or stored."""
    found = [root]
    for node in found:
        if type(node) is not ast.Name and type(node) is not ast.Constant:
            for field in node._fields:
                if type(part := getattr(node, field)) is list:
                    found += [each for each in part if isinstance(each, ast.AST)]
                elif field != "ctx" and isinstance(part, ast.AST):
                    found.append(part)
    return found


def _found(pattern: str, source: bytes) -> set[str]:
    return set(re.findall(pattern, source.decode(errors="replace")))


def assignment(node: ast.AST) -> tuple[str, ast.expr] | None:
    """The name and the value, if the statement gives one plain name a value."""
    match node:
        case (
            ast.Assign(targets=[ast.Name(id=name)], value=value)
            | ast.AnnAssign(target=ast.Name(id=name), value=ast.expr() as value)
        ):
            return name, value
    return None


def stored_names(node: ast.AST) -> Iterator[str]:
    for each in walk(node):
        if name := bound_name(each):
            yield name


def bound_name(node: ast.AST) -> str | None:
    if isinstance(node, ast.Name):
        return None if isinstance(node.ctx, ast.Load) else node.id
    if isinstance(node, ast.alias):
        return node.asname or node.name.partition(".")[0]
    name: str | None = getattr(node, "name", None) or getattr(node, "rest", None)
    return name
