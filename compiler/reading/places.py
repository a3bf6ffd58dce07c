"""Finds places inside a scalar, and the lines of a file that places refer to."""

import json
from pathlib import Path

from flowc.compiler.model import Span

MAX_FILE_BYTES = 50_000_000


def part_of(span: Span, text: str, offset: int, length: int) -> Span:
    """The place of a stretch of the scalar at `span`, or of all of it if folding or escapes hide where that is."""
    if span.line != span.end_line:
        return line_of(span, text, text.count("\n", 0, offset) + 1)
    quotes = span.end_column - span.column - len(text)
    if quotes not in (0, 2):
        return span
    column = span.column + quotes // 2 + offset
    return Span(span.file, span.line, column, span.line, column + length)


def line_of(span: Span, text: str, line: int) -> Span:
    """The place of one line of the scalar at `span`, if it is a block whose lines are those of the file."""
    lines = text.rstrip("\n").count("\n") + 1
    # A block's text starts on the line after its `|`. Its span also covers the blank lines that follow it.
    is_block = span.end_line - span.line >= lines and (lines > 1 or span.end_line - span.line <= 2)
    if not is_block or (span.end_column > 1 and lines == 1):
        return span
    number = span.line + min(line, lines)
    return Span(span.file, number, 1, number, 1)


class SourceLines(dict[str, list[str]]):
    """The lines of each of a project's files, read on first use. A file that cannot be read has none."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def __missing__(self, name: str) -> list[str]:
        path = self.folder / name
        try:
            content = path.read_bytes() if path.is_file() and path.stat().st_size <= MAX_FILE_BYTES else b""
        except OSError:
            content = b""
        return self.setdefault(name, content.decode(json.detect_encoding(content), "replace").splitlines())

    def line(self, name: str, number: int) -> str | None:
        lines = self[name]
        return lines[number - 1] if 0 < number <= len(lines) else None
