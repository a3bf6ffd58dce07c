"""Compiles templates and expressions into functions of a scope."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any, TypeVar

from jinja2 import Template, TemplateSyntaxError, Undefined, nodes
from jinja2.parser import Parser
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from flowc.compiler.model import Conventions
from flowc.compiler.template_fault import TemplateFault
from flowc.compiler.templates.variables import SCOPES, DeleteTag, Unprintable, Variables
from flowc.grammar.evaluation import Scope

T = TypeVar("T")


class _Sandbox(ImmutableSandboxedEnvironment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        return obj[attribute] if type(obj) is Variables else super().getattr(obj, attribute)


class _Names(Mapping[str, Any]):
    """What a template can name: the scope, Jinja's globals, and each slot by its bare name."""

    def __init__(self, scope: Scope, globals_: Mapping[str, Any]) -> None:
        self.scope = scope
        self.globals = globals_

    def __getitem__(self, name: str) -> Any:
        if name in SCOPES:
            return Variables(name, self.scope[name])
        if name in self.scope:
            return self.scope[name]
        return self.globals[name] if name in self.globals else self.scope["slots"][name]

    def __iter__(self) -> Iterator[str]:
        return iter((*self.scope, *self.globals))

    def __len__(self) -> int:
        return len(self.scope) + len(self.globals)


class Templates:
    """One program's templates. Each method compiles a source once, and may raise `TemplateFault`."""

    def __init__(self, conventions: Conventions) -> None:
        extensions = [DeleteTag, "jinja2.ext.do", "jinja2.ext.loopcontrols"]
        self._plain = _Sandbox(extensions=extensions)
        self._markup = _Sandbox(
            extensions=extensions,
            autoescape=True,
            trim_blocks=True,
            lstrip_blocks=True,
            undefined=Unprintable,
        )
        self.text = cache(self._text)
        self.expression = cache(self._expression)
        self.value = cache(self._value)

    def parse(self, source: str, markup: bool = False) -> nodes.Template:
        return _compiling(lambda: (self._markup if markup else self._plain).parse(source))

    def parse_expression(self, source: str) -> nodes.Expr:
        def parse() -> nodes.Expr:
            parser = Parser(self._plain, source, state="variable")
            expression = parser.parse_expression()
            if not parser.stream.eos:
                parser.fail("unexpected text after the expression")
            return expression

        return _compiling(parse)

    def _text(self, source: str, markup: bool = False) -> Callable[[Scope], str]:
        environment = self._markup if markup else self._plain
        template = _compiling(lambda: environment.from_string(source))
        return lambda scope: _run(template, scope)[0]

    def _expression(self, source: str) -> Callable[[Scope], Any]:
        """An undefined result is None."""
        value = self._evaluator(self.parse_expression(source))
        return lambda scope: None if isinstance(result := value(scope), Undefined) else result

    def _value(self, source: str) -> Callable[[Scope], Any]:
        """Text, unless the template is one `{{ }}`, whose value keeps its type."""
        match self.parse(source.strip()).body:
            case [nodes.Output(nodes=[only])] if not isinstance(only, nodes.TemplateData):
                return self._evaluator(nodes.Filter(only, "mandatory", [], [], None, None, lineno=1))
        return self.text(source)

    def _evaluator(self, expression: nodes.Expr) -> Callable[[Scope], Any]:
        self._plain.filters["mandatory"] = _mandatory
        tree = nodes.Template([nodes.Assign(nodes.Name("_result", "store"), expression, lineno=1)], lineno=1)
        template = _compiling(lambda: self._plain.from_string(tree.set_environment(self._plain)))  # type: ignore[arg-type]
        return lambda scope: _run(template, scope)[1].vars["_result"]


def _mandatory(value: Any) -> Any:
    return value._fail_with_undefined_error() if isinstance(value, Undefined) else value


def _compiling(build: Callable[[], T]) -> T:
    try:
        return build()
    except TemplateSyntaxError as error:
        raise TemplateFault(error.message or "it is not valid Jinja", error.lineno) from None
    except (RecursionError, SyntaxError):
        raise TemplateFault("it nests too deeply") from None


def _run(template: Template, scope: Scope) -> tuple[str, Context]:
    names: Any = _Names(scope, template.globals)
    context = Context(template.environment, names, None, {})
    try:
        return "".join(template.root_render_func(context)), context
    except Exception as error:  # A template can raise whatever its operators and filters do.
        raise TemplateFault(str(error) or type(error).__name__, _failing_line(template, error)) from error


def _failing_line(template: Template, error: Exception) -> int:
    line, step = 1, error.__traceback__
    while step is not None:
        if step.tb_frame.f_globals.get("__jinja_template__") is template:
            line = template.get_corresponding_lineno(step.tb_lineno)
        step = step.tb_next
    return line
