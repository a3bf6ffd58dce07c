"""`slots` and `user` as templates see them: `{% set slots.x = ... %}` and `{% delete user.x %}`."""

from typing import Any

from jinja2 import Undefined, nodes
from jinja2.ext import Extension
from jinja2.parser import Parser
from jinja2.utils import Namespace

SCOPES = ("slots", "user")


class Unprintable(Undefined):
    """False and empty like any undefined value, but an error to print."""

    __slots__ = ()
    __str__ = Undefined._fail_with_undefined_error


class Variables(Namespace):
    """Jinja lets `set` assign only to a `Namespace`. `held` is a mutable mapping that checks what it stores."""

    __getattribute__ = object.__getattribute__

    def __init__(self, scope: str, held: Any) -> None:
        self._scope = scope
        self._held = held

    def __getitem__(self, name: str) -> Any:
        try:
            return self._held[name]
        except KeyError:
            return Unprintable(f"`{self._scope}.{name}` is not set")

    def __setitem__(self, name: str, value: Any) -> None:
        if isinstance(value, Undefined):
            value._fail_with_undefined_error()
        self._held[name] = value

    def __repr__(self) -> str:
        return self._scope


class DeleteTag(Extension):
    """`{% delete user.x %}` is `{% set user.x = none %}`."""

    tags = {"delete"}

    def parse(self, parser: Parser) -> nodes.Node:
        line = next(parser.stream).lineno
        target = parser.parse_assign_target(with_tuple=False, with_namespace=True)
        if not isinstance(target, nodes.NSRef) or target.name not in SCOPES:
            parser.fail("`delete` takes `slots.NAME` or `user.NAME`", line)
        return nodes.Assign(target, nodes.Const(None), lineno=line)
