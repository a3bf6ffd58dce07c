"""Tells a slip of the fingers from another word: `Irelnd` is Ireland, and `Iceland` is not."""

from collections import defaultdict
from collections.abc import Collection, Container
from functools import cache
from typing import Any

from flowc.compiler.model.locales import locale_of

SHORTEST_WORD = 5

_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS = {key: (row, column + row / 2) for row, keys in enumerate(_ROWS) for column, key in enumerate(keys)}
_VOWELS = frozenset("aeiouy")


class Speller:
    """`names` are those of the words that are written with a capital."""

    def __init__(self, words: Collection[str], names: Container[str], language: str) -> None:
        self._words = words
        self._names = names
        self._language = language
        self._alike: dict[tuple[str, int], list[str]] = defaultdict(list)
        for word in words:
            self._alike[word[0], len(word)].append(word)

    def correct(self, typed: str) -> str:
        """The one word that this is a slip for, or else itself."""
        if typed in self._words or len(typed) < SHORTEST_WORD - 1:
            return typed
        nearby = (each for more in (-1, 0, 1) for each in self._alike.get((typed[0], len(typed) + more), ()))
        meant = [each for each in nearby if _is_slip(typed, each, self._language, each in self._names)]
        return meant[0] if len(meant) == 1 else typed


def _is_slip(typed: str, meant: str, language: str, is_name: bool) -> bool:
    """One letter left out, added, swapped or missed by a key, where the result is no word of the language."""
    if len(meant) < SHORTEST_WORD or not (typed.isalpha() and meant.isalpha()):
        return False
    from rapidfuzz.distance import OSA  # Slow to import.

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

    locale = locale_of(language)
    countries = {name.casefold() for name in locale.territories.values()}
    return [countries, SpellChecker(locale.language)] if locale.language in SpellChecker.languages() else [countries]
