"""Dates and times, counted from the turn's time in UTC. A date that lacks its year is a `latent_date`."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import lru_cache

from flowc.runtime.engine.state.parsed_message import EntityMatch
from flowc.runtime.understanding.entities.english_dates import english_moments

# dateparser takes milliseconds for each word.
MAX_DATEPARSER_CHARACTERS = 300

_JUST_A_NUMBER = re.compile(r"\d+[., ]?\d*")
_LONGEST_ABBREVIATION = 3  # Such as `je` for `jeudi`, which is far more often the other word.


def find_moments(text: str, language: str, now: float) -> list[EntityMatch]:
    if language == "en":
        return english_moments(text, now)
    return _other_moments(text[:MAX_DATEPARSER_CHARACTERS], language, now)


@lru_cache(maxsize=1)  # A turn that asks for the date usually asks for the time too.
def _other_moments(text: str, language: str, now: float) -> list[EntityMatch]:
    try:
        return list(_search(text, language, datetime.fromtimestamp(now, UTC).replace(tzinfo=None)))
    except (ValueError, OverflowError):  # A language that it lacks, or a year out of range.
        return english_moments(text, now)


def _search(text: str, language: str, now: datetime) -> Iterator[EntityMatch]:
    from dateparser.date import DateDataParser  # Slow to import.
    from dateparser.search import search_dates

    settings = {"RELATIVE_BASE": now, "PREFER_DATES_FROM": "future", "RETURN_TIME_AS_PERIOD": True}

    def parse(literal: str, *parts: str) -> tuple[datetime | None, str]:
        data = DateDataParser([language], settings=settings | {"REQUIRE_PARTS": list(parts)}).get_date_data(literal)
        return data.date_obj, data.period

    end = 0
    for found, _ in search_dates(text, [language], settings) or ():
        # The search keeps a leading preposition, which the parser may not know.
        literal = next((each for each in (found, found.partition(" ")[2]) if each and parse(each)[0]), "")
        start = text.find(literal, end)
        moment, period = parse(literal)
        if moment is None or start < 0 or _JUST_A_NUMBER.fullmatch(literal):
            continue
        end = start + len(literal)
        if parse(literal, "day", "month", "year")[0]:
            yield EntityMatch("date", moment.date().isoformat(), literal, start, end)
        elif len(literal) > _LONGEST_ABBREVIATION and (period != "time" or parse(literal, "day")[0]):
            yield EntityMatch("latent_date", moment.date().isoformat(), literal, start, end)
        if period == "time":
            yield EntityMatch("time", moment.time().isoformat("seconds"), literal, start, end)
