"""Compiles a condition's tree into a closure."""

import re
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from flowc.grammar import operators, tree
from flowc.grammar.operators import UNDEFINED, ConditionError, follow
from flowc.grammar.tree import Node

Scope: TypeAlias = Mapping[str, Any]
Getter: TypeAlias = Callable[[Scope], Any]
HoleCompiler: TypeAlias = Callable[[str], Getter]


def _no_holes(expression: str) -> Getter:
    raise ConditionError(f"`{{{{ {expression} }}}}` needs a template engine")


def compile_condition(node: Node, compile_hole: HoleCompiler = _no_holes) -> Callable[[Scope], bool]:
    """A test of a scope such as `{"slots": {...}, "context": {...}}`. It may raise `ConditionError`."""
    value = _compile(node, compile_hole)
    return lambda scope: bool(value(scope))


def orders_null(node: Node, scope: Scope, compile_hole: HoleCompiler = _no_holes) -> bool:
    """Whether evaluating the condition gets as far as an ordering with null on one side."""
    match node:
        case tree.Compare(operator="<" | "<=" | ">" | ">="):
            return any(_compile(side, compile_hole)(scope) is None for side in (node.left, node.right))
        case tree.Not():
            return orders_null(node.operand, scope, compile_hole)
        case tree.And() | tree.Or():
            for operand in node.operands:
                if orders_null(operand, scope, compile_hole):
                    return True
                if bool(_compile(operand, compile_hole)(scope)) == isinstance(node, tree.Or):
                    break
    return False


def _compile(node: Node, hole: HoleCompiler) -> Getter:
    match node:
        case tree.Constant(value=constant):
            return lambda scope: constant
        case tree.Special():
            special = operators.EMPTY if node.word == "empty" else UNDEFINED
            return lambda scope: special
        case tree.Name():
            return _lookup(node.path)
        case tree.Hole():
            return hole(node.expression)
        case tree.Spliced(into="text"):
            return _splice(node.parts, hole, str)
        case tree.Spliced():
            return _spliced_name(node.parts, hole)
        case tree.Members():
            return _members(node, hole)
        case tree.Not():
            operand = _compile(node.operand, hole)
            return lambda scope: not operand(scope)
        case tree.And() | tree.Or():
            operands = [_compile(operand, hole) for operand in node.operands]
            combine = all if isinstance(node, tree.And) else any
            return lambda scope: combine(operand(scope) for operand in operands)
        case tree.Compare():
            return _comparison(node, hole)
        case tree.Matches():
            subject = _compile(node.subject, hole)
            parts = (node.pattern,) if isinstance(node.pattern, str) else node.pattern.parts
            pattern = _splice(parts, hole, lambda value: re.escape(str(value)))
            return lambda scope: operators.matches(subject(scope), pattern(scope))


def _lookup(path: tuple[str, ...]) -> Getter:
    if path[0] == "user" and len(path) > 1:
        # Assigning null deletes a user variable, so one that is not there reads as null.
        name, rest = path[1], path[2:]
        return lambda scope: follow(scope["user"].get(name), rest) if "user" in scope else UNDEFINED
    return lambda scope: follow(scope, path)


def _splice(parts: tuple[str, ...], hole: HoleCompiler, as_text: Callable[[Any], str]) -> Getter:
    filled = [(hole(expression), after) for expression, after in zip(parts[1::2], parts[2::2], strict=True)]
    return lambda scope: parts[0] + "".join(as_text(value(scope)) + after for value, after in filled)


def _spliced_name(parts: tuple[str, ...], hole: HoleCompiler) -> Getter:
    # Split at the author's dots first, so that a dot in a value cannot reach another field.
    segments: list[list[str]] = [[]]
    for index, part in enumerate(parts):
        first, *others = [part] if index % 2 else part.split(".")
        segments[-1].append(first)
        segments.extend([other] for other in others)
    getters = [_splice(tuple(segment), hole, str) for segment in segments]
    return lambda scope: _lookup(tuple(getter(scope) for getter in getters))(scope)


def _members(node: tree.Members, hole: HoleCompiler) -> Getter:
    def refuse(scope: Scope) -> None:
        raise ConditionError("a set holds only numbers, text, names, true, false and null")

    plain = tree.Constant | tree.Name | tree.Hole | tree.Spliced
    if not all(isinstance(item, plain) for item in node.items):
        return refuse
    items = [_compile(item, hole) for item in node.items]
    return lambda scope: operators.members([item(scope) for item in items])


def _comparison(node: tree.Compare, hole: HoleCompiler) -> Getter:
    left, right = _compile(node.left, hole), _compile(node.right, hole)
    compare = operators.COMPARISONS[node.operator]
    if node.operator != "contains":
        return lambda scope: compare(left(scope), right(scope))

    def contains(scope: Scope) -> bool:
        container = left(scope)
        return hasattr(container, "__contains__") and compare(container, right(scope))

    return contains
