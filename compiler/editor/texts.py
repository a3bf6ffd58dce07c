"""A project's files as text: finding a word at its exact place, and making edits that leave all else as it was."""

import ast
import json
import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from io import StringIO
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from flowc.compiler.diagnostics import Diagnostic
from flowc.compiler.model import Span
from flowc.compiler.yaml.places import SourceLines, file_in, read_file


class CannotEdit(Exception):
    pass


class Edit(NamedTuple):
    """Puts `text` in the place of a span. Its line breaks are `\\n`, whatever the file's are."""

    span: Span
    text: str


def find(sources: SourceLines, within: Span, pattern: str) -> Iterator[tuple[str, Span]]:
    """The text and place of the group `name`, wherever it matches in a span. An empty span is its whole line."""
    lines, is_line = sources[within.file], within.start == within.end
    for number in range(max(within.line, 1), min(within.end_line, len(lines)) + 1):
        first = within.column if number == within.line else 1
        last = within.end_column if number == within.end_line and not is_line else len(lines[number - 1]) + 1
        for match in re.finditer(pattern, lines[number - 1]):
            start, end = match.start("name") + 1, match.end("name") + 1
            if first <= start and end <= last:
                yield match["name"], Span(within.file, number, start, number, end)


def find_name(sources: SourceLines, within: Span, name: str, after: str = "") -> Iterator[Span]:
    """Where a whole name stands, behind a pattern if one is given. Most names can share one compiled pattern."""
    spelling = r"[\w-]+" if name.replace("-", "_").isidentifier() else re.escape(name)
    found = find(sources, within, rf"{after}(?<![\w-])(?P<name>{spelling})(?![\w-])")
    return (span for text, span in found if text == name)


def whole(sources: SourceLines, file: str) -> Span:
    return Span(file, 1, 1, len(sources[file]) + 1, 1)


def require_readable(sources: SourceLines, diagnostics: Iterable[Diagnostic]) -> None:
    """The names in a file that cannot be read would be missed, or be taken for missing."""
    for each in diagnostics:
        file = each.span.file
        is_missing = each.code in ("unreadable-file", "limit") and not sources[file]
        is_invalid = each.code == "python-error" and file.endswith(".py") and not _parses(sources[file])
        if is_missing or is_invalid or each.code == "yaml-syntax":
            raise CannotEdit(f"{each.span} cannot be read, so the names in it are not known")


def _parses(lines: list[str]) -> bool:
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError), warnings.catch_warnings(action="ignore"):
        return bool(ast.parse("\n".join(lines)))
    return False


def write_edits(root: Path, edits: Iterable[Edit]) -> None:
    """Each file keeps its encoding and its line breaks."""
    by_file: dict[str, list[Edit]] = {}
    for edit in edits:
        by_file.setdefault(edit.span.file, []).append(edit)
    for file, changes in by_file.items():
        path = file_in(root, file)
        try:
            path.write_bytes(_edited(read_file(path), changes))
        except OSError as error:
            raise CannotEdit(f"{file} cannot be written: {error.strerror}") from None
        except UnicodeError:
            raise CannotEdit(f"{file} is not in UTF-8, so it cannot be edited") from None


def _edited(content: bytes, edits: list[Edit]) -> bytes:
    encoding = json.detect_encoding(content)
    text = content.decode(encoding)
    starts = [0, *accumulate(map(len, StringIO(text, newline="")))]
    line_break = "\r\n" if "\r\n" in text else "\n"
    for span, new in sorted(edits, reverse=True):
        start, end = (starts[line - 1] + column - 1 for line, column in (span.start, span.end))
        text = text[:start] + new.replace("\n", line_break) + text[end:]
    return text.encode(encoding)
