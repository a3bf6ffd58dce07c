"""Numbers in digits and in words."""

import re
from collections.abc import Iterator
from functools import cache
from operator import attrgetter

import text_to_num

from flowc.runtime.engine.state.parsed_message import EntityMatch
from flowc.runtime.understanding.entities.english_dates import english_moments
from flowc.runtime.understanding.text.tokens import UNITS

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*|\S")
_SPOKEN_LANGUAGES = frozenset({"de", "en", "es", "fr", "it", "nl", "pt"})
_DECIMAL_COMMA_LANGUAGES = (_SPOKEN_LANGUAGES - {"en"}) | {"cs", "da", "fi", "id", "no", "pl", "ru", "sv", "tr", "vi"}
_SCALES = (10**2, 10**3, 10**6, 10**9)
_SHORTHANDS = {"k": 10**3, " grand": 10**3, " lakh": 10**5, " lakhs": 10**5, " crore": 10**7, " dozen": 12}
_SHORTHAND = re.compile(rf"(?:{'|'.join(_SHORTHANDS)})\b", re.IGNORECASE | re.ASCII)
# Chinese and Japanese leave no space around a number.
_IN_A_WORD = r"[^\W\u3040-\u9fff]"
_AFTER_A_DIGIT = re.compile(r"(?<=\d )")
_START = attrgetter("start_char")


class _Word(text_to_num.Token):  # type: ignore[misc]
    def __init__(self, match: re.Match[str]) -> None:
        self.match = match

    def text(self) -> str:
        return self.match[0]

    def not_a_number_part(self) -> bool:
        return self.match[0].lower() == "ones"  # As in "the blue ones".


def find_numbers(text: str, language: str, now: float) -> list[EntityMatch]:
    """By position. Ordinals, and the parts of an English date or time, are not numbers."""
    found = _scaled(text, sorted([*_in_digits(text, language), *_in_words(text, language)], key=_START))
    if found and language == "en":
        moments = english_moments(text, now)
        taken = {index for each in moments for index in range(each.start_char, each.end_char)}
        return [each for each in found if each.start_char not in taken]
    return found


def _scaled(text: str, numbers: list[EntityMatch]) -> list[EntityMatch]:
    """Makes one number of `2 million`, and of `1.5k`."""
    found: list[EntityMatch] = []
    for number in numbers:
        start = number.start_char
        is_scale = number.value in _SCALES and number.literal.isalpha()
        if is_scale and found and found[-1].end_char == start - 1 and _AFTER_A_DIGIT.match(text, start):
            count = found.pop()
            value, literal = round(count.value * number.value), text[count.start_char : number.end_char]
            number = EntityMatch("number", value, literal, count.start_char, number.end_char)
        elif shorthand := _SHORTHAND.match(text, number.end_char):
            value, end = round(number.value * _SHORTHANDS[shorthand[0].lower()]), shorthand.end()
            number = EntityMatch("number", value, text[start:end], start, end)
        found.append(number)
    return found


@cache
def _digits(group: str, point: str) -> re.Pattern[str]:
    whole = rf"\d{{1,3}}(?:[{group}]\d{{3}}){{1,10}}|\d{{1,100}}"
    number = rf"(?:{whole})(?:[{point}]\d{{1,100}})?|[{point}]\d{{1,100}}"
    unit = rf"(?=(?:{UNITS}|k|usd|eur|gbp)?(?!{_IN_A_WORD}))"
    return re.compile(rf"(?<!{_IN_A_WORD})(?<!\d[.,:])[-+]?(?:{number})(?![.,:]\d){unit}", re.IGNORECASE)


def _in_digits(text: str, language: str) -> Iterator[EntityMatch]:
    group, point = ".," if language in _DECIMAL_COMMA_LANGUAGES else ",."
    for match in _digits(group, point).finditer(text):
        plain = match[0].replace(group, "").replace(point, ".")
        yield EntityMatch("number", float(plain) if "." in plain else int(plain), match[0], *match.span())


def _in_words(text: str, language: str) -> Iterator[EntityMatch]:
    if language not in _SPOKEN_LANGUAGES:
        return
    words = [_Word(match) for match in _WORD.finditer(text.encode(errors="replace").decode())]
    for number in text_to_num.find_numbers(words, language, threshold=0):
        if not number.is_ordinal:
            start, end = words[number.start].match.start(), words[number.end - 1].match.end()
            value = int(number.value) if number.value.is_integer() else number.value
            yield EntityMatch("number", value, text[start:end], start, end)
