"""The parts that words play in numbers, dates and choices, and the tokens of a message marked with them.

Scale words and currencies come from Babel, and the calendar's words from dateparser. `words/` adds the rest.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

import yaml
from babel import Locale
from msgspec import Struct

from flowc.compiler.model.locales import currency_of, locale_of
from flowc.runtime.understanding.entities.spelled import number_words
from flowc.runtime.understanding.entities.spelling import Speller

Roles: TypeAlias = dict[str, Any]
_Entry: TypeAlias = tuple[str, str, Any]  # A phrase, its role and its value.

# These scripts leave no space between words, or none before an ending, so each character is a token.
UNSPACED = "\u0e01-\u0e4e\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
# `\w` leaves out the marks that many scripts write their vowels with.
LETTER = rf"(?:[^\W\d_{UNSPACED}¼-¾⅐-⅞]|[\u0300-\u036f\u064b-\u065f\u0900-\u0963\u0981-\u09e3\u0a01-\u0dff])"
_TOKEN = re.compile(
    rf"""
      (?<![\d-])\d{{1,4}}-\d\d?-\d{{1,4}}(?![\d-])
    | (?<![\d.,])\d{{1,3}}(?:[ ]\d{{3}}(?!\d))+(?:[.,]\d+)?
    | (?:(?<![\w.,])\.)?\d+(?:[.,:/'’`´٫٬，．：\u00a0\u2009\u202f]\d+)*
    | {LETTER}+
    | (?<!{LETTER})[-'’"] | [-'’"](?!{LETTER}) | [^\s'’"_-]
    """,
    re.VERBOSE,
)
_ACCENTS = re.compile("[\u0300-\u036f\u064b-\u065f]")
_DIGIT = re.compile(r"[^\D0-9]")
_SIGNS = str.maketrans("‒−–‐‑’`´٫٬⁄ı", "-----'''.'/i")
_FOLDER = Path(__file__).with_name("words")
_MONTHS = "january february march april may june july august september october november december"
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"
_UNITS = ("minute", "hour", "day", "week", "month", "year")
_RELATIVE = re.compile(r"(in )?(\d) (day|week|month|year)( ago)?")
_LONGEST_ABBREVIATION = 3
_NUMERALS = {"scale", "number", "numeral", "minus"}


class Token(Struct):
    """`key` is the folded text. A phrase of the lexicon is one token."""

    key: str
    start: int
    end: int
    roles: Roles

    def has(self, *roles: str) -> bool:
        return not self.roles.keys().isdisjoint(roles)

    @property
    def is_figure(self) -> bool:
        return "figure" in self.roles

    @property
    def is_word(self) -> bool:
        return self.key[0].isalpha()


def fold(text: str, keep_accents: bool = False) -> str:
    """Lower case, with ASCII digits and signs, and no accents."""
    if text.isascii():
        return text.lower()
    text = unicodedata.normalize("NFKD", text.translate(_SIGNS).casefold()).translate(_SIGNS)
    text = _DIGIT.sub(lambda digit: str(int(digit[0])), text)
    return unicodedata.normalize("NFC", text if keep_accents else _ACCENTS.sub("", text)) or " "


class Lexicon:
    """`is_listed` says whether `words/` knows the language. If not, any unknown word may belong to a value."""

    def __init__(self, code: str) -> None:
        self.locale = locale_of(code)
        self.language = self.locale.language
        path = _FOLDER / f"{self.language}.yml"
        self.is_listed = path.exists()
        self._keep_accents = self.language == "vi"  # They tell `sáu`, six, from `sau`, after.
        self._phrases: dict[tuple[str, ...], Roles] = defaultdict(dict)
        self._add(_scales(self.locale), _currencies(self.locale), _calendar(self.language))
        self._add(number_words(self.language))
        own = list(_listed(path)) if self.is_listed else []
        # The Italian `e` is no exponent, and the German `am` no half of the day.
        claimed = {phrase for phrase, role, _ in own if role in ("and", "plain", "skip")}
        self._add((each for each in _listed(_FOLDER / "any.yml") if each[0] not in claimed), own)
        self._phrases = {keys: roles for keys, roles in self._phrases.items() if "split" not in roles}
        self._longest: dict[str, int] = {}
        for keys, roles in self._phrases.items():
            self._longest[keys[0]] = max(len(keys), self._longest.get(keys[0], 0))
            if "other" in roles:
                self._phrases[keys] = {role: roles[role] for role in roles.keys() & {"filler", "negation"}}
        numerals = {keys[0] for keys, roles in self._phrases.items() if len(keys) == 1 and roles.keys() & _NUMERALS}
        self.numerals = Speller(numerals, (), code)

    def _add(self, *sources: Iterable[_Entry]) -> None:
        for phrase, role, value in (entry for source in sources for entry in source):
            if keys := tuple(token.key for token in self.split(phrase)):
                self._phrases[keys][role] = value

    def split(self, text: str) -> list[Token]:
        """Words, figures and signs, with no roles. A hyphen or an apostrophe inside a word counts as a space."""
        return [Token(fold(each[0], self._keep_accents), *each.span(), {}) for each in _TOKEN.finditer(text)]

    def roles(self, *keys: str) -> Roles:
        return self._phrases.get(keys) or {}

    def mark(self, words: list[Token]) -> list[Token]:
        """Joins the longest phrases, and gives each token its roles."""
        keys, tokens, at = tuple(word.key for word in words), [], 0
        while at < len(words):
            length = min(self._longest.get(keys[at], 1), len(words) - at)
            while length > 1 and keys[at : at + length] not in self._phrases:
                length -= 1
            phrase = keys[at : at + length]
            roles = {"figure": True} if length == 1 and phrase[0][-1].isdecimal() else self.roles(*phrase)
            tokens.append(Token(" ".join(phrase), words[at].start, words[at + length - 1].end, roles))
            at += length
        return tokens


@cache
def load_lexicon(code: str) -> Lexicon:
    return Lexicon(code)


def _listed(path: Path) -> Iterator[_Entry]:
    """A role has phrases, or values that have phrases."""
    for role, listed in yaml.load(path.read_bytes(), yaml.CBaseLoader).items():
        for value, phrases in listed.items() if isinstance(listed, dict) else [("1", listed)]:
            yield from ((phrase, role, _meaning(value)) for phrase in phrases.split(", "))


def _meaning(value: str) -> Any:
    """`3`, `1/2`, `1 week` or a name."""
    count, _, unit = value.partition(" ")
    if unit:
        return int(count), unit
    return Fraction(value) if "/" in value else int(value) if value[-1].isdigit() else value


def _scales(locale: Locale) -> Iterator[_Entry]:
    """From patterns such as `00 Millionen`. One Latin letter may as well be a unit, so `words/` decides on those."""
    for by_plural in locale.compact_decimal_formats.values():
        for magnitude, pattern in (each for patterns in by_plural.values() for each in patterns.items()):
            text = pattern.pattern.partition(";")[0]
            word = re.sub(r"[0'.\u200f]", "", text).strip()
            if "0" in text and word and not (len(word) == 1 and word.isascii()):
                yield word, "scale", int(magnitude) // 10 ** (text.count("0") - 1)


def _currencies(locale: Locale) -> Iterator[_Entry]:
    if code := currency_of(locale):
        yield code, "currency", code
        yield from ((name, "currency", code) for name in [locale.currencies.get(code)] if name)


def _calendar(language: str) -> Iterator[_Entry]:
    if language == "en":  # Its words are all listed, which spares the import.
        return
    from dateparser.languages.loader import default_loader

    try:
        info = default_loader.get_locale({"no": "nb"}.get(language, language)).info
    except ValueError:
        return
    for role, names, first in (("month", _MONTHS, 1), ("weekday", _WEEKDAYS, 0)):
        for value, name in enumerate(names.split(), first):
            for phrase in info.get(name, ()):
                yield phrase, role, value
                if (
                    role == "weekday"
                    and len(phrase) <= _LONGEST_ABBREVIATION
                    and not re.match(f"[{UNSPACED}].", phrase)
                ):
                    yield phrase, "weak", True
    yield from (
        (phrase, "unit", unit) for unit in _UNITS for phrase in info.get(unit, ()) if phrase[1:] or phrase > "ѿ"
    )
    yield from ((phrase, role, True) for role in ("in", "ago") for phrase in info.get(role, ()))
    for meaning, phrases in info.get("relative-type", {}).items():
        if match := _RELATIVE.fullmatch(meaning):
            count = int(match[2]) * (1 if match[1] else -1)
            role, meant = ("day", count) if match[3] == "day" else ("period", (count, match[3]))
            yield from ((phrase, role, meant) for phrase in phrases)
