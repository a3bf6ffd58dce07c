"""Places in the source, and the pieces of source that a program keeps to evaluate later."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct

from flowc.grammar.tree import Node

BUILT_IN = "<built-in>"
_TRUTH_WORDS = {"true": True, "True": True, "false": False, "False": False}


class Span(Struct, frozen=True, array_like=True, order=True, gc=False):
    """Where something starts and ends. `file` is relative to the project; lines and columns count from 1."""

    file: str
    line: int = 1
    column: int = 1
    end_line: int = 1
    end_column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"

    @property
    def start(self) -> tuple[int, int]:
        return self.line, self.column

    @property
    def end(self) -> tuple[int, int]:
        return self.end_line, self.end_column

    @property
    def built_in(self) -> bool:
        return self.file.startswith(BUILT_IN)


class Data(Struct, frozen=True, omit_defaults=True):
    """Base of everything in a program."""


class Reference(Data, frozen=True):
    """A name, at the place where it is written."""

    name: str
    span: Span


class Predicate(Data, frozen=True, tag_field="language", tag="condition"):
    """A condition in the condition language. `tree` is None if it does not parse."""

    source: str
    tree: Node | None
    span: Span


class Expression(Data, frozen=True, tag_field="language", tag="jinja"):
    """A Jinja expression, used for its value or its truth."""

    source: str
    span: Span


Condition: TypeAlias = Predicate | Expression


def literal_truth(condition: Condition | None) -> bool | None:
    """The answer of a condition that is just `true` or `false`. In Jinja, `TRUE` is only a name."""
    if condition is None:
        return None
    word = condition.source.strip()
    return _TRUTH_WORDS.get(word.lower() if isinstance(condition, Predicate) else word)


class Template(Data, frozen=True):
    """A Jinja template. With `markup` it yields MaxML, and what it prints is escaped."""

    source: str
    span: Span
    markup: bool = False


class Assignment(Data, frozen=True):
    """Gives a variable `value`, or what `template` yields: a lone `{{ }}` keeps its type."""

    scope: Literal["slots", "user"]
    name: str
    span: Span
    value: Any = None
    template: Template | None = None


class Rejection(Data, frozen=True):
    condition: Condition
    response: Reference
