"""The filters of the `datetime` extension. A value with no zone is in UTC."""

from collections.abc import Callable
from datetime import UTC, date, datetime, time, tzinfo
from typing import Any

from jinja2 import pass_context
from jinja2.runtime import Context

from flowc.compiler.templates.additions import mandatory
from flowc.compiler.templates.faults import TemplateFault

MAX_DATE_CHARACTERS = 200


@pass_context
def as_datetime(context: Context, value: Any) -> datetime:
    """What the value leaves out is taken from the turn's day, not from the machine's clock."""
    match mandatory(value):
        case datetime():
            moment: datetime = value
        case date():
            moment = datetime.combine(value, time())
        case time():
            moment = datetime.combine(context["utc_today"], value)
        case int() | float():
            moment = datetime.fromtimestamp(value, UTC)
        case str() if len(value) <= MAX_DATE_CHARACTERS:
            from dateutil import parser  # Slow to import.

            moment = parser.parse(value, default=datetime.combine(context["utc_today"], time()))
        case _:
            raise ValueError
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


@pass_context
def as_date(context: Context, value: Any) -> date:
    if isinstance(value, time):
        raise ValueError
    return as_datetime(context, value).date()


@pass_context
def as_time(context: Context, value: Any) -> time:
    if type(value) is date:
        raise ValueError
    return as_datetime(context, value).timetz()


def zone(name: str) -> tzinfo:
    """The empty name is the machine's own zone."""
    from dateutil import tz

    is_path = name.startswith(("/", ":")) or ".." in name  # `gettz` would open it.
    if is_path or (found := tz.gettz(name)) is None:
        raise TemplateFault("there is no such time zone")
    return found


DATE_FILTERS: dict[str, Callable[..., Any]] = {"datetime": as_datetime, "date": as_date, "time": as_time, "tz": zone}
