"""Reads digits with their separators, as a locale writes them."""

import re
from fractions import Fraction

from babel import Locale
from babel.numbers import get_decimal_symbol, get_group_symbol

MAX_DIGITS = 100

_GROUPED = re.compile(r"[1-9]\d{0,2}(?:_\d{3})+|[1-9]\d?(?:_\d\d)+_\d{3}")  # The second is the Indian way.


def read_figure(figure: str, locale: Locale, is_money: bool = False) -> Fraction | None:
    """None if it is no number, or may be either of two."""
    if len(figure) > MAX_DIGITS:
        return None
    if figure.isdecimal():
        return Fraction(int(figure))
    marks, groups = re.findall(r"\D", figure), re.split(r"\D", figure)
    if not set(marks) <= set(".,' "):
        return None
    has_point = marks[-1] in ".," and marks.count(marks[-1]) == 1
    if len(marks) == 1:
        is_point = _is_point(marks[0], groups[0], groups[1], locale, is_money)
        if is_point is None:
            return None
        has_point = is_point
    elif has_point and len(groups[-1]) == 3 and marks[-1] != get_decimal_symbol(locale):
        return None
    whole, decimals = (groups[:-1], groups[-1]) if has_point else (groups, "0")
    if len(whole) > 1 and (len(set(marks[: len(whole) - 1])) > 1 or not _GROUPED.fullmatch("_".join(whole))):
        return None
    return Fraction(f"0{''.join(whole)}.{decimals}")


def _is_point(mark: str, before: str, after: str, locale: Locale, is_money: bool) -> bool | None:
    """Whether a lone mark begins the decimals, or None if that cannot be told."""
    point, group = get_decimal_symbol(locale), get_group_symbol(locale)
    if mark == "'":
        return False
    if mark == " ":  # Where commas group, `2 500` may be two numbers.
        return False if group != "," or after[0] == "0" else None
    if not _GROUPED.fullmatch(f"{before}_{after}"):
        return None if mark == group == "," else True
    if mark == group:
        return False
    # Someone who writes `7,000` where the comma is the point has most likely grouped as another region does.
    return True if mark == point and not is_money and after[-1] != "0" else None
