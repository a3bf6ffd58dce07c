"""Prints a condition's tree as text that parses back to the same tree."""

from decimal import Decimal

from flowc.grammar import tree
from flowc.grammar.tree import Node


def print_condition(node: Node) -> str:
    match node:
        case tree.Constant():
            return print_constant(node.value)
        case tree.Special():
            return node.word
        case tree.Name():
            return ".".join(node.path)
        case tree.Hole():
            return f"{{{{ {node.expression} }}}}"
        case tree.Spliced():
            text = "".join(f"{{{{ {part} }}}}" if i % 2 else part for i, part in enumerate(node.parts))
            return text if node.into == "name" else _quoted(text)
        case tree.Members():
            return "{ " + " ".join(map(_atom, node.items)) + " }"
        case tree.Not():
            return f"not {_operand(node.operand)}"
        case tree.And():
            return " and ".join(map(_operand, node.operands))
        case tree.Or():
            return " or ".join(map(_operand, node.operands))
        case tree.Compare():
            return f"{_atom(node.left)} {node.operator} {_atom(node.right)}"
        case tree.Matches():
            pattern = _quoted(node.pattern) if isinstance(node.pattern, str) else _atom(node.pattern)
            return f"{_atom(node.subject)} matches {pattern}"


def print_constant(value: bool | float | str | None) -> str:
    if value is None:
        return "null"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str):
        return _quoted(value)
    # The language has no exponents.
    return format(Decimal(repr(value)), "f").removesuffix(".0")


def _quoted(text: str) -> str:
    return f"'{text}'" if '"' in text else f'"{text}"'


def _operand(node: Node) -> str:
    text = print_condition(node)
    return f"({text})" if isinstance(node, tree.And | tree.Or) else text


def _atom(node: Node) -> str:
    text = _operand(node)
    return f"({text})" if isinstance(node, tree.Not | tree.Compare | tree.Matches) else text
