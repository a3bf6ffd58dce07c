"""Tells a slip of the fingers from another word: `Irelnd` is Ireland, and `Iceland` is not."""

from functools import cache
from typing import Any

from rapidfuzz.distance import OSA

from flowc.compiler.model.locales import locale_of
from flowc.runtime.understanding.entities.lexicon import fold

SHORTEST_WORD = 5

_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS = {key: (row, column + row / 2) for row, keys in enumerate(_ROWS) for column, key in enumerate(keys)}
_VOWELS = frozenset("aeiouy")


def is_slip(typed: str, meant: str, language: str, is_name: bool) -> bool:
    """One letter left out, added, swapped or missed by a key, where the result is no word of the language."""
    if len(meant) < SHORTEST_WORD or typed[0] != meant[0] or not (typed.isalpha() and meant.isalpha()):
        return False
    if OSA.distance(typed, meant, score_cutoff=1) != 1:
        return False
    changed = [pair for pair in zip(typed, meant, strict=False) if pair[0] != pair[1]]
    if len(typed) == len(meant) and len(changed) == 1:
        # Names that differ by one letter are many, and are in no dictionary: Genova and Geneva.
        is_misspelt = not is_name and _VOWELS.issuperset(changed[0])
        if not (is_misspelt or _are_neighbours(*changed[0])):
            return False
    return not any(typed in words for words in _known_words(language))


def _are_neighbours(one: str, other: str) -> bool:
    return (
        one in _KEYS and other in _KEYS and all(abs(a - b) <= 1 for a, b in zip(_KEYS[one], _KEYS[other], strict=True))
    )


@cache
def _known_words(language: str) -> list[Any]:
    """Loaded at the first near miss, since it takes a moment."""
    from spellchecker import SpellChecker

    countries = {fold(name) for name in locale_of(language).territories.values()}
    return [countries, SpellChecker(language)] if language in SpellChecker.languages() else [countries]
