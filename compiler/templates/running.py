"""Runs a compiled template in a scope, and says in which line it failed."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from jinja2 import Template, TemplateNotFound, TemplateRuntimeError, TemplateSyntaxError, nodes, pass_context
from jinja2.runtime import Context

from flowc.compiler.templates.faults import TemplateFault
from flowc.compiler.templates.limits import BUDGET, Budget, joined
from flowc.compiler.templates.money import shown
from flowc.compiler.templates.sandbox import through
from flowc.compiler.templates.variables import SCOPES, Unprintable, Variables, private_copy
from flowc.grammar.evaluation import Scope

OnEmpty = Callable[[str], None]

_CHANGING_METHODS = frozenset({"append", "extend", "insert", "setdefault", "update"})
# A project that has a slot of such a name means the slot by it, as in Rasa.
_YIELDING_NAMES = frozenset({"user", "message", "dialog", "params", "today"})


class _Names(Mapping[str, Any]):
    """What a template can name: the scope, Jinja's globals, and each declared slot by its bare name."""

    __slots__ = ("environment", "on_empty", "scope", "variables")

    def __init__(self, scope: Scope, template: Template, on_empty: OnEmpty | None) -> None:
        self.scope = scope
        self.environment = template.environment
        self.on_empty = on_empty
        self.variables: dict[str, Variables] = {}

    def __getitem__(self, name: str) -> Any:
        if name in _YIELDING_NAMES and self._is_bare_slot(name):
            return self["slots"][name]
        if name in SCOPES:
            if name not in self.variables:
                undefined = Unprintable if name == "user" else self.environment.undefined
                self.variables[name] = Variables(name, self.scope[name], undefined)
            return self.variables[name]
        if name in self.scope:
            return private_copy(self.scope[name])
        return self["slots"][name] if self._is_bare_slot(name) else self.environment.globals[name]

    def _is_bare_slot(self, name: str) -> bool:
        return name in getattr(self.scope["slots"], "declared", ())

    def __contains__(self, name: object) -> bool:
        return name in self.scope or super().__contains__(name)

    def __iter__(self) -> Iterator[str]:
        return iter((*self.scope, *self.environment.globals))

    def __len__(self) -> int:
        return len(self.scope) + len(self.environment.globals)


class Runnable:
    def __init__(self, template: Template, tree: nodes.Template) -> None:
        self._template = template
        changes = (each.lineno for each in tree.find_all(nodes.Getattr) if each.attr in _CHANGING_METHODS)
        self._changing_line = next(changes, 1)

    def render(self, scope: Scope, on_empty: OnEmpty | None = None) -> str:
        """`on_empty` is told of each slot that is printed while it is null."""
        names = _Names(scope, self._template, on_empty)
        text, _ = self._run(names)
        try:
            for variables in names.variables.values():
                variables.keep_changes()
        except TemplateFault as fault:
            raise TemplateFault(str(fault), self._changing_line) from None
        return text

    def evaluate(self, scope: Scope) -> Any:
        """What the template assigns to `result`."""
        return self._run(_Names(scope, self._template, None))[1].vars["result"]

    def _run(self, names: Any) -> tuple[str, Context]:
        template = self._template
        context = Context(template.environment, names, None, template.blocks)
        BUDGET.set(Budget())
        try:
            return joined(template.root_render_func(context)), context
        except Exception as error:  # A template can raise whatever its operators and filters do.
            if type(error).__module__.startswith("flowc.runtime."):
                raise  # The scope has failed, not the template.
            raise TemplateFault(_explain(error), self._failing_line(error)) from None

    def _failing_line(self, error: Exception) -> int:
        line, step = 1, error.__traceback__
        while step is not None:
            if step.tb_frame.f_globals.get("__jinja_template__") is self._template:
                line = self._template.get_corresponding_lineno(step.tb_lineno)
            step = step.tb_next
        return line


