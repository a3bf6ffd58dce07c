"""Numbers in words: by text2num in the languages that it has, and else by Unicode's rules for spelling them out."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cache
from importlib.util import find_spec

_TEXT2NUM_LANGUAGES = frozenset({"da", "de", "en", "es", "fr", "it", "nl", "pt"})
# Korean numerals are syllables of many other words.
_UNSPELLED_LANGUAGES = frozenset({"ko"})


@cache
def _has_text2num(language: str) -> bool:
    return language in _TEXT2NUM_LANGUAGES and find_spec("text_to_num") is not None


def number_words(language: str) -> Iterator[tuple[str, str, int]]:
    """With their roles and values: the words for minus, for numbers below 100 and for the hundreds."""
    if _has_text2num(language) or language in _UNSPELLED_LANGUAGES:
        return
    from unicode_rbnf import RbnfEngine
    from unicode_rbnf.engine import NoRuleForNumberError

    if language in RbnfEngine.get_supported_languages():
        engine = RbnfEngine.for_language(language)
        for value in (*range(100), *range(100, 1000, 100)):
            for words in engine.format_number(value).text_by_ruleset.values():
                yield words.replace("\u00ad", ""), "number", value
        two, _, hundred = engine.format_number(200).text.partition(" ")
        if hundred and two == engine.format_number(2).text:
            yield hundred, "scale", 100  # For `fifteen hundred`.
        yield from ((word, "article", 1) for word in engine.format_number(1).text_by_ruleset.values())
        with suppress(NoRuleForNumberError):
            yield engine.format_number(-5).text.replace(engine.format_number(5).text, ""), "minus", 1


class _Word:
    """text2num's `Token` protocol."""

    def __init__(self, text: str) -> None:
        self._text = text

    def text(self) -> str:
        return self._text

    def nt_separated(self, previous: object) -> bool:
        return False

    def not_a_number_part(self) -> bool:
        return False


def spelled_numbers(words: Sequence[str], language: str) -> Iterator[tuple[int, int, Fraction, bool]]:
    """The start and end of each among `words`, its value, and whether it is an ordinal."""
    if _has_text2num(language):
        from text_to_num import find_numbers

        for each in find_numbers([_Word(word) for word in words], language, threshold=0):
            yield each.start, each.end, Fraction(str(each.value)), each.is_ordinal
