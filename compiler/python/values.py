"""What an expression may evaluate to. Values are compared by identity."""

from __future__ import annotations

import ast
from collections.abc import Hashable
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from flowc.compiler.model.code import Kind, Operator, Scope
from flowc.compiler.python.guards import NEVER, Guard
from flowc.compiler.python.modules import Module, Placed

Place: TypeAlias = tuple[Module, Placed]
Name: TypeAlias = tuple[Scope, str]
# What a value was computed from, or whose object it may be: a variable, or one of the words below.
Taints: TypeAlias = frozenset[Name | str]

KEY = "key"  # The idempotency key.
CHANCE = "chance"  # The clock or a random number.
SHARED = "shared"  # State that outlives the call.
FOREIGN = "foreign"  # Made by code that was not read.
CLEAN: Taints = frozenset()

SCALARS = ("text", "number", "bool")
_KINDS: dict[type, Kind] = {str: "text", int: "number", float: "number", bool: "bool"}


class Const(Struct, eq=False):
    value: Any
    place: Place | None = None

    @property
    def kind(self) -> Kind | None:
        return _KINDS.get(type(self.value))


class Held(Struct, eq=False):
    """A variable as the action found it. `kind` is what it holds when it is not null."""

    scope: Scope
    name: str
    kind: Kind | None


class Sum(Struct, eq=False):
    operator: Operator
    left: Value
    right: Value
    kind: Kind = "number"


class Opaque(Struct, eq=False):
    """`origin` is the library call that made it. A `copy` is a new container, whose items the `owners` still share."""

    kind: Kind | None = None
    sources: Taints = CLEAN
    owners: Taints = CLEAN
    origin: str = ""
    copy: bool = False
    coroutine: bool = False
    # It is a number of some class, such as `Decimal`, which only a slot that holds numbers stores as one.
    numeric: bool = False
    # The literal parts of a text, which tell an SQL query from a change.
    words: str = ""
    null: Guard | None = None
    # With the epoch for which it holds.
    truth: tuple[int, Guard] | None = None
    # How a number was computed from others.
    formula: Sum | None = None
    is_tested: bool = False
    # What it shares with other looks at the same value, such as a field that is read twice.
    same: Hashable = None
    # Of a table whose keys nothing changes, its entries. It is `open` if something may change a row.
    rows: Container | None = None
    # The number that a text was made from.
    printed: Value | None = None


class Choice(Struct, eq=False):
    """The guards exclude each other, and no option is itself a choice."""

    options: list[tuple[Guard, Value]]
    kind: None = None


class Entry(Struct):
    """One that is `repeated` was added in a loop, any number of times. A list's have no `key`."""

    guard: Guard
    value: Value
    key: Value | None = None
    repeated: bool = False


class Container(Struct, eq=False):
    """A log of what was put into a list or a map. If it is `open`, it may have been changed in other ways too.

    `depth` counts the loops around the place where it was made. One with no `kind` is a set.
    """

    kind: Kind | None
    entries: list[Entry]
    depth: int
    open: bool = False
    frozen: bool = False
    owners: Taints = CLEAN


class Frame(Struct, eq=False):
    """A call's variables. `returned` is the guard under which it has returned so far. `tries` are those it is in."""

    module: Module
    parent: Frame | None = None
    owner: Class | None = None
    receiver: Value | None = None
    names: dict[str, Value] = {}
    # The guards under which each has been assigned, and those that the present block is sure to have.
    bound: dict[str, list[Guard]] = {}
    sure: set[str] = set()
    globals: set[str] = set()
    returned: Guard = 0
    results: list[tuple[Guard, Value]] = []
    tries: int = 0
    yielded: Value | None = None


class Function(Struct, eq=False):
    node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
    module: Module
    closure: Frame | None = None
    owner: Class | None = None
    receiver: Value | None = None
    kind: None = None


class Class(Struct, eq=False):
    """`bases` are the project's classes in the order of lookup, itself first, and `foreign` the names of the rest."""

    node: ast.ClassDef
    module: Module
    bases: list[Class]
    foreign: list[str]
    members: dict[str, ast.FunctionDef | ast.AsyncFunctionDef | ast.expr | None]
    kind: None = None


class Instance(Struct, eq=False):
    """With no `fields` it was made before the call, and outlives it. `after` is the class that `super()` skips."""

    of: Class
    fields: Container | None = None
    after: Class | None = None
    kind: None = None


class Package(Struct, eq=False):
    module: Module
    kind: None = None


class External(Struct, eq=False):
    """Something in a library, by its dotted name."""

    name: str
    kind: None = None


class Api(Struct, eq=False):
    """What flowc or `rasa_sdk` hands to an action."""

    role: Literal["context", "dispatcher", "tracker", "message", "slots", "user"]
    kind: None = None


Value: TypeAlias = (
    Const | Held | Sum | Opaque | Choice | Container | Function | Class | Instance | Package | External | Api
)


class Arguments(Struct):
    """With `more`, there are others that could not be told apart, and which it stands for."""

    positional: list[Value]
    named: dict[str, Value]
    place: Place
    more: Value | None = None

    def get(self, index: int, name: str = "") -> Value | None:
        return self.positional[index] if index < len(self.positional) else self.named.get(name, self.more)

    def all(self) -> list[Value]:
        return [*self.positional, *self.named.values(), *([self.more] if self.more else [])]


NONE = Const(None)


def identity(value: Value) -> Hashable:
    """Equal only for values that are equal."""
    if type(value) is Const:
        return value.kind, value.value
    if type(value) is Held:
        return value.scope, value.name
    return (value.same or value) if type(value) is Opaque else value


def as_decimal(number: Value, sources: Taints = CLEAN) -> Opaque:
    """It is computed with like the number, but only a slot that holds numbers stores it as one."""
    return Opaque(None, sources, numeric=True, null=NEVER, formula=Sum("+", number, Const(0)))


def is_numeric(value: Value) -> bool:
    if isinstance(value, Choice):
        return all(is_numeric(each) for _, each in value.options)
    return value.kind == "number" or (isinstance(value, Opaque) and value.numeric)


def is_integer(value: Value) -> bool:
    if isinstance(value, Opaque):
        return value.formula is not None and value.formula.operator == "trunc"
    return isinstance(value, Const) and type(value.value) is int


def text_of(value: Value | None) -> str | None:
    return value.value if isinstance(value, Const) and isinstance(value.value, str) else None
