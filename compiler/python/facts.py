"""What reading a project's Python finds, apart from each action's own code."""

import re
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

from flowc.compiler.model import ActionCode, Reference, Span

SlipKind: TypeAlias = Literal["undefined", "missing", "dropped", "unawaited", "result", "arguments", "types"]


class Slip(NamedTuple):
    """A mistake in the Python itself."""

    kind: SlipKind
    name: str
    span: Span


class PythonFacts(Struct, dict=True):
    """If it is `complete`, an action with no code has no implementation."""

    code: dict[str, ActionCode] = {}
    complete: bool = True
    # Implementations of actions that the domain lacks, and those that a later one, at the span, replaces.
    undeclared: list[Reference] = []
    replaced: list[tuple[Reference, Span]] = []
    # Files that do not parse, with the cause.
    unreadable: list[tuple[str, Span]] = []
    slips: list[Slip] = []
    # Tables that a categorical slot indexes: the slot, with the values that the table lacks.
    gaps: list[tuple[Reference, list[object]]] = []
    # The libraries that modules import at their top level.
    imports: list[Reference] = []
    # Every word in `hooks.py`, which may set any variable that it names.
    hook_words: set[str] = set()
    sources: list[bytes] = []
    # The slots that payloads in the code set. "*" stands for any.
    button_slots: set[str] = set()

    @cached_property
    def texts(self) -> set[str]:
        """The short ones that are written out anywhere in the code."""
        return {text.decode() for each in self.sources for text in re.findall(rb"""["']([\w -]{1,60})["']""", each)}
