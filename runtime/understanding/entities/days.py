"""The forms of a date. `phrasing.py` explains their letters."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from typing import Any

from dateutil.relativedelta import relativedelta

from flowc.runtime.understanding.entities.candidate import Candidate
from flowc.runtime.understanding.entities.phrasing import Form, Phrase, Unclear

_YEARS_AHEAD = 20  # How far ahead a year of two digits may lie.


def _found(phrase: Phrase, day: date, latent: bool = False, is_sure: bool = True) -> Candidate:
    """A weekday that is named with the day has to be its own."""
    if phrase.role("weekday", day.weekday()) != day.weekday():
        raise Unclear
    return phrase.candidate("date", day.isoformat(), None if is_sure else "ambiguous", latent)


def _step(count: int, unit: str) -> relativedelta:
    step: dict[str, Any] = {"weeks": 2 * count} if unit == "fortnight" else {f"{unit}s": count}
    return relativedelta(**step)


def _period(phrase: Phrase) -> tuple[int, str] | None:
    """Such as (1, "week") for `next week`."""
    if "S" in phrase.shape and "U" in phrase.shape:
        return phrase.role("shift"), phrase.all("U")[-1].roles["unit"]
    period: tuple[int, str] | None = phrase.role("period")
    return period


def _coming(today: date, month: int, day: int) -> date:
    for year in range(today.year, today.year + 9):  # February 29 may be eight years away.
        with suppress(ValueError):
            if (found := date(year, month, day)) >= today:
                return found
    raise ValueError


def _in_figures(phrase: Phrase) -> Iterator[Candidate]:
    token, today, locale = phrase.all("Ddc")[0], phrase.now.date(), phrase.lexicon.locale
    fields = re.split(r"\D", token.key)
    if len(fields[0]) == 4:
        yield _found(phrase, date(*map(int, fields)))
        return
    order = phrase.order or "".join(dict.fromkeys(re.findall("[DMY]", locale.date_formats["short"].pattern.upper())))
    # English with no region is written both ways, and with full stops nearly always day first.
    is_open = not phrase.order and locale.language == "en" and not locale.territory
    is_day_first = order.index("D") < order.index("M") or (is_open and "." in token.key)
    day, month = map(int, fields[:2] if is_day_first else fields[1::-1])
    if month > 12 and not phrase.order:
        day, month = month, day
    is_sure = not is_open or day > 12 or day == month or "." in token.key
    if len(fields) == 2:
        yield _found(phrase, _coming(today, month, day), True, is_sure)
        return
    year = int(fields[2])
    if year < 100:
        is_sure = is_sure and order[0] != "Y"
        year += 2000 if year + 2000 <= today.year + _YEARS_AHEAD else 1900
    yield _found(phrase, date(year, month, day), is_sure=is_sure)


def _day_and_month_in_figures(phrase: Phrase) -> Iterator[Candidate]:
    """`5/8` and `5.8.` may be dates, but `5.8` is a number."""
    if "/" in phrase.all("dc")[0].key or (phrase.shape.endswith(".") and phrase.lexicon.language != "en"):
        with suppress(ValueError):
            yield from _in_figures(phrase)


def _with_month(phrase: Phrase) -> Iterator[Candidate]:
    month, today = phrase.all("M")[0], phrase.now.date()
    is_verb = any(each.has("after_verb") for each in phrase.tokens[phrase.last : phrase.last + 1])
    if is_verb and month.has("weak") and phrase.shape.endswith("M"):
        return  # `2 may be enough`
    day, *more = phrase.numbers("NO1")
    period = _period(phrase)
    if more or (period[1] != "year" if period else phrase.role("shift", 0) not in (0, 1)):
        raise Unclear
    if years := phrase.numbers("Y") or ([today.year + period[0]] if period else []):
        yield _found(phrase, date(years[0], month.roles["month"], day))
    else:
        yield _found(phrase, _coming(today, month.roles["month"], day), latent=True)


def _weekday_of_month(phrase: Phrase) -> Iterator[Candidate]:
    """`the first Monday of May` and `the last Friday of next month`."""
    today, rest = phrase.now.date(), phrase.part(phrase.first + 2, phrase.last)
    place, period = phrase.numbers("O")[0] if phrase.shape[0] == "O" else phrase.role("shift"), _period(rest)
    if (phrase.shape[0] == "S" and place != -1) or (period and period[1] != "month") or not rest.all("MQS"):
        raise Unclear
    month = today.replace(day=1) + _step(*period) if period else _coming(today.replace(day=1), rest.role("month"), 1)
    month = month.replace(year=(rest.numbers("Y") or [month.year])[0])
    days = [month + timedelta(offset) for offset in range(31)]
    days = [each for each in days if each.month == month.month and each.weekday() == phrase.role("weekday")]
    if place > len(days):
        raise Unclear
    yield _found(phrase, days[place - 1 if place > 0 else -1], latent=not period and not rest.all("Y"))


def _day_of_month(phrase: Phrase) -> Iterator[Candidate]:
    """`the 19th`, `Friday the 19th` and `the 21st of next month`."""
    today, day, period = phrase.now.date(), phrase.numbers()[0], _period(phrase)
    if period:
        if period[1] == "month":
            yield _found(phrase, (today.replace(day=1) + _step(*period)).replace(day=day))
        return
    following = phrase.symbols[phrase.last : phrase.last + 3]
    if phrase.shape == "O":
        token = phrase.tokens[phrase.first]
        is_counting = following.startswith(("_", "1", "N", "U")) and not phrase.tokens[phrase.last].has("filler")
        if not token.key[0].isdigit() and (day < 4 or is_counting):
            return
        if is_counting and not re.search(r"(?i)\bthe $", phrase.text[max(token.start - 5, 0) : token.start]):
            return
    if following.startswith("_") and phrase.text.startswith(" of ", phrase.tokens[phrase.last - 1].end):
        raise Unclear  # The month is misspelt, or of another calendar.
    if re.match("[-tr&]#", following):
        raise Unclear  # In `the 3rd to the 8th of May`, the month is that of the other date.
    months = (today.replace(day=1) + _step(count, "month") for count in range(3))
    for month in months:
        with suppress(ValueError):
            if (found := month.replace(day=day)) >= today:
                yield _found(phrase, found, latent=True)
                return


def _offset(phrase: Phrase) -> Iterator[Candidate]:
    """`in 2 weeks and 3 days`, `a week from tomorrow`, `two days before 8 May`, `Friday in two weeks`."""
    shape, day = phrase.shape, phrase.now.date()
    duration = re.search("(?:[N1]U&?)+|U", shape)
    assert duration
    link = shape[duration.end() : duration.end() + 1]
    base = phrase.part(phrase.first + duration.end() + (link in ("f", "e", "b", "g")), phrase.last)
    if base.shape.strip("ni"):
        day = _day_of(base)
    elif shape[0] == "R":
        day = _day_of(phrase.part(phrase.first, phrase.first + 1))
    is_back = "g" in shape or "b" in shape
    steps = phrase.part(phrase.first + duration.start(), phrase.first + duration.end())
    for count, unit in zip(steps.numbers() or [1], steps.all("U"), strict=True):
        if unit.roles["unit"] in ("hour", "minute"):
            raise Unclear
        day += _step(-count if is_back else count, unit.roles["unit"])
    if shape[0] == "W":
        # Once this week's Monday has passed, people disagree on `Monday in a week`.
        if steps.role("unit") != "week" or (not is_back and phrase.role("weekday") < phrase.now.weekday()):
            raise Unclear
        day += timedelta(phrase.role("weekday") - day.weekday())
    yield phrase.candidate("date", day.isoformat())


def _weeks_on(phrase: Phrase) -> Iterator[Candidate]:
    """`two weeks on Friday`, but not `for two weeks on Friday`, which begins then."""
    is_lasting = phrase.first and phrase.tokens[phrase.first - 1].has("lasting")
    if phrase.role("unit") in ("week", "fortnight") and not is_lasting:
        yield from _offset(phrase)


def _day_of(phrase: Phrase) -> date:
    for pattern, read in DATE_FORMS:
        if pattern.fullmatch(phrase.shape):
            for found in read(phrase):
                if not found.doubt:
                    return date.fromisoformat(found.value)
    raise Unclear


def _weekday_of_week(phrase: Phrase) -> Iterator[Candidate]:
    """`Friday next week`. Weeks begin on Monday."""
    period, today = _period(phrase), phrase.now.date()
    if not period or period[1] != "week":
        raise Unclear
    yield _found(phrase, today + timedelta(7 * period[0] + phrase.role("weekday") - today.weekday()))


def _named_day(phrase: Phrase) -> Iterator[Candidate]:
    yield _found(phrase, phrase.now.date() + timedelta(phrase.role("day")))


def _weekday(phrase: Phrase) -> Iterator[Candidate]:
    """`Friday` and `next Friday` are the first one after today."""
    token, today, shift = phrase.all("W")[0], phrase.now.date(), phrase.role("shift")
    if token.has("weak") and shift is None and not _is_plainly_a_day(phrase):
        return
    days = token.roles["weekday"] - today.weekday()
    if any(each.has("by_week") for each in phrase.all("S")):
        days += 7 * shift
    elif shift in (None, -1, 0, 1):
        days = days % 7 - 7 if shift == -1 else days % 7 if shift == 0 else days % 7 or 7
    else:
        raise Unclear
    yield _found(phrase, today + timedelta(days), latent=True)


def _is_plainly_a_day(phrase: Phrase) -> bool:
    """Alone, `sat` and the French `mer` are other words."""
    start, following = phrase.tokens[phrase.first].start, phrase.symbols[phrase.last : phrase.last + 2]
    is_english = phrase.lexicon.language == "en"
    if len(phrase.text.split()) == 1 or (is_english and phrase.text[:start].lower().endswith("on ")):
        return is_english or phrase.text[start].isupper()
    return bool(re.match(r"\.?C", following) or (is_english and re.match("@?[NCP]", following)))


def _whole_period(phrase: Phrase) -> Iterator[Candidate]:
    """`next week` is no one day, though a tree takes it as a week from now."""
    if (period := _period(phrase)) and period[1] not in ("hour", "minute"):
        yield _found(phrase, phrase.now.date() + _step(*period), is_sure=period[1] == "day")


_PERIOD = "(?:Q|SU|US)"
_WEEKDAY = r"(?:S?W\.?)?"
_YEAR = rf"(?:\.?-?Y|i?{_PERIOD})?"
_SPAN = "(?:[N1]U&?){0,3}[N1]U"
_DAY = rf"(?:{_WEEKDAY}(?:D|M[NO]Y?|[NO]\.?MY?)|R|S?WS?)"
_DAY_FIRST = rf"[NO][-.]?M{_YEAR}(?![NO](?!_))"
_MONTH_FIRST = rf"S?M\.?[NO]U?{_YEAR}"
DATE_FORMS: list[Form] = [
    (re.compile(form), read)
    for form, read in (
        (rf"(?:{_SPAN}|U)[ebg]{_DAY}|{_SPAN}f{_DAY}|{_SPAN}[fe]n", _offset),  # a week from tomorrow
        (r"(?<![ig])[N1]U[RW]", _weeks_on),  # a week on Friday
        (rf"[RW]?[ig]{_SPAN}(?!g|&?1?[hq])|W?{_SPAN}(?:g|i(?![A-Z1]))", _offset),  # in 2 days, 2 days ago
        (rf"[OS]Wi?(?:MY?|{_PERIOD})(?![NO])|SW(?:Q|SU)", _weekday_of_month),  # the first Monday of May
        (rf"{_WEEKDAY}D", _in_figures),  # 2027-05-08
        (rf"(?:YU?|{_PERIOD})M[NO]U?", _with_month),  # 2027年5月8日
        (rf"{_WEEKDAY}(?:{_DAY_FIRST}|{_MONTH_FIRST}|[NO]\.?MN)W?", _with_month),  # 8 May, May 8, 8 May 85
        (rf"{_WEEKDAY}[dc]\.?", _day_and_month_in_figures),  # 5/8
        (rf"{_WEEKDAY}[NO]\.?i?{_PERIOD}|{_PERIOD}O", _day_of_month),  # the 21st of next month
        (rf"Wi?{_PERIOD}|{_PERIOD}W", _weekday_of_week),  # Friday next week
        (r"S?W\.?(?:O|N(?![_A-Z]))|O(?![WM])", _day_of_month),  # Friday the 19th, the 19th
        (r"W?RW?", _named_day),  # tomorrow
        (r"SW|WS?", _weekday),  # next Friday
        (_PERIOD, _whole_period),  # next week
    )
]
