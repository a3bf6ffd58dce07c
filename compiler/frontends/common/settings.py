"""Reads `settings:`, which every kind of project may have."""

import re
from typing import Any

import msgspec

from flowc.compiler.diagnostics import did_you_mean
from flowc.compiler.model import Settings
from flowc.compiler.yaml import shapes
from flowc.compiler.yaml.fields import Fields
from flowc.compiler.yaml.nodes import Node, Scalar

SETTINGS_KEY = shapes.Key(shapes.MapOf(shapes.ANYTHING), "How flowc runs and checks the project.")

DURATION = re.compile(r"(\d+(?:\.\d+)?) ?([smhd])")
_UNIT_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400}
DURATION_SETTINGS = frozenset({"session_timeout", "action_timeout", "hook_timeout", "retention"})


def read_settings(document: Fields) -> dict[str, Any]:
    """The valid settings of a document, by name."""
    found: dict[str, Any] = {}
    for key, node in document.entries("settings"):
        name = key.text
        hint: str | None
        if name not in Settings.__struct_fields__:
            hint = did_you_mean(name, Settings.__struct_fields__) or "remove it"
            document.report.warning("unknown-key", f"`{name}` is not a setting", key.span, hint)
            continue
        try:
            found[name] = getattr(msgspec.convert({name: _value(name, node)}, Settings), name)
        except msgspec.ValidationError as error:
            hint = "write a duration such as `30s`, `10m`, `2h` or `7d`" if name in DURATION_SETTINGS else None
            reason = str(error).removesuffix(f" - at `$.{name}`").replace("`$.", "`")
            document.report.error("schema", f"the setting `{name}` is not valid: {reason}", node.span, hint)
    return found


def seconds(text: str) -> float | None:
    """The length of a duration such as `10m`."""
    match = DURATION.fullmatch(text)
    return float(match[1]) * _UNIT_SECONDS[match[2]] if match else None


def rasa_release(text: str) -> str:
    """The release whose defaults a version such as `3.14.2` or `3.9` has, as far as flowc knows them."""
    match = re.fullmatch(r"3\.(\d{1,3})(\.\d+)?", text)
    return f"3.{min(max(int(match[1]), 13), 16)}" if match else text


def _value(name: str, node: Node) -> Any:
    if isinstance(node, Scalar):
        if name == "rasa_version":
            return rasa_release(node.text)
        if name in DURATION_SETTINGS and (length := seconds(node.text)) is not None:
            return length
    return node.value()
