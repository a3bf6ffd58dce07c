"""Splits text into lower-case words, clitics and punctuation marks, close to how spaCy splits English."""

import re
from collections.abc import Iterator

_TOKEN = re.compile(
    r"""
      \d+(?:[.,:]\d+)+              # 3.14  1,234  15:30
    | (?:[a-z]\.){2,}               # u.s.  a.m.
    | \b(?:can(?=not\b) | gon(?=na\b) | got(?=ta\b) | i(?=m\b))
    | \b(?:ca|do|does|did|is|are|was|wo|could|would|should)(?=nt\b)
    | \w+?(?=n't\b) | n't\b
    | (?<=\w)'(?:s|d|m|ll|re|ve)\b
    | \d+(?=[ap]m\b)
    | \w+(?:'(?!(?:s|d|m|ll|re|ve)\b)\w+)*   # o'clock
    | \.{2,}
    | \S
    """,
    re.VERBOSE | re.IGNORECASE,
)


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(_straighten(text).lower())


def placed_tokens(text: str) -> Iterator[tuple[str, int, int]]:
    """Each token with its start and end in `text`."""
    return ((match[0].lower(), *match.span()) for match in _TOKEN.finditer(_straighten(text)))


def _straighten(text: str) -> str:
    """Phones type a curly apostrophe."""
    return text.replace("’", "'")
