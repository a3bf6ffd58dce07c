"""English dates and times, by a short list of forms.

dateparser's search takes a hundred times longer, and finds dates in `10 years`, `a second` and `sat`.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from typing import Any, TypeAlias

from dateutil.relativedelta import relativedelta

from flowc.runtime.engine.state.parsed_message import EntityMatch

_Values: TypeAlias = dict[str, date | time]

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_NAMED_DAYS = {
    "day before yesterday": -2,
    "yesterday": -1,
    "today": 0,
    "tonight": 0,
    "tomorrow": 1,
    "day after tomorrow": 2,
}
_SHIFTS = {"last": -1, "this": 0, "next": 1}

_MONTH = (
    "(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    "|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
_WEEKDAY = (
    "(?P<weekday>(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|wed|thu|thurs?|fri"
    r"|(?:(?<=on )|(?<=this )|(?<=next ))(?:sat|sun)|(?:sat|sun)(?=,? (?:at )?\d))"  # Alone, these are other words.
)
_COUNT = rf"(?P<count>\d{{1,4}}|an?|{'|'.join(_COUNTS)})"
_UNIT = "(?P<unit>minute|hour|day|week|month|year)"
_NOT_A_TIME = r"(?!:\d| ?[ap]\.?m\b)"
_DAY = rf"(?:the )?(?P<day>\d\d?)(?:st|nd|rd|th)?{_NOT_A_TIME}"
_YEAR = r"(?:,? (?P<year>\d{4}))?"
_HOUR = rf"(?P<hour>\d\d?|{'|'.join(_COUNTS)})"
_HALF = r"(?:(?P<half>[ap])\.?m|(?:in the |at )(?P<part>morning|afternoon|evening|night))"


def _count(word: str) -> int:
    return int(word) if word.isdigit() else _COUNTS.index(word) + 1 if word in _COUNTS else 1


def _calendar_day(parts: dict[str, Any], now: datetime) -> _Values:
    day, month = int(parts["day"]), parts["month"]
    month = int(month) if month.isdigit() else _MONTHS.index(month[:3]) + 1
    if month > 12:
        day, month = month, day
    if year := parts["year"]:
        return {"date": date(int(year) + (2000 if len(year) == 2 else 0), month, day)}
    for year in range(now.year, now.year + 9):  # February 29 may be eight years away.
        with suppress(ValueError):
            if (coming := date(year, month, day)) >= now.date():
                return {"latent_date": coming}
    return {}


def _named_day(parts: dict[str, Any], now: datetime) -> _Values:
    return {"date": now.date() + timedelta(_NAMED_DAYS[parts["name"]])}


def _weekday(parts: dict[str, Any], now: datetime) -> _Values:
    ahead = (_WEEKDAYS.index(parts["weekday"][:3]) - now.weekday()) % 7
    days = {"last": ahead - 7, "this": ahead}.get(parts["shift"], ahead or 7)
    return {"latent_date": now.date() + timedelta(days)}


def _offset(parts: dict[str, Any], now: datetime) -> _Values:
    count = _SHIFTS[parts["shift"]] if "shift" in parts else _count(parts["count"]) * (-1 if "ago" in parts else 1)
    step: dict[str, Any] = {parts["unit"] + "s": count}
    moment = now + relativedelta(**step)
    return {"date": moment.date()} | ({"time": moment.time()} if parts["unit"] in ("minute", "hour") else {})


def _clock(parts: dict[str, Any], now: datetime) -> _Values:
    hour, part = _count(parts["hour"]), parts.get("part")
    if parts.get("half") or part:
        early = parts["half"] == "a" or part == "morning" or (part == "night" and hour % 12 < 5)
        hour = hour if hour > 12 else hour % 12 + (0 if early else 12)
    return {"time": time(hour, int(parts.get("minute") or 0), int(parts.get("second") or 0))}


def _named_time(parts: dict[str, Any], now: datetime) -> _Values:
    return {"time": time(0 if parts["name"] == "midnight" else 12)}


# Where two forms overlap, the earlier one wins.
_FORMS: list[tuple[str, Callable[[dict[str, Any], datetime], _Values]]] = [
    (r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)", _calendar_day),
    (r"(?P<month>\d\d?)[-/](?P<day>\d\d?)[-/](?P<year>\d{4}|\d\d)", _calendar_day),
    (r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4})", _calendar_day),
    (rf"(?:{_WEEKDAY},? )?{_MONTH}\.? {_DAY}{_YEAR}", _calendar_day),
    (rf"(?:{_WEEKDAY},? )?{_DAY} (?:of )?{_MONTH}(?! (?:i|we)\b){_YEAR}", _calendar_day),
    (rf"(?P<name>{'|'.join(_NAMED_DAYS)})", _named_day),
    (rf"(?:(?P<shift>last|this|next) )?{_WEEKDAY}", _weekday),
    (r"(?P<shift>last|this|next) (?P<unit>week|month|year)", _offset),
    (rf"in {_COUNT} {_UNIT}s?", _offset),
    (rf"{_COUNT} {_UNIT}s? from now", _offset),
    (rf"{_COUNT} {_UNIT}s? (?P<ago>ago)", _offset),
    (rf"{_HOUR}(?:[:.](?P<minute>\d\d)(?::(?P<second>\d\d))?)?(?: o'?clock)? ?{_HALF}", _clock),
    (r"(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d))?", _clock),
    (rf"{_HOUR} o'?clock", _clock),
    (r"(?:12 )?(?P<name>noon|midday|midnight)", _named_time),
]
_PATTERNS = [(re.compile(rf"\b(?<!\d[.:/])(?<!c')(?:(?:on|at) )?(?:{form})\b"), read) for form, read in _FORMS]
# Every form holds one of these, and most messages hold none.
_SIGN = re.compile(
    r"\d|day|to[mn]|noon|night|week|year|hour|minute|clock|mon|tue|wed|thu|fri|sat|sun|[ap]\.?m\b|in the"
)
_ISO_SEPARATOR = re.compile(r"t(?<=\dt)(?=\d\d:)")
_LOWER_CASE = str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWXYZ’\u00a0\u202f", "abcdefghijklmnopqrstuvwxyz'  ")


def english_moments(text: str, now: float) -> list[EntityMatch]:
    """By position."""
    # Unlike `lower`, this keeps every character in its place.
    lowered = _ISO_SEPARATOR.sub(" ", text.translate(_LOWER_CASE))
    if not _SIGN.search(lowered):
        return []
    return sorted(_find(text, lowered, datetime.fromtimestamp(int(now), UTC)), key=lambda each: each.start_char)


def _find(text: str, lowered: str, now: datetime) -> Iterator[EntityMatch]:
    taken: set[int] = set()
    for pattern, read in _PATTERNS:
        for match in pattern.finditer(lowered):
            start, end = match.span()
            if not taken.isdisjoint(range(start, end)):
                continue
            try:
                values = read(match.groupdict(), now)
            except (ValueError, OverflowError):  # Such as February 30, or 25:00.
                continue
            taken.update(range(start, end))
            for name, value in values.items():
                yield EntityMatch(name, value.isoformat(), text[start:end], start, end)