def _explain(error: Exception) -> str:
    """Python's own message only where it names types and not values, which may be a user's."""
    match error:
        case TemplateNotFound():
            return "a file that it includes is not in the project"
        case RecursionError():
            return "it calls or includes itself too deeply"
        case TemplateFault() | TemplateRuntimeError() | TemplateSyntaxError() | TypeError() | ArithmeticError():
            return str(error)
    return f"an operation cannot use the value that it was given ({type(error).__name__})"


def _slot_name(node: nodes.Node) -> Any:
    match node:
        case nodes.Getattr(node=nodes.Name(name="slots"), attr=name) | nodes.Name(name=name):
            return name
        case nodes.Getitem(node=nodes.Name(name="slots"), arg=nodes.Const(value=name)):
            return name
    return None


def show_money(tree: nodes.Template) -> None:
    """Puts `as_slot` after each slot that is printed by itself, with the text on each side of it."""
    own = {each.name for each in tree.find_all(nodes.Name) if each.ctx != "load"}
    for output in tree.find_all(nodes.Output):
        texts = ["", *(each.data if isinstance(each, nodes.TemplateData) else "" for each in output.nodes), ""]
        for index, node in enumerate(output.nodes):
            subject = node.node if isinstance(node, nodes.Filter) and node.name == "_printed" else node
            name = subject and _slot_name(subject)
            if name and not (isinstance(subject, nodes.Name) and name in own):
                output.nodes[index] = through(
                    "as_slot", node, *map(nodes.Const, (name, texts[index], texts[index + 2]))
                )


@pass_context
def as_slot(context: Context, value: Any, name: str, before: str = "", after: str = "") -> Any:
    """The value as that slot would be printed."""
    names: Any = context.parent
    slot = getattr(names.scope["slots"], "declared", {}).get(name) if isinstance(names, _Names) else None
    return shown(slot, value, names.scope["_language"], before, after) if slot and slot.currency else value


def watch_printed_slots(tree: nodes.Template) -> None:
    """Puts `_printed` after each slot that is printed, by itself or through filters that give it no default."""

    def watched(node: nodes.Expr) -> nodes.Expr:
        match node:
            case nodes.Filter(node=nodes.Expr() as subject) if node.name not in ("default", "d"):
                node.node = watched(subject)
            case _ if name := _slot_name(node):
                return through("_printed", node, nodes.Const(name))
        return node

    for output in tree.find_all(nodes.Output):
        output.nodes = list(map(watched, output.nodes))


def leave_holes(node: nodes.Node) -> None:
    """Has a payload's template print a hole for each value, and only the author's own text as it is."""
    if isinstance(node, nodes.Output):
        node.nodes = list(map(_with_holes, node.nodes))
    elif not isinstance(node, nodes.Macro | nodes.AssignBlock | nodes.CallBlock):  # What these print becomes a value.
        for child in node.iter_child_nodes():
            leave_holes(child)


def _with_holes(node: nodes.Expr) -> nodes.Expr:
    match node:
        case nodes.TemplateData() | nodes.Const():
            return node
        case nodes.CondExpr():
            node.expr1, node.expr2 = _with_holes(node.expr1), node.expr2 and _with_holes(node.expr2)
        case nodes.Concat():
            node.nodes = list(map(_with_holes, node.nodes))
        case nodes.Add() if _joins_text(node):
            node.left, node.right = _with_holes(node.left), _with_holes(node.right)
        case nodes.Filter(name="tojson", node=nodes.Expr() as value):
            return through("_hole", value, nodes.Const(True))
        case _:
            return through("_hole", node)
    return node


def _joins_text(node: nodes.Expr) -> bool:
    if isinstance(node, nodes.Add):
        return _joins_text(node.left) or _joins_text(node.right)
    return isinstance(node, nodes.Const) and isinstance(node.value, str)


@pass_context
def printed(context: Context, value: Any, name: str) -> Any:
    names = context.parent
    if value is None and isinstance(names, _Names) and names.on_empty and name in names.scope["slots"]:
        names.on_empty(name)
    return value
