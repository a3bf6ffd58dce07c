"""Reads, without running it, the Python that builds a MaxBot bot: the message types that it adds, and the rest."""

import ast
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from flowc.compiler.diagnostics import Report
from flowc.compiler.frontends.maxbot.format import MESSAGE_TYPES
from flowc.compiler.model import Span
from flowc.compiler.model.settings import MessageField
from flowc.compiler.yaml.fields import Fields
from flowc.compiler.yaml.files import files_below, name_in
from flowc.compiler.yaml.places import read_file

_KINDS: dict[str, Any] = dict.fromkeys(("Float", "Decimal", "Number"), "float") | dict.fromkeys(
    ("Int", "Integer"), "int"
)
_KINDS |= dict.fromkeys(("Str", "String"), "text") | dict.fromkeys(("Bool", "Boolean"), "bool")
_HOOK = "a hook in `hooks.py` can do it, and can give templates values as `user` variables"
_NOT_RUN = {
    "before_turn": ("this function is not run, so templates lack what it puts in `ctx.scenario`", _HOOK),
    "after_turn": ("this function is not run", _HOOK),
    "middleware": ("this function is not run", _HOOK),
    **dict.fromkeys(
        ("template_filter", "template_global", "template_test"),
        ("templates cannot call this Python, so one that tries fails", "call it as a service, with `rest`"),
    ),
}


def read_message_types(
    root: Path, documents: list[Fields], report: Report
) -> tuple[tuple[str, ...], dict[str, dict[str, MessageField]]]:
    """The bot's own tags, and the fields of each type of message that it receives."""
    modules = list(_modules(root))
    classes = {node.name: node for _, tree in modules for node in ast.walk(tree) if isinstance(node, ast.ClassDef)}
    sent: dict[str, None] = {}
    received: dict[str, dict[str, MessageField]] = {}
    for file, node in ((file, node) for file, tree in modules for node in ast.walk(tree)):
        match node:
            case ast.Call(func=ast.Attribute(attr="add_command"), args=[_, ast.Constant(value=str(name))]):
                sent[name] = None
            case ast.Call(func=ast.Attribute(attr="add_message"), args=[schema, ast.Constant(value=str(name))]):
                received[name] = dict(_fields(classes.get(_last_name(schema))))
            case ast.Attribute(attr=name) if notice := _NOT_RUN.get(name.removeprefix("add_")):
                span = Span(file, node.lineno, node.col_offset + 1, node.lineno, node.col_offset + 1)
                report.warning("not-supported", notice[0], span, notice[1])
    for declared in filter(None, (each.child("message_types", MESSAGE_TYPES) for each in documents)):
        sent |= dict.fromkeys(declared.texts("sent"))
        received = {name: {} for name in declared.texts("received")} | received
    return tuple(sent), received


def _modules(root: Path) -> Iterator[tuple[str, ast.Module]]:
    for path in (each for each in files_below(root, frozenset({"tests"})) if each.suffix == ".py"):
        try:
            source = read_file(path)
            if any(word in source for word in (b"maxbot", b"marshmallow", b"builder")):
                with warnings.catch_warnings(action="ignore"):
                    tree = ast.parse(source)
                yield name_in(root, path), tree
        except (OSError, SyntaxError, ValueError, RecursionError):
            continue  # flowc never runs it, and a tag that it would have declared is reported where it is used.


def _fields(schema: ast.ClassDef | None) -> Iterator[tuple[str, MessageField]]:
    for statement in schema.body if schema else ():
        match statement:
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Call(func=kind, keywords=keywords)):
                required = any(each.arg == "required" and ast.unparse(each.value) == "True" for each in keywords)
                yield name, MessageField(_KINDS.get(_last_name(kind), "any"), required)


def _last_name(node: ast.expr) -> str:
    return ast.unparse(node).rpartition(".")[2]
