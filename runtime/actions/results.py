"""Turns what Python actions return into JSON values, as sending it from an action server would."""

import dataclasses
import json
from collections.abc import Callable, Mapping, Set
from decimal import Decimal
from functools import partial
from typing import Any

import msgspec

from flowc.runtime.engine.core.requests import RequestError


def as_json(value: Any, decimal: Callable[[Decimal], Any] = float) -> Any:
    """Also takes some values that a server refuses, such as dates and sets. Raises `RequestError`."""
    try:
        return json.loads(json.dumps(value, default=partial(_plainer, decimal)))
    except (TypeError, ValueError, RecursionError) as error:
        raise RequestError(f"it returned or said something that is not JSON: {error}") from None


def _plainer(decimal: Callable[[Decimal], Any], value: Any) -> Any:
    if isinstance(value, Decimal):
        return decimal(value)
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Set):
        return list(value)
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    # By their methods, since flowc need not import numpy, pandas or pydantic.
    convert = getattr(value, "tolist", None) or getattr(value, "model_dump", None)
    return convert() if convert else msgspec.to_builtins(value)
