"""What a language code says of numbers and money, by Babel, which is imported when first needed."""

from __future__ import annotations

from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale


@cache
def locale_of(code: str) -> Locale:
    """For a code such as `pt-BR`. An unknown region gives the language, and an unknown language English."""
    from babel import Locale, UnknownLocaleError

    name = code.replace("-", "_")
    for each in (name, name.partition("_")[0]):
        with suppress(ValueError, UnknownLocaleError):
            return Locale.parse(each)
    return Locale("en")


@cache
def currency_of(locale: Locale) -> str | None:
    """That of the locale's region, or else of the region where its language is most used."""
    from babel.core import get_global, parse_locale
    from babel.numbers import get_territory_currencies

    region = locale.territory or parse_locale(get_global("likely_subtags").get(locale.language, "en"))[1]
    return next(iter(get_territory_currencies(region or "")), None)


@cache
def decimals_of(currency: str) -> int:
    from babel.numbers import get_currency_precision

    return get_currency_precision(currency)
