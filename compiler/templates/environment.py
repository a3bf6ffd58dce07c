"""Compiles templates and expressions into functions of a scope."""

import warnings
from collections.abc import Callable
from functools import cache, partial
from typing import Any, Protocol, TypeVar

from jinja2 import DictLoader, TemplateSyntaxError, Undefined, nodes, pass_context
from jinja2.parser import Parser

from flowc.compiler.model import Conventions
from flowc.compiler.templates.additions import FILTERS, LogTags, mandatory
from flowc.compiler.templates.faults import TemplateFault
from flowc.compiler.templates.limits import charged
from flowc.compiler.templates.payloads import hole
from flowc.compiler.templates.rest import RestTags, rest_call
from flowc.compiler.templates.running import (
    OnEmpty,
    Runnable,
    as_slot,
    leave_holes,
    printed,
    show_money,
    watch_printed_slots,
)
from flowc.compiler.templates.sandbox import Sandbox, through
from flowc.compiler.templates.variables import DeleteTag, SlotLine, Unprintable
from flowc.grammar.evaluation import Scope

T = TypeVar("T")


class Renderer(Protocol):
    def __call__(self, scope: Scope, on_empty: OnEmpty | None = None) -> str: ...


class Templates:
    """One program's templates. `text`, `expression` and `value` compile a source once, and may raise `TemplateFault`.

    Markup is escaped and trimmed, and printing what is undefined is an error. Plain text is lenient, as Rasa's is.
    """

    def __init__(self, conventions: Conventions) -> None:
        filters = FILTERS | {"as_slot": as_slot} | _extension_filters(conventions.extensions)
        tags = [DeleteTag, LogTags, "jinja2.ext.do", "jinja2.ext.loopcontrols"]
        self._plain = Sandbox(filters, extensions=tags, loader=DictLoader({}))
        self._plain.filters["_printed"] = printed
        self._plain.filters["_hole"] = pass_context(lambda _, value, *options: hole(charged(value), *options))
        self._markup = Sandbox(
            filters,
            extensions=[*tags, SlotLine, RestTags],
            loader=DictLoader(conventions.includes),
            autoescape=True,
            trim_blocks=True,
            lstrip_blocks=True,
            undefined=Unprintable,
        )
        self._plain.globals["mandatory"] = self._markup.globals["mandatory"] = mandatory
        self._markup.globals["rest_call"] = rest_call
        self.filters = frozenset(name for name in self._plain.filters if not name.startswith("_"))
        self.tests = frozenset(self._plain.tests)
        self.text = cache(self._text)
        self.expression = cache(self._expression)
        self.value = cache(self._value)

    def parse(self, source: str, markup: bool = False) -> nodes.Template:
        return _compiling(source, lambda: (self._markup if markup else self._plain).parse(source))

    def parse_expression(self, source: str) -> nodes.Expr:
        def parse() -> nodes.Expr:
            parser = Parser(self._plain, source, state="variable")
            expression = parser.parse_expression()
            if not parser.stream.eos:
                parser.fail("unexpected text after the expression")
            return expression

        return _compiling(source, parse)

    def _text(self, source: str, markup: bool = False, holes: bool = False) -> Renderer:
        """With `holes` it is a payload, whose values `payloads.fill_holes` has yet to write in."""
        tree = self.parse(source, markup)
        match tree.body:
            case [nodes.Output(nodes=[nodes.TemplateData(data=fixed)])]:
                return lambda scope, on_empty=None: fixed
        if not markup:
            _compiling(source, lambda: watch_printed_slots(tree))
        if holes:
            _compiling(source, lambda: leave_holes(tree))
        elif not markup:
            _compiling(source, lambda: show_money(tree))
        return _runnable(self._markup if markup else self._plain, tree).render

    def _expression(self, source: str) -> Callable[[Scope], Any]:
        """An undefined result is None."""
        tree = self.parse_expression(source)
        match tree:  # Most conditions of a tree are this simple, and it may have thousands to compile and try.
            case nodes.Const(value=constant):
                return lambda scope: constant
            case nodes.Getattr(node=nodes.Name(name="intents" | "entities" | "rpc" as space), attr=name):
                return partial(_item, space, name)
        value = self._evaluator(tree)
        return lambda scope: None if isinstance(result := value(scope), Undefined) else result

    def _value(self, source: str) -> Callable[[Scope], Any]:
        """Text, unless the template is one `{{ }}`, whose value keeps its type."""
        match self.parse(source.strip()).body:
            case [nodes.Output(nodes=[only])] if not isinstance(only, nodes.TemplateData):
                return self._evaluator(through("mandatory", only))
        return self.text(source)

    def _evaluator(self, expression: nodes.Expr) -> Callable[[Scope], Any]:
        assignment = nodes.Assign(nodes.Name("result", "store"), expression, lineno=1)
        return _runnable(self._plain, nodes.Template([assignment], lineno=1)).evaluate


def _item(space: str, name: str, scope: Scope) -> Any:
    try:
        return scope[space][name]
    except KeyError:
        return None


def _extension_filters(extensions: dict[str, dict[str, Any]]) -> dict[str, Callable[..., Any]]:
    filters: dict[str, Callable[..., Any]] = {}
    if "datetime" in extensions:
        from flowc.compiler.templates.dates import DATE_FILTERS

        filters |= DATE_FILTERS
    if "babel" in extensions:
        from flowc.compiler.templates.locales import locale_filters

        filters |= locale_filters(extensions["babel"])
    return filters


def _runnable(environment: Sandbox, tree: nodes.Template) -> Runnable:
    return _compiling("", lambda: Runnable(environment.from_string(tree), tree))


def _compiling(source: str, build: Callable[[], T]) -> T:
    try:
        if "\\" not in source:
            return build()
        # Python warns of the `\d` in a regular expression, which Jinja leaves as it is.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            return build()
    except TemplateSyntaxError as error:
        raise TemplateFault(error.message or "it is not valid Jinja", error.lineno) from None
    except RecursionError:
        raise TemplateFault("it nests too deeply") from None
    except (SyntaxError, ValueError) as error:  # Python's own, such as for a `break` outside a loop.
        raise TemplateFault(f"it is not valid Jinja: {error.args[0]}") from None
