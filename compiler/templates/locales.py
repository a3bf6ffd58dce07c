"""The filters that write dates and money as a locale does. Flows have them, and so do trees with `babel`."""

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any

from jinja2 import pass_context
from jinja2.runtime import Context

from flowc.compiler.templates.additions import mandatory
from flowc.compiler.templates.dates import as_date, as_datetime, as_time, zone
from flowc.compiler.templates.faults import TemplateFault


def locale_filters(defaults: Mapping[str, str]) -> dict[str, Callable[..., Any]]:
    """`defaults` has a `locale`, and may have a `tz` and a `currency`."""

    # Babel is slow to import, and most projects use none of these.
    def chosen(locale: str | None) -> Any:
        from babel import Locale, UnknownLocaleError

        try:
            return Locale.parse((locale or defaults["locale"]).replace("-", "_"))
        except UnknownLocaleError:
            raise TemplateFault("there is no such locale") from None

    def chosen_zone(tz: Any) -> Any:
        tz = tz or defaults.get("tz")
        return zone(tz) if isinstance(tz, str) else tz

    @pass_context
    def format_date(context: Context, value: Any, format: str = "medium", locale: str | None = None) -> str:
        from babel import dates

        return dates.format_date(as_date(context, value), format, chosen(locale))

    @pass_context
    def format_time(
        context: Context, value: Any, format: str = "medium", locale: str | None = None, tz: Any = None
    ) -> str:
        from babel import dates

        moment = value if isinstance(value, datetime) else as_time(context, value)
        return dates.format_time(moment, format, chosen_zone(tz), chosen(locale))

    @pass_context
    def format_datetime(
        context: Context, value: Any, format: str = "medium", locale: str | None = None, tz: Any = None
    ) -> str:
        from babel import dates

        return dates.format_datetime(as_datetime(context, value), format, chosen_zone(tz), chosen(locale))

    def format_currency(
        value: Any,
        currency: str | None = None,
        format: str | None = None,
        locale: str | None = None,
        currency_digits: bool = True,
    ) -> str:
        from babel import numbers

        if not (currency := currency or defaults.get("currency")):
            raise TemplateFault("`format_currency` needs a currency, here or in the extension's settings")
        return numbers.format_currency(mandatory(value), currency, format, chosen(locale), currency_digits)

    return {each.__name__: each for each in (format_date, format_time, format_datetime, format_currency)}
