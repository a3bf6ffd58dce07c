"""Shows diagnostics to people and to other programs."""

import os
import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec

from flowc.compiler.diagnostics import Diagnostic
from flowc.compiler.model import Span
from flowc.compiler.terminal import printable
from flowc.compiler.yaml.places import SourceLines, holds_secrets

MAX_SHOWN_CHARACTERS = 160

# Of a line in a file that holds secrets, only its first key is shown, unless it plainly has none.
_KEY = re.compile(r"[-\s]*[\w.-]+:(?=\s)")
_HARMLESS = re.compile(
    r"[-\s]*([\w.-]+:|(name|type|provider|model|model_group|language|prompt|prompt_template|source): +[\w./'\"-]+)\s*"
)

_COLOURS = {"error": "1;31", "warning": "1;33", "note": "1;36"}
_BOLD, _MARGIN = "1", "34"
_GITHUB_LEVELS = {"error": "error", "warning": "warning", "note": "notice"}
_GITHUB_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_GITHUB_PROPERTY = _GITHUB_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def render_text(diagnostics: Sequence[Diagnostic], folder: Path) -> str:
    """`folder` is the project's, as the user named it. The colours are for `click.echo` to keep or strip."""
    sources = SourceLines(folder)
    return "\n".join(_block(each, sources) for each in diagnostics)


def render_json(diagnostics: Sequence[Diagnostic]) -> str:
    return msgspec.json.format(msgspec.json.encode({"diagnostics": list(map(diagnostic_data, diagnostics))})).decode()


def diagnostic_data(diagnostic: Diagnostic) -> dict[str, Any]:
    return {
        "code": diagnostic.code,
        "severity": diagnostic.severity,
        "message": diagnostic.message,
        "file": diagnostic.span.file,
        "line": diagnostic.span.line,
        "column": diagnostic.span.column,
        "hint": diagnostic.hint,
    }


def render_github(diagnostics: Sequence[Diagnostic], folder: Path) -> str:
    """Workflow commands, which GitHub Actions shows as annotations on the changed lines."""
    lines = []
    for each in diagnostics:
        span = each.span
        place = {"file": Path(os.path.relpath(folder / span.file)).as_posix(), "line": span.line, "col": span.column}
        if span.line == span.end_line and span.end_column > span.column:
            place["endColumn"] = span.end_column - 1
        properties = ",".join(f"{key}={str(value).translate(_GITHUB_PROPERTY)}" for key, value in place.items())
        message = "\n".join(filter(None, (each.message, each.hint))).translate(_GITHUB_MESSAGE)
        lines.append(printable(f"::{_GITHUB_LEVELS[each.severity]} {properties},title={each.code}::{message}"))
    return "\n".join(lines)


def summary(diagnostics: Sequence[Diagnostic]) -> str:
    """Such as `2 errors, 1 warning`."""
    counts = Counter(each.severity for each in diagnostics)
    ranked = sorted(counts.items(), key=lambda pair: list(_COLOURS).index(pair[0]))
    return ", ".join(f"{count} {name}{'s' * (count > 1)}" for name, count in ranked) or "No problems found."


def _block(diagnostic: Diagnostic, sources: SourceLines) -> str:
    span, colour = diagnostic.span, _COLOURS[diagnostic.severity]
    indent = " " * len(str(span.line))
    place = f"{_shown_path(sources.folder, span.file)}:{span.line}:{span.column}"
    rows = [
        _paint(f"{diagnostic.severity}[{diagnostic.code}]", colour)
        + _paint(f": {_one_line(diagnostic.message)}", _BOLD),
        f"{_paint(f'{indent}-->', _MARGIN)} {place}",
    ]
    line = sources.line(span.file, span.line)
    if line and (holds_secrets(span.file) or line.startswith("channels:")) and not _HARMLESS.fullmatch(line):
        line = f"{key[0]} ..." if (key := _KEY.match(line)) else ""
        start = min(span.column, len(line) - 2)
        span = Span(span.file, span.line, start, span.line, min(max(span.end_column, start), len(line) + 1))
    if line and not line.isspace():
        before, marked, after = (printable(part).replace("\t", "    ") for part in _cut(line, span))
        underline = " " * _width(before) + _paint("^" * max(_width(marked), 1), colour)
        rows.append(f"{_paint(f'{span.line} |', _MARGIN)} {before}{marked}{after}")
        rows.append(f"{_paint(f'{indent} |', _MARGIN)} {underline}")
    if diagnostic.hint:
        rows.append(f"{_paint(f'{indent} =', _MARGIN)} {_one_line(diagnostic.hint)}")
    return "\n".join(rows) + "\n"


@lru_cache
def _shown_path(folder: Path, file: str) -> str:
    return _one_line(os.path.normpath(folder / file))


def _cut(line: str, span: Span) -> tuple[str, str, str]:
    """What of the line is shown before the place, at it and after it. A place with no width is the whole line."""
    start = span.column - 1
    end = span.end_column - 1 if span.end_line == span.line and span.end_column > span.column else len(line)
    first = 0 if end <= MAX_SHOWN_CHARACTERS else max(start - MAX_SHOWN_CHARACTERS // 4, 0)
    last = first + MAX_SHOWN_CHARACTERS
    marked = line[start : min(end, last)]
    if span.start == span.end:
        start += len(marked) - len(marked := marked.lstrip())
    after = line[start + len(marked) : last]
    return "..." * (first > 0) + line[first:start], marked, after + "..." * (len(line) > last)


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    from rich.cells import cell_len  # Slow to import, and most lines never get here.

    return cell_len(text)


def _one_line(text: str) -> str:
    return printable(text).replace("\n", " ")


def _paint(text: str, style: str) -> str:
    return f"\x1b[{style}m{text}\x1b[0m"
