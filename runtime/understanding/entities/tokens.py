"""Turns a message into tokens that know their roles, with each spelled-out number as one token."""

import re
from collections.abc import Sequence
from fractions import Fraction

from flowc.runtime.understanding.entities.candidate import Candidate
from flowc.runtime.understanding.entities.lexicon import Lexicon, Token
from flowc.runtime.understanding.entities.spelled import spelled_numbers

_FRACTION = re.compile(r"([1-9])/([2-9]|10|16)")


def marked_tokens(text: str, words: list[Token], lexicon: Lexicon, addresses: Sequence[Candidate]) -> list[Token]:
    """Nothing inside an address has a role."""
    tokens = lexicon.mark(words)
    inside = {at for each in addresses for at in range(each.start, each.end)}
    for token in tokens:
        if token.start in inside:
            token.key, token.roles = "address", {}
        elif (match := _FRACTION.fullmatch(token.key)) and int(match[1]) < int(match[2]):
            token.roles = {"figure": True, "fraction": Fraction(token.key)}
    return _join_ordinals(_join_spelled(text, tokens, lexicon.language))


def _join_spelled(text: str, tokens: list[Token], language: str) -> list[Token]:
    # Large scales are left to `numbers.py`, which also knows `2 million` and `half a million`.
    def may_be_spelled(token: Token) -> bool:
        is_ours = token.has("vague", "fraction", "number", "ordinal", "plain") or token.roles.get("scale", 0) >= 1000
        return token.is_word and not is_ours

    words = [
        text[each.start : each.end].encode(errors="replace").decode() if may_be_spelled(each) else ","
        for each in tokens
    ]
    if not any(word != "," for word in words):
        return tokens
    for first, last, value, is_ordinal in reversed(list(spelled_numbers(words, language))):
        parts = tokens[first:last]
        roles = parts[0].roles if len(parts) == 1 else {}
        roles = roles | {"ordinal" if is_ordinal else "number": int(value) if value.denominator == 1 else value}
        tokens[first:last] = [Token(" ".join(each.key for each in parts), parts[0].start, parts[-1].end, roles)]
    return tokens


def _join_ordinals(tokens: list[Token]) -> list[Token]:
    """Makes one token of `3rd` and of `1er`."""
    joined: list[Token] = []
    for token in tokens:
        last = joined[-1] if joined else None
        if last and last.end == token.start and "ordinal_ending" in token.roles and re.fullmatch(r"\d{1,3}", last.key):
            joined[-1] = Token(last.key + token.key, last.start, token.end, {"ordinal": int(last.key)})
        else:
            joined.append(token)
    return joined
