"""What a condition or a template reads and writes, as plain data."""

from collections.abc import Iterable
from typing import Any, NamedTuple, TypeAlias

from msgspec import Struct

from flowc.compiler.templates.faults import TemplateFault

SCOPES = ("slots", "user")

Path: TypeAlias = tuple[str, ...]  # A dotted name, such as `entities.city.value`.


class Variable(NamedTuple):
    scope: str
    name: str

    def __str__(self) -> str:
        return f"{self.scope}.{self.name}"


def slot(name: str) -> Variable:
    return Variable("slots", name)


def whole_variable(path: Path | None) -> Variable | None:
    return Variable(*path) if path and len(path) == 2 and path[0] in SCOPES else None


class Uses(Struct, frozen=True):
    """`patterns` are regular expressions, and `fragments` are what a value is tested to contain."""

    paths: tuple[Path, ...] = ()
    constants: tuple[Any, ...] = ()
    patterns: tuple[str, ...] = ()
    fragments: tuple[str, ...] = ()
    # Whether it can come out differently when all of its `paths` hold the same.
    random: bool = False

    @property
    def variables(self) -> list[Variable]:
        return variables_in([self])

    @property
    def only_variables(self) -> bool:
        """Whether the result depends on `variables` alone."""
        return not self.random and all(path[0] in SCOPES and len(path) > 1 for path in self.paths)


class JinjaUses(Uses, frozen=True):
    """`names` are the paths as written, less the template's own. They, `filters` and `tests` give their first lines."""

    names: dict[Path, int] = {}
    filters: dict[str, int] = {}
    tests: dict[str, int] = {}
    writes: tuple[Variable, ...] = ()
    deletes: tuple[Variable, ...] = ()
    # Whether it may cope with a missing value.
    null_safe: bool = False
    fault: TemplateFault | None = None


def variables_in(parts: Iterable[Uses]) -> list[Variable]:
    named = {path[:2]: None for each in parts for path in each.paths if path[0] in SCOPES and len(path) > 1}
    return list(map(Variable._make, named))


def merged(parts: Iterable[Uses]) -> Uses:
    parts = list(parts)
    return Uses(
        tuple(path for each in parts for path in each.paths),
        tuple(constant for each in parts for constant in each.constants),
        tuple(pattern for each in parts for pattern in each.patterns),
        tuple(fragment for each in parts for fragment in each.fragments),
        any(each.random for each in parts),
    )
