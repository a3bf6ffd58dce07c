"""`slots` and `user` as templates see them: `{% set slots.x = ... %}`, `{% delete user.x %}` and `slot x = ...`."""

import re
from collections.abc import Iterator
from typing import Any

import msgspec
from jinja2 import Undefined, nodes
from jinja2.ext import Extension
from jinja2.parser import Parser
from jinja2.utils import Namespace
from markupsafe import Markup

from flowc.compiler.templates.faults import TemplateFault
from flowc.compiler.templates.lookup import Lookup

SCOPES = ("slots", "user")

_SLOT_LINE = re.compile(
    r"""
      \{%[-+]?\s*raw\s*-?%\} .*? (?:endraw|\Z) | \{\# .*? (?:\#\}|\Z) | \{[{%] .*? (?:[%}]\}|\Z)  # Left as they are.
    | ^[ \t]* slot [ \t]+ (?P<name>[^\W\d]\w*) [ \t]* =(?!=) (?P<value>[^\n]+)
    """,
    re.VERBOSE | re.MULTILINE | re.DOTALL,
)


class Unprintable(Undefined):
    """False and empty like any undefined value, but an error to print."""

    __slots__ = ()
    __str__ = Undefined._fail_with_undefined_error


def private_copy(value: Any) -> Any:
    """A template may change a list or a map in place, and snapshots share theirs."""
    return msgspec.to_builtins(value) if isinstance(value, list | dict) else value


class Variables(Lookup, Namespace):
    """Jinja lets `set` assign only to a `Namespace`. `held` is a mapping that checks what it stores."""

    __getattribute__ = object.__getattribute__

    def __init__(self, scope: str, held: Any, undefined: type[Undefined]) -> None:
        self.path = scope
        self._held = held
        self._undefined = undefined
        self._lent: dict[str, Any] = {}

    def __getitem__(self, name: str) -> Any:
        if name in self._lent:
            return self._lent[name]
        try:
            value = self._held[name]
        except KeyError:
            return self._undefined(f"`{self.path}.{name}` is not set")
        if isinstance(value, list | dict):
            value = self._lent[name] = private_copy(value)
        return value

    def __setitem__(self, name: str, value: Any) -> None:
        if isinstance(value, Undefined):
            value._fail_with_undefined_error()
        self._lent.pop(name, None)
        self._store(name, value)
        if isinstance(value, list | dict | Markup):  # For the rest of this template it is the very same value.
            self._lent[name] = value

    def __contains__(self, name: str) -> bool:
        return name in self._held

    def __iter__(self) -> Iterator[str]:  # type: ignore[override]
        return iter(list(self._held))

    def __len__(self) -> int:
        return len(self._held)

    def keep_changes(self) -> None:
        """Stores the lists and maps that were changed in place."""
        for name, value in self._lent.items():
            if value != self._held[name]:
                self._store(name, value)

    def _store(self, name: str, value: Any) -> None:
        try:
            self._held[name] = value
        except ValueError as error:
            raise TemplateFault(f"`{self.path}.{name}` cannot be stored: {error}") from None


class DeleteTag(Extension):
    """`{% delete user.x %}` is `{% set user.x = none %}`."""

    tags = {"delete"}

    def parse(self, parser: Parser) -> nodes.Node:
        line = next(parser.stream).lineno
        target = parser.parse_assign_target(with_tuple=False, with_namespace=True)
        if not isinstance(target, nodes.NSRef) or target.name not in SCOPES:
            parser.fail("`delete` takes `slots.NAME` or `user.NAME`", line)
        return nodes.Assign(target, nodes.Const(None), lineno=line)


class SlotLine(Extension):
    """A line `slot x = value` is `{% set slots.x = value %}`."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        def rewrite(match: re.Match[str]) -> str:
            return f"{{% set slots.{match['name']} = {match['value']} %}}" if match["name"] else match[0]

        return _SLOT_LINE.sub(rewrite, source) if "slot" in source else source
