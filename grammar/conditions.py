"""Parses a condition into its tree."""

import re
import warnings
from copy import copy
from functools import cache, lru_cache
from typing import Any, cast

from lark import Lark, Token, Transformer, v_args
from lark.lexer import BasicLexer, LexerThread

from flowc.grammar import tree
from flowc.grammar.parsers import GrammarError, build_parser, parse
from flowc.grammar.tree import Node

MAX_CONDITION_LENGTH = 20_000
MAX_CONDITION_DEPTH = 100

_BARE_MOMENT = re.compile(r"\d{4}-\d\d-\d\d|\d\d?:\d\d")
_HOLE = re.compile(r"\{\{(.*?)\}\}")

# What people write out of habit from other languages, by the text at which parsing stops.
_HABITS = {
    "&": "write `and`",
    "|": "write `or`",
    "!": "write `not x`, or `x != y`",
    ",": 'separate the members of a set with spaces: `{"a" "b"}`',
    "[": 'there are no lists or indexes; a set is written `{"a" "b"}`',
    "in": 'turn it round: `{"a" "b"} contains slots.x`',
    "not": "put `not` first: `not slots.x contains y`",
    "(": "there are no function calls; a Jinja value can do it: `{{ slots.x|length }} > 1`",
    '"': "close the quotes; text has no escapes",
    "'": "close the quotes; text has no escapes",
    **dict.fromkeys("+-*/%", "there is no arithmetic; a Jinja value can do it: `{{ slots.x + 1 }} > 2`"),
    **dict.fromkeys("“”‘’`", "use straight quotes"),
}


@lru_cache(maxsize=4096)
def parse_condition(source: str) -> Node:
    """The tree of `source`; raises `GrammarError` if it is not a condition."""
    if len(source) > MAX_CONDITION_LENGTH:
        raise GrammarError(f"it is longer than {MAX_CONDITION_LENGTH:,} characters")
    try:
        node: Node = parse(_parser(), source)
    except GrammarError as error:
        if bare := next((e for e in _BARE_MOMENT.finditer(source) if e.start() < error.offset < e.end()), None):
            error.hint = f'put a date or a time in quotes: `"{bare[0].zfill(5)}"`'
        error.hint = error.hint or _HABITS.get(source[error.offset : error.offset + error.length])
        raise
    if isinstance(node, tree.Special) or node == tree.Members(()):
        raise GrammarError("it tests nothing", 0, len(source))
    if len(source) > MAX_CONDITION_DEPTH:
        _limit_depth(node)
    return node


def condition_tokens(source: str) -> list[Token]:
    """The tokens of a valid condition, with the comments and brackets that its tree forgets."""
    return list(LexerThread.from_text(_keeping_lexer(), source).lex(None))  # type: ignore[no-untyped-call]


def _limit_depth(node: Node) -> None:
    level = [node]
    for _ in range(MAX_CONDITION_DEPTH):
        level = [child for parent in level for child in tree.children(parent)]
        if not level:
            return
    raise GrammarError(f"it nests more than {MAX_CONDITION_DEPTH} levels deep")


@cache
def _keeping_lexer() -> BasicLexer:
    # `Lark.lex(dont_ignore=True)` would build this anew at each call.
    settings = copy(_parser().lexer_conf)
    settings.ignore = ()
    return BasicLexer(settings)


@cache
def _parser() -> Lark:
    # The basic lexer keeps keywords reserved everywhere, as pypred does.
    return build_parser("conditions", _TreeBuilder(), lexer="basic")


def _parts(text: str) -> tuple[str, ...]:
    return tuple(part.strip() if index % 2 else part for index, part in enumerate(_HOLE.split(text)))


@v_args(inline=True)
class _TreeBuilder(Transformer[Token, Any]):
    def both(self, left: Node, right: Node) -> Node:
        return tree.And((left, *right.operands) if isinstance(right, tree.And) else (left, right))

    def either(self, left: Node, right: Node) -> Node:
        return tree.Or((left, *right.operands) if isinstance(right, tree.Or) else (left, right))

    def negation(self, operand: Node) -> Node:
        return tree.Not(operand)

    def ordered(self, left: Node, operator: Token, right: Node) -> Node:
        return tree.Compare(cast(tree.Operator, str(operator)), left, right)

    def equal(self, left: Node, right: Node) -> Node:
        return tree.Compare("=", left, right)

    def unequal(self, left: Node, right: Node) -> Node:
        return tree.Compare("!=", left, right)

    def contains(self, left: Node, right: Node) -> Node:
        return tree.Compare("contains", left, right)

    def matches(self, subject: Node, token: Token) -> Node:
        pattern = token.strip("\"'")
        if len(parts := _parts(pattern)) > 1:
            return tree.Matches(subject, tree.Spliced("text", parts))
        try:
            with warnings.catch_warnings(action="ignore"):
                re.compile(pattern)
        except (re.error, OverflowError, RecursionError) as error:
            message = f"the regular expression is not valid: {error}"
            raise GrammarError(message, token.start_pos or 0, len(token)) from None
        return tree.Matches(subject, pattern)

    def special(self, word: Token) -> Node:
        return tree.Special("empty" if word.lower() == "empty" else "undefined")

    def members(self, *items: Node) -> Node:
        return tree.Members(items)

    def number(self, token: Token) -> Node:
        return tree.Constant(float(token))

    def text(self, token: Token) -> Node:
        parts = _parts(token[1:-1])
        return tree.Constant(parts[0]) if len(parts) == 1 else tree.Spliced("text", parts)

    def name(self, token: Token) -> Node:
        if "{" not in token:
            return tree.Name(tuple(token.split(".")))
        parts = _parts(token)
        return tree.Hole(parts[1]) if parts[::2] == ("", "") else tree.Spliced("name", parts)

    def true(self) -> Node:
        return tree.Constant(True)

    def false(self) -> Node:
        return tree.Constant(False)

    def null(self) -> Node:
        return tree.Constant(None)
