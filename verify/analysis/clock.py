"""The moments at which a project that reads the clock can behave differently."""

from collections.abc import Callable, Iterable
from datetime import UTC, datetime, timedelta
from typing import Any

from flowc.compiler.analysis.uses import Uses
from flowc.compiler.templates.faults import TemplateFault
from flowc.grammar.evaluation import Scope
from flowc.grammar.operators import ConditionError

# Every conversation begins at this moment, so that dates read the same in each run.
START = datetime(2024, 3, 6, 12, tzinfo=UTC)
MAX_MOMENTS = 32

_NAMES = frozenset({"utc_time", "utc_today", "today"})
_HOUR, _DAY = 3600, 86400
# Each half hour of a week, each day of a year, and some years.
_WAITS = (*range(0, 7 * _DAY, _HOUR // 2), *range(7 * _DAY, 367 * _DAY, _DAY), *(365 * _DAY * n for n in (2, 5, 20)))


def days_from_start(days: int) -> str:
    return (START + timedelta(days=days)).date().isoformat()


def reads_clock(uses: Uses) -> bool:
    return any(path[0] in _NAMES for path in uses.paths)


def reads_only_clock(uses: Uses) -> bool:
    return bool(uses.paths) and not uses.random and all(path[0] in _NAMES for path in uses.paths)


def value_at(read: Callable[[Scope], Any], wait: float) -> Any:
    """What something that reads only the clock gives, this many seconds after the start. None if it fails."""
    now = START + timedelta(seconds=wait)
    try:
        return read({"utc_time": now, "utc_today": now.date(), "today": now.date().isoformat(), "_language": "en"})
    except (ConditionError, TemplateFault):
        return None


def telling_waits(readers: Iterable[Callable[[Scope], Any]]) -> list[float]:
    """The first wait after the start for each other way in which the readers come out together."""
    readers = list(readers)
    found: dict[str, float] = {}
    for wait in _WAITS if readers else ():
        found.setdefault(repr([value_at(each, wait) for each in readers]), float(wait))
        if len(found) > MAX_MOMENTS:
            break
    return list(found.values())[1:]
