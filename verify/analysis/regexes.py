"""Texts that match a regular expression, made by Hypothesis."""

import re
import string
from contextlib import suppress
from functools import lru_cache

from hypothesis import strategies as st
from hypothesis.errors import InvalidArgument, Unsatisfiable

from flowc.verify.sampling import for_examples

_PLAIN = string.ascii_letters + string.digits + string.punctuation + " "
_TRIES = 8


@lru_cache(maxsize=4096)
def texts_matching(pattern: str) -> tuple[str, ...]:
    """Up to two, in ASCII if possible. None if Python's `re` cannot read the pattern, or nothing matches it."""
    found: set[str] = set()
    for alphabet in (_PLAIN, st.characters(categories=("L", "N", "P", "S"), include_characters=" ")):
        with suppress(re.error, InvalidArgument, Unsatisfiable):
            for_examples(st.from_regex(pattern, fullmatch=True, alphabet=alphabet), found.add, _TRIES)
        if found:
            break
    return tuple(sorted(found, key=lambda text: (not text.strip(), len(text), not text.isalnum(), text))[:2])
