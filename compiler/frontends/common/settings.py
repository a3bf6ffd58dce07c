"""Reads `settings:`, which every kind of project may have."""

import re
from collections.abc import Mapping
from typing import Any

import msgspec

from flowc.compiler.diagnostics import Report, did_you_mean
from flowc.compiler.model import Settings, Span
from flowc.compiler.yaml import shapes
from flowc.compiler.yaml.fields import Fields
from flowc.compiler.yaml.nodes import Scalar

SETTINGS_KEY = shapes.Key(shapes.MapOf(shapes.ANYTHING), "How flowc runs and checks the project.")

DURATION = re.compile(r"(\d+(?:\.\d+)?) ?([smhd])")
_UNIT_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400}
DURATION_SETTINGS = frozenset({"session_timeout", "action_timeout", "hook_timeout", "retention"})
_GIVEN = Span("settings")


def read_settings(document: Fields) -> dict[str, Any]:
    """The valid settings of a document, by name."""
    found: dict[str, Any] = {}
    for key, node in document.entries("settings"):
        value = node.text if isinstance(node, Scalar) and key.text == "rasa_version" else node.value()
        found |= _setting(key.text, value, key.span, node.span, document.report)
    return found


def given_settings(settings: Mapping[str, Any], report: Report) -> dict[str, Any]:
    """The valid ones of those that a caller passes, which may be written as they are in YAML."""
    found: dict[str, Any] = {}
    for name, value in settings.items():
        found |= _setting(name, value, _GIVEN, _GIVEN, report)
    return found


def _setting(name: str, value: Any, key_span: Span, span: Span, report: Report) -> dict[str, Any]:
    if name not in Settings.__struct_fields__:
        tell = report.error if span is _GIVEN else report.warning
        hint = did_you_mean(name, Settings.__struct_fields__) or "remove it"
        tell("unknown-key", f"`{name}` is not a setting", key_span, hint)
        return {}
    if name == "rasa_version":
        value = rasa_release(str(value))
    elif name in DURATION_SETTINGS and isinstance(value, str) and (length := seconds(value)) is not None:
        value = length
    try:
        return {name: getattr(msgspec.convert({name: value}, Settings), name)}
    except msgspec.ValidationError as error:
        advice = "write a duration such as `30s`, `10m`, `2h` or `7d`" if name in DURATION_SETTINGS else None
        reason = str(error).removesuffix(f" - at `$.{name}`").replace("`$.", "`")
        report.error("schema", f"the setting `{name}` is not valid: {reason}", span, advice)
        return {}


def seconds(text: str) -> float | None:
    """The length of a duration such as `10m`."""
    match = DURATION.fullmatch(text)
    return float(match[1]) * _UNIT_SECONDS[match[2]] if match else None


def rasa_release(text: str) -> str:
    """The release whose defaults a version such as `3.14.2` or `3.9` has, as far as flowc knows them."""
    match = re.fullmatch(r"3\.(\d{1,3})(\.\d+)?", text)
    return f"3.{min(max(int(match[1]), 13), 16)}" if match else text
