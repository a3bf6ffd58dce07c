"""Splits text into lower-case words, clitics and punctuation marks, close to how spaCy splits English."""

import re
from collections.abc import Iterator
from unicodedata import normalize

UNITS = "[kmc]?m|[km]?g|m?l|lbs?|oz|ft|mi|mph|[kmgt]b|min|h|x"

# `\w` leaves out combining marks, such as accents and the vowels of Indian scripts.
_LETTER = r"[\w\u0300-\u036f\u064b-\u065f\u0900-\u0963\u0981-\u0e3a\u0e47-\u0e4e]"
_CLITIC = r"(?:s|d|m|ll|re|ve)\b"
_TOKEN = re.compile(
    rf"""
      (?:https?://|www\.)\S*[\w/] | \b[\w.+-]{{1,64}}@\w[\w.-]*\w
    | \d+(?:[.,:]\d+)+                                              # 3.14  1,234  15:30
    | \d+(?=(?:[ap]m|{UNITS})\b)                                    # 5|pm
    | (?:[a-z]\.){{2,}}                                             # u.s.  a.m.
    | \b(?:can(?=not\b) | gon(?=na\b) | got(?=ta\b) | i(?=(?:m|ve)\b) | (?:wh|th)at(?=s\b) | you(?=re\b))
    | \b(?:ca|do|does|did|is|are|was|wo|could|would|should)(?=nt\b)
    | \w+?(?=n't\b) | n't\b | (?<=\w)'{_CLITIC}
    | {_LETTER}+(?:'(?!{_CLITIC}){_LETTER}+)*                       # o'clock
    | \.{{2,}}
    | \S
    """,
    re.VERBOSE | re.IGNORECASE,
)


def tokens(text: str) -> list[str]:
    return [word for word, _, _ in placed_tokens(text)]


def placed_tokens(text: str) -> Iterator[tuple[str, int, int]]:
    """Each token with its start and end in `text`."""
    # Phones type a curly apostrophe.
    return ((normalize("NFC", match[0].lower()), *match.span()) for match in _TOKEN.finditer(text.replace("’", "'")))
