"""Prints the value of a `money` slot for a locale."""

import unicodedata
from typing import Any

from flowc.compiler.model import Slot
from flowc.compiler.model.locales import decimals_of, locale_of


def shown(slot: Slot | None, value: Any, language: str, before: str = "", after: str = "") -> Any:
    """Any other value comes back as it is. `before` and `after` are the author's text around it.

    The currency is left out where that text names one, and the amount is a plain number inside a URL.
    """
    if slot is None or slot.currency is None or type(value) not in (int, float):
        return value
    from babel.numbers import format_currency, format_decimal  # Slow to import.

    locale, decimals = locale_of(language), decimals_of(slot.currency)
    if "://" in before.rpartition(" ")[2]:
        return f"{value:.{decimals}f}"
    if not _names_currency(before, after, slot.currency, language):
        return format_currency(value, slot.currency, locale=locale)
    whole = locale.decimal_formats[None].pattern.partition(".")[0]
    return format_decimal(value, f"{whole}.{'0' * decimals}".rstrip("."), locale)


def _names_currency(before: str, after: str, currency: str, language: str) -> bool:
    from babel.numbers import get_currency_name, get_currency_symbol

    if any(unicodedata.category(sign) == "Sc" for sign in before.rstrip(" \xa0")[-1:] + after.lstrip(" \xa0")[:1]):
        return True
    locale = locale_of(language)
    names = " ".join(
        [
            currency,
            get_currency_symbol(currency, locale),
            *(get_currency_name(currency, count, locale) for count in (1, 2)),
        ]
    )
    known = {word.rstrip(".") for word in names.lower().replace("-", " ").split()} - {"us", "de"}
    return any(word.lower().rstrip(".,;:!?)") in known for word in (*before.split()[-1:], *after.split()[:1]))
