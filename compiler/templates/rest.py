"""MaxBot's `rest` extension: the tags `GET`, `POST` and so on, which stand for `{% set rest = rest_call(...) %}`."""

import re
from collections.abc import Iterator
from typing import Any

from jinja2 import nodes, pass_context
from jinja2.ext import Extension
from jinja2.parser import Parser
from jinja2.runtime import Context

from flowc.compiler.templates.faults import TemplateFault

FUNCTION = "rest_call"
# The name in a scope of what makes the calls, and the argument by which a call tells it which one it is.
CALLER, CALL_NAME = "_rest", "_name"
METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE")

_PRIVATE_PARTS = re.compile(r"(?<=//)[^/]*@|[?#].*", re.DOTALL)


class RestTags(Extension):
    tags = set(METHODS)

    def parse(self, parser: Parser) -> nodes.Node:
        tag = next(parser.stream)
        arguments = [nodes.Keyword("method", nodes.Const(tag.value)), nodes.Keyword("url", parser.parse_expression())]
        while name := parser.stream.next_if("name"):
            arguments.append(nodes.Keyword(name.value, parser.parse_expression()))
        call = nodes.Call(nodes.Name(FUNCTION, "load"), [], arguments, None, None)
        return nodes.Assign(nodes.Name("rest", "store"), call).set_lineno(tag.lineno)


@pass_context
def rest_call(context: Context, /, **arguments: Any) -> Any:
    if CALLER not in context or CALL_NAME not in arguments:
        raise TemplateFault(f"`{FUNCTION}` works only where a reply calls it by that name")
    return context[CALLER](arguments.pop(CALL_NAME), arguments)


def calls_in(tree: nodes.Node) -> Iterator[nodes.Call]:
    return (
        each for each in tree.find_all(nodes.Call) if isinstance(each.node, nodes.Name) and each.node.name == FUNCTION
    )


def arguments_of(call: nodes.Call) -> dict[str, nodes.Expr]:
    return {each.key: each.value for each in call.kwargs}


def call_name(call: nodes.Call) -> str:
    """As an action, for stubs and reports: `POST shop://orders/{}/cancel`. It holds no query and no password."""
    given = arguments_of(call)
    method = _spelt(given["method"]).upper() if "method" in given else "POST" if "body" in given else "GET"
    service = f"{_spelt(given['service'])}://" if "service" in given else ""
    url = given.get("url") or given.get("path")
    return f"{method} {_PRIVATE_PARTS.sub('', service + (_spelt(url) if url else ''))}"


def _spelt(node: nodes.Node) -> str:
    """With `{}` for whatever is computed."""
    match node:
        case nodes.Const(value=value):
            return str(value)
        case nodes.Call(node=nodes.Getattr(attr="format", node=text)) | nodes.Mod(left=text):
            return _spelt(text)
        case nodes.Filter(name="_charged" | "format", node=nodes.Expr() as text):
            return _spelt(text)
        case nodes.Concat() | nodes.Add():
            return "".join(map(_spelt, node.iter_child_nodes()))
    return "{}"
