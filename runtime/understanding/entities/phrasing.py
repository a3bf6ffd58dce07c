"""The letters that the forms of dates and times are written in, and the tokens that a form has matched."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from typing import Any, TypeAlias

from msgspec import Struct

from flowc.runtime.understanding.entities.candidate import Candidate, Doubt, Kind
from flowc.runtime.understanding.entities.lexicon import Lexicon, Token

# The first role that a token has decides. Any other word is `_`, and any other sign a space.
_SYMBOLS = {
    "vague_time": "V",  # weekend, every, end
    "zone": "Z",
    "day": "R",  # tomorrow
    "period": "Q",  # next week
    "named_time": "T",  # noon
    "meridiem": "A",  # pm
    "part": "P",  # evening
    "clock": "K",  # o'clock
    "unit": "U",  # week
    "month": "M",
    "weekday": "W",
    "shift": "S",  # next
    "now": "n",
    "half": "h",
    "quarter": "q",
    "article": "1",
    "ordinal": "O",
    "number": "N",
    "at": "@",
    "in": "i",
    "ago": "g",
    "past": "p",
    "after": "e",
    "before": "b",
    "short_of": "m",  # The `menos` of `ocho menos cuarto`.
    "from": "f",
    "to": "t",
    "and": "&",
    "or": "r",
}
_FIGURES = {
    "N": re.compile(r"\d{1,3}"),
    "Y": re.compile(r"(?:19|20|21)\d\d"),
    "D": re.compile(r"\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2(?:\d\d|\d{4})"),
    "C": re.compile(r"\d\d?:\d\d(?::\d\d)?"),
    "c": re.compile(r"\d\d?\.\d\d"),  # A time, or a day and a month.
    "d": re.compile(r"\d\d?[/.]\d\d?"),
}


class Unclear(Exception):
    """The words contradict one another, or can be read in two ways."""


def symbol_of(text: str, tokens: Sequence[Token], at: int) -> str:
    token = tokens[at]
    if token.is_figure and token.end - token.start >= len(token.key):  # Not `½`.
        if token.key.count(":") and text.endswith("+", 0, token.start):
            return "Z"
        symbol = next((symbol for symbol, pattern in _FIGURES.items() if pattern.fullmatch(token.key)), " ")
        is_counted = any(each.has("currency", "percent", "scale") for each in tokens[at + 1 : at + 2])
        return " " if is_counted or (at and tokens[at - 1].has("currency")) else symbol
    if token.key in ("-", ".", "+", "'"):
        return token.key
    if at and tokens[at - 1].has("figure", "number", "quarter"):
        if token.has("past"):
            return "p"  # The Dutch `over` also means `in`.
        if token.has("oh"):
            return "V"  # `seven oh five`
    symbol = next((symbol for role, symbol in _SYMBOLS.items() if role in token.roles), "_" if token.is_word else " ")
    if symbol == "M" and token.has("number") and not (at and tokens[at - 1].has("figure", "number", "ordinal")):
        return "N"  # The French `sept`.
    if symbol == "f" and (text.endswith(", ", 0, token.start) or (at > 2 and tokens[at - 3].has("lasting"))):
        return "_"  # `for 3 days from Friday` begins on Friday.
    if (
        symbol == "U"
        and token.roles["unit"] == "day"
        and text.startswith((" on ", ", "), token.end)
        and not _is_counted(tokens, at)
    ):
        return "_"  # `the day on the 11th`
    if symbol == "A" and not (at and tokens[at - 1].has("figure", "number", "clock")):
        return "_"  # As in `I am`.
    return " " if symbol == "N" and not isinstance(token.roles["number"], int) else symbol


def _is_counted(tokens: Sequence[Token], at: int) -> bool:
    return at > 0 and tokens[at - 1].has("figure", "number", "article")


class Phrase(Struct, frozen=True):
    """`tokens[first:last]` of a message, which has one of `symbols` for each token."""

    text: str
    tokens: Sequence[Token]
    symbols: str
    lexicon: Lexicon
    now: datetime
    order: str | None
    first: int = 0
    last: int = 0

    def part(self, first: int, last: int) -> Phrase:
        return Phrase(self.text, self.tokens, self.symbols, self.lexicon, self.now, self.order, first, last)

    @property
    def shape(self) -> str:
        return self.symbols[self.first : self.last]

    def all(self, symbols: str) -> list[Token]:
        return [self.tokens[at] for at in range(self.first, self.last) if self.symbols[at] in symbols]

    def role(self, name: str, default: Any = None) -> Any:
        """The value of the first token that has this role."""
        symbol = _SYMBOLS[name]
        return next((each.roles[name] for each in self.all(symbol)), default)

    def numbers(self, symbols: str = "NO1") -> list[int]:
        tokens = self.all(symbols)
        return [
            int(each.key) if each.is_figure else int(each.roles.get("ordinal") or each.roles.get("number", 1))
            for each in tokens
        ]

    def candidate(self, kind: Kind, value: Any, doubt: Doubt | None = None, latent: bool = False) -> Candidate:
        first = self.first + (self.shape[0] == "@")
        return Candidate(kind, self.tokens[first].start, self.tokens[self.last - 1].end, value, doubt, latent=latent)


# A form that yields nothing leaves its tokens to later ones.
Form: TypeAlias = tuple[re.Pattern[str], Callable[[Phrase], Iterable[Candidate]]]
