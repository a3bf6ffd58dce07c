"""Builds the Lark parsers and words their failures."""

from importlib.util import cache_from_source
from pathlib import Path
from typing import Any

from lark import Lark, Transformer, UnexpectedCharacters, UnexpectedInput, UnexpectedToken


class GrammarError(ValueError):
    """Text that is not in the language. `offset` and `length` place the problem in that text."""

    def __init__(self, message: str, offset: int = 0, length: int = 1, hint: str | None = None) -> None:
        super().__init__(message)
        self.offset = offset
        self.length = length
        self.hint = hint


def build_parser(name: str, transformer: Transformer[Any, Any], lexer: str = "contextual") -> Lark:
    """The tables take longer to make than a small project to check, so Lark keeps them with the bytecode."""
    grammar = Path(__file__).with_name(f"{name}.lark").read_text(encoding="utf-8")
    tables = Path(cache_from_source(__file__)).with_name(f"{name}.tables")
    return Lark(grammar, parser="lalr", lexer=lexer, transformer=transformer, cache=str(tables))


def parse(parser: Lark, source: str) -> Any:
    try:
        return parser.parse(source)
    except UnexpectedInput as error:
        if isinstance(error, UnexpectedCharacters):
            raise GrammarError(f"unexpected character {error.char!r}", error.pos_in_stream or 0) from None
        if isinstance(error, UnexpectedToken) and error.token.type != "$END":
            token = error.token
            raise GrammarError(f"unexpected `{token}`", token.start_pos or 0, len(token)) from None
        raise GrammarError("it ends too early", max(len(source.rstrip()) - 1, 0)) from None
