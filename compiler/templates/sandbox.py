"""A Jinja environment that keeps templates from Python's internals, and charges their work to a budget."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, cast

from jinja2 import Undefined, nodes, pass_context
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment
from jinja2.utils import Namespace
from jinja2.visitor import NodeTransformer

from flowc.compiler.templates import rest
from flowc.compiler.templates.faults import TemplateFault
from flowc.compiler.templates.limits import charge, charged, foresee_call, foresee_operator, joined, paced, weigh
from flowc.compiler.templates.lookup import Lookup

_MAP_METHODS = frozenset({"get", "items", "keys", "values"})


class _Methods(dict[Any, Any]):
    """A map whose method is being called, so that a key of the same name does not hide it."""


class _Namespace(Namespace):
    def __repr__(self) -> str:
        return "namespace"  # Jinja's prints all that it holds, which nothing has weighed.


class Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset({"+", "*", "**", "%"})
    concat = staticmethod(joined)

    def __init__(self, filters: dict[str, Callable[..., Any]], **options: Any) -> None:
        # Whatever takes the context is not run at compile time, when there is no budget.
        super().__init__(finalize=pass_context(lambda _, value: charged(value)), optimized=False, **options)
        self.filters = {name: _guarded(name, function) for name, function in (self.filters | filters).items()}
        self.filters["_charged"] = pass_context(lambda _, value: charged(value))
        self.filters["_paced"] = pass_context(lambda _, items: paced(items))
        self.filters["_as_dict"] = _as_dict
        self.globals["namespace"] = _Namespace
        del self.globals["lipsum"]

    def compile(self, source: Any, *arguments: Any, **options: Any) -> Any:
        tree = _Rewriting().visit(self.parse(source) if isinstance(source, str) else source)
        return super().compile(tree.set_environment(self), *arguments, **options)

    def getattr(self, obj: Any, attribute: str) -> Any:
        if type(obj) is dict and attribute in _MAP_METHODS and attribute in obj:
            return obj[attribute]  # Jinja would give the method for `order.items`.
        if not isinstance(obj, Lookup):
            return super().getattr(obj, attribute)
        try:
            return obj[attribute]
        except KeyError:
            return self.undefined(f"`{obj.path}.{attribute}` is not set")

    def getitem(self, obj: Any, argument: Any) -> Any:
        found = self.getattr(obj, str(argument)) if isinstance(obj, Lookup) else super().getitem(obj, argument)
        # The key may be a user's text, which must stay out of the log.
        return type(found)("an item that it looks up is not there") if isinstance(found, Undefined) else found

    def call(self, context: Context, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
        given = (*arguments, *(value for name, value in keywords.items() if not name.endswith("_vars")))
        if not isinstance(function, Undefined):
            method = getattr(function, "__wrapped__", function)  # Jinja wraps `str.format`.
            foresee_call(getattr(method, "__name__", ""), getattr(method, "__self__", None), given)
        charge(weigh(given))  # A list that is appended to keeps its argument.
        return charged(super().call(context, function, *arguments, **keywords))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        foresee_operator(operator, left, right)
        return charged(self.binop_table[operator](left, right))


def _guarded(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    @pass_context
    def apply(context: Context, subject: Any, /, *arguments: Any, **keywords: Any) -> Any:
        foresee_call(name, subject, (*arguments, *keywords.values()))
        try:
            result = context.call(function, subject, *arguments, **keywords)
            if isinstance(result, Iterator):
                result = list(paced(result))
        except (ValueError, LookupError, ArithmeticError):  # Their messages quote the value.
            raise TemplateFault(f"the filter `{name}` cannot use the value that it was given") from None
        return result if result is subject else charged(result)

    return apply


def _as_dict(value: Any) -> Any:
    if isinstance(value, Lookup) and isinstance(value, Iterable):
        value = {name: value[name] for name in value}
    return _Methods(value) if type(value) is dict and not _MAP_METHODS.isdisjoint(value.keys()) else value


class _Rewriting(NodeTransformer):
    """Changes what Jinja would do without asking its environment."""

    def generic_visit(self, node: nodes.Node, *arguments: Any, **keywords: Any) -> nodes.Node:
        node = super().generic_visit(node)
        match node:
            case nodes.For():
                node.iter = through("_paced", cast(nodes.Expr, node.iter))
            case nodes.Concat() | nodes.List() | nodes.Dict() | nodes.Tuple(ctx="load"):
                return through("_charged", node)
            case nodes.Call(node=nodes.Getattr() as method) if method.attr in _MAP_METHODS:
                # Only in a call, since `slots.items` may well be a slot that is not set.
                method.node = through("_as_dict", method.node)
            case nodes.Call(node=nodes.Name(name=rest.FUNCTION)):
                node.kwargs.append(nodes.Keyword(rest.CALL_NAME, nodes.Const(rest.call_name(node))))
            case nodes.Import() | nodes.FromImport():
                # Without the context a module is cached, and a list in it would be shared by all users.
                node.with_context = True
        return node


def through(name: str, value: nodes.Expr, *arguments: nodes.Expr) -> nodes.Filter:
    """The node for `value|name(arguments)`."""
    return nodes.Filter(value, name, list(arguments), [], None, None, lineno=value.lineno)
