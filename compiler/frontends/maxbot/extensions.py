"""Reads `extensions`, and the files that templates include."""

import json
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any

from flowc.compiler.diagnostics import Report, did_you_mean
from flowc.compiler.frontends.maxbot.format import BABEL
from flowc.compiler.frontends.maxbot.rest import rest_settings
from flowc.compiler.frontends.maxbot.scalars import as_text
from flowc.compiler.model import Span
from flowc.compiler.templates.faults import TemplateFault
from flowc.compiler.yaml.fields import Fields, read_optional
from flowc.compiler.yaml.files import name_in
from flowc.compiler.yaml.nodes import Node

MAX_INCLUDED_BYTES = 1_000_000

_SUPPORTED = ("datetime", "babel", "jinja_loader", "rest", "rasa")
_TEMPLATE_SUFFIXES = (".jinja", ".jinja2", ".j2")


def read_extensions(documents: list[Fields], language: str, report: Report) -> dict[str, dict[str, Any]]:
    found: dict[str, dict[str, Any]] = {}
    for key, node in (entry for document in documents for entry in document.entries("extensions")):
        if key.text == "babel":
            found[key.text] = {"locale": language} | _babel_settings(node, report)
        elif key.text == "rest":
            as_text(node, report)
            found[key.text] = rest_settings(node, report)
        elif key.text in _SUPPORTED:
            found[key.text] = {}
        elif hint := did_you_mean(key.text, _SUPPORTED):
            report.error("not-supported", f"there is no extension `{key.text}`", key.span, hint)
        else:
            message = f"the Python of the extension `{key.text}` is not run; only the message types that it adds work"
            report.warning("not-supported", message, key.span, "flowc has " + ", ".join(map("`{}`".format, _SUPPORTED)))
    return found


def _babel_settings(node: Node, report: Report) -> dict[str, str]:
    from babel import Locale, UnknownLocaleError  # Slow to import.
    from dateutil import tz

    as_text(node, report)
    fields = read_optional(node, BABEL, report)
    if fields is None:
        return {}
    if (zone := fields.reference("tz")) and tz.gettz(zone.name) is None:
        report.error("schema", f"`{zone.name}` is not a time zone", zone.span, BABEL.keys["tz"].doc)
    if locale := fields.reference("locale"):
        try:
            Locale.parse(locale.name.replace("-", "_"))
        except (UnknownLocaleError, ValueError):
            report.error("schema", f"`{locale.name}` is not a locale", locale.span, BABEL.keys["locale"].doc)
    return {name: text for name in BABEL.keys if (text := fields.text(name))}


class IncludedFiles:
    """Reads files at compile time, so that a running template opens none. `root` is None without `jinja_loader`."""

    def __init__(self, root: Path | None, report: Report) -> None:
        self._root = root and root.resolve()
        self._report = report
        self.sources: dict[str, str] = {}

    def load(self, name: str, span: Span, optional: bool) -> str | None:
        if name not in self.sources:
            try:
                self.sources[name] = self._read(name)
            except (OSError, ValueError, RuntimeError) as error:
                if not (optional and isinstance(error, FileNotFoundError)):
                    reason = error.strerror if isinstance(error, OSError) else error
                    self._report.error("unreadable-file", f"cannot include `{name}`: {reason}", span)
        return self.sources.get(name)

    def refuse(self, name: str, fault: TemplateFault) -> None:
        span = Span(name, fault.line, 1, fault.line, 1)
        self._report.error("template-syntax", f"this template is not valid: {fault}", span)

    def template_names(self) -> Iterator[str]:
        """The files that a computed name may stand for."""
        if (root := self._root) is not None:
            names = (name_in(root, file) for suffix in _TEMPLATE_SUFFIXES for file in root.rglob(f"*{suffix}"))
            yield from sorted(name for name in names if not any(each[0] == "." for each in PurePosixPath(name).parts))

    def _read(self, name: str) -> str:
        if self._root is None:
            raise ValueError("`extensions` does not list `jinja_loader`")
        path = (self._root / name).resolve()
        if not path.is_relative_to(self._root):
            raise ValueError("it is outside the project's folder")
        if path.stat().st_size > MAX_INCLUDED_BYTES:
            raise ValueError(f"it is larger than {MAX_INCLUDED_BYTES:,} bytes")
        content = path.read_bytes()
        return content.decode(json.detect_encoding(content))
